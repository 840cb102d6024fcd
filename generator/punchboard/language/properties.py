"""What can be asked of a card, a player or a space: its columns, its zones and values, and a few facts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from punchboard.language import seating
from punchboard.language.model import Kind, Name, Store, ValueSpec, ZoneSpec, spoken
from punchboard.language.operators import as_one, in_terms_of
from punchboard.language.queries import mapping
from punchboard.language.scope import Scope
from punchboard.language.state import GameState
from punchboard.language.typed import Expr, Run, Subject, Sweep, Target, blank_of, common_kind
from punchboard.problems import Fault, excerpt


class Fact(NamedTuple):
    kind: Kind
    of: Callable[[GameState, Any], Any]
    depth: int = 0


def _others(state: GameState, player: Any, same_team: bool) -> list[Any]:
    others = [each for each in seating.in_order_from(state, player) if each is not player]
    return [each for each in others if (each.team == player.team) == same_team]


FACTS: dict[tuple[Kind, Name], Fact] = {
    (Kind.THING, ("owner",)): Fact(Kind.PLAYER, lambda state, thing: thing.owner),
    (Kind.THING, ("space",)): Fact(Kind.SPACE, lambda state, thing: thing.zone.info.space),
    (Kind.THING, ("lasting",)): Fact(Kind.TRUTH, lambda state, thing: thing.design.lasts),
    (Kind.THING, ("blank",)): Fact(Kind.TRUTH, lambda state, thing: not (thing.design.acts or thing.design.lasts)),
    (Kind.THING, ("simple",)): Fact(Kind.TRUTH, lambda state, thing: not thing.design.asks),
    (Kind.THING, ("face",)): Fact(Kind.MIXED, lambda state, thing: thing.design.face),
    (Kind.PLAYER, ("seat",)): Fact(Kind.NUMBER, lambda state, player: player.seat + 1),
    (Kind.PLAYER, ("team",)): Fact(Kind.NUMBER, lambda state, player: player.team + 1),
    (Kind.PLAYER, ("teammates",)): Fact(Kind.PLAYER, lambda state, player: _others(state, player, True), 1),
    (Kind.PLAYER, ("opponents",)): Fact(Kind.PLAYER, lambda state, player: _others(state, player, False), 1),
    (Kind.SPACE, ("name",)): Fact(Kind.MIXED, lambda state, space: space.name),
    (Kind.SPACE, ("row",)): Fact(Kind.NUMBER, lambda state, space: space.row),
    (Kind.SPACE, ("column",)): Fact(Kind.NUMBER, lambda state, space: space.column),
    (Kind.SPACE, ("neighbours",)): Fact(Kind.SPACE, lambda state, space: space.neighbours, 1),
    (Kind.SPACE, ("neighbors",)): Fact(Kind.SPACE, lambda state, space: space.neighbours, 1),
}
FACT_NAMES = frozenset(name for _, name in FACTS)


def of_each(scope: Scope, holders: Expr, of_one: Callable[[Expr], Expr]) -> Expr:
    """Asked of a list, it gives a list. A search for one player or space can still name a zone to move things to."""
    if not holders.depth:
        return of_one(holders)
    subject = Subject(holders.element(), is_searched=True)
    result = mapping(holders, subject, of_one(subject.read()))
    if holders.narrowed and holders.depth == 1 and result.mapped and result.mapped.each.zone:
        one = of_one(as_one(scope, replace(holders, is_crowd=False)))
        return replace(result, zone=one.zone, zone_spec=one.zone_spec)
    return result


def fact(scope: Scope, name: Name, holder: Expr) -> Expr:
    kind, of, depth = FACTS[holder.kind, name]
    find, hides = holder.run, scope.blind and holder.kind is Kind.THING and name[0] not in ("owner", "space")
    blank = blank_of(Expr(find, kind, depth))
    if name == ("owner",):
        scope.vocabulary.layout.owners_matter = True

    def run(state: GameState) -> Any:
        item = find(state)
        return blank if item is None or (hides and not scope.can_see(state, item)) else of(state, item)

    is_printed = holder.kind is Kind.THING and name[0] not in ("owner", "space")
    scope.vocabulary.face_reads += is_printed
    if depth and kind is Kind.PLAYER:
        players = scope.vocabulary.layout.players
        others = [each for each in players[1:] if (each.team == players[0].team) == (name == ("teammates",))]
        return Expr(run, kind, depth, narrowed=True, is_crowd=len(others) > 1)

    def of_all(state: GameState, items: Sequence[Any]) -> list[Any]:
        state.work_left -= len(items)
        return [blank if item is None else of(state, item) for item in items]

    sweep = Sweep(holder.subject, of_all) if holder.subject and not hides else None
    return Expr(run, kind, depth, sweep=sweep, is_printed=is_printed)


def column(scope: Scope, key: str, holder: Expr) -> Expr:
    spec = scope.vocabulary.components.column(holder.kind, key)
    scope.vocabulary.face_reads += holder.kind is Kind.THING
    find, blank = holder.run, spec.blank

    def of_space(state: GameState) -> Any:
        return blank if (space := find(state)) is None else space.cells[key]

    def of_thing(state: GameState) -> Any:
        return blank if (thing := find(state)) is None else thing.design.cells[key]

    def of_things(state: GameState, things: Sequence[Any]) -> list[Any]:
        state.work_left -= len(things)
        return [thing.design.cells[key] for thing in things]

    def if_seen(state: GameState) -> Any:
        thing = find(state)
        return thing.design.cells[key] if thing and scope.can_see(state, thing) else blank

    if holder.kind is Kind.SPACE:
        return Expr(of_space, spec.kind, column=spec)
    if scope.blind:
        return Expr(if_seen, spec.kind, column=spec, is_printed=True)
    if (index := holder.first_in) is not None:

        def of_first(state: GameState) -> Any:
            zone = state.zones[index]
            return zone.things[0].design.cells[key] if zone.things and not zone.high else of_thing(state)

        return Expr(of_first, spec.kind, column=spec, is_printed=True)
    sweep = Sweep(holder.subject, of_things) if holder.subject else None
    return Expr(of_thing, spec.kind, column=spec, column_of=holder.subject, sweep=sweep, is_printed=True)


def thing_value(scope: Scope, spec: ValueSpec, holder: Expr) -> Expr:
    find, at, blind = holder.run, spec.first, scope.blind
    blank = blank_of(Expr(find, spec.kind))

    def run(state: GameState) -> Any:
        thing = find(state)
        if thing is None:
            return blank
        is_marked = blind and spec.is_mark and thing.values[at] != spec.starts[0]
        return thing.values[at] if not blind or is_marked or scope.can_see(state, thing) else blank

    return Expr(run, spec.kind, column=spec.column, target=Target(spec, find))


def takes_key(spec: Store, kind: Kind) -> bool:
    plain = (Kind.NUMBER, Kind.WORD, Kind.MIXED)
    if spec.keys is None:
        return False
    return kind is spec.key_kind or (Kind.MIXED in (kind, spec.key_kind) and kind in plain and spec.key_kind in plain)


def stored(scope: Scope, spec: Store, owner: Expr | None, key: Expr | None) -> Expr:
    """A zone or a value. Without the key that it needs, it is all of them together."""
    if owner and owner.depth:
        return of_each(scope, owner, lambda one: stored(scope, spec, one, key))
    if key and key.depth:
        return of_each(scope, key, lambda one: stored(scope, spec, owner, one))
    if spec.keys is not None and key is None:
        every_key = tuple(spec.keys)
        keys = Expr(lambda state: every_key, spec.key_kind, 1, column=spec.key_column)
        return replace(stored(scope, spec, owner, keys), zone_spec=spec if isinstance(spec, ZoneSpec) else None)
    locate = _locator(scope, spec, owner, key)
    if isinstance(spec, ValueSpec):
        return _value(spec, locate, owner, key)
    assert isinstance(spec, ZoneSpec)
    scope.vocabulary.hidden_zone_reads += spec.seen_by != "everyone"
    return _zone(spec, locate, owner, key)


def _value(spec: ValueSpec, locate: Run, owner: Expr | None, key: Expr | None) -> Expr:
    first, blank = spec.first, blank_of(Expr(locate, spec.kind))
    value = Expr(
        lambda state: blank if (at := locate(state)) is None else state.values[at],
        spec.kind,
        column=spec.column,
        target=Target(spec, locate),
    )
    if key is None and owner is None:
        return replace(value, run=lambda state: state.values[first], target=Target(spec, locate, first))
    if key is None and owner and owner.is_actor and spec.per == "player":
        return replace(value, run=lambda state: state.values[first + state.actor.seat])
    return value


def _zone(spec: ZoneSpec, locate: Run, owner: Expr | None, key: Expr | None) -> Expr:
    first = spec.first
    zone = Expr(
        lambda state: () if (at := locate(state)) is None else state.zones[at].things,
        Kind.THING,
        1,
        zone=lambda state: None if (at := locate(state)) is None else state.zones[at],
        zone_spec=spec,
        narrowed=spec.capacity == 1,
        in_one_zone=True,
    )
    if key is None and owner is None:
        return replace(
            zone, run=lambda state: state.zones[first].things, zone=lambda state: state.zones[first], zone_index=first
        )
    if key is None and owner and owner.is_actor and spec.per == "player":
        return replace(
            zone,
            run=lambda state: state.zones[first + state.actor.seat].things,
            zone=lambda state: state.zones[first + state.actor.seat],
        )
    return zone


def _locator(scope: Scope, spec: Store, owner: Expr | None, key: Expr | None) -> Run:
    """Gives the index of the copy that is meant, or None if the owner or the key is `none`."""
    first, width, by_team = spec.first, spec.width, spec.per == "team"
    find_owner = owner.run if owner else None
    find_key = _checked_key(scope, spec, key).run if key else None

    if key is None and owner is None:
        return lambda state: first
    if key is None and owner and owner.is_actor and not by_team:
        return lambda state: first + state.actor.seat

    def locate(state: GameState) -> int | None:
        at = first
        if find_owner:
            if (player := find_owner(state)) is None:
                return None
            at += (player.team if by_team else player.seat) * width
        if find_key:
            if (wanted := find_key(state)) is None:
                return None
            at += _place_of(spec, wanted)
        return at

    return locate


def _checked_key(scope: Scope, spec: Store, key: Expr) -> Expr:
    sample = Expr(key.run, spec.key_kind, text=spec.name, column=spec.key_column)
    if key.kind is Kind.THING and spec.key_column:
        return column(scope, spec.key_column.key, key)
    key = in_terms_of(sample, key)
    common_kind(sample, key)
    if key.constant and not key.is_none:
        _place_of(spec, key.value)
    return key


def _place_of(spec: Store, key: Any) -> int:
    assert spec.keys is not None
    if key not in spec.keys:
        known = ", ".join(map(spoken, list(spec.keys)[:15]))
        raise Fault(
            "rules-fault", f"There is no {spec.name} for {excerpt(spoken(key))}.", f"There is one for: {known}."
        )
    return spec.keys[key]
