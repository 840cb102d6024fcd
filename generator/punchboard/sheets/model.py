"""What the stages of the layout hand to one another."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Literal, NamedTuple, Protocol

from punchboard.draw.model import BLACK, Box, Colour, Group, Outline, Point
from punchboard.kit.own_words import OwnWords
from punchboard.pieces.model import Piece, Shape

EPSILON = 1e-6  # nine poker cards fill Letter's height exactly, so sums must not be judged by their last bit

Side = Literal["front", "back"]
Axis = Literal["x", "y"]  # the coordinate that a flip or a fold reverses


class Label(Protocol):
    """Sets plain text in a box: it wraps, shrinks, and is shortened as a last resort. `size` is in pt."""

    def __call__(
        self,
        text: str,
        box: Box,
        *,
        size: float = 8,
        bold: bool = False,
        display: bool = False,
        align: Literal["left", "center", "right"] = "left",
        valign: Literal["top", "middle", "bottom"] = "top",
        colour: Colour = BLACK,
    ) -> Group: ...


@dataclass(frozen=True)
class About:
    """What the footers and the assembly guide say of the game."""

    title: str
    version: str = ""
    components: Mapping[str, str] = field(default_factory=dict)  # titles, by name
    guide: bool = False
    notes: Sequence[str] = ()
    accent: Colour = Colour(0.16, 0.29, 0.42)  # noqa: RUF009
    own_words: OwnWords = field(default_factory=OwnWords)

    def title_of(self, component: str) -> str:
        return self.components.get(component) or component

    @property
    def edition(self) -> str:
        return self.own_words("version {version}", version=self.version) if self.version else ""


class Cut(NamedTuple):
    """A piece without its art. Pieces with equal cuts are laid out in one grid."""

    width: float
    height: float
    shape: Shape
    outline: Outline
    folds: tuple[tuple[Point, Point], ...] = ()
    slits: Outline = ()
    flaps: tuple[Outline, ...] = ()
    scale: float = 1  # of the art, where a piece has been scaled down to fit the paper

    @classmethod
    def of(cls, piece: Piece) -> "Cut":
        front = piece.front
        return cls(
            front.width,
            front.height,
            front.shape,
            piece.outline,
            folds=piece.folds,
            slits=piece.slits,
            flaps=piece.flaps,
        )


class Run:
    """Every copy of some pieces that have one cut, in printing order."""

    def __init__(self, cut: Cut, pieces: Sequence[Piece], pad: float = 0) -> None:
        self.cut, self.pieces = cut, pieces
        self.pad = pad  # kept clear on every side of each piece
        self._starts = [0, *accumulate(piece.copies for piece in pieces)]
        self.count = self._starts[-1]

    def cell(self, turned: bool) -> tuple[float, float]:
        width, height = self.cut.width + 2 * self.pad, self.cut.height + 2 * self.pad
        return (height, width) if turned else (width, height)

    def copies(self, start: int, count: int) -> Iterator[tuple[Piece, int]]:
        """Pieces with the numbers of their copies, which count from 1."""
        index = bisect_right(self._starts, start) - 1
        for position in range(start, start + count):
            while position >= self._starts[index + 1]:
                index += 1
            yield self.pieces[index], position - self._starts[index] + 1


class PieceGrid(NamedTuple):
    """Cells filled row by row. The last row may be short."""

    run: Run
    x: float
    y: float
    columns: int
    filled: int
    turned: bool

    @property
    def box(self) -> Box:
        width, height = self.run.cell(self.turned)
        columns, rows = min(self.filled, self.columns), math.ceil(self.filled / self.columns)
        return Box(self.x, self.y, columns * width, rows * height)


def mirrored(box: Box, axis: Axis, page: tuple[float, float]) -> Box:
    """Where a box lies once the sheet is turned over, or folded in half."""
    if axis == "x":
        return Box(page[0] - box.right, box.y, box.width, box.height)
    return Box(box.x, page[1] - box.bottom, box.width, box.height)
