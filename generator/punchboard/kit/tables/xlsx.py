"""Excel's workbooks -> tabs of the text that each cell shows.

The XML is read directly: python-calamine gives no number formats, and openpyxl gives merged cells, hidden rows and
unsolved formulas only by loading the whole workbook, twice and without a bound.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cached_property, lru_cache
from xml.parsers.expat import ExpatError

from punchboard.kit import limits
from punchboard.kit.tables import number_formats
from punchboard.kit.tables.archive import OPEN, Archive, whole_attribute
from punchboard.kit.tables.date_formats import day_number
from punchboard.kit.tables.rich_text import CellRun, Emphasis, changes_the_text
from punchboard.kit.tables.tab import RECALCULATE, Pasted, Tab
from punchboard.kit.tables.vocabulary import SPREADSHEET_ERRORS
from punchboard.kit.tables.xlsx_parts import CellContents, CellStyle, cell_styles, links_of, read_contents, unescaped
from punchboard.kit.tables.xlsx_pictures import pictures_in_cells, pictures_over_cells
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Source

_ADDRESS = lazy_pattern(r"([A-Z]{1,3})(\d{1,8})")
# It has no result that a file could hold as text.
_IMAGE = lazy_pattern(r'(?i)(?:_xlfn\.)?IMAGE\((?:"(?P<address>[^"]+)" ?[,)])?')
_TRUE = ("1", "true")
_DAYS_FROM_1900_TO_1904 = 1462
_USUAL_HEIGHT = "15"  # points, of a row
_NO_STYLE = CellStyle()
_REFORMAT = "Give the cell a custom format, such as dd/mm/yyyy, or format it as text and type it again."


class Xlsx:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._has_pictures = archive.pictures > 0
        main = next(part for kind, part in links_of(archive, "").values() if kind == "officeDocument")
        links = links_of(archive, main)
        self._tabs: list[tuple[str, bool, str]] = []
        self._first_day, self._stale = 0, False
        for tag, attributes in archive.elements(main):
            if tag == "sheet":
                link_id = next(value for name, value in attributes.items() if name.endswith(":id"))
                kind, part = links[link_id]
                if kind == "worksheet":
                    hidden = attributes.get("state") in ("hidden", "veryHidden")
                    self._tabs.append((attributes["name"], hidden, part))
                limits.enforce(len(self._tabs), limits.TABS, "tabs in the workbook", Source(archive.file))
            elif tag == "workbookPr" and attributes.get("date1904") in _TRUE:
                self._first_day = _DAYS_FROM_1900_TO_1904
            elif tag == "calcPr":
                self._stale = attributes.get("fullCalcOnLoad") in _TRUE
        parts = self._parts = {kind: part for kind, part in links.values() if part in archive}
        self._strings = list(self._shared_strings(parts["sharedStrings"])) if "sharedStrings" in parts else []
        self._styles = dict(enumerate(cell_styles(archive.elements(parts["styles"])))) if "styles" in parts else {}

    def previews(self) -> list[Tab]:
        return [self.read(position, preview=True) for position in range(len(self._tabs))]

    def read(self, position: int, preview: bool = False) -> Tab:
        name, hidden, part = self._tabs[position]
        tab = Tab(self._archive.file, name, hidden, preview)
        events = self._archive.events(part)
        row = column = 0
        in_cells: dict[tuple[int, int], int] = {}
        heights = {0: _USUAL_HEIGHT}
        for kind, tag, attributes in events:
            if kind != OPEN:
                continue
            if tag == "c":
                row, column = _place(attributes["r"]) if attributes.get("r") else (row, column + 1)
                self._cell(tab, row, column, attributes, read_contents(events, "c"))
                if attributes.get("vm", "").isdecimal():
                    in_cells[row, column] = int(attributes["vm"])
            elif tag == "row":
                if tab.full:
                    break
                row, column = whole_attribute(attributes, "r", row + 1), -1
                if attributes.get("hidden") in _TRUE and not preview:
                    tab.hidden_rows.add(row)
                if self._has_pictures and attributes.get("ht"):
                    heights[row] = attributes["ht"]
            elif tag == "sheetFormatPr":
                heights[0] = attributes.get("defaultRowHeight") or _USUAL_HEIGHT
            elif tag == "mergeCell" and ":" in attributes.get("ref", "") and not preview:
                (top, left), (bottom, _) = map(_place, attributes["ref"].split(":"))
                tab.merges.append((top, bottom, left))
        if self._has_pictures and not preview:
            tab.pasted = self._pasted(part, in_cells, heights)
        return tab

    def _cell(self, tab: Tab, row: int, column: int, attributes: dict[str, str], contents: CellContents) -> None:
        kind = attributes.get("t") or "n"
        if contents.text is not None and (kind == "inlineStr" or not contents.value):
            kind, value = "inlineStr", contents.text  # a value beside it is not what is shown
        else:
            value = contents.value or ""
        if contents.formula is not None:
            if (kind == "e" or value in ("", "0")) and (image := _IMAGE.match(contents.formula)):
                return tab.put(row, column, image["address"] or f"={contents.formula[:200]}")
            gives_blank_text = kind == "str" and contents.value is not None
            if not value and not gives_blank_text:
                tab.put_unsolved(row, column, contents.formula)
            elif self._stale and value == "0":  # programs that cannot calculate write 0, and ask Excel to
                tab.doubt(row, column, "warning", "formula", "has a formula that may never have been run.", RECALCULATE)
        if not value:
            return
        style = self._styles.get(whole_attribute(attributes, "s", 0), _NO_STYLE)
        if kind == "s":
            contents = self._strings[int(value)]
            value = contents.text or ""
        text, is_faithful = self._shown(kind, value, style.number_format)
        if not is_faithful:
            tab.doubt_format(row, column, text, _REFORMAT)
        if text:
            tab.put(row, column, text, _formatted(text, contents, style.emphasis))

    def _shown(self, kind: str, value: str, code: str) -> tuple[str, bool]:
        """The cell's text, and whether it is sure to be what the spreadsheet shows."""
        if kind == "d":
            with suppress(ValueError):
                kind, value = "n", str(day_number(datetime.fromisoformat(value)) - self._first_day)
        if kind == "n":
            return number_formats.show_number(value, code, self._first_day)
        if kind == "b":
            return "TRUE" if value in _TRUE else "FALSE", True
        if kind == "e":
            return value if value in SPREADSHEET_ERRORS else "#ERROR!", True
        return number_formats.show_text(unescaped(value), code), True

    def _pasted(self, part: str, in_cells: Mapping[tuple[int, int], int], heights: Mapping[int, str]) -> list[Pasted]:
        """`in_cells` has the `vm` of each cell with one, and `heights` has the usual height under 0."""
        found: list[Pasted] = []
        # The words can be printed even if a drawing cannot be read. What is left out is reported by its number.
        with suppress(LookupError, ValueError, ExpatError):
            pictures = self._pictures_in_cells if in_cells else {}
            found += [Pasted(*place, pictures[vm], is_in_cell=True) for place, vm in in_cells.items() if vm in pictures]
            for kind, drawing in links_of(self._archive, part).values():
                if kind == "drawing":
                    found += pictures_over_cells(
                        self._archive, drawing, lambda row: float(heights.get(row, heights[0]))
                    )
        return found

    @cached_property
    def _pictures_in_cells(self) -> dict[int, str]:
        return pictures_in_cells(self._archive, self._parts)

    def _shared_strings(self, part: str) -> Iterator[CellContents]:
        events = self._archive.events(part)
        for kind, tag, _ in events:
            if kind == OPEN and tag == "si":
                yield read_contents(events, "si")


def _formatted(text: str, contents: CellContents, cell_emphasis: Emphasis) -> Sequence[CellRun]:
    """The runs of a cell that shows `text`, if their styles change what is printed."""
    if not (contents.fonts or cell_emphasis.struck or cell_emphasis.script):
        return ()
    runs = contents.runs(cell_emphasis)
    # A number format may have put words round the text.
    before, found, after = text.partition("".join(run.text for run in runs) or text)
    if contents.fonts and found:
        runs = [CellRun(before, cell_emphasis), *runs, CellRun(after, cell_emphasis)]
    else:
        runs = [CellRun(text, cell_emphasis)]
    return runs if changes_the_text(runs) else ()


def _place(address: str) -> tuple[int, int]:
    match = _ADDRESS.fullmatch(address.replace("$", "").upper())
    if not match:
        raise ValueError(address)
    return int(match[2]), _column(match[1])


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters))) - 1
