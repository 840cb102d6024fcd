"""Raster pictures. They are read again when written, so that a deck of photographs is never in memory at once."""

from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256

from punchboard.cache import cached
from punchboard.draw.model import Encoded
from punchboard.draw.pictures.formats import damaged, identify, png_header
from punchboard.draw.pictures.jpeg_damage import is_damaged_jpeg
from punchboard.kit import limits
from punchboard.problems import Fault

SLACK = 1.25  # scaling by less than this costs more time and sharpness than the bytes are worth


@dataclass(frozen=True, slots=True)
class Raster:
    key: str
    name: str
    width: int
    height: int
    read: Callable[[], bytes] = field(compare=False)
    warnings: tuple[Fault, ...] = field(default=(), compare=False)

    def encode(self, most_width: int) -> Encoded:
        # Checked afresh, for the file may have been saved again since it was loaded.
        data, most_width = self.read(), max(1, most_width)
        kind = identify(data, self.name)
        if kind == "PNG":
            header = png_header(data, self.name)
            if header.plain and header.width <= most_width * SLACK:
                return Encoded("png", data, header.width, header.height)
        return cached(("raster", data, most_width), lambda: _converted(data, self.name, kind, most_width))


def load_raster(data: bytes, name: str, read: Callable[[], bytes]) -> Raster:
    kind, digest = identify(data, name), sha256(data).hexdigest()
    header = png_header(data, name) if kind == "PNG" else None
    if header and not header.has_exif:
        limits.enforce(header.width * header.height, limits.PIXELS, f"pixels in {name}")
        return Raster(digest[:16], name, header.width, header.height, read)
    width, height, is_sound = cached(("examined", digest), lambda: _examined(data, name, kind))
    warnings = () if is_sound else (damaged(name, "has damaged pixel data, so part of it may print wrongly"),)
    return Raster(digest[:16], name, width, height, read, warnings)


def _converted(data: bytes, name: str, kind: str, most_width: int) -> Encoded:
    from punchboard.draw.pictures.convert import convert

    return convert(data, name, kind, most_width, SLACK)


def _examined(data: bytes, name: str, kind: str) -> tuple[int, int, bool]:
    """The upright size, and whether the pixels are sound."""
    from punchboard.draw.pictures.convert import measure

    width, height = measure(data, name, kind)
    return width, height, kind != "JPEG" or not is_damaged_jpeg(data)
