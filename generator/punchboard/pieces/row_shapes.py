"""The surface of each row of a flat component: its kind's shape, or the `outline` that it or the row is given."""

import math

from punchboard.draw.templates.surface import Surface
from punchboard.kit import limits
from punchboard.kit.fields import as_text, cell_scope, compile_field, is_field
from punchboard.kit.model import Component, Row
from punchboard.kit.nodes import ScalarNode
from punchboard.kit.outlines import PieceOutline, is_outline, read_outline
from punchboard.pieces.context import PieceContext, safe_margin


def surface_of(component: Component) -> Surface:
    """That of the rows that have no outline of their own."""
    if component.outline:
        return cut_to(component.outline, safe_margin(component))
    width, height = component.size
    shape = component.settings.get("shape", "square")
    if shape == "hex" and width == height:
        height = round(width * 2 / math.sqrt(3), 4)  # one size is measured across the flats
    return Surface(width, height, shape, safe_margin(component))


def cut_to(outline: PieceOutline, safe: float) -> Surface:
    return Surface.cut_to(outline.segments, outline.width, outline.height, safe)


class RowShapes:
    """Call it with a row for its surface. A row whose outline is faulty is reported, and gets the usual one."""

    def __init__(self, component: Component, context: PieceContext, certain: tuple[str, ...] = ()) -> None:
        """`certain` are the columns that hold outlines whatever they look like."""
        self._usual, self._safe = surface_of(component), safe_margin(component)
        self._outlines: dict[str, PieceOutline] = {}
        self._component_outline = component.outline
        self.columns: set[str] = set()  # those that it reads
        given = component.settings.get("outline", "")
        column = "" if is_field(given) else _outline_column(component, context, certain)
        if not (is_field(given) or column):
            return
        field = compile_field("{{ " + column + " }}" if column else given)
        self.columns = set(field.names)
        settings, different = component.settings, set[str]()
        for row in component.rows:
            with context.problems.at(row.source):
                text = (
                    row.cells[column] if column else as_text(field.evaluate({**cell_scope(row.cells), **context.scope}))
                )
                if text.strip() and len(different) <= limits.OUTLINES:
                    different.add(text)
                    outline = read_outline(text, settings.get("size"), settings.get("view"), settings.get("cell"))
                    self._outlines[row.id] = outline
        limits.enforce(len(different), limits.OUTLINES, "different outlines in one component")

    def outline_of(self, row: Row) -> PieceOutline | None:
        return self._outlines.get(row.id, self._component_outline)

    def __call__(self, row: Row) -> Surface:
        return cut_to(self._outlines[row.id], self._safe) if row.id in self._outlines else self._usual


def _outline_column(component: Component, context: PieceContext, certain: tuple[str, ...]) -> str:
    """A counter's `outline` column may as well be a colour, or a path for its template to draw."""
    keys = [column.key for column in component.columns]
    if found := [key for key in certain if key in keys]:
        return found[0]
    cells = [row.cells["outline"] for row in component.rows if row.cells.get("outline", "").strip()]
    if not any(map(is_outline, cells)) or "outline" in map(str.lower, component.settings.get("hide", ())):
        return ""
    for side in ("front", "back"):
        node = component.settings.get(side)
        is_template = not isinstance(node, ScalarNode) or node in context.library
        if node and is_template and "outline" in context.template(node).names:
            return ""
    return "outline"
