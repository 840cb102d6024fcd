"""A sheet that shows a printer's errors, and the correction that follows from reading it."""

import math

from punchboard.draw.geometry import ellipse, polyline
from punchboard.draw.model import BLACK, Box, Colour, Group, Item, Page, Path, Point, Stroke
from punchboard.problems import Fault
from punchboard.sheets.model import Label, mirrored
from punchboard.sheets.options import Correction, SheetOptions
from punchboard.sheets.paper import flip_axis

ACROSS, DOWN = 150, 200  # the lengths of the two lines to measure, in mm

_REACH = 10  # of a target, in mm
_FROM_CENTRE = 105
_SMALLEST = (190, 260)
_GREY = Colour(0.62, 0.62, 0.62)
_STEPS = (
    "Print both pages on one sheet of ordinary paper: two-sided, flipping on the {flip} edge, at 100% (actual size).",
    "Hold it to the light with this side facing you. The cross on the other side shows through each grid. "
    "Read where its centre falls: first across, then down. Halves are welcome.",
    f"Measure the two long lines between their end marks. They should be {ACROSS} and {DOWN} mm.",
    "Type in what you read. For example:",
)
_EXAMPLE = f"punchboard calibrate --top=1.5,-1 --bottom=2,-1 --across={ACROSS} --down={DOWN - 0.5}"


def _targets(options: SheetOptions) -> tuple[Point, Point]:
    width, height = options.page
    if width < _SMALLEST[0] or height < _SMALLEST[1]:
        message = "The test sheet needs upright paper as large as A4 or Letter."
        raise Fault("paper", message, "Use --paper a4 or letter.")
    return (width / 2, height / 2 - _FROM_CENTRE), (width / 2, height / 2 + _FROM_CENTRE)


def calibration_pages(options: SheetOptions, label: Label) -> list[Page]:
    width, height = options.page
    x, y = width / 2, height / 2
    front: list[Item] = []
    back: list[Item] = [
        label("The back of the test sheet. Read it from the other side.", Box(0, y, width, 8), size=10, align="center")
    ]
    for name, centre in zip(("top", "bottom"), _targets(options), strict=True):
        front += _grid(centre, name, label)
        back += _cross(mirrored(Box(*centre, 0, 0), flip_axis(options), options.page).centre)
    left = x - ACROSS / 2
    front += _measure((left, y + 68), (left + ACROSS, y + 68))
    front += _measure((left - 10, y - DOWN / 2), (left - 10, y + DOWN / 2))
    front.append(label(f"across: {ACROSS} mm", Box(left, y + 61, ACROSS, 5), size=10, bold=True, align="center"))
    front.append(label(f"down: {DOWN} mm", Box(left - 6, y + DOWN / 2 - 5, 40, 5), size=10, bold=True, valign="bottom"))
    front.append(label("Printer test sheet", Box(left + 5, y - 70, ACROSS - 10, 12), size=24, display=True))
    for number, step in enumerate(_STEPS):
        top = y - 50 + 20 * number
        front.append(label(str(number + 1), Box(left + 5, top, 8, 8), size=16, display=True))
        front.append(label(step.format(flip=options.flip), Box(left + 14, top, ACROSS - 19, 17), size=11))
    front.append(label(_EXAMPLE, Box(left + 14, y + 18, ACROSS - 14, 5), size=10, bold=True))
    return [Page(width, height, Group(tuple(items))) for items in (front, back)]


def _grid(centre: Point, name: str, label: Label) -> list[Item]:
    x, y = centre
    items: list[Item] = [label(name, Box(x + _REACH + 4, y - 4, 30, 8), size=14, display=True, valign="middle")]
    for step in range(-_REACH, _REACH + 1):
        lines = polyline([(x + step, y - _REACH), (x + step, y + _REACH)])
        lines += polyline([(x - _REACH, y + step), (x + _REACH, y + step)])
        fifth = Stroke(BLACK, 0.12 if step else 0.22)
        items.append(Path(lines, stroke=Stroke(_GREY, 0.08) if step % 5 else fifth))
        if step % 5 == 0:
            items.append(label(str(step), Box(x + step - 2.5, y - _REACH - 4, 5, 3), size=7, align="center"))
            items.append(
                label(str(step), Box(x - _REACH - 7, y + step - 1.5, 6, 3), size=7, align="right", valign="middle")
            )
    return items


def _cross(centre: Point) -> list[Item]:
    x, y = centre
    arms = polyline([(x - 16, y), (x + 16, y)]) + polyline([(x, y - 16), (x, y + 16)])
    return [Path(arms + ellipse(Box(x, y, 0, 0).grown(1.5)), stroke=Stroke(BLACK, 0.4))]


def _measure(start: Point, end: Point) -> list[Item]:
    dx, dy = (0, 3) if start[1] == end[1] else (3, 0)
    marks = [segment for x, y in (start, end) for segment in polyline([(x - dx, y - dy), (x + dx, y + dy)])]
    return [Path((*polyline([start, end]), *marks), stroke=Stroke(BLACK, 0.2))]


def back_correction(options: SheetOptions, top: Point, bottom: Point) -> tuple[Point, float]:
    """The offset and rotation that undo crosses seen, from the front, at these places on the grids."""
    if flip_axis(options) == "x":
        upper, lower = (-top[0], top[1]), (-bottom[0], bottom[1])
    else:
        upper, lower = (bottom[0], -bottom[1]), (top[0], -top[1])
    turn = math.degrees(math.atan2(upper[0] - lower[0], 2 * _FROM_CENTRE))
    x, y = (round(-(near + far) / 2, 3) + 0.0 for near, far in zip(upper, lower, strict=True))
    return (x, y), round(-turn, 4) + 0.0


def scale_correction(before: Correction, across: float | None, down: float | None) -> tuple[float, float]:
    """From the lines' lengths as measured. One that was not measured keeps its scale."""
    for measured, wanted in ((across, ACROSS), (down, DOWN)):
        if measured is not None and not 0.92 < measured / wanted < 1.08:
            hint = "Give it in mm. If it is that far out, print again at 100%, with 'fit to page' off."
            raise Fault("option", f"The {wanted} mm line cannot be {measured:g} mm.", hint)
    return round(ACROSS / across, 5) if across else before.scale[0], round(DOWN / down, 5) if down else before.scale[1]
