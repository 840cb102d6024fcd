"""Two ways to do less work in a search. Neither changes a result.

What depends only on what is printed on a card is worked out once for each design. What does not depend on the item at
all is worked out once for each search.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from punchboard.language.events import Modifiers
from punchboard.language.model import Design, Kind
from punchboard.language.scope import Scope
from punchboard.language.state import GameState
from punchboard.language.typed import Expr, Run, Sieve, Subject, Sweep
from punchboard.language.zones import Thing

_PLAIN = (Kind.NUMBER, Kind.WORD, Kind.MIXED, Kind.TRUTH)
_UNKNOWN: Any = object()


class Reading(NamedTuple):
    """How much had been read when an expression began, so that what it reads itself can be told."""

    game_reads: int
    chance_uses: int
    modifiers: int
    subjects: tuple[int, ...]

    @classmethod
    def so_far(cls, scope: Scope) -> "Reading":
        vocabulary, subjects = scope.vocabulary, tuple(subject.reads for subject in scope.subjects)
        return cls(vocabulary.game_reads, vocabulary.chance_uses, len(vocabulary.modifiers_read), subjects)


def shortened(scope: Scope, expr: Expr, before: Reading) -> Expr:
    if not scope.subjects or scope.at_load or expr.constant or expr.is_quick or expr.wanted or expr.zone or expr.target:
        return expr
    now = Reading.so_far(scope)
    read = [
        each for each, was, is_now in zip(scope.subjects, before.subjects, now.subjects, strict=True) if was != is_now
    ]
    modifiers = scope.vocabulary.modifiers_read[before.modifiers :]
    if now.chance_uses != before.chance_uses:
        return expr
    if now.game_reads == before.game_reads and len(read) == 1 and not expr.depth and expr.kind in _PLAIN:
        is_thing = read[0].sample.kind is Kind.THING and not read[0].sample.depth
        return _by_design(scope, expr, read[0], modifiers) if is_thing and not expr.column_of else expr
    innermost = scope.subjects[-1]
    if innermost.is_searched and innermost not in read and (now.game_reads - before.game_reads > 1 or modifiers):
        return _once_a_search(expr, innermost)
    return expr


def _by_design(scope: Scope, expr: Expr, subject: Subject, modifiers: Sequence[Modifiers]) -> Expr:
    known: dict[Design, Any] = {}
    work_out, is_blind = expr.run, scope.blind

    def value_of(state: GameState, thing: Thing) -> Any:
        subject.item = thing
        value = work_out(state)
        if scope.can_see(state, thing) and all(each.is_fixed_for(thing.design) for each in modifiers):
            known[thing.design] = value
        return value

    def run(state: GameState) -> Any:
        thing = subject.item
        value = known.get(thing.design, _UNKNOWN)
        if value is _UNKNOWN or (is_blind and not scope.can_see(state, thing)):
            return value_of(state, thing)
        return value

    def through(find: Run) -> Run:
        def kept(state: GameState) -> list[Thing]:
            things = find(state)
            state.work_left -= len(things)
            try:
                return [thing for thing in things if known[thing.design]]
            except KeyError:
                subject.searches += 1
                return [thing for thing in things if value_of(state, thing)]

        return kept

    def of_all(state: GameState, things: Sequence[Thing]) -> list[Any]:
        state.work_left -= len(things)
        try:
            return [known[thing.design] for thing in things]
        except KeyError:
            subject.searches += 1
            return [run(state) for subject.item in tuple(things)]

    quick = replace(expr, run=run, sieve=None, sweep=None, filled=None, is_quick=True)
    if is_blind:
        return quick
    sieve = Sieve(subject, through) if expr.kind is Kind.TRUTH else None
    return replace(quick, sieve=sieve, sweep=Sweep(subject, of_all))


def _once_a_search(expr: Expr, subject: Subject) -> Expr:
    work_out = expr.run
    search, value = -1, None

    def run(state: GameState) -> Any:
        nonlocal search, value
        if search != subject.searches:
            value, search = work_out(state), subject.searches
        return value

    return replace(expr, run=run, afresh=work_out, filled=None, is_quick=True)
