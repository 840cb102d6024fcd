"""The same few cards, in the many shapes in which people keep them."""

import pytest

import punchboard
from punchboard.kit.column_shapes import question_and_answer, shown_columns
from punchboard.kit.load import read_kit
from tests.printed import Printed, run

NAMES = ("Oar", "Net", "Keg", "Map", "Saw", "Lamp")
DEEDS = ("Dig", "Mend", "Ring", "Light", "Feed", "Row")
STORY = "Then rest for as long as it takes the player on your left to find the tool that was lost."
DIG = "Dig a card, then discard one."


def written(tmp_path, name, each, head="", between="\n", tail=""):
    cards = [
        {"n": at + 1, "name": word, "text": f"{deed} a card, then discard one.", "ask": f"What do you {deed} with?"}
        for at, (word, deed) in enumerate(zip(NAMES, DEEDS, strict=True))
    ]
    (tmp_path / name).write_text(head + between.join(each.format(**card) for card in cards) + tail, encoding="utf-8")
    return tmp_path / name


def deck_in(path, **options):
    (deck,) = read_kit(path, **options).components.values()
    return deck


def first_card(deck):
    return {column.role or column.key: deck.rows[0].cells[column.key] for column in shown_columns(deck)}


PRICED = {"name": "Oar", "cost": "1", "text": DIG}
CARDS = {
    "outline.md": (("- {name}\n  - Cost: {n}\n  - {text}", "# Cards\n"), PRICED),
    "indented.txt": (("{name}:\n\t{text}",), {"name": "Oar", "text": DIG}),
    "commas.txt": (("Name: {name}, Cost: {n}, Effect: {text}",), PRICED),
    "pasted.md": (("-\xa0{name}\n\xa0\xa0-\xa0Cost:\xa0{n}\n\xa0\xa0- {text}",), PRICED),
    "spaced.txt": (("{name}\n\n{text}\n\n" + STORY, "", "\n\n\n\n"), {"name": "Oar", "text": f"{DIG}\n{STORY}"}),
    "paths.csv": (
        ('{name},"{text}",old/art/{name}', "name,text,file\n"),
        {"name": "Oar", "text": DIG},
    ),
    "texts.csv": (("{name},{n},text{n}.txt", "name,cost,description\n"), {"name": "Oar", "cost": "1"}),
    "pairs.csv": (("name={name};cost={n};text={text}",), PRICED),
    "underlined.txt": (("{name}\n====\n{text}", "", "\n\n"), {"name": "Oar", "text": DIG}),
    "headed.txt": (("# {name}\n{text}", "", "\n\n"), {"name": "Oar", "text": DIG}),
    "bullets.md": (("### {name}\n\n- {text}", "# Deck\n\n", "\n\n"), {"name": "Oar", "text": DIG}),
    "numbers.txt": (("{name}\n1{n}5\n{text}", "", "\n\n"), {"name": "Oar", "column_b": "115", "text": DIG}),
    "slashes.txt": (("{name}/Tool/Pay {n} gold.",), {"name": "Oar", "type": "Tool", "text": "Pay 1 gold."}),
    "linked.md": (("* {name} http://example.org/{n}",), {"name": "Oar http://example.org/1"}),
    "array.txt": (("'{text}'", "[", ", ", "]\n\n[]"), {"text": DIG}),
    "data.js": (("{{name:'{name}', cost:{n}, text:`{text}`}}, // old", "var card_data = [\n", "\n", "\n];"), PRICED),
    "data.lua": (('{{name = "{name}", cost = {n}, text = "{text}"}},', "-- mine\nreturn {\n", "\n", "}"), PRICED),
    "data.py": (
        (
            'Card(name="{name}", cost={n}, text="" "{text}"),  # old',
            "W = [3]\nDECK: list[Card] = [\n",
            "\n",
            "\n]",
        ),
        PRICED,
    ),
    "slashed.yaml": (("- {{name: {name}, cost: {n}, text: '{text}'}}", "// by me: see https://example.org\n"), PRICED),
    "asking.json": (
        ('{{"text": "{text}", "questions": ["{ask}", "Why?"]}}', '{"cards": [', ",", "]}"),
        {"text": DIG, "questions": "What do you Dig with?\nWhy?"},
    ),
    "ends.json": (('{{"words": ["{name}", "No {name}"]}}', "[", ",", "]"), {"left": "Oar", "right": "No Oar"}),
    "phases.yaml": (
        ("  {n}:\n    dawn: ['{text}', Rest.]\n    noon: [Eat a fish.]\n    dusk: [Sleep.]", "rival:\n"),
        {"name": "1", "dawn": f"{DIG}\nRest.", "noon": "Eat a fish.", "dusk": "Sleep."},
    ),
    "shown.yaml": (
        ("- name: {name}\n  rules: {{effects: [{{op: draw, amount: {n}}}]}}\n  display: {{body: '{text}'}}",),
        {"name": "Oar", "text": DIG},
    ),
    "videos.csv": (("{name},x{n}Kq9ZtR4w{n}", "name,yt\n"), {"name": "Oar"}),
    "twice.csv": (
        ("{name},Le {name},Air {n},Vent {n}", "name_en,name_fr,sign_en,sign_fr\n"),
        {"name": "Oar", "sign_en": "Air 1"},
    ),
}
QUIZZES = {
    "dash.txt": ("{ask} - {name}",),
    "dashes.txt": ("{ask} -- {name}",),
    "arrow.txt": ("{ask} --> {name}",),
    "colons.txt": ("{ask}::{name}",),
    "bracket.txt": ("{ask} ({name})",),
    "inline.txt": ("Q: {ask} A: {name}",),
    "spaced.txt": ("Q {ask}\nA {name}", "", "\n\n"),
    "bold.md": ("**Q:** {ask}\n**A:** {name}", "# Quiz\n\n", "\n\n"),
    "marked.md": ("{ask}\n?\n{name}", "#flashcards\n\n", "\n\n"),
    "ruled.md": ("{ask}\n\n. . .\n\n```sh\n{name}\n```", "---\ntitle: Quiz\n---\n\n---\n\n", "\n\n---\n\n"),
    "nested.md": ("- {ask}\n  - {name}",),
    "quoted.md": ("{n}. {ask}\n   > {name}", "", "\n\n"),
    "tagged.md": ("#### {ask} #card\n{name}", "", "\n\n"),
    "sides.json": ('{{"frontside": {{"text": "{ask}"}}, "backside": {{"text": "{name}"}}}}', "[", ",", "]"),
}


