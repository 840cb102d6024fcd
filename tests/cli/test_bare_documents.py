"""Cards that were typed as a document is: under headings, among notes, and in several tables."""

import json

import pytest

from punchboard.kit.load import read_kit
from tests.cli.test_bare_columns import DIG, NAMES, deck_in, each_card, first_card, table, written
from tests.mends import pasted, tries
from tests.printed import Printed, run


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


NOTES = "# Tools\n\n## Parts of a card\n- Name\n- Effect\n\n---\n\n## The cards\n"
WORDS = "remo: an oar\nred: a net\nbarril: a keg, or any small cask\nmapa: a map\nsierra: a saw\nfarol: a lamp\n"
LINED = "(Tool)\n- Row\n- Dig\n- Mend\n- Rest"
LONG = "Whoever holds it may cross the river at any time, and may take one other player along."
NUMBERED = {"id": "110", "question": "Which is tool 1?", "answer": "Oar"}
PAIRS = [[name, f"No {name}"] for name in NAMES[:5]] + [[0, 1]]
# Each has six cards. This is the first.
FIRST_CARDS = {
    "named.md": (table(NOTES, "**Name:** {name}\n**Effect:** {text}\n"), {"name": "Oar", "text": DIG}),
    "listed.md": (
        table(NOTES, "**Name:** {name}\n**Effect:** Choose one:\nRow.\nRest.\n"),
        {"name": "Oar", "text": "Choose one:\nRow.\nRest."},
    ),
    "asked.md": (
        table("# Tools", "## What is tool {n}?\n\n> It floats.\n\n{name}\nof wood\n"),
        {"front": "What is tool 1?\nIt floats.", "back": "Oar\nof wood"},
    ),
    "tight.txt": (table("", "-{name}"), {"name": "Oar"}),
    "endings.txt": (table("", "-{key}"), {"name": "-oar"}),
    "more.md": (
        table("", "* Use the {key}.").replace("oar.", "oar.\nand rest."),
        {"text": "Use the oar.\nand rest."},
    ),
    "more.txt": (table("", "{n}. Use the {key}.").replace("oar.", "oar.\n   Rest."), {"text": "Use the oar.\nRest."}),
    "words.yaml": (WORDS, {"front": "remo", "back": "an oar"}),
    "vocab.yaml": (
        table("", "{name}: The {n}th thing in a boat."),
        {"front": "Oar", "back": "The 1th thing in a boat."},
    ),
    "ends.json": (json.dumps([{"ends": pair} for pair in PAIRS]), {"left": "Oar", "right": "No Oar"}),
    "anki.yaml": (table("", "- {{type: Basic, front: {key}, back: {name}}}"), {"front": "oar", "back": "Oar"}),
    "tally.yaml": (table("", "- {{body: 'Why the {key}?', answers: 1}}"), {"text": "Why the oar?"}),
    "tasks.yaml": (
        table("", "- {{name: {name}, text: [{{id: t{n}, name: Row, pay: 2}}]}}"),
        {"name": "Oar", "text": "Row (pay 2)"},
    ),
    "lost.csv": (table("art,power", "art/big_{key}.png,{n}"), {"name": "big oar", "power": "1"}),
    "lined.md": (table("", "__{name}__\n(Tool)\n- Row\n- Dig\n- Mend\n- Rest\n"), {"name": "Oar", "text": LINED}),
    "mixed.md": (table("# Tools", "## {name}\n(Tool)\n- Row\n- Dig\n- Mend\n- Rest\n"), {"name": "Oar", "text": LINED}),
    "headed.txt": (
        "Tools\n\n" + table("", "{name}\nCost: {n}\nText: {text}\n").replace("Map", "Charts\n\nMap"),
        {"name": "Oar", "cost": "1", "text": DIG},
    ),
    "effects.yaml": (table("", "{name}: {{effects: [{{text: '{text}'}}]}}"), {"name": "Oar", "text": DIG}),
    "boosts.yaml": (
        table("", "- {{name: {name}, text: Gain {n} gold now., gain: {{gold: {n}}}}}").replace("gold: 1", "tin: 1"),
        {"name": "Oar", "text": "Gain 1 gold now."},
    ),
    "headlines.txt": (
        table("", "Buy the {key}!\n" + LONG + "\n\nRest.\n\n"),
        {"name": "Buy the oar!", "text": LONG + "\nRest."},
    ),
    "levels.md": (
        table("", "* Use the {key} in any turn.").replace("turn.", "turn.\n  * Or twice.", 1),
        {"text": "Use the oar in any turn.\n* Or twice."},
    ),
    "priced.csv": (table("Nombre,Cantidad_Coste", "{name},{n}"), {"name": "Oar", "cost": "1"}),
    "keyed.csv": (table("key,name,cost", "{key},{name},{n}").replace("net,", "web,"), {"name": "Oar", "cost": "1"}),
    "zones.yaml": (
        table("", "- {{day: {{pay: {n}, text: Use the {key}}}, night: {{text: Stow the {key}}}}}"),
        {"day_pay": "1", "day_text": "Use the oar", "night_text": "Stow the oar"},
    ),
    "lists.yaml": (
        table("", "- {{blue: [{name}, A mast of seasoned oak, A sail of heavy canvas], gold: [{key}, Cy, Di]}}"),
        {"front": "Oar\nA mast of seasoned oak\nA sail of heavy canvas", "back": "oar\nCy\nDi"},
    ),
    "derived.csv": (table("Name,Suit,Suit abbr", "{name},Cups,C{n}"), {"name": "Oar", "suit": "Cups"}),
    "stages.csv": (table("Name,Second edition", "{name},revised").replace("Net,revised", "Net,done"), {"name": "Oar"}),
    "latex.csv": (
        table("name;text", r"{name};Sag \glqq ja\grqq\ zu \held\ und \held."),
        {"name": "Oar", "text": "Sag „ja“ zu <b>held</b> und <b>held</b>."},
    ),
    "terms.csv": (table("Concepts,", "{name},"), {"name": "Oar"}),
    "numbered.csv": (table("Q#,Question,Answer", "1{n}0,Which is tool {n}?,{name}"), NUMBERED),
    "margin.csv": (
        table("Name,Cost,,Deck size,54", "{name},{n},,,").replace(",,,", ",,Tools,9", 5),
        {"name": "Oar", "cost": "1"},
    ),
    "filled.csv": (
        table("Name,Count,Text", '{name},1,"{text}"') + ",,Deal damage.\n" * 3,
        {"name": "Oar", "text": DIG},
    ),
    "totals.csv": (
        "Tools,,,,Goals,\nName,Qty,Text,,Name,Text\n"
        "Oar,2,Row it.,,Win,Be first.\nNet,2,Cast it.,,Tie,Be level.\nTotal,4\n",
        {"name": "Oar", "text": "Row it.", "group": "Tools"},
    ),
    "party.txt": (
        "Who sings best?\n3 things you would take?\n10 push-ups, now!\n2 truths and a lie.\nWho is late?\nWho cooks?\n",
        {"text": "Who sings best?"},
    ),
    "script.csv": (
        table("name,scan,script", "{name},Draw {n} cards,Gain {n} gold"),
        {"name": "Oar", "scan": "Draw 1 cards", "script": "Gain 1 gold"},
    ),
}


