"""Which sheets hold backs, and which back lies behind each card."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import ImageFilter

from punchboard.draw.model import Box
from punchboard.draw.pictures.card_sizes import distance
from punchboard.sources.art.sheets import CardPlace, SourceSheet

_THUMBNAIL = (60, 84)
_ALIKE = 24  # of 255: the most that any pixel of two thumbnails of one design differs


class PlacedCard(NamedTuple):
    sheet: SourceSheet
    place: CardPlace

    @property
    def picture(self) -> str:
        return self.sheet.picture(self.place)


def cards_on(sheets: Sequence[SourceSheet]) -> list[PlacedCard]:
    return [PlacedCard(sheet, place) for sheet in sheets for place in sheet.places]


def backs_behind(front: SourceSheet, back: SourceSheet) -> list[PlacedCard | None]:
    """For each card of `front`, what two-sided printing would put behind it."""
    if back.blank:
        return [None] * len(front.places)
    if not all(place.box for place in front.places):
        return [PlacedCard(back, back.places[0]) if back.places else None] * len(front.places)
    head_to_foot = _misfit(front, back, head_to_foot=True) < _misfit(front, back, head_to_foot=False) - 5
    return [_behind(place, back, head_to_foot) for place in front.places]


def are_duplex(sheets: Sequence[SourceSheet]) -> bool:
    """Whether every second sheet is plainly the back of the one before: by its few designs, or its mirrored layout."""
    fronts, backs = sheets[::2], sheets[1::2]
    if len(fronts) != len(backs) or not all(sheet.places for sheet in fronts) or all(sheet.blank for sheet in backs):
        return False
    pairs = list(zip(fronts, backs, strict=True))
    if any(back.places and distance(front.places[0].size, back.places[0].size) > 7 for front, back in pairs):
        return False
    if any(_is_mirrored(front, back) for front, back in pairs):
        return True
    if any(back.places and len(back.places) < len(front.places) for front, back in pairs):
        return False
    behind = [card for front, back in pairs for card in backs_behind(front, back) if card]
    most = max(1, min(len(behind) // 3, 12))
    designs = _designs(behind, most)
    if len(behind) < 2 or len(designs) > most:
        return False
    faces = cards_on(fronts)
    if any(_look_alike(face, design) for face in faces[:: len(faces) // 20 + 1] for design in designs):
        return False
    return len(_designs(faces, 2 * len(designs))) >= 2 * len(designs)


def closing_backs(sheets: Sequence[SourceSheet]) -> int:
    """How many sheets at the end hold nothing but one design, which is plainly the back of all the others."""
    last = cards_on(sheets[-1:])
    count = 0
    for sheet in reversed(sheets):
        if not last or not sheet.places or len(_designs([last[0], *cards_on([sheet])], 1)) > 1:
            break
        count += 1
    faces = cards_on(sheets[: len(sheets) - count])
    if not count or len(_designs(faces, 1)) < 2:
        return 0
    if len(cards_on(sheets[-count:])) == len(faces):
        return count
    is_full_sheet = len(last) > 1 and len(last) == max(len(sheet.places) for sheet in sheets)
    # Where other sheets repeat one card too, this is just one more.
    others_vary = all(len(_designs(cards_on([sheet]), 1)) > 1 for sheet in sheets[:-count] if len(sheet.places) > 1)
    return count if is_full_sheet and others_vary else 0


def _is_mirrored(front: SourceSheet, back: SourceSheet) -> bool:
    """A part-filled or off-centre sheet is followed by its mirror image, where another front would start alike."""
    if len(front.places) != len(back.places) or not all(place.box for place in (*front.places, *back.places)):
        return False
    as_laid = max(_gap(place.box, back) for place in front.places if place.box)
    return as_laid > 4 and min(_misfit(front, back, False), _misfit(front, back, True)) < 2


def _mirrored(box: Box, sheet: SourceSheet, head_to_foot: bool) -> Box:
    if head_to_foot:
        return box._replace(y=sheet.box.height - box.bottom)
    return box._replace(x=sheet.box.width - box.right)


def _gap(box: Box, sheet: SourceSheet) -> float:
    """To the nearest card of the sheet."""
    return min((distance(box.centre, place.box.centre) for place in sheet.places if place.box), default=0)


def _misfit(front: SourceSheet, back: SourceSheet, head_to_foot: bool) -> float:
    return max(_gap(_mirrored(place.box, back, head_to_foot), back) for place in front.places if place.box)


def _behind(place: CardPlace, back: SourceSheet, head_to_foot: bool) -> PlacedCard | None:
    assert place.box
    box = _mirrored(place.box, back, head_to_foot)
    turn = 180 if head_to_foot else 0
    same_size = [other for other in back.places if distance(other.size, place.size) < 1]
    for other in same_size:
        if other.box and distance(other.box.centre, box.centre) < min(place.size) / 2:
            return PlacedCard(back, other._replace(turn=other.turn + turn))
    # A sheet of backs often has no lines, or is one pattern from edge to edge.
    return None if same_size else PlacedCard(back, CardPlace(place.size, box, turn=turn))


def _designs(cards: Sequence[PlacedCard], most: int) -> list[PlacedCard]:
    """One card of each design. It stops looking once there are more than `most`."""
    designs: list[PlacedCard] = []
    for card in cards:
        if not any(_look_alike(card, design) for design in designs):
            designs.append(card)
        if len(designs) > most:
            break
    return designs


def _look_alike(card: PlacedCard, other: PlacedCard) -> bool:
    return bool(np.abs(_thumbnail(card) - _thumbnail(other)).max() <= _ALIKE)


@lru_cache(maxsize=64)
def _thumbnail(card: PlacedCard) -> NDArray[Any]:
    """Blurred, and without its rim, so that a hair's difference in where it was cut does not show."""
    box = card.place.box or card.sheet.trim or card.sheet.box
    pixels = 3 * _THUMBNAIL[0], 3 * _THUMBNAIL[1]
    image = card.sheet.render(box.grown(-min(box.width, box.height) / 30), pixels, card.place.turn)
    return np.asarray(image.reduce(3).filter(ImageFilter.GaussianBlur(1.2)), dtype=np.int16)
