"""One entry of `components` in, a Component with its rows or its board out."""

import re
from dataclasses import replace

from punchboard import bundled
from punchboard.kit import limits
from punchboard.kit.boards import read_board
from punchboard.kit.fields import cell_scope, compile_condition, holds, node_value
from punchboard.kit.folder import Folder
from punchboard.kit.kinds import KINDS, PieceKind, implied_kind
from punchboard.kit.model import Component, Row
from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode
from punchboard.kit.schema import OneOf, Settings, wrong_type
from punchboard.kit.tables import DataTable, ReadOptions, TableFile, column_key, combined_table, inline_table
from punchboard.problems import Fault, Problems, Source, excerpt, suggest

_PRINTED_ROLES = ("id", "name", "text", "flavour", "cost", "type", "art")


def read_component(
    name: str,
    node: Node,
    source: Source,
    variables: MapNode,
    folder: Folder,
    problems: Problems,
    opened: TableFile | None = None,
) -> Component:
    """`opened` is a table's file that has been parsed already, in case this component names it."""
    if not isinstance(node, MapNode):
        raise wrong_type(node, name, "a set of keys")
    kind = OneOf(tuple(KINDS)).read(node.get("kind") or ScalarNode(implied_kind(node), source), "kind", problems)
    traits = KINDS[kind]
    errors_before = len(problems.errors)
    settings = traits.keys.read(node, name, problems)
    settings.source = source
    title = str(settings.get("title") or name.replace("_", " ").capitalize())
    table = _table(name, traits, settings, folder, opened, problems)
    component = Component(
        name=name,
        kind=kind,
        title=title,
        rows=(Row(name, {"name": title}, 1, source),),
        columns=(),
        size=settings.get("size", traits.size),
        source=source,
        settings=settings,
        cells_read=len(table.rows) * max(len(table.columns), 10) if table else 0,
    )
    if traits.made_from == "settings":
        return component
    if traits.made_from == "spaces":
        if len(problems.errors) > errors_before and not settings.keys() & {"grid", "track", "graph"}:
            raise Fault("bad-board", f"The board '{name}' has no spaces.", "Mend the faults above.", source)
        board = read_board(settings, table.rows if table else (), folder, problems)
        return replace(component, size=(board.width, board.height), board=board)
    if table is None:
        hint = f"Name a table with 'data: {name}.csv', or list them under 'rows'."
        raise Fault("missing-key", f"'{name}' has no rows to print.", hint, source)

    keys = [column.key for column in table.columns]
    for header in settings.get("hide", ()):
        if column_key(header) not in keys:
            hint = suggest(header, keys) or "Remove it from 'hide'."
            problems.error("unknown-column", f"There is no column {excerpt(header)}.", header.source, hint)
    rows = _filtered(_converted(_replaced(table.rows, settings), table, settings), settings, variables, problems)
    rows = _without_lost_roles(rows, table, settings)
    if not rows:
        problems.warning("no-rows", f"'{name}' has nothing to print.", source, "Check its rows, counts and filter.")
    return replace(component, rows=rows, columns=table.columns)


def _table(
    name: str, traits: PieceKind, settings: Settings, folder: Folder, opened: TableFile | None, problems: Problems
) -> DataTable | None:
    given = [key for key in ("data", "rows", "combine") if key in settings]
    if len(given) > 1:
        message = f"'{name}' has both '{given[0]}' and '{given[1]}'."
        raise Fault("bad-value", message, "Keep one, or leave the other blank.", settings.place(given[1]))
    if "link" in settings and "data" not in settings:
        hint = f"Add 'data: {name}.csv', and run `punchboard pull`."
        raise Fault(
            "missing-key", f"'{name}' has a link, but no file to keep its copy in.", hint, settings.place("link")
        )
    options = ReadOptions.of(settings, counted=traits.made_from == "rows")
    try:
        if "data" in settings:
            file = opened if opened and opened.name == settings["data"] else TableFile(folder, settings["data"])
            return file.table(options, problems)
        if "rows" in settings:
            return inline_table(settings["rows"], problems, options)
        if "combine" in settings:
            return combined_table(settings["combine"], problems, options)
    except Fault as fault:
        raise _with_link_advice(fault, settings).at(settings.place(given[0])) from fault
    if not traits.numbered:
        return None
    numbers = [ScalarNode(str(n + 1), settings.source) for n in range(settings.get("sides", 6))]
    rows = [MapNode([("name", number), ("value", number)], settings.source) for number in numbers]
    return inline_table(ListNode(rows, settings.source), Problems())


def _with_link_advice(fault: Fault, settings: Settings) -> Fault:
    if fault.code == "web-address":
        message = "A kit is built from its own files, so 'data' cannot be a web address."
        return Fault(fault.code, message, "Put it under 'link', name a file under 'data', and run `punchboard pull`.")
    if fault.code == "missing-table" and "link" in settings:
        return Fault(fault.code, fault.message, "Fetch it from its link with `punchboard pull`.")
    return fault


def _replaced(rows: tuple[Row, ...], settings: Settings) -> tuple[Row, ...]:
    swaps: dict[str, str] = {old: new for old, new in settings.get("replace", {}).items() if old}
    if not swaps:
        return rows
    # One pass, longest first, so that no replacement feeds another.
    pattern = re.compile("|".join(map(re.escape, sorted(swaps, key=len, reverse=True))))
    growth = 0

    def swap(match: re.Match[str]) -> str:
        nonlocal growth
        growth += len(swaps[match[0]])
        limits.enforce(growth, limits.TABLE_BYTES, "characters put in by 'replace'", settings.place("replace"))
        return swaps[match[0]]

    return tuple(replace(row, cells={key: pattern.sub(swap, text) for key, text in row.cells.items()}) for row in rows)


def _converted(rows: tuple[Row, ...], table: DataTable, settings: Settings) -> tuple[Row, ...]:
    if settings.get("markup") != "convert":
        return rows
    from punchboard.kit.tables.foreign_markup import converted

    paths = {key for column in table.columns if column.role == "art" for key in (column.key, column.role)}
    return tuple(
        replace(row, cells={key: text if key in paths else converted(text) for key, text in row.cells.items()})
        for row in rows
    )


def _without_lost_roles(rows: tuple[Row, ...], table: DataTable, settings: Settings) -> tuple[Row, ...]:
    """A built-in template would print a column called `id` or `art` even if it were hidden and had lost its role."""
    front = settings.get("front", "plain")
    hidden = {column_key(header) for header in settings.get("hide", ())}
    lost = hidden & {column.key for column in table.columns if not column.role} & set(_PRINTED_ROLES)
    if not lost or not isinstance(front, str) or front not in bundled.template_names():
        return rows
    return tuple(replace(row, cells={**row.cells, **dict.fromkeys(lost, "")}) for row in rows)


def _filtered(rows: tuple[Row, ...], settings: Settings, variables: MapNode, problems: Problems) -> tuple[Row, ...]:
    if "filter" not in settings:
        return rows
    kept = []
    with problems.at(settings.place("filter")):
        condition, shared = compile_condition(settings["filter"]), {"vars": node_value(variables, "vars")}
        for row in rows:
            try:
                if holds(condition.evaluate({**cell_scope(row.cells), **shared})):
                    kept.append(row)
            except Fault as fault:
                if fault.code != "bad-field":
                    raise
                problems.fault(fault, row.source)
    return tuple(kept)
