"""Each SVG is printed, and must look as resvg draws it."""

import base64
import gzip
import shutil
import sys
from io import BytesIO
from pathlib import Path

import pytest
import resvg_py
from PIL import Image, ImageOps

from punchboard.bundled import FONTS, KITS
from punchboard.draw.digest import digest
from punchboard.draw.model import Box, Group, Picture
from punchboard.draw.pictures import load_picture
from punchboard.kit.folder import Folder
from tests.draw.pictures.printing import on_white, printed, wrong_pixels

SIZE = (300, 240)
BOX = Box(0, 0, 50, 40)
STOPS = '<stop stop-color="red"/><stop offset=".5" stop-color="gold"/><stop offset="1" stop-color="navy"/>'
SHEET = '<rect x="5" y="5" width="90" height="70" fill="url(#g)"/>'
STAR = "M50 5L72 75L13 31L87 31L28 75Z"
SPIKES = "M8 70L15 30L22 70L35 30L48 70L52 40L56 70L90 50L70 30"
RED = '<rect width="100" height="80" fill="red"/>'

VECTORS = {
    "shapes": """<rect x="5" y="5" width="30" height="20" rx="9" ry="4" fill="teal"/><circle cx="55" cy="15" r="10"/>
        <ellipse cx="83" cy="15" rx="12" ry="6" fill="#f80"/><line x1="5" y1="35" x2="95" y2="40" stroke="red"/>
        <polyline points="5,50 20,70 35,50" fill="none" stroke="blue"/><polygon points="50 50 70 75 90 50"/>
        <path d="M5 45H95"/><rect width="0" height="50" stroke="red"/>""",
    "path-commands": """<path fill="gold" stroke="navy" stroke-linejoin="round"
        d="M5 5h20v10l-5 5zl-2 30 10 0M30 30q10-20 20 0t20 0
        c5 5 10 5 15 0s5 20-5 20a12 8 30 1020 5e-1M10 60A10 10 0 0 1 40 70L30.5.75e2"/>""",
    "fill-rules": f'<path d="{STAR}" fill-rule="evenodd"/><path d="{STAR}" transform="scale(.3)" fill="red"/>',
    "units": '<rect x="10%" y="25%" width="0.5in" height="8mm" stroke="red" stroke-width="3%"/>',
    "colours": """<g color="green"><rect width="16" height="80" fill="currentColor"/></g>
        <rect x="20" width="16" height="80" fill="rgba(255,0,0,.5)"/><rect x="40" width="16" height="80"
        fill="hsl(200,80%,40%)"/><rect x="60" width="16" height="80" fill="#00f8"/>
        <rect x="80" width="16" height="80" fill="url(#gone) orange"/>""",
    "dashes": """<g fill="none" stroke="black" stroke-width="3"><circle cx="25" cy="25" r="18" stroke-dasharray="20 6"/>
        <rect x="55" y="8" width="38" height="30" rx="6" stroke-dasharray="9,3,2"/>
        <path d="M5 55H95" stroke-dasharray="0 7" stroke-linecap="round"/>
        <path d="M5 70H90" stroke-linecap="square" stroke-dasharray="8 8"/></g>""",
    "mitres": f'<path d="{SPIKES}" fill="none" stroke="black" stroke-width="4"/>',
    "long-mitres": f'<path d="{SPIKES}" fill="none" stroke="#0008" stroke-width="4" stroke-miterlimit="20"/>',
    "skewed-stroke": '<circle r="10" fill="gold" stroke="red" stroke-width="4" transform="matrix(3 0 .8 2 50 40)"/>',
    "transforms": """<g transform="translate(50,10) rotate(30)"><rect width="30" height="10" transform="skewX(20)"/></g>
        <rect x="10" y="40" width="30" height="9" transform="rotate(-40 25 45)scale(1 1.2)" fill="red"/>
        <rect x="45" y="35" width="40" height="5" transform="rotate(90)" transform-origin="center" fill="blue"/>""",
    "paint-order": '<circle cx="50" cy="40" r="20" fill="gold" stroke="red" stroke-width="16" paint-order="stroke"/>',
    "opacity": """<g opacity=".5"><circle cx="25" cy="25" r="20" fill="red"/><circle cx="45" cy="25" r="20"/></g>
        <rect x="10" y="55" width="30" height="18" fill="red" stroke="blue" stroke-width="8" opacity=".5"/>
        <rect x="60" y="55" width="30" height="18" fill="red" stroke="blue" stroke-width="8" stroke-opacity=".5"/>""",
    "linear": f'<linearGradient id="g" x1=".2" x2="80%" y2="1">{STOPS}</linearGradient>{SHEET}',
    "linear-inherited": f"""<linearGradient id="s">{STOPS}</linearGradient><linearGradient id="g" xlink:href="#s"
        gradientUnits="userSpaceOnUse" x1="10" x2="60" gradientTransform="rotate(20) skewX(30)"/>{SHEET}""",
    "curve-bounds": f'<linearGradient id="g" x2="0" y2="1">{STOPS}</linearGradient>'
    '<path d="M5 70C5-10 95-10 95 70z" fill="url(#g)"/>',
    # Short, because PDFium draws a gradient in 256 steps.
    "hard-stops": '<linearGradient id="g" x1=".4" x2=".6"><stop offset=".2" stop-color="red"/>'
    f'<stop offset=".2" stop-color="blue"/></linearGradient>{SHEET}',
    "radial": f'<radialGradient id="g">{STOPS}</radialGradient><circle cx="50" cy="40" r="35" fill="url(#g)"/>',
    "elliptical": f'<radialGradient id="g" cx=".3" gradientTransform="skewX(20)">{STOPS}</radialGradient>{SHEET}',
    "stop-opacity": '<rect width="100" height="40"/><radialGradient id="g"><stop stop-color="red"/>'
    f'<stop offset="1" style="stop-color:red;stop-opacity:0"/></radialGradient>{SHEET}',
    "clips": f"""<clipPath id="c"><circle cx="30" cy="30" r="20"/><rect x="30" y="30" width="50" height="30"/>
        </clipPath><g clip-path="url(#c)" transform="translate(5 5)">{RED}</g>""",
    "clip-of-clip": f"""<defs><path id="p" d="{STAR}"/></defs><clipPath id="a"><use href="#p" x="5"/></clipPath>
        <clipPath id="c" clip-path="url(#a)"><rect width="60" height="60"/></clipPath>
        <g clip-path="url(#c)">{RED}</g>""",
    "clip-to-bounds": '<clipPath id="c" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".5"/></clipPath>'
    '<rect x="20" y="20" width="70" height="30" clip-path="url(#c)"/>',
    "use": """<defs><circle id="c" r="8"/><symbol id="s" viewBox="0 0 10 10"><circle cx="5" cy="5" r="6"/></symbol>
        </defs><use href="#c" x="15" y="15" fill="red"/><use xlink:href="#c" x="20" y="8" transform="scale(2)"/>
        <use href="#s" x="20" y="40" width="60" height="30" fill="green"/>""",
    "inner-svg": '<svg x="20" y="10" width="60" height="30" viewBox="0 0 10 10" preserveAspectRatio="xMinYMax slice">'
    '<circle cx="5" cy="5" r="5"/></svg>',
    "css": """<style>rect{fill:red} .a{fill:green} #b{fill:blue} g > .a{stroke:gold;stroke-width:4} /* note */
        .c{fill:pink!important}</style><rect width="20" height="70" fill="black"/><g><rect class="x a" x="25" width="20"
        height="70"/></g><rect id="b" class="a" x="50" width="20" height="70"/>
        <rect class="c" style="fill:black" x="75" width="20" height="70"/>""",
    "hidden": f"""<g display="none"><text>no</text>{RED}</g><g visibility="hidden">{RED}
        <circle r="30" visibility="visible"/></g><defs><filter id="unused"/></defs>
        <switch><foreignObject requiredExtensions="x">editor's data</foreignObject>
        <circle cx="70" r="9"/>{RED}</switch>""",
}
BITMAPS = {
    "mask": f'<mask id="m"><circle cx="50" cy="40" r="30" fill="#aaa"/></mask><g mask="url(#m)">{RED}</g>',
    "pattern": f'<pattern id="g" width=".2" height=".2"><circle cx="6" cy="6" r="5"/></pattern>{SHEET}',
    "blur": '<filter id="f"><feGaussianBlur stdDeviation="2"/></filter><circle r="50" style="filter:url(#f)"/>',
    "blend": f'{RED}<circle cx="50" cy="40" r="30" fill="#0ff" style="mix-blend-mode:multiply"/>',
    "marker": '<marker id="m" overflow="visible"><circle r="5"/></marker>'
    '<path d="M10 10L80 60" stroke="red" marker-end="url(#m)"/>',
    "focus": f'<radialGradient id="g" fx=".2">{STOPS}</radialGradient>{SHEET}',
    "repeat": f'<linearGradient id="g" x2=".3" spreadMethod="reflect">{STOPS}</linearGradient>{SHEET}',
    "gradient-stroke": f'<linearGradient id="g">{STOPS}</linearGradient><path d="{STAR}" stroke="url(#g)"/>',
    "even-odd-clip": f'<clipPath id="c"><path d="{STAR}" clip-rule="evenodd"/></clipPath>'
    f'<g clip-path="url(#c)">{RED}</g>',
    "dash-offset": '<path d="M5 40H95" stroke="red" stroke-width="9" stroke-dasharray="20" stroke-dashoffset="9"/>',
    "text": '<text x="5" y="50" font-family="Bangers" font-size="30">Boom <tspan fill="red">!</tspan></text>',
    "faulty-path": '<path d="M10 10H90V70L5"/>',
}


