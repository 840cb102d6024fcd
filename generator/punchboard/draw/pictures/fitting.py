"""How a finished face meets its piece: the bleed that it has, whether it lies sideways, and how much would be lost."""

from collections.abc import Sequence
from typing import NamedTuple

Size = tuple[float, float]

USUAL_DPI = (300, 600, 1200)
SLIGHT_CROP = 0.04  # of a picture's width or height: under 2 mm from each end of a poker card

_WIDEST_BLEED = 6.5
_LEAST_BLEED = 0.8
# Print shops ask for 3 mm, 0.12 in or 1/8 in. Proportions alone cannot tell any other bleed from another shape of card.
_USUAL_BLEEDS = (2.7, 3.6)


class Fitting(NamedTuple):
    bleed: float  # mm
    turned: bool
    lost: float  # the share of the picture that covering the piece would cut off, bleed apart


def fit_face(picture: Size, piece: Size, scales: Sequence[float], bleed: float | None, may_turn: bool) -> Fitting:
    """`scales` are the mm that one of the picture's units may be. A `bleed` of None is worked out."""

    def laid(size: Size, turned: bool) -> Fitting:
        own = _own_bleed(picture, size, scales) if bleed is None else bleed
        return Fitting(own, turned, share_lost(picture, (size[0] + 2 * own, size[1] + 2 * own)))

    upright, sideways = laid(piece, False), laid((piece[1], piece[0]), True)
    return sideways if may_turn and sideways.lost < upright.lost - 2 * SLIGHT_CROP else upright


def share_lost(picture: Size, box: Size) -> float:
    narrower, wider = sorted((picture[0] / picture[1], box[0] / box[1]))
    return 1 - narrower / wider


def _own_bleed(picture: Size, piece: Size, scales: Sequence[float]) -> float:
    (width, height), (piece_width, piece_height) = picture, piece
    for scale in scales:
        across, down = (width * scale - piece_width) / 2, (height * scale - piece_height) / 2
        if abs(across - down) < 0.35 and -0.5 < across < _WIDEST_BLEED:
            return round((across + down) / 2, 3) if across > _LEAST_BLEED else 0
    if width == height:
        return 0
    # Solves (piece_width + 2 * bleed) / (piece_height + 2 * bleed) = width / height.
    bleed = (width * piece_height - height * piece_width) / (2 * (height - width))
    return round(bleed, 3) if _USUAL_BLEEDS[0] <= bleed <= _USUAL_BLEEDS[1] else 0
