"""A sentence of the rules as tokens, and a cursor that reads them. Case and the word "the" do not matter."""

import re
from collections.abc import Container, Sequence
from functools import lru_cache
from typing import NamedTuple

from punchboard.language.model import Name
from punchboard.language.near_misses import hint_for_word
from punchboard.problems import Fault, excerpt

WORD, NUMBER, DICE, QUOTED, SIGN = "word", "number", "dice", "quoted", "sign"
LONGEST_NAME = 8  # words
_MOST_TOKENS = 300
_TOKEN = re.compile(
    r"""(?P<sign>(?<=[\w)])['’]s\b|<=|>=|==|!=|[-+*/×=<>≤≥≠(),])
      | (?P<quoted>"[^"]*"|“[^”]*”|(?<!\w)'[^']*')
      | (?P<dice>\d*d\d+\b)
      | (?P<number>\d+\b)
      | (?P<word>[^\W_](?:[^\W_]|[\u0300-\u036f\u0900-\u0963\u0e31-\u0e4e]|['’](?!s\b)(?=\w))*)(?:-(?=[^\W\d_]))?
      | (?P<gap>[\s_]+|[.?!]\s*$)
      | (?P<stray>.)""",
    re.VERBOSE | re.IGNORECASE,
)
_SAME_SIGN = {"’s": "'s", "×": "*", "==": "=", "≤": "<=", "≥": ">=", "≠": "!="}


class Token(NamedTuple):
    kind: str
    text: str  # in lower case, unless it is quoted
    typed: str


@lru_cache(maxsize=4096)
def tokenise(sentence: str) -> tuple[Token, ...]:
    tokens = []
    for found in _TOKEN.finditer(sentence[: _MOST_TOKENS * 40]):
        kind = found.lastgroup or ""
        typed = found[kind]
        if kind == "stray":
            raise Fault("bad-rule", f"The rules cannot read the {typed} in {excerpt(sentence, 80)}.", _hint(typed))
        if kind == QUOTED:
            tokens.append(Token(kind, typed[1:-1], typed))
        elif kind != "gap" and typed.casefold() != "the":
            tokens.append(Token(kind, _SAME_SIGN.get(typed.casefold(), typed.casefold()), typed))
    if len(tokens) > _MOST_TOKENS or len(sentence) > _MOST_TOKENS * 40:
        raise Fault("limit", f"A sentence may have {_MOST_TOKENS} words.", "Give part of it a name under `terms`.")
    return tuple(tokens)


def _hint(sign: str) -> str:
    if sign == ".":
        return "Write card's cost or cost of card, not card.cost. Numbers are whole, and each step is one sentence."
    if sign in "{}":
        return "Name a slot or a var without its braces."
    if sign in "[]":
        return "Write a list in round brackets, as in (1, 2, 3)."
    return 'Put a word that holds it in quotes, as in "A+".'


@lru_cache(maxsize=4096)
def name_of(text: str) -> Name:
    """How a declared name, a header or a cell is spelt in a sentence."""
    return tuple(found[found.lastgroup or ""].casefold() for found in _TOKEN.finditer(text[:200]) if _is_kept(found))


def singular_noun(noun: str) -> str:
    return noun[:-1] if noun.endswith("s") and not noun.endswith(("ss", "us")) else noun


def _is_kept(found: re.Match[str]) -> bool:
    return found.lastgroup != "gap" and found[0].casefold() != "the"


@lru_cache(maxsize=1024)
def _by_first_word(phrases: tuple[str, ...]) -> dict[str, list[tuple[str, Name]]]:
    index: dict[str, list[tuple[str, Name]]] = {}
    for phrase in phrases:
        words = tuple(phrase.split())
        index.setdefault(words[0], []).append((phrase, words))
    return index


@lru_cache(maxsize=8192)
def _openings(words: Name, at: int) -> list[Name]:
    """Each run of words from here that could be a name, the longest first."""
    return [words[at:end] for end in range(min(at + LONGEST_NAME, len(words)), at, -1)]


class Cursor:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        self.at = 0
        # Quoted text is never a keyword or a name.
        self._words = tuple('"' if token.kind == QUOTED else token.text for token in tokens)

    @property
    def done(self) -> bool:
        return self.at >= len(self.tokens)

    def peek(self, ahead: int = 0) -> str:
        return self._words[self.at + ahead] if self.at + ahead < len(self._words) else ""

    def kind(self) -> str:
        return "" if self.done else self.tokens[self.at].kind

    def next(self) -> Token:
        self.at += 1
        return self.tokens[self.at - 1]

    def sees(self, *phrases: str) -> str:
        """The first of these that comes next, or ""."""
        for phrase, words in _by_first_word(phrases).get(self.peek(), ()):
            if self._words[self.at : self.at + len(words)] == words:
                return phrase
        return ""

    def take(self, *phrases: str) -> str:
        found = self.sees(*phrases)
        self.at += len(found.split())
        return found

    def expect(self, phrase: str, example: str) -> None:
        if not self.take(phrase):
            several = "Put several in brackets, as in `(A, B)`." * (self.peek() == "and")
            raise self.confused(
                f"`{phrase}`", several or hint_for_word(self.peek()) or f"Write it like this: {example}"
            )

    def longest(self, names: Container[Name]) -> Name:
        """The longest of these names that comes next; empty if none does."""
        for words in _openings(self._words, self.at):
            if words in names:
                return words
        return ()

    def words_until(self, *stops: str) -> Name:
        start = self.at
        while not self.done and not self.sees(*stops):
            self.at += 1
        return self._words[start : self.at]

    def trim(self, ending: str) -> bool:
        """Drop these words from the end, if they are there."""
        words = tuple(ending.split())
        if self._words[-len(words) :] != words or len(self._words) - len(words) < self.at:
            return False
        keep = len(self._words) - len(words)
        if self._words[keep - 1 : keep] == (",",):
            keep -= 1
        self.cut(keep)
        return True

    def cut(self, end: int) -> None:
        self.tokens, self._words = self.tokens[:end], self._words[:end]

    def skip_brackets(self) -> None:
        depth = 0
        while not self.done:
            depth += {"(": 1, ")": -1}.get(self.peek(), 0)
            self.at += 1
            if not depth:
                return

    def text(self, start: int = 0, end: int | None = None) -> str:
        typed = " ".join(token.typed for token in self.tokens[start:end])
        return re.sub(r" (?=['’]s\b|[),])|(?<=\() ", "", typed)

    def finish(self) -> None:
        if self.done:
            return
        hints = (hint_for_word(word) for word in self._words[self.at : self.at + 3])
        hint = next(filter(None, hints), "Check its spelling. Each step is one sentence.")
        if self.peek(-1) == "team":
            hint = hint_for_word("teams")
        elif self.sees("of", "in", "on") and self.at:
            hint = "To say which, use a search, as in `hand where suit is that suit`. Brackets end one."
        if "where" in self._words[: self.at] and self.sees("is", "are", "<", ">", "<=", ">=", "="):
            hint = "Put the search in brackets, as in: number of (hand where cost > 2) is 0"
        understood, rest = excerpt(self.text(0, self.at), 80), excerpt(self.text(self.at))
        message = f"The rules follow {understood}, but not the {rest} after it."
        raise Fault("bad-rule", message, hint)

    def confused(self, wanted: str, hint: str) -> Fault:
        found = "nothing more" if self.done else excerpt(self.text(self.at))
        return Fault("bad-rule", f"In {excerpt(self.text(), 80)}, {wanted} should come where there is {found}.", hint)
