"""The `cut` export: for each sheet of kit.pdf, the lines that a cutting machine follows."""

from punchboard.draw.geometry import apply, compose, scaling, transformed
from punchboard.draw.model import Matrix
from punchboard.export.cut_files import CutSheet, cut_files
from punchboard.export.job import ExportJob
from punchboard.export.plan import ExportPlan
from punchboard.sheets.layout import SheetSide
from punchboard.sheets.options import KIT, SheetOptions


def plan_cuts(job: ExportJob) -> ExportPlan:
    """Files are named after pages. A sheet is cut once, from its front, so the guide and the backs have none."""
    pages = job.lay_out().files[KIT]
    digits = max(2, len(str(len(pages))))
    plan = ExportPlan()
    for page in pages:
        if page.sheet and page.side == "front":
            plan.documents |= cut_files(f"page-{page.number:0{digits}}", _lines(page, job.options.sheets))
    return plan


def _lines(page: SheetSide, options: SheetOptions) -> CutSheet:
    printer = _as_printed(options)
    slits, outlines, scores = [], [], []
    if page.fold:
        start, end = page.fold
        scores.append((apply(printer, start), apply(printer, end)))
    for placed in page.placements:
        # A sheet with a fold is glued shut before it is cut, so its backs are cut with its fronts.
        if placed.face == "front":
            matrix, shape = compose(printer, placed.matrix), placed.shape
            slits.append(transformed(shape.slits, matrix))
            outlines.append(transformed(shape.outline, matrix))
            scores += [(apply(matrix, start), apply(matrix, end)) for start, end in shape.folds]
    return CutSheet(*options.page, slits=slits, outlines=outlines, scores=scores)


def _as_printed(options: SheetOptions) -> Matrix:
    """From kit.pdf to the paper. The PDF is scaled to cancel the printer's error, so the paper is true to size."""
    x, y = (length / 2 for length in options.page)
    across, down = (1 / factor for factor in options.correction.scale)
    return scaling(across, down, (x, y))