@pytest.mark.parametrize("name", FIRST_CARDS)
def test_the_cards_are_read_as_they_were_meant_and_a_kit_reads_the_same(tmp_path, name):
    content, card = FIRST_CARDS[name]
    deck = deck_in(written(tmp_path, name, content))
    assert (deck.count, first_card(deck)) == (6, card)
    assert run("new", "kit", "--from", name).exit_code == 0
    assert first_card(deck_in(tmp_path / "kit")) == card


@pytest.mark.parametrize("start", ["Oar\nCount: **3**", "Oar - 3 copies", "Oar (3枚)"])
def test_only_some_blocks_need_give_their_copies(tmp_path, start):
    deck = deck_in(written(tmp_path, "a.txt", table("", "{name}\n{text}\n").replace("Oar", start)))
    assert (deck.count, first_card(deck)) == (8, {"name": "Oar", "text": DIG})


def test_riddles_and_plain_cards_in_one_file_are_two_decks(tmp_path):
    plain = [{"name": name, "text": DIG} for name in NAMES[:3]]
    riddles = [{"name": name, "riddle": "What rows but has no arms?", "answer": name} for name in NAMES[3:]]
    kit = read_kit(written(tmp_path, "a.json", json.dumps({"events": plain, "riddles": riddles})))
    assert [deck.settings.get("back") for deck in kit.components.values()] == [None, "flash-card-back"]


