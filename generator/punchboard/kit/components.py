"""One entry of `components` in, a Component with its rows or its board out."""

import re
from dataclasses import replace

from punchboard import bundled
from punchboard.kit import limits
from punchboard.kit.boards import read_board
from punchboard.kit.fields import cell_scope, compile_condition, holds, is_field, node_value
from punchboard.kit.folder import Folder
from punchboard.kit.kinds import KINDS, PieceKind, implied_kind
from punchboard.kit.model import Component, Row
from punchboard.kit.near_misses import refuse_near_misses, warn_of_idle_keys
from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode, node_of
from punchboard.kit.outlines import PieceOutline, read_outline
from punchboard.kit.schema import OneOf, Settings, at_dpi, wrong_type
from punchboard.kit.tables import DataTable, ReadOptions, TableFile, column_key, combined_table, inline_table
from punchboard.kit.values import USUAL_DPI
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
    dpi: float = USUAL_DPI,
) -> Component:
    """`opened` is a table's file that has been parsed already, in case this component names it."""
    if not isinstance(node, MapNode):
        raise wrong_type(node, name, "a set of keys")
    refuse_near_misses(node)
    kind = OneOf(tuple(KINDS)).read(node.get("kind") or ScalarNode(implied_kind(node), source), "kind", problems)
    traits = KINDS[kind]
    errors_before = len(problems.errors)
    settings: Settings = (traits.keys if dpi == USUAL_DPI else at_dpi(traits.keys, dpi)).read(node, name, problems)
    settings.source = source
    title = str(settings.get("title") or name.replace("_", " ").capitalize())
    table = _table(name, title, traits, settings, folder, opened, problems)
    outline = _outline(settings, traits)
    may_hold_outlines = table is not None and any(column.key in ("outline", "shape") for column in table.columns)
    warn_of_idle_keys(settings, "outline" in settings or may_hold_outlines, problems)
    component = Component(
        name=name,
        kind=kind,
        title=title,
        rows=(Row(name, {"name": title}, settings.get("copies", 1), source),),
        columns=(),
        size=(outline.width, outline.height) if outline else settings.get("size", traits.size),
        source=source,
        outline=outline,
        settings=settings,
        cells_read=len(table.rows) * max(len(table.columns), 10) if table else 0,
    )
    if traits.made_from == "settings":
        return component
    if traits.made_from == "spaces":
        if len(problems.errors) > errors_before and not settings.keys() & {"grid", "track", "graph"}:
            raise Fault("bad-board", f"The board '{name}' has no spaces.", "Mend the faults above.", source)
        board = read_board(settings, table.rows if table else (), folder, problems, dpi, outline)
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
    if not traits.rows_are_values and "copies" in settings:
        rows = tuple(replace(row, count=row.count * settings["copies"]) for row in rows)
    if traits.size_by_rows and "size" not in settings:
        component = replace(component, size=traits.size_by_rows(sum(row.count for row in rows)))
    return replace(component, rows=rows, columns=table.columns)


def _outline(settings: Settings, traits: PieceKind) -> PieceOutline | None:
    """None if there is none, or if each row works out its own."""
    if settings.get("outline", "none") == "none":
        return None
    place = settings.place("outline")
    if "shape" in settings:
        raise Fault("bad-value", "It has both a 'shape' and an 'outline'.", "Keep one.", place)
    if is_field(settings["outline"]):
        if "shape" in traits.keys.keys:
            return None
        hint = "For pieces of several shapes, use kind: tiles or kind: counters."
        raise Fault("bad-outline", f"Every {traits.noun} of a component has the same outline.", hint, place)
    try:
        return read_outline(settings["outline"], settings.get("size"), settings.get("view"), settings.get("cell"))
    except Fault as fault:
        raise fault.at(place) from fault


def _table(
    name: str,
    title: str,
    traits: PieceKind,
    settings: Settings,
    folder: Folder,
    opened: TableFile | None,
    problems: Problems,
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
    if not traits.usual_rows:
        return None
    rows = [node_of(cells, settings.source) for cells in traits.usual_rows(settings, title)]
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
    if settings.get("markup", "keep") == "keep":
        return rows
    from punchboard.kit.tables.foreign_markup import converted
    from punchboard.kit.tables.placeholders import filled_in

    if settings["markup"] == "fill":
        rows = tuple(
            replace(row, cells={key: filled_in(text, row.cells) for key, text in row.cells.items()}) for row in rows
        )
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
    if isinstance(front, MapNode):  # Its own layers may print what they name.
        lost -= set(re.findall(r"\w+", " ".join(re.findall(r"\{[{%].*?[%}]\}|'when': '.*?'", str(front)))))
        front = front.get("extends")
    if not lost or not isinstance(front, str) or front not in bundled.template_names():
        return rows
    return tuple(replace(row, cells={**row.cells, **dict.fromkeys(lost, "")}) for row in rows)


def _filtered(rows: tuple[Row, ...], settings: Settings, variables: MapNode, problems: Problems) -> tuple[Row, ...]:
    if settings.get("filter", "none") == "none":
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
