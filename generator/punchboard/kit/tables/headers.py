"""Which line of a grid is the header, if any is."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from punchboard.kit import limits
from punchboard.kit.tables.grid import HEADER_LINES, CellGrid, GridLine
from punchboard.kit.tables.names import column_letter
from punchboard.kit.tables.roles import known_headers
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.vocabulary import is_number
from punchboard.problems import Fault, Problems, Source, excerpt

_ADD_HEADER = "add a first row that names the columns, such as name, text and count"


def header_position(lines: Sequence[GridLine], chosen: Mapping[str, str]) -> int:
    """The first line that is not a title, a comment or a few facts about the file."""
    lines = lines[:HEADER_LINES]
    known = [known_headers(line.cells[: limits.COLUMNS], chosen) for line in lines]
    widest = max(line.filled for line in lines)
    best = next((index for index, line in enumerate(lines) if known[index] or not _is_preamble(line, widest)), 0)
    for index in range(best + 1, len(lines)):
        wider = lines[index].filled > max(line.filled for line in lines[:index])
        words = not any(map(is_number, lines[index].cells))
        sparse = lines[best].filled == 1 or lines[best].filled * 2 <= lines[index].filled
        if known[index] > max(known[best], 1):
            roles = known_headers(lines[index].cells, chosen, roles_only=True)
            better = wider or (words and not known[best] and roles > 1)
        else:
            better = known[index] > 0 and wider and words and sparse
        if better:
            best = index
    return best


def split_header(grid: CellGrid, chosen: Mapping[str, str], problems: Problems, counted: bool) -> RawTable:
    if not grid.lines:
        hint = "Give it a row of headers, such as name and text, then a row for each piece."
        raise Fault("empty-table", f"{grid.file} is empty.", hint, Source(grid.file))
    position = header_position(grid.lines, chosen)
    above, header, lines = grid.lines[:position], grid.lines[position], grid.lines[position + 1 :]
    headers, notes = [" ".join(cell.split()) for cell in header.cells], []
    shown = excerpt(", ".join(filter(None, headers)), 60)
    sample = [line for line in lines[:200] if line.cells != header.cells]
    # "Ability" or "Attack" may be a header, or the type of the first card.
    once = [top for top, cells in _columns(header, sample) if top not in cells]
    known = known_headers(once, chosen)
    if known < 2 and not known_headers(once, chosen, roles_only=True) and not _stands_out(header, sample):
        if _is_like_the_rest(header, sample):
            message = f"There seems to be no header row, so {shown} is read as a piece like the others."
            problems.warning("no-header", message, header.source, f"To say what each column holds, {_ADD_HEADER}.")
            headers, lines = [], [header, *lines]
        elif counted and not known:
            message = f"{shown} is read as the header row and is not printed, though it has no usual header."
            hint = f"If it is a piece, {_ADD_HEADER}. If it is the header, call one column 'name' or 'text'."
            problems.warning("doubtful-header", message, header.source, hint)
    if above:
        notes.append(f"the table starts on line {header.source.line}")
    for line in above:
        if line.filled > 1 and not _is_preamble(line, header.filled):
            message = f"{excerpt(', '.join(filter(None, line.cells)))} is above the header row, and is left out."
            problems.warning("row-left-out", message, line.source, "If it is a piece, move it below the header.")
    if header.written:
        _check_lengths(header, lines, problems)
    return _without_empty_columns(headers, lines, header.source, notes)


def _is_preamble(line: GridLine, widest: int) -> bool:
    first = next(cell for cell in line.cells if cell)
    if first.startswith(("# ", "//")) or (line.filled <= 2 < widest and first.endswith(":")):
        return True
    return line.filled == 1 < widest


def _columns(header: GridLine, lines: Sequence[GridLine]) -> list[tuple[str, list[str]]]:
    return [
        (top, [line.cells[index] for line in lines if index < len(line.cells) and line.cells[index]])
        for index, top in enumerate(header.cells[: limits.COLUMNS])
        if top
    ]


def _mostly_numbers(cells: Sequence[str]) -> bool:
    return sum(map(is_number, cells)) * 2 > len(cells)


def _stands_out(header: GridLine, lines: Sequence[GridLine]) -> bool:
    """A word above numbers, lower case above capitals, or numbers that count the columns."""
    columns = _columns(header, lines)
    if any(len(top) > 1 and not is_number(top) and _mostly_numbers(cells) for top, cells in columns):
        return True
    numbers = [int(top) for top, _ in columns if top.isdecimal() and len(top) < 5]
    if len(numbers) > 2 and all(after == before + 1 for before, after in pairwise(numbers)):
        return True
    return any(top.islower() and cells and all(cell[0].isupper() for cell in cells) for top, cells in columns)


def _is_like_the_rest(header: GridLine, lines: Sequence[GridLine]) -> bool:
    return any(
        (is_number(top) and _mostly_numbers(cells)) or top in cells or len(top) > 40 or (" " in top and top[-1] in ".!")
        for top, cells in _columns(header, lines)
    )


def _check_lengths(header: GridLine, lines: Sequence[GridLine], problems: Problems) -> None:
    """In a text file, a row longer than the header has a separator inside a cell, so later cells have slipped."""
    hint = 'If a cell holds a comma or other separator, put it in double quotes: "1,5". Or give the column a header.'
    regular = sum(line.written <= header.written for line in lines) * 2 >= len(lines)
    padded = header.written > len(header.cells) and all(line.written >= header.written for line in lines)
    for line in lines:
        if line.written > header.written and len(line.cells) >= len(header.cells):
            message = f"This row has {line.written} cells, but the first has {header.written}."
            if len(line.cells) > header.written or (padded and len(line.cells) > len(header.cells)):
                problems.error("extra-cells", f"{message} It ends with {excerpt(line.cells[-1])}.", line.source, hint)
            elif regular:
                problems.warning("extra-cells", f"{message} Some may be in the wrong column.", line.source, hint)


def _without_empty_columns(headers: list[str], lines: list[GridLine], source: Source, notes: list[str]) -> RawTable:
    used = {index for index, header in enumerate(headers) if header}
    for line in lines:
        if len(used) < len(headers) or len(line.cells) > len(headers):
            used.update(index for index, cell in enumerate(line.cells) if cell)
    limits.enforce(len(used), limits.COLUMNS, "columns in the table", source)
    limits.enforce(len(used) * len(lines), limits.CELLS, "cells in the table", source)
    kept = sorted(used)
    whole = kept[-1] == len(kept) - 1

    def pick(cells: list[str]) -> list[str]:
        if whole:
            return cells + [""] * (len(kept) - len(cells))
        return [cells[index] if index < len(cells) else "" for index in kept]

    return RawTable(
        headers=pick(headers),
        rows=[pick(line.cells) for line in lines],
        sources=[line.source for line in lines],
        source=source,
        spreadsheet=True,
        letters=[column_letter(index) for index in kept],
        notes=notes,
    )
