"""Folders and PDFs as design tools and game collections leave them."""

import random

import pytest
from PIL import Image, ImageDraw
from reportlab.lib.units import mm

from tests.mends import pasted, tries
from tests.sources.art import NAVY, Pdf, build, colour, folder_of, names, picture, refusal, rim, sizes
from tests.sources.test_pdfs import colours, one_to_a_page

POKER = (63.5, 88.9)


def framed(number, size=(200, 280)):
    """Its art is its own, and its frame is the deck's."""
    image, chance = Image.new("RGB", (200, 280), colour(number)), random.Random(number)
    draw = ImageDraw.Draw(image)
    draw.rectangle((14, 14, 186, 266), "white", "black", 3)
    draw.rectangle((26, 40, 174, 150), tuple(chance.randrange(200) for _ in "rgb"))
    x, y = chance.randrange(30, 130), chance.randrange(44, 100)
    draw.ellipse((x, y, x + 40, y + 40), "yellow")
    return image.resize(size)


def mended(tmp_path, said):
    words = pasted(tries(said)[-1])
    return build(tmp_path, words[1], *words[words.index("none") + 1 :])[0]


@pytest.mark.parametrize(
    ("small", "large"),
    [
        ("{}", "{}@2x"),
        ("{}_thumb", "{}"),
        ("{}", "{}_detail"),
        ("thumbs/{}", "hi-res/{}"),
        ("1x/{}", "2x/{}"),
        ("{}-100x140", "{}"),
    ],
)
def test_of_two_versions_the_larger_is_printed(tmp_path, small, large):
    for number, name in enumerate(("elf", "orc", "back"), 1):
        picture(tmp_path / f"art/{small.format(name)}.png", colour(number), (100, 140))
        picture(tmp_path / f"art/{large.format(name)}.png", colour(number), (500, 700))
    kit, said = build(tmp_path, tmp_path / "art")
    assert (colours(kit), colours(kit, "back")) == ([{colour(1)}, {colour(2)}], [{colour(3)}] * 2)
    assert "other versions" in said and "warning" not in said


def test_cards_that_are_only_named_like_versions_or_extras_are_printed(tmp_path):
    files = ("attack", "attack_bleed", "hand", "potion_large", "sum_10x11", "sum_10x12")
    art = folder_of(tmp_path / "art", *(f"{name}.png" for name in files))
    picture(art / "potion_small.png", NAVY, (450, 630))
    assert sorted(names(build(tmp_path, art)[0])) == sorted([*files, "potion_small"])


def test_a_list_knows_a_card_without_the_word_for_its_version(tmp_path):
    picture(tmp_path / "art/big_orc_small.png", size=(100, 140))
    art = picture(tmp_path / "art/big_orc_large.png").parent
    (art / "deck.txt").write_text("2 Big Orc\n")
    assert names(build(tmp_path, art)[0]) == ["big_orc"] * 2


def test_a_scale_or_a_drive_id_is_no_count(tmp_path):
    art = folder_of(tmp_path / "art", "elf@3x.png", "orc (1aB-x12_Qk7LmZ0pT4f2-uVw8YdE5rHs).png")
    assert names(build(tmp_path, art)[0]) == ["elf", "orc"]


def test_a_preview_and_a_second_back_are_no_cards(tmp_path):
    art = folder_of(tmp_path / "art", "0.png", "1.png", "2.png", "flipside.png", "flipside_owl.png")
    picture(art / "preview.png", size=(160, 120))
    kit, said = build(tmp_path, art)
    assert names(kit) == ["0", "1", "2"] and colours(kit, "back") == [{colour(4)}] * 3 and "preview.png" in said
    assert colours(mended(tmp_path, said), "back") == [{colour(5)}] * 3


def test_a_numbered_design_of_back_is_not_for_the_card_of_that_number(tmp_path):
    art = folder_of(tmp_path / "art", "2_clubs.png", "3_clubs.png", "4_clubs.png", "back.png", "back2.png")
    assert colours(build(tmp_path, art)[0], "back") == [{colour(4)}] * 3


def test_reverse_is_a_card_beside_skip(tmp_path):
    kit, _ = build(tmp_path, folder_of(tmp_path / "art", "red_1.png", "red_reverse.png", "red_skip.png"))
    assert names(kit) == ["red_1", "red_reverse", "red_skip"]


