"""The `png` and `svg` exports: a file for each distinct face."""

from collections.abc import Sequence
from functools import partial

from punchboard.export.faces import FaceRef, sides_of
from punchboard.export.job import ExportJob, ExportOptions
from punchboard.export.plan import (
    QUANTITIES,
    ExportPlan,
    ImageCell,
    PlannedImage,
    by_component,
    distinct_faces,
    name_faces,
    pixels_of,
    quantities,
)
from punchboard.kit import limits
from punchboard.kit.model import Kit
from punchboard.pieces.model import Piece
from punchboard.problems import Problems, excerpt


def plan_png(job: ExportJob) -> ExportPlan:
    return _plan_singles(job, ".png")


def plan_svg(job: ExportJob) -> ExportPlan:
    return _plan_singles(job, ".svg")


def _plan_singles(job: ExportJob, suffix: str) -> ExportPlan:
    pieces, dpi, bleed = job.pieces, job.options.dpi, job.options.sheets.bleed
    plan = ExportPlan()
    names: dict[FaceRef, str] = {}
    for _, stem, members in by_component(job.kit, pieces):
        names |= name_faces(stem, members, job.digests, suffix)
    for name, piece, side in distinct_faces(pieces, names):
        face = sides_of(piece)[side]
        pixels = pixels_of(face.width + 2 * bleed, face.height + 2 * bleed, dpi)
        cell = ImageCell(FaceRef.of(piece, side), pixels, bleed=(bleed, bleed))
        plan.images.append(PlannedImage(name, pixels, dpi, (cell,), shaped=True))
    plan.documents[QUANTITIES] = partial(quantities, pieces, names)
    return plan


def small_enough(kit: Kit, pieces: Sequence[Piece], options: ExportOptions, problems: Problems) -> list[Piece]:
    """Reports, and leaves out, each component whose PNGs would pass the limit."""
    dpi, bleed = options.dpi, options.sheets.bleed
    kept: list[Piece] = []
    for component, _, members in by_component(kit, pieces):
        largest = max((piece.front for piece in members), key=lambda face: face.width * face.height)
        size = largest.width + 2 * bleed, largest.height + 2 * bleed
        width, height = pixels_of(*size, dpi)
        if width * height <= limits.EXPORT_PIXELS:
            kept += members
            continue
        most = int(dpi * (limits.EXPORT_PIXELS / ((width + 1) * (height + 1))) ** 0.5)
        message = (
            f"At {dpi} dpi, {excerpt(component.name)} would be {width:,} x {height:,} pixels, "
            f"which is more than the limit of {limits.EXPORT_PIXELS:,} in one image."
        )
        problems.error("limit", message, component.source, f"Use --dpi {most} or less, or export it as svg or pdf.")
    return kept
