"""Monte Carlo tree search, for a game with neither chance nor secrets. What it can prove, it stops sampling."""

from collections.abc import Sequence
from itertools import pairwise
from math import inf, log, sqrt
from random import Random
from typing import Any

from punchboard.play.choice import Bot, Choice
from punchboard.play.general_bots.worlds import Worlds
from punchboard.play.hooks import Hooks, Meaning

_CURIOSITY = 0.25
_HEARSAY = 20  # the visits at which an option's own games count as much as those in which it was taken later
_FOR_GLANCES = 0.25  # the most of the work that goes on wins in one move; and again, on losses in one
_DEEPEST_TRAP = 5  # moves, after its own
_BEFORE_TRAPS = 0.4  # the work that goes on whole games, if the end may be that near
_OVERTIME = 1.6  # times the work, once a favourite has fallen to so deep a trap that the next may too

_Move = tuple[int, str, Meaning]  # a seat, a question and an option, wherever in the game that is taken


class _Node:
    """Where a move leads. `seat` and `children` are of the next choice, once that has been met."""

    __slots__ = ("children", "heard", "heard_total", "move", "proved", "seat", "total", "visits")

    def __init__(self, move: _Move) -> None:
        self.move = move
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


def _move(hooks: Hooks, choice: Choice, option: Any) -> _Move:
    return choice.seat, choice.question, hooks.meaning(option, choice.seat)


class _Descent(Bot):
    """Takes the given options, opens the node that they lead to, and leaves the rest of the game to the guide."""

    def __init__(self, hooks: Hooks, way: Sequence[int], leaf: _Node, guide: Bot, random: Random) -> None:
        self._hooks, self._way, self._leaf, self._guide, self._random = hooks, list(way[::-1]), leaf, guide, random
        self.moves: set[_Move] = set()  # beyond the tree
        self.length = 0  # of the game beyond the tree, in moves

    def favourites(self, choice: Choice) -> Sequence[Any]:
        if self._way:
            return [choice.options[self._way.pop() % len(choice.options)]]
        if not self.length and not self._leaf.children and choice.seat in range(self._hooks.rules.players):
            self._leaf.open(self._hooks, choice)
        liked = self._guide.favourites(choice)
        option = liked[int(self._random.random() * len(liked))]
        self.length += 1
        self.moves.add(_move(self._hooks, choice, option))
        return [option]


class Tree:
    def __init__(self, worlds: Worlds, choice: Choice, guide: Bot, random: Random) -> None:
        self._worlds, self._guide, self._random = worlds, guide, random
        self._root = _Node((choice.seat, "", Meaning()))
        self._soonest_end = inf  # in moves, of the games so far
        self._last_ended: dict[Meaning, float] = {}  # when each option last ended a game
        self._root.open(worlds.hooks, choice)

    def best(self, work: float) -> int:
        """The index of the option to take."""
        root, worlds = self._root, self._worlds
        options = range(len(root.children))
        for index in self._random.sample(options, len(options)):
            if not root.proved and worlds.work < work * _FOR_GLANCES:
                self._play([index], to_the_end=False)
        for_traps = min(worlds.work * 2, work * _FOR_GLANCES)
        self._sample_until(work * _BEFORE_TRAPS)
        if self._soonest_end > _DEEPEST_TRAP:
            self._sample_until(work - for_traps)
        self._look_for_traps(work)
        best = self._favourite()
        while not root.proved and worlds.work < work * 0.9:
            self._sample_until((worlds.work + work) / 2)
            if self._look_for_traps(work) or root.proved or root.children[best].proved:
                best = self._favourite()
        return best

    def _favourite(self) -> int:
        return max(range(len(self._root.children)), key=self._root.standing)

    def _sample_until(self, work: float) -> None:
        while not self._root.proved and self._worlds.work < work:
            self._sample()

    def _look_for_traps(self, work: float) -> bool:
        """Too few games are played to meet every reply to its favourite, so each is tried. False if work runs out."""
        depth, limit = 1, work
        while depth <= _DEEPEST_TRAP and self._worlds.work < limit:
            best = self._favourite()
            node = self._root.children[best]
            if node.proved:
                return True
            if self._is_trapped(node, [best], depth, limit) and depth == _DEEPEST_TRAP:
                limit = work * _OVERTIME
            depth = 1 if node.proved else depth + 2
        return self._worlds.work < limit

    def _is_trapped(self, node: _Node, way: list[int], depth: int, work: float) -> bool:
        """Whether the seat that is thinking can be made to lose within this many moves more."""
        if not node.children and not node.proved and self._worlds.work < work:
            self._play(way, to_the_end=False)
        if node.proved or not depth or not node.children:
            return node.proved is not None and not node.proved[self._root.seat]
        is_own = node.seat == self._root.seat
        for index, child in sorted(enumerate(node.children), key=lambda each: self._urgency(each[1])):
            if self._is_trapped(child, [*way, index], depth - 1, work) != is_own:
                return not is_own
        return is_own

    def _urgency(self, node: _Node) -> tuple[bool, float]:
        """What is known costs nothing. What ended a game elsewhere may be the threat here, or the way to stop it."""
        return not node.children, -self._last_ended.get(node.move[-1], 0)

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

    def _play(self, way: Sequence[int], to_the_end: bool) -> tuple[list[float], set[_Move]]:
        """The payoffs, and the moves that were made beyond the tree."""
        worlds, path = self._worlds, [self._root]
        for index in way:
            path.append(path[-1].children[index])
        descent = _Descent(worlds.hooks, way[1:], path[-1], self._guide, self._random)
        game = worlds.play(self._random.getrandbits(48), way[0], descent, lambda: descent.length > 0 and not to_the_end)
        payoffs = worlds.terms.payoffs(game.outcome)
        if game.outcome:
            self._soonest_end = min(self._soonest_end, len(way) - 1 + descent.length)
        if game.outcome and not descent.length:
            self._last_ended[path[-1].move[-1]] = worlds.work
            path[-1].proved = payoffs
            for node in path[-2::-1]:
                node.try_to_prove()
        return payoffs, descent.moves
