"""Bleed for a card that is cut from a PDF. Mirroring it would draw its whole page eight more times."""

from collections.abc import Iterator, Sequence

from PIL import Image

from punchboard.draw import geometry
from punchboard.draw.model import BLEED, Box, Colour, Group, Path
from punchboard.draw.pictures.cuttings import PdfCutting

_SAMPLES_A_MM = 3
_INSET = 2  # samples: past any line that was drawn along the cut
_ALIKE = 10  # of 255, in every channel
_TUCK = 0.1  # mm under the art, or viewers would show a white line between the two

_Pixel = tuple[int, ...]


def spread_edges(cutting: PdfCutting, placed: Box) -> Group:
    """The colours along its four edges, drawn outwards as bands."""
    image = cutting.render(max(3 * _INSET, round(placed.width * _SAMPLES_A_MM)))
    if min(image.size) <= 2 * _INSET:
        return Group(())
    image = image.crop((_INSET, _INSET, image.width - _INSET, image.height - _INSET))
    width, height = image.size
    outer, depth = placed.grown(BLEED), BLEED + _TUCK
    bands: list[tuple[Box, _Pixel]] = []
    for row, y in ((0, outer.y), (height - 1, outer.bottom - depth)):
        for start, end, pixel in _runs(_pixels(image, (0, row, width, row + 1)), placed.x, placed.width):
            bands.append((Box(start, y, end - start, depth), pixel))
    for column, x in ((0, outer.x), (width - 1, outer.right - depth)):
        for start, end, pixel in _runs(_pixels(image, (column, 0, column + 1, height)), placed.y, placed.height):
            bands.append((Box(x, start, depth, end - start), pixel))
    inked = [(box, Colour(*(round(part / 255, 3) for part in pixel))) for box, pixel in bands if min(pixel) < 255]
    return Group(tuple(Path(geometry.rectangle(box), colour) for box, colour in inked), role="decor")


def _pixels(image: Image.Image, edges: tuple[int, int, int, int]) -> list[_Pixel]:
    data = image.crop(edges).tobytes()
    return [tuple(data[at : at + 3]) for at in range(0, len(data), 3)]


def _runs(pixels: Sequence[_Pixel], origin: float, length: float) -> Iterator[tuple[float, float, _Pixel]]:
    """Where each stretch of one colour starts and ends. The first and last go on into the corners."""
    step = length / (len(pixels) + 2 * _INSET)
    start, colour = origin - BLEED, pixels[0]
    for index, pixel in enumerate(pixels):
        if max(abs(new - old) for new, old in zip(pixel, colour, strict=True)) > _ALIKE:
            end = origin + (index + _INSET) * step
            yield start, end + _TUCK, colour
            start, colour = end, pixel
    yield start, origin + length + BLEED, colour
