"""The tags that style words, in cells and in rulebooks: HTML's, and Unity's `<color=red>` and `<size=150%>`."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from punchboard.draw.colours import Palette
from punchboard.draw.model import Colour
from punchboard.problems import Fault, excerpt


class SpanStyle(NamedTuple):
    bold: bool = False
    italic: bool = False
    script: int = 0  # 1 raised, -1 lowered
    underline: bool = False
    strike: bool = False
    colour: Colour | None = None
    scale: float = 1  # of the size of the text round it, or of `points`
    points: float = 0

    def within(self, outer: "SpanStyle") -> "SpanStyle":
        if outer == PLAIN:
            return self
        scale = self.scale if self.points else self.scale * outer.scale
        return SpanStyle(
            self.bold or outer.bold,
            self.italic or outer.italic,
            self.script or outer.script,
            self.underline or outer.underline,
            self.strike or outer.strike,
            self.colour or outer.colour,
            min(max(scale, SMALLEST_SCALE), LARGEST_SCALE),
            self.points or outer.points,
        )


PLAIN, BOLD, ITALIC = SpanStyle(), SpanStyle(bold=True), SpanStyle(italic=True)
SMALLEST_SCALE, LARGEST_SCALE = 0.25, 8.0
TAG_PATTERN = (
    r"</?(?:b|strong|i|em|sup|sub|u|ins|s|del|strike|big|small)>"
    r"|</?(?:span|font|colou?r|size)(?:[ =][^<>]{0,200})?>"
)

# Patterns left as text are compiled when first needed, which for many decks is never.
_NAME = r"</?(\w+)"
_ATTRIBUTE = r"""([\w-]+)\s*=\s*(?:["“”]([^"“”]*)["“”]|'([^']*)'|([^\s>]+))"""
_SIZE = r"([0-9]{1,3}(?:\.[0-9]{1,4})?|\.[0-9]{1,4}) ?(%|r?em|pt|px|mm|)"

_EMPHASIS = {"b": BOLD, "i": ITALIC, "sup": SpanStyle(script=1), "sub": SpanStyle(script=-1)}
_DECORATION = {
    "u": SpanStyle(underline=True),
    "s": SpanStyle(strike=True),
    "big": SpanStyle(scale=1.25),
    "small": SpanStyle(scale=0.8),
}
_SAME_AS = {"strong": "b", "em": "i", "ins": "u", "del": "s", "strike": "s", "colour": "color"}
_POINTS_IN = {"": 1, "pt": 1, "px": 0.75, "mm": 72 / 25.4}
_NAMED_SCALES = {
    "xx-small": 0.6,
    "x-small": 0.75,
    "small": 0.89,
    "medium": 1,
    "large": 1.2,
    "x-large": 1.5,
    "xx-large": 2,
    "smaller": 0.8,
    "larger": 1.25,
}
# <font size=3> is the usual size, as is <font size=+0>.
_FONT_SCALES = {
    name: scale
    for number, scale in enumerate((0.63, 0.82, 1, 1.13, 1.5, 2, 3), 1)
    for name in (str(number), f"{number - 3:+}")
}
_CSS_STYLES = {
    "font-weight": {"normal": PLAIN, "400": PLAIN, **dict.fromkeys(("bold", "600", "700", "800", "900"), BOLD)},
    "font-style": {"normal": PLAIN, "italic": ITALIC, "oblique": ITALIC},
    "text-decoration": {"none": PLAIN, "underline": _DECORATION["u"], "line-through": _DECORATION["s"]},
}


class OpenTags:
    """The tags that are open at one point in a text. What cannot be read in one goes to `warn`."""

    def __init__(self, palette: Palette, warn: Callable[[Fault], None]) -> None:
        self.style = PLAIN
        self._palette, self._warn = palette, warn
        self._open: dict[str, list[tuple[int, SpanStyle]]] = {}  # by name, each with the order in which it opened
        self._opened = 0

    def emphasise(self, name: str, opens: bool) -> None:
        """As the tag `b`, `i` or `s` does."""
        if opens:
            self._push(name, _EMPHASIS.get(name) or _DECORATION[name])
        else:
            self._pop(name)

    def read(self, tag: str, closed: bool = True) -> bool:
        """Whether it is formatting. `closed` says whether the text has a closing tag for it."""
        if not re.fullmatch(TAG_PATTERN, tag, re.IGNORECASE):
            return False
        name = tag_name(tag)
        if tag[1] == "/":
            return self._pop(name)
        if name in _EMPHASIS:
            self._push(name, _EMPHASIS[name])
        elif closed or "=" in tag:  # "Name a <color>" and "Go to <S>" are words
            self._push(name, _DECORATION.get(name) or self._style_of(tag))
        else:
            return False
        return True

    def _push(self, name: str, style: SpanStyle) -> None:
        self._opened += 1
        alike = self._open.setdefault(name, [])
        alike.append((self._opened, style.within(alike[-1][1]) if alike else style))
        self._restyle()

    def _pop(self, name: str) -> bool:
        if not self._open.get(name):
            return False
        self._open[name].pop()
        self._restyle()
        return True

    def _restyle(self) -> None:
        self.style = PLAIN
        for _, style in sorted(alike[-1] for alike in self._open.values() if alike):
            self.style = style.within(self.style)

    def _style_of(self, tag: str) -> SpanStyle:
        style = PLAIN
        for name, value in _properties(tag):
            try:
                style = self._property(name, value).within(style)
            except Fault as fault:
                self._warn(Fault("unknown-markup", f"{fault.message} It is ignored in {excerpt(tag)}.", fault.hint))
        return style

    def _property(self, name: str, value: str) -> SpanStyle:
        if name in ("color", "colour"):
            return SpanStyle(colour=self._palette.colour(value))
        if name in ("size", "font-size"):
            return _sized(value.lower())
        if value.lower() in _CSS_STYLES.get(name, ()):
            return _CSS_STYLES[name][value.lower()]
        hint = "A word can take a colour, a size, bold, italics, an underline or a line through it."
        raise Fault("unknown-markup", f"Punchboard cannot give a word {excerpt(f'{name}: {value}')}.", hint)


def tag_name(tag: str) -> str:
    found = re.match(_NAME, tag)
    name = found[1].lower() if found else ""
    return _SAME_AS.get(name, name)


def attributes(tag: str) -> dict[str, str]:
    return {
        found[1].lower(): (found[2] or found[3] or found[4] or "").strip() for found in re.finditer(_ATTRIBUTE, tag)
    }


def css_properties(style: str) -> Iterator[tuple[str, str]]:
    for declaration in filter(str.strip, style.split(";")):
        name, _, value = declaration.partition(":")
        yield name.strip().lower(), value.strip()


def _properties(tag: str) -> Iterator[tuple[str, str]]:
    name = tag_name(tag)
    if name in ("color", "size"):  # the whole of the rest is its value, which may have spaces in it
        value = re.sub(r"^<\w+\s*=?", "", tag[:-1]).strip(" \"'“”")
        yield name, value
        return
    for key, value in attributes(tag).items():
        if key == "style":
            yield from css_properties(value)
        elif key == "size" and value in _FONT_SCALES:
            yield key, f"{_FONT_SCALES[value]}em"
        else:
            yield key, value


def _sized(value: str) -> SpanStyle:
    if value in _NAMED_SCALES:
        return SpanStyle(scale=_NAMED_SCALES[value])
    found = re.fullmatch(_SIZE, value)
    if found and found[2] in _POINTS_IN and float(found[1]):
        return SpanStyle(points=float(found[1]) * _POINTS_IN[found[2]])
    if found and found[2] not in _POINTS_IN:
        scale = float(found[1]) / (100 if found[2] == "%" else 1)
        if SMALLEST_SCALE <= scale <= LARGEST_SCALE:
            return SpanStyle(scale=scale)
    hint = f"Write points, such as 12, or a share from {SMALLEST_SCALE:.0%} to {LARGEST_SCALE:.0%}."
    raise Fault("unknown-markup", f"{excerpt(value)} is not a size.", hint)
