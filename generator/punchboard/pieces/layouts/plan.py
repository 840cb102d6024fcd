"""What a layout hands to its template."""

import sys
from functools import cache, lru_cache
from typing import Any

from punchboard.draw.model import Box
from punchboard.kit.fields import Namespace

Place = tuple[float, float, float, float]

NOWHERE: Place = (0, 0, 1, 1)
# Every value that the layers of game-card.yaml use, as it is on a card that has nothing to show.
_BLANK: dict[str, Any] = {
    **dict.fromkeys(("_name", "_cost", "_type", "_emblem", "_art", "_id", "_text", "_details", "_flavour"), ""),
    **dict.fromkeys(("_paper", "_backdrop", "_rays", "_ribbon", "_band", "_tail", "_body"), ""),
    "_art_fit": "contain",
    "_art_focus": (0.5, 0.5),
    "_art_clip": False,
    "_ray_fill": "white opacity 28%",
    **dict.fromkeys(("_tags", "_table", "_stats", "_notes"), ()),
}


class Plan:
    def __init__(self) -> None:
        self.values = dict(_BLANK)
        self.art_height = 0.0
        self.window: tuple[Box, float] | None = None  # the art's, and how much of its foot is covered
        self.has_nameplate = False
        self.body_box: Box | None = None
        self.text_size = 0.0  # 0 if it has no text
        self.centred = True  # its text
        self.cramped = False  # whether its words are smaller than they should be, or do not fit

    def put(self, **values: Any) -> None:
        """Layers know each by its name after a _."""
        for name, value in values.items():
            self.values[_underscored(name)] = place(value) if type(value) is Box else value


@cache
def _underscored(name: str) -> str:
    """Interned, since every layer of every card looks these names up."""
    return sys.intern(f"_{name}")


class Entry(Namespace):
    """The `item` of a repeated layer. Equal entries are drawn once for the whole deck."""

    def __init__(self, **values: Any) -> None:
        placed = {name: place(value) if isinstance(value, Box) else value for name, value in values.items()}
        super().__init__("an item", placed)
        self._key = tuple(placed.items())
        self._hash = hash(self._key)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entry) and self._key == other._key


@lru_cache(maxsize=1024)
def place(box: Box) -> Place:
    return round(box.x, 2), round(box.y, 2), round(max(box.width, 0.1), 2), round(max(box.height, 0.1), 2)


def inset(box: Box, across: float, down: float) -> Box:
    return Box(box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down)


def cut_top(box: Box, height: float, gap: float = 0) -> tuple[Box, Box]:
    """A strip from its top, and what is left."""
    return box._replace(height=height), Box(box.x, box.y + height + gap, box.width, box.height - height - gap)


def cut_bottom(box: Box, height: float, gap: float = 0) -> tuple[Box, Box]:
    return Box(box.x, box.bottom - height, box.width, height), box._replace(height=box.height - height - gap)


def cut_left(box: Box, width: float, gap: float = 0) -> tuple[Box, Box]:
    return box._replace(width=width), Box(box.x + width + gap, box.y, box.width - width - gap, box.height)


def centred(box: Box, width: float, height: float) -> Box:
    return inset(box, (box.width - width) / 2, (box.height - height) / 2)
