"""Pictures and PDFs in; their cards out, with backs and counts, and a few lines on what was guessed."""

import os
import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from punchboard.kit import limits
from punchboard.kit.folder import Folder
from punchboard.problems import Fault, Problems, Severity, Source, excerpt
from punchboard.sources.art.back_files import Paired, pair_by_name, pair_by_place, pair_with
from punchboard.sources.art.card_files import CardFiles
from punchboard.sources.art.count_lists import CountList, keys_for, read_count_list
from punchboard.sources.art.counts import card_keys, find_count_list, with_listed_counts
from punchboard.sources.art.decks import ArtOptions, FinishedCard
from punchboard.sources.art.extras import extras, put_aside, working_files
from punchboard.sources.art.files import ArtFiles, is_art, report_left_out
from punchboard.sources.art.names import ArtName, read_name, short_keys, with_bracketed_counts, with_sides_settled
from punchboard.sources.art.pictures import Measured
from punchboard.sources.art.reports import report_others, report_sizes, report_unreadable, warn_of_parts
from punchboard.sources.art.sizes import at_card_size, evened
from punchboard.sources.art.versions import best_versions, one_format_each

_BY_PLACE = re.compile(r"even(?:-turned)?|first|last|fold|[0-9]+")


def read_cards(
    files: ArtFiles, options: ArtOptions, trust: bool, problems: Problems
) -> tuple[Folder, list[FinishedCard]]:
    """The cards, and the folder that their pictures are named from."""
    paths = files.paths()
    art = [path for path in paths if is_art(path)]
    limits.enforce(len(art), limits.ART_FILES, "pictures and PDFs to print")
    told_back = _told_back(options.back_from, files.folder)
    root = Path(os.path.commonpath([files.folder, told_back.parent])) if told_back else files.folder
    folder, source = Folder(root, trust), Source(files.named[0].name if len(files.named) == 1 else files.name)
    reader = CardFiles(folder, options, source, problems)

    hidden = _named_by("--hide", options.hide, folder, files.folder)
    art = [path for path in art if path != told_back and not (hidden and folder.name_of(path) in hidden)]
    shown = _named_by("--show", [word for word in options.show if word != "all"], folder, files.folder)
    wanted = {path for path in art if "all" in options.show or folder.name_of(path) in shown} if options.show else set()
    kept = _each_card_once(art, files, wanted, lambda path: reader.picture(folder.name_of(path)), source, problems)
    names = with_sides_settled(
        [read_name(folder.name_of(path), name, not options.counts) for path, name in kept.items()]
    )
    names = [_as_card(name) if name.file in shown else name for name in names]
    beside = [path for path in paths if not is_art(path)]
    listing = _count_list(files, options, [path for path in beside if path.parent == files.folder], names)
    report_others([path for path in beside if not listing or path.name != listing.file], art, source, problems)

    def without(others: Sequence[ArtName], why: str, severity: Severity) -> list[ArtName]:
        unwanted = [name for name in others if name.file not in shown and "all" not in options.show]
        report_left_out(why, [name.file for name in unwanted], source, problems, severity)
        return [name for name in names if name not in unwanted]

    if not files.named:
        names = without(reader.documents(names), "no PDF of single cards", "warning")
        names = without(put_aside(names), "put aside", "warning")
    if not (files.named or listing):
        names = without(extras(names, reader.shape), "unlike the cards in name and size", "note")
        warn_of_parts([name.file for name in working_files(names) if name.file not in shown], source, problems)
    if not (listing or options.counts):
        names = _with_counts_reported(names, source, problems)

    if told_back:
        pairs = pair_with(ArtName(folder.name_of(told_back), "", ""), names, source, problems)
    else:
        pairs = _paired(names, listing, options.back_from, reader, source, problems)
    cards = reader.cards(pairs)
    report_unreadable(reader.unreadable, pairs if cards and not told_back else (), problems)
    cards = [card._replace(back="") if card.back in reader.unreadable else card for card in cards]
    if options.counts and options.counts != "none":
        known = {key for card in cards for key in card_keys(card)}
        listing = read_count_list(_typed_file(options.counts, "--counts", files.folder), known)
    if listing:
        cards = with_listed_counts(cards, listing, options.blank_count, problems)
    cards = [card for card in cards if card.copies]
    if not options.size:
        cards = at_card_size(evened(cards), source, problems)
    if cards and reader.guessed_sizes and not options.size:
        report_sizes(cards, source, problems)
    return folder, cards


def _told_back(typed: str, folder: Path) -> Path | None:
    if not typed or typed == "none" or _BY_PLACE.fullmatch(typed):
        return None
    if not is_art(typed):
        hint = "Give even, even-turned, first, last, fold, none, a page's number, or the name of a picture or a PDF."
        raise Fault("bad-value", f"Cannot read --back-from {excerpt(typed)}.", hint)
    return _typed_file(typed, "--back-from", folder)


