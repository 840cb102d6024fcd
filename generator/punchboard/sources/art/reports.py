"""What is said of a folder of art: the sizes found, and the files that were not printed or perhaps should not be."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from punchboard.draw.pictures.card_sizes import size_name, unified
from punchboard.problems import Fault, Problems, Severity, Source, counted
from punchboard.sources.art.back_files import Paired
from punchboard.sources.art.counts import SPREADSHEETS
from punchboard.sources.art.decks import FinishedCard
from punchboard.sources.art.files import for_each, some_files

_UNREADABLE_ART = (".heic", ".heif", ".psd", ".xcf", ".ai", ".eps", ".afdesign", ".afphoto", ".kra", ".jxl", ".tga")


def report_unreadable(faults: Mapping[str, Fault], pairs: Sequence[Paired], problems: Problems) -> None:
    """With `pairs`, it offers to print the rest. A back of its own would become a card, so it goes too."""
    in_use = {pair.back for pair in pairs if pair.front.file not in faults}
    for file, fault in faults.items():
        if pairs:
            backs = [back.file for front, back in pairs if front.file == file and back and back not in in_use]
            mend = for_each("--hide", (file, *backs))
            hint = f"{fault.hint} Or print the others without it, with --hide."
            fault = Fault(fault.code, fault.message, hint, fault.source, mend)
        problems.fault(fault, Source(file))


def warn_of_parts(files: Sequence[str], source: Source, problems: Problems) -> None:
    if files:
        message = f"Printed, but perhaps only for making cards with: {some_files(files)}."
        mend = for_each("--hide", files)
        problems.warning("doubtful-card", message, source, "Leave such a file out with --hide.", mend)


def report_others(others: Sequence[Path], art: Sequence[Path], source: Source, problems: Problems) -> None:
    stems = {path.stem.casefold() for path in art}
    lost = [path for path in others if path.suffix.lower() in _UNREADABLE_ART and path.stem.casefold() not in stems]
    if lost:
        message = f"Left out, as Punchboard cannot read that kind of picture: {some_files(lost)}."
        problems.warning("files-left-out", message, source, "Save a copy as PNG, JPEG, SVG or PDF.")
    if rest := [path for path in others if path not in lost]:
        severity: Severity = "warning" if any(path.suffix.lower() in SPREADSHEETS for path in rest) else "note"
        problems.add(
            severity, "files-left-out", f"Left out, as no picture, PDF or list of them: {some_files(rest)}.", source
        )


def report_sizes(cards: Sequence[FinishedCard], source: Source, problems: Problems) -> None:
    sizes = Counter(map(size_name, unified([card.size for card in cards])))
    message = f"Found {counted(len(cards), 'card')} of size {next(iter(sizes))}."
    if len(sizes) > 1:
        listed = ", ".join(f"{count} of size {size}" for size, count in sizes.most_common(5))
        message = f"Found {counted(len(cards), 'card')}: {listed}{', and other sizes' if len(sizes) > 5 else ''}."
    problems.note("cards-found", message, source, "Choose another size with --size.")
