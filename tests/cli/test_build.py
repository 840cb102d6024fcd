import os
import subprocess
import sys

import pytest

from punchboard import KitError, load
from punchboard.sheets.options import SheetOptions
from punchboard.workflow.building import build_kit
from tests.printed import PT, Printed, run, write_kit

GAME = "title: Orchard\ncomponents:\n  fruit: {data: fruit.csv, back: back}\n  chits: {kind: chits}\n"
FRUIT = {"fruit.csv": "name,count,text\nApple,7,Crisp.\nPear,3,Soft.\n"}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_every_copy_is_printed_at_true_size(tmp_path, paper, size):
    result = run("build", write_kit(tmp_path, GAME, FRUIT), "--out", tmp_path, "--paper", paper)
    assert (result.exit_code, result.stdout) == (0, "")
    kit = Printed(tmp_path / "kit")
    assert all([side * PT for side in page.get_size()] == pytest.approx(size, abs=0.01) for page in kit.pdf)
    cards = [entry for entry in kit.pieces if entry["component"] == "fruit"]
    assert sorted((entry["id"], entry["copy"], entry["face"]) for entry in cards) == [
        (name, copy + 1, face)
        for name, count in (("apple", 7), ("pear", 3))
        for copy in range(count)
        for face in ("back", "front")
    ]
    assert all(sorted(entry["box"][2:]) == [63.5, 88.9] for entry in cards)
    assert (kit.text("pear"), kit.text("pear", "back")) == ("Pear Soft.", "Orchard")


def test_the_same_input_gives_the_same_bytes_in_any_folder_and_console(tmp_path):
    for seed, folder in enumerate([tmp_path / "a", tmp_path / "mes jeux é Ж"]):
        folder.mkdir()
        environment = {**os.environ, "PYTHONHASHSEED": str(seed), "PYTHONIOENCODING": "ascii"}
        command = [sys.executable, "-m", "punchboard", "build", "bananama", "--out", folder / "output"]
        subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
    first, second = (contents(folder) for folder in tmp_path.glob("*/output/bananama"))
    assert first == second and "kit.pdf" in first


def test_a_failed_or_interrupted_build_leaves_the_last_good_files(tmp_path):
    kit, out = write_kit(tmp_path, GAME, FRUIT), tmp_path / "out"
    run("build", kit, "--out", out)
    good = contents(out / "kit")

    def interrupt(task, done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build_kit(load(kit, settings=["title=New"]), out, SheetOptions(), progress=interrupt)
    (kit / "fruit.csv").write_text("name,text\nApple,漢\n", encoding="utf-8")
    result = run("build", kit, "--out", out)
    assert (result.exit_code, "fruit.csv:2: error" in result.stderr) == (1, True)
    assert contents(out / "kit") == good


def test_a_file_that_cannot_be_replaced_spoils_none_of_the_set(tmp_path):
    (tmp_path / "out/kit/manifest.json").mkdir(parents=True)
    with pytest.raises(KitError, match="Cannot write"):
        build_kit(load(write_kit(tmp_path, GAME, FRUIT)), tmp_path / "out", SheetOptions())
    assert [path.name for path in (tmp_path / "out/kit").iterdir()] == ["manifest.json"]


def test_one_bad_kit_does_not_stop_the_next(tmp_path):
    result = run("build", "bananma", write_kit(tmp_path, GAME, FRUIT), "--out", tmp_path / "out")
    assert (result.exit_code, "Did you mean 'bananama'?" in result.stderr) == (1, True)
    assert (tmp_path / "out/kit/kit.pdf").exists()


@pytest.mark.parametrize(
    "option", ["--paper=a9", "--backs=maybe", "--margin=wide", "--bleed=50", "--back-offset=1", "--set=x", "--column=x"]
)
def test_wrong_usage_exits_with_2(tmp_path, option):
    assert run("build", "bananama", "--out", tmp_path, option).exit_code == 2


def test_many_alike_are_grouped(tmp_path):
    table = tmp_path / "cards.csv"
    table.write_text("name,text\n" + "".join(f"C{n},{{nothing}}\n" for n in range(30)), encoding="utf-8")
    result = run("build", table, "--out", tmp_path)
    assert result.stderr.count("neither a var nor an icon") == 1
    assert "29 more like that (unknown-token): lines 3, 4, " in result.stderr
    (tmp_path / "game.yaml").write_text("components: {cards: {data: cards.csv}}", encoding="utf-8")
    result = run("build", tmp_path, "--out", tmp_path)
    assert result.stderr.count("neither a var nor an icon") == 5
    assert "25 more like that (unknown-token): cards.csv:7, " in result.stderr


def test_an_unplayable_game_is_printed_only_as_a_draft(tmp_path):
    arguments = ["build", "toughest", "--set", "vars.health=0", "--out", tmp_path]
    assert (run(*arguments).exit_code, list(tmp_path.iterdir())) == (1, [])
    draft = run(*arguments, "--draft")
    assert (draft.exit_code, "unplayable" in draft.stderr, (tmp_path / "toughest/kit.pdf").exists()) == (0, True, True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_long_work_shows_a_bar_on_a_terminal():
    import pty

    script = (
        "import time\nfrom punchboard.cli.messages import progress_bar\n"
        "with progress_bar() as progress:\n  time.sleep(0.4)\n  progress('Drawing the sheets', 1, 2)"
    )
    screen, terminal = pty.openpty()
    subprocess.run([sys.executable, "-c", script], stderr=terminal, env={**os.environ, "TERM": "xterm"}, check=True)
    shown = os.read(screen, 65536).decode()
    assert "Drawing the sheets" in shown and "50%" in shown
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stderr == b""
