"""What `check` shows of the games of a Lineup."""

from concurrent.futures import Executor
from contextlib import closing, suppress
from dataclasses import replace

from punchboard.play import crosscheck, figures, witness
from punchboard.play.chain import solve
from punchboard.play.explore import explore
from punchboard.play.general_bots.lineup import Lineup
from punchboard.play.positions import CannotExplore
from punchboard.play.report import Result, players_in_words
from punchboard.play.sample import running_totals
from punchboard.progress import Progress


def play(
    lineup: Lineup, seeds: range, is_explorable: bool, pool: Executor | None, progress: Progress
) -> tuple[Result, list[witness.Witness]]:
    """The figures, exact where they can be, and a game with each ending. Raises RulesFault if the rules fail."""
    loaded = lineup.loaded
    task = f"Playing with {players_in_words([loaded.rules.players])}"
    # Another process would have to solve the game again, which takes longer than playing it.
    with closing(running_totals(loaded, lineup, seeds, None if lineup.preparation.is_solved else pool)) as totals:
        for tally in totals:
            progress(task, tally.games, len(seeds))
    progress(task, len(seeds), len(seeds))
    games = [witness.play_seed(loaded, lineup, seed) for seed in sorted(tally.seeds.values())]
    result = figures.sampled(loaded, lineup.names, tally)
    if not lineup.goes_by_position:
        return replace(result, why_sampled="Games with `learner` or `search` are always sampled."), games
    if is_explorable:
        with suppress(CannotExplore):
            graph = explore(loaded, lineup)
            solution = solve(graph)
            crosscheck.check_figures(solution, tally, result.seats[: result.players])
            return figures.exact(result, solution, graph.positions), games
    return replace(result, why_sampled="Not every position was explored."), games
