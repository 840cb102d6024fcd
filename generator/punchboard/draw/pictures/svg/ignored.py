"""Finds what a browser or Inkscape would draw, and neither the tracer nor resvg does."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from xml.etree.ElementTree import Element

from punchboard.draw.pictures.svg import values
from punchboard.draw.pictures.svg.vocabulary import BLEND_MODES, MEASURES, UNDRAWN, UNDRAWN_IN_TEXT
from punchboard.kit.path_reader import NUMBER

_PAINT_SERVERS = ("linearGradient", "radialGradient", "pattern")
_UNDRAWN_PAINTS = {"meshgradient": "a mesh gradient", "mesh": "a mesh gradient", "hatch": "a hatch"}
_UNDRAWN_ELEMENTS = ("video", "canvas", "iframe")
_UNDRAWN_INPUTS = ("BackgroundImage", "BackgroundAlpha", "FillPaint", "StrokePaint")
_WATCHED = {*UNDRAWN, *UNDRAWN_IN_TEXT, "display", "clip-path", "mask", "mix-blend-mode", "in", "in2", "side"}
_MEASURE = re.compile(f"(?:{NUMBER}(?:px|pt|pc|mm|cm|in|em|ex|%)?|auto|inherit|none|null|undefined|)", re.IGNORECASE)


def ignored_features(root: Element, ids: Mapping[str, Element], unknown: Mapping[Element, list[str]]) -> set[str]:
    """Each finishes the sentence "The picture uses ...". `unknown` gives the styles that are not in our vocabulary."""
    found: set[str] = set()
    for element, is_dashed in _displayed(root):
        if is_dashed and "pathLength" in element.attrib:
            found.add("pathLength")
        found.update(f"the style '{key[:40]}'" for key in unknown.get(element, ()))
        found.update(_of_element(element, ids))
        for key in MEASURES.intersection(element.attrib):
            is_page_size = element is root and key in ("width", "height")  # any will do
            if not (_is_measure(element.attrib[key]) or is_page_size):
                found.add(f"the {key} '{element.attrib[key][:40]}'")
        for key in _WATCHED.intersection(element.attrib):
            if feature := _of_attribute(element, key):
                found.add(feature)
    return found


@lru_cache(maxsize=256)
def _is_measure(value: str) -> bool:
    return _MEASURE.fullmatch(value) is not None


def _displayed(root: Element) -> Iterator[tuple[Element, bool]]:
    """Each with whether it has or inherits dashes."""
    waiting = [(root, "none")]
    while waiting:
        element, dashes = waiting.pop()
        if element.get("display") != "none":
            dashes = element.get("stroke-dasharray", dashes)
            yield element, dashes != "none"
            waiting += [(child, dashes) for child in element]


def _of_element(element: Element, ids: Mapping[str, Element]) -> Iterator[str]:
    if element.tag in _UNDRAWN_ELEMENTS:
        yield f"<{element.tag}>"
    if element.tag in _PAINT_SERVERS and "transform" in element.attrib:
        yield "a CSS transform on a gradient or pattern"
    if element.tag in _PAINT_SERVERS and "transform-origin" in element.attrib:
        yield "transform-origin on a gradient or pattern"
    for paint in ("fill", "stroke"):
        for target in values.references(element.get(paint, "")):
            server = ids.get(target[1:])
            if server is not None and server.tag not in _PAINT_SERVERS:
                yield _UNDRAWN_PAINTS.get(server.tag.lower(), f"<{server.tag[:40]}> as a paint")


def _of_attribute(element: Element, key: str) -> str | None:
    value = element.attrib[key]
    if value == "inherit":
        return None
    if key in UNDRAWN_IN_TEXT:
        has_text = any(part.tag in ("text", "tspan", "textPath") for part in element.iter())
        return key if has_text and value.lower() not in UNDRAWN_IN_TEXT[key] else None
    match key:
        case "transform-box" if "transform" not in element.attrib:
            return None
        case "color-interpolation" if not element.tag.endswith("Gradient"):
            return None
        case _ if key in UNDRAWN and value.lower() not in UNDRAWN[key]:
            return key
        case "display" if value == "contents":
            return "display: contents"
        case "clip-path" | "mask" if "(" in value and not values.references(value):
            return f"a CSS shape as a {key}"
        case "mix-blend-mode" if value not in BLEND_MODES:
            return f"the blend mode '{value[:40]}'"
        case "in" | "in2" if value in _UNDRAWN_INPUTS:
            return f"the filter input {value}"
        case "side" if element.tag == "textPath" and value == "right":
            return "text on the far side of a path"
    return None
