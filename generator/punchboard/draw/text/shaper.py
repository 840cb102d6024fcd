"""Spans in, shaped words out."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import groupby

from punchboard.draw.families import Family, Styled, bundled_family
from punchboard.draw.fonts import Shaped
from punchboard.draw.text import hyphenation
from punchboard.draw.text.breaks import unbreakable_parts
from punchboard.draw.text.direction import RIGHT_TO_LEFT, levels
from punchboard.draw.text.markup import Span
from punchboard.draw.text.tags import SpanStyle
from punchboard.draw.text.words import ICON_EMS, Atom, Paragraph, RunStyle, Word
from punchboard.kit.language import is_right_to_left

_ICON = "\ufffc"
_SOFT_HYPHEN = "\xad"
_CONTEXT = 5  # characters beside a run that may decide how its Arabic letters join
# Patterns left as text are compiled when first needed, which for many decks is never.
_LINE_ENDS = "\r\n|[\r\x0b\x0c\x85\u2028\u2029]"
_INVISIBLE = "[\xad\u034f\u061c\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0000-\U000e0fff]"
_JOINED_LETTERS = "[\u0620-\u064a\u066e-\u06d3\u0900-\u0a7f]"  # Arabic, and scripts that hang from a bar
_USUAL = RunStyle()


class Shaper:
    """Shapes text in one family, and remembers each word: a deck uses few, many times."""

    def __init__(
        self, family: Family, fallbacks: Sequence[Family], spacing: float, language: str, hyphenate: bool
    ) -> None:
        self.family, self._fallbacks, self._spacing = family, fallbacks, spacing
        self._language, self._hyphenate = language, hyphenate and bool(language)
        self._words: dict[tuple[SpanStyle, int], dict[str, Word]] = {}
        self._leadings: dict[str, float] = {}  # of the characters that came from a font with tall letters
        self.has_missed = False  # whether any word so far has a character that no font has

    def paragraphs(self, spans: Iterable[Span]) -> list[Paragraph]:
        lines: list[list[Span]] = [[]]
        for span in spans:
            if span.icon or span.text.isprintable():
                lines[-1].append(span)
                continue
            first, *rest = re.sub(_LINE_ENDS, "\n", span.text).replace("\t", " ").split("\n")
            lines[-1].append(span._replace(text=first))
            lines += [[span._replace(text=text)] for text in rest]
        return [self._paragraph(line) for line in lines]

    def _paragraph(self, spans: list[Span]) -> Paragraph:
        texts = [_ICON if span.icon else unicodedata.normalize("NFC", span.text) for span in spans]
        text = "".join(texts)
        mixed = not text.isascii() and RIGHT_TO_LEFT.search(text) is not None
        if len(spans) == 1 and not spans[0].icon and not mixed and _SOFT_HYPHEN not in text:
            style, base = spans[0].style, 0
            known = self._words.setdefault((style, 0), {})
            words = [known.get(chunk) or self._word(chunk, style, 0) for chunk in unbreakable_parts(text) if chunk]
            uneven = style.scale > 1
        else:
            base, depths = levels(text, is_right_to_left(self._language)) if mixed else (0, [0] * len(text))
            owners: list[int] = []
            for number, part in enumerate(texts):
                owners += [number] * len(part)
            words = list(self._styled_words(text, spans, owners, depths, mixed))
            uneven = any(span.picture or span.style.scale > 1 for span in spans)
        leading = max([self._leadings.get(character, 0) for character in text], default=0) if self._leadings else 0
        return Paragraph(words, base, mixed, uneven, leading)

    def _styled_words(
        self, text: str, spans: list[Span], owners: list[int], depths: list[int], mixed: bool
    ) -> Iterator[Word]:
        """For each character, `owners` has the number of its span and `depths` its level of direction."""
        end = 0
        for chunk in filter(None, unbreakable_parts(text)):
            start, end = end, end + len(chunk)
            span = spans[owners[start]]
            if not mixed and owners[start] == owners[end - 1] and not span.icon and chunk[-1] != _SOFT_HYPHEN:
                yield self._word(chunk, span.style, 0)
                continue
            parts = []
            for (owner, level), run in groupby(range(start, end), lambda at: (owners[at], depths[at])):
                span, places = spans[owner], list(run)
                first, last = places[0], places[-1] + 1
                around = (text[max(start, first - _CONTEXT) : first], text[last : min(end, last + _CONTEXT)])
                if span.icon:
                    parts.append(_icon(span, level))
                elif level % 2 and any(around):
                    parts.append(self._new_word(text[first:last], span.style, level, around))
                else:
                    parts.append(self._word(text[first:last], span.style, level))
            word = _joined(parts)
            if chunk[-1] == _SOFT_HYPHEN and end < len(text):
                hyphen = self._word("-", span.style, level)
                word = replace(word, width=word.width + hyphen.width, hyphen=hyphen.atoms, plain=None)
            yield word

    def _word(self, chunk: str, style: SpanStyle, level: int) -> Word:
        known = self._words.setdefault((style, level), {})
        if chunk not in known:
            word = self._new_word(chunk, style, level)
            if self._hyphenate and len(chunk) >= hyphenation.SHORTEST_WORD:
                word = replace(word, hyphenate=partial(self._hyphenated, chunk, style, level))
            known[chunk] = word
        return known[chunk]

    def _hyphenated(
        self, chunk: str, style: SpanStyle, level: int, room: float, done: int = 0
    ) -> tuple[Word, Word] | None:
        """`done` characters are on earlier lines. The rest is still parted by the patterns of the whole word."""
        for head, tail in hyphenation.halves(chunk, self._language):
            if len(head) <= done:
                break
            first = self._word(head[done:] + "-", style, level)
            if first.width <= room:
                rest = self._word(tail, style, level)
                return first, replace(rest, hyphenate=partial(self._hyphenated, chunk, style, level, done=len(head)))
        return None

    def _new_word(self, chunk: str, style: SpanStyle, level: int, around: tuple[str, str] = ("", "")) -> Word:
        letters = chunk.rstrip(" ")
        missing: list[str] = []
        atoms = tuple(self._atoms(letters, style, level, missing, around))
        gap = chunk[len(letters) :]
        width = advance = sum([atom.width for atom in atoms])
        space: tuple[Atom, ...] = ()
        if gap:
            space = self._word(gap, style, level).space if letters else tuple(self._atoms(gap, style, level, missing))
            advance += sum([atom.width for atom in space])
        if missing:
            self.has_missed = True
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
            beside = (around[0] if number == 1 else "", around[1] if number == len(runs) else "")
            spacing = 0 if self._spacing and re.search(_JOINED_LETTERS, characters) else self._spacing
            shaped = styled.font.shape(characters, level % 2 == 1, spacing, beside, self._language)
            run_style = _run_style(style, styled.thicken, styled.slant)
            yield Atom(shaped, shaped.width * run_style.ems, run_style, level)

    def _font_for(self, cluster: str, style: SpanStyle, missing: list[str]) -> Styled:
        needed = re.sub(_INVISIBLE, "", cluster)
        families = [self.family, *self._fallbacks]
        is_emoji = "\ufe0f" in cluster or "\u20e3" in cluster or "\U0001f100" <= cluster[0] <= "\U0001faff"
        if is_emoji:
            families.insert(0, bundled_family("Noto Emoji"))
        for family in families:
            styled = family.style(style.bold, style.italic)
            if not styled.font.characters.issuperset(needed):
                continue
            if family.script_leading and not cluster.isascii():
                self._leadings[cluster[0]] = family.script_leading
                if self.family.heavy:  # a title stays a title in any script
                    styled = family.style(True, style.italic)
            # A thickened or slanted symbol is only harder to read.
            return styled if cluster[0].isalnum() or family is self.family else Styled(styled.font)
        fonts = [family.style(style.bold, style.italic).font for family in families]
        absent = [character for character in needed if not any(character in font.characters for font in fonts)]
        # HarfBuzz makes the rarer spaces out of the ordinary one.
        missing += [character for character in absent or needed if unicodedata.category(character) != "Zs"]
        return self.family.style(style.bold, style.italic)


@lru_cache(maxsize=64)
def _run_style(style: SpanStyle, thicken: bool = False, slant: bool = False) -> RunStyle:
    return RunStyle(style.script, thicken, slant, style.underline, style.strike, style.colour, style.scale)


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
    run_style = _run_style(span.style)
    width = (span.picture.width if span.picture else ICON_EMS) * run_style.ems
    return Word((Atom(span.text, width, run_style, level, span.picture),), width, (), width, "")


def _joined(parts: list[Word]) -> Word:
    if len(parts) == 1:
        return parts[0]
    last = max((position for position, part in enumerate(parts) if part.atoms), default=0)
    atoms = (*(atom for part in parts[:last] for atom in (*part.atoms, *part.space)), *parts[last].atoms)
    space = tuple(atom for part in parts[last:] for atom in part.space)
    advance, missing = sum(part.advance for part in parts), "".join(part.missing for part in parts)
    word = Word(atoms, sum(atom.width for atom in atoms), space, advance, missing)
    if parts[0].hyphenate and not parts[0].space:  # a word in bold, say, and its full stop
        return replace(word, hyphenate=partial(_first_part_hyphenated, parts))
    return word


def _first_part_hyphenated(parts: list[Word], room: float) -> tuple[Word, Word] | None:
    halves = parts[0].hyphenate(room) if parts[0].hyphenate else None
    return halves and (halves[0], _joined([halves[1], *parts[1:]]))
