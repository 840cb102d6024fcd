"""One tab of a workbook, filled cell by cell, with what a CSV file cannot hold: merges, hidden rows, doubts."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from punchboard.kit import limits
from punchboard.kit.tables.grid import HEADER_LINES, CellGrid
from punchboard.kit.tables.names import column_letter
from punchboard.kit.tables.rich_text import CellRun
from punchboard.problems import Problem, Severity, Source

RECALCULATE = "Open the file in a spreadsheet program, let it recalculate, and save it again."


class Pasted(NamedTuple):
    """A picture inside the workbook."""

    row: int
    column: int
    part: str
    is_in_cell: bool = False  # it is the cell's value, and does not only lie over it


@dataclass
class Tab:
    """Rows count from 1 and columns from 0. A preview keeps only enough to find a header in."""

    file: str
    name: str
    hidden: bool = False
    preview: bool = False
    rows: dict[int, list[str]] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    merges: list[tuple[int, int, int]] = field(default_factory=list)  # top row, bottom row, column
    doubts: dict[int, list[Problem]] = field(default_factory=dict)
    formatted: dict[int, dict[int, Sequence[CellRun]]] = field(default_factory=dict)  # by row, then column
    unsolved: set[str] = field(default_factory=set)  # the text of each formula that has no result
    pasted: list[Pasted] = field(default_factory=list)
    cells: int = 0
    characters: int = 0

    @property
    def full(self) -> bool:
        return self.preview and len(self.rows) > HEADER_LINES

    def put(self, row: int, column: int, text: str, runs: Sequence[CellRun] = ()) -> None:
        """`runs` are the same text in its styles, if those change what is printed."""
        if self.preview:
            if column >= 40:
                return
            text = text[:60]
        elif len(text) > limits.CELL_CHARACTERS:
            limits.enforce(len(text), limits.CELL_CHARACTERS, "characters in a cell", Source(self.file, row))
        elif runs:
            self.formatted.setdefault(row, {})[column] = runs
        cells = self.rows.setdefault(row, [])
        self.cells += max(1, column + 1 - len(cells))
        self.characters += len(text)
        if self.cells > limits.CELLS or self.characters > limits.TABLE_BYTES or len(self.rows) > limits.ROWS:
            source = Source(self.file, row)
            limits.enforce(self.cells, limits.CELLS, "cells in the table", source)
            limits.enforce(self.characters, limits.TABLE_BYTES, "characters in the table", source)
            limits.enforce(len(self.rows) - HEADER_LINES, limits.ROWS, "rows in the table", source)
        if column < len(cells):
            cells[column] = text
        else:
            cells.extend([""] * (column - len(cells)))
            cells.append(text)

    def doubt(self, row: int, column: int, severity: Severity, code: str, message: str, hint: str) -> None:
        """A problem that counts only if the row is printed. `message` follows "Cell B2"; a row keeps its first few."""
        found = self.doubts.setdefault(row, [])
        if len(found) < 3:
            found.append(Problem(severity, code, f"Cell {column_letter(column)}{row} {message}", self.file, row, hint))

    def doubt_format(self, row: int, column: int, text: str, hint: str) -> None:
        message = f"is printed as {text}, which may not be what the spreadsheet shows."
        self.doubt(row, column, "warning", "cell-format", message, hint)

    def put_unsolved(self, row: int, column: int, formula: str) -> None:
        text = f"={formula[:200]}"
        self.put(row, column, text)
        self.unsolved.add(text)
        self.doubt(row, column, "error", "formula", "has a formula whose result was not saved.", RECALCULATE)

    def grid(self) -> CellGrid:
        numbers = sorted(self.rows)
        # A cell merged downwards shows beside each of its rows. One merged sideways is a title, and stays one cell.
        for top, bottom, column in self.merges:
            cells = self.rows.get(top, [])
            if column < len(cells) and cells[column]:
                for number in numbers[bisect_right(numbers, top) : bisect_right(numbers, bottom)]:
                    self.put(number, column, cells[column], self.formatted.get(top, {}).get(column, ()))
        grid = CellGrid(self.file)
        for number in numbers:
            grid.add(number, self.rows[number])
        return grid
