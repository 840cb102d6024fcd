"""What a field is, and how it reads and prints its values, whether or not Jinja works it out."""

from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from typing import Any, NamedTuple

from punchboard.kit import values
from punchboard.problems import Fault, suggest

Scope = Mapping[str, Any]

steps: ContextVar[float] = ContextVar("steps", default=0)  # taken by the field that was last worked out


class Field(NamedTuple):
    names: frozenset[str]  # the values that it uses
    evaluate: Callable[[Scope], Any]  # text, or whatever a lone {{ expression }} comes to; may raise a Fault
    alias: str = ""  # the name, if it is nothing but {{ name }}


class Namespace:
    """Named values for a template. Not a dict, whose methods would hide a column called `items` or `values`."""

    def __init__(self, what: str, values: Mapping[str, Any]) -> None:
        self._what, self._values = what, values

    def __getitem__(self, name: Any) -> Any:
        return self._values[str(name)]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __contains__(self, name: Any) -> bool:
        return str(name) in self._values

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        raise Fault("bad-field", f"A field prints the whole of {self._what}.", "Name one of its values, after a dot.")

    def _unknown(self, name: str) -> Fault:
        return Fault(
            "unknown-name", f"There is no '{name}' in {self._what}.", suggest(name, self._values) or "It is empty."
        )


def holds(value: Any) -> bool:
    """Text holds unless it is blank or one of the words for no, which are the same as for a key such as `bold`."""
    if isinstance(value, str):
        return value.strip().casefold() not in values.NO
    return bool(value)


def as_text(value: Any) -> str:
    """A list prints as it would be typed in a cell, and `none` as nothing."""
    if isinstance(value, list | tuple):
        return ", ".join(map(as_text, value))
    return "" if value is None else str(value)


def lines_filled(text: Any, width: int = 20) -> int:
    """Roughly how many lines of that many characters a cell fills. A line break wastes about one more."""
    cell = str(text)
    return (len(cell) + 25 * (cell.count("\n") + cell.count("<br")) + width - 1) // width


def unknown_name(name: str, scope: Scope) -> Fault:
    if name in scope.get("vars", ()):
        hint = f"Did you mean 'vars.{name}'?"
    else:
        hint = suggest(name, scope) or "No column can be used here."
    return Fault("unknown-column", f"There is no column '{name}'.", hint)
