"""Pieces in; the pages of each file, and their manifest, out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from punchboard.draw.digest import shared
from punchboard.draw.model import Box
from punchboard.pieces.model import Piece
from punchboard.problems import Problems
from punchboard.sheets.guide import draw_guide
from punchboard.sheets.model import About, Label
from punchboard.sheets.options import SheetOptions
from punchboard.sheets.placing import Sheet, arrange
from punchboard.sheets.sides import Placement, SheetRenderer, SheetSide, face_digest

__all__ = ["BACKS", "KIT", "About", "Label", "Layout", "Placement", "SheetSide", "lay_out"]

KIT, BACKS = "kit.pdf", "backs.pdf"


@dataclass(frozen=True)
class Layout:
    """`files` holds each file's pages. Nothing is drawn until a page is asked for its drawing."""

    files: Mapping[str, Sequence[SheetSide]]

    def manifest(self) -> dict[str, Any]:
        """Cheap once the pages are drawn; before that, it draws the faces to take their digests."""
        digest, rounded = lru_cache(maxsize=256)(face_digest), lru_cache(maxsize=256)(_rounded)
        entries = []
        for file, sides in self.files.items():
            for page in sides:
                for placed in page.placements:
                    piece, key = placed.piece, _key(page, placed)
                    entry = {
                        "component": piece.component,
                        "id": piece.id,
                        "name": piece.name,
                        "copy": placed.copy,
                        "face": placed.face,
                        "page": page.number,
                        "box": list(rounded(placed.box)),
                        "rotation": placed.rotation,
                        "digest": digest(key, piece.front.width, piece.front.height),
                    }
                    if file != KIT:
                        entry["file"] = file
                    if placed.tile:
                        x, y, width, height = region = rounded(placed.tile.region)
                        entry |= {"tile": placed.tile.name, "region": list(region), "whole": entry["digest"]}
                        entry["digest"] = digest(key, width, height, x, y)
                    entries.append(entry)
        return {"format": 1, "pieces": entries}


def _rounded(box: Box) -> tuple[float, ...]:
    return tuple(round(float(length), 3) + 0.0 for length in box)


def _key(page: SheetSide, placed: Placement) -> str:
    piece, side, keys = placed.piece, placed.face, page.renderer.keys
    if page.sheet and page.sheet.tiled:
        board = page.sheet.tiled.board
        return (board.art if side == "front" else board.back_art).key
    if (piece, side) not in keys:
        keys[piece, side] = shared([piece.face(side).draw()]).key
    return keys[piece, side]


def lay_out(pieces: Sequence[Piece], options: SheetOptions, about: About, label: Label, problems: Problems) -> Layout:
    """A piece that cannot be placed is reported to `problems` and left out."""
    renderer = SheetRenderer(options, about, label)
    two_sided: list[Sheet] = []
    one_sided: list[Sheet] = []
    for sheet in arrange(pieces, options, problems):
        backed = options.backs in ("duplex", "separate") and any(piece.back for piece, _ in sheet.copies())
        (two_sided if backed else one_sided).append(sheet)

    # Two-sided sheets come first: they feed as one stack, and the last one-sided sheet needs no reverse.
    guide = [SheetSide(renderer, None, "front")] if about.guide else []
    fronts = guide + [SheetSide(renderer, sheet, "front") for sheet in two_sided + one_sided]
    backs = {id(sheet): SheetSide(renderer, sheet, "back") for sheet in two_sided}
    if backs and options.backs == "duplex":
        pages = []
        for front in fronts:
            pages += [front, backs.get(id(front.sheet)) or SheetSide(renderer, front.sheet, "back", blank=True)]
        files = {KIT: pages[:-1] if pages[-1].blank else pages}
    else:
        files = {KIT: fronts, BACKS: list(backs.values())} if backs else {KIT: fronts}

    for file, sides in files.items():
        for number, page in enumerate(sides, 1):
            page.number = number
            page.name = f"{'Page' if file == KIT else 'Backs page'} {number} of {len(sides)}"
    seen: set[str] = set()
    for front in fronts:
        if back := backs.get(id(front.sheet)):
            back.behind = front.number
        if front.sheet:
            new = [name for name in front.sheet.components() if name not in seen]
            front.bookmarks = tuple((0, about.title_of(name), 0.0) for name in new)
            seen.update(new)
    for page in guide:
        page.guide = partial(draw_guide, renderer, pieces, files[KIT], files.get(BACKS, ()))
        page.bookmarks = ((0, "Assembly guide", 0.0),)
    return Layout(files)
