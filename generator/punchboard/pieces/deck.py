"""Cards."""

from collections.abc import Iterator

from punchboard.draw import geometry
from punchboard.draw.templates.surface import Surface
from punchboard.kit.model import Component
from punchboard.pieces.context import PieceContext, piece_of, safe_margin
from punchboard.pieces.model import Piece


def cards(component: Component, context: PieceContext) -> Iterator[Piece]:
    surface = Surface(*component.size, safe=safe_margin(component))
    illustrated = any(row.cells.get("art", "").strip() for row in component.rows)
    outline = geometry.rectangle(surface.box)
    for design in context.designs(component, surface, "illustrated" if illustrated else component.traits.template):
        yield piece_of(component, design, design.front, outline, design.back)
