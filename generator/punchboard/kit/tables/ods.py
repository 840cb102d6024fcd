"""OpenDocument workbooks -> tabs. The file holds the text that each cell shows, so no number is formatted here."""

from bisect import bisect_right
from collections.abc import Iterator

from punchboard.kit import limits
from punchboard.kit.tables.archive import CLOSE, OPEN, TEXT, Archive, Event, damaged, whole_attribute
from punchboard.kit.tables.ods_styles import OdsStyles, points, unprefixed
from punchboard.kit.tables.pasted import row_under
from punchboard.kit.tables.rich_text import CellRun, Emphasis, changes_the_text
from punchboard.kit.tables.tab import RECALCULATE, Pasted, Tab
from punchboard.kit.tables.vocabulary import SPREADSHEET_ERRORS
from punchboard.problems import Source

_SPACING = {"tab": "\t", "line-break": "\n"}
_VALUES = ("string-value", "value", "date-value", "time-value", "boolean-value")
_FORMATTED_TYPES = ("percentage", "currency", "date", "time")
_MOST_SPACES = 200


class Ods:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._styles = OdsStyles()
        if "styles.xml" in archive:
            for tag, attributes in archive.elements("styles.xml"):
                self._styles.read(tag, unprefixed(attributes))

    def previews(self) -> list[Tab]:
        return list(self._tabs(None))

    def read(self, position: int) -> Tab:
        return next(tab for tab in self._tabs(position) if not tab.preview)

    def _tabs(self, wanted: int | None) -> Iterator[Tab]:
        """Each tab in turn: the wanted one in full, and the others as previews."""
        events = self._archive.events("content.xml")
        position = 0
        for kind, tag, prefixed in events:
            if kind != OPEN:
                continue
            attributes = unprefixed(prefixed)
            if tag == "body":
                document_type = next(name for kind, name, _ in events if kind == OPEN)
                if document_type != "spreadsheet":
                    raise damaged(self._archive.file)
            elif tag == "table":
                hidden = attributes.get("style-name") in self._styles.hiding_tabs
                tab = Tab(self._archive.file, attributes.get("name", ""), hidden, preview=position != wanted)
                position += 1
                limits.enforce(position, limits.TABS, "tabs in the workbook", Source(tab.file))
                _TabReader(tab, events, self._styles).fill()
                yield tab
            else:
                self._styles.read(tag, attributes)


