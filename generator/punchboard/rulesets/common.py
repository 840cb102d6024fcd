"""What the bundled rule sets share."""

from collections import Counter
from collections.abc import Sequence

from punchboard.rules import Card, Findings, Parts, Space

# What a house card may say in any game that is played along a track. No sentence may match two of these.
TRACK_PHRASES = {
    "(You) go/move/jump (forward/forwards/ahead/on) {number} (spaces/squares/steps)": "on",
    "(You) go/move/jump {number} (spaces/squares/steps) forward/ahead/on": "on",
    "(You) advance {number} (spaces/squares/steps)": "on",
    "(You) go/move/jump/fall/slide back/backwards {number} (spaces/squares/steps)": "back",
    "(You) go/move/jump {number} (spaces/squares/steps) back/backwards": "back",
    "(You) retreat {number} (spaces/squares/steps)": "back",
    "(You) go/move/return (back/straight/directly) to (the) start/beginning": "start",
    "(You) miss/skip/lose (your/the) (next) {number} turns/go": "miss",
    "(You) miss/skip/lose your/the (next) turn/go": "miss",
    "(You) roll/go/play/throw (the die/dice) again": "again",
    "(You) take/have another turn/go": "again",
    "(You) take/have an extra turn/go": "again",
    "(You) draw/take {number} (more/extra) cards": "draw",
    "(You) draw/take another card": "draw",
    "Draw again": "draw",
    "Nothing happens": "nothing",
    "No effect": "nothing",
    "Stay where you are": "nothing",
}


def distinct_names(pieces: Sequence[Card]) -> list[str]:
    """Choices are made by name, so pieces that share one are numbered."""
    copies = Counter(piece.name for piece in pieces)
    names: list[str] = []
    for piece in pieces:
        name, number = piece.name, 0
        while name in names or (name in copies and (number or copies[name] > 1)):
            number += 1
            name = f"{piece.name} {number}"
        names.append(name)
    return names


def first_of(spaces: Sequence[Space]) -> str:
    """To end a sentence with: "space 4, or 2 more"."""
    return spaces[0].name + (f", or {len(spaces) - 1} more" if spaces[1:] else "")


def inspect_supply(parts: Parts, name: str, players: int, findings: Findings) -> None:
    """Each player needs a piece of this component."""
    printed = len(parts.cards(name))
    if printed < players:
        message = f"{players} players need {players} of '{name}', and the kit prints {printed}."
        findings.unplayable("too-few-pieces", message, parts.where(name), "Print more, or lower `players`.")


def printed_dice(parts: Parts) -> dict[str, int]:
    """The sides of each die that is numbered from 1, by its component's name."""
    found = {}
    for name in parts.names("die"):
        faces = [face.text("value", face.name) for face in parts.cards(name)]
        if set(faces) == {str(face + 1) for face in range(len(faces))}:
            found[name] = len(faces)
    return found


def inspect_dice(parts: Parts, sides: int, findings: Findings) -> None:
    if (dice := printed_dice(parts)) and sides not in dice.values():
        name = next(iter(dice))
        message = f"The rules roll a die of {sides} sides, but '{name}' has {dice[name]}."
        findings.warning("die-differs", message, parts.where(name), "Change its 'sides', or the rules' 'dice'.")


def inspect_chits(parts: Parts, sides: int, findings: Findings) -> None:
    """Chits stand in for the die, so drawing one must give what a roll would."""
    if "chits" in parts.names("chits"):
        faces = Counter(chit.text("value", "") for chit in parts.cards("chits"))
        if set(faces) != {str(face + 1) for face in range(sides)} or len(set(faces.values())) > 1:
            message = f"The rules roll a die of {sides} sides, but the chits are not an even set from 1 to {sides}."
            findings.warning("chits-differ", message, parts.where("chits"), f"Print one chit for each of 1 to {sides}.")
