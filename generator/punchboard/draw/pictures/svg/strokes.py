"""SVG's strokes, as the drawing model's."""

import math
import re
from typing import Literal

from punchboard.draw.geometry import polygon
from punchboard.draw.model import Colour, Group, Item, Outline, Path, Point, Stroke
from punchboard.draw.pictures.svg import values
from punchboard.draw.pictures.svg.gradients import gradient_parts
from punchboard.draw.pictures.svg.inherited import Inherited
from punchboard.draw.pictures.svg.shapes import has_dots, joins, placed, rounded
from punchboard.draw.pictures.svg.values import Inexact, bounded, faded, length, share

_CAPS: dict[str, Literal["butt", "round", "square"]] = {"butt": "butt", "round": "round", "square": "square"}
_JOINS: dict[str, Literal["miter", "round", "bevel"]] = {"miter": "miter", "round": "round", "bevel": "bevel"}
_WRITERS_MITRE_LIMIT = 4
_SHORTEST_DASH = 0.001  # PDFium lengthens a dash of 0, so that a row of dots drifts


def stroked(outline: Outline, on_page: Outline, context: Inherited) -> list[Item]:
    """`on_page` is the outline under the context's matrix."""
    style, whole = context.style, values.diagonal(context.viewport)
    colour = _colour(context)
    if colour is None or not colour.alpha:
        return []
    width = length(style.get("stroke-width", "1"), whole)
    if width <= 0:
        return []
    cap, join = _CAPS.get(style.get("stroke-linecap", "butt")), _JOINS.get(style.get("stroke-linejoin", "miter"))
    if cap is None or join is None:
        raise Inexact
    scale, skew = values.split(context.matrix)
    outline = placed(outline, (scale, 0, 0, scale, 0, 0)) if skew else on_page
    if cap != "butt" and has_dots(outline, cap):
        raise Inexact
    dash = tuple(max(_SHORTEST_DASH, round(bounded(part * scale), 4)) for part in _dashes(style, whole))
    stroke = Stroke(colour, round(bounded(width * scale), 4), dash, cap, join)
    item: Item = Path(outline, None, stroke)
    if join == "miter" and (limit := length(style.get("stroke-miterlimit", "4"))) != _WRITERS_MITRE_LIMIT:
        item = _mitred(outline, stroke, limit)
    return [Group((item,), skew) if skew else item]


def _colour(context: Inherited) -> Colour | None:
    paint = context.paint("stroke", "none")
    if paint is None:
        return None
    if not isinstance(paint, Colour):
        _, stops = gradient_parts(paint, context.ids, 1)
        colours = {colour for _, colour in stops}
        if len(colours) != 1:  # Inkscape's swatches are gradients of one colour
            raise Inexact
        paint = colours.pop()
    return faded(paint, share(context.style.get("stroke-opacity", "1")))


def _dashes(style: dict[str, str], whole: float) -> list[float]:
    text = style.get("stroke-dasharray", "none")
    if text == "none":
        return []
    dash = [length(part, whole) for part in re.findall(r"[^\s,]+", text)]
    if not any(dash) or min(dash) < 0:
        return []
    if length(style.get("stroke-dashoffset", "0"), whole):
        raise Inexact
    return dash * 2 if len(dash) % 2 else dash


def _mitred(outline: Outline, stroke: Stroke, limit: float) -> Item:
    """The model's mitre limit is fixed. Where another matters, the corners are bevelled and their points added."""
    pointed = []
    limits_agree = True
    for corner, inwards, outwards in joins(outline):
        cos_half = math.sqrt(max(0, 1 + inwards[0] * outwards[0] + inwards[1] * outwards[1]) / 2)
        sharpness = 1 / cos_half if cos_half else math.inf
        if (sharpness <= limit) != (sharpness <= _WRITERS_MITRE_LIMIT):
            limits_agree = False
        if 1.0001 < sharpness <= limit:
            pointed.append((corner, inwards, outwards, sharpness))
    if limits_agree:
        return Path(outline, None, stroke)
    if not pointed:
        return Path(outline, None, stroke._replace(join="bevel"))
    if stroke.dash:
        raise Inexact
    solid = stroke.colour._replace(alpha=1)
    line = Path(outline, None, stroke._replace(colour=solid, join="bevel"))
    tips = Path(tuple(segment for join in pointed for segment in _tip(*join, stroke.width)), solid)
    return Group((line, tips), opacity=stroke.colour.alpha)


def _tip(corner: Point, inwards: Point, outwards: Point, sharpness: float, width: float) -> Outline:
    """The point of one mitre. All wind the same way, so that they can be filled as one path."""
    (x, y), (in_x, in_y), (out_x, out_y) = corner, inwards, outwards
    side = math.copysign(width / 2, in_x * out_y - in_y * out_x)
    reach = side * sharpness**2 / 2
    tip = (x + (in_y + out_y) * reach, y - (in_x + out_x) * reach)
    corners = [corner, (x + in_y * side, y - in_x * side), tip, (x + out_y * side, y - out_x * side)]
    if side <= 0:
        corners.reverse()
    return polygon([rounded(point) for point in corners])
