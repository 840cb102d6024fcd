"""A board: its template, with the graph that is played drawn into it."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Literal

from punchboard.draw import geometry
from punchboard.draw.model import Box, Group, Item
from punchboard.draw.templates.bound import BoundTemplate
from punchboard.draw.templates.contents import Values
from punchboard.draw.templates.layers import Layer, Template
from punchboard.draw.templates.surface import Surface
from punchboard.kit.model import Board, BoardSpace, Component
from punchboard.kit.nodes import ScalarNode
from punchboard.pieces import board_lines
from punchboard.pieces.context import PieceContext, safe_margin
from punchboard.pieces.model import Face, FaceOrigin, Piece
from punchboard.pieces.row_shapes import cut_to
from punchboard.pieces.space_cells import SpaceCells
from punchboard.problems import excerpt

_SHAPES: dict[str, Literal["square", "round", "hex"]] = {"square": "square", "hex": "hex"}


def space_box(space: BoardSpace) -> Box:
    return Box(space.x - space.width / 2, space.y - space.height / 2, space.width, space.height)


def board(component: Component, context: PieceContext) -> Iterator[Piece]:
    graph = component.board
    assert graph is not None
    settings = component.settings
    front = settings.get("front", ScalarNode(component.traits.template, component.source))
    template = context.template(front)
    _add_missing_parts(template, component, graph)
    parts = _BoardLayers(component, graph, context)
    parts.cells.account(context.accounts, draws_jumps="jumps" in _placed_parts(template))
    surface = Surface(graph.width, graph.height, safe=safe_margin(component))
    if component.outline:
        surface = cut_to(component.outline, surface.safe)
        _check_spaces_inside(graph, surface, context)
    if graph.spaces:  # they are placed from the board's own corner
        surface = surface._replace(inner=None)
    bound = context.bind(template, surface, parts.draw)
    cells = {"name": component.title, "layout": graph.layout, "extras": ()}
    draw = cache(lambda: bound.draw(cells, component.source, component.title))
    origin = FaceOrigin(component.rows[0], "front", front, bound, cells.copy)
    face = Face(graph.width, graph.height, draw, surface.shape, origin, surface.outline)
    yield Piece(
        component.name,
        component.kind,
        component.name,
        component.title,
        component.count,
        component.source,
        face,
        surface.cut_line,
        spaces=tuple(map(space_box, graph.spaces.values())),
        stock=str(settings.get("stock", "card")),
    )


def _check_spaces_inside(graph: Board, surface: Surface, context: PieceContext) -> None:
    from punchboard.draw.interior import room_for  # it loads numpy

    for space in graph.spaces.values():
        middle = space_box(space).grown(-0.15 * min(space.width, space.height))  # a round one has no corners
        if room_for(surface.outline, [geometry.corners(middle)]) < 0:
            message = f"Space {space.id} is cut off by the board's outline."
            context.problems.error(
                "off-board", message, space.source, "Move it, or change the 'margin' or the outline."
            )
            return


def _placed_parts(template: Template) -> set[str]:
    return {layer.fixed["board"] for top in template.layers for layer in top.walk() if "board" in layer.fixed}


def _add_missing_parts(template: Template, component: Component, graph: Board) -> None:
    """A template that only paints a background must still give a board that can be played on."""
    placed, wanted = _placed_parts(template), []
    if "spaces" not in placed:
        wanted = ["links", "spaces", "jumps"] if graph.layout in ("track", "graph") else ["spaces", "jumps"]
    if component.settings.get("grid", {}).get("coordinates"):
        wanted.append("coordinates")
    template.layers += [
        Layer(part, component.source, "board", {"board": part}) for part in wanted if part not in placed
    ]


class _BoardLayers:
    def __init__(self, component: Component, graph: Board, context: PieceContext) -> None:
        self._graph, self._context = graph, context
        self._template = context.template(component.settings.get("space", ScalarNode("space", component.source)))
        self._bound_templates: dict[tuple[float, float], BoundTemplate] = {}
        self.cells = SpaceCells(component, graph, self._template)
        for space in self.cells.spaces:
            context.budget.expect(partial(self._space, space))

    def draw(self, values: Values) -> Sequence[Item]:
        graph, assets = self._graph, self._context.assets
        if not graph.layout:
            return []
        match values["board"]:
            case "links":
                return board_lines.links(graph, values, assets)
            case "jumps":
                return board_lines.jumps(graph, values, assets)
            case "coordinates":
                return board_lines.coordinates(graph, values, assets)
        return [self._space(space) for space in self.cells.spaces]

    def _space(self, space: BoardSpace) -> Group:
        size = (space.width, space.height)
        if size not in self._bound_templates:
            surface = Surface(*size, _SHAPES.get(self._graph.layout, "round"), cut=False)
            self._bound_templates[size] = self._context.bind(self._template, surface)
        bound, scope = self._bound_templates[size], self.cells.scope(space)
        for role, words in self.cells.words(space).items():
            # The board was not asked to print these, so they must not stop it from being built.
            if bound.errors({**scope, role: words}, space.source):
                message = f"Space {space.id}: {excerpt(str(words), 30)} cannot be fitted in, so it is left out."
                hint = "Shorten it, give the board a larger 'cell', or list its column under 'hide'."
                self._context.problems.warning("unread-column", message, space.source, hint)
            else:
                scope[role] = words
        drawing = bound.draw(scope, space.source, f"Space {space.id}")
        return drawing._replace(matrix=geometry.translation(*space_box(space)[:2]))
