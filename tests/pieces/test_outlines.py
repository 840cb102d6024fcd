"""Pieces cut to any outline, read back from real PDFs and exports."""

import json
from itertools import pairwise

import ezdxf
import pytest
from PIL import Image, ImageChops, ImageOps

from punchboard.kit.outlines import read_outline
from punchboard.kit.path_data import rings, signed_area
from tests.export.exported import GREEN, RED, WHITE, attempt, export, names
from tests.pieces.test_nets import inside, net, points
from tests.printed import errors, printed

ELL = "M0 0H20V30H50V50H0Z"
HEART = "M 20 36 C -14 14 6 -10 20 8 C 34 -10 54 14 20 36 Z"
RING = "M0 25a25 25 0 0 1 50 0a25 25 0 0 1 -50 0z M15 25a10 10 0 0 1 20 0a10 10 0 0 1 -20 0z"
PAINTED = "front: {layers: {a: {fill: '#f00'}}}, back: {layers: {a: {fill: '#0f0'}}}"


def kit(keys, kind="counters", rows="[Owl]"):
    return f"components:\n  bits: {{kind: {kind}, rows: {rows}, {keys}}}\n"


def areas(text):
    return [round(signed_area(ring)) for ring in rings(read_outline(text, None, None, 10).segments, 32)]


@pytest.mark.parametrize(
    "text", ["X./XX", "x.\r\nxx\n", "#\n##", "X .\nX X", "X. XX", "X_ | XX", "10,11", "■□<br>■■", "...\n.X.\n.XX"]
)
def test_a_map_is_the_same_however_it_is_typed(text):
    assert read_outline(text, None, None, 10) == read_outline("X/XX", None, None, 10)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("X X\nXXX", [500]),
        ("XXX/X.X/XXX", [-100, 900]),
        ("XXX/X.X/XX.", [-100, 800]),
        ("m100,100 v20 h30", [300]),
        (RING, [-314, 1963]),
        ("M0 0V40H40V0Z M10 10H20V20H10Z", [-100, 1600]),
    ],
)
def test_holes_come_first_and_wind_against_the_edge(text, expected):
    assert areas(text) == expected


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("outline: M0 0L40 40H0L40 0Z", "crosses itself"),
        ("outline: M0 0H20V20H0Z M30 0H50V20H30Z", "has 2 parts"),
        ("outline: M0 0H20V20H0Z M10 10H50V15H10Z", "has 2 parts"),
        ("outline: M0 0L30 30", "encloses nothing"),
        ("outline: M0 0H1V1H0Z", "too small"),
        ("outline: M0 0H512V512Z, size: 30", "view: [512, 512]"),
        ("outline: X./.X", "fall apart"),
        ("outline: XO/XX", "both O and X"),
        ("outline: XX, size: 20", "'cell'"),
        ("outline: meeple.svg", 'd="'),
        ("outline: XX, shape: hex", "Keep one"),
    ],
)
def test_an_outline_that_cannot_be_cut_says_why(tmp_path, keys, words):
    problem = errors(tmp_path, kit(keys))[0]
    assert words in problem.message + problem.hint and problem.line == 2


@pytest.mark.parametrize(
    ("keys", "size"),
    [
        ("outline: M100 100h30v20z", [30, 20]),
        ("outline: M5 5h30v20z, size: 40x30", [40, 30]),
        ("outline: M0 0H512V256H0Z, view: [512, 256], size: 40x30", [40, 30]),
        ("outline: [XXX, .X.], cell: 100px", [38.1, 25.4]),
    ],
)
def test_a_piece_is_as_large_as_its_outline_unless_it_has_a_size(tmp_path, keys, size):
    assert printed(tmp_path, "dpi: 200\n" + kit(keys)).entry()["box"][2:] == size


@pytest.mark.parametrize(("flip", "turn"), [("long", ImageOps.mirror), ("short", ImageOps.flip)])
def test_a_lopsided_back_lies_behind_its_front(tmp_path, flip, turn):
    result = printed(tmp_path, kit(f"outline: {ELL}, {PAINTED}", rows="[{name: Owl, count: 2}]"), flip=flip, bleed=0)
    front, back = (page.render().to_pil().convert("RGB").getchannel("B").crop((0, 60, 595, 781)) for page in result.pdf)
    assert ImageChops.difference(front, turn(back)).reduce(6).getextrema()[1] < 100
    assert [result.colour_at(x, 10) for x in (10, 40)] == [RED, WHITE]
    assert [result.colour_at(x, 10, face="back") for x in (10, 40)] == [WHITE, GREEN]


@pytest.mark.parametrize("outline", [ELL, HEART, "XX./.XX"])
def test_built_in_templates_find_room_on_both_sides(tmp_path, outline):
    keys = f"outline: {outline}, cell: 25, back: back-name"
    result = printed(tmp_path, kit(keys, "deck", "[{name: Owl, text: Draw a card.}]"))
    assert (result.text(), result.codes()) == ("Owl Draw a card.", [])
    assert "Owl" in result.text(face="back")


