"""The steps that handle things: `move`, `pass`, `swap` and `shuffle`."""

from collections.abc import Callable, Sequence

from punchboard.language import queries, seating, zones
from punchboard.language.compiler import Compiler
from punchboard.language.document import is_built_in
from punchboard.language.doubts import doubt_crowd, doubt_whole_component, minding_ties
from punchboard.language.events import Effect, Events
from punchboard.language.expressions import Parser
from punchboard.language.holes import fall_into
from punchboard.language.machine import DID, Signal, set_off
from punchboard.language.model import Kind, Player
from punchboard.language.narration import named, tell_move
from punchboard.language.operators import as_one
from punchboard.language.showing import show_to
from punchboard.language.state import GameState, Instruction, Later
from punchboard.language.tokens import name_of
from punchboard.language.typed import Expr, in_order, list_of, wrong_kind
from punchboard.language.zones import Thing, Zone, zones_of
from punchboard.problems import Fault

_BAGS = ("bag", "sack", "pouch", "urn")


def move(c: Compiler, parser: Parser) -> None:
    cursor, holes, source = parser.cursor, c.vocabulary.holes, c.scope.place
    if_able, face_up = cursor.trim("if able"), cursor.trim("face up")
    moved = minding_ties(c.scope, parser.expression())
    things = list_of(Kind.THING, moved)
    doubt_whole_component(c.scope, moved)
    if cursor.take("from"):
        things = queries.within(things, list_of(Kind.THING, parser.listing()))
    cursor.expect("to", "move top of deck to hand")
    end = cursor.take("top of", "bottom of")
    under = end == "bottom of"
    destination = parser.expression()
    doubt_crowd(c.scope, destination)
    find_zone, spec = _zone_of(destination), destination.zone_spec
    if spec and not (end or is_built_in(c.scope.source)) and (things.zone or name_of(spec.name)[-1] in _BAGS):
        c.workshop.restocked.setdefault(spec, source)
    find = things.run if spec and not spec.ordered else in_order(things).run
    wanted, events = things.wanted, c.workshop.events
    dry = holes.runs_dry(things.zone_spec.name, source) if wanted and things.zone_spec and not if_able else ""
    full = holes.full(spec.name, source) if spec and spec.capacity is not None and not if_able else ""

    has_capacity, layout = spec is None or spec.capacity is not None, c.vocabulary.layout
    drawn_from = moved.variable and moved.variable.drawn_from
    clash = holes.same_pick(source) if c.depth == c.depth_of_secret_picks and moved.variable else ""
    is_quiet = False  # whether there is nothing to it but to move them

    def moving(state: GameState) -> Signal | None:
        to, found = find_zone(state), find(state)
        if wanted:
            drawn = state.statistics.drawn
            for thing in found:
                drawn[thing.design.card] += 1
            if dry and len(found) < wanted(state):
                fall_into(state, dry)
        elif drawn_from:
            for thing in found:
                state.statistics.drawn[thing.design.card] += thing.zone.info.spec is drawn_from
        if has_capacity and to is not None and to.info.capacity is not None:
            found = _those_that_fit(state, found, to, full)
        if to is None or not found:
            state.locals[DID] = False
            return None
        state.locals[DID] = True
        if clash and _is_picked_by_another(state, found):
            fall_into(state, clash)
        if len(found) > 1:
            is_whole_zone = found is found[0].zone.things
            found = found.copy() if is_whole_zone else list(dict.fromkeys(found))
            state.spend(len(found))
        if is_quiet and not state.log:
            zones.move(found, to, layout.everyone, state.shown)
            return None
        found = list(found)
        if face_up:
            show_to(state, found, layout.everyone)
        return set_off(state, _carried(state, found, to, under, events))

    find_one = moved.run

    def moving_one(state: GameState) -> Signal | None:
        if state.log:
            return moving(state)
        to, thing = find_zone(state), find_one(state)
        state.locals[DID] = moves = to is not None and thing is not None
        if wanted and thing:
            state.statistics.drawn[thing.design.card] += 1
        elif dry and wanted and wanted(state) > 0:
            fall_into(state, dry)
        if to and moves:
            zones.move_one(thing, to, layout.everyone, state.shown)
        return None

    def quickest() -> Instruction:
        nonlocal is_quiet
        is_watched = events.watch_moves or events.counts_arrivals or layout.thing_values
        is_quiet = not (is_watched or has_capacity or face_up or under or (spec and spec.key_kind is Kind.SPACE))
        return moving_one if is_quiet and things.is_single and not (moved.depth or clash or drawn_from) else moving

    c.draws += bool(wanted and things.is_single)
    c.emit(Later(quickest))
    c.after_change()


