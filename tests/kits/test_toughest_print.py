"""The Toughest, read back from its PDF."""

import csv
import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pypdfium2
import pytest

import punchboard
from punchboard.draw.model import PT

KIT = Path(__file__).parents[2] / "data" / "toughest"


def squeezed(text):
    """Without what wrapping and formatting change."""
    return re.sub(r"[\s*\ufffe\x02-]", "", text)


class Printed:
    def __init__(self, out, *settings, kit=KIT, paper="a4"):
        files = punchboard.build(punchboard.load(kit, settings=["rules=", *settings]), out, paper=paper)
        named = {path.name: path for path in files}
        self.pieces = json.loads(named["manifest.json"].read_text(encoding="utf-8"))["pieces"]
        self.pages = list(pypdfium2.PdfDocument(named["kit.pdf"].read_bytes()))
        self.texts = [page.get_textpage() for page in self.pages]

    def faces(self, component, face="front"):
        return [piece for piece in self.pieces if (piece["component"], piece["face"]) == (component, face)]

    def text(self, piece, inset=0):
        x, y, width, height = (length / PT for length in piece["box"])
        top = self.pages[piece["page"] - 1].get_height() - y
        dx, dy = inset * width, inset * height
        return self.texts[piece["page"] - 1].get_text_bounded(x + dx, top - height + dy, x + width - dx, top - dy)

    def cards(self, component, name):
        return [piece for piece in self.faces(component) if squeezed(name) in squeezed(self.text(piece))]

    def says(self, piece, words):
        return squeezed(words) in squeezed(self.text(piece))


def rows(name):
    with (KIT / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module", params=["a4", "letter"])
def printed(request, tmp_path_factory):
    return Printed(tmp_path_factory.mktemp("toughest"), paper=request.param)


def test_every_component_is_printed_and_the_board_takes_four_sheets(printed):
    fronts = Counter(piece["component"] for piece in printed.pieces if piece["face"] == "front")
    fours = dict.fromkeys(["track", "health", "reference", "heroes", "markers"], 4)
    assert fronts == {"situations": 60, "missions": 10, "chits": 6, "die": 1, "box": 1, **fours}


def test_every_situation_prints_its_own_numbers_and_flavour(printed):
    wording = {
        "weapon": "Add {value} against",
        "vehicle": "to move: add {value}.",
        "bad guy": "Roll {target} or more, or lose {damage} health",
        "reprimand": "Roll {target} or more, with no weapon",
    }
    for row in rows("situations"):
        cards = printed.cards("situations", row["name"])
        assert len(cards) == int(row["count"]), row["name"]
        rules = "Worth {value} on a mission" if row["unbeatable"] else wording[row["type"]]
        assert printed.says(cards[0], rules.format(**row))
        assert printed.says(cards[0], row["flavour"])
        if row["target"]:
            assert printed.text(cards[0], inset=0.45).strip() == row["target"]


def test_every_mission_prints_its_test(printed):
    wording = {"auto": "you win", "reach": "{target} or more wins", "even": "even number wins", "pair": "pair wins"}
    for row in rows("missions"):
        (card,) = printed.cards("missions", row["name"])
        assert printed.says(card, wording[row["test"]].format(**row))
        assert printed.says(card, f"Roll {row['dice']} di" if row["dice"] else "No roll")


def test_a_back_tells_the_deck_but_not_the_card(printed):
    backs = [{piece["digest"] for piece in printed.faces(deck, "back")} for deck in ("situations", "missions")]
    assert [len(digests) for digests in backs] == [1, 1]
    assert backs[0] != backs[1]


def test_edits_reach_the_cards_and_a_new_cast_replaces_the_old(tmp_path):
    kit = shutil.copytree(KIT, tmp_path / "edited")
    table = (kit / "situations.csv").read_text(encoding="utf-8")
    table = table.replace("Nuke,weapon,1,4", "Stern Look,weapon,1,7") + "Bazooka,Weapon,1,5,,,,,\n"
    (kit / "situations.csv").write_text(table, encoding="utf-8")
    game = (kit / "game.yaml").read_text(encoding="utf-8").replace("Jack Bauer", "Rex Flint")
    (kit / "game.yaml").write_text(game, encoding="utf-8")
    settings = ["vars.boss=Doctor Dire", "vars.gatekeeper=The Doorman", "vars.weapons_lost=5", "vars.gate_price=4"]
    printed = Printed(tmp_path, *settings, kit=kit)

    (bazooka,) = printed.cards("situations", "Bazooka")
    assert printed.says(bazooka, "Add 5 against")
    (look,) = printed.cards("situations", "Stern Look")
    assert printed.says(look, "Beats any Bad Guy")
    assert printed.says(look, "Worth 7")
    everything = squeezed("".join(text.get_text_range() for text in printed.texts))
    for new in ("Doctor Dire", "The Doorman", "Rex Flint", "Lose 5 Weapons", "worth 4 or more for the easy path"):
        assert squeezed(new) in everything
    for old in ("Laden", "Bauer", "Nuke", "Lose 3 Weapons"):
        assert squeezed(old) not in everything


@pytest.mark.parametrize(("health", "lives"), [(1, 6), (10, 6), (13, 4), (30, 3)])
def test_health_cards_have_a_bar_for_each_point_of_each_life(tmp_path, health, lives):
    printed = Printed(tmp_path, f"vars.health={health}")
    numbers = Counter(map(int, re.findall(r"\d+", printed.text(printed.faces("health")[0]))))
    heading, takes = Counter([health]), Counter(range(1, lives + 1))
    assert numbers - heading - takes == dict.fromkeys(range(1, health + 1), lives)


def test_two_heroes_wall_to_wall_stand_on_any_space():
    kit = punchboard.load(KIT)
    wall, spaces = kit.components["heroes"].size[0], kit.components["track"].board.spaces.values()
    side, corner = min(min(space.width, space.height) for space in spaces), 4.5
    assert wall * 3**0.5 + 1 <= side * 2**0.5 - 2 * corner * (2**0.5 - 1)
