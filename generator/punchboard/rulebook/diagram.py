"""A board, whole or in part, with pieces, arrows and labels on its spaces."""

import math
from dataclasses import dataclass
from itertools import pairwise

from punchboard.draw import geometry
from punchboard.draw.model import WHITE, Box, Group, Item, Path, Stroke
from punchboard.kit.model import Space
from punchboard.pieces.board import space_box
from punchboard.pieces.board_lines import curved_arrow
from punchboard.pieces.model import Face
from punchboard.rulebook.artwork import Artwork
from punchboard.rulebook.document import Drawn, Text
from punchboard.rulebook.look import Look


@dataclass(frozen=True)
class Diagram:
    look: Look
    artwork: Artwork
    board: Face
    show: list[Space]
    pieces: list[tuple[Space, list[Face]]]
    arrows: list[list[Space]]
    labels: list[tuple[Space, Text]]

    def __call__(self, width: float, height: float) -> Drawn:
        window = self._window(width / height)
        scale = min(width / window.width, height / window.height, 1)
        frame = Box(0, 0, window.width * scale, window.height * scale)
        matrix = (scale, 0, 0, scale, -window.x * scale, -window.y * scale)
        standing: dict[Space, list[Face]] = {}
        for space, faces in self.pieces:
            standing.setdefault(space, []).extend(faces)
        items: list[Item] = [self.artwork.art(self.board)]
        for space, faces in standing.items():
            items += self._standing(space, faces)
        for route in self.arrows:
            items += self._arrows(route, scale, set(standing))
        outline = geometry.rectangle(frame, 1.5)
        drawn: list[Item] = [Group((Group(tuple(items), matrix),), clip=outline)]
        drawn.append(Path(outline, None, Stroke(self.look.ink, 0.3)))
        for space, text in self.labels:
            corner = geometry.apply(matrix, (space.x + 0.36 * space.width, space.y - 0.36 * space.height))
            drawn += self._label(text, corner, frame)
        return Drawn(Group(tuple(drawn)), frame.width, frame.height)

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

    def _standing(self, space: Space, faces: list[Face]) -> list[Item]:
        if not faces:
            return []
        across = math.ceil(math.sqrt(len(faces)))
        down = math.ceil(len(faces) / across)
        share = 0.8 if len(faces) == 1 else 0.94
        arts = [self.artwork.cut_out(face) for face in faces]
        arts = [art.within(share * space.width / across, share * space.height / down, 1.2) for art in arts]
        step_x, step_y = max(art.width for art in arts) * 1.04, max(art.height for art in arts) * 1.04
        items: list[Item] = []
        for number, art in enumerate(arts):
            row, column = divmod(number, across)
            beside = min(across, len(arts) - row * across)
            x, y = space.x + (column - (beside - 1) / 2) * step_x, space.y + (row - (down - 1) / 2) * step_y
            items.append(art.at(x - art.width / 2, y - art.height / 2))
        return items

    def _arrows(self, route: list[Space], scale: float, taken: set[Space]) -> list[Item]:
        items: list[Item] = []
        for start, end in pairwise(route):
            if apart := math.dist((start.x, start.y), (end.x, end.y)):
                stroke = Stroke(self.look.alarm, min(max(0.07 * start.width, 0.6 / scale), apart / 10), cap="round")
                leave, stop = (min((0.3 if at in taken else 0.08) * at.width, 0.27 * apart) for at in (start, end))
                items += curved_arrow((start.x, start.y), (end.x, end.y), leave, stop, stroke)
        return items

    def _label(self, text: Text, centre: tuple[float, float], frame: Box) -> list[Item]:
        look = self.look
        words = look.set(text, look.style(0.8, bold=True, colour=WHITE, leading=1.15), frame.width / 2, hug=True)
        width, height = max(4.6, words.width + 2.6), max(4.6, words.height + 1)
        x = min(max(centre[0] - width / 2, 0.5), frame.width - width - 0.5)
        y = min(max(centre[1] - height / 2, 0.5), frame.height - height - 0.5)
        plate = Path(geometry.rectangle(Box(x, y, width, height), 2.3), look.ink, Stroke(WHITE, 0.35))
        return [plate, words.at(x + (width - words.width) / 2, y + (height - words.height) / 2)]
