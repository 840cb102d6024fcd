"""The steps that change numbers and other facts: `set`, `add`, `subtract`, `spend` and `let`."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from punchboard.language.compiler import Compiler
from punchboard.language.dice import turn_to
from punchboard.language.document import is_built_in
from punchboard.language.doubts import doubt_own_for_all, minding_ties
from punchboard.language.events import Effect
from punchboard.language.expressions import Parser
from punchboard.language.forms import RESERVED
from punchboard.language.holes import fall_into
from punchboard.language.machine import DID, Signal, set_off
from punchboard.language.model import Kind, ValueSpec
from punchboard.language.narration import can_name, named
from punchboard.language.operators import as_number, as_one, in_terms_of
from punchboard.language.primaries import ONE
from punchboard.language.remembering import NOT_SAID
from punchboard.language.scope import Binding
from punchboard.language.showing import showing_this_card
from punchboard.language.state import GameState, Instruction, Jump, Later
from punchboard.language.typed import LARGEST, Expr, Run, as_list, bounded, check_number, common_kind, wrong_kind
from punchboard.language.zones import Thing
from punchboard.problems import Fault, excerpt

_Places = Callable[[GameState], Sequence[Any]]


def let(c: Compiler, parser: Parser) -> None:
    name = parser.cursor.words_until("be")
    parser.cursor.expect("be", "let taker be owner of top of trick")
    if not name or not name[0][0].isalpha() or (len(name) > 1 and name in RESERVED) or name == ("you",):
        raise Fault("bad-rule", f"{excerpt(' '.join(name))} cannot be a name.", "Use a word or two of your own.")
    chance_uses = c.vocabulary.chance_uses
    value = parser.range_or_expression()
    if value.constant and not value.is_none:  # It may be set again, so it needs a variable.
        value = Expr(value.run, value.kind, value.depth, column=value.column)
    if (earlier := c.scope.names.get(name)) and earlier.variable and not (earlier.is_picked or c.next_step):
        hint = f"To change the earlier one, write `set {' '.join(name)} to ...`."
        c.scope.doubt(f"This `let` makes a new '{' '.join(name)}', which ends with its block.", hint)
    c.vocabulary.given_names.add(name)
    c.scope.names[name] = c.let(value, uses_chance=c.vocabulary.chance_uses != chance_uses)


def set_to(c: Compiler, parser: Parser) -> None:
    if c.vocabulary.components.has_dice and ("face",) not in c.vocabulary.names and parser.cursor.take("face of"):
        turn_to(c, parser)
        return
    binding = c.scope.names.get(parser.cursor.longest(c.scope.names))
    start, target = parser.cursor.at, parser.primary()
    is_variable = binding and binding.variable and parser.cursor.at - start == len(_name_at(parser, start))
    parser.cursor.expect("to", "set score to 0")
    actor_reads = c.vocabulary.actor_reads
    value = in_terms_of(target, parser.expression())
    if binding and binding.variable and is_variable and not _is_stored(target):
        _set_variable(c, binding, target, value)
        return
    spec, _ = _places(target)
    if c.vocabulary.actor_reads != actor_reads:
        doubt_own_for_all(c.scope, spec, target, value)
    value = as_one(c.scope, value)
    if spec in c.workshop.undecided and not value.is_none:
        c.workshop.learnt.setdefault(spec.name, value)
    elif not value.is_none:
        _check_kind(spec, value)
    elif spec.kind in (Kind.NUMBER, Kind.TRUTH) and spec.starts[0] is not None:
        raise wrong_kind(value, f"a {spec.kind.value}", f"Start '{spec.name}' as `none` if it can be.")
    _changing(c, target, value.run, lambda old, given: given)


def _name_at(parser: Parser, start: int) -> tuple[str, ...]:
    end, parser.cursor.at = parser.cursor.at, start
    name = parser.cursor.longest(parser.scope.names)
    parser.cursor.at = end
    return name


def _is_stored(target: Expr) -> bool:
    return bool(target.target or target.mapped)


def _check_kind(spec: ValueSpec, value: Expr) -> None:
    plain = (Kind.NUMBER, Kind.WORD, Kind.MIXED)
    is_loose = Kind.MIXED in (spec.kind, value.kind) and spec.kind in plain and value.kind in plain
    if value.kind is not spec.kind and not is_loose:
        hint = f"'{spec.name}' starts as a {spec.kind.value}. Write `start: none` to let it hold a {value.kind.value}."
        raise wrong_kind(value, f"a {spec.kind.value}", hint)


def _set_variable(c: Compiler, binding: Binding, target: Expr, value: Expr) -> None:
    if binding.is_picked or not binding.variable:
        example = '`gems: {each: player and ("red", "blue")}`'
        hint = f"To choose among values, make them one with keys, as in {example}, and add to `gems for colour`."
        raise Fault(
            "bad-rule", f"{excerpt(target.text)} is only what was picked, so changing it would do nothing.", hint
        )
    slot = binding.variable.slot
    common_kind(target, value)
    run, is_list = (as_list(value) if target.depth else as_one(c.scope, value)).run, bool(target.depth)

    def assign(state: GameState) -> None:
        state.locals[slot] = tuple(run(state)) if is_list else run(state)

    c.emit(assign)


def add(c: Compiler, parser: Parser, sign: int = 1) -> None:
    amount = as_number(c.scope, parser.expression()).run
    parser.cursor.expect("to" if sign > 0 else "from", "add 2 to score" if sign > 0 else "subtract 2 from score")
    binding = c.scope.names.get(parser.cursor.longest(c.scope.names))
    target = parser.primary()
    check_number(target)
    if binding and binding.variable and not _is_stored(target) and not target.column:
        old = target.run
        total = Expr(lambda state: bounded(old(state) + sign * amount(state)), Kind.NUMBER)
        _set_variable(c, binding, target, total)
        return
    _changing(c, target, amount, operator.add if sign > 0 else operator.sub)


def spend(c: Compiler, parser: Parser) -> None:
    """As `subtract`, but it cannot go below 0. An option that starts with it is offered only to those who can pay."""
    cursor, did_reads = parser.cursor, c.did_reads
    if_able = cursor.trim("if able")
    amount = (ONE if cursor.take("a", "an") else parser.number()).run
    cursor.take("from")
    target = parser.primary()
    spec, _ = _places(target)
    may_fail = if_able or c.expects_failure
    held, end = as_number(c.scope, target).run, Jump() if may_fail else c.block_end
    kept = max(0, spec.least or 0)

    def can_pay(state: GameState) -> bool:
        return bool(held(state) >= amount(state) + kept)

    hole = "" if c.lead or c.is_text or may_fail else c.vocabulary.holes.unpaid(spec.name, c.scope.place)

    def paying(state: GameState) -> Jump | None:
        state.locals[DID] = can_pay(state)
        if hole and not state.locals[DID]:
            fall_into(state, hole)
        return None if state.locals[DID] else end

    if may_fail:
        c.lead = None
    if not c.limit(can_pay, did_reads):
        read = [variable for variable in c.routine.variables if variable.last_read == c.here]
        c.emit(paying, keeps_lead=True)
        c.keep(*read)
    place = target.target.locate if target.target and not spec.on_things else None
    if c.lead and place:
        c.lead.bind(partial(_as_if_paid, place, amount))
    with showing_this_card(c):
        _changing(c, target, amount, lambda old, given: old - max(0, given), keeps_lead=bool(place))
    if may_fail:
        c.land(end)


def _as_if_paid(locate: Run, amount: Run, state: GameState) -> bool:
    """For the tests that follow a cost. Whoever runs them puts the true values back."""
    if (place := locate(state)) is not None:
        cost, state.values = max(0, amount(state)), state.values.copy()
        state.values[place] -= cost
    return True


def _places(target: Expr) -> tuple[ValueSpec, _Places]:
    """The copies of a value that are meant: each is an index among the game's values, or a thing that carries one."""
    if target.target:
        spec, locate, _ = target.target
        return spec, lambda state: () if (place := locate(state)) is None else (place,)
    if target.mapped is None:
        hint = "What is printed cannot change. Declare a value under `values`, with `each: card` if every card has one."
        raise Fault("bad-rule", f"{excerpt(target.text)} is not a value that can be changed.", hint)
    holders, subject, each = target.mapped
    spec, of_one = _places(Expr(each.run, each.kind, text=target.text, target=each.target, mapped=each.mapped))

    def places(state: GameState) -> list[Any]:
        return [place for subject.item in tuple(holders.run(state)) for place in of_one(state)]

    return spec, places


