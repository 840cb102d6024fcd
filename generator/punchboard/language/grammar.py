"""How the parts of an expression bind, from `otherwise`, the loosest, down to the searches that follow a list."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import reduce

from punchboard.language import drawing, operators, queries
from punchboard.language.document import is_built_in
from punchboard.language.doubts import doubt_joined_lists, doubt_self_comparison
from punchboard.language.model import Kind, Name
from punchboard.language.near_misses import hint_for_word
from punchboard.language.scope import Scope
from punchboard.language.shortcuts import Reading, shortened
from punchboard.language.tokens import Cursor, name_of
from punchboard.language.typed import Expr, Subject, as_list, constant, list_of, wrong_kind
from punchboard.problems import Fault, excerpt

_SIGNS = {"plus": "+", "minus": "-", "times": "*", "divided by": "/"}
ORDERS = {
    **dict.fromkeys(("at least", "no less than", ">="), ">="),
    **dict.fromkeys(("at most", "no more than", "<="), "<="),
    **dict.fromkeys(("more than", "greater than", "higher than", "above", "over", ">"), ">"),
    **dict.fromkeys(("less than", "fewer than", "lower than", "below", "under", "<"), "<"),
}
_OR_MORE = {"more": ">=", "higher": ">=", "less": "<=", "fewer": "<=", "lower": "<="}
_IS_NOT, _IS = ("is not", "are not", "isn't", "aren't", "!="), ("is", "are", "=")
_LACKS = ("does not include", "do not include", "does not hold", "does not contain")
_INCLUDES = ("includes", "include", "holds", "contains")
COMPARISONS = (*_IS_NOT, *_IS, *_LACKS, *_INCLUDES, "in", "not in", "<", "<=", ">", ">=")
_HIGHEST, _LOWEST = ("highest", "most", "largest"), ("lowest", "fewest", "least", "smallest")
_SEARCHES_IN_A_CONDITION = ("where", "except")
_SEARCHES = (*_SEARCHES_IN_A_CONDITION, "with", "sorted by", "counted by", "until")


class Grammar(ABC):
    def __init__(self, scope: Scope, cursor: Cursor) -> None:
        self.scope, self.cursor = scope, cursor
        self.vocabulary = scope.vocabulary
        self.in_condition = False  # after `where`, and not in brackets
        self.alias: Name = ()  # what the outermost search may call its items
        self.being_compared: Expr | None = None  # the left side, while the right is read

    @abstractmethod
    def primary(self) -> Expr:
        """A number, a name, a form such as `top of deck`, or anything in brackets."""

    @abstractmethod
    def quality(self, holder: Expr) -> Expr | None:
        """A yes-or-no column, value or term of the holder, if one is named next."""

    @abstractmethod
    def take_in(self) -> bool:
        """Takes the word `in`, but leaves it if it starts a name such as `in play`."""

    @abstractmethod
    def word_of_column(self, left: Expr) -> Expr | None:
        """The word that comes next, if the column on the left holds it and a name of the rules would hide it."""

    @abstractmethod
    def column_called_number(self) -> Expr | None:
        """Where a list is needed, `number of row` or `size of row` is no count, if the cards have that column."""

    def named(self, expr: Expr, start: int) -> Expr:
        text = self.cursor.text(start, self.cursor.at)
        return expr if expr.text == text else expr.but(text=text)

    def attempt(self, read: Callable[[], Expr | None]) -> Expr | None:
        """If it gives nothing or fails, the cursor goes back."""
        at, scope = self.cursor.at, self.scope
        try:
            found = read()
        except Fault as fault:
            if fault.code == "limit":
                raise
            found = None
        if found is None:
            self.cursor.at, self.scope = at, scope
        return found

    def about(self, subject: Subject, read: Callable[[], Expr], alias: Name = ()) -> Expr:
        outer, self.scope = self.scope, self.scope.searching(subject, alias)
        try:
            return read()
        finally:
            self.scope = outer

    def range_or_expression(self) -> Expr:
        start, first = self.cursor.at, self.expression()
        if first.depth or first.kind is not Kind.NUMBER or not self.cursor.take("to"):
            return first
        numbers = self.named(queries.number_range(self.scope, first, self.sum()), start)
        return self.searched(numbers, start)

    def expression(self) -> Expr:
        before = Reading.so_far(self.scope)
        start, value = self.cursor.at, self.either()
        if self.cursor.take("otherwise", ", otherwise"):
            return self.named(operators.fallback(value, self.expression()), start)
        if self.cursor.take("if"):
            condition = self.either()
            self.cursor.take(",")
            self.cursor.expect("otherwise", "2 if hand is empty otherwise 1")
            either = self.named(operators.conditional(condition, value, self.expression()), start)
            return shortened(self.scope, either, before)
        return value

    def either(self) -> Expr:
        before = Reading.so_far(self.scope)
        start, value = self.cursor.at, self._both()
        while self.cursor.take("or"):
            value = shortened(self.scope, self.named(operators.disjunction(value, self._both()), start), before)
        return value

    def _both(self) -> Expr:
        before = Reading.so_far(self.scope)
        start, value = self.cursor.at, self._negated()
        while self.cursor.take("and"):
            other = self._negated()
            is_logic = value.kind is Kind.TRUTH or other.kind is Kind.TRUTH
            if not is_logic:
                doubt_joined_lists(self.scope, value, other)
            elif value.kind is not other.kind:
                hint = "Write each test in full, as in `hand has a K and hand has a Q`."
                raise wrong_kind(other if value.kind is Kind.TRUTH else value, "a condition", hint)
            both = operators.conjunction(value, other) if is_logic else queries.together([value, other])
            value = shortened(self.scope, self.named(both, start), before)
        return value

    def _negated(self) -> Expr:
        start, before = self.cursor.at, Reading.so_far(self.scope)
        found = operators.negation(self._negated()) if self.cursor.take("not") else self.comparison()
        return shortened(self.scope, self.named(found, start), before)

    def comparison(self) -> Expr:
        return self.compared(self.sum())

    def compared(self, left: Expr) -> Expr:
        cursor = self.cursor
        if cursor.sees("equals", "matches", "exceeds", "beats") and not cursor.longest(self.vocabulary.names):
            raise cursor.confused("a test", hint_for_word(cursor.peek()))
        if sign := cursor.take("<=", ">=", "<", ">"):
            return operators.ordering(self.scope, sign, left, *self._right_of(left))
        is_of_cards = left.depth and left.kind is Kind.THING
        if verb := cursor.take(*_LACKS, *_INCLUDES) or (is_of_cards and cursor.take("has no", "has")):
            if left.subject and left.kind is Kind.SPACE and not left.depth:
                hint = "To search groups or lines, put them in brackets: (groups of spaces) where it includes B2"
                self.scope.doubt(f"{excerpt(left.text)} is one space here, so it includes no other.", hint)
            wanted = [self.sum(), *self._alternatives(left)]
            test = reduce(operators.disjunction, (operators.membership(self.scope, each, left) for each in wanted))
            return operators.negation(test) if verb in (*_LACKS, "has no") else test
        is_bare_in = cursor.sees("in")
        negated = bool(cursor.take(*_IS_NOT) or (cursor.sees("not in") and cursor.take("not")))
        if not (negated or cursor.take(*_IS) or cursor.sees("in")):
            return left
        if is_bare_in and left.ranked and left.kind is Kind.THING and name_of(left.text)[1:2] == ("with",):
            hint = "Put the zone first: card in hand with the highest cost"
            self.scope.doubt(f"{excerpt(left.text)} is sought among all, and then tested.", hint)
        if described := self._described(left):
            return operators.negation(described) if negated else described
        right, is_fixed = self._right_of(left)
        if sign := self.take_or_more():
            test = operators.ordering(self.scope, sign, left, right, is_fixed)
            return operators.negation(test) if negated else test
        alternatives = [right, *self._alternatives(left)]
        if len(alternatives) == 1:
            return operators.equality(self.scope, left, right, negated, is_fixed)
        is_any = operators.membership(self.scope, left, queries.together(alternatives))
        return operators.negation(is_any) if negated else is_any

    def _right_of(self, left: Expr) -> tuple[Expr, bool]:
        """Also whether it is the same for every item that `left` is a column of, or for every set that it adds up."""
        varying = left.column_of or (left.sum_of and left.sum_of[0])

        def uses() -> tuple[int, int]:
            return varying.reads if varying else 0, self.vocabulary.chance_uses

        before, outer, self.being_compared = uses(), self.being_compared, left
        try:
            right = self.word_of_column(left) or self.sum()
        finally:
            self.being_compared = outer
        if uses()[1] == before[1]:
            doubt_self_comparison(self.scope, left, right)
        return right, uses() == before

    def take_or_more(self) -> str:
        """The sign that `or more` or `or less` stands for; blank if neither comes next."""
        cursor, start = self.cursor, self.cursor.at
        if cursor.take("or") and not (cursor.longest(self.vocabulary.names) or cursor.longest(self.scope.names)):
            is_printed = (cursor.peek(),) in self.vocabulary.components.words
            if not is_printed and (word := cursor.take(*_OR_MORE)):
                return _OR_MORE[word]
        cursor.at = start
        return ""

    def _alternatives(self, left: Expr) -> list[Expr]:
        """The rest of `rank is J, Q or K`. Commas count only if an `or` comes after them."""
        if not self.cursor.sees(",", "or"):
            return []
        start = self.cursor.at
        found = []
        while listed := self.attempt(lambda: self._alternative(left, ",")):
            found.append(listed)
        count = len(found)
        while last := self.attempt(lambda: self._alternative(left, "or", ", or")):
            found.append(last)
        if len(found) == count:
            self.cursor.at = start
            return []
        return found

    def _alternative(self, left: Expr, *joints: str) -> Expr | None:
        if not self.cursor.take(*joints):
            return None
        value = self.word_of_column(left) or self.sum()
        return None if value.kind is Kind.TRUTH or self.cursor.sees(*COMPARISONS, "has", "have") else value

    def _described(self, left: Expr) -> Expr | None:
        """What can follow `is`, other than a value."""
        cursor, scope = self.cursor, self.scope
        if quality := self.attempt(lambda: self.quality(left)):
            self.vocabulary.game_reads += not quality.is_printed
            return quality
        if order := cursor.take(*ORDERS):
            return operators.ordering(scope, ORDERS[order], left, *self._right_of(left))
        if not cursor.longest(self.vocabulary.names) and cursor.take("between"):
            from_low = operators.ordering(scope, ">=", left, *self._right_of(left))
            cursor.expect("and", "coins is between 2 and 4")
            return operators.conjunction(from_low, operators.ordering(scope, "<=", left, *self._right_of(left)))
        if cursor.take("empty"):
            return operators.emptiness(left)
        if left.zone and (cursor.peek(),) not in self.vocabulary.components.words and cursor.take("full"):
            return queries.fullness(left)
        if left.depth == 1 and (pattern := cursor.take(*queries.PATTERNS)):
            return queries.in_pattern(left, pattern)
        if cursor.take("one of") or self.take_in():
            numbers = self.column_called_number()
            return operators.membership(scope, left, *((numbers, False) if numbers else self._right_of(left)))
        if left.kind is Kind.PLAYER and cursor.take("out"):
            player = operators.as_one(scope, left).run
            return Expr(lambda state: bool((found := player(state)) and state.out & found.bit), Kind.TRUTH)
        if left.kind is Kind.SPACE and cursor.take("next to"):
            space, others = operators.as_one(scope, left).run, list_of(Kind.SPACE, self.listing()).run
            return Expr(lambda state: any(space(state) in other.neighbours for other in others(state)), Kind.TRUTH)
        if left.kind is Kind.NUMBER and (parity := cursor.take("even", "odd")):
            number = operators.as_number(scope, left).run
            return Expr(lambda state: number(state) % 2 == (parity == "odd"), Kind.TRUTH)
        return None

    def sum(self) -> Expr:
        return self._chain(self._product, "+", "-", "plus", "minus")

    def _product(self) -> Expr:
        return self._chain(self._signed, "*", "/", "times", "divided by", "mod")

    def _chain(self, operand: Callable[[], Expr], *signs: str) -> Expr:
        start, value = self.cursor.at, operand()
        while sign := self.cursor.take(*signs):
            value = self.named(operators.arithmetic(self.scope, _SIGNS.get(sign, sign), value, operand()), start)
        return value

    def _signed(self) -> Expr:
        if self.cursor.take("-", "minus"):
            return operators.arithmetic(self.scope, "-", constant(0, Kind.NUMBER), self._signed())
        return self.listing()

    def listing(self) -> Expr:
        """A primary, with any searches that follow it."""
        start, before = self.cursor.at, Reading.so_far(self.scope)
        return shortened(self.scope, self.searched(self.primary(), start), before)

    def searched(self, items: Expr, start: int) -> Expr:
        if items.kind is Kind.THING and self.cursor.sees("where"):
            items = as_list(items)
        while items.depth and self._sees_search():
            items = self.named(self._search(items), start)
        return items

    def _sees_search(self) -> bool:
        """In `trick where suit is suit of first of trick with the highest rank`, `with` ranks the outer search."""
        return bool(self.cursor.sees(*(_SEARCHES_IN_A_CONDITION if self.in_condition else _SEARCHES)))

    def reading(self, read: Callable[[], Expr], in_condition: bool) -> Expr:
        before, self.in_condition = self.in_condition, in_condition
        try:
            return read()
        finally:
            self.in_condition = before

    def holders(self) -> Expr:
        """What follows `of`. In `hand of players where cost > 2`, the search is of the cards, so it is left."""
        start, items = self.cursor.at, self.primary()

        def search_of_these() -> Expr | None:
            subject, is_except = Subject(items.element(), is_searched=True), self.cursor.sees("except")
            found = self._search(items, subject)
            return found if subject.reads or is_except else None

        while items.depth and self._sees_search():
            if items.kind is Kind.THING:
                return self.searched(items, start)
            if not (found := self.attempt(search_of_these)):
                break
            items = self.named(found, start)
        return items

    def _search(self, items: Expr, subject: Subject | None = None) -> Expr:
        cursor, scope = self.cursor, self.scope
        subject = subject or Subject(items.element(), is_searched=True)
        alias = items.alias or (() if scope.subjects else self.alias)
        if cursor.take("where"):
            return queries.where(items, subject, self.about(subject, lambda: self.reading(self.either, True), alias))
        if cursor.take("until"):
            if items.zone and items.zone_spec and items.zone_spec.ordered and items.zone_spec.seen_by == "nobody":
                hint = f"To turn cards up until one fits, use `repeat:` with `let drawn be top of {items.text}`."
                scope.doubt(f"`until` goes through {excerpt(items.text)} from the bottom.", hint)
            return queries.until(
                scope, items, subject, self.about(subject, lambda: self.reading(self.either, True), alias)
            )
        if cursor.take("except"):
            return queries.without(items, self.primary())
        if cursor.take("sorted by"):
            return queries.ordered_by(scope, items, subject, self.about(subject, self.sum, alias))
        if cursor.take("counted by"):
            return drawing.counted_by(scope, items, subject, self.about(subject, self.sum, alias))
        cursor.take("with")
        return self.ranked(items, subject, alias)

    def ranked(self, items: Expr, subject: Subject | None = None, alias: Name = ()) -> Expr:
        """The rest of `LIST with the highest X then the lowest Y`, after its `with`."""
        cursor, scope = self.cursor, self.scope
        subject = subject or Subject(items.element(), is_searched=True)
        is_of_all = items.component and items.text.casefold() == "card" and not scope.at_load
        while True:
            extreme = cursor.take(*_HIGHEST, *_LOWEST)
            if not extreme:
                hint = "For any other search, use `where`."
                if cursor.tokens[0].text == "swap":
                    hint = "`pick` each card first, and then write `swap A and B`."
                raise cursor.confused("`the highest` or `the lowest`", hint)
            before = subject.reads, self.vocabulary.chance_uses
            measure = self.about(subject, self.sum, alias)
            if before == (subject.reads, self.vocabulary.chance_uses) and not is_built_in(scope.source):
                hint = (
                    "A bare name belongs to the one that is being tried, so leave out `your`. Or name that one, as in "
                    "`p in players with the highest number of (spaces where mark is p)`."
                )
                if measure.component or measure.constant:
                    hint = f"Say where they lie, as in `{measure.text} in hand`."
                raise Fault("bad-rule", f"{excerpt(measure.text, 80)} is the same for all that are compared.", hint)
            items = queries.best(scope, items, subject, _as_measure(measure, extreme), extreme in _HIGHEST)
            if not cursor.take("then", ", then"):
                break
        if is_of_all and not cursor.sees("in"):
            message = "Here `card with` goes through every card in the game, even those that are hidden."
            scope.doubt(message, "Name the zone, as in `hand with the highest rank`; or write `all cards with`.")
        return items


def _as_measure(measure: Expr, extreme: str) -> Expr:
    """`the most cards in hand` counts them, and `the most points of tableau` adds them up."""
    is_amount = extreme in ("most", "fewest", "least")
    if not measure.depth or (measure.narrowed and extreme not in ("most", "fewest")):
        return measure
    if not (measure.mapped and measure.kind is Kind.NUMBER) or (measure.is_tally and is_amount):
        return queries.count(as_list(measure))
    if not is_amount:
        raise wrong_kind(measure, "one number", "Put `sum of`, `highest of` or `number of` before it.")
    return replace(queries.of_numbers(sum, measure), text=measure.text)
