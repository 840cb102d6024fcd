"""Any raster picture into an upright 8-bit sRGB one, through Pillow."""

import math
import os
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import lru_cache
from io import BytesIO
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from punchboard.draw.model import Encoded
from punchboard.draw.pictures.formats import damaged, jpeg_header
from punchboard.kit import limits
from punchboard.problems import Fault

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

_ORIENTATION = 0x0112
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = (_TURNS[5], _TURNS[6], _TURNS[7], _TURNS[8])
_SOLID_MODES = {"1": "L", "L": "L", "LA": "L", "CMYK": "CMYK"}
_QUICK_PIXELS = 2_000_000
_BAND = 96  # rows
_SHRINKS_ENOUGH = 1.25
_JPEG_SIDE = 65_500
_PNG_DEPTH_AT = 24  # the byte of its header that gives the bits of a sample
_STDERR = threading.Lock()


def measure(data: bytes, name: str, kind: str) -> tuple[int, int]:
    """The upright size. The pixels are decoded too, unless that is slow and the file is plainly whole."""
    with _opened(data, name, kind) as image:
        if kind != "JPEG":
            image.load()
        size = _swapped(image.size, _turn(image))
        if kind == "JPEG" and (image.width * image.height <= _QUICK_PIXELS or not jpeg_header(data).complete):
            _try_decoding(image)
        return size


def stated_dpi(file: Path) -> float | None:
    """As the file says, which it often does with no meaning."""
    with suppress(Exception), warnings.catch_warnings(action="ignore"), Image.open(file) as image:
        return float(image.info["dpi"][0]) or None
    return None


def convert(data: bytes, name: str, kind: str, most_width: int, slack: float) -> tuple[Encoded, bool]:
    """Also whether it is a JPEG whose pixel data proved to be sound."""
    with _opened(data, name, kind) as image:
        if kind != "JPEG":
            image.load()  # a TIFF turns itself upright as it loads
        turn, profile = _turn(image), image.info.get("icc_profile")
        width, height = _swapped(image.size, turn)
        if width > most_width * slack:
            width, height = most_width, max(1, round(height * most_width / width))
        elif kind == "JPEG" and turn is None and _is_plain_jpeg(image, data):
            _try_decoding(image)
            return Encoded("jpeg", data, width, height), False
        size = _swapped((width, height), turn)
        sound = _sound_photograph(image, data, size) if kind == "JPEG" else None
        result = sound or _scaled(image, size, data[_PNG_DEPTH_AT] if kind == "PNG" else 8)
        if turn is not None:
            result = result.transpose(turn)
        result = _srgb(result, profile)
        result.info = {}
        file = BytesIO()
        if _is_lossy(data, kind) and "A" not in result.mode and max(size) <= _JPEG_SIDE:
            result.save(file, "JPEG", quality=92, subsampling=0)
            return Encoded("jpeg", file.getvalue(), width, height), bool(sound)
        result.save(file, "PNG", compress_level=3)
        return Encoded("png", file.getvalue(), width, height), bool(sound)


def _scaled(image: Image.Image, size: tuple[int, int], depth: int) -> Image.Image:
    drafted = image.draft(None, size)
    box = drafted[1] if drafted else None
    return _eight_bit(image, depth).resize(size, Image.Resampling.LANCZOS, box=box, reducing_gap=3)


def _sound_photograph(jpeg: Image.Image, data: bytes, size: tuple[int, int]) -> Image.Image | None:
    """Scaled from the fewest eighths of its size that give `size`; Pillow only halves. None if libjpeg complains."""
    if jpeg.mode not in ("RGB", "L") or jpeg.width * jpeg.height <= _QUICK_PIXELS:
        return None
    import simplejpeg

    eighths = math.ceil(8 * max(size[0] / jpeg.width, size[1] / jpeg.height))
    width, height = jpeg.width * eighths / 8, jpeg.height * eighths / 8
    space = "RGB" if jpeg.mode == "RGB" else "GRAY"
    try:
        pixels = simplejpeg.decode_jpeg(
            data, space, min_width=math.ceil(width), min_height=math.ceil(height), strict=True
        )
    except ValueError:
        return None
    # A band at a time, or three copies of the photograph would be in memory at once.
    result, rows_to_one = Image.new(jpeg.mode, size), height / size[1]
    # The narrow filter takes half the time, but blurs unless the picture shrinks enough.
    resampling = Image.Resampling.HAMMING if rows_to_one > _SHRINKS_ENOUGH else Image.Resampling.BICUBIC
    for top in range(0, size[1], _BAND):
        rows = min(_BAND, size[1] - top)
        start, end = top * rows_to_one, min(height, (top + rows) * rows_to_one)
        first, last = max(0, int(start - 2 * rows_to_one)), math.ceil(end + 2 * rows_to_one)  # as the filters reach
        band = pixels[first:last]
        source = Image.frombytes(jpeg.mode, (band.shape[1], band.shape[0]), band)
        scaled = source.resize((size[0], rows), resampling, box=(0, start - first, width, end - first))
        result.paste(scaled, (0, top))
    return result


