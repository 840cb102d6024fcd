"""Sentences matched to phrases. A sentence matches whole or not at all."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise, zip_longest
from typing import TypeAlias

from punchboard.play.text.misjoins import has_unclear_target, is_misjoined, turns_to_the_reader
from punchboard.play.text.patterns import (
    AMOUNT,
    CONDITION,
    EFFECT,
    NUMBER,
    OWN_RANK,
    STOP,
    Item,
    Match,
    Phrase,
    Placeholder,
    stems_of,
)
from punchboard.play.text.sentences import ReadWord, words_of

__all__ = [
    "AMOUNT",
    "CONDITION",
    "EFFECT",
    "MOST_WORDS",
    "NUMBER",
    "OWN_RANK",
    "Ambiguous",
    "Item",
    "Match",
    "Phrase",
    "PhraseBook",
    "Placeholder",
    "as_said_to_them",
    "spelt",
]

MOST_WORDS = 60  # in a sentence
_AS_SAID_TO_THEM = {"their": "your", "they": "you"}
_DICE = re.compile(r"(?:\d+ )?d \d+")
_ROLL, _EQUAL_TO = words_of("roll"), ("equal", "to")


class Ambiguous(Exception):
    def __init__(self, first: Match, second: Match) -> None:
        self.first, self.second = first, second


class _Shelf:
    """Phrases by the word that they start with, so that a stretch of words is tried against few."""

    def __init__(self, phrases: Sequence[Phrase]) -> None:
        self._by_word: dict[str, dict[Phrase, list[tuple[Item, ...]]]] = {}
        self._places = {phrase: place for place, phrase in enumerate(phrases)}
        self._known: dict[str, list[list[tuple[Phrase, list[tuple[Item, ...]]]]]] = {}
        for phrase in phrases:
            for spelling in phrase.spellings:
                word = spelling[0] if spelling and isinstance(spelling[0], str) else ""
                self._by_word.setdefault(word, {}).setdefault(phrase, []).append(spelling)

    def starting_with(self, word: str) -> list[list[tuple[Phrase, list[tuple[Item, ...]]]]]:
        """For each looseness, the phrases in the order that they were written, with the spellings that may fit."""
        if word not in self._known:
            named, open_ = self._by_word.get(word, {}), self._by_word.get("", {})
            levels = self._known.setdefault(word, [[], [], []])
            for phrase in sorted({*named, *open_}, key=self._places.__getitem__):
                levels[phrase.looseness].append((phrase, [*named.get(phrase, ()), *open_.get(phrase, ())]))
        return self._known[word]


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
        self.columns = {kind: {stems_of(value): value for value in values} for kind, values in (columns or {}).items()}

    @cached_property
    def shelves(self) -> dict[str, _Shelf]:
        return {EFFECT: _Shelf(self.phrases), CONDITION: _Shelf(self.terms)}

    @cached_property
    def _after_stops(self) -> set[Item]:
        spellings = [each for phrase in self.phrases if ". " in phrase.text for each in phrase.spellings]
        return {after for each in spellings for item, after in pairwise(each) if item == STOP.stem}

    def match(self, words: Sequence[ReadWord], kind: str = EFFECT) -> Match | None:
        """Raises Ambiguous if two phrases fit equally well."""
        return _Search(self, len(words)).whole(kind, tuple(words)) if len(words) <= MOST_WORDS else None

    def match_two(self, first: Sequence[ReadWord], second: Sequence[ReadWord]) -> Match | None:
        """Two sentences, by a phrase that has a full stop in it."""
        if not any(item == second[0].stem or isinstance(item, Placeholder) for item in self._after_stops):
            return None
        try:
            return self.match([*first, STOP, *second])
        except Ambiguous:
            return None


def as_said_to_them(words: Sequence[ReadWord]) -> tuple[ReadWord, ...] | None:
    """Words about someone else, as that player would hear them. None if they also speak to the reader."""
    if any(word.stem in _AS_SAID_TO_THEM.values() for word in words):
        return None
    said: list[ReadWord] = []
    for word, after in zip_longest(words, words[1:]):
        said.append(word._replace(stem=_AS_SAID_TO_THEM.get(word.stem, word.stem)))
        if word.stem == "skip" and (after is None or after.stem in ("and", "then", "or")):
            said += words_of("a turn")  # Whoever "skips" misses a turn, and does not make the next player miss one.
    return tuple(said)


_Words: TypeAlias = tuple[ReadWord, ...]
_Values: TypeAlias = dict[str, int | str | Match]


def _meant(matches: Sequence[Match]) -> Match:
    """Of two built-in phrases the first is meant, unless they cut the sentence in places that matter."""
    first = matches[0]
    if all(match.phrase.is_sequence for match in matches):
        return first
    if first.phrase.rank < OWN_RANK:
        if ability := next((match for match in matches if "→" in match.phrase.text), None):
            return ability  # All that follows the arrow is paid for.
        if first.phrase.looseness < 2 or any(type(value) is str for each in matches for value in each.values.values()):
            # "Destroy a base" is not "Destroy a {type}", though Base is a type.
            return next((match for match in matches if not match.values or match.phrase.is_whole_sentence), first)
        # In "Draw a card, then gain 1 coin for each Cargo", one card is drawn.
        is_counted = all(each.phrase.is_sequence or each.phrase.slots[-1].kind == AMOUNT for each in matches)
        if is_counted and first.phrase.is_sequence and first.words[-len(first.effects[-1].words) - 1].stem == "then":
            return first
    raise Ambiguous(first, matches[1])


def _number_first(words: _Words) -> Iterator[_Words]:
    """ "Deal damage equal to the roll to a unit", with its amount where a number would stand."""
    stems = [word.stem for word in words]
    at = next((at for at in range(2, len(stems) - 2) if tuple(stems[at : at + 2]) == _EQUAL_TO), 0)
    noun = words[4:at] if stems[1:4] == ["1", "number", "of"] else words[1:at]
    for end in range(len(words), at + 2, -1) if at else ():
        yield (words[0], *words[at:end], *noun, *words[end:])


class _Search:
    """One sentence's search. Each stretch of words is matched once, so nested phrases cost little."""

    def __init__(self, book: PhraseBook, length: int) -> None:
        self._book, self._length = book, length
        self._known: dict[tuple[str, _Words], Match | None] = {}

    def whole(self, kind: str, words: _Words) -> Match | None:
        if (kind, words) not in self._known:
            self._known[kind, words] = None  # so that a phrase that is only a slot cannot match itself for ever
            self._known[kind, words] = self._best(kind, words) if words else None
        return self._known[kind, words]

    def _best(self, kind: str, words: _Words) -> Match | None:
        levels = self._book.shelves[kind].starting_with(words[0].stem)
        tries = [(level, words) for level in levels]
        tries += [(levels[0], moved) for moved in _number_first(words)] if kind == EFFECT else []
        for level, order in tries:
            stems = {word.stem for word in order}
            found = [self._fit(phrase, spellings, order, stems, words) for phrase, spellings in level]
            matches = [match for match in found if match]
            matches = [match for match in matches if all(match.phrase.rank >= other.phrase.rank for other in matches)]
            if matches:
                return _meant(matches) if len(matches) > 1 else matches[0]
        return None

    def _fit(
        self, phrase: Phrase, spellings: list[tuple[Item, ...]], words: _Words, stems: set[str], printed: _Words
    ) -> Match | None:
        if phrase.is_whole_sentence and len(printed) < self._length:
            return None
        for spelling in spellings:
            if len(spelling) > len(words) or not all(item in stems for item in spelling if type(item) is str):
                continue
            for values in self._fill(spelling, words):
                match = Match(phrase, spelt(printed), values, printed)
                if not is_misjoined(match):
                    return match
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
        if slot.kind == NUMBER:
            return self._computed(words) if 1 < len(words) <= 16 and self._book.terms else None
        if slot.kind in (CONDITION, AMOUNT):
            return self.whole(CONDITION, words)
        if slot.kind != EFFECT:
            return self._book.columns.get(slot.kind, {}).get(tuple(word.stem for word in words))
        if slot.name.startswith("their "):
            # In "Each other player discards a card and you gain 1 coin", the coin is not theirs.
            found = self.whole(EFFECT, as_said_to_them(words) or ())
            return None if found and (turns_to_the_reader(found) or has_unclear_target(found)) else found
        found = self.whole(EFFECT, words)
        return None if found and slot.name.startswith("constant ") and not found.phrase.is_constant else found

    def _computed(self, words: _Words) -> Match | None:
        """What may stand for a number: "that many", "equal to" an amount, or dice, which are a phrase that rolls."""
        stems = tuple(word.stem for word in words)
        if stems[:2] == _EQUAL_TO:
            return self.whole(CONDITION, words[2:])
        if stems[0] == "that" and len(stems) == 2 and stems[1] in ("many", "much"):
            return self.whole(CONDITION, words)
        return self.whole(EFFECT, (*_ROLL, *words)) if "d" in stems and _DICE.fullmatch(" ".join(stems)) else None


def spelt(words: Sequence[ReadWord]) -> str:
    text = " ".join(word.typed for word in words).replace("+ ", "+").replace("$ ", "$").replace(" .", ".")
    return re.sub(r"\b(?:(\d+) )?([dD]) (?=\d)", lambda dice: f"{dice[1] or ''}{dice[2]}", text)
