"""The way to a choice in the middle of a step: the position that the step began at, and each move since."""

from collections.abc import Hashable, Sequence
from typing import Any, TypeVar

from punchboard.play.chance import Chance
from punchboard.play.deck import in_order
from punchboard.play.parts import Card
from punchboard.play.positions import CannotExplore, freeze

T = TypeVar("T")
_SEEDS = range(2**31)


class Trail(Chance):
    """Notes what another source of chance gives. A move is the index of an option, as exploring counts them."""

    def __init__(self, source: Chance) -> None:
        self._source = source
        self.state: Any = None  # as it is now
        self.position: Hashable = None  # None in the set-up
        self.round = 1
        self.moves: list[int] = []
        self.is_lost = False  # the state could not be copied
        self.thoughts = 0  # a bot adds to it as it works, so that its step is not taken for an endless one

    def begin(self, state: Any, round_number: int) -> None:
        self.state, self.moves, self.round = state, [], round_number
        try:
            self.position, self.is_lost = freeze(state), False
        except CannotExplore:
            self.is_lost = True

    def new_seed(self) -> int:
        """For a bot's own guesses. It follows from the game's seed, and is no move."""
        return self._source.pick(_SEEDS)

    def pick(self, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
        self.moves.append(self._source.pick(range(len(options)), weights))
        return options[self.moves[-1]]

    def roll(self, dice: int, sides: int) -> int:
        total = self._source.roll(dice, sides)
        self.moves.append(total - dice)
        return total

    def take(self, cards: list[Card]) -> Card:
        kinds = in_order(set(cards))
        card = self._source.take(cards)
        if len(kinds) > 1:
            self.moves.append(kinds.index(card))
        return card
