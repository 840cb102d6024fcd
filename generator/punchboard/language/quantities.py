"""Conditions about how many: `any hand is empty` and `every card in hand is red`."""

from punchboard.language import operators, queries
from punchboard.language.grammar import COMPARISONS
from punchboard.language.holdings import HAS, HoldingReader
from punchboard.language.model import Kind, ValueSpec
from punchboard.language.typed import Expr, Mapped, Subject
from punchboard.problems import excerpt

_SOME, _NONE, _ALL = ("any", "any of"), ("no",), ("every", "each", "all", "everyone")
_TESTS = (*(words for words in COMPARISONS if words not in ("in", "not in")), *HAS)
_OF_A_WHOLE_LIST = ("empty", "none", "nothing", *queries.PATTERNS)


class QuantityReader(HoldingReader):
    def comparison(self) -> Expr:
        cursor, start = self.cursor, self.cursor.at
        word = cursor.sees(*_SOME, *_NONE, *_ALL) if len(self.next_name()) < 2 else ""
        everyones = self._everyones() if word else None
        left = everyones or self.sum()
        items = left if everyones or word in _ALL else left.looked_at
        if word and items and items.depth and cursor.sees(*_TESTS) and (each := self._each_of(items)):
            return self._quantified(word, each)
        if word in _ALL and cursor.at == start + 2 and left.kind is Kind.TRUTH and left.target:
            self._doubt_own_answer(left)
        return self.compared(left)

    def _everyones(self) -> Expr | None:
        """The start of `any hand is empty`. With no test after it, `any hand` speaks of yours."""
        cursor, start = self.cursor, self.cursor.at
        word = cursor.next().text
        store = self.vocabulary.store(self.vocabulary.names.get(self.next_name(), ()))
        is_whole_zone = word == "all" and not isinstance(store, ValueSpec)
        is_hidden = self.next_name() in self.scope.names or self.scope.subject_of(Kind.PLAYER)
        found = None if is_whole_zone or is_hidden else self.of_everyone()
        if found and cursor.sees(*_TESTS):
            return self.named(found, start + 1)
        cursor.at = start
        return None

    def _each_of(self, items: Expr) -> Mapped | None:
        """What the test is put to, one at a time. None if it is a test of the whole list, such as `is a run`."""
        if items.mapped and not items.alias:
            each = items.mapped
        else:
            subject = Subject(items.element(), is_searched=True)
            each = Mapped(items, subject, subject.read())
        cursor, start = self.cursor, self.cursor.at
        if cursor.take("is not", "are not", "is", "are", "<=", ">=", "<", ">", "=", "!="):
            is_of_whole = bool(cursor.sees(*_OF_A_WHOLE_LIST))
        else:
            is_of_whole = not (cursor.sees(*HAS) and each.each.kind is Kind.PLAYER)
        cursor.at = start
        return None if is_of_whole and not each.each.depth else each

    def _quantified(self, word: str, items: Mapped) -> Expr:
        holders, subject, each = items
        test = self.compared(each)
        found = queries.any_of(queries.where(holders, subject, operators.negation(test) if word in _ALL else test))
        return found if word in _SOME else operators.negation(found)

    def _doubt_own_answer(self, answer: Expr) -> None:
        if answer.target and answer.target.spec.per:
            name = answer.target.spec.name
            self.scope.doubt(f"{excerpt(answer.text)} asks only about you.", f"Write `every player has {name}`.")
