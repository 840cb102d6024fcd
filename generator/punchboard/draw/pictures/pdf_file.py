"""Someone's PDF, opened with PDFium: the size of its pages, where they are trimmed, and how they look."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from punchboard.draw import geometry
from punchboard.draw.model import PT, Box, Matrix
from punchboard.kit import limits
from punchboard.kit.folder import Folder, unreadable
from punchboard.problems import Fault, counted

_ONE_AT_A_TIME = threading.RLock()  # PDFium is not safe in threads, and the preview draws in several


class PageShape(NamedTuple):
    """A page as a viewer shows it, in mm from its top-left corner."""

    box: Box
    trim: Box | None  # its TrimBox, if that is smaller than the page
    bleed: float  # round the trim
    matrix: Matrix  # from the page's own coordinates to these


class PdfFile:
    def __init__(self, data: bytes, name: str) -> None:
        self.data, self.name, self.key = data, name, sha256(data).hexdigest()[:16]
        self._open_page: tuple[int, Any] | None = None
        try:
            with _ONE_AT_A_TIME:
                self._document = pypdfium2.PdfDocument(data)
                self.page_count = len(self._document)
        except pypdfium2.PdfiumError as error:
            if error.err_code == raw.FPDF_ERR_PASSWORD:
                raise Fault("locked-pdf", f"{name} needs a password.", "Save a copy without one.") from error
            raise self._damaged() from error
        limits.enforce(self.page_count, limits.PDF_PAGES, f"pages in {name}")

    def shape(self, number: int) -> PageShape:
        with self._page(number) as page:
            left, bottom, right, top = page.get_bbox()
            turn = page.get_rotation()
            trim_edges, bleed_edges = page.get_trimbox(fallback_ok=False), page.get_bleedbox(fallback_ok=False)
        width, height = (right - left) * PT, (top - bottom) * PT
        limits.enforce(max(width, height), limits.PIECE_MM, f"mm along one side of page {number} of {self.name}")
        if min(width, height) < 1:
            raise self._damaged()
        box = Box(0, 0, height, width) if turn % 180 else Box(0, 0, width, height)
        matrix = geometry.compose(geometry.placement(width, height, box, turn), (PT, 0, 0, -PT, -left * PT, top * PT))
        trim = _shown(trim_edges, matrix) if trim_edges else box
        room = _room(trim, box)
        if room < -0.1 or min(trim.width, trim.height) < 5 or trim.width + trim.height > width + height - 0.5:
            return PageShape(box, None, 0, matrix)
        if bleed_edges:
            room = min(room, _room(trim, _shown(bleed_edges, matrix)))
        return PageShape(box, trim, max(room, 0), matrix)

    def render(self, number: int, box: Box, pixels: tuple[int, int], turn: float = 0) -> Image.Image:
        """That part of the page as it would print, on white."""
        across, down = pixels[0] / box.width, pixels[1] / box.height
        turned = geometry.compose(geometry.rotation(turn, box.centre), (PT, 0, 0, PT, 0, 0))
        matrix = geometry.compose((across, 0, 0, down, -box.x * across, -box.y * down), turned)
        with (
            self._page(number) as page,
            closing(pypdfium2.PdfBitmap.new_native(*pixels, raw.FPDFBitmap_BGR)) as bitmap,
        ):
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, *pixels)
            whole, flags = raw.FS_RECTF(0, 0, *pixels), raw.FPDF_ANNOT | raw.FPDF_PRINTING
            raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, raw.FS_MATRIX(*matrix), whole, flags)
            image: Image.Image = bitmap.to_pil()  # a copy, as the order of its colours changes
        return image

    @contextmanager
    def _page(self, number: int) -> Iterator[Any]:
        """The last page stays open, as each of its cards is asked for in turn."""
        if not 1 <= number <= self.page_count:
            hint = f"It has {counted(self.page_count, 'page')}."
            raise Fault("missing-page", f"{self.name} has no page {number}.", hint)
        with _ONE_AT_A_TIME:
            if self._open_page and self._open_page[0] != number:
                self._open_page[1].close()
                self._open_page = None
            try:
                self._open_page = self._open_page or (number, self._document[number - 1])
            except pypdfium2.PdfiumError as error:
                raise self._damaged() from error
            yield self._open_page[1]

    def _damaged(self) -> Fault:
        message = f"{self.name} is damaged, cut short or not a PDF."
        return Fault("damaged-pdf", message, "Save, export or download it again.")


def open_pdf(folder: Folder, name: str) -> PdfFile:
    """Each card asks for its file, so the last few stay open until they are saved again."""
    path = folder.find(name, "picture")
    try:
        status = path.stat()
        limits.enforce(status.st_size, limits.PDF_BYTES, f"bytes in {name}")
        return _opened(path, name, (status.st_mtime_ns, status.st_size, status.st_ino))
    except OSError as error:
        raise unreadable(name, error) from error


@lru_cache(maxsize=4)
def _opened(path: Path, name: str, stamp: object) -> PdfFile:
    return PdfFile(path.read_bytes(), name)


def _shown(edges: tuple[float, float, float, float], matrix: Matrix) -> Box:
    return geometry.enclosing([geometry.apply(matrix, edges[:2]), geometry.apply(matrix, edges[2:])])


def _room(inner: Box, outer: Box) -> float:
    return min(inner.x - outer.x, inner.y - outer.y, outer.right - inner.right, outer.bottom - inner.bottom)
