"""Reads an SVG's CSS: which declarations apply to which element."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from punchboard.draw.pictures.svg import values
from punchboard.draw.pictures.svg.markup import unsupported
from punchboard.draw.pictures.svg.vocabulary import MARKERS
from punchboard.kit import limits
from punchboard.problems import excerpt

LONGEST_VALUE = 1000

_FONT = re.compile(r"(.*?)(?<!\S)([\d.]+(?:px|pt|pc|mm|cm|in|em|ex|%))(?:\s*/\s*\S+)?\s+(.+)")
INTRICATE = re.compile(r"""["'!\\/{]""")
_EMBEDDED = re.compile(r"""url\(["']?data:[^()]*+\)""")
_CONDITIONAL_RULES = ("media", "supports", "layer", "container", "scope")
_NOT_FOR_PAPER = re.compile(r"dark|hover|pointer|motion|contrast|forced-colors")


class Declaration(NamedTuple):
    key: str
    value: str
    important: bool = False


class StyleSheet(NamedTuple):
    matched: dict[Element, list[Declaration]]  # the weakest first
    skipped: set[str]  # kinds of rule that a browser might have applied


def read_style_sheet(root: Element, name: str) -> StyleSheet:
    sheets = [sheet for sheet in root.iter("style") if sheet.get("type", "text/css") in ("text/css", "")]
    css = _EMBEDDED.sub("url(data:)", "\n".join("".join(sheet.itertext()) for sheet in sheets))
    inline = {element.attrib["style"] for element in root.iter() if "style" in element.attrib}
    to_parse = len(css) + sum(len(text) if INTRICATE.search(text) else text.count(";") for text in inline)
    limits.enforce(to_parse, limits.SVG_CSS_CHARACTERS, f"characters of CSS in {name}")
    return _matched(root, css, name) if css.strip() else StyleSheet({}, set())


def _matched(root: Element, css: str, name: str) -> StyleSheet:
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
            is_list = key in ("ancestors", "previous_siblings", "etree_siblings")
            spend(1 + len(value) // 8 if is_list else 1)
            return value

    sheet, matcher = StyleSheet({}, set()), cssselect2.Matcher()
    for rule in _rules(tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True), name, sheet.skipped):
        text = tinycss2.serialize(rule.content)
        with suppress(cssselect2.SelectorError):  # CSS says to ignore such a rule
            for selector in cssselect2.compile_selector_list(rule.prelude):
                if selector.pseudo_element is None:
                    matcher.add_selector(selector, (declarations(text), 1 + len(text) // 4))
    for element in Metered.from_xml_root(root).iter_subtree():
        for *_, (declared, size) in matcher.match(element):
            spend(size)
            sheet.matched.setdefault(element.etree_element, []).extend(declared)
    return sheet


def _rules(rules: list[Any], name: str, skipped: set[str]) -> Iterator[Any]:
    import tinycss2

    for rule in rules:
        if rule.type == "qualified-rule":
            if any(token.type == "{} block" for token in rule.content):
                skipped.add("a CSS rule inside another")
            yield rule
        elif rule.type == "at-rule":
            keyword, prelude = rule.lower_at_keyword, tinycss2.serialize(rule.prelude).strip()
            if keyword == "import" and "//fonts." not in prelude:  # a missing font has its own warning
                raise unsupported(name, f"takes its styles from another file, {excerpt(prelude, 70)}")
            if keyword == "media" and rule.content and prelude in ("all", "screen"):
                yield from _rules(tinycss2.parse_rule_list(rule.content), name, skipped)
            elif keyword == "keyframes":
                skipped.add("animation")
            elif keyword in _CONDITIONAL_RULES and rule.content and not _NOT_FOR_PAPER.search(prelude):
                skipped.add(f"a CSS @{keyword} rule")


@lru_cache(maxsize=256)
def declarations(text: str) -> tuple[Declaration, ...]:
    """Those of a rule or of a `style` attribute, with shorthands written out."""
    if not INTRICATE.search(text):  # editors give every shape a style, and this is far quicker
        return tuple([declaration for part in text.split(";") for declaration in _simple_declaration(part)])
    import tinycss2

    return tuple(
        declaration._replace(important=parsed.important)
        for parsed in tinycss2.parse_declaration_list(text, skip_comments=True, skip_whitespace=True)
        if parsed.type == "declaration"
        for declaration in _longhand(parsed.name, tinycss2.serialize(parsed.value).strip())
    )


@lru_cache(maxsize=1024)
def _simple_declaration(text: str) -> list[Declaration]:
    key, colon, value = text.partition(":")
    return _longhand(key.strip(), value.strip()) if colon else []


def _longhand(key: str, value: str) -> list[Declaration]:
    if not key.startswith("--"):
        key = key.lower()
    if key == "marker":
        return [Declaration(marker, value) for marker in MARKERS]
    if key == "background" and values.colour(value):
        return [Declaration("background-color", value)]
    if key == "d":
        return [Declaration("d", value.removeprefix("path(").strip(" \"')"))]
    if key == "font" and (font := _FONT.fullmatch(value[:LONGEST_VALUE])):
        manner, size, family = font.groups()
        weight = re.search(r"bold|\d00", manner)
        return [
            Declaration("font-style", "italic" if re.search("italic|oblique", manner) else "normal"),
            Declaration("font-weight", weight[0] if weight else "normal"),
            Declaration("font-size", size),
            Declaration("font-family", family),
        ]
    return [Declaration(key, value)]
