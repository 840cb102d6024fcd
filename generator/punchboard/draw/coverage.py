"""What a drawing paints where: a flat list of its marks, each of which can say what it leaves at a point."""

import io
import math
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from punchboard.draw import geometry
from punchboard.draw.colours import mix
from punchboard.draw.model import (
    BLACK,
    Box,
    Colour,
    Glyphs,
    Gradient,
    Group,
    Item,
    Matrix,
    Outline,
    Path,
    Picture,
    Point,
)
from punchboard.kit.path_data import along_curve
from punchboard.problems import Fault

if TYPE_CHECKING:
    from PIL.Image import Image

CLEAR = Colour(0, 0, 0, 0)

_BAND = 1.0  # mm: a stroke this wide can be the ground of a word
_MOST_SEGMENTS = 5_000  # of an outline or of a picture's parts: beyond that, what it paints is left unknown
_THUMBNAIL = 96  # pixels across
_EVERYWHERE = Box(-1e6, -1e6, 2e6, 2e6)


class Placing(NamedTuple):
    """What the groups round an item do to it."""

    matrix: Matrix | None = None
    opacity: float = 1
    clips: tuple[Outline, ...] = ()  # in the face's coordinates

    def inside(self, group: Group) -> "Placing":
        matrix = self.matrix
        if group.matrix:
            matrix = geometry.compose(matrix, group.matrix) if matrix else group.matrix
        clips = self.clips
        if group.clip:
            clips = (*clips, geometry.transformed(group.clip, matrix) if matrix else group.clip)
        return Placing(matrix, self.opacity * group.opacity, clips)

    def box(self, box: Box) -> Box:
        if not self.matrix:
            return box
        return geometry.enclosing([geometry.apply(self.matrix, corner) for corner in geometry.corners(box)])


AS_IT_IS = Placing()


class Area:
    """A path, a bitmap, or a whole icon or picture."""

    def __init__(self, item: Path | Picture | Group, placing: Placing) -> None:
        self.item, self.placing = item, placing
        if isinstance(item, Path):
            box = geometry.outline_bounds(item.outline).grown(item.stroke.width / 2 if item.stroke else 0)
        elif isinstance(item, Picture):
            box = item.box
        elif item.clip and not item.matrix:
            box = geometry.outline_bounds(item.clip)
        else:
            box = _EVERYWHERE  # to measure an icon would cost more than it saves
        self.left, self.top, width, height = placing.box(box)
        self.right, self.bottom = self.left + width, self.top + height
        self._known: dict[Point, Colour] = {}

    def colour_at(self, point: Point) -> Colour:
        """What it alone leaves at a point of the face."""
        if not (self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom):
            return CLEAR
        if point not in self._known:
            self._known[point] = self._painted(point)
        return self._known[point]

    @cached_property
    def _parts(self) -> list["Area"]:
        assert isinstance(self.item, Group)
        return _areas_in(self.item, self.placing)

    @cached_property
    def _rings(self) -> list[list[Point]]:
        assert isinstance(self.item, Path)
        return _flattened(geometry.transformed(self.item.outline, self.placing.matrix or geometry.IDENTITY))

    @cached_property
    def _clips(self) -> list[list[list[Point]]]:
        return [_flattened(clip) for clip in self.placing.clips]

    @cached_property
    def _thumbnail(self) -> "Image | None":
        from PIL import Image

        assert isinstance(self.item, Picture)
        try:
            data = self.item.bitmap.encode(_THUMBNAIL).data
        except Fault:  # it is reported when the page is written
            return None
        return Image.open(io.BytesIO(data)).convert("RGBA")

    def _painted(self, point: Point) -> Colour:
        item, (matrix, opacity, _) = self.item, self.placing
        if isinstance(item, Group):
            is_known = len(self._parts) <= _MOST_SEGMENTS
            return (is_known and composite(self._parts, point, CLEAR)) or CLEAR
        if not all(_winding(rings, point) for rings in self._clips):
            return CLEAR
        local = _unplaced(matrix, point) if matrix else point
        if isinstance(item, Picture):
            colour = self._pixel(item.box, local)
        elif len(item.outline) > _MOST_SEGMENTS:
            return CLEAR
        elif item.stroke and not item.stroke.dash and _is_near(self._rings, point, item.stroke.width / 2):
            colour = item.stroke.colour
        elif item.fill and _is_inside(_winding(self._rings, point), item.even_odd):
            colour = _along(item.fill, local) if isinstance(item.fill, Gradient) else item.fill
        else:
            return CLEAR
        return colour._replace(alpha=colour.alpha * opacity)

    def _pixel(self, box: Box, point: Point) -> Colour:
        image = self._thumbnail
        if image is None or not (box.x <= point[0] < box.right and box.y <= point[1] < box.bottom):
            return CLEAR
        across = int((point[0] - box.x) / box.width * (image.width - 1))
        down = int((point[1] - box.y) / box.height * (image.height - 1))
        return Colour(*(part / 255 for part in image.crop((across, down, across + 1, down + 1)).tobytes()))


