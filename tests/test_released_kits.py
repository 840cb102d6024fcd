"""The kits of format 1, as they were released: their digests, pixels, seeds and witnesses must not move.

The copies in the fixtures are used, so that a change to a bundled game cannot hide a break.
"""

import json
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import punchboard
from tests.printed import Printed, run

STORED = Path(__file__).parent / "fixtures" / "format-1"
KITS = ["bananama", "goose", "toughest", "windfall"]
WITNESSES = sorted(STORED.glob("witnesses/*/*.json"))
PAGE_PIXELS = (140, 198)
FIGURES = ("method", "games", "finished", "wins", "endings", "mean_rounds", "events")


def contact_sheet(printed):
    """Every page that has a piece on it, small, side by side."""
    numbers = sorted({entry["page"] for entry in printed.pieces})
    width, height = PAGE_PIXELS
    sheet = Image.new("RGB", (width * len(numbers), height))
    for column, number in enumerate(numbers):
        page = printed.pdf[number - 1].render(scale=1).to_pil()
        sheet.paste(page.resize(PAGE_PIXELS, Image.Resampling.BOX), (column * width, 0))
    return sheet


def figures(name, bot):
    kit = punchboard.load(STORED / "kits" / name, trust=True)
    report = punchboard.check(kit, players=3 if name in ("goose", "toughest") else 2, games=40, seed=7, bot=bot)
    result = report.as_json()["results"][0]
    return {key: result[key] for key in FIGURES}


def told(name, *arguments):
    return run("play", STORED / "kits" / name, "--trust", *arguments).stdout


@pytest.mark.parametrize("name", ["bananama", "goose", "toughest"])
def test_the_sheets_look_as_they_did(tmp_path, name):
    assert run("build", STORED / "kits" / name, "--out", tmp_path).exit_code == 0
    now, then = contact_sheet(Printed(tmp_path / name)), Image.open(STORED / "prints" / f"{name}.png")
    assert now.size == then.size
    assert max(high for _, high in ImageChops.difference(now, then).getextrema()) <= 24


@pytest.mark.parametrize("name", ["bananama", "goose", "toughest"])
def test_nothing_that_was_printed_is_printed_again(tmp_path, name):
    manifest = STORED / "prints" / f"{name}.json"
    assert run("build", STORED / "kits" / name, "--since", manifest, "--out", tmp_path).exit_code == 0
    written = Printed(tmp_path / name).manifest
    assert (written["pieces"], written["removed"]) == ([], [])


@pytest.mark.parametrize("bot", ["greedy", "random"])
@pytest.mark.parametrize("name", KITS)
def test_a_seed_gives_the_figures_that_it_gave(name, bot):
    then = json.loads((STORED / "figures.json").read_text(encoding="utf-8"))[name][bot]
    now = figures(name, bot)
    assert now.pop("events") == then.pop("events")
    assert now == {key: pytest.approx(value, abs=1e-9) for key, value in then.items()}


@pytest.mark.parametrize("file", WITNESSES, ids=lambda file: f"{file.parent.name}-{file.stem}")
def test_a_witness_replays_and_its_seed_plays_the_same_game(file):
    name, saved = file.parent.name, json.loads(file.read_text(encoding="utf-8"))
    replayed = told(name, "--replay", file)
    assert (f"round {saved['rounds']}" if saved["kind"] != "stuck" else "Stuck") in replayed.splitlines()[-1]
    if saved["seed"] is not None:
        assert told(name, "--players", saved["players"], "--seed", saved["seed"]).endswith(replayed)
