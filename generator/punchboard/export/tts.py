"""The `tts` export: images, and a saved object that puts them on a table in Tabletop Simulator."""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from urllib.parse import quote

from punchboard.export import tts_objects as objects
from punchboard.export.faces import NET, Digests, FaceRef, sides_of
from punchboard.export.job import ExportJob, ExportOptions
from punchboard.export.names import stems
from punchboard.export.plan import (
    ExportPlan,
    ImageCell,
    PlannedImage,
    by_component,
    distinct_faces,
    name_faces,
    pixels_of,
)
from punchboard.export.tts_meshes import obj_file, rotation_values
from punchboard.export.tts_objects import TtsObject
from punchboard.kit.model import Component, Kit
from punchboard.pieces.model import Piece
from punchboard.problems import Problems, excerpt

MOST_PIXELS = 4096  # along one side of an image
_COLUMNS, _ROWS = 10, 7
_MOST_LOOSE = 24  # more of one component than this go in a bag
# The column, row and turn of each face in a die's image of three cells by three.
_DIE_CELLS = ((0, 2, 180), (0, 1, 0), (1, 2, 0), (1, 1, 0), (2, 1, 0), (2, 2, 180))


def playable(kit: Kit, pieces: Sequence[Piece], options: ExportOptions, problems: Problems) -> list[Piece]:
    for component, _, _ in by_component(kit, pieces):
        if component.traits.tabletop == "none":
            message = f"{excerpt(component.name)} is a {component.traits.noun}, so it is left out."
            problems.note("left-out", message, component.source)
    return [piece for piece in pieces if piece.traits.tabletop != "none"]


def plan_table(job: ExportJob) -> ExportPlan:
    kit, address = job.kit, job.options.base_url
    if not address:
        hint = "To play with others, put the images online, and export again with --base-url."
        job.problems.note("local-images", "The images will load on this computer only.", None, hint)
        address = job.folder.resolve().as_uri()
    table = _Tabletop(job.digests, job.options.dpi, address.rstrip("/"))
    makers = {"deck": table.deck, "die": table.dice}
    rows = []
    for component, stem, members in by_component(kit, job.pieces):
        make = makers.get(component.traits.tabletop, table.tokens)
        rows.append(make(component, stem, members))
    saved = objects.saved_object(kit.title, rows, job.credits)
    name = f"{stems([kit.name])[kit.name]}.json"
    return ExportPlan(
        list(table.images.values()), {**table.meshes, name: lambda: json.dumps(saved, indent=1).encode("ascii")}
    )


