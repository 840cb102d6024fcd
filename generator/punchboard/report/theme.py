"""The kit's colours, display face and emblem, made safe to read on a page."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import uharfbuzz as hb

from punchboard.draw.assets import Assets
from punchboard.draw.colours import Palette, hex_of, mix
from punchboard.draw.credit import credit_for
from punchboard.draw.families import bundled_family
from punchboard.draw.fonts import Font
from punchboard.draw.model import BLACK, WHITE, Box, Colour, Group, Page
from punchboard.export.svg import svg_text
from punchboard.problems import Fault

HEAT_STEPS = 5


class WebFont(NamedTuple):
    family: str
    weight: int
    data: str  # base64


def contrast(one: Colour, other: Colour) -> float:
    """The WCAG ratio, from 1 to 21."""
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def colours(palette: Palette) -> dict[str, str]:
    """Whatever the theme, the paper is pale and all that is written on it is dark."""
    ink, paper, primary, accent = (_themed(palette, name) for name in ("ink", "paper", "primary", "accent"))
    paper = _moved(paper, WHITE, BLACK, 19)
    ink, primary = _moved(ink, BLACK, paper, 11), _moved(primary, BLACK, paper, 4.8)
    accent = _moved(accent, WHITE, ink, 6)
    cool, hot = _moved(accent, WHITE, BLACK, 18.5), _moved(primary, BLACK, WHITE, 5.5)
    warm = _moved(_moved(accent, WHITE, BLACK, 13.5), hot, WHITE, 1.4)
    heat = [cool, mix(cool, warm, 0.85), mix(warm, hot, 0.3), mix(warm, hot, 0.65), hot]
    named = {"ink": ink, "paper": paper, "primary": primary, "accent": accent}
    named |= {"soft": _moved(mix(ink, paper, 0.3), BLACK, paper, 5.5), "rule": mix(ink, paper, 0.84)}
    named |= {"tint": mix(primary, WHITE, 0.55), "track": mix(ink, paper, 0.93)}
    return {name: hex_of(colour) for name, colour in (named | {f"heat{n}": c for n, c in enumerate(heat, 1)}).items()}


def _themed(palette: Palette, name: str) -> Colour:
    try:
        return palette.colour(name)._replace(alpha=1)
    except Fault:  # which is among the page's problems
        return Palette({}).colour(name)


def _moved(colour: Colour, towards: Colour, against: Colour, ratio: float) -> Colour:
    steps = (mix(colour, towards, step / 50) for step in range(50))
    return next((step for step in steps if contrast(step, against) >= ratio), towards)


def faces(assets: Assets, text: str) -> Iterator[WebFont]:
    """The page's fonts, cut down to the characters of `text`."""
    body = bundled_family("Fira Sans")
    yield from _cut("Report Text", 400, body.style(False, False).font, text)
    yield from _cut("Report Text", 700, body.style(True, False).font, text)
    with suppress(Fault):
        yield from _cut("Report Display", 400, assets.fonts.family("title").style(False, False).font, text)


def _cut(family: str, weight: int, font: Font, text: str) -> Iterator[WebFont]:
    wanted = hb.SubsetInput()
    wanted.unicode_set.update({ord(character) for character in {*text, *text.upper()}})
    wanted.flags = hb.SubsetFlags.NO_HINTING
    with suppress(RuntimeError):  # The reader's own fonts stand in for one that cannot be cut.
        yield WebFont(family, weight, b64encode(hb.subset(font.face, wanted).blob.data).decode("ascii"))


def emblem(assets: Assets, icon: str, colour: str) -> tuple[str, str]:
    """An SVG, and the credit for it. Both are empty if the theme has no icon that can be drawn."""
    with suppress(Fault):
        if icon:
            drawing = assets.icons.draw(icon, Box(0, 0, 40, 40), Palette({}).colour(colour))
            return svg_text(Page(40, 40, Group((drawing,))), prefix="emblem"), credit_for([drawing])
    return "", ""
