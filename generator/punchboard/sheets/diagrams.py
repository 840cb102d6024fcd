"""The assembly guide's small drawings of each kind of fold."""

import math
from collections.abc import Callable
from typing import NamedTuple

from punchboard.draw.geometry import ellipse, polygon, polyline
from punchboard.draw.model import WHITE, Box, Colour, Group, Item, Path, Point, Stroke
from punchboard.sheets.marks import INK, fold_lines, hatching

SIZE = (26.0, 20.0)
_EDGE = Stroke(INK, 0.25)


class Inks(NamedTuple):
    strong: Colour
    face: Colour
    shade: Colour


class FoldDiagram(NamedTuple):
    title: str
    steps: str
    draw: Callable[[Inks], list[Item]]


def _panel(colour: Colour, *points: Point) -> Path:
    return Path(polygon(points), colour, _EDGE)


def _flap(*points: Point) -> Group:
    return Group((_panel(WHITE, *points), hatching(polygon(points)), Path(polygon(points), stroke=_EDGE)))


def _spot(colour: Colour, x: float, y: float, across: float, down: float) -> Path:
    return Path(ellipse(Box(x - across, y - down, 2 * across, 2 * down)), colour)


def _arrow(colour: Colour, start: Point, bend: Point, end: Point) -> Group:
    angle = math.atan2(end[1] - bend[1], end[0] - bend[0])
    x, y = math.cos(angle), math.sin(angle)
    head = [
        (end[0] + 1.6 * x, end[1] + 1.6 * y),
        (end[0] - 0.9 * y, end[1] + 0.9 * x),
        (end[0] + 0.9 * y, end[1] - 0.9 * x),
    ]
    curve = Path((("M", start), ("C", (*bend, *bend, *end))), stroke=Stroke(colour, 0.45, cap="round"))
    return Group((curve, Path(polygon(head), colour)))


def _fold_over(inks: Inks) -> list[Item]:
    return [
        _panel(WHITE, (7, 4), (17, 2), (22, 13), (12, 15)),
        _panel(inks.face, (7, 4), (17, 2), (15, 16), (5, 18)),
        _spot(inks.strong, 11, 10, 2.6, 3.2),
        _arrow(inks.strong, (24, 15), (22.5, 18.5), (18, 18)),
    ]


def _triangle(inks: Inks) -> list[Item]:
    return [
        _panel(WHITE, (6, 4.5), (20, 1), (20, 14), (6, 17.5)),
        _flap((20, 1), (15, 2.25), (15, 14), (20, 14)),
        _panel(inks.shade, (16, 6), (20, 1), (20, 14), (16, 19)),
        _panel(inks.face, (6, 4.5), (16, 6), (16, 19), (6, 17.5)),
        _spot(inks.strong, 11, 11.8, 2.6, 3.4),
    ]


def _tent(inks: Inks) -> list[Item]:
    return [
        _panel(WHITE, (17, 1.5), (23, 15), (14, 17)),
        _flap((14, 18.5), (23, 15), (16, 14), (10, 16)),
        _panel(inks.face, (7, 1), (17, 1.5), (14, 18.5), (3, 17)),
        _spot(inks.strong, 10.3, 9.5, 2.6, 3.6),
    ]


def _cube(inks: Inks) -> list[Item]:
    return [
        _panel(inks.shade, (7, 8), (11, 5), (21, 5), (17, 8)),
        _flap((7, 8), (17, 8), (16.5, 6), (9, 6)),
        _panel(WHITE, (11, 5), (21, 5), (19, 0.5), (9, 0.5)),
        _panel(inks.face, (7, 8), (17, 8), (17, 18.5), (7, 18.5)),
        _panel(inks.shade, (17, 8), (21, 5), (21, 15.5), (17, 18.5)),
        *(_spot(inks.strong, 12 + 2.6 * step, 13.25 + 2.6 * step, 0.95, 0.95) for step in (-1, 0, 1)),
        _arrow(inks.strong, (7.5, 1), (4, 2.5), (4.8, 5.8)),
    ]


def _solid(inks: Inks) -> list[Item]:
    top, left, right = (13.0, 5.0), (7.6, 14.2), (18.4, 14.2)
    rim = [(13.0, 0.8), (21.2, 5.5), (21.2, 15.0), (13.0, 19.6), (4.8, 15.0), (4.8, 5.5)]
    return [
        _panel(inks.shade, *rim),
        _panel(WHITE, top, rim[1], right),
        _flap(top, right, (18.2, 10.6), (15.9, 6.6)),
        _panel(inks.face, top, left, rim[5]),
        _panel(inks.face, left, right, rim[3]),
        _panel(inks.face, top, right, left),
        Path(polyline([rim[0], top]) + polyline([rim[2], right]) + polyline([rim[4], left]), stroke=_EDGE),
        _spot(inks.strong, 13, 11.2, 1.7, 1.7),
    ]


