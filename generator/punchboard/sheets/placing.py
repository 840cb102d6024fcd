"""Pieces onto sheets of paper. A sheet has no side, page number or art yet."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from punchboard.draw.model import Box
from punchboard.pieces.model import Piece
from punchboard.problems import Fault, Problems, excerpt
from punchboard.sheets.model import EPSILON, Axis, Cut, PieceGrid, Run
from punchboard.sheets.options import PAPERS, SheetOptions
from punchboard.sheets.packing import Packed, fits, pack
from punchboard.sheets.paper import FOOTER, GUTTER, LINE, Furnishing, PackingArea, frames, furnish, printable
from punchboard.sheets.paper_sheets import LEAST_SCALE, is_clear_of_margin, scaled_to_fit
from punchboard.sheets.tiles import Tile, TiledBoard

_KEY_MAP = 18.0  # its height where there is room


class Pattern(NamedTuple):
    """A sheet's geometry. Sheets with equal patterns share their slots and marks."""

    grids: tuple[PieceGrid, ...]
    furnishing: Furnishing
    fold: Axis | None = None
    to_the_edge: bool = False  # its pieces' own margins stand in for the page's


class TileOf(NamedTuple):
    board: TiledBoard
    tile: Tile
    key_map: Box  # a strip of the page


class Sheet(NamedTuple):
    pattern: Pattern
    starts: tuple[int, ...]  # of each grid, in its run
    tiled: TileOf | None = None

    def copies(self) -> Iterator[tuple[Piece, int]]:
        for grid, start in zip(self.pattern.grids, self.starts, strict=True):
            yield from grid.run.copies(start, grid.filled)

    def components(self) -> list[str]:
        return list({piece.component: None for piece, _ in self.copies()})

    @property
    def first(self) -> Piece:
        return next(self.copies())[0]


def arrange(pieces: Sequence[Piece], options: SheetOptions, problems: Problems) -> list[Sheet]:
    """Sheets in the order of the kit's components, those of one stock together."""
    pieces = [piece for piece in pieces if piece.copies > 0]
    backed = {piece.component for piece in pieces if piece.back} if options.backs != "none" else set()
    alike: dict[tuple[str, bool, bool, bool, Cut], list[Piece]] = defaultdict(list)
    for piece in pieces:
        # A card with no back is folded like the rest of its deck, or it could be told by its thickness.
        folded = options.backs == "fold" and piece.component in backed
        alike[piece.stock, folded, piece.traits.tiled, piece.traits.paper_sized, Cut.of(piece)].append(piece)

    sheets: list[Sheet] = []
    sharing: dict[tuple[str, bool], list[tuple[Run, Sequence[PackingArea]]]] = defaultdict(list)
    for (stock, folded, tiled, paper_sized, cut), members in alike.items():
        if backed and not folded:
            members.sort(key=lambda piece: piece.back is None)
        fitted = _fitted(cut, members, options, folded)
        if paper_sized and not folded and (to_the_edge := _to_the_edge(Run(cut, members), fitted, options)):
            sheets += to_the_edge
            continue
        if paper_sized and not fitted:
            fitted = _scaled_down(cut, members, options, folded, problems)
        if fitted:
            sharing[stock, folded].append(fitted)
            _warn_if_cramped(*fitted, options, folded, problems)
        elif tiled:
            for piece in members:
                with problems.at(piece.source):
                    sheets += _tiled(piece, options, problems)
        else:
            for piece in _one_of_each_component(members):
                problems.fault(_too_big(piece, options, folded), piece.source)

    gap = max(3.0, 2 * options.bleed)
    area = printable(options)
    patterns: dict[tuple[object, ...], Pattern] = {}
    for runs in sharing.values():
        for packed in pack(runs, gap):
            key = (packed.frame, *packed.grids)
            if key not in patterns:
                patterns[key] = _centred(packed, area, options.bleed)
            sheets.append(Sheet(patterns[key], tuple(packed.starts)))
    stocks = {stock: index for index, stock in enumerate(dict.fromkeys(piece.stock for piece in pieces))}
    order = {name: index for index, name in enumerate(dict.fromkeys(piece.component for piece in pieces))}

    def place(sheet: Sheet) -> tuple[int, int]:
        return stocks[sheet.first.stock], order[sheet.pattern.grids[0].run.pieces[0].component]

    return sorted(sheets, key=place)


