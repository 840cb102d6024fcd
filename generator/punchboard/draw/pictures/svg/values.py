"""SVG's numbers, lengths, colours and transforms."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache

from punchboard.draw.geometry import IDENTITY, compose, rotation, translation
from punchboard.draw.model import Box, Colour, Matrix, Point
from punchboard.kit.path_reader import NUMBER

_LARGEST = 1e9
_MEASURE = re.compile(rf"({NUMBER})([a-z%]*)", re.IGNORECASE)
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_DEGREES = {"deg": 1, "rad": 180 / math.pi, "turn": 360}
_REFERENCE = re.compile(r"""url\(\s*+['"]?+([^'"()]*+)['"]?+\s*+\)""", re.IGNORECASE)


class Inexact(Exception):
    """The tracer is not sure of this, or the drawing model cannot say it, so the picture must become a bitmap."""


def bounded(value: float) -> float:
    if not abs(value) < _LARGEST:
        raise Inexact
    return value


def numbers(text: str) -> list[float]:
    return [bounded(float(found)) for found in re.findall(NUMBER, text)]


@lru_cache(maxsize=256)
def length(text: str, whole: float = 1) -> float:
    """In user units. A percentage is a share of `whole`."""
    match = _MEASURE.fullmatch(text.strip())
    if match is None:
        raise Inexact
    number, unit = match.groups()
    size = whole / 100 if unit == "%" else _PIXELS.get(unit.lower())
    if size is None:
        raise Inexact
    return bounded(float(number) * size)


@lru_cache(maxsize=256)
def share(text: str) -> float:
    return min(1, max(0, length(text)))


def diagonal(viewport: Point) -> float:
    """What a percentage refers to when it is neither across nor down."""
    return math.hypot(*viewport) / math.sqrt(2)


def references(text: str) -> list[str]:
    return [found.strip() for found in _REFERENCE.findall(text)] if "(" in text else []


@lru_cache(maxsize=1024)
def colour(text: str) -> Colour | None:
    if re.fullmatch(r"#[0-9a-fA-F]{6}", text):
        red, green, blue = bytes.fromhex(text[1:])
        return Colour(red / 255, green / 255, blue / 255)
    if len(text) > 100:
        return None
    from tinycss2.color4 import parse_color

    parsed = parse_color(text)
    if getattr(parsed, "space", None) not in ("srgb", "hsl", "hwb"):
        return None
    return Colour(*(min(1, max(0, value or 0)) for value in (*parsed.to("srgb").coordinates, parsed.alpha)))


def faded(colour: Colour, opacity: float) -> Colour:
    alpha = colour.alpha * opacity
    return Colour(colour.red, colour.green, colour.blue, alpha if alpha == 1 else round(alpha, 4))


def transform(text: str) -> Matrix:
    matrix = IDENTITY
    for step in text.split(")")[:-1]:
        name, _, arguments = step.partition("(")
        values = [_argument(number, unit) for number, unit in _MEASURE.findall(arguments)]
        matrix = compose(matrix, _step(name.strip(", \t\r\n"), values))
    return matrix


def _argument(number: str, unit: str) -> float:
    if unit in _DEGREES:
        return bounded(float(number)) * _DEGREES[unit]
    if unit == "%":  # of a box that is not known here
        raise Inexact
    return length(number + unit)


def _step(name: str, values: list[float]) -> Matrix:
    match name, values:
        case "matrix", [a, b, c, d, e, f]:
            return (a, b, c, d, e, f)
        case "translate" | "translateX", [x]:
            return translation(x, 0)
        case "translateY", [y]:
            return translation(0, y)
        case "translate", [x, y]:
            return translation(x, y)
        case "scale", [_] | [_, _]:
            return (values[0], 0, 0, values[-1], 0, 0)
        case "scaleX", [x]:
            return (x, 0, 0, 1, 0, 0)
        case "scaleY", [y]:
            return (1, 0, 0, y, 0, 0)
        case "rotate", [degrees]:
            return rotation(degrees)
        case "rotate", [degrees, x, y]:
            return rotation(degrees, (x, y))
        case "skewX", [degrees]:
            return (1, 0, math.tan(math.radians(degrees)), 1, 0, 0)
        case "skewY", [degrees]:
            return (1, math.tan(math.radians(degrees)), 0, 1, 0, 0)
    raise Inexact


def view_box(attributes: Mapping[str, str]) -> Box | None:
    values = numbers(attributes.get("viewBox", ""))
    return Box(*values) if len(values) == 4 and min(values[2:]) > 0 else None


def fitted(attributes: Mapping[str, str], port: Box) -> tuple[Matrix, Point]:
    """The matrix that puts an element's viewBox in `port`, and the size that percentages then refer to."""
    view = view_box(attributes)
    if view is None:
        return translation(port.x, port.y), (port.width, port.height)
    how = attributes.get("preserveAspectRatio", "")
    across, down = port.width / view.width, port.height / view.height
    if "none" not in how:
        across = down = max(across, down) if "slice" in how else min(across, down)
    x = port.x + (port.width - view.width * across) * _alignment(how, "xMin", "xMax")
    y = port.y + (port.height - view.height * down) * _alignment(how, "YMin", "YMax")
    return (across, 0, 0, down, x - view.x * across, y - view.y * down), (view.width, view.height)


def _alignment(how: str, start: str, end: str) -> float:
    if start in how:
        return 0
    return 1 if end in how else 0.5


def determinant(matrix: Matrix) -> float:
    return matrix[0] * matrix[3] - matrix[1] * matrix[2]


def inverse(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    by = determinant(matrix)
    return (d / by, -b / by, -c / by, a / by, (c * f - d * e) / by, (b * e - a * f) / by)


def split(matrix: Matrix) -> tuple[float, Matrix | None]:
    """How much a matrix enlarges, and the rest of it, which is None if it keeps circles round."""
    scale = math.sqrt(abs(determinant(matrix)))
    a, b, c, d = (bounded(value / scale) for value in matrix[:4])
    keeps_circles = abs(a * c + b * d) < 1e-4 and abs(a * a + b * b - 1) < 1e-4
    return scale, None if keeps_circles else (a, b, c, d, bounded(matrix[4]), bounded(matrix[5]))
