"""What can be told about a picture file without decoding it."""

import re
import struct
import zlib
from typing import NamedTuple

from punchboard.problems import Fault

SVG = "SVG"
_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "AVIF": rb"....ftypavi[fs]",
    SVG: rb"(\xef\xbb\xbf)?\s*<|\xff\xfe<\0|\xfe\xff\0<|\x1f\x8b",
}
_UNREADABLE = {
    "a HEIC photograph": rb"....ftyp(hei|hev|mif|msf)",
    "a PDF or Illustrator file": rb"%PDF",
    "a PostScript file": rb"%!PS|\xc5\xd0\xd3\xc6",
    "a Photoshop file": rb"8BPS",
    "a GIMP file": rb"gimp xcf",
    "a Git LFS pointer in place of the real file": rb"version https://git-lfs",
    "an empty file": rb"\Z",
}
_SRGB_GAMMA = range(45_000, 46_000)
_COMMON_FRAMES = (0xC0, 0xC1, 0xC2)  # Huffman-coded; PDF viewers need not read the others


class PngHeader(NamedTuple):
    width: int
    height: int
    plain: bool  # every viewer shows its bytes alike
    has_exif: bool


class JpegHeader(NamedTuple):
    common: bool
    complete: bool


def identify(data: bytes, name: str) -> str:
    """Pillow's name for the format, or SVG."""
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            return kind
    known = (kind for kind, signature in _UNREADABLE.items() if re.match(signature, data, re.DOTALL))
    raise unknown_format(name, next(known, "not a kind of picture that Punchboard reads"))


def unknown_format(name: str, kind: str) -> Fault:
    return Fault("picture-format", f"The picture '{name}' is {kind}.", "Save the picture as PNG, JPEG, WebP or SVG.")


def damaged(name: str, how: str = "is damaged or cut short") -> Fault:
    return Fault("damaged-picture", f"The picture '{name}' {how}.", "Save, export or download it again.")


def png_header(data: bytes, name: str) -> PngHeader:
    """Also checks that every chunk is there and intact."""
    view, at = memoryview(data), 8
    chunks: dict[bytes, memoryview] = {}
    try:
        while b"IEND" not in chunks:
            length, kind = struct.unpack_from(">I4s", data, at)
            end = at + 8 + length
            if struct.unpack_from(">I", data, end)[0] != zlib.crc32(view[at + 4 : end]):
                raise damaged(name)
            chunks.setdefault(kind, view[at + 8 : end])
            at = end + 4
        width, height, depth, colours, methods = struct.unpack(">IIBB3s", chunks.get(b"IHDR", b""))
    except struct.error:
        raise damaged(name) from None
    if not (width and height and b"IDAT" in chunks and data[12:16] == b"IHDR"):
        raise damaged(name)
    plain = (
        depth == 8
        and colours in (0, 2, 4, 6)
        and methods == b"\0\0\0"
        and not chunks.keys() & {b"tRNS", b"iCCP", b"acTL", b"eXIf"}
        and (b"gAMA" not in chunks or int.from_bytes(chunks[b"gAMA"]) in _SRGB_GAMMA)
    )
    return PngHeader(width, height, plain, b"eXIf" in chunks)


def jpeg_header(data: bytes) -> JpegHeader:
    at, common = 2, False
    while at + 4 <= len(data) and data[at] == 0xFF:
        marker = data[at + 1]
        if marker == 0xDA:  # the pixels start here, past any thumbnail and its own end marker
            return JpegHeader(common, data.rfind(b"\xff\xd9", at) > 0)
        common |= marker in _COMMON_FRAMES
        at += 1 if marker == 0xFF else 2 + int.from_bytes(data[at + 2 : at + 4])
    return JpegHeader(False, False)