def is_area(path: Path) -> bool:
    return bool(path.fill or (path.stroke and path.stroke.width >= _BAND))


def composite(areas: Sequence[Area], point: Point, under: Colour | None) -> Colour | None:
    """The colour at a point once these are painted over `under`. None if it is not known."""
    for area in areas:
        colour = area.colour_at(point)
        if colour.alpha:
            under = over(colour, under)
    return under


def over(colour: Colour, under: Colour | None) -> Colour | None:
    if colour.alpha >= 1:
        return colour
    if under is None:
        return None
    alpha = colour.alpha + under.alpha * (1 - colour.alpha)
    return mix(under, colour, colour.alpha / alpha)._replace(alpha=alpha) if alpha else CLEAR


def _areas_in(item: Item, placing: Placing) -> list[Area]:
    if isinstance(item, Group):
        inside = placing.inside(item)
        return [area for child in item.items for area in _areas_in(child, inside)]
    if isinstance(item, Glyphs) or (isinstance(item, Path) and not item.fill):
        return []
    return [Area(item._replace(stroke=None) if isinstance(item, Path) else item, placing)]


def _unplaced(matrix: Matrix, point: Point) -> Point:
    a, b, c, d, e, f = matrix
    x, y, determinant = point[0] - e, point[1] - f, (a * d - b * c) or 1
    return (d * x - c * y) / determinant, (a * y - b * x) / determinant


def _flattened(outline: Outline) -> list[list[Point]]:
    """Each of its subpaths as a line of points."""
    rings: list[list[Point]] = []
    for verb, numbers in outline:
        if verb == "M":
            rings.append([(numbers[0], numbers[1])])
        elif verb == "C":
            rings[-1] += along_curve(rings[-1][-1], numbers, 6)
        else:
            rings[-1].append((numbers[0], numbers[1]) if numbers else rings[-1][0])
    return rings


def _winding(rings: list[list[Point]], point: Point) -> int:
    x, y = point
    turns = 0
    for ring in rings:
        for (x0, y0), (x1, y1) in pairwise([*ring, ring[0]]):
            if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) / (y1 - y0) * (x1 - x0):
                turns += 1 if y1 > y0 else -1
    return turns


def _is_inside(winding: int, even_odd: bool) -> bool:
    return winding % 2 == 1 if even_odd else winding != 0


def _share_along(start: Point, end: Point, point: Point) -> float:
    """Where the nearest point of a straight line lies, from 0 to 1."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / ((dx * dx + dy * dy) or 1)
    return min(max(share, 0), 1)


def _is_near(rings: list[list[Point]], point: Point, reach: float) -> bool:
    left, right, top, bottom = point[0] - reach, point[0] + reach, point[1] - reach, point[1] + reach
    for ring in rings:
        for start, end in pairwise(ring):
            (x0, y0), (x1, y1) = start, end
            if x0 < left > x1 or x0 > right < x1 or y0 < top > y1 or y0 > bottom < y1:  # wholly to one side
                continue
            share = _share_along(start, end, point)
            if math.dist(point, (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)) < reach:
                return True
    return False


def _along(gradient: Gradient, point: Point) -> Colour:
    if gradient.radial:
        share = min(math.dist(gradient.start, point) / (math.dist(gradient.start, gradient.end) or 1), 1)
    else:
        share = _share_along(gradient.start, gradient.end, point)
    for (start, first), (end, second) in pairwise(gradient.stops):
        if share <= end:
            part = (share - start) / ((end - start) or 1)
            return mix(first, second, part)._replace(alpha=first.alpha + (second.alpha - first.alpha) * part)
    return gradient.stops[-1][1] if gradient.stops else BLACK
