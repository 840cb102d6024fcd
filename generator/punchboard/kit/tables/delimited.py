"""CSV and its relatives -> a grid."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise

from punchboard.kit import limits
from punchboard.kit.tables.drawn_tables import BOXED, UNDERLINED, in_boxes, under_dashes
from punchboard.kit.tables.grid import CellGrid, GridLine
from punchboard.kit.tables.headers import header_position
from punchboard.kit.tables.roles import known_headers
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Fault, Problems, Source, excerpt

_SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
ONE_COLUMN = "\x1f"  # a separator that nobody types
_DECLARED = lazy_pattern(r'"?sep=([^\w"\n])"?[,;\t ]*\n', re.IGNORECASE)
_LONG_LINE = lazy_pattern(rf"^[^\n]{{{limits.LINE_CHARACTERS + 1}}}", re.MULTILINE)
_KEPT_AS_TEXT = lazy_pattern(r'="([^"]*)"')  # how programs stop Excel from dropping the zeros of 001
_RULE = lazy_pattern("[-:]{6,}")
_FENCE = lazy_pattern(r"\A```\w*[,;\t ]*$|^```[,;\s]*\Z", re.MULTILINE)  # left by copying from a web page
_DRAWN = {UNDERLINED: under_dashes, BOXED: in_boxes}
_SAMPLE = 100_000


def read_delimited(text: str, file: str, separator: str, problems: Problems) -> CellGrid:
    is_spaced = len(separator) > 1 and separator[0] == separator[-1] == " "
    if not is_spaced and separator not in _DRAWN and (len(separator) != 1 or separator in '"\r\n'):
        message = f"A table's cells cannot be separated by {excerpt(separator)}."
        raise Fault("bad-value", message, "Give one character, or tab. Or read it as a list.", Source(file))
    limits.enforce(text.count("\n"), limits.TABLE_LINES, "lines in the table", Source(file))
    if len(text) > limits.LINE_CHARACTERS and (long := _LONG_LINE.search(text)):
        source = Source(file, text.count("\n", 0, long.start()) + 1)
        limits.enforce(len(long[0]), limits.LINE_CHARACTERS, "characters in a line", source)
    if "```" in text:
        text = _FENCE.sub("", text)
    if not text.strip("".join(_SEPARATORS) + ' "\n'):
        return CellGrid(file)
    if separator in _DRAWN:
        return _collect(_DRAWN[separator](text), file)
    if is_spaced:
        return _collect(_spaced(text, separator), file)
    if declared := _DECLARED.match(text):
        text = text[declared.end() - 1 :]
    try:
        grid = _collect(_well_formed(text, separator), file, '="' in text)
    except csv.Error:
        grid = _collect(_hand_typed(text, separator, file, problems), file, '="' in text)
    if separator == "|":  # Markdown rules a line under its header
        grid.lines[:] = [line for line in grid.lines if not _RULE.fullmatch("".join(line.cells))]
    grid.separator = separator
    _check_other_separators(grid, problems)
    if '"' in text:
        _check_swallowed_rows(grid, separator, problems)
    return grid


def _collect(records: Iterator[tuple[int, list[str]]], file: str, formulas: bool = False) -> CellGrid:
    grid = CellGrid(file)
    for number, cells in records:
        if formulas:
            cells = [kept[1] if (kept := _KEPT_AS_TEXT.fullmatch(cell)) else cell for cell in cells]
        grid.add(number, cells, len(cells))
    return grid


def _spaced(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """As people type a table by hand: with a dash between spaces, say, or lined up in columns. Nothing is quoted."""
    between = re.compile(re.escape(separator).replace(r"\ ", r"[ \xa0]") + r"[ \xa0]*")
    return enumerate((between.split(line.strip()) for line in text.split("\n")), 1)


def _well_formed(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ", strict=True)
    number = 1
    for cells in reader:
        yield number, cells
        number = reader.line_num + 1


def _hand_typed(text: str, separator: str, file: str, problems: Problems) -> Iterator[tuple[int, list[str]]]:
    """Reads what the csv module refuses, or would read with quotation marks dropped and rows swallowed."""
    mark = re.escape(separator)
    quoted = re.compile(rf' *+"((?:[^"]++|"")*+)" *(?={mark}|\n|\Z)')
    escaped = re.compile(rf' *+"((?:[^"\\\n]++|\\.)*+)" *(?={mark}|\n|\Z)')
    speech = re.compile(rf' *+(?:"[^"\n]*+"[^"{mark}\n]*+)++(?={mark}|\n|\Z)')
    plain = re.compile(rf"[^{mark}\n]*")
    position, number, read = 0, 1, 0
    while position < len(text):
        start, end = position, text.find("\n", position)
        if '"' not in (line := text[position : end if end >= 0 else None]):
            yield number, line.split(separator)
            position, number = position + len(line) + 1, number + 1
            continue
        cells = []
        while True:
            if match := quoted.match(text, position):
                cells.append(match[1].replace('""', '"'))
            elif match := escaped.match(text, position):
                cells.append(match[1].replace('\\"', '"'))
            elif match := speech.match(text, position) or plain.match(text, position):
                cells.append(match[0])
                if match.re is plain and match[0].lstrip().startswith('"'):
                    problems.error(
                        "unclosed-quote",
                        f"The quotation mark that opens {excerpt(match[0])} is not closed at the end of its cell.",
                        Source(file, number),
                        'End the cell with ", and type any quotation mark inside it twice: "A ""big"" one".',
                    )
            position = (match.end() if match else position) + 1
            read += 1
            limits.enforce(read, limits.CELLS, "cells in the table", Source(file, number))
            if not text.startswith(separator, position - 1):
                break
        yield number, cells
        number += text.count("\n", start, position)


def find_separator(text: str, file: str, chosen: Mapping[str, str]) -> str:
    """The one that gives the most usual headers and the most even rows. Commas in cells must not win."""
    if declared := _DECLARED.match(text):
        return declared[1]
    sample = text[: 2 * _SAMPLE].lstrip()[:_SAMPLE]
    scores = {}
    for separator in _SEPARATORS:
        if separator not in sample:
            continue
        faults = Problems()
        records = (record for record in _hand_typed(sample, separator, file, faults) if any(record[1]))
        try:
            lines = _collect(islice(records, 60), file).lines
        except Fault:  # with the wrong separator, a whole line is one long cell
            continue
        if lines and (score := _score(lines, separator, chosen)):
            scores[separator] = score
    return max(scores, key=lambda separator: scores[separator], default=ONE_COLUMN)


def _score(lines: list[GridLine], separator: str, chosen: Mapping[str, str]) -> tuple[int, float, int] | None:
    position = header_position(lines, chosen)
    header, below = lines[position], lines[position:]
    known = known_headers(header.cells, chosen)
    even = sum(line.written == header.written for line in below) / len(below)
    if header.written == 1:
        return None
    # Under a line of one cell, a few lines with commas are a list of sentences.
    if not known and lines[0].written == 1:
        widths = Counter(line.written for line in lines[1:])
        if widths[header.written] * 4 < widths.total() * 3:
            return None
    if not known and even < 0.75 and sum(line.written == 1 for line in lines) * 2 >= len(lines):
        return None
    # A wrong separator leaves quotation marks at the ends of cells.
    stray = sum(cell.count('"') % 2 for line in below for cell in line.cells) / len(below)
    return known, round(even - stray, 1), header.written if separator != "\t" else limits.COLUMNS


def separator_inside_cells(grid: CellGrid, chosen: Mapping[str, str]) -> str:
    """A spreadsheet that expects another separator opens each row as one cell, and saves it so."""
    if not grid.lines or any(len(line.cells) > 1 for line in grid.lines[:5]):
        return ""
    for separator in _SEPARATORS:
        split = all(separator in line.cells[0] for line in grid.lines[:5])
        if split and known_headers(grid.lines[0].cells[0].split(separator), chosen):
            return separator
    return ""


def split_again(grid: CellGrid, problems: Problems) -> CellGrid:
    """From a grid whose every row is in its first cell."""
    typed = {line.source.line or 1: grid.separator.join(line.cells) for line in grid.lines}
    text = "\n".join(typed.get(number, "") for number in range(1, max(typed) + 1))
    return read_delimited(text, grid.file, grid.separator, problems)


def check_one_column(grid: CellGrid, chosen: Mapping[str, str], problems: Problems) -> None:
    if separator := separator_inside_cells(grid, chosen):
        header = grid.lines[0]
        message = (
            f"Each row is a single cell with {_SEPARATORS[separator]} inside it, as in {excerpt(header.cells[0])}."
        )
        hint = "In a spreadsheet, split the column with Data > Text to Columns, and save the file again."
        problems.error("separator", message, header.source, hint)


def _check_other_separators(grid: CellGrid, problems: Problems) -> None:
    width = max((line.written for line in grid.lines[:5]), default=0)
    started = False
    for line in grid.lines:
        started = started or line.written == width
        if not started or len(line.cells) > 1 or width < 2:
            continue
        for separator, name in _SEPARATORS.items():
            if line.cells[0].count(separator) == width - 1 and f"{separator} " not in line.cells[0]:
                message = f"{excerpt(line.cells[0])} is read as one cell, but looks like a row with {name} in it."
                hint = "Separate its cells as the header's are, with no quotation marks around the whole row."
                problems.warning("separator", message, line.source, hint)


def _check_swallowed_rows(grid: CellGrid, separator: str, problems: Problems) -> None:
    """One stray quotation mark can close another, rows below, and the file is then valid."""
    for line, following in pairwise([*grid.lines, None]):
        if not line or line.written < 2 or (following and following.source.line == (line.source.line or 0) + 1):
            continue
        for cell in line.cells:
            if "\n" not in cell:
                continue
            bare_separators = cell.count(separator) - cell.count(f"{separator} ")
            if bare_separators >= max(2, line.written - 1) * cell.count("\n"):
                message = f"The cell {excerpt(cell)} runs over several lines that look like rows."
                hint = "If they are rows, close the quotation mark that opens this cell."
                problems.warning("unclosed-quote", message, line.source, hint)


def rows_on_one_line(text: str, separator: str) -> list[str]:
    """Quizlet can end each row with a semicolon, and put no line break. There are none if the text is not like that."""
    line = text.strip()
    if separator in ("", ";") or "\n" in line or "\r" in line:
        return []
    rows: list[str] = []
    for part in filter(str.strip, line.split(";")):
        if separator in part or not rows:
            rows.append(part)
        else:  # a semicolon in the words
            rows[-1] += f";{part}"
    if len(rows) < 3 or len(rows) * 2 < line.count(";") or separator not in rows[0]:
        return []
    if len(separator) > 1:  # quotes mean nothing beside such a one
        return [row.strip() for row in rows]
    quoted = [[half.strip().replace('"', '""') for half in row.split(separator, 1)] for row in rows]
    return [f'"{term}"{separator}"{meaning}"' for term, meaning in quoted]
