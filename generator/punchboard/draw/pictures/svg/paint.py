"""The fill and stroke of one SVG shape, as items of the drawing model."""

import math
import re
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

from punchboard.draw.geometry import apply, compose, polygon
from punchboard.draw.model import BLACK, Colour, Gradient, Group, Item, Matrix, Outline, Path, Point, Stroke
from punchboard.draw.pictures.svg import values
from punchboard.draw.pictures.svg.shapes import exact_bounds, joins, placed
from punchboard.draw.pictures.svg.values import Inexact, bounded, length, share

_CAPS: dict[str, Literal["round", "square"]] = {"round": "round", "square": "square"}
_WRITERS_MITRE_LIMIT = 4


class Inherited(NamedTuple):
    """What an element inherits."""

    ids: dict[str, Element]
    style: dict[str, str]
    matrix: Matrix
    viewport: Point


def painted(outline: Outline, context: Inherited, opacity: float) -> list[Item]:
    fills, strokes = _fill(outline, context), _stroke(outline, context)
    order = [word for word in context.style.get("paint-order", "").split() if word in ("fill", "stroke")]
    items = strokes + fills if order[:1] == ["stroke"] else fills + strokes
    match items:
        case [Path(fill=Colour() as fill, stroke=None) as path]:
            return [path._replace(fill=_faded(fill, opacity))]
        case [Path(fill=None, stroke=Stroke() as stroke) as path]:
            return [path._replace(stroke=stroke._replace(colour=_faded(stroke.colour, opacity)))]
        case [Path(fill=Colour(), stroke=None) as path, Path(fill=None, stroke=Stroke() as stroke)]:
            if stroke.colour.alpha == 1:
                items = [path._replace(stroke=stroke)]
    return [Group(tuple(items), opacity=opacity)] if items and opacity < 1 else items


def _faded(colour: Colour, opacity: float) -> Colour:
    return colour._replace(alpha=round(colour.alpha * opacity, 4))


def _paint(key: str, default: str, context: Inherited) -> Colour | Element | None:
    text = context.style.get(key, default)
    if targets := values.references(text):
        if (server := context.ids.get(targets[0][1:])) is not None:
            return server
        text = text.partition(")")[2].strip() or "none"
    if text == "none":
        return None
    colour = values.colour(context.style.get("color", "#000000") if text == "currentColor" else text)
    if colour is None:
        raise Inexact
    return colour


def _fill(outline: Outline, context: Inherited) -> list[Item]:
    paint = _paint("fill", "#000000", context)
    opacity = share(context.style.get("fill-opacity", "1"))
    even_odd = context.style.get("fill-rule") == "evenodd"
    # A lone line has no inside, but PDF viewers would fill a hairline along it.
    if paint is None or not opacity or _only_lines(outline):
        return []
    if isinstance(paint, Colour):
        return [Path(placed(outline, context.matrix), _faded(paint, opacity), None, even_odd)] if paint.alpha else []
    fill, skew = _gradient(paint, outline, context, opacity)
    if fill is None:
        return []
    if skew is None:
        return [Path(placed(outline, context.matrix), fill, None, even_odd)]
    return [Group((Path(placed(outline, compose(values.inverse(skew), context.matrix)), fill, None, even_odd),), skew)]


def _only_lines(outline: Outline) -> bool:
    verbs = "".join(verb for verb, _ in outline)
    return "C" not in verbs and "LL" not in verbs


def _gradient(
    server: Element, outline: Outline, context: Inherited, opacity: float
) -> tuple[Colour | Gradient | None, Matrix | None]:
    """The fill, and the matrix to draw it under if it is an elliptical one."""
    settings, stops = _inherited(server, context.ids, opacity)
    if len({colour for _, colour in stops}) < 2:
        return stops[0][1] if stops else None, None
    if settings.get("spreadMethod", "pad") != "pad":
        raise Inexact
    matrix, viewport = context.matrix, context.viewport
    if settings.get("gradientUnits") != "userSpaceOnUse":
        box = exact_bounds(outline)
        if not box.width or not box.height:
            return None, None
        matrix, viewport = compose(matrix, (box.width, 0, 0, box.height, box.x, box.y)), (1, 1)
    matrix = compose(matrix, values.transform(settings.get("gradientTransform", "")))

    def point(x: str, y: str, usual_x: str, usual_y: str) -> Point:
        return length(settings.get(x, usual_x), viewport[0]), length(settings.get(y, usual_y), viewport[1])

    if server.tag == "linearGradient":
        start, end = point("x1", "y1", "0", "0"), point("x2", "y2", "100%", "0")
        return stops[-1][1] if start == end else Gradient(*_axis(start, end, matrix), stops), None
    centre = point("cx", "cy", "50%", "50%")
    radius = length(settings.get("r", "50%"), values.diagonal(viewport))
    if radius <= 0:
        return stops[-1][1], None
    focus = point("fx", "fy", settings.get("cx", "50%"), settings.get("cy", "50%"))
    if math.dist(focus, centre) > radius / 1000 or length(settings.get("fr", "0")):
        raise Inexact
    scale, skew = values.split(matrix)
    x, y = (centre[0] * scale, centre[1] * scale) if skew else apply(matrix, centre)
    return Gradient(_rounded((x, y)), _rounded((x + radius * scale, y)), stops, radial=True), skew


