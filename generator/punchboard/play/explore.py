"""Every position of a small game, found by replaying each step with every chance and every choice."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from punchboard.play.game import new_state
from punchboard.play.guard import RulesFault, guarded
from punchboard.play.load import Loaded
from punchboard.play.positions import CannotExplore, freeze, thaw
from punchboard.play.record import Recorder
from punchboard.play.ruleset import Rules
from punchboard.play.table import GameOver, Table

T = TypeVar("T")
MOST_POSITIONS = 30_000
MOST_BRANCHES = 150_000
MOST_BRANCHES_OF_A_STEP = 20_000
MOST_MOVES_IN_A_STEP = 100


class End(NamedTuple):
    ending: str
    winners: tuple[int, ...]


class _Brancher(Table):
    """Follows `path` through a step's chances and choices. `turn` moves it on to the next path, like an odometer."""

    def __init__(self, rules: Rules[Any], bot: str) -> None:
        super().__init__(rules)
        self.greedy = bot == "greedy"
        self.path: list[int] = []
        self.widths: list[int] = []
        self.depth, self.weight = 0, 1.0

    def turn(self) -> bool:
        while self.path and self.path[-1] + 1 == self.widths[-1]:
            del self.path[-1], self.widths[-1]
        if self.path:
            self.path[-1] += 1
        return bool(self.path)

    def _branch(self, width: int) -> int:
        if self.depth == len(self.path):
            if self.depth == MOST_MOVES_IN_A_STEP:
                raise CannotExplore("one step can go on rolling or choosing; end the step at each round of its loop")
            self.path.append(0)
            self.widths.append(width)
        self.depth += 1
        return self.path[self.depth - 1]

    def _chance(self, options: Sequence[T], weights: Sequence[float] | None) -> T:
        index = self._branch(len(options))
        self.weight *= 1 / len(options) if weights is None else weights[index] / sum(weights)
        return options[index]

    def _decide(self, seat: int, question: str, options: Sequence[T], about: object) -> T:
        # A choice that the bot never makes has no weight, but a person could make it, so it is still explored.
        option = options[self._branch(len(options))]
        liked = self._liked(seat, question, options, about) if self.greedy else options
        self.weight *= liked.count(option) / len(liked) / options.count(option)
        return option


@dataclass
class Graph:
    """Node 0 is the table before set-up; each other node is a position or an End.

    `edges[node]` maps (next node, rounds ended on the way) to the chance that the bots go that way.
    """

    loaded: Loaded
    bot: str
    nodes: list[Hashable] = field(default_factory=lambda: [None])
    edges: list[dict[tuple[int, int], float]] = field(default_factory=lambda: [{}])

    @property
    def ends(self) -> dict[int, End]:
        return {index: node for index, node in enumerate(self.nodes) if isinstance(node, End)}

    @property
    def positions(self) -> int:
        return len(self.nodes) - len(self.ends) - 1

    def stuck(self, for_bots: bool = False) -> set[int]:
        """The positions from which no play at all, or none that the bots would make, leads to an ending."""
        before: list[list[int]] = [[] for _ in self.nodes]
        for node, edges in enumerate(self.edges):
            for (target, _), chance in edges.items():
                if chance or not for_bots:
                    before[target].append(node)
        queue = list(self.ends)
        left = set(range(len(self.nodes))) - set(queue)
        for node in queue:
            for earlier in before[node]:
                if earlier in left:
                    left.remove(earlier)
                    queue.append(earlier)
        return left

    def shortest_way(self, goals: set[int]) -> tuple[list[str], int]:
        """The moves of the fewest steps from set-up to one of `goals`, and the number of those steps."""
        came_from, queue = {0: 0}, [0]
        for node in queue:
            if node in goals:
                break
            for target, _ in self.edges[node]:
                if target not in came_from:
                    came_from[target] = node
                    queue.append(target)
        moves: list[str] = []
        steps = -1
        while node:
            moves[:0] = self._moves_between(came_from[node], node)
            node, steps = came_from[node], steps + 1
        return moves, steps

    def _moves_between(self, node: int, target: int) -> list[str]:
        brancher = _Brancher(self.loaded.rules, self.bot)
        table = Recorder(brancher)
        with guarded(self.loaded.file, lambda: tuple(brancher.path)):
            for reached in _branches(self.nodes[node], brancher, table):
                if reached == self.nodes[target]:
                    return table.moves
                table.moves = []
        raise CannotExplore("the same moves do not always give the same position")


def explore(loaded: Loaded, bot: str) -> Graph:
    """Raises CannotExplore past the caps, and RulesFault, with the moves that repeat it, if the rules fail."""
    graph, table = Graph(loaded, bot), _Brancher(loaded.rules, bot)
    if not loaded.rules.explorable:
        raise CannotExplore(f"there are likely to be too many: the cap is {MOST_POSITIONS:,}")
    numbers: dict[Hashable, int] = {}
    # Newest first: a game that is too large then runs into the cap soonest.
    waiting, node, branches = [0], 0, 0
    try:
        with guarded(loaded.file, lambda: branches):
            while waiting:
                node = waiting.pop()
                edges, allowed = graph.edges[node], min(MOST_BRANCHES, branches + MOST_BRANCHES_OF_A_STEP)
                for reached in _branches(graph.nodes[node], table, table):
                    target = numbers.setdefault(reached, len(graph.nodes))
                    if target == len(graph.nodes):
                        graph.nodes.append(reached)
                        graph.edges.append({})
                        if not isinstance(reached, End):
                            waiting.append(target)
                        if target > MOST_POSITIONS:
                            raise CannotExplore(f"there are more than {MOST_POSITIONS:,}")
                    way = target, table._round
                    edges[way] = edges.get(way, 0.0) + table.weight
                    branches += 1
                    if branches > allowed:
                        raise CannotExplore("there are too many ways for the steps to go")
    except RulesFault as fault:
        fault.moves = (*graph.shortest_way({node})[0], *_failing_moves(loaded, graph.nodes[node], table))
        raise
    return graph


def _branches(position: Hashable, brancher: _Brancher, table: Table) -> Iterator[Hashable]:
    """Where each path through one step leads. Meanwhile `brancher.weight` is its chance."""
    while True:
        brancher.depth, brancher.weight, table._round, table._state = 0, 1.0, 0, thaw(position)
        try:
            if position is None:
                table._state = new_state(table)
            else:
                table._rules.step(table._state, table)
            reached = freeze(table._state)
        except GameOver as over:
            reached = End(over.ending, over.winners)
        yield reached
        if not brancher.turn():
            return


def _failing_moves(loaded: Loaded, position: Hashable, brancher: _Brancher) -> list[str]:
    table = Recorder(brancher)
    with suppress(RulesFault), guarded(loaded.file):
        next(_branches(position, brancher, table))
    return table.moves
