"""Raid on Bananama as it prints."""

import json
import math
import shutil

import pypdfium2
import pytest
from PIL import ImageChops
from typer.testing import CliRunner

import punchboard
from punchboard import bundled
from punchboard.cli.main import app

PT = 72 / 25.4
WHOLE_BOARD = "600x450"


class Printed:
    def __init__(self, out, *options, kit="bananama"):
        result = CliRunner().invoke(app, ["build", str(kit), "--out", str(out), *options])
        assert result.exit_code == 0, result.output
        self.messages = result.output
        self.pdf = pypdfium2.PdfDocument(out / "bananama" / "kit.pdf")
        self.pieces = json.loads((out / "bananama" / "manifest.json").read_text(encoding="utf-8"))["pieces"]

    def fronts(self, component):
        return [piece for piece in self.pieces if (piece["component"], piece["face"]) == (component, "front")]

    def text(self, piece):
        page, (x, y, width, height) = self.pdf[piece["page"] - 1], (PT * side for side in piece["box"])
        top = page.get_height() - y
        return " ".join(page.get_textpage().get_text_bounded(x, top - height, x + width, top).split())

    def picture(self, piece, per_mm=20):
        """The piece upright, drawn from its own corner so that its place on the sheet moves no pixel."""
        page, (x, y, width, height) = self.pdf[piece["page"] - 1], (PT * side for side in piece["box"])
        page.set_cropbox(x, page.get_mediabox()[3] - y - height, x + width, page.get_mediabox()[3] - y)
        picture = page.render(scale=per_mm / PT - 1e-4).to_pil().convert("RGB")
        page.set_cropbox(*page.get_mediabox())
        return picture.rotate(piece["rotation"], expand=True)


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    return Printed(tmp_path_factory.mktemp("usual"), "--paper", WHOLE_BOARD)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_map_takes_four_sheets_with_no_warning_or_label_on_a_seam(tmp_path, paper):
    printed = Printed(tmp_path, "--paper", paper)
    assert len(printed.fronts("map")) == 4
    assert len(printed.pdf) == 7
    assert {piece["page"] for piece in printed.pieces} == set(range(2, 8))
    assert "warning" not in printed.messages
    assert "seam" not in printed.messages


def test_the_map_and_both_aids_give_the_usual_charts(usual):
    texts = [usual.text(piece) for piece in usual.fronts("map") + usual.fronts("aids")]
    assert len(texts) == 3
    for text in texts:
        assert "Attack 1–3 HIT HIT HIT miss miss miss" in text
        assert "Capture 1–4 NAB NAB NAB NAB slip slip" in text
        assert "Steps 0 0 0 1 1 2" in text
        assert "{" not in text
    assert "up to 2 steps. A piece that shares a space with an enemy is pinned." in texts[1]


def test_the_charts_and_the_turn_order_follow_the_vars(tmp_path):
    changes = ["attack=2", "capture=5", "movement=[0,1,1,2,2,3]", "speed=3", "pinning=no"]
    printed = Printed(tmp_path, "--paper", WHOLE_BOARD, *(f"--set=vars.{change}" for change in changes))
    texts = [printed.text(piece) for piece in printed.fronts("map") + printed.fronts("aids")]
    assert len(texts) == 3
    for text in texts:
        assert "Attack 1–2 HIT HIT miss miss miss miss" in text
        assert "Capture 1–5 NAB NAB NAB NAB NAB slip" in text
        assert "Steps 0 1 1 2 2 3" in text
    assert "up to 3 steps." in texts[1]
    assert "pinned" not in texts[1]


def test_counters_differ_only_in_the_middle_of_their_undersides(usual):
    counters = usual.fronts("presidentes")
    assert sorted(map(usual.text, counters)) == ["FAKE"] * 5 + ["REAL"]
    real = usual.picture(next(piece for piece in counters if usual.text(piece) == "REAL"))
    radius = real.height / 2
    for fake in (piece for piece in counters if usual.text(piece) == "FAKE"):
        difference = ImageChops.difference(real, usual.picture(fake)).convert("L").load()
        # Smoothing may round an edge's pixel differently, but never by much.
        spots = [(x, y) for x in range(real.width) for y in range(real.height) if difference[x, y] > 24]
        assert not [spot for spot in spots if math.dist(spot, (radius, radius)) <= radius]
        underneath = [away for spot in spots if (away := math.dist(spot, (3 * radius, radius))) <= radius]
        assert 0 < max(underneath) < radius - 1.5 * 20


@pytest.mark.parametrize("side", ["bad_boys", "cartel"])
def test_a_counter_fits_in_a_stand_up_and_two_stand_ups_and_a_counter_in_a_space(usual, side):
    kit = punchboard.load("bananama")
    wall, cell = kit.components[side].size[0], kit.components["map"].board.spaces["F5"].width
    counter = min(usual.fronts("presidentes")[0]["box"][2:])
    assert max(usual.fronts(side)[0]["box"][2:]) == pytest.approx(3 * wall + 8)
    assert wall / math.sqrt(3) - counter >= 1  # play for the card's thickness and a crooked cut
    # Wall to wall, two triangles make a rhombus; the counter lies beside it.
    assert 1.5 * wall <= cell
    assert wall * math.sqrt(3) / 2 + counter <= cell


def redrawn(tmp_path, rows):
    kit = shutil.copytree(bundled.KITS / "bananama", tmp_path / "kit" / "bananama")
    (kit / "map.txt").write_text("\n".join(rows), encoding="utf-8")
    return kit


def test_a_hex_map_with_separate_headquarters_prints(tmp_path):
    rows = ["A . . E . . b", ". . # . . . .", ". . . . . . .", "E . . P . . E"]
    rows += [". . . . . . .", ". . . . # . .", "a . . E . . B"]
    changes = ["shape=hex"]
    for start, side in (("A", "bad_boys"), ("B", "cartel")):
        changes += [f"legend.{start}.role=start", f"legend.{start.lower()}={{side: {side}, role: hq}}"]
    options = [f"--set=components.map.grid.{change}" for change in changes]
    printed = Printed(tmp_path, "--paper", WHOLE_BOARD, *options, kit=redrawn(tmp_path, rows))
    words = printed.text(printed.fronts("map")[0]).split()
    assert [words.count(word) for word in ("START", "HQ", "EXIT", "&", "HIT", "Mountains.")] == [2, 2, 4, 0, 3, 1]
    assert "warning" not in printed.messages


@pytest.mark.parametrize("height", [2, 3, 5, 8, 14])
def test_the_margin_suits_a_map_of_any_height(tmp_path, height):
    kit = redrawn(tmp_path, ["A . P . B", *[". . . . ."] * (height - 2), "E . . . E"])
    printed = Printed(tmp_path, "--paper", "600x600", "--set", "rules=", kit=kit)
    text = printed.text(printed.fronts("map")[0])
    assert "BANANAMA" in text
    assert ("Attack 1–3" in text, "Mountains." in text) == (height >= 3, height >= 5)
    assert "warning" not in printed.messages
