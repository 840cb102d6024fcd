"""Pictures as PDF images. JPEG and PNG data goes in as it is, without being decoded."""

import io
import struct
from typing import Any

from punchboard.draw.model import Bitmap
from punchboard.export.pdf_objects import PdfDocument

_GREY, _RGB, _PALETTE = 0, 2, 3  # PNG colour types that PDF can take as they are


class EmbeddedPicture:
    """Stored once, with enough pixels for its largest use."""

    def __init__(self, bitmap: Bitmap, name: str, document: PdfDocument) -> None:
        self.bitmap, self.name, self.reference = bitmap, name, document.reserve()
        self.pixels_wanted = 1

    def finish(self, document: PdfDocument) -> None:
        encoded = self.bitmap.encode(self.pixels_wanted)
        entries, data = _jpeg(encoded.data) if encoded.format == "jpeg" else _png(encoded.data, document)
        document.fill(self.reference, {**_image(encoded.width, encoded.height), **entries}, data)


def _image(width: int, height: int) -> dict[str, Any]:
    return {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height, "BitsPerComponent": 8}


def _jpeg(data: bytes) -> tuple[dict[str, Any], bytes]:
    from PIL import JpegImagePlugin

    grey = JpegImagePlugin.JpegImageFile(io.BytesIO(data)).mode == "L"
    return {"ColorSpace": "/DeviceGray" if grey else "/DeviceRGB", "Filter": "/DCTDecode"}, data


def _png(data: bytes, document: PdfDocument) -> tuple[dict[str, Any], bytes]:
    chunks: dict[bytes, list[bytes]] = {}
    at = 8
    while at + 8 <= len(data) and b"IEND" not in chunks:
        length, kind = struct.unpack_from(">I4s", data, at)
        chunks.setdefault(kind, []).append(data[at + 8 : at + 8 + length])
        at += length + 12
    width, height, depth, colour_type = struct.unpack_from(">IIBB", chunks[b"IHDR"][0])
    if colour_type not in (_GREY, _RGB, _PALETTE) or b"tRNS" in chunks:
        colour, alpha = _without_alpha(data)
        mask_entries, mask = _png(alpha, document)
        entries, pixels = _png(colour, document)
        return {**entries, "SMask": document.stream({**_image(width, height), **mask_entries}, mask)}, pixels
    space: Any = "/DeviceRGB" if colour_type == _RGB else "/DeviceGray"
    if colour_type == _PALETTE:
        palette = chunks[b"PLTE"][0]
        space = ["/Indexed", "/DeviceRGB", len(palette) // 3 - 1, f"<{palette.hex()}>"]
    layout = {"Predictor": 15, "Colors": 3 if colour_type == _RGB else 1, "Columns": width, "BitsPerComponent": depth}
    entries = {"ColorSpace": space, "BitsPerComponent": depth, "Filter": "/FlateDecode", "DecodeParms": layout}
    return entries, b"".join(chunks[b"IDAT"])


def _without_alpha(data: bytes) -> tuple[bytes, bytes]:
    """Two PNGs, because PDF keeps a picture's transparency apart from its colours."""
    from PIL import Image, ImageFilter, PngImagePlugin

    image = PngImagePlugin.PngImageFile(io.BytesIO(data)).convert("RGBA")
    image.info.clear()
    colour, alpha = io.BytesIO(), io.BytesIO()
    # Clear pixels are usually black, and would give a dark fringe in a viewer that smooths the picture.
    spread = image.convert("RGBa").filter(ImageFilter.BoxBlur(2)).convert("RGBA")
    seen = image.getchannel("A").point(lambda opacity: 255 * (opacity > 0))
    Image.composite(image, spread, seen).convert("RGB").save(colour, "PNG", compress_level=3)
    image.getchannel("A").save(alpha, "PNG", compress_level=3)
    return colour.getvalue(), alpha.getvalue()
