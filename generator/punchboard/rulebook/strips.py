"""A strip is a slice across a column that cannot be split: a line of text, or a figure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Literal

from punchboard.draw import geometry
from punchboard.draw.model import Group, Item
from punchboard.rulebook.document import Heading


class Keep(IntEnum):
    """How firmly a strip holds on to the next."""

    FREE = 0
    RATHER = 1  # parted only to avoid a large hole
    FIRMLY = 2  # parted only if they cannot share a column
    ALWAYS = 3


@dataclass(frozen=True, eq=False)
class StripGround:
    """A ground behind several strips. It is drawn once in each column, given a top and a height."""

    draw: Callable[[float, float], list[Item]]


@dataclass(frozen=True, slots=True, eq=False)
class Strip:
    height: float
    items: tuple[Item, ...] = ()
    gap: float = 0  # above it, unless it starts a column
    keep: Keep = Keep.FREE
    panels: tuple[StripGround, ...] = ()
    opening: "tuple[Strip, ...]" = ()  # put above it if it starts a column: a table's header, a panel's padding
    closing: float = 0  # added to its panels if it ends a column
    wide: bool = False
    starts: bool = False  # a block that is inside no other
    heading: Heading | None = None
    centre: float | None = None  # a figure has one, and may shrink about it
    floats: Literal["", "section", "chapter"] = ""  # how far a figure may move from where it was typed
    lines: tuple[int, ...] = ()  # of the Markdown file

    def shrunk(self, scale: float) -> "Strip":
        matrix = (scale, 0, 0, scale, (self.centre or 0) * (1 - scale), 0)
        return replace(self, height=self.height * scale, items=(Group(self.items, matrix),), centre=None)


def extent(column: Sequence[Strip]) -> float:
    if not column:
        return 0
    above = sum(strip.height for strip in column[0].opening) - column[0].gap
    return above + sum(strip.gap + strip.height for strip in column) + column[-1].closing


def stacked(column: Sequence[Strip], top: float, spare: float = 0) -> list[tuple[Strip, float]]:
    """Each strip with its top. Up to `spare` is shared among the gaps, to bring columns level."""
    gaps = sum(strip.gap for strip in column[1:] if strip.starts)
    stretch = min(0.7, spare / gaps) if gaps else 0
    placed, y = [], top
    for number, strip in enumerate(column):
        for above in () if number else strip.opening:
            placed.append((above, y))
            y += above.height
        y += strip.gap * (1 + stretch * strip.starts) if number else 0
        placed.append((strip, y))
        y += strip.height
    return placed


def painted(placed: Sequence[tuple[Strip, float]]) -> list[Item]:
    spans: dict[StripGround, tuple[float, float]] = {}
    for strip, y in placed:
        bottom = y + strip.height + (strip.closing if strip is placed[-1][0] else 0)
        for panel in strip.panels:
            spans[panel] = spans.get(panel, (y, y))[0], bottom
    grounds = [item for panel, (top, bottom) in spans.items() for item in panel.draw(top, bottom - top)]
    return [*grounds, *(Group(strip.items, geometry.translation(0, y)) for strip, y in placed if strip.items)]


def held(strips: Sequence[Strip], keep: Keep, last: bool = False) -> list[Strip]:
    """Kept together, and with `last` also to whatever follows."""
    end = len(strips) - (not last)
    return [
        replace(strip, keep=max(strip.keep, keep)) if number < end else strip for number, strip in enumerate(strips)
    ]


def spaced(strips: Sequence[Strip], gap: float) -> list[Strip]:
    return [replace(strips[0], gap=gap), *strips[1:]] if strips else []
