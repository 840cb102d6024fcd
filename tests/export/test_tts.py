"""Tabletop Simulator's files, read the way that the game reads them."""

import json
import re

import pytest
from PIL import Image

from tests.export.exported import MIXED, WHITE, export, names
from tests.printed import deck

BASE = "https://example.com/game"
GROUND = "ground: {fill: '{{ hue }}'}"


def saved(tmp_path, game, *options):
    folder = export(tmp_path, game, "tts", "--base-url", f"{BASE}/", *options)
    return folder, json.loads((folder / "kit.json").read_bytes())["ObjectStates"]


def opened(folder, url):
    assert url.startswith(f"{BASE}/")
    return Image.open(folder / url.removeprefix(f"{BASE}/"))


def middle(picture, slot=0, columns=1, rows=1):
    assert picture.mode == "RGB" and picture.width % columns == picture.height % rows == 0
    row, column = divmod(slot, columns)
    return picture.getpixel(((column + 0.5) * picture.width // columns, (row + 0.5) * picture.height // rows))


def test_each_card_of_a_large_deck_has_its_own_front_and_back(tmp_path):
    rows = [{"name": f"{n}", "hue": f"#{n:02x}0000", "rear": f"#00{n:02x}00", "count": 1 + n % 2} for n in range(73)]
    back = "    back: {layers: {ground: {fill: '{{ rear }}'}}}\n"
    folder, [pile] = saved(tmp_path, deck(GROUND, str(rows), back), "--dpi", 20)
    cards = pile["ContainedObjects"]
    assert (pile["Name"], len(cards), list(pile["CustomDeck"])) == ("DeckCustom", 109, ["1", "2"])
    assert pile["DeckIDs"] == [card["CardID"] for card in cards]
    for card in cards:
        (number, slot), n = divmod(card["CardID"], 100), int(card["Nickname"])
        sheet = pile["CustomDeck"][str(number)]
        grid = sheet["NumWidth"], sheet["NumHeight"]
        assert grid[0] <= 10 and grid[1] <= 7 and sheet["UniqueBack"] and sheet["BackIsHidden"]
        seen = [middle(opened(folder, sheet[key]), slot, *grid) for key in ("FaceURL", "BackURL")]
        assert seen == [(n, 0, 0), (0, n, 0)]


def test_one_card_is_a_card_with_a_blank_back_on_a_sheet_that_the_game_can_hold(tmp_path):
    folder, [card] = saved(tmp_path, deck(GROUND, "[{name: '[b]Ace', hue: red}]", "    size: 200x900\n"))
    assert (card["Name"], card["CardID"], card["Nickname"]) == ("Card", 100, "(b)Ace")
    sheet = card["CustomDeck"]["1"]
    assert max(opened(folder, sheet["FaceURL"]).size) == 4096
    assert not sheet["UniqueBack"] and middle(opened(folder, sheet["BackURL"])) == WHITE


def test_every_kind_of_piece_is_on_the_table_with_its_images(tmp_path):
    folder, things = saved(tmp_path, MIXED, "--dpi", 40)
    kinds = ["DeckCustom", *["Custom_Tile"] * 3, "Figurine_Custom", "Custom_Dice", "Custom_Tile"]
    assert [thing["Name"] for thing in things] == kinds
    assert [t["CustomImage"]["CustomTile"]["Type"] for t in things if t["Name"] == "Custom_Tile"] == [2, 2, 1, 0]
    text = json.dumps(things)
    assert set(re.findall(f'{BASE}/([^"]+)', text)) == {name for name in names(folder) if name.endswith(".png")}
    guids = re.findall('"GUID": "([0-9a-f]{6})"', text)
    assert len(set(guids)) == len(things) + 4
    assert len({(thing["Transform"]["posX"], thing["Transform"]["posZ"]) for thing in things}) == len(things)
    assert "game-icons.net" in things[0]["Description"]


def test_a_dies_faces_fill_the_lower_two_rows(tmp_path):
    rows = [{"name": f"{n}", "hue": f"#0{n}0000"} for n in range(1, 7)]
    folder, [die] = saved(tmp_path, deck(GROUND, str(rows), "    kind: die\n"))
    picture = opened(folder, die["CustomImage"]["ImageURL"])
    assert [middle(picture, slot, 3, 3)[0] for slot in range(3, 9)] == [2, 4, 5, 1, 3, 6]


@pytest.mark.parametrize("kind", ["counters", "chits"])
def test_a_secret_piece_is_not_given_away_by_its_name(tmp_path, kind):
    more = f"    kind: {kind}\n    secret: yes\n"
    _, things = saved(tmp_path, deck("ground: {fill: red}", "[{name: Real}, {name: Decoy}]", more))
    assert set(re.findall('"Nickname": "(.*?)"', json.dumps(things))) == {"Cards"}


def test_without_an_address_the_images_are_found_where_they_were_written(tmp_path):
    folder = export(tmp_path, deck("ground: {fill: red}"), "tts", "--dpi", 20)
    [card] = json.loads((folder / "kit.json").read_bytes())["ObjectStates"]
    assert card["CustomDeck"]["1"]["FaceURL"] == (folder / "cards_fronts_1.png").resolve().as_uri()
