"""A card's short facts, ruled into rows or a grid."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from punchboard.draw.model import PT, Box
from punchboard.draw.text.breaks import unbreakable_parts
from punchboard.draw.text.direction import RIGHT_TO_LEFT
from punchboard.kit.column_shapes import is_short_number
from punchboard.pieces.layouts.plan import Entry
from punchboard.pieces.layouts.ruler import BOLD, smaller
from punchboard.pieces.layouts.style import READABLE, DeckStyle

_MOST_ACROSS = 6
_COMFORTABLE = 9  # points


class TableRow(NamedTuple):
    label: str
    value: str
    share: float = 0  # how much of the row its bar fills


class FactTable:
    """Labels at the left and values at the right, or values alone in the middle. Rows stretch to use spare room."""

    def __init__(self, rows: Sequence[TableRow], style: DeckStyle, width: float, columns: int = 1) -> None:
        self._style, self._whole_width = style, width
        self._gap = 0.6 * style.unit
        self._padding = 1.4 * style.unit
        self._widths = dict.fromkeys(rows, (width + self._gap) / columns - self._gap)
        self._lines = self._in_lines(rows, columns)
        self._measured: dict[float, list[float]] = {}
        self.largest_size = style.size(11.5, least=9)
        self.tallest_row = 9 * style.unit
        self.values_follow_labels = False
        self.may_wrap = False
        self._is_mirrored = 2 * sum(bool(RIGHT_TO_LEFT.search(row.label + row.value)) for row in rows) > len(rows)

    def _in_lines(self, rows: Sequence[TableRow], columns: int) -> list[list[TableRow]]:
        """A row with a word that would be broken in its share of a line has the whole line."""
        lines: list[list[TableRow]] = []
        wide = {row for row in rows if self._breaks_a_word(row, READABLE)}
        for row in rows:
            if not lines or len(lines[-1]) == columns or row in wide or lines[-1][0] in wide:
                lines.append([])
            lines[-1].append(row)
        alone = [line[0] for line in lines[:-1] if len(line) == 1]
        self._widths |= dict.fromkeys((*wide, *alone), self._whole_width)
        return lines

    def _breaks_a_word(self, row: TableRow, size: float) -> bool:
        """One that has the whole line has no more room to be given."""
        if self._widths[row] >= self._whole_width - self._gap or is_short_number(row.value):
            return False
        room = self._widths[row] - 2 * self._padding - self._label_width(row, size) + 0.02
        return any(self._style.width_of(word.strip(), BOLD, size) > room for word in unbreakable_parts(row.value))

    def _label_size(self, size: float) -> float:
        return max(READABLE, size - 1.5)

    def _label_width(self, row: TableRow, size: float) -> float:
        """With the gap after it. A long label leaves the value at least what it needs, up to half the row."""
        if not row.label:
            return 0
        inner = self._widths[row] - 2 * self._padding
        label = self._style.width_of(row.label, self._style.label, self._label_size(size)) + self._padding
        value = self._style.width_of(row.value, BOLD, size)
        if label <= inner - value:
            return label
        word = max(self._style.width_of(word, self._style.label, self._label_size(size)) for word in row.label.split())
        return min(label, max(inner - value, 0.45 * inner, min(word + self._padding, 0.6 * inner)))

    def _row_height(self, row: TableRow, size: float) -> float:
        style, label_width = self._style, self._label_width(row, size)
        value_width = self._widths[row] - 2 * self._padding - label_width
        block = style.measured(row.value, BOLD, value_width).at(size)
        if size > READABLE and (block.width > value_width or self._breaks_a_word(row, size)):
            return math.inf
        label = style.height_of(row.label, style.label, self._label_size(size), label_width - self._padding + 0.02)
        return max(block.height, label) + 1.3 * min(style.unit, 1)

    def _heights(self, size: float) -> list[float]:
        if size not in self._measured:
            self._measured[size] = [max(self._row_height(row, size) for row in line) for line in self._lines]
        return self._measured[size]

    def height(self, size: float) -> float:
        size = max(READABLE, min(size, self.largest_size))
        return sum(self._heights(size)) + self._gap * (len(self._lines) - 1)

    def stretched_height(self) -> float:
        even = len(self._lines) * (self.tallest_row + self._gap) - self._gap
        return max(even, self.height(READABLE))

    def entries(self, box: Box) -> tuple[Entry, ...]:
        size = self.largest_size
        # Type that is larger than comfortable is not worth a row that wraps.
        unwrapped = self.height(READABLE) - len(self._lines) * READABLE * PT
        if self.may_wrap:
            unwrapped = math.inf
        while size > _COMFORTABLE and self.height(size) > unwrapped + (len(self._lines) + 1.2) * size * PT:
            size = smaller(size)
        while size > READABLE and self.height(size) > box.height:
            size = smaller(size)
        extra = max(0, box.height - self.height(size)) / len(self._lines)
        entries, y = [], box.y
        for line, height in zip(self._lines, self._heights(size), strict=True):
            width = self._widths[line[0]]
            left = box.x + (self._whole_width + self._gap - len(line) * (width + self._gap)) / 2
            for column, row in enumerate(line):
                cell = Box(left + column * (width + self._gap), y, width, height + extra)
                entries.append(self._entry(row, self._facing(cell, box), size))
            y += height + extra + self._gap
        return tuple(entries)

    def _facing(self, part: Box, whole: Box) -> Box:
        """A table in Arabic or Hebrew reads from the right."""
        return part._replace(x=whole.x + whole.right - part.right) if self._is_mirrored else part

    def _entry(self, row: TableRow, cell: Box, size: float) -> Entry:
        label_width, padding = self._label_width(row, size), self._padding
        whole = cell._replace(x=0, y=0)
        bar = whole._replace(width=max(row.share * cell.width, padding))
        value_box = Box(padding + label_width, 0, cell.width - 2 * padding - label_width + 0.02, cell.height)
        start, end = ("right", "left") if self._is_mirrored else ("left", "right")
        return Entry(
            box=cell,
            bar=self._facing(bar, whole) if row.share else "",
            label=row.label,
            label_box=self._facing(Box(padding, 0, label_width - padding + 0.1, cell.height), whole),
            label_size=self._label_size(size),
            label_align=start,
            value=row.value,
            value_box=self._facing(value_box, whole),
            value_size=size,
            value_align=(start if self.values_follow_labels else end) if row.label else "center",
        )


def choice_table(rows: Sequence[TableRow], style: DeckStyle, width: float) -> FactTable:
    table = FactTable(rows, style, width, columns=2 if style.landscape else 1)
    table.values_follow_labels = table.may_wrap = True
    table.tallest_row = (7.5 if len(rows) > 2 else 15) * style.unit
    return table


class Grid:
    """Each value under its label, several across. It never stretches."""

    def __init__(self, rows: Sequence[TableRow], style: DeckStyle, width: float, size: float) -> None:
        self._style, self._width = style, width
        self._gap = 0.6 * style.unit
        self._label_size, self._size = style.size(size - 1.5), style.size(size)
        # A value that would wrap to three lines of half the width has the whole of it.
        wide = [row for row in rows if self._unwrapped(row) > 0.85 * width]
        numbers = [row for row in rows if is_short_number(row.value) and row not in wide]
        if len(numbers) < 4:  # too few for a line of their own
            numbers = []
        words = [row for row in rows if row not in wide and row not in numbers]
        lines = [*self._packed(words), *self._packed(numbers), *([row] for row in wide)]
        self._lines = [(line, self._tallest(line, self._label), self._tallest(line, self._value)) for line in lines]

    def _packed(self, rows: list[TableRow]) -> list[list[TableRow]]:
        """In lines of equal cells, as many across as fit."""
        lines: list[list[TableRow]] = []
        while rows:
            across = 2
            while across < min(len(rows), _MOST_ACROSS) and self._fits_unwrapped(rows[: across + 1]):
                across += 1
            if len(rows) == across + 1 > 3:  # leave none alone on the last line
                across -= 1
            lines.append(rows[:across])
            rows = rows[across:]
        return lines

    def _fits_unwrapped(self, line: Sequence[TableRow]) -> bool:
        return max(map(self._unwrapped, line)) <= self._cell_width(line) - 2 * self._gap

    def _unwrapped(self, row: TableRow) -> float:
        style = self._style
        return max(
            style.width_of(row.label, style.label, self._label_size), style.width_of(row.value, BOLD, self._size)
        )

    def _cell_width(self, line: Sequence[TableRow]) -> float:
        return (self._width + self._gap) / len(line) - self._gap

    def _label(self, row: TableRow, width: float) -> float:
        return self._style.height_of(row.label, self._style.label, self._label_size, width)

    def _value(self, row: TableRow, width: float) -> float:
        return self._style.height_of(row.value, BOLD, self._size, width)

    def _tallest(self, line: Sequence[TableRow], measure: Callable[[TableRow, float], float]) -> float:
        return max(measure(row, self._cell_width(line) - 2 * self._gap) for row in line)

    def height(self, size: float = 0) -> float:
        return sum(label + value + 3.5 * self._gap for _, label, value in self._lines) - self._gap

    def stretched_height(self) -> float:
        return self.height()

    def entries(self, box: Box) -> tuple[Entry, ...]:
        entries, y, gap = [], box.y, self._gap
        for line, label_height, value_height in self._lines:
            width, height = self._cell_width(line), label_height + value_height + 2.5 * gap
            for column, row in enumerate(line):
                entry = Entry(
                    box=Box(box.x + column * (width + gap), y, width, height),
                    bar="",
                    label=row.label,
                    label_box=Box(gap, gap, width - 2 * gap, label_height),
                    label_size=self._label_size,
                    label_align="center",
                    value=row.value,
                    value_box=Box(gap, 1.5 * gap + label_height, width - 2 * gap, value_height),
                    value_size=self._size,
                    value_align="center",
                )
                entries.append(entry)
            y += height + gap
        return tuple(entries)
