"""Where to cut a board that is larger than the paper.

A board is cut into bands, and each band into tiles. Bands may use the paper different ways round, which often
saves a sheet. Every tile but the last of its band or row reaches past its seam by an overlap strip.
"""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from punchboard.draw.box_index import BoxIndex
from punchboard.draw.model import Box
from punchboard.sheets.model import EPSILON
from punchboard.sheets.paper import PackingArea

OVERLAPS = (10.0, 5.0)  # the narrower is used only to save a sheet or a label
_LABEL = 1000.0  # what cutting a label costs, against at most 1 for cutting a space
_EFFORT = 400  # about how many tiles are tried, over all plans
_SLIVER = 15.0  # the narrowest tile that is worth handling


class Tiling(NamedTuple):
    bands: tuple[tuple[Box, ...], ...]  # what shows of each tile once the board is glued
    overlap: float
    labels_cut: int


class _Band(NamedTuple):
    depth: float  # the most paper it has across the band
    reach: float  # the most paper each of its tiles has along the band
    tiles: int


class _SeamPlan(NamedTuple):
    bands: tuple[_Band, ...]
    overlap: float
    columns: bool  # the bands run down the board, not across it

    @property
    def sheets(self) -> int:
        return sum(band.tiles for band in self.bands)

    @property
    def regular(self) -> bool:
        return self.bands[0] == self.bands[-1]