def test_a_last_column_of_pictures_needs_no_header_where_tabs_part_the_cells(tmp_path):
    deck = deck_in(written(tmp_path, "a.tsv", table("Name\tText", "{name}\t{text}\t{key}.png")))
    assert first_card(deck) == {"name": "Oar", "text": DIG} and run("build", "a.tsv").exit_code == 0


def test_a_comma_in_a_last_cell_of_chinese_stays_in_it(tmp_path):
    deck = deck_in(
        written(tmp_path, "a.csv", table("name,effect", "{name},对敌方全体造成伤害{n}").replace("害1", "害1,2,3"))
    )
    assert first_card(deck) == {"name": "Oar", "text": "对敌方全体造成伤害1,2,3"}


def test_of_too_many_numbers_those_that_qualify_another_are_left_off(tmp_path):
    stats = [f"Skill{letter}" for letter in "abcdefghijkl"]
    header = ",".join(["Name", *(f"{stat},{stat} (tries)" for stat in stats)])
    deck = deck_in(written(tmp_path, "a.csv", table(header, "{name}" + ",5{n},9{n}" * len(stats))))
    assert list(first_card(deck)) == ["name", *map(str.lower, stats)]


def test_a_name_with_underscores_keeps_its_capitals(tmp_path):
    written(tmp_path, "a.yaml", table("", "{name}_of_the_North: {{text: '{text}'}}"))
    assert run("build", "a.yaml").exit_code == 0
    assert "Oar of the North" in " ".join(Printed(tmp_path / "output/a").text().split())


def test_a_deck_that_comes_out_as_one_long_card_is_one_command_away(tmp_path):
    tasks = [f"Get someone to say {number} out loud" for number in range(10)]
    written(tmp_path, "a.json", json.dumps([{"name": "Base", "categories": [{"name": "Tasks", "items": tasks}]}]))
    assert run(*pasted(tries(run("build", "a.json").stderr)[-1])).exit_code == 0
    assert len(Printed(tmp_path / "output/a").pieces) == len(tasks)


@pytest.mark.parametrize(
    ("card", "language"),
    [
        ("דרקון,HP של היריב יורד בשתיים", "he"),
        ("گرگ,یک کارت بسوزانید", "fa"),
        ("ذئب,اسحب بطاقة", "ar"),
        ("Hello there,שלום", ""),
    ],
)
def test_a_table_in_a_script_that_runs_from_the_right_has_that_language(tmp_path, card, language):
    assert read_kit(written(tmp_path, "a.csv", f"name,text\n{card}\n")).language == language


def test_a_list_of_one_card_is_as_much_a_part_of_the_deck_as_the_longer_ones(tmp_path):
    cards = [{"name": name, "text": DIG} for name in NAMES]
    assert deck_in(written(tmp_path, "a.json", json.dumps({"boat": cards[:5], "shore": cards[5:]}))).count == 6


