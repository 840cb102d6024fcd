"""The `outline` of a piece: SVG path data or a map of squares in, one checked line to cut out."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from punchboard.kit import limits, square_maps
from punchboard.kit.path_data import Ring, Segments, parse_path, rings, signed_area
from punchboard.kit.path_reader import Segment
from punchboard.problems import Fault, excerpt

Size = tuple[float, float]

USUAL_CELL = 15.0

_PATH = re.compile(r"\s*[Mm]\s*[-+.0-9]")
_CURVE_STEPS = 24
_SLACK = 0.05  # mm by which a path may pass its size
_IN_A_DRAWING_PROGRAM = "In Inkscape, Path > Union makes one line of it."


class PieceOutline(NamedTuple):
    """In mm from the piece's corner. Holes come first, and wind against the edge, so any fill leaves them empty."""

    segments: Segments
    width: float
    height: float
    squares: tuple[tuple[float, float, float, float], ...] = ()  # the boxes of a polyomino's


def is_outline(text: str) -> bool:
    """Beyond doubt: a lone x is more often a tick, and 101 a number."""
    return bool(_PATH.match(text)) or (square_maps.is_map(text) and len(text.strip()) > 1 and not text.isdecimal())


@lru_cache(maxsize=limits.OUTLINES)
def read_outline(text: str, size: Size | None, view: Size | None, cell: float | None) -> PieceOutline:
    """`view` is the canvas of a path that is stretched over `size`, and `cell` the side of a map's squares."""
    if _PATH.match(text):
        outline = _from_path(text, size, view)
    elif square_maps.is_map(text):
        if size and not cell:
            message = "With a map of squares, 'size' could be that of one square or of the whole piece."
            raise Fault("bad-outline", message, "Give the side of one square as 'cell', in place of 'size'.")
        outline = _from_map(text, cell or USUAL_CELL)
    else:
        raise Fault("bad-outline", f"{excerpt(text)} is not an outline.", _hint(text))
    if min(outline.width, outline.height) < 5:
        message = f"The outline is {outline.width:g} x {outline.height:g} mm, too small to cut out."
        raise Fault("bad-outline", message, "Its numbers are mm. To enlarge it, give its 'view' and a 'size'.")
    limits.enforce(max(outline.width, outline.height), limits.PIECE_MM, "mm along one side")
    return outline


def _hint(text: str) -> str:
    word = text.strip().lower()
    if word.endswith(".svg") or word.startswith("<"):
        return 'Open the SVG in a text editor, and copy what its path has between d=" and ".'
    if word in ("square", "round", "circle", "hex", "hexagon"):
        return "For a square, round or hex piece, use 'shape'."
    return "Write SVG path data in mm, such as M 0 30 L 20 0 L 40 30 Z, or a map of squares, such as X./XX."


def _from_map(text: str, cell: float) -> PieceOutline:
    squares = square_maps.squares_in(text)
    segments: list[Segment] = []
    for rim in reversed(square_maps.rims(squares)):
        segments += [("L" if n else "M", (x * cell, y * cell)) for n, (x, y) in enumerate(rim)]
        segments.append(("Z", ()))
    columns, rows = (max(places) + 1 for places in zip(*squares, strict=True))
    boxes = tuple((x * cell, y * cell, cell, cell) for x, y in squares)
    return PieceOutline(tuple(segments), round(columns * cell, 4), round(rows * cell, 4), boxes)


