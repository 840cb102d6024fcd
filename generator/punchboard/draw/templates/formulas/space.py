"""What the `space` template says and shows on one space of a board."""

import string
from typing import NamedTuple

from punchboard.draw.templates.formulas.formula import Cell, formulas
from punchboard.kit.fields import Namespace
from punchboard.kit.values import number
from punchboard.problems import Fault


class Terrain(NamedTuple):
    colour: str = ""
    icon: str = ""


class ShownEffect(NamedTuple):
    words: str
    icon: str = ""


TERRAINS = {
    **dict.fromkeys(("forest", "wood", "woods"), Terrain("#a9cf9a", "pine-tree")),
    "jungle": Terrain("#93c79b", "palm-tree"),
    "grass": Terrain("#dcebb4", "grass"),
    "plain": Terrain("#e9efc8"),
    "plains": Terrain("#e9efc8", "grass"),
    "field": Terrain("#f1e3a0", "wheat"),
    **dict.fromkeys(("water", "lake", "river"), Terrain("#b3dbee", "waves")),
    "sea": Terrain("#a2cfe8", "waves"),
    **dict.fromkeys(("mountain", "mountains"), Terrain("#c9c5c2", "peaks")),
    **dict.fromkeys(("hill", "hills"), Terrain("#dcc9a0", "hills")),
    "desert": Terrain("#f6e2b3", "cactus"),
    "swamp": Terrain("#b9c4a0", "reed"),
    "wall": Terrain("#8d8b90", "brick-wall"),
    "road": Terrain("#e6dccb"),
    **dict.fromkeys(("town", "village"), Terrain("#f0c4a8", "village")),
    "city": Terrain("#f0c4a8", "castle"),
    "castle": Terrain("#d5c6e6", "castle"),
    "start": Terrain("accent", "flying-flag"),
    **dict.fromkeys(("finish", "goal"), Terrain("accent", "checkered-flag")),
}

_OTHER_TYPES = ("#f6d2c8", "#cfe3f3", "#d8ebc9", "#f8e6b0", "#e0d3ee", "#c8e9e4", "#f3d0e2")
_FORWARD, _BACKWARD, _WAITING, _EVENTFUL = "#a9dba0", "#f5ab9d", "#cdbbea", "#b7def2"
_NO = ("", "0", "no", "n", "false", "off", "-")
_ANY_CARD = ("yes", "y", "true", "on", "x", "1", "cards")


def _is_on(cell: Cell) -> bool:
    return str(cell).lower() not in _NO


def _whole(cell: Cell) -> int:
    """0 if it is no number."""
    try:
        return int(number(str(cell)))
    except Fault:
        return 0


def track(layout: str) -> bool:
    return layout == "track"


def turns(skip: Cell) -> int:
    """How many are missed."""
    if not _is_on(skip):
        return 0
    return _whole(skip) or 1


def effects(
    goto: Cell, move: Cell, repeat: Cell, turns: int, again: Cell, hold: Cell, draw: Cell, text: Cell
) -> tuple[ShownEffect, ...]:
    found = []
    if goto != "":
        found.append(ShownEffect(f"Go to {goto}"))  # a jump has its arrow, and needs no icon
    steps = _whole(move)
    if steps > 0:
        found.append(ShownEffect(f"Forward {steps}", "fast-forward-button"))
    if steps < 0:
        found.append(ShownEffect(f"Back {-steps}", "fast-backward-button"))
    if _is_on(repeat):
        found.append(ShownEffect("Same move again", "cycle"))
    if turns:
        found.append(ShownEffect("Miss a turn" if turns == 1 else f"Miss {turns} turns", "sands-of-time"))
    if _is_on(again):
        found.append(ShownEffect("Roll again", "rolling-dices"))
    if _is_on(hold):
        found.append(ShownEffect("Wait for company", "padlock"))
    if _is_on(draw):
        found.append(ShownEffect("Draw a card" if str(draw).lower() in _ANY_CARD else f"Draw: {draw}", "card-draw"))
    if text != "":
        found.append(ShownEffect(str(text)))
    return tuple(found)


def rules(effects: tuple[ShownEffect, ...]) -> str:
    return "<br>".join(effect.words for effect in effects)


def way(goto: Cell, move: Cell, space: Cell, track: bool) -> int:
    """How far forward it sends a player."""
    if goto != "" and track:
        return _whole(goto) - _whole(space)
    return _whole(move)


def kind(type_: Cell) -> Cell:
    return str(type_).lower()


def terrain(kind: Cell) -> Terrain:
    return TERRAINS.get(str(kind), Terrain())


def picked(kind: Cell) -> str:
    """The colour of a type that is no terrain, from its spelling."""
    word = str(kind)
    if not word:
        return ""
    letters_before = string.ascii_lowercase.partition(word[0])[0]
    return _OTHER_TYPES[(len(word) + len(letters_before)) % len(_OTHER_TYPES)]


def end(track: bool, first: bool, last: bool) -> str:
    if track and first:
        return "Start"
    return "Finish" if track and last else ""


def label(label: Cell, name: Cell, end: str, space: Cell, layout: str) -> Cell:
    lines = [str(label)] if label != "" else []
    if name != "" and str(name).lower() != str(label).lower():
        lines.append(str(name))
    if lines or end:
        return "<br>".join(lines) or end
    return space if layout == "graph" else ""


def type_(type_: Cell, kind: Cell, label: Cell) -> Cell:
    """Left out where it would only repeat the label."""
    return "" if kind == str(label).lower() else type_


def sign(effects: tuple[ShownEffect, ...], label: Cell, type_: Cell) -> str:
    """An effect has an icon as well as its words, if it is all that the space shows."""
    alone = len(effects) == 1 and label == "" and type_ == ""
    return effects[0].icon if alone else ""


def figure(art: Cell, icon: Cell, rules: Cell, sign: str, terrain: Terrain, end: str) -> Cell:
    if art or icon:
        return art or icon
    if rules != "":
        return sign
    return terrain.icon or TERRAINS.get(end.lower(), Terrain()).icon


def busy(label: Cell, rules: Cell, type_: Cell, figure: Cell) -> bool:
    return any(shown != "" for shown in (label, rules, type_, figure))


def fixed_colour(color: Cell, terrain: Terrain, blocked: bool, end: str) -> Cell:
    """The colour that it has whatever happens there, if any."""
    if color or terrain.colour:
        return color or terrain.colour
    if blocked:
        return "primary"
    return "accent" if end else ""


def ground(
    fixed_colour: Cell, way: int, turns: int, picked: str, rules: Cell, busy: bool, layout: str, space: Cell
) -> Cell:
    if fixed_colour:
        return fixed_colour
    if way:
        return _FORWARD if way > 0 else _BACKWARD
    if turns:
        return _WAITING
    if picked:
        return picked
    if rules != "" or (busy and layout != "graph"):
        return _EVENTFUL
    return "white" if layout == "track" and _whole(space) % 2 == 0 else "paper"


def ink(fixed_colour: Cell) -> str:
    return f"on {fixed_colour or 'white'}"


def inset(piece: Namespace) -> int:
    """The margin of its words, in %."""
    return 6 if piece["shape"] == "square" else 14


FORMULAS = formulas(
    *(track, turns, effects, rules, way, kind, terrain, picked, end, label),
    *(type_, sign, figure, busy, fixed_colour, ground, ink, inset),
)
