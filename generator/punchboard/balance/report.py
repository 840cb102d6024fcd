"""What `balance` found. A chance is a share from 0 to 1; people are shown points, which are hundredths."""

from dataclasses import asdict, dataclass
from typing import Any, Literal, NamedTuple

from punchboard.problems import Problem

Standing = Literal["strong", "weak", "fair", "unsettled"]


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    games: int

    def in_points(self) -> str:
        return f"{points(self.value)} points ({points(self.low)} to {points(self.high)})"

    def as_share(self) -> str:
        return f"{self.value:.0%} ({self.low:.0%} to {self.high:.0%})".replace("% to", " to")


def points(share: float) -> str:
    return f"{round(100 * share):+d}".replace("+0", "0")


@dataclass(frozen=True)
class CardFigures:
    component: str
    id: str
    name: str
    how: Literal["taken", "drawn"]  # by a choice, or by luck
    question: str  # that it was taken under
    gain: Estimate  # in the chance of winning: over the best other option, or over another card drawn instead
    bar: float  # what the whole interval must be above, for the card to be called strong
    wanted: float | None  # of the seats that were offered it in a game, the share that took it
    standing: Standing
    beaten_by: str = ""


@dataclass(frozen=True)
class Share:
    """The wins of a seat, a character, a bot or an early leader."""

    name: str
    wins: Estimate


@dataclass(frozen=True)
class Skill:
    matters: bool | None  # None if it could not be told
    choices: float  # that a player makes in a game
    at_random: float  # what a seat wins when all play at random
    ladder: tuple[Share, ...] = ()  # what each bot wins among random players


@dataclass(frozen=True)
class Change:
    what: str  # a card's name, or a var's
    setting: str  # as --set takes it; "" if no value would do
    before: str
    after: str
    is_confirmed: bool
    grounds: str  # a sentence


class Length(NamedTuple):
    rounds: Estimate  # the mean
    finished: float


@dataclass(frozen=True)
class BalanceReport:
    problems: tuple[Problem, ...]
    seed: int = 0
    players: int = 0  # 0 if the game was not played
    bot: str = ""  # that the cards' figures rest on
    table_bot: str = ""  # that those of seats, characters and leads rest on
    notes: tuple[str, ...] = ()  # sentences on what was and was not measured
    cards: tuple[CardFigures, ...] = ()  # the strongest first
    skill: Skill | None = None
    seats: tuple[Share, ...] = ()
    characters: tuple[Share, ...] = ()
    leads: tuple[Share, ...] = ()
    length: Length | None = None
    changes: tuple[Change, ...] = ()

    @property
    def failed(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)

    def as_json(self) -> dict[str, Any]:
        record = asdict(self)
        record["length"] = self.length and {"rounds": asdict(self.length.rounds), "finished": self.length.finished}
        return _rounded(record)  # type: ignore[no-any-return]


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [_rounded(item) for item in value]
    return round(value, 4) if isinstance(value, float) else value
