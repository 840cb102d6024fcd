"""How a word such as forest looks on a tile's edge or a domino's end."""

import zlib
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from punchboard.draw.colours import Palette
from punchboard.draw.templates.formulas.space import TERRAINS

_OTHER_COLOURS = ("#f0b8a8", "#aecdea", "#bfdda8", "#f4d987", "#cdb8e4", "#a3d9d0", "#ebb0cd", "#d8c3a5")
_SAME_AS = {"meadow": "grass", "pasture": "grass", "wheat": "field", "farm": "field", "ocean": "sea", "marsh": "swamp"}


class Look(NamedTuple):
    colour: str
    icon: str = ""
    label: str = ""  # for a word that neither of those would say


def is_terrain(word: str) -> bool:
    return _terrain_name(word) in TERRAINS


def _terrain_name(word: str) -> str:
    name = word.strip().casefold()
    name = name if name in TERRAINS or name in _SAME_AS else name.removesuffix("s")
    return _SAME_AS.get(name, name)


def picked_colours(words: Iterable[str]) -> dict[str, str]:
    """For those that are no terrain. Each is picked by its name, so that adding a word seldom recolours the others."""
    picked: dict[str, str] = {}
    for name in sorted({word.casefold() for word in words if word and not is_terrain(word)}):
        first = zlib.crc32(name.encode("utf-8", "replace")) % len(_OTHER_COLOURS)
        free = (colour for colour in _OTHER_COLOURS[first:] + _OTHER_COLOURS if colour not in picked.values())
        picked[name] = next(free, _OTHER_COLOURS[first])
    return picked


def look_of(word: str, palette: Palette, own_colour: str, picked: Mapping[str, str]) -> Look:
    """`own_colour` is the one that the word names, if it is a colour. The theme's colour of that name comes first."""
    name = word.strip().casefold()
    themed = name if name in palette else ""
    if terrain := TERRAINS.get(_terrain_name(word)):
        return Look(themed or terrain.colour, terrain.icon)
    if own_colour and not themed:
        return Look(own_colour)
    return Look(themed or picked.get(name, "paper"), label=word.strip())
