"""Everything that can be known about a kit without printing it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from punchboard.kit.model import Kit
from punchboard.pieces.make import make_pieces
from punchboard.pieces.model import Piece
from punchboard.pieces.workshop import Workshop
from punchboard.problems import Problems
from punchboard.progress import Progress, silent

if TYPE_CHECKING:
    from punchboard.play.report import PlayReport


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
    from punchboard.play.check import check_play
    from punchboard.play.report import PlayReport

    problems = Problems(kit.problems)
    readable = not problems.errors
    pieces = prepare(kit, problems)[1]
    draw_all(pieces, progress)
    report = PlayReport("unchecked", seed=seed)
    if readable:
        report = check_play(kit, players=players, games=games, seed=seed, bot=bot, jobs=jobs, progress=progress)
    problems.extend(report.problems)
    return replace(report, problems=tuple(problems))


def prepare(kit: Kit, problems: Problems) -> tuple[Workshop, list[Piece]]:
    workshop = Workshop(kit, problems)
    return workshop, make_pieces(workshop)


def draw_all(pieces: Sequence[Piece], progress: Progress) -> None:
    """Drawing a face is what finds its faults."""
    for done, piece in enumerate(pieces, 1):
        for face in filter(None, (piece.front, piece.back)):
            face.draw()
        progress("Checking the pieces", done, len(pieces))
