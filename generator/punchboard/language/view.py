"""What one seat knows. It follows from who has seen which thing."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import Any

from punchboard.language.diagram import draw_boards
from punchboard.language.model import Kind, Player, SpaceInfo, ValueSpec, spoken
from punchboard.language.narration import joined, listed, marks_on
from punchboard.language.offering import Option, favourites
from punchboard.language.state import GameState
from punchboard.language.zones import Thing, Zone
from punchboard.play.parts import Card

_MOST_LISTED_IN_ORDER = 12
_MOST_EXPLAINED_OF_A_ZONE = 8
_MOST_ZEROS_LISTED = 16
_MOST_ON_A_SPACE = 3


class SeatView:
    """It is made at every choice, so it works nothing out until it is asked."""

    __slots__ = ("_state", "player")

    def __init__(self, state: GameState, seat: int) -> None:
        self._state = state
        self.player: Player = state.layout.players[seat]

    def favourites(self, among: Sequence[Option]) -> Sequence[Option]:
        """Of the pending choice. The strategy is compiled blind, so it reads only what this seat sees."""
        return favourites(self._state, among)

    def cards(self, zone: int) -> list[Card | None]:
        """From the bottom up, with None for each that is hidden. Where there is no order, the hidden come last."""
        return [thing.design.card if thing else None for thing in self._things(self._state.zones[zone])]

    def value(self, index: int) -> Any:
        return self._plain(self._state.values[index])

    def _things(self, zone: Zone) -> list[Thing | None]:
        bit = self.player.bit
        if zone.info.viewers & bit:
            return list(zone.things)
        low, high = (zone.low, zone.high) if zone.ordered else (0, len(zone.things))
        things = [thing if thing.seen & bit else None for thing in zone.things]
        things[low:high] = sorted(things[low:high], key=lambda thing: thing is None)
        return things

    def _plain(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(self._plain, value))
        if isinstance(value, Thing):
            is_known = value.zone.info.viewers & self.player.bit or (
                value.zone.ordered and value.seen & self.player.bit
            )
            return value.design.card if is_known else "a hidden card"
        return value

    def _own_picks(self) -> list[Any]:
        return [self._plain(picks) for (player, _), picks in self._state.secret_picks.items() if player is self.player]

    def knowledge(self) -> Hashable:
        """Equal for two states exactly when they look alike to this seat."""
        state = self._state
        zones = tuple(
            tuple(thing and (thing.design, self._plain(thing.values)) for thing in self._things(zone))
            for zone in state.zones
        )
        place = tuple((activation.routine, activation.at, activation.actor) for activation in state.stack)
        order = state.current, state.direction, state.out, state.misses
        marks = tuple(tuple(self._marked_hidden(zone)) for zone in state.zones)
        return self.player, zones, marks, self._plain(tuple(state.values)), tuple(self._own_picks()), place, order

    def _marked_hidden(self, zone: Zone) -> list[str]:
        if not self._state.layout.thing_values:
            return []
        marks = (marks_on(self._state, thing) for thing in zone.things if not thing.seen & self.player.bit)
        return sorted(filter(None, marks))

    def describe(self) -> str:
        state = self._state
        board = self._board()
        lines = [
            self._zone_in_words(zone) for zone in state.zones[1:] if zone.things and not (board and _is_drawn(zone))
        ]
        for spec in state.layout.values:
            if board and _marks_spaces(spec):
                continue
            found = [(label, self.value(spec.first + at)) for at, label in enumerate(spec.labels)]
            told = [
                f"{label}: {spoken(value)}"
                for label, value in found
                if value not in (0, None) or _is_short(spec, value)
            ]
            lines += ["; ".join(told)] if told else []
        if out := [str(player) for player in state.layout.players if state.out & player.bit]:
            lines.append(f"out: {joined(out)}")
        lines = [line.replace(f"{self.player}'s", "your") for line in lines]
        return "\n".join([*board, *(line[0].upper() + line[1:] for line in lines), *self._faces()])

    def _board(self) -> list[str]:
        """With the things that lie on each space, whose mark it has, and who stands there."""
        state = self._state
        lying_on: defaultdict[SpaceInfo, list[str]] = defaultdict(list)
        for zone in state.zones:
            if zone.info.space and zone.things:
                names = [str(thing) if thing else "?" for thing in self._things(zone)]
                lying_on[zone.info.space] += names if len(names) <= _MOST_ON_A_SPACE else [f"{len(names)} things"]
        for spec in state.layout.values:
            held = state.values[spec.first : spec.first + len(spec.labels)]
            if _marks_spaces(spec):
                for space, value in zip(spec.keys or (), held, strict=True):
                    if isinstance(space, SpaceInfo) and value is not None:
                        lying_on[space].append(spoken(value))
            elif spec.kind is Kind.SPACE and spec.keys is None:
                for owner, space in zip(spec.owners, held, strict=True):
                    if space:
                        lying_on[space].append(str(owner or spec.name))
        if not (lying_on or _uses_spaces(state)):
            return []
        return draw_boards(state.layout.spaces, lying_on) or []

    def _faces(self) -> list[str]:
        """What is printed on the cards that are on offer or in play, as far as the rules read it."""
        state = self._state
        small = [zone for zone in state.zones[1:] if len(zone.things) <= _MOST_EXPLAINED_OF_A_ZONE]
        things = [thing for zone in small for thing in self._things(zone) if thing]
        if state.menu and state.actor is self.player:
            things += [item for item in state.menu[1] if isinstance(item, Thing)]
        lines = []
        for design in sorted({thing.design for thing in things}, key=lambda design: design.order):
            card = design.card
            cells = [f"{key} {card.text(key)}" for key in design.cells if key != "name" and card.has(key)]
            cells = [
                cell
                for cell in cells
                if cell.partition(" ")[2].casefold() not in re.split(r"[\s-]", card.name.casefold())
            ]
            text = [" ".join(card.text("text").split())] if card.has("text") else []
            lines += (
                [f"  {card.name}: {'. '.join([*filter(None, [', '.join(cells)]), *text])}"] if cells or text else []
            )
        return lines

    def _zone_in_words(self, zone: Zone) -> str:
        known = [thing for thing in self._things(zone) if thing]
        has_values = any(thing.values != thing.design.start_values for thing in known)
        if len(known) == len(zone.things) and (has_values or (zone.ordered and not zone.high)):
            names = [self._with_values(thing) for thing in known[-_MOST_LISTED_IN_ORDER:]]
            if len(set(names)) == len(names) or has_values or len(known) <= 4:
                more = f"{len(known) - len(names)} more, then " if len(known) > len(names) else ""
                return f"{zone.info.label}: {more}{', '.join(names)}"
            return f"{zone.info.label}: {listed(zone.things, self.player.bit)}, with {known[-1]} on top"
        marked = joined([f"one{marks}" for marks in self._marked_hidden(zone)])
        return f"{zone.info.label}: {listed(zone.things, self.player.bit, in_full=True)}{marked and ', with '}{marked}"

    def _with_values(self, thing: Thing) -> str:
        changed = [
            f"{spec.name} {spoken(self._plain(thing.values[spec.first]))}"
            for spec in self._state.layout.thing_values
            if thing.values[spec.first] != thing.design.start_values[spec.first]
        ]
        return f"{thing} ({', '.join(changed)})" if changed else str(thing)


def _uses_spaces(state: GameState) -> bool:
    return any(info.space for info in state.layout.zones) or any(map(_marks_spaces, state.layout.values))


def _marks_spaces(spec: ValueSpec) -> bool:
    return spec.key_kind is Kind.SPACE and spec.kind is Kind.PLAYER and not spec.per


def _is_drawn(zone: Zone) -> bool:
    """Whether the picture of the board says all that there is to say of it."""
    info = zone.info
    is_plain = all(thing.values == thing.design.start_values for thing in zone.things)
    return bool(info.space) and info.spec.capacity == 1 and not info.members and is_plain


def _is_short(spec: ValueSpec, value: object) -> bool:
    """Whether its copies are few enough to list even those that are 0."""
    return spec.keys is None or (value is not None and len(spec.labels) <= _MOST_ZEROS_LISTED)