@pytest.mark.parametrize("name", CARDS)
def test_each_shape_gives_the_cards(tmp_path, name):
    shape, first = CARDS[name]
    deck = deck_in(written(tmp_path, name, *shape))
    assert (deck.count, first_card(deck)) == (6, first)


@pytest.mark.parametrize("name", QUIZZES)
def test_each_shape_gives_the_questions_and_their_answers(tmp_path, name):
    deck = deck_in(written(tmp_path, name, *QUIZZES[name]))
    sides = [deck.rows[0].cells[column.key] for column in question_and_answer(deck.columns)]
    assert (deck.count, sides) == (6, ["What do you Dig with?", "Oar"])


def test_two_lines_to_a_flash_card_may_start_with_the_longer(tmp_path):
    deck = deck_in(written(tmp_path, "flashcards.txt", "{text}\n{name}", "", "\n\n"))
    assert (deck.count, first_card(deck)) == (6, {"front": DIG, "back": "Oar"})


@pytest.mark.parametrize("dash", [" -- ", " --- ", " --> ", "--"])
def test_a_dash_of_several_hyphens_leaves_none_behind(tmp_path, dash):
    deck = deck_in(written(tmp_path, "tools.txt", "{name}" + dash + "{text}"))
    assert list(first_card(deck).values()) == ["Oar", DIG]


def test_counted_cards_under_headings_are_no_outline(tmp_path):
    assert deck_in(written(tmp_path, "deck.txt", "{name} pile:\n  2 Red {name}\n  3 Blue {name}")).count == 30


