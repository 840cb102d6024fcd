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


def test_a_team_that_is_a_colour_has_that_colour_whatever_the_type(tmp_path):
    deck = built(tmp_path, "name,type,team,text\nA,Beast,blue,Go on.\nB,Beast,red,Go on.\n")
    blue, red = (deck.colour_at(1.5, 40, id) for id in "ab")
    assert blue[2] > blue[0] and red[0] > red[2]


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


def letter(deck, word):
    """The left, the foot and the height of a word's first letter on the first sheet, in points."""
    page = deck.pdf[0].get_textpage()
    left, bottom, _, top = page.get_charbox(page.search(word, match_case=True).get_next()[0])
    return left, bottom, top - bottom


def test_with_nothing_to_picture_the_name_takes_the_arts_place(tmp_path):
    unpictured = letter(built(tmp_path, "name,text\nHubbub,Go on.\nQuibble,Go back.\n"), "H")
    pictured = letter(built(tmp_path, "name,text\nHammer,Go on.\nWolf,Go back.\n"), "H")
    assert unpictured[2] > 1.5 * pictured[2] and unpictured[1] < pictured[1] - 40


def test_a_kit_that_draws_its_own_picture_keeps_the_name_above_it(tmp_path):
    table(tmp_path, "name,text\nHubbub,Go on.\n")
    front = "{extends: game-card, layers: {portrait: {icon: owl, box: [10, 15, 43, 35]}}}"
    (tmp_path / "game.yaml").write_text(f"title: Own\ncomponents:\n  cards: {{data: cards.csv, front: {front}}}\n")
    assert run("build", tmp_path, "--out", tmp_path / "out").exit_code == 0
    deck = Printed(next((tmp_path / "out").iterdir()))
    card_top = deck.pdf[0].get_height() - deck.pieces[0]["box"][1] * 72 / 25.4
    assert (card_top - letter(deck, "Hubbub")[1]) * 25.4 / 72 < 15


def test_a_blank_card_has_paper_to_write_on(tmp_path):
    deck = built(tmp_path, "id,name,type,text\na,Rush,Action,Go on.\nb,,Action,\n")
    assert all(min(deck.colour_at(32, y, "b")) > 230 for y in (20, 45, 70))


def test_conditions_come_before_the_effect_without_their_nesting(tmp_path):
    deck = built(tmp_path, "name,body when,body effect,body limit\nZap,After any roll,Lose a turn.,Once a game\n")
    assert deck.text() == "Zap When: After any roll Lose a turn. Limit: Once a game"


@pytest.mark.parametrize(
    ("other", "are_in_the_text"), [("2 wood, 1 stone", False), ("Discard two cards and then lose your next turn", True)]
)
def test_a_decks_costs_are_all_in_one_place(tmp_path, other, are_in_the_text):
    deck = built(tmp_path, f'name,cost,text\nA,1,Go on.\nB,"{other}",Go back.\n')
    assert ["Cost:" in deck.text(id) for id in "ab"] == [are_in_the_text] * 2


def test_like_cards_each_have_their_own_cost_in_the_text(tmp_path):
    text = "Draw two cards and then give one of them to the player on your left for good."
    deck = built(tmp_path, f"name,cost,text\nA,1,{text}\nB,2,{text}\nC,{text},Go on.\n")
    assert [deck.text(id)[-7:] for id in "ab"] == ["Cost: 1", "Cost: 2"]


def test_a_table_in_hebrew_reads_from_the_right(tmp_path):
    deck = built(tmp_path, "name,מהירות,גובה,אורך\nA,77,2,3\nB,1,4,5\n")
    assert letter(deck, "77")[0] < letter(deck, "מ")[0]


def test_a_very_pale_colour_keeps_its_hue(tmp_path):
    red, green, blue = built(tmp_path, "name,text,color\nA,Go on.,#fff799\n").colour_at(1.5, 40)
    assert min(red, green) > blue + 50


def test_a_lone_letter_beside_named_options_is_no_choice(tmp_path):
    deck = built(tmp_path, "text,Option A,Option B,C\nWhich of these is larger?,Mars,Venus,9\n")
    assert deck.text() == "C 9 A Mars B Venus Which of these is larger?"


@pytest.mark.parametrize("front", ["game-card", "stat-card", "spell-card"])
def test_a_number_that_is_all_a_card_says_is_set_large(tmp_path, front):
    cards = table(tmp_path, "name,combat,text\nHubbub,7,\nQuibble,,Go back to the start.\n")
    assert run("build", cards, "--template", front, "--out", tmp_path / "out").exit_code == 0
    deck = Printed(tmp_path / "out/cards")
    assert letter(deck, "Combat") and letter(deck, "7")[2] > 24


