"""A die of 4, 8, 10, 12 or 20 sides: the shape of a face, and the faces laid out on its net."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from punchboard.draw import geometry
from punchboard.draw.digest import shared
from punchboard.draw.model import Box, Group, Matrix, Outline, Point
from punchboard.draw.templates.surface import Surface
from punchboard.kit.path_data import signed_area
from punchboard.pieces.model import Face, Facet
from punchboard.pieces.nets import FLAP_BLEED, flap
from punchboard.pieces.solids import scaled, solid
from punchboard.pieces.unfolding import Net

_OVERLAP = 0.05  # of one face on the next, or viewers would show a white line between them


class _Panel(NamedTuple):
    face: Face
    matrix: Matrix
    window: Outline


def face_surface(net: Net, safe: float) -> Surface:
    """With a corner at its top. Its inner box lies in the largest circle that it holds, so values look centred."""
    placed = _regions(net)[0][1]
    upright = geometry.rotation(90 - _heading(placed))
    turned = [geometry.apply(upright, point) for point in placed]
    box = geometry.enclosing(turned)
    corners = [(round(x - box.x, 4), round(y - box.y, 4)) for x, y in turned]
    radius = 2 * signed_area(corners) / sum(math.dist(*side) for side in _sides(corners))
    x, top = corners[0]
    y = top + radius * math.dist(corners[0], corners[1]) / (corners[1][0] - x)
    across, down = 0.8 * (radius - safe), 0.6 * (radius - safe)
    inner = Box(*(round(length, 3) for length in (x - across, y - down, 2 * across, 2 * down)))
    width, height = round(box.width, 4), round(box.height, 4)
    return Surface(width, height, "outline", safe, outline=geometry.polygon(corners), inner=inner)


def net_face(net: Net, faces: Sequence[Face]) -> Face:
    panels = []
    for number, region in _regions(net):
        face = faces[number]
        window = geometry.polygon(region)
        for start, end in _sides(region):
            depth = FLAP_BLEED if any(_lies_on(start, end, side) for side in net.free_edges) else _OVERLAP
            window += geometry.polygon(flap(start, end, depth, depth))
        to_the_origin = geometry.translation(-face.width / 2, 0)
        turn = geometry.compose(geometry.rotation(_heading(region) - 90), to_the_origin)
        panels.append(_Panel(face, geometry.compose(geometry.translation(*region[0]), turn), window))
    return Face(net.width, net.height, partial(_drawn, panels), "net")


def facets(net: Net, edge: float, names: Sequence[str]) -> tuple[Facet, ...]:
    shape = solid(len(net.faces))
    return tuple(
        Facet(tuple(scaled(shape.corners[corner], edge) for corner in face), tuple(points), name)
        for face, points, name in zip(shape.faces, net.faces, names, strict=True)
    )


def _regions(net: Net) -> list[tuple[int, list[Point]]]:
    """Each place on the net that shows a result, from its top corner, with that result's position among the rows.

    A four-sided die lands with a corner up, so each result is on the three kites that meet at its corner.
    """
    if len(net.faces) > 4:
        return list(enumerate(net.faces))
    regions = []
    for corners, points in zip(solid(4).faces, net.faces, strict=True):
        for n, top in enumerate(points):
            kite = [top, _mean([top, points[n - 2]]), _mean(points), _mean([top, points[n - 1]])]
            regions.append((corners[n], kite))
    return regions


def _mean(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def _heading(corners: Sequence[Point]) -> float:
    """From its top corner to its middle, in degrees clockwise from the x axis."""
    (x, y), (top_x, top_y) = _mean(corners), corners[0]
    return math.degrees(math.atan2(y - top_y, x - top_x))


def _sides(corners: Sequence[Point]) -> list[tuple[Point, Point]]:
    return list(pairwise([*corners, corners[0]]))


def _lies_on(start: Point, end: Point, side: tuple[Point, Point]) -> bool:
    detours = (math.dist(side[0], point) + math.dist(point, side[1]) - math.dist(*side) for point in (start, end))
    return max(detours) < 0.001


def _drawn(panels: Sequence[_Panel]) -> Group:
    art = {face: shared([face.draw()]) for face in dict.fromkeys(panel.face for panel in panels)}
    return Group(tuple(Group((art[face]._replace(matrix=matrix),), clip=window) for face, matrix, window in panels))
