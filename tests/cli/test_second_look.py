"""Files of shapes that no guess foresees: the cards that come out show the misreading, and another reading mends it."""

import pytest

from punchboard.kit.load import load_kit, read_kit
from punchboard.problems import KitError
from tests.mends import pasted, tries
from tests.printed import Printed, run

WOLF = {"name": "Wolf", "cost": "2", "text": "Bite a foe."}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(tmp_path, name, content):
    (tmp_path / name).write_text(content, encoding="utf-8")
    return tmp_path / name


def cards(kit, *keys):
    return [{key: row.cells[key] for key in keys} for deck in kit.components.values() for row in deck.rows]


TAKEN = {
    "signs.txt": "name¦cost¦text\nWolf¦2¦Bite a foe.\nBear¦3¦Maul.\n",
    "pairs.csv": "name,Wolf\ncost,2\ntext,Bite a\n,foe.\n,\nname,Bear\ncost,3\ntext,Maul.\n",
    "long.csv": "card,field,value\nWolf,cost,2\nWolf,text,Bite a foe.\nBear,cost,3\nBear,text,Maul.\n",
    "plain.xml": '<deck><card name="Wolf"><cost>2</cost><text>Bite a foe.</text></card><card name="Bear"/></deck>',
    "trice.xml": "<cockatrice_carddatabase><sets><set><name>A</name></set></sets><cards><card><name>Wolf</name>"
    "<text>Bite a foe.</text><prop><manacost>2</manacost></prop></card><card><name>Bear</name></card></cards>"
    "</cockatrice_carddatabase>",
    "indent.yaml": "- name: Wolf\n  cost:2\n   text: Bite a foe.\n-name: Bear\n  cost: 3\n",
    "quote.yaml": '- name: "Wolf\n  cost: 2\n  text: Bite a foe.\n- name: "Bear"\n',
    "brace.json": '[{"name": "Wolf", "cost": 2, "text": "Bite a foe.",\n{"name": "Bear", "text": "Say "grr" now"}\n',
    "curly.json": "[{“name”: “Wolf”, “cost”: 2, “text”: “Bite a foe.”},\n{“name”: “Bear”, “text”: “Eat, nap.”}]",
}


@pytest.mark.parametrize("name", TAKEN)
def test_the_plainly_better_reading_is_taken(tmp_path, name):
    found = cards(load_kit(written(tmp_path, name, TAKEN[name])), *WOLF)
    assert found[0] == WOLF and [card["name"] for card in found] == ["Wolf", "Bear"]


def test_a_kit_keeps_the_reading_that_was_taken(tmp_path):
    written(tmp_path, "long.csv", TAKEN["long.csv"])
    assert run("new", "woods", "--from", "long.csv").exit_code == 0
    assert cards(load_kit(tmp_path / "woods"), *WOLF)[0] == WOLF


OFFERED = {
    "ids.csv": (
        "id,name,cost,ability\n1,Wolf,2,Bite.\n1,Wolf,2,Howl.\n2,Bear,3,Maul.\n2,Bear,3,Nap.\n",
        "Wolf 1 2 Bite. Howl.",
    ),
    "runs.csv": (
        "Name,Cost,Move,Hits\nWolf,5,Bite,3\n,,Howl,0\nBear,9,Maul,4\n,,Hug,2\n",
        "Wolf 5 Bite · Hits 3 Howl · Hits 0",
    ),
    "marks.txt": ("Wolf § Beast § Bite a foe.\nBear § Beast § Maul a foe.\n", "Wolf Beast Bite a foe."),
}


@pytest.mark.parametrize("name", OFFERED)
def test_a_likely_reading_is_one_command_away(tmp_path, name):
    content, front = OFFERED[name]
    written(tmp_path, name, content)
    said = run("build", name).stderr
    assert "may be misread" in said
    assert run(*pasted(tries(said)[-1])).exit_code == 0
    deck = Printed(tmp_path / "output" / name.partition(".")[0])
    assert len(deck.pieces) == 2
    assert sorted(deck.text(deck.pieces[0]["id"], "front").split()) == sorted(front.split())


