"""A component as the editor sees it: a card for each design, with the faces that it has before any folding."""

from typing import Any, NamedTuple

from punchboard.draw.model import Group, Page
from punchboard.export.svg import path_data
from punchboard.kit.model import Component, Row
from punchboard.pieces.context import safe_margin
from punchboard.pieces.model import Face, FaceOrigin, Piece
from punchboard.preview.snapshot import BLEED_SHOWN, Snapshot

_CANDIDATES = 12  # from each column, for the longest text


class Card(NamedTuple):
    row: Row
    piece: Piece
    piece_index: int
    faces: dict[str, Face]  # by side

    def origin(self, side: str) -> FaceOrigin:
        origin = self.faces[side].origin
        assert origin is not None
        return origin

    def cut(self, side: str, component: Component) -> dict[str, Any]:
        face = self.faces.get(side) or self.faces["front"]
        sizes = {"width": face.width, "height": face.height, "bleed": BLEED_SHOWN, "safe": safe_margin(component)}
        return {**sizes, "outline": path_data(face.edge)}


def cards_of(snapshot: Snapshot, component: str) -> list[Card]:
    cards: dict[str, Card] = {}
    for index, piece in enumerate(snapshot.pieces):
        for face in (piece.sides or (piece.front, piece.back)) if piece.component == component else ():
            if face and face.origin:
                card = cards.setdefault(face.origin.row.id, Card(face.origin.row, piece, index, {}))
                card.faces.setdefault(face.origin.side, face)
    return [card for card in cards.values() if "front" in card.faces]


def page_of(face: Face, drawing: Group | None = None) -> Page:
    return Page(face.width, face.height, face.draw() if drawing is None else drawing, BLEED_SHOWN)


def with_longest_text(cards: list[Card], side: str, layer: str) -> int:
    """The position of the card on which this layer, or else all of them together, prints the most."""

    def printed(position: int) -> int:
        origin = cards[position].origin(side)
        texts = [
            placed for placed in origin.bound.place(origin.cells(), origin.row.source)[0] if placed.layer.kind == "text"
        ]
        return sum(len(placed.values["text"]) for placed in texts if layer in ("", placed.layer.name))

    cells = {position: card.row.cells for position, card in enumerate(cards) if side in card.faces}
    likely = sorted(cells, key=lambda at: -sum(map(len, cells[at].values())))[:_CANDIDATES]
    for key in list(cards[0].row.cells)[:50] if cards else ():
        likely += sorted(cells, key=lambda at: -len(cells[at].get(key, "")))[: _CANDIDATES // 4]
    return max(sorted(set(likely)), key=printed, default=0)
