"""An expression as a tree, read by the game's own parser, which says how it binds and whose each name is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from punchboard.kit.nodes import ScalarNode
from punchboard.language.expressions import Parser
from punchboard.language.model import Name, Store
from punchboard.language.properties import FACTS, takes_key
from punchboard.language.scope import Binding, Scope
from punchboard.language.tokens import QUOTED, Cursor, Token, tokenise
from punchboard.language.typed import Expr, Mapped, Subject


class Spelling(NamedTuple):
    """The sentence of a term or a setting, as it is read in one place."""

    sentence: ScalarNode
    scope: Scope
    components_first: bool = False


@dataclass(eq=False)
class Use:
    """A name, in one place."""

    name: Name
    typed: str
    store: Store | None
    binding: Binding | None = None  # if it comes from `pick`, `let` or a slot
    subject: Subject | None = None  # the item of a search that it was read from
    spelling: Spelling | None = None
    meaning: "Tree | None" = None  # of a term, once it is folded


@dataclass(frozen=True, eq=False)
class Tree:
    items: tuple["Token | Use | Tree", ...]
    expr: Expr
    scope: Scope
    is_fixed: bool = False  # the same all through the game. Then its one item is a token that says what it is
    is_quoted: bool = False  # a fixed word that is typed in quotes
    noun: str = ""  # of the setting that it is the list of
    term: Spelling | None = None  # if its words are those of a term with slots, which its parts fill
    quantified: tuple[str, Mapped] | None = None  # the `any`, `no` or `every` before a test, and what is tested

    @cached_property
    def shape(self) -> str:
        """Its own words, with _ for each part and @ for a name: `top of _`, `_ where _`, `@ for _`."""
        return " ".join(["term:"] * bool(self.term) + [_mark(item) for item in self.items])

    @property
    def parts(self) -> list["Tree"]:
        return [item for item in self.items if isinstance(item, Tree)]

    @property
    def use(self) -> Use | None:
        return next((item for item in self.items if isinstance(item, Use)), None)

    @property
    def subject(self) -> Subject | None:
        """The item of the innermost search that it lies in."""
        return self.scope.subjects[-1] if self.scope.subjects else None

    def after(self, *words: str) -> "Tree | None":
        """The part that follows one of these words."""
        pairs = zip(self.items, self.items[1:], strict=False)
        return next((part for word, part in pairs if _mark(word) in words and isinstance(part, Tree)), None)

    def typed(self, start: int = 0, end: int | None = None) -> str:
        return " ".join(item.typed for item in self.items[start:end] if not isinstance(item, Tree))


def _mark(item: Token | Use | Tree) -> str:
    if isinstance(item, Token):
        return '"' if item.kind == QUOTED else item.text
    return "@" if isinstance(item, Use) else "_"


class _Span(NamedTuple):
    start: int
    end: int
    item: Use | Tree


class Reader(Parser):
    """The parser names each part of an expression as it finishes it, which is all that is needed to build the tree."""

    def __init__(self, scope: Scope, cursor: Cursor) -> None:
        super().__init__(scope, cursor)
        self._spans: list[_Span] = []  # that are not yet part of a longer one, from left to right
        self._use: Use | None = None
        self._term: Spelling | None = None  # with slots, that has just been read
        self._quantifier: tuple[str, Mapped] | None = None  # of a test that has just been read

    def tree(self, read: Callable[[], Expr | None] | None = None) -> Tree:
        """Of the expression that comes next, or of whatever `read` reads."""
        start, self._spans = self.cursor.at, []
        expr = (read or self.range_or_expression)()
        assert expr
        self.named(expr, start)
        tree = self._spans[-1].item
        assert isinstance(tree, Tree)
        return tree

    def named(self, expr: Expr, start: int) -> Expr:
        end = self.cursor.at
        inside = [span for span in self._spans if start <= span.start and span.end <= end]
        items: list[Token | Use | Tree] = []
        at = start
        for span in inside:
            items += [*self.cursor.tokens[at : span.start], span.item]
            at = span.end
        items += self.cursor.tokens[at:end]
        tree = Tree(tuple(items), expr, self.scope, term=self._term, quantified=self._quantifier)
        self._term = self._quantifier = None
        if tree.shape == "_":  # It has been named already.
            tree = tree.parts[0]
        self._note(_Span(start, end, tree))
        return super().named(expr, start)

    def _note(self, new: _Span) -> None:
        apart = [span for span in self._spans if span.end <= new.start or span.start >= new.end]
        self._spans = sorted([*apart, new], key=lambda span: span.start)

    def attempt(self, read: Callable[[], Expr | None]) -> Expr | None:
        spans = self._spans
        found = super().attempt(read)
        if found is None:
            self._spans = spans
        return found

    def _quantified(self, word: str, items: Mapped) -> Expr:
        found = super()._quantified(word, items)
        self._quantifier = word, items
        return found

    def _column_of_all(self) -> Expr | None:
        """`costs of hand` is worded as `cost of hand` is."""
        column, start = self._column_named(), self.cursor.at
        found = self._using(column, super()._column_of_all)
        if found and isinstance(use := next(span.item for span in self._spans if span.start == start), Use):
            use.typed = column[0]
        return found

    def _signed(self) -> Expr:
        start = self.cursor.at
        return self.named(super()._signed(), start)

    def amount(self) -> Expr | None:
        start, spans, found = self.cursor.at, self._spans, super().amount()
        if found is None:
            self._spans = spans
        return found and self.named(found, start)

    def word_of_column(self, left: Expr) -> Expr | None:
        """It tries the word as a name first, which must leave no trace."""
        start, spans, found = self.cursor.at, self._spans, super().word_of_column(left)
        self._spans = spans
        return found and self.named(found, start)

    def _using(self, typed: Name, read: Callable[[], Expr | None]) -> Expr | None:
        start, binding, outer = self.cursor.at, self.scope.names.get(typed), self._use
        store = self.vocabulary.store(self.vocabulary.names.get(typed, typed))
        use = self._use = Use(typed, self.cursor.text(start, start + len(typed)), store, binding)
        try:
            found = read()
        finally:
            self._use = outer
        if found and typed:
            self._note(_Span(start, start + len(typed), use))
        return found

    def read_name(self, typed: Name, bare: bool = False) -> Expr | None:
        read = super().read_name
        return self._using(typed, lambda: read(typed, bare))

    def held_by(self, holder: Expr) -> Expr:
        read = super().held_by
        found = self._using(self.next_name(), lambda: read(holder))
        assert found
        return found

    def of_everyone(self) -> Expr | None:
        return self._using(self.next_name(), super().of_everyone)

    def quality(self, holder: Expr) -> Expr | None:
        """It stays as it is typed: `card is a unit`."""
        outer, self._use = self._use, None
        try:
            return super().quality(holder)
        finally:
            self._use = outer

    def of(self, typed: Name, holder: Expr) -> Expr:
        if self._use and self._use.name == typed:
            store, binding = self._use.store, self._use.binding
            self._use.binding, self._use.subject = binding if binding and binding.store else None, holder.subject
            if typed in self.vocabulary.components.column_keys.get(holder.kind, ()):
                self._use.store = None  # `points of card`, where each player has points too
            elif (holder.kind, typed) in FACTS and not (store and takes_key(store, holder.kind)):
                self._use.store = None  # `row of space`, where a zone is called row
        return super().of(typed, holder)

    def _read_again(self, scope: Scope, words: Sequence[Token]) -> Expr:
        """Inside a term, a slot goes by its own name, whatever fills it."""
        return replace(super()._read_again(scope, words), subject=None)

    def spelt_out(self, sentence: ScalarNode, scope: Scope, components_first: bool = False) -> Expr:
        reads = [subject.reads for subject in scope.subjects]
        found = super().spelt_out(sentence, scope, components_first)
        if any(term.sentence is sentence for term in self.vocabulary.slotted_terms):
            self._term = Spelling(sentence, scope)
        elif self._use:
            read = [subject for subject, before in zip(scope.subjects, reads, strict=True) if subject.reads > before]
            self._use.binding, self._use.subject = None, read[-1] if read else None
            self._use.spelling = Spelling(sentence, scope, components_first)
        return found


def read_whole(spelling: Spelling) -> Tree:
    sentence, scope, components_first = spelling
    scope.vocabulary.begin_card()  # Each sentence has its own allowance of work, as each card has.
    reader = Reader(replace(scope, source=sentence.source), Cursor(tokenise(sentence)))
    reader.components_first = components_first
    tree = reader.tree()
    reader.cursor.finish()
    return tree
