"""The end of a turn: fights, then captures, then discards, then the victory check."""

from punchboard.rules import Table
from punchboard.rulesets.bananama.counters import forget
from punchboard.rulesets.bananama.data import SIDE_NAMES, BananamaData
from punchboard.rulesets.bananama.state import DISCARD, BananamaState


def end_turn(data: BananamaData, state: BananamaState, table: Table) -> None:
    in_order = data.pieces[state.leader] + data.pieces[1 - state.leader]
    _fight(data, state, table)
    for piece in in_order:
        if state.holds[piece] is None and state.at[piece] in state.lying:
            _capture(data, state, table, piece)
    for piece in in_order:
        counter, name = state.holds[piece], data.names[piece]
        fake = counter is not None and state.identity[counter] not in data.real
        if fake and table.choose(data.side[piece], DISCARD, (False, True), name):
            _remove(state, table, piece, f"{name} shows a fake, and discards it.")
    _check_victory(data, state, table, in_order)


def _fight(data: BananamaData, state: BananamaState, table: Table) -> None:
    at, names = state.at, data.names
    state.resting = []  # Those beaten last turn have now missed their move.
    defenders = {at[piece]: piece for piece in data.pieces[1 - state.leader]}
    for attacker in data.pieces[state.leader]:
        space = at[attacker]
        if space not in defenders:
            continue
        defender, roll = defenders[space], table.roll()
        table.count("fights")
        table.say(f"{names[attacker]} attacks {names[defender]} on {space.id}, and rolls {roll}.")
        if roll > data.attack:
            table.say("The attack fails.")
            continue
        at[defender] = data.starts[data.side[defender]][0]
        state.resting.append(defender)
        table.say(f"{names[defender]} is beaten, goes back to the start, and misses a turn.")
        counter = state.holds[defender]
        if counter is not None:
            state.holds[defender], state.lying[counter] = None, space
            table.count("dropped counters")
            table.say(f"Counter {counter + 1} is dropped on {space.id}.")
    state.resting.sort()


def _capture(data: BananamaData, state: BananamaState, table: Table, piece: int) -> None:
    space, side, name = state.at[piece], data.side[piece], data.names[piece]
    if state.at.count(space) > 1:  # Only an enemy can be sharing it, after a failed attack.
        return
    counter, roll = state.lying.index(space), table.roll()
    if roll > data.capture:
        table.say(f"{name} rolls {roll}, and fails to capture counter {counter + 1}.")
        return
    state.holds[piece], state.lying[counter] = counter, None
    real = state.seen[side][counter] = state.identity[counter] in data.real
    table.count("captures")
    table.say(f"{name} rolls {roll}, and captures counter {counter + 1}.")
    table.whisper(side, f"It is the real {state.identity[counter].name}!" if real else "It is a fake.")


def _check_victory(data: BananamaData, state: BananamaState, table: Table, pieces: list[int]) -> None:
    for piece in pieces:
        counter, side, name = state.holds[piece], data.side[piece], data.names[piece]
        if counter is None or state.at[piece] is not data.hqs[side][0]:
            continue
        if state.identity[counter] in data.real:
            table.say(f"{name} delivers the real {state.identity[counter].name} to the {SIDE_NAMES[side]} HQ.")
            table.end("delivered", side)
        _remove(state, table, piece, f"{name} is at HQ with a fake, which is shown and removed.")


def _remove(state: BananamaState, table: Table, piece: int, words: str) -> None:
    counter = state.holds[piece]
    assert counter is not None
    state.holds[piece] = None
    forget(state, counter)
    table.say(words)
