"""Opens a solid out flat, with a glue flap for each pair of edges that must be joined again."""

import cmath
import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from punchboard.draw import geometry
from punchboard.draw.model import Point
from punchboard.pieces.nets import flap
from punchboard.pieces.solids import Solid, dot, solid

_Edge = tuple[int, int]  # the solid's corners at its ends, in the order in which one of its two faces lists them

_FLAP_DEPTH = 0.26  # of its edge's length


class Net(NamedTuple):
    """From the top left of its box."""

    faces: list[list[Point]]  # as the solid lists them, and their corners
    rim: list[Point]
    free_edges: list[tuple[Point, Point]]  # those that are glued to another
    folds: list[tuple[Point, Point]]
    flaps: list[list[Point]]
    width: float
    height: float


@cache
def unfolded(sides: int, edge: float) -> Net:
    shape = solid(sides)
    owners = {side: number for number, face in enumerate(shape.faces) for side in _sides(face)}
    hinges = _hinges(shape, owners)
    faces = _lying_level(_laid_flat(shape, owners, hinges, edge))

    def ends(side: _Edge) -> tuple[Point, Point]:
        corners, points = shape.faces[owners[side]], faces[owners[side]]
        return points[corners.index(side[0])], points[corners.index(side[1])]

    cut = list(_round_the_rim(shape, owners, hinges))
    # The lid has no flaps of its own, so that it can be pressed down last, on those of its neighbours.
    lid = max(range(sides), key=lambda number: sum(owners[side] == number for side in cut))
    # A flap narrows enough to clear the next face in the gap at a corner, and the walls once it is inside.
    taper = _FLAP_DEPTH / math.tan(math.radians(33 if sides == 12 else 42))
    rim: list[Point] = []
    flaps: dict[_Edge, list[Point]] = {}
    for side in cut:
        start, end = ends(side)
        rim.append(start)
        if side[::-1] not in flaps and owners[side] != lid:
            length = math.dist(start, end)
            depth = min(length * _FLAP_DEPTH * (1.3 if length < 0.9 * edge else 1), 10)
            flaps[side] = flap(start, end, depth, depth * taper / _FLAP_DEPTH)
            rim += flaps[side][1:3]
    box = geometry.enclosing(rim)

    def moved(points: list[Point] | tuple[Point, Point]) -> list[Point]:
        return [(round(x - box.x, 4), round(y - box.y, 4)) for x, y in points]

    creases = [moved(ends(side)) for side in [*sorted(side for side in hinges if side[0] < side[1]), *flaps]]
    return Net(
        faces=[moved(face) for face in faces],
        rim=moved(rim),
        free_edges=[(start, end) for start, end in (moved(ends(side)) for side in cut)],
        folds=[(start, end) for start, end in creases],
        flaps=[moved(points) for points in flaps.values()],
        width=round(box.width, 4),
        height=round(box.height, 4),
    )


def _sides(face: tuple[int, ...]) -> list[_Edge]:
    return list(zip(face, (*face[1:], face[0]), strict=True))


def _hinges(shape: Solid, owners: dict[_Edge, int]) -> set[_Edge]:
    """The edges that are not cut, both ways round: enough to join all the faces, and no more.

    Those near the equator come first, which gives a strip. Pentagons make no strip, so they open as two flowers.
    """
    pentagons = len(shape.faces[0]) == 5

    def latitude(side: _Edge) -> float:
        height = round(sum(dot(shape.corners[end], shape.axis) for end in side), 6)
        if len(shape.faces) == 4:
            return height
        return -abs(height) if pentagons else abs(height)

    patches = [{number} for number in range(len(shape.faces))]
    hinges: set[_Edge] = set()
    for side in sorted(sorted(owners), key=latitude):
        one, other = patches[owners[side]], patches[owners[side[::-1]]]
        if one is not other:
            hinges |= {side, side[::-1]}
            one |= other
            for number in other:
                patches[number] = one
    return hinges


def _flat_face(shape: Solid, number: int) -> list[complex]:
    """With its top corner at 0, and its first side along the x axis."""
    corners = [shape.corners[corner] for corner in shape.faces[number]]
    base = math.dist(corners[0], corners[1])
    points = []
    for corner in corners:
        near, far = math.dist(corner, corners[0]), math.dist(corner, corners[1])
        x = (near**2 - far**2 + base**2) / (2 * base)
        points.append(complex(x, math.sqrt(max(0, round(near**2 - x**2, 12)))))
    return points


def _laid_flat(shape: Solid, owners: dict[_Edge, int], hinges: set[_Edge], edge: float) -> list[list[complex]]:
    laid = {0: [point * edge for point in _flat_face(shape, 0)]}
    waiting = [0]
    for number in waiting:
        at = dict(zip(shape.faces[number], laid[number], strict=True))
        for a, b in _sides(shape.faces[number]):
            if (a, b) in hinges and (beyond := owners[b, a]) not in laid:
                own = dict(zip(shape.faces[beyond], _flat_face(shape, beyond), strict=True))
                turn = (at[b] - at[a]) / (own[b] - own[a])
                laid[beyond] = [at[a] + (point - own[a]) * turn for point in own.values()]
                waiting.append(beyond)
    return [laid[number] for number in range(len(laid))]


def _lying_level(faces: list[list[complex]]) -> list[list[Point]]:
    """Turned to be as low as it can be, which takes the least paper."""
    points = [point for face in faces for point in face]

    def height(turn: complex) -> float:
        ys = [(point * turn).imag for point in points]
        return round(max(ys) - min(ys), 3)

    turn = min((cmath.rect(1, math.radians(degrees)) for degrees in range(180)), key=height)
    return [[((point * turn).real, (point * turn).imag) for point in face] for face in faces]


def _round_the_rim(shape: Solid, owners: dict[_Edge, int], hinges: set[_Edge]) -> Iterator[_Edge]:
    """The cut edges, clockwise."""
    following = {
        side: sides[(n + 1) % len(sides)] for sides in map(_sides, shape.faces) for n, side in enumerate(sides)
    }
    side = min(owners.keys() - hinges)
    for _ in range(len(owners) - len(hinges)):
        yield side
        side = following[side]
        while side in hinges:
            side = following[side[::-1]]
