"""Rewrites what browsers understand, and the tracer or resvg would misread, into plain SVG that means the same."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from punchboard.draw.pictures.svg import values
from punchboard.draw.pictures.svg.vocabulary import KEYWORDS

_NEVER_NEGATIVE = ("rx", "ry", "stroke-width")
_WATCHED = {*KEYWORDS, *_NEVER_NEGATIVE, "display", "filter"}
_NEGATIVE = re.compile(r"-[0.]*[1-9]")
_FIRST_LETTER = re.compile(r"(?<![\w'’])\w")


def normalise(root: Element, ids: Mapping[str, Element]) -> None:
    for element in root.iter():
        for key in _WATCHED.intersection(element.attrib):
            value = _valid(key, element.attrib[key], ids)
            if value is None:
                del element.attrib[key]
            else:
                element.set(key, value)
    if root.find(".//text") is not None:
        _change_case(root, "none")


def _valid(key: str, value: str, ids: Mapping[str, Element]) -> str | None:
    """None for a value that is to be ignored."""
    if key in _NEVER_NEGATIVE:
        return None if _NEGATIVE.match(value) else value
    if key == "filter":  # resvg would hide what has lost its filter
        is_lost = any(target[1:] not in ids for target in values.references(value))
        return None if is_lost else value
    value = value.lower()
    return value if key == "display" or value == "inherit" or value in KEYWORDS[key] else None


def _change_case(element: Element, how: str) -> None:
    """Carries out `text-transform`."""
    if element.get("text-transform", "inherit") != "inherit":
        how = element.attrib["text-transform"].lower()
    if element.tag in ("text", "tspan", "textPath", "a"):
        element.text = _in_case(element.text, how)
        for child in element:
            child.tail = _in_case(child.tail, how)
    for child in element:
        _change_case(child, how)


def _in_case(text: str | None, how: str) -> str | None:
    if text and how == "uppercase":
        return text.upper()
    if text and how == "lowercase":
        return text.lower()
    if text and how == "capitalize":
        return _FIRST_LETTER.sub(lambda letter: letter[0].upper(), text)
    return text
