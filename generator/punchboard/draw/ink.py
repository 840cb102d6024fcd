"""Redraws a page as line art, to spare ink.

Ornament goes, and all else stays: text turns dark, areas turn pale, and an area that showed by its colour gets an edge.
Where only colour tells two shapes apart, each also gets a pattern.
"""

import math
from itertools import zip_longest

from punchboard.draw import geometry
from punchboard.draw.colours import darkened, lightness, tint
from punchboard.draw.hatching import Hatches, chroma, hatched, size_of, strongest, tones_of
from punchboard.draw.model import WHITE, Box, Colour, Glyphs, Gradient, Group, Item, Matrix, Path, Stroke

_TEXT = Colour(0.12, 0.12, 0.12)

# Lengths, in mm.
_EDGE = 0.15
_WIDEST_LINE = 0.4  # a stroke may be up to three times this before it counts as a band
_RULE = 0.7  # an area this narrow is a line, such as an underline
_SMALLEST_HATCHED = 2.5
_SMALL = 5.0  # a pip, an arrowhead or a bullet
_SMALL_ICON = 8.0
_HEADLINE = 12.0  # larger letters are hollow
_GROUND = 45.0  # an area this wide and high is the ground of its piece

# Shares of the ink that are kept.
_AREA = 0.07
_PALE_AREA = 0.16
_FIGURE = 0.18
_RAMP = 0.22  # of a gradient, whose ends must still differ
_MARK = 0.4
_PICTURE = 0.25

_MINIATURE = 0.5  # the scale below which a piece is a thumbnail
_REMEMBERED = 2000


class LowInk:
    def __init__(self, hatches: Hatches | None = None) -> None:
        self._hatches = hatches or {}
        self._done: dict[tuple[str, float, str], tuple[Item, ...]] = {}

    def __call__(self, group: Group, scale: float = 1, role: str = "") -> Group:
        """`scale` and `role` are those of the groups round it."""
        role = group.role or role
        if group.matrix:
            scale = _scaled(scale, group.matrix, role)
        if not group.key:
            return group._replace(items=self._items(group, scale, role), notable=None)
        seen = (group.key, scale, role)
        if seen not in self._done:
            items = self._items(group, scale, role)
            if len(self._done) > _REMEMBERED:
                self._done.clear()
            self._done[seen] = items
        return group._replace(items=self._done[seen], key=f"{group.key} low {scale} {role}", notable=None)

    def _items(self, group: Group, scale: float, role: str) -> tuple[Item, ...]:
        items: list[Item] = []
        for item, following in zip_longest(group.items, group.items[1:]):
            if isinstance(item, Group):
                if item.role != "decor":
                    items.append(self(item, scale, role))
            elif isinstance(item, Glyphs):
                items.append(_text(item, scale))
            elif isinstance(item, Path):
                items += self._path(item, following, scale, role)
            else:
                items.append(Group((item,), opacity=_PICTURE))
        return tuple(items)

    def _path(self, path: Path, following: Item | None, scale: float, role: str) -> list[Item]:
        fill, stroke = path.fill, path.stroke
        is_under_its_twin = isinstance(following, Path) and following.outline == path.outline
        if fill is None and stroke and is_under_its_twin and (role == "icon" or stroke.colour == WHITE):
            return [path._replace(stroke=stroke._replace(colour=WHITE))]  # a halo
        items: list[Item] = []
        if fill and any(colour.alpha for colour in tones_of(fill)):
            box = geometry.outline_bounds(path.outline)
            area = _area(path, fill, box, scale, role)
            items.append(area)
            hatch = self._hatches.get((size_of(path.outline, box), tones_of(fill)))
            least = _SMALL_ICON if role == "icon" else _SMALLEST_HATCHED
            if hatch and not path.even_odd and max(box.width, box.height) * scale >= least:
                colour = strongest(tones_of(fill))
                if not isinstance(fill, Gradient) and fill.alpha == 1:
                    items[-1] = area._replace(fill=_paled(colour))
                items.append(hatched(path.outline, box, hatch, colour, scale))
        if stroke and stroke.colour.alpha:
            items += _line(path, stroke, scale, role)
        return items


def _scaled(scale: float, matrix: Matrix, role: str) -> float:
    a, b, c, d, _, _ = matrix
    factor = math.sqrt(abs(a * d - b * c))
    if factor < _MINIATURE and not role:
        factor = math.sqrt(factor)  # judged as if larger, or its lines and details would clot
    return float(f"{scale * factor:.3g}") or 1


def _faded(colour: Colour, share: float) -> Colour:
    return tint(colour, share * colour.alpha)


