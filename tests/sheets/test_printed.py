"""The pages as a PDF viewer shows them."""

import math
from dataclasses import replace

import pypdfium2
import pytest
from PIL import ImageChops

from punchboard.draw.assets import Assets
from punchboard.draw.geometry import rectangle
from punchboard.draw.model import Box, Group
from punchboard.export.pdf import pdf_bytes
from punchboard.pieces.model import Face
from punchboard.problems import Problems
from punchboard.sheets.layout import About, lay_out
from punchboard.sheets.manifest import manifest_of
from punchboard.sheets.options import Correction, SheetOptions
from tests.sheets.samples import POKER, board, colour_of, deck, face, laid, piece, random_case, upwards

WHITE = (255, 255, 255)
ORCHARD = About("Orchard", "2.1")


class Printed:
    def __init__(self, path, dots):
        self.pdf, self.dots, self.images = pypdfium2.PdfDocument(path), dots, {}

    def image(self, page):
        if page not in self.images:
            self.images[page] = self.pdf[page - 1].render(self.dots * 25.4 / 72).to_pil().convert("RGB")
        return self.images[page]

    def colour(self, page, x, y):
        return self.image(page).getpixel((int(x * self.dots), int(y * self.dots)))

    def shades(self, page, box):
        """The darkest and the palest grey in a box."""
        crop = self.image(page).crop([round(edge * self.dots) for edge in (box.x, box.y, box.right, box.bottom)])
        return crop.convert("L").getextrema()

    def text(self, page):
        return " ".join(self.pdf[page - 1].get_textpage().get_text_range().split())


@pytest.fixture(scope="module")
def label():
    return Assets.bare().label


@pytest.fixture
def printed(tmp_path, label):
    def print_out(pieces, about=ORCHARD, dots=8, **options):
        layout = laid(pieces, about, label, **options)
        for name, sheets in layout.files.items():
            (tmp_path / name).write_bytes(pdf_bytes(sheet.draw() for sheet in sheets))
        return manifest_of(layout)["pieces"], *(Printed(tmp_path / name, dots) for name in layout.files)

    return print_out


def near(colour):
    return pytest.approx(colour, abs=2)


