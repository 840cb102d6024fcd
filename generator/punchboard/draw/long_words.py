"""Lets a word that is wider than its box break between its letters."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from punchboard.draw.assets import Assets, TextProblem
from punchboard.draw.families import Family
from punchboard.draw.model import PT
from punchboard.draw.text.lines import TextStyle
from punchboard.draw.text.markup import Span
from punchboard.draw.text.words import Paragraph, Word
from punchboard.problems import Fault, excerpt

_SMALLEST_WHOLE = 8 * PT  # a word is shrunk this far before it is broken
_BREAK = "\u200b"
_LETTERS_A_PIECE = 3
_WORD = re.compile(r"[^ \n]{6,}")


def shaped_to_width(
    spans: Sequence[Span], style: TextStyle, width: float, assets: Assets, text_problems: list[TextProblem]
) -> list[Paragraph]:
    """As `Assets.shape`, with a warning for each word that it breaks."""
    room = width / min(style.size, max(style.min_size, _SMALLEST_WHOLE))
    size = PT  # it matters only to a span whose own is in points
    for span in spans:
        if span.style.points:
            size = style.size
    lettering = _lettering(style.family, size, style.bold, style.italic, style.upper, style.spacing)
    paragraphs, widest, found = _shaped(assets, tuple(spans), lettering)
    text_problems += found
    if widest <= room or not _too_wide(paragraphs, room):
        return paragraphs
    return _with_broken_words(spans, style, room, assets, text_problems)


@lru_cache(maxsize=64)
def _lettering(family: Family, size: float, bold: bool, italic: bool, upper: bool, spacing: float) -> TextStyle:
    """As much of a style as shaping depends on."""
    return TextStyle(family, size, bold=bold, italic=italic, upper=upper, spacing=spacing)


def _too_wide(paragraphs: list[Paragraph], room: float) -> bool:
    return any(word.width > room and not _hyphenates(word, room) for line in paragraphs for word in line.words)


def _with_broken_words(
    spans: Sequence[Span], style: TextStyle, room: float, assets: Assets, text_problems: list[TextProblem]
) -> list[Paragraph]:
    def broken(span: Span) -> Span:
        def replace(match: re.Match[str]) -> str:
            if not _too_wide(assets.shape([span._replace(text=match[0])], style, []), room):
                return match[0]
            message = f"The word {excerpt(match[0], 30)} is wider than its box, so it is broken across lines."
            hint = "To choose where it breaks, type &shy; or a space there."
            text_problems.append(TextProblem("warning", Fault("broken-word", message, hint)))
            return _with_breaks(match[0])

        return span if span.icon else span._replace(text=_WORD.sub(replace, span.text))

    return assets.shape([broken(span) for span in spans], style, [])


@lru_cache(maxsize=128)
def _shaped(
    assets: Assets, spans: tuple[Span, ...], style: TextStyle
) -> tuple[list[Paragraph], float, list[TextProblem]]:
    """With its widest word's width. It is remembered, since a layout measures each text just before it is drawn."""
    text_problems: list[TextProblem] = []
    paragraphs = assets.shape(spans, style, text_problems)
    widths = [word.width for paragraph in paragraphs for word in paragraph.words]
    return paragraphs, max(widths, default=0), text_problems


def _hyphenates(word: Word, room: float) -> bool:
    halves = word.hyphenate(room) if word.hyphenate else None
    return halves is not None and halves[1].width <= room


def _with_breaks(word: str) -> str:
    pieces = [""]
    for character in word:
        joined = unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf", "Sk") or pieces[-1].endswith("\u200d")
        if len(pieces[-1]) >= _LETTERS_A_PIECE and not joined:
            pieces.append("")
        pieces[-1] += character
    return _BREAK.join(pieces)
