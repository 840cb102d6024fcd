"""Where repeats and the layers of a stack go."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from punchboard.draw.model import Box
from punchboard.draw.templates.contents import Values
from punchboard.draw.templates.keys import CANVAS_BLEED, Length
from punchboard.draw.text.setting import SHARE
from punchboard.kit import limits
from punchboard.problems import Fault, excerpt

NOTHING = Length()


def box_in(values: Values, parent: Box, unit: float) -> Box:
    if CANVAS_BLEED in values:
        parent = parent.grown(values[CANVAS_BLEED].of(parent.width, unit))
    return _box(values["box"], parent, unit) if "box" in values else parent


@lru_cache(maxsize=1024)
def _box(lengths: tuple[Length, ...], parent: Box, unit: float) -> Box:
    x, y, width, height = lengths
    across, down = parent.width, parent.height
    box = Box(parent.x + x.of(across, unit), parent.y + y.of(down, unit), width.of(across, unit), height.of(down, unit))
    if box.width < 0 or box.height < 0:
        raise Fault("bad-value", "Its box has a negative size.", "A box is [x, y, width, height].")
    return box


def with_offset(values: Values, box: Box, unit: float) -> Box:
    """A share is of the box itself."""
    if "offset" not in values:
        return box
    x, y, width, height = (*values["offset"], NOTHING, NOTHING)[:4]
    return Box(
        box.x + x.of(box.width, unit),
        box.y + y.of(box.height, unit),
        max(0, box.width + width.of(box.width, unit)),
        max(0, box.height + height.of(box.height, unit)),
    )


def padding(values: Values, box: Box, unit: float) -> tuple[float, float, float, float]:
    """Top, right, bottom and left."""
    return _padding(values["padding"], box, unit) if "padding" in values else (0, 0, 0, 0)


@lru_cache(maxsize=1024)
def _padding(lengths: tuple[Length, ...], box: Box, unit: float) -> tuple[float, float, float, float]:
    top, right, bottom, left = (side.of(min(box.width, box.height), unit) for side in (lengths * 4)[:4])
    return top, right, bottom, left


def padded(values: Values, box: Box, unit: float) -> Box:
    return _padded(values["padding"], box, unit) if "padding" in values else box


@lru_cache(maxsize=1024)
def _padded(lengths: tuple[Length, ...], box: Box, unit: float) -> Box:
    top, right, bottom, left = _padding(lengths, box, unit)
    return Box(box.x + left, box.y + top, max(0, box.width - left - right), max(0, box.height - top - bottom))


def repeated(given: Any) -> Sequence[Any]:
    """The `item` of each copy."""
    if isinstance(given, str) and given.strip().lstrip("+").isdecimal() and len(given) < 10:
        given = int(given)
    if isinstance(given, str) and not given.strip():
        return ()
    if isinstance(given, int) and given >= 0:
        given = range(1, given + 1)
    if not isinstance(given, tuple | range):
        hint = "Use a whole number from 0, or a list such as {{ cost.split() }}."
        raise Fault("bad-value", f"A layer cannot be repeated {excerpt(str(given))} times.", hint)
    limits.enforce(len(given), limits.REPEATS, "repeats of one layer")
    return given


def repeat_boxes(count: int, values: Values, box: Box, unit: float, square: bool) -> list[Box]:
    """Repeats share the box evenly. Icons in one line, and repeats with a size, stay together instead."""
    gap = values.get("gap", NOTHING).of(min(box.width, box.height), unit)
    upright = square and box.height > box.width
    columns = int(values.get("columns", 1 if upright else count))
    rows = math.ceil(count / columns)
    width, height = (box.width + gap) / columns - gap, (box.height + gap) / rows - gap
    if min(width, height) <= 0:
        raise Fault("repeat-overflow", f"{count} repeats do not fit the box.", "Enlarge it, or use a smaller 'gap'.")
    if square and "columns" not in values:
        width = height = min(width, height)
    width = min(width, values["width"].of(box.width, unit)) if "width" in values else width
    height = min(height, values["height"].of(box.height, unit)) if "height" in values else height
    across = SHARE.get(values.get("align", "center" if upright else "left"), 0)
    down = SHARE[values.get("valign", "top" if upright else "middle")]
    top = box.y + (box.height + gap - rows * (height + gap)) * down
    boxes = []
    for position in range(count):
        row, column = divmod(position, columns)
        left = box.x + (box.width + gap - min(columns, count - row * columns) * (width + gap)) * across
        boxes.append(Box(left + column * (width + gap), top + row * (height + gap), width, height))
    return boxes


def share_out(sizes: list[float], ceilings: dict[int, float], spare: float) -> float:
    """Grow the sizes named in `ceilings`: first those with a limit, then the rest equally. Returns what is left."""
    for position, ceiling in ceilings.items():
        if ceiling < math.inf:
            growth = max(0, min(spare, ceiling - sizes[position]))
            sizes[position] += growth
            spare -= growth
    unlimited = [position for position, ceiling in ceilings.items() if ceiling == math.inf]
    for position in unlimited:
        sizes[position] += max(0, spare) / len(unlimited)
    return 0 if unlimited else max(0, spare)
