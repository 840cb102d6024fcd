"""Checks a kit, then prints it."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from punchboard.draw.model import Page
from punchboard.export.pdf import pdf_bytes
from punchboard.files import replacing
from punchboard.kit.model import Kit
from punchboard.kit.nodes import source_of
from punchboard.pieces.model import Piece
from punchboard.pieces.workshop import Workshop
from punchboard.problems import Problem, Problems
from punchboard.progress import Progress, silent
from punchboard.sheets.layout import About, Layout, Sheet, lay_out
from punchboard.sheets.options import SheetOptions
from punchboard.workflow.checking import judge, prepare

MANIFEST = "manifest.json"


@dataclass(frozen=True)
class Built:
    files: tuple[Path, ...]
    pieces: int
    pages: int
    play: str  # the short batch's result in one line; empty for a kit without rules
    problems: tuple[Problem, ...]


def build_kit(kit: Kit, out: Path, options: SheetOptions, *, draft: bool = False, progress: Progress = silent) -> Built:
    """Raises KitError, and writes nothing, if there is an error and this is not a draft."""
    problems = Problems(kit.problems)
    play = _play_short_batch(kit, problems)
    workshop, pieces = prepare(kit, problems)
    layout = layout_of(workshop, pieces, options, [play] if play else [])
    files: dict[str, bytes] = {}
    with problems.at(None):
        for name, sheets in layout.files.items():
            files[name] = pdf_bytes(_drawn(sheets, progress), title=kit.title)
    if not any(sheet.placements for sheets in layout.files.values() for sheet in sheets) or not files:
        if not problems.errors:
            problems.error("nothing-to-print", "There is nothing to print.", kit.source, "Check the rows and counts.")
        problems.raise_errors()
    if draft:
        problems = Problems(replace(p, severity="warning") if p.severity == "error" else p for p in problems)
    problems.raise_errors()
    files[MANIFEST] = _manifest_bytes(layout.manifest())
    targets = [out / kit.name / name for name in files]
    with problems.at(None), replacing(*targets) as drafts:
        for path, data in zip(drafts, files.values(), strict=True):
            path.write_bytes(data)
    problems.raise_errors()
    pages = sum(map(len, layout.files.values()))
    return Built(tuple(targets), sum(piece.copies for piece in pieces), pages, play, tuple(problems))


def layout_of(workshop: Workshop, pieces: Sequence[Piece], options: SheetOptions, notes: Sequence[str] = ()) -> Layout:
    kit, studio = workshop.kit, workshop.studio
    firsts = {piece.component: piece for piece in reversed(pieces)}
    guide = len(firsts) > 1
    for piece in firsts.values() if guide else ():
        piece.front.draw()  # the guide comes first, and must know by then whether it owes the icons a credit
    credits = [str(kit.settings["credits"])] if "credits" in kit.settings else []
    about = About(kit.title, kit.version, {name: part.title for name, part in kit.components.items()}, guide)
    about = replace(about, notes=[*credits, *notes], credit=lambda: studio.icons.credit)
    with workshop.problems.at(kit.source):
        about = replace(about, accent=studio.palette.colour("primary"))
    return lay_out(pieces, options, about, studio.label, workshop.problems)


def _play_short_batch(kit: Kit, problems: Problems) -> str:
    if (kit.rules is None and "deal" not in kit.settings) or problems.errors:
        return ""
    report = judge(kit, quick=True)
    # A stranger's kit can be printed without running its Python.
    problems.extend(replace(p, severity="warning") if p.code == "untrusted" else p for p in report.problems)
    if report.verdict in ("doubtful", "unplayable") and not problems.errors:
        hint = "See why with `punchboard check`, or print it anyway with --draft."
        problems.error(report.verdict, report.summary(), source_of(kit.rules, kit.source), hint)
    return report.summary()


def _drawn(sheets: Sequence[Sheet], progress: Progress) -> Iterator[Page]:
    for done, sheet in enumerate(sheets, 1):
        yield sheet.draw()
        progress("Drawing the sheets", done, len(sheets))


def _manifest_bytes(manifest: dict[str, Any]) -> bytes:
    """One piece to a line, so that it reads and compares well."""
    head = json.dumps({key: value for key, value in manifest.items() if key != "pieces"})
    entries = ",\n".join(map(json.dumps, manifest["pieces"]))
    return f'{head[:-1]}, "pieces": [\n{entries}\n]}}\n'.encode("ascii")
