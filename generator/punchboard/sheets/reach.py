"""Keeps pieces within the printer's reach, once its corrections have moved them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from punchboard.draw.geometry import apply, corners
from punchboard.draw.model import Box, Point
from punchboard.problems import Fault, Problems
from punchboard.sheets.options import Correction, SheetOptions
from punchboard.sheets.paper import correction, printable
from punchboard.sheets.sides import SheetSide

_BEST_MARGIN = 3.0  # mm: about as near to the paper's edge as any home printer gets
_USUAL_MARGIN = SheetOptions().margin
_HARMLESS = 1.0  # mm into the margin


def clearance(pages: Iterable[SheetSide], options: SheetOptions) -> float:
    """The least distance from a piece to the page's edge. It is negative if a piece runs off the page."""
    if options.correction == Correction():
        return options.margin
    points: list[Point] = []
    for page in pages:
        if page.sheet and page.sheet.pattern.to_the_edge:
            continue
        for placed in page.placements:
            whole = Box(0, 0, placed.shape.width, placed.shape.height)
            points += [apply(placed.matrix, corner) for corner in corners(whole)]
    return _from_edge(points, options) if points else options.margin


def out_of_reach(clear: float, options: SheetOptions) -> bool:
    return round(clear, 3) < min(options.margin, _BEST_MARGIN)


def with_room_to_move(options: SheetOptions) -> SheetOptions | None:
    """With so wide a margin that nothing can be moved into the one asked for. None if the paper is too small."""
    margin = options.margin
    while True:
        margin += 0.5
        try:
            wider = replace(options, margin=margin)
        except Fault:
            return None
        matrices = filter(None, (correction(wider, "front"), correction(wider, "back")))
        moved = [apply(matrix, corner) for matrix in matrices for corner in corners(printable(wider))]
        if round(_from_edge(moved, options), 3) >= options.margin:
            return wider


def warn_if_in_margin(clear: float, options: SheetOptions, problems: Problems) -> None:
    if out_of_reach(clear, options):
        where = f"{-clear:.1f} mm off the page" if clear < 0 else f"to {clear:.1f} mm from the paper's edge"
        message = f"The printer's corrections move pieces {where}, and there is no room to lay them out otherwise."
        problems.warning("off-page", message, None, "Use a larger paper, a smaller --back-offset or --no-calibration.")
    elif clear < options.margin - _HARMLESS:
        message = f"The printer's corrections move pieces to {clear:.1f} mm from the paper's edge, inside the margin."
        if round(clear, 3) >= _USUAL_MARGIN:
            problems.note(
                "in-margin", message, None, "Most printers reach that far. If yours does not, widen --margin."
            )
            return
        reach = math.floor(round(clear, 3) * 10) / 10
        wider = with_room_to_move(options)
        hint = f"If your printer reaches that far, say so with --margin {reach:g}."
        if wider:
            hint += f" If not, use --margin {wider.margin:g}."
        problems.warning("in-margin", message, None, hint)


def _from_edge(points: Sequence[Point], options: SheetOptions) -> float:
    width, height = options.page
    return min(min(x, y, width - x, height - y) for x, y in points)
