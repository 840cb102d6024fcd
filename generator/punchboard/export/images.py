"""Draws an export's images. PNGs go through our own PDF, so that they cannot differ from the print."""

import pathlib
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from punchboard.draw import geometry
from punchboard.draw.model import BLACK, Box, Group, Outline, Page, Path, Point
from punchboard.export.faces import FaceRef, face_page, sides_of, silhouette
from punchboard.export.pdf import pdf_bytes
from punchboard.export.plan import ImageCell, PlannedImage
from punchboard.export.svg import svg_text
from punchboard.export.thin_lines import at_true_weight
from punchboard.pieces.model import Piece

if TYPE_CHECKING:
    import PIL.Image

Finder = Callable[[FaceRef], Piece]

# The faces of a batch share one PDF, and so its fonts and pictures. Its size bounds the memory that is used.
_BATCH_FACES = 20
_BATCH_PIXELS = 20_000_000
# Compressing costs more than drawing. On flat colour, run lengths are quicker than the lowest level, and no larger.
_COMPRESSION: dict[str, Any] = {"compress_level": 1, "compress_type": zlib.Z_RLE}


def batches(images: Sequence[PlannedImage]) -> Iterator[list[PlannedImage]]:
    batch: list[PlannedImage] = []
    faces = pixels = 0
    for image in images:
        batch.append(image)
        faces, pixels = faces + len(image.cells), pixels + image.pixels[0] * image.pixels[1]
        if faces >= _BATCH_FACES or pixels >= _BATCH_PIXELS:
            yield batch
            batch, faces, pixels = [], 0, 0
    if batch:
        yield batch


def write_images(batch: Sequence[PlannedImage], find: Finder, folder: pathlib.Path, credit: str) -> None:
    """The images of one batch are all PNG or all SVG."""
    if batch[0].name.endswith(".svg"):
        for image in batch:
            [cell] = image.cells
            page = face_page(find(cell.view), cell.view.side, cell.bleed[0], shaped=True)
            (folder / image.name).write_bytes(svg_text(page).encode("utf-8"))
        return

    import pypdfium2
    from PIL import PngImagePlugin

    notes = PngImagePlugin.PngInfo()
    if credit:
        notes.add_text("Comment", credit)
    pages = [_page(cell, find(cell.view)) for image in batch for cell in image.cells]
    with closing(pypdfium2.PdfDocument(pdf_bytes(pages or [Page(1, 1, Group(()))]))) as document:
        numbers = iter(range(len(pages)))
        for image in batch:
            picture = _assembled(image, (_rendered(document, next(numbers), cell.pixels) for cell in image.cells))
            if image.shaped:
                _cut_out(picture, image.cells[0], find(image.cells[0].view))
            picture.save(folder / image.name, dpi=(image.dpi, image.dpi), pnginfo=notes, **_COMPRESSION)


def _page(cell: ImageCell, piece: Piece) -> Page:
    page = face_page(piece, cell.view.side, max(cell.bleed), shaped=False)
    size = page.width + 2 * cell.bleed[0], page.height + 2 * cell.bleed[1]
    box = Box(0, 0, *(size[::-1] if cell.turn % 180 else size))
    drawing = at_true_weight(page.drawing, cell.pixels[0] / box.width)
    return Page(box.width, box.height, Group((drawing,), geometry.placement(*page[:2], box, cell.turn)))


def _assembled(image: PlannedImage, faces: "Iterator[PIL.Image.Image]") -> "PIL.Image.Image":
    import PIL.Image

    if [cell.pixels for cell in image.cells] == [image.pixels]:
        return next(faces)
    sheet = PIL.Image.new("RGB", image.pixels, "white")
    for cell, face in zip(image.cells, faces, strict=True):
        sheet.paste(face, cell.at)
    return sheet


def _rendered(document: Any, number: int, pixels: tuple[int, int]) -> "PIL.Image.Image":
    """pypdfium2's own `render` takes a scale and rounds sizes up. PDFium itself takes the size."""
    import pypdfium2
    from pypdfium2 import raw

    with (
        closing(document[number]) as page,
        closing(pypdfium2.PdfBitmap.new_native(*pixels, raw.FPDFBitmap_BGR)) as bitmap,
    ):
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *pixels)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, 0)
        picture: PIL.Image.Image = bitmap.to_pil()  # a copy, as the order of its colours changes
    return picture


def _cut_out(picture: "PIL.Image.Image", cell: ImageCell, piece: Piece) -> None:
    """The art stays under the clear pixels, so the edge gets no fringe when the picture is scaled."""
    side = cell.view.side
    outline = silhouette(piece, side, 0 if cell.trimmed else cell.bleed[0])
    if outline:
        face = sides_of(piece)[side]
        picture.putalpha(_mask(outline, face.width, face.height, cell.bleed, cell.pixels))


@lru_cache(maxsize=2)
def _mask(outline: Outline, width: float, height: float, bleed: Point, pixels: tuple[int, int]) -> "PIL.Image.Image":
    import pypdfium2
    from PIL import ImageOps

    shape = Group((Path(outline, BLACK),), geometry.translation(*bleed))
    page = Page(width + 2 * bleed[0], height + 2 * bleed[1], shape)
    with closing(pypdfium2.PdfDocument(pdf_bytes([page]))) as document:
        return ImageOps.invert(_rendered(document, 0, pixels).convert("L"))
