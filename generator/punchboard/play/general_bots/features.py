"""What the learner reads: a choice's situation as one vector, and each option as named features."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from punchboard.play import shapes
from punchboard.play.choice import Choice
from punchboard.play.hooks import Hooks, Meaning
from punchboard.play.parts import Card
from punchboard.play.shapes import Observation

Array: TypeAlias = NDArray[Any]
CardKey: TypeAlias = tuple[str, str]  # its component and id, which are the same in every process
Feature: TypeAlias = tuple[Hashable, ...]

PLAIN = 2  # the first entries of a situation, which need no view: 1, and how late in the game it is
ONE_CARD = "card"  # marks a feature that belongs to one design alone
_MOST_NUMBERS = 48
_MOST_CONTEXT = 40
_MOST_PILE_ENTRIES = 2000
_MOST_PILES = 10
_MOST_RELATIONS = 8
_MOST_WORDS = 24
_MOST_KINDS = 16  # of a column that sorts cards
_DIGITS = re.compile(r"\d+")


def key_of(card: Card) -> CardKey:
    return card.component, card.id


def number_feature(asked: tuple[str, str], name: str) -> Feature:
    """Of a number on the card, under a question and an action."""
    return *asked, "number", name


@lru_cache(maxsize=4096)
def split_question(question: str) -> tuple[str, tuple[int, ...]]:
    """ "Bank 12?" and "Bank 7?" are one question, with a number."""
    return _DIGITS.sub("#", question), tuple(int(digits[:9]) for digits in _DIGITS.findall(question))


def observe(hooks: Hooks, choice: Choice) -> Observation:
    """The view, with what the question itself shows."""
    view = choice.view()
    seen = Observation({}, {}, {}) if view is None else hooks.observe(view, choice.seat)
    seen.numbers["options"] = len(choice.options)
    for place, number in enumerate(split_question(choice.question)[1]):
        seen.numbers[f"asked {place}"] = number
    if type(choice.about) in (int, float, Card, tuple):
        about = shapes.observe({"about": choice.about}, choice.seat, hooks.rules.players)
        seen.numbers.update(about.numbers)
        seen.piles.update(about.piles)
    return seen


def numbers_between_steps(hooks: Hooks, state: Any) -> dict[str, float]:
    """Those in the first seat's view. A view need only work at a choice, so there may be none."""
    try:
        return hooks.observe(hooks.rules.view(state, 0), 0).numbers
    except Exception:
        return {}


@dataclass(frozen=True)
class Encoding:
    """Where each thing lies in a situation: PLAIN, the numbers, the words, then a count of each card in each pile.

    An option is scored on the situation in two ways. Its features are weighed by a short `context`, and its card is
    held against the cards of each pile by the `relations`.
    """

    rounds: float
    numbers: dict[str, int]
    words: dict[tuple[str, str], int]
    piles: dict[str, int]  # where the counts of each begin
    cards: dict[CardKey, int]
    scales: dict[str, tuple[float, float]]  # the mean and spread of each number that is printed on cards
    kinds: frozenset[str]  # the columns that sort cards into a few kinds
    context: Array  # situation x context. It centres and scales
    relations: Array  # relation x card x card, such as "is of the same suit, and higher"
    echoes: Array  # word's name x card x word: whether the card has that word, as a trump has the trump suit

    @property
    def width(self) -> int:
        return len(self.context)

    @property
    def ties(self) -> int:
        """How many ways a card is held against a situation."""
        return len(self.piles) * len(self.relations) + len(self.echoes)

    def stage(self, round_number: int) -> float:
        return 3 * min(round_number / self.rounds, 1.5) - 1.5

    def ties_of(self, situations: Array, rows: Array, cards: Array) -> Array:
        """For each of some options, given as a row of `situations` and a card, every tie between them."""
        size, first_word = len(self.cards), PLAIN + len(self.numbers)
        columns = [
            (situations[:, start : start + size] @ relation.T)[rows, cards]
            for start in self.piles.values()
            for relation in self.relations
        ]
        words = situations[:, first_word : first_word + len(self.words)]
        columns += [(words @ echo.T)[rows, cards] for echo in self.echoes]
        return np.stack(columns, axis=1) if columns else np.zeros((len(rows), 0), np.float32)

    def spread_ties(self, card: int, weights: Array) -> Array:
        """Weights on a card's ties, as weights on the situation."""
        spread = np.zeros(self.width)
        on_piles, first_word = len(self.piles) * len(self.relations), PLAIN + len(self.numbers)
        by_pile = weights[:on_piles].reshape(len(self.piles), len(self.relations)) @ self.relations[:, card]
        spread[first_word : first_word + len(self.words)] = weights[on_piles:] @ self.echoes[:, card]
        spread[first_word + len(self.words) :] = by_pile.ravel()
        return spread


