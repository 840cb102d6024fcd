"""What stays the same in every game: the players, the printed things and spaces, and what the rules declare."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Self, TypeAlias

from punchboard.play.parts import Card, Space
from punchboard.problems import Source

Name: TypeAlias = tuple[str, ...]  # its words, in lower case


class Kind(Enum):
    """The values are for messages."""

    NUMBER = "number"
    WORD = "word"
    TRUTH = "yes or no"
    THING = "card"
    PLAYER = "player"
    SPACE = "space"
    MIXED = "word or number"


class Ranked(int):
    """A word that has a place in a column's order, such as the Q that counts as 12."""

    word: str

    def __new__(cls, number: int, word: str) -> Self:
        ranked = super().__new__(cls, number)
        ranked.word = word
        return ranked

    def __str__(self) -> str:
        return self.word


@dataclass(eq=False, slots=True)
class Player:
    seat: int
    name: str
    team: int
    bit: int  # sets of seats are bit masks

    def __str__(self) -> str:
        return self.name


@dataclass(eq=False, slots=True)
class Design:
    """One row of a component. Its copies are Things."""

    card: Card
    order: int
    cells: dict[str, Any] = field(default_factory=dict)  # the columns that the rules read
    start_values: tuple[Any, ...] = ()
    faces: tuple["Design", ...] = ()  # of the die that it is a face of
    words: frozenset[Any] = frozenset()  # its name and its short cells: what it can be said to be
    face: int | str = ""  # its name, as a number if it is one
    acts: bool = False  # it has text to obey
    asks: bool = False  # obeying it may put a choice to its player
    lasts: bool = False  # it has text that works for as long as it lies somewhere
    # If that is all its text, it is of no use until it is in one of these.
    waits_for: frozenset["ZoneSpec"] = frozenset()
    is_used_when_picked: bool = True  # for the statistics; one with text is used when that works


@dataclass(eq=False, slots=True)
class SpaceInfo:
    space: Space
    index: int  # among the spaces of all boards
    row: int
    column: int
    place: tuple[float, float]  # its centre on the board
    cells: dict[str, Any] = field(default_factory=dict)
    words: frozenset[Any] = frozenset()
    label: str = ""
    name: int | str = ""  # its id, as a number if it is one
    neighbours: tuple["SpaceInfo", ...] = ()
    behind: "SpaceInfo | None" = None  # the first space that leads here
    ahead: tuple["SpaceInfo | None", ...] = ()  # the next space in each direction in which a line can run

    def __str__(self) -> str:
        return f"{self.space.id} ({self.label})" if self.label else self.space.id


@dataclass(eq=False)
class ColumnSpec:
    key: str
    kind: Kind
    blank: Any
    values: dict[str, Any]  # each different cell in lower case, with what it is read as
    ordered: bool = False
    first_word: tuple[str, Source] | None = None  # a cell that is not a number


@dataclass(eq=False)
class Store:
    """A zone or a value. It has one copy for each owner and each key, which lie side by side from `first`."""

    name: str
    source: Source
    per: str = ""  # "player" or "team"
    keys: dict[Hashable, int] | None = None
    key_kind: Kind = Kind.MIXED
    key_column: ColumnSpec | None = None
    first: int = 0

    @property
    def width(self) -> int:
        return 1 if self.keys is None else len(self.keys)


@dataclass(eq=False)
class ZoneSpec(Store):
    seen_by: str = "everyone"
    ordered: bool = True
    active: bool = False  # the lasting text of a card works while it is here
    capacity: int | None = None  # the largest of its copies'
    refill: Any = None  # an expression, once it is compiled


@dataclass(eq=False)
class ValueSpec(Store):
    kind: Kind = Kind.NUMBER
    column: ColumnSpec | None = None  # that its words come from
    on_things: bool = False  # then `first` is its place among each thing's values
    is_mark: bool = False  # it starts alike on every thing, so it can be shown on a hidden one
    reset: str = ""
    least: int | None = None
    most: int | None = None
    labels: list[str] = field(default_factory=list)  # of each copy
    owners: list[Player | None] = field(default_factory=list)
    starts: list[Any] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class ZoneInfo:
    """One copy of a zone."""

    spec: ZoneSpec
    index: int
    label: str
    viewers: int
    owner: Player | None = None
    space: SpaceInfo | None = None
    members: list[Player] = field(default_factory=list)  # its owner, or its team
    key: Any = None
    capacity: int | None = None
    # `link` fills these in.
    holds_singles: bool = False  # no thing in the game has a copy
    is_open_pile: bool = False  # it is in order, and everyone sees it
    plain_to: int = 0  # the seats to whom its things differ by their names alone
    distinct_to: int = 0  # the same, if no two can have one name


def spoken(value: object) -> str:
    """A number, word, player or space, as narration gives it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)
