"""Leaves out of a large drawing what a window on it does not show, so that each tile holds only its own part."""

from itertools import pairwise
from typing import NamedTuple

from punchboard.draw.box_index import BoxIndex
from punchboard.draw.geometry import IDENTITY, bounds, compose
from punchboard.draw.model import Box, Glyphs, Group, Item, Matrix, Path

_MANY = 50  # parts: fewer are quicker to look through than to index
_LONG_PATH = 1_000  # segments, as in the links of a large board


class MeasuredItem(NamedTuple):
    """An item with its bounds, measured once for all the windows."""

    item: Item
    box: Box
    parts: "tuple[MeasuredItem, ...]" = ()  # a group's items, or a long path's subpaths
    finder: BoxIndex | None = None


def measured(item: Item, matrix: Matrix = IDENTITY) -> MeasuredItem | None:
    """None if it draws nothing."""
    if isinstance(item, Group):
        inner = compose(matrix, item.matrix) if item.matrix else matrix
        return _of_parts(item, [measured(child, inner) for child in item.items])
    if isinstance(item, Path) and len(item.outline) > _LONG_PATH and len(subpaths := _subpaths(item)) > 1:
        return _of_parts(item, [measured(subpath, matrix) for subpath in subpaths])
    box = bounds(item, matrix)
    if box and isinstance(item, Glyphs):  # whose box leaves out accents and swashes
        box = box.grown(min(box.width, box.height) / 2)
    return MeasuredItem(item, box) if box else None


def _subpaths(path: Path) -> list[Path]:
    starts = [position for position, (verb, _) in enumerate(path.outline) if verb == "M"]
    return [path._replace(outline=path.outline[start:end]) for start, end in pairwise([*starts, len(path.outline)])]


def _of_parts(item: Item, found: list[MeasuredItem | None]) -> MeasuredItem | None:
    parts = tuple(filter(None, found))
    if not parts:
        return None
    boxes = [part.box for part in parts]
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    whole = Box(left, top, max(box.right for box in boxes) - left, max(box.bottom for box in boxes) - top)
    return MeasuredItem(item, whole, parts, BoxIndex(boxes) if len(parts) > _MANY else None)


def within(whole: MeasuredItem | None, window: Box) -> Item | None:
    if whole is None or not whole.box.overlaps(window):
        return None
    item, parts = whole.item, whole.parts
    if not parts:
        return item
    if whole.finder:
        parts = tuple(parts[position] for position in whole.finder.overlapping(window))
    kept = tuple(filter(None, [within(part, window) for part in parts]))
    if not kept:
        return None
    if not isinstance(item, Group):
        outline = tuple(segment for part in kept if isinstance(part, Path) for segment in part.outline)
        return item._replace(outline=outline) if isinstance(item, Path) else item
    is_whole = len(kept) == len(item.items) and all(new is old for new, old in zip(kept, item.items, strict=True))
    return item if is_whole else item._replace(items=kept, key="", notable=None)
