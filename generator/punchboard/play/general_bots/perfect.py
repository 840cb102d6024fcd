"""The best play there is, for one player or two, in a game without secrets that can be explored in full."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

import numpy as np

from punchboard.play import shapes
from punchboard.play.bots import Declined
from punchboard.play.choice import Bot, Choice
from punchboard.play.explore import MOST_BRANCHES, MOST_POSITIONS, Brancher, End
from punchboard.play.general_bots.features import Array
from punchboard.play.guard import guarded
from punchboard.play.hooks import Hooks
from punchboard.play.log import GameLog, label, labels
from punchboard.play.positions import CannotExplore, freeze

T = TypeVar("T")
_CHANCE = -1
_SETTLED = 1e-14
_AS_GOOD = 1e-10
_MOST_SWEEPS = 20_000
_IMPATIENCE = 0.99  # what a result is worth a move later, when two ways to it are otherwise equal


@dataclass(frozen=True)
class Optimum:
    best: dict[Hashable, frozenset[str]]  # the labels of the best options at each choice
    value: float  # the first seat's chance of a win, less the second's. Where all win together, their chance
    together: bool

    @property
    def forced_winner(self) -> int | None:
        """The one of two rivals who can always win."""
        return int(self.value < 0) if abs(self.value) > 1 - _AS_GOOD and not self.together else None


class Perfect(Bot):
    looks_ahead = True

    def __init__(self, hooks: Hooks, optimum: Optimum) -> None:
        self._by_state, self._best = hooks.resumes_at_choice, optimum.best

    def favourites(self, choice: Choice) -> Sequence[Any]:
        trail = choice.trail
        assert trail
        best = self._best.get(freeze(trail.state) if self._by_state else (trail.position, tuple(trail.moves)), ())
        liked = [option for option, name in zip(choice.options, labels(choice.options), strict=True) if name in best]
        if not liked:
            raise ValueError("play came to a choice that exploring never did. Keep all that changes in the state")
        return liked


def optimum_of(hooks: Hooks) -> Optimum:
    """Raises Declined, saying why there is none, and RulesFault if the rules fail."""
    found = _optimum_or_refusal(hooks)
    if isinstance(found, Declined):
        raise found
    return found


@lru_cache(maxsize=2)
def _optimum_or_refusal(hooks: Hooks) -> Optimum | Declined:
    otherwise = "Use --bot search or --bot learner."
    if hooks.rules.players > 2:
        return Declined("perfect", "it plays only games for one or two", f"Add --players 2. Or: {otherwise}")
    if hooks.has_secrets():
        hint = " If its `view` leaves out only what anyone could work out, set `has_secrets = False` in the rules."
        return Declined("perfect", "the game has secrets", otherwise + (hint if hooks.loaded.is_own_python else ""))
    try:
        if not hooks.rules.explorable:
            raise CannotExplore("the rules say that there are too many")
        return _solve(_Tree(hooks))
    except CannotExplore as obstacle:
        return Declined("perfect", f"not every position can be explored, because {obstacle}", otherwise)
    except Declined as declined:
        return declined


class _Tree(Brancher):
    """The game with a node for each fork inside a step, which parts a choice from the chance around it."""

    def __init__(self, hooks: Hooks) -> None:
        self._by_state = hooks.resumes_at_choice
        super().__init__(hooks.rules, "random", None if self._by_state else GameLog())
        self.owners: list[int] = []  # the seat that chooses at each node, or _CHANCE
        self.children: list[list[int]] = []
        self.odds: list[Sequence[float]] = []
        self.ends: dict[int, End] = {}
        self.choices: dict[int, tuple[Hashable, list[str]]] = {}  # the key of each, and its options' labels
        self.alike: defaultdict[Hashable, list[int]] = defaultdict(list)  # choices that look the same to their seat
        self._start: Hashable = None
        self._root = self._node = 0
        self._own_moves: list[tuple[int, int]] = []
        self._explore(hooks)

    def _explore(self, hooks: Hooks) -> None:
        nodes: dict[Hashable, int] = {None: self._new_node()}
        waiting: list[Hashable] = [None]
        branches = 0
        with guarded(hooks.loaded.file, lambda: branches):
            while waiting:
                self._start = waiting.pop()
                self._root = nodes[self._start]
                for reached in self.branches(self._start):
                    if reached not in nodes:
                        nodes[reached] = self._new_node()
                        if isinstance(reached, End):
                            self.ends[nodes[reached]] = reached
                        else:
                            waiting.append(reached)
                    self._link(nodes[reached])
                    branches += 1
                    if len(nodes) > MOST_POSITIONS:
                        raise CannotExplore(f"there are more than {MOST_POSITIONS:,}")
                    if branches > MOST_BRANCHES:
                        raise CannotExplore("there are too many ways for the steps to go")

    def follow_path(self, position: Hashable) -> Hashable:
        self._node, self._own_moves = self._root, []
        if self.game.log:
            self.game.log.lines.clear()
            self.game.log.moves.clear()
        return super().follow_path(position)

    def pick(self, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
        if self._enter():
            total = sum(weights) if weights else len(options)
            self.odds[self._node] = [weight / total for weight in weights or [1] * len(options)]
        return options[self._fork(len(options))]

    def favourites(self, choice: Choice) -> Sequence[Any]:
        if self._enter():
            self.owners[self._node] = int(choice.seat == 1)
            self.odds[self._node] = [1.0] * len(choice.options)
            names = labels(choice.options)
            key = freeze(self.game.state) if self._by_state else (self._start, tuple(self.path[: self._depth]))
            self.choices[self._node] = key, names
            if self._depth and self.game.log:
                told = tuple(line for line in self.game.log.lines if line.startswith(" "))
                own = tuple(move for seat, move in self._own_moves if seat == choice.seat)
                shown = choice.question, label(choice.about), *names, *shapes.leaves(self.game.state)
                self.alike[self._root, choice.seat, told, own, shown].append(self._node)
        index = self._fork(len(choice.options))
        self._own_moves.append((choice.seat, index))
        return [choice.options[index]]

    def _enter(self) -> bool:
        """Go on to the node of the fork that is about to be taken. True on the first visit."""
        if self._depth:
            children, index = self.children[self._node], self.path[self._depth - 1]
            if index == len(children):
                children.append(self._new_node())
            self._node = children[index]
        return not self.children[self._node]

    def _link(self, target: int) -> None:
        self.children[self._node].append(target)

    def _new_node(self) -> int:
        self.owners.append(_CHANCE)
        self.children.append([])
        self.odds.append((1.0,))
        return len(self.owners) - 1


class _Graph:
    """A _Tree as arrays, with the edges of each node side by side. An ending leads to itself."""

    def __init__(self, tree: _Tree, together: bool) -> None:
        children = [each or [node] for node, each in enumerate(tree.children)]
        widths = np.array(list(map(len, children)))
        self.starts = np.cumsum(widths) - widths
        self.sources = np.repeat(np.arange(len(widths)), widths)
        self.targets = np.array([child for each in children for child in each])
        self.odds = np.array([chance for each in tree.odds for chance in each])
        if len(self.odds) != len(self.targets):
            raise CannotExplore("the same moves do not always give the same position")
        owners = np.array(tree.owners)
        self.is_chance = owners == _CHANCE
        self.sign = np.where((owners == 1) & (not together), -1.0, 1.0)  # the second of two rivals wants less
        self._ends = np.array(list(tree.ends), int)
        winners = [end.winners for end in tree.ends.values()]
        self._results = np.array([bool(won) if together else (0 in won) - (1 in won) for won in winners], float)

    def best_edges(self, allowed: Array, discount: float) -> tuple[Array, float]:
        """Which allowed edges are best, and the game's value. A game that never ends is worth as much as a draw."""
        values, signs = np.zeros(len(self.starts)), self.sign[self.sources]
        for _ in range(_MOST_SWEEPS):
            values[self._ends] = self._results
            ahead = values[self.targets]
            wanted = np.where(allowed, ahead * signs, -np.inf)
            best = np.maximum.reduceat(wanted, self.starts)
            new = discount * np.where(self.is_chance, np.add.reduceat(ahead * self.odds, self.starts), best * self.sign)
            new[self._ends] = self._results
            if abs(new - values).max() < _SETTLED:
                return (wanted >= best[self.sources] - _AS_GOOD) | self.is_chance[self.sources], float(new[0])
            values = new
        raise CannotExplore("their chances do not settle")


