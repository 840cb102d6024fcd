"""Reading a state or a view whose shape is not known. A list with one entry for each seat is taken to be by seat."""

from collections import deque
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from punchboard.play.deck import Deck, in_order
from punchboard.play.parts import Card, Space
from punchboard.play.ruleset import distances

MINE = "my"
_DEEPEST = 5
_LONGEST_ROW = 12  # of a list whose entries are each a feature
_SCORE_NAMES = ("scores", "score", "vp", "vps", "victory_points", "points", "banked", "totals", "health", "life", "hp")
_LISTS = (list, tuple, deque)


class Observation(NamedTuple):
    """What a seat can see, by name."""

    numbers: dict[str, float]  # scores, counters, the sizes of piles
    piles: dict[str, Sequence[Card]]  # the cards that it can see in each place, the latest last
    words: dict[str, str]  # such as the trump suit, in lower case


def fields(value: object) -> Mapping[Any, Any]:
    """The named parts of an object, a named tuple or a dict. Anything else has none."""
    if isinstance(value, dict):
        return value
    if isinstance(value, Card | Space | type):
        return {}
    names = _field_names(type(value))  # type: ignore[arg-type]
    own = getattr(value, "__dict__", {})
    return {name: getattr(value, name, None) for name in names} | own if names else own


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    slots = (name for base in kind.__mro__ for name in vars(base).get("__slots__", ()) if not name.startswith("__"))
    return getattr(kind, "_fields", None) or tuple(slots)


def observe(view: object, seat: int, players: int) -> Observation:
    seen = Observation({}, {}, {})
    numbers, piles, words = seen

    def read(name: str, value: Any, depth: int) -> None:
        kind = type(value)
        if kind is int or kind is float or kind is bool:
            numbers[name] = value
        elif kind is str:
            words[name] = value.casefold()
        elif kind is Card:
            piles[name] = (value,)
        elif kind is Deck:
            numbers[name] = len(value)
            piles[name] = value.shuffled + value.under + value.discards
        elif kind is Space:
            numbers[name] = _steps_to_the_end(value)
        elif value is None or depth == _DEEPEST:
            return
        elif kind is set or kind is frozenset:
            numbers[name] = len(value)
            piles[name] = in_order(item for item in value if type(item) is Card)
        elif kind not in _LISTS:
            for key, part in fields(value).items():
                read(f"{name} {key}", part, depth + 1)
        elif value and type(value[0]) is Card and (kind is not tuple or type(value[-1]) is Card):
            numbers[name] = len(value)
            piles[name] = [item for item in value if type(item) is Card]
        elif len(value) == players and kind is list:
            for ahead in range(players):
                read(f"{name} {ahead or MINE}", value[(seat + ahead) % players], depth + 1)
        elif len(value) <= _LONGEST_ROW:
            for index, part in enumerate(value):
                read(f"{name} #{index}", part, depth + 1)

    read("", view, 0)
    return seen


@lru_cache(maxsize=4096)
def _steps_to_the_end(space: Space) -> int:
    """Of its track. On a board with no end, 0."""
    return next((steps for reached, steps in distances([space]).items() if not reached.links), 0)


def _by_seat(value: Any, players: int) -> bool:
    if isinstance(value, dict):
        return value.keys() == set(range(players))
    return isinstance(value, _LISTS) and len(value) == players


def scores(state: object, players: int) -> list[float] | None:
    """The numbers by seat that have a score's usual name, in the state or on an object for each seat."""
    parts = fields(state)
    rows = {name: [row[seat] for seat in range(players)] for name, row in parts.items() if _by_seat(row, players)}
    for name in _SCORE_NAMES:
        on_each_seat = ([fields(each).get(name) for each in row] for row in rows.values())
        for found in (rows.get(name, [None]), *on_each_seat):
            if all(type(score) in (int, float) for score in found):
                return found
    return None


def holdings(state: object, seat: int, players: int, face_down: bool) -> list[Card]:
    def cards_in(value: Any, depth: int) -> Iterator[Card]:
        if type(value) is Card:
            yield value
        elif type(value) is Deck:
            yield from value.discards
            yield from value.shuffled + value.under if face_down else ()
        elif depth < _DEEPEST and not isinstance(value, int | str):
            for key, part in _entries(value):
                if type(key) is Card and type(part) is int:
                    yield from [key] * part
                yield from cards_in(part, depth + 1)

    rows = [row for row in fields(state).values() if _by_seat(row, players)]
    return [card for row in rows for card in cards_in(row[seat], 0)]


def leaves(value: Any, path: tuple[Hashable, ...] = ()) -> Iterator[tuple[tuple[Hashable, ...], object]]:
    """Every plain value inside this one, with the way to it."""
    if type(value) is Deck:
        value = in_order(value.shuffled), value.under, value.discards
    entries = _entries(value) if len(path) < 2 * _DEEPEST else []
    for key, part in entries:
        yield from leaves(part, (*path, key))
    if not entries and not isinstance(value, (*_LISTS, dict, set)):
        yield path, value if isinstance(value, Hashable) else repr(value)


def _entries(value: Any) -> list[tuple[Any, Any]]:
    if isinstance(value, set | frozenset):
        return list(enumerate(sorted(value, key=repr)))
    return list(enumerate(value) if isinstance(value, _LISTS) else fields(value).items())
