"""A first line of text such as `HP 3, ATK 1, DEF 0`, which is better shown as a card's numbers."""

import re
from collections import Counter
from collections.abc import Sequence

from punchboard.kit.column_shapes import Shape
from punchboard.kit.model import Column
from punchboard.pieces.layouts.card import Fact

_STAT = re.compile(r"([^\W\d_]{2,12}):? ([-+]?\d{1,3})")
_BETWEEN = re.compile(r" ?[,;|/] ")
_MOST_STATS = 6


class StatLines:
    """A stat is a word that nearly every card has, so `Attack 2, Move 3` among other actions stays in the text."""

    def __init__(self, texts: Sequence[str]) -> None:
        starting = [text for text in texts if _STAT.match(text)]
        uses = Counter(label for text in starting for label in _stats_in(text.partition("\n")[0]))
        usual = {label for label, times in uses.items() if times >= max(3, 0.9 * len(texts))}
        self.labels = usual if 1 < len(usual) <= _MOST_STATS else set()

    def taken_from(self, text: str) -> tuple[str, tuple[Fact, ...]]:
        """The rest of the text, and its stats."""
        line, _, rest = text.partition("\n")
        stats = {label: found for label, found in _stats_in(line).items() if label in self.labels}
        if not stats:
            return text, ()
        items = _BETWEEN.split(line)
        for found in stats.values():
            items.remove(found[0])
        facts = tuple(Fact(Column(label, label), found[2], Shape.NUMBER) for label, found in stats.items())
        return f"{', '.join(items)}\n{rest}".strip(), facts


def _stats_in(line: str) -> dict[str, re.Match[str]]:
    return {found[1]: found for item in _BETWEEN.split(line) if (found := _STAT.fullmatch(item))}
