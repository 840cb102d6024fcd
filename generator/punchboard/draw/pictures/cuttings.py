"""Part of a PDF's page, or of a picture, as a picture of its own."""

from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO
from math import ceil, sqrt

from PIL import Image

from punchboard.draw import geometry
from punchboard.draw.model import BLEED, Box, Encoded, Matrix
from punchboard.draw.pictures.art import Art
from punchboard.draw.pictures.parts import FilePart
from punchboard.draw.pictures.pdf_file import PdfFile, open_pdf
from punchboard.draw.pictures.raster import Raster
from punchboard.kit import limits
from punchboard.kit.folder import Folder
from punchboard.problems import Fault, excerpt

_USUAL_BLEED = 3.175  # further out from a TrimBox there may be marks


@dataclass(frozen=True, slots=True)
class PdfCutting:
    """A Bitmap, which the PDF writer can also copy as it is drawn."""

    key: str
    file: PdfFile = field(compare=False)
    page: int
    box: Box  # with its bleed
    bleed: float | None  # None for a whole page that does not say
    turn: float
    width = None  # it can be drawn with any number of pixels

    @property
    def matrix(self) -> Matrix:
        """From the page's own coordinates to a square of side 1, with y pointing up."""
        box = self.box
        turned = geometry.compose(geometry.rotation(self.turn, box.centre), self.file.shape(self.page).matrix)
        return geometry.compose(
            (1 / box.width, 0, 0, -1 / box.height, -box.x / box.width, box.bottom / box.height), turned
        )

    def render(self, width: int) -> Image.Image:
        ratio = self.box.height / self.box.width
        width = max(1, min(width, int(sqrt(limits.PDF_PIXELS / ratio))))
        return self.file.render(self.page, self.box, (width, ceil(width * ratio)), self.turn)

    def encode(self, most_width: int) -> Encoded:
        return _encoded(self.render(most_width), lossy=False)


@dataclass(frozen=True, slots=True)
class RasterCutting:
    key: str
    whole: Raster
    box: Box
    turn: float

    @property
    def width(self) -> int:
        return round(self.box.width)

    def encode(self, most_width: int) -> Encoded:
        width = max(1, min(most_width, self.width))
        sheet, lossy = decoded(self.whole)
        pixels = width, max(1, round(width * self.box.height / self.box.width))
        return _encoded(cut_out(sheet, self.box, pixels, self.turn), lossy)


def load_pdf_part(folder: Folder, part: FilePart) -> Art:
    file = open_pdf(folder, part.file)
    shape = file.shape(part.page or 1)
    bleed: float | None = None
    box = shape.box
    if part.box:
        _require_within(part, part.box, shape.box, "mm")
        bleed = min(part.bleed, BLEED)
        box = part.box.grown(bleed)
    elif shape.trim:
        bleed = min(shape.bleed, _USUAL_BLEED)
        box = shape.trim.grown(bleed)
    cutting = PdfCutting(str(part._replace(file=file.key)), file, part.page or 1, box, bleed, part.turn)
    return Art(box.width, box.height, None, cutting)


def raster_part(art: Art, part: FilePart) -> Art:
    if not isinstance(art.content, Raster) or not part.box or part.page:
        hint = "Only a PDF has pages, and a box cannot be cut from an SVG."
        raise Fault("bad-value", f"Cannot take the part {excerpt(str(part), 70)}.", hint)
    _require_within(part, part.box, Box(0, 0, art.width, art.height), "pixels")
    box = part.box.grown(min(part.bleed, min(part.box.width, part.box.height)))
    cutting = RasterCutting(str(part._replace(file=art.content.key)), art.content, box, part.turn)
    return Art(box.width, box.height, round(box.width), cutting, art.warnings, art.suspicion)


@lru_cache(maxsize=2)
def decoded(raster: Raster) -> tuple[Image.Image, bool]:
    """Its pixels on white, and whether they come from a JPEG."""
    encoded = raster.encode(raster.width)
    # Opened by its plug-in, as the limit on pixels is ours and has been applied.
    from PIL.JpegImagePlugin import JpegImageFile
    from PIL.PngImagePlugin import PngImageFile

    lossy = encoded.format == "jpeg"
    image = (JpegImageFile if lossy else PngImageFile)(BytesIO(encoded.data))
    if not image.has_transparency_data:
        return image.convert("RGB"), lossy
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB"), lossy


def cut_out(sheet: Image.Image, box: Box, pixels: tuple[int, int], turn: float) -> Image.Image:
    """`box` of the sheet, after the sheet is turned about the middle of the box."""
    full_size = max(1, round(box.width)), max(1, round(box.height))
    a, b, c, d, e, f = geometry.compose(geometry.rotation(-turn, box.centre), geometry.translation(box.x, box.y))
    piece = sheet.transform(
        full_size, Image.Transform.AFFINE, (a, c, e, b, d, f), Image.Resampling.BILINEAR, fillcolor="white"
    )
    return piece.resize(pixels, Image.Resampling.LANCZOS)


def _encoded(image: Image.Image, lossy: bool) -> Encoded:
    file = BytesIO()
    if lossy:
        image.save(file, "JPEG", quality=92, subsampling=0)
        return Encoded("jpeg", file.getvalue(), *image.size)
    image.save(file, "PNG", compress_level=3)
    return Encoded("png", file.getvalue(), *image.size)


def _require_within(part: FilePart, box: Box, whole: Box, unit: str) -> None:
    room = whole.grown(min(whole.width, whole.height) / 50)
    if box.x < room.x or box.y < room.y or box.right > room.right or box.bottom > room.bottom:
        hint = f"Keep it within {whole.width:.0f} x {whole.height:.0f} {unit}."
        raise Fault("bad-value", f"The box of {excerpt(str(part), 70)} runs off the edge.", hint)
