"""SVG's clip paths, as outlines."""

from itertools import combinations
from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.draw.geometry import outline_bounds
from punchboard.draw.model import Outline
from punchboard.draw.pictures.svg import values
from punchboard.draw.pictures.svg.inherited import Inherited
from punchboard.draw.pictures.svg.shapes import CONVEX, SHAPES, exact_bounds, outline_of, placed
from punchboard.draw.pictures.svg.values import Inexact

_MOST_SHAPES = 200


class _ClipShape(NamedTuple):
    outline: Outline
    clockwise: bool  # known to be


def clips_of(element: Element, context: Inherited) -> list[Outline]:
    """The outlines that an element is clipped to, one after another. An empty one hides everything."""
    text = element.get("clip-path", "none")
    if text == "none":
        return []
    targets = values.references(text)
    if not targets:
        raise Inexact
    clip = context.ids.get(targets[0][1:])
    if clip is None:
        return []
    if clip.tag != "clipPath":
        raise Inexact
    inside = context.styled_as_parent_of(clip).inside(clip)
    if clip.get("clipPathUnits") == "objectBoundingBox":
        if element.tag not in SHAPES:
            raise Inexact
        box = exact_bounds(outline_of(element, context.viewport))
        inside = inside.moved((box.width, 0, 0, box.height, box.x, box.y))
    shapes = list(filter(None, (_shape(child, inside) for child in clip)))
    return [_union(shapes), *clips_of(clip, context)]


def _union(shapes: list[_ClipShape]) -> Outline:
    # Outlines that are joined make a union only if they lie apart or wind the same way.
    if not all(shape.clockwise for shape in shapes):
        boxes = [outline_bounds(shape.outline) for shape in shapes]
        if len(boxes) > _MOST_SHAPES or any(one.overlaps(other) for one, other in combinations(boxes, 2)):
            raise Inexact
    return tuple(segment for shape in shapes for segment in shape.outline)


def _shape(element: Element, context: Inherited) -> _ClipShape | None:
    if element.tag == "text" or element.get("clip-path", "none") != "none":
        raise Inexact
    if element.get("display") == "none":
        return None
    context = context.inside(element)
    if element.tag == "use":
        target, context = context.used_by(element)
        return None if target is None else _shape(target, context)
    if element.tag not in SHAPES or not context.visible:
        return None
    outline, convex = outline_of(element, context.viewport), element.tag in CONVEX
    if not outline:
        return None
    # One subpath of four points or fewer cannot wind round anything twice.
    winds_once = convex or sum(len(numbers) for _, numbers in outline) <= 10
    if context.style.get("clip-rule") == "evenodd" and not winds_once:
        raise Inexact
    return _ClipShape(placed(outline, context.matrix), clockwise=convex and values.determinant(context.matrix) > 0)
