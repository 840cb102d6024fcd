"""The drawing model that feeds every writer. Lengths are mm, from the top-left corner, with y pointing down."""

import math
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, TypeAlias

if TYPE_CHECKING:
    from punchboard.draw.fonts import Shaped

PT = 25.4 / 72
BLEED = 6.0  # how far past its cut line a face is painted; writers clip it to the bleed that they want

Point: TypeAlias = tuple[float, float]
Segment: TypeAlias = tuple[str, tuple[float, ...]]  # M x y, L x y, C x1 y1 x2 y2 x y, or Z
Outline: TypeAlias = tuple[Segment, ...]
Matrix: TypeAlias = tuple[float, float, float, float, float, float]  # a b c d e f, as in SVG and PDF


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def overlaps(self, other: "Box") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom


class Colour(NamedTuple):
    """sRGB and opacity, each from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0


BLACK = Colour(0, 0, 0)
WHITE = Colour(1, 1, 1)


class Gradient(NamedTuple):
    """Runs from `start` to `end`. A radial one has its centre at `start` and `end` on its rim."""

    start: Point
    end: Point
    stops: tuple[tuple[float, Colour], ...]  # the first at 0, the last at 1
    radial: bool = False


class Stroke(NamedTuple):
    colour: Colour
    width: float
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "round"


class Path(NamedTuple):
    outline: Outline
    fill: Colour | Gradient | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


class Glyphs(NamedTuple):
    """Shaped words side by side, from the left end of their baseline. A stroke lies under the fill."""

    words: "tuple[Shaped, ...]"
    x: float
    y: float
    size: float
    fill: Colour
    stroke: Stroke | None = None


class Encoded(NamedTuple):
    """A file that any viewer shows alike: upright, 8 bits, grey or sRGB, not interlaced. Only a PNG has alpha."""

    format: Literal["jpeg", "png"]
    data: bytes
    width: int
    height: int


class Bitmap(Protocol):
    """A raster picture. It holds no pixels, so a deck of photographs does not fill memory."""

    @property
    def key(self) -> str:
        """A digest of its content."""

    @property
    def width(self) -> int | None:
        """In pixels; None for one that can be drawn with any number."""

    def encode(self, most_width: int) -> Encoded:
        """The picture, scaled down if it is wider than `most_width` pixels. May raise a Fault."""


class Picture(NamedTuple):
    bitmap: Bitmap
    box: Box
    dpi: float  # the most that is worth keeping

    @property
    def pixels_wanted(self) -> int:
        """Across."""
        return math.ceil(self.box.width / 25.4 * self.dpi)


class Group(NamedTuple):
    """Items drawn in order. `clip` is in the items' own coordinates, inside `matrix`."""

    items: "tuple[Item, ...]"
    matrix: Matrix | None = None
    clip: Outline | None = None
    opacity: float = 1.0
    role: Literal["", "icon", "art", "decor", "guide"] = ""  # decor carries no information; a guide shows the cut
    key: str = ""  # set by digest.shared(): writers store the items of groups with one key once
    credit: str = ""  # that its licence asks for
    # Set by digest.shared(), to spare a search: the pictures, outlined text and credited groups in it, at any depth.
    notable: "tuple[Item, ...] | None" = None


Item: TypeAlias = Path | Glyphs | Picture | Group


class Page(NamedTuple):
    width: float
    height: float
    drawing: Group
    bleed: float = 0.0  # if set, the page is this much larger all round, and says where to trim it
    bookmarks: tuple[tuple[int, str, float], ...] = ()  # level from 0, title, y
