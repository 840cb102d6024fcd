"""What an export will write. Images are described here, and drawn later, perhaps by another process."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from punchboard.export.faces import Digests, FaceRef, sides_of
from punchboard.export.names import stems
from punchboard.kit.model import Component, Kit
from punchboard.pieces.model import Piece

QUANTITIES = "quantities.csv"
_BEFORE_A_FORMULA = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[ "]*[=+\-@])""")


class ImageCell(NamedTuple):
    """One face in an image. It fills its pixels exactly."""

    view: FaceRef
    pixels: tuple[int, int]  # once turned
    bleed: tuple[float, float] = (0, 0)  # mm across and down, before it is turned
    turn: int = 0  # degrees clockwise
    at: tuple[int, int] = (0, 0)
    trimmed: bool = False  # in a shaped image, its bleed is clear too, and only pads it


class PlannedImage(NamedTuple):
    """A PNG, white where it has no cell; or, if its name says so, an SVG of one cell."""

    name: str
    pixels: tuple[int, int]
    dpi: float
    cells: tuple[ImageCell, ...]
    shaped: bool = False  # transparent outside the cut of its one cell


@dataclass
class ExportPlan:
    images: list[PlannedImage] = field(default_factory=list)
    documents: dict[str, Callable[[], bytes]] = field(default_factory=dict)


def pixels_of(width: float, height: float, dpi: float) -> tuple[int, int]:
    """Halves go up, whatever the last bit of the division."""
    return max(1, int(width * dpi / 25.4 + 0.500001)), max(1, int(height * dpi / 25.4 + 0.500001))


def by_component(kit: Kit, pieces: Sequence[Piece]) -> Iterator[tuple[Component, str, list[Piece]]]:
    """Each component that has pieces, with its part of a file's name."""
    names = stems(kit.components)
    for name, members in groupby(pieces, lambda piece: piece.component):
        yield kit.components[name], names[name], list(members)


def name_faces(stem: str, pieces: Sequence[Piece], digests: Digests, suffix: str) -> dict[FaceRef, str]:
    """A file name for each face of one component. Fronts that are alike share one, as do backs."""
    ids = stems(piece.id for piece in pieces)
    views = [FaceRef.of(piece, side) for piece in pieces for side in sides_of(piece)]
    first: dict[tuple[str, str], str] = {}
    for view in sorted(views):
        first.setdefault((view.side, digests[view]), ids[view.id])
    backs = [view for view in views if view.side == "back"]
    one_back = len(backs) == len(pieces) and len({digests[view] for view in backs}) == 1

    def name(view: FaceRef) -> str:
        if (view.side == "back" and one_back) or pieces[0].traits.one_design:
            return f"{stem}_{view.side}{suffix}"
        return f"{stem}_{view.side}_{first[view.side, digests[view]]}{suffix}"

    return {view: name(view) for view in views}


def distinct_faces(pieces: Iterable[Piece], names: Mapping[FaceRef, str]) -> Iterator[tuple[str, Piece, str]]:
    """Each file name once, with a piece and a side that it shows."""
    seen: set[str] = set()
    for piece in pieces:
        for side in sides_of(piece):
            name = names[FaceRef.of(piece, side)]
            if name not in seen:
                seen.add(name)
                yield name, piece, side


def quantities(pieces: Iterable[Piece], names: Mapping[FaceRef, str]) -> bytes:
    """How many of each piece there are, and which files show it."""
    text = io.StringIO(newline="")
    table = csv.writer(text, quoting=csv.QUOTE_ALL)
    table.writerow(["component", "id", "name", "quantity", "front", "back", "other"])
    for piece in pieces:
        files = {side: names[FaceRef.of(piece, side)] for side in sides_of(piece)}
        words = map(_inert, (piece.component, piece.id, piece.name))
        table.writerow([*words, piece.copies, files.pop("front", ""), files.pop("back", ""), " ".join(files.values())])
    return text.getvalue().encode("utf-8-sig", "replace")  # without the mark, Excel guesses the encoding


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula.

    One that expects semicolons or tabs does not see our quotes as quotes, so for it a cell starts after each of those.
    """
    return _BEFORE_A_FORMULA.sub("'", text)