def _one_of_each_component(pieces: Sequence[Piece]) -> list[Piece]:
    first: dict[str, Piece] = {}
    for piece in pieces:
        first.setdefault(piece.component, piece)
    return list(first.values())


def _fitted(
    cut: Cut, pieces: Sequence[Piece], options: SheetOptions, folded: bool
) -> tuple[Run, list[PackingArea]] | None:
    """A piece that only just fits gives up the space round it, and then the sheet's footer."""
    pad = options.bleed if options.bleed_on == "each" else 0.0
    if cut.shape != "square":
        pad = max(pad, 0.75, min(options.bleed, 1.5))
    for room, footer in ((pad, True), (0.0, True), (0.0, False)):
        run = Run(cut, pieces, pad=room)
        usable = frames(options, folded=folded, footer=footer)
        if fits(run, usable):
            return run, usable
    return None


def _to_the_edge(run: Run, fitted: tuple[Run, list[PackingArea]] | None, options: SheetOptions) -> list[Sheet]:
    """No sheets, unless that saves paper and loses nothing."""
    page, whole = Box(0, 0, *options.page), [PackingArea(*options.page)]
    if run.cut.shape != "square" or not fits(run, whole):
        return []
    pages = pack([(run, whole)], 0)
    if fitted and (options.bleed_on == "each" or len(pack([fitted], 0)) <= len(pages)):
        return []
    if not is_clear_of_margin(run.pieces, options.margin):
        return []
    credit = Box(options.margin, page.bottom - max(options.margin, LINE), printable(options).width, LINE)
    patterns = [_centred(packed, page, 0)._replace(furnishing=Furnishing(page, (credit,))) for packed in pages]
    return [
        Sheet(pattern._replace(to_the_edge=True), tuple(packed.starts))
        for pattern, packed in zip(patterns, pages, strict=True)
    ]


def _scaled_down(
    cut: Cut, pieces: Sequence[Piece], options: SheetOptions, folded: bool, problems: Problems
) -> tuple[Run, list[PackingArea]] | None:
    smaller = scaled_to_fit(cut, frames(options, folded=folded))
    if smaller.scale < LEAST_SCALE:
        return None
    hint = "For its full size, use a larger paper, or give it a 'size' that suits this one."
    if folded:
        hint = "For its full size, use --backs duplex or a larger paper."
    elif fits(Run(cut, ()), [PackingArea(*options.page)]):
        hint = f"For its full size, keep its text, lines and pictures {options.margin:g} mm from its edges."
    for piece in _one_of_each_component(pieces):
        message = f"To fit {options.paper_name} paper, {excerpt(piece.component)} is printed at {smaller.scale:.0%}."
        problems.warning("scaled-down", message, piece.source, hint)
    return _fitted(smaller, pieces, options, folded)


def _warn_if_cramped(
    run: Run, usable: list[PackingArea], options: SheetOptions, folded: bool, problems: Problems
) -> None:
    piece = run.pieces[0]
    hint = "Use a larger paper or a smaller --margin."
    if usable != frames(options, folded=folded):
        message = f"{excerpt(piece.component)} fills the paper, so its sheets have no page number, ruler or credit."
        problems.warning("no-footer", message, piece.source, hint)
    elif options.bleed_on == "each" and run.pad < options.bleed:
        message = f"There is no room for {options.bleed:g} mm of bleed all round {excerpt(piece.component)}."
        problems.warning("no-bleed", message, piece.source, hint)


