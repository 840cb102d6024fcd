"""Pictures as PDF images. JPEG and PNG data goes in as it is, without being decoded."""

import io
import struct
import time
import warnings
import zlib
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from punchboard.cache import cached
from punchboard.draw.model import Bitmap
from punchboard.draw.pictures import pdf_cutting
from punchboard.export.pdf_objects import PdfDocument

if TYPE_CHECKING:
    import PIL.Image

ImageStream = tuple[dict[str, Any], bytes]  # a PDF image's entries and data
_Layers = tuple[ImageStream, ImageStream | None]  # colours, and opacity if some of it shows through

_GREY, _RGB, _PALETTE = 0, 2, 3  # PNG colour types that PDF can take as they are
_SECONDS_ALONE = 0.1  # before other cores are worth starting
_MOST_THREADS = 4  # each may hold a whole photograph


class EmbeddedPicture:
    """Stored once, with enough pixels for its largest use."""

    def __init__(self, bitmap: Bitmap, name: str, document: PdfDocument) -> None:
        self.bitmap, self.name, self.reference = bitmap, name, document.reserve()
        self.pixels_wanted = 1


def finish_pictures(pictures: Sequence[EmbeddedPicture], document: PdfDocument) -> None:
    pictures = _not_copied(pictures, document)
    for picture, ((entries, data), mask) in zip(pictures, _all_layers(pictures), strict=True):
        if mask:
            entries = {**entries, "SMask": document.stream(*mask)}
        document.fill(picture.reference, entries, data)


def _not_copied(pictures: Sequence[EmbeddedPicture], document: PdfDocument) -> Sequence[EmbeddedPicture]:
    """Those that are cut from a PDF go in as they are drawn there, if they can."""
    cuttings = {picture: cutting for picture in pictures if (cutting := pdf_cutting(picture.bitmap))}
    if not cuttings:
        return pictures
    from punchboard.export.pdf_pages import PageCopier

    copier = PageCopier(document)
    copied = {picture for picture, cutting in cuttings.items() if copier.fill(picture.reference, cutting)}
    return [picture for picture in pictures if picture not in copied]


def _all_layers(pictures: Sequence[EmbeddedPicture]) -> Iterator[_Layers]:
    began = time.monotonic()
    for at, picture in enumerate(pictures):
        if time.monotonic() - began > _SECONDS_ALONE:
            yield from _in_threads(pictures[at:])
            return
        yield _layers(picture)


def _in_threads(pictures: Sequence[EmbeddedPicture]) -> Iterator[_Layers]:
    """Threads are enough, since the work is done by Pillow, zlib and resvg's processes."""
    from concurrent.futures import ThreadPoolExecutor
    from multiprocessing import parent_process

    from punchboard.processes import cores

    threads = 1 if parent_process() else min(cores(), _MOST_THREADS)  # an export already has a process for each core
    # Converting hides Pillow's warnings, and threads that overlap would not put the filters back.
    with warnings.catch_warnings(action="ignore"), ThreadPoolExecutor(threads) as pool:
        yield from pool.map(_layers, pictures)


def _layers(picture: EmbeddedPicture) -> _Layers:
    encoded = picture.bitmap.encode(picture.pixels_wanted)
    if encoded.format == "jpeg":
        return (_image(encoded.width, encoded.height) | _jpeg_entries(encoded.data), encoded.data), None
    if stream := _png_stream(encoded.data):
        return stream, None
    return cached(("pdf image", encoded.data), lambda: _parted(encoded.data))


def _image(width: int, height: int) -> dict[str, Any]:
    return {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height, "BitsPerComponent": 8}


def _jpeg_entries(data: bytes) -> dict[str, Any]:
    from PIL import JpegImagePlugin

    grey = JpegImagePlugin.JpegImageFile(io.BytesIO(data)).mode == "L"
    return {"ColorSpace": "/DeviceGray" if grey else "/DeviceRGB", "Filter": "/DCTDecode"}


def _png_stream(data: bytes) -> ImageStream | None:
    """None for a PNG with transparency, which PDF keeps apart from the colours."""
    chunks: dict[bytes, list[bytes]] = {}
    at = 8
    while at + 8 <= len(data) and b"IEND" not in chunks:
        length, kind = struct.unpack_from(">I4s", data, at)
        chunks.setdefault(kind, []).append(data[at + 8 : at + 8 + length])
        at += length + 12
    width, height, depth, colour_type = struct.unpack_from(">IIBB", chunks[b"IHDR"][0])
    if colour_type not in (_GREY, _RGB, _PALETTE) or b"tRNS" in chunks:
        return None
    space: Any = "/DeviceRGB" if colour_type == _RGB else "/DeviceGray"
    if colour_type == _PALETTE:
        palette = chunks[b"PLTE"][0]
        space = ["/Indexed", "/DeviceRGB", len(palette) // 3 - 1, f"<{palette.hex()}>"]
    layout = {"Predictor": 15, "Colors": 3 if colour_type == _RGB else 1, "Columns": width, "BitsPerComponent": depth}
    entries = {"ColorSpace": space, "BitsPerComponent": depth, "Filter": "/FlateDecode", "DecodeParms": layout}
    return _image(width, height) | entries, b"".join(chunks[b"IDAT"])


def _parted(png: bytes) -> _Layers:
    from PIL import Image, ImageFilter, PngImagePlugin

    image: Image.Image = PngImagePlugin.PngImageFile(io.BytesIO(png))
    if image.mode != "RGBA":
        image = image.convert("RGBA")
    alpha = image.getchannel("A")
    least_opacity, _ = alpha.getextrema()
    if least_opacity == 0:
        # Clear pixels are usually black, and would give a dark fringe in a viewer that smooths the picture.
        spread = image.convert("RGBa").filter(ImageFilter.BoxBlur(2)).convert("RGBA")
        spread.paste(image, mask=alpha.point([0] + [255] * 255, "1"))
        image = spread
    mask = None if least_opacity == 255 else _compressed(alpha, len(png) // 2)
    return _compressed(image.convert("RGB"), len(png) * 3 // 2), mask


def _compressed(image: "PIL.Image.Image", good_size: int) -> ImageStream:
    """Flat colour packs well as it is. Anything else needs PNG's filters, which take several times as long."""
    pixels = image.tobytes()
    if good_size < len(pixels) // 3:
        packed = zlib.compress(pixels, 2)
        if len(packed) <= good_size:
            space = "/DeviceRGB" if image.mode == "RGB" else "/DeviceGray"
            return _image(*image.size) | {"ColorSpace": space, "Filter": "/FlateDecode"}, packed
    file = io.BytesIO()
    image.info.clear()
    image.save(file, "PNG", compress_level=3)
    stream = _png_stream(file.getvalue())
    assert stream
    return stream
