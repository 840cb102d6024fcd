"""Sheets of paper to write on: score pads, and the sheets of a roll-and-write game."""

from collections.abc import Iterator
from dataclasses import replace

from punchboard.kit.model import Component
from punchboard.kit.nodes import ScalarNode, node_of, overlay, spelt_out
from punchboard.pieces.context import PieceContext, piece_of
from punchboard.pieces.model import Piece
from punchboard.pieces.row_shapes import surface_of


def sheets(component: Component, context: PieceContext) -> Iterator[Piece]:
    settings, surface = component.settings, surface_of(component)
    if "table" in settings:
        table = overlay(node_of({"shade": "{{ tint }}"}, component.source), settings["table"])
        front = spelt_out("front", settings.get("front", ScalarNode(component.traits.template, component.source)))
        with_table = overlay(
            front, node_of({"layers": {"table": {"table": table, "when": "yes"}}}, settings["table"].source)
        )
        component = replace(component, settings={**settings, "front": with_table})
    elif (
        "front" not in settings and len(component.rows) > 2 and [column.key for column in component.columns] == ["name"]
    ):
        message = f"Each row of '{component.name}' is a sheet of its own, so it has {len(component.rows)} designs."
        hint = "For the lines of one score sheet, write table: {columns: 4, rows: [...]}."
        context.problems.warning("rows-are-sheets", message, component.source, hint)
    for design in context.designs(component, surface):
        yield piece_of(component, design, design.front, surface.cut_line, design.back)
