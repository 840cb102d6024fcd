"""A component's rows, as the page's grid shows them."""

from collections.abc import Mapping, Sequence
from typing import Any

from punchboard.editor.cards import Card
from punchboard.editor.game_file import GameFile
from punchboard.editor.tables import open_table
from punchboard.kit.fields import RESERVED
from punchboard.kit.model import Component
from punchboard.problems import Fault, Source


def describe_table(game: GameFile, component: Component, cards: Sequence[Card]) -> dict[str, Any]:
    try:
        table = open_table(game, component)
    except Fault as fault:
        file, why = str(component.settings.get("data", "")), f"{fault.message} {fault.hint}".strip()
        headers = {column.key: column.header for column in component.columns}
        rows = [([row.cells.get(key, "") for key in headers], row.source) for row in component.rows if headers]
    else:
        file, why = table.file, ""
        headers = dict(zip(table.keys, table.raw.headers, strict=True))
        rows = list(zip(table.raw.rows, table.raw.sources, strict=True))
    by_source: dict[Source, list[int]] = {}
    for position, card in enumerate(cards):
        by_source.setdefault(card.row.source, []).append(position)
    by_id = {card.row.id: position for position, card in enumerate(cards)}
    for row in component.rows:  # Rows that are exactly alike share a card.
        if row.id in by_id and row.source not in by_source:
            by_source[row.source] = [by_id[row.id]]
    return {
        "file": file,
        "why": why,
        "columns": _columns(headers, component),
        "rows": [
            {"cells": cells, "line": source.line, "card": _card_of(cells, by_source.get(source, []), cards)}
            for cells, source in rows
        ],
    }


def _columns(headers: Mapping[str, str], component: Component) -> list[dict[str, str]]:
    known = {column.header: column for column in component.columns if column.header}
    known |= {column.key: column for column in component.columns if not column.header}
    described = []
    for key, header in headers.items():
        column = known.get(header or key)
        field = column.key if column else key
        field = f"{field}_column" if field in (*RESERVED, "tint") else field
        described.append({"key": key, "header": header or key, "role": column.role if column else "", "field": field})
    return described


def _card_of(cells: Sequence[str], there: list[int], cards: Sequence[Card]) -> int | None:
    """Rows in game.yaml can share a line."""
    return max(there, key=lambda at: len({*cells} & {*cards[at].row.cells.values()}), default=None)
