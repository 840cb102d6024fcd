"""Sums, comparisons and logic."""

import operator
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from punchboard.language.components import folded, parts_of
from punchboard.language.document import is_built_in
from punchboard.language.doubts import doubt_crowd, doubt_word
from punchboard.language.holes import fall_into
from punchboard.language.model import Kind
from punchboard.language.scope import Scope
from punchboard.language.state import GameState
from punchboard.language.typed import (
    Expr,
    Need,
    Run,
    Sieve,
    as_list,
    as_test,
    as_truth,
    blank_of,
    bounded,
    check_number,
    common_kind,
    constant,
    wrong_kind,
)
from punchboard.language.zones import Thing
from punchboard.problems import Fault, excerpt, suggest

_WORDS = (Kind.WORD, Kind.MIXED)
_HOLDERS = (Kind.THING, Kind.SPACE)
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def as_one(scope: Scope, expr: Expr) -> Expr:
    """A search may stand for the one item that it finds."""
    if not expr.depth:
        return expr
    if not expr.narrowed or expr.depth > 1:
        hint = "Say which, with `first of`, `sum of` or `with the highest`; or ask of them all, as in `hand has a K`."
        raise wrong_kind(expr, f"one {expr.kind.value}", hint)
    doubt_crowd(scope, expr)
    run, blank = expr.run, blank_of(expr.element())
    tie = scope.vocabulary.holes.tie(expr.text, scope.source) if expr.ranked and not scope.blind else ""

    def first(state: GameState) -> Any:
        found = run(state)
        if tie and len(found) > 1 and len({_design_and_place(item) for item in found}) > 1:
            fall_into(state, tie)
        return found[0] if found else blank

    return Expr(first, expr.kind, text=expr.text, column=expr.column)


def _design_and_place(item: object) -> object:
    return (item.design, item.zone, item.owner) if isinstance(item, Thing) else item


def as_number(scope: Scope, expr: Expr) -> Expr:
    check_number(expr)
    return as_one(scope, expr)


def _divided(top: int, bottom: int) -> int:
    return top // _not_zero(bottom)


def _remainder(top: int, bottom: int) -> int:
    return top % _not_zero(bottom)


def _not_zero(number: int) -> int:
    if not number:
        raise Fault("rules-fault", "A number is divided by 0.", "Test it with `if` first.")
    return number


def _product(first: int, second: int) -> int:
    return bounded(operator.index(first) * operator.index(second))  # Python would repeat a word


_SUMS: dict[str, Callable[[int, int], int]] = {
    "+": lambda first, second: first - -second,  # Python would join two words
    "-": operator.sub,
    "*": _product,
    "/": _divided,
    "mod": _remainder,
    "difference": lambda first, second: abs(first - second),
}


def arithmetic(scope: Scope, sign: str, left: Expr, right: Expr) -> Expr:
    left, right = as_number(scope, left), as_number(scope, right)
    first, second, work_out = left.run, right.run, _SUMS[sign]
    if sign == "+" and left.kind is right.kind is Kind.NUMBER:
        work_out = operator.add
    if left.constant and right.constant and left.kind is right.kind is Kind.NUMBER:
        return constant(work_out(left.value, right.value), Kind.NUMBER)
    return Expr(lambda state: work_out(first(state), second(state)), Kind.NUMBER)


def in_terms_of(column_holder: Expr, expr: Expr) -> Expr:
    """A word or a number, as the other side's ordered column reads it."""
    column = column_holder.column
    if not (column and column.ordered and expr.constant) or expr.is_none or expr.column:
        return expr

    def ranked(value: Any) -> Any:
        assert column
        if isinstance(value, str) and folded(value) not in column.values:
            hint = suggest(value, column.values)
            raise Fault("bad-rule", f"{excerpt(value)} has no place in the order of '{column.key}'.", hint)
        return column.values.get(folded(str(value)), value)

    value = tuple(map(ranked, expr.value)) if expr.depth else ranked(expr.value)
    return replace(constant(value, Kind.NUMBER, expr.depth), text=expr.text)


def as_rank(scope: Scope, things: Expr, number: Expr) -> Expr:
    """In `card is a 7`, the 7 is a rank, or a number, if the cards have such a column."""
    components = scope.vocabulary.components
    key = next((key for key in ("rank", "number") if (key,) in components.column_keys[Kind.THING]), "")
    if not (key and things.kind is Kind.THING and number.constant and number.kind is Kind.NUMBER) or number.column:
        return number
    column = components.column(Kind.THING, key)
    return replace(in_terms_of(replace(things, column=column), number), column=column)


