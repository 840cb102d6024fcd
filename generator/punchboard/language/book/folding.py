"""Works out all that a kit's settings and vars decide, so that the book gives numbers and leaves out dead branches."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, TypeAlias

from punchboard.kit.nodes import ScalarNode
from punchboard.language.document import is_built_in
from punchboard.language.expressions import Parser
from punchboard.language.model import Name, Ranked, spoken
from punchboard.language.narration import joined
from punchboard.language.scope import Scope, Vocabulary
from punchboard.language.tokens import NUMBER, QUOTED, SIGN, WORD, Cursor, Token, tokenise
from punchboard.problems import Fault, Source

Words: TypeAlias = tuple[Token, ...]
YES, NO, NOTHING, ZERO = (tokenise(word) for word in ("yes", "no", "nothing", "0"))
_OPERATOR_WORDS = "is not none yes no true false plus minus times divided by mod even odd at least most more less than"
_OPERATORS = frozenset(_OPERATOR_WORDS.split())
_OWNING = ("'s", "your", "its", "their", "that")


def outermost(words: Words, *wanted: str) -> Iterator[int]:
    """Where these words are, outside all brackets."""
    depth = 0
    for at, token in enumerate(words):
        if token.kind != QUOTED:
            depth += {"(": 1, ")": -1}.get(token.text, 0)
            if not depth and token.text in wanted:
                yield at


def parted(words: Words, *wanted: str) -> tuple[Words, Words]:
    """What comes before the first of these words, and what comes after it."""
    at = next(outermost(words, *wanted), len(words))
    return words[:at], words[at + 1 :]


def split(words: Words, joint: str) -> list[Words]:
    """A search takes every `and` and `or` that follows it, so those are left."""
    end = len(words) if joint == "," else next(outermost(words, "where"), len(words))
    cuts = [-1, *(at for at in outermost(words, joint) if at < end), len(words)]
    return [words[start + 1 : stop] for start, stop in pairwise(cuts) if start + 1 < stop]


def bracket_end(words: Words, start: int) -> int:
    return start + next(outermost(words[start:], ")"), len(words))


def _joined(parts: list[Words], joint: str) -> Words:
    return tuple(token for part in parts for token in (*tokenise(joint), *part))[1:]


class Folding:
    def __init__(self, vocabulary: Vocabulary, source: Source) -> None:
        self._vocabulary, self._source = vocabulary, source
        self._columns = {name for keys in vocabulary.components.column_keys.values() for name in keys}
        self._known: dict[Name, Words | None] = {}
        self.locals: dict[Name, Words | None] = {}  # from `pick`, `let` and slots; with its value, if that is fixed

    def folded(self, words: Words) -> Words:
        before = parted(words, "if", "otherwise")[0]
        if before == words:
            found = self._logic(words, "or")
            return found[1:-1] if _is_one_bracket(found) else found
        first, rest = self._logic(_without_comma(before), "or"), words[len(before) + 1 :]
        if words[len(before)].text == "otherwise":
            return _joined([first, self.folded(rest)], "otherwise")
        condition, other = parted(rest, "otherwise")
        condition, other = self.folded(_without_comma(condition)), self.folded(other)
        if condition in (YES, NO):
            return first if condition == YES else other
        return _joined([_joined([first, condition], "if"), other], "otherwise")

    def _logic(self, words: Words, joint: str) -> Words:
        parts = [self._logic(part, "and") if joint == "or" else self._simple(part) for part in split(words, joint)]
        decisive, idle = (YES, NO) if joint == "or" else (NO, YES)
        if decisive in parts:
            return decisive
        return _joined([part for part in parts if part != idle], joint) or (idle if parts else ())

    def _simple(self, words: Words) -> Words:
        items, search = parted(words, "where")
        items = self._filled(items)
        if not search:
            return self._worked_out(items) or items
        search = self.folded(search)
        if search == YES:
            return items
        if search == NO and items[0].text not in ("any", "no", "not") and len(items) < 3:
            return NOTHING
        return _joined([items, search], "where")

    def _filled(self, words: Words) -> Words:
        filled: list[Token] = []
        at = 0
        while at < len(words):
            if words[at] == tokenise("(")[0]:
                end = bracket_end(words, at)
                inside = _joined([self.folded(part) for part in split(words[at + 1 : end], ",")], ",")
                filled += inside if len(inside) == 1 else (words[at], *inside, *words[end : end + 1])
                at = end + 1
                continue
            is_var = words[at].text == "var"
            name = self.name_at(words, at + is_var)
            is_owned = bool(filled) and filled[-1].text in _OWNING
            value = self.value_of(name, is_var) if name and not is_owned else None
            end = at + max(1, is_var + len(name))
            if value and [token.text for token in words[end : end + 2]] == ["of", "it"]:
                end += 2
            elif end < len(words) and words[end].text == "of":
                value = None
            filled += value or words[at:end]
            at = end
            if len(filled) > 2 and filled[-1:] == [*ZERO] and filled[-2].text in "+-" and at == len(words):
                del filled[-2:]
        return tuple(filled[2:] if filled[:2] == [*tokenise("0 +")] else filled)

    def name_at(self, words: Words, at: int) -> Name:
        cursor = Cursor(words[at:])
        return max(cursor.longest(self._vocabulary.names), cursor.longest(self.locals), key=len)

    def value_of(self, name: Name, is_var: bool = False) -> Words | None:
        """Of a setting, a var, or a term that is the same all through the game."""
        vocabulary = self._vocabulary
        if name in self.locals and not is_var:
            return self.locals[name]
        is_taken = name in self._columns or vocabulary.store(vocabulary.names.get(name, name))
        if name in vocabulary.vars and (is_var or not (is_taken or name in vocabulary.settings | vocabulary.terms)):
            return _as_words(vocabulary.components.literal(vocabulary.vars[name])[0])
        if is_taken and name not in vocabulary.terms:
            return None
        if name not in self._known:
            self._known[name] = None  # A term may use a column of its own name.
            self._known[name] = self._declared(name)
        return self._known[name]

    def listed(self, name: Name) -> str:
        """A setting that is a list, as "3, 4 and 5"; otherwise blank."""
        words = tokenise(self._vocabulary.settings.get(name, ""))
        items = [Cursor(self.folded(item)).text() for item in split(words[1:-1], ",")]
        return joined(items) if words[-2:] == tokenise(",)") else ""

    def _declared(self, name: Name) -> Words | None:
        vocabulary = self._vocabulary
        typed = vocabulary.terms.get(name) or vocabulary.settings.get(name)
        if typed is None:
            return None
        outer, self.locals = self.locals, {}
        words = self.folded(tokenise(typed))
        self.locals = outer
        if name in vocabulary.settings:
            return words if len(words) == 1 and self._is_plain(words[0], typed) else None
        # An amount that cards raise is still given as its usual number, unless that is no amount at all.
        is_raised = name in vocabulary.modifiers and bool(vocabulary.modifiers[name].by_design)
        is_fixed = words in (YES, NO) or (len(words) == 1 and words[0].kind == NUMBER)
        return words if is_fixed and not is_raised else None

    def _is_plain(self, token: Token, typed: ScalarNode) -> bool:
        is_word = not is_built_in(typed.source) and not self.name_at((token,), 0)
        return token.kind != WORD or token.text in _OPERATORS or is_word

    def _worked_out(self, words: Words) -> Words | None:
        vocabulary = self._vocabulary
        known = vocabulary.words.keys() | vocabulary.components.words.keys()

        def is_fixed(at: int, token: Token) -> bool:
            is_word = (token.text,) in known and not self.name_at(words, at) and token.text not in ("a", "you")
            return token.kind in (NUMBER, SIGN, QUOTED) or token.text in _OPERATORS or is_word

        if len(words) < 2 or not all(is_fixed(at, token) for at, token in enumerate(words)):
            return None
        parser = Parser(Scope(vocabulary, self._source, at_load=True), Cursor(words))
        try:
            found = parser.expression()
            value = found.run(vocabulary.start) if parser.cursor.done and not found.depth else None
        except Fault:
            return None
        return _as_words(value) if isinstance(value, int) and not isinstance(value, Ranked) else None


def _is_one_bracket(words: Words) -> bool:
    is_whole = words[:1] == tokenise("(") and bracket_end(words, 0) == len(words) - 1
    return is_whole and not any(True for _ in outermost(words[1:-1], ","))


def _as_words(value: Any) -> Words:
    if isinstance(value, bool):
        return YES if value else NO
    return (Token(NUMBER if isinstance(value, int) else QUOTED, spoken(value), spoken(value)),)


def _without_comma(words: Words) -> Words:
    return words[:-1] if words and words[-1].text == "," else words
