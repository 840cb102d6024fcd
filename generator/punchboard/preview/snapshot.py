"""The kit as it stood at one save. Nothing is drawn until it is asked for, and only one thread may ask."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from punchboard.draw.model import Outline, Page
from punchboard.export.svg import path_data
from punchboard.kit.model import Component, Kit
from punchboard.pieces.context import PieceContext, safe_margin
from punchboard.pieces.make import make_pieces
from punchboard.pieces.model import Piece, count_of
from punchboard.preview.kit_source import KitSource
from punchboard.preview.watching import NoticingFolder
from punchboard.problems import Problem, Problems
from punchboard.sheets.layout import SheetSide
from punchboard.sheets.model import Cut
from punchboard.sheets.options import SheetOptions
from punchboard.workflow.building import layout_of

BLEED_SHOWN = SheetOptions().bleed


class Snapshot:
    def __init__(self, number: int, kit_source: KitSource, notice: Callable[[Path], None]) -> None:
        kit = kit_source.read()
        self.number = number
        self.kit: Kit = replace(kit, folder=NoticingFolder(kit.folder.root, kit.folder.trusted, notice=notice))
        self.problems = Problems(kit.problems)  # grows as faces are drawn
        self.pieces = make_pieces(PieceContext(self.kit, self.problems), kit.components.values())
        self.sound = not self.problems.errors
        self._laid_out: dict[SheetOptions, tuple[list[SheetSide], list[Problem]]] = {}
        for file in {kit_source.file.name, *(piece.source.file for piece in self.pieces)}:
            notice(kit.folder.root / file)

    def face(self, index: int, side: str) -> Page:
        face = self.pieces[index].face(side)
        return Page(face.width, face.height, face.draw(), BLEED_SHOWN)

    def sheets(self, options: SheetOptions) -> tuple[list[SheetSide], list[Problem]]:
        """The pages, and what is wrong on this paper only."""
        if options not in self._laid_out:
            problems = Problems()
            context = PieceContext(self.kit, problems)
            pieces = make_pieces(context, self.kit.components.values())
            known = set(problems)
            sheets = layout_of(context, pieces, options).pages()
            self._laid_out = {options: (sheets, [problem for problem in problems if problem not in known])}
        return self._laid_out[options]

    def listing(self) -> list[dict[str, Any]]:
        """All that the page needs to set out and search the pieces, without their art."""
        grouped: dict[str, list[tuple[int, Piece]]] = {}
        for index, piece in enumerate(self.pieces):
            grouped.setdefault(piece.component, []).append((index, piece))
        return [_listed(self.kit.components[name], pieces) for name, pieces in grouped.items()]


def _listed(component: Component, pieces: list[tuple[int, Piece]]) -> dict[str, Any]:
    words = {row.id: " ".join(dict.fromkeys(row.cells.values())) for row in component.rows}
    cuts: dict[Cut, int] = {}
    numbers: list[list[int]] = []  # of each piece's cut, from the front and from behind
    for (cut, behind), alike in groupby((Cut.of(piece), _behind(piece)) for _, piece in pieces):
        pair = [cuts.setdefault(each, len(cuts)) for each in (cut, cut._replace(outline=behind))]
        numbers += [pair for _ in alike]
    entries = [
        {
            "index": index,
            "name": piece.name,
            "copies": piece.copies,
            "source": str(piece.source),
            "back": piece.back is not None,
            "cut": front,
            "back_cut": back,
            "words": words.get(piece.id, ""),
        }
        for (index, piece), (front, back) in zip(pieces, numbers, strict=True)
    ]
    return {
        "name": component.name,
        "title": component.title,
        "kind": component.kind,
        "amount": _amount(component, [piece for _, piece in pieces]),
        "pieces": entries,
        "cuts": [
            {
                "width": cut.width,
                "height": cut.height,
                "bleed": BLEED_SHOWN,
                "safe": safe_margin(component),
                "outline": path_data(cut.outline),
                "slits": path_data(cut.slits),
                "folds": path_data(tuple(part for start, end in cut.folds for part in (("M", start), ("L", end)))),
            }
            for cut in cuts
        ],
    }


def _behind(piece: Piece) -> Outline:
    """A lopsided piece's back has the mirror image of its outline."""
    return piece.back.outline if piece.back and piece.back.outline else piece.outline


def _amount(component: Component, pieces: Sequence[Piece]) -> str:
    """Empty for a component that is one thing, whose title says it all."""
    if component.traits.one_design and count_of(pieces) == 1:
        return ""
    return component.traits.amount(count_of(pieces), component.size)
