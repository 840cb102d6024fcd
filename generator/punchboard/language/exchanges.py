"""The steps in which things go both ways at once: `pass` and `swap`."""

from collections.abc import Callable, Sequence

from punchboard.language import seating, zones
from punchboard.language.carrying import carried, set_off_by_move
from punchboard.language.compiler import Compiler
from punchboard.language.events import Effect
from punchboard.language.expressions import Parser
from punchboard.language.holes import fall_into
from punchboard.language.machine import DID, Signal, set_off
from punchboard.language.model import Kind
from punchboard.language.narration import named, tell_move
from punchboard.language.operators import as_one
from punchboard.language.state import GameState
from punchboard.language.typed import Expr, in_order, list_of
from punchboard.language.zones import Thing, Zone
from punchboard.problems import Fault


def pass_round(c: Compiler, parser: Parser) -> None:
    """Every player hands on the whole of a zone at the same moment, so each still knows what they passed."""
    cursor = parser.cursor
    spec = c.vocabulary.zones.get(c.vocabulary.names.get(cursor.words_until("to"), ()))
    if spec is None or spec.per != "player" or spec.keys:
        hint = "Write `pass hands to next player`; or, for one card, `move card to hand of next player`."
        raise Fault("bad-rule", "`pass` hands on a zone that each player has.", hint)
    cursor.expect("to", "pass hands to next player")
    with c.block(is_real=False, has_actor=True):
        parser.scope = c.scope
        receiver = parser.one(Kind.PLAYER, parser.expression())
    events = c.workshop.events

    def passing(state: GameState) -> Signal | None:
        assert spec
        actor, in_transit = state.actor, []
        for giver in seating.in_order_from(state, state.current):
            state.actor, zone = giver, state.zones[spec.first + giver.seat]
            if zone.high:
                zone.settle(state.use_chance(), len(zone.things))
            in_transit.append((zone, zone.things, receiver(state) or giver))
        state.actor = actor
        for zone, _, _ in in_transit:
            zone.clear()
        effects: list[Effect] = []
        for zone, things, player in in_transit:
            to = state.zones[spec.first + player.seat]
            zones.put(things, to)
            if state.log and things:
                tell_move(state, things, [zone], to, False)
            for thing in things if events.watch_moves and to is not zone else ():
                effects += set_off_by_move(state, thing, zone, to, events)
        return set_off(state, effects)

    c.emit(passing)


def swap(c: Compiler, parser: Parser) -> None:
    """Two whole zones, or two things, change places."""
    first = parser.listing()
    parser.cursor.expect("and", "swap hand and hand of next player")
    sides = [_side_of_swap(c, each) for each in (first, parser.listing())]
    events, limited = c.workshop.events, [each for each in c.vocabulary.zones.values() if each.capacity is not None]
    holes = {spec: c.vocabulary.holes.no_room_to_swap(spec.name, c.scope.place) for spec in limited}

    def swapping(state: GameState) -> Signal | None:
        (ours, here), (theirs, there) = (side(state) for side in sides)
        state.locals[DID] = here is not None and there is not None
        if here is None or there is None:
            return None
        our_place, their_place = _place_of(ours, here), _place_of(theirs, there)
        if here is there:
            if our_place is not None and their_place is not None and our_place != their_place:
                here.things[our_place], here.things[their_place] = theirs[0], ours[0]
                if state.log:
                    state.table.say(f"In {here.info.label}, {named(state, [*ours, *theirs])} swap.")
            return None
        for zone, more in ((here, len(theirs) - len(ours)), (there, len(ours) - len(theirs))):
            if more > 0 and zone.info.capacity is not None and len(zone.things) + more > zone.info.capacity:
                state.locals[DID] = False
                fall_into(state, holes[zone.info.spec])
                return None
        effects = carried(state, ours, there, False, events) + carried(state, theirs, here, False, events)
        for zone, place, arrived in ((here, our_place, theirs), (there, their_place, ours)):
            if place is not None and len(arrived) == 1:
                zone.things.insert(place, zone.things.pop())
        return set_off(state, effects)

    c.emit(swapping)
    c.after_change()


def _place_of(things: Sequence[Thing], zone: Zone) -> int | None:
    """Where one thing lies in a row or a pile, if it has a place that another can take."""
    return zone.things.index(things[0]) if len(things) == 1 and zone.ordered and not zone.high else None


def _side_of_swap(c: Compiler, expr: Expr) -> Callable[[GameState], tuple[Sequence[Thing], Zone | None]]:
    things = list_of(Kind.THING, expr)
    if find_zone := expr.zone:
        find_all = in_order(things).run
        return lambda state: (tuple(find_all(state)), find_zone(state))
    find = as_one(c.scope, expr).run
    return lambda state: ((thing,), thing.zone) if (thing := find(state)) else ((), None)
