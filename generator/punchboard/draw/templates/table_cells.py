"""What the `table` key of a layer holds, read into lines of cells."""

import re
from typing import Any, NamedTuple

from punchboard.kit import limits, values
from punchboard.kit.field_values import Namespace, holds
from punchboard.kit.fields import as_text
from punchboard.kit.schema import spelling
from punchboard.kit.tables import column_key
from punchboard.problems import Fault, excerpt, suggest

TABLE_KEYS = {
    "columns": "A number of blank columns, a range such as 2-12, or a list of headings.",
    "rows": "A number of blank rows, a range, or a list. Each entry is a row's label, or a list of its cells.",
    "corner": "The heading over the rows' labels.",
    "total": "The label of a last, bold row; or yes, for Total.",
    "widths": "Each column's share of the width, such as [2, 1, 1].",
    "shade": "The colour that tints its headings and every other row.",
}

_EXAMPLE = "Write one such as {columns: 4, rows: [Birds, Eggs], total: yes}."
_RANGE = re.compile(r"([0-9]{1,6})\s*(?:-|–|\.\.|to)\s*([0-9]{1,6})")
_MEANT = {"header": "columns", "headers": "columns", "headings": "columns", "footer": "total", "color": "shade"}


class TableCells(NamedTuple):
    lines: list[list[str]]  # all of one length
    has_heading: bool  # its first line is one
    has_labels: bool  # its first column holds them
    has_total: bool
    widths: list[float]  # empty unless they were given
    shade: str


def read_table(given: Any) -> TableCells:
    keys = _keys(given)
    columns, rows = _entries(keys, "columns"), _entries(keys, "rows")
    headings = [as_text(heading) for heading in columns]
    labelled = [not isinstance(row, tuple | Namespace) and row != "" for row in rows]
    total = _total(keys.get("total", ""))
    as_cells = any(isinstance(row, tuple | Namespace) for row in rows)
    has_labels = not as_cells and (any(labelled) or bool(total) or "corner" in keys)
    if has_labels:
        headings = [as_text(keys.get("corner", "")), *(headings or [""])]
    body = [_cells(row, headings) for row in rows] + ([[total]] if total else [])
    across = max(map(len, [headings, *body]))
    if any(headings) and across > len(headings):
        longest = excerpt(", ".join(next(line for line in body if len(line) == across)))
        message = f"The table has {len(headings)} columns, but the row {longest} has {across} cells."
        raise Fault("bad-table", message, "Add a heading under 'columns', or put a cell that holds a comma in quotes.")
    if not body or not across:
        raise Fault("bad-table", f"The table has no {'columns' if body else 'rows'}.", _EXAMPLE)
    # Blank columns beside labels are players, who need a line for their names.
    has_heading = any(headings) or (has_labels and bool(columns))
    limits.enforce(across * len(body), limits.LAYERS_DRAWN, "cells in one table")
    lines = [line + [""] * (across - len(line)) for line in ([headings] if has_heading else []) + body]
    shade = as_text(keys.get("shade", "primary"))
    return TableCells(lines, has_heading, has_labels, bool(total), _widths(keys.get("widths", ()), across), shade)


def _keys(given: Any) -> dict[str, Any]:
    if isinstance(given, tuple):
        return {"rows": given}
    if not isinstance(given, Namespace):
        raise Fault("bad-table", f"{excerpt(as_text(given))} is not a table.", _EXAMPLE)
    for typed in given:
        if (key := spelling(typed)) not in TABLE_KEYS:
            hint = suggest(_MEANT.get(key, key), TABLE_KEYS, _EXAMPLE)
            raise Fault("unknown-key", f"{excerpt(typed)} is not a key of a table.", hint)
    return {spelling(key): given[key] for key in given if given[key] != ""}


def _entries(keys: dict[str, Any], key: str) -> tuple[Any, ...]:
    given = keys.get(key, ())
    if isinstance(given, tuple):
        return given
    if isinstance(given, int) and given >= 0:
        limits.enforce(given, limits.REPEATS, f"{key} in one table")
        return ("",) * given
    if isinstance(given, str) and (ends := _RANGE.fullmatch(given.strip())):
        first, last = int(ends[1]), int(ends[2])
        limits.enforce(abs(last - first) + 1, limits.REPEATS, f"{key} in one table")
        step = 1 if first <= last else -1
        return tuple(range(first, last + step, step))
    found = "a set of keys" if isinstance(given, Namespace) else excerpt(as_text(given))
    raise Fault("bad-table", f"A table's '{key}' cannot be {found}.", f"{TABLE_KEYS[key]} A list is in [brackets].")


def _total(given: Any) -> str:
    if not holds(given):
        return ""
    return "Total" if as_text(given).lower() in ("yes", "true") else as_text(given)


def _cells(row: Any, headings: list[str]) -> list[str]:
    if not isinstance(row, Namespace):
        return [as_text(cell) for cell in (row if isinstance(row, tuple) else [row])]
    cells = {column_key(key): row[key] for key in row}
    wanted = [column_key(heading) for heading in headings]
    if cells.keys().isdisjoint(wanted):
        message = f"A row of the table has {', '.join(cells)}, and none of those is among its 'columns'."
        raise Fault("bad-table", message, "Name them under 'columns'. If it is a label with a colon, put it in quotes.")
    return [as_text(cells.get(key, "")) for key in wanted]


def _widths(given: Any, across: int) -> list[float]:
    shares = [values.number(as_text(share).rstrip("% ")) for share in (given if isinstance(given, tuple) else [given])]
    if shares and (len(shares) != across or min(shares) <= 0):
        message = f"The table has {across} columns, counting any of labels, so it needs {across} 'widths' above 0."
        raise Fault("bad-table", message, TABLE_KEYS["widths"])
    return shares
