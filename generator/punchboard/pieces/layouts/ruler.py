"""Measures text as the painter will set it. Sizes are points, and lengths are mm."""

from functools import lru_cache
from typing import NamedTuple

from punchboard.draw.assets import Assets
from punchboard.draw.families import Family
from punchboard.draw.long_words import shaped_to_width
from punchboard.draw.model import PT
from punchboard.draw.text.lines import Block, TextStyle, break_lines

# These two are also written in game-card.yaml.
LINE_HEIGHT = 1.16
PARAGRAPH_GAP = 0.35

_ENDLESS = 1e6


class Typeface(NamedTuple):
    font: str
    bold: bool = False
    italic: bool = False


BODY = Typeface("body")
BOLD = Typeface("body", bold=True)
FLAVOUR = Typeface("flavour", italic=True)


@lru_cache(maxsize=32)
def _style_of(family: Family, face: Typeface) -> TextStyle:
    return TextStyle(family, bold=face.bold, italic=face.italic, line_height=LINE_HEIGHT, paragraph_gap=PARAGRAPH_GAP)


def shape_for_later(assets: Assets, text: str, face: Typeface) -> None:
    shaped_to_width(assets.spans(text, []), _style_of(assets.fonts.family(face.font), face), _ENDLESS, assets, [])


class MeasuredText:
    """A text in a column of a given width."""

    def __init__(self, assets: Assets, text: str, face: Typeface, width: float = _ENDLESS) -> None:
        self._style = _style_of(assets.fonts.family(face.font), face)
        self._width = max(width, 1)
        # Its faults are reported when it is drawn.
        self._paragraphs = shaped_to_width(assets.spans(text, []), self._style, self._width, assets, [])
        self._blocks: dict[float, Block] = {}

    def at(self, size: float) -> Block:
        if size not in self._blocks:
            self._blocks[size] = break_lines(self._paragraphs, self._style, self._width, size * PT)
        return self._blocks[size]

    def balanced_width(self, size: float) -> float:
        """A width at which it has as many lines, but no short last one."""
        lines, narrowest = len(self.at(size).lines), self._width
        if self.at(size).lines[-1].width * size * PT > 0.4 * self._width:
            return narrowest
        for share in (0.92, 0.84, 0.76, 0.68, 0.6):
            block = break_lines(self._paragraphs, self._style, share * self._width - 0.05, size * PT)
            if len(block.lines) > lines or block.width > share * self._width - 0.05:
                break
            narrowest = share * self._width
        return narrowest


def smaller(size: float) -> float:
    """The next size down. Cards share a few sizes, as a printer's would."""
    return size - (0.5 if size <= 10 else 1 if size <= 16 else 2 if size <= 40 else 8)


def larger(size: float) -> float:
    return size + (0.5 if size < 10 else 1 if size < 16 else 2 if size < 40 else 8)


def standard(size: float) -> float:
    """The largest of those sizes that is no larger than this."""
    step = 0.5 if size < 10 else 1 if size < 16 else 2 if size < 40 else 8
    return size // step * step
