"""Cut lines, fold lines and glue hatching. Each is dark on a pale halo, so it shows on any art."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from punchboard.draw.digest import shared
from punchboard.draw.geometry import outline_bounds, polyline
from punchboard.draw.model import WHITE, Box, Colour, Group, Item, Outline, Path, Point, Stroke
from punchboard.sheets.model import Cut
from punchboard.sheets.options import Marks
from punchboard.sheets.slots import Slot

INK = Colour(0.1, 0.1, 0.1)
_ARM = 1.8  # of a corner cross
_TICK = 6.0
_CLEAR = 0.6  # between a tick and its piece, so that a cut a little off leaves none on it
_HATCH = 1.8
_PLAIN_RECTANGLE = 5  # segments in its outline


class _Stretch(NamedTuple):
    """Part of a straight cut."""

    level: bool  # it runs across the page, not down it
    position: float  # its y if it is level, else its x
    start: float
    stop: float


def cut_lines(outline: Outline) -> tuple[Path, ...]:
    return Path(outline, stroke=Stroke(WHITE, 0.5)), Path(outline, stroke=Stroke(INK, 0.16))


def fold_lines(folds: Iterable[tuple[Point, Point]]) -> tuple[Path, ...]:
    outline = tuple(segment for fold in folds for segment in polyline(fold))
    dots = (0.05, 1.15)
    halo, line = Stroke(WHITE, 0.65, dots, "round"), Stroke(INK, 0.38, dots, "round")
    return Path(outline, stroke=halo), Path(outline, stroke=line)


def hatching(flap: Outline) -> Group:
    box = outline_bounds(flap)
    starts = (box.x + step * _HATCH for step in range(1, int((box.width + box.height) / _HATCH) + 1))
    lines = tuple(segment for x in starts for segment in polyline([(x, box.y), (x - box.height, box.bottom)]))
    veil = Path(flap, fill=Colour(1, 1, 1, 0.7))
    return Group((veil, Path(lines, stroke=Stroke(Colour(0.4, 0.4, 0.4), 0.15))), clip=flap)


def marks(slots: Sequence[Slot], style: Marks) -> list[Item]:
    """All the lines of a page of fronts."""
    items: list[Item] = []
    straight: list[_Stretch] = []
    for slot in slots:
        cut = slot.cut
        traced = _needs_outline(cut, style)
        if traced or cut.slits or cut.flaps:
            items.append(Group((_own_lines(cut, traced),), slot.matrix))
        if not traced and style != "none":
            straight += _edge_marks(slot, style)
    if straight:
        items += cut_lines(_joined(straight))
    return items


def dividing_lines(slots: Sequence[Slot], page: Box) -> list[Item]:
    """For pieces that reach the paper's edge, where no mark would print, and where there is nothing to cut."""
    stretches = [stretch for slot in slots for stretch in _edge_marks(slot, "outlines")]
    cuts = [each for each in stretches if 1 < each.position < (page.height if each.level else page.width) - 1.5]
    return [*cut_lines(_joined(cuts))] if cuts else []


def _needs_outline(cut: Cut, style: Marks) -> bool:
    """What folds cannot be made without its lines, and a shape cannot be cut from its corners alone."""
    if cut.folds:
        return True
    if cut.shape != "square":
        return style != "none"
    return style == "outlines" and len(cut.outline) > _PLAIN_RECTANGLE


@lru_cache(maxsize=64)
def _own_lines(cut: Cut, traced: bool) -> Group:
    items: list[Item] = [hatching(flap) for flap in cut.flaps]
    if cut.folds:
        items += fold_lines(cut.folds)
    outline = cut.outline + cut.slits if traced else cut.slits
    if outline:
        items += cut_lines(outline)
    return shared(items)


def _edge_marks(slot: Slot, style: Marks) -> Iterator[_Stretch]:
    """The marks at a rectangle's corners. Each reaches from inside a side (negative) to outside it (positive)."""
    box = slot.box
    arm = min(_ARM, box.width / 8, box.height / 8)
    ends = ((box.x, -1), (box.y, -1), (box.right, 1), (box.bottom, 1))
    for side, (end, outwards) in enumerate(ends):
        level, room = side % 2 == 0, slot.room[side]
        half = (box.width if level else box.height) / 2
        if style == "crosses":
            reach = -arm, min(room, 2 * arm if slot.outer[side] else arm)
        elif style == "ticks":
            if not slot.outer[side]:
                continue
            # With no room outside, as at the top of a Letter sheet, the cut would otherwise be unmarked.
            reach = (_CLEAR, min(room, _TICK)) if room >= _CLEAR + 1 else (-arm, room)
        else:
            reach = -half, room if style == "lines" else 0
        start, stop = sorted(end + outwards * distance for distance in reach)
        for position in (box.y, box.bottom) if level else (box.x, box.right):
            yield _Stretch(level, round(position, 4), start, stop)


def _joined(stretches: Iterable[_Stretch]) -> Outline:
    """Stretches that touch become one line, so that no cut is drawn twice."""
    lines: dict[tuple[bool, float], list[list[float]]] = defaultdict(list)
    for level, position, start, stop in sorted(stretches):
        spans = lines[level, position]
        if spans and start <= spans[-1][1] + 0.001:
            spans[-1][1] = max(spans[-1][1], stop)
        else:
            spans.append([start, stop])
    return tuple(
        segment
        for (level, position), spans in lines.items()
        for span in spans
        for segment in polyline([(along, position) if level else (position, along) for along in span])
    )
