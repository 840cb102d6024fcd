"""Patterns such as "Draw {number} cards", and sentences matched to them. A sentence matches whole or not at all."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise, product, zip_longest
from math import prod
from typing import NamedTuple, TypeAlias

from punchboard.play.text.sentences import ReadWord, singular, words_of
from punchboard.problems import Fault, Source, excerpt

NUMBER, EFFECT, CONDITION, AMOUNT = "number", "effect", "condition", "amount"
OWN_RANK = 2  # of a kit's own phrases
MOST_WORDS = 60  # in a sentence
_MOST_SPELLINGS = 256  # of one pattern
_PART = re.compile(r"\(([^()]*)\)|\{([^{}]*)\}|([^\W\d_][\w'’-]*(?:/[^\W\d_][\w'’-]*)+)")
_AS_SAID_TO_THEM = {"their": "your", "they": "you"}
_MODALS = ("they", "must", "may")
_EVERYONE = ("each", "every", "all", "everyone", "everybody")
_STOP = ReadWord(".", ".", None)  # between two sentences that are matched as one
_DICE = re.compile(r"(?:\d+ )?d \d+")
_ROLL, _EQUAL_TO = words_of("roll"), ("equal", "to")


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
    is_constant: bool = False  # all that it does is to raise and lower terms
    is_sequence: bool = False  # all that it does is its effects, in order
    is_about_itself: bool = False  # its steps speak of `this card`
    looks_back: bool = False  # they speak of the cards of an earlier sentence

    @classmethod
    def parse(cls, text: str, kinds: Iterable[str], source: Source | None = None, rank: int = OWN_RANK) -> "Phrase":
        """`kinds` are the words that a slot may end in. Any other {name} is an icon."""
        spellings = _spellings(text, frozenset(kinds))
        if rank >= OWN_RANK and "." in text:  # Its full stop may be only punctuation.
            spellings = [*(tuple(item for item in each if item != _STOP.stem) for each in spellings), *spellings]
        return cls(text, source, tuple(dict.fromkeys(spellings)), rank)

    @cached_property
    def is_whole_sentence(self) -> bool:
        """A built-in phrase that ends in a full stop is never a part of a longer sentence."""
        return self.rank < OWN_RANK and self.text.endswith(".")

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
    if ". " in text and (stop := re.search(r"(?<=[\w})])\. (?=[A-Z({])", text)):
        first, second = _spellings(text[: stop.start()], kinds), _spellings(text[stop.end() :], kinds)
        if len(first) * len(second) <= _MOST_SPELLINGS:
            return [(*one, _STOP.stem, *other) for one in first for other in second]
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
            placeholder = _placeholder(slot, kinds)
            parts.append([(placeholder,) if placeholder else _stems(found[0])])
        end = found.end()
    parts.append([_stems(text[end:])])
    if prod(map(len, parts)) > _MOST_SPELLINGS:
        raise Fault("limit", f"{excerpt(text)} can be spelt in over {_MOST_SPELLINGS} ways.", "Split it in two.")
    return [sum(choice, ()) for choice in product(*parts)]


@lru_cache(maxsize=256)
def _placeholder(slot: str, kinds: frozenset[str]) -> Placeholder | None:
    name = " ".join(slot.replace("_", " ").casefold().split())
    kind = max((each for each in kinds if f" {name}".endswith(f" {each}")), key=len, default="")
    return Placeholder(name, kind) if kind in kinds else None


@lru_cache(maxsize=4096)
def _stems(text: str) -> tuple[Item, ...]:
    return tuple(word.stem for word in words_of(text))


@dataclass(frozen=True, eq=False)
class Match:
    phrase: Phrase
    text: str
    values: Mapping[str, "int | str | Match"]  # by slot: a number, a column's value, or the phrase or term inside
    words: tuple[ReadWord, ...] = ()

    @property
    def effects(self) -> list["Match"]:
        """What fills its {effect} slots, from left to right."""
        found = [self.values[slot.name] for slot in self.phrase.slots if slot.kind == EFFECT]
        return [value for value in found if isinstance(value, Match)]

    def leaves(self) -> list["Match"]:
        """The effects that hold no other, from left to right."""
        return [leaf for effect in self.effects for leaf in effect.leaves()] or [self]

    def walk(self) -> Iterator["Match"]:
        """It, and every phrase and term inside it."""
        yield self
        for value in self.values.values():
            if isinstance(value, Match):
                yield from value.walk()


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
        self.columns = {kind: {_stems(value): value for value in values} for kind, values in (columns or {}).items()}

    @cached_property
    def shelves(self) -> dict[str, _Shelf]:
        return {EFFECT: _Shelf(self.phrases), CONDITION: _Shelf(self.terms)}

    @cached_property
    def _after_stops(self) -> set[Item]:
        spellings = [each for phrase in self.phrases if ". " in phrase.text for each in phrase.spellings]
        return {after for each in spellings for item, after in pairwise(each) if item == _STOP.stem}

    def match(self, words: Sequence[ReadWord], kind: str = EFFECT) -> Match | None:
        """Raises Ambiguous if two phrases fit equally well."""
        return _Search(self, len(words)).whole(kind, tuple(words)) if len(words) <= MOST_WORDS else None

    def match_two(self, first: Sequence[ReadWord], second: Sequence[ReadWord]) -> Match | None:
        """Two sentences, by a phrase that has a full stop in it."""
        if not any(item == second[0].stem or isinstance(item, Placeholder) for item in self._after_stops):
            return None
        try:
            return self.match([*first, _STOP, *second])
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


def _is_misjoined(match: Match) -> bool:
    """Whether a later clause leans on the first for its verb or its subject, and so means something else alone."""
    first, *later = match.effects or [match]
    # "Choose two" of more options than its phrase has would make one option of two.
    if [word.stem for word in match.words[:2]] == ["choose", "2"] and _is_either(match):
        return True
    # In "Lose 1 point and 2 coins", the coins are lost.
    if any(map(_starts_with_its_number, later)) and not _starts_with_its_number(first):
        return True
    # In "Draw 2 and skip", it is not clear who does either.
    if _verb(first) == "draw" and any(_is_bare_skip(each.words) for each in later):
        return True
    # In "Each other player discards a card and gains 1 coin", the coin is theirs.
    if any(map(_is_third_person, later)) and _is_about_others(first):
        return True
    # In "Give a unit +2 attack and Guard", it is not this card that has Guard.
    stems = [word.stem for word in first.words]
    grants = stems[0] == "give" or (stems[0] != singular("this") and bool({"have", "ha", "get"} & {*stems[1:]}))
    return grants and match.phrase.looseness == 2 and any(map(_is_keyword, later))


def _is_bare_skip(words: _Words) -> bool:
    return [word.stem for word in words] == ["skip"]


def _is_either(match: Match) -> bool:
    return any(each.phrase.text == "{effect} or {other effect}" for each in match.walk())


def _is_about_others(match: Match) -> bool:
    slots = [slot for each in match.walk() for slot in each.phrase.slots]
    return _verb(match) in _EVERYONE or any(slot.name.startswith("their ") for slot in slots)


def _starts_with_its_number(match: Match) -> bool:
    first = next(iter(match.values.values()), None)
    if isinstance(first, Match):
        is_computed = match.phrase.slots[0].kind == NUMBER
        return match.text.startswith(first.text) and (is_computed or _starts_with_its_number(first))
    return isinstance(first, int) and match.words[0].number == first


def _verb(match: Match) -> str:
    return next((word.typed.casefold() for word in match.words if word.stem not in ("then", "also")), "")


def _is_third_person(match: Match) -> bool:
    verb = _verb(match)
    is_spelt_so = any(verb in re.findall(r"\w+", each.phrase.text.casefold()) for each in match.walk())
    return verb.endswith("s") and not is_spelt_so


def _turns_to_the_reader(match: Match) -> bool:
    """In "discards a card, then draw a card", the second verb is said to the reader."""
    if match.phrase.looseness < 2:
        return False
    first, *later = match.effects
    is_order = [(verb := _verb(each)).isalpha() and not verb.endswith("s") and verb not in _MODALS for each in later]
    return (_verb(first).endswith("s") and any(is_order)) or any(map(_turns_to_the_reader, match.effects))


def _is_keyword(match: Match) -> bool:
    if match.effects:
        return _is_keyword(match.effects[0])
    return len(match.words) <= 2 and not match.values and match.phrase.is_about_itself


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
                if not _is_misjoined(match):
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
            return None if found and _turns_to_the_reader(found) else found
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
