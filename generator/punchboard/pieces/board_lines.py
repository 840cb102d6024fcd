"""What joins and names a board's spaces: links, jumps and coordinates."""

import math
import re

from punchboard.draw import geometry
from punchboard.draw.assets import Assets
from punchboard.draw.box_index import BoxIndex
from punchboard.draw.model import PT, WHITE, Box, Colour, Group, Item, Outline, Path, Point, Stroke
from punchboard.draw.templates.contents import Values
from punchboard.draw.templates.keys import Length
from punchboard.kit.model import Board, BoardSpace
from punchboard.kit.path_data import bezier
from punchboard.problems import Fault, excerpt, suggest

_BENDS = (0.3, -0.3, 0.55, -0.55, 0.8, -0.8, 0.1)  # radians, the best-looking first
_MOST_AVOIDED = 200  # spaces, by one jump


def _side(graph: Board) -> float:
    return min(min(space.width, space.height) for space in graph.spaces.values())


def _stroke(values: Values, graph: Board, colour: Colour, share: float) -> Stroke:
    """A width in % is a share of a space."""
    width = values.get("stroke_width", Length(share=share)).of(_side(graph), 1)
    dash = values.get("dash", ())
    return Stroke(values.get("stroke", colour), round(width, 3), dash, "butt" if dash and dash[0] else "round")


def arrowhead(tip: Point, heading: float, size: float) -> Outline:
    points = [(0.0, 0.0), (-size, -0.6 * size), (-0.75 * size, 0.0), (-size, 0.6 * size)]
    matrix = geometry.compose(geometry.translation(*tip), geometry.rotation(math.degrees(heading)))
    return geometry.transformed(geometry.polygon(points), matrix)


def links(graph: Board, values: Values, assets: Assets) -> list[Item]:
    pairs = [(space, graph.spaces[name]) for space in graph.spaces.values() for name in space.links]
    if "branch" in values:
        known = {"main", *(space.branch for space in graph.spaces.values())} - {""}
        if values["branch"] not in known:
            raise Fault(
                "bad-value", f"There is no branch {excerpt(values['branch'])}.", suggest(values["branch"], known)
            )
        pairs = [(start, end) for start, end in pairs if (start.branch or end.branch or "main") == values["branch"]]
    one_way = [(start, end) for start, end in pairs if start.id not in end.links]
    once = one_way + [(start, end) for start, end in pairs if start.id in end.links and start.id < end.id]
    stroke = _stroke(values, graph, assets.palette.colour("primary"), 0.3)
    lines = tuple(part for start, end in once for part in geometry.polyline([(start.x, start.y), (end.x, end.y)]))
    items: list[Item] = [Path(lines, None, stroke)]
    if values.get("arrows", graph.layout == "graph"):
        size = 0.16 * _side(graph)
        heads = tuple(part for start, end in one_way for part in _between(start, end, size))
        items.append(Path(heads, values.get("color", WHITE)))
    return items


def _between(start: BoardSpace, end: BoardSpace, size: float) -> Outline:
    heading = math.atan2(end.y - start.y, end.x - start.x)
    gap = math.dist((start.x, start.y), (end.x, end.y)) - (start.width + end.width) / 2
    size = min(size, max(0.6 * size, gap - 0.7))  # touching both outlines, it would be a blot
    along = (start.width + gap + size) / 2
    return arrowhead((start.x + along * math.cos(heading), start.y + along * math.sin(heading)), heading, size)


def jumps(graph: Board, values: Values, assets: Assets) -> list[Item]:
    """A curved arrow for each `goto`: `stroke` colours those that lead on, and `color` those that lead back."""
    order = {name: position for position, name in enumerate(graph.spaces)}
    spaces = list(graph.spaces.values())
    centres = BoxIndex([Box(space.x, space.y, 0, 0) for space in spaces])
    onward = _stroke(values, graph, Colour(0.13, 0.5, 0.29), 0.07)
    backward = onward._replace(colour=values.get("color", Colour(0.75, 0.2, 0.17)))
    items: list[Item] = []
    for start in spaces:
        end = graph.spaces.get(start.cells.get("goto", "").strip())
        if end is None or (start.x, start.y) == (end.x, end.y):
            continue
        ends = (start.x, start.y), (end.x, end.y)
        reach = geometry.enclosing(ends).grown(math.dist(*ends) / 4 + start.width)
        near = [spaces[position] for position in centres.overlapping(reach) if spaces[position] not in (start, end)]
        stroke = backward if order[end.id] < order[start.id] else onward
        items.append(_jump(start, end, near[:_MOST_AVOIDED], graph, stroke))
    return items


