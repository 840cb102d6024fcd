"""The paths of a cutting machine's blade."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from punchboard.draw.geometry import polyline
from punchboard.draw.model import Outline, Point, Segment
from punchboard.kit.path_data import along_curve

_TOUCHING = 0.01  # mm; far less than the width of a blade
_CURVE_ERROR = 0.02  # mm


class _Step(NamedTuple):
    """A line or a curve."""

    start: Point
    segment: Segment

    @property
    def end(self) -> Point:
        x, y = self.segment[1][-2:]
        return x, y


class _Edge(NamedTuple):
    """A straight step, measured against its direction: how far its line is from the origin, and its span along it."""

    offset: float
    low: float
    high: float
    first: Point  # at `low`
    last: Point
    place: tuple[int, int]  # the numbers of its outline, and of its step in that


def cut_once(outlines: Sequence[Outline]) -> list[Outline]:
    """The same cuts, with no stretch made twice: a second pass frays the edge, and may drag a piece that is loose.

    An outline that touches no other stays as it is. Edges of neighbours that overlap, or lie end to end, become one.
    """
    steps = [list(_steps(outline)) for outline in outlines]
    lines: list[Outline] = []
    joined: set[tuple[int, int]] = set()
    for edges in _in_line(steps):
        for run in _end_to_end(edges):
            if len({edge.place[0] for edge in run}) > 1:
                farthest = max(run, key=lambda edge: edge.high)
                lines.append(polyline([run[0].first, farthest.last]))
                joined.update(edge.place for edge in run)
    rest: list[Outline] = []
    for number, outline in enumerate(outlines):
        kept = [step for index, step in enumerate(steps[number]) if (number, index) not in joined]
        if len(kept) == len(steps[number]):
            rest.append(outline)
        else:
            rest += _chained(kept)
    return [*lines, *rest]


def _steps(outline: Outline) -> Iterator[_Step]:
    at = opening = (0.0, 0.0)
    for verb, values in outline:
        if verb == "M":
            at = opening = (values[0], values[1])
            continue
        step = _Step(at, ("L", opening) if verb == "Z" else (verb, values))
        if verb == "C" or math.dist(step.start, step.end) > _TOUCHING:
            yield step
        at = step.end


def _in_line(steps: Sequence[Sequence[_Step]]) -> Iterator[list[_Edge]]:
    """The straight steps, in groups that lie on one line."""
    parallel: dict[float, list[_Edge]] = defaultdict(list)
    for number, outline in enumerate(steps):
        for index, step in enumerate(outline):
            if step.segment[0] == "L":
                (x, y), (end_x, end_y) = step.start, step.end
                degrees = round(math.degrees(math.atan2(end_y - y, end_x - x)), 3) % 180
                parallel[round(degrees, 3)].append(_edge(step, degrees, (number, index)))
    for edges in parallel.values():
        edges.sort()
        group = [edges[0]]
        for edge in edges[1:]:
            if edge.offset - group[-1].offset > _TOUCHING:
                yield group
                group = []
            group.append(edge)
        yield group


def _edge(step: _Step, degrees: float, place: tuple[int, int]) -> _Edge:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

    def along(point: Point) -> float:
        return point[0] * cos + point[1] * sin

    first, last = sorted((step.start, step.end), key=along)
    offset = first[1] * cos - first[0] * sin
    return _Edge(offset=offset, low=along(first), high=along(last), first=first, last=last, place=place)


def _end_to_end(edges: Iterable[_Edge]) -> Iterator[list[_Edge]]:
    """Runs of edges that touch or overlap."""
    run: list[_Edge] = []
    reach = -math.inf
    for edge in sorted(edges, key=lambda edge: edge.low):
        if run and edge.low > reach + _TOUCHING:
            yield run
            run = []
        run.append(edge)
        reach = max(reach, edge.high)
    yield run


def _chained(steps: Iterable[_Step]) -> list[Outline]:
    """Open paths, so that the blade lifts only where a step is missing."""
    paths: list[list[Segment]] = []
    at: Point | None = None
    for step in steps:
        if at is None or math.dist(at, step.start) > _TOUCHING:
            paths.append([("M", step.start)])
        paths[-1].append(step.segment)
        at = step.end
    return [tuple(path) for path in paths]


def polylines(outline: Outline) -> list[list[Point]]:
    """With its curves as short lines. One that is closed ends on the point at which it began."""
    lines: list[list[Point]] = []
    for step in _steps(outline):
        if not lines or math.dist(lines[-1][-1], step.start) > _TOUCHING:
            lines.append([step.start])
        lines[-1] += _points_on(step) if step.segment[0] == "C" else [step.end]
    return lines


def _points_on(curve: _Step) -> list[Point]:
    """All but its start."""
    values = curve.segment[1]
    a = complex(*curve.start)
    b, c, d = (complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True))
    # Wang's formula gives how many even steps keep a cubic within a distance of its chords.
    bend = max(abs(a - 2 * b + c), abs(b - 2 * c + d))
    return along_curve(curve.start, values, steps=max(1, math.ceil(math.sqrt(0.75 * bend / _CURVE_ERROR))))
