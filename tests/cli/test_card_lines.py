"""Cards among the other words of a document, and the ways in which people list them."""

import base64
import re

import openpyxl
import pytest
from PIL import Image

from tests.cli.test_bare_columns import DIG, NAMES, deck_in, first_card, table, written
from tests.mends import pasted, tries
from tests.printed import Printed, run

OAR = {"name": "Oar", "text": DIG}
DASHED, BOLD = table("", "{name} - {text}"), table("", "- **{name}**: {text}")
ASKED = table("", "Who has lost the {key}?")
BLOCKS = table("", "{name}\nCost: {n}\nText: {text}\n")
WRAPPED = "Get someone to hand you the {key} of their own accord,\nwithout asking for it.\n"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


DOCUMENTS = {
    "jottings.txt": (f"boat game\nall start with five fish\n\n{DASHED}\ntodo: buy sleeves\n", OAR),
    "mail.txt": (f"Hi Kim,\n\nHere are the new ones.\n\n{table('', '{n}) {name} - {text}')}\nLove,\nPa\n", OAR),
    "forum.txt": (f"Any thoughts?\n\n[list]\n{table('', '[*]{name} - {text}')}[/list]\n\nIs it too long?\n", OAR),
    "party.txt": (f"Regatta night\n\nTake turns. Be honest.\n\n{ASKED}", {"text": "Who has lost the oar?"}),
    "aside.txt": (f"Who did it?\n(print on blue card)\n\n{ASKED}", {"text": "Who has lost the oar?"}),
    "readme.md": (f"# Boats\n\n## Setup\n- Shuffle.\n- Deal five.\n\n## Cards\n{BOLD}\n## Ending\nRow home.\n", OAR),
    "contents.md": (f"# Boats\n\n- [Cards](#cards)\n- [Credits](#credits)\n\n## Cards\n{BOLD}", OAR),
    "exported.md": (table("# Boats\\!\n", "* **{name}** \\- {text}"), OAR),
    "design.txt": (
        f"1. CONCEPT\n\nWe all row one boat.\n\n2. TOOL CARDS\n\n{BLOCKS}\n3. CHANGES\n\nThe net was too cheap.\n",
        {**OAR, "cost": "1"},
    ),
    "roles.txt": (table("Roles for the regatta\n(print on blue card)\n", "{name}\n{text}\n"), OAR),
    "counted.txt": (table("6", "{name}\n{n}\n{text}"), {**OAR, "column_b": "1"}),
    "piles.txt": ("Tools:\nOar\nNet\nKeg\n\nGear:\nMap\nSaw\nLamp\n", {"name": "Oar", "type": "Tools"}),
    "dots.txt": (table("", "・{name}"), {"name": "Oar"}),
    "wrapped.txt": (table("", WRAPPED), {"text": WRAPPED.format(key="oar").replace("\n", " ").strip()}),
    "jotted.txt": (
        table("", "{name} - {text}\n").replace("one.\n", "one.\nOnce a turn\n", 2),
        {"name": "Oar", "text": f"{DIG}\nOnce a turn"},
    ),
    "indented.txt": (table("", "Name: {name}\nCost: {n}\n      {text}\n"), {**OAR, "cost": "1"}),
    "riddles.txt": (
        table("", "Sea - What do we call the {key} here?\n{name}\n"),
        {"front": "Sea - What do we call the oar here?", "back": "Oar"},
    ),
    "quoted.md": (table("", "**{name}:** {text}\n> It floats.\n"), {**OAR, "flavour": "It floats."}),
    "ruled.md": (table("# Tools\n", "---\n\n**{name}** · *Rare*\n\n{text}\n"), {**OAR, "type": "Rare"}),
    "linked.md": (table("", "## {name}\nTake a [[Fish list|fish]] for the {key}.\n"), None),
    "nested.md": (
        table("", "## {name}\n- **Cost**: {n}\n- **Text**:\n  - {text}\n  - Rest.\n"),
        {"name": "Oar", "cost": "1", "text": f"- {DIG}\n- Rest."},
    ),
    "numbered.txt": (
        table("", "{n}. {text}").replace("\n2.", "\n- Once a turn.\n2."),
        {"text": f"{DIG}\n- Once a turn."},
    ),
    "underlined.txt": (
        table("Name   Cost  Text\n-----  ----  ----------", "{name:5}  {n:<4}  {text}").replace("Oar    1", "Oar     "),
        OAR,
    ),
    "boxed.txt": (
        table("+--+--+\n| Name | Text |\n+==+==+", "| {name} | {text} |\n| | Rest. |\n+--+--+"),
        {"name": "Oar", "text": f"{DIG} Rest."},
    ),
    "split.json": ('{"columns": ["name", "text"], "data": [' + table("", '["{name}", "{text}"],')[:-2] + "]}", OAR),
    "keyed.yaml": (table("tools:", "- {name}:\n    beats: {n}\n    text: ['{text}']"), {**OAR, "beats": "1"}),
}


