"""A kit's picture files in; Art out, which draws itself in any box."""

from typing import TYPE_CHECKING, cast

from punchboard.draw.pictures.art import Art
from punchboard.draw.pictures.formats import SVG, identify
from punchboard.draw.pictures.parts import names_a_part, read_part
from punchboard.draw.pictures.raster import load_raster
from punchboard.kit import limits
from punchboard.kit.folder import Folder

if TYPE_CHECKING:
    from punchboard.draw.pictures.cuttings import PdfCutting

__all__ = ["SUFFIXES", "Art", "load_picture", "pdf_cutting"]

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".svgz", ".gif", ".bmp", ".tif", ".tiff", ".avif", ".jfif")


def load_picture(folder: Folder, name: str) -> Art:
    """Reads a picture by its content, whatever its name ends in. Raises a Fault if it cannot be printed."""
    if names_a_part(name):
        from punchboard.draw.pictures.cuttings import load_pdf_part, raster_part

        part = read_part(name)
        is_pdf = part.file.lower().endswith(".pdf")
        return load_pdf_part(folder, part) if is_pdf else raster_part(load_picture(folder, part.file), part)

    def read() -> bytes:
        return folder.read(name, limits.PICTURE_BYTES, "picture")

    data = read()
    if identify(data, name) == SVG:
        from punchboard.draw.pictures.svg import load_svg

        return load_svg(data, name, folder)
    raster = load_raster(data, name, read)
    return Art(raster.width, raster.height, raster.width, raster, suspicion=raster.suspicion())


def pdf_cutting(content: object) -> "PdfCutting | None":
    """The content of a picture, if it is cut from a PDF. PDFium is not loaded to find that out."""
    return cast("PdfCutting", content) if hasattr(content, "page") else None
