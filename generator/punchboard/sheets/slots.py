"""Where each face goes on a page, and how much of its bleed there is room for."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from punchboard.draw.geometry import ellipse, placement, polygon, rectangle, scaling, transformed
from punchboard.draw.model import Box, Group, Matrix, Outline, Segment
from punchboard.kit.path_data import rings, signed_area
from punchboard.sheets.model import EPSILON, Axis, Cut, PieceGrid, mirrored


class Slot(NamedTuple):
    """The place of one face. Sides are listed clockwise from the page's left: left, top, right, bottom."""

    cut: Cut
    box: Box
    rotation: int
    room: tuple[float, ...]  # to the edge of the free area, or half way to the next piece
    outer: tuple[bool, ...]  # whether the side is on the outside of its grid

    @property
    def matrix(self) -> Matrix:
        return placement(self.cut.width, self.cut.height, self.box, self.rotation)

    def behind(self, axis: Axis, page: tuple[float, float]) -> "Slot":
        """The slot of this piece's back. Its place is mirrored about the page; its art never is."""
        order = (2, 1, 0, 3) if axis == "x" else (0, 3, 2, 1)
        return Slot(
            _reversed(self.cut),
            mirrored(self.box, axis, page),
            ((0 if axis == "x" else 180) - self.rotation) % 360,
            tuple(self.room[side] for side in order),
            tuple(self.outer[side] for side in order),
        )


class Mount(NamedTuple):
    """What puts a face in a slot and trims it to its bleed."""

    matrix: Matrix
    clip: Outline
    shape: Outline | None
    scale: float = 1

    @classmethod
    def of(cls, slot: Slot, bleed: float) -> "Mount":
        cut, turns = slot.cut, slot.rotation // 90
        left, top, right, bottom = (min(bleed, slot.room[(side + turns) % 4]) for side in range(4))
        clip = rectangle(Box(-left, -top, cut.width + left + right, cut.height + top + bottom))
        return cls(slot.matrix, clip, None if cut.shape == "square" else _swollen(cut, bleed), cut.scale)

    def holding(self, art: Group) -> Group:
        if self.scale != 1:
            art = Group((art,), scaling(self.scale, self.scale, (0, 0)))
        return Group((Group((art,), clip=self.shape) if self.shape else art,), self.matrix, self.clip)


def slots(grids: Sequence[PieceGrid], free: Box) -> Iterator[Slot]:
    """One for each piece of these grids, which are placed on the page."""
    for grid in grids:
        others = [box for other in grids if other is not grid for box in _occupied(other)]
        pad = grid.run.pad
        width, height = grid.run.cell(grid.turned)
        for index in range(grid.filled):
            row, column = divmod(index, grid.columns)
            box = Box(grid.x + column * width, grid.y + row * height, width, height).grown(-pad)
            last = column == grid.columns - 1 or index == grid.filled - 1
            outer = (column == 0, row == 0, last, index + grid.columns >= grid.filled)
            edges = (box.x - free.x, box.y - free.y, free.right - box.right, free.bottom - box.bottom)
            room = [edge if outside else pad for edge, outside in zip(edges, outer, strict=True)]
            for other in others:
                apart = (box.x - other.right, box.y - other.bottom, other.x - box.right, other.y - box.bottom)
                side = apart.index(max(apart))
                room[side] = min(room[side], apart[side] / 2)
            rotation = 90 if grid.turned else 0
            yield Slot(grid.run.cut, box, rotation, tuple(each if each > EPSILON else 0 for each in room), outer)


def _occupied(grid: PieceGrid) -> Iterator[Box]:
    width, height = grid.run.cell(grid.turned)
    rows, rest = divmod(grid.filled, grid.columns)
    if rows:
        yield Box(grid.x, grid.y, grid.columns * width, rows * height).grown(-grid.run.pad)
    if rest:
        yield Box(grid.x, grid.y + rows * height, rest * width, height).grown(-grid.run.pad)


@lru_cache(maxsize=64)
def _reversed(cut: Cut) -> Cut:
    """A cut as seen from behind."""
    mirror: Matrix = (-1, 0, 0, 1, cut.width, 0)
    folds = tuple(((cut.width - a[0], a[1]), (cut.width - b[0], b[1])) for a, b in cut.folds)
    return cut._replace(
        outline=transformed(cut.outline, mirror), folds=folds, slits=transformed(cut.slits, mirror), flaps=()
    )


@lru_cache(maxsize=64)
def _swollen(cut: Cut, by: float) -> Outline:
    """The cut and all within `by` of it: rings whose non-zero fill is their union. Only holes wind back."""
    if by <= 0:
        return cut.outline
    if cut.shape == "round":
        return ellipse(Box(0, 0, cut.width, cut.height).grown(by))
    swollen: list[Segment] = []
    loops = rings(cut.outline, steps=max(6, min(24, 200 // len(cut.outline))) if cut.shape == "outline" else 6)
    is_anticlockwise = sum(map(signed_area, loops)) < 0
    for ring in loops:
        if is_anticlockwise:
            ring.reverse()
        swollen += polygon(ring)
        for (x1, y1), (x2, y2) in pairwise([*ring, ring[0]]):
            length = math.hypot(x2 - x1, y2 - y1)
            if length > EPSILON:
                x, y = (y2 - y1) * by / length, (x1 - x2) * by / length
                swollen += polygon([(x1 + x, y1 + y), (x2 + x, y2 + y), (x2 - x, y2 - y), (x1 - x, y1 - y)])
                swollen += ellipse(Box(x1, y1, 0, 0).grown(by))
    return tuple(swollen)
