"""Joins a piece of any outline to its mirror image, so that the two fold over into one."""

from functools import lru_cache

from punchboard.draw import geometry
from punchboard.draw.model import Box, Outline, Point
from punchboard.kit.path_data import from_pen, rings

_LEAST_HINGE = 0.3  # of the piece's height
_STEP = 0.25  # mm


def hinges_better(one: Outline, other: Outline) -> bool:
    """Whether the first has the longer hinge on its right, or one as long that fills out less of it."""

    def merit(outline: Outline) -> tuple[float, float]:
        x, top, bottom = _hinge_place(outline)
        return round(bottom - top), x

    return merit(one) > merit(other)


@lru_cache(maxsize=64)
def _hinge_place(outline: Outline) -> tuple[float, float, float]:
    """The x, top and bottom at which its right-hand side is first tall enough to hang on, or else is tallest."""
    edge = rings(outline, steps=16)[-1]
    whole = geometry.enclosing(edge)
    inwards = [whole.right - 0.01 - _STEP * step for step in range(1 + int(whole.width / 3 / _STEP))]
    spans = [(x, *_longest_span(edge, x)) for x in inwards]
    return max(spans, key=lambda span: min(span[2] - span[1], _LEAST_HINGE * whole.height))


@lru_cache(maxsize=64)
def hinged_pair(outline: Outline, width: float) -> tuple[Outline, tuple[Point, Point]]:
    """The line round both, and the fold between them. A side that is not straight is filled out to make a hinge."""
    import pathops

    x, top, bottom = _hinge_place(outline)
    hinge = geometry.rectangle(Box(x, top, 2 * (width - x), bottom - top))

    joined = pathops.Path()
    for part in (outline, geometry.transformed(outline, (-1, 0, 0, 1, 2 * width, 0)), hinge):
        path = pathops.Path()
        for first, *rest in rings(part, steps=16):
            path.moveTo(*first)
            for point in rest:
                path.lineTo(*point)
            path.close()
        joined = pathops.op(joined, path, pathops.PathOp.UNION)
    pair = tuple((verb, tuple(round(n, 3) for n in numbers)) for verb, numbers in from_pen(list(joined.segments)))
    return pair, ((width, round(top, 3)), (width, round(bottom, 3)))


def _longest_span(ring: list[Point], x: float) -> tuple[float, float]:
    """The top and bottom of the longest stretch of an upright line that is inside it."""
    crossings = sorted(
        y1 + (y2 - y1) * (x - x1) / (x2 - x1)
        for (x1, y1), (x2, y2) in zip(ring, [*ring[1:], ring[0]], strict=True)
        if (x1 < x) != (x2 < x)
    )
    return max(zip(crossings[::2], crossings[1::2], strict=True), key=lambda span: span[1] - span[0], default=(0, 0))
