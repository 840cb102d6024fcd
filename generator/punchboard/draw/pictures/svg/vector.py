"""Walks an SVG's tree into paths and groups. Raises Inexact at anything that they cannot say exactly."""

from itertools import combinations
from xml.etree.ElementTree import Element

from punchboard.draw.geometry import compose, outline_bounds, rectangle, translation
from punchboard.draw.model import Box, Group, Item, Outline, Path
from punchboard.draw.pictures.svg import values
from punchboard.draw.pictures.svg.document import SvgDocument
from punchboard.draw.pictures.svg.paint import Inherited, painted
from punchboard.draw.pictures.svg.shapes import SHAPES, exact_bounds, outline_of, placed
from punchboard.draw.pictures.svg.values import Inexact, length

_MARKERS = ("marker-start", "marker-mid", "marker-end")
_INHERITED = {
    *("fill", "fill-opacity", "fill-rule", "clip-rule", "color", "paint-order", "visibility", *_MARKERS),
    *("stroke", "stroke-width", "stroke-opacity", "stroke-dasharray", "stroke-dashoffset"),
    *("stroke-linecap", "stroke-linejoin", "stroke-miterlimit"),
}
_EFFECTS = {"mask": "none", "filter": "none", "mix-blend-mode": "normal"}
_CONTAINERS = ("g", "a", "switch")
_CONVEX = ("rect", "circle", "ellipse")
_MOST_CLIP_SHAPES = 200
_LONGEST_VALUE = 200
_ORIGINS = {"left": "0", "top": "0", "center": "50%", "right": "100%", "bottom": "100%"}


def trace(document: SvgDocument, scale: float) -> list[Item]:
    root, page = document.root, Box(0, 0, document.width * scale, document.height * scale)
    if values.transform(root.get("transform", "")) != (1, 0, 0, 1, 0, 0):
        raise Inexact
    matrix, viewport = values.fitted(root.attrib, Box(0, 0, document.width, document.height))
    context = Inherited(document.ids, {}, compose((scale, 0, 0, scale, 0, 0), matrix), viewport)
    group = Element("g", root.attrib)
    group.extend(root)
    background = values.colour(root.attrib["background-color"]) if "background-color" in root.attrib else None
    return [*([Path(rectangle(page), background)] if background else []), *_items(group, context)]


def _entered(element: Element, context: Inherited) -> Inherited:
    if any(element.get(key, usual) != usual for key, usual in _EFFECTS.items()):
        raise Inexact
    own = {key: value for key, value in element.attrib.items() if key in _INHERITED and value != "inherit"}
    if any(len(value) > _LONGEST_VALUE for value in own.values()):  # it would be read again for every shape
        raise Inexact
    if own.get("color") == "currentColor":
        del own["color"]
    matrix = context.matrix
    if "transform" in element.attrib:
        x, y = _origin(element, context)
        turned = compose(values.transform(element.attrib["transform"]), translation(-x, -y))
        matrix = compose(matrix, compose(translation(x, y), turned))
    return context._replace(style=context.style | own, matrix=matrix)


def _origin(element: Element, context: Inherited) -> tuple[float, float]:
    x, y, *_ = [*element.get("transform-origin", "0 0").split(), "center", "center"]
    if x in ("top", "bottom") or y in ("left", "right"):
        x, y = y, x
    return length(_ORIGINS.get(x, x), context.viewport[0]), length(_ORIGINS.get(y, y), context.viewport[1])


def _items(element: Element, context: Inherited, user: Element | None = None) -> list[Item]:
    tag = element.tag
    if element.get("display") == "none":
        return []
    if tag == "image" or (tag == "text" and "".join(element.itertext()).strip()):
        raise Inexact
    if not (tag in SHAPES or tag in _CONTAINERS or tag in ("use", "svg") or (tag == "symbol" and user is not None)):
        return []
    context = _entered(element, context)
    opacity = values.share(element.get("opacity", "1"))
    if not opacity or not values.determinant(context.matrix):
        return []
    if tag in SHAPES:
        items, opacity = _shape(element, context, opacity), 1
    elif tag == "use":
        target, context = _used(element, context)
        items = [] if target is None else _items(target, context, element)
    elif tag in _CONTAINERS:
        items = [item for child in element for item in _items(child, context)]
    else:
        items = _viewport(element, context, user)
    for clip in _clips(element, context):
        items = [Group(tuple(items), clip=clip)] if items and clip else []
    return [Group(tuple(items), opacity=opacity)] if items and opacity < 1 else items


