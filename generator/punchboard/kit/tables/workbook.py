"""A workbook -> the one tab that holds the table."""

import zlib
from collections.abc import Mapping, Sequence
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from punchboard.kit.tables.archive import Archive, damaged
from punchboard.kit.tables.encodings import composed
from punchboard.kit.tables.grid import CellGrid
from punchboard.kit.tables.headers import header_position, split_header
from punchboard.kit.tables.names import column_key
from punchboard.kit.tables.ods import Ods
from punchboard.kit.tables.roles import known_headers
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.tab import Tab
from punchboard.kit.tables.xlsx import Xlsx
from punchboard.problems import Fault, Problems, Source, excerpt, suggest

# What zipfile and expat raise, and what a part that is missing or malformed leads to.
_DAMAGE = (BadZipFile, zlib.error, ExpatError, EOFError, OSError, RuntimeError, LookupError, ValueError, StopIteration)


def workbook_draft(
    data: bytes, file: str, sheet: str, chosen: Mapping[str, str], problems: Problems, counted: bool
) -> RawTable:
    try:
        archive = Archive(data, file)
        book = Ods(archive) if "content.xml" in archive else Xlsx(archive)
        tabs = book.previews()
        tab = book.read(_named(tabs, sheet, file) if sheet else _likeliest(tabs, chosen, file, problems))
    except _DAMAGE as error:
        raise damaged(file) from error
    if not (grid := _composed(tab.grid())).lines:
        message = f"The tab {excerpt(tab.name)} of {file} is empty."
        raise Fault("empty-table", message, "Choose another with --sheet, or 'sheet:' in game.yaml.", Source(file))
    raw = split_header(grid, chosen, problems, counted)
    raw.doubts = tab.doubts
    if len(tabs) > 1:
        raw.notes.insert(0, f"tab {excerpt(tab.name)} of {len(tabs)}")
    if hidden := [source for source in raw.sources if source.line in tab.hidden_rows]:
        some = "This row is" if len(hidden) == 1 else f"This row and {len(hidden) - 1} more are"
        message = f"{some} hidden or filtered out in the spreadsheet, but read like the others."
        problems.warning("hidden-rows", message, hidden[0], "To leave a row out, give it a count of 0.")
    return raw


def _composed(grid: CellGrid) -> CellGrid:
    for line in grid.lines:
        line.cells[:] = [composed(cell) for cell in line.cells]
    return grid


def _named(tabs: Sequence[Tab], sheet: str, file: str) -> int:
    names = [tab.name for tab in tabs]
    for wanted, among in (
        (sheet, names),
        (column_key(sheet), [column_key(name) for name in names]),
        (sheet.strip(), [str(number + 1) for number in range(len(names))]),
    ):
        if wanted in among:
            return among.index(wanted)
    raise Fault("unknown-sheet", f"{file} has no tab {excerpt(sheet)}.", suggest(sheet, names))


def _likeliest(tabs: Sequence[Tab], chosen: Mapping[str, str], file: str, problems: Problems) -> int:
    """The first tab on view that has usual headers. A tab of instructions often comes before it."""
    likeness = [_likeness(tab.grid(), chosen) for tab in tabs]
    best = max(range(len(tabs)), key=lambda at: (likeness[at] > 0, not tabs[at].hidden, likeness[at]))
    others = [tab.name for at, tab in enumerate(tabs) if at != best and not tab.hidden and likeness[at] > 1]
    if others:
        listed = ", ".join(map(excerpt, others[:24])) + (", ..." if len(others) > 24 else "")
        message = f"Only the tab {excerpt(tabs[best].name)} is read. There are also tables in {listed}."
        hint = "Name the tab with --sheet, or with 'sheet:' in game.yaml, where each tab can be a component."
        problems.warning("other-tabs", message, Source(file), hint)
    return best


def _likeness(grid: CellGrid, chosen: Mapping[str, str]) -> int:
    """0: empty. 1: notes. 2: a table. 3 and 4: a table with one usual header, or more."""
    if not grid.lines:
        return 0
    position = header_position(grid.lines, chosen)
    header = grid.lines[position]
    if position == len(grid.lines) - 1:
        return 1
    known = known_headers(header.cells, chosen)
    return 2 + min(known, 2) if known or header.filled > 1 else 1
