"""The kit's real pieces, as pictures."""

import math
from collections.abc import Sequence

from punchboard.draw import geometry
from punchboard.draw.digest import shared
from punchboard.draw.model import WHITE, Box, Colour, Group, Item, Outline, Path, Stroke
from punchboard.pieces.model import Face, Piece
from punchboard.rulebook.document import Drawn

_EDGE = Colour(0.25, 0.25, 0.28)
_SHADOW = Colour(0, 0, 0, 0.2)
_GAP = 2.5
_SMALLEST_SHOWN = 17.0  # a piece smaller than this is enlarged to it, room allowing


class Artwork:
    def __init__(self, pieces: Sequence[Piece]) -> None:
        self.pieces: dict[str, dict[str, Piece]] = {}
        for piece in pieces:
            self.pieces.setdefault(piece.component, {})[piece.id] = piece
        self._art: dict[Face, Group] = {}

    def art(self, face: Face) -> Group:
        if face not in self._art:
            self._art[face] = shared([face.draw()])
        return self._art[face]

    def cut_out(self, face: Face) -> Drawn:
        """At its true size, with an edge and a shadow."""
        short = min(face.width, face.height)
        outline, drop = _outline(face), min(1.2, max(0.35, short / 70))
        shadow = Group((Path(outline, _SHADOW),), geometry.translation(0.7 * drop, drop), role="decor")
        edge = Path(outline, None, Stroke(_EDGE, min(0.5, max(0.12, short / 250))))
        items = (shadow, Path(outline, WHITE), Group((self.art(face),), clip=outline), edge)
        return Drawn(Group(items), face.width, face.height)

    def samples(self, component: str, most: int) -> list[Face]:
        """Fronts from all through a component."""
        pieces = list(self.pieces.get(component, {}).values())
        faces = [
            face for piece in pieces for face in (piece.sides if piece.traits.rows_are_sides else [front_of(piece)])
        ]
        return [faces[number * len(faces) // most] for number in range(most)] if len(faces) > most else faces


def front_of(piece: Piece) -> Face:
    return piece.sides[0] if piece.sides else piece.front


def back_of(piece: Piece) -> Face | None:
    return piece.sides[1] if len(piece.sides) > 1 and not piece.traits.rows_are_sides else piece.back


def _outline(face: Face) -> Outline:
    box = Box(0, 0, face.width, face.height)
    if face.shape not in ("square", "net"):
        return face.edge
    return geometry.rectangle(box, min(2.5, min(face.width, face.height) / 25))


def side_by_side(arts: Sequence[Drawn], width: float, height: float, enlarge: bool = False) -> Drawn:
    """At one scale, in however many rows make them largest."""
    tallest = max(art.height for art in arts)
    most = 4 if enlarge else max(1, _SMALLEST_SHOWN / tallest)

    def arranged(count: int) -> tuple[float, list[Sequence[Drawn]]]:
        each = math.ceil(len(arts) / count)
        rows = [arts[start : start + each] for start in range(0, len(arts), each)]
        across = min((width - _GAP * (len(row) - 1)) / sum(art.width for art in row) for row in rows)
        down = (height - _GAP * (len(rows) - 1)) / sum(max(art.height for art in row) for row in rows)
        return min(across, down, most), rows

    # A further row must earn its room.
    options = [arranged(count) for count in range(1, min(len(arts), 40) + 1)]
    scale, rows = max(options, key=lambda option: option[0] / len(option[1]) ** (0.62 if len(arts) < 5 else 0.3))
    scale = max(scale, 0.01)
    lengths = [sum(art.width * scale + _GAP for art in row) - _GAP for row in rows]
    items: list[Item] = []
    y = 0.0
    for row, length in zip(rows, lengths, strict=True):
        x, depth = (max(lengths) - length) / 2, max(art.height for art in row) * scale
        for art in row:
            items.append(art.at(x, y + (depth - art.height * scale) / 2, scale))
            x += art.width * scale + _GAP
        y += depth + _GAP
    return Drawn(Group(tuple(items)), max(lengths), y - _GAP).within(width, height)


def fanned(arts: Sequence[Drawn], degrees: float = 11, reach: float = 2.2) -> Drawn:
    """Like a hand of cards. `reach` is how many heights below their tops they pivot."""
    tallest = max(art.height for art in arts)
    items, points = [], []
    for number, art in enumerate(arts):
        turn = geometry.rotation(degrees * (number - (len(arts) - 1) / 2), (0, reach * tallest))
        matrix = geometry.compose(turn, geometry.translation(-art.width / 2, 0))
        items.append(Group((art.group,), matrix))
        points += [geometry.apply(matrix, corner) for corner in geometry.corners(Box(0, 0, art.width, art.height))]
    box = geometry.enclosing(points)
    return Drawn(Group(tuple(items), geometry.translation(-box.x, -box.y)), box.width, box.height)
