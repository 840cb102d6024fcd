"""Figures that stand: a triangular tube with a floor, or a tent."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from punchboard.draw import geometry
from punchboard.draw.assets import Assets
from punchboard.draw.model import BLEED, PT, Box
from punchboard.draw.templates.surface import Surface
from punchboard.draw.text.lines import TextStyle, break_lines
from punchboard.kit.model import Component, Row
from punchboard.pieces.context import Design, PieceContext, piece_of, safe_margin
from punchboard.pieces.model import Piece
from punchboard.pieces.nets import FLAP_BLEED, NetPanel, flap, net_face

# As the built-in template has them.
_NAME_WIDTH = 0.86
_SMALLEST_NAME = 4.5 * PT


def standups(component: Component, context: PieceContext) -> Iterator[Piece]:
    surface = Surface(*component.size, safe=safe_margin(component))
    fold = _tent if component.settings.get("style") == "tent" else _triangle
    for design in context.designs(component, surface, worked_out=partial(_lettering, context.assets, surface.width)):
        yield fold(component, design)


def _lettering(assets: Assets, width: float, row: Row) -> dict[str, bool]:
    """Tells the built-in template of a name that needs a narrower font, and of one that even then must be broken."""

    def is_too_wide(font: str, bold: bool) -> bool:
        style = TextStyle(assets.fonts.family(font), _SMALLEST_NAME, bold=bold)
        paragraphs = assets.shape(assets.spans(row.name, []), style, [])
        return break_lines(paragraphs, style, _NAME_WIDTH * width, style.size).width > _NAME_WIDTH * width + 0.001

    is_long = is_too_wide("title", bold=False)
    return {"_long": is_long, "_broken": is_long and is_too_wide("Fira Sans Condensed", bold=True)}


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
