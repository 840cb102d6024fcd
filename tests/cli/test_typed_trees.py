"""YAML, JSON and XML as designers keep them for programs of their own."""

import pytest

from tests.cli.test_bare_columns import DIG, deck_in, first_card, table, written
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
        ("a.xml", XML.replace("Oar", "Oar & Lock"), {**OAR, "name": "Oar & Lock"}),
        ("a.xml", XML.replace("Oar", "Caf&eacute; < 3 &amp; up"), {**OAR, "name": "Café < 3 & up"}),
        ("a.yaml", table("", "- name: {name}\n  text: {text}").replace("text: Dig", "text= Dig"), OAR),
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
            table("", "- {{name: {name}, effects: [{{target: pile, amount: 2, text: Draw 2 {key}s from the top.}}]}}"),
            {"effects": "Draw 2 oars from the top."},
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
        ("Deal @spellPower damage to the {key}. Then @moveBack.", "Deal spell power damage"),
        ("The __noun__ has my {key}.", "__noun__"),
    ],
)
def test_words_that_are_marked_for_a_program(tmp_path, text, printed):
    written(tmp_path, "a.yaml", table("", f"- {{{{name: {{name}}, text: '{text}'}}}}"))
    assert run("build", "a.yaml").exit_code == 0
    assert printed in Printed(tmp_path / "output/a").text()
