"""Which line of a grid is the header, if any is."""

from collections.abc import Mapping, Sequence
from itertools import pairwise, zip_longest

from punchboard.kit import limits
from punchboard.kit.read_options import NO_HEADER, ReadOptions
from punchboard.kit.tables.extra_cells import fitted
from punchboard.kit.tables.grid import HEADER_LINES, CellGrid, GridLine
from punchboard.kit.tables.names import column_letter
from punchboard.kit.tables.roles import known_headers
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.vocabulary import is_number
from punchboard.problems import Fault, Problems, Source, counted, excerpt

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


def split_header(grid: CellGrid, options: ReadOptions, problems: Problems) -> RawTable:
    if not grid.lines:
        hint = "Give it a row of headers, such as name and text, then a row for each piece."
        raise Fault("empty-table", f"{grid.file} is empty.", hint, Source(grid.file))
    if options.header == NO_HEADER:
        return _headerless(grid)
    position = _position_of_line(grid, options.header) if options.header else header_position(grid.lines, options.roles)
    above, header, lines = grid.lines[:position], grid.lines[position], grid.lines[position + 1 :]
    headers = [" ".join(cell.split()) for cell in header.cells]
    if options.header is None and not _is_header(header, lines, options, problems):
        headers, lines = [], [header, *lines]
    while options.header_end and lines and (lines[0].source.line or 0) <= options.header_end:
        headers, lines = _with_second_line(headers, lines[0].cells), lines[1:]
    notes = [f"the table starts on line {header.source.line}"] if above else []
    for line in above:
        if options.header is None and line.filled > 1 and not _is_preamble(line, header.filled):
            message = f"{excerpt(', '.join(filter(None, line.cells)))} is above the header row, and is left out."
            problems.warning("row-left-out", message, line.source, "If it is a piece, move it below the header.")
    if header.written:
        lines = fitted(header, lines, grid.separator, "extra-cells" in options.allow, problems)
    return _without_empty_columns(headers, lines, header.source, notes)


def _with_second_line(headers: Sequence[str], cells: Sequence[str]) -> list[str]:
    """`Cost` over `Gold` and `Wood` gives two headers. Under a header of one column, a cell only explains it."""
    pairs = list(zip_longest(headers, cells, fillvalue=""))
    joined, above = [], ""
    for (header, cell), after in zip(pairs, [*pairs[1:], ("", "")], strict=True):
        above = header or above
        is_shared = not header or (not after[0] and bool(after[1]))
        joined.append(" ".join(f"{above} {cell}".split()) if cell and is_shared else header)
    return joined


def _position_of_line(grid: CellGrid, number: int) -> int:
    for position, line in enumerate(grid.lines):
        if line.source.line == number:
            return position
    hint = f"The first line that holds something is {grid.lines[0].source.line}."
    raise Fault(
        "bad-value", f"Line {number} of {grid.file} is blank, so it is not the header.", hint, Source(grid.file)
    )


def _headerless(grid: CellGrid) -> RawTable:
    """Every line is a row, however long, but for comments."""
    lines = [line for line in grid.lines if not is_comment_row(line)] or grid.lines
    notes = ["no header row"]
    if comments := len(grid.lines) - len(lines):
        notes.append(f"{counted(comments, 'comment')} left out")
    return _without_empty_columns([], lines, Source(grid.file), notes)


def is_comment_row(line: GridLine) -> bool:
    """A colour or a number may start with # too. Anki lists its columns in a comment of several cells."""
    first = line.cells[0]
    return first.startswith(("# ", "//", "#columns:")) or (first.startswith("#") and line.filled == 1)


def _is_header(header: GridLine, lines: Sequence[GridLine], options: ReadOptions, problems: Problems) -> bool:
    shown = excerpt(", ".join(filter(None, header.cells)), 60)
    sample = [line for line in lines[:200] if line.cells != header.cells]
    # "Ability" or "Attack" may be a header, or the type of the first card.
    once = [top for top, cells in columns_under(header, sample) if top not in cells]
    known = known_headers(once, options.roles)
    if known > 1 or known_headers(once, options.roles, roles_only=True) or stands_out(header, sample):
        return True
    if is_like_the_rest(header, sample):
        message = f"There seems to be no header row, so {shown} is read as a piece like the others."
        problems.warning("no-header", message, header.source, f"To say what each column holds, {_ADD_HEADER}.")
        return False
    if options.counted and not known:
        message = f"{shown} is read as the header row and is not printed, though it has no usual header."
        hint = f"If it is a piece, {_ADD_HEADER}. If it is the header, call one column 'name' or 'text'."
        problems.warning("doubtful-header", message, header.source, hint)
    return True


def _is_preamble(line: GridLine, widest: int) -> bool:
    first = next(cell for cell in line.cells if cell)
    if first.startswith(("# ", "//")) or (line.filled <= 2 < widest and first.endswith(":")):
        return True
    return line.filled == 1 < widest


def columns_under(header: GridLine, lines: Sequence[GridLine]) -> list[tuple[str, list[str]]]:
    return [
        (top, [line.cells[index] for line in lines if index < len(line.cells) and line.cells[index]])
        for index, top in enumerate(header.cells[: limits.COLUMNS])
        if top
    ]


def _mostly_numbers(cells: Sequence[str]) -> bool:
    return sum(map(is_number, cells)) * 2 > len(cells)


def stands_out(header: GridLine, lines: Sequence[GridLine]) -> bool:
    """A word above numbers, lower case above capitals, or numbers that count the columns."""
    columns = columns_under(header, lines)
    if any(len(top) > 1 and not is_number(top) and _mostly_numbers(cells) for top, cells in columns):
        return True
    numbers = [int(top) for top, _ in columns if top.isdecimal() and len(top) < 5]
    if len(numbers) > 2 and all(after == before + 1 for before, after in pairwise(numbers)):
        return True
    return any(top.islower() and cells and all(cell[0].isupper() for cell in cells) for top, cells in columns)


def is_like_the_rest(header: GridLine, lines: Sequence[GridLine]) -> bool:
    return any(
        (is_number(top) and _mostly_numbers(cells)) or top in cells or len(top) > 40 or (" " in top and top[-1] in ".!")
        for top, cells in columns_under(header, lines)
    )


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
