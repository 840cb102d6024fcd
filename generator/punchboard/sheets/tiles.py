"""A large board as tiles: each one's art, glue strips, alignment marks and key map."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from punchboard.draw.box_index import BoxIndex
from punchboard.draw.cropping import MeasuredItem, measured, within
from punchboard.draw.digest import shared
from punchboard.draw.geometry import (
    bounds,
    leaves,
    placement,
    polygon,
    rectangle,
)
from punchboard.draw.model import BLEED, WHITE, Box, Colour, Glyphs, Group, Item, Outline, Path, Point, Segment, Stroke
from punchboard.kit.own_words import OwnWords
from punchboard.kit.path_data import rings
from punchboard.kit.tables.names import column_letter
from punchboard.pieces.model import Face, Piece
from punchboard.problems import Fault, Problems, excerpt
from punchboard.sheets.marks import INK, cut_lines, hatching
from punchboard.sheets.model import Cut, Label, Side
from punchboard.sheets.paper import PackingArea
from punchboard.sheets.seams import tiling

MOST_TILES = 400
_NUDGES = (0, 0.03, -0.03, 0.06, -0.06, 0.1, -0.1)  # shares of a seam, to keep its marks off labels


class Tile(NamedTuple):
    name: str
    shown: Box  # on the board
    region: Box  # what shows, and the strips that lie under its neighbours
    slits: Outline = ()  # the part of a shaped board's outline that crosses it, from its own corner

    @property
    def cut(self) -> Cut:
        width, height = self.region.width, self.region.height
        return Cut(width, height, "square", rectangle(Box(0, 0, width, height)), slits=self.slits)


def _crossing(outline: Outline, region: Box) -> Outline:
    """The stretches of it that lie in a region, from that region's corner."""
    found: list[Segment] = []
    for ring in rings(outline, steps=24):
        for (x, y), (to_x, to_y) in pairwise((x - region.x, y - region.y) for x, y in [*ring, ring[0]]):
            enters, exits = 0.0, 1.0
            for start, step, most in ((x, to_x - x, region.width), (y, to_y - y, region.height)):
                if step:
                    near, far = sorted((-start / step, (most - start) / step))
                    enters, exits = max(enters, near), min(exits, far)
                elif not 0 < start < most:
                    exits = 0
            if enters < exits:
                first, last = ((round(x + (to_x - x) * t, 3), round(y + (to_y - y) * t, 3)) for t in (enters, exits))
                found += [("L", last)] if found and found[-1][1] == first else [("M", first), ("L", last)]
    return tuple(found)