def _from_path(text: str, size: Size | None, view: Size | None) -> PieceOutline:
    segments = parse_path(text)
    limits.enforce(len(segments), limits.OUTLINE_SEGMENTS, "lines and curves in one outline")
    if view:
        if not size:
            raise Fault("bad-outline", "A 'view' is stretched over the piece's size.", "Give it a 'size' too.")
        segments = _moved(segments, (size[0] / view[0], size[1] / view[1]), (0, 0))
    segments = _one_piece(segments)
    xs, ys = zip(*rings(segments, _CURVE_STEPS)[-1], strict=True)
    width, height = round(max(xs) - min(xs), 3), round(max(ys) - min(ys), 3)
    if size and min(*xs, *ys, size[0] - max(xs), size[1] - max(ys)) >= -_SLACK:
        return PieceOutline(_moved(segments, (1, 1), (0, 0)), *size)
    if size and max(width - size[0], height - size[1]) > _SLACK:
        message = f"The outline is {width:g} x {height:g} mm, but the piece's size is {size[0]:g} x {size[1]:g}."
        canvas = f"[{max(xs):.5g}, {max(ys):.5g}]"
        raise Fault("bad-outline", message, f"Remove 'size', or scale the outline to it with view: {canvas}.")
    return PieceOutline(_moved(segments, (1, 1), (-min(xs), -min(ys))), *size or (width, height))


def _moved(segments: Segments, scale: Size, shift: Size) -> Segments:
    return tuple(
        (verb, tuple(round(number * scale[n % 2] + shift[n % 2], 4) for n, number in enumerate(numbers)))
        for verb, numbers in segments
    )


def _one_piece(segments: Segments) -> Segments:
    """Its holes and then its edge, each closed."""
    loops: list[list[Segment]] = []
    for segment in segments:
        if segment[0] == "M":
            loops.append([segment])
        elif segment[0] != "Z":
            loops[-1].append(segment)
    drawn = [(loop, rings(tuple(loop), _CURVE_STEPS)[0]) for loop in loops if len(loop) > 1]
    drawn.sort(key=lambda entry: abs(signed_area(entry[1])))
    areas = [abs(signed_area(ring)) for _, ring in drawn]
    filled, parts = _filled([ring for _, ring in drawn])
    if not filled:
        raise Fault("bad-outline", "The outline encloses nothing.", "Take it all the way round the piece.")
    if abs(areas[-1] - sum(areas[:-1]) - filled) > 0.002 * filled or parts > 1:
        if len(drawn) == 1:
            raise Fault("bad-outline", "The outline crosses itself.", _IN_A_DRAWING_PROGRAM)
        message = f"The outline has {len(drawn)} parts, which are not one edge with holes inside it."
        raise Fault("bad-outline", message, f"Give each piece a row of its own. {_IN_A_DRAWING_PROGRAM}")
    if areas[0] < 0.01:
        raise Fault("bad-outline", "A part of the outline encloses nothing.", "Give a slit some width, or remove it.")
    closed: list[Segment] = []
    for loop, ring in drawn:
        is_edge, is_clockwise = loop is drawn[-1][0], signed_area(ring) > 0
        closed += [*(loop if is_edge == is_clockwise else _backwards(loop)), ("Z", ())]
    return tuple(closed)


def _filled(loops: Sequence[Ring]) -> tuple[float, int]:
    """The area that they enclose, where each crossing of a line goes in or out, and how many parts that is in."""
    import pathops

    path = pathops.Path(fillType=pathops.FillType.EVEN_ODD)
    for first, *rest in loops:
        path.moveTo(*first)
        for point in rest:
            path.lineTo(*point)
        path.close()
    try:
        path.simplify(fix_winding=True)
    except pathops.PathOpsError as error:
        raise Fault("bad-outline", "The outline is too tangled to cut.", _IN_A_DRAWING_PROGRAM) from error
    areas = [signed_area(contour.points) for contour in path.contours]
    return abs(sum(areas)), sum(area * sum(areas) > 0 and abs(area) > 0.5 for area in areas)


def _backwards(loop: Sequence[Segment]) -> list[Segment]:
    turned: list[Segment] = [("M", loop[-1][1][-2:])]
    for (_, before), (verb, numbers) in reversed(list(pairwise(loop))):
        turned.append((verb, (*numbers[2:4], *numbers[:2], *before[-2:]) if verb == "C" else before[-2:]))
    return turned