@pytest.mark.parametrize("file", DOCUMENTS)
def test_only_the_cards_are_printed_and_a_kit_prints_the_same(tmp_path, file):
    content, card = DOCUMENTS[file]
    deck = deck_in(written(tmp_path, file, content))
    assert (deck.count, first_card(deck)) == (6, card or {"name": "Oar", "text": "Take a fish for the oar."})
    assert run("build", file).exit_code == run("new", "kit", "--from", file).exit_code == 0
    assert [row.cells for row in deck_in(tmp_path / "kit").rows] == [row.cells for row in deck.rows]


@pytest.mark.parametrize(
    "content",
    [
        f"Raft\nFloat away.\n\n{BLOCKS}",
        f"{BLOCKS}Raft\nFloat away.\n",
        f"{ASKED}\nName your worst habit.\n",
        f"{table('', '{n}. {text}')}\nJoker - Wild.\n",
        table("Stacked Deck\nDraw two.\n", "{name}\n{text}\n"),
        table("", "{name} - the {key}") + "\nthanks - gracias\n",
        table("", "{n}. {text}").replace("\n3.", "\nThen pass them all to the left.\n3."),
        table("# Dungeon deck\n\n## Key\nOpen a door.\n", "## {name}\n{text}\n"),
        table("Draw Two Cards\nTake them from the top.\n", "{name}\n{text}\n"),
        "Raft\nFloat away.\n\n" + re.sub(r"(?m)^\w+$", lambda name: name[0].upper(), table("", "{name}\n{text}\n")),
        f"Hello - Hola\n\n{table('', '{name} - el {key}')}".replace("\nLamp", "\n\nLamp"),
        table("", "{n}. A red {key}").replace("\n3.", "\niPhone selfie\n3."),
        f"Thank the captain.\n\n{table('', '{text}')}",
        table("## Setup\nDeal five cards to each player.\n", "## {name}\n{text}\n"),
    ],
)
def test_a_card_that_is_unlike_the_rest_is_kept(tmp_path, content):
    assert deck_in(written(tmp_path, "a.md" if content.startswith("#") else "a.txt", content)).count == 7


def test_what_is_left_out_is_named_and_one_command_brings_it_back(tmp_path):
    written(tmp_path, "a.txt", DOCUMENTS["jottings.txt"][0])
    said = run("build", "a.txt").stderr
    assert "'boat game'" in said and "'todo: buy sleeves'" in said
    (line,) = (line for line in tries(said) if "--lines" in line)
    assert run(*pasted(line)).exit_code == 0
    assert "buy sleeves" in Printed(tmp_path / "output/a").all_text()


def test_a_doubtful_line_is_printed_and_one_command_leaves_it_out(tmp_path):
    written(tmp_path, "a.txt", f"{DASHED}\nask Kim about the fish\n")
    first = run("build", "a.txt")
    assert "7 pieces" in first.output and "6 pieces" in run(*pasted(tries(first.stderr)[-1])).output


def test_a_kit_warns_of_a_card_that_is_added_past_its_lines(tmp_path):
    written(tmp_path, "a.txt", DOCUMENTS["jottings.txt"][0])
    assert run("new", "kit", "--from", "a.txt").exit_code == 0
    written(tmp_path, "kit/a.txt", DOCUMENTS["jottings.txt"][0] + "Raft - Float.\n")
    said = run("build", "kit").stderr
    assert "warning: 'lines' leaves out 4 lines" in said and "'Raft - Float.'" in said


