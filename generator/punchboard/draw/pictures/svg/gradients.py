"""SVG's gradients, as the drawing model's."""

import math
from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.draw.geometry import apply, compose
from punchboard.draw.model import BLACK, Colour, Gradient, Matrix, Outline, Point
from punchboard.draw.pictures.svg import values
from punchboard.draw.pictures.svg.inherited import Inherited
from punchboard.draw.pictures.svg.shapes import exact_bounds, rounded
from punchboard.draw.pictures.svg.values import Inexact, faded, length, share

Stops = tuple[tuple[float, Colour], ...]


class GradientFill(NamedTuple):
    paint: Colour | Gradient | None
    skew: Matrix | None = None  # to draw it under, if it is an elliptical one


def gradient_fill(server: Element, outline: Outline, context: Inherited, opacity: float) -> GradientFill:
    settings, stops = gradient_parts(server, context.ids, opacity)
    if not stops:
        return GradientFill(None)
    if len({colour for _, colour in stops}) == 1:
        return GradientFill(stops[0][1])
    if settings.get("spreadMethod", "pad") != "pad":
        raise Inexact
    if "transform-origin" in settings and "gradientTransform" in settings:
        raise Inexact
    matrix, viewport = context.matrix, context.viewport
    if settings.get("gradientUnits") != "userSpaceOnUse":
        box = exact_bounds(outline)
        if not box.width or not box.height:
            return GradientFill(None)
        matrix, viewport = compose(matrix, (box.width, 0, 0, box.height, box.x, box.y)), (1, 1)
    matrix = compose(matrix, values.transform(settings.get("gradientTransform", "")))
    kind = _linear if server.tag == "linearGradient" else _radial
    return kind(settings, stops, matrix, viewport)


def gradient_parts(first: Element, ids: dict[str, Element], opacity: float) -> tuple[dict[str, str], Stops]:
    """A gradient's attributes and stops, with those that it takes from others."""
    settings: dict[str, str] = {}
    stops: list[Element] = []
    server: Element | None = first
    while server is not None:
        if server.tag not in ("linearGradient", "radialGradient"):
            raise Inexact
        settings = server.attrib | settings
        stops = stops or server.findall("stop")
        server = ids.get(server.attrib["href"][1:]) if "href" in server.attrib else None
    return settings, _stops(stops, opacity)


def _stops(elements: list[Element], opacity: float) -> Stops:
    stops: list[tuple[float, Colour]] = []
    for stop in elements:
        colour = values.colour(stop.attrib["stop-color"]) if "stop-color" in stop.attrib else BLACK
        if colour is None:
            raise Inexact
        offset = max(share(stop.get("offset", "0")), stops[-1][0] if stops else 0)
        stops.append((offset, faded(colour, share(stop.get("stop-opacity", "1")) * opacity)))
    if stops and stops[0][0] > 0:
        stops.insert(0, (0, stops[0][1]))
    if stops and stops[-1][0] < 1:
        stops.append((1, stops[-1][1]))
    return tuple(stops)


def _point(x: str, y: str, viewport: Point) -> Point:
    return length(x, viewport[0]), length(y, viewport[1])


def _linear(settings: dict[str, str], stops: Stops, matrix: Matrix, viewport: Point) -> GradientFill:
    start = _point(settings.get("x1", "0"), settings.get("y1", "0"), viewport)
    end = _point(settings.get("x2", "100%"), settings.get("y2", "0"), viewport)
    if start == end:
        return GradientFill(stops[-1][1])
    # A skewed linear gradient is still linear, along the line at right angles to its skewed bands.
    (x, y), (end_x, end_y) = apply(matrix, start), apply(matrix, end)
    band_x, band_y = apply((*matrix[:4], 0, 0), (start[1] - end[1], end[0] - start[0]))
    along = ((end_x - x) * band_x + (end_y - y) * band_y) / (band_x**2 + band_y**2)
    return GradientFill(Gradient(rounded((x, y)), rounded((end_x - along * band_x, end_y - along * band_y)), stops))


def _radial(settings: dict[str, str], stops: Stops, matrix: Matrix, viewport: Point) -> GradientFill:
    cx, cy = settings.get("cx", "50%"), settings.get("cy", "50%")
    centre = _point(cx, cy, viewport)
    radius = length(settings.get("r", "50%"), values.diagonal(viewport))
    if radius <= 0:
        return GradientFill(stops[-1][1])
    focus = _point(settings.get("fx", cx), settings.get("fy", cy), viewport)
    if math.dist(focus, centre) > radius / 1000 or length(settings.get("fr", "0")):
        raise Inexact
    scale, skew = values.split(matrix)
    x, y = (centre[0] * scale, centre[1] * scale) if skew else apply(matrix, centre)
    return GradientFill(Gradient(rounded((x, y)), rounded((x + radius * scale, y)), stops, radial=True), skew)