def svg(body, size='viewBox="0 0 100 80"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {size}>{body}</svg>'


def load(folder, content, name="a.svg"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode("utf-8"))
    return load_picture(Folder(folder), name)


def reference(text):
    data = resvg_py.svg_to_bytes(text, width=SIZE[0], dpi=96, skip_system_fonts=True, font_dirs=[str(FONTS)])
    return on_white(Image.open(BytesIO(data)))


@pytest.mark.parametrize("case", [*VECTORS, *BITMAPS])
def test_prints_as_resvg_draws_it(tmp_path, case):
    text = svg((VECTORS | BITMAPS)[case])
    art, expected = load(tmp_path, text), reference(text)
    assert isinstance(art.draw(BOX, 300), Group if case in VECTORS else Picture)
    assert (art.pixels, art.warnings) == (None, ())
    assert wrong_pixels(expected, Image.new("RGB", SIZE, "white")) > 500
    assert wrong_pixels(printed(art, tmp_path, SIZE), expected) <= 5


@pytest.mark.parametrize("effect", ["", '<filter id="f"><feOffset/></filter>'])
@pytest.mark.parametrize(
    "size",
    [
        'width="100" height="80"',
        'width="50mm" height="4cm" viewBox="10 10 60 20"',
        'width="100%" height="100%" viewBox="-10,-10,50,40"',
        'width="100" height="80" viewBox="0 0 40 80" preserveAspectRatio="none"',
    ],
)
def test_page_is_the_size_that_the_file_gives(tmp_path, size, effect):
    used = 'filter="url(#f)"' if effect else ""
    text = svg(f'{effect}<circle cx="25" cy="25" r="22" {used}/>', size)
    art = load(tmp_path, text)
    assert art.width / art.height == pytest.approx(1.25)
    expected = reference(text.replace("50mm", "100").replace("4cm", "80"))
    assert wrong_pixels(printed(art, tmp_path, SIZE), expected) <= 5


CLEAN = svg('<circle cx="50" cy="40" r="30" fill="#ff0000"/>')
CIRCLE = '<circle cx="50" cy="40" r="30" {}/>'


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + CLEAN.encode(),
        CLEAN.encode("utf-16"),
        gzip.compress(CLEAN.encode()),
        f'\n <?xml version="1.0" encoding="ISO-8859-1"?><!-- é -->{CLEAN}'.encode("latin-1"),
        CLEAN.replace('xmlns="http://www.w3.org/2000/svg"', ""),
        CLEAN.replace("<", "<s:").replace("<s:/", "</s:").replace("xmlns=", "xmlns:s="),
        '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY st0 "fill:red">]>'
        + svg(CIRCLE.format('style="&st0;"')),
        svg('<sodipodi:namedview id="n"/><flowRoot><flowPara/></flowRoot>' + CIRCLE.format('fill="RED" ink:label="a"')),
        svg("<style>:root{--ink:red} circle:first-of-type{fill:var(--ink, blue)}</style>" + CIRCLE.format("")),
        svg(CIRCLE.format('fill="red" style="fill:color(display-p3 1 0 0)"')),
        svg('<circle r="30" fill="red" style="transform:translate(50px, 40px)"/>'),
        svg('<a href="rules.html">' + CIRCLE.format('fill="red"') + "</a>"),
    ],
    ids=range(12),
)
def test_however_it_was_saved_it_draws_the_same(tmp_path, saved):
    assert digest(load(tmp_path, saved, "b.png").draw(BOX, 300)) == digest(load(tmp_path, CLEAN).draw(BOX, 300))


