"""The fill and stroke of one SVG shape, as items of the drawing model."""

import re

from punchboard.draw.geometry import compose
from punchboard.draw.model import Colour, Group, Item, Outline, Path, Stroke
from punchboard.draw.pictures.svg import values
from punchboard.draw.pictures.svg.gradients import GradientFill, gradient_fill
from punchboard.draw.pictures.svg.inherited import Inherited
from punchboard.draw.pictures.svg.shapes import placed
from punchboard.draw.pictures.svg.strokes import stroked
from punchboard.draw.pictures.svg.values import faded, share

_SHORT_SUBPATH = re.compile("ML?L?Z?(?=M|$)")  # in the verbs of an outline


def painted(outline: Outline, context: Inherited, opacity: float) -> list[Item]:
    on_page = placed(outline, context.matrix)
    strokes = stroked(outline, on_page, context)
    has_solid_stroke = bool(strokes) and context.style.get("stroke-dasharray", "none") == "none"
    # A lone line has no inside, but PDF viewers would fill a hairline along it.
    area = _without_lone_lines(on_page)
    fills = _filled(outline, on_page if has_solid_stroke else area, context) if area else []
    order = [word for word in context.style.get("paint-order", "").split() if word in ("fill", "stroke")]
    items = strokes + fills if order[:1] == ["stroke"] else fills + strokes
    match items:
        case [Path(fill=Colour() as fill, stroke=None) as path]:
            return [Path(path.outline, faded(fill, opacity), None, path.even_odd)]
        case [Path(fill=None, stroke=Stroke() as stroke) as path]:
            return [path._replace(stroke=stroke._replace(colour=faded(stroke.colour, opacity)))]
        case [Path(fill=Colour(), stroke=None) as path, Path(fill=None, stroke=Stroke() as stroke)]:
            if stroke.colour.alpha == 1:
                items = [Path(path.outline, path.fill, stroke, path.even_odd)]
    return [Group(tuple(items), opacity=opacity)] if items and opacity < 1 else items


def _filled(outline: Outline, on_page: Outline, context: Inherited) -> list[Item]:
    paint = context.paint("fill", "#000000")
    opacity = share(context.style.get("fill-opacity", "1"))
    if paint is None or not opacity:
        return []
    if isinstance(paint, Colour):
        fill, skew = GradientFill(faded(paint, opacity) if paint.alpha else None)
    else:
        fill, skew = gradient_fill(paint, outline, context, opacity)
    if fill is None:
        return []
    even_odd = context.style.get("fill-rule") == "evenodd"
    if skew is None:
        return [Path(on_page, fill, even_odd=even_odd)]
    unskewed = placed(_without_lone_lines(outline), compose(values.inverse(skew), context.matrix))
    return [Group((Path(unskewed, fill, even_odd=even_odd),), skew)]


def _without_lone_lines(outline: Outline) -> Outline:
    verbs = "".join([verb for verb, _ in outline])
    if not _SHORT_SUBPATH.search(verbs):
        return outline
    subpaths = [outline[found.start() : found.end()] for found in re.finditer("M[^M]*", verbs)]
    return tuple(segment for subpath in subpaths if not _is_lone_line(subpath) for segment in subpath)


def _is_lone_line(subpath: Outline) -> bool:
    return all(verb != "C" for verb, _ in subpath) and len({point for _, point in subpath if point}) < 3
