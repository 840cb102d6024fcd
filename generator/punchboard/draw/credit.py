"""The credit that a drawing owes for the art in it."""

from collections.abc import Iterable

from punchboard.draw.model import Group, Item


def credit_for(items: Iterable[Item]) -> str:
    """Empty if none is owed. Only the bundled icons carry one, so the first that is found is the whole of it."""
    for item in items:
        if isinstance(item, Group):
            credit = item.credit or credit_for(item.items if item.notable is None else item.notable)
            if credit:
                return credit
    return ""
