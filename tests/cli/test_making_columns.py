"""The columns that keep track of making a deck, and those of a game that are headed like them."""

import pytest

from tests.cli.test_bare_columns import DIG, deck_in, each_card, first_card, table, written
from tests.mends import pasted, tries
from tests.printed import Printed, run

PLAIN = {"name": "Oar", "speed": "1", "grip": "4", "text": DIG}
GRIPS = (4, 1, 5, 2, 2, 3)
PEOPLE = ("Kim", "Ola", "Kim", "Kim", "Ola", "Ben")
TICKS = ("yes", "no", "yes", "yes", "no", "no")
SUMS = tuple(speed + grip for speed, grip in enumerate(GRIPS, 1))
COPIES = (3, 1, 2, 2, 5, 1)


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def with_column(tmp_path, header, cells, is_last=True):
    rows = zip(each_card("{name};{n}"), GRIPS, cells, each_card("{text}"), strict=True)
    lines = [("Name;Speed", "Grip", header, "Text"), *rows]
    order = (0, 1, 3, 2) if is_last else range(4)
    return written(tmp_path, "a.csv", "\n".join(";".join(str(line[at]) for at in order) for line in lines))


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        *(
            (header, PEOPLE)
            for header in ("Checked by", "Eingereicht von", "Propuesta por", "作問者", "Who thought of it")
        ),
        *((header, TICKS) for header in ("Laminated", "Photo taken?", "Lektoriert", "已校對", "ShowShield")),
        *((header, ("ny bild", "", "", "för dyr", "", "")) for header in ("Att göra", "Omat muistiinpanot", "GM only")),
        *((header, ("fini", "croquis") * 3) for header in ("Avancement", "État", "進捗")),
        *((header, (9, 9, 8, 10, 9, 8)) for header in ("Schriftgröße", "文字サイズ", "Laughs in test", "Bleed mm")),
    ],
)
def test_it_is_left_off(tmp_path, header, cells):
    assert first_card(deck_in(with_column(tmp_path, header, cells))) == PLAIN


@pytest.mark.parametrize(
    ("header", "cells", "is_last"),
    [
        ("Made by", ("Elves", "Dwarves") * 3, True),
        ("Sent by", ("The King", "The Guild") * 3, False),
        ("Cards needed to make", COPIES, True),
        ("Runs in Tests", (78, 93, 81, 44, 89, 76), True),
        ("Rating", (78, 93, 81, 44, 89, 76), False),
        ("Progress", ("+1", "+2", "+1", "+3", "+2", "+5"), False),
        ("Written by", ("Ann Reed", "Bo Lake", "Cy Ford", "Di Bay", "Ed Pool", "Flo Tarn"), True),
        ("Beaten by", ("Ram", "Hook") * 3, True),
        ("Bleed", (2, 0, 1, 3, 1, 0), True),
        ("Easier version", ("Use one hand", "Sit down first", "Ask for help") * 2, True),
        ("How many to draw", COPIES, True),
        ("How many times", COPIES, True),
        ("Overall", SUMS, True),
        ("Private goal", ("Hold the mast.", "Sink a raft.", "Own two nets.") * 2, True),
        ("Sanity check", TICKS, True),
        ("Fire proof", TICKS, True),
        ("Fixed", TICKS, True),
    ],
)
def test_a_games_own_is_printed(tmp_path, header, cells, is_last):
    deck = deck_in(with_column(tmp_path, header, cells, is_last))
    assert deck.count == 6 and first_card(deck) == {**PLAIN, header.lower().replace(" ", "_"): str(cells[0])}


def test_ticks_after_the_text_are_printed_and_one_command_hides_them(tmp_path):
    said = run("build", with_column(tmp_path, "Paid dues?", TICKS)).stderr
    assert "Paid dues" in Printed(tmp_path / "output/a").text()
    assert run(*pasted(tries(said)[-1])).exit_code == 0
    assert "Paid dues" not in Printed(tmp_path / "output/a").text()


