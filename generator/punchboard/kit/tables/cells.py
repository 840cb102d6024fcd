"""A sheet whose cards are not its rows -> a row for each cell, or for each column."""

from collections.abc import Sequence

from punchboard.kit import limits
from punchboard.kit.tables.roles import known_headers
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.vocabulary import is_sentence


def row_for_each_cell(raw: RawTable) -> RawTable:
    """The columns are separate lists, such as Truth and Dare. A cell's header is its type."""
    found = [
        ([row[index], header], source)
        for index, header in enumerate(raw.headers)
        for row, source in zip(raw.rows, raw.sources, strict=True)
        if row[index]
    ]
    limits.enforce(len(found), limits.ROWS, "rows in the table", raw.source)
    wordy = sum(is_sentence(cell) or len(cell) > 40 for (cell, _), _ in found)
    headers = ["text" if wordy > 0.3 * len(found) else "name", "type"]
    width = 2 if len(set(raw.headers)) > 1 else 1
    return RawTable(
        headers=headers[:width],
        rows=[row[:width] for row, _ in found],
        sources=[source for _, source in found],
        source=raw.source,
        notes=[*raw.notes, "one card to a cell"],
        doubts=raw.doubts,
    )


def column_of_headers(rows: Sequence[Sequence[str]]) -> int:
    """Of a table on its side. It is the first, unless that has no usual header and another has several."""
    known = [known_headers(column, {}) for column in zip(*rows[:40], strict=True)]
    return known.index(max(known)) if known and not known[0] and max(known) > 1 else 0


def row_for_each_column(raw: RawTable) -> RawTable:
    """The headers are down the side."""
    lines = [raw.headers, *raw.rows] if any(raw.headers) else raw.rows
    limits.enforce(len(lines), limits.COLUMNS, "columns in the table", raw.source)
    cards = [list(column) for column in zip(*lines, strict=True)] or [[]]
    headers = cards.pop(column_of_headers(lines))
    rows = [card for card in cards if any(card)]
    return RawTable(
        headers=[headers[0] or "name", *headers[1:]] if headers else [],
        rows=rows,
        sources=[raw.source] * len(rows),
        source=raw.source,
        notes=[*raw.notes, "one card to a column"],
        doubts={raw.source.line or 0: [doubt for doubts in raw.doubts.values() for doubt in doubts]},
    )
