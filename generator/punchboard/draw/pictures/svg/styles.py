"""Works an SVG's CSS into its elements, so that the tracer and resvg read the same plain values."""

import re
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.draw.geometry import compose
from punchboard.draw.model import Matrix
from punchboard.draw.pictures.svg import values
from punchboard.draw.pictures.svg.css import INTRICATE, LONGEST_VALUE, Declaration, StyleSheet, declarations
from punchboard.draw.pictures.svg.markup import unsupported
from punchboard.draw.pictures.svg.vocabulary import is_unknown
from punchboard.kit import limits
from punchboard.problems import excerpt

_COLOURS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color")
_TRANSFORMS = ("transform", "gradientTransform", "patternTransform")
_REWRITTEN_ATTRIBUTES = (*_COLOURS, *_TRANSFORMS)
_MOVES = ("translate", "rotate", "scale")  # properties that come before `transform`, in this order
_PROPERTY = re.compile("[a-z][a-zA-Z-]*")
_PLAIN_COLOUR = re.compile("#[0-9a-f]{6}")
_KEYWORDS = {word.lower(): word for word in ("none", "inherit", "currentColor", "context-fill", "context-stroke")}
_INITIAL = {"fill": "#000000", "stroke": "none"}
_STYLE_ONLY = ("mix-blend-mode", "isolation", "font-kerning")  # resvg ignores these as attributes
_NOT_PROPERTIES = ("href", "id", "class", "style", "xmlns")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")


def apply_styles(root: Element, sheet: StyleSheet, name: str) -> dict[Element, list[str]]:
    """Gives the properties of each element that nothing will draw."""
    cascade = _Cascade(sheet, name)
    cascade.apply(root, {})
    return cascade.unknown


class _Reading(NamedTuple):
    plain: str | None  # the value as both readers understand it: empty if there is nothing to set, None if unreadable
    is_unknown: bool


class _Cascade:
    def __init__(self, sheet: StyleSheet, name: str) -> None:
        self.sheet, self.name = sheet, name
        self.unknown: dict[Element, list[str]] = {}

    def apply(self, element: Element, variables: dict[str, str]) -> None:
        attributes = element.attrib
        style = attributes.pop("style", "")
        is_alone = element not in self.sheet.matched and attributes.keys().isdisjoint(_REWRITTEN_ATTRIBUTES)
        if is_alone and (plain := _plain_style(style)) is not None:
            attributes.update(plain)
        else:
            declared = [*self.sheet.matched.get(element, ()), *declarations(style)]
            declared.sort(key=attrgetter("important"))
            variables = self._with_own(variables, declared)
            given = [Declaration(key, attributes.pop(key)) for key in _REWRITTEN_ATTRIBUTES if key in attributes]
            self._set(element, given + declared, variables)
        if not attributes.keys().isdisjoint(_STYLE_ONLY):
            _restore_style(attributes)
        for child in element:
            self.apply(child, variables)

    def _with_own(self, inherited: dict[str, str], declared: list[Declaration]) -> dict[str, str]:
        own = {key: value for key, value, _ in declared if key[:2] == "--"}
        if not own:
            return inherited
        variables = inherited | own
        limits.enforce(len(variables), limits.SVG_STYLE_VARIABLES, f"CSS variables in {self.name}")
        for key, value in own.items():
            variables[key] = _substituted(value, variables)[:LONGEST_VALUE]
        return variables

    def _set(self, element: Element, declared: list[Declaration], variables: dict[str, str]) -> None:
        attributes = element.attrib
        unread, moves = {}, {}
        for key, written, _ in declared:
            value = _substituted(written, variables) if "var(" in written else written
            if key in _COLOURS and _PLAIN_COLOUR.fullmatch(value):  # too many differ to be worth remembering
                attributes[key] = value
                continue
            plain, unknown = _read(key, value)
            if unknown:
                self.unknown.setdefault(element, []).append(key)
            if key in _MOVES:
                moves[key] = value
            elif plain is None:
                unread[key] = written
            elif plain:
                attributes[key] = plain
        for key, written in unread.items():
            # Editors put a plain value beside a modern one, for programs like this.
            if key not in attributes and key != "background-color":
                hint = "Correct it, or save the picture as PNG."
                raise unsupported(self.name, f"has the {key} {excerpt(written)}", hint)
        for key in reversed(_MOVES) if moves else ():
            self._move(element, key, moves.get(key, "none"))

    def _move(self, element: Element, key: str, value: str) -> None:
        if value in ("none", "initial", "unset"):
            return
        try:
            matrix = compose(values.transform(f"{key}({value})"), values.transform(element.get("transform", "")))
        except values.Inexact:
            self.unknown.setdefault(element, []).append(key)
        else:
            element.set("transform", _matrix_text(matrix))


def _plain_style(style: str) -> list[tuple[str, str]] | None:
    """The attributes that a style comes to, as editors write one on every shape. None if it needs the whole cascade."""
    if INTRICATE.search(style):
        return None
    attributes = []
    for text in filter(None, style.split(";")):
        key, _, value = text.partition(":")
        is_colour = key in _COLOURS and _PLAIN_COLOUR.fullmatch(value)
        attribute = (key, value) if is_colour else _plain_declaration(text)
        if attribute is None:
            return None
        attributes.append(attribute)
    return attributes


@lru_cache(maxsize=1024)
def _plain_declaration(text: str) -> tuple[str, str] | None:
    match declarations(text):
        case [(key, value, _)] if key not in _MOVES and "var(" not in value:
            plain, unknown = _read(key, value)
            return (key, plain) if plain and not unknown else None
    return None


def _restore_style(attributes: dict[str, str]) -> None:
    kept = [f"{key}:{attributes[key]}" for key in _STYLE_ONLY if _PROPERTY.fullmatch(attributes.get(key, ""))]
    if kept:
        attributes["style"] = ";".join(kept)


def _substituted(value: str, variables: dict[str, str]) -> str:
    if "var(" not in value or len(value) > LONGEST_VALUE:
        return value
    value = _VARIABLE.sub(lambda match: variables.get(match[1], match[2] or "inherit"), value)
    return value[:LONGEST_VALUE].strip()


@lru_cache(maxsize=1024)
def _read(key: str, value: str) -> _Reading:
    is_property = key not in _NOT_PROPERTIES and _PROPERTY.fullmatch(key)
    unknown = key not in (*_NOT_PROPERTIES, *_TRANSFORMS) and is_unknown(key, value)
    return _Reading(_plain(key, value) if is_property else "", unknown)


def _plain(key: str, value: str) -> str | None:
    if value == "unset":
        return "inherit"
    if value == "initial":
        return _INITIAL.get(key, "")
    if key in _TRANSFORMS:
        if ")" in value and not value.rstrip(", ;").endswith(")"):
            return ""  # a fault in one step voids them all
        try:
            return _matrix_text(values.transform(value))
        except values.Inexact:
            return None
    if key not in _COLOURS or not value or values.references(value):
        return value
    return _KEYWORDS.get(value.lower()) or _hexadecimal(value)


def _matrix_text(matrix: Matrix) -> str:
    return f"matrix({' '.join(map(repr, matrix))})"


def _hexadecimal(text: str) -> str | None:
    colour = values.colour(text.partition(" icc-color")[0].partition(" device-cmyk")[0])
    if colour is None:
        return None
    parts = colour[:3] if colour.alpha == 1 else colour
    return "#" + bytes([round(part * 255) for part in parts]).hex()