def test_tiny_drawings_that_differ_are_not_shared(tmp_path):
    arts = [load(tmp_path, svg(f'<circle r="{r}"/>', 'viewBox="0 0 .01 .01"')) for r in (0.003, 0.004)]
    assert len({art.draw(BOX, 300).key for art in arts}) == 2


def test_pictures_named_inside_are_drawn(tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (8, 8), "red").save(tmp_path / "red dot.bmp")
    (tmp_path / "art/inner.svg").write_text(svg(RED.replace("red", "lime")), encoding="utf-8")
    inline = "data:image/svg+xml;base64," + base64.b64encode(svg(RED.replace("red", "blue")).encode()).decode()
    names = ["../red%20dot.bmp", "inner.svg", inline]
    body = "".join(f'<image x="{33 * n}" width="33" height="80" href="{name}"/>' for n, name in enumerate(names))
    page = printed(load(tmp_path, svg(body), "art/a.svg"), tmp_path, SIZE)
    assert [page.getpixel((x, 120)) for x in (50, 150, 250)] == [(255, 0, 0), (0, 255, 0), (0, 0, 255)]


def test_a_font_that_is_not_there_is_replaced_with_a_warning(tmp_path):
    art = load(tmp_path, svg('<text y="40" style="font: bold 30px DejaVu Sans">Gold ♠</text>'))
    assert "'DejaVu Sans', and is printed in Fira Sans" in art.warnings[0].message
    stand_in = load(tmp_path, svg('<text y="40" font-size="30" font-weight="bold">Gold ♠</text>'))
    page = printed(art, tmp_path, SIZE)
    assert ImageOps.invert(page).getbbox()[2] > 220
    assert (page, ()) == (printed(stand_in, tmp_path, SIZE), stand_in.warnings)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('<use href="#gone"/>', "shows nothing"),
        (CIRCLE.format('vector-effect="non-scaling-stroke"'), "vector-effect"),
        (CIRCLE.format('style="clip-path:inset(9px)"'), "CSS shape"),
    ],
)
def test_what_may_print_differently_is_warned_of(tmp_path, body, words):
    [warning] = load(tmp_path, svg(body)).warnings
    assert words in warning.message


