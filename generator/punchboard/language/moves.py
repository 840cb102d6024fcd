"""The steps `move` and `shuffle`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from punchboard.language import queries, zones
from punchboard.language.carrying import carried
from punchboard.language.compiler import Compiler
from punchboard.language.document import is_built_in
from punchboard.language.doubts import doubt_crowd, minding_ties
from punchboard.language.events import Events
from punchboard.language.expressions import Parser
from punchboard.language.holes import fall_into
from punchboard.language.machine import DID, Signal, set_off
from punchboard.language.misnomers import doubt_whole_component
from punchboard.language.model import Kind, ZoneInfo
from punchboard.language.showing import show_to
from punchboard.language.state import Fixtures, GameState, Instruction, Later
from punchboard.language.tokens import name_of
from punchboard.language.typed import Expr, in_order, list_of, wrong_kind
from punchboard.language.zones import Thing, Zone, zones_of

_BAGS = ("bag", "sack", "pouch", "urn")


@dataclass
class _Move:
    """One `move` step. A hole is "" where it cannot come up."""

    moved: Expr  # as it is typed
    things: Expr  # the same, as a list
    destination: Expr
    under: bool
    face_up: bool
    runs_dry: str
    is_full: str
    clashes: str
    is_whole_zone: bool


def move(c: Compiler, parser: Parser) -> None:
    cursor, holes, source = parser.cursor, c.vocabulary.holes, c.scope.place
    if_able, face_up = cursor.trim("if able"), cursor.trim("face up")
    chance_uses = c.vocabulary.chance_uses
    moved = minding_ties(c.scope, parser.expression())
    is_a_zone = moved.zone and not (moved.mapped or moved.wanted) and c.vocabulary.chance_uses == chance_uses
    things = list_of(Kind.THING, moved)
    doubt_whole_component(c.scope, moved)
    if cursor.take("from"):
        things = queries.within(things, list_of(Kind.THING, parser.listing()))
    cursor.expect("to", "move top of deck to hand")
    end = cursor.take("top of", "bottom of")
    destination = parser.expression()
    doubt_crowd(c.scope, destination)
    _check_zone(destination)
    origin, spec = things.zone_spec, destination.zone_spec
    if spec and not (end or is_built_in(c.scope.source)) and (things.zone or name_of(spec.name)[-1] in _BAGS):
        c.workshop.restocked.setdefault(spec, source)
    step = _Move(
        moved,
        things if spec and not spec.ordered else in_order(things),
        destination,
        under=end == "bottom of",
        face_up=face_up,
        runs_dry=holes.runs_dry(origin.name, source) if things.wanted and origin and not if_able else "",
        is_full=holes.full(spec.name, source) if spec and spec.capacity is not None and not if_able else "",
        clashes=holes.same_pick(source) if c.depth == c.depth_of_secret_picks and moved.variable else "",
        is_whole_zone=bool(is_a_zone and things is moved),
    )
    c.draws += bool(things.wanted and things.is_single)
    c.emit(Later(partial(_quickest, step, c.workshop.events, c.vocabulary.layout)))
    c.after_change()


def _quickest(step: _Move, events: Events, layout: Fixtures) -> Instruction:
    """A move is quiet if there is nothing to it, in a game that is not narrated, but to move the things."""
    spec, variable = step.destination.zone_spec, step.moved.variable
    is_watched = events.watch_moves or events.counts_arrivals or layout.thing_values
    is_plain_zone = spec is not None and spec.capacity is None and spec.key_kind is not Kind.SPACE
    is_quiet = is_plain_zone and not (is_watched or step.face_up or step.under)
    is_one = step.things.is_single and not step.moved.depth
    moving = _moving(step, events, is_quiet)
    if is_quiet and is_one and not (step.clashes or (variable and variable.drawn_from)):
        moving_one, index = _moving_one(step, moving), step.destination.zone_index
        if variable and index is not None and layout.zones[index].is_open_pile and layout.zones[index].holds_singles:
            return _playing(variable.slot, layout.zones[index], moving_one)
        return moving_one
    if is_quiet and step.is_whole_zone:
        return _emptying(step, moving)
    return moving


def _moving(step: _Move, events: Events, is_quiet: bool) -> Instruction:
    find, find_zone, wanted = step.things.run, step.destination.zone, step.things.wanted
    drawn_from = step.moved.variable and step.moved.variable.drawn_from
    in_one_zone = step.things.in_one_zone
    assert find_zone

    def moving(state: GameState) -> Signal | None:
        to, found = find_zone(state), find(state)
        if wanted or drawn_from:
            drawn = state.statistics.drawn
            for thing in found:
                if wanted or thing.zone.info.spec is drawn_from:
                    drawn[thing.design.card] += 1
            if wanted and step.runs_dry and len(found) < wanted(state):
                fall_into(state, step.runs_dry)
        if to is not None and to.info.capacity is not None:
            found = _those_that_fit(state, found, to, step.is_full)
        if to is None or not found:
            state.locals[DID] = False
            return None
        state.locals[DID] = True
        if step.clashes and _is_picked_by_another(state, found):
            fall_into(state, step.clashes)
        if len(found) > 1:
            found = list(found if in_one_zone else dict.fromkeys(found))
            state.spend(len(found))
        if is_quiet and not state.log:
            zones.move(found, to, state.layout.everyone, state.shown)
            return None
        found = list(found)
        if step.face_up:
            show_to(state, found, state.layout.everyone)
        return set_off(state, carried(state, found, to, step.under, events))

    return moving


def _moving_one(step: _Move, narrated: Instruction) -> Instruction:
    find, find_zone, wanted = step.moved.run, step.destination.zone, step.things.wanted
    assert find_zone

    def moving_one(state: GameState) -> Any:
        if state.log:
            return narrated(state)
        to, thing = find_zone(state), find(state)
        state.locals[DID] = moves = to is not None and thing is not None
        if wanted and thing:
            state.statistics.drawn[thing.design.card] += 1
        elif wanted and step.runs_dry and wanted(state) > 0:
            fall_into(state, step.runs_dry)
        if to and moves:
            zones.move_one(thing, to, state.layout.everyone, state.shown)
        return None

    return moving_one


def _playing(slot: int, pile: ZoneInfo, in_general: Instruction) -> Instruction:
    """A card that was picked goes face up on to a pile of the table. It has no copy, so nobody loses track of one."""
    index, everyone = pile.index, pile.viewers

    def playing(state: GameState) -> Any:
        thing = state.locals[slot]
        if state.log or thing is None or thing.zone.high:
            return in_general(state)
        thing.zone.things.remove(thing)
        thing.zone = to = state.zones[index]
        thing.seen = everyone
        to.things.append(thing)
        state.locals[DID] = True
        return None

    return playing


def _emptying(step: _Move, narrated: Instruction) -> Instruction:
    find_source, find_zone = step.moved.zone, step.destination.zone
    is_in_order = step.things is not step.moved
    assert find_source and find_zone

    def emptying(state: GameState) -> Any:
        if state.log:
            return narrated(state)
        to, source = find_zone(state), find_source(state)
        if source and source.high and is_in_order:
            source.settle(state.use_chance(), len(source.things))
        state.locals[DID] = False
        if to and source and (things := source.things):
            state.locals[DID] = True
            state.work_left -= len(things)
            source.clear()
            zones.put(things, to)
        return None

    return emptying


def _check_zone(destination: Expr) -> None:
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


def _is_picked_by_another(state: GameState, things: Sequence[Thing]) -> bool:
    waiting = [pick if type(pick) is tuple else (pick,) for picks in state.secret_picks.values() for pick in picks]
    return any(thing in picked for picked in waiting for thing in things)


def _those_that_fit(state: GameState, things: Sequence[Thing], to: Zone, hole: str) -> Sequence[Thing]:
    room = (to.info.capacity or 0) - len(to.things) + sum(thing.zone is to for thing in things)
    if len(things) > room and hole:
        fall_into(state, hole)
    return things[:room]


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