@pytest.mark.parametrize(
    "content",
    [
        "Name,Power\nWolf,1\nWolf,2\nBear,1\nBear,2\n",
        "Stop, look, and listen.\nEat, drink, and sleep.\nCome, sit, and rest.\nRun, jump, and hide.\n",
        "Meet at 10:15:00\nLeave at 11:15:00\nEat at 12:15:00\n",
    ],
)
def test_a_right_reading_is_not_doubted(tmp_path, content):
    assert "second-look" not in [problem.code for problem in read_kit(written(tmp_path, "a.txt", content)).problems]


@pytest.mark.parametrize("sign", [",", "\t", " - "])
def test_quizlets_export_on_one_line(tmp_path, sign):
    file = written(tmp_path, "words.txt", "perro=dog;gato=cat; puss;sol=sun;".replace("=", sign))
    sides = [tuple(card.values()) for card in cards(load_kit(file), "front", "back")]
    assert sides == [("perro", "dog"), ("gato", "cat; puss"), ("sol", "sun")]


def test_what_a_group_says_of_itself_is_named(tmp_path):
    groups = "".join(f"- {{name: {name}, about: All {name}, cards: [Go on., Stay.]}}\n" for name in ("Sea", "Air"))
    (told,) = (each for each in read_kit(written(tmp_path, "a.yaml", groups)).problems if each.code == "left-off")
    assert "'about'" in told.message and told.line == 1


@pytest.mark.parametrize(
    ("content", "line", "told"),
    [
        ('<!DOCTYPE a [\n<!ENTITY b "ha">]><a><card>&b;</card></a>', 2, "Entities"),
        ("<a>\n<card>Salt and pepper</crad></a>", 2, "&amp;"),
        ("<a>" * 100, 1, "nesting"),
    ],
)
def test_bad_xml_is_refused_at_its_line(tmp_path, content, line, told):
    with pytest.raises(KitError) as refusal:
        load_kit(written(tmp_path, "a.xml", content))
    assert told in str(refusal.value) and refusal.value.problems[-1].line == line


def test_a_number_takes_its_own_label_and_design_columns_are_doubted(tmp_path):
    rows = "Oar,Row it.,7,Budget,ramp\nNet,Cast it.,3,Risk,stall\n"
    written(tmp_path, "a.csv", "Name,Text,Stat,StatLabel,Purpose\n" + rows)
    assert run(*pasted(tries(run("build", "a.csv").stderr)[-1])).exit_code == 0
    deck = Printed(tmp_path / "output" / "a")
    assert sorted(deck.text(deck.pieces[0]["id"], "front").split()) == ["7", "Budget", "Oar", "Row", "it."]


def test_xml_words_keep_their_marks_and_lose_the_files_wrapping(tmp_path):
    card = '<card><title shrink="true"><em>Oar</em></title><text>\n  Row\n  to <blank/>.\n</text></card>'
    found = cards(load_kit(written(tmp_path, "a.xml", f"<cards>{card * 2}</cards>")), "name", "text")
    assert found[0] == {"name": "<i>Oar</i>", "text": "Row to _____."}


def test_cards_in_groups_of_groups(tmp_path):
    words = ", ".join(f"Word {number}" for number in range(30))
    file = written(tmp_path, "a.yaml", f"- name: Base\n  piles:\n    - name: Main\n      items: [{words}]\n")
    assert [card["name"] for card in cards(load_kit(file), "name")] == words.split(", ")


def test_a_long_list_on_each_card_may_be_the_cards(tmp_path):
    words = ", ".join(f"Word {number}" for number in range(30))
    file = written(tmp_path, "a.yaml", "".join(f"- {{name: {name}, luck: 2, bits: [{words}]}}\n" for name in "AB"))
    assert ("--read-as", "groups") in [problem.mend for problem in read_kit(file).problems]
    assert len(cards(read_kit(file, table={"read_as": "groups"}), "name")) == 60


def test_titled_lists_are_printed_and_tokens_are_doubted(tmp_path):
    lists = "lists: [{title: Skills, items: [{name: Rowing, value: 2}]}]"
    rows = (f"- {{name: {name}, text: Row it home., look: card-{name.lower()}, {lists}}}\n" for name in ("Oar", "Net"))
    kit = read_kit(written(tmp_path, "a.yaml", "".join(rows)))
    assert cards(kit, "lists")[0] == {"lists": "<b>Skills:</b> Rowing 2"}
    assert [problem.mend for problem in kit.problems if problem.mend] == [("--hide", "look")]
