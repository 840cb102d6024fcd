"""Faces laid out on a flat shape that folds up."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from punchboard.draw import geometry
from punchboard.draw.digest import shared
from punchboard.draw.model import Box, Group, Point
from punchboard.pieces.model import Face

FLAP_BLEED = 1.0  # art runs this far onto a flap, so that a fold a little out of true shows no white


class NetPanel(NamedTuple):
    face: Face
    box: Box
    bleed: tuple[float, float, float, float]  # top, right, bottom, left
    turn: int = 0


def net_face(width: float, height: float, panels: Sequence[NetPanel]) -> Face:
    return Face(width, height, partial(_drawn, panels), "net")


def _drawn(panels: Sequence[NetPanel]) -> Group:
    art = {face: shared([face.draw()]) for face in dict.fromkeys(panel.face for panel in panels)}
    placed = []
    for face, box, (top, right, bottom, left), turn in panels:
        window = Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)
        turned = art[face]._replace(matrix=geometry.placement(face.width, face.height, box, turn))
        placed.append(Group((turned,), clip=geometry.rectangle(window)))
    return Group(tuple(placed))


def flap(start: Point, end: Point, depth: float, taper: float) -> list[Point]:
    """A tapered tab on the outside of an edge that runs clockwise round its net, from `start` to `end`."""
    length = math.dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    return [
        start,
        (start[0] + dx * taper + dy * depth, start[1] + dy * taper - dx * depth),
        (end[0] - dx * taper + dy * depth, end[1] - dy * taper - dx * depth),
        end,
    ]
