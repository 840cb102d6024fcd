"""Sheets, mats, dominoes, tiles and dials, with no template of the kit's own."""

import json
import math
from itertools import combinations_with_replacement

import pytest

from punchboard.draw.templates.formulas.space import TERRAINS
from tests.export.exported import export
from tests.pieces.test_built_in import dark_patches
from tests.printed import Printed, errors, printed, run


def one(keys):
    return f"components:\n  bits: {{{keys}}}\n"


def colour_of(terrain):
    return pytest.approx(tuple(bytes.fromhex(TERRAINS[terrain].colour[1:])), abs=2)


@pytest.mark.parametrize(("size", "mm", "each"), [("A4", [210, 297], 1), ("a5", [148, 210], 2), ("a7", [74, 105], 8)])
def test_sheets_fill_the_paper_at_their_true_size(tmp_path, size, mm, each):
    result = printed(tmp_path, one(f"kind: sheet, size: {size}, copies: 8"))
    assert (len(result.pdf), len(result.pieces), result.codes()) == (8 / each, 8, [])
    assert all(sorted(entry["box"][2:]) == mm for entry in result.pieces)
    page = result.pdf[0].render(scale=72 / 25.4 / 2.835).to_pil().convert("L").point(lambda grey: 255 * (grey < 250))
    left, top, right, bottom = (edge * 25.4 / 72 for edge in page.getbbox())
    assert min(left, top, 210 - right, 297 - bottom) > 6


@pytest.mark.parametrize(
    ("keys", "paper"), [("", "letter"), (", front: {layers: {a: {text: Edge, box: [3, 3, 40, 9]}}}", "a4")]
)
def test_a_sheet_that_would_lose_something_is_scaled_down_and_not_reprinted(tmp_path, keys, paper):
    result = printed(tmp_path, one(f"kind: sheet, size: a4{keys}"), paper=paper)
    x, y, width, height = result.entry()["box"]
    assert (len(result.pdf), result.codes(), min(x, y) >= 6.35) == (1, ["scaled-down"], True)
    assert height / width == pytest.approx(297 / 210) and result.text().startswith(("Bits", "Edge"))
    assert result.ink()[2] < width - 5
    run("build", tmp_path / "kit", "--paper", paper, "--since", result.folder, "--out", tmp_path / "again")
    assert Printed(tmp_path / "again/kit").pieces == []


def test_a_long_score_pad_has_every_row_and_is_printed_on_paper(tmp_path):
    game = (
        one("kind: sheet, table: {columns: [Ann, Bo], rows: 1-40, total: yes}, copies: 3") + "  cards: {rows: [Owl]}\n"
    )
    result = printed(tmp_path, game)
    assert {*result.text("bits").split()} == {"Bits", "Kit", "Ann", "Bo", *map(str, range(1, 41)), "Total"}
    assert "3 sheets" in result.all_text() and "1-3 Paper" in result.all_text() and result.codes() == []


def test_rows_that_were_meant_as_lines_get_a_warning(tmp_path):
    assert printed(tmp_path, one("kind: sheet, size: a7, rows: [Birds, Eggs, Food]")).codes() == ["rows-are-sheets"]


@pytest.mark.parametrize("keys", ["grid: '..'", "kind: board, size: 120x80"])
def test_a_mat_has_its_copies_on_paper_and_on_the_table(tmp_path, keys):
    game = one(f"{keys}, copies: 3")
    assert [entry["copy"] for entry in printed(tmp_path, game).pieces] == [1, 2, 3]
    assert len(json.loads((export(tmp_path, game, "tts", "--dpi", 20) / "kit.json").read_text())["ObjectStates"]) == 3


def test_a_set_of_dominoes_has_each_pair_once(tmp_path):
    result = printed(tmp_path, one("kind: dominoes, double: 9"))
    pairs = combinations_with_replacement(range(10), 2)
    assert sorted(entry["name"] for entry in result.pieces) == [f"{left}-{right}" for left, right in pairs]