class _Tabletop:
    def __init__(self, digests: Digests, dpi: int, address: str) -> None:
        self.digests, self.dpi, self.address = digests, dpi, address
        self.images: dict[str, PlannedImage] = {}
        self.meshes: dict[str, Callable[[], bytes]] = {}
        self.sheet_numbers = count(1)

    def url(self, name: str, pixels: tuple[int, int], dpi: float, cells: Sequence[ImageCell]) -> str:
        self.images[name] = PlannedImage(name, pixels, dpi, tuple(cells))
        return f"{self.address}/{quote(name)}"

    def fitting(self, size: tuple[float, float], columns: int = 1, rows: int = 1) -> float:
        """The dpi asked for, or less if so many cells would not fit in one image."""
        return min(self.dpi, MOST_PIXELS // columns * 25.4 / size[0], MOST_PIXELS // rows * 25.4 / size[1])

    def single(self, name: str, view: FaceRef | None, size: tuple[float, float], hexagon: bool = False) -> str:
        """With no view, it is blank."""
        whole = (max(size), max(size)) if hexagon else size
        dpi = self.fitting(whole)
        pixels = pixels_of(*whole, dpi)
        if view is None:
            return self.url(name, pixels, dpi, [])
        bleed = (whole[0] - size[0]) / 2, (whole[1] - size[1]) / 2
        turn = 0
        if hexagon and objects.is_pointed(size):
            # Opposite ways, so that the tops of the two sides stay together when the tile is flipped.
            turn = 90 if view.side == "front" else 270
        return self.url(name, pixels, dpi, [ImageCell(view, pixels, bleed=bleed, turn=turn)])

    def deck(self, component: Component, stem: str, pieces: list[Piece]) -> list[TtsObject]:
        backs = {self.digests.get(FaceRef.of(piece, "back")) for piece in pieces}
        one_back = self.single(f"{stem}_back.png", _back(pieces[0]), component.size) if len(backs) == 1 else ""
        cards = []
        for page, start in enumerate(range(0, len(pieces), _COLUMNS * _ROWS), 1):
            some = pieces[start : start + _COLUMNS * _ROWS]
            grid = self.grid(len(some), component.size)
            fronts = [FaceRef.of(piece, "front") for piece in some]
            faces = self.sheet(f"{stem}_fronts_{page}.png", fronts, grid, component.size)
            back = one_back or self.sheet(f"{stem}_backs_{page}.png", [_back(p) for p in some], grid, component.size)
            number, sheet = next(self.sheet_numbers), objects.sheet(faces, back, grid, unique_backs=not one_back)
            for slot, piece in enumerate(some):
                cards += [objects.card(piece.name, component.size, number, slot, sheet)] * piece.copies
        return [objects.deck(component.title, cards)]

    def grid(self, cards: int, size: tuple[float, float]) -> tuple[int, int]:
        """The sharpest that holds them, and then the smallest. The game's own dialogue starts at two by two."""
        grids = [(columns, max(2, math.ceil(cards / columns))) for columns in range(_COLUMNS, 1, -1)]
        allowed = [(columns, rows) for columns, rows in grids if rows <= _ROWS]
        return min(allowed, key=lambda grid: (-self.fitting(size, *grid), math.prod(grid)))

    def sheet(
        self, name: str, views: Sequence[FaceRef | None], grid: tuple[int, int], size: tuple[float, float]
    ) -> str:
        columns, rows = grid
        dpi = self.fitting(size, columns, rows)
        width, height = pixels_of(*size, dpi)
        cells = [
            ImageCell(view, (width, height), at=(slot % columns * width, slot // columns * height))
            for slot, view in enumerate(views)
            if view
        ]
        return self.url(name, (columns * width, rows * height), dpi, cells)

    def dice(self, component: Component, stem: str, pieces: list[Piece]) -> list[TtsObject]:
        [piece] = pieces
        if piece.facets:
            return [self.modelled_die(stem, piece)] * piece.copies
        dpi = self.fitting(component.size, columns=3, rows=3)
        side, _ = pixels_of(*component.size, dpi)
        cells = [
            ImageCell(FaceRef.of(piece, name), (side, side), turn=turn, at=(column * side, row * side))
            for name, (column, row, turn) in zip(_seen_sides(piece), _DIE_CELLS, strict=True)
        ]
        url = self.url(f"{stem}_sides.png", (3 * side, 3 * side), dpi, cells)
        return [objects.die(piece.name, component.size[0], url)] * piece.copies

    def modelled_die(self, stem: str, die: Piece) -> TtsObject:
        picture = self.single(f"{stem}_net.png", FaceRef.of(die, NET), (die.front.width, die.front.height))
        self.meshes[f"{stem}.obj"] = partial(obj_file, die, objects.UNIT)
        across = 2 * max(math.hypot(*corner) for facet in die.facets for corner in facet.corners)
        mesh = f"{self.address}/{quote(stem)}.obj"
        return objects.modelled_die(die.name, across, mesh, picture, rotation_values(die))

    def side(self, name: str, piece: Piece, side: str) -> str:
        face, view = sides_of(piece)[side], FaceRef.of(piece, side)
        if not face.outline:
            return self.single(name, view, (face.width, face.height), face.shape == "hex")
        # Every token's image is a square, so that the game scales them all alike.
        whole = max(face.width, face.height)
        dpi = self.fitting((whole, whole))
        pixels, padding = pixels_of(whole, whole, dpi), ((whole - face.width) / 2, (whole - face.height) / 2)
        url = self.url(name, pixels, dpi, [ImageCell(view, pixels, bleed=padding, trimmed=True)])
        self.images[name] = self.images[name]._replace(shaped=True)
        return url

    def tokens(self, component: Component, stem: str, pieces: list[Piece]) -> list[TtsObject]:
        """All but decks and dice: an image for each side."""
        names = name_faces(stem, pieces, self.digests, ".png")
        urls = {
            name: self.side(name, piece, side) for name, piece, side in distinct_faces(pieces, names) if side != NET
        }
        things: list[TtsObject] = []
        for piece in pieces:
            front = urls[names[FaceRef.of(piece, "front")]]
            # A name shows whenever the pointer is over its piece.
            name = component.title if component.settings.get("secret") else piece.name
            face, view = sides_of(piece)["front"], _back(piece)
            size, hexagon = (face.width, face.height), face.shape == "hex"
            if face.outline:
                things += [objects.token(name, max(size), front, urls[names[view]] if view else "")] * piece.copies
                continue
            if piece.traits.tabletop == "board":
                things += [objects.board(name, size, front)] * piece.copies
                continue
            # With no second image, the game would show the front on both sides.
            back = urls[names[view]] if view else self.single(f"{stem}_blank.png", None, size, hexagon)
            made = objects.figure if piece.traits.tabletop == "figure" else objects.tile
            things += [made(name, face, front, back)] * piece.copies
        loose = component.traits.tabletop != "bag" and len(things) <= _MOST_LOOSE
        return things if loose else [objects.bag(component.title, things)]


def _back(piece: Piece) -> FaceRef | None:
    return FaceRef.of(piece, "back") if "back" in sides_of(piece) else None


def _seen_sides(piece: Piece) -> Iterator[str]:
    return (side for side in sides_of(piece) if side != NET)
