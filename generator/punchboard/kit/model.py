"""A kit, read and checked. Both the printer and the engine start from this."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from punchboard.kit.folder import Folder
from punchboard.kit.kinds import KINDS, PieceKind
from punchboard.kit.nodes import MapNode
from punchboard.kit.outlines import PieceOutline
from punchboard.problems import Problem, Source


class Column(NamedTuple):
    key: str  # the header as templates and rules spell it: "Card Name" is card_name
    header: str
    role: str = ""  # what it was recognised as, such as name or count


@dataclass(frozen=True, slots=True, eq=False)
class Row:
    """One design of card or piece. `cells` holds text as typed, under each column's key and under its role."""

    id: str  # does not depend on the order of rows; only rows that are exactly alike share one
    cells: Mapping[str, str]
    count: int
    source: Source

    @property
    def name(self) -> str:
        return self.cells.get("name") or self.id


@dataclass(frozen=True, slots=True, eq=False)
class BoardSpace:
    """A place on a board. `x` and `y` are its centre, in mm from the board's top-left corner."""

    id: str  # "27" on a track, "F5" on a grid, the point's name on a graph
    links: tuple[str, ...]  # the spaces one step away: onward ones on a track, the main line first
    cells: Mapping[str, str]  # from the legend and the board's table
    source: Source
    x: float
    y: float
    width: float
    height: float
    branch: str = ""  # the name of the track's branch that it lies on


@dataclass(frozen=True, eq=False)
class Board:
    """One graph, both drawn and played."""

    layout: str  # square, hex, track or graph; empty for a mat with no spaces
    spaces: Mapping[str, BoardSpace]
    scenery: tuple[BoardSpace, ...]  # a grid's blocked cells: drawn, never entered
    width: float
    height: float


@dataclass(frozen=True, eq=False)
class Component:
    name: str
    kind: str
    title: str
    rows: tuple[Row, ...]  # only those that are printed, so every count is 1 or more
    columns: tuple[Column, ...]
    size: tuple[float, float]
    source: Source
    board: Board | None = None
    outline: PieceOutline | None = None  # of the rows that have none of their own
    settings: Mapping[str, Any] = field(default_factory=dict)  # its other keys in game.yaml, checked
    cells_read: int = 0  # before its filter, for the limit on the whole kit

    @property
    def traits(self) -> PieceKind:
        return KINDS[self.kind]

    @property
    def count(self) -> int:
        return sum(row.count for row in self.rows)


@dataclass(frozen=True, eq=False)
class Kit:
    name: str
    title: str
    version: str
    players: range | None
    vars: MapNode
    components: Mapping[str, Component]
    rules: MapNode | None  # as typed: the rule set knows which keys it takes
    folder: Folder
    source: Source
    variant: str = ""
    settings: Mapping[str, Any] = field(default_factory=dict)  # the other keys of game.yaml, checked
    problems: tuple[Problem, ...] = ()  # found while reading it
    bare: bool = False  # it has no game.yaml, so it is guessed at rather than obeyed
    written: MapNode | None = None  # a bare file's options and guesses, as the keys of a game.yaml

    @property
    def language(self) -> str:
        """Its tag, such as pt-BR; empty if the kit does not say."""
        return str(self.settings.get("language", ""))


def player_counts(kit: Kit) -> Sequence[int]:
    """A kit that does not say is played by two."""
    return kit.players or [2]
