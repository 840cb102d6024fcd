"""Keeps the weight of thin lines in a raster export.

PDFium widens every stroke to a whole pixel, and snaps a filled rectangle to whole pixels, so fine art goes nearly
black. Any other filled shape it shades by the area that it covers.
"""

import math

from punchboard.draw import geometry
from punchboard.draw.model import Glyphs, Group, Item, Matrix, Outline, Path, Stroke
from punchboard.kit.path_data import from_pen

_SNAPPING_SHOWS = 8  # pixels across a rectangle
_UNITS_TO_A_PIXEL = 50  # at least, since Skia follows a curve only to within a quarter of a unit
_LARGEST = 100_000  # pixels across a path: past this Skia's numbers are too coarse
_MITRE_LIMIT = 4
_PEN_CALLS = {"MOVE": "moveTo", "LINE": "lineTo", "QUAD": "qCurveTo", "CUBIC": "curveTo", "CLOSE": "closePath"}


def at_true_weight(drawing: Group, pixels_per_mm: float) -> Group:
    """The same drawing, with what is thin at this scale made of shapes that PDFium does not widen."""
    return _Reshaper().group(drawing, pixels_per_mm)


class _Reshaper:
    """`scale` is always the pixels to one unit of the item."""

    def __init__(self) -> None:
        self._shared: dict[str, tuple[Item, ...]] = {}

    def group(self, group: Group, scale: float) -> Group:
        if group.matrix:
            scale *= _least_stretch(group.matrix)
        if not scale:
            return group
        if not group.key:
            return group._replace(items=self._items(group, scale))
        key = f"{group.key} at {scale:.3g}"  # a line is thin at one size, and not at another
        if key not in self._shared:
            self._shared[key] = self._items(group, scale)
        return group._replace(items=self._shared[key], key=key)

    def _items(self, group: Group, scale: float) -> tuple[Item, ...]:
        items: list[Item] = []
        for item in group.items:
            if isinstance(item, Group):
                items.append(self.group(item, scale))
            elif isinstance(item, Path):
                items += _reshaped(item, scale)
            elif isinstance(item, Glyphs) and item.stroke:
                items += _reshaped(Path(geometry.outline_of(item), None, item.stroke), scale)
                items.append(item._replace(stroke=None))
            else:
                items.append(item)
        return tuple(items)


def _least_stretch(matrix: Matrix) -> float:
    """In whichever direction it stretches least: its smaller singular value."""
    a, b, c, d, _, _ = matrix
    return abs(math.hypot(a + d, b - c) - math.hypot(a - d, b + c)) / 2


def _reshaped(path: Path, scale: float) -> list[Item]:
    if path.fill and _may_be_snapped(path.outline, scale):
        path = path._replace(outline=_disguised(path.outline))
    if not (path.outline and path.stroke and 0 < path.stroke.width * scale < 1):
        return [path]
    if max(geometry.outline_bounds(path.outline)[2:]) * scale > _LARGEST:
        return [path]
    return [path._replace(stroke=None), _stroke_as_fill(path.outline, _with_visible_dashes(path.stroke, scale), scale)]


def _with_visible_dashes(stroke: Stroke, scale: float) -> Stroke:
    """Dashes too close to tell apart, which might be millions, become a solid line with as much ink."""
    dash = stroke.dash * 2
    period, count = sum(dash), len(stroke.dash)
    if not period or period * scale >= count:
        return stroke
    inked = sum(dash[::2]) + (0 if stroke.cap == "butt" else count * stroke.width)
    return stroke._replace(width=stroke.width * min(1, max(inked / period, 0.001)), dash=())


def _may_be_snapped(outline: Outline, scale: float) -> bool:
    if not 4 <= len(outline) <= 6 or outline[1][0] != "L":
        return False
    box = geometry.outline_bounds(outline)
    return 0 < min(box.width, box.height) * scale < _SNAPPING_SHOWS


def _disguised(outline: Outline) -> Outline:
    """With its first edge written as a curve, it is not taken for a rectangle."""
    start, end = outline[0][1], outline[1][1]
    return (outline[0], ("C", (*start, *end, *end)), *outline[2:])


def _stroke_as_fill(outline: Outline, stroke: Stroke, scale: float) -> Group:
    import pathops

    larger = 10.0 ** math.ceil(math.log10(_UNITS_TO_A_PIXEL * scale))  # its inverse is written without rounding
    path = pathops.Path()
    draw = {"M": path.moveTo, "L": path.lineTo, "C": path.cubicTo, "Z": path.close}
    for verb, values in outline:
        draw[verb](*(value * larger for value in values))
    cap, join = pathops.LineCap[f"{stroke.cap.upper()}_CAP"], pathops.LineJoin[f"{stroke.join.upper()}_JOIN"]
    dash = [part * larger for part in stroke.dash] * 2  # Skia wants an even number
    path.stroke(stroke.width * larger, cap, join, _MITRE_LIMIT, dash if any(dash) else None)
    path.convertConicsToQuads()
    calls = [(_PEN_CALLS[verb.name], points) for verb, points in path]
    shape = from_pen(calls)
    if _may_be_snapped(shape, scale / larger):
        shape = _disguised(shape)
    return Group((Path(shape, stroke.colour),), geometry.scaling(1 / larger, 1 / larger, (0, 0)))
