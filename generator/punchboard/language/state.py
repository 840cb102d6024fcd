"""A game's whole position, its place in the rules included, so that a copy can go on from the middle of an effect."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from punchboard.language.model import Player, SpaceInfo, ValueSpec, ZoneInfo, ZoneSpec
from punchboard.language.zones import Thing, Zone
from punchboard.play.chance import Chance
from punchboard.play.log import GameLog
from punchboard.play.positions import FreezesItself
from punchboard.play.statistics import Statistics
from punchboard.play.table import Table
from punchboard.problems import Fault, Source

WORK_IN_A_STEP = 1_000_000  # roughly, sentences run and things looked at
WORK_IN_A_GAME = 50_000_000
_NO_TABLE: Any = None

Instruction: TypeAlias = Callable[["GameState"], Any]
"""Returns None to go on to the next one, a Jump, or a Signal."""


class Jump:
    __slots__ = ("at",)

    def __init__(self, at: int = -1) -> None:
        self.at = at


class Later(NamedTuple):
    """An instruction that is chosen once all the rules and cards are compiled. None does nothing."""

    decide: Callable[[], Instruction | None]


@dataclass(eq=False)
class Once:
    """One `only once` in the rules or on a card."""

    period: str


@dataclass(eq=False)
class Variable:
    """Its value matters from the instruction at `start` to the one at `last_read`."""

    slot: int
    start: int
    last_read: int = -1
    drawn_from: ZoneSpec | None = None  # if it names cards on top of that pile
    reads: int = 0  # how often the rules have named it so far


@dataclass(eq=False)
class Routine:
    """The compiled steps of the game, a turn, an ending, a card or a trigger."""

    name: str
    drafts: list[Instruction | Jump | Later] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)
    variables: list[Variable] = field(default_factory=list)
    # `link` fills these in.
    code: list[Instruction] = field(default_factory=list)
    following: list[int] = field(default_factory=list)  # for each instruction, the next that has anything to do
    entry: int = 0  # the first that has

    def live_slots(self, at: int) -> list[int]:
        return [each.slot for each in self.variables if each.start <= at <= each.last_read]


class Activation:
    """A routine that is being run. `depth` counts the cards and triggers that led to it."""

    __slots__ = ("actor", "at", "depth", "locals", "routine")

    def __init__(self, routine: Routine, actor: Player, depth: int = 0, arguments: Sequence[Any] = ()) -> None:
        self.routine, self.actor, self.depth = routine, actor, depth
        self.at = 0 if depth else routine.entry  # A card or a trigger is at 0 until it has begun.
        self.locals: list[Any] = [None] * len(routine.variables)
        if arguments:
            self.locals[: len(arguments)] = arguments


@dataclass(eq=False)
class Fixtures:
    """What every state of one game shares."""

    players: list[Player]
    zones: list[ZoneInfo]
    spaces: list[SpaceInfo]
    everyone: int
    values: list[ValueSpec] = field(default_factory=list)
    thing_values: list[ValueSpec] = field(default_factory=list)
    owners_matter: bool = False  # whether the rules ever ask who owns a thing
    live_slots: dict[tuple[Routine, int], list[int]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.no_misses = (0,) * len(self.players)


class _ThingAt(NamedTuple):
    zone: int
    place: int


class GameState(FreezesItself):
    __slots__ = (
        "actor", "ask", "can_end", "chance", "chanced", "chose", "current", "direction", "first", "in_turn",
        "is_last_turn", "layout", "locals", "log", "menu", "met_secret", "misses", "next_up", "out", "round_over",
        "secret_picks", "shown", "stack", "statistics", "table", "used_up", "values", "work_left",
        "work_left_in_game", "zones",
    )  # fmt: skip

    # These last for one step only, and are no part of a position.
    ask: Callable[[int, str, Sequence[Any], object], Any]
    chance: Chance
    statistics: Statistics
    log: GameLog | None
    locals: list[Any]  # of the activation on top of the stack
    actor: Player  # likewise: the "you" of the sentence being run

    def __init__(self, layout: Fixtures) -> None:
        self.layout = layout
        self.zones = [Zone(info) for info in layout.zones]
        self.values: list[Any] = []
        self.stack: list[Activation] = []
        self.current = layout.players[0]  # whose turn it is, or will be
        self.next_up: Player | None = None
        self.first = 0  # the seat whose turn begins a round
        self.direction = 1
        self.out = 0
        self.misses = layout.no_misses
        self.in_turn = False
        self.is_last_turn = False  # of the round, which has been ended early
        self.used_up: tuple[tuple[Once, Any, Any], ...] = ()  # each with its player and its card
        self.can_end = False  # not during the set-up, nor once an ending has begun
        self.secret_picks: dict[tuple[Player, int], tuple[Any, ...]] = {}  # by player and depth of the stack
        self.work_left = self.work_left_in_game = WORK_IN_A_GAME
        self.chose = self.chanced = self.round_over = self.met_secret = False
        self.shown: Sequence[Thing] = ()  # to everyone, just now
        self.table: Table = _NO_TABLE
        self.menu: Any = None  # of the choice that is pending

    def spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            message = "The rules go on and on here, and were stopped."
            raise Fault("endless-step", message, "Look for a `repeat` that never ends, or too many nested searches.")

    def use_chance(self) -> Chance:
        self.chanced = True
        return self.chance

    def frozen(self, exact: bool = False) -> Hashable:
        """Unless `exact`, it leaves out what cannot affect play."""
        with_owners = exact or self.layout.owners_matter
        zones = []
        for zone in self.zones:
            things = [
                (t.design, t.seen, t.owner if with_owners else None, t.values, t.pool if exact else 0)
                for t in zone.things
            ]
            zones.append((tuple(things), zone.low, zone.high))
        stack = tuple(self._frozen_activation(activation) for activation in self.stack)
        picks = tuple((whose, _refer(picked)) for whose, picked in self.secret_picks.items())
        order = self.current, self.next_up, self.first, self.direction, self.out, self.misses
        stage = self.in_turn, self.is_last_turn, self.can_end
        return self.layout, tuple(zones), _refer(tuple(self.values)), stack, picks, order, stage, _refer(self.used_up)

    def _frozen_activation(self, activation: Activation) -> Hashable:
        key = activation.routine, activation.at
        if key not in self.layout.live_slots:
            self.layout.live_slots[key] = activation.routine.live_slots(activation.at)
        live = tuple(_refer(activation.locals[slot]) for slot in self.layout.live_slots[key])
        return key, activation.actor, activation.depth, live

    @classmethod
    def thawed(cls, position: Any) -> "GameState":
        layout, zones, values, stack, picks, order, stage, used_up = position
        state, new = cls(layout), object.__new__
        for zone, (things, low, high) in zip(state.zones, zones, strict=True):
            if not things:
                continue
            for frozen in things:
                thing = new(Thing)  # Calling the class takes twice as long.
                thing.design, thing.seen, thing.owner, thing.values, thing.pool = frozen
                thing.zone = zone
                zone.things.append(thing)
            zone.low, zone.high = low, high
        state.values = list(state._follow(values))
        for (routine, at), actor, depth, live in stack:
            activation = Activation(routine, actor, depth)
            activation.at = at
            for slot, value in zip(layout.live_slots[routine, at], live, strict=True):
                activation.locals[slot] = state._follow(value)
            state.stack.append(activation)
        state.secret_picks = {whose: state._follow(picked) for whose, picked in picks}
        state.current, state.next_up, state.first, state.direction, state.out, state.misses = order
        state.in_turn, state.is_last_turn, state.can_end = stage
        state.used_up = state._follow(used_up) if used_up else ()
        return state

    def copy(self) -> "GameState":
        """Taken while a choice is pending, it puts the same choice first when it is next stepped."""
        return GameState.thawed(self.frozen(exact=True))

    def _follow(self, value: Any) -> Any:
        kind = type(value)
        if kind is _ThingAt:
            return self.zones[value.zone].things[value.place]
        return tuple(map(self._follow, value)) if kind is tuple else value


def _refer(value: Any) -> Any:
    """Things belong to one state, so a position says where they are instead."""
    kind = type(value)
    if kind is Thing:
        return _ThingAt(value.zone.info.index, value.zone.things.index(value))
    return tuple(map(_refer, value)) if kind is tuple else value
