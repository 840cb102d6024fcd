"""A piece's faces, each as a page of its own."""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.draw import geometry
from punchboard.draw.credit import credit_for
from punchboard.draw.digest import digest
from punchboard.draw.model import WHITE, Box, Group, Item, Outline, Page, Path
from punchboard.pieces.model import Face, Piece
from punchboard.progress import Progress
from punchboard.sheets.marks import marks
from punchboard.sheets.model import Cut
from punchboard.sheets.slots import Mount, Slot

NET = "net"


class FaceRef(NamedTuple):
    """Names a face in a way that another process can look up."""

    component: str
    id: str
    side: str

    @classmethod
    def of(cls, piece: Piece, side: str) -> "FaceRef":
        return cls(piece.component, piece.id, side)


Digests = dict[FaceRef, str]


def sides_of(piece: Piece) -> dict[str, Face]:
    """A flat piece's front and back; a folded one's faces as they are seen once it is made, and its net."""
    if not piece.sides:
        return {"front": piece.front, **({"back": piece.back} if piece.back else {})}
    count = len(piece.sides)
    names = ["front", "back"] if count == 2 else [f"side{number + 1}" for number in range(count)]
    return {**dict(zip(names, piece.sides, strict=True)), NET: piece.front}


def inspect_faces(pieces: Sequence[Piece], progress: Progress) -> tuple[Digests, str]:
    """Draws every face, which finds its faults. Keeps enough to tell which are alike, and the credit that they owe."""
    digests: Digests = {}
    credit = ""
    for done, piece in enumerate(pieces, 1):
        for side, face in sides_of(piece).items():
            drawing = face.draw()
            digests[FaceRef.of(piece, side)] = digest(Group((drawing,), clip=face.outline) if face.outline else drawing)
            credit = credit or credit_for([drawing])
        progress("Checking the pieces", done, len(pieces))
    return digests, credit


def face_page(piece: Piece, side: str, bleed: float, shaped: bool) -> Page:
    """On white, as on paper. If `shaped`, there is nothing outside the cut and its bleed."""
    face, slot = sides_of(piece)[side], _slot(piece, side, bleed)
    paper = Path(geometry.rectangle(slot.box.grown(bleed + 1)), WHITE)
    mount = Mount.of(slot, bleed)
    art = Group((paper, _without_guides(face.draw())))
    items: list[Item] = [(mount if shaped else mount._replace(shape=None)).holding(art)]
    if side == NET:  # it cannot be made without its lines
        items += marks([slot], "none")
    return Page(face.width, face.height, Group(tuple(items)), bleed)


def silhouette(piece: Piece, side: str, bleed: float) -> Outline | None:
    """The cut with its bleed; None for a rectangle."""
    return Mount.of(_slot(piece, side, bleed), bleed).shape


def _slot(piece: Piece, side: str, bleed: float) -> Slot:
    face = sides_of(piece)[side]
    box = Box(0, 0, face.width, face.height)
    cut = Cut.of(piece) if side == NET else Cut(face.width, face.height, face.shape, face.edge)
    return Slot(cut, box, 0, (bleed,) * 4, (True,) * 4)


def _without_guides(group: Group) -> Group:
    """A hairline on the cut helps scissors, but a machine that cuts a little off would leave it on the piece."""
    if group.role in ("art", "icon"):
        return group
    kept = tuple(
        _without_guides(item) if isinstance(item, Group) else item
        for item in group.items
        if not (isinstance(item, Group) and item.role == "guide")
    )
    if len(kept) == len(group.items) and all(new is old for new, old in zip(kept, group.items, strict=True)):
        return group
    return group._replace(items=kept, key=group.key and f"{group.key} bare")