def ordering(scope: Scope, sign: str, left: Expr, right: Expr, right_is_fixed: bool) -> Expr:
    left, right = in_terms_of(right, left), in_terms_of(left, right)
    return _test(_ORDERS[sign], as_number(scope, left), as_number(scope, right), right_is_fixed)


def counted(scope: Scope, sign: str, count: Expr, number: Expr) -> Expr:
    if sign == "=":
        return equality(scope, count, number, negated=False, right_is_fixed=False)
    return ordering(scope, sign, count, number, right_is_fixed=False)


def equality(scope: Scope, left: Expr, right: Expr, negated: bool, right_is_fixed: bool) -> Expr:
    doubt_word(scope, left, right)
    right = as_rank(scope, left, right)
    if right.is_none and left.depth:
        return negation(emptiness(left)) if negated else emptiness(left)
    left, right = as_one(scope, in_terms_of(right, left)), as_one(scope, in_terms_of(left, right))
    if left.kind in _HOLDERS and not right.is_none and _names_things(right):
        test = is_called(scope, left, right)
        return negation(test) if negated else test
    if common_kind(left, right) is Kind.MIXED and {left.kind, right.kind} == {Kind.NUMBER, Kind.WORD}:
        word = right if right.kind is Kind.WORD else left
        other = left if word is right else right
        if not is_built_in(scope.source):
            message = (
                f"{excerpt(word.text)} is a word and {excerpt(other.text)} is a number, so they are never the same."
            )
            raise Fault("wrong-kind", message, "If a word is meant that is also a name in the rules, put it in quotes.")
    return _test(operator.ne if negated else operator.eq, left, right, right_is_fixed)


def _test(holds: Callable[[Any, Any], Any], left: Expr, right: Expr, right_is_fixed: bool) -> Expr:
    """`right_is_fixed` says that it is the same for every item of a search, so that it can be worked out once."""
    first, second = left.run, right.run
    test = Expr(lambda state: holds(first(state), second(state)), Kind.TRUTH)
    if right.constant:
        value = right.value
        test = Expr(lambda state: holds(first(state), value), Kind.TRUTH)
        if left.target and (place := left.target.place) is not None:
            test = Expr(lambda state: holds(state.values[place], value), Kind.TRUTH)
    if left.sum_of and right_is_fixed and holds in (operator.eq, operator.le, operator.lt):
        return replace(test, needs=(Need(*left.sum_of, most=right.afresh or second),))
    if not (left.column_of and left.column and right_is_fixed):
        return test
    subject, key, other = left.column_of, left.column.key, right.afresh or second

    def passing(find: Run) -> Run:
        def kept(state: GameState) -> list[Thing]:
            things = find(state)
            state.work_left -= len(things)
            subject.searches += 1
            wanted = other(state) if things else None
            return [thing for thing in things if holds(thing.design.cells[key], wanted)]

        return kept

    def equal(find: Run) -> Run:
        def kept(state: GameState) -> list[Thing]:
            things, found = find(state), []
            state.work_left -= len(things)
            subject.searches += 1
            wanted = other(state) if things else None
            for thing in things:  # For a hand of cards, a loop is quicker than a comprehension.
                if thing.design.cells[key] == wanted:
                    found.append(thing)
            return found

        return kept

    return replace(test, sieve=Sieve(subject, equal if holds is operator.eq else passing))


def is_called(scope: Scope, holder: Expr, word: Expr) -> Expr:
    """Whether a card or a space has this word for its name, or in any of its cells."""
    find, wanted, answers_to = holder.run, word.run, _answering(scope, word)
    return Expr(lambda state: answers_to(state, find(state), wanted(state)), Kind.TRUTH)


def membership(scope: Scope, item: Expr, among: Expr, among_is_fixed: bool = False) -> Expr:
    if not among.depth and among.kind in _WORDS:
        return _is_part(scope, item, among)
    if item.is_any_one:
        wanted, found = item.run, as_list(among).run
        return Expr(lambda state: not set(wanted(state)).isdisjoint(found(state)), Kind.TRUTH)
    item, among = as_rank(scope, among, item), as_rank(scope, item, among)
    item, among = as_one(scope, in_terms_of(among, item)), as_list(in_terms_of(item, among))
    if among.kind in _HOLDERS and _names_things(item):
        return _any_called(scope, among, as_list(item))
    if item.kind in _HOLDERS and _names_things(among):
        return _any_called(scope, as_list(item), among)
    common_kind(item, among.element())
    return _test(lambda one, many: one in many, item, among, among_is_fixed)


def _names_things(expr: Expr) -> bool:
    return expr.kind in _WORDS or (expr.kind is Kind.NUMBER and expr.column is not None)


