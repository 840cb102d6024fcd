"""A picture's file as a card of some size, or as a sheet of cards."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PIL import Image

from punchboard.draw.model import Box
from punchboard.draw.pictures import Art, load_picture
from punchboard.draw.pictures.card_sizes import is_paper, likely_grid, recognise, size_by_shape, stated_size, upright
from punchboard.draw.pictures.convert import stated_dpi
from punchboard.draw.pictures.cuttings import cut_out, decoded
from punchboard.draw.pictures.fitting import Size, fit_face
from punchboard.draw.pictures.raster import Raster
from punchboard.kit.folder import Folder
from punchboard.sources.art.sheets import SourceSheet

_SCANNING_DPI = (300, 150, 200, 600, 400)
_PX = 25.4 / 96  # an SVG's unit
_FEWEST_SHEET_PIXELS = 1600
_NEAR_SHAPE = 0.1


class Measured(NamedTuple):
    file: str
    art: Art
    dpi: float | None

    @property
    def shape(self) -> Size:
        return self.art.width, self.art.height

    @property
    def is_card_shaped(self) -> bool:
        return max(self.shape) < _FEWEST_SHEET_PIXELS and likely_grid(self.shape) is None

    def own_size(self, bleed: float | None) -> Size | None:
        """The card that it was plainly made for."""
        if self.art.pixels is None:
            usual = recognise((self.art.width * _PX, self.art.height * _PX), tolerance=0.3)
            return usual.size if usual else stated_size(self.shape, None)
        return stated_size(self.shape, self.dpi, bleed)

    def sheet(self, number: int, told: bool) -> SourceSheet | None:
        """If it is the size of a sheet of paper, as a scan is, or is `told` to be a sheet."""
        if not isinstance(raster := self.art.content, Raster):
            return None
        width, height = self.shape
        tried = [self.dpi, *_SCANNING_DPI] if self.dpi else _SCANNING_DPI
        dpi = next((dpi for dpi in tried if is_paper((width / dpi * 25.4, height / dpi * 25.4))), None)
        if not told and (dpi is None or self.own_size(None) not in (None, self._whole())):
            return None
        per_mm = (dpi or 300) / 25.4
        box = Box(0, 0, width / per_mm, height / per_mm)
        return SourceSheet(self.file, number, box, partial(_render, raster, per_mm), per_mm, to_scale=dpi is not None)

    def _whole(self) -> Size | None:
        return (
            (round(self.shape[0] / self.dpi * 25.4, 1), round(self.shape[1] / self.dpi * 25.4, 1)) if self.dpi else None
        )


def measure(folder: Folder, file: str) -> Measured:
    art = load_picture(folder, file)
    return Measured(file, art, stated_dpi(folder.find(file)) if art.pixels else None)


def card_sizes(pictures: Sequence[Measured], bleed: float | None) -> list[Size]:
    """One that does not say its size joins the commonest size that has nearly its shape."""
    own = [picture.own_size(bleed) for picture in pictures]
    guessed = [size or size_by_shape(picture.shape) for picture, size in zip(pictures, own, strict=True)]
    commonest = [size for size, _ in Counter(map(upright, guessed)).most_common(8)]

    def joined(picture: Measured, guess: Size) -> Size:
        for size in commonest:
            if fit_face(upright(picture.shape), size, (), bleed, may_turn=False).lost < _NEAR_SHAPE:
                return (size[1], size[0]) if picture.art.width > picture.art.height else size
        return guess

    return [size or joined(picture, guess) for picture, size, guess in zip(pictures, own, guessed, strict=True)]


def _render(raster: Raster, per_mm: float, box: Box, pixels: tuple[int, int], turn: float) -> Image.Image:
    return cut_out(decoded(raster)[0], Box(*(length * per_mm for length in box)), pixels, turn)
