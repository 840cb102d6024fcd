"""All that goes with a move: its narration, its statistics, and the triggers that it sets off."""

from collections.abc import Sequence

from punchboard.language import zones
from punchboard.language.events import Effect, Events
from punchboard.language.model import Player
from punchboard.language.narration import tell_move
from punchboard.language.state import GameState
from punchboard.language.zones import Thing, Zone


def carried(state: GameState, things: Sequence[Thing], to: Zone, under: bool, events: Events) -> list[Effect]:
    """Moves them, and gives what that sets off."""
    layout = state.layout
    origins = [thing.zone for thing in things] if events.watch_moves or state.log or layout.thing_values else []
    zones.move(things, to, layout.everyone, state.shown, under)
    if to.info.space:
        state.statistics.visits[to.info.space.space] += 1
    if events.counts_arrivals:
        for thing in things:
            if to.info.spec in thing.design.waits_for:
                state.statistics.used[thing.design.card] += 1
    if not origins:
        return []
    if state.log:
        tell_move(state, things, list(dict.fromkeys(origins)), to, under)
    effects: list[Effect] = []
    for thing, origin in zip(things, origins, strict=True):
        if origin is not to:
            _reset_values(state, thing)
            if events.watch_moves:
                effects += set_off_by_move(state, thing, origin, to, events)
    return effects


def set_off_by_move(state: GameState, thing: Thing, origin: Zone, to: Zone, events: Events) -> list[Effect]:
    leaving, entering = events[origin.info.spec, "leaves"], events[to.info.spec, "enters"]
    effects = leaving.effects(state, _concerned(state, origin), thing)
    return effects + entering.effects(state, _concerned(state, to), thing, to.info.owner or origin.info.owner)


def _concerned(state: GameState, zone: Zone) -> Player:
    return zone.info.owner or (state.actor if len(state.stack) > 1 else state.current)


def _reset_values(state: GameState, thing: Thing) -> None:
    specs, starts = state.layout.thing_values, thing.design.start_values
    if thing.values != starts:
        thing.values = tuple((starts if spec.reset == "move" else thing.values)[spec.first] for spec in specs)
