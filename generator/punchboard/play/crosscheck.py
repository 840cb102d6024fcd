"""A proof is checked against play: the sampled games must lie in its graph, and bear out its figures."""

from collections.abc import Iterator, Sequence
from math import log

from punchboard.play import mistakes
from punchboard.play.chain import Solution
from punchboard.play.explore import Graph, position_of
from punchboard.play.figures import quantile
from punchboard.play.game import Game
from punchboard.play.guard import guarded
from punchboard.play.report import percent
from punchboard.play.sample import Tally

_STEPS_WHILE_STUCK = 50  # If such a game ends after all, the figures show it.
_MOST_SURPRISE = 17.0  # Chance alone takes a true figure past this less than once in ten million.
_ROUNDING = 1e-13


def check_positions(graph: Graph, seeds: Sequence[int]) -> None:
    """Raises Mistake unless every step of these games is one that the graph gives the bots a chance to take."""
    stuck = graph.stuck(for_bots=True)
    with guarded(graph.loaded.file, object):  # These games have been played before, so none hangs.
        for seed in seeds:
            _follow(graph, seed, stuck)


def _follow(graph: Graph, seed: int, stuck: set[int]) -> None:
    game = Game.seeded(graph.loaded.rules, graph.bot, seed)
    node, last_round, steps_stuck = 0, game.round, 0

    def take_the_same_step() -> bool:
        nonlocal node, last_round, steps_stuck
        target = graph.numbers.get(position_of(game), -1)
        if not graph.edges[node].get((target, game.round - last_round)):
            raise mistakes.contradicted(f"in round {last_round}, the game with seed {seed} takes a step that it missed")
        node, last_round = target, game.round
        steps_stuck += node in stuck
        return steps_stuck > _STEPS_WHILE_STUCK

    game.play(graph.loaded.round_limit, stop_if=take_the_same_step)


def check_figures(solution: Solution, tally: Tally, seats: Sequence[str]) -> None:
    """Raises Mistake if chance cannot explain how far the games are from the exact figures."""
    for what, times, chance in _figures(solution, tally, seats):
        if surprise(times, tally.games, chance) > _MOST_SURPRISE:
            found = f"{times:,} of {tally.games:,} games {what}"
            raise mistakes.contradicted(f"{found}, where it gives {percent(min(chance, 1.0))}")


def _figures(solution: Solution, tally: Tally, seats: Sequence[str]) -> Iterator[tuple[str, int, float]]:
    """Something that a game may do, how many did, and its exact chance."""
    ends = solution.ends.items()
    yield "finished", tally.games - tally.unfinished, sum(solution.ends.values())
    for seat, name in enumerate(seats):
        yield f"were won by {name}", tally.wins[seat], sum(chance for end, chance in ends if seat in end.winners)
    for ending in sorted({*tally.endings, *(end.ending for end in solution.ends)}):
        exact = sum(chance for end, chance in ends if end.ending == ending)
        yield f"had the ending '{ending}'", tally.endings[ending], exact
    for part in (0.1, 0.5, 0.9):
        last = quantile(solution.lengths, part) or 0
        times = sum(games for rounds, games in tally.lengths.items() if rounds <= last)
        exact = sum(chance for rounds, chance in solution.lengths.items() if rounds <= last)
        yield f"were over by round {last}", times, exact


def surprise(times: int, trials: int, chance: float) -> float:
    """By Chernoff's bound, a count at least this far out on its side has a chance under exp(-surprise)."""
    chance = min(max(chance, _ROUNDING), 1 - _ROUNDING)
    sides = ((times, chance), (trials - times, 1 - chance))
    return sum(count * log(count / trials / expected) for count, expected in sides if count)
