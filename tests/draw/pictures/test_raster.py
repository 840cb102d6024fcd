"""Every kind of raster file is printed, and must look like the picture that was saved."""

import struct
import subprocess
import sys
import zlib
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageOps

from punchboard.draw.model import Box
from punchboard.draw.pictures import load_picture
from punchboard.kit.folder import Folder
from tests.draw.pictures.printing import on_white, printed, wrong_pixels


def quarters(mode, *colours):
    image = Image.new(mode, (2, 2))
    image.putdata(colours)
    return image.resize((96, 64), Image.Resampling.NEAREST)


COLOURS = quarters("RGB", (200, 30, 30), (30, 160, 60), (20, 40, 180), (128, 128, 128))
CLEAR = quarters("RGBA", (200, 30, 30, 255), (0, 0, 0, 0), (20, 40, 180, 128), (128, 128, 128, 255))
HOLED = quarters("RGB", (200, 30, 30), (30, 160, 60), (20, 40, 180), (255, 255, 255))
GREYS = quarters("L", 0, 85, 170, 255)
HOLED_GREYS = quarters("L", 0, 255, 170, 255)
DEEP = Image.fromarray(np.asarray(GREYS).astype(np.uint16) * 257)


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def png(width, height, depth, colours, rows, interlace=0, **extra):
    """For the kinds that Pillow does not write."""
    header = struct.pack(">IIBBBBB", width, height, depth, colours, 0, 0, interlace)
    chunks = {"IHDR": header, **extra, "IDAT": zlib.compress(rows), "IEND": b""}
    named = [kind.encode() + body for kind, body in chunks.items()]
    parts = [struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in named]
    return b"\x89PNG\r\n\x1a\n" + b"".join(parts)


def rows(pixels):
    return b"".join(b"\0" + row.tobytes() for row in pixels)


def interlaced(image):
    passes = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]
    return png(*image.size, 8, 2, b"".join(rows(np.asarray(image)[y::down, x::by]) for x, y, by, down in passes), 1)


