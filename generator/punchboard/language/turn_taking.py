"""The steps that have players take turns, and how one turn hands on to the next."""

from typing import Any

from punchboard.language import seating
from punchboard.language.compiler import Compiler
from punchboard.language.expressions import Parser
from punchboard.language.guards import renew
from punchboard.language.holes import fall_into
from punchboard.language.machine import PAUSE, SWITCH, Signal
from punchboard.language.setting import reset_values
from punchboard.language.state import Activation, GameState, Jump
from punchboard.language.typed import as_truth
from punchboard.problems import Fault


def _turns(c: Compiler, end: Jump, is_a_round: bool = False, leader_stays: bool = False) -> None:
    """One turn, or a round of them. It jumps to `end` if nobody is left, or the round is over.

    The game's own place stays here while they are taken: a turn's last instruction hands on to the next.
    """
    turn, game, layout = c.workshop.turn, c.routine, c.vocabulary.layout
    if not c.can_take_turns:
        raise Fault("bad-rule", "Turns can be taken only under `setup` or `round`.", "In a turn, write `go again`.")
    if turn is None:
        raise Fault("bad-rule", "The rules do not say what a turn is.", "Add its steps under `turn`.")
    nobody_left = c.vocabulary.holes.nobody_left(c.scope.source) if leader_stays else ""
    resets = [spec for spec in c.vocabulary.values.values() if spec.reset == "turn"]
    look_for_ending = c.workshop.checks.get("after each turn")
    players, seats, no_misses = layout.players, len(layout.players), layout.no_misses
    here = c.here

    def begin(state: GameState) -> Jump | Signal:
        if state.out or state.misses != no_misses:
            seating.pass_over_absent(state)
            if state.out == layout.everyone:
                if nobody_left:
                    fall_into(state, nobody_left)
                return end
        state.in_turn = True
        if state.log:
            state.table.say(f"{state.current}'s turn.")
        state.stack.append(Activation(turn, state.current))
        return PAUSE if state.chanced or not is_a_round else SWITCH

    def hand_on(state: GameState) -> Signal:
        if look_for_ending and look_for_ending(state):
            return SWITCH
        if resets:
            reset_values(state, resets)
        if state.used_up:
            renew(state, "turn")
        if not is_a_round or state.next_up or state.out or state.is_last_turn or state.log or state.misses != no_misses:
            return hand_on_in_general(state)
        state.current = player = players[(state.current.seat + state.direction) % seats]
        if player.seat == state.first:
            return _back_to_game(state, end.at)
        activation = state.stack[-1]  # It will do for the next turn too.
        activation.at = turn.entry
        activation.actor = player
        activation.locals = [None] * len(activation.locals)
        return PAUSE

    def hand_on_in_general(state: GameState) -> Signal:
        seating.pass_turn(state, waits_for_round=is_a_round and not leader_stays)
        if state.is_last_turn:
            state.is_last_turn, state.first = False, state.current.seat
            return _back_to_game(state, end.at)
        if not is_a_round:
            return _back_to_game(state, game.following[here])
        _back_to_game(state, here)
        if state.round_over or begin(state) is end:
            state.stack[-1].at = end.at
            return SWITCH
        return PAUSE

    def lead(state: GameState) -> Jump | Signal:
        state.first = state.current.seat
        return begin(state)

    c.emit(lead if is_a_round and not leader_stays else begin)
    c.workshop.after_turn[here] = hand_on


def _back_to_game(state: GameState, at: int) -> Signal:
    state.in_turn = False
    state.stack.pop()
    state.stack[-1].at = at
    return SWITCH


def finish_turn(c: Compiler) -> None:
    """What follows a turn depends on the step of the game that began it."""
    after_turn = c.workshop.after_turn

    def hand_on(state: GameState) -> Any:
        return after_turn[state.stack[0].at](state)

    c.emit(next(iter(after_turn.values())) if len(after_turn) == 1 else hand_on)


def turn_each(c: Compiler, parser: Parser | None = None) -> None:
    """One turn for each player. With no parser, it is the round of rules that give none, whose leader never changes."""
    end = Jump()
    _turns(c, end, is_a_round=True, leader_stays=parser is None)
    c.land(end)


def take_turns_until(c: Compiler, parser: Parser) -> None:
    with c.loop(can_be_stopped=False) as end:
        with c.block(is_real=False, has_actor=True):
            parser.scope = c.scope
            holds = as_truth(parser.expression())

        def testing(state: GameState) -> Jump | None:
            actor, state.actor = state.actor, state.current
            is_over = holds(state)
            state.actor = actor
            return end if is_over else None

        c.emit(testing)
        _turns(c, end)


def take_a_turn(c: Compiler, parser: Parser) -> None:
    def become_current(state: GameState) -> None:
        state.current = state.actor

    if c.scope.has_actor:
        c.emit(become_current)
    end = Jump()
    _turns(c, end)
    c.land(end)
