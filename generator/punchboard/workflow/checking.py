"""Everything that can be known about a kit without printing it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from punchboard.files import replacing
from punchboard.kit.model import Kit
from punchboard.pieces.make import make_pieces
from punchboard.pieces.model import Piece
from punchboard.pieces.secrets import check_secrets
from punchboard.pieces.workshop import Workshop
from punchboard.problems import Fault, Problems, excerpt, suggest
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
    from punchboard.play.report import PlayReport

    problems = Problems(kit.problems)
    readable = not problems.errors
    workshop, pieces = prepare(kit, problems)
    draw_all(pieces, progress)
    if "rulebook" in kit.settings:
        from punchboard.workflow.rulebooks import book_pages

        book_pages(workshop, pieces)
    report = PlayReport("unchecked", seed=seed)
    if readable:
        report = judge(kit, players, games=games, seed=seed, bot=bot, jobs=jobs, progress=progress)
    problems.extend(report.problems)
    return replace(report, problems=tuple(problems))


def judge(kit: Kit, players: int | None = None, **how: Any) -> "PlayReport":
    """Play the kit by its rules, and work out the odds of its deal. `how` is passed to `check_play`."""
    from punchboard.play.check import check_play
    from punchboard.play.deal import check_deal

    report = check_play(kit, players=players, **how)
    if "deal" not in kit.settings:
        return report
    problems = Problems(report.problems)
    odds, can_deal = check_deal(kit, [players] if players else kit.players or [2], problems)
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


def settle(problems: Problems, draft: bool) -> Problems:
    """Raise KitError if there are errors. In a draft they become warnings instead."""
    if draft:
        return Problems(replace(p, severity="warning") if p.severity == "error" else p for p in problems)
    problems.raise_errors()
    return problems


def prepare(kit: Kit, problems: Problems, only: Sequence[str] = ()) -> tuple[Workshop, list[Piece]]:
    """The pieces of the components named, or of all."""
    for name in only:
        if name not in kit.components and not problems.errors:
            raise Fault(
                "unknown-component", f"The kit has no component {excerpt(name)}.", suggest(name, kit.components)
            )
    workshop = Workshop(kit, problems)
    pieces = make_pieces(workshop, [part for name, part in kit.components.items() if name in only or not only])
    check_secrets(kit, pieces, problems)
    return workshop, pieces


def draw_all(pieces: Sequence[Piece], progress: Progress) -> None:
    """Drawing a face is what finds its faults."""
    for done, piece in enumerate(pieces, 1):
        for face in filter(None, (piece.front, piece.back)):
            face.draw()
        progress("Checking the pieces", done, len(pieces))
