"""Rows that are not cards: a heading over each run of them, or a card's text that runs on below it."""

from collections.abc import Sequence
from dataclasses import replace

from punchboard.kit.tables.grid import cells_filled
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.vocabulary import TOTAL, is_number, is_sentence

_MARKS = "#/=*-–—[]: "


def heading_of(row: Sequence[str]) -> str:
    """Its words, if it holds only a few."""
    cells = [cell for cell in row if cell not in ("", "FALSE")]  # a tick box shows on every row
    words = cells[0].strip(_MARKS) if len(cells) == 1 else ""
    is_other = is_number(words) or TOTAL.fullmatch(words) or is_sentence(words) or len(words.split()) > 4
    return "" if is_other else words


def with_sections(raw: RawTable) -> RawTable:
    rows, sources, section = [], [], ""
    for row, source in zip(raw.rows, raw.sources, strict=True):
        if heading := heading_of(row):
            section = heading
        else:
            # A subtotal must still be seen to stand alone.
            is_card = sum(bool(cell) and not TOTAL.fullmatch(cell) for cell in row) > 1
            rows.append([*row, section if is_card else ""])
            sources.append(source)
    letters = [*raw.letters, ""] if raw.letters else ()
    return replace(raw, headers=[*raw.headers, "Section"], rows=rows, sources=sources, letters=letters)


def runs_on(row: Sequence[str]) -> bool:
    return cells_filled(row) == 1 and not row[0]


def with_rows_joined(raw: RawTable) -> RawTable:
    """A row of one cell, past the first column, is a further line of that cell in the row above."""
    rows: list[list[str]] = []
    sources = []
    for row, source in zip(raw.rows, raw.sources, strict=True):
        if rows and runs_on(row):
            rows[-1] = ["\n".join(filter(None, pair)) for pair in zip(rows[-1], row, strict=True)]
        else:
            rows.append(row)
            sources.append(source)
    return replace(raw, rows=rows, sources=sources)
