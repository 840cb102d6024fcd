"""The steps that hold other steps: `if`, `repeat`, `for each`, `each player`, `as` and `each player at once`."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from punchboard.kit.nodes import ListNode, MapNode, Node
from punchboard.language import seating
from punchboard.language.choices import PICK_A_WORD
from punchboard.language.compiler import Compiler, Secrecy, Step, steps_of
from punchboard.language.document import is_built_in
from punchboard.language.doubts import minding_ties
from punchboard.language.expressions import Parser
from punchboard.language.machine import DID, act_as
from punchboard.language.misnomers import doubt_noun, minding_name
from punchboard.language.model import Kind
from punchboard.language.scope import THEIR, Binding, naming
from punchboard.language.state import GameState, Jump, Variable
from punchboard.language.tokens import name_of
from punchboard.language.typed import Expr, as_list, as_test, as_truth, in_order, list_of, some
from punchboard.problems import Fault

_WHOLE_TABLE = (("player",), ("players",), ("other", "player"), ("opponent",))


def branch(c: Compiler, step: Step, parser: Parser) -> None:
    end, did_reads = Jump(), c.did_reads
    is_whole_sentence = c.is_text and not (c.depth or step.others) and len(c.inlining) == 1
    for index, (sentence, body, _) in enumerate((step, *step.others)):
        c.go_to(sentence.source)
        assert body is not None
        skip = Jump()
        try:
            if index:
                parser = c.parser(sentence)
                parser.cursor.take("otherwise", "else")
                parser.cursor.take(",")
            if not index or parser.cursor.take("if"):
                _leave_unless(c, as_test(parser.expression()), skip)
            parser.cursor.finish()
        except Fault as fault:
            raise fault.at(sentence.source) from None
        # A card's next sentence may start "Otherwise".
        tells_outcome = is_whole_sentence and c.did_reads == did_reads
        c.body(body)
        if tells_outcome:
            c.emit(partial(_note_outcome, True))
        if index < len(step.others) or tells_outcome:
            c.emit(end)
        c.land(skip)
        if tells_outcome:
            c.emit(partial(_note_outcome, False))
    c.land(end)


def _note_outcome(held: bool, state: GameState) -> None:
    state.locals[DID] = held


def _leave_unless(c: Compiler, holds: Callable[[GameState], Any], to: Jump) -> None:
    c.emit(lambda state: None if holds(state) else to)


def repeat(c: Compiler, parser: Parser, body: Node) -> None:
    cursor = parser.cursor
    if cursor.done or cursor.sees("until", "while"):
        with c.loop() as end:
            if word := cursor.take("until", "while"):
                holds = as_truth(parser.expression())
                _leave_unless(c, holds if word == "while" else lambda state: not holds(state), end)
            cursor.finish()
            c.body(body)
        return
    if not (cursor.trim("times") or cursor.trim("time")):
        raise cursor.confused("`N times`, `until` or `while`", "Write it like this: repeat 3 times")
    times, left = parser.number().run, c.variable()
    cursor.finish()

    def begin(state: GameState) -> None:
        state.locals[left.slot] = times(state)

    def has_more(state: GameState) -> bool:
        state.locals[left.slot] -= 1
        return bool(state.locals[left.slot] >= 0)

    c.emit(begin)
    with c.loop() as end:
        c.keep(left)
        _leave_unless(c, has_more, end)
        c.body(body)


def stop_repeating(c: Compiler, parser: Parser) -> None:
    if not c.loops:
        raise Fault("bad-rule", "There is nothing to stop here.", "Put it inside `repeat` or `for each`.")
    loop = c.loops[-1]
    if len(c.roles) > loop.open_roles:
        _step_back(c, c.roles[loop.open_roles])
    c.emit(loop.end)


def for_each(c: Compiler, parser: Parser, body: Node) -> None:
    cursor, start, scope = parser.cursor, parser.cursor.at, c.scope
    name = cursor.words_until("in", "from", "of")
    if not name or not (parser.take_in() or cursor.take("from", "of")):
        if name[:1] == ("player",) or name[:2] == ("other", "player") or name[:1] == ("opponent",):
            cursor.at = start
            each_player(c, parser, body)
            return
        raise cursor.confused("a name and `in`", "Write it like this: for each card in hand")
    parser.alias = name
    items = as_list(parser.range_or_expression())
    cursor.finish()
    left = _listed(c, minding_name(scope, name, in_order(items)).run)
    c.vocabulary.picked_names.add(name)
    with c.loop() as end:
        item = c.variable()

        def take_next(state: GameState) -> bool:
            if not (waiting := state.locals[left.slot]):
                return False
            state.locals[item.slot], state.locals[left.slot] = waiting[0], waiting[1:]
            return True

        c.keep(left)
        _leave_unless(c, take_next, end)
        binding = replace(c.reader(item, items.element()), is_picked=True)
        c.body(body, names=c.scope.names | naming(name, binding) | c.pronoun(name, binding))
    if item.last_read < 0 and not items.narrowed and name[-1] in ("pair", "set", "run"):
        doubt_noun(scope, " ".join(name), items)
    if items.kind is Kind.PLAYER and item.last_read < 0:
        message = f"These steps never speak of `{' '.join(name)}`, so they concern `you` each time."
        scope.doubt(
            message, f"To have each of them act, write `as {items.text}:`. To count them, use `repeat N times`."
        )


def _listed(c: Compiler, find: Callable[[GameState], Any]) -> Variable:
    variable = c.variable()

    def assign(state: GameState) -> None:
        state.locals[variable.slot] = tuple(find(state))

    c.emit(assign)
    return variable


def _in_turn_order(c: Compiler, players: Expr) -> Callable[[GameState], Any]:
    find, has_actor = list_of(Kind.PLAYER, players).run, c.scope.has_actor

    def in_turn(state: GameState) -> tuple[Any, ...]:
        among = find(state)
        if len(among) < 2:
            return tuple(among)
        order = seating.in_order_from(state, state.actor if has_actor else state.current, also_out=True)
        return tuple([player for player in order if player in among])

    return in_turn


def _step_aside(c: Compiler) -> Variable:
    before = c.variable()

    def remember(state: GameState) -> None:
        state.locals[before.slot] = state.actor

    c.emit(remember)
    return before


def _step_back(c: Compiler, before: Variable) -> None:
    c.keep(before)
    c.emit(lambda state: act_as(state, state.locals[before.slot]))


def each_player(c: Compiler, parser: Parser, body: Node) -> None:
    """Someone who is put out before their go has none."""
    for step in steps_of(body):
        if step.body is None and re.fullmatch(r"pass \w+ to .*player.*", step.sentence, re.IGNORECASE):
            message = "`pass` hands on everyone's cards at once, and here it does so once for each player."
            replace(c.scope, source=step.sentence.source).doubt(message, "Take it out of `each player`.")
    if parser.cursor.trim("at once"):
        players = parser.expression()
        parser.cursor.finish()
        _at_once(c, players, body, is_a_search=name_of(players.text) not in _WHOLE_TABLE)
    else:
        as_player(c, parser, body, skips_out=True)


def as_player(c: Compiler, parser: Parser, body: Node, skips_out: bool = False) -> None:
    vocabulary = c.vocabulary
    zone_reads, face_reads = vocabulary.hidden_zone_reads, vocabulary.face_reads
    players = parser.expression() if skips_out else minding_ties(c.scope, parser.expression())
    parser.cursor.finish()
    is_secret = vocabulary.hidden_zone_reads != zone_reads and vocabulary.face_reads != face_reads
    in_turn, left, before, nobody = _in_turn_order(c, players), c.variable(), c.variable(), Jump()
    left_slot, before_slot = left.slot, before.slot

    def begin(state: GameState) -> Jump | None:
        state.locals[left_slot] = in_turn(state)
        state.locals[before_slot] = state.actor
        return None if hands_on(state) else nobody

    def hands_on(state: GameState) -> bool:
        """To the next who is waiting, or else back to whoever was acting before."""
        waiting = state.locals[left_slot]
        if skips_out and state.out:
            waiting = tuple(player for player in waiting if not state.out & player.bit)
        if not waiting:
            state.actor = state.stack[-1].actor = state.locals[before_slot]
            return False
        state.actor = state.stack[-1].actor = waiting[0]
        state.locals[left_slot] = waiting[1:]
        return True

    c.emit(begin)
    c.roles.append(before)
    with c.loop(can_be_stopped=False, goes_on=hands_on):
        with c.hiding_actor(is_secret and not is_built_in(c.scope.source)):
            c.body(body, has_actor=True, names=_with_asker(c, before))
        c.keep(left, before)
    c.roles.pop()
    c.land(nobody)


def _with_asker(c: Compiler, before: Variable) -> dict[Any, Any]:
    """Inside, `you` is somebody else, so whoever was `you` needs another name."""
    names = c.scope.names | {THEIR: Binding(lambda: c.scope.you())}
    if not c.scope.has_actor:
        return names
    return names | {("acting", "player"): replace(c.reader(before, some(Kind.PLAYER)), is_shared=True)}


def _at_once(c: Compiler, players: Expr, body: Node, is_a_search: bool) -> None:
    """All make the leading picks before anyone does the rest. A bot that looks ahead may have them asked again."""
    steps = steps_of(body)
    secret = 0
    while secret < len(steps) and steps[secret].sentence.casefold().startswith(
        ("pick", "may pick", "let ", "only if ")
    ):
        secret += 1
    if not secret:
        hint = f"List every secret pick first, as in `pick a card from hand`, and then what follows. {PICK_A_WORD}"
        raise Fault("bad-rule", "`at once` must start with `pick`.", hint)
    for late in steps[secret:]:
        if late.sentence.casefold().startswith(("pick", "may pick")):
            hint = "Put it with the first picks. If it is meant to be open, put it under an `each player:` of its own."
            replace(c.scope, source=late.sentence.source).doubt("This pick is not made at once, or in secret.", hint)
    left, before = _listed(c, _in_turn_order(c, players)), _step_aside(c)
    resolve, end, top = Jump(), Jump(), Jump(c.here)

    def next_to_pick(state: GameState) -> Jump | None:
        waiting = state.locals[left.slot]
        for player in waiting:
            if (player, len(state.stack)) not in state.secret_picks:
                act_as(state, player)
                return None
        return resolve if waiting else end

    c.roles.append(before)
    loops, c.loops = c.loops, []
    with c.loop(can_be_stopped=False), c.block(has_actor=True, names=_with_asker(c, before)):
        c.keep(left)
        c.emit(next_to_pick)
        first, secrecy = len(c.routine.variables), Secrecy(Jump(), hides_who=is_a_search)
        c.secrecy = secrecy
        try:
            c.steps(_as_node(steps[:secret], body))
        finally:
            c.secrecy = None
        picks = [each.variable for each in c.scope.names.values() if each.variable and each.variable.slot >= first]
        slots = sorted({variable.slot for variable in picks})

        def put_away(state: GameState) -> Jump:
            state.secret_picks[state.actor, len(state.stack)] = tuple(state.locals[slot] for slot in slots)
            return top

        def bring_out(state: GameState) -> None:
            player, *waiting = state.locals[left.slot]
            state.locals[left.slot] = tuple(waiting)
            act_as(state, player)
            for slot, value in zip(slots, state.secret_picks.pop((player, len(state.stack))), strict=True):
                state.locals[slot] = value

        def sit_out(state: GameState) -> Jump:
            state.locals[left.slot] = tuple(each for each in state.locals[left.slot] if each is not state.actor)
            return top

        c.keep(*picks)
        c.emit(put_away)
        c.land(secrecy.sit_out)
        c.emit(sit_out)
        c.land(resolve)
        c.emit(bring_out)
        with c.hiding_actor(secrecy.hides_who and not is_built_in(c.scope.source)):
            outer, c.depth_of_secret_picks = c.depth_of_secret_picks, c.depth
            c.steps(_as_node(steps[secret:], body))
            c.depth_of_secret_picks = outer
    c.loops = loops
    c.roles.pop()
    c.land(end)
    _step_back(c, before)


def _as_node(steps: list[Step], body: Node) -> Node:
    parts = [part for step in steps for part in (step, *step.others)]
    items = [
        part.sentence if part.body is None else MapNode([(part.sentence, part.body)], body.source) for part in parts
    ]
    return ListNode(items, body.source)