@pytest.mark.parametrize(
    "header",
    [
        "Number to print",
        "Print this many",
        "In box",
        "Times in deck",
        "Combien de fois dans le paquet",
        "Hoe vaak",
        "投入枚数",
    ],
)
def test_a_phrase_that_asks_for_copies(tmp_path, header):
    deck = deck_in(with_column(tmp_path, header, COPIES))
    assert (deck.count, first_card(deck)) == (14, PLAIN)


def test_headers_that_differ_by_a_question_mark_are_told_apart(tmp_path):
    deck = deck_in(
        written(
            tmp_path,
            "a.csv",
            table("Name,Text,Link?,Link", "{name},{text},{n}0,https://a.invalid/{n}").replace(", t", " t"),
        )
    )
    assert "https" not in str(first_card(deck))


def test_a_numbered_run_of_unknown_words_is_a_header(tmp_path):
    deck = deck_in(
        written(tmp_path, "a.csv", table("Say,Avoidee 1,Avoidee 2,Avoidee 3", "{name},a{key},b{key},c{key}"))
    )
    assert deck.count == 6


@pytest.mark.parametrize(
    ("cell", "printed"),
    [
        ("Type ```row(2)``` now.", "Type row(2) now."),
        ("Pay 1:gold: for 2:vp:.", "for 2 vp."),
        ('"[""Row"", ""Rest""]"', "Row, Rest"),
        ("\"['Row', 'Rest']\"", "Row, Rest"),
    ],
)
def test_a_programs_spelling_of_a_cell(tmp_path, cell, printed):
    assert run("build", written(tmp_path, "a.csv", table("Name,Text", "{name}," + cell))).exit_code == 0
    assert printed in Printed(tmp_path / "output/a").text()


def with_a_price(path):
    path.write_text(path.read_text().replace("Speed", "Cost"))
    return path


def test_on_a_card_with_a_price_a_ratio_is_left_off(tmp_path):
    path = with_a_price(with_column(tmp_path, "Grip / kaikki", ("4.00", "0.50", "1.67", "0.50", "0.40", "0.50")))
    assert first_card(deck_in(path)) == {"name": "Oar", "cost": "1", "grip": "4", "text": DIG}


def test_a_sum_is_printed_and_one_command_hides_it(tmp_path):
    path = with_a_price(with_column(tmp_path, "Bounty", SUMS))
    assert first_card(deck_in(path))["bounty"] == "5"
    assert pasted(tries(run("build", path).stderr)[-1])[-2:] == ["--hide", "Bounty"]


@pytest.mark.parametrize(("header", "cells"), [("Private notes", PEOPLE), ("Tested", TICKS), ("Status", PEOPLE)])
def test_bookkeeping_before_the_text_is_left_off_too(tmp_path, header, cells):
    assert first_card(deck_in(with_column(tmp_path, header, cells, is_last=False))) == PLAIN


def test_an_earlier_wording_is_one_command_from_hidden(tmp_path):
    path = with_column(tmp_path, "Original card", ("Long Oar", "Old Net", "Ale Keg", "Sea Map", "Bow Saw", "Oil Lamp"))
    assert pasted(tries(run("build", path).stderr)[-1])[-2:] == ["--hide", "Original card"]


def test_a_bid_is_no_id(tmp_path):
    assert first_card(deck_in(written(tmp_path, "a.csv", table("bid,vp", "{n},1{n}")))) == {"bid": "1", "vp": "11"}


def test_one_picture_on_a_few_cards_is_a_tag(tmp_path):
    content = table("Name;Art;Cursed;Text", "{name};{key}.png;;{text}").replace(";;", ";skull.png;", 1)
    assert run("build", written(tmp_path, "a.csv", content)).exit_code == 0
    found = Printed(tmp_path / "output/a")
    assert "Cursed" in found.text("oar") and "Cursed" not in found.text("net") and "skull" not in found.all_text()