def _changing(
    c: Compiler,
    target: Expr,
    given: Callable[[GameState], Any],
    combine: Callable[[Any, Any], Any],
    keeps_lead: bool = False,
) -> None:
    if target.mapped:
        target = replace(target, mapped=target.mapped._replace(holders=minding_ties(c.scope, target.mapped.holders)))
    spec, places = _places(target)
    if c.card and c.roles and spec.per and spec.reset == "turn" and is_built_in(spec.source):
        raise Fault(NOT_SAID, f"In these rules, a player has {spec.name} only during their own turn.")
    rises, falls = c.workshop.events[spec, "rises"], c.workshop.events[spec, "falls"]

    def changing(state: GameState) -> Signal | None:
        value = given(state)
        effects: list[Effect] = []
        for place in places(state):
            old = place.values[spec.first] if spec.on_things else state.values[place]
            new = _store(state, spec, place, combine(old, value))
            if new == old:
                continue
            if state.log:
                _tell_change(state, spec, place, new)
            if (rises.is_heard or falls.is_heard) and isinstance(old, int) and isinstance(new, int):
                event = rises if new > old else falls
                if isinstance(place, Thing):
                    effects += event.effects(state, place.zone.info.owner or state.actor, place)
                else:
                    effects += event.effects(state, spec.owners[place - spec.first] or state.actor, abs(new - old))
        return set_off(state, effects) if effects else None

    def quickest() -> Instruction:
        if rises.is_heard or falls.is_heard or spec.on_things or not target.target:
            return changing
        _, locate, fixed_place = target.target
        least, most = -LARGEST if spec.least is None else spec.least, LARGEST if spec.most is None else spec.most

        def changing_unheard(state: GameState) -> Signal | None:
            if state.log:
                return changing(state)
            value, place = given(state), locate(state) if fixed_place is None else fixed_place
            if place is not None:
                new = state.values[place] = combine(state.values[place], value)
                if type(new) is int and not least <= new <= most:
                    _store(state, spec, place, new)
            return None

        return changing_unheard

    c.emit(Later(quickest), keeps_lead)
    c.after_change(keeps_lead)


def _tell_change(state: GameState, spec: ValueSpec, place: Any, new: Any) -> None:
    label = f"{spec.name} of {named(state, place)}" if spec.on_things else spec.labels[place - spec.first]
    would_tell_which = spec.on_things and not spec.is_mark and not can_name(state, place)
    state.table.say(label[0].upper() + label[1:] + (" changes." if would_tell_which else f": {named(state, new)}."))


def _store(state: GameState, spec: ValueSpec, place: Any, value: Any) -> Any:
    if type(value) is int:
        if spec.least is not None and value < spec.least:
            value = spec.least
        if spec.most is not None and value > spec.most:
            value = spec.most
        bounded(value)
    if spec.on_things:
        place.values = (*place.values[: spec.first], value, *place.values[spec.first + 1 :])
    else:
        state.values[place] = value
    return value


def reset_values(state: GameState, specs: Sequence[ValueSpec]) -> None:
    for spec in specs:
        if not spec.on_things:
            state.values[spec.first : spec.first + len(spec.starts)] = spec.starts
            continue
        for zone in state.zones:
            for thing in zone.things:
                if thing.values[spec.first] != thing.design.start_values[spec.first]:
                    _store(state, spec, thing, thing.design.start_values[spec.first])
