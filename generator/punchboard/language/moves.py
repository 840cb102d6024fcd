"""The steps that handle things: `move`, `pass`, `shuffle`, `roll`, `reveal` and `look at`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from punchboard.language import queries, seating, zones
from punchboard.language.compiler import Compiler
from punchboard.language.doubts import doubt_whole_component, minding_ties
from punchboard.language.events import Effect, Events
from punchboard.language.expressions import Parser
from punchboard.language.holes import fall_into
from punchboard.language.machine import DID, Signal, set_off
from punchboard.language.model import Design, Kind, Player
from punchboard.language.narration import joined, listed, listener_bit, tell_move
from punchboard.language.operators import as_one
from punchboard.language.state import GameState, Instruction, Later
from punchboard.language.tokens import DICE
from punchboard.language.typed import Expr, in_order, list_of, wrong_kind
from punchboard.language.zones import Thing, Zone, by_design, zones_of
from punchboard.problems import Fault

_MOST_DICE, _MOST_SIDES = 100, 1000


def move(c: Compiler, parser: Parser) -> None:
    cursor, holes, source = parser.cursor, c.vocabulary.holes, c.scope.place
    if_able, face_up = cursor.trim("if able"), cursor.trim("face up")
    named = minding_ties(c.scope, parser.expression())
    things = list_of(Kind.THING, named)
    doubt_whole_component(c.scope, named)
    if cursor.take("from"):
        things = queries.within(things, list_of(Kind.THING, parser.listing()))
    cursor.expect("to", "move top of deck to hand")
    under = cursor.take("top of", "bottom of") == "bottom of"
    destination = parser.expression()
    find_zone, spec = _zone_of(destination), destination.zone_spec
    find = things.run if spec and not spec.ordered else in_order(things).run
    wanted, events = things.wanted, c.workshop.events
    dry = holes.runs_dry(things.zone_spec.name, source) if wanted and things.zone_spec and not if_able else ""
    full = holes.full(spec.name, source) if spec and spec.capacity is not None and not if_able else ""

    has_capacity = spec is None or spec.capacity is not None

    def moving(state: GameState) -> Signal | None:
        to, found = find_zone(state), tuple(find(state))
        if wanted:
            drawn = state.statistics.drawn
            for thing in found:
                drawn[thing.design.card] += 1
            if dry and len(found) < wanted(state):
                fall_into(state, dry)
        if has_capacity and to is not None and to.info.spec.capacity is not None:
            found = _those_that_fit(state, found, to, full)
        state.locals[DID] = to is not None and bool(found)
        if to is None or not found:
            return None
        if face_up:
            _show(state, found, state.layout.everyone)
        return set_off(state, _carried(state, found, to, under, events))

    find_one, is_one, layout = named.run, things.is_single and not named.depth, c.vocabulary.layout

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
        is_watched = events.watch_moves or events.counts_arrivals or layout.thing_values
        is_plain = not (has_capacity or face_up or under or (spec and spec.key_kind is Kind.SPACE))
        return moving_one if is_one and is_plain and not is_watched else moving

    c.emit(Later(quickest))
    c.after_change()


def _zone_of(destination: Expr) -> Callable[[GameState], Zone | None]:
    if destination.zone is None:
        spec = destination.zone_spec
        hint = (
            f"Say which, as in `{spec.name} for ...`." if spec and spec.keys else "Name one zone, such as `your hand`."
        )
        raise wrong_kind(destination, "a zone", hint)
    return destination.zone


def _those_that_fit(state: GameState, things: tuple[Thing, ...], to: Zone, hole: str) -> tuple[Thing, ...]:
    room = (to.info.spec.capacity or 0) - len(to.things) + sum(thing.zone is to for thing in things)
    if len(things) > room and hole:
        fall_into(state, hole)
    return things[:room]


def _carried(state: GameState, things: Sequence[Thing], to: Zone, under: bool, events: Events) -> list[Effect]:
    """Moves them, and gives what that sets off."""
    layout = state.layout
    if len(things) > 1:
        things = list(dict.fromkeys(things))
        state.spend(len(things))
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
                effects += events[origin.info.spec, "leaves"].effects(state, _concerned(state, origin), thing)
                effects += events[to.info.spec, "enters"].effects(state, _concerned(state, to), thing)
    return effects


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
        raise Fault("bad-rule", "`pass` hands on a zone that each player has.", "Write: pass hands to next player")
    cursor.expect("to", "pass hands to next player")
    with c.block(is_real=False, has_actor=True):
        parser.scope = c.scope
        receiver = parser.one(Kind.PLAYER, parser.expression())

    def passing(state: GameState) -> None:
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
        for zone, between, player in in_transit:
            things, to = list(between.things), state.zones[spec.first + player.seat]
            zones.move(things, to, state.layout.everyone)
            if state.log and things:
                tell_move(state, things, [zone], to, False)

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
        if here is None or there is None or here is there:
            return None
        effects = _carried(state, ours, there, False, events) + _carried(state, theirs, here, False, events)
        return set_off(state, effects)

    c.emit(swapping)
    c.after_change()


def _side_of_swap(c: Compiler, expr: Expr) -> Callable[[GameState], tuple[Sequence[Thing], Zone | None]]:
    things = list_of(Kind.THING, expr)
    if find_zone := expr.zone:
        find_all = in_order(things).run
        return lambda state: (tuple(find_all(state)), find_zone(state))
    find = as_one(c.scope, expr).run
    return lambda state: ((thing,), thing.zone) if (thing := find(state)) else ((), None)


def shuffle(c: Compiler, parser: Parser) -> None:
    piles = parser.expression()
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


def roll(c: Compiler, parser: Parser) -> None:
    """What comes up is called `roll`: the total, if the faces are numbers."""
    cursor, components = parser.cursor, c.vocabulary.components
    c.scope.note_chance()
    has_dice = any(design.faces for designs in components.designs.values() for design in designs)
    start, is_public = cursor.at, True
    cursor.take("a", "an")
    component = c.vocabulary.component(c.vocabulary.names.get(parser.next_name(), ()))
    if cursor.kind() == DICE:
        dice, _, sides = cursor.next().text.partition("d")
        rolled = _plain_dice(int(dice[:6] or 1), int(sides[:6]))
    elif not has_dice and cursor.take("die"):
        rolled = _plain_dice(1, 6)
    elif _lies_nowhere(c, parser, component):
        cursor.at += len(parser.next_name())
        rolled = _loose_dice(components.copies(component))
    elif has_dice:
        cursor.at, is_public = start, False  # They may lie under a cup.
        rolled = _dice_in_play(c, list_of(Kind.THING, parser.expression()))
    else:
        raise Fault("bad-rule", "The kit has no dice of its own to roll.", "Write `roll d6` or `roll 2d6`.")
    c.scope.names[("roll",)] = replace(c.let(rolled, uses_chance=True), is_public=is_public)
    c.after_change()


def _lies_nowhere(c: Compiler, parser: Parser, component: str) -> bool:
    """A die that no zone holds keeps no face between rolls, which keeps the positions few."""
    designs = c.vocabulary.components.designs.get(component)
    is_whole_sentence = parser.cursor.at + len(parser.next_name()) == len(parser.cursor.tokens)
    is_a_zone = c.vocabulary.names.get(parser.next_name()) in c.vocabulary.zones
    if not (designs and designs[0].faces and is_whole_sentence) or is_a_zone:
        return False
    return component not in c.vocabulary.components.in_use


def _plain_dice(dice: int, sides: int) -> Expr:
    if not (1 <= dice <= _MOST_DICE and 1 <= sides <= _MOST_SIDES):
        raise Fault("limit", f"A roll takes 1 to {_MOST_DICE} dice of 1 to {_MOST_SIDES:,} sides.")

    def total(state: GameState) -> int:
        rolled = state.use_chance().roll(dice, sides)
        if state.log:
            state.table.say(f"{_roller(state)} {rolled}.")
        return rolled

    return Expr(total, Kind.NUMBER)


def _roller(state: GameState) -> str:
    return f"{state.actor} rolls" if state.in_turn else "Rolled:"


def _thrown(state: GameState, die: Design) -> Design:
    card = state.use_chance().take([face.card for face in die.faces])
    return next(face for face in die.faces if face.card is card)


def _result(dice: Sequence[Design], run: Callable[[GameState], list[Any]], is_one: bool) -> Expr:
    if all(isinstance(face.face, int) for die in dice for face in die.faces):
        return Expr(lambda state: sum(run(state)), Kind.NUMBER)
    if is_one:
        return Expr(lambda state: run(state)[0], Kind.MIXED)
    return Expr(run, Kind.MIXED, 1, narrowed=True)


def _loose_dice(dice: Sequence[Design]) -> Expr:
    def faces(state: GameState) -> list[Any]:
        shown = sorted((_thrown(state, die) for die in dice), key=lambda face: face.order)
        if state.log:
            state.table.say(f"{_roller(state)} {joined([face.card.name for face in shown])}.")
        return [face.face for face in shown]

    return _result(dice, faces, len(dice) == 1)


def _dice_in_play(c: Compiler, things: Expr) -> Expr:
    find = things.run

    def faces(state: GameState) -> list[Any]:
        dice = [thing for thing in find(state) if thing.design.faces]
        for die in dice:
            die.design, die.seen = _thrown(state, die.design), die.zone.info.viewers
        for zone in zones_of(dice):
            if zone.in_no_order:
                zone.things.sort(key=by_design)
        if state.log and dice:
            where = "" if state.in_turn else f", in {joined([zone.info.label for zone in zones_of(dice)])}"
            state.table.say(f"{_roller(state)} {listed(dice, listener_bit(state))}{where}.")
        return [die.design.face for die in sorted(dice, key=by_design)]

    return _result([design for design in c.vocabulary.designs_in_use() if design.faces], faces, False)


def reveal(c: Compiler, parser: Parser) -> None:
    things = list_of(Kind.THING, parser.expression())
    _showing(c, things, list_of(Kind.PLAYER, parser.expression()) if parser.cursor.take("to") else None)


def look_at(c: Compiler, parser: Parser) -> None:
    _showing(c, list_of(Kind.THING, parser.expression()), list_of(Kind.PLAYER, c.scope.you()))


def _showing(c: Compiler, things: Expr, audience: Expr | None) -> None:
    doubt_whole_component(c.scope, things)
    find, watchers = things.run, audience.run if audience else None

    def showing(state: GameState) -> None:
        found = tuple(find(state))
        players = watchers(state) if watchers else state.layout.players
        _show(state, found, sum({player.bit for player in players}))
        if state.log and found and players:
            _tell_showing(state, found, players, joined([str(each) for each in players]) if watchers else "everyone")

    c.emit(showing)


def _tell_showing(state: GameState, things: Sequence[Thing], players: Sequence[Player], who: str) -> None:
    bit = listener_bit(state)
    is_watching = bit is None or any(player.bit == bit for player in players)
    for zone in zones_of(things):
        is_in_sight = is_watching or (bit or 0) & zone.info.viewers
        what = listed([thing for thing in things if thing.zone is zone], bit if is_in_sight else 0)
        state.table.say(f"Shown to {who}, from {zone.info.label}: {what}.")


def _show(state: GameState, things: Sequence[Thing], seats: int) -> None:
    state.spend(len(things))
    zones.show(things, seats)
    if seats == state.layout.everyone:
        state.shown = (*state.shown, *things)
