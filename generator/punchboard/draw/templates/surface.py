"""The face that a template is drawn on: its edges, its bleed, and where text is safe."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from punchboard.draw import geometry
from punchboard.draw.assets import TextProblem
from punchboard.draw.model import BLEED, Box, Matrix, Outline, Point
from punchboard.kit.values import SIZES
from punchboard.problems import Fault

EDGE_CODES = ("outside-safe-zone", "text-cut-off", "off-the-piece")

_NEAR = 0.05


class Frame(NamedTuple):
    """Where a layer is drawn: in its group's box, turned by `matrix`, and seen only within `window`."""

    box: Box
    matrix: Matrix | None = None
    window: Box | None = None
    edges: Box | None = None  # what reaches these runs on into the bleed; the piece's own, if None

    def within(self, box: Box) -> "Frame":
        return Frame(box, self.matrix, self.window, self.edges)


class Surface(NamedTuple):
    width: float
    height: float
    shape: Literal["square", "round", "hex", "outline"] = "square"
    safe: float = 0
    cut: bool = True  # false for a space, which is part of its board
    outline: Outline = ()  # the cut, if its shape is "outline"
    inner: Box | None = None  # within that, where built-in templates lay themselves out

    @classmethod
    def cut_to(cls, outline: Outline, width: float, height: float, safe: float) -> "Surface":
        from punchboard.draw.interior import roomiest_box  # it loads numpy

        return cls(width, height, "outline", safe, outline=outline, inner=roomiest_box(outline, safe))

    @property
    def behind(self) -> "Surface":
        """The piece's other side."""
        if not self.outline:
            return self
        inner = self.inner and self.inner._replace(x=self.width - self.inner.right)
        return self._replace(outline=geometry.transformed(self.outline, (-1, 0, 0, 1, self.width, 0)), inner=inner)

    @property
    def rectangular(self) -> "Surface":
        """The piece as built-in templates see it."""
        return Surface(self.inner.width, self.inner.height, safe=self.safe) if self.inner else self

    @property
    def cut_line(self) -> Outline:
        return self.outline or geometry.shape_in(self.box, self.shape)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def unit(self) -> float:
        short, long = sorted(self.inner[2:] if self.inner else (self.width, self.height))
        return min(short / SIZES["poker"][0], long / SIZES["poker"][1])

    def bled(self, box: Box, frame: Frame) -> Box:
        """The box, carried into the bleed wherever it reaches the cut."""
        if not self.cut or frame.matrix:
            return box
        x, y, width, height = frame.edges or (0, 0, self.width, self.height)
        left = min(box.x, -BLEED) if box.x < x + _NEAR else box.x
        top = min(box.y, -BLEED) if box.y < y + _NEAR else box.y
        right = max(box.right, self.width + BLEED) if box.right > x + width - _NEAR else box.right
        bottom = max(box.bottom, self.height + BLEED) if box.bottom > y + height - _NEAR else box.bottom
        if (left, top, right, bottom) == (box.x, box.y, box.right, box.bottom):
            return box
        return Box(left, top, right - left, bottom - top)

    def is_safe(self, box: Box, frame: Frame) -> bool:
        """Whether it is plain, without a look at its lines, that text which fits this box is clear of every edge."""
        x, y, width, height = box
        room = min(x, y, self.width - x - width, self.height - y - height)
        return room >= self.safe and self.shape == "square" and not (frame.matrix or frame.window)

    def check_text(self, lines: Sequence[Box], frame: Frame) -> TextProblem | None:
        if frame.matrix or self.shape != "square":
            points = [corner for line in lines for corner in geometry.corners(line)]
            points = [geometry.apply(frame.matrix or geometry.IDENTITY, point) for point in points]
        else:
            right = max([line.x + line.width for line in lines])
            points = [(min([line.x for line in lines]), lines[0].y), (right, lines[-1].bottom)]
        if self.outline:
            from punchboard.draw.interior import room_for

            room = room_for(self.outline, [points[first : first + 4] for first in range(0, len(points), 4)])
        else:
            room = min(map(self._room, points)) if self.cut else math.inf
        hidden = frame.window and min(_room_in(frame.window, point) for point in points) < -0.3
        if room < -0.1 or hidden:
            edge = "the edge of a clipped group" if hidden else "the cut line"
            return TextProblem("error", Fault("text-cut-off", f"The text runs past {edge}.", "Move its box inwards."))
        if room < self.safe - 0.1:
            message = f"The text comes within {self.safe:g} mm of the cut, where scissors may catch it."
            return TextProblem("warning", Fault("outside-safe-zone", message, "Move its box inwards, or lower 'safe'."))
        return None

    def check_art(self, box: Box, frame: Frame) -> TextProblem | None:
        """Art may run over the cut, but some of it should be left."""
        if frame.matrix:
            box = geometry.enclosing([geometry.apply(frame.matrix, corner) for corner in geometry.corners(box)])
        if self.cut and min(box.right, box.bottom, self.width - box.x, self.height - box.y) <= 0:
            hint = f"Move its box inwards: the piece is {self.width:g} x {self.height:g} mm."
            return TextProblem("warning", Fault("off-the-piece", "It lies wholly outside the cut line.", hint))
        return None

    def _room(self, point: Point) -> float:
        """How far inside the cut a point is."""
        dx, dy = abs(point[0] - self.width / 2), abs(point[1] - self.height / 2)
        if self.shape == "round":
            return (1 - math.hypot(dx / self.width, dy / self.height) * 2) * min(self.width, self.height) / 2
        if self.shape == "hex":
            flats, points = sorted((self.width, self.height))
            across, along = (dy, dx) if self.width > self.height else (dx, dy)
            return min(flats / 2 - across, (points / 2 - along - across * points / flats / 2) * math.sqrt(3) / 2)
        return min(self.width / 2 - dx, self.height / 2 - dy)


def _room_in(box: Box, point: Point) -> float:
    return min(point[0] - box.x, box.right - point[0], point[1] - box.y, box.bottom - point[1])
