"""Cells such as 2.0, +1, 007 and 1,5. They stay text, so that they print as typed, but they compare as numbers."""

import operator
import re
from collections.abc import Callable
from typing import Any

from punchboard.kit.values import number
from punchboard.problems import Fault

_NUMERAL = re.compile(r"[+−-]?[0-9]{1,15}(?:[.,][0-9]{1,15})?")
_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,14}|-?(?:0|[1-9][0-9]{0,5})\.[0-9]{0,3}[1-9]")


def typed(text: str) -> Any:
    """A number if it would print exactly as it was typed, so that templates can compare and add; else the text."""
    if len(text) < 17 and _PLAIN_NUMBER.fullmatch(text):
        return float(text) if "." in text else int(text)
    return text


def is_numeral(value: Any) -> bool:
    """Whether it is a number that `typed` leaves as text."""
    return isinstance(value, str) and _NUMERAL.fullmatch(value) is not None and isinstance(typed(value), str)


def _as_number(value: Any) -> Any:
    """The number that a text spells, or else the value itself."""
    if not isinstance(value, str) or not _NUMERAL.fullmatch(value):
        return value
    try:
        return number(value)
    except Fault:  # 1,000 could be a thousand or one
        return value


def _equal(left: Any, right: Any) -> bool:
    """Two texts must match letter for letter, as the codes 07 and 007 do not."""
    if isinstance(left, str) and isinstance(right, str):
        return left == right
    return bool(_as_number(left) == _as_number(right))


class Comparable:
    """Wraps each side of a comparison in a field."""

    __slots__ = ("value",)

    def __init__(self, value: Any) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Comparable) and _equal(self.value, other.value)

    def __contains__(self, entry: "Comparable") -> bool:
        if isinstance(self.value, list | tuple):
            return any(_equal(entry.value, known) for known in self.value)
        return entry.value in self.value

    def __lt__(self, other: "Comparable") -> bool:
        return self._in_order(operator.lt, other)

    def __le__(self, other: "Comparable") -> bool:
        return self._in_order(operator.le, other)

    def __gt__(self, other: "Comparable") -> bool:
        return self._in_order(operator.gt, other)

    def __ge__(self, other: "Comparable") -> bool:
        return self._in_order(operator.ge, other)

    def _in_order(self, compare: Callable[[Any, Any], bool], other: "Comparable") -> bool:
        left, right = _as_number(self.value), _as_number(other.value)
        if isinstance(left, str) or isinstance(right, str):
            return compare(self.value, other.value)
        return compare(left, right)