@pytest.mark.parametrize("seed", range(15))
def test_each_face_is_printed_where_the_manifest_says_and_the_margin_is_clean(seed, printed):
    pieces, options = random_case(seed)
    entries, *files = printed(pieces, replace(ORCHARD, guide=True), dots=2, **options)
    for entry in entries:
        pdf, box = files["file" in entry], Box(*entry["box"])
        height = box.width if entry["rotation"] % 180 else box.height
        colour = colour_of(entry["component"], entry["id"], entry["face"])
        if "tile" not in entry:
            assert pdf.colour(entry["page"], *upwards(entry, -height / 4)) == near(colour)
            assert pdf.colour(entry["page"], *upwards(entry, height / 4)) == (0, 0, 0)
    area = Box(0, 0, *SheetOptions(**options).page).grown(1 - options["margin"])
    for pdf in files:
        for page in range(1, len(pdf.pdf) + 1):
            left, top, right, bottom = (edge / 2 for edge in ImageChops.invert(pdf.image(page)).getbbox())
            assert area.x <= left and area.y <= top and right <= area.right and bottom <= area.bottom


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_held_to_the_light_backs_cover_their_fronts(printed, orientation, flip):
    front, back = face(POKER, (200, 90, 90)), face(POKER, (200, 90, 90))
    cards = [replace(piece(copies=4, front=front), back=back)]
    _, pdf = printed(cards, dots=10, orientation=orientation, flip=flip, marks="none")
    about_upright = (flip == "long") == (orientation == "portrait")
    seen_through = pdf.image(2).transpose(0 if about_upright else 1)
    inside_footers = (125, 125, seen_through.width - 125, seen_through.height - 125)
    difference = ImageChops.difference(pdf.image(1), seen_through).crop(inside_footers).convert("L")
    edges_apart = difference.resize((difference.width // 3, difference.height // 3), 4).getextrema()[1]
    assert edges_apart < 90  # one pixel in three at most, where two edges round differently


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_outer_bleed_surrounds_the_block_and_never_lies_on_a_neighbour(printed, paper):
    entries, pdf = printed(deck(8), paper=paper)
    for entry in entries:
        box, colour = Box(*entry["box"]), colour_of("cards", entry["id"], entry["face"])
        x, y = box.centre
        for point in ((box.x + 0.4, y), (box.right - 0.4, y), (x, box.y + 0.4), (x, box.bottom - 0.4)):
            assert pdf.colour(entry["page"], *point) == near(colour)
    first = Box(*entries[0]["box"])
    assert pdf.colour(1, first.x - 2.7, 40) == near(colour_of("cards", "0", "front"))
    assert pdf.colour(1, first.x - 3.3, 40) == WHITE


@pytest.mark.parametrize("shape", ["square", "round", "hex", "net"])
def test_bleed_on_each_piece_follows_its_shape(printed, shape):
    entries, pdf = printed(deck(3, size=(40, 46), shape=shape, back=False), bleed=2, bleed_on="each")
    for entry in entries:
        box, colour = Box(*entry["box"]), colour_of("cards", entry["id"], "front")
        for x in (box.x - 1.7, box.x - 0.6, box.x + 1, box.right + 1.7):
            assert pdf.colour(1, x, box.centre[1]) == near(colour)
        assert pdf.colour(1, box.right + 1, box.bottom + 1) == (near(colour) if shape == "square" else WHITE)


@pytest.mark.parametrize(
    ("marks", "wanted"),
    [
        ("crosses", "corner"),
        ("ticks", "outside"),
        ("lines", "corner edge outside"),
        ("outlines", "corner edge"),
        ("none", ""),
    ],
)
def test_each_style_of_marks_is_on_the_cut_and_on_fronts_alone(printed, marks, wanted):
    blank = Face(*POKER, lambda: Group(()))
    _, pdf = printed([replace(piece(copies=9, front=blank), back=blank)], marks=marks)
    spots = {"corner": 105, "edge": 60, "outside": 10}
    assert [name for name, y in spots.items() if pdf.shades(1, Box(73.05, y, 0.4, 0.4))[0] < 150] == wanted.split()
    assert all(pdf.shades(1, Box(x, 20, 1, 80))[0] == 255 for x in (71.9, 73.6))
    assert pdf.shades(2, Box(0, 0, 210, 284))[0] == 255


def test_ticks_mark_every_cut_on_letter_where_cards_reach_the_margin(printed):
    _, pdf = printed(
        [piece(copies=9, back=False, front=Face(*POKER, lambda: Group(())))], paper="letter", marks="ticks"
    )
    assert all(pdf.shades(1, Box(12.5 + 63.5 * cut, y, 0.4, 1))[0] < 150 for cut in range(4) for y in (6.6, 271.8))


@pytest.mark.parametrize("ground", [(0, 0, 0), WHITE])
def test_cuts_folds_and_glue_show_on_dark_and_light_art(printed, ground):
    lines = {"folds": (((20, 0), (20, 60)),), "flaps": (rectangle(Box(70, 0, 10, 40)),)}
    [entry], pdf = printed(
        [piece(size=(80, 60), shape="net", back=False, front=face((80, 60), ground, "net"), **lines)]
    )
    x, y, _, _ = entry["box"]
    for box in (Box(x - 0.5, y + 20, 1, 3), Box(x + 19.5, y + 20, 1, 3), Box(x + 73, y + 20, 4, 4)):
        darkest, palest = pdf.shades(1, box)
        assert palest - darkest > 40
    along = [pdf.colour(1, x + 20, y + 20 + step / 8) for step in range(24)]
    assert ground in along and len(set(along)) > 1  # dotted, not solid


@pytest.mark.parametrize("shape", ["round", "hex", "net"])
def test_every_copy_of_a_shape_is_outlined(printed, shape):
    blank = Face(40, 46, lambda: Group(()), shape)
    entries, pdf = printed([piece(size=(40, 46), copies=30, shape=shape, back=False, front=blank)])
    for entry in entries:
        box = Box(*entry["box"])
        assert pdf.shades(entry["page"], Box(box.x, box.centre[1], 0, 0).grown(0.3))[0] < 150


def test_corrections_move_what_is_printed(printed):
    entries, pdf = printed(deck(9), margin=3, correction=Correction((2, -1), 1.0, (1.02, 0.98)))
    turn = math.radians(1)
    x, y = 168.5 - 105, 15.15 + 88.9 / 4 - 148.5  # the first back's spot, from the page's centre
    x, y = x * math.cos(turn) - y * math.sin(turn) + 2, x * math.sin(turn) + y * math.cos(turn) - 1
    assert pdf.shades(2, Box(105 + 1.02 * x, 148.5 + 0.98 * y, 0, 0).grown(0.9)) == (0, 0)
    assert entries[0]["box"][2:] == pytest.approx([63.5 * 1.02, 88.9 * 0.98])


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_page_names_its_game_version_page_and_credit(printed, paper):
    plain = face((300, 250), (200, 200, 200))
    credited = plain._replace(draw=lambda: Group((plain.draw()._replace(credit="CC BY 3.0"),)))
    _, pdf = printed([*deck(10), board((300, 250), front=credited)], replace(ORCHARD, guide=True), paper=paper)
    for page in range(1, 10):
        for words in (f"Page {page} of 9", "Orchard", "version 2.1", "50 mm", "CC BY 3.0"):
            assert words in pdf.text(page)
    assert "tile A1" in pdf.text(7) and "Glue" in pdf.text(7)


def test_the_ruler_is_true(printed):
    _, pdf = printed(deck(1, back=False), dots=10)
    left, _, right, _ = ImageChops.invert(pdf.image(1).crop((1530, 2850, 2100, 2878))).getbbox()
    assert (right - left) / 10 == pytest.approx(50.13, abs=0.2)


def test_the_guide_says_what_to_print_and_how(printed):
    about = About("Orchard", components={"cards": "Fruit cards"}, guide=True, notes=["You also need a pencil."])
    tents = deck(2, "pawns", size=(30, 90), back=False, kind="standups", folding="tent", stock="heavy card")
    _, pdf = printed(deck(10) + tents, about, flip="short")
    for words in (
        "Fruit cards",
        "10 cards",
        "pages 3-6",
        "2 stand-ups",
        "3-6 Card two-sided 2",
        "7 Heavy card one-sided 1",
    ):
        assert words in pdf.text(1)
    for words in ("short edge", "100%", "Tent stand-ups", "dotted", "a pencil"):
        assert words in pdf.text(1)
    assert "Tuck box" not in pdf.text(1)


@pytest.mark.parametrize("components", [2, 20, 45, 300])
def test_the_guide_stays_on_its_page_however_many_components_there_are(printed, components):
    kinds = ["fold-over", "triangle", "tent", "cube", "tuck-box"]
    pieces = [
        piece(f"part{n}", size=(20, 20), stock=f"stock {n % 12}", folding=kinds[n % 5]) for n in range(components)
    ]
    entries, pdf = printed(pieces, About("Orchard", guide=True, notes=["A note."] * 12), dots=2)
    assert min(entry["page"] for entry in entries) == 3
    assert pdf.shades(1, Box(0, 291, 210, 6))[0] == 255
    assert f"part{components - 1}" in pdf.text(1) or "more, named" in pdf.text(1)


def test_a_label_that_no_seam_can_avoid_is_reported(label):
    banner = label("W" * 30, Box(2, 100, 296, 30), size=40)
    problems = Problems()
    lay_out([board((300, 300), front=Face(300, 300, lambda: banner))], SheetOptions(), ORCHARD, label, problems)
    assert [(problem.severity, problem.code) for problem in problems] == [("note", "label-on-seam")]
