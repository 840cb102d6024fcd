"""Every position of a small game, found by replaying each step with every chance and every choice."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from punchboard.play.bots import Seating, bot_in_seat, seat_bots
from punchboard.play.chance import Chance
from punchboard.play.choice import Bot, Choice
from punchboard.play.game import Game
from punchboard.play.guard import RulesFault, guarded
from punchboard.play.load import LoadedRules
from punchboard.play.log import GameLog
from punchboard.play.positions import CannotExplore, freeze, thaw
from punchboard.play.ruleset import Rules

T = TypeVar("T")
MOST_POSITIONS = 30_000
MOST_BRANCHES = 150_000
MOST_BRANCHES_OF_A_STEP = 20_000
MOST_MOVES_IN_A_STEP = 100
MOST_BRANCHES_OF_A_DEAD_END = 3_000


class End(NamedTuple):
    ending: str
    winners: tuple[int, ...]


class TooManyBranches(CannotExplore):
    """The allowance that the caller gave was used up."""


def position_of(game: Game) -> Hashable:
    """The node that this game is at."""
    if game.outcome and game.outcome.ending is not None:
        return End(game.outcome.ending, game.outcome.winners)
    return freeze(game.state)


class Brancher(Chance, Bot):
    """Plays one step again and again, taking another path through its chances and choices each time."""

    def __init__(self, rules: Rules[Any], bot: str | Seating, log: GameLog | None = None) -> None:
        self._bots = seat_bots(bot, rules)
        self.looks_ahead = any(seated.looks_ahead for seated in self._bots)
        self.game = Game(rules, self, [self] * rules.players, log=log)
        self.path: list[int] = []  # which option is taken at each fork
        self._widths: list[int] = []
        self._depth = 0
        self.weight = 1.0  # the chance that the bots take this path

    def branches(self, position: Hashable) -> Iterator[Hashable]:
        """Where each path from this position leads. Meanwhile `weight` and `game.round` are that path's."""
        yield self.follow_path(position)
        while self._next_path():
            yield self.follow_path(position)

    def follow_path(self, position: Hashable) -> Hashable:
        game = self.game
        self._depth, self.weight = 0, 1.0
        game.state, game.round, game.outcome = thaw(position), 0, None
        game.step()
        return position_of(game)

    def pick(self, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
        index = self._fork(len(options))
        self.weight *= 1 / len(options) if weights is None else weights[index] / sum(weights)
        return options[index]

    def favourites(self, choice: Choice) -> Sequence[Any]:
        # A choice that the bot never makes has no weight, but a person could make it, so it is still explored.
        option = choice.options[self._fork(len(choice.options))]
        liked = bot_in_seat(self._bots, choice.seat).favourites(choice)
        self.weight *= liked.count(option) / len(liked) / choice.options.count(option)
        return [option]

    def _next_path(self) -> bool:
        """Count up, as an odometer does. False after the last path."""
        while self.path and self.path[-1] + 1 == self._widths[-1]:
            del self.path[-1], self._widths[-1]
        if self.path:
            self.path[-1] += 1
        return bool(self.path)

    def _fork(self, width: int) -> int:
        if self._depth == len(self.path):
            if self._depth == MOST_MOVES_IN_A_STEP:
                raise CannotExplore("one step can go on rolling or choosing; end the step at each round of its loop")
            self.path.append(0)
            self._widths.append(width)
        self._depth += 1
        return self.path[self._depth - 1]

    def logging(self, bot: str | Seating, log: GameLog) -> "Brancher":
        """Another on the same path, which writes its moves down."""
        other = Brancher(self.game.rules, bot, log)
        other.path, other._widths = self.path, self._widths
        return other


@dataclass
class Graph:
    """Node 0 is the table before set-up; each other node is a position or an End.

    `edges[node]` maps (next node, rounds ended on the way) to the chance that the bots go that way.
    """

    loaded: LoadedRules
    bot: str | Seating
    nodes: list[Hashable] = field(default_factory=lambda: [None])
    edges: list[dict[tuple[int, int], float]] = field(default_factory=lambda: [{}])
    numbers: dict[Hashable, int] = field(default_factory=dict)  # where each position or End is in `nodes`

    @property
    def ends(self) -> dict[int, End]:
        return {index: node for index, node in enumerate(self.nodes) if isinstance(node, End)}

    @property
    def positions(self) -> int:
        return len(self.nodes) - len(self.ends) - 1

    def stuck(self, for_bots: bool = False) -> set[int]:
        """The positions from which no play at all, or none that the bots would make, leads to an ending."""
        return self.cut_off_from(set(self.ends), for_bots)

    def cut_off_from(self, goals: set[int], for_bots: bool) -> set[int]:
        before: list[list[int]] = [[] for _ in self.nodes]
        for node, edges in enumerate(self.edges):
            for (target, _), chance in edges.items():
                if chance or not for_bots:
                    before[target].append(node)
        queue = list(goals)
        left = set(range(len(self.nodes))) - goals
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
        log = GameLog()
        brancher = Brancher(self.loaded.rules, self.bot, log)
        with guarded(self.loaded.file, lambda: tuple(brancher.path)):
            for reached in brancher.branches(self.nodes[node]):
                if reached == self.nodes[target]:
                    return log.moves
                log.moves = []
        raise CannotExplore("the same moves do not always give the same position")


def explore(loaded: LoadedRules, bot: str | Seating, most_branches: int = MOST_BRANCHES) -> Graph:
    """Raises CannotExplore past the caps, and RulesFault, with the moves that repeat it, if the rules fail."""
    graph, brancher = Graph(loaded, bot), Brancher(loaded.rules, bot)
    if not loaded.rules.explorable:
        raise CannotExplore(f"there are likely to be too many: the cap is {MOST_POSITIONS:,}")
    # Newest first: a game that is too large then runs into the cap soonest.
    waiting, node, branches = [0], 0, 0
    try:
        with guarded(loaded.file, lambda: branches):
            while waiting:
                node = waiting.pop()
                edges, last_branch_of_step = graph.edges[node], branches + MOST_BRANCHES_OF_A_STEP
                for reached in brancher.branches(graph.nodes[node]):
                    target = graph.numbers.setdefault(reached, len(graph.nodes))
                    if target == len(graph.nodes):
                        graph.nodes.append(reached)
                        graph.edges.append({})
                        if not isinstance(reached, End):
                            waiting.append(target)
                        if target > MOST_POSITIONS:
                            raise CannotExplore(f"there are more than {MOST_POSITIONS:,}")
                    way = target, brancher.game.round
                    edges[way] = edges.get(way, 0.0) + brancher.weight
                    branches += 1
                    if branches > most_branches:
                        raise TooManyBranches("there are too many ways for the steps to go")
                    if branches > last_branch_of_step:
                        raise CannotExplore("there are too many ways for the steps to go")
    except RulesFault as fault:
        fault.moves = (*graph.shortest_way({node})[0], *_failing_moves(graph, node, brancher))
        raise
    return graph


def dead_end_from(loaded: LoadedRules, bot: str | Seating, start: Hashable) -> set[Hashable]:
    """Every position that can follow this one. Raises CannotExplore if the game can end, or if there are many."""
    brancher = Brancher(loaded.rules, bot)
    found, waiting, branches = {start}, [start], 0
    with guarded(loaded.file, lambda: branches):
        while waiting:
            for reached in brancher.branches(waiting.pop()):
                branches += 1
                if isinstance(reached, End) or branches > MOST_BRANCHES_OF_A_DEAD_END:
                    raise CannotExplore("the game may yet end")
                if reached not in found:
                    found.add(reached)
                    waiting.append(reached)
    return found


def _failing_moves(graph: Graph, node: int, brancher: Brancher) -> list[str]:
    log = GameLog()
    with suppress(RulesFault), guarded(graph.loaded.file):
        brancher.logging(graph.bot, log).follow_path(graph.nodes[node])
    return log.moves
