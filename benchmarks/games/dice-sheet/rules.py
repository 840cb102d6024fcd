"""For one. Write one of two dice in a free box, where it is multiplied. The options are dataclasses."""

from dataclasses import dataclass

from punchboard.rules import Rules


@dataclass(frozen=True)
class Entry:
    face: int
    times: int


@dataclass
class State:
    free: set[int]
    total: int = 0


class DiceSheet(Rules):
    endings = ("won", "lost")

    def read(self, parts):
        self.goal = parts.vars.whole("goal")

    def setup(self, table):
        return State({-2, -1, 1, 2, 3, 4, 5})

    def step(self, state, table):
        faces = sorted({table.roll(), table.roll()})
        entry = table.choose(0, "Write which?", [Entry(face, times) for face in faces for times in sorted(state.free)])
        state.free.remove(entry.times)
        state.total += entry.face * entry.times
        if not state.free:
            table.end("won", 0) if state.total >= self.goal else table.end("lost")
        table.end_round()
