"""SVG path data, reduced to moves, lines and cubic curves."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from punchboard.kit import limits
from punchboard.kit.path_reader import COMMAND, NUMBER, Segment, read_path
from punchboard.problems import Fault, excerpt

Segments = tuple[Segment, ...]
Ring = list[tuple[float, float]]

_TOKEN = re.compile(f"{NUMBER}|{COMMAND}", re.ASCII)
_LARGEST = 1e6


@lru_cache(maxsize=512)
def parse_path(data: str) -> Segments:
    """A path that was typed into a kit. Brackets and other stray characters count as spaces."""
    limits.enforce(len(data), limits.PATH_CHARACTERS, "characters in one path")
    try:
        segments = read_path(" ".join(_TOKEN.findall(data)))
    except (ValueError, ArithmeticError):
        segments = []
    if not segments or not all(abs(number) < _LARGEST for _, numbers in segments for number in numbers):
        hint = "Write SVG path data, such as M 10 10 L 50 10 L 50 40."
        raise Fault("bad-path", f"{excerpt(data)} is not a path.", hint)
    return tuple(segments)


def from_pen(calls: list[tuple[str, tuple[tuple[float, float], ...]]]) -> Segments:
    """From the calls that a fontTools pen recorded."""
    segments: list[tuple[str, tuple[float, ...]]] = []
    x = y = 0.0
    for call, points in calls:
        if call == "qCurveTo":
            (cx, cy), (ex, ey) = points
            points = (((x + 2 * cx) / 3, (y + 2 * cy) / 3), ((ex + 2 * cx) / 3, (ey + 2 * cy) / 3), (ex, ey))
        if call != "endPath":
            verb = {"moveTo": "M", "lineTo": "L", "closePath": "Z"}.get(call, "C")
            segments.append((verb, tuple(number for point in points for number in point)))
        if points:
            x, y = points[-1]
    return tuple(segments)


def bezier(p: tuple[float, ...], t: float) -> float:
    return (1 - t) ** 3 * p[0] + 3 * (1 - t) ** 2 * t * p[1] + 3 * (1 - t) * t**2 * p[2] + t**3 * p[3]


def along_curve(start: Sequence[float], curve: Sequence[float], steps: int) -> list[tuple[float, float]]:
    """Points on a cubic curve, up to its end. `curve` is the six numbers of a C segment."""
    xs, ys = (start[0], *curve[::2]), (start[1], *curve[1::2])
    return [(bezier(xs, step / steps), bezier(ys, step / steps)) for step in range(1, steps + 1)]


def rings(segments: Segments, steps: int) -> list[Ring]:
    """The points round each part of a path, with this many for each curve."""
    found: list[Ring] = []
    for verb, numbers in segments:
        if verb == "M":
            found.append([])
        if verb == "C":
            found[-1] += along_curve(found[-1][-1], numbers, steps)
        elif numbers:
            found[-1].append((numbers[0], numbers[1]))
    return found


def signed_area(ring: Ring) -> float:
    """Positive if it runs clockwise on the page."""
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*ring, ring[0]])) / 2
