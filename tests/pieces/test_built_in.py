"""The built-in templates, read back from real PDFs."""

import json
import re
from pathlib import Path

import pytest
from PIL import ImageDraw

import punchboard
from punchboard.draw.templates.formulas.space import TERRAINS
from punchboard.draw.templates.library import built_in_names, built_in_text
from punchboard.kit.values import SIZES
from tests.printed import Printed, printed

ROOT = Path(__file__).parents[2]
FRONTS = ("plain", "illustrated", "full-art", "playing-card", "reference", "health")
BACKS = [name for name in built_in_names() if name.startswith("back")]
LONG = ("When this card enters play, each opponent discards a card unless they pay two gold. " * 9)[:696] + " end"
HEADERS = ("Attack", "Defence", "Speed", "Range", "Morale", "Luck", "Wits", "Armour", "Magic", "Initiative")
STATS = {header: 10 + n for n, header in enumerate(HEADERS)}
FULL = {"id": "A7", "name": "Keeper", "cost": 0, "type": "Spell", "text": "Draw two.", "flavour": "Hush.", "art": "owl"}


def kit_of(folder, components, **more):
    return printed(folder, json.dumps({"title": "Orchard", "components": components, **more}, ensure_ascii=False))


def squeezed(text):
    return re.sub(r"[\s\ufffe\x02-]", "", str(text))


@pytest.mark.parametrize("size", [*SIZES, "poker landscape", "mini-us landscape", "tarot landscape"])
def test_every_card_template_prints_every_cell_at_every_size(tmp_path, size):
    rows = [{**FULL, "id": f"A{n}", "front": front, "Wit": 37} for n, front in enumerate(FRONTS)]
    rows += [{"id": f"B{n}", "name": "The Very Long Name of the Keeper", "back": back} for n, back in enumerate(BACKS)]
    rows += [{"id": "C", "cost": "2{fire}", **STATS}]
    kit = kit_of(tmp_path, {"cards": {"size": size, "rows": rows}})
    assert kit.codes() == []
    for n in range(len(FRONTS)):
        text = kit.text(f"A{n}")
        assert all(word in text for word in (f"A{n}", "Keeper", "0", "Spell", "Draw two.", "Hush.", "Wit", "37")), text
    assert all(header in kit.text("C") and str(value) in kit.text("C") for header, value in STATS.items())


@pytest.mark.parametrize("front", ["plain", "illustrated", "full-art", "reference"])
def test_700_characters_fit_a_poker_card_with_art_and_flavour(tmp_path, front):
    kit = kit_of(tmp_path, {"cards": {"front": front, "rows": [{**FULL, "text": LONG}]}})
    assert kit.codes() == []
    assert squeezed(LONG) in squeezed(kit.text())


@pytest.mark.parametrize("front", FRONTS)
def test_no_working_value_of_a_template_hides_a_column(tmp_path, front):
    cells = {"Size": "huge", "Notes": "jotted", "Stats": "feeble", "Figure": "portly", "Side": "north"}
    text = kit_of(tmp_path, {"cards": {"front": front, "rows": [{"name": "Apple", **cells}]}}).text()
    assert all(f"{header}: {cell}" in text for header, cell in cells.items())


def test_an_illustrated_card_leaves_its_foot_free(tmp_path):
    row = {"name": "Apple", "art": "owl", "text": LONG[:160], "flavour": "Crisp."}
    foot = kit_of(tmp_path, {"cards": {"rows": [row]}}).image(per_mm=4).crop((16, 320, 96, 336))
    assert len(foot.getcolors()) == 1


def test_only_a_theme_puts_an_icon_on_a_textless_card(tmp_path):
    cards = {"cards": {"rows": [{"name": "Apple", "Bite": 3}]}}
    assert "game-icons" not in kit_of(tmp_path / "a", cards).all_text()
    assert "game-icons" in kit_of(tmp_path / "b", cards, theme={"icon": "owl"}).all_text()


def test_a_suit_is_the_same_however_it_is_typed(tmp_path):
    rows = [{"rank": "King", "suit": suit} for suit in ("hearts", "Hearts", "H", "♥", "♥\ufe0f", "spades")]
    kit = kit_of(tmp_path, {f"c{n}": {"front": "playing-card", "rows": [row]} for n, row in enumerate(rows)})
    digests = [piece["digest"] for piece in sorted(kit.pieces, key=lambda piece: piece["component"])]
    assert len(set(digests[:5])) == 1
    assert digests[5] != digests[0]


