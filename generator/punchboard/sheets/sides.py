"""One page of a file: what is placed on it, and its drawing."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from punchboard.draw.credit import credit_for
from punchboard.draw.digest import shared
from punchboard.draw.geometry import apply, compose, placement, rectangle
from punchboard.draw.ink import LowInk
from punchboard.draw.model import Box, Group, Item, Matrix, Page, Point
from punchboard.pieces.model import Face, Piece
from punchboard.sheets.fingerprints import Fingerprint, fingerprint_of
from punchboard.sheets.footer import Footer
from punchboard.sheets.marks import INK, cut_lines, dividing_lines, fold_lines, marks
from punchboard.sheets.model import About, Cut, Label, Side
from punchboard.sheets.options import SheetOptions
from punchboard.sheets.paper import correction, flip_axis, furnish, printable
from punchboard.sheets.placing import Pattern, Sheet
from punchboard.sheets.slots import Mount, Slot, slots
from punchboard.sheets.tiles import Tile


class Placement(NamedTuple):
    """A face on a page. Its box is in mm on the page, the printer's corrections included."""

    piece: Piece
    copy: int
    face: Side
    box: Box
    rotation: int  # degrees clockwise
    matrix: Matrix  # from the face's own corner to the page
    shape: Cut
    tile: Tile | None = None


class _MountedSlot(NamedTuple):
    slot: Slot
    mount: Mount
    box: Box  # corrected, as is the matrix
    matrix: Matrix


class SheetRenderer:
    """What all the pages of a layout have in common."""

    def __init__(self, options: SheetOptions, about: About, label: Label, low_ink: LowInk | None = None) -> None:
        self.options, self.about, self.label = options, about, label
        self.page = options.page
        self.low_ink = (low_ink or LowInk()) if options.ink == "low" else None
        self.flip = flip_axis(options)
        self.corrections = {"front": correction(options, "front"), "back": correction(options, "back")}
        self.footer = Footer(about, label, inches=options.paper_name in ("Letter", "Legal"))
        self.guide_furnishing = furnish(printable(options), 0, 0, 0)
        self.fingerprints: dict[tuple[Piece, Side], Fingerprint] = {}  # of the faces drawn so far
        self.credit = ""  # it stands on the first page that owes it, and on every later one
        self.places = lru_cache(maxsize=8)(self._places)
        self.marks = lru_cache(maxsize=8)(self._marks)

    def _places(self, pattern: Pattern, side: Side) -> list[_MountedSlot]:
        found = list(slots(pattern.grids, self._fronts_area(pattern)))
        if side == "back":
            found = [slot.behind(pattern.fold or self.flip, self.page) for slot in found]
        fix = self.corrections["front" if pattern.fold else side]
        across, down = self.options.correction.scale
        places = []
        for slot in found:
            mount, box = Mount.of(slot, self.options.bleed), slot.box
            if fix:
                x, y = apply(fix, box.centre)
                width, height = box.width * across, box.height * down
                box = Box(x - width / 2, y - height / 2, width, height)
            places.append(_MountedSlot(slot, mount, box, compose(fix, mount.matrix) if fix else mount.matrix))
        return places

    def _fronts_area(self, pattern: Pattern) -> Box:
        free = pattern.furnishing.free
        if pattern.fold == "x":
            return free._replace(width=self.page[0] / 2 - free.x)
        if pattern.fold == "y":
            return free._replace(height=self.page[1] / 2 - free.y)
        return free

    def fold_of(self, pattern: Pattern) -> tuple[Point, Point] | None:
        free, x, y = pattern.furnishing.free, self.page[0] / 2, self.page[1] / 2
        if pattern.fold is None:
            return None
        return ((x, free.y), (x, free.bottom)) if pattern.fold == "x" else ((free.x, y), (free.right, y))

    def _marks(self, pattern: Pattern) -> Group:
        fronts = [place.slot for place in self.places(pattern, "front")]
        if pattern.to_the_edge and self.options.marks != "none":
            return shared(dividing_lines(fronts, pattern.furnishing.free))
        items = marks(fronts, self.options.marks)
        fold = self.fold_of(pattern)
        if fold:
            items += fold_lines([fold])
        return shared(items)


