"""Lasting text during play: the triggers that an event sets off, and the cards that raise or lower a term."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from punchboard.language.model import Design, Player, ZoneSpec
from punchboard.language.state import GameState, Routine
from punchboard.language.zones import Thing

T = TypeVar("T")
YOU, ANYONE, OPPONENTS, ITSELF = "you", "anyone", "opponents", "this card"
Effect: TypeAlias = tuple[Routine, Player, Sequence[object]]


class Reach(NamedTuple):
    """Whom a card's lasting text concerns, and where the card must lie. With no zones, it may lie anywhere."""

    whom: str
    zones: frozenset[ZoneSpec]


@dataclass(eq=False)
class _Lasting(Generic[T]):
    by_design: dict[Design, list[tuple[Reach, T]]] = field(default_factory=dict)
    _zones: list[int] = field(default_factory=list)  # in which any of these cards works

    def add(self, state: GameState, design: Design, reach: Reach, payload: T) -> None:
        design.lasts = design.lasts or reach.whom != ITSELF
        self.by_design.setdefault(design, []).append((reach, payload))
        if reach.whom != ITSELF:
            wanted = {info.index for info in state.layout.zones if info.spec in reach.zones}
            self._zones = sorted(wanted.union(self._zones))

    def at_work(self, state: GameState, player: Player | None, item: object) -> list[tuple[Thing, Player, T]]:
        """The item's own text first, and then each card's in the order of the zones. With no player, all apply."""
        found, by_design = [], self.by_design
        if type(item) is Thing and item.design in by_design:
            for reach, payload in by_design[item.design]:
                if reach.whom == ITSELF and (not reach.zones or item.zone.info.spec in reach.zones):
                    found.append((item, player or state.current, payload))
        for index in self._zones:
            for thing in state.zones[index].things:
                if thing.design in by_design:
                    state.spend(1)
                    info = thing.zone.info
                    holder = info.owner or thing.owner or player or state.current
                    for reach, payload in by_design[thing.design]:
                        if info.spec in reach.zones and _concerns(reach.whom, holder, player):
                            found.append((thing, holder, payload))
        return found


def _concerns(whom: str, holder: Player, player: Player | None) -> bool:
    if whom == ITSELF:
        return False
    if whom == ANYONE or player is None:
        return True
    return player is holder if whom == YOU else player.team != holder.team


@dataclass(eq=False)
class Event(_Lasting[Routine]):
    triggers: list[Routine] = field(default_factory=list)  # of the rules themselves
    quiet: set[Routine] = field(default_factory=set)  # which are not narrated until they do something

    @property
    def is_heard(self) -> bool:
        return bool(self.triggers or self.by_design)

    def effects(
        self, state: GameState, player: Player | None, item: object = None, its_holder: Player | None = None
    ) -> list[Effect]:
        """The rules' triggers as they are written; then cards, from the current player round the table.

        The item's own text works for `its_holder`, if that is not the player. A hidden card shows itself when it acts.
        """
        if not (self.triggers or self.by_design):
            return []
        concerned = player or state.current
        effects: list[Effect] = [(routine, concerned, (None, item, concerned)) for routine in self.triggers]
        cards = self.at_work(state, player, item)
        if its_holder:
            cards = [(thing, its_holder if thing is item else holder, text) for thing, holder, text in cards]
        seats = len(state.layout.players)
        cards.sort(key=lambda found: (found[1].seat - state.current.seat) * state.direction % seats)
        for thing, holder, routine in cards:
            # "Whenever you gain wood, gain 1 wood" does not mean its own wood.
            if routine is not state.stack[-1].routine and (thing is item or not state.out & holder.bit):
                effects.append((routine, holder, (thing, item, concerned)))
                if state.log and routine not in self.quiet and thing.seen == state.layout.everyone:
                    state.table.say(f"{holder}'s {thing} is set off.")
        return effects


class Change(NamedTuple):
    amount: Callable[[GameState], Any]
    is_fixed: bool  # the same all game


@dataclass(eq=False)
class Modifiers(_Lasting[Change]):
    _open: list[tuple[Thing, Change]] = field(default_factory=list)  # A change does not count towards itself.

    def is_fixed_for(self, design: Design) -> bool:
        own = self.by_design.get(design, ())
        return not self._zones and all(change.is_fixed and not reach.zones for reach, change in own)

    def total(self, state: GameState, player: Player, item: Thing | None, can_see: Callable[..., bool]) -> int:
        total = 0
        before = state.locals, state.actor
        for thing, holder, change in self.at_work(state, player, item):
            if can_see(state, thing):
                state.locals, state.actor = [thing, item, player, None], holder
                total += change.amount(state) if change.is_fixed else self._worked_out(state, thing, change)
                state.locals, state.actor = before
        return total

    def _worked_out(self, state: GameState, thing: Thing, change: Change) -> Any:
        if (thing, change) in self._open:
            return 0
        self._open.append((thing, change))
        try:
            return change.amount(state)
        finally:
            self._open.pop()


class Events(dict[tuple[object, str], Event]):
    """By what it happens to and what happens, such as (a zone, "enters") or ("turn", "ends")."""

    watch_moves = False
    counts_arrivals = False  # of cards that do nothing until they lie in some zone

    def __missing__(self, key: tuple[object, str]) -> Event:
        self[key] = Event()
        return self[key]