def _dial(inks: Inks) -> list[Item]:
    values = [(13 + 7.6 * math.sin(n * math.tau / 10), 14.5 + 3.3 * math.cos(n * math.tau / 10)) for n in range(10)]
    return [
        Path(ellipse(Box(3, 9.8, 20, 9.4)), WHITE, _EDGE),
        *(_spot(inks.strong, x, y, 0.9, 0.5) for x, y in values),
        Path(polyline([(13, 8), (13, 14.5)]), stroke=Stroke(INK, 0.5, cap="round")),
        Path(ellipse(Box(4, 3.4, 18, 8.2)), inks.shade, _EDGE),
        _panel(WHITE, (11.8, 9.6), (14.2, 9.6), (14.4, 11.5), (11.6, 11.5)),
        Path(polyline([(13, 1.5), (13, 7.3)]), stroke=Stroke(INK, 0.5, cap="round")),
        _spot(inks.strong, 13, 1.4, 2, 1),
    ]


def _tuck_box(inks: Inks) -> list[Item]:
    return [
        _panel(WHITE, (10, 5.5), (20, 5.5), (20, 2.5), (10, 2.5)),
        _panel(inks.face, (10, 2.5), (20, 2.5), (18, 0.4), (9.5, 0.4)),
        _panel(inks.shade, (7, 7.5), (10, 5.5), (20, 5.5), (17, 7.5)),
        _panel(WHITE, (17, 7.5), (20, 5.5), (22.3, 4.3), (20, 6.3)),
        _panel(inks.face, (7, 7.5), (17, 7.5), (17, 19.7), (7, 19.7)),
        _panel(inks.shade, (17, 7.5), (20, 5.5), (20, 17.7), (17, 19.7)),
        _spot(inks.strong, 12, 13.6, 2.6, 3.2),
        _arrow(inks.strong, (8, 1), (4.5, 2.5), (5.2, 5.6)),
    ]


def _gutter(inks: Inks) -> list[Item]:
    cards = [
        _panel(colour, (x, y), (x + 7.5, y), (x + 7.5, y + 5), (x, y + 5))
        for x, colour in ((4.5, inks.face), (14, inks.strong))
        for y in (3, 8)
    ]
    return [
        _panel(WHITE, (3, 1), (23, 1), (23, 15), (3, 15)),
        *cards,
        *fold_lines([((13, 1), (13, 15))]),
        _arrow(inks.strong, (19, 16), (13, 20.5), (8, 17)),
    ]


def _separate(inks: Inks) -> list[Item]:
    return [
        _panel(inks.shade, (13, 1), (22, 3), (22, 17), (13, 15)),
        _panel(WHITE, (4, 3), (15, 5), (15, 19.5), (4, 17)),
        _panel(inks.face, (6, 5.5), (13, 6.8), (13, 17), (6, 15.4)),
        Path(polyline([(9.5, 6.15), (9.5, 16.2)]) + polyline([(6, 10.45), (13, 11.9)]), stroke=_EDGE),
        _arrow(inks.strong, (25, 18), (22, 20), (18.5, 19)),
    ]


DIAGRAMS = {
    "gutter": FoldDiagram(
        "Fronts and backs",
        "Fold the whole sheet on its dotted line, print outwards. Glue it shut, let it dry, then cut.",
        _gutter,
    ),
    "separate": FoldDiagram(
        "Fronts and backs",
        "Glue each page of backs behind the page it names, lined up against the light. Then cut.",
        _separate,
    ),
    "fold-over": FoldDiagram(
        "Fold-over pieces", "Fold in half, print outwards, and glue the halves together.", _fold_over
    ),
    "triangle": FoldDiagram(
        "Three-sided stand-ups",
        "Fold into a triangle and glue the end tab inside. Glue the flaps underneath.",
        _triangle,
    ),
    "tent": FoldDiagram("Tent stand-ups", "Fold at the ridge. Turn the base under, and glue the flap to it.", _tent),
    "cube": FoldDiagram("Dice", "Crease every fold, then glue the flaps inside. Close the lid last.", _cube),
    "solid": FoldDiagram("Dice", "Crease every fold, then glue the flaps inside. Close the lid last.", _solid),
    "dial": FoldDiagram(
        "Dials", "Cut out the notch and pierce both centres. Join the cover to its wheel with a split pin.", _dial
    ),
    "tuck-box": FoldDiagram(
        "Tuck box", "Glue the long flap inside to make a tube. Close the bottom, then tuck in the lid.", _tuck_box
    ),
}
