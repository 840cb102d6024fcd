"""Changes the cells and rows of a CSV file, or one of its relatives, in place."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from punchboard.editor.stored_text import LINE_END, StoredText
from punchboard.kit.tables.delimited import ONE_COLUMN

# A spreadsheet program would work such a cell out as a formula, as it does "+1 Card".
_LIKE_A_FORMULA = re.compile(r"[=@]|[-+](?![\d.,]*%?$)")


class _Cell(NamedTuple):
    start: int
    end: int


@dataclass(frozen=True)
class DelimitedFile:
    """Immutable. A row is known by the number of the line on which it starts, and a cell by its position from 0."""

    stored: StoredText
    separator: str

    @cached_property
    def _line_starts(self) -> list[int]:
        return [self.stored.start, *(found.end() for found in LINE_END.finditer(self.stored.text))]

    @cached_property
    def _cell(self) -> re.Pattern[str]:
        """The forms that the reader knows, in its order: quoted, quoted with backslashes, speech, and plain."""
        mark = re.escape(self.separator)
        quoted = r'"(?:[^"]++|"")*+" *', r'"(?:[^"\\\r\n]++|\\.)*+" *', rf'(?:"[^"\r\n]*+"[^"{mark}\r\n]*+)++'
        return re.compile(rf" *+(?:{'|'.join(quoted)})(?={mark}|[\r\n]|\Z)|[^{mark}\r\n]*")

    def _cells(self, line: int) -> list[_Cell]:
        def each(position: int) -> Iterator[_Cell]:
            while found := self._cell.match(self.stored.text, position, self.stored.end):
                yield _Cell(*found.span())
                if not self.stored.text.startswith(self.separator, found.end()):
                    return
                position = found.end() + 1

        return list(each(self._line_starts[line - 1]))

    def _spliced(self, start: int, end: int, new: str) -> "DelimitedFile":
        return replace(self, stored=self.stored.spliced(start, end, new))

    def _written(self, text: str, quoted: bool) -> str:
        # The reader trims cells, so the space that keeps a spreadsheet from working one out is never printed.
        text = f" {text}" if _LIKE_A_FORMULA.match(text) else text
        marks = self.separator.replace(ONE_COLUMN, ",;\t|") + '"\n'
        if quoted or text.startswith(" ") or any(mark in text for mark in marks):
            return '"' + text.replace('"', '""').replace("\n", self.stored.newline) + '"'
        return text

    def _is_quoted(self, cell: _Cell) -> bool:
        return re.fullmatch(r'(?s) *".*" *', self.stored.text[cell.start : cell.end]) is not None

    def with_cell(self, line: int, position: int, text: str) -> "DelimitedFile":
        cells = self._cells(line)
        if position >= len(cells):
            padding = self.separator * (position + 1 - len(cells))
            return self._spliced(cells[-1].end, cells[-1].end, padding + self._written(text, self._all_quoted(cells)))
        start, end = cells[position]
        old = self.stored.text[start:end]
        before, after = len(old) - len(old.lstrip(" ")), len(old) - len(old.rstrip(" ")) if old.strip() else 0
        written = self._written(text, self._is_quoted(cells[position]))
        return self._spliced(start + before, end - (0 if written.endswith('"') else after), written)

    def _all_quoted(self, cells: Sequence[_Cell]) -> bool:
        return all(map(self._is_quoted, cells))

    def with_row(self, after: int, texts: Sequence[str]) -> "DelimitedFile":
        """As wide as the row that it follows, and quoted as that is."""
        cells = self._cells(after)
        padded = [*texts, *[""] * (len(cells) - len(texts))]
        row = self.separator.join(self._written(text, self._all_quoted(cells)) for text in padded)
        return self._spliced(cells[-1].end, cells[-1].end, self.stored.newline + row)

    def with_copy(self, line: int) -> "DelimitedFile":
        cells = self._cells(line)
        row = self.stored.text[cells[0].start : cells[-1].end]
        return self._spliced(cells[-1].end, cells[-1].end, self.stored.newline + row)

    def without_row(self, line: int) -> "DelimitedFile":
        cells = self._cells(line)
        return replace(self, stored=self.stored.without_lines(cells[0].start, cells[-1].end))

    def with_column(self, header_line: int, lines: Sequence[int], position: int, header: str) -> "DelimitedFile":
        """`position` is past the last column in use. The rows on `lines` grow as wide as the header."""
        separator = "," if self.separator == ONE_COLUMN else self.separator
        parts, done = [], 0
        for line in (header_line, *lines):
            cells = self._cells(line)
            start, end = cells[0].start, cells[-1].end
            row = self.stored.text[start:end]
            if separator != self.separator and "," in row and not self._is_quoted(cells[0]):
                row = '"' + row.replace('"', '""') + '"'
            parts += [self.stored.text[done:start], row, separator * (position + 1 - len(cells))]
            done = end
        widened = replace(self.stored, text="".join(parts) + self.stored.text[done:])
        return DelimitedFile(widened, separator).with_cell(header_line, position, header)
