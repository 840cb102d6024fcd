"""What the bundled rule sets share."""

from collections import Counter
from collections.abc import Sequence

from punchboard.rules import Card, Findings, Parts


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


def inspect_chits(parts: Parts, sides: int, findings: Findings) -> None:
    """Chits stand in for the die, so drawing one must give what a roll would."""
    if "chits" in parts.names("chits"):
        faces = Counter(chit.text("value", "") for chit in parts.cards("chits"))
        if set(faces) != {str(face + 1) for face in range(sides)} or len(set(faces.values())) > 1:
            message = f"The rules roll a die of {sides} sides, but the chits are not an even set from 1 to {sides}."
            findings.warning("chits-differ", message, parts.where("chits"), f"Print one chit for each of 1 to {sides}.")
