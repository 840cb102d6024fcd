"""Where a game's dice and shuffles come from."""

import random
from abc import ABC, abstractmethod
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate
from typing import TypeVar

from punchboard.play.deck import in_order
from punchboard.play.parts import Card

T = TypeVar("T")


class Chance(ABC):
    """Settles everything that no seat chooses. `pick` is all that a new source needs: the rest is built on it."""

    @abstractmethod
    def pick(self, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
        """One of `options`: evenly, or in proportion to `weights`, which are all above zero."""

    def roll(self, dice: int, sides: int) -> int:
        return self.pick(*_totals(dice, sides))

    def take(self, cards: list[Card]) -> Card:
        """Remove one card from a shuffled pile. Copies of a card are one outcome."""
        copies = Counter(cards)
        kinds = in_order(copies)
        card = kinds[0] if len(kinds) == 1 else self.pick(kinds, [copies[kind] for kind in kinds])
        cards.remove(card)
        return card

    def deal(self, pile: list[T], count: int, card_of: Callable[[T], Card]) -> list[T]:
        """As `take`, several times, from a pile of things that each stand for a different card."""
        by_card = {card_of(thing): thing for thing in pile}
        cards = list(by_card)
        dealt = [by_card.pop(self.take(cards)) for _ in range(count)]
        pile[:] = by_card.values()
        return dealt


class SeededChance(Chance):
    """It draws only on `random()`, which no Python version changes. Stored seeds depend on the order of its draws."""

    def __init__(self, seed: int = 0) -> None:
        self._generator = random.Random(seed)
        self._random = self._generator.random

    def pick(self, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
        if weights is None:
            return options[int(self._random() * len(options))]
        left = self._random() * sum(weights)
        for index, weight in enumerate(weights):
            left -= weight
            if left < 0:
                return options[index]
        return options[-1]

    def roll(self, dice: int, sides: int) -> int:
        if dice == 1 and sides == 6:  # the commonest roll, at half the cost
            return int(self._random() * 6) + 1
        if dice == 1:
            return super().roll(dice, sides)
        whole, limits = _running_shares(dice, sides)
        return dice + bisect(limits, self._random() * whole)

    def take(self, cards: list[Card]) -> Card:
        return cards.pop(int(self._random() * len(cards)))

    def deal(self, pile: list[T], count: int, card_of: Callable[[T], Card]) -> list[T]:
        draw = self._random
        return [pile.pop(int(draw() * left)) for left in range(len(pile), len(pile) - count, -1)]


@cache
def _totals(dice: int, sides: int) -> tuple[Sequence[int], Sequence[float] | None]:
    if not (1 <= dice <= 100 and 1 <= sides <= 1000):
        raise ValueError("table.roll takes 1 to 100 dice of 1 to 1,000 sides")
    ways = [1]
    for _ in range(dice):
        ways = [sum(ways[max(0, total - sides + 1) : total + 1]) for total in range(len(ways) + sides - 1)]
    return range(dice, dice * sides + 1), None if dice == 1 else [way / sides**dice for way in ways]


@cache
def _running_shares(dice: int, sides: int) -> tuple[float, list[float]]:
    """The sum of the totals' chances, and the share of it at which each total gives way to the next."""
    *limits, whole = accumulate(_totals(dice, sides)[1] or ())
    return whole, limits
