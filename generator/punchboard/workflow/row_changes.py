"""How one reading of a table differs from another, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.kit.model import Row
from punchboard.kit.tables import DataTable

_LONGEST_NAME = 50


class RowChanges(NamedTuple):
    added: list[str]
    changed: list[str]  # each with the columns that differ
    removed: list[str]


def compare_tables(old: DataTable, new: DataTable) -> RowChanges:
    """The order of rows and of columns is no change."""
    headers = {column.key: column.header or column.key for column in (*old.columns, *new.columns)}
    for column in (*old.columns, *new.columns):
        if column.role in ("count", "print"):
            headers.pop(column.key, None)
    before, after = _designs(old.rows), _designs(new.rows)
    pairs = [(before.pop(id), after.pop(id)) for id in list(after) if id in before]
    # Rows that share a name get ids from their cells, which an edit changes.
    namesakes: dict[str, list[Row]] = {}
    for row in before.values():
        namesakes.setdefault(row.cells.get("name", ""), []).append(row)
    for row in list(after.values()):
        if (name := row.cells.get("name")) and namesakes.get(name):
            pairs.append((before.pop(namesakes[name].pop(0).id), after.pop(row.id)))
    changed = []
    for was, now in pairs:
        parts = [header for key, header in headers.items() if was.cells.get(key, "") != now.cells.get(key, "")]
        if was.count != now.count:
            parts.append(f"{was.count} to {now.count} copies")
        if parts:
            changed.append(f"{_name(now)} ({', '.join(parts)})")
    return RowChanges([_name(row) for row in after.values()], changed, [_name(row) for row in before.values()])


def _designs(rows: Sequence[Row]) -> dict[str, Row]:
    """Rows that are exactly alike, as one."""
    designs: dict[str, Row] = {}
    for row in rows:
        earlier = designs[row.id].count if row.id in designs else 0
        designs[row.id] = Row(row.id, row.cells, earlier + row.count, row.source)
    return designs


def _name(row: Row) -> str:
    name = " ".join((row.cells.get("name") or max(row.cells.values(), key=len, default="") or row.id).split())
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 3]}..."
