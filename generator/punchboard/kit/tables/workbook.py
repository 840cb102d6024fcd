"""A workbook -> the tab that holds the table."""

import zlib
from collections.abc import Mapping, Sequence
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from punchboard.kit.read_options import ReadOptions
from punchboard.kit.tables.archive import Archive, damaged
from punchboard.kit.tables.chosen_lines import is_chosen, report_left_out
from punchboard.kit.tables.encodings import composed
from punchboard.kit.tables.grid import CellGrid
from punchboard.kit.tables.headers import header_position, split_header
from punchboard.kit.tables.names import column_key
from punchboard.kit.tables.ods import Ods
from punchboard.kit.tables.pasted import with_pasted
from punchboard.kit.tables.rich_text import apply_formatting
from punchboard.kit.tables.roles import known_headers
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.tab import Tab
from punchboard.kit.tables.xlsx import Xlsx
from punchboard.problems import Fault, Problems, Source, excerpt, suggest

# What zipfile and expat raise, and what a part that is missing or malformed leads to.
_DAMAGE = (BadZipFile, zlib.error, ExpatError, EOFError, OSError, RuntimeError, LookupError, ValueError, StopIteration)


class Workbook:
    """`tabs` holds the first rows of each. A tab is read in full only when it is asked for, and only once."""

    def __init__(self, data: bytes, file: str) -> None:
        self._file = file
        self._read: dict[tuple[int, bool], tuple[Tab, CellGrid]] = {}  # by position, and whether with pictures
        try:
            archive = Archive(data, file)
            self._book = Ods(archive) if "content.xml" in archive else Xlsx(archive)
            self.tabs = self._book.previews()
            self.pictures = archive.pictures
        except _DAMAGE as error:
            raise damaged(file) from error
        if not self.tabs:
            raise damaged(file)

    def grid(self, options: ReadOptions) -> CellGrid:
        return self._chosen(self._tab(options, Problems())[1], options, Problems())

    def _chosen(self, grid: CellGrid, options: ReadOptions, problems: Problems) -> CellGrid:
        if not options.lines:
            return grid
        chosen, others = CellGrid(self._file), {}
        for line in grid.lines:
            if is_chosen(number := line.source.line or 0, options.lines):
                chosen.lines.append(line)
            else:
                others[number] = next(filter(None, line.cells))
        report_left_out(others, self._file, problems)
        return chosen

    def raw(self, options: ReadOptions, problems: Problems) -> RawTable:
        tab, grid = self._tab(options, problems)
        grid = self._chosen(grid, options, problems)
        if not grid.lines:
            message = f"The tab {excerpt(tab.name)} of {self._file} is empty."
            hint = "Choose another with --sheet, or 'sheet:' in game.yaml."
            raise Fault("empty-table", message, hint, Source(self._file))
        raw = split_header(grid, options, problems)
        apply_formatting(raw, tab.formatted, problems)
        raw.doubts = tab.doubts
        if tab.unsolved and "formula" in options.allow:
            raw.rows = [["" if cell in tab.unsolved else cell for cell in row] for row in raw.rows]
        if len(self.tabs) > 1:
            raw.notes.insert(0, f"tab {excerpt(tab.name)} of {len(self.tabs)}")
        hidden = [source for source in raw.sources if source.line in tab.hidden_rows]
        if hidden:
            some = "This row is" if len(hidden) == 1 else f"This row and {len(hidden) - 1} more are"
            message = f"{some} hidden or filtered out in the spreadsheet, but read like the others."
            problems.warning("hidden-rows", message, hidden[0], "To leave a row out, give it a count of 0.")
        return raw

    def _tab(self, options: ReadOptions, problems: Problems) -> tuple[Tab, CellGrid]:
        if options.sheet:
            position = named_tab(self.tabs, options.sheet, self._file)
        else:
            position = likeliest_tab(self.tabs, options.roles, self._file, problems)
        if (position, False) not in self._read:
            try:
                tab = self._book.read(position)
            except _DAMAGE as error:
                raise damaged(self._file) from error
            self._read[position, False] = tab, _composed(tab.grid())
        if (position, options.pasted_pictures) not in self._read:
            tab = with_pasted(self._read[position, False][0])
            self._read[position, True] = tab, _composed(tab.grid())
        return self._read[position, options.pasted_pictures]


def _composed(grid: CellGrid) -> CellGrid:
    for line in grid.lines:
        line.cells[:] = [composed(cell) for cell in line.cells]
    return grid


def named_tab(tabs: Sequence[Tab], sheet: str, file: str) -> int:
    names = [tab.name for tab in tabs]
    keys = [column_key(name) for name in names]
    numbers = [str(position + 1) for position in range(len(names))]
    if sheet in names:
        return names.index(sheet)
    if column_key(sheet) in keys:
        return keys.index(column_key(sheet))
    if sheet.strip() in numbers:
        return numbers.index(sheet.strip())
    raise Fault("unknown-sheet", f"{file} has no tab {excerpt(sheet)}.", suggest(sheet, names))


def likeliest_tab(tabs: Sequence[Tab], chosen: Mapping[str, str], file: str, problems: Problems) -> int:
    """The first tab on view that has usual headers. A tab of instructions often comes before it."""
    likeness = [table_likeness(tab.grid(), chosen) for tab in tabs]
    best = max(range(len(tabs)), key=lambda at: (likeness[at] > 0, not tabs[at].hidden, likeness[at]))
    others = [tab.name for at, tab in enumerate(tabs) if at != best and not tab.hidden and likeness[at] > 1]
    if others:
        listed = ", ".join(map(excerpt, others[:24])) + (", ..." if len(others) > 24 else "")
        message = f"Only the tab {excerpt(tabs[best].name)} is read. There are also tables in {listed}."
        hint = "Name the tab with --sheet, or with 'sheet:' in game.yaml, where each tab can be a component."
        problems.warning("other-tabs", message, Source(file), hint)
    return best


def table_likeness(grid: CellGrid, chosen: Mapping[str, str]) -> int:
    """0: empty. 1: notes. 2: a table. 3 and 4: a table with one usual header, or more."""
    if not grid.lines:
        return 0
    position = header_position(grid.lines, chosen)
    header = grid.lines[position]
    if position == len(grid.lines) - 1:
        return 1
    known = known_headers(header.cells, chosen)
    return 2 + min(known, 2) if known or header.filled > 1 else 1
