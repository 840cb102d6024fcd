"""The outlines of SVG's shapes."""

import math
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from punchboard.draw import geometry
from punchboard.draw.model import Box, Matrix, Outline, Point, Segment
from punchboard.draw.pictures.svg.values import Inexact, bounded, diagonal, length, numbers

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}


def outline_of(element: Element, viewport: Point) -> Outline:
    def across(key: str) -> float:
        return length(element.get(key, "0"), viewport[0])

    def down(key: str) -> float:
        return length(element.get(key, "0"), viewport[1])

    def radii() -> Point:
        rx = None if element.get("rx", "auto") == "auto" else across("rx")
        ry = None if element.get("ry", "auto") == "auto" else down("ry")
        return (ry or 0) if rx is None else rx, (rx or 0) if ry is None else ry

    match element.tag:
        case "path":
            return _path(element.get("d", ""))
        case "line":
            return geometry.polyline([(across("x1"), down("y1")), (across("x2"), down("y2"))])
        case "rect":
            box = Box(across("x"), down("y"), across("width"), down("height"))
            return _rectangle(box, *radii()) if min(box[2:]) > 0 else ()
        case "circle" | "ellipse":
            rx, ry = radii() if element.tag == "ellipse" else [length(element.get("r", "0"), diagonal(viewport))] * 2
            return _ellipse(across("cx"), down("cy"), rx, ry) if min(rx, ry) > 0 else ()
    values = numbers(element.get("points", ""))
    points = list(zip(values[::2], values[1::2], strict=False))
    return (geometry.polygon if element.tag == "polygon" else geometry.polyline)(points) if len(points) > 1 else ()


def placed(outline: Outline, matrix: Matrix) -> Outline:
    """Rounded, so that the result is the same on every computer."""
    moved = geometry.transformed(outline, matrix)
    return tuple([(verb, tuple([round(bounded(value), 4) + 0.0 for value in values])) for verb, values in moved])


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
        for before, after in zip(pieces, pieces[1:] + pieces[:closed], strict=False):
            corner = after[0]
            source = next(point for point in reversed(before) if point != corner)
            target = next(point for point in after if point != corner)
            yield corner, _direction(source, corner), _direction(corner, target)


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
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    pen = RecordingPen()
    try:
        parse_path(data, pen)
    except Exception:  # SVG draws a faulty path as far as its fault, and resvg knows how
        raise Inexact from None
    segments: list[Segment] = []
    start = here = (0.0, 0.0)
    for verb, points in pen.value:
        if verb == "moveTo":
            start = points[0]
            if segments and segments[-1][0] == "M":
                segments.pop()
        elif not segments:
            raise Inexact
        elif verb == "qCurveTo":
            (x, y), end = points
            points = [((a + 2 * x) / 3, (b + 2 * y) / 3) for a, b in (here, end)] + [end]
        if points:
            if verb != "moveTo" and segments[-1][0] == "Z":
                segments.append(("M", start))
            letter = "M" if verb == "moveTo" else "L" if verb == "lineTo" else "C"
            segments.append((letter, tuple(value for point in points for value in point)))
            here = points[-1]
        elif verb == "closePath":
            segments.append(("Z", ()))
            here = start
    return tuple(segments[:-1] if segments and segments[-1][0] == "M" else segments)