def _answering(scope: Scope, words: Expr) -> Callable[[GameState, Any, Any], bool]:
    """Whether a card or a space answers to one of these. A number counts only in the column that it came from."""
    key, spelling = words.column.key if words.column else "", scope.vocabulary.components.word
    scope.vocabulary.face_reads += 1

    def answers_to(state: GameState, holder: Any, word: Any) -> bool:
        if holder is None or word is None:
            return False
        printed = holder.design if type(holder) is Thing else holder
        if type(word) is str:
            fits = word in printed.words
        else:
            fits = printed.cells.get(key) == word or spelling(str(word)) in printed.words
        return fits and (printed is holder or scope.can_see(state, holder))

    return answers_to


def _any_called(scope: Scope, holders: Expr, words: Expr) -> Expr:
    find, wanted, answers_to = holders.run, words.run, _answering(scope, words)

    def any_called(state: GameState) -> bool:
        found, names = find(state), wanted(state)
        state.spend(len(found) * len(names))
        return any(answers_to(state, holder, name) for holder in found for name in names)

    return Expr(any_called, Kind.TRUTH)


def _is_part(scope: Scope, word: Expr, cell: Expr) -> Expr:
    part, whole = as_one(scope, word).run, cell.run

    def is_part(state: GameState) -> bool:
        wanted, text = folded(str(part(state))), whole(state)
        return text is not None and wanted in map(folded, [str(text), *parts_of(str(text))])

    return Expr(is_part, Kind.TRUTH)


def emptiness(expr: Expr) -> Expr:
    run = expr.run
    if expr.depth:
        return Expr(lambda state: not run(state), Kind.TRUTH)
    if expr.kind is Kind.SPACE:
        raise wrong_kind(expr, "a zone or a list", "Name the zone that is on each space.")
    if expr.looked_at:
        raise wrong_kind(expr, "a zone or a list", f"Write `{expr.looked_at.text} is empty`.")
    if expr.kind is Kind.NUMBER and expr.target and None not in expr.target.spec.starts:
        return Expr(lambda state: not run(state), Kind.TRUTH)  # "the pot is empty"
    return Expr(lambda state: run(state) is None, Kind.TRUTH)


def negation(expr: Expr) -> Expr:
    holds = as_test(expr)
    return Expr(lambda state: not holds(state), Kind.TRUTH)


def conjunction(left: Expr, right: Expr) -> Expr:
    first, second = as_truth(left), as_truth(right)
    both = Expr(lambda state: first(state) and second(state), Kind.TRUTH, needs=left.needs + right.needs)
    if not left.sieve:
        return both
    subject, coarse = left.sieve

    def one_by_one(find: Run) -> Run:
        def kept(state: GameState) -> list[Any]:
            items = find(state)
            subject.searches += 1
            return [subject.item for subject.item in items if second(state)]

        return kept

    fine = right.sieve.through if right.sieve and right.sieve.subject is subject else one_by_one
    return replace(both, sieve=Sieve(subject, lambda find: fine(coarse(find))))


def disjunction(left: Expr, right: Expr) -> Expr:
    first, second = as_truth(left), as_truth(right)
    return Expr(lambda state: first(state) or second(state), Kind.TRUTH)


def _either(left: Expr, right: Expr) -> tuple[Run, Run, Expr]:
    """Both at the same depth, and an expression that stands for one or the other."""
    kind = common_kind(left, right)
    if left.depth != right.depth:
        left, right = (each if each.depth else as_list(each) for each in (left, right))
    shape = Expr(left.run, kind, max(left.depth, right.depth), column=left.column or right.column)
    narrowed, ranked = left.narrowed or right.narrowed, left.ranked or right.ranked
    in_one_zone = left.in_one_zone and right.in_one_zone
    return left.run, right.run, replace(shape, narrowed=narrowed, ranked=ranked, in_one_zone=in_one_zone)


def conditional(condition: Expr, left: Expr, right: Expr) -> Expr:
    holds, (first, second, shape) = as_test(condition), _either(left, right)
    either = replace(shape, run=lambda state: first(state) if holds(state) else second(state))
    if condition.filled and (index := condition.filled.zone_index) is not None:
        either = replace(shape, run=lambda state: first(state) if state.zones[index].things else second(state))
    if {left.kind, right.kind} == {Kind.NUMBER, Kind.MIXED}:  # as in `0 if value is Wager otherwise value`
        either = replace(either, column=None)
    one, other = left.zone, right.zone
    if one and other:
        return replace(either, zone=lambda state: one(state) if holds(state) else other(state))
    return either


def fallback(left: Expr, right: Expr) -> Expr:
    """The first, unless it is empty or none."""
    first, second, shape = _either(left, right)
    if shape.depth:
        return replace(shape, run=lambda state: first(state) or second(state))
    return replace(shape, run=lambda state: second(state) if (found := first(state)) is None else found)
