"""Finds the numbers that could be taken for another of their set when upside down, as a 6 for a 9."""

from collections.abc import Callable, Iterable

from punchboard.kit.model import Component, Row

_UPSIDE_DOWN = str.maketrans("69", "96")
_TURNABLE = frozenset("0689")


def mistakable(texts: Iterable[str]) -> set[str]:
    numbers = {text.strip() for text in texts}
    turned = {number: number[::-1].translate(_UPSIDE_DOWN) for number in numbers if _TURNABLE.issuperset(number)}
    return {number for number, twin in turned.items() if twin != number and twin in numbers}


def dots(component: Component) -> Callable[[Row], dict[str, str]] | None:
    """Gives built-in templates the `_dot` that they print after such a number. None if there are none."""
    shown = {row.id: (row.cells.get("value", "").strip() or row.name).strip() for row in component.rows}
    if not (dotted := mistakable(shown.values())):
        return None
    return lambda row: {"_dot": "." if shown[row.id] in dotted else ""}