def _jump(start: BoardSpace, end: BoardSpace, near: list[BoardSpace], graph: Board, stroke: Stroke) -> Group:
    """Bent to miss the spaces between, and passing under the words of any that it cannot miss."""
    ends = (start.x, start.y), (end.x, end.y)
    # A space with cells has words from edge to edge; a bare one has only its number.
    words = [Box(s.x, s.y, 0, 0).grown(min(s.width, s.height) * (0.46 if s.cells else 0.26)) for s in near]

    def crossed(bend: float) -> int:
        (_, first), (_, rest) = _curve(*ends, 0, 0, 0, bend)
        xs, ys = (first[0], *rest[::2]), (first[1], *rest[1::2])
        points = [(bezier(xs, step / 40), bezier(ys, step / 40)) for step in range(41)]
        off_board = not all(0 < x < graph.width and 0 < y < graph.height for x, y in points)
        hit = [box for box in words if any(math.dist(point, box.centre) < box.width / 2 + 1 for point in points)]
        return len(hit) + (100 if off_board else 0)

    stop = 0.48 if end.cells or not end.links else 0.34
    arrow = curved_arrow(*ends, 0.36 * start.width, stop * end.width, stroke, min(_BENDS, key=crossed))
    # Mirrored, an outline runs the other way round, which makes it a hole.
    holes = [geometry.transformed(geometry.ellipse(box), (-1, 0, 0, 1, 2 * box.centre[0], 0)) for box in words]
    return Group(tuple(arrow), clip=sum(holes, geometry.rectangle(Box(0, 0, graph.width, graph.height))))


def _along(point: Point, angle: float, distance: float) -> Point:
    return point[0] + math.cos(angle) * distance, point[1] + math.sin(angle) * distance


def _curve(start: Point, end: Point, leave: float, stop: float, head: float, bend: float) -> Outline:
    heading, third = math.atan2(end[1] - start[1], end[0] - start[0]), math.dist(start, end) / 3
    out, back = heading - bend, heading + bend + math.pi
    handles = (*_along(start, out, max(third, leave)), *_along(end, back, max(third, stop + head)))
    return ("M", _along(start, out, leave)), ("C", (*handles, *_along(end, back, stop + 0.7 * head)))


def curved_arrow(start: Point, end: Point, leave: float, stop: float, stroke: Stroke, bend: float = 0.3) -> list[Item]:
    """From `leave` mm beyond `start` to `stop` mm short of `end`, with a white edge so that it shows on any art."""
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    size = 3.2 * stroke.width
    line = _curve(start, end, leave=leave, stop=stop, head=size, bend=bend)
    head = arrowhead(_along(end, heading + bend + math.pi, stop), heading + bend, size)
    edge = Stroke(WHITE, round(0.7 * stroke.width, 3))
    under = stroke._replace(colour=WHITE, width=round(1.7 * stroke.width, 3))
    return [Path(line, None, under), Path(head, WHITE, edge), Path(line, None, stroke), Path(head, stroke.colour)]


def coordinates(graph: Board, values: Values, assets: Assets) -> list[Item]:
    """Letters above and below a grid, and numbers at its sides."""
    if graph.layout not in ("square", "hex"):
        raise Fault("bad-template", "Only a grid has coordinates.", "Remove this layer.")
    cells = sorted([*graph.spaces.values(), *graph.scenery], key=lambda space: (space.y, space.x))
    size = values.get("size", Length(9 * PT)).of(_side(graph), 1)
    columns: dict[str, list[BoardSpace]] = {}
    rows: dict[str, list[BoardSpace]] = {}
    for space in cells:
        letters, number = re.findall(r"[A-Z]+|[0-9]+", space.id)
        columns.setdefault(letters, []).append(space)
        rows.setdefault(number, []).append(space)
    reach_x, reach_y = cells[0].width / 2 + 1.2 * size, cells[0].height / 2 + size
    top, bottom = cells[0].y - reach_y, cells[-1].y + reach_y
    left, right = min(space.x for space in cells) - reach_x, max(space.x for space in cells) + reach_x
    places = [(name, end.x, y) for name, found in columns.items() for end, y in ((found[0], top), (found[-1], bottom))]
    places += [(name, x, found[0].y) for name, found in rows.items() for x in (left, right)]
    colour = values.get("color") or assets.palette.colour("ink")
    return [
        assets.label(
            name, Box(x, y, 0, 0).grown(size), size=size / PT, bold=True, align="center", valign="middle", colour=colour
        )
        for name, x, y in places
    ]