def dark_patches(face):
    dark, patches = face.point(lambda grey: 255 * (grey < 128)), 0
    while (first := dark.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(dark, (first % dark.width, first // dark.width), 0)
        patches += 1
    return patches


def test_a_number_card_has_that_many_pips(tmp_path):
    rows = [{"rank": rank, "suit": "D"} for rank in range(1, 11)]
    kit = kit_of(tmp_path, {"cards": {"front": "playing-card", "rows": rows}})
    faces = [kit.image(piece["id"], per_mm=4).crop((53, 20, 201, 336)).convert("L") for piece in kit.pieces]
    assert [dark_patches(face) for face in faces] == list(range(1, 11))


@pytest.mark.parametrize("kind", ["counters", "chits", "standups"])
def test_small_pieces_print_their_other_columns(tmp_path, kind):
    kit = kit_of(tmp_path, {"bits": {"kind": kind, "rows": [{"name": "Orc", "art": "owl", "value": 7, "Move": 4}]}})
    assert kit.codes() == []
    assert all(word in kit.text() for word in ("Orc", "7", "Move 4"))


@pytest.mark.parametrize("shape", ["snake", "loop", "spiral"])
def test_a_track_says_in_words_what_each_space_does(tmp_path, shape):
    effects = {
        "Go to 9": {"goto": 9, "label": "Ladder"},
        "Back 2": {"move": -2},
        "Forward 3": {"move": "+3"},
        "Same move again": {"repeat": "yes"},
        "Miss 2 turns": {"skip": 2},
        "Roll again": {"again": "yes"},
        "Wait for company": {"hold": "yes", "label": "The Well"},
        "Draw: luck": {"draw": "luck"},
    }
    rows = [{"space": n, **cells} for n, cells in enumerate(effects.values(), 1)]
    rows += [{"space": 10, "again": "no", "skip": 0}]
    kit = kit_of(tmp_path, {"path": {"kind": "board", "track": {"shape": shape, "spaces": 19}, "rows": rows}})
    assert kit.codes() == []
    assert [kit.text().count(words) for words in (*effects, "Ladder", "The Well", "Miss")] == [1] * 11


def test_a_grid_names_each_type_in_its_legend(tmp_path):
    types = [*TERRAINS, "shrine"]
    legend = {chr(ord("a") + n) if n < 26 else str(n - 26): name for n, name in enumerate(types)}
    lines = [line.ljust(6, ".") for line in re.findall(".{1,6}", "".join(legend))]
    kit = kit_of(tmp_path, {"map": {"kind": "board", "grid": {"map": "\n".join(lines), "legend": legend}}})
    assert kit.codes() == []
    assert set(types) <= set(kit.text().split())


def test_the_gallery_shows_and_lists_every_template(tmp_path):
    kit = Printed(punchboard.build(punchboard.load(ROOT / "docs" / "gallery"), tmp_path)[0].parent)
    assert {piece["component"] for piece in kit.pieces} >= {*FRONTS, "counter", "chit", "standup"}
    page = (ROOT / "docs" / "gallery.md").read_text(encoding="utf-8")
    for name in built_in_names():
        assert f"| `{name}` |" in page
        assert re.match(r"# [^\n]+\.\n[^#]", built_in_text(name))


def test_the_fiction_variant_of_the_toughest_names_nobody_real(tmp_path):
    def text(variant):
        files = punchboard.build(punchboard.load("toughest", variant=variant), tmp_path / (variant or "usual"))
        return squeezed(Printed(files[0].parent).all_text()).lower()

    names = ("osama", "laden", "phillip", "jack", "bauer", "chuck", "norris", "lara", "croft", "g.i.", "jane", "humvee")
    usual, fiction = text(""), text("fiction")
    assert [name for name in names if name in usual] == list(names)
    assert [name for name in names if name in fiction] == []
    assert "malgrave" in fiction


def test_a_plain_colour_name_is_softened_unless_the_theme_defines_it(tmp_path):
    rows = [{"id": name, "name": "A", "Color": cell} for name, cell in (("a", "Red"), ("b", "#f00"), ("c", "Blue"))]
    kit = kit_of(tmp_path, {"cards": {"rows": rows}}, theme={"colors": {"blue": "#0000ff"}})
    bands = [kit.image(name, per_mm=4).convert("RGB").getpixel((160, 12)) for name in "abc"]
    assert bands == [(0xB5, 0x35, 0x2B), (255, 0, 0), (0, 0, 255)]
