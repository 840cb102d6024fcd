"""The `cut` export: for each sheet of kit.pdf, the lines that a cutting machine follows."""

from functools import partial

from punchboard.draw.geometry import apply, compose, scaling, transformed
from punchboard.draw.model import Matrix
from punchboard.export.job import ExportJob
from punchboard.export.plan import ExportPlan
from punchboard.export.svg import cutting_svg
from punchboard.sheets.layout import KIT, SheetSide
from punchboard.sheets.options import SheetOptions


def plan_cuts(job: ExportJob) -> ExportPlan:
    """Files are named after pages. A sheet is cut once, from its front, so the guide and the backs have none."""
    pages, options = job.lay_out().files[KIT], job.options.sheets
    digits = max(2, len(str(len(pages))))
    fronts = [page for page in pages if page.sheet and page.side == "front"]
    return ExportPlan([], {f"page-{page.number:0{digits}}.svg": partial(_lines, page, options) for page in fronts})


def _lines(page: SheetSide, options: SheetOptions) -> bytes:
    printer = _as_printed(options)
    cuts, scores = [], [(apply(printer, page.fold[0]), apply(printer, page.fold[1]))] if page.fold else []
    # A sheet with a fold is glued shut before it is cut, so its backs are cut with its fronts.
    for placed in (placed for placed in page.placements if placed.face == "front"):
        matrix, shape = compose(printer, placed.matrix), placed.shape
        # Slits come first, while the sheet still holds the piece.
        cuts += [transformed(outline, matrix) for outline in (shape.slits, shape.outline) if outline]
        scores += [(apply(matrix, start), apply(matrix, end)) for start, end in shape.folds]
    return cutting_svg(*options.page, cuts, scores).encode("utf-8")


def _as_printed(options: SheetOptions) -> Matrix:
    """From kit.pdf to the paper. The PDF is scaled to cancel the printer's error, so the paper is true to size."""
    x, y = (length / 2 for length in options.page)
    across, down = (1 / factor for factor in options.correction.scale)
    return scaling(across, down, (x, y))