def _axis(start: Point, end: Point, matrix: Matrix) -> tuple[Point, Point]:
    """A skewed linear gradient is still linear, along the line at right angles to its skewed bands."""
    (x, y), (end_x, end_y) = apply(matrix, start), apply(matrix, end)
    band_x, band_y = apply((*matrix[:4], 0, 0), (start[1] - end[1], end[0] - start[0]))
    along = ((end_x - x) * band_x + (end_y - y) * band_y) / (band_x**2 + band_y**2)
    return _rounded((x, y)), _rounded((end_x - along * band_x, end_y - along * band_y))


def _rounded(point: Point) -> Point:
    return round(bounded(point[0]), 4) + 0.0, round(bounded(point[1]), 4) + 0.0


def _inherited(
    server: Element | None, ids: dict[str, Element], opacity: float
) -> tuple[dict[str, str], tuple[tuple[float, Colour], ...]]:
    """A gradient's attributes and stops, with those that it takes from others."""
    settings: dict[str, str] = {}
    written: list[Element] = []
    while server is not None:
        if server.tag not in ("linearGradient", "radialGradient"):
            raise Inexact
        settings, written = server.attrib | settings, written or server.findall("stop")
        server = ids.get(server.attrib["href"][1:]) if "href" in server.attrib else None
    stops: list[tuple[float, Colour]] = []
    for stop in written:
        colour = values.colour(stop.attrib["stop-color"]) if "stop-color" in stop.attrib else BLACK
        if colour is None:
            raise Inexact
        offset = max(share(stop.get("offset", "0")), stops[-1][0] if stops else 0)
        stops.append((offset, _faded(colour, share(stop.get("stop-opacity", "1")) * opacity)))
    if stops and stops[0][0] > 0:
        stops.insert(0, (0, stops[0][1]))
    if stops and stops[-1][0] < 1:
        stops.append((1, stops[-1][1]))
    return settings, tuple(stops)


def _stroke(outline: Outline, context: Inherited) -> list[Item]:
    style, whole = context.style, values.diagonal(context.viewport)
    paint = _paint("stroke", "none", context)
    if paint is None or (width := length(style.get("stroke-width", "1"), whole)) <= 0:
        return []
    if not isinstance(paint, Colour):
        colours = {colour for _, colour in _inherited(paint, context.ids, 1)[1]}
        if len(colours) != 1:
            raise Inexact
        paint = colours.pop()
    colour = _faded(paint, share(style.get("stroke-opacity", "1")))
    if not colour.alpha:
        return []
    scale, skew = values.split(context.matrix)
    outline = placed(outline, (scale, 0, 0, scale, 0, 0) if skew else context.matrix)
    # PDFium lengthens a dash of 0, so that a row of dots drifts.
    dash = tuple(max(0.001, round(bounded(part * scale), 4)) for part in _dashes(style, whole))
    cap = _CAPS.get(style.get("stroke-linecap", ""))
    stroke = Stroke(colour, round(bounded(width * scale), 4), dash, cap or "butt")
    join = style.get("stroke-linejoin")
    if join in ("round", "bevel"):
        item: Item = Path(outline, None, stroke._replace(join="round" if join == "round" else "bevel"))
    else:
        item = _mitred(outline, stroke, length(style.get("stroke-miterlimit", "4")))
    return [Group((item,), skew) if skew else item]


def _dashes(style: dict[str, str], whole: float) -> list[float]:
    text = style.get("stroke-dasharray", "none")
    dash = [] if text == "none" else [length(part, whole) for part in re.findall(r"[^\s,]+", text)]
    if not any(dash) or min(dash) < 0:
        return []
    if length(style.get("stroke-dashoffset", "0"), whole):
        raise Inexact
    return dash * 2 if len(dash) % 2 else dash


def _mitred(outline: Outline, stroke: Stroke, limit: float) -> Item:
    """The model's mitre limit is fixed. Where another matters, the corners are bevelled and their points added."""
    points: list[Outline] = []
    agreed = True
    for (x, y), (in_x, in_y), (out_x, out_y) in joins(outline):
        cos_half = math.sqrt(max(0, 1 + in_x * out_x + in_y * out_y) / 2)
        sharpness = 1 / cos_half if cos_half else math.inf
        agreed &= (sharpness <= limit) == (sharpness <= _WRITERS_MITRE_LIMIT)
        if 1.0001 < sharpness <= limit:
            side = math.copysign(stroke.width / 2, in_x * out_y - in_y * out_x)
            reach = side * sharpness**2 / 2
            tip = (x + (in_y + out_y) * reach, y - (in_x + out_x) * reach)
            corners = [(x, y), (x + in_y * side, y - in_x * side), tip, (x + out_y * side, y - out_x * side)]
            points.append(polygon([_rounded(corner) for corner in corners[:: 1 if side > 0 else -1]]))
    if agreed or not points:
        return Path(outline, None, stroke._replace(join="miter" if agreed else "bevel"))
    if stroke.dash:
        raise Inexact
    solid = stroke.colour._replace(alpha=1)
    line = Path(outline, None, stroke._replace(colour=solid, join="bevel"))
    tips = Path(tuple(segment for point in points for segment in point), solid)
    return Group((line, tips), opacity=stroke.colour.alpha)
