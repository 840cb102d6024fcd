"""Figures that stand: a triangular tube with a floor, or a tent."""

from collections.abc import Iterator
from dataclasses import replace

from punchboard.draw import geometry
from punchboard.draw.model import BLEED, Box
from punchboard.draw.templates.surface import Surface
from punchboard.kit.model import Component
from punchboard.pieces.context import Design, PieceContext, piece_of, safe_margin
from punchboard.pieces.model import Piece
from punchboard.pieces.nets import FLAP_BLEED, NetPanel, flap, net_face


def standups(component: Component, context: PieceContext) -> Iterator[Piece]:
    surface = Surface(*component.size, safe=safe_margin(component))
    fold = _tent if component.settings.get("style") == "tent" else _triangle
    for design in context.designs(component, surface):
        yield fold(component, design)


def _triangle(component: Component, design: Design) -> Piece:
    width, height = component.size
    front, back = design.front, design.back or design.front
    tab = min(8, width / 3, height / 2)
    # The floor's centre is 0.29 of a side from each wall, and its corners are 60 degrees. These flaps
    # reach past the centre, so they overlap and close it, and taper at 55 degrees, so they clear the walls.
    depth = 0.42 * width
    end_tab = flap((3 * width, 0), (3 * width, height), tab, tab / 2)
    floor = [flap(((n + 1) * width, height), (n * width, height), depth, 0.7 * depth) for n in (2, 1, 0)]
    outline = geometry.polygon([(0, 0), *end_tab, *(point for points in floor for point in points[1:])])
    panels = [
        NetPanel(front, Box(0, 0, width, height), (BLEED, 0, FLAP_BLEED, BLEED)),
        NetPanel(back, Box(width, 0, width, height), (BLEED, 0, FLAP_BLEED, 0)),
        NetPanel(front, Box(2 * width, 0, width, height), (BLEED, FLAP_BLEED, FLAP_BLEED, 0)),
    ]
    between_walls = [((n * width, 0), (n * width, height)) for n in (1, 2, 3)]
    along_floor = ((0, height), (3 * width, height))
    folds = (*between_walls, along_floor)
    piece = piece_of(component, design, net_face(3 * width + tab, height + depth, panels), outline)
    flaps = tuple(map(geometry.polygon, [end_tab, *floor]))
    return replace(piece, folds=folds, flaps=flaps, folding="triangle", sides=(front, back))


def _tent(component: Component, design: Design) -> Piece:
    """From the top: a glue flap, the back upside down, the front, and the base."""
    width, height = component.size
    front, back = design.front, design.back or design.front
    base = 0.55 * height
    tab = base / 2
    glued = flap((0, tab), (width, tab), tab, min(tab, width) / 4)
    bottom = tab + 2 * height + base
    panels = [
        NetPanel(back, Box(0, tab, width, height), (FLAP_BLEED, BLEED, 0, BLEED), 180),
        NetPanel(front, Box(0, tab + height, width, height), (0, BLEED, FLAP_BLEED, BLEED)),
    ]
    outline = geometry.polygon([*glued, (width, bottom), (0, bottom)])
    folds = tuple(((0, tab + n * height), (width, tab + n * height)) for n in range(3))
    piece = piece_of(component, design, net_face(width, bottom, panels), outline)
    return replace(piece, folds=folds, flaps=(geometry.polygon(glued),), folding="tent", sides=(front, back))
