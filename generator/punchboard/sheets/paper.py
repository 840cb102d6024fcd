"""The room on a page, and how pieces and the footer share it."""

from typing import NamedTuple

from punchboard.draw.geometry import IDENTITY, compose, rotation, scaling, translation
from punchboard.draw.model import Box, Matrix
from punchboard.sheets.model import EPSILON, Axis, Side, mirrored
from punchboard.sheets.options import SheetOptions

LINE = 2.8  # the height of each of the footer's two lines
FOOTER = 2 * LINE + 0.8  # what the footer takes from a page's width or its height
GUTTER = 2.0  # from a sheet's fold to the pieces


class PackingArea(NamedTuple):
    """A space to pack. On a sheet that is folded in half, it is the fronts' half."""

    width: float
    height: float
    fold: Axis | None = None


class Furnishing(NamedTuple):
    """The parts of one page. A footer line that is taller than wide runs up the side."""

    free: Box  # where pieces, their bleed and their marks may go
    lines: tuple[Box, ...] = ()  # the page's name and ruler, then the credit; or the credit alone

    def mirrored(self, axis: Axis, page: tuple[float, float]) -> "Furnishing":
        return Furnishing(mirrored(self.free, axis, page), tuple(mirrored(line, axis, page) for line in self.lines))


def printable(options: SheetOptions) -> Box:
    return Box(0, 0, *options.page).grown(-options.margin)


def flip_axis(options: SheetOptions) -> Axis:
    width, height = options.page
    return "x" if (width <= height) == (options.flip == "long") else "y"


def frames(options: SheetOptions, *, folded: bool = False, footer: bool = True) -> list[PackingArea]:
    """The ways to use a page, the best first: the footer goes below the pieces or beside them."""
    _, _, width, height = printable(options)
    sizes = [(width, height - FOOTER), (width - FOOTER, height)] if footer else [(width, height)]
    if not folded:
        return [PackingArea(*size) for size in sizes]
    return [PackingArea(across / 2 - GUTTER, down, "x") for across, down in sizes] + [
        PackingArea(across, down / 2 - GUTTER, "y") for across, down in sizes
    ]


def furnish(area: Box, width: float, height: float, bleed: float) -> Furnishing:
    """Finds the footer a place round centred pieces of this extent, taking from their bleed only if it must."""
    beside, below = (area.width - width) / 2 + EPSILON, (area.height - height) / 2 + EPSILON
    last = Box(area.x, area.bottom - LINE, area.width, LINE)
    if below >= 2 * LINE + max(bleed, 1):
        return Furnishing(area._replace(height=area.height - 2 * LINE), (last._replace(y=last.y - LINE), last))
    if max(beside, below) < FOOTER / 2:
        return Furnishing(area)
    if below >= min(beside, LINE + max(bleed, 1)):
        return Furnishing(
            Box(area.x, area.y + LINE, area.width, area.height - 2 * LINE), (last, last._replace(y=area.y))
        )
    left = area._replace(width=LINE)
    free = Box(area.x + LINE, area.y, area.width - 2 * LINE, area.height)
    return Furnishing(free, (left._replace(x=area.right - LINE), left))


def correction(options: SheetOptions, side: Side) -> Matrix | None:
    """What the printer's corrections do to a whole page; None if they do nothing."""
    fix = options.correction
    x, y = (length / 2 for length in options.page)
    matrix = scaling(*fix.scale, (x, y))
    if side == "back":
        matrix = compose(matrix, compose(translation(*fix.back_offset), rotation(fix.back_rotation, (x, y))))
    return None if matrix == IDENTITY else matrix
