"""Searches and sums over lists."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from punchboard.language.model import Kind
from punchboard.language.operators import as_number
from punchboard.language.scope import Scope
from punchboard.language.state import GameState
from punchboard.language.typed import (
    Expr,
    Mapped,
    Need,
    Subject,
    as_list,
    as_test,
    as_truth,
    blank_of,
    check_number,
    common_kind,
    constant,
    in_order,
    wrong_kind,
)
from punchboard.language.zones import Thing
from punchboard.problems import Fault, excerpt

LONGEST_RANGE = 1000
_OBJECTS = (Kind.THING, Kind.PLAYER, Kind.SPACE)


def where(items: Expr, subject: Subject, condition: Expr) -> Expr:
    find, holds = items.run, as_test(condition)

    def search(state: GameState) -> list[Any]:
        among = find(state)
        state.spend(len(among))
        subject.searches += 1
        found = []
        for subject.item in tuple(among):  # A condition can refill or settle the zone that is being searched.
            if holds(state):
                found.append(subject.item)
        return found

    sieve = condition.sieve
    run = sieve.through(find) if sieve and sieve.subject is subject else search
    return replace(items.part(run), ranked=items.ranked, is_any_one=items.is_any_one)


def until(scope: Scope, items: Expr, subject: Subject, condition: Expr) -> Expr:
    """Those that come before the first for which it holds."""
    find, holds = items.run if scope.blind or scope.at_load else in_order(items).run, as_truth(condition)

    def search(state: GameState) -> list[Any]:
        among = list(find(state))
        state.spend(len(among))
        subject.searches += 1
        return among[: next((at for at, subject.item in enumerate(among) if holds(state)), len(among))]

    return items.part(search, narrowed=False)


def best(scope: Scope, items: Expr, subject: Subject, measure: Expr, highest: bool) -> Expr:
    find, extreme = items.run, max if highest else min
    scores = _for_each(subject, measure if measure.kind is Kind.TRUTH else as_number(scope, measure))

    def search(state: GameState) -> Sequence[Any]:
        among = find(state)
        if len(among) < 2:
            return tuple(among)
        measured = scores(state, among)
        top = extreme(measured)
        if measured.count(top) == 1:
            return [among[measured.index(top)]]
        return [item for item, score in zip(among, measured, strict=True) if score == top]

    return replace(items.part(search), ranked=True, ranking=items.ranking or Mapped(items, subject, measure))


def ordered_by(scope: Scope, items: Expr, subject: Subject, measure: Expr) -> Expr:
    """From low to high. Items that are level keep their order."""
    find, scores = items.run, _for_each(subject, as_number(scope, measure))

    def arranged(state: GameState) -> list[Any]:
        among = find(state)
        return [item for _, item in sorted(zip(scores(state, among), among, strict=True), key=lambda pair: pair[0])]

    return items.part(arranged, narrowed=False)


def _for_each(subject: Subject, each: Expr) -> Callable[[GameState, Sequence[Any]], list[Any]]:
    if each.sweep and each.sweep.subject is subject:
        return each.sweep.of_all
    run = each.run

    def worked_out(state: GameState, items: Sequence[Any]) -> list[Any]:
        state.spend(len(items))
        subject.searches += 1
        return [run(state) for subject.item in tuple(items)]

    return worked_out


def mapping(holders: Expr, subject: Subject, each: Expr) -> Expr:
    """One value for each holder. Lists are run together, and a card, player or space that is `none` is left out."""
    find, worked_out = holders.run, _for_each(subject, each)

    def values(state: GameState) -> list[Any]:
        return worked_out(state, find(state))

    def present(state: GameState) -> list[Any]:
        found = worked_out(state, find(state))
        return [item for item in found if item is not None] if None in found else found

    def run_together(state: GameState) -> list[Any]:
        lists = worked_out(state, find(state))
        state.spend(sum(map(len, lists)) + 10 * len(lists))
        items = [item for found in lists for item in found]
        return list(dict.fromkeys(items)) if each.kind is Kind.SPACE else items

    run = run_together if each.depth else present if each.kind in _OBJECTS else values
    is_single = holders.narrowed and not each.depth
    return Expr(
        run,
        each.kind,
        max(each.depth, 1),
        narrowed=is_single,
        ranked=is_single and holders.ranked,
        is_crowd=holders.is_crowd,
        column=each.column,
        mapped=Mapped(holders, subject, each),
    )


def without(items: Expr, others: Expr) -> Expr:
    if items.kind is Kind.THING and others.kind is Kind.WORD:
        raise wrong_kind(others, "a list of cards", f"Write `{items.text} where it is not {others.text}`.")
    common_kind(items, others)
    find, unwanted = items.run, as_list(others).run

    def rest(state: GameState) -> list[Any]:
        left_out = set(unwanted(state))
        among = find(state)
        state.spend(len(among) + len(left_out))
        return [item for item in among if item not in left_out]

    return items.part(rest)


def within(items: Expr, others: Expr) -> Expr:
    common_kind(items, others)
    find, allowed = as_list(items).run, as_list(others).run

    def shared(state: GameState) -> list[Any]:
        among = set(allowed(state))
        state.spend(len(among))
        return [item for item in find(state) if item in among]

    return as_list(items).part(shared)


def together(parts: Sequence[Expr]) -> Expr:
    shape = parts[0]
    for part in parts[1:]:
        shape = Expr(shape.run, common_kind(shape, part), text=shape.text, column=shape.column or part.column)
    lists = [as_list(part).run for part in parts]
    if all(part.constant for part in parts):
        items = tuple(item for part in parts for item in (part.value if part.depth else [part.value]))
        return replace(constant(items, shape.kind, 1), column=shape.column)

    if not any(part.depth for part in parts) and shape.kind is Kind.NUMBER:
        runs = [part.run for part in parts]
        return Expr(lambda state: [run(state) for run in runs], shape.kind, 1, column=shape.column)

    def joined(state: GameState) -> list[Any]:
        items = [item for find in lists for item in find(state)]
        state.spend(len(items))
        return list(dict.fromkeys(items)) if shape.kind in _OBJECTS else items

    return Expr(joined, shape.kind, max(1, *(part.depth for part in parts)), column=shape.column)


def number_range(scope: Scope, first: Expr, last: Expr) -> Expr:
    low, high = as_number(scope, first).run, as_number(scope, last).run

    def numbers(state: GameState) -> Sequence[int]:
        found = range(low(state), high(state) + 1)
        if len(found) > LONGEST_RANGE:
            raise Fault("limit", f"A range may hold {LONGEST_RANGE:,} numbers, and this one holds {len(found):,}.")
        return found

    return Expr(numbers, Kind.NUMBER, 1)


def count(items: Expr) -> Expr:
    if not items.depth and items.kind is Kind.NUMBER:
        return items  # "number of coins"
    find = as_list(items).run
    if items.is_tally and (items.kind not in (Kind.NUMBER, Kind.TRUTH) or are_ranks(items)):
        return count(different(items))
    if items.is_tally or _holds_answers(items):
        return Expr(lambda state: sum(find(state)), Kind.NUMBER)
    return Expr(lambda state: len(find(state)), Kind.NUMBER)


def are_ranks(items: Expr) -> bool:
    return bool(items.column and (items.column.ordered or items.column.key in ("rank", "number")))


def _holds_answers(items: Expr) -> bool:
    """Such as `passed of players`, of which only a yes counts."""
    return items.kind is Kind.TRUTH and items.mapped is not None


def any_of(items: Expr) -> Expr:
    find = as_list(items).run
    if _holds_answers(items) or (items.kind in (Kind.TRUTH, Kind.NUMBER) and not items.depth):
        return Expr(lambda state: any(find(state)), Kind.TRUTH)
    return Expr(lambda state: bool(find(state)), Kind.TRUTH, filled=as_list(items))


def of_numbers(work_out: Callable[[Sequence[int]], int], items: Expr, keeps_column: bool = False) -> Expr:
    if items.kind is not Kind.TRUTH:
        check_number(items)
    find = as_list(items).run

    def figure(state: GameState) -> int:
        numbers = find(state)
        state.work_left -= len(numbers)
        return work_out(numbers) if numbers else 0

    column, sum_of = items.column if keeps_column else None, items.column_of_variable if work_out is sum else None
    return Expr(figure, Kind.NUMBER, column=column, sum_of=sum_of, is_printed=True)


def longest_run(numbers: Sequence[int]) -> int:
    runs: dict[int, int] = {}
    for number in sorted(set(numbers)):
        runs[number] = runs.get(number - 1, 0) + 1
    return max(runs.values())


def _design_of(item: object) -> object:
    return item.design if isinstance(item, Thing) else item


def largest_set(items: Expr) -> Expr:
    find = as_list(items).run

    def most_alike(state: GameState) -> int:
        return max(Counter(_design_of(item) for item in find(state) if item is not None).values(), default=0)

    return Expr(most_alike, Kind.NUMBER)


def _is_run(numbers: Sequence[int]) -> bool:
    return None not in numbers and longest_run(numbers) == len(numbers)


PATTERNS: dict[str, Callable[[Sequence[Any]], bool]] = {
    **dict.fromkeys(("all same", "same"), lambda items: len(set(map(_design_of, items))) == 1),
    "all different": lambda items: len(set(map(_design_of, items))) == len(items),
    "a run": _is_run,
}


def in_pattern(items: Expr, pattern: str) -> Expr:
    """An empty list is in none."""
    if pattern == "a run":
        check_number(items)
    find, holds = items.run, PATTERNS[pattern]
    test = Expr(lambda state: bool(found := find(state)) and holds(found), Kind.TRUTH)
    column = items.column_of_variable
    return replace(test, needs=(Need(*column),)) if column and pattern.endswith("same") else test


def different(items: Expr) -> Expr:
    """Copies of a card count once, and a blank not at all."""
    items = as_list(items)
    find = items.run

    def one_of_each(state: GameState) -> list[Any]:
        among = find(state)
        state.spend(len(among))
        if items.kind is Kind.THING and items.depth == 1:
            return list({thing.design: thing for thing in among}.values())
        return [item for item in dict.fromkeys(among) if item is not None]

    return items.part(one_of_each, narrowed=False)


def groups(items: Expr, subject: Subject, key: Expr) -> Expr:
    find, keys = items.run, _for_each(subject, key)

    def grouped(state: GameState) -> list[tuple[Any, ...]]:
        among = find(state)
        found: dict[Any, list[Any]] = {}
        for item, value in zip(among, keys(state, among), strict=True):
            found.setdefault(value, []).append(item)
        return [tuple(group) for value, group in found.items() if value is not None]

    return Expr(grouped, items.kind, 2, column=items.column)


def item_at(scope: Scope, items: Expr, place: Expr) -> Expr:
    """Counting from 1 at the start, or from -1 at the end."""
    items = as_list(items)
    find = items.run if scope.blind or scope.at_load else in_order(items).run
    number, blank = as_number(scope, place).run, blank_of(items.element())

    def item(state: GameState) -> Any:
        among, at = find(state), number(state)
        return among[at - 1 if at > 0 else at] if 0 < abs(at) <= len(among) else blank

    found = Expr(item, items.kind, items.depth - 1, column=items.column)
    index = items.zone_index
    if index is None or not place.constant or place.value != 1:
        return found

    def first_of_zone(state: GameState) -> Any:
        zone = state.zones[index]
        return zone.things[0] if zone.things and not zone.high else item(state)

    return replace(found, run=first_of_zone, first_in=index)


def position(scope: Scope, item: Expr, items: Expr) -> Expr:
    """Counting from 1, or 0 if it is not there."""
    items = as_list(items)
    common_kind(item, items)
    wanted, find = item.run, items.run if scope.blind or scope.at_load else in_order(items).run

    def place(state: GameState) -> int:
        one, among = wanted(state), find(state)
        state.spend(len(among))
        is_hidden = type(one) is Thing and not scope.can_see(state, one)
        return among.index(one) + 1 if one in among and not is_hidden else 0

    return Expr(place, Kind.NUMBER)


def fullness(zone: Expr) -> Expr:
    find = zone.zone
    if not (find and zone.zone_spec and zone.zone_spec.capacity is not None):
        raise Fault("bad-rule", f"{excerpt(zone.text)} is never full.", "Give the zone a `capacity`.")

    def is_full(state: GameState) -> bool:
        found = find(state)
        return found is not None and len(found.things) >= (found.info.capacity or 0)

    return Expr(is_full, Kind.TRUTH)


def first_few(scope: Scope, items: Expr, how_many: Expr, from_end: bool) -> Expr:
    items = as_list(items)
    find = items.run if scope.blind or scope.at_load else in_order(items).run
    number = as_number(scope, how_many).run

    def few(state: GameState) -> Sequence[Any]:
        among, wanted = find(state), max(0, number(state))
        return among[max(0, len(among) - wanted) :] if from_end else among[:wanted]  # type: ignore[no-any-return]

    return items.part(few, narrowed=False)
