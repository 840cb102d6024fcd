"""A board: its template, with the graph that is played drawn into it."""

import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal

from punchboard.draw import geometry
from punchboard.draw.model import Box, Group, Item
from punchboard.draw.templates.bound import BoundTemplate
from punchboard.draw.templates.contents import Values
from punchboard.draw.templates.layers import Layer, Template
from punchboard.draw.templates.surface import Surface
from punchboard.kit.fields import cell_scope
from punchboard.kit.model import Board, BoardSpace, Component
from punchboard.kit.nodes import ScalarNode
from punchboard.pieces import board_lines
from punchboard.pieces.context import PieceContext, safe_margin
from punchboard.pieces.model import Face, Piece

_SHAPES: dict[str, Literal["square", "round", "hex"]] = {"square": "square", "hex": "hex"}


def space_box(space: BoardSpace) -> Box:
    return Box(space.x - space.width / 2, space.y - space.height / 2, space.width, space.height)


def board(component: Component, context: PieceContext) -> Iterator[Piece]:
    graph = component.board
    assert graph is not None
    settings = component.settings
    template = context.template(settings.get("front", ScalarNode(component.traits.template, component.source)))
    _add_missing_parts(template, component, graph)
    parts = _BoardLayers(component, graph, context)
    surface = Surface(graph.width, graph.height, safe=safe_margin(component))
    bound = context.bind(template, surface, parts.draw)
    cells = {"name": component.title, "layout": graph.layout, "extras": ()}
    face = Face(graph.width, graph.height, cache(lambda: bound.draw(cells, component.source, component.title)))
    yield Piece(
        component.name,
        component.kind,
        component.name,
        component.title,
        1,
        component.source,
        face,
        geometry.rectangle(surface.box),
        spaces=tuple(map(space_box, graph.spaces.values())),
        stock=str(settings.get("stock", "card")),
    )


def _add_missing_parts(template: Template, component: Component, graph: Board) -> None:
    """A template that only paints a background must still give a board that can be played on."""
    placed = {layer.fixed.get("board") for top in template.layers for layer in top.walk()}
    wanted = ["links"] if graph.layout in ("track", "graph") and "spaces" not in placed else []
    wanted += ["spaces", *(["jumps"] if "spaces" not in placed else [])]
    wanted += ["coordinates"] if component.settings.get("grid", {}).get("coordinates") else []
    template.layers += [
        Layer(part, component.source, "board", {"board": part}) for part in wanted if part not in placed
    ]


class _BoardLayers:
    def __init__(self, component: Component, graph: Board, context: PieceContext) -> None:
        self._graph, self._context = graph, context
        self._template = context.template(component.settings.get("space", ScalarNode("space", component.source)))
        self._bound_templates: dict[tuple[float, float], BoundTemplate] = {}

    def draw(self, values: Values) -> Sequence[Item]:
        graph, assets = self._graph, self._context.assets
        match values["board"]:
            case "links":
                return board_lines.links(graph, values, assets)
            case "jumps":
                return board_lines.jumps(graph, values, assets)
            case "coordinates":
                return board_lines.coordinates(graph, values, assets)
        blank = {key: "" for space in (*graph.scenery, *graph.spaces.values()) for key in space.cells}
        return [self._space(space, blank) for space in (*graph.scenery, *graph.spaces.values())]

    def _space(self, space: BoardSpace, blank: dict[str, str]) -> Group:
        graph, size = self._graph, (space.width, space.height)
        if size not in self._bound_templates:
            self._bound_templates[size] = self._context.bind(
                self._template, Surface(*size, _SHAPES.get(graph.layout, "round"), cut=False)
            )
        cells = {
            **cell_scope({**blank, **space.cells, "space": space.id}),
            "branch": space.branch,
            "layout": graph.layout,
            "x": space.x,
            "y": space.y,
            "extras": (),
            "blocked": space.id not in graph.spaces,
            "first": space.id == next(iter(graph.spaces)),
            "last": not space.links,
            "seed": zlib.crc32(space.id.encode()) >> 8,
        }
        drawing = self._bound_templates[size].draw(cells, space.source, f"Space {space.id}")
        return drawing._replace(matrix=geometry.translation(*space_box(space)[:2]))