@pytest.mark.parametrize(("outline", "box"), [(ELL, "[25, 5, 20, 8]"), (RING, "[5, 21, 40, 8]")])
def test_text_over_a_notch_or_a_hole_is_an_error(tmp_path, outline, box):
    front = f"{{layers: {{a: {{text: A word or two, size: 14, align: center, box: {box}}}}}}}"
    [problem] = errors(tmp_path, kit(f"outline: {outline}, front: {front}"))
    assert problem.code == "text-cut-off"


def test_a_column_gives_each_row_its_outline_unless_a_template_draws_it(tmp_path):
    rows = f"[{{name: A, outline: {ELL}}}, {{name: B, outline: XX}}, {{name: C}}]"
    result = printed(tmp_path, kit("cell: 12", rows=rows))
    assert {entry["id"]: sorted(entry["box"][2:]) for entry in result.pieces} == {
        "a": [50, 50],
        "b": [12, 24],
        "c": [20, 20],
    }
    assert (result.text("a"), result.codes()) == ("A", [])
    drawn = kit("front: {layers: {a: {path: '{{ outline }}'}}}", rows=f"[{{outline: {ELL}}}]")
    assert printed(tmp_path, drawn).entry()["box"][2:] == [20, 20]


def test_a_changed_outline_changes_what_is_reprinted(tmp_path):
    one, other = (printed(tmp_path, kit(f"outline: {map}, {PAINTED}")).entry() for map in ("X./XX", "XX/X."))
    assert one["digest"] == other["digest"] and one["finish"] != other["finish"]


def test_a_folded_outline_is_one_piece_that_hinges_on_its_straight_side(tmp_path):
    piece = net(tmp_path, kit("outline: M0 0H20V45H50V50H0Z, fold: yes"))
    rim = points(piece.outline)
    assert [verb for verb, _ in piece.outline].count("M") == 1 and piece.folds == (((50, 0), (50, 50)),)
    assert [inside(rim, x, 10) for x in (10, 40, 60, 90)] == [0, 1, 1, 0]


def test_exports_follow_the_outline_and_its_holes(tmp_path):
    game = kit(PAINTED, "tiles", f"[{{name: A, outline: {ELL}}}, {{name: B, outline: {RING}}}]")
    folder = export(tmp_path, game, "png", "--dpi", 25, "--bleed", 2)

    def clear(name, *places):
        return [Image.open(folder / name).getpixel(place)[3] == 0 for place in places]

    assert clear("bits_front_a.png", (10, 10), (42, 10)) == clear("bits_back_a.png", (42, 10), (10, 10)) == [0, 1]
    assert clear("bits_front_b.png", (26, 26), (8, 26), (2, 2)) == [1, 0, 1]
    assert {"bits_die-line_a.dxf", "bits_die-line_b.svg"} <= {*names(export(tmp_path, game, "pdf"))}
    lines = ezdxf.readfile(export(tmp_path, game, "cut") / "page-01.dxf").modelspace().query('*[layer=="cut"]')
    cut = [abs(signed_area([tuple(point)[:2] for point in line.points()])) for line in lines if line.is_closed]
    assert cut == pytest.approx([1600, 314, 1963], rel=0.005)
    folder = export(tmp_path, game, "tts", "--dpi", 25)
    token, _ = json.loads((folder / "kit.json").read_text())["ObjectStates"]
    assert token["Name"] == "Custom_Token" and token["States"]["2"]["CustomImage"]["ImageURL"].endswith("back_a.png")
    assert clear("bits_front_a.png", (10, 10), (22, 10)) == [0, 1]


def test_a_vendor_is_not_sent_shaped_cards(tmp_path):
    result = attempt(tmp_path, kit("size: poker, outline: M0 0H63V88H9Z", "deck"), "tgc")
    assert result.exit_code == 1 and "die line" in result.output


def test_secret_pieces_must_share_an_outline(tmp_path):
    [problem] = errors(tmp_path, kit("secret: yes", "tiles", "[{outline: XX}, {outline: XXX}]"))
    assert "outlines differ" in problem.message


def test_a_shaped_board_is_cut_across_its_tiles_and_keeps_its_spaces(tmp_path):
    game = "components:\n  isle: {outline: M0 0H300V200L150 260L0 200Z, copies: 2, grid: {map: '...', cell: 40}}\n"
    assert [entry["copy"] for entry in printed(tmp_path, game).pieces] == [1, 1, 2, 2]
    files = sorted(export(tmp_path, game, "cut").glob("*.dxf"))[:2]
    lines = [line for file in files for line in ezdxf.readfile(file).modelspace() if not line.is_closed]
    steps = [b - a for line in lines for a, b in pairwise(line.points())]
    slanting = sum(step.magnitude for step in steps if min(abs(step.x), abs(step.y)) > 1)
    assert 323 < slanting < 345  # both lower sides, and a little twice where the tiles overlap
    assert errors(tmp_path, game.replace("L150 260", "L150 90"))[0].code == "off-board"