def test_a_markdown_table_that_is_left_out_can_be_brought_back(tmp_path):
    key = "## Signs\n| Sign | Use |\n|---|---|\n| Star | Play it now. |\n"
    rows = each_card("| {name} | {n} |")
    piles = [f"## Pile {at}\n| Card | Worth |\n|---|---|\n" + "\n".join(rows[at::2]) for at in (0, 1)]
    path = written(tmp_path, "a.md", "\n\n".join([key, *piles]))
    assert sorted(row.cells["name"] for row in deck_in(path).rows) == sorted(NAMES)
    assert ["build", "a.md", "--sheet", "all"] in map(pasted, tries(run("build", "a.md").stderr))
    assert [deck.count for deck in read_kit(path, table={"sheet": "all"}).components.values()] == [6, 1]
    assert "Did you mean 'Signs'" in run("build", "a.md", "--sheet", "Sign").stderr


def test_with_no_header_the_first_of_four_answers_is_right_and_its_place_does_not_show_it(tmp_path):
    rows = each_card("Boats,multiple,Which is tool {n}?,{name},Zip{n},Axe{n},Pin{n}")
    written(tmp_path, "a.csv", "\n".join(rows))
    assert run("build", "a.csv").exit_code == 0
    deck = Printed(tmp_path / "output/a")
    front, back = (deck.text(deck.pieces[0]["id"], face) for face in ("front", "back"))
    assert "A Axe1 B Oar C Pin1 D Zip1" in " ".join(front.split()) and "multiple" not in front
    assert "B: Oar" in back and "Zip1" not in back


def test_a_cell_that_repeats_its_header_is_a_tag(tmp_path):
    written(tmp_path, "a.csv", f'Name,Text,Ritual\nOar,"{DIG}",Ritual\nNet,"{DIG}",\n')
    assert run("build", "a.csv").exit_code == 0
    deck = Printed(tmp_path / "output/a")
    assert (deck.text("oar").count("Ritual"), deck.text("net").count("Ritual")) == (1, 0)


def test_tags_are_run_together_where_the_text_needs_their_room(tmp_path):
    callings = "Barber,Cartwright,Deckhand,Fishmonger,Lighterman,Navigator,Quartermaster,Sailmaker"
    text = "Whoever holds it may cross the river at any time. " * 19
    written(tmp_path, "a.csv", f'Name,Text,{callings}\nOar,"{text}",{callings}\nNet,"{DIG}",,,,,,,,\n')
    assert run("build", "a.csv").exit_code == 0
    assert callings.replace(",", ", ") in " ".join(Printed(tmp_path / "output/a").text("oar").split())


@pytest.mark.parametrize("shape", ["## How to play\n{notes}\n## Cards\n{cards}", "## Cards\n{cards}\n## TODO\n{notes}"])
def test_bullets_about_the_cards_are_no_cards(tmp_path, shape):
    cards, notes = table("", "- Who has the {key}?"), "- Shuffle them all.\n- Deal five each.\n"
    deck = deck_in(written(tmp_path, "a.md", shape.format(cards=cards, notes=notes)))
    assert deck.count == 6
    (offer,) = (line for line in tries(run("build", "a.md").output) if "--lines" in line)
    said = run(*pasted(offer)).output
    assert "8 pieces" in said and "Left out" not in said


def test_a_space_after_a_break_is_no_indent(tmp_path):
    written(tmp_path, "a.csv", "Name,Text\nOar,Row.<br> Rest.\n")
    written(tmp_path, "b.csv", "Name,Text\nOar,Row.<br>Rest.\n")
    assert run("build", "a.csv", "b.csv").exit_code == 0
    spaced, tight = (Printed(tmp_path / "output" / name).image("oar") for name in "ab")
    assert spaced.tobytes() == tight.tobytes()


