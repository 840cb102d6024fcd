"""What tells one printed face from another. Manifests keep these digests, so what is hashed is a stored format."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from punchboard.draw.digest import digest, hashed, placed_digest
from punchboard.draw.geometry import polyline
from punchboard.draw.model import Box, Glyphs, Group, Item, Path, Picture
from punchboard.pieces.model import Piece
from punchboard.sheets.model import Cut


class Fingerprint(NamedTuple):
    """`finish` is apart from `digest` because older manifests have only that, and must still match."""

    key: str  # of the art alone
    digest: str  # of the art and its size
    finish: str  # of all else that shows in the hand: the cut, the folds, the stock and the pictures' detail


def fingerprint_of(piece: Piece, art: Group) -> Fingerprint:
    """`art` is one of its faces, as `shared` gives it."""
    whole = Box(0, 0, piece.front.width, piece.front.height)
    stock = " ".join(piece.stock.casefold().split())
    finish = _finish(Cut.of(piece), stock, tuple(_details([art])))
    return Fingerprint(art.key, face_digest(art.key, whole), finish)


def face_digest(key: str, region: Box) -> str:
    """Of this part of the art with this key."""
    return placed_digest(key, (region.width, 0, 0, region.height, region.x, region.y))


@lru_cache(maxsize=256)
def _finish(cut: Cut, stock: str, details: tuple[str, ...]) -> str:
    lines = [cut.outline, cut.slits, *cut.flaps, *map(polyline, cut.folds)]
    return hashed("\n".join([*(digest(Path(line)) for line in lines), stock, *details]))


def _details(items: Iterable[Item]) -> Iterator[str]:
    """What the digest of a drawing leaves out."""
    for item in items:
        if isinstance(item, Group):
            yield from _details(item.items if item.notable is None else item.notable)
        elif isinstance(item, Picture):
            # More dpi adds nothing to a picture that is already printed with every pixel that it has.
            yield f"pixels {min(item.pixels_wanted, item.bitmap.width or item.pixels_wanted)}"
        elif isinstance(item, Glyphs) and item.stroke and item.stroke.dash:
            yield "dash " + " ".join(f"{length:.2f}" for length in item.stroke.dash)
