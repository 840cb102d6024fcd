"""A board: its template, with the graph that is played drawn into it."""

import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal

from punchboard.draw import geometry
from punchboard.draw.model import Box, Group, Item
from punchboard.draw.templates.contents import Values
from punchboard.draw.templates.layers import Layer, Template
from punchboard.draw.templates.stencil import Stencil
from punchboard.draw.templates.surface import Surface
from punchboard.kit.fields import cell_scope
from punchboard.kit.model import Board, Component, Space
from punchboard.kit.nodes import Text
from punchboard.pieces import board_lines
from punchboard.pieces.model import Face, Piece
from punchboard.pieces.workshop import Workshop, safe_margin

_SHAPES: dict[str, Literal["square", "round", "hex"]] = {"square": "square", "hex": "hex"}


def space_box(space: Space) -> Box:
    return Box(space.x - space.width / 2, space.y - space.height / 2, space.width, space.height)


def board(component: Component, workshop: Workshop) -> Iterator[Piece]:
    graph = component.board
    assert graph is not None
    settings = component.settings
    template = workshop.template(settings.get("front", Text("board", component.source)))
    _add_missing_parts(template, component, graph)
    parts = _Parts(component, graph, workshop)
    surface = Surface(graph.width, graph.height, safe=safe_margin(component))
    stencil = workshop.stencil(template, surface, parts.draw)
    cells = {"name": component.title, "layout": graph.layout, "extras": ()}
    face = Face(graph.width, graph.height, cache(lambda: stencil.draw(cells, component.source, component.title)))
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


class _Parts:
    def __init__(self, component: Component, graph: Board, workshop: Workshop) -> None:
        self._graph, self._workshop = graph, workshop
        self._template = workshop.template(component.settings.get("space", Text("space", component.source)))
        self._stencils: dict[tuple[float, float], Stencil] = {}

    def draw(self, values: Values) -> Sequence[Item]:
        graph, studio = self._graph, self._workshop.studio
        match values["board"]:
            case "links":
                return board_lines.links(graph, values, studio)
            case "jumps":
                return board_lines.jumps(graph, values, studio)
            case "coordinates":
                return board_lines.coordinates(graph, values, studio)
        blank = {key: "" for space in (*graph.scenery, *graph.spaces.values()) for key in space.cells}
        return [self._space(space, blank) for space in (*graph.scenery, *graph.spaces.values())]

    def _space(self, space: Space, blank: dict[str, str]) -> Group:
        graph, size = self._graph, (space.width, space.height)
        if size not in self._stencils:
            self._stencils[size] = self._workshop.stencil(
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
        drawing = self._stencils[size].draw(cells, space.source, f"Space {space.id}")
        return drawing._replace(matrix=geometry.translation(*space_box(space)[:2]))