def turned(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return exif


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
# A profile whose red is green and whose green is red.
SWAPPED = SRGB.replace(b"rXYZ", b"....").replace(b"gXYZ", b"rXYZ").replace(b"....", b"gXYZ")


def swapped(image):
    red, green, *rest = image.split()
    return Image.merge(image.mode, (green, red, *rest))


DEEP_COLOURS = rows((np.asarray(COLOURS).astype(np.uint16) * 257).astype(">u2"))
FILES = {
    "png": (saved(COLOURS, "PNG"), COLOURS),
    "png-alpha": (saved(CLEAR, "PNG"), CLEAR),
    "png-grey": (saved(GREYS, "PNG"), GREYS),
    "png-grey-alpha": (saved(CLEAR.convert("LA"), "PNG"), CLEAR.convert("LA")),
    "png-palette": (saved(COLOURS.quantize(4), "PNG"), COLOURS),
    "png-palette-alpha": (saved(CLEAR.quantize(4), "PNG"), CLEAR),
    "png-clear-colour": (saved(COLOURS, "PNG", transparency=(128, 128, 128)), HOLED),
    "png-clear-grey": (saved(GREYS, "PNG", transparency=85), HOLED_GREYS),
    "png-1-bit": (saved(HOLED_GREYS.point(lambda v: v // 255 * 255, "1"), "PNG"), quarters("L", 0, 255, 0, 255)),
    "png-1-bit-clear": (saved(GREYS.convert("1"), "PNG", transparency=0), quarters("L", 255, 255, 255, 255)),
    "png-2-bit-clear": (png(96, 64, 2, 0, rows(np.asarray(GREYS)[:, ::4]), tRNS=b"\0\1"), HOLED_GREYS),
    "png-16-bit-grey": (saved(DEEP, "PNG"), GREYS),
    "png-16-bit-grey-clear": (saved(DEEP, "PNG", transparency=85 * 257), HOLED_GREYS),
    "png-16-bit": (png(96, 64, 16, 2, DEEP_COLOURS), COLOURS),
    "png-16-bit-clear": (png(96, 64, 16, 2, DEEP_COLOURS, tRNS=b"\x80" * 6), HOLED),
    "png-interlaced": (interlaced(COLOURS), COLOURS),
    "png-animated": (saved(COLOURS, "PNG", save_all=True, append_images=[HOLED]), COLOURS),
    "png-profile": (saved(swapped(CLEAR), "PNG", icc_profile=SWAPPED), CLEAR),
    "jpeg": (saved(COLOURS, "JPEG", quality=98, subsampling=0), COLOURS),
    "jpeg-progressive-grey": (saved(GREYS, "JPEG", progressive=True), GREYS),
    "jpeg-rgb": (saved(COLOURS, "JPEG", keep_rgb=True), COLOURS),
    "jpeg-cmyk": (saved(COLOURS.convert("CMYK"), "JPEG"), COLOURS),
    "jpeg-profile": (saved(swapped(COLOURS), "JPEG", subsampling=0, icc_profile=SWAPPED), COLOURS),
    "jpeg-broken-profile": (saved(COLOURS, "JPEG", subsampling=0, icc_profile=b"broken"), COLOURS),
    "webp": (saved(CLEAR, "WEBP", lossless=True), CLEAR),
    "webp-lossy": (saved(GREYS, "WEBP", quality=95), GREYS),
    "gif": (saved(COLOURS, "GIF", save_all=True, append_images=[HOLED]), COLOURS),
    "bmp": (saved(COLOURS, "BMP"), COLOURS),
    "avif": (saved(GREYS, "AVIF", quality=95), GREYS),
    "tiff-cmyk": (saved(COLOURS.convert("CMYK"), "TIFF", compression="tiff_lzw"), COLOURS),
    "tiff-16-bit": (saved(DEEP, "TIFF"), GREYS),
}


def load(folder, data):
    (folder / "picture.png").write_bytes(data)
    return load_picture(Folder(folder), "picture.png")


def encode(folder, data, most_width):
    return load(folder, data).draw(Box(0, 0, 1, 1), 300).bitmap.encode(most_width)


@pytest.mark.parametrize("case", FILES)
def test_prints_as_it_was_saved(tmp_path, case):
    data, expected = FILES[case]
    art = load(tmp_path, data)
    assert (art.width, art.height, art.pixels) == (96, 64, 96)
    assert wrong_pixels(printed(art, tmp_path, (96, 64)), on_white(expected)) == 0


@pytest.mark.parametrize("case", FILES)
def test_scales_down_to_a_plain_file(tmp_path, case):
    data, expected = FILES[case]
    encoded = encode(tmp_path, data, 48)
    assert encoded == encode(tmp_path, data, 48)
    image = Image.open(BytesIO(encoded.data))
    assert (image.format.lower(), image.size) == (encoded.format, (encoded.width, encoded.height))
    assert encoded.format == ("jpeg" if case.startswith(("jpeg", "webp-lossy", "avif")) else "png")
    assert image.mode in ("L", "LA", "RGB", "RGBA")
    assert not image.info.keys() & {"icc_profile", "transparency", "exif", "interlace"}
    assert wrong_pixels(on_white(image), on_white(expected).reduce(2), tolerance=16) == 0


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_is_turned_upright(tmp_path, kind, orientation):
    data = saved(GREYS, kind, exif=turned(orientation))
    expected = ImageOps.exif_transpose(Image.open(BytesIO(saved(GREYS, "PNG", exif=turned(orientation)))))
    art = load(tmp_path, data)
    assert (art.pixels, art.height) == expected.size
    half = Image.open(BytesIO(encode(tmp_path, data, expected.width // 2).data))
    assert wrong_pixels(on_white(half), on_white(expected).reduce(2), tolerance=16) == 0


@pytest.mark.parametrize(
    "data",
    [
        FILES["png"][0],
        FILES["png-alpha"][0],
        FILES["jpeg"][0],
        FILES["jpeg-progressive-grey"][0],
        saved(COLOURS, "JPEG", icc_profile=SRGB, exif=turned(1)),
    ],
    ids=range(5),
)
def test_plain_files_are_untouched(tmp_path, data):
    assert encode(tmp_path, data, 80).data == encode(tmp_path, data, 5000).data == data


def test_cmyk_follows_its_profile(tmp_path):
    # A press on which only black ink shows.
    ramp, lab = bytes(range(256)), bytes([255, 128, 128, 0, 128, 128] * 8)
    table = b"mft1\0\0\0\0\4\3\2\0" + struct.pack(">9i", *[65536, 0, 0, 0] * 2, 65536) + ramp * 4 + lab + ramp * 3
    header = struct.pack(">I4xI", 144 + len(table), 0x02100000) + b"prtrCMYKLab " + SRGB[24:128]
    profile = header + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table
    inks = quarters("CMYK", (255, 0, 0, 0), (0, 0, 0, 255), (0, 255, 255, 255), (0, 255, 0, 0))
    page = printed(load(tmp_path, saved(inks, "JPEG", icc_profile=profile)), tmp_path, (96, 64))
    assert wrong_pixels(page, on_white(quarters("L", 255, 0, 0, 255))) == 0


def test_plain_png_needs_no_slow_library(tmp_path):
    COLOURS.save(tmp_path / "a.png")
    program = (
        "import sys, pathlib; from punchboard.draw.pictures import load_picture, Folder;"
        "load_picture(Folder(pathlib.Path()), 'a.png').content.encode(96);"
        "print(sys.modules.keys() & {'PIL', 'fontTools', 'tinycss2', 'resvg_py', 'numpy'})"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path).strip() == b"set()"