@pytest.mark.parametrize("name", ["outline.md", "spaced.txt", "array.txt", "data.js", "asking.json"])
def test_a_kit_made_from_it_prints_the_same(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    path = written(tmp_path, name, *CARDS[name][0])
    assert run("new", "mine", "--from", name).exit_code == 0
    (deck,) = punchboard.load(tmp_path / "mine").components.values()
    assert [row.cells for row in deck.rows] == [row.cells for row in deck_in(path).rows]


def test_a_script_is_not_run_and_its_code_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    each = '{{"name": "{name}", "text": "{text}", "cost": open("ran", "w").write("1")}},'
    result = run("build", written(tmp_path, "deck.py", each, 'open("ran", "w")\ncards = [\n', "\n", "\n]").name)
    assert (result.exit_code, (tmp_path / "ran").exists()) == (0, False)
    assert "deck.py:3: warning: Code is not run, so 6 of the values are left blank." in result.stderr
    assert "discard" in Printed(tmp_path / "output" / "deck").text("oar", "front")


@pytest.mark.parametrize(
    ("script", "said"), [("def f():\n    pass\n", "no list of cards"), ('cards = [\n{"name": "Oar"]', "never closed")]
)
def test_a_script_with_no_whole_list_is_refused(tmp_path, script, said):
    (tmp_path / "deck.py").write_text(script, encoding="utf-8")
    result = run("build", str(tmp_path / "deck.py"), "--out", str(tmp_path))
    assert (result.exit_code, said in result.stderr) == (1, True)


def test_labels_are_a_cards_own_and_not_its_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    header = "name,fact_1_label,fact_1_text,metadata_habitat\n"
    assert run("build", written(tmp_path, "deck.csv", '{name},Use,"{text}",Sea {n}', header).name).exit_code == 0
    said = Printed(tmp_path / "output" / "deck").text("oar", "front").split()
    assert sorted(said) == sorted(f"Oar Use: {DIG} Habitat: Sea 1".split())


def test_an_effect_is_labelled_after_a_condition_of_several_lines(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    each = "- {{name: {name}, condition: [It is day., It is dry.], effect: '{text}'}}"
    assert run("build", written(tmp_path, "deck.yaml", each).name).exit_code == 0
    assert "It is dry. Effect: Dig" in " ".join(Printed(tmp_path / "output" / "deck").text("oar", "front").split())


def test_a_range_is_no_name_with_a_count(tmp_path):
    assert deck_in(written(tmp_path, "ends.txt", "{n}0 - {n}5", "hot - cold\n")).count == 7


def test_rows_that_are_written_out_stay_so_when_one_is_deleted(tmp_path):
    path = written(tmp_path, "deck.csv", "{name},2,Dig.\n{name},2,Dig.", "name,qty,text\nRope,2,Tie.\n")
    assert deck_in(path).count == 13


def test_a_label_that_is_on_every_card_still_labels_its_number(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = written(tmp_path, "deck.csv", "{name},1{n},Depth\nOld {name},2{n},Depth", "name,stat,stat label\n")
    assert run("build", path.name).exit_code == 0
    assert sorted(Printed(tmp_path / "output" / "deck").text("oar", "front").split()) == ["11", "Depth", "Oar"]


def test_a_list_of_empty_entries_is_refused(tmp_path):
    (tmp_path / "deck.json").write_text("[{}]", encoding="utf-8")
    result = run("build", str(tmp_path / "deck.json"), "--out", str(tmp_path))
    assert (result.exit_code, "deck.json" in result.stderr) == (1, True)


# Each is near one of the shapes above, but is not that. With its cards, and words that the first still has.
LOOKALIKES = {
    "ranks.csv": (("{n},Red\n{n},Blue", "Card,Suit\n"), 12, "1"),
    "underlined.txt": (("{name} pile\n---\n2 Red {name}\n3 Blue {name}", "", "\n\n"), 30, "Red Oar"),
    "piles.txt": (("{name}\n====\nRed {name}\nBlue {name}\nOld {name}", "", "\n\n"), 18, "Red Oar"),
    "bracketed.txt": (('["{name}"] Hum it. [{n} points]',), 6, "Hum it."),
    "packs.yaml": (("- category: {name}\n  questions: ['{ask}', 'Why {name}?']", "cards:\n"), 12, "Dig with"),
    "twos.txt": (("{name} - new {name}\nOld {name} - bad {name}", "", "\n\n"), 12, "new Oar"),
    "asked.txt": (("{ask}\nWhy the {name}?", "", "\n\n"), 12, "Dig with"),
    "comments.txt": (("# {name}\n{text}\nThen lose {n}.",), 12, DIG),
    "words.txt": (("{name}: tool {n}", "---\nperro: dog\n---\n"), 7, "perro"),
    "partly.txt": (("Name: {name} | Cost: {n} | {text}",), 6, DIG),
    "about.csv": (("{name},Lasts for ~ seventy {name}s.", "Name,Text\n"), 6, "~ seventy"),
    "blanks.txt": (("The [noun] took my {name} to [verb] it.",), 6, "[noun]"),
    "colours.txt": (("Name {n} red/green/blue things.",), 6, "red/green/blue"),
    "anchor.yaml": (("- {{<<: *a, name: {name}}}", "- &a\n  name: Rope\n- {cost: 9}\n"), 8, "Rope"),
}


@pytest.mark.parametrize("name", LOOKALIKES)
def test_a_file_that_only_looks_like_one_of_those_is_read_plainly(tmp_path, name):
    shape, cards, words = LOOKALIKES[name]
    deck = deck_in(written(tmp_path, name, *shape))
    assert deck.count == cards
    assert any(words in cell for cell in first_card(deck).values())