@pytest.mark.parametrize("file", ["a.csv", "a.xlsx"])
def test_a_tables_rows_can_be_chosen(tmp_path, file):
    book = openpyxl.Workbook()
    for name in ("Name", *NAMES):
        book.active.append([name, "Cost" if name == "Name" else 1])
    book.save("a.xlsx")
    written(tmp_path, "a.csv", table("Name,Cost", "{name},1"))
    assert run("build", file, "--lines", "1-2, 6-").exit_code == 0
    assert [piece["id"] for piece in Printed(tmp_path / "output/a").pieces] == ["oar", "saw", "lamp"]


@pytest.mark.parametrize("typed", ["5-2", "a", "1,,2", "900-"])
def test_lines_that_choose_nothing_are_refused(tmp_path, typed):
    written(tmp_path, "a.txt", DASHED)
    result = run("build", "a.txt", "--lines", typed)
    assert result.exit_code == 1 and "error" in result.stderr


@pytest.mark.parametrize(
    "line", ["{name} x2 - {text}", "{name} (x2) – {text}", "{name} x2 / {text}", "{name} (2 шт.): {text}"]
)
def test_copies_between_a_name_and_its_text(tmp_path, line):
    deck = deck_in(written(tmp_path, "a.txt", table("", line)))
    assert (deck.count, first_card(deck)) == (12, OAR)


def test_a_sum_is_no_count(tmp_path):
    assert deck_in(written(tmp_path, "a.txt", "3 x 7 = 21\n7 x 8 = 56\n6 x 6 = 36\n9 x 4 = 36\n")).count == 4


def test_a_files_own_default_gives_the_copies(tmp_path):
    content = table("defaults: {count: 2}\ncards:", "- {{name: {name}, text: '{text}'}}").replace(
        "Oar,", "Oar, count: 5,"
    )
    assert deck_in(written(tmp_path, "a.yaml", content)).count == 15