@contextmanager
def _opened(data: bytes, name: str, kind: str) -> Iterator[Image.Image]:
    what = f"pixels in {name}"
    try:
        with (
            _hushed() if kind == "TIFF" else nullcontext(),
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=[kind]) as image,
        ):
            limits.enforce(image.width * image.height, limits.PIXELS, what)
            yield image
    except Fault:
        raise
    except Image.DecompressionBombError:
        limits.enforce(float("inf"), limits.PIXELS, what)
    except Exception as error:  # Pillow's decoders raise errors of many kinds
        raise damaged(name, "is damaged, cut short or saved in a way that Punchboard cannot read") from error


@contextmanager
def _hushed() -> Iterator[None]:
    """libtiff writes its complaints straight to the process's stderr."""
    with _STDERR, Path(os.devnull).open("wb") as nowhere:
        stderr = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(stderr, 2)
            os.close(stderr)


def _try_decoding(jpeg: Image.Image) -> None:
    jpeg.draft(None, (1, 1))
    jpeg.load()


def _turn(image: Image.Image) -> Image.Transpose | None:
    try:
        return _TURNS.get(image.getexif().get(_ORIENTATION, 1))
    except Exception:  # viewers show a picture with damaged EXIF data as it is stored
        return None


def _swapped(size: tuple[int, int], turn: Image.Transpose | None) -> tuple[int, int]:
    return (size[1], size[0]) if turn in _SIDEWAYS else size


def _is_plain_jpeg(image: Image.Image, data: bytes) -> bool:
    usual_colours = image.mode == "L" or (image.mode == "RGB" and image.info.get("adobe_transform") != 0)
    header = jpeg_header(data)
    if not (usual_colours and header.common and header.complete):
        return False
    return _to_srgb(image.info.get("icc_profile"), image.mode) is None


def _is_lossy(data: bytes, kind: str) -> bool:
    if kind != "WEBP":
        return kind in ("JPEG", "AVIF")
    at = 12
    while at < len(data) and data[at : at + 4] not in (b"VP8 ", b"VP8L"):
        length = int.from_bytes(data[at + 4 : at + 8], "little")
        at += 8 + length + length % 2  # chunks are padded to an even length
    return data[at : at + 4] == b"VP8 "


def _eight_bit(image: Image.Image, depth: int) -> Image.Image:
    """In mode L, LA, RGB, RGBA or CMYK, with alpha only if something shows through."""
    clear = image.info.get("transparency")
    if image.mode == "F":
        return image.point(lambda value: value * 255).convert("L")
    if image.mode.startswith("I"):
        wide = image.convert("I")
        image = wide.point([(value + 128) // 257 for value in range(65536)], "L")
        if clear is not None:
            image.putalpha(wide.point([0 if value == clear else 255 for value in range(65536)], "L"))
        return image
    # Pillow brings a PNG's pixels to 8 bits, but not the colour that it names as transparent.
    if clear is not None and image.mode == "RGB" and depth == 16:
        image.info["transparency"] = tuple(value >> 8 for value in clear)
    elif clear is not None and image.mode == "L" and clear < 2**depth < 256:
        image.info["transparency"] = clear * 255 // (2**depth - 1)
    solid = _SOLID_MODES.get(image.mode, "RGB")
    if image.has_transparency_data:
        image = image if image.mode == solid + "A" else image.convert(solid + "A")
        if image.getchannel("A").getextrema() != (255, 255):
            return image
    return image if image.mode == solid else image.convert(solid)


def _srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    solid = image.mode.removesuffix("A")
    if transform := _to_srgb(profile, solid):
        result = transform.apply(image.convert(solid))
        if solid != image.mode:
            result.putalpha(image.getchannel("A"))
        return result
    return image.convert("RGB") if solid == "CMYK" else image


@lru_cache(maxsize=4)
def _to_srgb(profile: bytes | None, mode: str) -> "ImageCmsTransform | None":
    """None if the profile changes nothing, or is one that viewers would ignore."""
    if not profile:
        return None
    from PIL import ImageCms

    try:
        transform = ImageCms.buildTransform(
            ImageCms.ImageCmsProfile(BytesIO(profile)),
            ImageCms.createProfile("sRGB"),
            mode,
            "RGB",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except (OSError, ImageCms.PyCMSError):
        return None
    # Profiles that are sRGB go by many names, so try one out.
    colours = list(product((0, 40, 128, 200, 255), repeat=Image.getmodebands(mode)))
    probe = Image.frombytes(mode, (len(colours), 1), b"".join(map(bytes, colours)))
    pairs = zip(transform.apply(probe).tobytes(), probe.convert("RGB").tobytes(), strict=True)
    return transform if any(abs(after - before) > 3 for after, before in pairs) else None
