"""Playing a kit for a verdict: in full for `check`, and as far as it can afford for a print."""

from dataclasses import replace
from typing import TYPE_CHECKING

from punchboard.kit.model import Kit, player_counts
from punchboard.kit.nodes import source_of
from punchboard.play.options import CheckOptions
from punchboard.problems import Problems
from punchboard.progress import Progress, silent

if TYPE_CHECKING:
    from punchboard.play.report import PlayReport

USUAL = CheckOptions()


def check_game(
    kit: Kit, options: CheckOptions = USUAL, progress: Progress = silent, *, quick: bool = False
) -> "PlayReport":
    """Play the kit by its rules, and work out the odds of its deal. One that could not be read whole is not played."""
    from punchboard.play.check import check_play
    from punchboard.play.deal import check_deal
    from punchboard.play.report import PlayReport

    if Problems(kit.problems).errors:
        return PlayReport("unchecked", seed=options.seed)
    report = check_play(
        kit,
        players=options.players,
        games=options.games,
        seed=options.seed,
        bot=options.bot,
        jobs=options.jobs,
        progress=progress,
        quick=quick,
    )
    if "deal" not in kit.settings:
        return report
    problems = Problems(report.problems)
    odds, can_deal = check_deal(kit, [options.players] if options.players else player_counts(kit), problems)
    if not can_deal:
        report = replace(report, verdict="unplayable", is_brief=False)
    return replace(report, problems=tuple(problems), deal=tuple(odds))


def play_before_printing(kit: Kit, problems: Problems, progress: Progress = silent) -> "PlayReport | None":
    """The one batch of games that a print's messages, guide and rulebook all speak of. None if there is no game."""
    if (kit.rules is None and "deal" not in kit.settings) or problems.errors:
        return None
    report = check_game(kit, progress=progress, quick=True)
    # A stranger's kit can be printed without running its Python.
    problems.extend(replace(p, severity="warning") if p.code == "untrusted" else p for p in report.problems)
    if report.stops_build and not problems.errors:
        hint = "See why with `punchboard check`, or print it anyway with --draft."
        problems.error(report.verdict, report.summary(), source_of(kit.rules, kit.source), hint)
    return report