@pytest.mark.parametrize("between", ["\n", " | ", ", ", " / ", "     "])
@pytest.mark.parametrize(("file", "title"), [("a.md", "# {name}\n\n"), ("a.txt", "{name}\n")])
def test_the_same_numbers_under_every_name_are_stats_and_not_counts(tmp_path, file, title, between):
    stats = f"Speed: 8{{n}}{between}Size:{{n}}\nAge: 2{{n}}{between}Top cost: 7\n"
    deck = deck_in(written(tmp_path, file, table("", title + stats)))
    cells = {"name": "Oar", "speed": "81", "size": "1", "age": "21"}
    assert deck.count == 6 and cells.items() <= dict(deck.rows[0].cells).items()


@pytest.mark.parametrize(
    ("lists", "count"),
    [
        ("# Sea\nOar: 3\nNet: 2\n\n# Land\nAxe: 2\nNet: 1\n\n# Sky\nKite: 4\nOar: 1\n", 13),
        (table("", "# {name} deck\nSkip: 2\nReverse: 1\n"), 18),
        (table("", "# Table {n}\nSeer: 1\nVillager: {n}\n"), 27),
        ("# Setup\n- A cod walks in.\n# Punchline\n- It was a ray.\n- No hake.\n- Just for the halibut.\n", 4),
        (table("Structure:\n3x Wall\n2x Gate\n", "{name}:\n2x Old {key}\n"), 17),
    ],
)
def test_piles_of_cards_are_not_taken_for_stats_or_notes(tmp_path, lists, count):
    assert deck_in(written(tmp_path, "a.md", lists)).count == count


def test_a_list_with_dozens_of_each_card_gets_a_warning(tmp_path):
    said = run("build", written(tmp_path, "a.txt", table("", "{name}: 2{n}"))).output
    assert "warning" in said and "141 cards" in said
    assert "6 pieces" in run(*pasted(tries(said)[-1])).output


@pytest.mark.parametrize(
    ("file", "text", "card"),
    [
        ("key.txt", table("Format:\nName\nCost\nText\n", "{name}\n{text}\n"), {"name": "Oar", "text": DIG}),
        ("layers.csv", table("@,Name,Text", 'edge,{name},"{text}"'), {"name": "Oar", "text": DIG}),
        ("tints.csv", table("Name,Text,cardcolor", '{name},"{text}",{key}_color'), {"name": "Oar", "text": DIG}),
        (
            "ticks.csv",
            table("Name,Type,Text", '{name},FALSE,"{text}"').replace("FALSE", "TRUE", 1).replace("FALSE", "", 1),
            {"name": "Oar", "text": DIG},
        ),
    ],
)
def test_what_other_programs_add_stays_off_the_cards(tmp_path, file, text, card):
    deck = deck_in(written(tmp_path, file, text))
    assert (deck.count, first_card(deck)) == (6, card)


def test_numbers_that_only_rise_are_no_copies(tmp_path):
    rows = "".join(f"{number};Tool {chr(64 + number)};Kit\n" for number in (1, 2, 4, 6, 10, 11, 12, 16, 18))
    assert deck_in(written(tmp_path, "a.csv", rows)).count == 9


def test_rising_numbers_under_card_are_ids(tmp_path):
    deck = deck_in(written(tmp_path, "a.csv", table("Card,Name,Attack", "{n}{n},{name},4")))
    assert [row.id for row in deck.rows[:2]] == ["11", "22"]


def test_a_numbered_list_starts_below_its_label(tmp_path):
    steps = "1) Look all round the boat for it.\n2) Ask whoever sits on your left for it."
    written(tmp_path, "a.csv", table("Name,Text,Steps", f'{{name}},"{{text}}","{steps}"'))
    assert run("build", "a.csv").exit_code == 0
    assert "Steps:" in Printed(tmp_path / "output/a").pdf[0].get_textpage().get_text_bounded().splitlines()


