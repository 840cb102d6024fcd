"""Cards."""

import math
from collections.abc import Iterator

from punchboard.kit.model import Component
from punchboard.kit.values import SIZES
from punchboard.pieces.context import PieceContext, piece_of
from punchboard.pieces.model import Piece
from punchboard.pieces.row_shapes import surface_of

_USUAL_BLEEDS = {"37.5px": 3.175, "36px": 3.048}  # at 300 dpi


def cards(component: Component, context: PieceContext) -> Iterator[Piece]:
    surface = surface_of(component)
    _warn_if_size_has_bleed(component, context)
    illustrated = any(row.cells.get("art", "").strip() for row in component.rows)
    outline = surface.cut_line
    for design in context.designs(component, surface, "illustrated" if illustrated else component.traits.template):
        yield piece_of(component, design, design.front, outline, design.back)


def _warn_if_size_has_bleed(component: Component, context: PieceContext) -> None:
    """Other tools give a poker card as 825 x 1125 px, which is its size before it is cut."""
    short, long = sorted(component.size)
    for name, size in SIZES.items():
        for pixels, bleed in _USUAL_BLEEDS.items():
            if math.dist(size, (short - 2 * bleed, long - 2 * bleed)) < 0.05:
                message = (
                    f"The size of '{component.name}' is that of a {name} card with its bleed, so it will be too large."
                )
                hint = f"A size is that of the cut: write size: {name}, and give its template bleed: {pixels}."
                context.problems.warning("size-has-bleed", message, component.source, hint)
