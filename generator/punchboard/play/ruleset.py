"""What a set of rules is: a class with a set-up and a step."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from punchboard.play.parts import Parts, Space
from punchboard.play.table import Table
from punchboard.problems import Problems, Source

State = TypeVar("State")
T = TypeVar("T")
CAN_ALWAYS_END = "An ending can be reached from every position"
GETS_STUCK = "Some position has no way to an ending"
SOME_NEVER_WIN = "Some player can never win"
IS_UNPLAYABLE = "The game is unplayable"
AGAINST_A_GAME = (GETS_STUCK, SOME_NEVER_WIN, IS_UNPLAYABLE)


@dataclass(frozen=True)
class Proof:
    """A claim that was proved, or was not. Not proved never means disproved."""

    claim: str
    proved: bool
    reason: str
    players: tuple[int, ...] = ()
    claimed_by: str = ""  # the kit's file that says so. Such a claim is its author's, and is never `proved`

    @property
    def standing(self) -> str:
        if self.claimed_by:
            return f"claimed by {self.claimed_by}"
        return "proved" if self.proved else "not proved"


class Findings:
    """What can be told about a kit without playing it."""

    def __init__(self) -> None:
        self._problems = Problems()
        self._proofs: list[Proof] = []

    def unplayable(self, code: str, message: str, at: Source, hint: str = "") -> None:
        """Only for a certainty: the game cannot be set up, someone can never win, or it can get stuck for good."""
        self._problems.error(code, message, at, hint)

    def warning(self, code: str, message: str, at: Source, hint: str = "") -> None:
        self._problems.warning(code, message, at, hint)

    def can_always_end(self, proved: bool, reason: str) -> None:
        """Say whether an argument shows that an ending can be reached from every position, and why or why not."""
        self._proofs.append(Proof(CAN_ALWAYS_END, proved, reason))


class Rules(Generic[State]):
    """One object serves every game at one player count, so all that changes in a game belongs in its state."""

    endings: Sequence[str] = ("won",)
    options: Sequence[str] = ()  # the keys allowed under `rules`, beside use, round_limit and long_game
    round_limit = 1000  # a game that is still going after this many rounds is unfinished
    long_game = 200  # the designer is warned if one game in ten takes more rounds than this
    explorable = True  # False where there are plainly too many positions to try exact analysis
    independent = False  # True for a race in seat order in which nobody affects anyone else: one player is explored
    has_secrets: bool | None = None  # None to tell by whether `view` leaves out anything that changes

    def __init__(self, players: int) -> None:
        self.players = players
        self.seats: Sequence[str] = [f"Player {seat + 1}" for seat in range(players)]

    def read(self, parts: Parts) -> None:
        """Take what the game needs from the kit."""

    def inspect(self, findings: Findings) -> None:
        """Look for faults that need no play. Called only if everything could be read."""

    def setup(self, table: Table) -> State:
        """The state of a new game."""
        raise NotImplementedError("the rules have no setup method")

    def step(self, state: State, table: Table) -> None:
        """Change the state by one short step, such as a turn. It is called until `table.end` is."""
        raise NotImplementedError("the rules have no step method")

    def view(self, state: State, seat: int) -> Any:
        """What a seat may know. Bots and people are shown nothing else."""
        return state

    def greedy(self, view: Any, question: str, options: Sequence[Any], about: Any) -> Sequence[Any]:
        """The options that the greedy bot likes best. It takes one of them at random."""
        return options

    def describe(self, view: Any) -> str:
        """A view in words, for a person who has to choose."""
        return ""

    def resample(self, state: State, seat: int, random: Random) -> None:
        """Deal afresh, in this copy of the state, all that the seat cannot see. With secrets, `search` needs it."""
        raise NotImplementedError("the rules have no resample method")

    def running_score(self, state: State, seat: int) -> float:
        """How well a seat stands in mid-game, the higher the better. It tells `balance` who leads."""
        raise NotImplementedError("the rules have no running_score method")


def best(options: Iterable[T], score: Callable[[T], Any]) -> list[T]:
    """The options with the highest score."""
    found: list[T] = []
    highest = None
    for option in options:
        value = score(option)
        if not found or value > highest:
            found, highest = [option], value
        elif value == highest:
            found.append(option)
    return found


def distances(
    starts: Iterable[Space], links: Callable[[Space], Iterable[Space]] = lambda space: space.links
) -> dict[Space, int]:
    """Every space that can be reached from any of `starts`, nearest first, with the fewest steps to it."""
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for space in queue:
        for link in links(space):
            if link not in steps:
                steps[link] = steps[space] + 1
                queue.append(link)
    return steps