class Reader:
    """An Encoding, bound to the cards of one process."""

    def __init__(self, hooks: Hooks, encoding: Encoding) -> None:
        self.hooks, self.encoding = hooks, encoding
        self._piles = [(name, _Entries(encoding.cards, start)) for name, start in encoding.piles.items()]

    def place_of(self, meaning: Meaning) -> int:
        """Of its card among the encoding's, or -1."""
        return self.encoding.cards.get(key_of(meaning.cards[0]), -1) if meaning.cards else -1

    def situation(self, seen: Observation, round_number: int) -> Array:
        encoding, numbers = self.encoding, seen.numbers
        entries = [encoding.words[word] for word in seen.words.items() if word in encoding.words]
        for name, entry_of in self._piles:
            entries += map(entry_of.__getitem__, seen.piles.get(name, ()))
        vector = np.bincount(entries, minlength=encoding.width).astype(np.float32)
        head = [1.0, encoding.stage(round_number), *[numbers.get(name, 0) for name in encoding.numbers]]
        vector[: len(head)] = head
        return vector

    def features(self, question: str, meaning: Meaning) -> dict[Feature, float]:
        hooks, encoding = self.hooks, self.encoding
        asked = question, meaning.action
        found: dict[Feature, float] = {(*asked, bool(meaning.cards)): 1.0}
        if meaning.detail:
            found[*asked, "is", meaning.detail] = 1.0
        if len(words := meaning.detail.split()) > 1:
            found |= {(*asked, "has", place, word): 0.7 for place, word in enumerate(words)}
        if meaning.amount:
            found[*asked, "amount"] = float(np.arcsinh(meaning.amount))
        for card in meaning.cards:
            on_card: dict[Feature, float] = {(ONE_CARD, *asked, key_of(card)): 1.0}
            numbers = hooks.card_numbers(card)
            for name, (mean, spread) in encoding.scales.items():
                if name in numbers:
                    on_card[number_feature(asked, name)] = min(max((numbers[name] - mean) / spread, -3), 3) / 2
            for column, word in hooks.card_words(card).items():
                if column in encoding.kinds:
                    on_card[*asked, "kind", column, word] = 0.5
            for feature, value in on_card.items():
                found[feature] = found.get(feature, 0.0) + value
        return found


class _Entries(dict[Card, int]):
    """Where one pile's cards are counted. A card that the encoding lacks goes to entry 0, which is then overwritten."""

    def __init__(self, places: dict[CardKey, int], start: int) -> None:
        self._places, self._start = places, start

    def __missing__(self, card: Card) -> int:
        place = self._places.get(key_of(card))
        self[card] = 0 if place is None else self._start + place
        return self[card]


