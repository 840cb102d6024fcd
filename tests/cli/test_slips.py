"""A newcomer's slips, and what each is told."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.printed import Printed, run, write_kit


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def punchboard(*arguments, **environment):
    command = [sys.executable, "-m", "punchboard", *arguments]
    return subprocess.run(command, env={**os.environ, **environment}, capture_output=True, check=True).stdout.decode()


def test_accented_names_survive_the_c_locale(tmp_path):
    (tmp_path / "été.csv").write_text("name,text\nŁódź,Far\n", encoding="utf-8")
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "cp1252"}
    punchboard("build", "été.csv", **locale)
    punchboard("export", "été.csv", "--to", "png", "--dpi", "20", **locale)
    assert "Été" in Printed(tmp_path / "output/été").all_text()
    assert len(list(tmp_path.glob("output/été/png/*_front_ł*.png"))) == 1


def test_a_child_process_can_read_accented_names_too():
    child = "subprocess.run([sys.executable, '-c', 'import sys; print(sys.getfilesystemencoding())'])"
    script = f"import atexit, subprocess, sys, punchboard.cli.main as m; atexit.register(lambda: {child}); m.main()"
    locale = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert b"utf-8" in subprocess.check_output([sys.executable, "-c", script, "--version"], env=locale)


def test_help_is_whole_however_it_is_asked_for():
    assert "--since" in punchboard("help", "build") and "--since" in run("build", "-h").stdout
    assert "Tabletop Simulator." in " ".join(run("--help").stdout.split())


@pytest.mark.parametrize(
    ("arguments", "told"),
    [(["my", "cards.csv"], 'in quotes: "my cards.csv"'), (["my cards.csv", "\N{EN DASH}paper", "letter"], "--paper.")],
)
def test_a_slip_in_the_command_prints_nothing(tmp_path, arguments, told):
    (tmp_path / "my cards.csv").write_text("name\nApple\n")
    result = run("build", *arguments)
    assert (result.exit_code, told in result.stderr, (tmp_path / "output").exists()) == (2, True, False)


def test_a_folder_with_only_a_table_becomes_a_kit_as_the_hints_say(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/cards.csv").write_text("name,text\nApple,Crisp\n")
    table = Path("mine", "cards.csv")
    assert all(f'--from "{table}"' in run(command, "mine").stderr for command in ("build", "new"))
    assert (run("new", "mine", "--from", table).exit_code, run("build", "mine").exit_code) == (0, 0)
    assert Printed(tmp_path / "output/mine").text() == "Apple Crisp"


@pytest.mark.parametrize(
    ("game", "told"),
    [
        ("components: {a: {rows: [{name: A, text: Go back, then rest}]}}", 'in quotes: "Go back, then rest"'),
        ("components: {a: {rows: [{name: A, text: Stop , rest , count: 2}]}}", "'rest' is cut off"),
        ("components: {a: {rows: [{name: A, count:3}]}}", "after the colon: count: 3"),
        ("components: {a: {rows: [{name: A, art: wolf}]}}", "Did you mean 'wolf-"),
        ("components: {a: {kind: tokens, rows: [A]}}", "Did you mean 'counters'?"),
        ("components: {a: {kind: counters, shape: circle, rows: [A]}}", "Did you mean 'round'?"),
        ("components: {a: {rows: [A], back: yes}}", "`back: back`"),
        ("components: {a: {rows: [A]}}\nrules: rules.md", "`rulebook: rules.md`"),
        ("{\\rtf1\\ansi title: x\\\n}", "Make Plain Text"),
    ],
)
def test_a_slip_in_the_kit_is_told_its_fix(tmp_path, game, told):
    result = run("build", write_kit(tmp_path, game))
    assert (result.exit_code, told in result.stderr) == (1, True), result.stderr


def test_a_blank_value_between_braces_is_no_slip(tmp_path):
    game = "components: {a: {rows: [{name: A, text: , cost: 1, type:  }, {name: B, text: ~, type: ''}]}}"
    assert run("build", write_kit(tmp_path, game)).exit_code == 0


def test_a_hint_is_given_once_for_a_run_of_like_faults(tmp_path):
    (tmp_path / "cards.csv").write_text("name,art\nA,a.png\nB,b.png\nC,c.png\n")
    (tmp_path / "game.yaml").write_text("components: {cards: {data: cards.csv}}")
    said = run("build", ".").stderr
    assert (said.count("There is no picture"), said.count("correct its name")) == (3, 1)


def test_a_reprint_can_be_made_again_on_another_paper(tmp_path):
    (tmp_path / "cards.csv").write_text("name,text\nApple,Crisp\nPear,Soft\n")
    run("build", "cards.csv")
    (tmp_path / "cards.csv").write_text("name,text\nApple,Crisp\nPear,Ripe\n")
    for _ in range(2):
        assert "manifest-before.json" in run("build", "cards.csv", "--since", "output/cards/manifest.json").stderr
    run("build", "cards.csv", "--since", "output/cards/manifest-before.json", "--paper", "letter")
    assert [entry["name"] for entry in Printed(tmp_path / "output/cards").pieces] == ["Pear"]


def test_check_says_where_its_report_is_and_what_is_left_to_do(tmp_path):
    (tmp_path / "cards.csv").write_text("name,text\nApple,Crisp\n")
    said = run("check", "cards.csv", "--report", "r.html").stderr
    assert "The report is in r.html" in said and "needs `rules`" in said
    assert "The report is in" not in run("check", "cards.csv", "--report", "cards.csv/r.html").stderr


def test_check_explains_its_lengths_and_omits_what_never_happened():
    run("new", "mine")
    shown = run("check", "mine", "--games", "20", "--jobs", "1").stdout
    assert "a short, a typical and a long game" in shown and "empty draws" not in shown


def test_a_component_named_without_quotes_in_the_rulebook(tmp_path):
    kit = write_kit(tmp_path, "components: {cards: {rows: [A]}}\nrulebook: r.md", {"r.md": "{{ count(cards) }}"})
    assert "as in count('cards')" in run("rulebook", kit).stderr


def test_the_note_spells_out_only_the_headers_that_differ_from_their_role(tmp_path):
    (tmp_path / "cards.csv").write_text("name,Qty,text\nApple,2,Crisp\n")
    assert "Read name, 'Qty' as count, text." in run("build", "cards.csv").stderr


def test_a_new_kit_passes_the_whole_check_with_no_warning():
    run("new", "mine")
    result = run("check", "mine", "--jobs", "1")
    assert (result.exit_code, "warning" in result.stderr) == (0, False), result.stderr
