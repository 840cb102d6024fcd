import re
import subprocess
import sys

from tests.printed import run, write_kit
from tests.rulebook.books import GAME, Book, book, faults

RACE = GAME + "rules: {use: race, dice: 1d6, finish: reach}\n"


def test_build_and_rulebook_give_the_same_book(tmp_path):
    kit = write_kit(tmp_path, RACE, {"rules.md": "About {{ play.rounds }} rounds.\n\n{{ credits() }}"})
    made = {}
    for command in ("build", "rulebook"):
        for ink in ("full", "low"):
            assert run(command, kit, "--out", tmp_path / command, "--paper", "letter", "--ink", ink).exit_code == 0
            made[command, ink] = (tmp_path / command / "kit" / "rulebook.pdf").read_bytes()
    assert made["build", "full"] == made["rulebook", "full"] != made["rulebook", "low"] == made["build", "low"]
    assert run("build", kit, "--out", tmp_path / "only", "--only", "fruit").exit_code == 0
    assert not (tmp_path / "only" / "kit" / "rulebook.pdf").exists()


def test_a_fault_in_the_book_stops_a_build_and_fails_a_check(tmp_path):
    kit = write_kit(tmp_path, GAME, {"rules.md": "Fine.\n{{ vars.gone }}"})
    for command in ("build", "check", "rulebook"):
        result = run(command, kit, "--out", tmp_path / "out")
        assert result.exit_code == 1 and "rules.md:2: error" in result.output
    assert not (tmp_path / "out").exists()
    assert run("build", kit, "--out", tmp_path / "out", "--draft").exit_code == 0
    assert "Fine. ??" in Book(tmp_path / "out" / "kit" / "rulebook.pdf").text


def test_the_playing_length_follows_the_rules(tmp_path):
    text = "<{{ play.shortest }} {{ play.rounds }} {{ play.longest }} {{ play.games }}>"
    assert "<19 19 19 1000>" in book(tmp_path, text, game=RACE, settings=["rules.dice=1d1"]).text
    shortest, median, longest = map(
        int, re.search(r"<(\d+) (\d+) (\d+)", book(tmp_path, text, game=RACE).text).groups()
    )
    assert 4 <= shortest < median < longest <= 7


def test_play_in_a_kit_that_cannot_be_played(tmp_path):
    trapped = RACE.replace("{space: 7, type: start hq}", "{space: 7, goto: 1}")
    assert faults(tmp_path, "\n{{ play.rounds }}", game=trapped, settings=["rules.dice=1d1"]) == [(2, "cannot-play")]
    assert (
        "Who knows"
        in book(tmp_path, "{{ play.rounds if play else 'Who knows' }}", game=trapped, settings=["rules.dice=1d1"]).text
    )


def test_untrusted_rules_leave_a_placeholder(tmp_path):
    made = book(tmp_path, "In {{ play.rounds }} rounds.", game=GAME + "rules: rules.py", files={"rules.py": "1 / 0"})
    assert "In ?? rounds." in made.text
    assert [(p.severity, p.code, p.line) for p in made.problems] == [("warning", "untrusted", 1)]


def test_a_bare_table_gets_a_list_and_an_index(tmp_path):
    (table := tmp_path / "spells.csv").write_text("Name,Qty,Text\nBolt,3,Zap it\nWard,2,Stop it\n", encoding="utf-8")
    assert run("rulebook", table, "--out", tmp_path).exit_code == 0
    text = Book(tmp_path / "spells" / "rulebook.pdf").text
    assert "Spells 5 cards" in text and "Name Copies Text Bolt 3 Zap it Ward 2 Stop it" in text


def test_a_kit_with_no_rulebook_does_not_load_the_typesetter(tmp_path):
    kit = write_kit(tmp_path, GAME.replace("rulebook: rules.md", ""))
    code = "import sys, punchboard as p; p.build(p.load(sys.argv[1]), sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code, kit], capture_output=True, encoding="utf-8", check=True).stdout
    assert "punchboard.sheets" in loaded and "rulebook" not in loaded and "markdown_it" not in loaded
