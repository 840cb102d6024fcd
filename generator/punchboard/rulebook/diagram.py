"""A board, whole or in part, with pieces, arrows and labels on its spaces."""

import math
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from string import digits

from punchboard.draw import geometry
from punchboard.draw.model import WHITE, Box, Group, Item, Matrix, Path, Point, Stroke
from punchboard.kit.model import BoardSpace
from punchboard.pieces.board import space_box
from punchboard.pieces.board_lines import curved_arrow
from punchboard.pieces.model import Face
from punchboard.rulebook.artwork import Artwork
from punchboard.rulebook.document import Drawn, RichText
from punchboard.rulebook.style import BookStyle

_RIM = 4.0
_LABEL = 4.2


@dataclass(frozen=True)
class BoardDiagram:
    book_style: BookStyle
    artwork: Artwork
    board: Face
    show: list[BoardSpace]
    pieces: list[tuple[BoardSpace, list[Face]]]
    arrows: list[list[BoardSpace]]
    labels: list[tuple[BoardSpace, RichText]]
    squares: list[BoardSpace]  # of a square grid, whose letters and numbers cropping would cut off
    piles: list[tuple[Point, list[Face]]]

    def __call__(self, width: float, height: float) -> Drawn:
        if not (self.show and self.squares) or min(width, height) < 5 * _RIM:
            return self._framed(width, height)[0]
        art, matrix = self._framed(width - _RIM, height - _RIM)
        names: dict[str, Box] = {}
        for space in self.squares:
            (x, y), letters = geometry.apply(matrix, (space.x, space.y)), space.id.rstrip(digits)
            if 1 < x < art.width - 1 and 1 < y < art.height - 1:
                names[letters] = Box(x + _RIM / 2, 0, _RIM, _RIM)
                names[space.id[len(letters) :]] = Box(0, y + _RIM / 2, _RIM - 0.4, _RIM)
        label = partial(self.book_style.assets.label, size=7.5, bold=True, align="center", valign="middle")
        rim = [label(name, box, colour=self.book_style.grey) for name, box in names.items()]
        return Drawn(Group((art.at(_RIM, _RIM), *rim)), art.width + _RIM, art.height + _RIM)

    def _framed(self, width: float, height: float) -> tuple[Drawn, Matrix]:
        window = self._window(width / height)
        scale = min(width / window.width, height / window.height, 1)
        frame = Box(0, 0, window.width * scale, window.height * scale)
        matrix = (scale, 0, 0, scale, -window.x * scale, -window.y * scale)
        standing: dict[BoardSpace, list[Face]] = {}
        for space, faces in self.pieces:
            standing.setdefault(space, []).extend(faces)
        items: list[Item] = [self.artwork.art(self.board)]
        for (x, y), faces in self.piles:
            for number, art in enumerate(map(self.artwork.cut_out, faces)):
                shift = 3 * (0.5 - (number + 0.5) / len(faces))
                items.append(art.at(x + shift - art.width / 2, y + shift - art.height / 2))
        for space, faces in standing.items():
            items += self._standing(space, faces)
        for route in self.arrows:
            items += self._arrows(route, scale, set(standing))
        outline = geometry.rectangle(frame, 1.5)
        drawn: list[Item] = [Group((Group(tuple(items), matrix),), clip=outline)]
        drawn.append(Path(outline, None, Stroke(self.book_style.ink, 0.3)))
        busy = {*standing, *(space for route in self.arrows for space in route)}
        for space, text in self.labels:
            # Wholly inside a square, or it could be taken for a neighbour's.
            aside = (space in busy or not self.squares) * (0.5 if self.squares else 0.36) * space.width * scale
            aside = max(0, aside - _LABEL / 2 - 0.2) if self.squares else aside
            x, y = geometry.apply(matrix, (space.x, space.y))
            drawn += self._label(text, (x + aside, y - aside), frame)
        return Drawn(Group(tuple(drawn)), frame.width, frame.height), matrix

    def _window(self, shape: float) -> Box:
        whole = Box(0, 0, self.board.width, self.board.height)
        if not self.show:
            return whole
        # Nothing that was placed may fall outside the picture.
        named = [*self.show, *(space for space, _ in (*self.pieces, *self.labels))]
        named += [space for route in self.arrows for space in route]
        box = geometry.enclosing([corner for space in named for corner in geometry.corners(space_box(space))])
        box = box.grown(0.3 * named[0].width)
        width = min(whole.width, max(box.width, box.height * min(shape, 1.6)))
        height = min(whole.height, box.height)
        x = min(max(box.centre[0] - width / 2, 0), whole.width - width)
        return Box(x, min(max(box.y, 0), whole.height - height), width, height)

    def _standing(self, space: BoardSpace, faces: list[Face]) -> list[Item]:
        if not faces:
            return []
        share = 0.8 if len(faces) == 1 else 0.94
        arts = [self.artwork.cut_out(face) for face in faces]

        def scale_with(columns: int) -> float:
            return min(
                space.width / columns / faces[0].width, space.height / -(-len(faces) // columns) / faces[0].height
            )

        across = max(range(1, len(faces) + 1), key=scale_with)
        down = math.ceil(len(faces) / across)
        # A lone row of figures may stand taller than its space, as it does on the table.
        tall = space.height * (1.3 if down == 1 and space.width > 1.5 * space.height else 1)
        arts = [art.within(share * space.width / across, share * tall / down, 1.2) for art in arts]
        step_x, step_y = max(art.width for art in arts) * 1.04, max(art.height for art in arts) * 1.04
        items: list[Item] = []
        for number, art in enumerate(arts):
            row, column = divmod(number, across)
            beside = min(across, len(arts) - row * across)
            x, y = space.x + (column - (beside - 1) / 2) * step_x, space.y + (row - (down - 1) / 2) * step_y
            items.append(art.at(x - art.width / 2, y - art.height / 2))
        return items

    def _arrows(self, route: list[BoardSpace], scale: float, taken: set[BoardSpace]) -> list[Item]:
        items: list[Item] = []
        for start, end in pairwise(route):
            if apart := math.dist((start.x, start.y), (end.x, end.y)):
                stroke = Stroke(
                    self.book_style.alarm, min(max(0.07 * start.width, 0.6 / scale), apart / 10), cap="round"
                )
                # Clear of a piece, or of the number in the middle of a track's space.
                clear = [(0.08 if self.squares and at not in taken else 0.3) * at.width for at in (start, end)]
                leave, stop = (min(reach, 0.27 * apart) for reach in clear)
                items += curved_arrow((start.x, start.y), (end.x, end.y), leave, stop, stroke)
        return items

    def _label(self, text: RichText, centre: tuple[float, float], frame: Box) -> list[Item]:
        book_style = self.book_style
        words = book_style.set(
            text, book_style.style(0.8, bold=True, colour=WHITE, leading=1.15), frame.width / 2, hug=True
        )
        width, height = max(_LABEL, words.width + 2.2), max(_LABEL, words.height + 0.6)
        x = min(max(centre[0] - width / 2, 0.5), frame.width - width - 0.5)
        y = min(max(centre[1] - height / 2, 0.5), frame.height - height - 0.5)
        plate = Path(geometry.rectangle(Box(x, y, width, height), _LABEL / 2), book_style.ink, Stroke(WHITE, 0.35))
        return [plate, words.at(x + (width - words.width) / 2, y + (height - words.height) / 2)]
