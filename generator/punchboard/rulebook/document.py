"""What a rulebook says, before it has a page size."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from punchboard.draw.model import Group
from punchboard.draw.text.markup import Span

CALL_OUT_ICONS = {
    "note": "info",
    "tip": "light-bulb",
    "example": "perspective-dice-six-faces-five",
    "warning": "hazard-sign",
}


class RichText(NamedTuple):
    spans: tuple[Span, ...] = ()
    lines: tuple[int, ...] = ()  # of the Markdown file, one for each span

    @classmethod
    def plain(cls, words: str, line: int = 0) -> "RichText":
        return cls((Span(words),), (line,))

    @property
    def words(self) -> str:
        return " ".join("".join(span.text for span in self.spans if not span.icon).split())

    @property
    def blank(self) -> bool:
        return not any(span.text.strip() for span in self.spans)


class Drawn(NamedTuple):
    """Art that fills (0, 0, width, height)."""

    group: Group
    width: float
    height: float

    def at(self, x: float, y: float, scale: float = 1) -> Group:
        return Group((self.group,), (scale, 0, 0, scale, x, y))

    def within(self, width: float, height: float, most: float = 1) -> "Drawn":
        scale = min(width / self.width, height / self.height, most)
        return Drawn(self.at(0, 0, scale), self.width * scale, self.height * scale)


def one_below_another(lines: Sequence[Drawn]) -> Drawn:
    *tops, height = accumulate((line.height for line in lines), initial=0.0)
    group = Group(tuple(line.at(0, top) for line, top in zip(lines, tops, strict=True)))
    return Drawn(group, max(line.width for line in lines), height)


Artist: TypeAlias = Callable[[float, float], Drawn]
"""Draws within a width and a height. May raise a Fault."""


@dataclass(frozen=True, eq=False)
class Heading:
    level: int
    text: RichText


class ParagraphBlock(NamedTuple):
    text: RichText
    small: bool = False


class ListBlock(NamedTuple):
    items: "list[list[Block]]"
    start: int | None = None  # None for bullets


class CallOut(NamedTuple):
    kind: str  # a key of CALL_OUT_ICONS, or story, or code
    title: RichText
    blocks: "list[Block]"


class TableBlock(NamedTuple):
    header: list[RichText]
    rows: list[list[RichText]]
    aligns: list[str]  # blank where the cells decide
    caption: RichText
    wide: bool = False


class Figure(NamedTuple):
    draw: Artist
    line: int
    caption: RichText
    wide: bool = False
    height: float | None = None  # the most that its author wants


class Gallery(NamedTuple):
    """Small pictures in a grid, each with a title and a line below that."""

    tiles: list[tuple[Artist, RichText, RichText]]
    line: int
    caption: RichText
    wide: bool = False


class Later(NamedTuple):
    """Blocks that can be written only once the whole text has been read."""

    blocks: "Callable[[], list[Block]]"
    wide: bool = False


class Rule:
    pass


class Break(NamedTuple):
    line: int
    back_cover: bool = False


Block: TypeAlias = Heading | ParagraphBlock | ListBlock | CallOut | TableBlock | Figure | Gallery | Later | Rule | Break
