"""Monte Carlo tree search, for a game with neither chance nor secrets. What it can prove, it stops sampling."""

from collections.abc import Sequence
from math import log, sqrt
from random import Random
from typing import Any

from punchboard.play.choice import Bot, Choice
from punchboard.play.general_bots.worlds import Worlds

_CURIOSITY = 0.8


class _Node:
    """Where an option leads. `seat` and `children` are of the next choice, once that has been met."""

    __slots__ = ("children", "proved", "seat", "total", "visits")

    def __init__(self) -> None:
        self.seat = 0
        self.children: list[_Node] = []
        self.visits, self.total = 0, 0.0  # `total` is what the seat that took the option won
        self.proved: list[float] | None = None  # the payoffs of best play from here

    def open(self, seat: int, width: int) -> None:
        self.seat, self.children = seat, [_Node() for _ in range(width)]

    def next_to_try(self, random: Random) -> int:
        untried = [index for index, child in enumerate(self.children) if not child.visits]
        if untried:
            return random.choice(untried)
        doubt = _CURIOSITY * sqrt(log(self.visits))

        def promise(index: int) -> float:
            child = self.children[index]
            if child.proved:
                return child.proved[self.seat] or -1.0
            return child.total / child.visits + doubt / sqrt(child.visits)

        return max(range(len(self.children)), key=promise)

    def try_to_prove(self) -> None:
        known = [child.proved for child in self.children if child.proved]
        best = max(known, key=lambda payoffs: payoffs[self.seat], default=None)
        if best and (best[self.seat] == 1 or len(known) == len(self.children)):
            self.proved = best


class _Descent(Bot):
    """Follows the tree as far as it goes, adds a node, and leaves the rest of the game to the guide."""

    def __init__(self, path: list[_Node], guide: Bot, random: Random, players: int) -> None:
        self.path, self._guide, self._random, self._seats = path, guide, random, range(players)
        self.has_left = False

    def favourites(self, choice: Choice) -> Sequence[Any]:
        node = self.path[-1]
        if not self.has_left and node.visits and not node.children and choice.seat in self._seats:
            node.open(choice.seat, len(choice.options))
        if self.has_left or len(node.children) != len(choice.options):
            self.has_left = True
            return self._guide.favourites(choice)
        index = node.next_to_try(self._random)
        self.path.append(node.children[index])
        return [choice.options[index]]


def best_by_tree(worlds: Worlds, guide: Bot, random: Random, work: int) -> int:
    """The index of the option to take."""
    root = _Node()
    root.open(worlds.seat, len(worlds.names))
    while not root.proved and worlds.work < work:
        index = root.next_to_try(random)
        descent = _Descent([root, root.children[index]], guide, random, worlds.terms.players)
        game = worlds.play(random.getrandbits(48), index, descent)
        payoffs = worlds.terms.payoffs(game.outcome)
        path = descent.path
        if game.outcome and not descent.has_left:
            path[-1].proved = payoffs
        root.visits += 1
        for parent, child in zip(path[-2::-1], path[:0:-1], strict=True):
            child.visits += 1
            child.total += payoffs[parent.seat]
            if child.proved:
                parent.try_to_prove()

    def standing(index: int) -> tuple[float, int]:
        child = root.children[index]
        if child.proved:
            return child.proved[root.seat], child.visits
        # Unproved, it is taken at a little less than its mean, so that a few lucky games do not decide.
        visits = max(child.visits, 1)
        return min(max(child.total / visits - _CURIOSITY / sqrt(visits), 1e-6), 0.999), child.visits

    return max(range(len(root.children)), key=standing)
