"""How a picture meets its window, so that no head is cut off."""

import io
from functools import lru_cache

from punchboard.draw.assets import Assets
from punchboard.draw.model import Box
from punchboard.draw.pictures import Art
from punchboard.draw.pictures.raster import Raster
from punchboard.problems import Fault

# The share of a picture that may be lost.
_FROM_HEIGHT, _FROM_WIDTH, _FROM_DRAWING = 0.56, 0.26, 0.1
_FROM_THE_TOP = 0.06  # of what is lost: the rest goes from the foot


def crop(name: str, window: Box, assets: Assets) -> tuple[str, tuple[float, float]]:
    """Its `fit` and its `focus`."""
    whole = "contain", (0.5, 0.5)
    try:
        art = assets.picture(name)
    except Fault:  # reported when it is drawn
        return whole
    if min(window.width, window.height) <= 0:
        return whole
    tallness = (art.height / art.width) / (window.height / window.width)
    lost = 1 - min(tallness, 1 / tallness)
    # A drawing or a cut-out is one figure, which runs to its edges.
    if lost > _FROM_DRAWING and (art.pixels is None or _is_cut_out(art)):
        return whole
    if lost > (_FROM_HEIGHT if tallness > 1 else _FROM_WIDTH):
        return whole
    return "cover", (0.5, round(_FROM_THE_TOP * lost + (1 - lost) / 2, 3))


def _is_cut_out(art: Art) -> bool:
    return isinstance(art.content, Raster) and _has_clear_corner(art.content)


@lru_cache(maxsize=4096)
def _has_clear_corner(raster: Raster) -> bool:
    data = raster.read()
    opaque_png = data.startswith(b"\x89PNG") and data[25] in (0, 2) and b"tRNS" not in data
    if opaque_png or data.startswith(b"\xff\xd8"):  # known without decoding
        return False
    from PIL import Image

    try:
        with Image.open(io.BytesIO(data)) as image:
            corners = [(x, y, x + 1, y + 1) for x in (0, image.width - 1) for y in (0, image.height - 1)]
            return any(image.crop(corner).convert("RGBA").tobytes()[3] < 128 for corner in corners)
    except (OSError, ValueError, SyntaxError):  # reported when it is written
        return False
