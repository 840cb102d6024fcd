"""One game from set-up to its end, and the table at which bots play it."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from punchboard.play.parts import Card
from punchboard.play.ruleset import Rules
from punchboard.play.table import GameOver, Table

T = TypeVar("T")
STEPS_IN_A_ROUND = 10_000


class Outcome(NamedTuple):
    ending: str | None  # None for a game that was stopped, which is never a draw
    winners: tuple[int, ...]
    rounds: int


def play_out(table: Table, round_limit: int, steps: int | None = None) -> Outcome:
    """Play a new game to its end, to the round limit, or for the given number of steps."""
    rules = table._rules
    table._state, table._round, table._steps = None, 1, 0
    try:
        state = table._state = new_state(table)
        current, deadline = 1, STEPS_IN_A_ROUND
        while table._steps != steps:
            if table._round != current:
                current, deadline = table._round, table._steps + STEPS_IN_A_ROUND
            if current > round_limit or table._steps == deadline:
                break
            table._steps += 1
            rules.step(state, table)
    except GameOver as over:
        return Outcome(over.ending, over.winners, table._round)
    return Outcome(None, (), min(table._round, round_limit))


def new_state(table: Table) -> Any:
    state = table._rules.setup(table)
    if state is None or isinstance(state, int | float | str):
        raise TypeError(f"setup must return a state that step can change, such as a dataclass, not {state!r}")
    return state


class BotTable(Table):
    """Seeded dice, with a bot in every seat. It draws only on `random()`, which no Python version changes."""

    def __init__(self, rules: Rules[Any], bot: str, seed: int = 0) -> None:
        super().__init__(rules)
        self._greedy = bot == "greedy"
        self._generator = random.Random(seed)
        self._random = self._generator.random

    def roll(self, dice: int = 1, sides: int = 6) -> int:
        if dice == 1 and sides == 6:
            return int(self._random() * 6) + 1
        return super().roll(dice, sides)

    def _take(self, cards: list[Card]) -> Card:
        return cards.pop(int(self._random() * len(cards)))

    def _chance(self, options: Sequence[T], weights: Sequence[float] | None) -> T:
        if weights is None:
            return options[int(self._random() * len(options))]
        left = self._random() * sum(weights)
        for index, weight in enumerate(weights):
            left -= weight
            if left < 0:
                return options[index]
        return options[-1]

    def _decide(self, seat: int, question: str, options: Sequence[T], about: object) -> T:
        if self._greedy:
            options = self._liked(seat, question, options, about)
        return options[0] if len(options) == 1 else options[int(self._random() * len(options))]