@pytest.mark.parametrize("size", ["48x24", "20x40"])
def test_each_end_of_a_domino_has_its_pips(tmp_path, size):
    rows = json.dumps([{"id": f"n{n}", "left": n, "right": 15 - n} for n in range(8)])
    result = printed(tmp_path, one(f"kind: dominoes, size: {size}, rows: {rows}"))
    for n in range(8):
        face = result.image(f"n{n}", per_mm=4).convert("L").rotate(90 * (size == "20x40"), expand=True)
        side = face.height
        ends = [face.crop((x + 4, 4, x + side - 4, side - 4)).point(lambda grey: grey - 40) for x in (0, side)]
        assert [dark_patches(end) for end in ends] == [n, 15 - n]


def test_a_domino_may_show_terrain_or_words(tmp_path):
    lands = printed(tmp_path, one("kind: dominoes, rows: [{left: Forest, right: sea}]"))
    assert [lands.colour_at(x, 2) for x in (2, 46)] == [colour_of("forest"), colour_of("sea")]
    assert printed(tmp_path, one("kind: dominoes, rows: [{left: 3+3, right: 7}]")).text() == "3+3 7"
    assert errors(tmp_path, one("kind: dominoes, rows: [{a: 1, b: 2}]"))[0].code == "missing-column"


@pytest.mark.parametrize(
    "row",
    [
        "{edges: 'forest, water, city, desert'}",
        "{edges: [Forests, water, city, desert]}",
        "{west: desert, north: forest, east: water, south: city}",
    ],
)
def test_a_tiles_edges_run_clockwise_from_its_top(tmp_path, row):
    result = printed(tmp_path, one(f"kind: tiles, rows: [{row}]"))
    seen = [result.colour_at(*place) for place in ((12, 1), (44, 12), (12, 44), (1, 12))]
    assert (seen, result.text(), result.codes()) == ([*map(colour_of, ("forest", "water", "city", "desert"))], "", [])


@pytest.mark.parametrize(("size", "first"), [("40", 30), ("46.2x40", 0)])
def test_a_hex_has_six_edges_and_its_river_meets_them_in_the_middle(tmp_path, size, first):
    row = "{edges: forest river city desert river mountain}"
    result = printed(tmp_path, one(f"kind: tiles, shape: hex, size: {size}, rows: [{row}]"))
    _, _, width, height = result.entry()["box"]
    turns = [math.radians(first + 60 * n) for n in range(6)]
    seen = [result.colour_at(width / 2 + 19.5 * math.sin(turn), height / 2 - 19.5 * math.cos(turn)) for turn in turns]
    river = (0x6F, 0xB4, 0xDE)
    assert seen == [colour_of("forest"), river, colour_of("city"), colour_of("desert"), river, colour_of("mountain")]


def test_a_tile_with_too_few_edges_is_reported_at_its_row(tmp_path):
    files = {"t.csv": "name,edges\nA,forest\nB,road city road\n"}
    [problem] = errors(tmp_path, one("kind: tiles, data: t.csv"), files)
    assert (problem.file, problem.line) == ("t.csv", 3) and "has 4 edges" in problem.message


@pytest.mark.parametrize("count", [2, 21, 60])
def test_a_dials_notch_shows_one_whole_value_at_a_time(tmp_path, count):
    black, red = "{layers: {a: {fill: black}}}", "{layers: {a: {fill: '#f00'}}}"
    result = printed(tmp_path, one(f"kind: dial, numbers: 1-{count}, space: {black}, front: {red}"), bleed=0)
    wheel, cover = (result.image(part).getchannel(band) for part, band in (("wheel", "R"), ("cover", "G")))
    values = wheel.point(lambda grey: 255 * (grey < 40))
    whole = values.histogram()[255] / count
    values.paste(0, (12, 12), cover.point(lambda grey: 255 * (grey < 128)))
    assert values.histogram()[255] == pytest.approx(whole, rel=0.12)


