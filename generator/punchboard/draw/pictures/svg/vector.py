"""Walks an SVG's tree into paths and groups. Raises Inexact at anything that it is not sure of."""

from xml.etree.ElementTree import Element

from punchboard.draw.geometry import IDENTITY, compose, rectangle
from punchboard.draw.model import Box, Group, Item, Path
from punchboard.draw.pictures.svg import values
from punchboard.draw.pictures.svg.clips import clips_of
from punchboard.draw.pictures.svg.document import SvgDocument
from punchboard.draw.pictures.svg.inherited import Inherited
from punchboard.draw.pictures.svg.paint import painted
from punchboard.draw.pictures.svg.shapes import CONVEX, SHAPES, outline_of, placed
from punchboard.draw.pictures.svg.values import Inexact, length
from punchboard.draw.pictures.svg.vocabulary import EFFECTS, MARKERS

_CONTAINERS = ("g", "a", "switch")
_TRACED = {*SHAPES, *_CONTAINERS, "use", "svg"}


def trace(document: SvgDocument, scale: float) -> list[Item]:
    root = document.root
    if values.transform(root.get("transform", "")) != IDENTITY or _plainly_needs_resvg(root):
        raise Inexact
    matrix, viewport = values.fitted(root.attrib, Box(0, 0, document.width, document.height))
    parents = {child: parent for parent in root.iter() for child in parent}
    context = Inherited(document.ids, parents, {}, compose((scale, 0, 0, scale, 0, 0), matrix), viewport)
    group = Element("g", root.attrib)
    group.extend(root)
    items = _items(group, context)
    if "background-color" in root.attrib and (background := values.colour(root.attrib["background-color"])):
        page = Box(0, 0, document.width * scale, document.height * scale)
        return [Path(rectangle(page), background), *items]
    return items


def _plainly_needs_resvg(element: Element) -> bool:
    """A quick look, so that no time goes on tracing the shapes that come before a signature or a shadow."""
    if element.get("display") == "none":
        return False
    if _is_text_or_picture(element):
        return True
    if element.tag not in _TRACED:
        return False
    if any(element.get(key, turned_off) != turned_off for key, turned_off in EFFECTS.items()):
        return True
    return element.get("opacity") != "0" and any(map(_plainly_needs_resvg, element))


def _is_text_or_picture(element: Element) -> bool:
    return element.tag == "image" or (element.tag == "text" and bool("".join(element.itertext()).strip()))


def _items(element: Element, context: Inherited, user: Element | None = None) -> list[Item]:
    """`user` is the <use> that shows this element, if one does."""
    if element.get("display") == "none":
        return []
    if _is_text_or_picture(element):
        raise Inexact
    is_used_symbol = element.tag == "symbol" and user is not None
    if element.tag not in _TRACED and not is_used_symbol:
        return []  # a definition, or an element that SVG does not draw
    context = context.inside(element)
    opacity = values.share(element.get("opacity", "1"))
    if not opacity or not values.determinant(context.matrix):
        return []
    if element.tag in SHAPES:
        items, opacity = _shape(element, context, opacity), 1
    elif element.tag == "use":
        target, context = context.used_by(element)
        items = [] if target is None else _items(target, context, element)
    elif element.tag in _CONTAINERS:
        items = [item for child in element for item in _items(child, context)]
    else:
        items = _viewport(element, context, user)
    for clip in clips_of(element, context):
        items = [Group(tuple(items), clip=clip)] if items and clip else []
    return [Group(tuple(items), opacity=opacity)] if items and opacity < 1 else items


def _shape(element: Element, context: Inherited, opacity: float) -> list[Item]:
    if not context.visible:
        return []
    if element.tag not in CONVEX and any(context.style.get(key, "none") != "none" for key in MARKERS):
        raise Inexact
    outline = outline_of(element, context.viewport)
    return painted(outline, context, opacity) if outline else []


def _viewport(element: Element, context: Inherited, user: Element | None) -> list[Item]:
    """An <svg> or a <symbol>."""
    sized = element.attrib if user is None else element.attrib | user.attrib
    across, down = context.viewport
    x, y = length(element.get("x", "0"), across), length(element.get("y", "0"), down)
    port = Box(x, y, length(sized.get("width", "100%"), across), length(sized.get("height", "100%"), down))
    if port.width <= 0 or port.height <= 0:
        return []
    matrix, viewport = values.fitted(element.attrib, port)
    inside = context.moved(matrix)._replace(viewport=viewport)
    items = [item for child in element for item in _items(child, inside)]
    if element.get("overflow") in ("visible", "auto") or not items:
        return items
    return [Group(tuple(items), clip=placed(rectangle(port), context.matrix))]
