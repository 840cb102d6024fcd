"""What users stored with format 1 must open in every later version. The fixtures are never edited."""

import json
from pathlib import Path

import pypdfium2
import pytest

from tests.printed import Printed, run

STORED = Path(__file__).parent / "fixtures" / "format-1"
KIT = STORED / "puddles"


def test_the_kit_prints_whole(tmp_path):
    assert run("build", KIT, "--variant", "french", "--out", tmp_path).exit_code == 0
    kit = Printed(tmp_path / "puddles")
    assert (kit.text("sun"), "Flaques" in kit.all_text()) == ("Sun Go on 2. Dream of dry socks.", True)
    book = pypdfium2.PdfDocument(tmp_path / "puddles/rulebook.pdf")
    assert any("Race for dry socks, with 3 cards." in page.get_textpage().get_text_range() for page in book)


@pytest.mark.parametrize("manifest", ["manifest.json", "reprint-manifest.json"])
def test_a_manifest_still_describes_the_box(tmp_path, manifest):
    result = run("build", KIT, "--since", STORED / manifest, "--out", tmp_path)
    written = Printed(tmp_path / "puddles").manifest
    assert (result.exit_code, written["pieces"], written["removed"]) == (0, [], [])
    assert sum(entry["copies"] for entry in written["kept"]) == 6


def test_the_saved_game_replays_to_the_same_end():
    saved = json.loads((STORED / "saved-game.json").read_text(encoding="utf-8"))
    result = run("play", KIT, "--replay", STORED / "saved-game.json")
    assert f"ends in round {saved['rounds']} (finished). Winner: Player {saved['winners'][0] + 1}." in result.stdout


def test_the_printer_settings_are_used(tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_CONFIG", str(STORED))
    said = run("build", KIT, "--out", tmp_path).stderr
    assert "Letter paper, short-edge flip, backs moved -1.75, -1 mm, backs turned -0.14 degrees" in said
    assert "100.50% down" in said
