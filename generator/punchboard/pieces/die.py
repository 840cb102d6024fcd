"""A die to fold and glue, with any faces. The first is opposite the last, and so on inwards."""

from collections.abc import Iterator
from dataclasses import replace

from punchboard.draw import geometry
from punchboard.draw.model import Box, Point
from punchboard.draw.templates.surface import Surface
from punchboard.kit.model import Component, Row
from punchboard.kit.usual_rows import DIE_EDGES
from punchboard.pieces import polyhedral_die
from punchboard.pieces.context import Design, PieceContext, piece_of, safe_margin
from punchboard.pieces.model import Face, Piece
from punchboard.pieces.nets import FLAP_BLEED, NetPanel, flap, net_face
from punchboard.pieces.numerals import dots
from punchboard.pieces.unfolding import unfolded
from punchboard.problems import Fault

# The column and row of each face in a cross, such that the first and last are opposite, as 1 and 6 are.
_PLACES = ((0, 1), (1, 1), (1, 0), (1, 2), (3, 1), (2, 1))


def die(component: Component, context: PieceContext) -> Iterator[Piece]:
    side, count = component.size[0], component.count
    if component.size[1] != side:
        raise Fault("bad-value", "A die's size is the length of one edge.", "Give its size as one length.")
    sides = component.settings.get("sides", count if count in DIE_EDGES else 6)
    if count != sides:
        hint = "Change the rows' counts. A die has 4, 6, 8, 10, 12 or 20 'sides'."
        raise Fault("bad-value", f"The die has {sides} faces, but its rows make {count}.", hint)
    if sides == 6:
        yield _cube(component, _faces(component, context, Surface(side, side, safe=safe_margin(component)), "chit"))
        return
    if "sides" not in component.settings:
        message = f"'{component.name}' has {count} rows, so it is a die of {count} sides."
        context.problems.note("die-sides", message, component.source, f"Say so with sides: {count}.")
    net = unfolded(sides, side)
    designs = _faces(component, context, polyhedral_die.face_surface(net, safe_margin(component)), "die-face")
    faces = tuple(design.front for design in designs)
    yield replace(
        _whole(component, polyhedral_die.net_face(net, faces), net.rim),
        folds=tuple(net.folds),
        flaps=tuple(map(geometry.polygon, net.flaps)),
        folding="solid",
        sides=faces,
        facets=polyhedral_die.facets(net, side, [design.row.name for design in designs]),
    )


def _faces(component: Component, context: PieceContext, surface: Surface, template: str) -> list[Design]:
    designs = context.designs(component, surface, template, worked_out=dots(component))
    return [design for design in designs for _ in range(design.copies)]


def _whole(component: Component, net: Face, rim: list[Point]) -> Piece:
    row = Row(component.name, {"name": component.title}, 1, component.source)
    return piece_of(component, Design(row, component.settings.get("copies", 1), net, None), net, geometry.polygon(rim))


def _cube(component: Component, designs: list[Design]) -> Piece:
    side, faces = component.size[0], [design.front for design in designs]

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
    piece = _whole(component, net_face(4.3 * side, 3 * side, panels), list(dict.fromkeys(rim)))
    flaps = tuple(map(geometry.polygon, [*above, end, *below]))
    return replace(piece, folds=(*across, *down), flaps=flaps, folding="cube", sides=tuple(faces))
