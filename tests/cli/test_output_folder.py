"""An output folder holds nothing outdated unremarked, is not reached through a kit's link, and survives a kill."""

import json
import os
import subprocess
import sys

import pytest

from tests.printed import link, run, write_kit

GAME = """
vars: {hand: 5}
rulebook: rules.md
components:
  cards: {rows: [{name: Apple, text: "Draw {hand}"}, {name: Pear}, {name: Plum}], back: back-plain}
"""
# Dies without clearing up, after moving as many files as its first argument says.
KILLED = """
import os, sys
from punchboard.__main__ import main
left, replace = int(sys.argv.pop(1)), os.replace
def dying(source, target):
    global left
    left -= ".part" in str(source)
    if left < 0:
        os._exit(9)
    replace(source, target)
os.replace = dying
main()
"""


@pytest.fixture
def kit(tmp_path, monkeypatch):
    monkeypatch.chdir(write_kit(tmp_path, GAME, {"rules.md": "# Rules\n\nTake {{ vars.hand }} cards.\n"}))
    return tmp_path / "kit"


def outdated(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.output
    lines = result.stderr.replace("\\", "/").splitlines()
    return {line.partition(":")[0].rpartition("/")[2] for line in lines if ": warning: This " in line}


def test_files_made_from_another_state_of_the_kit_are_named(kit):
    assert outdated("rulebook", ".", "--booklet") == set()
    assert outdated("export", ".", "--to", "cut") == set()
    assert outdated("build", ".") == set()
    assert outdated("build", ".", "--set", "vars.hand=7") == {"booklet.pdf", "cut"}
    assert outdated("build", ".", "--only", "cards", "--paper", "letter") == {"rulebook.pdf", "cut"}
    (kit / "rules.md").write_text("# Rules\n\nNone.\n", encoding="utf-8")
    assert outdated("rulebook", ".") == {"booklet.pdf", "cut"}


def test_a_witness_that_the_last_check_did_not_save_is_named(tmp_path):
    game = "players: 1-2\nrules: race\ncomponents: {path: {track: 8}}\n"
    check = ["check", write_kit(tmp_path, game), "--games", 5, "--jobs", 1, "--out", tmp_path]
    assert "An earlier check" not in run(*check).stderr
    (tmp_path / "kit/witnesses/2p-stuck.json").write_text("{}", encoding="utf-8")
    assert "An earlier check" not in run(*check, "--players", 1).stderr
    assert "An earlier check saved 2p-stuck.json, and" in run(*check).stderr


@pytest.mark.parametrize("place", ["output", "output/kit"])
@pytest.mark.parametrize("command", ["build", "rulebook", "export --to svg", "check --report output/kit/check.html"])
def test_nothing_is_written_through_a_kits_link(kit, tmp_path, place, command):
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    (kit / place).parent.mkdir(exist_ok=True)
    link(kit / place, elsewhere)
    result = run(*command.split(), ".")
    assert (result.exit_code, list(elsewhere.iterdir())) == (1, [])
    assert "is a link in the kit's folder" in result.stderr
    assert "The report is in" not in result.output


def test_a_failed_build_keeps_the_old_backs(kit):
    run("build", ".", "--backs", "separate", "--only", "cards")
    (kit / "output/kit/kit.pdf").unlink()
    (kit / "output/kit/kit.pdf").mkdir()
    assert run("build", ".", "--only", "cards").exit_code == 1
    assert (kit / "output/kit/backs.pdf").exists()


def test_an_export_that_is_killed_halfway_is_mended_by_the_next(kit):
    export, folder = ["export", ".", "--to", "svg", "--only", "cards"], kit / "output/kit/svg"
    run(*export)
    before = {file.name: file.read_bytes() for file in folder.iterdir()}
    killed = subprocess.run([sys.executable, "-c", KILLED, "3", *export, "--bleed", "2"], check=False)
    assert killed.returncode == 9
    assert before != {file.name: file.read_bytes() for file in folder.iterdir()}
    assert outdated("build", ".", "--only", "cards") == {"svg"}
    assert outdated(*export) == set()
    assert before == {file.name: file.read_bytes() for file in folder.iterdir()}
    assert not list(folder.parent.glob("*.part"))


def test_two_tables_of_one_name_are_both_printed(kit):
    for language, word in (("en", "Dog"), ("fr", "Chien")):
        (kit / language).mkdir()
        (kit / language / "cards.csv").write_text(f"name\n{word}\n", encoding="utf-8")
    assert run("build", "en/cards.csv", "fr/cards.csv").exit_code == 0
    manifests = {file.parent.name: json.loads(file.read_bytes()) for file in kit.glob("output/*/manifest.json")}
    printed = {name: each["pieces"][0]["name"] for name, each in manifests.items()}
    assert printed == {
        "cards": "Dog",
        "cards-fr": "Chien",
    }


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such a name.")
def test_a_table_whose_name_is_not_utf8_is_printed(kit):
    table = kit / os.fsdecode(b"caf\xe9.csv")
    table.write_text("name\nTea\n", encoding="utf-8")
    assert run("build", table).exit_code == 0
    assert len(list(kit.glob("output/*/kit.pdf"))) == 1