def test_columns_that_outrun_the_first_may_be_separate_lists(tmp_path):
    text = table("Film,Thing,Concept", "The {key} film,{name},Idea of {key}") + ",Bell,\n"
    said = run("build", written(tmp_path, "a.csv", text)).output
    assert "19 pieces" not in said and "19 pieces" in run(*pasted(tries(said)[-1])).output


def test_the_title_is_under_the_key_that_most_entries_use(tmp_path):
    cards = [{"titre" if at else "title": name, "text": DIG} for at, name in enumerate(NAMES)]
    assert [row.name for row in deck_in(written(tmp_path, "a.json", json.dumps(cards))).rows][1:] == list(NAMES[1:])


def test_both_ends_of_a_range_are_printed_or_neither(tmp_path):
    text = table("name,range_min,range_max,text", "{name},7{n},9{n},Throw it up to 9{n} paces from the boat.")
    assert first_card(deck_in(written(tmp_path, "a.csv", text))).keys() >= {"range_min", "range_max"}


def test_a_type_called_none_is_no_colour(tmp_path):
    written(tmp_path, "a.csv", table("Name,Type,Text", '{name},Tool,"{text}"').replace("Tool", "None", 1))
    assert run("build", "a.csv").exit_code == 0
    assert min(Printed(tmp_path / "output/a").colour_at(1.5, 44, "oar")[:3]) < 200


# The file, and the options of its last Try.
OFFERS = {
    "ticked.csv": (table('Name,Showcase,Text\nRope,,"Tie it up."', '{name},1,"{text}"'), "--hide Showcase"),
    "taboo.csv": (table("Word,Taboo 1,Taboo 2,Description", "{name},a{n},b{n},It is tool {n}."), "--hide Description"),
    "serial.yaml": (table("", "- {{id: T{n}, n: {n}5, name: {name}, text: '{text}'}}"), "--hide n"),
    "gold.csv": (table("Name,Quantity gold", "{name},{n}"), "--column count=none"),
    "even.csv": (table("Name,Cost,,Item,Damage", "{name},{n},,Old {key},7{n}"), "--read-as stacked"),
    "remarks.csv": (
        table("Name,Cost,", "{name},{n},").replace(",\n", ",too good\n", 4).replace("Cost,too good", "Cost,"),
        "--hide column_c",
    ),
    "sides.md": (table("", "## {name}\nThe {n}th thing in a boat.\n"), "--column front=name --column back=text"),
}


@pytest.mark.parametrize("name", OFFERS)
def test_the_other_reading_is_offered(tmp_path, name):
    content, mend = OFFERS[name]
    written(tmp_path, name, content)
    assert pasted(tries(run("build", name).stderr)[-1]) == ["build", name, *mend.split()]


# Each is like a shape above, and is not: the file, and how many cards it has.
UNLIKE = {
    "spaced.csv": (table("Name,Cost,,Ability,Text", '{name},{n},,Old {key},"{text}"') + "Rope,1,,,\n", 7),
    "nameless.txt": (table("", "Name: {name}\nCost: {n}\nText: {text}\n").replace("Name: Keg", "Keg"), 6),
    "draw.txt": (table("", "{name}\n{text}\n").replace("Oar", "Draw (2 cards)"), 6),
    "piles.md": (
        table("", "## {name}\nWorth {n} points\n" + "".join(f"- {{key}} {word}\n" for word in "abcde")) + "- f\n",
        31,
    ),
    "forgot.md": (table("", "- Using the {key}").replace("- Using the keg", "Using the keg"), 6),
    "joker.txt": (table("", "{name}\nCost: {n}\nText: {text}\n").replace("Map", "Joker\n\nMap"), 7),
}


@pytest.mark.parametrize("name", UNLIKE)
def test_no_card_is_lost_to_a_likeness(tmp_path, name):
    content, cards = UNLIKE[name]
    assert deck_in(written(tmp_path, name, content)).count == cards
