"""Breaks paragraphs into lines, and finds the size at which they fit."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard.draw.families import Family
from punchboard.draw.model import BLACK, PT, Colour, Stroke
from punchboard.draw.text.words import ICON_EMS, Paragraph, Word

_SLACK = 1e-6
# A hyphen is worth having in running text, in a line of fair length, where it saves a wide gap. Lengths are ems.
_RUNNING_WORDS = 6
_FAIR_LINE = 12
_WIDE_GAP = 3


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
    above: float = 0  # the ems that a large word or a picture adds to the line's height
    below: float = 0


class Block(NamedTuple):
    """Text broken for one width at one size. Lengths are mm."""

    lines: list[Line]
    style: TextStyle
    size: float
    width: float
    height: float


Texts = Sequence[tuple[Sequence[Paragraph], TextStyle, float]]  # each with its width


class _Breaks(NamedTuple):
    """A paragraph's lines, which stay the same from the width of the longest until one has room for another word."""

    paragraph: Paragraph  # kept, so that no other can take its id
    lines: list[Line]
    longest: float
    too_much_room: float


# A text is measured at a size or two and then drawn, and mostly breaks alike each time.
_recent: dict[int, _Breaks] = {}
_MOST_RECENT = 32


def break_lines(paragraphs: Sequence[Paragraph], style: TextStyle, width: float, size: float) -> Block:
    """A word wider than `width` gets a line to itself, and makes the block too wide."""
    room = width / size + _SLACK
    lines: list[Line] = []
    added = widest = 0.0
    for paragraph in paragraphs:
        first, breaks = len(lines), _recent.get(id(paragraph))
        if breaks is None or not breaks.longest <= room < breaks.too_much_room:
            if len(_recent) >= _MOST_RECENT:
                _recent.clear()
            breaks = _recent[id(paragraph)] = _broken(paragraph, room, style, size)
        lines += breaks.lines
        if breaks.longest > widest:
            widest = breaks.longest
        if paragraph.leading > style.line_height:
            style = style._replace(line_height=paragraph.leading)
        if paragraph.uneven:
            lines[first:] = map(_heightened, lines[first:])
            added += sum([line.above + line.below for line in lines[first:]])
    ems = 1 + (len(lines) - 1) * style.line_height + (len(paragraphs) - 1) * style.paragraph_gap + added
    return Block(lines, style, size, widest * size, ems * size)


def _broken(paragraph: Paragraph, room: float, style: TextStyle, size: float) -> _Breaks:
    lines: list[Line] = []
    line: list[Word] = []
    start, reached, used, too_much_room = 0, 0.0, 0.0, math.inf
    for word in paragraph.words:
        end = reached + word.width
        if end > room:
            if word.hyphenate:
                lines += _hyphenated(paragraph, start, room, style.align, size <= style.min_size + _SLACK)
                too_much_room = 0  # it depends on the style too, so it is never used again
                break
            if end < too_much_room:
                too_much_room = end
            if line:
                lines.append(Line(line, used, paragraph, False))
                start, line, reached, end = start + len(line), [], 0.0, word.width
        line.append(word)
        used = end
        reached += word.advance
    else:
        lines.append(Line(line, used, paragraph, True))
    return _Breaks(paragraph, lines, max([line.width for line in lines]), too_much_room)


def _hyphenated(paragraph: Paragraph, start: int, room: float, align: str, smallest: bool) -> Iterator[Line]:
    """Its lines from the word at `start`. A title is hyphenated only when its type is the `smallest` allowed."""
    running = len(paragraph.words) >= _RUNNING_WORDS and room >= _FAIR_LINE and align != "center"
    waiting = paragraph.words[start:][::-1]
    line: list[Word] = []
    reached = used = 0.0
    after_hyphen = False
    while waiting:
        word, gap = waiting.pop(), room - reached
        halves = None
        if word.width > gap and word.hyphenate:
            must = not line and (running or smallest)
            may = running and gap >= _WIDE_GAP and not after_hyphen and bool(waiting)
            halves = word.hyphenate(gap) if must or may else None
        if halves:
            yield Line([*line, halves[0]], reached + halves[0].width, paragraph, False)
            waiting.append(halves[1])
            line, reached, after_hyphen = [], 0.0, True
        elif word.width > gap and line:
            yield Line(line, used, paragraph, False)
            waiting.append(word)
            line, reached, after_hyphen = [], 0.0, False
        else:
            line.append(word)
            used, reached = reached + word.width, reached + word.advance
    yield Line(line, used, paragraph, True)


def _heightened(line: Line) -> Line:
    above = below = 0.0
    for word in line.words:
        for atom in word.atoms:
            ems = atom.run_style.ems
            if atom.picture:  # it is centred on the capitals, and may use the room between lines
                half = (atom.picture.height * ems - ICON_EMS) / 2
                above, below = max(above, half), max(below, half)
            else:
                above, below = max(above, 0.8 * (ems - 1)), max(below, 0.2 * (ems - 1))
    return line._replace(above=above, below=below)


def fit(texts: Texts, height: float) -> tuple[list[Block], bool]:
    """Shrink texts, each with its own width, together until they share `height`. Also says whether they do."""

    blocks, fits = _scaled(texts, height, 1)
    if fits:
        return blocks, True
    least = min([style.min_size / style.size for _, style, _ in texts], default=1)
    best, fits = _scaled(texts, height, least)
    if not fits:
        return best, False
    # Whole fortieths, so that cards which shrink a little share a few sizes.
    low, high = int(least * 40), 40
    while high - low > 1:
        middle = (low + high) // 2
        blocks, fits = _scaled(texts, height, middle / 40)
        if fits:
            low, best = middle, blocks
        else:
            high = middle
    return best, True


def _scaled(texts: Texts, height: float, scale: float) -> tuple[list[Block], bool]:
    """The texts at a share of their sizes, and whether they fit."""
    blocks, used, narrow = [], 0.0, True
    for paragraphs, style, width in texts:
        block = break_lines(paragraphs, style, width, max(style.size * scale, style.min_size))
        blocks.append(block)
        used += block.height
        narrow = narrow and block.width <= width + 0.001
    return blocks, narrow and used <= height + 0.001
