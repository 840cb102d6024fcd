"""Colours as designers write them: `#c33`, `teal`, a theme's `primary`, `primary darker 30%`, `on primary`."""

import re
from collections.abc import Mapping

from punchboard.draw.model import BLACK, WHITE, Colour
from punchboard.kit.nodes import source_of
from punchboard.problems import Fault, excerpt, suggest

THEME = {"ink": "#1f2430", "paper": "#fbf7ee", "primary": "#24506b", "accent": "#e9a23b"}

_HEX = re.compile(r"#([0-9a-f]{3})|#?([0-9a-f]{6}|[0-9a-f]{8})")
_CHANGE = re.compile(r"(.+) (lighter|darker|opacity) ([0-9]{1,3}(?:\.[0-9]+)?) ?%")


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share, 4) for a, b in zip(colour[:3], other[:3], strict=True))
    return Colour(red, green, blue, colour.alpha)


def lightness(colour: Colour) -> float:
    """From 0 to 1, as it would print in grey."""
    return 0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue


def tint(colour: Colour, share: float) -> Colour:
    """That share of its ink, on white."""
    return mix(WHITE, colour, share)


def darkened(colour: Colour, most: float) -> Colour:
    """The same hue, opaque, and no lighter than `most`."""
    return mix(colour._replace(alpha=1), BLACK, max(0, 1 - most / max(lightness(colour), 0.01)))


def hex_of(colour: Colour) -> str:
    return "#" + "".join(f"{round(part * 255):02x}" for part in colour[:3])


class Palette:
    def __init__(self, theme: Mapping[str, str]) -> None:
        self._theme = {"white": "#fff", "black": "#000", "none": "#00000000", "transparent": "#00000000"} | THEME
        self._theme |= {name.casefold(): value for name, value in theme.items()}
        self._known: dict[str, Colour] = {}

    def __contains__(self, name: str) -> bool:
        return name.casefold() in self._theme

    def stand_in_for(self, name: str) -> None:
        """For a colour of the theme that has been reported as wrong, so that no layer that uses it is as well."""
        self._theme[name.casefold()] = THEME.get(name.casefold(), "#808080")

    def colour(self, text: str) -> Colour:
        if text not in self._known:
            self._known[text] = self._read(text, 0)
        return self._known[text]

    def _read(self, typed: str, depth: int) -> Colour:
        text = " ".join(typed.casefold().split())
        source = source_of(typed, None)
        if depth > 12:
            raise Fault("bad-colour", f"The colour {excerpt(typed)} is made from itself.", "Give it a value.", source)
        if text in self._theme and self._theme[text].casefold() != text:
            return self._read(self._theme[text], depth + 1)
        if match := _HEX.fullmatch(text):
            digits = match[2] or "".join(digit * 2 for digit in match[1])
            return Colour(*(round(byte / 255, 4) for byte in bytes.fromhex(digits)))
        # `on primary lighter 80%` is what reads on the lighter colour.
        if (match := _CHANGE.fullmatch(text)) and (match[2] == "opacity" or not text.startswith("on ")):
            base, share = self._read(match[1], depth + 1), min(float(match[3]) / 100, 1)
            if match[2] == "opacity":
                return base._replace(alpha=round(base.alpha * share, 4))
            return mix(base, WHITE if match[2] == "lighter" else BLACK, share)
        if text.startswith("on "):
            return WHITE if lightness(self._read(text[3:], depth + 1)) < 0.58 else self._read(THEME["ink"], 0)
        from PIL import ImageColor

        try:
            parts = ImageColor.getrgb(text.replace(" ", ""))
        except ValueError:
            hint = suggest(text, [*self._theme, *ImageColor.colormap], 'Write one such as "#cc3333", teal or primary.')
            raise Fault("bad-colour", f"{excerpt(typed)} is not a colour.", hint, source) from None
        return Colour(*(round(min(part, 255) / 255, 4) for part in parts))