@pytest.mark.parametrize("embed", ["![[{key}.svg|200]]", "![A {key}](./{key}.svg)", '<img src="{key}.svg" width="9">'])
def test_a_picture_in_a_cards_section_is_its_art(tmp_path, embed):
    for name in NAMES:
        written(tmp_path, f"{name.lower()}.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    deck = deck_in(written(tmp_path, "a.md", table("", f"## {{name}}\n{embed}\n{{text}}\n")))
    assert first_card(deck) == {**OAR, "art": "oar.svg"}


@pytest.mark.parametrize(
    ("content", "cards", "more"),
    [
        (table("", "{name} (Cost {n}) - {text}"), 6, {"cost": "1"}),
        (table("", "{name} [{n}]\n{text}\n"), 6, {"cost": "1"}),
        (table("", "{name} ({n}): {text}") + "\nTotal: 21\n", 21, {}),
        (table("", "{name} (Tool) - {text}").replace("Tool", "Gear", 2), 6, {"type": "Gear"}),
        (table("", "{name} (190{n}) - {text}"), 6, {"name": "Oar (1901)"}),
        (table("", "2x {name}    {text}"), 12, {}),
    ],
)
def test_what_follows_a_name(tmp_path, content, cards, more):
    deck = deck_in(written(tmp_path, "a.txt", content))
    assert (deck.count, first_card(deck)) == (cards, {**OAR, **more})
    assert run("build", "a.txt").exit_code == run("new", "kit", "--from", "a.txt").exit_code == 0
    assert [row.cells for row in deck_in(tmp_path / "kit").rows] == [row.cells for row in deck.rows]


def test_a_number_in_brackets_may_be_the_copies(tmp_path):
    written(tmp_path, "a.txt", table("", "{name} ({n}): {text}"))
    assert "21 pieces" in run(*pasted(tries(run("build", "a.txt").stderr)[-1])).output


@pytest.mark.parametrize("piles", [("Background", "Status"), ("Cards", "Events"), ("Drinks", "Rules")])
def test_piles_that_are_named_like_sections(tmp_path, piles):
    content = f"# Deck\n\n## {piles[0]}\n{BOLD}\n## {piles[1]}\n{table('', '- The {key} sinks')}"
    assert deck_in(written(tmp_path, "a.md", content)).count == 12


@pytest.mark.parametrize("piles", [("Cards", "Objective", "Status"), ("Keepers", "Basic Rules", "Goal")])
def test_sections_that_are_all_set_out_as_piles(tmp_path, piles):
    content = "".join(f"## {pile}\n{table('', '- ' + pile[:3] + ' {name}: {text}')}\n" for pile in piles)
    assert deck_in(written(tmp_path, "a.md", content)).count == 18


@pytest.mark.parametrize(
    ("content", "cards"),
    [
        (table("", "{name}:\nYou wake at night.\n{text}\nYou win with the crew.\n"), 6),
        ("avoid,evitar\nborrow,pedir\ncarry,llevar\ndeny,negar\n", 4),
    ],
)
def test_cards_are_neither_joined_nor_parted(tmp_path, content, cards):
    assert deck_in(written(tmp_path, "a.txt", content)).count == cards


def test_bulleted_questions_are_no_choices(tmp_path):
    content = "".join(
        f"## {pile}\n{table('', '- Who has the ' + pile + ' {key}?')}\n" for pile in ("Old", "New", "Red")
    )
    assert deck_in(written(tmp_path, "a.md", content)).count == 18


@pytest.mark.parametrize(
    "line", ["{name} lifts x1{n} - {text}", "What is 1{n} x 1{n} = {n}", "Multiplier x{n} - {text}"]
)
def test_a_times_sign_that_gives_no_copies(tmp_path, line):
    assert deck_in(written(tmp_path, "a.txt", table("", line))).count == 6


@pytest.mark.parametrize(
    ("keys", "content", "name", "text"),
    [
        ("read_as: blocks", table("", "## {name}\nRow.\n> {text}\n"), "Oar", f"Row.\n> {DIG}"),
        (
            "read_as: list, separator: ' - ', columns: {name: A, text: B}",
            table("", "{name} x2 - {text}"),
            "Oar x2",
            DIG,
        ),
    ],
)
def test_a_kit_takes_no_words_apart_unasked(tmp_path, keys, content, name, text):
    written(tmp_path, "a.md", content)
    deck = deck_in(written(tmp_path, "game.yaml", f"components: {{a: {{data: a.md, {keys}}}}}"))
    assert (deck.count, first_card(deck)) == (6, {"name": name, "text": text})


def test_groups_in_a_drawn_table_are_not_one_row(tmp_path):
    rule = "+--+--+\n"
    rows = table("", "| {name} | {n} |").replace("| Keg", f"{rule}| Keg").replace("| Saw", f"{rule}| Saw")
    assert deck_in(written(tmp_path, "a.txt", f"{rule}| Name | Cost |\n{rule}{rows}{rule}")).count == 6


def test_a_picture_that_is_written_out_in_the_document(tmp_path):
    Image.new("RGB", (900, 600), "#ff0000").save("red.png")
    data = base64.b64encode((tmp_path / "red.png").read_bytes() + bytes(30_000)).decode()
    (tmp_path / "red.png").unlink()
    cards = table("", "## {name}\n\n![][image1]\n{text}\n")
    written(tmp_path, "a.md", f"{cards}\n[image1]: <data:image/png;base64,{data}>\n")
    assert run("new", "kit", "--from", "a.md").exit_code == run("build", "kit").exit_code == 0
    assert Printed(tmp_path / "output/kit").colour_at(31, 30) == (255, 0, 0)


@pytest.mark.parametrize(
    ("file", "content", "picture"),
    [
        ("a.md", table("", "- **{name}**: {text} ![{name}](my%20art/{n}.png)"), "my art/{n}.png"),
        ("a.md", table("|Picture|Name|Text|\n|-|-|-|", '|<img src="art/{n}.png">|{name}|{text}|'), "art/{n}.png"),
        ("a.csv", table("Name;Text;Files", "{name};{text};f{n}.png (https://a.invalid/{n})"), "saved/f{n}.png"),
        ("a.csv", table("Name;Text", "{name};{text}"), "art/kim_{name}_in_oil_paint_76{n}aea96.png"),
    ],
)
def test_the_art_is_found_in_another_tools_wrapping(tmp_path, file, content, picture):
    for number, name in enumerate(NAMES, 1):
        path = tmp_path / picture.format(n=number, name=name)
        path.parent.mkdir(exist_ok=True)
        Image.new("RGB", (30, 20)).save(path)
    assert first_card(deck_in(written(tmp_path, file, content))) == {**OAR, "art": picture.format(n=1, name="Oar")}
