"""Finds text that cannot be seen: it has the colour of what is behind it, is too small, or has something over it.

Every face is looked at, so boxes and colours first rule out nearly all text. Only what is left is tried at points.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Literal, NamedTuple

from punchboard.draw import geometry
from punchboard.draw.coverage import AS_IT_IS, CLEAR, Area, Placing, composite, is_area, over
from punchboard.draw.model import PT, Box, Colour, Glyphs, Gradient, Group, Item, Path, Point
from punchboard.problems import Fault, excerpt

_REMEMBERED = 2_000  # groups
_MOST_PAIRS = 200_000  # of a text and an area, on one face: on a large board only some of the texts are tried
_MOST_LINES = 60  # tried at points, on one face
_COVERING = 0.9  # the opacity of a layer that hides what is under it
_WATERMARK = 10.0  # mm: letters this large may be meant to be faint
_TOO_SMALL = 3.01 * PT
_MOST_ON_PICTURES = 12  # texts tried in one kit, as each may mean decoding a picture
_FACES_COMPARED = 200  # after these, only every tenth: the template is nearly always the cause
_MOST_COMPARED = 100  # texts on a face, for them to be compared with one another
_WIDTH = attrgetter("width")

Why = Literal["colour", "covered", "small", "overprinted"]
_EXPLAINED: dict[Why, tuple[str, str]] = {
    "colour": ("it has the colour of what is behind it", "Change its 'color', or give it an 'outline'."),
    "covered": ("a later layer lies over it", "Move one of them, or put the text on top with 'over'."),
    "small": ("it is 3 pt or smaller", "Raise its 'size' or 'min_size'. A bare number there is in points."),
    "overprinted": ("other words are printed in the same place", "Give each text a 'box' of its own."),
}


class UnseenText(NamedTuple):
    words: str
    why: Why
    colour: Colour
    position: int  # of its layer, among the face's items

    def fault(self) -> Fault:
        why, hint = _EXPLAINED[self.why]
        return Fault("unseen-text", f"The text {excerpt(self.words, 30)} cannot be seen: {why}.", hint)


class _Text(NamedTuple):
    """Neighbouring runs of one colour."""

    runs: list[Glyphs]
    placing: Placing


_Mark = Area | _Text


class Visibility:
    """One for each kit, so that a layer which many faces share is measured once."""

    def __init__(self) -> None:
        self._marks: dict[str, list[_Mark]] = {}
        self._reported: set[Glyphs] = set()
        self._pictures_left = _MOST_ON_PICTURES
        self._faces = 0

    def unseen(self, layers: Sequence[Group], paper: Colour | None) -> list[UnseenText]:
        """`layers` are as `shared` gives them. `paper` lies under the first, or is None for a space on its board."""
        areas: list[Area] = []
        texts: list[tuple[_Text, int, int]] = []  # with its layer, and how many areas are under it
        for position, layer in enumerate(layers):
            marks = self._marks.get(layer.key)
            for mark in self._marks_in(layer, AS_IT_IS) if marks is None else marks:
                if type(mark) is Area:
                    areas.append(mark)
                elif type(mark) is _Text:
                    texts.append((mark, position, len(areas)))
        found = []
        lines_left = _MOST_LINES
        for text, position, depth in texts[:: 1 + len(texts) * len(areas) // _MOST_PAIRS]:
            under, above = areas[:depth], areas[depth:]
            doubt = lines_left > 0 and _doubt(text, under, above, paper)
            if doubt == "picture":
                self._pictures_left -= 1
            if not doubt or (doubt == "picture" and self._pictures_left < 0):
                continue
            # A board holds its spaces, whose faults have been told already.
            runs = [run for run in text.runs[:lines_left] if paper is None or run not in self._reported]
            lines_left -= len(runs)
            for run in runs:
                if unseen := _tried(run, text.placing, under, above, paper):
                    found.append(UnseenText(*unseen, run.fill, position))
                    if paper is None:
                        self._reported.update(text.runs)
                    break
        if found or paper is None or len(texts) > _MOST_COMPARED:  # a space's texts are compared with its board's
            return found
        self._faces += 1
        return list(_illegible(texts)) if self._faces <= _FACES_COMPARED or self._faces % 10 == 0 else []

    def _marks_of(self, items: Sequence[Item], placing: Placing) -> list[_Mark]:
        marks: list[_Mark] = []
        runs: list[Glyphs] = []
        fill = None
        for item in items:
            if type(item) is Glyphs:
                if item.fill != fill:
                    runs, fill = [], item.fill
                    marks.append(_Text(runs, placing))
                runs.append(item)
            elif type(item) is Group and item.role not in ("icon", "art"):
                children, matrix, clip, opacity, role, key, _, _ = item
                if matrix or clip or opacity < 1 or role or (key and len(self._marks) < _REMEMBERED):
                    marks += self._marks_in(item, placing)
                else:  # nothing to place or to store, as on most faces of a large deck
                    known = self._marks.get(key) if placing is AS_IT_IS else None
                    marks += self._marks_of(children, placing) if known is None else known
            elif not isinstance(item, Glyphs) and (not isinstance(item, Path) or is_area(item)):
                marks.append(Area(item, placing))
        return marks

    def _marks_in(self, group: Group, placing: Placing) -> list[_Mark]:
        if group.matrix or group.clip or group.opacity < 1:
            placing = placing.inside(group)
        can_share = bool(group.key) and placing is AS_IT_IS
        if can_share and group.key in self._marks:
            return self._marks[group.key]
        marks = self._marks_of(group.items, placing)
        if group.role == "decor":
            marks = [mark for mark in marks if isinstance(mark, Area)]
        if can_share and len(self._marks) < _REMEMBERED:
            self._marks[group.key] = marks
        return marks


class _Line(NamedTuple):
    """The band of its small letters, on the face."""

    top: float
    bottom: float
    left: float
    run: Glyphs
    scale: float
    position: int

    @property
    def right(self) -> float:
        return self.left + self.scale * self.run.size * sum(word.width for word in self.run.words)

    @property
    def words(self) -> str:
        return "".join(word.text for word in self.run.words).strip()


def _illegible(texts: Sequence[tuple[_Text, int, int]]) -> Iterator[UnseenText]:
    """The first upright line that is too small to read, or is printed on another."""
    lines = []
    for text, position, _ in texts:
        across, skew, _, down, x, y = text.placing.matrix or geometry.IDENTITY
        if not skew and across > 0 and down > 0 and text.placing.opacity == 1:
            for run in text.runs:
                bottom = y + down * run.y
                lines.append(_Line(bottom - down * run.size / 2, bottom, x + across * run.x, run, across, position))
    lines.sort(key=lambda line: line.top)
    for number, line in enumerate(lines, 1):
        if line.run.size <= _TOO_SMALL and line.words:
            yield UnseenText(line.words, "small", line.run.fill, line.position)
            return
        for other in lines[number : number + _MOST_COMPARED]:
            if other.top >= line.bottom:
                break
            if _overprints(line, other):
                later = max(line, other, key=lambda each: each.position)
                yield UnseenText(later.words, "overprinted", later.run.fill, later.position)
                return


def _overprints(one: _Line, other: _Line) -> bool:
    """A shadow has the same words; a numeral behind a text is far larger, or faint, or of another colour."""
    smaller, larger = sorted((one.bottom - one.top, other.bottom - other.top))
    return (
        min(one.right, other.right) - max(one.left, other.left) > 3 * smaller
        and min(one.bottom, other.bottom) - max(one.top, other.top) > smaller / 3
        and larger < 3 * smaller
        and one.run.fill.alpha == other.run.fill.alpha == 1
        and _blend(one.run.fill, other.run.fill)
        and len({one.words, other.words, ""}) == 3
    )


def _doubt(
    text: _Text, under: Sequence[Area], above: Sequence[Area], paper: Colour | None
) -> Literal["", "shapes", "picture"]:
    """What it may be lost by. Nothing, if boxes and colours alone show that it can be seen."""
    runs = text.runs
    colour = runs[0].fill
    if colour.alpha * text.placing.opacity < 1:
        return "shapes"
    left, right = math.inf, -math.inf
    for words, x, _, size, _, _ in runs:
        end = x + size * sum(map(_WIDTH, words))
        left, right = x if x < left else left, end if end > right else right
    top, bottom = runs[0].y - 0.6 * runs[0].size, runs[-1].y
    if text.placing.matrix:
        box = text.placing.box(Box(left, top, right - left, bottom - top))
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
    for area in above:
        if area.top < bottom and top < area.bottom and area.left < right and left < area.right and _may_cover(area):
            return "shapes"
    is_backed = runs[0].stroke is not None
    for area in reversed(under):
        if not (area.top < bottom and top < area.bottom and area.left < right and left < area.right):
            continue
        item = area.item
        if isinstance(item, Path):
            blends, is_solid = _against(colour, item.fill or (item.stroke.colour if item.stroke else CLEAR))
            if blends:
                return "shapes"
            is_backed = True
            is_plain_shape = item.fill is not None and 5 <= len(item.outline) <= 10  # a rectangle, ellipse or hexagon
            is_ground = is_solid and is_plain_shape and area.placing.opacity == 1
        else:
            is_ground = not isinstance(item, Group) or item.role == "art"
            if is_ground and not is_backed:
                return "picture"
        if is_ground and area.left <= left and right <= area.right and area.top <= top and bottom <= area.bottom:
            return ""
    return "shapes" if paper is not None and _blend(colour, paper) else ""


def _may_cover(area: Area) -> bool:
    if isinstance(area.item, Path):
        return area.item.fill is not None
    return not isinstance(area.item, Group) or area.item.role == "art"


@lru_cache(maxsize=1024)
def _against(colour: Colour, fill: Colour | Gradient) -> tuple[bool, bool]:
    """Whether text of this colour may be lost on a fill, and whether the fill is opaque."""
    grounds = [stop for _, stop in fill.stops] if isinstance(fill, Gradient) else [fill]
    blends = any(ground.alpha > 0.5 and _blend(colour, ground) for ground in grounds)
    return blends, all(ground.alpha == 1 for ground in grounds)


def _tried(
    run: Glyphs, placing: Placing, under: Sequence[Area], above: Sequence[Area], paper: Colour | None
) -> tuple[str, Why] | None:
    """The line from its first word that cannot be seen, and why."""
    covers = [area for area in above if _may_cover(area)]

    def is_covered(point: Point) -> bool:
        cover = composite(covers, point, CLEAR)
        return cover is None or cover.alpha >= _COVERING

    def is_lost(point: Point) -> bool:
        return _is_lost_on(composite(under, point, paper), run, placing.opacity)

    for first, points in _words_to_try(run, placing):
        is_under = all(map(is_covered, points))
        if is_under or all(map(is_lost, points)):
            return "".join(word.text for word in run.words[first:]), "covered" if is_under else "colour"
    return None


def _words_to_try(run: Glyphs, placing: Placing) -> Iterator[tuple[int, list[Point]]]:
    """The first, middle and last word of a line, each with three points across it."""
    inked = [position for position, word in enumerate(run.words) if word.text.strip()]
    for position in sorted({inked[0], inked[len(inked) // 2], inked[-1]}) if inked else ():
        start = run.x + run.size * sum(word.width for word in run.words[:position])
        width = run.size * run.words[position].width
        points = [(start + share * width, run.y - 0.3 * run.size) for share in (0.5, 0.2, 0.75)]
        placed = [geometry.apply(placing.matrix or geometry.IDENTITY, point) for point in points]
        # Rounded, so that the areas which faces share can remember their answers.
        yield position, [(round(x * 2) / 2, round(y * 2) / 2) for x, y in placed]


def _is_lost_on(ground: Colour | None, run: Glyphs, opacity: float) -> bool:
    for colour in (run.fill, run.stroke.colour if run.stroke else CLEAR):
        alpha = colour.alpha * opacity
        if not alpha:
            continue
        printed = over(colour._replace(alpha=alpha), ground)
        if ground is None or printed is None:
            return False
        is_meant_faint = alpha < 1 or run.size >= _WATERMARK
        if is_meant_faint and math.dist(printed[:3], ground[:3]) > 0.04:
            return False
        if not _blend(printed, ground):
            return False
    return True


def _blend(one: Colour, other: Colour) -> bool:
    """Whether small text in one is lost on the other. Ink spreads, so dark colours need more contrast."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    contrast = (lighter + 0.05) / (darker + 0.05)
    return contrast < (1.5 if lighter < 0.05 else 1.25) and math.dist(one[:3], other[:3]) < 0.5


def _luminance(colour: Colour) -> float:
    red, green, blue = (max(part, 0) ** 2.2 for part in colour[:3])
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
