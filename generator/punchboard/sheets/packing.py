"""Runs of pieces onto the fewest sheets. Every split of a sheet is a straight cut from edge to edge."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from punchboard.draw.model import Box
from punchboard.sheets.model import EPSILON, PieceGrid, Run
from punchboard.sheets.paper import PackingArea


@dataclass(slots=True, eq=False)
class Packed:
    """One sheet's grids, placed from its frame's corner, and where in its run each grid starts."""

    frame: PackingArea
    grids: list[PieceGrid] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    full: tuple[float, float] = (0, 0)  # its first grid's extent if filled, so a last sheet lines up with the rest


class _GridPart(NamedTuple):
    box: Box
    columns: int
    rows: int
    turned: bool


class _Fill(NamedTuple):
    """A way to fill a box: one grid, or two that lie at right angles."""

    capacity: int
    parts: tuple[_GridPart, ...]


class _FreeArea(NamedTuple):
    sheet: Packed
    box: Box


def fits(run: Run, frames: Sequence[PackingArea]) -> bool:
    cells = run.cell(False), run.cell(True)
    return any(w <= frame.width + EPSILON and h <= frame.height + EPSILON for frame in frames for w, h in cells)


def pack(runs: Sequence[tuple[Run, Sequence[PackingArea]]], gap: float) -> list[Packed]:
    """Each run comes with the frames it may use, one of which it fits. `gap` parts unlike pieces."""
    by_area = sorted(runs, key=lambda entry: -entry[0].cut.width * entry[0].cut.height)
    if len(runs) == 1:
        return _pack(by_area, gap, upright=True)
    by_length = sorted(runs, key=lambda entry: -max(entry[0].cell(False)))
    return min((_pack(order, gap, upright) for upright in (True, False) for order in (by_area, by_length)), key=len)


def _pack(runs: Sequence[tuple[Run, Sequence[PackingArea]]], gap: float, upright: bool) -> list[Packed]:
    sheets: list[Packed] = []
    spaces: list[_FreeArea] = []
    least = min((min(run.cell(False)) for run, _ in runs), default=0) - EPSILON

    def place(run: Run, start: int, sheet: Packed, fill: _Fill) -> int:
        for part in fill.parts:
            count = min(run.count - start, part.columns * part.rows)
            if count:
                grid = PieceGrid(run, part.box.x, part.box.y, columns=part.columns, filled=count, turned=part.turned)
                sheet.grids.append(grid)
                sheet.starts.append(start)
                start += count
                left = _left_over(part.box, grid, gap)
                spaces.extend(_FreeArea(sheet, box) for box in left if min(box.width, box.height) >= least)
        return start

    for run, frames in runs:
        whole = [(frame, fill) for frame in frames for fill in _fills(run, Box(0, 0, frame.width, frame.height))]
        done = 0
        for space, fill in _spaces_to_use(run, spaces, max(fill.capacity for _, fill in whole), upright):
            done = place(run, done, space.sheet, fill)
        choose_again = True
        while done < run.count:
            if choose_again:
                frame, fill = _best_sheet(whole, run.count - done, upright)
            first = fill.parts[0]
            width, height = run.cell(first.turned)
            sheets.append(Packed(frame, full=(first.columns * width, first.rows * height)))
            done = place(run, done, sheets[-1], fill)
            # What is left for the last sheet may go in one plain grid.
            choose_again = len(fill.parts) > 1 and run.count - done < fill.capacity
    return sheets


def _best_sheet(choices: Sequence[tuple[PackingArea, _Fill]], count: int, upright: bool) -> tuple[PackingArea, _Fill]:
    return min(choices, key=lambda choice: _rank(choice[1], count, upright))


def _rank(fill: _Fill, count: int, upright: bool) -> tuple[int, ...]:
    """Lower is better: few sheets, then few grids, then either upright pieces or a full sheet."""
    sheets, turned = math.ceil(count / fill.capacity), fill.parts[0].turned
    if upright:
        return sheets, len(fill.parts), turned, -fill.capacity
    return sheets, len(fill.parts), -fill.capacity, turned


def _spaces_to_use(run: Run, spaces: list[_FreeArea], per_sheet: int, upright: bool) -> list[tuple[_FreeArea, _Fill]]:
    """Takes from `spaces` those that save a sheet. A run is not scattered for nothing."""
    best: dict[Box, _Fill | None] = {}
    usable: list[tuple[_FreeArea, _Fill]] = []
    for space in spaces:
        if space.box not in best:
            best[space.box] = min(
                _fills(run, space.box),
                key=lambda fill: (-min(fill.capacity, run.count), _rank(fill, run.count, upright)),
                default=None,
            )
        best_fill = best[space.box]
        if best_fill:
            usable.append((space, best_fill))
    roomy = [(space, fill) for space, fill in usable if fill.capacity >= run.count]
    if roomy:
        chosen = [min(roomy, key=lambda entry: entry[0].box.width * entry[0].box.height)]
    else:
        beyond = max(0, run.count - sum(fill.capacity for _, fill in usable))
        new_sheets = math.ceil(beyond / per_sheet)  # needed even if every space is used
        wanted = run.count - new_sheets * per_sheet
        chosen = []
        for entry in sorted(usable, key=lambda entry: -entry[1].capacity):
            if wanted <= 0:
                break
            chosen.append(entry)
            wanted -= entry[1].capacity
    taken = {space for space, _ in chosen}
    spaces[:] = [space for space in spaces if space not in taken]
    return chosen


def _part(run: Run, box: Box, turned: bool) -> _GridPart:
    width, height = run.cell(turned)
    return _GridPart(box, int((box.width + EPSILON) / width), int((box.height + EPSILON) / height), turned)


def _fills(run: Run, box: Box) -> Iterator[_Fill]:
    for turned in (False, True):
        plain = _part(run, box, turned)
        most = plain.columns * plain.rows
        if not most:
            continue
        yield _Fill(most, (plain,))
        width, height = run.cell(turned)
        splits = [
            (box._replace(width=used), Box(box.x + used, box.y, box.width - used, box.height))
            for used in (columns * width for columns in range(plain.columns, 0, -1)[:8])
        ] + [
            (box._replace(height=used), Box(box.x, box.y + used, box.width, box.height - used))
            for used in (rows * height for rows in range(plain.rows, 0, -1)[:8])
        ]
        for first, second in splits:
            parts = _part(run, first, turned), _part(run, second, not turned)
            capacity = sum(part.columns * part.rows for part in parts)
            if capacity > most:
                yield _Fill(capacity, parts)


def _left_over(box: Box, grid: PieceGrid, gap: float) -> list[Box]:
    used = grid.box
    gap = max(0, gap - grid.run.pad)
    x, y = used.right + gap, used.bottom + gap
    beside, below = Box(x, box.y, box.right - x, box.height), Box(box.x, y, box.width, box.bottom - y)
    if beside.width * beside.height > below.width * below.height:
        left = [beside, below._replace(width=used.width)]
    else:
        left = [beside._replace(height=used.height), below]
    in_last_row = grid.filled % grid.columns
    if grid.filled > grid.columns and in_last_row:
        width, height = grid.run.cell(grid.turned)
        x, y = used.x + in_last_row * width + gap, used.bottom - height + gap
        left.append(Box(x, y, used.right - x, used.bottom - y))
    return left
