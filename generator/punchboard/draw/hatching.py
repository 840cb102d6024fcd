"""Patterns that stand for colours in low ink, where shapes that are otherwise alike differ in colour."""

import colorsys
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from punchboard.draw import geometry
from punchboard.draw.colours import darkened, lightness
from punchboard.draw.model import Box, Colour, Gradient, Group, Item, Outline, Path, Stroke

_LINE_WIDTH, _DOT_WIDTH = 0.14, 0.36  # mm
_LINE_LIGHTNESS = 0.55
_CLOSEST, _WIDEST = 1.5, 3.0  # mm between lines, for a dark colour and a pale one
_GREY = 0.08  # a colour with less chroma than this has no hue
_PALE = 0.75
_REMEMBERED = 2000


class Hatch(NamedTuple):
    angles: tuple[float, ...]  # degrees clockwise from level
    style: str = "solid"  # or dashed, or dotted


# As in heraldry, where it has one for the colour. Each stands for the hues up to its degrees.
_BY_HUE = (
    (15, Hatch((90,))),
    (45, Hatch((135,), "dashed")),
    (70, Hatch((45,), "dotted")),
    (165, Hatch((45,))),
    (190, Hatch((45,), "dashed")),
    (255, Hatch((0,))),
    (310, Hatch((135,))),
    (345, Hatch((90,), "dashed")),
    (360, Hatch((90,))),
)
_BLACK, _SILVER = Hatch((0, 90)), Hatch((0,), "dashed")
_ALL = (
    *(Hatch((45, 135)), _BLACK, _SILVER),
    *(hatch for _, hatch in _BY_HUE),
    *(Hatch((45, 135), "dashed"), Hatch((0, 45)), Hatch((90, 135)), Hatch((0, 135)), Hatch((45, 90))),
)

ShapeSize = tuple[int, float, float]  # its segments, width and height: enough to know the same shape elsewhere
Tones = tuple[Colour, ...]  # of a fill: one, or a gradient's
Hatches = Mapping[tuple[ShapeSize, Tones], Hatch]


def size_of(outline: Outline, box: Box) -> ShapeSize:
    return len(outline), round(box.width, 1), round(box.height, 1)


def tones_of(fill: Colour | Gradient) -> Tones:
    return tuple(colour for _, colour in fill.stops) if isinstance(fill, Gradient) else (fill,)


def strongest(tones: Tones) -> Colour:
    return max(tones, key=lambda colour: (1 - lightness(colour)) * colour.alpha)


def chroma(colour: Colour) -> float:
    return max(colour[:3]) - min(colour[:3])


def _hue(colour: Colour) -> float | None:
    return 360 * colorsys.rgb_to_hsv(*colour[:3])[0] if chroma(colour) >= _GREY else None


class HatchPlanner:
    """Is shown every face, and then says which areas need a pattern."""

    def __init__(self) -> None:
        self._rivals: dict[tuple[str, ShapeSize], set[Tones]] = defaultdict(set)
        self._wanted: set[tuple[ShapeSize, Tones]] = set()
        self._known: dict[str, set[tuple[ShapeSize, Tones]]] = {}

    def add(self, face: Group, side: str) -> None:
        """Fronts are compared with fronts, and backs with backs."""
        areas = self._areas(face)
        strong = {(size, _hue(strongest(tones))) for size, tones in areas if lightness(strongest(tones)) < _PALE}
        for size, tones in areas:
            self._rivals[side, size].add(tones)
            if _needs_a_pattern(size, strongest(tones), strong):
                self._wanted.add((size, tones))

    def hatches(self) -> Hatches:
        """A colour has one pattern throughout: that of its hue, unless a colour that it must be told from took it."""
        contests = [(size, rivals) for (_, size), rivals in self._rivals.items() if len(rivals) > 1]
        chosen: dict[Tones, Hatch] = {}
        for size, rivals in sorted(contests, key=lambda contest: -len(contest[1])):
            taken = {chosen[tones] for tones in rivals if tones in chosen}
            waiting = [tones for tones in sorted(rivals) if tones not in chosen and (size, tones) in self._wanted]
            for tones in waiting:
                if (usual := _usual_hatch(strongest(tones))) not in taken:
                    chosen[tones] = usual
                    taken.add(usual)
            for tones in (tones for tones in waiting if tones not in chosen):
                chosen[tones] = next((hatch for hatch in _ALL if hatch not in taken), _usual_hatch(strongest(tones)))
                taken.add(chosen[tones])
        contested = {(size, tones) for size, rivals in contests for tones in rivals}
        return {(size, tones): chosen[tones] for size, tones in contested & self._wanted}

    def _areas(self, item: Item) -> set[tuple[ShapeSize, Tones]]:
        if isinstance(item, Path) and item.fill:
            return {(size_of(item.outline, geometry.outline_bounds(item.outline)), tones_of(item.fill))}
        if not isinstance(item, Group) or item.role in ("decor", "art"):
            return set()
        if item.key in self._known:
            return self._known[item.key]
        areas = {area for child in item.items for area in self._areas(child)}
        if item.key and len(self._known) < _REMEMBERED:
            self._known[item.key] = areas
        return areas


