"""Finds the cuts that a sheet's crop marks, corner crosses or guide lines point to."""

from itertools import pairwise

import numpy as np

from punchboard.draw.model import Box
from punchboard.sources.art.ink import SheetInk, lasting, runs

SMALLEST_CARD = 12.0  # mm

_THICKEST_MARK = 0.9
_SHORTEST_MARK = 1.0
_EVEN = 0.5  # how far cards, or gutters, may differ

_Span = tuple[float, float]  # a card's start and end along one side of the sheet


def marked_boxes(ink: SheetInk) -> list[Box]:
    """Row by row. Empty unless both directions are marked."""
    columns = _marked_spans(ink)
    rows = _marked_spans(ink.flipped()) if columns else []
    return [Box(left, top, right - left, bottom - top) for top, bottom in rows for left, right in columns]


def _marked_spans(ink: SheetInk) -> list[_Span]:
    """From the marks above and below the cards. A last sheet may have a full set on only one side."""
    wide = lasting(ink.inked.T, ink.pixels(SMALLEST_CARD)).any(axis=0)
    body = np.flatnonzero(wide)
    height, length = len(ink.inked), ink.pixels(_SHORTEST_MARK)
    first, last = (body[0], body[-1]) if len(body) else (height, 0)
    best: list[_Span] = []
    for row in (*range(0, first - length, 2), *range(height - length, last, -2)):
        spans = as_spans(_marks_at(ink, row, length))
        if spans and (not best or spans[-1][1] - spans[0][0] > best[-1][1] - best[0][0] + 1):
            best = spans
    return best


def _marks_at(ink: SheetInk, row: int, length: int) -> list[float]:
    """The middle of each thin upright line, if there is nothing else in these rows."""
    strip = ink.inked[row : row + length]
    marks = []
    for start, end in runs(np.asarray(strip.any(axis=0))):
        if end - start > ink.pixels(_THICKEST_MARK) or not strip[:, start:end].any(axis=1).all():
            return []
        weights = ink.depth[row : row + length, start:end].sum(axis=0)
        marks.append(float(np.average(np.arange(start, end) + 0.5, weights=weights)) / ink.per_mm)
    return marks


def as_spans(marks: list[float]) -> list[_Span]:
    """Cards that share their cuts, or cards with gutters between. Empty for any other pattern."""
    shared = list(pairwise(marks))
    if _are_cards(shared):
        return shared
    cards, gutters = shared[::2], shared[1::2]
    if len(marks) % 2 == 0 and _are_cards(cards) and _are_even(gutters):
        return cards
    return []


def _are_cards(spans: list[_Span]) -> bool:
    return bool(spans) and _are_even(spans) and spans[0][1] - spans[0][0] >= SMALLEST_CARD


def _are_even(spans: list[_Span]) -> bool:
    lengths = [end - start for start, end in spans]
    return max(lengths) - min(lengths) <= _EVEN
