"""Monte Carlo tree search, for a game with neither chance nor secrets. What it can prove, it stops sampling."""

from collections.abc import Hashable, Sequence
from itertools import pairwise
from math import log, sqrt
from random import Random
from typing import Any

from punchboard.play.choice import Bot, Choice
from punchboard.play.general_bots.worlds import Worlds
from punchboard.play.hooks import Hooks

_CURIOSITY = 0.25
_HEARSAY = 20  # the visits at which an option's own games count as much as those in which it was taken later
_FOR_GLANCES = 0.25  # the most of the work that goes on wins in one move; and again, on losses in one


class _Node:
    """Where a move leads. `seat` and `children` are of the next choice, once that has been met."""

    __slots__ = ("children", "heard", "heard_total", "move", "proved", "seat", "total", "visits")

    def __init__(self, move: Hashable = None) -> None:
        self.move = move  # the same wherever that seat takes that option
        self.seat = 0
        self.children: list[_Node] = []
        self.visits, self.total = 0, 0.0  # `total` is what the seat that made the move won
        self.heard, self.heard_total = 0, 0.0  # likewise, of games in which it made the move here or later
        self.proved: list[float] | None = None  # the payoffs of best play from here

    def open(self, hooks: Hooks, choice: Choice) -> None:
        self.seat = choice.seat
        self.children = [_Node(_move(hooks, choice, option)) for option in choice.options]

    def next_to_try(self, random: Random) -> int:
        doubt = _CURIOSITY * sqrt(log(self.visits + 2))
        unvisited = (sum(child.total for child in self.children) + 0.5) / (self.visits + 1)

        def promise(index: int) -> float:
            child = self.children[index]
            if child.proved:
                return child.proved[self.seat] or -1.0
            own = child.total / child.visits if child.visits else unvisited
            heard = (child.heard_total + unvisited) / (child.heard + 1)
            share = _HEARSAY / (_HEARSAY + child.visits)
            return own + share * (heard - own) + doubt / sqrt(child.visits + 0.5) + random.random() / 1000

        return max(range(len(self.children)), key=promise)

    def try_to_prove(self) -> None:
        known = [child.proved for child in self.children if child.proved]
        best = max(known, key=lambda payoffs: payoffs[self.seat], default=None)
        if best and (best[self.seat] == 1 or len(known) == len(self.children)):
            self.proved = best

    def standing(self, index: int) -> tuple[float, int]:
        child = self.children[index]
        if child.proved:
            return child.proved[self.seat], child.visits
        # Unproved, it is taken at a little less than its mean, so that a few lucky games do not decide.
        visits = max(child.visits, 1)
        return min(max(child.total / visits - 0.8 / sqrt(visits), 1e-6), 0.999), child.visits


def _move(hooks: Hooks, choice: Choice, option: Any) -> Hashable:
    return choice.seat, choice.question, hooks.meaning(option, choice.seat)


class _Descent(Bot):
    """Takes the given options, opens the node that they lead to, and leaves the rest of the game to the guide."""

    def __init__(self, hooks: Hooks, way: Sequence[int], leaf: _Node, guide: Bot, random: Random) -> None:
        self._hooks, self._way, self._leaf, self._guide, self._random = hooks, list(way[::-1]), leaf, guide, random
        self.has_left = False
        self.moves: set[Hashable] = set()  # since it left

    def favourites(self, choice: Choice) -> Sequence[Any]:
        if self._way:
            return [choice.options[self._way.pop() % len(choice.options)]]
        if not self.has_left and not self._leaf.children and choice.seat in range(self._hooks.rules.players):
            self._leaf.open(self._hooks, choice)
        self.has_left = True
        liked = self._guide.favourites(choice)
        option = liked[int(self._random.random() * len(liked))]
        self.moves.add(_move(self._hooks, choice, option))
        return [option]


class Tree:
    def __init__(self, worlds: Worlds, choice: Choice, guide: Bot, random: Random) -> None:
        self._worlds, self._guide, self._random = worlds, guide, random
        self._root = _Node()
        self._root.open(worlds.hooks, choice)

    def best(self, work: float) -> int:
        """The index of the option to take."""
        root, worlds = self._root, self._worlds
        options = range(len(root.children))
        for index in self._random.sample(options, len(options)):
            if not root.proved and worlds.work < work * _FOR_GLANCES:
                self._play([index], to_the_end=False)
        for_replies = min(worlds.work * 2, work * _FOR_GLANCES)
        while not root.proved and worlds.work < work - for_replies:
            self._sample()
        # On a wide board there are too few games to meet every reply, so those to its favourite are tried in turn.
        threats: set[Hashable] = set()
        while True:
            best = max(options, key=root.standing)
            if worlds.work > work or root.children[best].proved or not self._is_answered(best, threats):
                return best

    def _is_answered(self, index: int, threats: set[Hashable]) -> bool:
        """Whether one reply settles the game. What settled it after another option is tried first."""
        node = self._root.children[index]
        for reply, child in sorted(enumerate(node.children), key=lambda each: each[1].move not in threats):
            if not child.children and not child.proved:
                self._play([index, reply], to_the_end=False)
            if node.proved:
                threats.add(child.move)
                return True
        return False

    def _sample(self) -> None:
        path = [self._root]
        way: list[int] = []
        while not way or (path[-1].visits and path[-1].children and not path[-1].proved):
            way.append(path[-1].next_to_try(self._random))
            path.append(path[-1].children[way[-1]])
        self._worlds.work += len(way) / 2
        payoffs, later = (path[-1].proved, set()) if path[-1].proved else self._play(way, to_the_end=True)
        self._root.visits += 1
        for child, parent in pairwise(reversed(path)):
            won = payoffs[parent.seat]
            child.visits += 1
            child.total += won
            later.add(child.move)
            for other in parent.children:
                if other.move in later:
                    other.heard += 1
                    other.heard_total += won

    def _play(self, way: Sequence[int], to_the_end: bool) -> tuple[list[float], set[Hashable]]:
        """The payoffs, and the moves that were made beyond the tree."""
        worlds, path = self._worlds, [self._root]
        for index in way:
            path.append(path[-1].children[index])
        descent = _Descent(worlds.hooks, way[1:], path[-1], self._guide, self._random)
        game = worlds.play(self._random.getrandbits(48), way[0], descent, lambda: descent.has_left and not to_the_end)
        payoffs = worlds.terms.payoffs(game.outcome)
        if game.outcome and not descent.has_left:
            path[-1].proved = payoffs
            for node in path[-2::-1]:
                node.try_to_prove()
        return payoffs, descent.moves
