"""Known answers that take too long for the tests. It fails if one is missed: python benchmarks/known_answers.py"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from math import sqrt
from pathlib import Path
from typing import Any

import numpy as np

import punchboard
from punchboard.play.choice import Choice
from punchboard.play.explore import Brancher, End
from punchboard.play.load import LoadedRules, load_rules
from punchboard.play.sample import sample

EXAMPLES = Path(__file__).parents[1] / "docs" / "examples"
GAMES = 4_000
# Where a step may lead: its chance, the position, and whether the turn has passed.
Ways = list[tuple[float, Hashable, bool]]


def alone(name: str, **options: Any) -> LoadedRules:
    return load_rules(punchboard.load(EXAMPLES / name, **options), 1)


class OnePig(Brancher):
    """Every step of one player's Pig. Two have a million positions, but neither's dice depend on the other's score."""

    def __init__(self, loaded: LoadedRules) -> None:
        super().__init__(loaded.rules, "greedy")
        self.options: dict[Hashable, dict[tuple[str, bool], Ways]] = {}  # by name, and whether greedy takes it
        self.start = next(self.branches(None))
        self.path.clear()
        waiting = [self.start]
        while waiting:
            if (position := waiting.pop()) not in self.options and not isinstance(position, End):
                self.options[position] = self._steps_from(position)
                waiting += [reached for ways in self.options[position].values() for _, reached, _ in ways]

    def _steps_from(self, position: Hashable) -> dict[tuple[str, bool], Ways]:
        options, self._taken = defaultdict(list), ("", True)
        for reached in self.branches(position):
            options[self._taken].append((self.weight, reached, self.game.round > 0))
        return options

    def favourites(self, choice: Choice) -> Sequence[Any]:
        (option,) = super().favourites(choice)
        self._taken, self.weight = (str(option), self.weight > 0), 1.0
        return [option]

    def first_seat_wins(self, is_perfect: bool) -> float:
        """`wins[position]` is the mover's chance, for each position that the rival's turn could start from."""
        every_way = [way for options in self.options.values() for ways in options.values() for way in ways]
        starts = list(dict.fromkeys([self.start, *(reached for _, reached, passed in every_way if passed)]))
        number = {position: at for at, position in enumerate(starts)}
        order = self._latest_first()
        wins: defaultdict[Hashable, Any] = defaultdict(lambda: np.ones(len(starts)))
        table = np.full((len(starts), len(starts)), 0.5)
        for _ in range(1000):
            for position in order:
                worths = [
                    sum(chance * (1 - table[:, number[to]] if passed else wins[to]) for chance, to, passed in ways)
                    for (_, is_liked), ways in self.options[position].items()
                    if is_perfect or is_liked
                ]
                wins[position] = np.maximum.reduce(worths)
            table, before = np.array([wins[start] for start in starts]), table
            if abs(table - before).max() < 1e-9:
                return float(table[0, 0])
        raise SystemExit("Pig's chances did not settle.")

    def _latest_first(self) -> list[Hashable]:
        done: dict[Hashable, None] = {}

        def visit(position: Hashable) -> None:
            if position not in done and not isinstance(position, End):
                for ways in self.options[position].values():
                    for _, reached, passed in ways:
                        if not passed:
                            visit(reached)
                done[position] = None

        for position in self.options:
            visit(position)
        return list(done)


def report(what: str, found: float, known: float, margin: float) -> None:
    print(f"  {what:<40}{found:10.6f}{known:10.6f}{margin:10.6f}")
    if abs(found - known) > margin:
        raise SystemExit(f"{what} misses its known answer.")


def main() -> None:
    print(f"Known answers: exact, or within three standard errors of {GAMES:,} games")
    print(f"  {'':<40}{'found':>10}{'known':>10}{'margin':>10}")
    pig = OnePig(alone("pig", settings=["vars.goal=100"]))
    report("Pig to 100, both perfect", pig.first_seat_wins(is_perfect=True), 0.530593, 1e-6)
    report("Pig to 100, both banking at 20", pig.first_seat_wins(is_perfect=False), 0.534698, 1e-6)
    wins = sample(alone("clock"), "random", GAMES, 0).wins[0]
    report("Clock patience", wins / GAMES, 1 / 13, 3 * sqrt(12 / 169 / GAMES))
    for variant, turns in (("", 16.79), ("one-library", 14.93)):
        lengths = list(sample(alone("plain-money", variant=variant), "greedy", GAMES, 0).lengths.elements())
        report(f"Plain money {variant}", np.mean(lengths), turns, 0.005 + 3 * np.std(lengths) / sqrt(GAMES))


if __name__ == "__main__":
    main()