def _solve(tree: _Tree) -> Optimum:
    together = all(len(end.winners) in (0, tree.game.players) for end in tree.ends.values())
    graph = _Graph(tree, together)
    best, value = graph.best_edges(np.ones(len(graph.targets), bool), 1.0)

    def edges(node: int) -> slice:
        return slice(graph.starts[node], graph.starts[node] + len(tree.children[node]))

    # A seat must answer alike wherever it is shown the same. If no answer is best in all of them, there is a secret.
    alike = [nodes for nodes in tree.alike.values() if len(nodes) > 1]
    for nodes in alike:
        shared = np.logical_and.reduce([best[edges(node)] for node in nodes])
        if not shared.any():
            why = "the best choice turns on a roll, a card or another seat's choice that the chooser is not shown"
            hint = "If that is no secret, put it in the state, in `about` or in `table.say` before the choice."
            raise Declined("perfect", why, hint)
        for node in nodes:
            best[edges(node)] = shared
    # Or a bot that is sure to win could go round in circles.
    quickest, _ = graph.best_edges(best, _IMPATIENCE)
    for nodes in alike:
        for node in nodes:
            quickest[edges(node)] = quickest[edges(nodes[0])]
    table = {
        key: frozenset(name for name, is_best in zip(names, quickest[edges(node)], strict=True) if is_best)
        for node, (key, names) in tree.choices.items()
    }
    return Optimum(table, value, together)
