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
_TRANSFORMS = ("transform", "gradientTransform", "patternTransform")
_PROPERTY = re.compile("[a-z][a-zA-Z-]*")
_KEYWORDS = {word.lower(): word for word in ("none", "inherit", "currentColor", "context-fill", "context-stroke")}
_STYLE_ONLY = ("mix-blend-mode", "isolation", "font-kerning")  # resvg ignores these as attributes
_NOT_PROPERTIES = ("href", "id", "class", "style", "xmlns")
_FONT = re.compile(r"(.*?)(?<!\S)([\d.]+(?:px|pt|pc|mm|cm|in|em|ex|%))(?:\s*/\s*\S+)?\s+(.+)")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_INTRICATE = re.compile(r"""["'!\\/{]""")
_EMBEDDED = re.compile(r"""url\(["']?data:[^()]*+\)""")
_LONGEST_VALUE = 1000


def apply_styles(root: Element, name: str) -> None:
    sheets = [sheet for sheet in root.iter("style") if sheet.get("type", "text/css") in ("text/css", "")]
    css = _EMBEDDED.sub("url(data:)", "\n".join("".join(sheet.itertext()) for sheet in sheets))
    inline = {element.attrib["style"] for element in root.iter() if "style" in element.attrib}
    to_parse = len(css) + sum(len(text) if _INTRICATE.search(text) else text.count(";") for text in inline)
    limits.enforce(to_parse, limits.SVG_CSS_CHARACTERS, f"characters of CSS in {name}")
    _apply(root, _matched(root, css, name) if css.strip() else {}, {}, name)


def _matched(root: Element, css: str, name: str) -> dict[Element, list[Declaration]]:
    import cssselect2
    import tinycss2

    steps = 0

    def spend(amount: int) -> None:
        nonlocal steps
        steps += amount
        if steps > limits.SVG_STYLE_STEPS:
            limits.enforce(steps, limits.SVG_STYLE_STEPS, f"steps in applying the styles of {name}")

    class Metered(cssselect2.ElementWrapper):  # type: ignore[misc]
        """A selector such as "a g g g g" can take for ever, so each look at an element is counted."""

        def __getattribute__(self, key: str) -> Any:
            value = object.__getattribute__(self, key)
            spend(1 + len(value) // 8 if key in ("ancestors", "previous_siblings", "etree_siblings") else 1)
            return value

    matcher = cssselect2.Matcher()
    for rule in _rules(tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True), name):
        text = tinycss2.serialize(rule.content)
        with suppress(cssselect2.SelectorError):  # CSS says to ignore such a rule
            for selector in cssselect2.compile_selector_list(rule.prelude):
                if selector.pseudo_element is None:
                    matcher.add_selector(selector, (_declarations(text), 1 + len(text) // 4))
    found: dict[Element, list[Declaration]] = {}
    for element in Metered.from_xml_root(root).iter_subtree():
        for *_, (declarations, size) in matcher.match(element):
            spend(size)
            found.setdefault(element.etree_element, []).extend(declarations)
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
    if _INTRICATE.search(text):
        import tinycss2

        parsed = [
            (each.name, tinycss2.serialize(each.value).strip(), each.important)
            for each in tinycss2.parse_declaration_list(text, skip_comments=True, skip_whitespace=True)
            if each.type == "declaration"
        ]
    else:  # editors give every shape a style, and this is far quicker
        parts = (part.partition(":") for part in text.split(";"))
        parsed = [(key.strip(), value.strip(), False) for key, colon, value in parts if colon]
    return tuple(
        (*pair, important)
        for key, value, important in parsed
        for pair in _longhand(key if key.startswith("--") else key.lower(), value)
    )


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
    if own := {key: value for key, value, _ in declared if key.startswith("--")}:
        variables = variables | own
        limits.enforce(len(variables), limits.SVG_STYLE_VARIABLES, f"CSS variables in {name}")
        for key, value in own.items():
            variables[key] = _substituted(value, variables)[:_LONGEST_VALUE]
    given = [(key, element.attrib.pop(key)) for key in (*_COLOURS, *_TRANSFORMS) if key in element.attrib]
    unread = {}
    for key, written in [*given, *(declaration[:2] for declaration in declared)]:
        if key not in _NOT_PROPERTIES and _PROPERTY.fullmatch(key):
            plain = _plain(key, _substituted(written, variables))
            if plain is None:
                unread[key] = written
            elif plain:
                element.set(key, plain)
    for key, written in unread.items():
        # Editors put a plain value beside a modern one, for programs like this.
        if key not in element.attrib and key != "background-color":
            raise unsupported(name, f"has the {key} {excerpt(written)}", "Correct it, or save the picture as PNG.")
    if special := [f"{key}:{element.get(key)}" for key in _STYLE_ONLY if _PROPERTY.fullmatch(element.get(key, ""))]:
        element.set("style", ";".join(special))
    for child in element:
        _apply(child, sheet, variables, name)


def _substituted(value: str, variables: dict[str, str]) -> str:
    if "var(" not in value or len(value) > _LONGEST_VALUE:
        return value
    return _VARIABLE.sub(lambda match: variables.get(match[1], match[2] or "inherit"), value)[:_LONGEST_VALUE].strip()


def _plain(key: str, value: str) -> str | None:
    """The value as both readers understand it; None if it cannot be read."""
    if value in ("unset", "initial"):
        return "inherit" if value == "unset" else {"fill": "#000000", "stroke": "none"}.get(key, "")
    if key in _TRANSFORMS:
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
