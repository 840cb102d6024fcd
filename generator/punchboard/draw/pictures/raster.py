"""Raster pictures. They are read again when written, so that a deck of photographs is never in memory at once."""

from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256

from punchboard.draw.model import Encoded
from punchboard.draw.pictures.formats import identify, png_header
from punchboard.kit import limits

SLACK = 1.25  # scaling by less than this costs more time and sharpness than the bytes are worth


@dataclass(frozen=True, slots=True)
class Raster:
    key: str
    name: str
    width: int
    height: int
    read: Callable[[], bytes] = field(compare=False)

    def encode(self, most_width: int) -> Encoded:
        # Checked afresh, for the file may have been saved again since it was loaded.
        data, most_width = self.read(), max(1, most_width)
        kind = identify(data, self.name)
        if kind == "PNG":
            header = png_header(data, self.name)
            if header.plain and header.width <= most_width * SLACK:
                return Encoded("png", data, header.width, header.height)
        from punchboard.draw.pictures.convert import convert

        return convert(data, self.name, kind, most_width, SLACK)


def load_raster(data: bytes, name: str, read: Callable[[], bytes]) -> Raster:
    kind = identify(data, name)
    header = png_header(data, name) if kind == "PNG" else None
    if header and not header.has_exif:
        width, height = header.width, header.height
        limits.enforce(width * height, limits.PIXELS, f"pixels in {name}")
    else:
        from punchboard.draw.pictures.convert import measure

        width, height = measure(data, name, kind)
    return Raster(sha256(data).hexdigest()[:16], name, width, height, read)
