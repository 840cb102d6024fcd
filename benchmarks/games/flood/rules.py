"""Co-operative. Build the dam before any of four cellars overflows. The options are tuples."""

from dataclasses import dataclass

from punchboard.rules import Rules

CELLARS, BRIM, DAM = 4, 5, 8


@dataclass
class State:
    water: list[int]
    dam: int = 0
    seat: int = 0


class Flood(Rules):
    endings = ("dammed", "flooded")

    def setup(self, table):
        return State([1] * CELLARS)

    def step(self, state, table):
        wet = [("pump", cellar) for cellar, depth in enumerate(state.water) if depth]
        match table.choose(state.seat, "What will you do?", [("build",), ("rest",), *wet]):
            case ("build",):
                state.dam += 1
            case ("pump", cellar):
                state.water[cellar] = max(state.water[cellar] - 4, 0)
        if state.dam == DAM:
            table.end("dammed", *range(self.players))
        for _ in range(2):
            state.water[table.roll(1, CELLARS) - 1] += 1
        if max(state.water) >= BRIM:
            table.end("flooded")
        state.seat = table.next_seat(state.seat)