def test_a_font_of_the_kit_is_used(tmp_path):
    from fontTools.ttLib import TTFont

    (tmp_path / "fonts").mkdir()
    with TTFont(shutil.copy(FONTS / "bangers/Bangers_400Regular.ttf", tmp_path / "font.bin")) as font:
        for record in font["name"].names:
            record.string = "Orchard 2"
        font.save(tmp_path / "fonts/own.ttf")
    art = load(tmp_path, svg(BITMAPS["text"].replace("Bangers", "orchard 2")))
    assert not art.warnings
    assert wrong_pixels(printed(art, tmp_path, SIZE), reference(svg(BITMAPS["text"]))) <= 5


def test_bitmap_is_the_same_each_time_and_fills_its_edges(tmp_path):
    bitmap = load(tmp_path, svg(BITMAPS["blend"])).draw(BOX, 300).bitmap
    encoded = bitmap.encode(333)
    assert encoded == bitmap.encode(333)
    image = Image.open(BytesIO(encoded.data))
    assert image.size == (encoded.width, encoded.height) == (333, 266)
    assert image.getchannel("A").getextrema() == (255, 255)


def test_bundled_art_stays_vector():
    arts = {path: load_picture(Folder(path.parent), path.name) for path in KITS.rglob("*.svg")}
    assert [path for path, art in arts.items() if not isinstance(art.content, Group)] == []


@pytest.mark.skipif(sys.platform == "win32", reason="there, a path that starts with // needs a real share")
def test_lettering_finds_the_fonts_of_a_kit_on_a_network_share(tmp_path):
    shutil.copy(FONTS / "bangers/Bangers_400Regular.ttf", tmp_path / "own.ttf")
    here = load(tmp_path, svg(BITMAPS["text"]))
    assert load_picture(Folder(Path(f"/{tmp_path}")), "a.svg").content.key == here.content.key