@pytest.mark.parametrize(
    "files",
    [
        ("Quest Fronts/a", "Quest Backs/a", "Quest Fronts/b", "Quest Backs/b", "Quest Fronts/c", "Quest Backs/c"),
        ("elffront", "elfback", "impfront", "impback", "orcfront", "orcback"),
        ("01", "01b", "02", "02b", "03", "03b"),
        ("fronts/elf", "backs/1", "fronts/imp", "backs/2", "fronts/orc", "backs/3"),
    ],
)
def test_sides_that_show_only_beside_each_other(tmp_path, files):
    kit, _ = build(tmp_path, folder_of(tmp_path / "art", *(f"{file}.png" for file in files)))
    assert (colours(kit), colours(kit, "back")) == ([{colour(n)} for n in (1, 3, 5)], [{colour(n)} for n in (2, 4, 6)])


def test_a_last_picture_unlike_the_rest_is_offered_as_the_back(tmp_path):
    art = picture(tmp_path / "art/9.png", size=(500, 700)).parent
    for number in range(1, 9):
        framed(number, (500, 700)).save(art / f"{number}.png")
    assert colours(mended(tmp_path, build(tmp_path, art)[1]), "back") == [{NAVY}] * 8
    (art / "9.png").unlink()
    assert "warning" not in build(tmp_path, art)[1]


@pytest.mark.parametrize(
    ("pixels", "dpi", "expected"),
    [
        ([(400, 600), (400, 600), (340, 600)], 72, {(59.3, 88.9)}),
        ([(690, 1085), (690, 1085), (715, 1065)], 300, {(57.1, 88.9)}),
        ([(750, 1050), (750, 1050), (525, 750)], 300, {POKER, (44.5, 63.5)}),
        ([(500, 700), (500, 700), (700, 700)], 72, {POKER, (63.5, 63.5)}),
    ],
)
def test_a_deck_is_of_one_size_unless_its_files_plainly_differ(tmp_path, pixels, dpi, expected):
    (art := tmp_path / "art").mkdir()
    for number, size in enumerate(pixels):
        Image.new("RGB", size, colour(number)).save(art / f"{number}.jpg", dpi=(dpi, dpi))
    found = sorted(sizes(build(tmp_path, art)[0]))
    assert found == [pytest.approx(size, abs=0.11) for size in sorted(expected)]


@pytest.mark.parametrize("size", [POKER, (141.3, 197.8)])
def test_a_folder_of_pdfs_of_one_page(tmp_path, size):
    (art := tmp_path / "art").mkdir()
    for number in range(1, 5):
        one_to_a_page(art / f"{number}.pdf", [number], size)
    kit, _ = build(tmp_path, art)
    assert colours(kit) == [{colour(n)} for n in range(1, 5)] and sizes(kit) == {POKER}


def test_large_pages_are_scaled_down_unless_their_size_was_chosen(tmp_path):
    kit, said = build(tmp_path, one_to_a_page(tmp_path / "odd.pdf", [1, 2, 3], (141.3, 197.8)))
    assert sizes(kit) == {POKER} and sizes(mended(tmp_path, said)) == {(141.3, 197.8)}
    kit, said = build(tmp_path, one_to_a_page(tmp_path / "round.pdf", [1, 2, 3], (127, 177.8)))
    assert sizes(kit) == {(127, 177.8)} and sizes(mended(tmp_path, said)) == {POKER}


