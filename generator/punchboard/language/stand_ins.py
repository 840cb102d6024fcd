"""Headings that a family reads in place of one of its columns.

They are common words, which a table may use for something else. So one counts only if it holds nothing but numbers, and
its table has none of the usual headings.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from punchboard.language.document import BUILT_IN
from punchboard.problems import Source


class _Headings(NamedTuple):
    usual: Sequence[str]
    stand_ins: Sequence[str]


HEADINGS = {
    ("drafting", "points"): _Headings(("points", "vp", "score"), ("victory_points",)),
    ("duel", "cost"): _Headings(("cost", "mana"), ("energy_cost",)),
    ("push-your-luck", "points"): _Headings(("points", "value", "gems", "gold"), ("loot",)),
    ("tricks", "number"): _Headings(("rank", "value", "number"), ("strength", "power")),
    ("tricks", "points"): _Headings(("points",), ("vp", "score")),
}


def stand_ins_for(key: str, declared_at: Source, cells: Mapping[str, str]) -> list[str]:
    """Those that this row has, if it has no usual heading for the column."""
    headings = HEADINGS.get((declared_at.file.removeprefix(BUILT_IN).removesuffix(".yaml"), key))
    if headings is None or any(usual in cells for usual in headings.usual):
        return []
    return [heading for heading in headings.stand_ins if heading in cells]
