"""OpenDocument workbooks -> tabs. The file holds the text that each cell shows, so no number is formatted here."""

from collections.abc import Iterator

from punchboard.kit import limits
from punchboard.kit.tables.archive import CLOSE, OPEN, TEXT, Archive, Event, damaged
from punchboard.kit.tables.tab import Tab
from punchboard.kit.tables.vocabulary import SPREADSHEET_ERRORS
from punchboard.problems import Source

_SPACING = {"tab": "\t", "line-break": "\n"}
_VALUES = ("string-value", "value", "date-value", "time-value", "boolean-value")


class Ods:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive

    def previews(self) -> list[Tab]:
        return list(self._tabs(None))

    def read(self, position: int) -> Tab:
        return next(tab for tab in self._tabs(position) if not tab.preview)

    def _tabs(self, wanted: int | None) -> Iterator[Tab]:
        """Each tab in turn: the wanted one in full, and the others as previews."""
        events = self._archive.events("content.xml")
        hidden_styles, style, position = set(), "", 0
        for kind, tag, prefixed in events:
            if kind != OPEN:
                continue
            attributes = _plain(prefixed)
            if tag == "style":
                style = attributes.get("name", "")
            elif tag == "table-properties" and attributes.get("display") == "false":
                hidden_styles.add(style)
            elif tag == "body" and next(name for kind, name, _ in events if kind == OPEN) != "spreadsheet":
                raise damaged(self._archive.file)
            elif tag == "table":
                name, hidden = attributes.get("name", ""), attributes.get("style-name") in hidden_styles
                tab = Tab(self._archive.file, name, hidden, preview=position != wanted)
                position += 1
                limits.enforce(position, limits.TABS, "tabs in the workbook", Source(tab.file))
                _fill(tab, events)
                yield tab


def _fill(tab: Tab, events: Iterator[Event]) -> None:
    rows, column, hidden = range(1, 1), 0, False
    for kind, tag, prefixed in events:
        if kind == CLOSE and tag == "table":
            return
        if kind != OPEN or tab.full:
            continue
        attributes = _plain(prefixed)
        if tag == "table-row":
            rows, column = range(rows.stop, rows.stop + _amount(attributes, "number-rows-repeated")), 0
            hidden = attributes.get("visibility", "visible") != "visible"
        elif tag in ("table-cell", "covered-table-cell"):
            columns = range(column, column + _amount(attributes, "number-columns-repeated"))
            column, shown = columns.stop, _shown(events)
            if tag == "table-cell" and (shown or attributes):
                _put(tab, rows, columns, shown, attributes)
            if hidden and rows.start in tab.rows and rows.start not in tab.hidden_rows and not tab.preview:
                tab.hidden_rows.update(rows)


def _put(tab: Tab, rows: range, columns: range, shown: str | None, attributes: dict[str, str]) -> None:
    # Programs that write a workbook without showing it give only the value.
    text = next((attributes[name] for name in _VALUES if name in attributes), None) if shown is None else shown
    if text is None and "formula" in attributes and "value-type" not in attributes:
        text, unsolved = attributes["formula"].partition("=")[2] or "?", True
    elif text and text.strip():
        unsolved = False
    else:
        return
    if attributes.get("value-type") == "error" and text not in SPREADSHEET_ERRORS:
        text = "#ERROR!"
    if tab.preview:
        rows, columns = rows[:2], columns[:2]
    source = Source(tab.file, rows.start)
    limits.enforce(len(rows), limits.ROWS, "rows in the table", source)
    limits.enforce(len(rows) * len(columns), limits.CELLS, "cells in the table", source)
    height = _amount(attributes, "number-rows-spanned")
    for row in rows:
        for column in columns:
            (tab.put_unsolved if unsolved else tab.put)(row, column, text)
            if height > 1 and not tab.preview:
                tab.merges.append((row, row + height - 1, column))


def _shown(events: Iterator[Event]) -> str | None:
    """The paragraphs of the cell just opened, without its comments and drawings. None if it has no paragraph."""
    text, depth, in_paragraph = None, 0, False
    for kind, value, attributes in events:
        if kind != TEXT:
            depth += 1 if kind == OPEN else -1
        if depth < 0:
            break
        if kind == OPEN and depth == 1:
            in_paragraph = value in ("p", "h")
            if in_paragraph:
                text = "" if text is None else f"{text}\n"
        elif in_paragraph and depth > 0 and text is not None and len(text) <= limits.CELL_CHARACTERS:
            if kind == TEXT:
                text += value
            elif kind == OPEN:
                text += " " * min(_amount(_plain(attributes), "c"), 200) if value == "s" else _SPACING.get(value, "")
    return text


def _plain(attributes: dict[str, str]) -> dict[str, str]:
    return {name.rpartition(":")[2]: value for name, value in attributes.items()} if attributes else attributes


def _amount(attributes: dict[str, str], name: str) -> int:
    return min(max(1, int(attributes.get(name, 1))), 10**9)
