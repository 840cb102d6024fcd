"""The png, svg, pdf and vendors' exports."""

import io
import re

import numpy
import pypdf
import pypdfium2
import pytest
import resvg_py
from PIL import Image

from punchboard.export.names import stems
from punchboard.workflow import exporting_pool
from tests.export.exported import BLUE, CARDS, GREEN, MIXED, RED, attempt, contents, export, listed, names, unmatched
from tests.printed import PT, deck, printed


def drawn_svg(file, dpi):
    svg = file.read_text(encoding="utf-8")
    return Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=svg, dpi=dpi, skip_system_fonts=True)))


def unlike(one, other):
    """The share of pixels that are far from all those within a pixel of their place in the other picture."""
    return unmatched(one.convert("RGB"), other.resize(one.size).convert("RGB"), 60).mean()


def test_png_has_a_file_for_each_distinct_face_and_a_list(tmp_path):
    folder = export(tmp_path, CARDS, "png")
    assert names(folder) == ["cards_back.png", "cards_front_apple.png", "cards_front_pear.png", "quantities.csv"]
    assert [(row["quantity"], row["front"], row["back"]) for row in listed(folder)] == [
        ("2", "cards_front_apple.png", "cards_back.png"),
        ("1", "cards_front_pear.png", "cards_back.png"),
    ]


@pytest.mark.parametrize(
    ("options", "size", "dpi"),
    [((), (750, 1050), 300), (("--dpi", 72), (180, 252), 72), (("--bleed", "0.125in"), (825, 1125), 300)],
)
def test_png_sizes_are_exact_and_the_art_reaches_every_edge(tmp_path, options, size, dpi):
    picture = Image.open(export(tmp_path, CARDS, "png", *options) / "cards_front_apple.png")
    assert (picture.size, picture.info["dpi"]) == (size, pytest.approx((dpi, dpi), abs=0.02))
    assert (picture.getpixel((0, 0)), picture.getpixel((size[0] - 1, size[1] - 1))) == (BLUE, RED)


def test_pdf_svg_and_png_show_the_same_pixels(tmp_path):
    game = """
    components:
      cards: {size: 60x90, rows: [{name: Apple, cost: 3, art: a.png, text: "**Roll** {round-star}"}], back: back}
    """
    Image.radial_gradient("L").save(art := io.BytesIO(), "PNG")
    files = {"a.png": art.getvalue()}
    png, svg, pdf = (
        export(tmp_path, game, to, "--dpi", 254, "--bleed", 2, files=files) for to in ("png", "svg", "pdf")
    )
    pages = [page.render(scale=9.999 * PT).to_pil() for page in pypdfium2.PdfDocument((pdf / "cards.pdf").read_bytes())]
    for page, name in zip(pages, ("cards_front_apple", "cards_back"), strict=True):
        picture, vector = Image.open(png / f"{name}.png"), drawn_svg(svg / f"{name}.svg", 254)
        assert picture.size == vector.size == (640, 940)
        assert vector.convert("RGBA").getchannel("A").getextrema() == (255, 255)
        assert max(unlike(picture, page), unlike(picture, vector)) < 0.002
    assert unlike(*pages) > 0.05


def test_shaped_pieces_are_clear_outside_their_cut(tmp_path):
    png, svg = (export(tmp_path, MIXED, to, "--dpi", 100) for to in ("png", "svg"))
    assert [name.replace(".png", ".svg") for name in names(png)] == names(svg)
    assert {"path_front.png", "die_side6.png", "box_net.png", "heroes_back.png"} <= set(names(png))
    for name, share in (("coins_front_gold", 0.785), ("tiles_front_wood", 0.75), ("cards_front_apple", 1)):
        for picture in (Image.open(png / f"{name}.png"), drawn_svg(svg / f"{name}.svg", 100)):
            assert numpy.asarray(picture.convert("RGBA"))[..., 3].mean() / 255 == pytest.approx(share, abs=0.015)


def test_a_high_dpi_keeps_a_pictures_detail(tmp_path):
    stripes = Image.fromarray(numpy.tile(numpy.uint8([0, 255]), (600, 300)))
    stripes.save(art := io.BytesIO(), "PNG")
    game = deck("art: {picture: a.png}", more="    size: 1x1in\n")
    folder = export(tmp_path, game, "png", "--dpi", 600, files={"a.png": art.getvalue()})
    assert numpy.asarray(Image.open(folder / "cards_front_apple.png"))[300, 100:500].std() > 80


