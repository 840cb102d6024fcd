"""The `pdf` export: a file for each component, with one face on each page."""

from collections.abc import Iterator, Sequence
from functools import partial

from punchboard.draw.digest import shared
from punchboard.draw.model import Group, Outline, Page
from punchboard.export.cut_files import CutSheet, cut_files
from punchboard.export.faces import NET, face_page
from punchboard.export.job import ExportJob
from punchboard.export.names import stems
from punchboard.export.pdf import pdf_bytes
from punchboard.export.plan import ExportPlan, by_component
from punchboard.pieces.model import Piece


def plan_print_shop(job: ExportJob) -> ExportPlan:
    kit, bleed = job.kit, job.options.sheets.bleed
    plan = ExportPlan()
    for component, stem, members in by_component(kit, job.pieces):
        plan.documents[f"{stem}.pdf"] = partial(_pdf, members, bleed, f"{kit.title}: {component.title}", kit.language)
        ids, shapes = stems(piece.id for piece in members), dict[Outline, Piece]()
        for piece in members:
            shapes.setdefault(piece.outline, piece)
        for piece in shapes.values():
            if piece.front.shape != "square":  # a TrimBox can only be a rectangle
                name = f"{stem}_die-line" if len(shapes) == 1 else f"{stem}_die-line_{ids[piece.id]}"
                plan.documents |= cut_files(name, _die_line(piece))
    return plan


def _pdf(pieces: Sequence[Piece], bleed: float, title: str, language: str) -> bytes:
    return pdf_bytes(_pages(pieces, bleed), title=title, language=language)


def _pages(pieces: Sequence[Piece], bleed: float) -> Iterator[Page]:
    """Every copy, so that printing the file once makes the set. If any has a back, every other page is one."""
    backed = any(piece.back for piece in pieces)
    for piece in pieces:
        pages = [face_page(piece, NET if piece.sides else "front", bleed, shaped=bool(piece.sides))]
        if piece.back:
            pages.append(face_page(piece, "back", bleed, shaped=False))
        elif backed:
            pages.append(pages[0]._replace(drawing=Group(())))
        if piece.copies > 1:
            pages = [page._replace(drawing=shared([page.drawing])) for page in pages]
        for _ in range(piece.copies):
            yield from pages


def _die_line(piece: Piece) -> CutSheet:
    size = piece.front.width, piece.front.height
    return CutSheet(*size, slits=[piece.slits], outlines=[piece.outline], scores=piece.folds)
