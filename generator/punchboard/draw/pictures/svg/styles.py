"""Works an SVG's CSS into its elements, so that the tracer and resvg read the same plain values."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

from punchboard.draw.pictures.svg import values
from punchboard.draw.pictures.svg.markup import unsupported
from punchboard.kit import limits
from punchboard.problems import excerpt

Declaration = tuple[str, str, bool]  # property, value, whether it is important

_COLOURS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color")
_KEYWORDS = {word.lower(): word for word in ("none", "inherit", "currentColor", "context-fill", "context-stroke")}
_STYLE_ONLY = ("mix-blend-mode", "isolation", "font-kerning", "font")  # resvg ignores these as attributes
_NOT_PROPERTIES = ("href", "id", "class", "style", "xmlns", "viewBox")
_FONT = re.compile(r"(.*?)(?<!\S)([\d.]+(?:px|pt|pc|mm|cm|in|em|ex|%))(?:\s*/\s*\S+)?\s+(.+)")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_LONGEST_VALUE = 1000


def apply_styles(root: Element, name: str) -> None:
    sheets = [sheet for sheet in root.iter("style") if sheet.get("type", "text/css") in ("text/css", "")]
    css = "\n".join("".join(sheet.itertext()) for sheet in sheets)
    _apply(root, _matched(root, css, name) if css.strip() else {}, {}, name)


def _matched(root: Element, css: str, name: str) -> dict[Element, list[Declaration]]:
    import cssselect2
    import tinycss2

    matcher, tried, applied = cssselect2.Matcher(), 0, 0
    for rule in _rules(tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True), name):
        declarations = _declarations(tinycss2.serialize(rule.content))
        with suppress(cssselect2.SelectorError):  # CSS says to ignore such a rule
            for selector in cssselect2.compile_selector_list(rule.prelude):
                if selector.pseudo_element is None:
                    matcher.add_selector(selector, declarations)
                    tried += bool(selector.id is None and selector.class_name is None)
    elements = list(cssselect2.ElementWrapper.from_xml_root(root).iter_subtree())
    found = {}
    for element in elements:
        found[element.etree_element] = matched = [each for *_, payload in matcher.match(element) for each in payload]
        applied += len(matched)
        limits.enforce(tried * len(elements) + applied, limits.SVG_STYLE_MATCHES, f"uses of style rules in {name}")
    return found


def _rules(rules: list[Any], name: str) -> Iterator[Any]:
    import tinycss2

    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule":
            prelude = tinycss2.serialize(rule.prelude).strip()
            if rule.lower_at_keyword == "import" and "//fonts." not in prelude:  # a missing font has its own warning
                raise unsupported(name, f"takes its styles from another file, {excerpt(prelude, 70)}")
            if rule.lower_at_keyword == "media" and rule.content and prelude in ("all", "screen"):
                yield from _rules(tinycss2.parse_rule_list(rule.content), name)


@lru_cache(maxsize=256)
def _declarations(text: str) -> tuple[Declaration, ...]:
    import tinycss2

    found: list[Declaration] = []
    for each in tinycss2.parse_declaration_list(text, skip_comments=True, skip_whitespace=True):
        if each.type == "declaration":
            key = each.name if each.name.startswith("--") else each.lower_name
            found += [(*pair, each.important) for pair in _longhand(key, tinycss2.serialize(each.value).strip())]
    return tuple(found)


def _longhand(key: str, value: str) -> list[tuple[str, str]]:
    if key == "marker":
        return [(f"marker-{where}", value) for where in ("start", "mid", "end")]
    if key == "background" and values.colour(value):
        return [("background-color", value)]
    if key == "d":
        return [("d", value.removeprefix("path(").strip(" \"')"))]
    if key == "font" and (match := _FONT.fullmatch(value[:_LONGEST_VALUE])):
        weight = re.search(r"bold|\d00", match[1])
        return [
            ("font-style", "italic" if re.search("italic|oblique", match[1]) else "normal"),
            ("font-weight", weight[0] if weight else "normal"),
            ("font-size", match[2]),
            ("font-family", match[3]),
        ]
    return [(key, value)]


def _apply(element: Element, sheet: dict[Element, list[Declaration]], variables: dict[str, str], name: str) -> None:
    inline = element.attrib.pop("style", "")
    declared = [*sheet.get(element, ()), *(_declarations(inline) if inline else ())]
    declared.sort(key=lambda declaration: declaration[2])
    for key, value, _ in declared:
        if key.startswith("--"):
            variables = variables | {key: _substituted(value, variables)[:_LONGEST_VALUE]}
            limits.enforce(len(variables), limits.SVG_STYLE_VARIABLES, f"CSS variables in {name}")
    given = [(key, element.attrib.pop(key)) for key in (*_COLOURS, "transform") if key in element.attrib]
    unread = {}
    for key, written in [*given, *(declaration[:2] for declaration in declared)]:
        if key not in _NOT_PROPERTIES and re.fullmatch("[a-z][a-z-]*", key):
            plain = _plain(key, _substituted(written, variables))
            if plain is None:
                unread[key] = written
            elif plain:
                element.set(key, plain)
    for key, written in unread.items():
        # Editors put a plain value beside a modern one, for programs like this.
        if key not in element.attrib and key != "background-color":
            raise unsupported(name, f"has the {key} {excerpt(written)}", "Correct it, or save the picture as PNG.")
    if special := [f"{key}:{element.get(key)}" for key in _STYLE_ONLY if re.fullmatch(r"[\w-]+", element.get(key, ""))]:
        element.set("style", ";".join(special))
    for child in element:
        _apply(child, sheet, variables, name)


def _substituted(value: str, variables: dict[str, str]) -> str:
    if "var(" not in value or len(value) > _LONGEST_VALUE:
        return value
    return _VARIABLE.sub(lambda match: variables.get(match[1], match[2] or "inherit"), value).strip()


def _plain(key: str, value: str) -> str | None:
    """The value as both readers understand it; None if it cannot be read."""
    if value in ("unset", "initial"):
        return "inherit" if value == "unset" else {"fill": "#000000", "stroke": "none"}.get(key, "")
    if key == "transform":
        try:
            return f"matrix({' '.join(map(repr, values.transform(value)))})"
        except values.Inexact:
            return None
    if key not in _COLOURS or not value or values.references(value):
        return value
    if value.lower() in _KEYWORDS:
        return _KEYWORDS[value.lower()]
    found = values.colour(value.partition(" icc-color")[0].partition(" device-cmyk")[0])
    return found and "#" + bytes(round(part * 255) for part in found[: 3 if found.alpha == 1 else 4]).hex()
