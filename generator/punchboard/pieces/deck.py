"""Cards."""

from collections.abc import Iterator

from punchboard.draw import geometry
from punchboard.draw.templates.surface import Surface
from punchboard.kit.model import Component
from punchboard.pieces.model import Piece
from punchboard.pieces.workshop import Workshop, piece_of


def safe_margin(component: Component) -> float:
    """How far text should stay from the cut."""
    usual = min(3.0, min(component.size) / 20) if component.kind == "deck" else 0.5
    return float(component.settings.get("safe", usual))


def cards(component: Component, workshop: Workshop) -> Iterator[Piece]:
    surface = Surface(*component.size, safe=safe_margin(component))
    illustrated = any(row.cells.get("art", "").strip() for row in component.rows)
    outline = geometry.rectangle(surface.box)
    for design in workshop.designs(component, surface, "illustrated" if illustrated else "plain"):
        yield piece_of(component, design, design.front, outline, design.back)
