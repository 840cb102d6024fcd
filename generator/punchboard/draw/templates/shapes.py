"""The shape behind a layer's content, and what it is painted with."""

import math
from collections.abc import Mapping
from typing import Any

from punchboard.draw import geometry
from punchboard.draw.model import Box, Colour, Gradient, Outline, Point
from punchboard.draw.templates.surface import Surface
from punchboard.kit.path_data import parse_path


def is_rectangle(values: Mapping[str, Any]) -> bool:
    return values.get("shape", "rect") in ("rect", "square", "rays") and not values.keys() & {"path", "radius"}


def outline(values: Mapping[str, Any], box: Box, radius: float, surface: Surface) -> Outline:
    if "path" in values:
        width, height = values.get("view") or (box.width or 1, box.height or 1)
        scale = (box.width / width, box.height / height) if "view" in values else (1, 1)
        return geometry.transformed(parse_path(values["path"]), (scale[0], 0, 0, scale[1], box.x, box.y))
    x, y = box.centre
    match values.get("shape"):
        case "circle":
            side = min(box.width, box.height)
            return geometry.ellipse(Box(x - side / 2, y - side / 2, side, side))
        case "round" | "ellipse":
            return geometry.ellipse(box)
        case "outline":
            stretch = (box.width / surface.width, 0, 0, box.height / surface.height, box.x, box.y)
            return geometry.transformed(surface.cut_line, stretch)
        case "hex":
            return geometry.hexagon(box)
        case "diamond":
            return geometry.polygon([(x, box.y), (box.right, y), (x, box.bottom), (box.x, y)])
        case "triangle":
            return geometry.polygon([(x, box.y), (box.right, box.bottom), (box.x, box.bottom)])
        case "line":
            return geometry.polyline(
                [(box.x, y), (box.right, y)] if box.width >= box.height else [(x, box.y), (x, box.bottom)]
            )
        case "star":
            return _star(box, int(values.get("points", 5)), 0.45)
        case "burst":
            return _star(box, int(values.get("points", 14)), 0.8)
        case "rays":
            return _rays(box, int(values.get("points", 16)))
    return geometry.rectangle(box, radius)


def _round_the_clock(box: Box, turn: float, reach: float) -> Point:
    x, y = box.centre
    return x + math.sin(turn * math.tau) * reach * box.width / 2, y - math.cos(turn * math.tau) * reach * box.height / 2


def _star(box: Box, points: int, inner: float) -> Outline:
    return geometry.polygon([_round_the_clock(box, n / points / 2, inner if n % 2 else 1) for n in range(2 * points)])


def _rays(box: Box, count: int) -> Outline:
    """Wedges from the centre out to the box's edge."""
    x, y = box.centre
    corner = math.atan2(box.width, box.height) / math.tau
    corners = (corner, 0.5 - corner, 0.5 + corner, 1 - corner)

    def on_edge(turn: float) -> Point:
        dx, dy = math.sin(turn * math.tau), -math.cos(turn * math.tau)
        reach = min(box.width / 2 / max(abs(dx), 1e-9), box.height / 2 / max(abs(dy), 1e-9))
        return x + dx * reach, y + dy * reach

    wedges: Outline = ()
    for ray in range(count):
        start, end = (ray - 0.25) / count, (ray + 0.25) / count
        turns = [start, *(turn for turn in corners if start < turn < end), end]
        wedges += geometry.polygon([(x, y), *map(on_edge, turns)])
    return wedges


def paint(colours: tuple[Colour, ...], direction: float | str, box: Box) -> Colour | Gradient:
    if len(colours) == 1:
        return colours[0]
    stops = []
    for position, colour in enumerate(colours):
        # Fading to `none` should fade the neighbouring colour, not pass through black.
        near = colours[position - 1 if position else 1]
        stops.append((round(position / (len(colours) - 1), 4), colour if colour.alpha else near._replace(alpha=0)))
    x, y = round(box.centre[0], 3), round(box.centre[1], 3)
    if isinstance(direction, str):
        return Gradient((x, y), (round(x + max(box.width, box.height) / 2, 3), y), tuple(stops), radial=True)
    cos, sin = math.cos(math.radians(direction)), math.sin(math.radians(direction))
    reach = (abs(cos) * box.width + abs(sin) * box.height) / 2
    start, end = ((round(x + side * cos * reach, 3), round(y + side * sin * reach, 3)) for side in (-1, 1))
    return Gradient(start, end, tuple(stops))