def _shape(element: Element, context: Inherited, opacity: float) -> list[Item]:
    if not _visible(context):
        return []
    if element.tag not in _CONVEX and any(context.style.get(key, "none") != "none" for key in _MARKERS):
        raise Inexact
    outline = outline_of(element, context.viewport)
    return painted(outline, context, opacity) if outline else []


def _visible(context: Inherited) -> bool:
    return context.style.get("visibility") not in ("hidden", "collapse")


def _used(use: Element, context: Inherited) -> tuple[Element | None, Inherited]:
    x, y = length(use.get("x", "0"), context.viewport[0]), length(use.get("y", "0"), context.viewport[1])
    target = context.ids.get(use.attrib["href"][1:]) if "href" in use.attrib else None
    return target, context._replace(matrix=compose(context.matrix, translation(x, y)))


def _viewport(element: Element, context: Inherited, user: Element | None) -> list[Item]:
    sized = element.attrib | (user.attrib if user is not None else {})
    across, down = context.viewport
    x, y = length(element.get("x", "0"), across), length(element.get("y", "0"), down)
    port = Box(x, y, length(sized.get("width", "100%"), across), length(sized.get("height", "100%"), down))
    if port.width <= 0 or port.height <= 0:
        return []
    matrix, viewport = values.fitted(element.attrib, port)
    inside = context._replace(matrix=compose(context.matrix, matrix), viewport=viewport)
    items = [item for child in element for item in _items(child, inside)]
    if element.get("overflow") in ("visible", "auto") or not items:
        return items
    return [Group(tuple(items), clip=placed(rectangle(port), context.matrix))]


def _clips(element: Element, context: Inherited) -> list[Outline]:
    """The outlines that an element is clipped to, one after another. An empty one hides everything."""
    text = element.get("clip-path", "none")
    if text == "none":
        return []
    if not (targets := values.references(text)):
        raise Inexact
    if (clip := context.ids.get(targets[0][1:])) is None:
        return []
    if clip.tag != "clipPath":
        raise Inexact
    inside = _entered(clip, context._replace(style={"clip-rule": context.style.get("clip-rule", "nonzero")}))
    if clip.get("clipPathUnits") == "objectBoundingBox":
        if element.tag not in SHAPES:
            raise Inexact
        box = exact_bounds(outline_of(element, context.viewport))
        inside = inside._replace(matrix=compose(inside.matrix, (box.width, 0, 0, box.height, box.x, box.y)))
    parts = [part for child in clip if (part := _clip_part(child, inside))]
    # Outlines that are joined make a union only if they lie apart or wind the same way.
    if not all(clockwise for _, clockwise in parts):
        boxes = [outline_bounds(outline) for outline, _ in parts]
        if len(boxes) > _MOST_CLIP_SHAPES or any(one.overlaps(other) for one, other in combinations(boxes, 2)):
            raise Inexact
    return [tuple(segment for outline, _ in parts for segment in outline), *_clips(clip, context)]


def _clip_part(element: Element, context: Inherited) -> tuple[Outline, bool] | None:
    """One shape of a clip, and whether it is known to run clockwise."""
    if element.tag == "text" or element.get("clip-path", "none") != "none":
        raise Inexact
    if element.get("display") == "none":
        return None
    context = _entered(element, context)
    if element.tag == "use":
        target, context = _used(element, context)
        return None if target is None else _clip_part(target, context)
    if element.tag not in SHAPES or not _visible(context):
        return None
    outline, convex = outline_of(element, context.viewport), element.tag in _CONVEX
    # One subpath of four points or fewer cannot wind round anything twice.
    simple = convex or sum(len(numbers) for _, numbers in outline) <= 10
    if context.style.get("clip-rule") == "evenodd" and not simple:
        raise Inexact
    return (placed(outline, context.matrix), convex and values.determinant(context.matrix) > 0) if outline else None
