"""Everything that can be known about a kit without printing it."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard.draw.text.missing import with_missing_glyphs_gathered
from punchboard.files import write_all
from punchboard.kit.model import Kit
from punchboard.pieces.context import PieceContext
from punchboard.pieces.make import make_pieces
from punchboard.pieces.model import Piece
from punchboard.pieces.secrets import check_secrets
from punchboard.play.options import DEFAULT_GAMES, CheckOptions
from punchboard.problems import Fault, KitError, Problems, excerpt, suggest
from punchboard.progress import Progress, silent
from punchboard.workflow.links import refuse_kits_links
from punchboard.workflow.playing import USUAL, check_game
from punchboard.workflow.unread_cells import warn_of_unread_cells

if TYPE_CHECKING:
    from punchboard.play.report import PlayReport


CHECKING_PIECES = "Checking the pieces"


def check(kit: Kit, options: CheckOptions = USUAL, progress: Progress = silent) -> "PlayReport":
    """Draw every piece and play the game. The verdict is about play alone; print faults are among the problems."""
    problems = Problems(kit.problems)
    report = check_game(kit, options, progress)
    is_usual = replace(options, jobs=None) in (USUAL, replace(USUAL, games=DEFAULT_GAMES))
    context, pieces = prepare_pieces(kit, problems)
    for step in proofread(context, pieces, played=report if is_usual and report.results else None):
        progress(*step)
    return with_problems(report, with_missing_glyphs_gathered(problems, kit))


def proofread(
    context: PieceContext,
    pieces: Sequence[Piece],
    *,
    drawn: Container[Piece] = (),
    book: bool = True,
    played: "PlayReport | None" = None,
) -> Iterator[tuple[str, int, int]]:
    """Draws the pieces that are not `drawn` yet, and the rulebook, which finds their faults. Yields its progress."""
    waiting = [piece for piece in pieces if piece not in drawn]
    for done, piece in enumerate(waiting, 1):
        for face in filter(None, (piece.front, piece.back)):
            face.draw()
        yield CHECKING_PIECES, done, len(waiting)
    if book and "rulebook" in context.kit.settings:
        from punchboard.workflow.rulebooks import book_pages

        yield "Checking the rulebook", 0, 1
        book_pages(context, pieces, played=played)


def with_problems(report: "PlayReport", problems: Problems) -> "PlayReport":
    """The report, with these problems before its own."""
    problems.extend(report.problems)
    return replace(report, problems=tuple(problems))


def write_report(kit: Kit | None, report: "PlayReport", file: Path, where: str, witnesses: Sequence[Path]) -> Problems:
    from punchboard.report.page import report_html

    return write_page(kit, file, lambda: report_html(kit, report, where=where, witness_files=witnesses))


def write_page(kit: Kit | None, file: Path, html: Callable[[], str]) -> Problems:
    """Gives what kept the page from being written, if anything did."""
    problems = Problems()
    with problems.at(None):
        if kit:
            refuse_kits_links(kit, file.parent, typed=file.parent)
        write_all({file: html().encode("utf-8")}, elsewhere="")
    return problems


def prepare_pieces(kit: Kit, problems: Problems, only: Sequence[str] = ()) -> tuple[PieceContext, list[Piece]]:
    """The pieces of the components named, or of all. Raises KitError if they would take too long to draw."""
    for name in only:
        if name not in kit.components and not problems.errors:
            message = f"The kit has no component {excerpt(name)}."
            raise Fault("unknown-component", message, suggest(name, kit.components))
    context = PieceContext(kit, problems)
    pieces = make_pieces(context, [part for name, part in kit.components.items() if name in only or not only])
    try:
        context.budget.foretell()
        context.budget.enforce()
    except Fault as fault:  # not even a draft is drawn
        problems.fault(fault, kit.source)
        raise KitError(problems) from fault
    warn_of_unread_cells(context)
    check_secrets(kit, pieces, problems)
    return context, pieces
