"""Outlines, strokes and gradients in PDF's terms."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import Any

from punchboard.draw.model import Colour, Gradient, Outline, Stroke
from punchboard.export.decimals import decimals

_VERBS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f %.3f %.3f %.3f %.3f %.3f c", "Z": "h"}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_END_ROOM = 0.02  # of a gradient's length


@lru_cache(maxsize=256)  # an icon comes again in each colour, and in the rulebook
def traced(outline: Outline) -> str:
    return " ".join([_VERBS[verb] % values for verb, values in outline])


def without_empty_sides(outline: Outline) -> Outline:
    """A pill has two sides of no length, at which PDFium cuts off its stroke if it is in a layer."""
    kept = [outline[0]]
    for before, (verb, values) in pairwise(outline):
        if verb != "L" or not before[1] or math.dist(values, before[1][-2:]) > 0.0005:
            kept.append((verb, values))
    return tuple(kept) if sum(verb == "C" for verb, _ in kept) == 4 else outline


@lru_cache(maxsize=1024)
def rgb(colour: Colour) -> str:
    return decimals(colour[:3])


@lru_cache(maxsize=1024)
def pen(stroke: Stroke) -> str:
    dash = [max(part, 0.001) for part in stroke.dash]  # PDFium lengthens a dash of 0, so dots would drift
    style = f"{_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j 4 M[{decimals(dash, 6)}]0 d"
    return f"{rgb(stroke.colour)} RG {stroke.width:.4f} w {style}"


def shading(gradient: Gradient, space: str, parts: Callable[[Colour], tuple[float, ...]]) -> dict[str, Any]:
    """`parts` picks the colour or the opacity of each stop."""
    gradient = _with_room_at_the_ends(gradient)
    steps = [
        {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": parts(near), "C1": parts(far)}
        for (_, near), (_, far) in pairwise(gradient.stops)
    ]
    bounds = [offset for offset, _ in gradient.stops[1:-1]]
    stitched = {
        "FunctionType": 3,
        "Domain": [0, 1],
        "Functions": steps,
        "Bounds": bounds,
        "Encode": [0, 1] * len(steps),
    }
    start, end = gradient.start, gradient.end
    return {
        "ShadingType": 3 if gradient.radial else 2,
        "ColorSpace": space,
        "Coords": [*start, 0, *start, math.dist(start, end)] if gradient.radial else [*start, *end],
        "Function": stitched if bounds else steps[0],
        "Extend": ["true", "true"],
    }


def _with_room_at_the_ends(gradient: Gradient) -> Gradient:
    """The same gradient, made longer where its colour jumps at an end.

    Viewers sample a gradient in 256 steps, and paint all that lies beyond it in the colour of the nearest sample.
    """
    stops = gradient.stops
    first, last = stops[0][1], stops[-1][1]
    jumps_at_start = any(offset < _END_ROOM and colour != first for offset, colour in stops)
    jumps_at_end = any(offset > 1 - _END_ROOM and colour != last for offset, colour in stops)
    before = _END_ROOM if jumps_at_start and not gradient.radial else 0
    after = _END_ROOM if jumps_at_end else 0
    if not (before or after):
        return gradient
    (x, y), (end_x, end_y) = gradient.start, gradient.end
    start = x - (end_x - x) * before, y - (end_y - y) * before
    end = end_x + (end_x - x) * after, end_y + (end_y - y) * after
    moved = [((before + offset) / (before + 1 + after), colour) for offset, colour in stops]
    if before:
        moved.insert(0, (0, first))
    if after:
        moved.append((1, last))
    return gradient._replace(start=start, end=end, stops=tuple(moved))
