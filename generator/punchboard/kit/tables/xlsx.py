"""Excel's workbooks -> tabs of the text that each cell shows.

The XML is read directly: python-calamine gives no number formats, and openpyxl gives merged cells, hidden rows and
unsolved formulas only by loading the whole workbook, twice and without a bound.
"""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from urllib.parse import unquote

from punchboard.kit import limits
from punchboard.kit.tables import number_formats
from punchboard.kit.tables.archive import CLOSE, OPEN, TEXT, Archive, Event
from punchboard.kit.tables.date_formats import day_number
from punchboard.kit.tables.tab import RECALCULATE, Tab
from punchboard.kit.tables.vocabulary import SPREADSHEET_ERRORS
from punchboard.problems import Source

_ADDRESS = re.compile(r"([A-Z]{1,3})(\d{1,8})")
_ESCAPE = re.compile(r"_x((?!D[89A-F])[0-9A-F]{4})_", re.IGNORECASE)
_TRUE = ("1", "true")
_DAYS_FROM_1900_TO_1904 = 1462


class Xlsx:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        main = next(part for kind, part in self._links("").values() if kind == "officeDocument")
        links = self._links(main)
        self._tabs: list[tuple[str, bool, str]] = []
        self._first_day, self._stale = 0, False
        for tag, attributes in archive.elements(main):
            if tag == "sheet":
                kind, part = links[next(value for name, value in attributes.items() if name.endswith(":id"))]
                if kind == "worksheet":
                    self._tabs.append((attributes["name"], attributes.get("state", "visible") != "visible", part))
                limits.enforce(len(self._tabs), limits.TABS, "tabs in the workbook", Source(archive.file))
            elif tag == "workbookPr" and attributes.get("date1904") in _TRUE:
                self._first_day = _DAYS_FROM_1900_TO_1904
            elif tag == "calcPr":
                self._stale = attributes.get("fullCalcOnLoad") in _TRUE
        parts = {kind: part for kind, part in links.values() if part in archive}
        self._strings = list(self._shared_strings(parts["sharedStrings"])) if "sharedStrings" in parts else []
        self._formats = self._cell_formats(parts["styles"]) if "styles" in parts else []

    def previews(self) -> list[Tab]:
        return [self.read(position, preview=True) for position in range(len(self._tabs))]

    def read(self, position: int, preview: bool = False) -> Tab:
        name, hidden, part = self._tabs[position]
        tab = Tab(self._archive.file, name, hidden, preview)
        events = self._archive.events(part)
        row = column = 0
        for kind, tag, attributes in events:
            if kind != OPEN:
                continue
            if tag == "c":
                row, column = _place(attributes["r"]) if "r" in attributes else (row, column + 1)
                self._cell(tab, row, column, attributes, _contents(events, "c"))
            elif tag == "row":
                if tab.full:
                    break
                row, column = int(attributes.get("r", row + 1)), -1
                if attributes.get("hidden") in _TRUE and not preview:
                    tab.hidden_rows.add(row)
            elif tag == "mergeCell" and ":" in attributes["ref"] and not preview:
                (top, left), (bottom, _) = map(_place, attributes["ref"].split(":"))
                tab.merges.append((top, bottom, left))
        return tab

    def _cell(self, tab: Tab, row: int, column: int, attributes: dict[str, str], contents: dict[str, str]) -> None:
        kind, value = attributes.get("t", "n"), contents.get("v") or contents.get("t", "")
        if "f" in contents:
            if not value and not (kind == "str" and "v" in contents):
                tab.put_unsolved(row, column, contents["f"])
            elif self._stale and value == "0":  # programs that cannot calculate write 0, and ask Excel to
                tab.doubt(row, column, "warning", "formula", "has a formula that may never have been run.", RECALCULATE)
        if not value:
            return
        style = int(attributes.get("s", 0))
        code = self._formats[style] if 0 <= style < len(self._formats) else "General"
        if kind == "d":
            with suppress(ValueError):
                kind, value = "n", str(day_number(datetime.fromisoformat(value)) - self._first_day)
        if kind == "n":
            text, faithful = number_formats.show_number(value, code, self._first_day)
            if not faithful:
                message = f"is printed as {text}, which may not be what the spreadsheet shows."
                hint = "Give the cell a custom format, such as dd/mm/yyyy, or format it as text and type it again."
                tab.doubt(row, column, "warning", "cell-format", message, hint)
        elif kind == "b":
            text = "TRUE" if value in _TRUE else "FALSE"
        elif kind == "e":
            text = value if value in SPREADSHEET_ERRORS else "#ERROR!"
        else:
            text = number_formats.show_text(self._strings[int(value)] if kind == "s" else _unescaped(value), code)
        if text:
            tab.put(row, column, text)

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and name of each part that `part` refers to, by id."""
        folder, name = posixpath.split(part)
        return {
            link["Id"]: (
                link["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join("/", folder, unquote(link["Target"]))).lstrip("/"),
            )
            for tag, link in self._archive.elements(posixpath.join(folder, "_rels", f"{name}.rels"))
            if tag == "Relationship"
        }

    def _shared_strings(self, part: str) -> Iterator[str]:
        events = self._archive.events(part)
        for kind, tag, _ in events:
            if kind == OPEN and tag == "si":
                yield _unescaped(_contents(events, "si").get("t", ""))

    def _cell_formats(self, part: str) -> list[str]:
        codes, formats, section = dict(number_formats.BUILT_IN), [], ""
        for tag, attributes in self._archive.elements(part):
            if tag in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
                section = tag
            elif tag == "numFmt" and section == "numFmts":
                codes[int(attributes["numFmtId"])] = attributes["formatCode"][:255]
            elif tag == "xf" and section == "cellXfs":
                formats.append(int(attributes.get("numFmtId", 0)))
        return [codes.get(number, number_formats.UNKNOWN) for number in formats]


def _contents(events: Iterator[Event], until: str) -> dict[str, str]:
    """The value (v), formula (f) and text (t) inside an element. A guide to pronunciation (rPh) is not its text."""
    found: dict[str, str] = {}
    inside, spoken = "", False
    for kind, value, _ in events:
        if kind == TEXT:
            # One character too many is enough for the cell to be refused, if it is in the tab that is read.
            if inside and len(found[inside]) <= limits.CELL_CHARACTERS:
                found[inside] += value
        elif kind == CLOSE:
            if value == until:
                break
            inside, spoken = "", spoken and value != "rPh"
        elif value == "rPh":
            spoken = True
        elif value in ("v", "f", "t") and not spoken:
            inside = value
            found.setdefault(inside, "")
    return found


def _unescaped(text: str) -> str:
    if "_x" in text:
        text = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _place(address: str) -> tuple[int, int]:
    if not (match := _ADDRESS.fullmatch(address)):
        raise ValueError(address)
    return int(match[2]), _column(match[1])


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters))) - 1
