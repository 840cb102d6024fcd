"""Breaks paragraphs into lines, and finds the size at which they fit."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from punchboard.draw.fonts import Family
from punchboard.draw.model import BLACK, PT, Colour, Stroke
from punchboard.draw.text.words import Paragraph, Word

_SLACK = 1e-6


class TextStyle(NamedTuple):
    """Sizes are mm; `line_height`, `paragraph_gap` and `spacing` are ems."""

    family: Family
    size: float = 9 * PT
    min_size: float = 6 * PT
    colour: Colour = BLACK
    align: str = ""  # left, center, right or justify; else the side on which the paragraph's script starts
    bold: bool = False
    italic: bool = False
    upper: bool = False
    line_height: float = 1.2
    paragraph_gap: float = 0
    spacing: float = 0
    stroke: Stroke | None = None


class Line(NamedTuple):
    words: list[Word]
    width: float  # in ems
    paragraph: Paragraph
    last: bool  # of its paragraph


class Block(NamedTuple):
    """Text broken for one width at one size. Lengths are mm."""

    lines: list[Line]
    style: TextStyle
    size: float
    width: float
    height: float


def break_lines(paragraphs: Sequence[Paragraph], style: TextStyle, width: float, size: float) -> Block:
    """A word wider than `width` gets a line to itself, and makes the block too wide."""
    room = width / size + _SLACK
    lines: list[Line] = []
    for paragraph in paragraphs:
        words = paragraph.words
        start, reached, used = 0, 0.0, 0.0
        for position, word in enumerate(words):
            if reached + word.width > room and position > start:
                lines.append(Line(words[start:position], used, paragraph, False))
                start, reached = position, 0.0
            used = reached + word.width
            reached += word.advance
        lines.append(Line(words[start:], used, paragraph, True))
    ems = 1 + (len(lines) - 1) * style.line_height + (len(paragraphs) - 1) * style.paragraph_gap
    return Block(lines, style, size, max([line.width for line in lines]) * size, ems * size)


def fit(texts: Sequence[tuple[Sequence[Paragraph], TextStyle, float]], height: float) -> tuple[list[Block], bool]:
    """Shrink texts, each with its own width, together until they share `height`. Also says whether they do."""

    def at(scale: float) -> list[Block]:
        return [
            break_lines(paragraphs, style, width, max(style.size * scale, style.min_size))
            for paragraphs, style, width in texts
        ]

    def fits(blocks: list[Block]) -> bool:
        narrow = all(block.width <= text[2] + 0.001 for block, text in zip(blocks, texts, strict=True))
        return narrow and sum([block.height for block in blocks]) <= height + 0.001

    if fits(blocks := at(1)):
        return blocks, True
    least = min([style.min_size / style.size for _, style, _ in texts], default=1)
    if not fits(blocks := at(least)):
        return blocks, False
    return _largest(at, fits, least, blocks), True


def _largest(
    at: Callable[[float], list[Block]], fits: Callable[[list[Block]], bool], least: float, best: list[Block]
) -> list[Block]:
    # Whole fortieths, so that cards which shrink a little share a few sizes.
    low, high = int(least * 40), 40
    while high - low > 1:
        middle = (low + high) // 2
        if fits(blocks := at(middle / 40)):
            low, best = middle, blocks
        else:
            high = middle
    return best
