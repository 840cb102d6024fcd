"""All that a kit's rules.py could change without changing its state: `self`, its classes, its globals, its cards."""

import random
from collections import deque
from collections.abc import Iterable, Mapping
from enum import Enum
from numbers import Number
from types import FunctionType, NoneType, SimpleNamespace
from typing import Any

from punchboard.play.deck import Deck
from punchboard.play.parts import Card, Parts, Space
from punchboard.play.ruleset import Rules

RANDOM = "Python's `random`"
_MOST_VALUES = 200_000
_PLAIN = (NoneType, Number, str, bytes, Enum, range)
_LOOKED_INTO = (Deck, Parts, SimpleNamespace)

Place = tuple[Any, ...]
"""What the author would call a thing, and then the keys that lead to one value in it."""


class ReachableValues:
    """Every value that can be reached from the rules at one moment."""

    def __init__(self, rules: Rules[Any]) -> None:
        self._module = type(rules).__module__
        self._values: dict[Place, object] = {}
        self._seen: set[int] = {id(rules)}
        self._waiting: deque[tuple[Place, object]] = deque()
        self._add_named("`self.{}`", _attributes(rules))
        self._add_named("the global `{}`", _globals_of(type(rules)))
        while self._waiting and len(self._values) < _MOST_VALUES:
            self._look_at(*self._waiting.popleft())

    def changed_since(self, earlier: "ReachableValues", *, but_for_caches: bool = False) -> list[str]:
        """The names of what differs. A cache only gains values, where it had none."""
        before, now = earlier._values, self._values
        if but_for_caches:
            places: Iterable[Place] = [place for place, value in before.items() if value is not None and place in now]
        else:
            places = [*before, *now]
        missing = object()
        changed = [place for place in places if _differ(before.get(place, missing), now.get(place, missing))]
        return list(dict.fromkeys(place[0] for place in changed))

    def _add_named(self, wording: str, values: Mapping[str, object]) -> None:
        for name, value in values.items():
            if not name.startswith("__"):
                self._waiting.append(((wording.format(name),), value))

    def _add_inside(self, place: Place, items: Iterable[tuple[Any, object]]) -> None:
        self._waiting.extend(((*place, key), item) for key, item in items)

    def _look_at(self, place: Place, value: Any) -> None:
        if isinstance(value, _PLAIN):
            self._values[place] = value
            return
        self._values[place] = _summary(value)
        # Equal tuples may or may not be one object, so each is looked into.
        if id(value) in self._seen and not isinstance(value, tuple):
            return
        self._seen.add(id(value))
        if isinstance(value, Card | Space):
            kind = type(value).__name__.lower()
            for name, item in vars(value).items():
                if not name.startswith("_") and name != "source":
                    self._waiting.append(((f"the `{name}` of a {kind}", value), item))
        elif isinstance(value, dict):
            self._add_inside(place, value.items())
        elif isinstance(value, list | tuple | deque):
            self._add_inside(place, enumerate(value))
        else:
            self._look_at_object(place, value)

    def _look_at_object(self, place: Place, value: Any) -> None:
        generator = getattr(random.random, "__self__", None) if value is random else getattr(value, "__self__", value)
        if type(generator) is random.Random:
            self._values[RANDOM, *place] = generator.getstate()
        elif isinstance(value, type):
            if value.__module__ == self._module:
                self._add_named(f"the class attribute `{value.__name__}.{{}}`", vars(value))
        elif isinstance(value, FunctionType):
            if value.__module__ == self._module:
                self._look_at_function(value)
        elif isinstance(value, _LOOKED_INTO) or type(value).__module__ == self._module:
            self._add_inside(place, _attributes(value).items())

    def _look_at_function(self, function: FunctionType) -> None:
        name = function.__name__
        defaults = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
        self._add_inside((f"a default argument of `{name}`",), enumerate(defaults))
        self._add_named(f"`{name}.{{}}`", vars(function))
        for variable, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
            try:
                self._waiting.append(((f"the variable `{variable}`",), cell.cell_contents))
            except ValueError:  # It has no value yet.
                continue


def _summary(value: object) -> object:
    """What can be told of a value without looking into it."""
    if isinstance(value, Card | Space):
        return value
    if isinstance(value, set | bytearray):
        return value.copy()
    return len(value) if isinstance(value, list | tuple | deque) else type(value)


def _globals_of(kind: type) -> Mapping[str, object]:
    """Taken from a method, since `sys.modules` holds only the latest of the times that the file was loaded."""
    for base in kind.__mro__:
        for method in vars(base).values():
            if isinstance(method, FunctionType) and method.__module__ == kind.__module__:
                return method.__globals__
    return {}


def _attributes(value: object) -> dict[str, object]:
    slots = [name for kind in type(value).__mro__ for name in vars(kind).get("__slots__", ())]
    return {name: getattr(value, name, None) for name in slots} | getattr(value, "__dict__", {})


def _differ(before: object, now: object) -> bool:
    return before is not now and before != now  # `nan` is not equal to itself.