def tiling(
    width: float, height: float, frames: Sequence[PackingArea], labels: Sequence[Box], spaces: Sequence[Box], most: int
) -> Tiling | None:
    """The fewest sheets that cut no label, up to what a plain grid with wide strips takes; else just the fewest.

    None if that is more than `most`.
    """
    plans = sorted(dict.fromkeys(_plans(width, height, frames, most)), key=lambda plan: (plan.sheets, not plan.regular))
    if not plans:
        return None
    allowed = min((plan.sheets for plan in plans if plan.regular and plan.overlap == OVERLAPS[0]), default=most)
    best: Tiling | None = None
    best_rank: tuple[float, ...] = ()
    enough = most  # once a plan cuts no label, none with more sheets is worth trying
    for plan in plans[: max(2, _EFFORT // plans[0].sheets)]:
        if plan.sheets > min(allowed, enough):
            break
        found, cost = _cut(plan, width, height, labels, spaces)
        cut = found.labels_cut
        rank = (cut > 0, plan.sheets, cut, not plan.regular, round(cost % _LABEL), -plan.overlap, plan.columns)
        if best is None or rank < best_rank:
            best, best_rank = found, rank
        if not cut:
            enough = plan.sheets
    return best


def _plans(width: float, height: float, frames: Sequence[PackingArea], most: int) -> Iterator[_SeamPlan]:
    sizes = [(frame.width, frame.height) for frame in frames]
    for overlap in OVERLAPS:
        for columns in (False, True):
            length, depth = (height, width) if columns else (width, height)
            kinds = [
                _Band(across, along, max(1, math.ceil((length - overlap) / (along - overlap) - EPSILON)))
                for across, along in sizes + [size[::-1] for size in sizes]
                if min(across, along) >= overlap + 2 * _SLIVER
            ]
            for first in kinds:
                for second in kinds:
                    for bands in _stacks(first, second, depth - overlap, overlap):
                        plan = _SeamPlan(bands, overlap, columns)
                        if plan.sheets <= most:
                            yield plan


def _stacks(first: _Band, second: _Band, depth: float, overlap: float) -> Iterator[tuple[_Band, ...]]:
    """Some bands of one kind, then as many of another as cover the rest."""
    alone = max(1, math.ceil(depth / (first.depth - overlap) - EPSILON))
    if first == second:
        yield (first,) * alone
    elif first.depth > second.depth and first.tiles > second.tiles:
        for count in range(1, alone):
            rest = depth - count * (first.depth - overlap)
            yield (first,) * count + (second,) * math.ceil(rest / (second.depth - overlap) - EPSILON)


def _swapped(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def _cut(
    plan: _SeamPlan, width: float, height: float, labels: Sequence[Box], spaces: Sequence[Box]
) -> tuple[Tiling, float]:
    if plan.columns:
        found, cost = _cut(
            plan._replace(columns=False), height, width, [*map(_swapped, labels)], [*map(_swapped, spaces)]
        )
        return found._replace(bands=tuple(tuple(map(_swapped, band)) for band in found.bands)), cost
    depths = [band.depth for band in plan.bands]
    levels, cost = _seams(height, depths, plan.overlap, [*map(_swapped, labels)], [*map(_swapped, spaces)])
    first = plan.bands[0]
    # Seams that run straight through are easiest to join, so bands go their own ways only to spare a label.
    through = _seams(width, [first.reach] * first.tiles, plan.overlap, labels, spaces) if plan.regular else None
    bands = []
    in_bands = zip(plan.bands, pairwise(levels), _by_band(labels, levels), _by_band(spaces, levels), strict=True)
    for band, (top, bottom), its_labels, its_spaces in in_bands:
        if through and through[1] < _LABEL:
            edges, extra = through[0], through[1] / len(plan.bands)
        else:
            edges, extra = _seams(width, [band.reach] * band.tiles, plan.overlap, its_labels, its_spaces)
        cost += extra
        bands.append(tuple(Box(left, top, right - left, bottom - top) for left, right in pairwise(edges)))
    board = Box(0, 0, width, height)
    tiles = BoxIndex([tile for band in bands for tile in band])
    inner = (label.grown(-0.01) for label in labels if label.overlaps(board))
    cut = sum(1 for label in inner if len(tiles.overlapping(label)) > 1)
    return Tiling(tuple(bands), plan.overlap, cut), cost


def _by_band(boxes: Sequence[Box], levels: Sequence[float]) -> list[list[Box]]:
    """The boxes that reach between each level and the next."""
    bands: list[list[Box]] = [[] for _ in levels[1:]]
    for box in boxes:
        for band in bands[max(0, bisect_right(levels, box.y) - 1) : bisect_left(levels, box.bottom)]:
            band.append(box)
    return bands


def _seams(
    length: float, reaches: Sequence[float], overlap: float, labels: Sequence[Box], spaces: Sequence[Box]
) -> tuple[list[float], float]:
    """The cheapest places along x for the seams, with the two ends, and what they cost."""
    steps = [reach - overlap for reach in reaches[:-1]] + [reaches[-1]]
    total = sum(steps)
    words = Counter((box.x, box.right) for box in labels)
    cells = Counter((round(box.x, 3), round(box.right, 3)) for box in spaces)
    edges = {edge for span in cells for edge in span} | {x for start, end in words for x in (start - 0.3, end + 0.3)}
    # For each place of the latest seam: the least cost of getting there, and the seams on the way.
    places = [0.0]
    chosen: list[tuple[float, tuple[float, ...]]] = [(0.0, (0.0,))]
    for step, covered in zip(steps[:-1], accumulate(steps), strict=False):
        high = max(length - (total - covered), min(covered, length - _SLIVER))
        low = min(high, max(length - (total - covered), places[0] + _SLIVER))
        options = {low, high, *range(math.ceil(low), math.floor(high) + 1)}
        here = sorted(options | {edge for edge in edges if low <= edge <= high})
        costs = [abs(place - length * covered / total) / 1000 for place in here]
        for (start, end), count in words.items():
            for index in range(bisect_right(here, start - 1.5), bisect_left(here, end + 1.5)):
                costs[index] += count * (_LABEL if start < here[index] < end else 0.3)
        for (start, end), count in cells.items():
            for index in range(bisect_right(here, start + 0.01), bisect_left(here, end - 0.01)):
                costs[index] += count * (0.5 + min(here[index] - start, end - here[index]) / (end - start))
        reached = []
        for place, cost in zip(here, costs, strict=True):
            before = chosen[bisect_left(places, place - step - EPSILON) : bisect_left(places, place - overlap)]
            if before:
                spent, route = min(before)
                reached.append((spent + cost, (*route, float(place))))
        chosen, places = reached, [route[-1] for _, route in reached]
    cost, route = min(chosen)
    return [*route, length], cost
