"""The size of a card, from a measurement that may include bleed, or from a picture's pixels."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from punchboard.draw.pictures.fitting import USUAL_DPI, Size, fit_face, share_lost
from punchboard.kit.values import SIZES

POKER = SIZES["poker"]

_NAMED = ("poker", "standard", "bridge", "mini", "mini-us", "mini-euro", "tarot", "square", "large-square")
# Sleeves, business cards and other sizes that are sold, but have no name here.
_OTHERS = ((59, 86), (59, 92), (56, 87), (45, 68), (70, 120), (65, 100), (80, 120), (55, 85), (50.8, 88.9), (74, 105))
_KNOWN: tuple[Size, ...] = (*(SIZES[name] for name in _NAMED), *_OTHERS)
_USUAL_BLEEDS = (3, 3.048, 3.175)
_RARER_BLEEDS = (1.5, 1.5875, 2, 5)
_PAPERS = ((210, 297), (215.9, 279.4), (215.9, 355.6), (297, 420), (279.4, 431.8))
_SCREEN_DPI = 144  # a file that claims this or less says nothing of its printed size


class CardSize(NamedTuple):
    size: Size
    bleed: float = 0


def usual_sizes() -> list[CardSize]:
    """Upright and on their sides, with and without bleed."""
    upright = [CardSize(size, bleed) for bleed in (0, *_USUAL_BLEEDS) for size in _KNOWN]
    upright += [CardSize(SIZES[name], bleed) for bleed in _RARER_BLEEDS for name in ("poker", "standard")]
    return upright + [CardSize((size[1], size[0]), bleed) for size, bleed in upright]


def recognise(measured: Size, tolerance: float) -> CardSize | None:
    """The usual card that measures this, to within `tolerance` mm."""

    def error(card: CardSize) -> float:
        return distance(measured, (card.size[0] + 2 * card.bleed, card.size[1] + 2 * card.bleed))

    close = [card for card in usual_sizes() if error(card) <= tolerance]
    return min(close, key=lambda card: error(card) + (0.1 if card.bleed else 0), default=None)


def distance(size: Size, other: Size) -> float:
    return max(abs(size[0] - other[0]), abs(size[1] - other[1]))


def upright(size: Size) -> Size:
    return min(size), max(size)


def is_paper(size: Size) -> bool:
    """Whether it is a sheet for a home printer."""
    return any(distance(upright(size), paper) < 4 for paper in _PAPERS)


def stated_size(pixels: Size, dpi: float | None, bleed: float | None = None) -> Size | None:
    """The card that a picture was plainly made for, or None if only its shape is known."""
    usual, *finer = USUAL_DPI
    own = [dpi] if dpi and dpi > _SCREEN_DPI else []
    for tried in (*own, usual, *finer):
        card = recognise(_in_mm(pixels, tried, bleed or 0), tolerance=0.2)
        if card and not (card.bleed and bleed is not None):
            return card.size
    if own and not _usual_shape(pixels):
        width, height = _in_mm(pixels, own[0], bleed or 0)
        if min(width, height) >= 10 and max(width, height) <= 1000:
            return round(width, 1), round(height, 1)
    return None


def size_by_shape(picture: Size) -> Size:
    """A usual card of that shape, else a poker card if it is near, else the picture as long as a poker card."""
    if usual := _usual_shape(picture):
        return usual
    if share_lost(upright(picture), POKER) < 0.1:
        return _like(picture, POKER)
    scale = POKER[1] / max(picture)
    return max(5, round(picture[0] * scale, 1)), max(5, round(picture[1] * scale, 1))


def unified(sizes: Sequence[Size]) -> list[Size]:
    """Sizes that are within a millimetre of each other become the commonest of them, and lie as most of them do."""
    chosen: list[Size] = []
    for size, _ in Counter(map(upright, sizes)).most_common():
        if all(distance(size, other) >= 1 for other in chosen):
            chosen.append(size)
    near = [next(other for other in chosen if distance(upright(size), other) < 1) for size in sizes]
    lying = Counter(other for size, other in zip(sizes, near, strict=True) if size[0] > size[1])
    totals = Counter(near)
    return [(size[1], size[0]) if 2 * lying[size] > totals[size] else size for size in near]


def likely_grid(pixels: Size) -> tuple[int, int] | None:
    """The columns and rows of a large picture that is no card's shape, but that of several poker cards side by side."""
    if _usual_shape(pixels) or stated_size(pixels, None):
        return None
    grids = [(columns, rows) for columns in range(2, 11) for rows in range(1, 8) if pixels[0] / columns >= 250]
    fitting = [grid for grid in grids if share_lost((pixels[0] / grid[0], pixels[1] / grid[1]), POKER) < 0.025]

    def oddness(grid: tuple[int, int]) -> tuple[bool, bool, float]:
        """Programs give each card whole pixels, and Tabletop Simulator's sheets are 10 by 7."""
        return bool(pixels[0] % grid[0] or pixels[1] % grid[1]), grid != (10, 7), abs(pixels[0] / grid[0] - 500)

    return min(fitting, key=oddness, default=None)


def size_name(size: Size) -> str:
    """As it is written in game.yaml."""
    for name in _NAMED:
        if distance(upright(size), SIZES[name]) < 0.01:
            return f"{name} landscape" if size[0] > size[1] else name
    return f"{round(size[0], 2):g}x{round(size[1], 2):g}"


def _usual_shape(picture: Size) -> Size | None:
    if fit_face(upright(picture), POKER, (), None, may_turn=False).lost < 0.025:
        return _like(picture, POKER)
    for name in ("tarot", "bridge", "square"):
        if share_lost(upright(picture), SIZES[name]) < 0.015:
            return _like(picture, SIZES[name])
    return None


def _like(picture: Size, size: Size) -> Size:
    return (size[1], size[0]) if picture[0] > picture[1] else size


def _in_mm(pixels: Size, dpi: float, bleed: float) -> Size:
    return pixels[0] / dpi * 25.4 - 2 * bleed, pixels[1] / dpi * 25.4 - 2 * bleed
