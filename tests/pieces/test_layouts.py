"""The layout that a bare table gets, and how it uses the card."""

import pytest
from PIL import Image

from punchboard.kit.load import read_kit
from tests.printed import Printed, run


def table(folder, text):
    (folder / "cards.csv").write_text(text, encoding="utf-8")
    return folder / "cards.csv"


def built(folder, text):
    result = run("build", table(folder, text), "--out", folder / "out")
    assert result.exit_code == 0, result.stderr
    return Printed(folder / "out/cards")


@pytest.mark.parametrize(
    ("text", "front"),
    [
        ("text\nWho ate the last biscuit?\n", "prompt-card"),
        ("option_a,option_b\nFly,Swim\nSing,Dance\n", "prompt-card"),
        ("name\nOtter\n", "word-card"),
        ("Word,Taboo 1,Taboo 2\nSea,Salt,Wave\n", "word-card"),
        ("Spanish,English\nllave,key\n", "flash-card"),
        ("name,speed,weight,length\nWolf,60,45,2\n", "stat-card"),
        ("name,range,duration,school,text\nFog,Near,An hour,Air,Hide a town.\n", "spell-card"),
        ("name,art\nOwl,owl\n", "picture-card"),
        ("name,cost,attack,race,set,rarity,text\nImp,1,2,Demon,Base,Rare,Bite one.\n", "game-card"),
        ("task,points\nMime a penguin on a very hot beach,2\nHum a well-known film theme,3\n", "prompt-card"),
        ("suit,value,effect\nSun,1,\nMoon,1,Draw a card.\n", "word-card"),
        ('word,no\nSea,"salt, wave, blue, fish"\n', "word-card"),
        ("rank,suit\n7,hearts\n", "playing-card"),
    ],
)
def test_the_layout_follows_the_data(tmp_path, text, front):
    assert read_kit(table(tmp_path, text)).components["cards"].settings["front"] == front


def test_types_differ_in_colour_and_a_colours_name_is_obeyed(tmp_path):
    deck = built(tmp_path, "name,type,text\nA,Beast,Go on.\nB,Zorp,Go on.\nC,DARK_BLUE,Go on.\nD,yellow,Go on.\n")
    grounds = [deck.colour_at(1.5, 40, id) for id in "abcd"]
    assert len(set(grounds)) == 4
    (red, green, blue), yellow = grounds[2:]
    assert blue > 1.5 * max(red, green) and min(yellow[:2]) > 2 * yellow[2]


def test_a_colour_is_found_under_other_headers(tmp_path):
    deck = built(tmp_path, "name,text,card_color\nA,Go on.,#102030\nB,Go on.,#a01020\n")
    assert [deck.colour_at(1.5, 40, id) for id in "ab"] == [(16, 32, 48), (160, 16, 32)] and "#" not in deck.text()


def test_a_short_prompt_is_set_larger_than_a_long_one(tmp_path):
    deck = built(tmp_path, f"text\nWho is it?\n{'Say why not. ' * 25}\n")
    page = deck.pdf[0].get_textpage()
    boxes = [page.get_charbox(page.search(word).get_next()[0]) for word in ("Who", "Say")]
    short, long = (top - bottom for _, bottom, _, top in boxes)
    assert short > 14 and short > 1.4 * long


def test_cropping_keeps_the_top_of_a_tall_picture(tmp_path):
    picture = Image.new("RGB", (900, 1100), "blue")
    picture.paste("red", (0, 70, 900, 170))
    picture.save(tmp_path / "tall.png")
    deck = built(tmp_path, "name,cost,image,text\nCook,1,tall.png,Stir the pot.\n")
    _, top, _, bottom = deck.ink(colour=(255, 0, 0))
    assert bottom - top > 5.5 and deck.colour_at(5, top - 0.8) == (0, 0, 255)
