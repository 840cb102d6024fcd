"""Everything that can be known about a kit without printing it."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from punchboard.draw.text.missing import with_missing_glyphs_gathered
from punchboard.files import replacing
from punchboard.kit.model import Kit, player_counts
from punchboard.pieces.context import PieceContext
from punchboard.pieces.make import make_pieces
from punchboard.pieces.model import Piece
from punchboard.pieces.secrets import check_secrets
from punchboard.problems import Fault, Problems, excerpt, suggest
from punchboard.progress import Progress, silent

if TYPE_CHECKING:
    from punchboard.play.report import PlayReport


CHECKING_PIECES = "Checking the pieces"


def check(
    kit: Kit,
    *,
    players: int | None = None,
    games: int = 1000,
    seed: int = 0,
    bot: str = "greedy",
    jobs: int | None = None,
    progress: Progress = silent,
) -> "PlayReport":
    """Draw every piece and play the game. The verdict is about play alone; print faults are among the problems."""
    problems = Problems(kit.problems)
    for step in proofread(*prepare_pieces(kit, problems)):
        progress(*step)
    problems = with_missing_glyphs_gathered(problems, kit)
    return with_verdict(kit, problems, players=players, games=games, seed=seed, bot=bot, jobs=jobs, progress=progress)


def proofread(
    context: PieceContext, pieces: Sequence[Piece], *, drawn: Container[Piece] = (), book: bool = True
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
        book_pages(context, pieces)


def with_verdict(kit: Kit, problems: Problems, seed: int = 0, **how: Any) -> "PlayReport":
    """A report of these problems and of play. A kit that could not be read in full is not played."""
    from punchboard.play.report import PlayReport

    report = PlayReport("unchecked", seed=seed) if Problems(kit.problems).errors else check_game(kit, seed=seed, **how)
    problems.extend(report.problems)
    return replace(report, problems=tuple(problems))


def check_game(kit: Kit, players: int | None = None, **how: Any) -> "PlayReport":
    """Play the kit by its rules, and work out the odds of its deal. `how` is passed to `check_play`."""
    from punchboard.play.check import check_play
    from punchboard.play.deal import check_deal

    report = check_play(kit, players=players, **how)
    if "deal" not in kit.settings:
        return report
    problems = Problems(report.problems)
    odds, can_deal = check_deal(kit, [players] if players else player_counts(kit), problems)
    verdict = report.verdict if can_deal else "unplayable"
    return replace(report, verdict=verdict, problems=tuple(problems), deal=tuple(odds))


def write_report(
    kit: Kit | None, report: "PlayReport", file: Path, where: str, witnesses: Sequence[Path]
) -> "PlayReport":
    """Gives the report back, with one more error if the page could not be written."""
    from punchboard.report.page import report_html

    problems = Problems(report.problems)
    with problems.at(None), replacing(file) as (draft,):
        draft.write_text(report_html(kit, report, where=where, witness_files=witnesses), encoding="utf-8")
    return replace(report, problems=tuple(problems))


def prepare_pieces(kit: Kit, problems: Problems, only: Sequence[str] = ()) -> tuple[PieceContext, list[Piece]]:
    """The pieces of the components named, or of all."""
    for name in only:
        if name not in kit.components and not problems.errors:
            message = f"The kit has no component {excerpt(name)}."
            raise Fault("unknown-component", message, suggest(name, kit.components))
    context = PieceContext(kit, problems)
    pieces = make_pieces(context, [part for name, part in kit.components.items() if name in only or not only])
    check_secrets(kit, pieces, problems)
    return context, pieces
