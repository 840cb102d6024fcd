"""Dominoes: two ends, each with pips, a terrain, a picture or words."""

from collections.abc import Iterator
from typing import Any

from punchboard.draw.model import Box
from punchboard.kit.field_values import Namespace
from punchboard.kit.model import Component, Row
from punchboard.pieces.context import PieceContext, piece_of
from punchboard.pieces.model import Piece
from punchboard.pieces.numerals import mistakable
from punchboard.pieces.row_shapes import surface_of
from punchboard.pieces.terrain import is_terrain, look_of
from punchboard.pieces.tints import Tints
from punchboard.problems import Fault

_ENDS = ("left", "right")
_COLUMNS = [f"{end}{part}" for end in _ENDS for part in ("", "_art", "_color", "_colour")]
# Each number's pips, as an end of a domino that lies flat shows them.
_PIPS = {
    0: "",
    1: ".../.o./...",
    2: "..o/.../o..",
    3: "..o/.o./o..",
    4: "o.o/.../o.o",
    5: "o.o/.o./o.o",
    6: "ooo/.../ooo",
    7: "ooo/.o./ooo",
    8: "ooo/o.o/ooo",
    9: "ooo/ooo/ooo",
    10: "oooo/o..o/oooo",
    11: "oooo/ooo/oooo",
    12: "oooo/oooo/oooo",
    13: "oooo/oo/ooo/oooo",
    14: "oooo/ooo/ooo/oooo",
    15: "oooo/oooo/ooo/oooo",
}
# A colour for each number, as bought sets have: nobody tells eleven pips from twelve by counting.
_PIP_COLOURS = ("#24506b", "#2f7a45", "#b5352b", "#7a4e2d", "#24579a", "#b5720a", "#6a4189", "#17727d", "#9c3566")


def dominoes(component: Component, context: PieceContext) -> Iterator[Piece]:
    keys = {column.key for column in component.columns}
    if "front" not in component.settings and not all(keys & {end, f"{end}_art"} for end in _ENDS):
        hint = "Write a row as {left: 3, right: 5}. With no rows, it is a double-six set."
        raise Fault("missing-column", "Dominoes need a 'left' and a 'right' column.", hint)
    surface, ends = surface_of(component), _Ends(component, context)
    read = [*_COLUMNS, *ends.tints.colour_columns]
    for design in context.designs(component, surface, worked_out=ends.of, read=read):
        yield piece_of(component, design, design.front, surface.cut_line, design.back)


class _Ends:
    def __init__(self, component: Component, context: PieceContext) -> None:
        self._palette = context.assets.palette
        self.tints = Tints(component, self._palette)
        words = {row.cells.get(end, "").strip() for row in component.rows for end in _ENDS} - {""}
        # Where any end is a sum or a word, as in a game of matching, numbers are meant as numerals too.
        self._pipped = words <= {*map(str, _PIPS)}
        self._as_terrain = not self._pipped and all(is_terrain(word) or self.tints.named(word) for word in words)
        self._dotted = mistakable(words)
        width, height = component.size
        self._lies_flat = width >= height
        first = Box(0, 0, width / 2, height) if self._lies_flat else Box(0, 0, width, height / 2)
        self._boxes = first, first._replace(x=width - first.width, y=height - first.height)

    def of(self, row: Row) -> dict[str, Any]:
        return {"_ends": tuple(self._end(row, end, box) for end, box in zip(_ENDS, self._boxes, strict=True))}

    def _end(self, row: Row, end: str, box: Box) -> Namespace:
        word, art = row.cells.get(end, "").strip(), row.cells.get(f"{end}_art", "").strip()
        colour = row.cells.get(f"{end}_color", "").strip() or row.cells.get(f"{end}_colour", "").strip()
        colour = self.tints.named(colour) or colour
        text, ink = word + "." * (word in self._dotted), "primary darker 20%"
        pips: list[Box] = []
        if word and self._pipped and not art:
            text, ink, pips = "", _PIP_COLOURS[(int(word) - 1) % len(_PIP_COLOURS)], self._pips(int(word), box)
        elif word and self._as_terrain:
            look = look_of(word, self._palette, self.tints.named(word), {})
            colour, art, text = colour or look.colour, art or look.icon, "" if art or look.icon else word
        colour = colour or self.tints.chosen(row)
        ink = f"on {colour}" if colour else ink
        spots = tuple(
            Namespace("a pip", {"box": tuple(round(length, 3) for length in pip), "ink": ink}) for pip in pips
        )
        shown = {"box": tuple(box), "color": colour, "ink": ink, "text": text, "art": art, "pips": spots}
        return Namespace("an end", shown)

    def _pips(self, number: int, box: Box) -> list[Box]:
        """From the end's own corner."""
        lines, side = _PIPS[number].split("/"), min(box.width, box.height)
        is_crowded = len(lines[0]) > 3
        reach, radius = side * (0.3 if is_crowded else 0.27), side * (0.07 if is_crowded else 0.09)
        pips = []
        for row, line in enumerate(lines):
            for column in (column for column, mark in enumerate(line) if mark == "o"):
                across = (2 * column - len(line) + 1) / (len(lines[0]) - 1) * reach
                down = (2 * row / (len(lines) - 1) - 1) * reach
                x, y = (across, down) if self._lies_flat else (down, across)
                pips.append(Box(box.width / 2 + x, box.height / 2 + y, 0, 0).grown(radius))
        return pips
