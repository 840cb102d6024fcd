"""Finds the cuts from corner crosses that are printed over the art, where no margin holds a mark by itself."""

import numpy as np
from numpy.typing import NDArray

from punchboard.draw.model import Box
from punchboard.sources.art.crop_marks import as_spans
from punchboard.sources.art.ink import Mask, SheetInk, lasting, runs

_ARM = 1.2  # mm that a line must run on each side of the crossing
_HUB = 0.6  # where the lines hide each other
_CONTRAST = 30
_SMALLEST_PITCH = 25
_NEAR = 0.4
_MOST_LINES = 60


def crossed_boxes(ink: SheetInk) -> list[Box]:
    """Row by row. Empty unless the crosses lie on an even grid."""
    depth = ink.depth.astype(np.int16)
    crossings = _through(depth, ink) & _through(depth.T, ink).T
    columns, rows = _spans(crossings, ink), _spans(crossings.T, ink)
    return [Box(left, top, right - left, bottom - top) for top, bottom in rows for left, right in columns]


def _through(depth: NDArray[np.int16], ink: SheetInk) -> Mask:
    """Where a thin upright line runs both above and below."""
    hub, arm = ink.pixels(_HUB), ink.pixels(_ARM)
    thin = np.zeros_like(depth, dtype=bool)
    for side in (1, ink.pixels(0.4), ink.pixels(0.6)):  # a line may have a halo, and fall between two pixels
        left, right = depth - np.roll(depth, side, axis=1), depth - np.roll(depth, -side, axis=1)
        thin |= (np.minimum(left, right) > _CONTRAST) | (np.maximum(left, right) < -_CONTRAST)
    onward = lasting(thin, arm)
    return np.roll(onward, -hub, axis=0) & np.roll(onward, hub + arm - 1, axis=0)


def _spans(crossings: Mask, ink: SheetInk) -> list[tuple[float, float]]:
    near = ink.pixels(_NEAR)
    marked = np.convolve(crossings.any(axis=0), np.ones(2 * near + 1), "same") > 0
    lines = []
    for start, end in runs(marked):
        rows = np.flatnonzero(crossings[:, start:end].any(axis=1))
        if np.ptp(rows) > ink.pixels(_SMALLEST_PITCH):  # a lone one is a plus sign
            lines.append((start + end) / 2 / ink.per_mm)
    if not 2 <= len(lines) <= _MOST_LINES:
        return []
    return as_spans(lines) or as_spans(_widest_even_run(lines))


def _widest_even_run(lines: list[float]) -> list[float]:
    """Crossings in the cards' own art lie among those at their corners."""
    best: list[float] = []
    for index, first in enumerate(lines):
        for second in (line for line in lines[index:] if line - first >= _SMALLEST_PITCH):
            run = [first, second]
            for line in lines:
                if abs(line - run[-1] - (second - first)) <= _NEAR:
                    run.append(line)
            if len(run) > 2 and (not best or run[-1] - first > best[-1] - best[0] + 1):
                best = run
    return best
