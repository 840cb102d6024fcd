"""The inside of an outline of any shape: how far a box is from its cut, and where there is most room."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from punchboard.draw.geometry import enclosing
from punchboard.draw.model import Box, Outline, Point
from punchboard.kit.path_data import rings

_Numbers = NDArray[np.float64]

_STEPS = 60  # across the grid that is searched; it has many factors, so that the grid is as symmetric as the piece
_OBLONG = 1.5  # a box is of little more use for being longer than this many times its width
_RIM = 0.055  # the share of a box that built-in templates leave blank at each side
_CURVE_POINTS = 300  # about how many stand for all an outline's curves


@lru_cache(maxsize=64)
def _edges(outline: Outline) -> tuple[_Numbers, _Numbers]:
    """The start and the end of each short line of it."""
    steps = max(1, min(12, _CURVE_POINTS // len(outline)))
    loops = [np.array(ring, dtype=float) for ring in rings(outline, steps)]
    return np.concatenate(loops), np.concatenate([np.roll(loop, -1, axis=0) for loop in loops])


def _depths(outline: Outline, xs: _Numbers, ys: _Numbers) -> _Numbers:
    """How far inside the cut each point is; negative if it is outside, or in a hole."""
    starts, ends = _edges(outline)
    dx, dy = (ends - starts).T
    across, down = xs[:, None] - starts[:, 0], ys[:, None] - starts[:, 1]
    along = np.clip((across * dx + down * dy) / np.maximum(dx * dx + dy * dy, 1e-12), 0, 1)
    distances = np.hypot(across - along * dx, down - along * dy).min(axis=1)
    straddles = (down < 0) != (ys[:, None] < ends[:, 1])
    crossings = straddles & ((across * dy - down * dx) * dy < 0)
    depths: _Numbers = np.where(crossings.sum(axis=1) % 2, distances, -distances)
    return depths


def room_for(outline: Outline, shapes: Sequence[Sequence[Point]]) -> float:
    """The least room between the cut and any of these four-cornered shapes, which a hole or a notch may lie within."""
    along, down = (grid.reshape(-1, 1) for grid in np.meshgrid(np.linspace(0, 1, 41), np.linspace(0, 1, 4)))
    least = np.inf
    for shape in shapes:
        first, second, _, fourth = np.array(shape, dtype=float)
        xs, ys = (first + along * (second - first) + down * (fourth - first)).T
        least = min(least, _depths(outline, xs, ys).min())
    return float(least)


@lru_cache(maxsize=512)
def roomiest_box(outline: Outline, safe: float) -> Box:
    """The most useful upright box in which a built-in template keeps its text `safe` from the cut."""
    whole = enclosing(_edges(outline)[0].tolist())
    for margin in (min(safe, whole.width / 4, whole.height / 4), 0):
        area = whole.grown(-margin)
        xs, ys = np.linspace(area.x, area.right, _STEPS + 1), np.linspace(area.y, area.bottom, _STEPS + 1)
        clear = np.array([_depths(outline, xs, np.full_like(xs, y)) >= margin - 0.02 for y in ys])
        if found := _best_block(clear, xs, ys):
            rim = min(margin, _RIM * min(found.width, found.height))
            return Box(*(round(length, 3) for length in found.grown(rim)))
    return whole


def _best_block(clear: NDArray[np.bool_], xs: _Numbers, ys: _Numbers) -> Box | None:
    """Of those whose points are all clear. Of two as good, the one nearer to the middle."""
    best: tuple[float, Box | None] = (0, None)
    middle = (xs[0] + xs[-1]) / 2, (ys[0] + ys[-1]) / 2
    for top in range(_STEPS):
        bands = np.logical_and.accumulate(clear[top:])
        changes = np.diff(np.pad(bands, ((0, 0), (1, 1))).astype(np.int8))
        (depths, firsts), (_, stops) = np.nonzero(changes == 1), np.nonzero(changes == -1)
        if not len(depths):
            continue
        widths, heights = xs[stops - 1] - xs[firsts], ys[top + depths] - ys[top]
        useful = np.minimum(widths, _OBLONG * heights) * np.minimum(heights, _OBLONG * widths)
        astray = np.hypot(xs[firsts] + widths / 2 - middle[0], ys[top] + heights / 2 - middle[1])
        scores = useful + 0.2 * widths * heights - 0.01 * astray
        pick = int(scores.argmax())
        if scores[pick] > best[0] + 1e-6:
            box = Box(*map(float, (xs[firsts[pick]], ys[top], widths[pick], heights[pick])))
            best = float(scores[pick]), box
    return best[1]
