"""What holds for any counts, sizes, paper and mode."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations

import pytest

from punchboard.draw.model import Box
from punchboard.sheets.layout import About
from punchboard.sheets.manifest import manifest_of
from punchboard.sheets.options import SheetOptions
from tests.sheets.samples import laid, random_case, upwards

pytestmark = pytest.mark.parametrize("seed", range(120))


@cache
def case(seed):
    pieces, options = random_case(seed)
    layout = laid(pieces, About("Orchard", guide=seed % 2 == 0), **options)
    return pieces, SheetOptions(**options), layout, manifest_of(layout)["pieces"]


def by_page(entries):
    pages = defaultdict(list)
    for entry in entries:
        pages[entry.get("file", "kit.pdf"), entry["page"]].append(entry)
    return pages


def identity(entry):
    return entry["component"], entry["id"], entry["copy"], entry.get("tile")


def test_every_copy_is_placed_exactly_once(seed):
    pieces, options, _, entries = case(seed)
    wanted = Counter(
        (piece.component, piece.id, copy + 1, side)
        for piece in pieces
        for copy in range(piece.copies)
        for side in ("front", "back")[: 2 if piece.back and options.backs != "none" else 1]
    )
    assert Counter((*identity(e)[:3], e["face"]) for e in entries if e.get("tile", "A1") == "A1") == wanted


def test_pieces_keep_their_size_and_stay_apart_and_out_of_the_margin(seed):
    pieces, options, _, entries = case(seed)
    sizes = {piece.component: piece.front[:2] for piece in pieces}
    area = Box(0, 0, *options.page).grown(0.002 - options.margin)
    for page in by_page(entries).values():
        boxes = [Box(*entry["box"]) for entry in page]
        for entry, box in zip(page, boxes, strict=True):
            size = entry["region"][2:] if "tile" in entry else sizes[entry["component"]]
            assert box[2:] == pytest.approx(tuple(size[:: -1 if entry["rotation"] % 180 else 1]), abs=0.002)
            assert area.x <= box.x and box.right <= area.right and area.y <= box.y and box.bottom <= area.bottom
        assert not any(a.overlaps(b) for a, b in combinations([box.grown(-0.002) for box in boxes], 2))


def comes_apart(boxes):
    if len(boxes) < 2:
        return True
    for start, end in (("x", "right"), ("y", "bottom")):
        ordered = sorted(boxes, key=lambda box: getattr(box, start))
        reach = 0
        for index, box in enumerate(ordered):
            if index and getattr(box, start) >= reach - 0.005:
                return comes_apart(ordered[:index]) and comes_apart(ordered[index:])
            reach = max(reach, getattr(box, end))
    return False


def test_every_sheet_is_of_one_stock_and_comes_apart_by_straight_cuts(seed):
    pieces, _, _, entries = case(seed)
    stocks = {piece.component: piece.stock for piece in pieces}
    for page in by_page(entries).values():
        assert len({stocks[entry["component"]] for entry in page}) == 1
        assert comes_apart([Box(*entry["box"]) for entry in page])


def test_a_page_is_blank_only_to_keep_a_duplex_file_in_step(seed):
    _, options, layout, entries = case(seed)
    used = by_page(entries)
    duplex = options.backs == "duplex" and any(entry["face"] == "back" for entry in entries)
    for file, sheets in layout.files.items():
        for number in range(1, len(sheets) + 1):
            faces = {entry["face"] for entry in used.get((file, number), ())}
            is_guide = seed % 2 == 0 and (file, number) == ("kit.pdf", 1)
            assert faces or is_guide or (duplex and number % 2 == 0 and number < len(sheets))
            if duplex:
                assert faces <= {"front" if number % 2 else "back"}
    if duplex and ("kit.pdf", len(layout.files["kit.pdf"])) in used and len(layout.files["kit.pdf"]) % 2 == 0:
        blank = [page for page in range(2, len(layout.files["kit.pdf"]), 2) if ("kit.pdf", page) not in used]
        assert blank == ([2] if seed % 2 == 0 else []), "a one-sided sheet could have gone last"


def test_each_back_lies_behind_its_front_and_the_same_way_up(seed):
    _, options, layout, entries = case(seed)
    width, height = options.page
    fronts = {identity(entry): entry for entry in entries if entry["face"] == "front"}
    for back in (entry for entry in entries if entry["face"] == "back"):
        front = fronts[identity(back)]
        if options.backs == "fold":
            assert back["page"] == front["page"]
            (x1, _), (x2, _) = layout.files["kit.pdf"][front["page"] - 1].fold
            hinge_is_upright = x1 == x2
        else:
            sheet = layout.files[back.get("file", "kit.pdf")][back["page"] - 1]
            assert sheet.behind == front["page"]
            assert options.backs == "separate" or back["page"] == front["page"] + 1
            long_edge_is_upright = height >= width
            hinge_is_upright = long_edge_is_upright if options.flip == "long" else not long_edge_is_upright
        for distance in (0, 20):
            x, y = upwards(back, distance)
            through = (width - x, y) if hinge_is_upright else (x, height - y)
            assert through == pytest.approx(upwards(front, distance), abs=0.05)