def test_too_many_pixels_are_refused_with_a_dpi_that_fits(tmp_path):
    result = attempt(tmp_path, deck("ground: {fill: red}", more="    size: 2000x2000\n"), "png")
    assert result.exit_code == 1
    assert "23,622 x 23,622 pixels" in result.output and "--dpi 126 or less" in result.output


def test_the_hairline_on_the_cut_is_printed_at_home_but_not_exported(tmp_path):
    game = "components: {cards: {rows: [{name: Apple}], front: {extends: plain, layers: {edge: {%s}}}}}"

    def edge(style):
        return Image.open(export(tmp_path, game % style, "tgc") / "cards_front_apple.png").getpixel((37, 700))

    assert edge("stroke_width: 0.12") == edge("when: no")
    assert edge("stroke: '#ff0000', stroke_width: 1") == RED
    assert printed(tmp_path, game % "stroke_width: 0.12").colour_at(0, 56) != printed(
        tmp_path, game % "when: no"
    ).colour_at(0, 56)


@pytest.mark.parametrize(
    ("to", "size", "pixels", "bleed"),
    [
        ("tgc", "poker", (825, 1125), 37.5),
        ("tgc", "standard", (825, 1125), 40.5),
        ("tgc", "bridge", (750, 1125), 37.5),
        ("tgc", "tarot", (900, 1500), 37.5),
        ("mpc", "poker", (822, 1122), 36),
        ("mpc", "standard", (816, 1110), 36),
        ("mpc", "tarot", (897, 1497), 36),
    ],
)
def test_vendors_get_their_pixels_with_the_art_at_true_size(tmp_path, to, size, pixels, bleed):
    picture = Image.open(export(tmp_path, CARDS, to, "--set", f"components.cards.size={size}") / "cards_back.png")
    assert (picture.size, picture.mode) == (pixels, "RGB")
    assert numpy.asarray(picture)[0, :, 2].sum() / 255 == pytest.approx(bleed + 10 * 300 / 25.4, abs=1)
    assert picture.getpixel((pixels[0] - 1, pixels[1] - 1)) == GREEN


def test_landscape_cards_are_turned_so_that_front_and_back_share_a_top(tmp_path):
    folder = export(tmp_path, CARDS, "mpc", "--set", "components.cards.size=poker landscape")
    front, back = (Image.open(folder / name) for name in ("cards_front_pear.png", "cards_back.png"))
    assert front.size == back.size == (822, 1122)
    assert front.getpixel((821, 0)) == back.getpixel((0, 1121)) == BLUE


def test_a_vendor_gets_only_cards_of_its_sizes(tmp_path):
    result = attempt(tmp_path, MIXED, "tgc")
    assert result.output.count("so it is left out") == 6
    assert {row["component"] for row in listed(tmp_path / "out/kit/tgc")} == {"cards"}
    result = attempt(tmp_path, CARDS, "tgc", "--set", "components.cards.size=70x120")
    assert result.exit_code == 1 and "The nearest is tarot" in result.output
    result = attempt(tmp_path, MIXED, "tgc", "--only", "coins", "--draft")
    assert result.exit_code == 1 and "nothing to export" in result.output


def test_a_print_shop_gets_every_copy_with_its_back_and_boxes(tmp_path):
    pages = pypdf.PdfReader(export(tmp_path, CARDS, "pdf") / "cards.pdf").pages
    assert [page.extract_text().strip() for page in pages] == ["Apple", "", "Apple", "", "Pear", ""]
    for page in pages:
        assert [float(n) * PT for n in page.trimbox] == pytest.approx([3, 3, 66.5, 91.9], abs=0.01)
        assert [float(n) * PT for n in page.bleedbox] == pytest.approx([0, 0, 69.5, 94.9], abs=0.01)
    assert "coins_die-line.svg" in names(export(tmp_path, MIXED, "pdf", "--only", "coins"))