def test_a_dial_is_counted_once_and_has_its_steps_in_the_guide(tmp_path):
    result = printed(tmp_path, one("kind: dial, rows: [Sun, Rain], copies: 2, back: back") + "  cards: {rows: [Owl]}\n")
    assert "2 dials" in result.all_text() and "split pin" in result.all_text()
    assert sorted(result.text("wheel").split()) == ["Rain", "Sun"] and result.text("wheel", "back") == "Kit"


@pytest.mark.parametrize(
    ("keys", "texts"),
    [
        ("kind: counters, rows: [6, 9, 8]", ["6.", "9.", "8"]),
        ("kind: counters, rows: [{value: 6}, {value: 5}]", ["6", "5"]),
        ("kind: chits, rows: [66, 99, 68, 69]", ["66.", "99.", "68", "69"]),
        ("front: word-card, rows: [6, 9]", ["6.", "9."]),
    ],
)
def test_numbers_that_could_be_mistaken_have_a_dot(tmp_path, keys, texts):
    result = printed(tmp_path, one(keys))
    assert [result.text(entry["id"]) for entry in result.pieces] == texts


@pytest.mark.parametrize(
    ("name", "codes"),
    [("Wolfeschlegelsteinhausen", []), ("Donaudampfschifffahrtsgesellschaftskapitän", ["broken-word"])],
)
def test_a_long_name_fits_a_stand_up(tmp_path, name, codes):
    result = printed(tmp_path, one(f"kind: standups, style: tent, rows: [{name}]"))
    assert name in result.text().replace(" ", "").replace("\u200b", "") and result.codes() == codes


def test_every_new_piece_survives_low_ink_and_every_export(tmp_path):
    parts = ["kind: sheet, size: a7", "kind: dial", "kind: dominoes, double: 1", "kind: die, sides: 8"]
    parts += ["kind: tiles, rows: [{edges: road city road sea}, {outline: XX/X.}], back: back-plain"]
    game = "components:\n" + "".join(f"  c{n}: {{{keys}}}\n" for n, keys in enumerate(parts))
    assert printed(tmp_path, game, ink="low", backs="fold").codes() == []
    for to in ("svg", "pdf", "tts"):
        made = " ".join(file.name for file in export(tmp_path, game, to, "--dpi", 20).iterdir())
        assert all(f"c{n}" in made for n in range(len(parts)))


def test_a_size_in_px_that_takes_in_the_bleed_gets_a_warning(tmp_path):
    assert printed(tmp_path, one("rows: [Owl], size: 825x1125px")).codes() == ["size-has-bleed"]
    exact = printed(tmp_path, "dpi: 600\n" + one("rows: [Owl], size: 1500 x 2100 px"))
    assert (exact.entry()["box"][2:], exact.codes()) == ([63.5, 88.9], [])


@pytest.mark.parametrize(
    ("keys", "hint"),
    [
        ("kind: D20", "sides: 20"),
        ("kind: tiles, shape: XX/X., rows: [a]", "'outline'"),
        ("kind: sheet, columns: 4, rows: 10", "table:"),
        ("kind: sheet, size: a3", "--paper a3"),
        ("kind: counters, outline: , rows: [a]", "in quotes"),
    ],
)
def test_a_near_miss_is_told_the_right_words(tmp_path, keys, hint):
    [problem] = errors(tmp_path, one(keys))
    assert hint in problem.hint


def test_a_dial_counts_either_way_unless_it_has_rows(tmp_path):
    assert {*printed(tmp_path, one("kind: dial, numbers: 1 to -1")).text("wheel").split()} == {"1", "0", "-1"}
    assert printed(tmp_path, one("kind: dial, numbers: 1-5, rows: [a, b]")).codes() == ["ignored-key"]
