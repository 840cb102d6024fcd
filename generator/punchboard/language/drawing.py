"""Taking things from the top of a pile, or at random, with the refilling and the chance that this needs."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from punchboard.language.document import is_built_in
from punchboard.language.holes import fall_into
from punchboard.language.model import Design, Kind
from punchboard.language.operators import as_number
from punchboard.language.queries import mapping
from punchboard.language.scope import Scope
from punchboard.language.state import GameState
from punchboard.language.tokens import name_of
from punchboard.language.typed import Expr, Subject, as_list, blank_of, in_order, list_of
from punchboard.language.zones import Thing, Zone, likeness, move, take_at_random
from punchboard.play.statistics import RESHUFFLES
from punchboard.problems import Fault, excerpt

NOT_ENOUGH = "not-enough"


def top(scope: Scope, source: Expr, how_many: Expr) -> Expr:
    """The top one comes first. Where there is no top, as in a hand, chance decides."""
    source = list_of(Kind.THING, source)
    number, find_zone, blind = as_number(scope, how_many).run, source.zone, scope.blind
    find = source.run if blind or scope.at_load else in_order(source).run

    if source.ranked and how_many.constant and how_many.value > 1:
        hint = f"For the {how_many.value} highest, write it like this: last {how_many.value} of (hand sorted by rank)"
        scope.doubt(f"{excerpt(source.text, 80)} is only one card, or those level with it.", hint)
    spec = source.zone_spec
    is_own = spec and not (spec.ordered or is_built_in(scope.source))
    unchosen = scope.vocabulary.holes.unchosen(spec.name, scope.source) if spec and is_own else ""

    def from_box(state: GameState) -> Sequence[Thing]:
        found, wanted = find(state), number(state)
        if len(found) < wanted:
            raise Fault(NOT_ENOUGH, f"it needs {wanted} of '{source.text}', and only {len(found)} are left")
        return list(found[: max(0, wanted)])

    def from_list(state: GameState) -> Sequence[Thing]:
        found, wanted = find(state), max(0, number(state))
        if found and not found[-1].zone.ordered and not blind:
            return sample(state, found, wanted)
        return list(found[::-1][:wanted])

    def from_zone(state: GameState) -> Sequence[Thing]:
        assert find_zone
        zone, wanted = find_zone(state), number(state)
        if zone is None or wanted <= 0:
            return ()
        if len(zone.things) < wanted and zone.info.spec.refill:
            _refill(state, zone)
        if not zone.ordered:
            if unchosen and _could_choose(state, zone, wanted):
                fall_into(state, unchosen)
            return sample(state, zone.things, wanted)
        if zone.high and wanted > len(zone.things) - zone.high:
            zone.settle(state.use_chance(), wanted)
        return zone.things[: -wanted - 1 : -1]

    run = from_box if scope.at_load else from_zone if find_zone and not blind else from_list
    return Expr(run, Kind.THING, 1, zone_spec=source.zone_spec, wanted=number, in_one_zone=run is from_zone)


def from_each(source: Expr, take: Callable[[Expr], Expr]) -> Expr | None:
    """`top of each pile` takes from every one. None if the source does not say `each` or `every`."""
    if not (source.mapped and source.mapped.each.zone and {"each", "every"} & set(name_of(source.text))):
        return None
    holders, subject, zone = source.mapped
    return replace(mapping(holders, subject, take(zone)), mapped=None)


def spare_first(things: Expr) -> Expr:
    """Of a whole component, those in the box are taken before any that is in play."""
    find = things.run

    def spare(state: GameState) -> Sequence[Thing]:
        found: Sequence[Thing] = find(state)
        return [thing for thing in found if thing.zone is state.zones[0]] or found

    return replace(things, run=spare)


def _could_choose(state: GameState, zone: Zone, wanted: int) -> bool:
    is_seen = bool(zone.info.viewers & state.actor.bit)
    return is_seen and wanted < len(zone.things) and len({thing.design for thing in zone.things}) > 1


def only(few: Expr) -> Expr:
    """The item of a list that holds one at most."""
    find, blank = few.run, blank_of(few.element())
    return replace(few, run=lambda state: found[0] if (found := find(state)) else blank, depth=few.depth - 1)


def at_random(scope: Scope, items: Expr, how_many: Expr) -> Expr:
    scope.note_chance()
    items = as_list(items)
    find, number = items.run, as_number(scope, how_many).run
    some = items.part(lambda state: sample(state, find(state), number(state)), narrowed=False)
    return replace(some, zone_spec=items.zone_spec, wanted=number)


def sample(state: GameState, items: Sequence[Any], count: int) -> list[Any]:
    left = list(items)
    count = max(0, min(count, len(left)))
    state.spend(len(left) + count * len(left) // 16)
    if len(left) < 2:
        return left[:count]
    if not isinstance(left[0], Thing):
        return [left.pop(left.index(state.use_chance().pick(left))) for _ in range(count)]
    state.shown = ()
    if len(set(map(likeness, left))) == 1:
        return left[:count]
    return take_at_random(state.use_chance(), left, count)


def counted_by(scope: Scope, things: Expr, subject: Subject, amount: Expr) -> Expr:
    """Of each design, as many copies as the amount says."""
    find, number, at_load = list_of(Kind.THING, things).run, as_number(scope, amount).run, scope.at_load

    def copies(state: GameState) -> list[Thing]:
        taken: Counter[Design] = Counter()
        found = []
        subject.searches += 1
        for subject.item in find(state):
            design = subject.item.design
            if taken[design] < number(state):
                taken[design] += 1
                found.append(subject.item)
        if at_load:
            _check_enough(scope, subject, number, taken, state)
        return found

    return things.part(copies, narrowed=False)


def _check_enough(scope: Scope, subject: Subject, number: Any, taken: Counter[Design], state: GameState) -> None:
    """A design of which no copy is left in the box has to be looked for on the table."""
    components = {design.card.component for design in taken} | {t.design.card.component for t in state.zones[0].things}
    for subject.item in [thing for zone in state.zones for thing in zone.things]:
        design = subject.item.design
        is_shared_out = subject.item.zone.info.owner or design in taken
        if design.card.component in components and is_shared_out and taken[design] < number(state):
            shortage = f"it needs {number(state)} of '{design.card.name}', and only {taken[design]} are left"
            raise Fault(NOT_ENOUGH, shortage, source=design.card.where("count"))


def _refill(state: GameState, zone: Zone) -> None:
    actor, state.actor = state.actor, zone.info.owner or state.actor
    more = [thing for thing in zone.info.spec.refill(state) if thing.zone is not zone]
    state.actor = actor
    if not more:
        return
    if zone.high:
        zone.settle(state.use_chance(), len(zone.things))
    move(more, zone, state.layout.everyone, under=True)
    zone.shuffle(len(more) if zone.ordered else None)
    state.statistics.events[RESHUFFLES] += 1
    if state.log:
        state.table.say(f"{len(more)} cards are shuffled to refill {zone.info.label}.")
