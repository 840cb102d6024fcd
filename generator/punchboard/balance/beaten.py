"""Cards that another plainly beats, by what is printed on them."""

from collections.abc import Mapping
from typing import NamedTuple

from punchboard.play.hooks import Worth


class Beating(NamedTuple):
    is_cheaper: float  # by so much, in all
    gives_more: bool
    is_alike: bool  # in every kind that both have

    @property
    def is_gross(self) -> bool:
        return self.is_cheaper >= (1 if self.gives_more else 2)


def beating(better: Worth | None, worse: Worth | None) -> Beating | None:
    """None unless the first plainly beats the second.

    Cards that are free are meant to differ, as a 3 beats a 2, so a free one is beaten only if it gives nothing at all.
    """
    if better is None or worse is None or better.otherwise != worse.otherwise:
        return None
    if not any(amount > 0 for amount in better.gives.values()):
        return None
    if not any(worse.costs.values()) and any(worse.gives.values()):
        return None
    saved, extra = _differences(worse.costs, better.costs), _differences(better.gives, worse.gives)
    if min([*saved, *extra]) < 0 or not any([*saved, *extra]):
        return None
    is_alike = all(better.kinds.get(column, kind) == kind for column, kind in worse.kinds.items())
    return Beating(sum(saved), any(extra), is_alike)


def _differences(one: Mapping[str, float], other: Mapping[str, float]) -> list[float]:
    return [one.get(name, 0) - other.get(name, 0) for name in {*one, *other}]
