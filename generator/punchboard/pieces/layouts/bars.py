"""The bars that show how a card's number compares with the others in its column."""

import re
from collections.abc import Sequence

_AMOUNT = re.compile(r"[$€£¥+~]? ?(\d{1,3}(?:[, ]\d{3})+|\d{1,15})(?:[.,](\d{1,6}))?\s*(\D*)")


def full_bar(cells: Sequence[str]) -> float:
    """The largest number in a column's filled cells, or 0 if they cannot be compared."""
    amounts = [amount for amount in map(_amount, cells) if amount]
    if len(amounts) < max(2, 0.8 * len(cells)) or len({unit for _, unit in amounts}) > 1:
        return 0
    are_years = all(1000 <= number <= 2100 and not unit for number, unit in amounts)
    numbers = {number for number, _ in amounts}
    return max(numbers) if not are_years and len(numbers - {0}) > 1 else 0


def share_of_bar(cell: str, most: float) -> float:
    amount = _amount(cell)
    return min(1, amount[0] / most) if most and amount else 0


def _amount(cell: str) -> tuple[float, str] | None:
    """A number and its unit."""
    match = _AMOUNT.fullmatch(cell)
    if not match:
        return None
    whole, decimals, unit = match.groups("0")
    return float(f"{re.sub('[, ]', '', whole)}.{decimals}"), unit.casefold().removesuffix("s")
