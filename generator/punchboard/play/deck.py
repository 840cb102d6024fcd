"""A pile to draw from."""

from collections.abc import Iterable

from punchboard.play.parts import Card


class Deck:
    """A shuffled pile and its discards.

    The order of `shuffled` means nothing: each draw picks from it by chance. So there is no order for a bot to
    see, and none for exact analysis to count. Cards put `under` the pile come up after those, first in, first out.
    """

    __slots__ = ("discards", "shuffled", "under")

    def __init__(self, cards: Iterable[Card]) -> None:
        self.shuffled = list(cards)
        self.under: list[Card] = []
        self.discards: list[Card] = []

    def __len__(self) -> int:
        return len(self.shuffled) + len(self.under)

    def discard(self, card: Card) -> None:
        self.discards.append(card)

    def put_under(self, card: Card) -> None:
        self.under.append(card)


def in_order(cards: Iterable[Card]) -> list[Card]:
    """As their rows are ordered, so that the same cards always make the same list."""
    return sorted(cards, key=lambda card: card._order)