class _TabReader:
    """Reads the table that was just opened. One element may stand for many like rows, columns or cells."""

    def __init__(self, tab: Tab, events: Iterator[Event], styles: OdsStyles) -> None:
        self._tab, self._events, self._styles = tab, events, styles
        self._rows = range(1, 1)
        self._row: dict[str, str] = {}  # its attributes
        self._first_column = self._column = 0
        self._frame: dict[str, str] = {}
        self._pictures: list[tuple[int, int, dict[str, str]]] = []  # row, column, and attributes with its frame's
        self._row_ends = [1]
        self._row_heights = [0.0]
        self._column_ends = [0]
        self._column_styles = [""]

    def fill(self) -> None:
        for kind, tag, prefixed in self._events:
            if kind == CLOSE and tag == "table":
                self._tab.pasted = [self._pasted(*picture) for picture in self._pictures]
                return
            if kind != OPEN or self._tab.full:
                continue
            attributes = unprefixed(prefixed)
            if tag == "table-column":
                self._column_ends.append(self._column_ends[-1] + _amount(attributes, "number-columns-repeated"))
                self._column_styles.append(attributes.get("default-cell-style-name", ""))
            elif tag == "table-row":
                self._rows = range(self._rows.stop, self._rows.stop + _amount(attributes, "number-rows-repeated"))
                self._row, self._column = attributes, 0
                self._row_ends.append(self._rows.stop)
                self._row_heights.append(self._styles.row_heights.get(attributes.get("style-name", ""), 0))
            elif tag in ("table-cell", "covered-table-cell"):
                self._cell(attributes, is_covered=tag != "table-cell")

    def _cell(self, attributes: dict[str, str], is_covered: bool) -> None:
        tab, rows = self._tab, self._rows
        columns = range(self._column, self._column + _amount(attributes, "number-columns-repeated"))
        self._first_column, self._column = columns.start, columns.stop
        runs = self._runs(self._styles.applied(self._style_name(attributes, columns.start), Emphasis()))
        if not is_covered and (runs or attributes):
            self._put(columns, runs, attributes)
        is_hidden = self._row.get("visibility", "visible") != "visible"
        if is_hidden and rows.start in tab.rows and rows.start not in tab.hidden_rows and not tab.preview:
            tab.hidden_rows.update(rows)

    def _pasted(self, row: int, column: int, attributes: dict[str, str]) -> Pasted:
        offset, height = (points(attributes.get(name, "")) for name in ("y", "height"))
        return Pasted(row_under(row, offset, height, self._height_of), column, attributes.get("href", ""))

    def _height_of(self, row: int) -> float:
        return self._row_heights[min(bisect_right(self._row_ends, row), len(self._row_ends) - 1)]

    def _style_name(self, attributes: dict[str, str], column: int) -> str:
        """A cell with no style has its row's, or else its column's."""
        position = bisect_right(self._column_ends, column)
        of_column = self._column_styles[position] if position < len(self._column_styles) else ""
        return attributes.get("style-name") or self._row.get("default-cell-style-name") or of_column

    def _put(self, columns: range, runs: list[CellRun], attributes: dict[str, str]) -> None:
        tab, rows = self._tab, self._rows
        value_type = attributes.get("value-type")
        if runs:
            text = "".join([run.text for run in runs])
        else:  # programs that write a workbook without showing it give only the value
            text = next((attributes[name] for name in _VALUES if name in attributes), "")
        unsolved = not (runs or text or value_type) and "formula" in attributes
        if unsolved:
            text = attributes["formula"].partition("=")[2] or "?"
        if not text.strip():
            return
        if value_type == "error" and text not in SPREADSHEET_ERRORS:
            text = "#ERROR!"
        if tab.preview:
            rows, columns = rows[:2], columns[:2]
        source = Source(tab.file, rows.start)
        limits.enforce(len(rows), limits.ROWS, "rows in the table", source)
        limits.enforce(len(rows) * len(columns), limits.CELLS, "cells in the table", source)
        height = _amount(attributes, "number-rows-spanned")
        formatted = runs if changes_the_text(runs) else ()
        for row in rows:
            for column in columns:
                if unsolved:
                    tab.put_unsolved(row, column, text)
                else:
                    tab.put(row, column, text, formatted)
                if not runs and value_type in _FORMATTED_TYPES:
                    tab.doubt_format(row, column, text, RECALCULATE)
                if height > 1 and not tab.preview:
                    tab.merges.append((row, row + height - 1, column))

    def _runs(self, cell_emphasis: Emphasis) -> list[CellRun]:
        """The paragraphs of the cell just opened, without its comments and drawings. Empty if it has no paragraph."""
        runs: list[CellRun] = []
        open_elements = [cell_emphasis]  # the emphasis inside each
        in_paragraph, length = False, 0
        for kind, name, prefixed in self._events:
            if kind == CLOSE:
                open_elements.pop()
                if not open_elements:
                    break
                in_paragraph = in_paragraph and len(open_elements) > 1
                continue
            if kind == TEXT:
                text = name
            else:
                attributes = unprefixed(prefixed)
                open_elements.append(self._styles.applied(attributes.get("style-name", ""), open_elements[-1]))
                if name == "frame":
                    self._frame = attributes
                elif name == "image" and self._frame and not self._tab.preview:
                    self._pictures.append((self._rows.start, self._first_column, {**self._frame, **attributes}))
                    self._frame = {}  # Another image in it is the same picture in a plainer format.
                if len(open_elements) == 2:
                    in_paragraph = name in ("p", "h")
                    text = "\n" if runs else ""
                elif name == "s":
                    text = " " * min(_amount(attributes, "c"), _MOST_SPACES)
                else:
                    text = _SPACING.get(name, "")
            # One character too many is enough for the cell to be refused.
            if in_paragraph and (text or not runs) and length <= limits.CELL_CHARACTERS:
                runs.append(CellRun(text, open_elements[-1]))
                length += len(text)
        return runs


def _amount(attributes: dict[str, str], name: str) -> int:
    return min(max(1, whole_attribute(attributes, name, 1)), 10**9)
