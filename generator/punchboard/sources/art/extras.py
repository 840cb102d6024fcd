"""Pictures that lie among the cards, but are none: a preview, a logo, or the same cards on a sheet."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from punchboard.draw.pictures.card_sizes import stated_size, upright
from punchboard.draw.pictures.fitting import SLIGHT_CROP, Size, share_lost
from punchboard.sources.art.names import ArtName, name_key, shared_words

_EXTRA = re.compile(
    r"previews?|thumb(nail)?s?|logo|banner|header|(fav)?icon|screen ?shot.*|showcase|hand|mock ?up|overview|montage"
    r"|(contact |print |sprite ?)?sheets?|sprites?|atlas|all|(box )?(cover|art)|box|folder|template|background|promo"
)
_WORKING_FILE = re.compile(r"(blank |empty )?(template|frame|overlay|background|vorlage|plantilla|gabarit)")
_PUT_ASIDE = re.compile(r"old(?: versions?| cards)?|archived?|backups?|unused|drafts?|wip|rejected|scrapped|trash")
_FEWEST_CARDS = 3


def extras(names: Sequence[ArtName], shape_of: Callable[[ArtName], Size | None]) -> list[ArtName]:
    """Both the name and the pixels must say so: a card may be called Hand, and a deck may have one large card."""
    common = shared_words(names)

    def is_named_so(name: ArtName) -> bool:
        words = [word for word in name.key.split() if not word.isdecimal() and word not in common]
        return not name.side and bool(_EXTRA.fullmatch(" ".join(word for word in words if word != "cards")))

    suspects = {name: upright(shape) for name in names if is_named_so(name) and (shape := shape_of(name))}
    suspects = {name: shape for name, shape in suspects.items() if not stated_size(shape, None)}  # made for a card
    if not suspects:
        return []
    shapes = Counter(
        upright(shape) for name in names if name not in suspects and name.side != "back" and (shape := shape_of(name))
    )
    if shapes.total() < max(_FEWEST_CARDS, len(suspects)):
        return []
    return [name for name, shape in suspects.items() if not any(_is_like(shape, other) for other in shapes)]


def put_aside(names: Sequence[ArtName]) -> list[ArtName]:
    """Those in a folder such as `old`, if there are cards outside it."""
    aside = [name for name in names if _PUT_ASIDE.fullmatch(name_key(name.group))]
    return aside if sum(name.side != "back" and name not in aside for name in names) >= _FEWEST_CARDS else []


def working_files(names: Sequence[ArtName]) -> list[ArtName]:
    """What cards are made from has their size, so only its name tells."""
    fronts = [name for name in names if name.side != "back"]
    suspects = [name for name in fronts if _WORKING_FILE.fullmatch(name.key.removeprefix("card "))]
    return suspects if len(fronts) - len(suspects) >= max(_FEWEST_CARDS, 2 * len(suspects)) else []


def _is_like(shape: Size, other: Size) -> bool:
    return share_lost(shape, other) < 2 * SLIGHT_CROP and 2 / 3 < shape[1] / other[1] < 3 / 2
