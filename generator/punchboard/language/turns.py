"""The steps about turns: who goes next, who sits out, and ending a turn or the game."""

from collections.abc import Callable
from typing import Any

from punchboard.language import seating
from punchboard.language.compiler import Compiler
from punchboard.language.document import is_built_in
from punchboard.language.doubts import minding_ties
from punchboard.language.expressions import Parser
from punchboard.language.holes import fall_into
from punchboard.language.machine import SWITCH, Signal, act_as, call, set_off
from punchboard.language.model import Kind, Player
from punchboard.language.primaries import ONE
from punchboard.language.remembering import NOT_SAID
from punchboard.language.state import GameState, Later, Routine
from punchboard.language.tokens import name_of
from punchboard.language.typed import list_of
from punchboard.problems import Fault, excerpt, suggest


def announce_stage(c: Compiler, stage: str, moment: str) -> None:
    """Such as the start of a turn, which concerns its player, or the end of a round, which concerns all."""
    event, is_turn = c.workshop.events[stage, moment], stage == "turn"

    def announcing(state: GameState) -> Signal | None:
        if is_turn:
            act_as(state, state.current)
        return set_off(state, event.effects(state, state.current if is_turn else None))

    c.emit(Later(lambda: announcing if event.is_heard else None))


def _goes_next(c: Compiler, who: Callable[[GameState], Player | None]) -> None:
    def going_next(state: GameState) -> None:
        player = who(state)
        if player is None:
            return
        if state.in_turn:
            state.next_up = player
        else:
            state.current = player
        if state.log:
            state.table.say(f"{player} goes {'again' if state.in_turn and player is state.current else 'next'}.")

    c.emit(going_next)


def goes_next(c: Compiler, parser: Parser) -> None:
    _goes_next(c, parser.one(Kind.PLAYER, parser.expression()))


def go_again(c: Compiler, parser: Parser) -> None:
    you, holes = c.scope.you().run, c.vocabulary.holes
    if c.card and c.roles and is_built_in(c.scope.source):
        raise Fault(NOT_SAID, "Only the player whose turn it is can take another.")
    out_of_turn, twice = holes.again_out_of_turn(c.scope.place), holes.again_twice(c.scope.place) if c.card else ""

    def who(state: GameState) -> Player:
        player: Player = you(state)
        if state.in_turn and player is not state.current:
            fall_into(state, out_of_turn)
        elif twice and state.in_turn and state.next_up is player:
            fall_into(state, twice)
        return player

    _goes_next(c, who)


def reverse(c: Compiler, parser: Parser) -> None:
    parser.cursor.take("turn order", "direction of play", "direction", "order of play", "order")

    def reversing(state: GameState) -> None:
        state.direction = -state.direction
        state.table.say("Play goes the other way.")

    c.emit(reversing)


def misses_turns(c: Compiler, parser: Parser) -> None:
    cursor = parser.cursor
    players = list_of(Kind.PLAYER, c.scope.you() if cursor.sees("miss") else parser.listing()).run
    if not cursor.take("misses", "miss"):
        raise cursor.confused("`misses`", "Write it like this: next player misses a turn")
    turns = (ONE if cursor.take("a") else parser.number()).run

    def missing(state: GameState) -> None:
        for player in players(state):
            seating.add_misses(state, player, max(0, turns(state)))

    c.emit(missing)


def goes_out(c: Compiler, parser: Parser, is_out: bool) -> None:
    players = list_of(Kind.PLAYER, minding_ties(c.scope, parser.expression())).run

    c.workshop.brings_players_back |= not is_out

    def changing(state: GameState) -> None:
        for player in tuple(players(state)):
            if bool(state.out & player.bit) != is_out:
                state.out ^= player.bit
                state.table.say(f"{player} is {'out' if is_out else 'back in'}.")

    c.emit(changing)
    c.after_change()


def end_the_turn(c: Compiler, parser: Parser) -> None:
    turn, end = c.workshop.turn, c.workshop.turn_end
    if c.can_take_turns:
        raise Fault("bad-rule", "There is no turn to end here.", "Put it under `turn`.")

    def ending(state: GameState) -> Signal | None:
        if not state.in_turn:
            return None
        while state.stack[-1].routine is not turn:
            state.stack.pop()
        depth = len(state.stack)
        state.secret_picks = {whose: picks for whose, picks in state.secret_picks.items() if whose[1] < depth}
        state.stack[-1].at = max(state.stack[-1].at, end.at)
        return SWITCH

    c.emit(ending)


def end_the_round(c: Compiler, parser: Parser) -> None:
    """In a turn, it ends the turn and the taking of turns, and any later steps of the round are still taken."""

    def last_turn(state: GameState) -> None:
        state.is_last_turn = state.in_turn

    if c.can_take_turns:
        if not c.is_in_round:
            raise Fault("bad-rule", "There is no round to end here.", "Put it under `round` or `turn`.")
        c.emit(lambda state: state.secret_picks.clear())
        c.emit(c.workshop.round_end)
    else:
        c.emit(last_turn)
        end_the_turn(c, parser)


def begin_ending(state: GameState, routine: Routine, those: tuple[Any, ...]) -> Signal:
    state.can_end = state.in_turn = False
    state.secret_picks = {}
    del state.stack[1:]
    return call(state, routine, those[0], (None, those))


def end_the_game(c: Compiler, parser: Parser) -> None:
    cursor, endings, has_actor = parser.cursor, c.workshop.endings, c.scope.has_actor
    cursor.take("with", "in", "by")
    typed = cursor.text(cursor.at)
    name = name_of(typed.strip("\"'")) or (next(iter(endings)) if len(endings) == 1 else ())
    if name not in endings:
        known = [routine.name for routine in endings.values()]
        message = (
            f"There is no ending called {excerpt(typed)}." if typed else "The game has several endings. Say which."
        )
        raise Fault(
            "unknown-name", message, suggest(typed, known, "Write `end the game with NAME`, and add it to `end`.")
        )
    cursor.at = len(cursor.tokens)
    routine = endings[name]
    c.workshop.endings_named.add(name)

    def ending(state: GameState) -> Signal | None:
        if any(activation.routine in endings.values() for activation in state.stack):
            return None
        return begin_ending(state, routine, (state.actor if has_actor else state.current,))

    c.emit(ending)
