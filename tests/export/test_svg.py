"""An SVG, drawn by resvg, must look like the PDF of the same drawing, drawn by PDFium."""

import io
import re
from xml.etree import ElementTree

import pypdfium2
import pytest
import resvg_py
from PIL import Image

from punchboard import bundled
from punchboard.draw import geometry
from punchboard.draw.digest import shared
from punchboard.draw.families import bundled_family
from punchboard.draw.model import BLACK, PT, Box, Colour, Glyphs, Gradient, Group, Page, Path, Stroke
from punchboard.export.pdf import pdf_bytes
from punchboard.export.svg import svg_text
from punchboard.kit.load import read_kit
from punchboard.problems import Problems
from punchboard.workflow.checking import prepare_pieces
from tests.export.exported import unmatched
from tests.printed import deck, write_kit

RED, BLUE, CLEAR = Colour(0.9, 0.1, 0.1), Colour(0.1, 0.2, 0.8), Colour(0.1, 0.2, 0.8, 0)
SQUARE = geometry.rectangle(Box(5, 5, 20, 20))
DISC = geometry.ellipse(Box(12, 12, 22, 22))
SPIKE = geometry.polyline([(4, 36), (10, 14), (16, 36), (26, 26), (36, 36)])
STAMP = shared([Path(geometry.rectangle(Box(0, 0, 10, 10)), RED), Path(geometry.ellipse(Box(4, 4, 9, 9)), BLUE)])


def words(text, stroke=None):
    return Glyphs((bundled_family("Alegreya").style(True, False).font.shape(text),), 2, 22, 12, BLUE, stroke)


def difference(page, svg=None):
    """The share of pixels whose colour is nowhere near that of the other picture's, allowing a pixel's drift."""
    per_mm = 10  # whole pixels for every page here, so that neither renderer stretches it to fit
    svg = svg or svg_text(page)
    png = resvg_py.svg_to_bytes(svg_string=svg, dpi=25.4 * per_mm, background="#ffffff", skip_system_fonts=True)
    ours = Image.open(io.BytesIO(png)).convert("RGB")
    scale = 1.9999 * per_mm * PT  # PDFium rounds sizes up
    theirs = pypdfium2.PdfDocument(pdf_bytes([page]))[0].render(scale=scale).to_pil()
    return unmatched(ours, theirs.convert("RGB").resize(ours.size, Image.Resampling.BOX), 28).mean()


def page_of(face, bleed=0):
    """Of a large piece, only the top right corner, which is much quicker to compare."""
    width, height = min(round(face.width), 70), min(round(face.height), 90)
    return Page(width, height, Group((face.draw(),), geometry.translation(width - face.width, 0)), bleed)


FEATURES = {
    "linear": [Path(SQUARE, Gradient((5, 5), (25, 20), ((0, RED), (0.3, BLACK), (1, BLUE))))],
    "fading": [Path(SQUARE, RED), Path(DISC, Gradient((23, 23), (34, 23), ((0, BLUE), (1, CLEAR)), radial=True))],
    "even-odd": [Path(SQUARE + DISC, RED._replace(alpha=0.6), Stroke(BLUE._replace(alpha=0.5), 2), even_odd=True)],
    "mitres": [Path(SPIKE, None, Stroke(BLACK, 3, cap="square", join="miter"))],
    "dots": [Path(SPIKE, None, Stroke(BLACK, 2, (0, 4), "round"))],
    "layer": [Group((Path(SQUARE, RED), Path(DISC, BLUE)), opacity=0.5)],
    "turned clip": [Group((Path(SQUARE, RED),), geometry.rotation(30, (10, 30)), DISC)],
    "shared": [
        STAMP,
        STAMP._replace(matrix=geometry.translation(20, 3), opacity=0.4),
        STAMP._replace(matrix=(2, 0, 0, 2, 4, 14), clip=geometry.ellipse(Box(0, 0, 9, 9))),
    ],
    "marks": [words("Aq\u0323\u0301 fix")],
    "halo": [words("Wave", Stroke(RED, 2))],
    "faint halo": [words("Wave", Stroke(RED._replace(alpha=0.5), 4))],
}


@pytest.mark.parametrize("feature", FEATURES)
def test_each_feature_looks_as_in_the_pdf(feature):
    page = Page(40, 40, Group(tuple(FEATURES[feature])), bleed=2)
    assert difference(page) < 0.0005
    assert difference(page, svg_text(page._replace(drawing=Group(())))) > 0.01


@pytest.mark.parametrize("name", bundled.kit_names())
def test_a_piece_of_each_component_looks_as_in_the_pdf(name):
    pieces = {piece.component: piece for piece in prepare_pieces(read_kit(name), Problems())[1]}
    for piece in pieces.values():
        for face in filter(None, (piece.front, piece.back)):
            assert difference(page_of(face, 3)) < 0.003, piece.name


@pytest.mark.parametrize(("file", "mode"), [("art.png", "RGBA"), ("art.jpg", "RGB")])
def test_a_picture_is_inside_and_stored_once(tmp_path, file, mode):
    image, saved = Image.new("RGBA", (300, 200), (200, 30, 30, 255)), io.BytesIO()
    image.paste((20, 40, 200, 120), (0, 0, 120, 80))
    image.convert(mode).save(saved, "PNG" if mode == "RGBA" else "JPEG")
    layers = f"small: {{picture: {file}, box: [5, 5, 15, 10]}}\nlarge: {{picture: {file}, box: [5, 30, 45, 30]}}"
    kit = read_kit(write_kit(tmp_path, deck(layers), {file: saved.getvalue()}))
    page = page_of(prepare_pieces(kit, Problems())[1][0].front)
    assert svg_text(page).count("data:image/") == 1
    assert difference(page) < 0.001


def test_the_size_is_in_mm_and_includes_the_bleed():
    root = ElementTree.fromstring(svg_text(Page(63.5, 90, Group(()), bleed=3)))
    assert [root.get(key) for key in ("width", "height", "viewBox")] == ["69.5mm", "96mm", "-3 -3 69.5 96"]


def test_glyphs_and_shared_groups_are_stored_once():
    svg = svg_text(Page(40, 40, Group((words("a a a"), words("aa"), STAMP, STAMP))))
    assert (svg.count("<path"), svg.count("<use"), svg.count("<text")) == (3, 7, 0)


def test_prefixes_keep_drawings_apart_and_nothing_else_varies():
    page = Page(40, 40, Group(tuple(item for items in FEATURES.values() for item in items)))
    one, other = svg_text(page, prefix="p1"), svg_text(page, prefix="p11")
    ids = [set(re.findall(r' id="([^"]+)"', svg)) for svg in (one, other)]
    assert ids[0] == set(re.findall(r'(?:href="|url\()#([^")]+)', one))
    assert not ids[0] & ids[1]
    assert other.replace("p11_", "p1_") == one
    with pytest.raises(ValueError, match="prefix"):
        svg_text(page, prefix="a b")
