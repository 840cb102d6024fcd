import io

from pypdf import PdfReader

from punchboard.draw import geometry
from punchboard.draw.digest import shared
from punchboard.draw.model import BLACK, Box, Group, Page, Path
from punchboard.export.pdf import pdf_bytes
from tests.printed import deck, printed


def test_text_is_text_in_embedded_fonts_and_icons_are_vectors(tmp_path):
    text = "Office Żółć Привет αβγ ♥ ♀ 🔥"
    card = printed(
        tmp_path, deck(f"a: {{text: {text}, box: [4, 4, 55, 30]}}\nb: {{icon: grenade, box: [9, 40, 30, 30]}}")
    )
    assert card.text() == text
    page = PdfReader(card.folder / "kit.pdf").pages[0]
    assert not page.images
    for font in page["/Resources"]["/Font"].values():
        assert font.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"]["/FontFile2"].get_data()
    assert "game-icons.net" in card.all_text()


def test_what_repeats_is_stored_once_and_shows_wherever_it_is_put():
    dots = shared(Path(geometry.ellipse(Box(n, 0, 1, 1)), BLACK) for n in range(20))
    copies = tuple(dots._replace(matrix=geometry.translation(50, 10 * n)) for n in range(9))
    one, many = (pdf_bytes([Page(100, 100, Group(copies))] * count) for count in (1, 20))
    assert len(many) < len(one) + 20 * 600
    form = next(iter(PdfReader(io.BytesIO(one)).pages[0]["/Resources"]["/XObject"].values())).get_object()
    left, top, right, bottom = form["/BBox"]
    assert left <= 0 and top <= 0 and right >= 20 and bottom >= 1


def test_bookmarks_nest_and_viewers_are_told_not_to_scale():
    pages = [Page(99, 99, Group(()), bookmarks=marks) for marks in [((0, "É (1", 0), (1, "b", 9)), ((0, "c", 0),)]]
    reader = PdfReader(io.BytesIO(pdf_bytes(pages, title="Żó)")), strict=True)
    first, (inner,), last = reader.outline
    assert [(mark.title, reader.get_destination_page_number(mark)) for mark in (first, inner, last)] == [
        ("É (1", 0),
        ("b", 0),
        ("c", 1),
    ]
    assert (reader.metadata.title, reader.root_object["/ViewerPreferences"]["/PrintScaling"]) == ("Żó)", "/None")


def test_a_page_with_transparency_says_how_to_blend_it():
    square = geometry.rectangle(Box(0, 0, 9, 9))
    pages = [Page(99, 99, Group((Path(square, BLACK._replace(alpha=alpha)),))) for alpha in (1, 0.5)]
    solid, faint = PdfReader(io.BytesIO(pdf_bytes(pages))).pages
    assert "/Group" not in solid
    assert faint["/Group"] == {"/S": "/Transparency", "/CS": "/DeviceRGB"}
