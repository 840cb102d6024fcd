"""Sets of items: those that a pick of several can take, for its tests to try, and those that a search goes through."""

from collections.abc import Callable, Sequence
from itertools import accumulate, combinations, islice, takewhile
from math import comb
from typing import Any, TypeAlias

from punchboard.language.holes import FEWER_SETS
from punchboard.language.state import GameState
from punchboard.language.typed import Expr, Need
from punchboard.language.zones import likeness
from punchboard.problems import Fault

MOST_SETS = 20_000
_SETS_IN_A_PINCH = 2000
_WORK_OF_LISTING, _WORK_OF_TESTING = 10, 35  # one set

Set: TypeAlias = tuple[Any, ...]


def sets_to_try(
    state: GameState, items: Sequence[Any], fewest: int, most: int, needs: Sequence[Need], hole: str
) -> list[Set]:
    """If there are too many, only the smaller are tried, and the hole is counted."""
    tests = [test for need in needs if (test := _test_of(state, items, need))]
    found = _subsets(items, most, tests)
    if found is None or _WORK_OF_TESTING * len(found) > state.work_left:
        largest = min(most, _largest_affordable(len(items)))
        if largest >= fewest:
            found = _subsets(items, largest, tests)
            state.statistics.events[hole] += 1
    if found is None:
        raise Fault("limit", f"There are over {MOST_SETS:,} sets to try for this pick.", FEWER_SETS)
    state.spend(_WORK_OF_LISTING * len(found))
    return sorted((each for each in found if len(each) >= fewest), key=len)


def _test_of(state: GameState, things: Sequence[Any], need: Need) -> Callable[[Set], bool] | None:
    """What fails it fails with more cards too."""
    key = need.key
    if need.most is None:
        return lambda some: some[0].design.cells[key] == some[-1].design.cells[key]
    most, cells = need.most(state), [thing.design.cells[key] for thing in things]
    if not all(isinstance(number, int) and number >= 0 for number in (most, *cells)):
        return None
    return lambda some: sum(thing.design.cells[key] for thing in some) <= most


def _subsets(items: Sequence[Any], most: int, tests: Sequence[Callable[[Set], bool]]) -> list[Set] | None:
    """Copies that nothing tells apart give one way. None if there are too many."""
    alike: dict[object, list[Any]] = {}
    for item in items:
        alike.setdefault(likeness(item), []).append(item)
    ways: list[Set] = [()]
    for copies in alike.values():
        more = [(*way, *copies[:count]) for way in ways for count in range(1, min(len(copies), most - len(way)) + 1)]
        for test in tests:
            more = list(filter(test, more))
        ways += more
        if len(ways) > MOST_SETS:
            return None
    return ways


def _largest_affordable(among: int) -> int:
    totals = accumulate(comb(among, size) for size in range(1, among + 1))
    return len(list(takewhile(lambda total: total <= _SETS_IN_A_PINCH, totals)))


def every_set(items: Expr, fewest: Expr, most: Expr) -> Expr:
    """Copies count apart here, as two fives do in making fifteen."""
    find, low, high = items.run, fewest.run, most.run

    def sets(state: GameState) -> list[Set]:
        among = find(state)
        sizes = range(max(1, low(state)), min(len(among), high(state)) + 1)
        found = list(islice((each for size in sizes for each in combinations(among, size)), MOST_SETS + 1))
        if len(found) > MOST_SETS:
            raise Fault("limit", f"There are over {MOST_SETS:,} such sets.", "Take smaller sets, or from fewer.")
        state.spend(sum(map(len, found)))
        return found

    return Expr(sets, items.kind, 2, column=items.column)