class TiledBoard:
    """Its front is drawn once, here, because the seams depend on where its labels are."""

    def __init__(self, piece: Piece, frames: Sequence[PackingArea], problems: Problems) -> None:
        self.piece = piece
        self.width, self.height = piece.front.width, piece.front.height
        self.art = shared([piece.front.draw()])
        runs = (bounds(leaf, at) for leaf, at in leaves(self.art) if isinstance(leaf, Glyphs))
        labels = [box for box in runs if box]
        self._labels = BoxIndex(labels)
        found = tiling(self.width, self.height, frames, labels=labels, spaces=piece.spaces, most=MOST_TILES)
        if found is None:
            raise Fault(
                "too-big",
                f"The board {excerpt(piece.name)} is {self.width:g} x {self.height:g} mm, "
                f"which cannot be tiled on {MOST_TILES} sheets of this paper.",
                "Use a larger paper, such as --paper a3, or a smaller --margin.",
            )
        if found.labels_cut:
            problems.note(
                "label-on-seam",
                f"On this paper, the seams of the board {excerpt(piece.name)} cross {found.labels_cut} of its labels.",
                piece.source,
                "Nothing is lost, but join those tiles with care. Another paper or margin moves the seams.",
            )
        self.tiles = [
            Tile(f"{column_letter(row)}{number}", shown, self._with_strips(shown, found.overlap))
            for row, band in enumerate(found.bands)
            for number, shown in enumerate(band, 1)
        ]
        if piece.front.outline:
            self.tiles = [tile._replace(slits=_crossing(piece.outline, tile.region)) for tile in self.tiles]

    def _with_strips(self, shown: Box, overlap: float) -> Box:
        right, bottom = min(self.width, shown.right + overlap), min(self.height, shown.bottom + overlap)
        return Box(shown.x, shown.y, right - shown.x, bottom - shown.y)

    @cached_property
    def back_art(self) -> Group:
        return shared([self.piece.back.draw()] if self.piece.back else [])

    @cached_property
    def _front(self) -> MeasuredItem | None:
        return measured(self.art.items[0])

    @cached_property
    def _back(self) -> MeasuredItem | None:
        return measured(self.back_art)

    def face(self, tile: Tile, side: Side) -> Face:
        region = tile.region if side == "front" else tile.region._replace(x=self.width - tile.region.right)

        def draw() -> Group:
            art = within(self._front if side == "front" else self._back, region.grown(BLEED))
            return Group((art,) if art else (), (1, 0, 0, 1, -region.x, -region.y))

        return Face(region.width, region.height, draw)

    def joins(self, tile: Tile, label: Label, own_words: OwnWords) -> Group:
        """A tile's glue strips and alignment marks, from its own corner."""
        shown, region = tile.shown, tile.region
        strips = (
            Box(shown.right + 1, region.y, region.right - shown.right - 1, region.height),
            Box(region.x, shown.bottom + 1, min(region.width, shown.width + 1), region.bottom - shown.bottom - 1),
        )
        # The first millimetre is left as art, so that a join a little off shows no hatching.
        items: list[Item] = [hatching(rectangle(strip)) for strip in strips if min(strip.width, strip.height) > 0]
        if tile.slits:
            items += cut_lines(self.piece.outline)
        for other, (x1, y1), (x2, y2) in self._seams_of(tile):
            upright = x1 == x2
            length = y2 - y1 + x2 - x1
            for share in (0.15, 0.85) if length > 40 else (0.5,):
                spots = [(x1 + (x2 - x1) * at, y1 + (y2 - y1) * at) for at in (share + nudge for nudge in _NUDGES)]
                x, y = next((spot for spot in spots if self._is_clear(spot)), spots[0])
                diamond = polygon([(x - 1.4, y), (x, y - 1.4), (x + 1.4, y), (x, y + 1.4)])
                items.append(Path(diamond, INK, Stroke(WHITE, 0.3)))
            depth = region.right - x1 if upright else region.bottom - y1
            if length > 40 and (other.shown.x > shown.x if upright else other.shown.y > shown.y):
                x, y = (x1 + depth / 2 + 0.5, (y1 + y2) / 2) if upright else ((x1 + x2) / 2, y1 + depth / 2 + 0.5)
                plate = Box(0, 0, 24, 3.4)
                glue = own_words("Glue {tile} here", tile=other.name)
                words = label(glue, plate, size=7, bold=True, align="center", valign="middle")
                at = placement(plate.width, plate.height, Box(x, y, 0, 0), 270 if upright else 0)
                items.append(Group((Path(rectangle(plate, 1), WHITE), words), at))
        return Group(tuple(items), (1, 0, 0, 1, -region.x, -region.y), rectangle(region))

    def _is_clear(self, spot: Point) -> bool:
        return not self._labels.overlapping(Box(*spot, 0, 0).grown(2))

    def _seams_of(self, tile: Tile) -> Iterator[tuple[Tile, Point, Point]]:
        a = tile.shown
        for other in self.tiles:
            b = other.shown
            left, top, right, bottom = max(a.x, b.x), max(a.y, b.y), min(a.right, b.right), min(a.bottom, b.bottom)
            if abs(right - left) < 0.001 and bottom - top > 5:
                yield other, (left, top), (left, bottom)
            elif abs(bottom - top) < 0.001 and right - left > 5:
                yield other, (left, top), (right, top)

    def key_map(self, box: Box, label: Label, accent: Colour, current: Tile | None = None) -> Group:
        """The tiles in small, at the right of `box`, named if there is room."""
        scale = min(box.width / self.width, box.height / self.height)
        x, y = box.right - self.width * scale, box.centre[1] - self.height * scale / 2
        items: list[Item] = []
        for tile in self.tiles:
            shown = tile.shown
            cell = Box(x + shown.x * scale, y + shown.y * scale, shown.width * scale, shown.height * scale)
            items.append(Path(rectangle(cell), accent if tile == current else WHITE, Stroke(INK, 0.15)))
            if cell.width >= 3.6 and cell.height >= 2.6:
                colour = WHITE if tile == current else INK
                size = min(8, 1.4 * cell.width, 2 * cell.height)
                items.append(label(tile.name, cell, size=size, align="center", valign="middle", colour=colour))
        return Group(tuple(items))
