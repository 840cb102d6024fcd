import pytest

from punchboard.preview.pictures import Pictures
from punchboard.preview.watching import Watcher

LITTER = ["~$cards.xlsx", ".~lock.cards.ods#", "A1B2C3D4", "cards.csv~", "#game.yaml#", "4913", "art/Thumbs.db"]


@pytest.mark.parametrize("name", [*LITTER, ".git/index", "output/kit/kit.pdf", "__pycache__/rules.pyc", "../other.csv"])
def test_litter_and_output_are_not_watched(tmp_path, name):
    assert not Watcher(tmp_path / "game.yaml", print).covers((tmp_path / name).resolve())


@pytest.mark.parametrize("name", ["game.yaml", "cards.xlsx", "art", "art/deadbeef.png", "art/output/a.png"])
def test_a_kit_in_a_hidden_folder_is_watched(tmp_path, name):
    kit = tmp_path.resolve() / ".games"
    assert Watcher(kit / "game.yaml", print).covers(kit / name)


def test_a_bare_table_is_watched_alone(tmp_path):
    watcher = Watcher(tmp_path / "cards.csv", print)
    assert [name for name in ("cards.csv", "film.mp4") if watcher.covers(tmp_path.resolve() / name)] == ["cards.csv"]


def test_the_pictures_wanted_longest_ago_are_forgotten():
    pictures = Pictures(most_bytes=10)
    pictures.put("a", "aaaa")
    pictures.put("b", "bbbb")
    pictures.get("a")
    pictures.put("c", "cccc")
    assert [pictures.get(name) for name in "abc"] == [b"aaaa", None, b"cccc"]
