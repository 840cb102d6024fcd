"""Redraws a page as line art, to spare ink.

Ornament goes, and all else stays: text turns dark, areas turn pale, and an area that showed by its colour gets an edge.
"""

import math

from punchboard.draw import geometry
from punchboard.draw.colours import darkened, lightness, tint
from punchboard.draw.model import WHITE, Colour, Glyphs, Gradient, Group, Item, Path, Stroke

_TEXT = Colour(0.12, 0.12, 0.12)
_EDGE = 0.15  # mm
_WIDEST_LINE = 0.4  # a stroke may be up to three times this before it counts as a band
_SMALL = 5.0  # mm: a pip, an arrowhead or a bullet
_SMALL_ICON = 8.0
_HEADLINE = 12.0  # larger letters are hollow
_AREA = 0.07  # how much of an area's ink is kept
_FIGURE = 0.18
_MARK = 0.4
_PICTURE = 0.25
_MINIATURE = 0.5  # the scale below which a piece is a thumbnail
_REMEMBERED = 2000


class LowInk:
    def __init__(self) -> None:
        self._done: dict[tuple[str, float, str], tuple[Item, ...]] = {}

    def __call__(self, group: Group, scale: float = 1, role: str = "") -> Group:
        role = group.role or role
        if group.matrix:
            a, b, c, d, _, _ = group.matrix
            factor = math.sqrt(abs(a * d - b * c))
            if factor < _MINIATURE and not role:
                factor = math.sqrt(factor)  # judged as if larger, or its lines and details would clot
            scale = float(f"{scale * factor:.3g}") or 1
        seen = (group.key, scale, role)
        if not group.key or seen not in self._done:
            if len(self._done) > _REMEMBERED:
                self._done.clear()
            following = [*group.items[1:], None]
            items = tuple(
                new
                for item, after in zip(group.items, following, strict=False)
                for new in self._item(item, after, scale, role)
            )
            self._done[seen] = items
        return group._replace(items=self._done[seen], key=group.key and f"{group.key} low {scale} {role}")

    def _item(self, item: Item, after: Item | None, scale: float, role: str) -> list[Item]:
        if isinstance(item, Group):
            return [] if item.role == "decor" else [self(item, scale, role)]
        if isinstance(item, Glyphs):
            stroke = item.stroke
            if stroke:  # thickening is part of the letters; any other outline parts them from what lies behind
                stroke = stroke._replace(colour=_TEXT if stroke.colour == item.fill else WHITE)
            if item.size * scale > _HEADLINE:
                return [item._replace(fill=_faded(_dark(item.fill), _FIGURE), stroke=Stroke(_TEXT, 4 * _EDGE / scale))]
            return [item._replace(fill=_TEXT, stroke=stroke)]
        if not isinstance(item, Path):
            return [Group((item,), opacity=_PICTURE)]
        same_line_next = isinstance(after, Path) and after.outline == item.outline
        if item.fill is None and item.stroke and same_line_next and (role == "icon" or item.stroke.colour == WHITE):
            return [item._replace(stroke=item.stroke._replace(colour=WHITE))]  # a halo
        filled = _area(item, scale, role) if item.fill else []
        return filled + (_line(item, item.stroke, scale, role) if item.stroke and item.stroke.colour.alpha else [])


def _faded(colour: Colour, share: float) -> Colour:
    return tint(colour, share * colour.alpha)


def _dark(colour: Colour) -> Colour:
    """The same hue, dark enough to read in grey."""
    return darkened(colour, 0.3)


def _area(path: Path, scale: float, role: str) -> list[Item]:
    fill = path.fill.stops[-1][1] if isinstance(path.fill, Gradient) else path.fill
    if fill is None or not fill.alpha:
        return []
    box = geometry.outline_bounds(path.outline)
    size = max(box.width, box.height) * scale
    edge = None if path.stroke else Stroke(_dark(fill), _EDGE / scale)
    if role == "icon" and size < _SMALL_ICON:
        return [path._replace(fill=_dark(fill), stroke=None)]
    if fill.alpha < 1 or isinstance(path.fill, Gradient):
        # A wash or a shadow has no edge of its own.
        return [path._replace(fill=WHITE._replace(alpha=fill.alpha), stroke=None)]
    if role:
        colour = _faded(
            _dark(fill) if role == "icon" else fill, _FIGURE if role == "icon" or size < 3 * _SMALL else _AREA
        )
        return [path._replace(fill=colour, stroke=edge if role == "icon" or lightness(fill) < 0.6 else None)]
    if size < _SMALL or (len(path.outline) > 30 and lightness(fill) < 0.2):
        return [path._replace(fill=_faded(_dark(fill), _MARK) if fill != WHITE else WHITE, stroke=edge)]
    # Only a dark area keeps a tint, and only if it is not the whole ground.
    tinted = lightness(fill) < 0.5 and min(box.width, box.height) * scale < 45
    return [path._replace(fill=_faded(fill, _AREA) if tinted else WHITE, stroke=edge)]


def _line(path: Path, stroke: Stroke, scale: float, role: str) -> list[Item]:
    bare = Path(path.outline)
    if stroke.width * scale <= 3 * _WIDEST_LINE:
        width = min(stroke.width, max(stroke.width / 2, _EDGE / scale), _WIDEST_LINE / scale)
        width = stroke.width if stroke.dash and not role else width
        return [bare._replace(stroke=stroke._replace(colour=_dark(stroke.colour), width=width))]
    edge = stroke._replace(colour=_dark(stroke.colour))
    inner = stroke._replace(
        colour=_faded(stroke.colour, _AREA if stroke.width * scale < 10 else 0), width=stroke.width - 2 * _EDGE / scale
    )
    return [bare._replace(stroke=edge), bare._replace(stroke=inner)]
