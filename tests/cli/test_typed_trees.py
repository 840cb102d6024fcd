"""YAML, JSON and XML as designers keep them for programs of their own."""

import pytest

from punchboard.kit.column_shapes import shown_columns
from tests.cli.test_bare_columns import DIG, NAMES, deck_in, first_card, table, written
from tests.mends import pasted, tries
from tests.printed import Printed, run

OAR = {"name": "Oar", "text": DIG}
XML = "<cards>\n" + table("", "<card><name>{name}</name><text>{text}</text></card>") + "</cards>\n"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("file", "content", "card"),
    [
        ("a.xml", XML.replace("<cards>", "<cards><!-- tools -- old\n-->"), OAR),
        ("a.xml", "<!DOCTYPE cards>" + XML.replace("Dig a", "Dig&NewLine;a"), OAR),
        ("a.xml", XML.replace("Oar", "Oar & Lock"), {**OAR, "name": "Oar & Lock"}),
        ("a.xml", XML.replace("Oar", "Caf&eacute; < 3 &amp; up"), {**OAR, "name": "Café < 3 & up"}),
        ("a.yaml", table("", "- name: {name}\n  text: {text}").replace("text: Mend", "text= Mend"), OAR),
        ("a.yaml", table("", "- name: '{name}'\n  text: {text}").replace("text: Dig", "  text: Dig"), OAR),
    ],
)
def test_a_slip_is_read_as_meant_with_a_warning(tmp_path, file, content, card):
    deck = deck_in(written(tmp_path, file, content))
    assert (deck.count, first_card(deck)) == (6, card)
    assert "read as seems to be meant" in run("build", file).stderr
    written(tmp_path, "game.yaml", f"components: {{a: {{data: {file}, read_as: nested}}}}")
    assert run("build", "game.yaml").exit_code == 1


@pytest.mark.parametrize(
    ("file", "content", "card"),
    [
        ("a.xml", XML.replace("Oar", "<![CDATA[R&D <!-- -- -->]]>"), {**OAR, "name": "R&D <!-- -- -->"}),
        ("a.yaml", table("", "{key}: {{id: 7{n}, name: {name} of Ash, text: '{text}'}}"), {"name": "Oar of Ash"}),
        (
            "a.yaml",
            table("", "- {{name: {name}, effects: [{{target: top, amount: 2, text: Draw 2 {key}s from the top.}}]}}"),
            {"effects": "Draw 2 oars from the top."},
        ),
        (
            "a.yaml",
            table("", "- {{name: {name}, effects: [{{magnitude: 30, text: It burns the {key} of any one foe.}}]}}"),
            {"effects": "(magnitude 30) It burns the oar of any one foe."},
        ),
        (
            "a.yaml",
            table("", "- {{name: {name}, effects: [{{cost: 2, text: Draw 2 {key}s.}}]}}"),
            {"effects": "(cost 2) Draw 2 oars."},
        ),
    ],
)
def test_only_what_is_for_a_program_is_left_off(tmp_path, file, content, card):
    found = first_card(deck_in(written(tmp_path, file, content)))
    assert "key" not in found and set(card.values()) <= set(found.values())


def test_an_ability_keeps_the_name_that_it_is_kept_under(tmp_path):
    crab = f"- name: Crab\n  abilities:\n    Quick Feet: {DIG}\n  attacks:\n    Pinch: Take a card from any hand.\n"
    written(tmp_path, "a.yaml", crab)
    assert run("build", "a.yaml").exit_code == 0
    assert "Quick Feet" in Printed(tmp_path / "output/a").text()


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("__Requires__ one {key}.", "Requires one oar."),
        ("__On play:__ take the {key}.", "On play: take the oar."),
        ("The __noun__ has my {key}.", "__noun__"),
        ("My __Adjective__ {key}.", "__Adjective__"),
    ],
)
def test_words_that_are_marked_for_a_program(tmp_path, text, printed):
    written(tmp_path, "a.yaml", table("", f"- {{{{name: {{name}}, text: '{text}'}}}}"))
    assert run("build", "a.yaml").exit_code == 0
    assert printed in Printed(tmp_path / "output/a").text()


def test_cards_under_a_key_such_as_credits_are_offered(tmp_path):
    credits = table("", "[[credits.card]]\nname = '{name}'\neffect = ['Rest']")
    written(tmp_path, "a.toml", credits + "[[actions.card]]\nname = 'Row'\neffect = ['Go']\n" * 2)
    said = run("build", "a.toml").stderr
    assert "Left out: 'credits'" in said and "8 pieces" in run(*pasted(tries(said)[-1])).output


def test_no_stray_key_of_a_programs_rules_is_printed(tmp_path):
    card = "- {{name: {name}, text: 'Draw {n}, deal {n}0 damage and heal {n}5.', "
    card += "rules: {{draw: {n}, damage: {n}0, heal: {n}5}}}}"
    deck = deck_in(written(tmp_path, "a.yaml", table("", card).replace("heal: 15", "heal: 15, reveal: top two")))
    assert [column.key for column in shown_columns(deck)] == ["name", "text"]


def test_keys_that_are_titles_name_their_cards(tmp_path):
    deck = deck_in(written(tmp_path, "a.yaml", table("", "Lost {name}: {{card: '{text} Then wait for the tide.'}}")))
    assert first_card(deck)["name"] == "Lost Oar"


def test_rows_with_no_copies_are_no_sign_of_a_misreading(tmp_path):
    unused = "".join(f"0,B,,,{' '.join(name + end for end in ('ward', 'side', 'less', 'like'))}\n" for name in NAMES)
    rows = "1,A,Moon,3,\n1,A,,4,\n1,A,,5,\n2,B,Star,1,\n1,B,,2,\n"
    said = run("build", written(tmp_path, "a.csv", f"qty,type,name,vp,text\n{rows}{unused}")).stderr
    assert "6 rows are set not to print" in said and "none has most of its words" not in said


def test_what_a_file_says_of_itself_is_no_card(tmp_path):
    cards = table("", "- {{name: {name}, text: '{text}'}}")
    content = f"meta: {{name: Boats, version: 3, description: A game of boats.}}\nsea:\n{cards}land:\n{cards}"
    assert deck_in(written(tmp_path, "a.yaml", content)).count == 12


def test_a_flag_on_a_few_cards_is_one_command_away(tmp_path):
    content = table("", "- {{text: '{text}'}}").replace("{text", "{isShieldable: true, text", 2)
    said = run("build", written(tmp_path, "a.yaml", content)).stderr
    assert "hieldable" not in Printed(tmp_path / "output/a").all_text()
    assert run(*pasted(tries(said)[-1])).exit_code == 0
    assert "hieldable" in Printed(tmp_path / "output/a").all_text()


@pytest.mark.parametrize("more", ["  X = your gold", "    attack: deal 2"])
def test_more_of_a_text_is_not_taken_for_a_key(tmp_path, more):
    content = table("", "- name: {name}\n  text: {text}").replace("one.\n", f"one.\n{more}\n", 1)
    result = run("build", written(tmp_path, "a.yaml", content))
    assert result.exit_code == 1 and "not valid YAML" in result.stderr
