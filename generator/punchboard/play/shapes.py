"""Reading a state or a view whose shape is not known. A list with one entry for each seat is taken to be by seat."""

from collections import deque
from collections.abc import Hashable, Iterator, Mapping, Sequence
from enum import Enum
from functools import cache, lru_cache
from types import NoneType
from typing import Any, NamedTuple

from punchboard.play.deck import Deck, in_order
from punchboard.play.parts import Card, Space
from punchboard.play.ruleset import distances

MINE = "my"
_DEEPEST = 5
_LARGEST = 10**9
_LONGEST_ROW = 12  # of a list whose entries are each a feature
_POINTS = ("scores", "score", "vp", "vps", "victory_points", "points", "banked", "totals", "total")
_SCORE_NAMES = (*_POINTS, "health", "life", "hp")
_LISTS = (list, tuple, deque)
_SETS = (set, frozenset)
_NUMBERS = frozenset({int, float})
_PLAIN = frozenset({int, str})
_CARDLESS = frozenset({int, float, bool, str, NoneType, Space})


class Observation(NamedTuple):
    """What a seat can see, by name."""

    numbers: dict[str, float]  # scores, counters, the sizes of piles
    piles: dict[str, Sequence[Card]]  # the cards that it can see in each place, the latest last
    words: dict[str, str]  # such as the trump suit, in lower case


def fields(value: object) -> Mapping[Any, Any]:
    """The named parts of an object, a named tuple or a dict. Anything else has none."""
    if isinstance(value, dict):
        return value
    names = _field_names(type(value))  # type: ignore[arg-type]
    if names is None:
        return {}
    own = getattr(value, "__dict__", {})
    return {name: getattr(value, name, None) for name in names} | own if names else own


@cache
def _field_names(kind: type) -> tuple[str, ...] | None:
    """Those that are not in its `__dict__`. None for a kind that is not looked into."""
    if kind in _CARDLESS or kind is list or issubclass(kind, Card | Space | Enum | type):
        return None
    slots = (name for base in kind.__mro__ for name in vars(base).get("__slots__", ()) if not name.startswith("__"))
    return getattr(kind, "_fields", None) or tuple(slots)


def observe(view: object, seat: int, players: int) -> Observation:
    seen = Observation({}, {}, {})
    numbers, piles, words = seen

    def read(name: str, value: Any, depth: int) -> None:
        kind = type(value)
        if kind is int or kind is float or kind is bool:
            if -_LARGEST < value < _LARGEST:  # A bitboard or an infinity is no amount.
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
        elif isinstance(value, Enum):
            words[name] = str(value.name).casefold()
        elif kind is set or kind is frozenset:
            numbers[name] = len(value)
            piles[name] = in_order(item for item in value if type(item) is Card)
            if len(value) <= _LONGEST_ROW:
                numbers.update(dict.fromkeys(sorted(f"{name} has {item}" for item in value if type(item) in _PLAIN), 1))
        elif kind not in _LISTS:
            parts = fields(value)
            if len(parts) == players and 0 in parts and parts.keys() == set(range(players)):
                return read(name, [parts[each] for each in range(players)], depth)
            for key, part in parts.items():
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


def _rows(state: object, players: int) -> Iterator[tuple[Any, Any]]:
    """The parts of a state that are by seat, with their names."""
    for name, part in fields(state).items():
        if isinstance(part, _LISTS):
            if len(part) == players:
                yield name, part
        elif isinstance(part, dict) and part.keys() == set(range(players)):
            yield name, [part[seat] for seat in range(players)]


def scores(state: object, players: int) -> list[float] | None:
    """The numbers with a score's usual name: by seat, on an object for each seat, or one that all share."""
    found: dict[str, list[Any]] = {}
    for name, row in _rows(state, players):
        if name in _SCORE_NAMES and type(row[0]) in _NUMBERS:
            found[name] = list(row)
        for inner in fields(row[0]).keys() & _SCORE_NAMES:
            found.setdefault(inner, [fields(each).get(inner) for each in row])
    for name in _SCORE_NAMES:
        if name in found and _NUMBERS.issuperset(map(type, found[name])):
            return found[name]
    shared: Iterator[Any] = map(fields(state).get, _SCORE_NAMES)
    return next(([score] * players for score in shared if type(score) in _NUMBERS), None)


def holdings(state: object, seat: int, players: int, face_down: bool) -> list[Card]:
    cards: list[Card] = []

    def gather(value: Any, depth: int) -> None:
        kind = type(value)
        if kind is Card:
            cards.append(value)
        elif kind is Deck:
            cards.extend(value.discards + value.shuffled + value.under if face_down else value.discards)
        elif depth < _DEEPEST:
            for key, part in _entries(value):
                if type(part) not in _CARDLESS:
                    gather(part, depth + 1)
                elif type(key) is Card and type(part) is int:
                    cards.extend([key] * part)

    for _, row in _rows(state, players):
        if type(row[seat]) not in _CARDLESS:
            gather(row[seat], 0)
    return cards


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
    if isinstance(value, _SETS):
        return list(enumerate(sorted(value, key=repr)))
    return list(enumerate(value) if isinstance(value, _LISTS) else fields(value).items())