@pytest.mark.parametrize("to", ["png", "svg", "pdf", "tgc", "mpc", "tts"])
def test_the_credit_goes_with_icons_and_only_with_them(tmp_path, to):
    folder = export(tmp_path, deck("star: {icon: round-star, box: [9, 9, 9, 9]}"), to, "--dpi", 30)
    assert "game-icons.net, CC BY 3.0" in (folder / "credits.txt").read_text(encoding="utf-8")
    assert "credits.txt" not in names(export(tmp_path, deck("ground: {fill: red}"), to, "--dpi", 30))


def test_names_are_safe_distinct_and_independent_of_order():
    ids = ["a", "A", "../a", "a.", "CON", "nul", "com1", "", "?", "*", "x" * 300, "x" * 301, "é", "e", "e\u0301"]
    ids += ["ß", "ss", "龍" * 90, "ı", "i", "a_b", "a:b", "Щит", "щит", "-rf", "\ud800"]
    made = stems(ids)
    assert made == stems(reversed(ids))
    assert len({name.upper().casefold() for name in made.values()}) == len(ids)
    assert all(re.fullmatch(r"[^\W_][^_<>:\"/\\|?*. ]*", name) and len(name.encode()) < 80 for name in made.values())
    assert not {"con", "nul", "com1"} & set(made.values())
    assert (made["a"], stems(["Big Apple"])) == ("a", {"Big Apple": "big-apple"})


def test_a_name_in_the_list_is_not_a_formula(tmp_path):
    [row] = listed(export(tmp_path, deck("ground: {fill: red}", "[{name: '=1+1'}]"), "svg"))
    assert row["name"] == "'=1+1"


def test_several_processes_write_the_same_bytes_as_one(tmp_path, monkeypatch):
    game = deck("label: {text: '{{ name }}', box: [5, 5, 50, 20]}", str([{"name": f"Card {n}"} for n in range(80)]))
    monkeypatch.setattr(exporting_pool, "cores", lambda: 1)
    alone = contents(export(tmp_path / "one", game, "png", "--dpi", 30))
    monkeypatch.setattr(exporting_pool, "cores", lambda: 2)
    monkeypatch.setattr(exporting_pool, "write_images", None)  # so that only spawned processes can draw
    assert contents(export(tmp_path / "two", game, "png", "--dpi", 30)) == alone
    assert len(set(alone.values())) == 82


def _ink(file):
    return 1 - numpy.asarray(Image.open(file).convert("L")).mean() / 255


_COLUMNS = range(5, 1000, 10)
_FIVE_PERCENT = {
    "one path": f'<path d="{"".join(f"M{x} 0V1000" for x in _COLUMNS)}" stroke-width=".5"/>',
    "lines": "".join(f'<path d="M{x} 0V1000" stroke-width=".5"/>' for x in _COLUMNS),
    "dashes": "".join(f'<path d="M0 {y}H1000" stroke-dasharray="25"/>' for y in _COLUMNS),
    "rectangles": "".join(f'<rect x="{x}" width=".5" height="1000" fill="black" stroke="none"/>' for x in _COLUMNS),
    "rings": "".join(f'<circle cx="500" cy="500" r="{r}" stroke-width=".6366"/>' for r in range(5, 500, 10)),
    "squeezed": "".join(f'<path d="M{x}00 0V1000" stroke-width="50" transform="scale(.01 1)"/>' for x in _COLUMNS),
}


@pytest.mark.parametrize(("to", "dpi"), [("png", 300), ("png", 72), ("tts", 300)])
def test_thin_lines_keep_their_weight(tmp_path, to, dpi):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 1000" fill="none" stroke="black">{}</svg>'
    files = {f"{name}.svg": svg.format(shapes) for name, shapes in _FIVE_PERCENT.items()}
    front = "{layers: {art: {picture: '{{ name }}.svg'}}}"
    game = f"components: {{tiles: {{kind: counters, size: 30, rows: {list(_FIVE_PERCENT)}, front: {front}}}}}"
    folder = export(tmp_path, game, to, "--dpi", dpi, files=files)
    inks = {file.name: _ink(file) for file in folder.glob("*front*.png")}
    assert len(inks) == len(files)
    assert inks == pytest.approx(dict.fromkeys(inks, 0.05), abs=0.006)
