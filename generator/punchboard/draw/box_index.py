"""Finds the boxes near a place without looking at them all, so that a board's work grows with its spaces."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from punchboard.draw.model import Box

_CELL = 50.0  # mm
_MOST_CELLS = 400  # a box over more than this many is looked at every time


class BoxIndex:
    def __init__(self, boxes: Sequence[Box]) -> None:
        self._boxes = boxes
        self._in_cell: dict[tuple[int, int], list[int]] = defaultdict(list)
        self._large: list[int] = []
        for position, box in enumerate(boxes):
            if _is_large(box):
                self._large.append(position)
            else:
                for cell in _cells(box):
                    self._in_cell[cell].append(position)

    def overlapping(self, window: Box) -> list[int]:
        """The positions of the boxes that overlap a window, in order."""
        near: Sequence[int] = range(len(self._boxes))
        if not _is_large(window):
            near = sorted({*self._large, *(found for cell in _cells(window) for found in self._in_cell.get(cell, ()))})
        return [position for position in near if self._boxes[position].overlaps(window)]


def _is_large(box: Box) -> bool:
    return not (box.width / _CELL + 1) * (box.height / _CELL + 1) <= _MOST_CELLS


def _cells(box: Box) -> Iterator[tuple[int, int]]:
    for across in range(math.floor(box.x / _CELL), math.floor(box.right / _CELL) + 1):
        for down in range(math.floor(box.y / _CELL), math.floor(box.bottom / _CELL) + 1):
            yield across, down