@dataclass(slots=True, eq=False)
class SheetSide:
    """A page. A `blank` one is the reverse of a one-sided sheet in a file that is printed two-sided."""

    renderer: SheetRenderer
    sheet: Sheet | None  # None for the guide and its reverse
    side: Side
    blank: bool = False
    number: int = 0
    name: str = ""  # as its footer gives it: "Page 3 of 12"
    behind: int = 0  # for a back, the page of its fronts
    bookmarks: tuple[tuple[int, str, float], ...] = ()
    guide: Callable[[], Group] | None = None

    def _faces(self) -> Iterator[tuple[Piece, int, Side, _MountedSlot]]:
        if self.sheet is None or self.blank:
            return
        pattern = self.sheet.pattern
        sides: tuple[Side, ...] = ("front", "back") if pattern.fold else (self.side,)
        for side in sides:
            for (piece, copy), place in zip(self.sheet.copies(), self.renderer.places(pattern, side), strict=True):
                if side == "front" or piece.back:
                    yield piece, copy, side, place

    @property
    def placements(self) -> list[Placement]:
        tile = self.sheet.tiled.tile if self.sheet and self.sheet.tiled else None
        return [
            Placement(
                piece,
                copy,
                face=side,
                box=place.box,
                rotation=place.slot.rotation,
                matrix=place.matrix,
                shape=place.slot.cut,
                tile=tile,
            )
            for piece, copy, side, place in self._faces()
        ]

    @property
    def fold(self) -> tuple[Point, Point] | None:
        """The line on which the whole sheet is folded, if it is."""
        line = self.renderer.fold_of(self.sheet.pattern) if self.sheet else None
        fix = self.renderer.corrections["front"]
        return (apply(fix, line[0]), apply(fix, line[1])) if line and fix else line

    def fingerprint(self, placed: Placement) -> Fingerprint:
        """Of the whole face, even if this is one tile of it."""
        piece, side, known = placed.piece, placed.face, self.renderer.fingerprints
        if (piece, side) not in known:
            known[piece, side] = fingerprint_of(piece, self._art(piece, side))
        return known[piece, side]

    def _art(self, piece: Piece, side: Side) -> Group:
        if self.sheet and self.sheet.tiled:
            board = self.sheet.tiled.board
            return board.art if side == "front" else board.back_art
        return shared([piece.face(side).draw()])

    def draw(self) -> Page:
        renderer = self.renderer
        items: list[Item] = [self.guide()] if self.guide else self._draw_pieces()
        renderer.credit = renderer.credit or credit_for(items)
        if renderer.low_ink:
            items = [renderer.low_ink(Group(tuple(items)))]
        items += self._draw_footer()
        return Page(*renderer.page, Group(tuple(items), renderer.corrections[self.side]), bookmarks=self.bookmarks)

    def _draw_pieces(self) -> list[Item]:
        if self.sheet is None or self.blank:
            return []
        renderer = self.renderer
        if self.sheet.tiled:
            return self._draw_tile()
        items = self._draw_faces()
        if self.side == "front":
            items.append(renderer.marks(self.sheet.pattern))
        return items

    def _draw_faces(self) -> list[Item]:
        fingerprints = self.renderer.fingerprints
        drawn: dict[Face, Group] = {}
        placed = []
        for piece, _, side, place in self._faces():
            face = piece.face(side)
            if face not in drawn:
                drawn[face] = shared([face.draw()])
            art = drawn[face]
            if (piece, side) not in fingerprints:
                fingerprints[piece, side] = fingerprint_of(piece, art)
            placed.append((art, place.mount, piece.copies))
        uses = Counter([art.key for art, _, _ in placed])
        items: list[Item] = []
        for art, mount, copies in placed:
            repeats = copies > 1 or uses[art.key] > 1
            # Only what repeats is worth its key.
            items.append(mount.holding(art if repeats else Group(art.items, notable=art.notable)))
        return items

    def _draw_tile(self) -> list[Item]:
        assert self.sheet and self.sheet.tiled
        board, tile, strip = self.sheet.tiled
        label = self.renderer.label
        [place] = self.renderer.places(self.sheet.pattern, self.side)
        items: list[Item] = [place.mount.holding(board.face(tile, self.side).draw())]
        if self.side == "front":
            items.append(Group((board.joins(tile, label, self.renderer.about.own_words),), place.mount.matrix))
            if self.renderer.options.marks != "none":
                # Just outside the cut, so that no line is left across the board.
                items += cut_lines(rectangle(place.slot.box.grown(0.25)))
            # The map lies the way the tile does, so that its neighbours are where they seem.
            width, height = (strip.height, strip.width) if place.slot.rotation else (strip.width, strip.height)
            key_map = board.key_map(Box(0, 0, width, height).grown(-0.1), label, INK, tile)
            items.append(Group((key_map,), placement(width, height, strip, place.slot.rotation)))
        return items

    def _draw_footer(self) -> list[Item]:
        renderer = self.renderer
        furnishing = self.sheet.pattern.furnishing if self.sheet else renderer.guide_furnishing
        if self.side == "back":
            furnishing = furnishing.mirrored(renderer.flip, renderer.page)
        credit = renderer.about.own_words(renderer.credit)
        return renderer.footer.draw(furnishing.lines, self.name, self._contents(), credit)

    def _contents(self) -> str:
        about = self.renderer.about
        if self.blank:
            # Some printers skip a page with nothing on it, which would put every later back on the wrong sheet.
            return about.own_words("left blank for two-sided printing")
        if self.sheet is None:
            return about.own_words("assembly guide")
        if self.side == "back":
            return about.own_words("backs of page {page}", page=str(self.behind))
        if self.sheet.tiled:
            board = about.title_of(self.sheet.first.component)
            return about.own_words("tile {tile} of {board}", tile=self.sheet.tiled.tile.name, board=board)
        return ", ".join(map(about.title_of, self.sheet.components()))
