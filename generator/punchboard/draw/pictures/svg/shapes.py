"""The outlines of SVG's shapes."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise
from xml.etree.ElementTree import Element

from punchboard.draw import geometry
from punchboard.draw.model import Box, Matrix, Outline, Point, Segment
from punchboard.draw.pictures.svg.values import Inexact, bounded, diagonal, length, numbers
from punchboard.kit.path_reader import NUMBER, read_path

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
CONVEX = ("rect", "circle", "ellipse")
_DROPS_FRACTIONS = 1.5 * 2**52  # a float this large holds whole numbers only


def outline_of(element: Element, viewport: Point) -> Outline:
    def across(key: str) -> float:
        return length(element.get(key, "0"), viewport[0])

    def down(key: str) -> float:
        return length(element.get(key, "0"), viewport[1])

    def radii() -> Point:
        """One that is not given is the same as the other."""
        rx = None if element.get("rx", "auto") == "auto" else across("rx")
        ry = None if element.get("ry", "auto") == "auto" else down("ry")
        if rx is None:
            rx = ry or 0
        return rx, rx if ry is None else ry

    match element.tag:
        case "path":
            return _path(element.get("d", ""))
        case "line":
            return geometry.polyline([(across("x1"), down("y1")), (across("x2"), down("y2"))])
        case "rect":
            box = Box(across("x"), down("y"), across("width"), down("height"))
            return _rectangle(box, *radii()) if min(box[2:]) > 0 else ()
        case "circle":
            radius = length(element.get("r", "0"), diagonal(viewport))
            return _ellipse(across("cx"), down("cy"), radius, radius) if radius > 0 else ()
        case "ellipse":
            rx, ry = radii()
            return _ellipse(across("cx"), down("cy"), rx, ry) if min(rx, ry) > 0 else ()
    if re.sub(NUMBER, "", element.get("points", "")).strip(", \t\r\n"):
        raise Inexact  # SVG draws it as far as its fault
    values = numbers(element.get("points", ""))
    points = list(zip(values[::2], values[1::2], strict=False))
    if len(points) < 2:
        return ()
    return geometry.polygon(points) if element.tag == "polygon" else geometry.polyline(points)


def rounded(point: Point) -> Point:
    """So that the result is the same on every computer."""
    return _rounded(point[0]), _rounded(point[1])


def placed(outline: Outline, matrix: Matrix) -> Outline:
    """Transformed and `rounded`. Every point of a drawing comes through here, so it is written for speed."""
    a, b, c, d, e, f = matrix
    segments: list[Segment] = []
    for verb, values in outline:
        if verb == "C":
            x1, y1, x2, y2, x, y = values
            values = (
                _rounded(a * x1 + c * y1 + e),
                _rounded(b * x1 + d * y1 + f),
                _rounded(a * x2 + c * y2 + e),
                _rounded(b * x2 + d * y2 + f),
                _rounded(a * x + c * y + e),
                _rounded(b * x + d * y + f),
            )
        elif values:
            x, y = values
            values = (_rounded(a * x + c * y + e), _rounded(b * x + d * y + f))
        segments.append((verb, values))
    return tuple(segments)


def _rounded(value: float) -> float:
    """As round(value, 4), which takes twice as long, and so is left to settle near ties."""
    scaled = value * 1e4
    whole = scaled + _DROPS_FRACTIONS - _DROPS_FRACTIONS
    if -0.49 < scaled - whole < 0.49 and -1e12 < scaled < 1e12:
        return whole / 1e4
    return round(bounded(value), 4) + 0.0  # adding 0 takes the sign off a negative zero


def exact_bounds(outline: Outline) -> Box:
    from fontTools.misc.bezierTools import calcCubicBounds

    points: list[Point] = []
    for run, _ in _runs(outline):
        for piece in run:
            left, top, right, bottom = calcCubicBounds(*piece) if len(piece) == 4 else (*piece[0], *piece[1])
            points += [(left, top), (right, bottom)]
    return geometry.enclosing(points or [(0, 0)])


def joins(outline: Outline) -> Iterator[tuple[Point, Point, Point]]:
    """Where two pieces meet, with the unit directions in and out."""
    for run, closed in _runs(outline):
        pieces = [piece for piece in run if len(set(piece)) > 1]
        for before, after in pairwise(pieces + pieces[:1] if closed else pieces):
            corner = after[0]
            source = next(point for point in reversed(before) if point != corner)
            target = next(point for point in after if point != corner)
            yield corner, _direction(source, corner), _direction(corner, target)


def has_dots(outline: Outline, cap: str) -> bool:
    """Whether a subpath has no length. SVG draws its caps, but PDF viewers differ."""
    for run, closed in _runs(outline):
        if run and all(len(set(piece)) == 1 for piece in run) and (closed or cap == "square"):
            return True
    return False


def _direction(start: Point, end: Point) -> Point:
    distance = math.dist(start, end)
    return (end[0] - start[0]) / distance, (end[1] - start[1]) / distance


def _runs(outline: Outline) -> Iterator[tuple[list[list[Point]], bool]]:
    """Each subpath as lines and curves that include their starting points, and whether it is closed."""
    run: list[list[Point]] = []
    start = here = (0.0, 0.0)
    for verb, values in outline:
        points = list(zip(values[::2], values[1::2], strict=True)) or [start]
        if verb == "M":
            yield run, False
            run, start = [], points[0]
        else:
            run.append([here, *points])
        here = points[-1]
        if verb == "Z":
            yield run, True
            run = []
    yield run, False


def _ellipse(x: float, y: float, rx: float, ry: float) -> Outline:
    # Dashes start at three o'clock.
    circle = tuple(segment for segment in geometry.ellipse(Box(-1, -1, 2, 2)) if segment[0] != "L")
    return geometry.transformed(circle, (0, ry, -rx, 0, x, y))


def _rectangle(box: Box, rx: float, ry: float) -> Outline:
    rx, ry = min(rx, box.width / 2), min(ry, box.height / 2)
    if min(rx, ry) <= 0:
        return geometry.rectangle(box)
    unit = geometry.rectangle(Box(0, 0, box.width / rx, box.height / ry), 1)
    return geometry.transformed(unit, (rx, 0, 0, ry, box.x, box.y))


def _path(data: str) -> Outline:
    try:
        segments = read_path(data)
    except ValueError:  # SVG draws a faulty path as far as its fault, and resvg knows how
        raise Inexact from None
    if data.count("m") + data.count("M") == 1 and len(segments) > 1:
        return tuple(segments)
    # A move draws nothing unless something follows it.
    followed = pairwise([*segments, ("M", ())])
    return tuple([segment for segment, after in followed if segment[0] != "M" or after[0] != "M"])