def _zone_of(destination: Expr) -> Callable[[GameState], Zone | None]:
    if destination.zone is None:
        spec = destination.zone_spec
        hint = "Name one zone, such as `your hand`. To choose among several, pick a number, and write `row for number`."
        if destination.kind is Kind.SPACE:
            hint = f"Name the zone that is on each space, as in `square on {destination.text}`."
        elif (destination.mapped.holders if destination.mapped else destination).kind is Kind.PLAYER:
            hint = "Name one zone, such as `hand of rival`. For several players, put the step under `each opponent:`."
        elif spec and spec.keys:
            hint = f"Say which, as in `{spec.name} for ...`."
        raise wrong_kind(destination, "a zone", hint)
    return destination.zone


def _is_picked_by_another(state: GameState, things: Sequence[Thing]) -> bool:
    waiting = [pick if type(pick) is tuple else (pick,) for picks in state.secret_picks.values() for pick in picks]
    return any(thing in picked for picked in waiting for thing in things)


def _those_that_fit(state: GameState, things: Sequence[Thing], to: Zone, hole: str) -> Sequence[Thing]:
    room = (to.info.capacity or 0) - len(to.things) + sum(thing.zone is to for thing in things)
    if len(things) > room and hole:
        fall_into(state, hole)
    return things[:room]


def _carried(state: GameState, things: Sequence[Thing], to: Zone, under: bool, events: Events) -> list[Effect]:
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
                effects += _set_off_by_move(state, thing, origin, to, events)
    return effects


def _set_off_by_move(state: GameState, thing: Thing, origin: Zone, to: Zone, events: Events) -> list[Effect]:
    leaving, entering = events[origin.info.spec, "leaves"], events[to.info.spec, "enters"]
    effects = leaving.effects(state, _concerned(state, origin), thing)
    return effects + entering.effects(state, _concerned(state, to), thing, to.info.owner or origin.info.owner)


def _concerned(state: GameState, zone: Zone) -> Player:
    return zone.info.owner or (state.actor if len(state.stack) > 1 else state.current)


def _reset_values(state: GameState, thing: Thing) -> None:
    specs, starts = state.layout.thing_values, thing.design.start_values
    if thing.values != starts:
        thing.values = tuple((starts if spec.reset == "move" else thing.values)[spec.first] for spec in specs)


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
            in_transit.append((zone, Zone(zone.info), receiver(state) or giver))
        state.actor = actor
        for zone, between, _ in in_transit:
            zones.move(list(zone.things), between, state.layout.everyone)
        effects: list[Effect] = []
        for zone, between, player in in_transit:
            things, to = list(between.things), state.zones[spec.first + player.seat]
            zones.move(things, to, state.layout.everyone)
            if state.log and things:
                tell_move(state, things, [zone], to, False)
            for thing in things if events.watch_moves and to is not zone else ():
                effects += _set_off_by_move(state, thing, zone, to, events)
        return set_off(state, effects)

    c.emit(passing)


def swap(c: Compiler, parser: Parser) -> None:
    """Two whole zones, or two things, change places."""
    first = parser.listing()
    parser.cursor.expect("and", "swap hand and hand of next player")
    sides = [_side_of_swap(c, each) for each in (first, parser.listing())]
    events = c.workshop.events

    def swapping(state: GameState) -> Signal | None:
        (ours, here), (theirs, there) = (side(state) for side in sides)
        state.locals[DID] = here is not None and there is not None
        if here is None or there is None:
            return None
        our_place, their_place = _place_of(ours, here), _place_of(theirs, there)
        if here is there:
            if our_place is not None and their_place is not None and our_place != their_place:
                here.things[our_place], here.things[their_place] = theirs[0], ours[0]
                state.table.say(f"In {here.info.label}, {named(state, ours[0])} and {named(state, theirs[0])} swap.")
            return None
        effects = _carried(state, ours, there, False, events) + _carried(state, theirs, here, False, events)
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


def shuffle(c: Compiler, parser: Parser) -> None:
    piles = parser.expression()
    parser.cursor.finish()
    if piles.zone is None and not (piles.mapped and (piles.zone_spec or piles.mapped.each.zone)):
        raise wrong_kind(piles, "a zone", "Move the cards to one first.")
    c.workshop.shuffled.add(piles.zone_spec or (piles.mapped.each.zone_spec if piles.mapped else None))
    find = piles.run

    def shuffling(state: GameState) -> None:
        for zone in zones_of(find(state)):
            state.spend(len(zone.things))
            zone.shuffle()
            if state.log:
                state.table.say(f"Shuffled: {zone.info.label}.")

    c.emit(shuffling)
