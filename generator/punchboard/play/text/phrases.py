"""Patterns such as "Draw {number} cards", and sentences matched to them. A sentence matches whole or not at all."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property, lru_cache
from itertools import product
from math import prod
from typing import NamedTuple, TypeAlias

from punchboard.play.text.sentences import ReadWord, words_of
from punchboard.problems import Fault, Source, excerpt

NUMBER, EFFECT, CONDITION, AMOUNT = "number", "effect", "condition", "amount"
OWN_RANK = 2  # of a kit's own phrases
MOST_WORDS = 60  # in a sentence
_MOST_SPELLINGS = 256  # of one pattern
_PART = re.compile(r"\(([^()]*)\)|\{([^{}]*)\}|([^\W\d_][\w'’-]*(?:/[^\W\d_][\w'’-]*)+)")
_AS_SAID_TO_THEM = {"their": "your", "they": "you"}


class Placeholder(NamedTuple):
    name: str  # as it stands between the braces, such as "other number"
    kind: str  # what it ends in


Item: TypeAlias = str | Placeholder  # a word's stem, or a slot


@dataclass(frozen=True, eq=False)
class Phrase:
    """A word in round brackets may be left out, and words joined by / stand for each other."""

    text: str
    source: Source | None
    spellings: tuple[tuple[Item, ...], ...]
    rank: int = 0  # a kit's own phrase outranks a family's that fits the same sentence

    @classmethod
    def parse(cls, text: str, kinds: Iterable[str], source: Source | None = None, rank: int = 0) -> "Phrase":
        """`kinds` are the words that a slot may end in. Any other {name} is an icon."""
        return cls(text, source, tuple(dict.fromkeys(_spellings(text, frozenset(kinds)))), rank)

    @cached_property
    def slots(self) -> list[Placeholder]:
        return [item for item in self.spellings[0] if isinstance(item, Placeholder)]

    @cached_property
    def looseness(self) -> int:
        """A phrase that spells a sentence out wins over one that wraps another, and that over one that joins two."""
        if all(slot.kind != EFFECT for slot in self.slots):
            return 0
        first = self.spellings[0][0]
        return 2 if isinstance(first, Placeholder) and first.kind == EFFECT else 1


@lru_cache(maxsize=2048)
def _spellings(text: str, kinds: frozenset[str]) -> list[tuple[Item, ...]]:
    parts: list[list[tuple[Item, ...]]] = []
    end = 0
    for found in _PART.finditer(text):
        optional, slot, alternatives = found.groups()
        # A sign keeps its meaning before a slot, as in "+{number} cards".
        parts.append([_stems(text[end : found.start()] + "0")[:-1] if slot else _stems(text[end : found.start()])])
        if optional is not None:
            inner = _spellings(optional, kinds)
            if any(isinstance(item, Placeholder) for item in inner[0]):
                raise Fault("bad-phrase", f"A slot cannot be left out, as in {excerpt(text)}.", "Write two phrases.")
            parts.append([*inner, ()])
        elif alternatives:
            parts.append([_stems(word) for word in alternatives.split("/")])
        else:
            name = " ".join(slot.replace("_", " ").casefold().split())
            kind = max((each for each in kinds if f" {name}".endswith(f" {each}")), key=len, default="")
            parts.append([(Placeholder(name, kind),) if kind in kinds else _stems(found[0])])
        end = found.end()
    parts.append([_stems(text[end:])])
    if prod(map(len, parts)) > _MOST_SPELLINGS:
        raise Fault("limit", f"{excerpt(text)} can be spelt in over {_MOST_SPELLINGS} ways.", "Split it in two.")
    return [tuple(item for part in choice for item in part) for choice in product(*parts)]


def _stems(text: str) -> tuple[Item, ...]:
    return tuple(word.stem for word in words_of(text))


@dataclass(frozen=True, eq=False)
class Match:
    phrase: Phrase
    text: str
    values: Mapping[str, "int | str | Match"]  # by slot: a number, a column's value, or the phrase or term inside


class Ambiguous(Exception):
    def __init__(self, first: Phrase, second: Phrase) -> None:
        self.first, self.second = first, second


class PhraseBook:
    """`{effect}` takes one of the `phrases`, and `{condition}` and `{amount}` one of the `terms`.

    `columns` gives, for each other kind of slot, the values that it takes.
    """

    def __init__(
        self,
        phrases: Sequence[Phrase],
        terms: Sequence[Phrase] = (),
        columns: Mapping[str, Iterable[str]] | None = None,
    ) -> None:
        self.phrases, self.terms = phrases, terms
        self.columns = {kind: {_stems(value): value for value in values} for kind, values in (columns or {}).items()}

    def match(self, words: Sequence[ReadWord]) -> Match | None:
        """Raises Ambiguous if two phrases fit equally well."""
        return _Search(self).whole(EFFECT, tuple(words)) if len(words) <= MOST_WORDS else None

    def nearest(self, words: Sequence[ReadWord]) -> Phrase | None:
        def shape(items: Iterable[Item]) -> str:
            return " ".join("#" if isinstance(item, Placeholder) or item.isdecimal() else item for item in items)

        shapes = {shape(phrase.spellings[0]): phrase for phrase in self.phrases if not phrase.looseness}
        close = get_close_matches(shape(word.stem for word in words[:20]), shapes, n=1, cutoff=0.5)
        return shapes[close[0]] if close else None


_Words: TypeAlias = tuple[ReadWord, ...]
_Values: TypeAlias = dict[str, int | str | Match]


def _clash_by_chance(matches: Sequence[Match]) -> bool:
    """Built-in phrases can both fit only because of what a kit calls its cards, such as Coin. The first is meant."""
    takes_a_word = any(isinstance(value, str) for match in matches for value in match.values.values())
    return takes_a_word and matches[0].phrase.rank < OWN_RANK


def _borrows_a_verb(values: _Values) -> bool:
    """In "Lose 1 point and 2 coins", the coins are lost, whatever "2 coins" means on its own."""
    effects = [value for name, value in values.items() if name.endswith(EFFECT) and isinstance(value, Match)]
    return any(map(_starts_with_its_number, effects[1:])) and not _starts_with_its_number(effects[0])


def _starts_with_its_number(match: Match) -> bool:
    first, words = next(iter(match.values.values()), None), words_of(match.text)
    if isinstance(first, Match):
        return match.text.startswith(first.text) and _starts_with_its_number(first)
    return isinstance(first, int) and words[0].number == first


class _Search:
    """One sentence's search. Each stretch of words is matched once, so nested phrases cost little."""

    def __init__(self, book: PhraseBook) -> None:
        self._book = book
        self._known: dict[tuple[str, _Words], Match | None] = {}

    def whole(self, kind: str, words: _Words) -> Match | None:
        if (kind, words) not in self._known:
            self._known[kind, words] = None  # so that a phrase that is only a slot cannot match itself for ever
            self._known[kind, words] = self._best(self._book.phrases if kind == EFFECT else self._book.terms, words)
        return self._known[kind, words]

    def _best(self, phrases: Sequence[Phrase], words: _Words) -> Match | None:
        for looseness in range(3):
            found = [self._fit(phrase, words) for phrase in phrases if phrase.looseness == looseness]
            matches = [match for match in found if match]
            matches = [match for match in matches if all(match.phrase.rank >= other.phrase.rank for other in matches)]
            if len(matches) > 1 and not _clash_by_chance(matches):
                raise Ambiguous(matches[0].phrase, matches[1].phrase)
            if matches:
                return matches[0]
        return None

    def _fit(self, phrase: Phrase, words: _Words) -> Match | None:
        first_word = words[0].stem if words else ""
        for spelling in phrase.spellings:
            if spelling and spelling[0] != first_word and isinstance(spelling[0], str):
                continue
            for values in self._fill(spelling, words):
                if not _borrows_a_verb(values):
                    return Match(phrase, " ".join(word.typed for word in words).replace("+ ", "+"), values)
        return None

    def _fill(self, items: tuple[Item, ...], words: _Words) -> Iterator[_Values]:
        if not items or not words:
            if not items and not words:
                yield {}
            return
        first, rest = items[0], items[1:]
        if not isinstance(first, Placeholder):
            if words[0].stem == first:
                yield from self._fill(rest, words[1:])
            return
        lengths = range(1, len(words) - len(rest) + 1) if rest else [len(words)]
        for length in lengths:
            if rest and isinstance(rest[0], str) and words[length].stem != rest[0]:
                continue
            value = self._value(first, words[:length])
            if value is not None:
                for values in self._fill(rest, words[length:]):
                    yield {first.name: value, **values}

    def _value(self, slot: Placeholder, words: _Words) -> int | str | Match | None:
        if slot.kind in (NUMBER, AMOUNT) and len(words) == 1 and words[0].number is not None:
            return words[0].number
        if slot.kind in (CONDITION, AMOUNT):
            return self.whole(CONDITION, words)
        if slot.kind != EFFECT:
            return self._book.columns.get(slot.kind, {}).get(tuple(word.stem for word in words))
        if slot.name.startswith("their "):
            # In "Each other player discards a card and you gain 1 coin", the coin is not theirs.
            if any(word.stem in _AS_SAID_TO_THEM.values() for word in words):
                return None
            words = tuple(word._replace(stem=_AS_SAID_TO_THEM.get(word.stem, word.stem)) for word in words)
        return self.whole(EFFECT, words)