@pytest.mark.parametrize(("grid", "gap"), [((3, 3), 0), ((4, 3), 0), ((3, 3), 20)])
def test_a_picture_of_a_sheet_is_offered_its_grid(tmp_path, grid, gap):
    columns, rows = grid
    sheet = Image.new("RGB", (columns * (200 + gap) + gap, rows * (280 + gap) + gap), "white")
    for at in range(columns * rows):
        sheet.paste(framed(at), (gap + at % columns * (200 + gap), gap + at // columns * (280 + gap)))
    sheet.save(tmp_path / "deck.png")
    kit = mended(tmp_path, build(tmp_path, tmp_path / "deck.png")[1])
    assert colours(kit) == [{colour(at)} for at in range(columns * rows)]


def sheets(path, *pages, **layout):
    pdf = Pdf(path)
    for numbers in pages:
        pdf.sheet(numbers, **layout)
    pdf.save()
    return path


@pytest.mark.parametrize(
    ("grid", "pages", "turned"),
    [
        ((2, 3), ([1, 0, 2, 0, 3, 0], [4, 0, 5, 0, 6, 0]), False),
        ((3, 2), ([1, 2, 3, 0, 0, 0], [4, 5, 6, 0, 0, 0]), True),
    ],
)
def test_sheets_that_fold_over(tmp_path, grid, pages, turned):
    path = sheets(tmp_path / "fold.pdf", *pages, grid=grid, gap=2)
    kit, _ = build(tmp_path, path)
    assert colours(kit) == [{colour(n)} for n in range(1, 7)] and colours(kit, "back") == [{NAVY}] * 6
    kit, said = build(tmp_path, path, "--pages", "1")
    assert len(names(kit)) == 6 and tries(said)[0].endswith("--back-from fold")
    own = sheets(tmp_path / "own.pdf", [1, 2, 3, 4, 5, 6], grid=grid, gap=2)
    kit, _ = build(tmp_path, own, "--back-from", "fold")
    assert colours(kit, "back") == [{colour(n)} for n in ((4, 5, 6) if turned else (2, 4, 6))]
    # The white panel is at the foot of a card, and a back that folds up from below is turned.
    assert (kit.colour_at(12, 10, "page-1-card-1", "back") == (255, 255, 255)) == turned


def test_rows_of_copies_do_not_fold(tmp_path):
    path = sheets(tmp_path / "a.pdf", [1, 1, 1, 2, 2, 2], [3, 4, 5, 6, 6, 6], grid=(3, 2), gap=2)
    kit, said = build(tmp_path, path)
    assert len(names(kit)) == 12 and len(names(mended(tmp_path, said))) == 6


def test_a_column_of_like_questions_does_not_fold(tmp_path):
    pdf = Pdf(tmp_path / "a.pdf")
    for words in (("Apple", "Wheelbarrow", "Ox"), ("Lighthouse keeper", "Moon", "Windmill")):
        for row, word in enumerate(words):
            for x, text in ((20, word), (105, f"Who was king number {row}?")):
                pdf.rect(x * mm, (40 + 55 * row) * mm, 85 * mm, 55 * mm)
                pdf.drawString((x + 10) * mm, (65 + 55 * row) * mm, text)
        pdf.showPage()
    pdf.save()
    assert len(names(build(tmp_path, tmp_path / "a.pdf")[0])) == 12


def test_cards_that_are_not_in_pairs_do_not_fold(tmp_path):
    assert "not lie in pairs" in refusal(tmp_path, sheets(tmp_path / "a.pdf", range(1, 10)), "--back-from", "fold")


def test_a_first_sheet_of_one_design_is_offered_as_the_back(tmp_path):
    path = sheets(tmp_path / "a.pdf", [0] * 4, [1, 2, 3, 4], [5, 6, 7, 8], grid=(2, 2), gap=2)
    assert colours(mended(tmp_path, build(tmp_path, path)[1]), "back") == [{NAVY}] * 8


def test_index_cards_on_a_sheet_lose_no_bleed(tmp_path):
    path = sheets(tmp_path / "a.pdf", [1, 2, 3], grid=(1, 3), size=(127, 76.2), gap=4)
    (size,) = sizes(build(tmp_path, path)[0])
    assert size == pytest.approx((76.2, 127), abs=0.3)


def test_a_card_shown_in_the_rules_can_be_left_out(tmp_path):
    pdf = Pdf(tmp_path / "a.pdf")
    pdf.card(9, 20, 180)
    for line in range(12):
        pdf.drawString(80, 100 + 20 * line, "Shuffle the deck, and deal five cards to each player.")
    pdf.showPage()
    pdf.sheet([1, 2, 3, 4], gap=2)
    pdf.save()
    assert len(names(mended(tmp_path, build(tmp_path, tmp_path / "a.pdf")[1]))) == 4


@pytest.mark.parametrize("more", ["", '<text x="60" y="90">A</text>'], ids=["traced", "drawn by resvg"])
def test_an_svg_with_no_size_is_as_large_as_its_drawing(tmp_path, more):
    (art := tmp_path / "art").mkdir()
    shape = '<rect x="-20" y="30" width="500" height="700" fill="#006"/>'
    (art / "a.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg">{shape}{more}</svg>')
    kit, said = build(tmp_path, art)
    assert sizes(kit) == {POKER} and rim(kit) == {NAVY} and "warning" not in said


@pytest.mark.parametrize(
    ("file", "size"),
    [("hand.png", (700, 700)), ("elf_thumb.png", (250, 350)), ("elf.jpg", (500, 700)), ("Gold Back.png", (500, 700))],
)
def test_a_picture_that_is_left_out_is_offered_back(tmp_path, file, size):
    art = folder_of(tmp_path / "art", "elf.png", "imp.png", "orc.png", "back.png")
    picture(art / file, colour(1), size)
    kit, said = build(tmp_path, art)
    (offer,) = (line for line in tries(said) if "--show" in line)
    again = mended(tmp_path, f"Try: {offer}")
    assert (len(names(kit)), len(names(again))) == (3, 4) and colours(again, "back")[:3] == [{colour(4)}] * 3


def test_a_damaged_picture_stops_the_build_and_can_be_left_out(tmp_path):
    art = folder_of(tmp_path / "art", "elf.png", "imp.png")
    (art / "orc.png").write_bytes((art / "elf.png").read_bytes()[:100])
    assert names(mended(tmp_path, refusal(tmp_path, art, "--marks", "none"))) == ["elf", "imp"]
    assert not tries(refusal(tmp_path, art / "orc.png"))


@pytest.mark.parametrize(("damaged", "cards"), [("elf_front.png", ["imp"]), ("elf_back.png", ["elf", "imp"])])
def test_one_damaged_side_gives_one_error_and_no_stray_card(tmp_path, damaged, cards):
    art = folder_of(tmp_path / "art", "elf_front.png", "elf_back.png", "imp_front.png", "imp_back.png")
    (art / damaged).write_bytes(b"")
    said = refusal(tmp_path, art, "--marks", "none")
    assert said.count("error:") == 1 and sorted(names(mended(tmp_path, said))) == cards


def test_a_template_among_the_cards_is_printed_with_a_warning(tmp_path):
    art = folder_of(tmp_path / "art", "elf.png", "imp.png", "orc.png", "card_template.png")
    kit, said = build(tmp_path, art)
    assert len(names(kit)) == 4 and "warning" in said
    assert names(mended(tmp_path, said)) == ["elf", "imp", "orc"]


def test_sheets_among_pictures_and_many_versions_are_offered_back(tmp_path):
    art = folder_of(tmp_path / "art", *(f"{number}.png" for number in range(9)))
    sheets(art / "more.pdf", [1, 2], gap=2)
    assert len(names(mended(tmp_path, build(tmp_path, art)[1]))) == 11
    (art / "more.pdf").unlink()
    folder_of(art / "thumbs", *(f"{number}.png" for number in range(9)), size=(250, 350))
    assert len(names(mended(tmp_path, build(tmp_path, art)[1]))) == 18
    assert "no file 'elf.png'" in refusal(tmp_path, art, "--show", "elf.png")


def test_a_back_that_may_be_a_card_is_offered_as_one(tmp_path):
    art = folder_of(tmp_path / "art", "Chimp.png", "Lemur.png", "Silver Back.png")
    assert names(mended(tmp_path, build(tmp_path, art)[1])) == ["Chimp", "Lemur", "Silver Back"]


@pytest.mark.parametrize(
    ("file", "size", "fill"),
    [
        ("Green Bleed.jpg", (500, 700), colour(1)),
        ("Small Green.png", (496, 694), colour(1)),
        ("Green Thumb.png", (400, 560), NAVY),
        ("Cover.png", (825, 1425), NAVY),
        ("Reverse.png", (500, 700), NAVY),
    ],
)
def test_a_card_is_not_lost_to_a_chance_name(tmp_path, file, size, fill):
    art = folder_of(tmp_path / "art", "Green.png", "Imp.png", "Orc.png", "back.png")
    picture(art / file, fill, size)
    assert sorted(names(build(tmp_path, art)[0])) == sorted(["Green", "Imp", "Orc", file[:-4]])


def test_a_lone_reverse_is_a_card_that_is_offered_as_the_back(tmp_path):
    art = folder_of(tmp_path / "art", "deer.png", "wild_boar.png", "reverse.png")
    kit, said = build(tmp_path, art)
    assert len(names(kit)) == 3 and colours(mended(tmp_path, said), "back") == [{colour(3)}] * 2
    (art / "reverse.png").rename(art / "card_reverse.png")
    assert colours(build(tmp_path, art)[0], "back") == [{colour(3)}] * 2


def at_300_dpi(art, pixels):
    art.mkdir()
    Image.new("RGB", pixels, NAVY).save(art / "tile.png", dpi=(300, 300))
    return art


@pytest.mark.parametrize(
    ("pixels", "size"),
    [
        ((600, 600), (50.8, 50.8)),
        ((827, 827), (70, 70)),
        ((945, 945), (80, 80)),
        ((825, 825), (63.5, 63.5)),
        ((1024, 1024), (63.5, 63.5)),
        ((825, 1125), POKER),
    ],
)
def test_a_round_size_that_a_picture_states_is_kept(tmp_path, pixels, size):
    assert sizes(build(tmp_path, at_300_dpi(tmp_path / "art", pixels))[0]) == {size}


def test_a_large_size_that_pictures_state_is_offered(tmp_path):
    kit, said = build(tmp_path, at_300_dpi(tmp_path / "art", (1500, 2100)))
    assert sizes(kit) == {POKER} and sizes(mended(tmp_path, said)) == {(127, 177.8)}


def test_large_pages_of_whole_millimetres_keep_their_size(tmp_path):
    assert sizes(build(tmp_path, one_to_a_page(tmp_path / "a.pdf", [1, 2, 3], (126, 176)))[0]) == {(126, 176)}


def test_a_few_pixels_do_not_make_a_version(tmp_path):
    art = folder_of(tmp_path / "art", "Green.png", "Sneak.png")
    folder_of(art, "Green Thumb.png", "Sneak Preview.png", size=(498, 697))
    assert len(names(build(tmp_path, art)[0])) == 4


@pytest.mark.parametrize(
    ("files", "cards", "backs"),
    [
        (("a.png", "b.png", "c.png", "back.png", "old/a v1.png"), 3, {4}),
        (("4x/a@4x.png", "4x/b@4x.png", "4x/Back@4x.png"), 2, {3}),
        (("Side=Front, Name=Orc.png", "Side=Front, Name=Elf.png", "Side=Back, Name=Default.png"), 2, {3}),
        (
            ("Act Card 1.png", "Act Card 2.png", "Job Card 1.png", "Back - Act Cards.png", "Back - Job Cards.png"),
            3,
            {4, 5},
        ),
    ],
)
def test_names_as_people_and_their_tools_give_them(tmp_path, files, cards, backs):
    kit, _ = build(tmp_path, folder_of(tmp_path / "art", *files))
    assert len(names(kit)) == cards and set().union(*colours(kit, "back")) == set(map(colour, backs))


def test_a_deck_list_names_forges_pictures(tmp_path):
    folder_of(tmp_path / "art", "Orc.full.jpg", "Elf.full.jpg")
    (tmp_path / "art/deck.txt").write_text("4 Orc (M21) 152\n3 Elf (DOM) 7\n")
    assert len(names(build(tmp_path, tmp_path / "art")[0])) == 7


def test_a_mat_among_cards_keeps_its_size(tmp_path):
    (tmp_path / "art").mkdir()
    for name, size in {"a": (750, 1050), "b": (750, 1050), "c": (750, 1050), "player mat": (2100, 1500)}.items():
        Image.new("RGB", size, NAVY).save(tmp_path / f"art/{name}.png", dpi=(300, 300))
    assert sizes(build(tmp_path, tmp_path / "art")[0]) == {POKER, (127, 177.8)}


@pytest.mark.parametrize("start", [20.2, 20.6, 21.3])
def test_a_picture_may_start_in_a_gap_of_a_dashed_outline(tmp_path, start):
    pdf = Pdf(tmp_path / "a.pdf")
    pdf.setDash(0.8 * mm, 0.8 * mm)
    pdf.setLineWidth(0.26 * mm)
    for number in range(9):
        x, y = 10 + 63 * (number % 3), 20 + 88 * (number // 3)
        pdf.box(colour(number + 1), x + 3, y + start, 57, 40)
        pdf.drawString((x + 3) * mm, (y + 78) * mm, f"Card {number}")
        for side in (0, 63):
            pdf.line((x + side) * mm, y * mm, (x + side) * mm, (y + 88) * mm)
        for side in (0, 88):
            pdf.line(x * mm, (y + side) * mm, (x + 63) * mm, (y + side) * mm)
    pdf.save()
    kit, _ = build(tmp_path, tmp_path / "a.pdf")
    assert len(names(kit)) == 9 and all(size == pytest.approx((63, 88), abs=0.5) for size in sizes(kit))
