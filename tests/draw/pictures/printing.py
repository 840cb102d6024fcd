"""Prints a picture through the PDF writer and reads the pixels back."""

import numpy as np
import pypdfium2
from PIL import Image

from punchboard.draw.model import PT, Box, Group, Page
from punchboard.export.pdf import pdf_bytes


def printed(art, folder, size):
    """On white paper, one pixel to the point. Drawn larger first, because PDFium snaps edges to whole pixels."""
    box = Box(0, 0, size[0] * PT, size[1] * PT)
    (folder / "out.pdf").write_bytes(pdf_bytes([Page(box.width, box.height, Group((art.draw(box, 72),)))]))
    with pypdfium2.PdfDocument((folder / "out.pdf").read_bytes()) as pdf:
        return pdf[0].render(scale=2.99999).to_pil().convert("RGB").reduce(3).crop((0, 0, *size))


def on_white(image):
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")


def wrong_pixels(one, other, tolerance=8):
    """How many pixels of either are unlike everything within a pixel in the other. Edges may be smoothed apart."""
    assert one.size == other.size
    first, second = np.asarray(one, dtype=np.int16), np.asarray(other, dtype=np.int16)
    return int((_outside(first, second, tolerance) | _outside(second, first, tolerance)).sum())


def _outside(pixels, other, tolerance):
    height, width, _ = other.shape
    padded = np.pad(other, ((1, 1), (1, 1), (0, 0)), mode="edge")
    near = np.stack([padded[y : y + height, x : x + width] for y in range(3) for x in range(3)])
    low, high = near.min(axis=0), near.max(axis=0)
    slack = tolerance + (high - low) // 3
    return ((pixels < low - slack) | (pixels > high + slack)).any(axis=2)[1:-1, 1:-1]
