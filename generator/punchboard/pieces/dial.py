"""A dial: a wheel with values round its rim, and a cover with a notch that shows one. A split pin joins them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from punchboard.draw import geometry
from punchboard.draw.colours import tint
from punchboard.draw.model import BLEED, Box, Colour, Group, Item, Outline, Path
from punchboard.draw.templates.surface import Surface
from punchboard.kit import limits
from punchboard.kit.model import Column, Component, Row
from punchboard.kit.outlines import read_outline
from punchboard.pieces.context import Design, PieceContext, piece_of, safe_margin
from punchboard.pieces.model import Face, Piece
from punchboard.pieces.tints import Tints
from punchboard.problems import Fault

_RIM = 2.0  # of the wheel, which shows round the cover for a thumb to turn
_PIN = 1.5  # the radius of its hole
_SMALLEST = 30.0


class _Spaces(NamedTuple):
    """Where the values lie: in squares, whose outer sides are `reach` from the centre."""

    side: float
    reach: float


def dial(component: Component, context: PieceContext) -> Iterator[Piece]:
    width, settings = component.size[0], component.settings
    if component.size[1] != width or width < _SMALLEST:
        raise Fault(
            "bad-value", f"A dial is round, and at least {_SMALLEST:g} mm across.", "Give its size as one length."
        )
    if component.count < 2:
        raise Fault("bad-value", "A dial needs at least two values.", "Give it more rows, or 'numbers' such as 0-20.")
    limits.enforce(component.count, limits.DIAL_VALUES, "values on one dial")
    spaces, copies = _spaces(width / 2 - _RIM, component.count), settings.get("copies", 1)

    cover = _cover_surface(width - 2 * _RIM, spaces, safe_margin(component))
    [design] = context.designs(_part(component, "cover", "front"), cover, component.traits.template)
    piece = piece_of(component, design._replace(copies=copies), design.front, cover.outline)
    yield replace(piece, folding="dial")

    values = replace(component, settings={"hide": settings.get("hide", ()), **_as_front(component, "space")})
    surface = Surface(spaces.side, spaces.side, cut=False)
    designs = list(context.designs(values, surface, "dial-space"))
    faces = {design.row.id: design.front for design in designs}
    in_order = [faces[row.id] for row in component.rows for _ in range(row.count)]
    colour = context.assets.palette.colour(Tints(component, context.assets.palette).of(design.row))
    edge = _disc(width, _circle(width / 2, width / 2))
    wheel = Face(width, width, partial(_wheel, width, spaces, in_order, colour), "outline", outline=edge)
    part, back = _part(component, "wheel", "back"), None
    if settings.get("back", "none") != "none":
        [behind] = context.designs(part, Surface(width, width, "round", safe_margin(component)))
        origin = behind.front.origin and replace(behind.front.origin, side="back")
        back = behind.front._replace(shape="outline", outline=edge, origin=origin)
    named = replace(part.rows[0], cells={"name": f"{component.title} wheel"})
    yield replace(piece_of(component, Design(named, copies, wheel, back), wheel, edge, back), is_part=True)


def _as_front(component: Component, key: str) -> dict[str, object]:
    return {"front": component.settings[key]} if key in component.settings else {}


def _part(component: Component, id: str, key: str) -> Component:
    """As a component of one row, whose front is the template under `key`."""
    given = {name: str(component.settings[name]) for name in ("art", "color") if name in component.settings}
    cells = {"name": component.title, **given}
    columns = tuple(Column(name, name) for name in cells)
    settings = {"hide": tuple(given), **_as_front(component, key)}
    return replace(component, rows=(Row(id, cells, 1, component.source),), columns=columns, settings=settings)


def _spaces(radius: float, count: int) -> _Spaces:
    """As large as lets the cover, of this radius, hide them, and keeps their inner corners apart."""
    slope = math.tan(math.pi / max(count, 3))
    side = min(2 * radius * slope / (1 + 2 * slope), 0.42 * radius)
    reach = math.sqrt((radius - 0.3) ** 2 - side**2 / 4)
    return _Spaces(round(min(side, 2 * reach * slope / (1 + 2 * slope)), 2), round(reach, 2))


def _circle(centre: float, radius: float) -> str:
    half = f"a{radius} {radius} 0 0 1"
    return f"M{centre - radius} {centre}{half} {2 * radius} 0{half} {-2 * radius} 0Z"


def _disc(width: float, edge: str) -> Outline:
    """From the path data of its edge, with the hole for the pin."""
    return read_outline(edge + _circle(width / 2, _PIN), (width, width), None, None).segments


def _cover_surface(width: float, spaces: _Spaces, safe: float) -> Surface:
    radius, half = width / 2, spaces.side / 2
    lip, foot = radius - math.sqrt(radius**2 - half**2), radius - spaces.reach + spaces.side
    edge = f"M{radius + half} {lip}A{radius} {radius} 0 1 1 {radius - half} {lip}V{foot}H{radius + half}Z"
    return Surface(width, width, "outline", safe, outline=_disc(width, edge), inner=Box(0, 0, width, width))


def _wheel(width: float, spaces: _Spaces, faces: Sequence[Face], colour: Colour) -> Group:
    whole = Box(0, 0, width, width)
    rim = Path(
        geometry.ellipse(whole.grown(BLEED)) + geometry.ellipse(whole.grown(-_RIM)), tint(colour, 0.55), None, True
    )
    items: list[Item] = [Group((rim,), role="decor")]
    at_the_top = geometry.translation((width - spaces.side) / 2, width / 2 - spaces.reach)
    for position, face in enumerate(faces):
        turn = geometry.rotation(360 * position / len(faces), whole.centre)
        items.append(Group((face.draw(),), geometry.compose(turn, at_the_top)))
    return Group(tuple(items))
