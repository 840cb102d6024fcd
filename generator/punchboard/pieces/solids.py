"""The solids that dice are, each with edges of length 1, and numbered so that opposite faces sum alike."""

import math
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

Vector = tuple[float, float, float]

_GOLDEN = (1 + math.sqrt(5)) / 2
_NEAR = 1e-6


class Solid(NamedTuple):
    corners: list[Vector]
    # In the order of their numbers. Each lists its corners from its top, clockwise as seen from outside.
    faces: list[tuple[int, ...]]
    axis: Vector  # its net is unrolled about this


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def _minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def scaled(a: Vector, factor: float) -> Vector:
    return a[0] * factor, a[1] * factor, a[2] * factor


def normal(a: Vector, b: Vector, c: Vector) -> Vector:
    """Of length 1, pointing away from the solid's centre."""
    square = _cross(_minus(b, a), _minus(c, a))
    return scaled(square, math.copysign(1 / math.hypot(*square), dot(square, a)))


def _each_sign_and_turn(x: float, y: float, z: float) -> list[Vector]:
    signed = product((x, -x), (y, -y), (z, -z))
    return list(dict.fromkeys(turned for a, b, c in signed for turned in ((a, b, c), (b, c, a), (c, a, b))))


def _trapezohedron() -> list[Vector]:
    """Ten kites: two points, and a belt that zigzags between them."""
    cos = math.cos(math.tau / 10)
    rise = (1 - cos) / (1 + cos)  # which makes each kite flat
    belt = [(math.cos(n * math.tau / 10), math.sin(n * math.tau / 10), rise * (-1) ** n) for n in range(10)]
    return [(0, 0, 1), (0, 0, -1), *belt]


_CORNERS_AND_AXIS: dict[int, tuple[list[Vector], Vector]] = {
    4: ([(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)], (1, 1, 1)),
    8: (_each_sign_and_turn(1, 0, 0), (1, 1, 1)),
    10: (_trapezohedron(), (0, 0, 1)),
    12: (_each_sign_and_turn(1, 1, 1) + _each_sign_and_turn(0, 1 / _GOLDEN, _GOLDEN), (0, _GOLDEN, 1)),
    20: (_each_sign_and_turn(0, 1, _GOLDEN), (0, 1, _GOLDEN)),
}


@cache
def solid(sides: int) -> Solid:
    """A ten-sided one has long and short edges, and the long ones are of length 1."""
    corners, axis = _CORNERS_AND_AXIS[sides]
    faces = _faces(corners, axis)
    longest = max(math.dist(corners[face[0]], corners[face[1]]) for face in faces.values())
    # Four faces have no opposites. That die is read at its top corner, which is opposite the face that it lies on.
    in_order = sorted(faces.values(), key=sum, reverse=True) if sides == 4 else _numbered(faces, axis)
    return Solid([scaled(corner, 1 / longest) for corner in corners], in_order, axis)


def _faces(corners: list[Vector], axis: Vector) -> dict[Vector, tuple[int, ...]]:
    """By their normals. A face is a plane through three corners that has no corner beyond it."""
    found: dict[frozenset[int], Vector] = {}
    for a, b, c in combinations(corners, 3):
        outwards = normal(a, b, c)
        heights = [dot(outwards, _minus(corner, a)) for corner in corners]
        if max(heights) < _NEAR:
            found.setdefault(frozenset(n for n, height in enumerate(heights) if height > -_NEAR), outwards)
    return {outwards: _clockwise(sorted(face), corners, outwards, axis) for face, outwards in found.items()}


def _clockwise(face: list[int], corners: list[Vector], outwards: Vector, axis: Vector) -> tuple[int, ...]:
    top = max(face, key=lambda n: round(abs(dot(corners[n], axis)), 6))
    up = _minus(corners[top], scaled(outwards, dot(corners[top], outwards)))
    right = _cross(up, outwards)
    return tuple(
        sorted(face, key=lambda n: (math.atan2(dot(corners[n], right), dot(corners[n], up)) + _NEAR) % math.tau)
    )


def _numbered(faces: dict[Vector, tuple[int, ...]], axis: Vector) -> list[tuple[int, ...]]:
    """Odd numbers are on one half and even ones on the other, with high and low mixed, as on a bought die."""
    upper = [outwards for outwards in faces if dot(outwards, axis) > 0]
    upper.sort(key=lambda outwards: (-round(dot(outwards, axis), 6), round(math.atan2(outwards[1], outwards[0]), 6)))
    last = len(faces) - 1
    numbered: dict[int, tuple[int, ...]] = {}
    for n, outwards in enumerate(upper):
        place = last - n if n % 2 else n
        numbered[place] = faces[outwards]
        numbered[last - place] = faces[min(faces, key=lambda other: dot(other, outwards))]
    return [numbered[place] for place in range(len(faces))]
