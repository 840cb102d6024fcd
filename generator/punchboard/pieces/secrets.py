"""Finds a secret piece that could be told from the others while it is hidden."""

from collections.abc import Sequence

from punchboard.draw.digest import digest
from punchboard.draw.model import Outline
from punchboard.kit.model import Kit
from punchboard.pieces.model import Face, Piece
from punchboard.problems import Problems


def check_secrets(kit: Kit, pieces: Sequence[Piece], problems: Problems) -> None:
    secret = [name for name, component in kit.components.items() if component.settings.get("secret")]
    for name in secret:
        alike: dict[tuple[str, Outline], list[Piece]] = {}
        for piece in (piece for piece in pieces if piece.component == name):
            face = _showing(piece)
            alike.setdefault((digest(face.draw()) if face else "", piece.outline), []).append(piece)
        usual = max(alike.values(), key=lambda group: sum(piece.copies for piece in group), default=[])
        for odd in (group[0] for group in alike.values() if group is not usual):
            side = odd.traits.hidden_shows
            message = f"'{odd.name}' can be told from '{usual[0].name}' while it is hidden: their {side}s differ."
            hint = f"Make the {side} of '{name}' the same for every row, and print what differs on the other side."
            if odd.outline != usual[0].outline:
                message = f"'{odd.name}' can be told from '{usual[0].name}' while it is hidden: their outlines differ."
                hint = f"Give every row of '{name}' the same outline, or remove 'secret'."
            problems.error("secret-shows", message, odd.source, hint)


def _showing(piece: Piece) -> Face | None:
    front, back = piece.sides or (piece.front, piece.back)
    return front if piece.traits.hidden_shows == "front" else back
