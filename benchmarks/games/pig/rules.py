from dataclasses import dataclass

from punchboard.rules import Parts, Rules, Table


@dataclass
class State:
    scores: list[int]
    turn_points: int = 0
    seat: int = 0


class Pig(Rules[State]):
    def read(self, parts: Parts) -> None:
        self.goal = parts.vars.whole("goal")

    def setup(self, table: Table) -> State:
        return State([0] * self.players)

    def step(self, state: State, table: Table) -> None:
        roll = table.roll()
        if roll > 1:
            state.turn_points += roll
            if state.scores[state.seat] + state.turn_points >= self.goal:
                table.end("won", state.seat)
            if table.choose(state.seat, "Roll again?", ["Roll again", "Bank"]) == "Roll again":
                return
            state.scores[state.seat] += state.turn_points
        state.turn_points, state.seat = 0, table.next_seat(state.seat)
