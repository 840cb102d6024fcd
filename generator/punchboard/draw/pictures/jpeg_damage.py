"""Finds damage in a JPEG's pixel data. libjpeg warns of it and paints on, and Pillow drops the warning."""

import re

_DAMAGE = re.compile("premature end|bad Huffman code|bad arithmetic code|instead of RST", re.IGNORECASE)
_LEFT_OVER = re.compile(r"(\d+) extraneous bytes before marker 0x(d[0-79])")


def is_damaged_jpeg(data: bytes) -> bool:
    """A JPEG has no checksum, so damage is found only if it puts the decoder out of step."""
    import simplejpeg

    try:
        # At the smallest scale, which still reads every byte.
        simplejpeg.decode_jpeg(data, _colour_space(data), min_height=1, min_width=1, strict=True)
    except ValueError as complaint:
        return _means_damage(str(complaint), data)
    return False


def _colour_space(data: bytes) -> str:
    import simplejpeg

    _, _, stored, _ = simplejpeg.decode_jpeg_header(data)
    return "CMYK" if stored in ("CMYK", "YCCK") else "GRAY"


def _means_damage(complaint: str, data: bytes) -> bool:
    """libjpeg also complains of odd headers and of padding, which many sound files have."""
    left_over = _LEFT_OVER.search(complaint)
    if left_over is None:
        return _DAMAGE.search(complaint) is not None
    count, marker = int(left_over[1]), bytes.fromhex(f"ff{left_over[2]}")
    return bytes(count) + marker not in data
