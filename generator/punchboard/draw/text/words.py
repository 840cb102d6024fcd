"""Spans in, shaped words out. A word is what must stay on one line. Lengths are in ems."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from punchboard.draw.fonts import Family, Shaped, Styled, bundled_family
from punchboard.draw.text.direction import RIGHT_TO_LEFT, levels
from punchboard.draw.text.markup import Span, SpanStyle

ICON_EMS = 1.1
SCRIPT_SCALE = 0.65

_ICON = "\ufffc"
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = (
    r" )\]!?.,:;%»”’…‥、。，．：；！？）］｝」』】〕〉》"
    r"・ー々ゝゞヽヾ～ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ\u3099\u309a\ufe0f"
)
_NEVER_LAST = r" (\[«“‘（［｛「『【〔〈《"
_ASCII_WORDS = re.compile(r" *[^ ]+(?: +[!?:;](?![^ ]))* *")
_BREAKS = (  # compiled only if needed: its ranges take as long as fifty cards
    r"(?<= )(?<!« )(?! |[!?:;»](?: |$))|(?<=[^\W\d]{2}[-/–—])(?=[^\W\d]{2})|(?<=\u200b)(?! )|(?<=\xad)(?=\w)"
    rf"|(?<=[{_WIDE}])(?<![{_NEVER_LAST}])(?![{_NEVER_FIRST}])|(?<![{_NEVER_LAST}])(?=[{_WIDE}])(?![{_NEVER_FIRST}])"
)
_LINE_ENDS = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0000-\U000e0fff]"
)


class RunStyle(NamedTuple):
    """What the glyphs of one run share."""

    script: int = 0
    thicken: bool = False
    slant: bool = False


_USUAL = RunStyle()


class Atom(NamedTuple):
    content: Shaped | str  # glyphs, or an icon's name
    width: float
    run_style: RunStyle
    level: int


class Word(NamedTuple):
    atoms: tuple[Atom, ...]
    width: float
    space: tuple[Atom, ...]  # after it; dropped at the end of a line
    advance: float  # with that space
    missing: str  # its characters that no font has
    hyphen: tuple[Atom, ...] = ()  # shown only if it ends a line; counted in `width`, and not in `advance`
    plain: Shaped | None = None  # the word and its space in one, if nothing in them needs a run of its own


class Paragraph(NamedTuple):
    words: list[Word]
    level: int = 0
    mixed: bool = False  # whether any of it runs from right to left


class Shaper:
    """Shapes text in one family, and remembers each word: a deck uses few, many times."""

    def __init__(self, family: Family, fallbacks: Sequence[Family], spacing: float = 0) -> None:
        self.family, self._fallbacks, self._spacing = family, fallbacks, spacing
        self._words: dict[tuple[SpanStyle, int], dict[str, Word]] = {}

    def paragraphs(self, spans: Iterable[Span]) -> list[Paragraph]:
        lines: list[list[Span]] = [[]]
        for span in spans:
            if span.icon or span.text.isprintable():
                lines[-1].append(span)
                continue
            first, *rest = _LINE_ENDS.sub("\n", span.text).replace("\t", " ").split("\n")
            lines[-1].append(span._replace(text=first))
            lines += [[span._replace(text=text)] for text in rest]
        return [self._paragraph(line) for line in lines]

    def _paragraph(self, spans: list[Span]) -> Paragraph:
        texts = [_ICON if span.icon else unicodedata.normalize("NFC", span.text) for span in spans]
        text = "".join(texts)
        plain = text.isascii()
        chunks = (
            _ASCII_WORDS.findall(text) if plain and "-" not in text and "/" not in text else re.split(_BREAKS, text)
        )
        mixed = not plain and RIGHT_TO_LEFT.search(text) is not None
        if len(spans) == 1 and not spans[0].icon and not mixed and "\xad" not in text:
            style = spans[0].style
            known = self._words.setdefault((style, 0), {})
            return Paragraph([known.get(chunk) or self._word(chunk, style, 0) for chunk in chunks if chunk])

        base, depths = levels(text) if mixed else (0, [0] * len(text))
        owners: list[int] = []
        for number, part in enumerate(texts):
            owners += [number] * len(part)
        words, start = [], 0
        for chunk in filter(None, chunks):
            span, end = spans[owners[start]], start + len(chunk)
            if not mixed and owners[start] == owners[end - 1] and not span.icon and chunk[-1] != "\xad":
                words.append(self._word(chunk, span.style, 0))
                start = end
                continue
            parts = []
            for (owner, level), run in groupby(range(start, start + len(chunk)), lambda at: (owners[at], depths[at])):
                span = spans[owner]
                places = list(run)
                first, end = places[0], places[-1] + 1
                around = (text[max(start, first - 5) : first], text[end : min(start + len(chunk), end + 5)])
                if span.icon:
                    parts.append(_icon(span, level))
                elif level % 2 and any(around):
                    parts.append(self._new_word(text[first:end], span.style, level, around))
                else:
                    parts.append(self._word(text[first:end], span.style, level))
            word = _joined(parts)
            start += len(chunk)
            if chunk[-1] == "\xad" and start < len(text):
                hyphen = self._word("-", span.style, level)
                word = word._replace(width=word.width + hyphen.width, hyphen=hyphen.atoms, plain=None)
            words.append(word)
        return Paragraph(words, base, mixed)

    def _word(self, chunk: str, style: SpanStyle, level: int) -> Word:
        known = self._words.setdefault((style, level), {})
        if chunk not in known:
            known[chunk] = self._new_word(chunk, style, level)
        return known[chunk]

    def _new_word(self, chunk: str, style: SpanStyle, level: int, around: tuple[str, str] = ("", "")) -> Word:
        letters = chunk.rstrip(" ")
        missing: list[str] = []
        atoms = tuple(self._atoms(letters, style, level, missing, around))
        gap = chunk[len(letters) :]
        space = (
            self._word(gap, style, level).space if letters and gap else tuple(self._atoms(gap, style, level, missing))
        )
        width = sum([atom.width for atom in atoms])
        advance = width + sum([atom.width for atom in space])
        return Word(atoms, width, space, advance, "".join(missing), (), _in_one(atoms, space))

    def _atoms(
        self, text: str, style: SpanStyle, level: int, missing: list[str], around: tuple[str, str] = ("", "")
    ) -> Iterator[Atom]:
        first = self.family.style(style.bold, style.italic)
        if first.font.characters.issuperset(text) and text.isascii():
            runs = [(first, text)] if text else []
        else:
            chosen = [(self._font_for(cluster, style, missing), cluster) for cluster in _clusters(text)]
            runs = [(font, "".join(part for _, part in run)) for font, run in groupby(chosen, lambda pair: pair[0])]
        for number, (styled, characters) in enumerate(runs, 1):
            beside = (around[0] * (number == 1), around[1] * (number == len(runs)))
            shaped = styled.font.shape(characters, level % 2 == 1, self._spacing, beside)
            width = shaped.width * (SCRIPT_SCALE if style.script else 1)
            yield Atom(shaped, width, RunStyle(style.script, styled.thicken, styled.slant), level)

    def _font_for(self, cluster: str, style: SpanStyle, missing: list[str]) -> Styled:
        needed = _INVISIBLE.sub("", cluster)
        families = [self.family, *self._fallbacks]
        if "\ufe0f" in cluster or "\u20e3" in cluster or "\U0001f100" <= cluster[0] <= "\U0001faff":
            families.insert(0, bundled_family("Noto Emoji"))
        for family in families:
            styled = family.style(style.bold, style.italic)
            if styled.font.characters.issuperset(needed):
                # A thickened or slanted symbol is only harder to read.
                return styled if cluster[0].isalnum() or family is self.family else Styled(styled.font)
        first = self.family.style(style.bold, style.italic)
        fonts = [family.style(style.bold, style.italic).font for family in families]
        absent = [c for c in needed if not any(c in font.characters for font in fonts)]
        # HarfBuzz makes the rarer spaces out of the ordinary one.
        missing += [c for c in absent or needed if unicodedata.category(c) != "Zs"]
        return first


def _in_one(atoms: tuple[Atom, ...], space: tuple[Atom, ...]) -> Shaped | None:
    if len(atoms) != 1 or atoms[0].run_style != _USUAL or not isinstance(word := atoms[0].content, Shaped):
        return None
    if not space:
        return word
    gap = space[0].content
    return word + gap if isinstance(gap, Shaped) and gap.font is word.font and space[0].run_style == _USUAL else None


def _clusters(text: str) -> list[str]:
    """Characters with the marks, joiners and skin tones that must come from the same font."""
    clusters: list[str] = []
    for character in text:
        joins = unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf") or "\U0001f3fb" <= character <= "\U0001f3ff"
        if clusters and (joins or clusters[-1][-1] == "\u200d"):
            clusters[-1] += character
        else:
            clusters.append(character)
    return clusters


def _icon(span: Span, level: int) -> Word:
    width = ICON_EMS * (SCRIPT_SCALE if span.style.script else 1)
    return Word((Atom(span.text, width, RunStyle(span.style.script), level),), width, (), width, "")


def _joined(parts: list[Word]) -> Word:
    if len(parts) == 1:
        return parts[0]
    last = max((position for position, part in enumerate(parts) if part.atoms), default=0)
    atoms = (*(atom for part in parts[:last] for atom in (*part.atoms, *part.space)), *parts[last].atoms)
    space = tuple(atom for part in parts[last:] for atom in part.space)
    advance, missing = sum(part.advance for part in parts), "".join(part.missing for part in parts)
    return Word(atoms, sum(atom.width for atom in atoms), space, advance, missing)
