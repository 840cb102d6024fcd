"""Runs compiled rules, a step at a time. A step holds one choice at most, so exact analysis has few ways to try."""

from collections.abc import Callable, Sequence
from enum import Enum

from punchboard.language.holes import ENDLESS_CHAIN
from punchboard.language.model import Player
from punchboard.language.state import WORK_IN_A_STEP, Activation, GameState, Instruction, Jump, Routine
from punchboard.play.guard import RulesFault
from punchboard.play.table import Table, host_of
from punchboard.problems import Fault, Problem

DEEPEST_CHAIN = 40  # of cards and triggers that set each other off
THIS_CARD, EVENT_ITEM, EVENT_PLAYER, DID = FIXED_SLOTS = range(4)  # the variables that every routine starts with


class Signal(Enum):
    PAUSE = "end the step; `at` says where to go on"
    REST = "end the step, and go on from the next instruction"
    SWITCH = "the stack has changed"


PAUSE, REST, SWITCH = Signal.PAUSE, Signal.REST, Signal.SWITCH  # A member is slow to look up on its enum.


def run_step(state: GameState, table: Table, stop_before_choices: bool = False) -> None:
    """And any further steps that nobody is watching, since going back to the game for each is slow."""
    game = host_of(table)
    if state.table is not table:
        state.table, state.ask, state.chance = table, game.ask, game.chance
        state.statistics, state.log = game.statistics, game.log
    state.chose, state.chanced, state.shown = stop_before_choices, False, ()
    stack, round_number, left = state.stack, game.round, state.work_left_in_game
    last_step = 0 if stop_before_choices else game.unwatched_until
    allowed = state.work_left = WORK_IN_A_STEP if left > WORK_IN_A_STEP else left
    try:
        while True:
            activation = stack[-1]
            state.locals = activation.locals
            state.actor = activation.actor
            code, following, at = activation.routine.code, activation.routine.following, activation.at
            while True:
                while (result := code[at](state)) is None:
                    at = activation.at = following[at]
                if result is PAUSE or result is SWITCH or result is REST:
                    break
                at = activation.at = result.at
            if result is SWITCH:
                continue
            if result is REST:
                activation.at = following[at]
            if state.work_left < 0:
                state.spend(0)  # The quickest searches count their work, and leave it to others to stop them.
            left -= allowed - state.work_left + 1
            if game.round != round_number and last_step:
                game.limit_round()
                round_number, last_step = game.round, game.unwatched_until
            if game.steps >= last_step:
                return
            game.steps += 1
            state.chose = state.chanced = False
            state.shown = ()
            allowed = state.work_left = WORK_IN_A_STEP if left > WORK_IN_A_STEP else left
    except Fault as fault:
        raise _placed(fault, state) from None
    except (TypeError, RecursionError) as error:
        raise _placed(_explained(error), state) from error
    finally:
        state.work_left_in_game = left


def _explained(error: Exception) -> Fault:
    if isinstance(error, RecursionError):
        return Fault("rules-fault", "A term is raised or lowered by itself.", "Use another term for the amount.")
    message = "A word or `none` came up where a number is needed."
    return Fault("rules-fault", message, "Give the value a number to start with, or test it with `if` first.")


def _placed(fault: Fault, state: GameState) -> RulesFault:
    activation = state.stack[-1]
    file, line = fault.source or activation.routine.sources[activation.at]
    playing = f" It was playing '{activation.routine.name}'." if activation.depth else ""
    return RulesFault(Problem("error", fault.code, fault.message + playing, file, line, fault.hint))


def act_as(state: GameState, player: Player) -> None:
    state.actor = state.stack[-1].actor = player


def pause(state: GameState) -> Signal:
    return REST


def call(state: GameState, routine: Routine, actor: Player, arguments: Sequence[object] = ()) -> Signal:
    """Run a turn or an ending, then go on from the next instruction."""
    caller = state.stack[-1]
    caller.at = caller.routine.following[caller.at]
    state.stack.append(Activation(routine, actor, 0, arguments))
    return SWITCH


def set_off(state: GameState, effects: Sequence[tuple[Routine, Player, Sequence[object]]]) -> Signal | None:
    """Run cards' text or triggers in order, each as its player and with its arguments, then go on."""
    if not effects:
        return None
    caller = state.stack[-1]
    if caller.depth >= DEEPEST_CHAIN:
        return _break_chain(state)
    caller.at = caller.routine.following[caller.at]
    for routine, actor, arguments in reversed(effects):
        state.spend(len(routine.code))
        state.stack.append(Activation(routine, actor, caller.depth + 1, arguments))
    return SWITCH


def _break_chain(state: GameState) -> Signal:
    circling = [each.routine.name for each in state.stack if each.depth > DEEPEST_CHAIN // 2 and each.at]
    names = ", ".join(sorted(set(circling)))
    state.table.count(ENDLESS_CHAIN + names)
    state.table.say(f"These keep setting each other off, so play goes on without them: {names}.")
    while state.stack[-1].depth:
        state.stack.pop()
    return SWITCH


def finish(state: GameState) -> Signal:
    state.stack.pop()
    return SWITCH


def going_round(start: Jump, work: int, goes_on: Callable[[GameState], bool] | None = None) -> Instruction:
    """The end of a loop. After a roll or a draw the step ends too, or it could branch without end."""

    def go_round(state: GameState) -> Jump | Signal | None:
        state.spend(work)
        if goes_on and not goes_on(state):
            return REST if state.chanced else None
        if not state.chanced:
            return start
        state.stack[-1].at = start.at
        return PAUSE

    return go_round