def _too_big(piece: Piece, options: SheetOptions, folded: bool) -> Fault:
    cut = Cut.of(piece)
    run = Run(cut, ())
    hint = ""
    for name, size in sorted(PAPERS.items(), key=lambda paper: math.prod(paper[1])):
        if 2 * options.margin >= size[0] - 40:
            continue
        to_the_edge = [PackingArea(*size)] if piece.traits.paper_sized and not folded else []
        if fits(run, frames(replace(options, paper=name), folded=folded) + to_the_edge):
            hint = f"It fits {name.capitalize()}: use --paper {name}"
            break
    else:
        short, long = sorted((cut.width, cut.height))
        needed = (2 * (short + GUTTER) if folded else short, long + FOOTER)
        width, height = sorted(max(22, math.ceil(side)) + math.ceil(2 * options.margin) for side in needed)
        hint = f"It needs paper of {width} x {height} mm: use --paper {width}x{height}"
    if folded and fits(run, frames(options)):
        hint += ", or --backs duplex"
    return Fault(
        "too-big",
        f"{excerpt(piece.component)} is {round(cut.width, 1):g} x {round(cut.height, 1):g} mm, which does not fit "
        f"{'half a sheet of ' if folded else ''}{options.paper_name} paper with a {options.margin:g} mm margin.",
        f"{hint}, or make it smaller.",
    )


def _centred(packed: Packed, area: Box, bleed: float) -> Pattern:
    width = max(grid.box.right for grid in packed.grids)
    height = max(grid.box.bottom for grid in packed.grids)
    fold = packed.frame.fold
    width = 2 * (width + GUTTER) if fold == "x" else max(width, packed.full[0])
    height = 2 * (height + GUTTER) if fold == "y" else max(height, packed.full[1])
    x, y = area.centre[0] - width / 2, area.centre[1] - height / 2
    grids = tuple(grid._replace(x=grid.x + x, y=grid.y + y) for grid in packed.grids)
    return Pattern(grids, furnish(area, width, height, bleed), fold)


def _tiled(piece: Piece, options: SheetOptions, problems: Problems) -> list[Sheet]:
    if piece.back and options.backs == "fold":
        message = f"The board {excerpt(piece.name)} is too large to fold, so its back is left out."
        problems.warning("back-left-out", message, piece.source, "Use --backs duplex or --backs separate.")
    board = TiledBoard(piece, frames(options), problems)
    area = printable(options)
    placed = [_tile_pattern(board, tile, area, options.bleed) for tile in board.tiles]
    return [Sheet(pattern, (copy,), tiled) for copy in range(piece.copies) for pattern, tiled in placed]


def _tile_pattern(board: TiledBoard, tile: Tile, area: Box, bleed: float) -> tuple[Pattern, TileOf]:
    """A tile has its sheet to itself, with the footer and the key map in a band along one edge."""
    run = Run(tile.cut, [board.piece])
    choices = []
    for turned in (False, True):
        width, height = run.cell(turned)
        for beside, spare in ((False, area.height - height), (True, area.width - width)):
            if min(area.width - width, area.height - height, spare - FOOTER) > -1000 * EPSILON:
                useful = min(spare, _KEY_MAP + 2 * bleed + 1)
                choices.append((-useful, turned, beside, spare))
    # The most room for the map; then upright rather than turned, and below rather than beside.
    _, turned, beside, spare = min(choices)
    depth = min(_KEY_MAP, max(2 * LINE, spare - 2 * bleed - 1))
    length = area.height if beside else area.width
    wide = min(length / 4, depth * board.width / board.height)
    text = length - wide - 3
    if beside:
        free = area._replace(width=area.width - depth)
        lines = [Box(area.right - rows * LINE, area.bottom - text, LINE, text) for rows in (2, 1)]
        key_map = Box(free.right, area.y, depth, wide)
    else:
        free = area._replace(height=area.height - depth)
        lines = [Box(area.x, area.bottom - rows * LINE, text, LINE) for rows in (2, 1)]
        key_map = Box(area.right - wide, free.bottom, wide, depth)
    width, height = run.cell(turned)
    grid = PieceGrid(run, free.centre[0] - width / 2, free.centre[1] - height / 2, columns=1, filled=1, turned=turned)
    return Pattern((grid,), Furnishing(free, tuple(lines))), TileOf(board, tile, key_map)
