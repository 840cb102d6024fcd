"""Set-up, the phases of a turn, and the pieces' moves. A step is one phase, or one piece's move."""

from collections.abc import Sequence
from typing import Any

from punchboard.rules import Findings, Parts, Rules, Space, Table
from punchboard.rulesets.bananama import bot
from punchboard.rulesets.bananama.box import SIDE_NAMES, Box
from punchboard.rulesets.bananama.combat import end_turn
from punchboard.rulesets.bananama.counters import move_counters
from punchboard.rulesets.bananama.faults import inspect
from punchboard.rulesets.bananama.state import (
    COMBAT,
    COUNTERS,
    INITIATIVE,
    LEADER_MOVES,
    WHERE_TO,
    WHICH_PIECE,
    State,
    View,
)


class Bananama(Rules[State]):
    endings = ("delivered", "escaped")
    round_limit = 2000
    long_game = 40

    def read(self, parts: Parts) -> None:
        box = self.box = Box(parts)
        self.seats = SIDE_NAMES
        self.explorable = len(box.spaces) ** (len(box.side) + len(box.counters)) < 300

    def inspect(self, findings: Findings) -> None:
        inspect(self.box, self.players, findings)

    def setup(self, table: Table) -> State:
        box = self.box
        at = [box.starts[side][0] for side in box.side]
        for space in (box.starts[0][0], box.starts[1][0], box.centres[0]):
            table.visit(space)
        lying: list[Space | None] = [box.centres[0]] * len(box.counters)
        return State(at, [None] * len(at), lying, table.shuffle(box.counters), [{}, {}])

    def step(self, state: State, table: Table) -> None:
        if state.unmoved:
            self._move_piece(state, table)
        elif state.phase == INITIATIVE:
            first, second = table.roll(), table.roll()
            table.say(f"Initiative: {SIDE_NAMES[0]} {first}, {SIDE_NAMES[1]} {second}.")
            if first != second:
                state.leader, state.phase = int(second > first), COUNTERS
        elif state.phase == COUNTERS:
            move_counters(self.box, state, table)
            self._next_phase(state, table)
        else:
            end_turn(self.box, state, table)
            state.leader, state.phase = 0, INITIATIVE
            table.end_round()

    def _next_phase(self, state: State, table: Table) -> None:
        """Go on to the next side that has a piece to move, or else to combat."""
        box, at = self.box, state.at
        while not state.unmoved:
            state.phase += 1
            if state.phase == COMBAT:
                return
            side = state.leader if state.phase == LEADER_MOVES else 1 - state.leader
            enemies = [at[piece] for piece in box.pieces[1 - side]] if box.pinning else []
            for piece in box.pieces[side]:
                if at[piece] in enemies:
                    table.say(f"{box.names[piece]} is pinned on {at[piece].id}.")
                elif piece not in state.resting:
                    state.unmoved.append(piece)

    def _move_piece(self, state: State, table: Table) -> None:
        box, at, piece = self.box, state.at, state.unmoved[0]
        side = box.side[piece]
        if len(state.unmoved) > 1:
            piece = box.numbers[table.choose(side, WHICH_PIECE, [box.names[piece] for piece in state.unmoved])]
        here, name = at[piece], box.names[piece]
        full: list[Space | None] = [at[friend] for friend in box.pieces[side]]
        if state.holds[piece] is not None:
            full += state.lying + [at[other] for other, held in enumerate(state.holds) if held is not None]
        stops = box.reach(side, state.lying.count(box.centres[0]) > 1, here).copy()
        for space in full:
            if space is not here and space in stops and space not in box.bases[side]:
                stops.remove(space)
        there = at[piece] = table.choose(side, WHERE_TO, stops, name)
        table.visit(there)
        table.say(f"{name} stays on {here.id}." if there is here else f"{name} moves from {here.id} to {there.id}.")
        state.unmoved.remove(piece)
        if not state.unmoved:
            self._next_phase(state, table)

    def view(self, state: State, seat: int) -> View:
        return View(seat, state.at, state.holds, state.lying, state.seen[seat], state.resting, state.leader)

    def greedy(self, view: View, question: str, options: Sequence[Any], about: Any) -> Sequence[Any]:
        if question == WHERE_TO:
            return bot.where_to(self.box, view, self.box.numbers[about], options)
        return bot.which_piece(self.box, view, options) if question == WHICH_PIECE else [True]

    def describe(self, view: View) -> str:
        def counter(number: int) -> str:
            known = {None: "", True: " (real)", False: " (fake)"}[view.seen.get(number)]
            return f"counter {number + 1}{known}"

        def piece(number: int) -> str:
            held = view.holds[number]
            extra = " resting" if number in view.resting else "" if held is None else f" with {counter(held)}"
            return f"{self.box.names[number]} on {view.at[number].id}{extra}"

        lines = [
            f"{SIDE_NAMES[side]} ({'you, ' if side == view.side else ''}HQ {self.box.hqs[side][0].id}): "
            + ", ".join(map(piece, self.box.pieces[side]))
            for side in (0, 1)
        ]
        free = [f"{counter(number)} on {space.id}" for number, space in enumerate(view.lying) if space]
        return "\n".join([*lines, f"Free: {', '.join(free) or 'none'}"])
