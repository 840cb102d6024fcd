"""The little formatting that a cell may hold. Whatever is not formatting prints as typed."""

import html
import re
from collections.abc import Callable
from typing import NamedTuple


class SpanStyle(NamedTuple):
    bold: bool = False
    italic: bool = False
    script: int = 0  # 1 raised, -1 lowered


class Span(NamedTuple):
    text: str  # an icon's name, if `icon`
    style: SpanStyle = SpanStyle()
    icon: bool = False


Tokens = Callable[[str], Span | list[Span] | None]
"""What `{name}` stands for: a var's text, which may have formatting of its own, an icon, or nothing known."""

_MARKS = re.compile(r"[*<{&]")
_PARTS = re.compile(
    r"(\*+|</?(?:b|strong|i|em|sup|sub)>|</?br ?/?>"
    r"|(?<!\{)\{[\w][\w .-]{0,60}\}|\{[\w][\w .-]{0,60}\}(?!\})|&#?\w{2,12};)",
    flags=re.IGNORECASE,
)
_FOREIGN_MARKS = re.compile(r"[<{%\\]")
_FOREIGN = re.compile(
    r"\{\{[^{}]{1,60}\}\}|\{[^\w\s{}][^\s{}]{0,9}\}|\{\w{1,4}/\w{1,4}\}|(?<![0-9])%n|\\n"
    r"|</?(?:u|s|p|del|strike|span|div|font|color|size|img|center|small|big|ul|ol|li|hr|h[1-6])(?:[ =][^<>]{0,200})?/?>"
)
_TAGS = {"b": "bold", "strong": "bold", "i": "italic", "em": "italic", "sup": "sup", "sub": "sub"}
_STARS = {1: ("italic",), 2: ("bold",), 3: ("bold", "italic")}


def foreign_markup(text: str) -> str:
    """The first thing in it that another tool would have formatted, and that prints as typed here."""
    found = _FOREIGN.search(text) if _FOREIGN_MARKS.search(text) else None
    return found[0] if found else ""


def parse_markup(text: str, tokens: Tokens) -> list[Span]:
    if not _MARKS.search(text):
        return [Span(text)]
    parts = _PARTS.split(text)
    switches = _paired_stars(parts)
    depth = dict.fromkeys(_TAGS.values(), 0)
    spans: list[Span] = []
    for position, part in enumerate(parts):
        style = SpanStyle(depth["bold"] > 0, depth["italic"] > 0, 1 if depth["sup"] else -1 if depth["sub"] else 0)
        span = Span(part, style)
        if position in switches:
            for name, step in switches[position]:
                depth[name] += step
            continue
        if position % 2 and part[0] == "<":
            tag, closes = part.strip("</ >").lower(), part[1] == "/"
            if tag == "br":
                span = Span("\n", style)
            elif not closes or depth[_TAGS[tag]]:
                depth[_TAGS[tag]] += -1 if closes else 1
                continue
        elif position % 2 and part[0] == "&":
            span = Span(_entity(part), style)
        elif position % 2 and part[0] == "{" and (known := tokens(part[1:-1])):
            if isinstance(known, list):
                spans += [inner._replace(style=_within(inner.style, style)) for inner in known]
                continue
            span = known._replace(style=style)
        if span.text:
            spans.append(span)
    return spans


def _within(inner: SpanStyle, outer: SpanStyle) -> SpanStyle:
    return SpanStyle(inner.bold or outer.bold, inner.italic or outer.italic, inner.script or outer.script)


def _entity(typed: str) -> str:
    # Python would also read the front of an unknown name, and make "&notes;" into "¬es;".
    plain = html.unescape(typed)
    return plain if len(plain) == 1 else typed


def _paired_stars(parts: list[str]) -> dict[int, list[tuple[str, int]]]:
    """The runs of stars that format, by position. Those in 2*3, in 2 * 3 or with no partner are text."""
    switches: dict[int, list[tuple[str, int]]] = {}
    waiting: list[int] = []
    for position in range(1, len(parts), 2):
        stars = parts[position]
        if "\n" in parts[position - 1] and parts[position - 1].count("\n") > 1:
            waiting.clear()
        if stars[0] != "*" or len(stars) > 3:
            continue
        before = (parts[position - 1] or (parts[position - 2] if position > 1 else " "))[-1]
        after = (parts[position + 1] or (parts[position + 2] if position + 2 < len(parts) else " "))[0]
        # A single star inside a word is a multiplication sign; a double one is not.
        inside_word = len(stars) == 1 or (before.isdigit() and after.isdigit())
        can_close = not before.isspace() and not (inside_word and _joins(after))
        can_open = (
            not after.isspace() and not (inside_word and _joins(before)) and not (stars == "*" and after in "/,.)")
        )
        lengths = [len(parts[opener]) for opener in waiting[-2:]]
        closed = 1 if lengths[-1:] == [len(stars)] else 2 if len(lengths) == 2 and sum(lengths) == len(stars) else 0
        if can_close and closed:
            for opener in waiting[-closed:]:
                switches[opener] = [(name, 1) for name in _STARS[len(parts[opener])]]
            switches[position] = [(name, -1) for opener in waiting[-closed:] for name, _ in switches[opener]]
            del waiting[-closed:]
        elif can_open:
            waiting.append(position)
    return switches


def _joins(character: str) -> bool:
    """Whether it is part of a word. Chinese and Japanese have no spaces to stand a star beside."""
    return character.isalnum() and character < "\u2e80"