def _typed_file(typed: str, option: str, *folders: Path) -> Path:
    """It may be named from the art's folder, or from the working one."""
    for path in (*(folder / typed for folder in folders), Path(typed)):
        if os.path.isfile(path):  # noqa: PTH113  (Path.is_file raises for a name that is too long)
            return path.parent.resolve() / path.name
    raise Fault("missing-file", f"There is no file {excerpt(typed, 70)}, which {option} names.", "Check its name.")


def _named_by(option: str, words: Sequence[str], folder: Folder, top: Path) -> set[str]:
    """The files that --show or --hide names. Messages name them from `folder`, which may lie above `top`."""
    if other := next((word for word in words if not is_art(word)), None):
        hint = "Give all, or name a picture or a PDF." if option == "--show" else "Name a picture or a PDF."
        raise Fault("bad-value", f"Cannot read {option} {excerpt(other)}.", hint)
    return {folder.name_of(_typed_file(word, option, top, folder.root)) for word in words}


def _each_card_once(
    art: Sequence[Path],
    files: ArtFiles,
    wanted: Collection[Path],
    measured: Callable[[Path], Measured | None],
    source: Source,
    problems: Problems,
) -> dict[Path, PurePosixPath]:
    """With the path that each one's name is read from. Those that are `wanted` are never left out."""
    names = {path: PurePosixPath(path.relative_to(files.folder).as_posix()) for path in art}
    doubtful = [path for path in art if path not in wanted]
    paths = one_format_each(doubtful)
    spare = set(doubtful) - set(paths)
    formats = [str(names[path]) for path in art if path in spare]
    report_left_out("another format of the same card", formats, source, problems, "warning")
    kept = {path: names[path] for path in paths} if files.named else best_versions(paths, files.folder, measured)
    lesser = [str(names[path]) for path in paths if path not in kept]
    report_left_out("other versions of the same cards", lesser, source, problems)
    return {path: kept.get(path, names[path]) for path in art if path in kept or path in wanted}


def _count_list(
    files: ArtFiles, options: ArtOptions, beside: Sequence[Path], names: Sequence[ArtName]
) -> CountList | None:
    known = {key for name in names for key in (*keys_for(name.file), name.key)}
    known |= short_keys([name.key for name in names]).keys()
    if options.counts == "none":
        return None
    if options.counts:
        return read_count_list(_typed_file(options.counts, "--counts", files.folder), known)
    typed = files.folder
    with suppress(ValueError):
        typed = typed.relative_to(Path.cwd())
    return find_count_list(beside, known, typed)


def _with_counts_reported(plain: list[ArtName], source: Source, problems: Problems) -> list[ArtName]:
    names = with_bracketed_counts(plain)
    if shown := next((name for name in names if name.copies not in (None, 1)), None):
        message = f"Counts are taken from the files' names: {shown.copies} of {excerpt(shown.file, 60)}, for one."
        hint = "--counts none prints one of each."
        may_be_scale = all(name.stem.endswith(f"{shown.copies}x") for name in names)
        if names == plain and not may_be_scale:
            problems.note("counts", message, source, hint)
        else:
            problems.warning("counts", message, source, hint, ("--counts", "none"))
    return names


def _as_card(name: ArtName) -> ArtName:
    return name._replace(title=name.stem, side="") if name.side == "back" else name


def _paired(
    names: Sequence[ArtName],
    listing: CountList | None,
    told: str,
    reader: CardFiles,
    source: Source,
    problems: Problems,
) -> list[Paired]:
    if told == "none" or (told and any(map(reader.has_pages, names))):
        return [Paired(_as_card(name)) for name in names]
    if told == "fold":
        raise Fault("bad-value", "--back-from fold is for sheets of cards.", "Leave it out, or give --grid too.")
    if told:
        return pair_by_place(names, told)
    by_key = {key: name for name in names for key in (name.key, *keys_for(name.file))}
    listed: dict[ArtName, ArtName] = {}
    for entry in listing.entries if listing else ():
        front, back = (
            next((by_key[key] for key in keys_for(cell) if key in by_key), None) for cell in (entry.name, entry.back)
        )
        if front and back and entry.back:
            listed[front] = back
        elif front and entry.back:
            message = f"There is no picture for the back {excerpt(entry.back)}."
            problems.warning("missing-picture", message, entry.source, "Add its picture, or mend the name.")
    if not listed:
        return pair_by_name(names, reader.content, source, problems)
    backs = set(listed.values())
    shared = next((name for name in names if name.side == "back" and not name.title), None)
    return [Paired(name, listed.get(name, shared)) for name in names if name not in backs and name != shared]
