"""What changes during a game, what a side may know of it, and what a side is asked."""

from dataclasses import dataclass, field

from punchboard.rules import Card, Space

WHICH_PIECE = "Which piece moves next?"
WHERE_TO = "Where does {} go?"
DISCARD = "{} holds a fake. Discard it?"

INITIATIVE, COUNTERS, LEADER_MOVES, OTHER_MOVES, COMBAT = range(5)


@dataclass(slots=True)
class BananamaState:
    at: list[Space]  # by piece
    holds: list[int | None]  # by piece, the number of its counter
    lying: list[Space | None]  # by counter; None for one that is held or out of the game
    identity: list[Card]  # by counter, and seen by nobody
    seen: list[dict[int, bool]]  # by side: the counters in play that it has looked at, and whether each is real
    resting: list[int] = field(default_factory=list)
    unmoved: list[int] = field(default_factory=list)
    leader: int = 0
    phase: int = INITIATIVE


@dataclass(slots=True)
class BananamaView:
    side: int
    at: list[Space]
    holds: list[int | None]
    lying: list[Space | None]
    seen: dict[int, bool]
    resting: list[int]
    leader: int
