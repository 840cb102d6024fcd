"""A sheet as an array: where its ink is, where straight edges run, and how crooked it was scanned."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops

from punchboard.draw.model import Box

Mask = NDArray[np.bool_]

_STEEPEST_SKEW = 3.0  # degrees
_SCANNER_SHADOW = 3  # mm along the edges of a scan


class SheetInk(NamedTuple):
    """Every array is indexed by row and then column, so code for one direction serves the other through `flipped`."""

    per_mm: float
    depth: NDArray[np.uint8]  # how far each pixel is from the colour of the paper
    inked: Mask
    upright_edges: Mask  # the colour changes from left to right, and does so for some way down
    level_edges: Mask
    scanned: bool

    def flipped(self) -> "SheetInk":
        return SheetInk(self.per_mm, self.depth.T, self.inked.T, self.level_edges.T, self.upright_edges.T, self.scanned)

    def pixels(self, mm: float) -> int:
        return max(1, round(mm * self.per_mm))

    def window(self, box: Box) -> tuple[slice, slice]:
        left, top, right, bottom = (max(0, round(mm * self.per_mm)) for mm in (box.x, box.y, box.right, box.bottom))
        return slice(top, bottom), slice(left, right)

    def share_inked(self, box: Box) -> float:
        inside = self.inked[self.window(box)]
        return float(inside.mean()) if inside.size else 0


def read_ink(image: Image.Image, per_mm: float, coloured_paper: bool = False) -> SheetInk:
    pixels = np.asarray(image)
    rim = np.concatenate([pixels[2], pixels[-3], pixels[:, 2], pixels[:, -3]])
    paper = np.median(rim, axis=0).astype(np.uint8)
    if paper.min() < 200 and not coloured_paper:  # the art runs to the edges
        paper[:] = 255
    depth = _difference(image, Image.new("RGB", image.size, tuple(paper.tolist())))
    scanned = bool(paper.min() < 255 and (np.abs(rim - paper.astype(int)).max(axis=1) > 0).mean() > 0.2)
    inked = depth > (40 if scanned else 6)
    if scanned:
        shadow = round(_SCANNER_SHADOW * per_mm)
        inked[:shadow] = inked[-shadow:] = inked[:, :shadow] = inked[:, -shadow:] = False
    step, length = 30 if scanned else 10, max(2, round(1.2 * per_mm))
    changes_across = _difference(ImageChops.offset(image, 1, 0), ImageChops.offset(image, -1, 0)) > step
    changes_down = _difference(ImageChops.offset(image, 0, 1), ImageChops.offset(image, 0, -1)) > step
    return SheetInk(per_mm, depth, inked, lasting(changes_across, length), lasting(changes_down.T, length).T, scanned)


def lasting(mask: Mask, length: int) -> Mask:
    """Where it is set for `length` rows on end, from that row down."""
    result = mask.copy(order="K")
    reach = 1
    while reach < length:
        step = min(reach, length - reach)
        result[:-step] &= result[step:]
        result[-step:] = False
        reach += step
    return result


def runs(line: Mask) -> list[tuple[int, int]]:
    """The start and the end of each stretch that is set."""
    changes = np.flatnonzero(np.diff(line, prepend=False, append=False)).tolist()
    return list(zip(changes[::2], changes[1::2], strict=True))


def skew(ink: SheetInk) -> float:
    """The degrees clockwise that would level the sheet's long edges."""
    rows, columns = np.nonzero(ink.level_edges[:, ::8])
    if len(rows) < 100:
        return 0
    thinned = slice(None, None, len(rows) // 8000 + 1)
    down, across = rows[thinned], columns[thinned] * 8

    def sharpness(degrees: float) -> float:
        levelled = np.rint(down + across * np.tan(np.radians(degrees))).astype(int)
        return float(np.square(np.bincount(levelled - levelled.min())).sum())

    rough = max(np.arange(-_STEEPEST_SKEW, _STEEPEST_SKEW, 0.1).tolist(), key=sharpness)
    best: float = max(np.arange(rough - 0.1, rough + 0.1, 0.02).tolist(), key=sharpness)
    return round(best, 2) if sharpness(best) > 1.2 * sharpness(0) else 0


def _difference(image: Image.Image, other: Image.Image) -> NDArray[Any]:
    """In the channel that differs most."""
    red, green, blue = ImageChops.difference(image, other).split()
    return np.asarray(ImageChops.lighter(red, ImageChops.lighter(green, blue)))
