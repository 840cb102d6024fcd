"""The `png` and `svg` exports: a file for each distinct face."""

from collections.abc import Sequence
from functools import partial

from punchboard.export.faces import Digests, FaceRef, sides_of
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


def plan_singles(
    kit: Kit, pieces: Sequence[Piece], digests: Digests, suffix: str, dpi: int, bleed: float
) -> ExportPlan:
    plan = ExportPlan()
    names: dict[FaceRef, str] = {}
    for _, stem, members in by_component(kit, pieces):
        names |= name_faces(stem, members, digests, suffix)
    for name, piece, side in distinct_faces(pieces, names):
        face = sides_of(piece)[side]
        pixels = pixels_of(face.width + 2 * bleed, face.height + 2 * bleed, dpi)
        plan.images.append(
            PlannedImage(name, pixels, dpi, (ImageCell(FaceRef.of(piece, side), pixels, (bleed, bleed)),), True)
        )
    plan.documents[QUANTITIES] = partial(quantities, pieces, names)
    return plan


def small_enough(kit: Kit, pieces: Sequence[Piece], dpi: int, bleed: float, problems: Problems) -> list[Piece]:
    """Reports, and leaves out, each component whose PNGs would pass the limit."""
    kept: list[Piece] = []
    for component, _, members in by_component(kit, pieces):
        size = members[0].front.width + 2 * bleed, members[0].front.height + 2 * bleed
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
