import re

import pytest
import yaml

import punchboard
from punchboard import bundled
from punchboard.kit.model import player_counts
from punchboard.language.stand_ins import HEADINGS
from punchboard.play.families import FOLDER, family_names, starter_of
from punchboard.play.load import load_rules
from punchboard.play.sample import sample
from tests.families.kits import load_family
from tests.families.test_phrases import BASE
from tests.printed import Printed, run

MANUAL = (bundled.TEMPLATES.parent / "docs" / "families.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("family", family_names())
def test_a_starter_is_played_in_full_with_no_hole(family):
    kit = punchboard.load(starter_of(family))
    loaded = load_rules(kit, player_counts(kit)[-1])
    games = sample(loaded, "greedy", 4, 0)
    assert (list(loaded.problems), loaded.coverage.whole, sum(games.endings.values())) == ([], True, 4)
    assert not any(map(loaded.rules.hole, games.games_with))
    assert games.drawn


def test_a_row_added_to_the_market_is_printed_and_played(tmp_path):
    run("new", tmp_path / "kit", "--from", "Deck-Builder")
    with (tmp_path / "kit" / "market.csv").open("a", encoding="utf-8") as table:
        table.write("Hoard,8,3,Gain 9 coins.\n")
    result = run("build", tmp_path / "kit", "--out", tmp_path / "out")
    assert (result.exit_code, "warning" in result.stderr) == (0, False)
    assert "Gain 9 coins." in Printed(tmp_path / "out" / "kit").text("hoard")


def test_a_mistyped_family_is_guessed_at(tmp_path):
    assert "Did you mean the family 'tricks'?" in run("new", tmp_path / "kit", "--from", "trick").stderr


def test_a_rules_file_gets_its_schema(tmp_path):
    run("new", tmp_path / "kit", "--from", bundled.TEMPLATES.parent / "docs" / "examples" / "pig")
    assert "Punchboard rules" in (tmp_path / "kit" / "rules.schema.json").read_text(encoding="utf-8")


def test_families_and_their_phrases_are_listed():
    assert [line.split()[0] for line in run("list", "families").stdout.splitlines()] == family_names()
    listed = run("list", "phrases", starter_of("tricks"), "trump").stdout
    assert "There is/are no trump" in listed and "Draw" not in listed
    assert "no rules written as data" in run("list", "phrases", "goose").stderr


@pytest.mark.parametrize("family", family_names())
def test_the_manual_gives_the_names_of_a_familys_parts(family):
    row = MANUAL.partition(f"\n| `{family}` |")[2].partition("\n")[0]
    zones, values, terms, actions, endings = (set(re.findall("`(.*?)`", cell)) for cell in row.split("|")[:5])
    rules = yaml.safe_load((FOLDER / f"{family}.yaml").read_text(encoding="utf-8"))
    assert (zones, values, actions) == tuple(set(rules.get(part, ())) for part in ("zones", "values", "actions"))
    assert endings == {name for name, ending in rules["end"].items() if ending != "none"}
    assert terms and terms <= set(rules["terms"])


@pytest.mark.parametrize("family", family_names())
def test_the_manual_gives_a_familys_settings_columns_and_sentences(tmp_path, family):
    section = MANUAL.partition(f"## {family}\n")[2].partition("\n## ")[0]
    lists = {name: " ".join(text.split()) for name, text in re.findall(r"^- (\w+): (.*(?:\n  .*)*)", section, re.M)}
    rules = yaml.safe_load((FOLDER / f"{family}.yaml").read_text(encoding="utf-8"))
    stand_ins = [name for (whose, _), headings in HEADINGS.items() if whose == family for name in headings.stand_ins]
    rules["columns"] = [*rules["columns"], *(name.replace("_", " ") for name in stand_ins)]
    for part in ("settings", "columns"):
        assert set(re.findall("`(.*?)`", lists[part.title()])) == set(rules[part])
    rows = [
        {"name": text, "type": "Flower", "health": "1", "text": text}
        for text in re.findall('"(.*?)"', lists["Sentences"])
    ]
    assert rows and {problem.severity for problem in load_family(tmp_path, family, [BASE, *rows]).problems} <= {"note"}