def test_a_fighters_stats_are_badges_under_its_properties_and_text(tmp_path):
    deck = built(tmp_path, "name,atk,def,home,mood,diet,text\nHubbub,7,8,Fen,Sly,Eels,Go back to the start.\n")
    assert letter(deck, "Fen")[1] > letter(deck, "Go")[1] > letter(deck, "ATK")[1]


@pytest.mark.parametrize("words", [28, 32])
def test_a_crest_is_never_a_speck(tmp_path, words):
    rows = "".join(f"Quibble Hubbub {name},{'Go back. ' * words}\n" for name in ("Wolf", "Zorp", "Blip"))
    plate = built(tmp_path, f"name,text\n{rows}").image(per_mm=10).crop((60, 0, 570, 300))
    plate.putdata([(255,) * 3 if red - blue > 60 else (0,) * 3 for red, _, blue in plate.get_flattened_data()])
    left, top, right, bottom = plate.getbbox() or (0, 0, 999, 999)
    assert max(right - left, bottom - top) > 78


def test_one_short_sentence_is_set_larger_than_the_decks_paragraphs(tmp_path):
    long = "Draw two cards and then give one of them to the player on your left for good. " * 2
    deck = built(tmp_path, f"name,text\nZorp,Move up to two steps on now.\nBlip,{long}\nQuib,{long}\n")
    assert letter(deck, "Move")[2] > 9.3


def test_tags_or_a_name_that_are_all_a_card_says_are_set_large(tmp_path):
    deck = built(tmp_path, "name,flying,text\nHubbub,yes,Go on.\nHuddle,no,\nQuibble,yes,\n")
    assert letter(deck, "Huddle")[2] > 1.2 * letter(deck, "Hubbub")[2]
    assert letter(built(tmp_path, "name,flying,text\nQuibble,yes,\nHubbub,no,Go on.\n"), "Flying")[2] > 8


def test_a_prompt_of_a_word_or_two_is_large_and_in_the_middle(tmp_path):
    long = "Say which of the players would last longest on a desert island."
    deck = built(tmp_path, f"id,text\na,Hi!\nb,{long}\nc,{long}\n")
    bubble = deck.image("a", per_mm=10).crop((60, 100, 575, 600)).convert("L")
    left, top, right, bottom = bubble.point(lambda grey: 255 * (grey < 128)).getbbox()
    assert abs(left + right - bubble.width) < 20 and bottom - top > 75


def test_a_word_cards_one_brief_fact_is_a_badge(tmp_path):
    deck = built(tmp_path, "name,shelf\nOtter,K 12\nHeron,M 3\n")
    assert deck.text("otter") == "Otter K 12 Shelf" and letter(deck, "K")[2] > 15


@pytest.mark.parametrize("headers", ["head,eyes,skin,tail", "sideL,sideR,speed,size"])
def test_one_of_several_like_facts_is_not_made_the_type(tmp_path, headers):
    last = ["fur,club", "wool,whip"] if "head" in headers else ["1,2", "3,4"]
    rows = "".join(f"Zorp{n},{('bone,beady', 'horn,wide')[n % 2]},{last[n % 2]}\n" for n in range(4))
    text = built(tmp_path, f"name,{headers}\n{rows}").text()
    assert "bone" in text and ":" not in text


def test_a_main_text_comes_before_the_numbered_ones(tmp_path):
    more = "It lives in the deep fen and eats eels all day."
    deck = built(tmp_path, f"name,Desc_Principal,Desc_1\nZorp,Draw two cards.,{more}\nBlip,Lose a turn now.,{more}\n")
    assert deck.text() == f"Zorp Draw two cards. {more}"


def test_an_icon_shows_the_thing_and_not_where_it_is_worn(tmp_path):
    def art(name, kind):
        return built(tmp_path, f"name,type,text\n{name},{kind},Go on.\n").image().crop((40, 100, 340, 250)).tobytes()

    assert art("Longsword", "One Hand") == art("Sword", "One Hand")
    assert art("Zorp", "One Hand") == art("Zorp", "One Blip")


@pytest.mark.parametrize("word", ["Fenster", "Wärmeerzeugung", "+4BM\xa0+6FL\xa0+1ZU"])
def test_no_word_is_broken_in_a_table_of_two_columns(tmp_path, word):
    headers = ",".join(f"Strom {letter}" for letter in "ABCDEFGHIK")
    rows = "".join(f"Haus {n},{word}{' x' * n},{f'{n},' * 10}{'Es ist warm und trocken. ' * 6}\n" for n in range(5))
    (tmp_path / "a.csv").write_text(f"Name,Steckplatz,{headers},Zitat\n{rows}", encoding="utf-8")
    result = run("build", tmp_path / "a.csv", "--out", tmp_path, "--show", "all")
    assert result.exit_code == 0 and "wider than its box" not in result.stderr
