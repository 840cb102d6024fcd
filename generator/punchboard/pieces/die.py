"""A cube to fold and glue, with any six faces."""

from collections.abc import Iterator
from dataclasses import replace

from punchboard.draw import geometry
from punchboard.draw.model import Box, Point
from punchboard.draw.templates.surface import Surface
from punchboard.kit.model import Component, Row
from punchboard.pieces.context import Design, PieceContext, piece_of, safe_margin
from punchboard.pieces.model import Piece
from punchboard.pieces.nets import FLAP_BLEED, NetPanel, flap, net_face
from punchboard.problems import Fault

# The column and row of each face in a cross, such that the first and last are opposite, as 1 and 6 are.
_PLACES = ((0, 1), (1, 1), (1, 0), (1, 2), (3, 1), (2, 1))


def die(component: Component, context: PieceContext) -> Iterator[Piece]:
    side = component.size[0]
    if component.size[1] != side:
        raise Fault("bad-value", "A die's faces are square.", "Give its size as one length.")
    if component.count != 6:
        raise Fault("bad-value", f"A die has 6 faces, but its rows make {component.count}.", "Change the rows' counts.")
    designs = context.designs(component, Surface(side, side, safe=safe_margin(component)))
    faces = [design.front for design in designs for _ in range(design.copies)]

    def at(column: int, row: int) -> Point:
        return column * side, row * side

    def tab(start: Point, end: Point) -> list[Point]:
        return flap(start, end, 0.3 * side, 0.33 * side)

    above = [tab(at(column, 1), at(column + 1, 1)) for column in (0, 2, 3)]
    end = tab(at(4, 1), at(4, 2))
    below = [tab(at(column + 1, 2), at(column, 2)) for column in (3, 2, 0)]
    rim = [
        *above[0],
        at(1, 0),
        at(2, 0),
        *above[1],
        *above[2],
        *end,
        *below[0],
        *below[1],
        at(2, 3),
        at(1, 3),
        *below[2],
    ]
    panels = []
    for face, (column, row) in zip(faces, _PLACES, strict=True):
        beside = ((column, row - 1), (column + 1, row), (column, row + 1), (column - 1, row))
        top, right, bottom, left = (0 if place in _PLACES else FLAP_BLEED for place in beside)
        panels.append(NetPanel(face, Box(*at(column, row), side, side), (top, right, bottom, left)))
    across = [(at(0, row), at(4, row)) for row in (1, 2)]
    down = [(at(column, 1), at(column, 2)) for column in (1, 2, 3, 4)]
    whole = Row(component.name, {"name": component.title}, 1, component.source)
    net = net_face(4.3 * side, 3 * side, panels)
    design = Design(whole, component.settings.get("copies", 1), net, None)
    piece = piece_of(component, design, net, geometry.polygon(list(dict.fromkeys(rim))))
    flaps = tuple(map(geometry.polygon, [*above, end, *below]))
    yield replace(piece, folds=(*across, *down), flaps=flaps, folding="cube", sides=tuple(faces))
