"""`check` and `play`, as they are typed, and the examples in their docs."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from punchboard import rules
from punchboard.cli.main import app
from punchboard.play.check import check_play
from punchboard.play.parts import Values
from punchboard.rulesets.race import Race
from tests.play import kits

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line, typed=None):
    words = line.split()
    result = CliRunner().invoke(
        app, words + ["--jobs", "1"] * (words[0] == "check"), input=typed, catch_exceptions=False
    )
    return result.exit_code, result.stdout, result.stderr


def example(language, words):
    blocks = re.findall(rf"```{language}\n(.*?)```", (DOCS / "rules.md").read_text(encoding="utf-8"), re.DOTALL)
    (block,) = [block for block in blocks if words in block]
    return block


@pytest.fixture
def windfall(tmp_path):
    (tmp_path / "windfall").mkdir()
    (tmp_path / "windfall/game.yaml").write_text(example("yaml", "Windfall"), encoding="utf-8")
    (tmp_path / "windfall/rules.py").write_text(example("python", "class Windfall"), encoding="utf-8")


def test_the_documented_rules_py_is_short_needs_trust_and_is_solved_exactly(windfall):
    assert len(example("python", "class Windfall").splitlines()) < 80
    code, out, err = run("check windfall --json")
    assert (code, json.loads(out)["verdict"]) == (1, "unchecked") and "--trust" in err
    code, out, err = run("check windfall --trust --json")
    (result,) = json.loads(out)["results"]
    assert (code, err, result["method"], result["finished"]) == (0, "", "exact", 1)
    assert 0.5 < result["wins"][0] < 0.6


def test_the_documented_race_is_playable(tmp_path):
    (tmp_path / "game.yaml").write_text(example("yaml", "Puddles"), encoding="utf-8")
    code, out, _ = run("check . --games 20")
    assert code == 0 and out.splitlines()[-1].startswith("Verdict: playable (exact). With 2 to 4 players")


def test_the_docs_name_everything_that_rules_may_use_and_every_figure(tmp_path):
    text = (DOCS / "rules.md").read_text(encoding="utf-8")
    classes = (rules.Table, rules.Rules, rules.Parts, rules.Deck, rules.Findings, Values)
    names = {name for kind in classes for name in vars(kind) if name[0] != "_"} | {*rules.__all__, *Race.options}
    assert [name for name in names if not re.search(rf"`(table\.)?{name}\b", text)] == []
    figures = check_play(kits.race(tmp_path, 9), games=5).as_json()["results"][0]
    assert [key for key in figures if f"`{key}`" not in (DOCS / "checking.md").read_text(encoding="utf-8")] == []


def test_a_person_is_asked_again_after_a_slip_and_may_quit(windfall):
    code, out, _ = run("play windfall --trust --human 1 --seed 1", "perhaps\n" + "NO\n" * 50)
    assert code == 0 and "In your basket" in out and "Player 1 stops" in out and "The game ends" in out
    assert out.count("Type one of:  1) yes  2) no") == out.count("Pick again?") + 1
    assert run("play windfall --trust --human 1 --seed 1", "Q\n" + "no\n" * 50)[0] == 0
    for typed in ("q\n", ""):
        code, _, err = run("play windfall --trust --human 1 --seed 1", typed)
        assert (code, err) == (1, "The game was left unfinished.\n")


def test_a_seed_repeats_a_game_and_a_new_game_prints_its_seed(tmp_path):
    kits.toughest(tmp_path / "gun")
    code, out, _ = run("play gun --players 3")
    assert code == 0 and run("play gun " + out.splitlines()[0].split(", with ")[1])[1] == out


def test_a_stuck_game_exits_1_and_its_witness_replays_with_the_settings_it_was_saved_with(tmp_path):
    kits.race(tmp_path / "hop", 14, finish="exact", round_limit=40)
    code, out, err = run("check hop --games 20 --set rules.dice=2d6 --json")
    (stuck,) = [game for game in json.loads(out)["witnesses"] if game["kind"] == "stuck"]
    assert code == 1 and "no ending can be reached" in err
    code, out, _ = run(f"play hop --replay {stuck['file']}")
    assert code == 0 and out.endswith("moves to 13.\nStuck: no ending can be reached from here.\n")
    code, _, err = run(f"play hop --replay {stuck['file']} --set rules.dice=d2")
    assert code == 1 and "does not fit this kit" in err


@pytest.mark.parametrize(
    "text", [None, "", "[", "[]", '{"format": 2}', '{"format": 1, "players": "two"}', "[" * 99_999]
)
def test_a_bad_replay_file_is_a_message(tmp_path, text):
    if text is not None:
        (tmp_path / "game.json").write_text(text, encoding="utf-8")
    code, _, err = run("play goose --replay game.json")
    assert code == 1 and "Cannot replay this file" in err


def test_a_sweep_compares_settings_and_says_which_one_is_at_fault(tmp_path):
    kits.toughest(tmp_path / "gun", health=10)
    code, out, err = run("check gun --players 2 --games 60 --sweep vars.health=0,4,40")
    rows = [line.split() for line in out.splitlines()[1:4]]
    assert code == 1 and [row[:2] for row in rows] == [["0", "unplayable"], ["4", "playable"], ["40", "playable"]]
    assert float(rows[1][6]) > float(rows[2][6]) and "[vars.health=0] With a health of 0" in err


def test_a_sweep_takes_lists_and_combinations(tmp_path):
    kits.bananama(tmp_path / "raid", speed=2, movement=[0, 0, 0, 1, 1, 2])
    _, out, _ = run(
        "check raid --games 5 --json --sweep vars.movement=[0,0,0,0,0,0],[0,1,1,1,1,1] --sweep vars.speed=2,3"
    )
    assert [record["verdict"] for record in json.loads(out)["sweep"]] == ["unplayable"] * 2 + ["playable"] * 2


def test_a_kit_that_cannot_be_found_still_gives_json():
    code, out, _ = run("check nowhere --json")
    assert (code, json.loads(out)["verdict"], json.loads(out)["problems"][0]["code"]) == (1, "unchecked", "no-kit")


def test_an_output_folder_that_cannot_be_made_costs_only_the_witnesses(tmp_path):
    kits.race(tmp_path / "hop", 30)
    (tmp_path / "output").touch()
    code, out, err = run("check hop --games 5")
    assert code == 0 and "Verdict: playable" in out and "could not be saved" in err


def test_narration_cannot_steer_the_terminal(tmp_path):
    kits.with_rules(
        tmp_path / "loud",
        """
        from punchboard.rules import Rules

        class Game(Rules):
            def setup(self, table):
                table.say("\\x1b[2J{0}")
                table.end("won", 0)
        """,
    )
    assert "  ?[2J{0}\n" in run("play loud --trust")[1]


@pytest.mark.parametrize(
    "line",
    [
        "check goose --games 0",
        "check goose --bot clever",
        "check goose --sweep health",
        "play goose --human 4",
        "play goose --seed 1 --replay game.json",
    ],
)
def test_wrong_usage_exits_2(line):
    assert run(line)[0] == 2
