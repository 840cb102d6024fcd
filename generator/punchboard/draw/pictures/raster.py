"""Raster pictures. They are read again when written, so that a deck of photographs is never in memory at once."""

from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256

from punchboard.cache import cached
from punchboard.draw.model import Encoded
from punchboard.draw.pictures.formats import damaged, identify, png_header
from punchboard.draw.pictures.jpeg_damage import is_damaged_jpeg
from punchboard.kit import limits
from punchboard.problems import Fault, Suspicion

SLACK = 1.25  # scaling by less than this costs more time and sharpness than the bytes are worth


@dataclass(unsafe_hash=True, slots=True)
class Raster:
    key: str
    name: str
    width: int
    height: int
    read: Callable[[], bytes] = field(compare=False)
    is_sound: bool | None = field(default=True, compare=False)  # None for a JPEG, until its pixels have been read

    def encode(self, most_width: int) -> Encoded:
        # Checked afresh, for the file may have been saved again since it was loaded.
        data, most_width = self.read(), max(1, most_width)
        kind = identify(data, self.name)
        if kind == "PNG":
            header = png_header(data, self.name)
            if header.plain and header.width <= most_width * SLACK:
                return Encoded("png", data, header.width, header.height)
        return cached(("raster", data, most_width), lambda: self._converted(data, kind, most_width))

    def _converted(self, data: bytes, kind: str, most_width: int) -> Encoded:
        from punchboard.draw.pictures.convert import convert

        encoded, is_known_sound = convert(data, self.name, kind, most_width, SLACK)
        if is_known_sound:
            self.is_sound = cached(("sound", data), lambda: True)
        return encoded

    def is_damaged(self) -> bool:
        if self.is_sound is None:
            try:
                data = self.read()
            except Fault:  # it has gone since it was loaded, which printing it reports
                return False
            self.is_sound = cached(("sound", data), lambda: not is_damaged_jpeg(data))
        return not self.is_sound

    def damage(self) -> Fault:
        return damaged(self.name, "has damaged pixel data, so part of it may print wrongly")

    def suspicion(self) -> Suspicion | None:
        """Scaling a photograph down shows whether it is sound, so a build need not decode it twice."""
        return None if self.is_sound else Suspicion(self.damage(), self.is_damaged)


def load_raster(data: bytes, name: str, read: Callable[[], bytes]) -> Raster:
    kind, digest = identify(data, name), sha256(data).hexdigest()
    header = png_header(data, name) if kind == "PNG" else None
    if header and not header.has_exif:
        limits.enforce(header.width * header.height, limits.PIXELS, f"pixels in {name}")
        return Raster(digest[:16], name, header.width, header.height, read)
    width, height = cached(("size", digest), lambda: _measured(data, name, kind))
    return Raster(digest[:16], name, width, height, read, None if kind == "JPEG" else True)


def _measured(data: bytes, name: str, kind: str) -> tuple[int, int]:
    from punchboard.draw.pictures.convert import measure

    return measure(data, name, kind)
