"""Set-up, the phases of a turn, and the pieces' moves. A step is one phase, or one piece's move."""

from collections.abc import Sequence
from random import Random
from typing import Any

from punchboard.rules import Findings, Parts, Rules, Space, Table
from punchboard.rulesets.bananama import bot
from punchboard.rulesets.bananama.checks import inspect
from punchboard.rulesets.bananama.combat import end_turn
from punchboard.rulesets.bananama.counters import move_counters
from punchboard.rulesets.bananama.data import SIDE_NAMES, BananamaData
from punchboard.rulesets.bananama.state import (
    COMBAT,
    COUNTERS,
    INITIATIVE,
    LEADER_MOVES,
    WHERE_TO,
    WHICH_PIECE,
    BananamaState,
    BananamaView,
)


class Bananama(Rules[BananamaState]):
    endings = ("delivered", "escaped")
    round_limit = 2000
    long_game = 40
    has_secrets = True

    def read(self, parts: Parts) -> None:
        data = self.data = BananamaData(parts)
        self.seats = SIDE_NAMES
        self.explorable = len(data.spaces) ** (len(data.side) + len(data.counters)) < 300

    def inspect(self, findings: Findings) -> None:
        inspect(self.data, self.players, findings)

    def setup(self, table: Table) -> BananamaState:
        data = self.data
        at = [data.starts[side][0] for side in data.side]
        for space in (data.starts[0][0], data.starts[1][0], data.centres[0]):
            table.visit(space)
        lying: list[Space | None] = [data.centres[0]] * len(data.counters)
        return BananamaState(at, [None] * len(at), lying, table.shuffle(data.counters), [{}, {}])

    def step(self, state: BananamaState, table: Table) -> None:
        if state.unmoved:
            self._move_piece(state, table)
        elif state.phase == INITIATIVE:
            first, second = table.roll(), table.roll()
            table.say(f"Initiative: {SIDE_NAMES[0]} {first}, {SIDE_NAMES[1]} {second}.")
            if first != second:
                state.leader, state.phase = int(second > first), COUNTERS
        elif state.phase == COUNTERS:
            move_counters(self.data, state, table)
            self._next_phase(state, table)
        else:
            end_turn(self.data, state, table)
            state.leader, state.phase = 0, INITIATIVE
            table.end_round()

    def _next_phase(self, state: BananamaState, table: Table) -> None:
        """Go on to the next side that has a piece to move, or else to combat."""
        data, at = self.data, state.at
        while not state.unmoved:
            state.phase += 1
            if state.phase == COMBAT:
                return
            side = state.leader if state.phase == LEADER_MOVES else 1 - state.leader
            enemies = [at[piece] for piece in data.pieces[1 - side]] if data.pinning else []
            for piece in data.pieces[side]:
                if at[piece] in enemies:
                    table.say(f"{data.names[piece]} is pinned on {at[piece].id}.")
                elif piece not in state.resting:
                    state.unmoved.append(piece)

    def _move_piece(self, state: BananamaState, table: Table) -> None:
        data, at, piece = self.data, state.at, state.unmoved[0]
        side = data.side[piece]
        if len(state.unmoved) > 1:
            waiting = [data.names[piece] for piece in state.unmoved]
            piece = data.numbers[table.choose(side, WHICH_PIECE, waiting)]
        here, name = at[piece], data.names[piece]
        stops = data.reach(side, state.lying.count(data.centres[0]) > 1, here).copy()
        for friend in data.pieces[side]:
            space = at[friend]
            if space is not here and space in stops and space not in data.bases[side]:
                stops.remove(space)
        if state.holds[piece] is not None:
            counters = state.lying + [at[other] for other, held in enumerate(state.holds) if held is not None]
            stops = [space for space in stops if space is here or space not in counters or space in data.bases[side]]
        there = at[piece] = table.choose(side, WHERE_TO, stops, name)
        table.visit(there)
        table.say(f"{name} stays on {here.id}." if there is here else f"{name} moves from {here.id} to {there.id}.")
        state.unmoved.remove(piece)
        if not state.unmoved:
            self._next_phase(state, table)

    def view(self, state: BananamaState, seat: int) -> BananamaView:
        return BananamaView(seat, state.at, state.holds, state.lying, state.seen[seat], state.resting, state.leader)

    def resample(self, state: BananamaState, seat: int, random: Random) -> None:
        """The counters in play that this side has not looked at could be any of each other."""
        in_play = [counter for counter, space in enumerate(state.lying) if space or counter in state.holds]
        unseen = [counter for counter in in_play if counter not in state.seen[seat]]
        cards = sorted((state.identity[counter] for counter in unseen), key=lambda card: card.id)
        random.shuffle(cards)
        for counter, card in zip(unseen, cards, strict=True):
            state.identity[counter] = card
            if counter in state.seen[1 - seat]:
                state.seen[1 - seat][counter] = card in self.data.real

    def greedy(self, view: BananamaView, question: str, options: Sequence[Any], about: Any) -> Sequence[Any]:
        if question == WHERE_TO:
            return bot.where_to(self.data, view, self.data.numbers[about], options)
        return bot.which_piece(self.data, view, options) if question == WHICH_PIECE else [True]

    def describe(self, view: BananamaView) -> str:
        def counter(number: int) -> str:
            known = {None: "", True: " (real)", False: " (fake)"}[view.seen.get(number)]
            return f"counter {number + 1}{known}"

        def piece(number: int) -> str:
            held = view.holds[number]
            where = f"{self.data.names[number]} on {view.at[number].id}"
            if number in view.resting:
                return f"{where} resting"
            return where if held is None else f"{where} with {counter(held)}"

        lines = [
            f"{SIDE_NAMES[side]} ({'you, ' if side == view.side else ''}HQ {self.data.hqs[side][0].id}): "
            + ", ".join(map(piece, self.data.pieces[side]))
            for side in (0, 1)
        ]
        free = [f"{counter(number)} on {space.id}" for number, space in enumerate(view.lying) if space]
        return "\n".join([*lines, f"Free: {', '.join(free) or 'none'}"])