def _needs_a_pattern(size: ShapeSize, colour: Colour, strong: Iterable[tuple[ShapeSize, float | None]]) -> bool:
    """Not if it is as good as white, or a pale echo of a stronger area on its face, which will have the pattern."""
    hue = _hue(colour)
    if colour.alpha < 0.2 or (hue is None and lightness(colour) > 0.93):
        return False
    if lightness(colour) < _PALE:
        return True
    own = 360 * colorsys.rgb_to_hsv(*colour[:3])[0]
    return not any(other != size and shade is not None and abs(shade - own) < 2 for other, shade in strong)


def _usual_hatch(colour: Colour) -> Hatch:
    hue = _hue(colour)
    if hue is None:
        return _BLACK if lightness(colour) < 0.35 else _SILVER
    return next(hatch for most, hatch in _BY_HUE if hue <= most)


def hatched(outline: Outline, box: Box, hatch: Hatch, colour: Colour, scale: float) -> Group:
    """`box` encloses the outline. A pale colour's lines are further apart, so that it still saves ink."""
    ink = (1 - sum(colour[:3]) / 3) * colour.alpha
    pitch = max(_CLOSEST, _WIDEST - 3 * ink) * math.sqrt(len(hatch.angles))
    # Even a small shape shows three lines, or its pattern could not be read.
    pitch = round(min(pitch / scale, max(min(box.width, box.height) / 3, 0.6 / scale)), 3)
    shade = darkened(colour, _LINE_LIGHTNESS) if lightness(colour) > _LINE_LIGHTNESS else _lightened(colour)
    stroke = Stroke(shade, _LINE_WIDTH / scale)
    if hatch.style == "dashed":
        stroke = stroke._replace(width=1.4 * stroke.width, dash=(0.6 * pitch, 0.45 * pitch))
    elif hatch.style == "dotted":
        stroke = Stroke(shade, _DOT_WIDTH / scale, (0, 0.75 * pitch), "round")
        pitch *= 0.75
    lines = tuple(part for angle in hatch.angles for line in _lines(box, angle, pitch) for part in line)
    return Group((Path(lines, None, stroke),), clip=outline)


def _lightened(colour: Colour) -> Colour:
    """The same hue at the lightness of every other pattern, so that dark text stands out from it."""
    share = (1 - _LINE_LIGHTNESS) / (1 - lightness(colour))
    return Colour(*(round(1 - (1 - part) * share, 4) for part in colour[:3]))


def _lines(box: Box, angle: float, pitch: float) -> Iterator[Outline]:
    reach = math.hypot(box.width, box.height) / 2
    turn = geometry.compose(geometry.translation(*box.centre), geometry.rotation(angle))
    count = int(reach / pitch)
    for step in range(-count, count + 1):
        yield geometry.transformed(geometry.polyline([(-reach, step * pitch), (reach, step * pitch)]), turn)
