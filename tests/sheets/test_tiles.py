import math
import random
from itertools import combinations

import pytest

from punchboard.draw.digest import shared
from punchboard.draw.geometry import leaves, rectangle
from punchboard.draw.model import Box, Colour, Group, Path
from punchboard.pieces.model import Face
from punchboard.problems import Problems
from punchboard.sheets.layout import lay_out
from punchboard.sheets.manifest import manifest_of
from punchboard.sheets.options import SheetOptions
from punchboard.sheets.paper import frames
from punchboard.sheets.seams import tiling
from tests.sheets.samples import GAME, board, laid, no_text


def tiles_of(size, labels=(), spaces=(), paper="a4"):
    found = tiling(*size, frames(SheetOptions(paper)), labels, spaces, 400)
    return [tile for band in found.bands for tile in band]


def crossed(box, tiles):
    return sum(box.grown(-0.02).overlaps(tile) for tile in tiles) > 1


@pytest.mark.parametrize(
    ("size", "paper", "sheets"),
    [((190, 270), "a4", 1), ((380, 270), "a4", 2), ((380, 540), "a4", 4), ((440, 400), "a4", 5), ((560, 380), "a3", 2)],
)
def test_a_board_takes_the_fewest_sheets(size, paper, sheets):
    assert len(laid([board(size)], paper=paper).files["kit.pdf"]) == sheets


@pytest.mark.parametrize("seed", range(60))
def test_tiles_cover_the_board_once_and_take_no_more_than_a_plain_grid(seed):
    chance = random.Random(seed)
    size = chance.uniform(430, 1100), chance.uniform(10, 800)
    paper = chance.choice(["a4", "letter", "a3", "148x210"])
    spaces = tuple(Box(chance.uniform(0, size[0]), chance.uniform(0, size[1]), 30, 30) for _ in range(40))
    sheets = laid([board(size, spaces=spaces)], paper=paper).files["kit.pdf"]
    tiles = [placed.tile for sheet in sheets for placed in sheet.placements]
    assert len({tile.name for tile in tiles}) == len(sheets)
    assert sum(tile.shown.width * tile.shown.height for tile in tiles) == pytest.approx(size[0] * size[1])
    assert not any(a.shown.grown(-0.001).overlaps(b.shown) for a, b in combinations(tiles, 2))
    for shown, region in ((tile.shown, tile.region) for tile in tiles):
        assert region.right == pytest.approx(size[0]) or region.right - shown.right > 4.99
        assert region.bottom == pytest.approx(size[1]) or region.bottom - shown.bottom > 4.99
    width, height = (side - 12.7 - 5 for side in SheetOptions(paper).page)
    grids = ((width, height - 6.4), (height - 6.4, width), (width - 6.4, height), (height, width - 6.4))
    assert len(sheets) <= min(math.ceil((size[0] - 5) / x) * math.ceil((size[1] - 5) / y) for x, y in grids)


def test_seams_run_between_spaces():
    spaces = [Box(7 + 31 * column, 9 + 31 * row, 31, 31) for column in range(11) for row in range(14)]
    tiles = tiles_of((355, 452), spaces=spaces)
    assert len(tiles) == 4
    assert not any(crossed(space, tiles) for space in spaces)


@pytest.mark.parametrize("seed", range(20))
def test_seams_avoid_labels(seed):
    chance = random.Random(seed)
    labels = [Box(chance.uniform(0, 410), chance.uniform(0, 395), 22, 4) for _ in range(25)]
    tiles = tiles_of((440, 400), labels, paper="letter")
    assert len(tiles) <= 6
    assert not any(crossed(label, tiles) for label in labels)


def dotted(size, colour):
    spots = [Box(x, y, 4, 4) for x in range(0, size[0], 20) for y in range(0, size[1], 20)]
    art = Group((shared(Path(rectangle(spot), colour) for spot in spots),))
    return spots, board(size, front=Face(*size, lambda: art))


def test_a_tile_holds_what_lies_on_it_and_little_else():
    red = Colour(1, 0, 0)
    spots, piece = dotted((440, 400), red)
    for sheet in laid([piece]).files["kit.pdf"]:
        region = sheet.placements[0].tile.region
        drawn = {leaf.outline for leaf, _ in leaves(sheet.draw().drawing) if leaf.fill == red}
        assert {rectangle(spot) for spot in spots if spot.overlaps(region)} <= drawn
        assert drawn <= {rectangle(spot) for spot in spots if spot.overlaps(region.grown(7))}


def test_tiles_keep_the_boards_id_and_tell_whether_it_changed():
    def entries(colour, paper):
        return manifest_of(laid([dotted((440, 400), colour)[1]], paper=paper))["pieces"]

    red, blue = Colour(1, 0, 0), Colour(0, 0, 1)
    [untiled] = entries(red, "600x600")
    assert {(e["id"], e["whole"]) for e in entries(red, "a4") + entries(red, "letter")} == {("map", untiled["digest"])}
    assert entries(blue, "a4")[0]["whole"] != untiled["digest"]
    assert len({entry["digest"] for entry in entries(red, "a4")}) == 5


def test_a_board_of_too_many_tiles_is_refused():
    problems = Problems()
    lay_out([board((3000, 3000))], SheetOptions("70x100"), GAME, no_text, problems)
    assert [problem.code for problem in problems.errors] == ["too-big"]
