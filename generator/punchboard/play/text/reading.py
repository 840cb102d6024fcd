"""Reads cards with a book of phrases, names each sentence that is not understood, and counts what will be played."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from punchboard.play.text.advice import advice, advice_on_aside, two_readings
from punchboard.play.text.phrases import EFFECT, NUMBER, Ambiguous, Match, Phrase, PhraseBook
from punchboard.play.text.rewording import has_a_cost, rewordings
from punchboard.play.text.sentences import Sentence, split_sentences
from punchboard.problems import Problem, Problems, Source, excerpt

UNPLAYED = "unplayed-text"
_CHANGES_THE_LAST = re.compile(
    r"^(?:but |only |unless |if you (?:do|did)\b)"
    r"|\b(?:ignore (?:this|it|that)|instead|that many|this way)\b|for each\W*$",
    re.IGNORECASE,
)
_LONGEST_TEXT = 5_000  # characters; no card holds more


class Coverage(NamedTuple):
    """Of the designs whose text the rules read."""

    played: int  # in full
    cards: int

    @property
    def whole(self) -> bool:
        return self.played == self.cards


class CardReader:
    def __init__(self, variables: Mapping[str, object], problems: Problems) -> None:
        self._variables = {name.casefold(): value for name, value in variables.items() if isinstance(value, str)}
        self._problems = problems
        self.unplayed: dict[object, list[Problem]] = {}  # for each card that has been read

    @property
    def coverage(self) -> Coverage:
        return Coverage(sum(not found for found in self.unplayed.values()), len(self.unplayed))

    def read(self, card: object, text: str, source: Source, book: PhraseBook, can_teach: bool) -> list[Match]:
        """What each sentence that is understood says. `can_teach` is whether the kit can add phrases of its own."""
        sentences = self.sentences(card, text, source)
        matches = [understood_in_any_words(sentence, book) for sentence in sentences]
        for at, sentence in enumerate(sentences):
            if matches[at]:
                continue
            self.explain(card, sentence, source, book, can_teach)
            if at and matches[at - 1] and _CHANGES_THE_LAST.search(sentence.text):
                matches[at - 1] = None
                hint = f"It goes with {excerpt(sentence.text, 60)}, which is not played."
                self.leave_unplayed(card, sentences[at - 1].text, source, hint)
        return [match for match in matches if match]

    def sentences(self, card: object, text: str, source: Source) -> list[Sentence]:
        self.unplayed.setdefault(card, [])
        if len(text) > _LONGEST_TEXT:
            self.leave_unplayed(card, text, source, f"No text of over {_LONGEST_TEXT:,} characters is read.")
            return []
        return split_sentences(text, self._variables)

    def explain(self, card: object, sentence: Sentence, source: Source, book: PhraseBook, can_teach: bool) -> None:
        """Says why a sentence is not understood."""
        if sentence.is_aside:
            self.leave_unplayed(card, sentence.text, source, advice_on_aside(sentence, can_teach))
            return
        try:
            book.match(sentence.words)
        except Ambiguous as both:
            self._report_ambiguity(card, sentence, source, both)
        else:
            self.leave_unplayed(card, sentence.text, source, sentence.flaw or advice(sentence, book, can_teach))

    def leave_unplayed(self, card: object, sentence: str, source: Source, hint: str) -> None:
        message = f"'{card}' is printed, but the bots do not play its sentence {excerpt(sentence, 120)}."
        self.report(card, Problem("warning", UNPLAYED, message, *source, hint))

    def report(self, card: object, problem: Problem) -> None:
        if problem not in self.unplayed.setdefault(card, []):
            self.unplayed[card].append(problem)
        self._problems.extend([problem])

    def _report_ambiguity(self, card: object, sentence: Sentence, source: Source, both: Ambiguous) -> None:
        if both.first.phrase.looseness == 2:
            self.leave_unplayed(card, sentence.text, source, two_readings(both))
            return
        first, second = (f"'{match.phrase.text}' ({match.phrase.source})" for match in (both.first, both.second))
        message = f"On '{card}', {excerpt(sentence.text, 120)} matches two phrases: {first} and {second}."
        self.report(card, Problem("error", "ambiguous-text", message, *source, "Reword or remove one of the phrases."))


def understood(sentence: Sentence, book: PhraseBook) -> Match | None:
    try:
        return None if sentence.flaw or sentence.is_aside else book.match(sentence.words)
    except Ambiguous:
        return None


def understood_in_any_words(sentence: Sentence, book: PhraseBook) -> Match | None:
    for wording in chain([sentence], rewordings(sentence)):
        match = understood(wording, book)
        if match and not (any(map(_is_list_of_three, match.walk())) and has_a_cost(wording)):
            return match
    return None


def _is_list_of_three(match: Match) -> bool:
    return match.phrase.is_sequence and len(match.effects) > 2


class SimplePhrases:
    """Phrases for rules in Python: each has a name and only {number} slots, and "and" or "then" joins them."""

    _JOINERS = (
        "{effect} and/then {other effect}",
        "{effect} and then {other effect}",
        "{effect}, {second effect} and/then {third effect}",
    )

    def __init__(self, names: Mapping[str, str]) -> None:
        self._names = {Phrase.parse(text, [NUMBER]): name for text, name in names.items()}
        joiners = [replace(Phrase.parse(text, [EFFECT]), is_sequence=True) for text in self._JOINERS]
        self.book = PhraseBook([*self._names, *joiners])

    def effects(self, match: Match) -> Iterator[tuple[str, tuple[int, ...]]]:
        if match.phrase in self._names:
            yield self._names[match.phrase], tuple(value for value in match.values.values() if isinstance(value, int))
        for value in match.values.values():
            if isinstance(value, Match):
                yield from self.effects(value)
