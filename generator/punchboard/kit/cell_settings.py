"""`--set DECK.CARD.COLUMN=VALUE`: one cell of a table, changed for one run. The file is never touched."""

from collections.abc import Sequence
from dataclasses import replace

from punchboard.kit import limits
from punchboard.kit.format import GAME
from punchboard.kit.model import Column, Component, Kit, Row
from punchboard.kit.nodes import MapNode
from punchboard.kit.tables.names import column_key
from punchboard.kit.tables.vocabulary import whole_number
from punchboard.problems import Fault, excerpt, suggest


def names_a_cell(setting: str, game: MapNode) -> bool:
    """Whether it begins with a component's name, and not with a key of game.yaml."""
    first, components = setting.partition("=")[0].partition(".")[0].strip(), game.get("components")
    return "=" in setting and first not in GAME.keys and isinstance(components, MapNode) and first in components


def with_cell_set(kit: Kit, setting: str) -> Kit:
    """Raises Fault if there is no such cell."""
    target, _, value = setting.partition("=")
    name, _, rest = target.partition(".")
    row_name, _, column_name = rest.rpartition(".")  # A card's name may hold a full stop.
    name = name.strip()
    if not row_name.strip():
        hint = f"For a cell, write {name}.CARD.COLUMN=VALUE. For a key, write components.{name}.KEY=VALUE."
        raise Fault("bad-value", f"Cannot read --set {excerpt(setting)}.", hint)
    if name not in kit.components:
        raise Fault("unknown-key", f"'{name}' is left out of the kit, or could not be read, so it has no cells.")
    changed = _with_cell(kit.components[name], row_name.strip(), column_name.strip(), value)
    return replace(kit, components={**kit.components, name: changed})


def column_of(component: Component, typed: str) -> Column | None:
    """By its header, or else by what it was recognised as."""
    key = column_key(typed)
    named = [column for column in component.columns if column.key == key]
    return next(iter(named or [column for column in component.columns if column.role == key]), None)


def setting_for(component: Component, row: Row, column: Column, value: str) -> str:
    is_plain = _rows_called(component.rows, row.name) == [row] and "=" not in row.name
    return f"{component.name}.{row.name if is_plain else row.id}.{column.key}={value}"


def _with_cell(component: Component, row_name: str, column_name: str, value: str) -> Component:
    if component.board:
        raise Fault("bad-value", f"'{component.name}' is a board, and --set reaches only the cells of pieces.")
    column, rows = column_of(component, column_name), _rows_called(component.rows, row_name)
    is_count = column.role == "count" if column else column_key(column_name) == "count"  # A table may have none.
    if column is None and not is_count:
        hint = suggest(column_name, [column.key for column in component.columns])
        raise Fault("unknown-column", f"'{component.name}' has no column {excerpt(column_name)}.", hint)
    if not rows:
        hint = suggest(row_name, [row.name for row in component.rows])
        raise Fault("unknown-key", f"'{component.name}' prints no row called {excerpt(row_name)}.", hint)
    if len({row.id for row in rows}) > 1:
        hint = f"Name one by its id: {', '.join(row.id for row in rows[:8])}."
        raise Fault("bad-value", f"'{component.name}' has {len(rows)} rows called {excerpt(row_name)}.", hint)
    cells = dict.fromkeys(filter(None, (column.key, column.role) if column else ()), value.strip())
    count = _count(value) if is_count else rows[0].count
    changed = (
        replace(row, cells={**row.cells, **cells}, count=count) if row in rows else row for row in component.rows
    )
    return replace(component, rows=tuple(row for row in changed if row.count))


def _rows_called(rows: Sequence[Row], typed: str) -> list[Row]:
    wanted = typed.casefold().split()
    named = [row for row in rows if row.name.casefold().split() == wanted]
    return named if len(named) == 1 else [row for row in rows if row.id == typed] or named


def _count(typed: str) -> int:
    count = whole_number(typed.strip())
    if count is None or count < 0:
        raise Fault("bad-count", f"{excerpt(typed)} is not a number of copies.", "Type a whole number, or 0 for none.")
    limits.enforce(count, limits.COPIES, "copies of this row")
    return count
