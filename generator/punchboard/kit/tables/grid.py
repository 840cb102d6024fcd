"""Lines of cells as a file holds them, before any is known to be the header."""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.kit import limits
from punchboard.problems import Source

HEADER_LINES = 30  # how far down a header is looked for


def cells_filled(row: Sequence[str]) -> int:
    return len(row) - row.count("")


class GridLine(NamedTuple):
    source: Source
    cells: list[str]  # trimmed, and without the blank ones at the end
    written: int = 0  # in a text file, how many cells it had with those blank ones

    @property
    def filled(self) -> int:
        return cells_filled(self.cells)


class CellGrid:
    """Keeps the lines that hold something, and refuses them as soon as they pass a limit."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.separator = ""  # of a text file's cells
        self.lines: list[GridLine] = []
        self._cells = 0
        self._characters = 0

    def add(self, number: int, cells: list[str], written: int = 0) -> None:
        if not any(cells):
            return
        cells = list(map(str.strip, cells))
        if not any(cells):
            return
        while not cells[-1]:
            cells.pop()
        source = Source(self.file, number)
        self.lines.append(GridLine(source, cells, written))
        characters = sum(map(len, cells))
        if characters > limits.CELL_CHARACTERS:
            limits.enforce(max(map(len, cells)), limits.CELL_CHARACTERS, "characters in a cell", source)
        self._cells += len(cells)
        self._characters += characters
        # The header, and a title above it, are not rows.
        if len(self.lines) > limits.ROWS + HEADER_LINES:
            limits.enforce(len(self.lines), limits.ROWS, "rows in the table", source)
        if self._cells > limits.CELLS or self._characters > limits.TABLE_BYTES:
            limits.enforce(self._cells, limits.CELLS, "cells in the table", source)
            limits.enforce(self._characters, limits.TABLE_BYTES, "characters in the table", source)