def encoding_for(hooks: Hooks, rounds: float, seen: Sequence[Observation], offered: Sequence[Card]) -> Encoding:
    """Fitted to what some games showed and offered. Whatever never varied in them is left out."""
    in_piles = (card for each in seen for pile in each.piles.values() for card in pile)
    cards = sorted({*offered, *in_piles}, key=key_of)[: _MOST_PILE_ENTRIES // 4]
    printed = _printed_numbers(hooks, cards)
    kinds = _kinds(hooks, cards)

    names = dict.fromkeys(name for each in seen for name in each.numbers)
    varying = [name for name in names if len({each.numbers.get(name, 0) for each in seen}) > 1][:_MOST_NUMBERS]
    numbers = {name: PLAIN + place for place, name in enumerate(varying)}
    times = Counter(word for each in seen for word in each.words.items())
    common = [word for word, count in times.most_common() if len(seen) / 50 < count < len(seen)][:_MOST_WORDS]
    words = {word: PLAIN + len(numbers) + place for place, word in enumerate(common)}
    first_pile = PLAIN + len(numbers) + len(words)
    filled = Counter(name for each in seen for name, pile in each.piles.items() if pile)
    kept = filled.most_common(min(_MOST_PILES, _MOST_PILE_ENTRIES // max(len(cards), 1)))
    piles = {name: first_pile + place * len(cards) for place, (name, _) in enumerate(kept)}

    width = first_pile + len(piles) * len(cards)
    columns = list(np.eye(first_pile, width, dtype=np.float32))
    for start in piles.values():
        for values in printed.values():
            columns.append(np.zeros(width, np.float32))
            columns[-1][start : start + len(cards)] = values
    word_names = dict.fromkeys(name for name, _ in words)
    words_on = [set(hooks.card_words(card).values()) for card in cards]
    echoes = [[[name == on and word in own for on, word in words] for own in words_on] for name in word_names]
    scales = {name: (float(values.mean()), float(values.std())) for name, values in printed.items()}
    rough = Encoding(
        rounds=rounds,
        numbers=numbers,
        words=words,
        piles=piles,
        cards={key_of(card): place for place, card in enumerate(cards)},
        scales=scales,
        kinds=frozenset(kinds),
        context=np.stack(columns, axis=1),
        relations=_relations(len(cards), printed, kinds),
        echoes=np.array(echoes, np.float32).reshape(len(word_names), len(cards), len(words)),
    )
    reader = Reader(hooks, rough)
    situations = np.stack([reader.situation(each, 1) for each in seen])
    return replace(rough, context=_standardised(rough.context, situations))


def _printed_numbers(hooks: Hooks, cards: Sequence[Card]) -> dict[str, Array]:
    """Each number that differs between cards, for every card."""
    on_cards = [hooks.card_numbers(card) for card in cards]
    names = Counter(name for numbers in on_cards for name in numbers)
    columns = {name: np.array([numbers.get(name, 0) for numbers in on_cards]) for name, _ in names.most_common(24)}
    return {name: values for name, values in columns.items() if values.std() > 0}


def _kinds(hooks: Hooks, cards: Sequence[Card]) -> dict[str, Array]:
    """For each column that sorts cards into a few kinds, whether each two cards are of one."""
    on_cards = [hooks.card_words(card) for card in cards]
    found = {}
    for column in dict.fromkeys(column for words in on_cards for column in words):
        words = np.array([each.get(column, "") for each in on_cards])
        if 1 < len(set(words)) <= min(_MOST_KINDS, len(cards) - 1):
            found[column] = words[:, None] == words[None, :]
    return found


def _relations(size: int, printed: dict[str, Array], kinds: dict[str, Array]) -> Array:
    found = [np.eye(size, dtype=bool), *list(kinds.values())[:3]]
    for values in list(printed.values())[:2]:
        is_below = values[:, None] < values[None, :]
        found += [is_below & same for same in list(kinds.values())[:1]]
        found += [is_below, values[:, None] == values[None, :]]
    return np.array(found[:_MOST_RELATIONS], np.float32)


def _standardised(context: Array, situations: Array) -> Array:
    """The columns that vary and repeat no earlier one, each with a mean of 0 and a spread of 1."""
    values = (situations @ context).astype(float)
    kept, scores = list(context.T[:PLAIN]), np.zeros((0, len(values)))
    for column, taken in zip(context.T[PLAIN:], values.T[PLAIN:], strict=True):
        if taken.std() < 1e-6 or len(kept) == _MOST_CONTEXT:
            continue
        score = (taken - taken.mean()) / taken.std()
        if not (abs(scores @ score) > 0.98 * len(values)).any():
            scores = np.vstack([scores, score])
            kept.append((column - taken.mean() * context[:, 0]) / taken.std())
    return np.stack(kept, axis=1).astype(np.float32)