def _paled(colour: Colour) -> Colour:
    """A pale colour keeps a larger share of its ink than a dark one, or nothing would be left of it."""
    darkness = 1 - lightness(colour)
    return _faded(colour, min(_PALE_AREA, _AREA / max(darkness, 0.01)))


def _dark(colour: Colour) -> Colour:
    """The same hue, dark enough to read in grey."""
    return darkened(colour, 0.3)


def _text(run: Glyphs, scale: float) -> Glyphs:
    if run.size * scale > _HEADLINE:
        return run._replace(fill=_faded(_dark(run.fill), _FIGURE), stroke=Stroke(_TEXT, 4 * _EDGE / scale))
    colour = darkened(run.fill, 0.19) if chroma(run.fill) > 0.3 else _TEXT
    stroke = run.stroke
    if stroke:  # thickening is part of the letters; any other outline parts them from what lies behind
        stroke = stroke._replace(colour=colour if stroke.colour == run.fill else WHITE)
    return run._replace(fill=colour, stroke=stroke)


def _area(path: Path, fill: Colour | Gradient, box: Box, scale: float, role: str) -> Path:
    narrow, wide = sorted((box.width * scale, box.height * scale))
    colour = strongest(tones_of(fill))
    edge = None if path.stroke else Stroke(_dark(colour), _EDGE / scale)
    if role == "icon" and wide < _SMALL_ICON:
        return path._replace(fill=_dark(colour), stroke=None)
    if isinstance(fill, Gradient):
        return _gradient(path, fill, narrow >= _GROUND, None if role else edge)
    if colour.alpha < 1:
        # A white wash or a faint shadow has no edge of its own.
        has_edge = not role and colour.alpha >= 0.25 and (chroma(colour) > 0.15 or lightness(colour) < 0.8)
        wash = tint(colour, _RAMP if has_edge and narrow < _GROUND else 0)._replace(alpha=colour.alpha)
        return path._replace(fill=wash, stroke=edge if has_edge else None)
    if role == "icon":
        return path._replace(fill=_faded(_dark(colour), _FIGURE), stroke=edge)
    if role:  # part of a picture
        share = _FIGURE if wide < 3 * _SMALL else _AREA
        return path._replace(fill=_faded(colour, share), stroke=edge if lightness(colour) < 0.6 else None)
    if narrow < _RULE and colour != WHITE:
        return path._replace(fill=_dark(colour), stroke=None)
    is_silhouette = len(path.outline) > 30 and lightness(colour) < 0.2
    if wide < _SMALL or is_silhouette:
        return path._replace(fill=WHITE if colour == WHITE else _faded(_dark(colour), _MARK), stroke=edge)
    return path._replace(fill=WHITE if narrow >= _GROUND else _paled(colour), stroke=edge)


def _gradient(path: Path, fill: Gradient, is_ground: bool, edge: Stroke | None) -> Path:
    """A run from one hue to another means something, and stays. Shading, or a whole ground, is only for looks."""
    tones = tones_of(fill)
    colour = strongest(tones)
    is_shading = all(_same_hue(tone, colour) for tone in tones)
    if is_ground and is_shading:
        return path._replace(fill=WHITE._replace(alpha=min(tone.alpha for tone in tones)), stroke=None)
    share = _AREA if is_ground or is_shading else _RAMP
    stops = tuple((offset, tint(tone, share)._replace(alpha=tone.alpha)) for offset, tone in fill.stops)
    is_solid = all(tone.alpha == 1 for tone in tones)
    return path._replace(fill=fill._replace(stops=stops), stroke=edge if is_solid else None)


def _same_hue(one: Colour, other: Colour) -> bool:
    if min(chroma(one), chroma(other)) < 0.1:
        return True
    first, second = ([(part - min(colour[:3])) / chroma(colour) for part in colour[:3]] for colour in (one, other))
    return math.dist(first, second) < 0.25


def _line(path: Path, stroke: Stroke, scale: float, role: str) -> list[Item]:
    dark = stroke._replace(colour=_dark(stroke.colour))
    if stroke.width * scale > 3 * _WIDEST_LINE:  # a band: it keeps its edges, and is pale between them
        share = _AREA if stroke.width * scale < 10 else 0
        inner = stroke._replace(colour=_faded(stroke.colour, share), width=stroke.width - 2 * _EDGE / scale)
        return [Path(path.outline, None, dark), Path(path.outline, None, inner)]
    if stroke.dash and not role:  # thinner dots would vanish
        return [Path(path.outline, None, dark)]
    halved = max(stroke.width / 2, _EDGE / scale)
    return [Path(path.outline, None, dark._replace(width=min(stroke.width, halved, _WIDEST_LINE / scale)))]
