"""How `plain`, and the templates that extend it, share out a card. Lengths are mm unless they say otherwise."""

import math

from punchboard.draw.templates.formulas.formula import Cell, formulas
from punchboard.kit.fields import Namespace, lines_filled

Extras = tuple[Namespace, ...]

_LINE = 20  # characters
_CHARACTER_AREA = 2.75  # square mm at 6 pt
_SHORT_LINE_HEIGHT = 5
_LONGEST_COST = 14  # characters, beyond which it has no badge
_LONGEST_STAT_HEADER = 14


def size(piece: Namespace) -> float:
    """Of the rules text, in points."""
    return float(max(9.5 * piece["unit"], 7.5))


def length(text: Cell) -> int:
    """In lines and not characters, so that most cards share what follows from it."""
    return lines_filled(text, _LINE)


def side() -> int:
    """The % of the card's width that is left for a picture beside the words."""
    return 0


def width(piece: Namespace, side: float) -> float:
    """Of the body."""
    return float(piece["width"] * (1 - side / 100) - 10 * piece["unit"])


def height(piece: Namespace) -> float:
    """Of the body."""
    return float(piece["height"] - 22 * piece["unit"])


def named(name: Cell) -> bool:
    return name != ""


def cost_width(cost: Cell) -> float:
    """Of the cost's badge, in u, or 0 for none."""
    characters = 0
    for part in str(cost).split("{"):
        characters += len(part.split("}")[-1])
        if "}" in part:  # an icon is as wide as two digits
            characters += 2
    if not 0 < characters <= _LONGEST_COST:
        return 0
    return max(10, min(4 + 2.8 * characters, 22))


def stats(extras: Extras) -> Extras:
    """The extras that are short enough for a badge."""
    return tuple(extra for extra in extras if _is_stat(extra["header"], extra["value"]))


def _is_stat(header: str, value: str) -> bool:
    if len(header) > _LONGEST_STAT_HEADER or "|" in header + value:
        return False
    numeric = value[0] in "0123456789" or value[-1] in "0123456789"
    return len(value) <= (6 if numeric else 2)


def notes(extras: Extras, stats: Extras) -> Extras:
    return tuple(extra for extra in extras if extra not in stats)


def full(length: int, flavour: Cell, type_: Cell, notes: Extras, width: float, height: float) -> float:
    """The % of the body that its words need at 6 pt."""
    characters = _LINE * length + len(str(flavour)) + sum(len(note["value"]) for note in notes)
    short_lines = len(notes) + sum(cell != "" for cell in (flavour, type_))
    return (characters * (100 * _CHARACTER_AREA) / width + 100 * _SHORT_LINE_HEIGHT * short_lines) // height


def across(stats: Extras, piece: Namespace, width: float) -> float:
    """How many badges go in a row."""
    label = max([6, *(len(stat["header"]) for stat in stats)])
    digits = max([1, *(len(stat["value"]) for stat in stats)])
    badge_width = max(label, 1.6 * digits) + 1.4
    most = 5 if piece["width"] > piece["height"] else 4
    return max(1, min(most, width // badge_width))


def rows(stats: Extras, across: int) -> int:
    """Of badges."""
    return math.ceil(len(stats) / across)


def row(piece: Namespace) -> float:
    """The height of a row of badges."""
    return float(max(11 * piece["unit"], 8.4))


def badged(rows: int, row: float, full: float, height: float, art: Cell) -> bool:
    """Whether the stats have room for badges."""
    most = 82 if art == "" else 65
    return rows > 0 and full + 100 * rows * row / height < most


def taken(full: float, badged: bool, rows: int, row: float, height: float, stats: Extras) -> float:
    """The % of the body that words and stats need."""
    if badged:
        return full + 100 * rows * row // height
    return full + 2 * len(stats)


def wordless(length: int, flavour: Cell, notes: Extras) -> bool:
    return length == 0 and flavour == "" and not notes


def figure(art: Cell, wordless: bool, taken: float, game: Namespace) -> Cell:
    """The card's art, or the theme's icon on a card that would look empty."""
    if art != "":
        return art
    return str(game["icon"]) if wordless and taken < 40 else ""


def bare(wordless: bool, figure: Cell, stats: Extras) -> bool:
    """Whether the name is all that there is to show."""
    return wordless and figure == "" and not stats


def band(cost_width: float, named: bool, bare: bool) -> float:
    """The height of the coloured band, in u."""
    return 15.5 if cost_width or (named and not bare) else 6


def foot(piece: Namespace, taken: float, id_: Cell) -> float:
    """The room that is left free for a kit's own layers, unless the words need it."""
    unit: float = piece["unit"]
    free = 10 * unit if taken < 42 else 4.6 * unit
    return free if id_ == "" else max(free, 4.4 * unit + 3.2)


FORMULAS = formulas(
    *(size, length, side, width, height, named, cost_width, stats, notes, full),
    *(across, rows, row, badged, taken, wordless, figure, bare, band, foot),
)
