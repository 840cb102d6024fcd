"""An export replaces its own files, all at once, and no others."""

import hashlib
import json
from pathlib import Path

import pytest

from punchboard import KitError
from punchboard.export.folder import RECORD
from punchboard.export.job import ExportOptions
from punchboard.kit.load import read_kit
from punchboard.workflow.exporting import export_kit
from tests.export.exported import CARDS, attempt, contents, export, names
from tests.printed import deck, link, write_kit

PLUMS = CARDS.replace("Pear", "Plum").replace("#ff0000", "#ffff00")


def test_stale_files_go_and_the_users_stay(tmp_path):
    folder = export(tmp_path, CARDS, "svg")
    (folder / "cards_front_mine.svg").write_bytes(b"mine")
    export(tmp_path, PLUMS, "svg")
    fronts = [name for name in names(folder) if "front" in name]
    assert fronts == ["cards_front_apple.svg", "cards_front_mine.svg", "cards_front_plum.svg"]
    assert list(folder.parent.iterdir()) == [folder]


def test_a_stale_file_that_was_edited_is_kept(tmp_path):
    edited = export(tmp_path, CARDS, "svg") / "cards_front_pear.svg"
    edited.write_bytes(b"retouched")
    result = attempt(tmp_path, PLUMS, "svg")
    assert (result.exit_code, edited.read_bytes()) == (0, b"retouched")
    assert "so it is kept" in result.output


@pytest.mark.parametrize("name", ["cards_front_apple.svg", "cards_front_plum.svg"])
def test_a_users_file_is_not_overwritten_even_in_a_draft(tmp_path, name):
    folder = export(tmp_path, CARDS, "svg")
    (folder / name).write_bytes(b"mine")
    before, result = contents(folder), attempt(tmp_path, PLUMS, "svg", "--draft")
    assert result.exit_code == 1 and name in result.output
    assert contents(folder) == before


def test_the_record_cannot_name_files_elsewhere(tmp_path):
    folder = export(tmp_path, CARDS, "svg")
    (outside := folder.parent / "kit.pdf").write_bytes(b"mine")
    link(folder / "link.svg", outside)
    link(folder / "up", folder.parent)
    record = json.loads((folder / RECORD).read_bytes())
    claimed = ["../kit.pdf", str(outside), "link.svg", "up/kit.pdf"]
    record["files"] |= dict.fromkeys(claimed, hashlib.sha256(b"mine").hexdigest())
    (folder / RECORD).write_text(json.dumps(record), encoding="ascii")
    export(tmp_path, PLUMS, "svg")
    assert outside.read_bytes() == (folder / "link.svg").read_bytes() == b"mine"


@pytest.mark.parametrize("name", ["svg", "svg/cards_back.svg", f"svg/{RECORD}"])
def test_links_are_not_written_through(tmp_path, name):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (path := tmp_path / "out/kit" / name).parent.mkdir(parents=True)
    link(path, elsewhere if name == "svg" else elsewhere / "file")
    assert attempt(tmp_path, CARDS, "svg").exit_code == 1
    assert path.is_symlink() and not list(elsewhere.iterdir())


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"format": 1, "files": 3}', b"\xff\xfe\x00"])
def test_a_damaged_record_is_mended(tmp_path, damage):
    before = contents(folder := export(tmp_path, CARDS, "svg"))
    (folder / RECORD).write_bytes(damage)
    assert contents(export(tmp_path, CARDS, "svg")) == before


@pytest.mark.parametrize("failing", [1, 2, 4, 7])
@pytest.mark.parametrize("error", [KeyboardInterrupt, PermissionError])
def test_an_export_stopped_while_moving_files_leaves_the_last_one_whole(tmp_path, monkeypatch, failing, error):
    before, replace, moves = contents(folder := export(tmp_path, CARDS, "svg")), Path.replace, []

    def stopping(source, target):
        moves.append(source)
        if len(moves) == failing:
            raise error
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", stopping)
    assert attempt(tmp_path, PLUMS, "svg").exit_code != 0
    assert contents(folder) == before and list(folder.parent.iterdir()) == [folder]


def test_a_picture_that_goes_missing_after_the_check_stops_the_export(tmp_path):
    before = contents(folder := export(tmp_path, CARDS, "png", "--dpi", 30))
    picture = (folder / "cards_back.png").read_bytes()
    kit = write_kit(tmp_path, deck("art: {picture: a.png}"), {"a.png": picture})
    with pytest.raises(KitError, match=r"a\.png"):
        options = ExportOptions("png")
        export_kit(read_kit(kit), tmp_path / "out", options, progress=lambda *_: (kit / "a.png").unlink(True))
    assert contents(folder) == before and list(folder.parent.iterdir()) == [folder]


@pytest.mark.parametrize("to", ["png", "tgc", "pdf", "svg", "cut", "tts"])
def test_errors_stop_an_export_unless_it_is_a_draft(tmp_path, to):
    game = deck("art: {picture: absent.png}")
    result = attempt(tmp_path, game, to)
    assert result.exit_code == 1 and "game.yaml:6: error" in result.output
    assert not (tmp_path / "out").exists()
    assert names(export(tmp_path, game, to, "--draft", "--dpi", 30))


@pytest.mark.parametrize("options", [("--dpi", 0), ("--bleed", 9), ("--bleed", "wide"), ("--base-url", "example.com")])
def test_a_bad_option_is_wrong_usage(tmp_path, options):
    assert attempt(tmp_path, CARDS, "tts", *options).exit_code == 2


def test_an_option_that_the_format_does_not_use_is_named(tmp_path):
    assert "ignored" not in attempt(tmp_path, CARDS, "svg").output
    assert "--paper is ignored by svg" in attempt(tmp_path, CARDS, "svg", "--paper", "a3").output
