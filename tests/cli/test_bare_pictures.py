"""A bare table's pictures, however its cells and their files name them."""

import csv

import pytest
from PIL import Image

from tests.cli.test_bare_columns import NAMES, deck_in, table, written
from tests.mends import pasted, tries
from tests.printed import Printed, run


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "art").mkdir()


def deck_with(tmp_path, cell, file):
    with (tmp_path / "a.csv").open("w", encoding="utf-8", newline="") as saved:
        rows = csv.writer(saved)
        rows.writerow(["No.", "Name", "Image"][: 2 + bool(cell)])
        for number, name in enumerate(NAMES, 1):
            rows.writerow([number, f"Old {name}", cell.format(name)][: 2 + bool(cell)])
            Image.new("RGB", (300, 200)).save(tmp_path / "art" / file.format(name, number))
    return deck_in(tmp_path / "a.csv")


@pytest.mark.parametrize(
    ("cell", "file"),
    [
        ('"D:\\My Game\\Art\\{0}.png"', "{0}.png"),
        ("file:///C:/Users/Jo/art/Big%20{0}.png", "Big {0}.png"),
        ("https://example.invalid/o/users%2F{0}_1.png?alt=media", "{0}_1.png"),
        ("{{{{ images.big_{0}.url }}}}", "big_{0}.png"),
        ("", "Old {0} final.png"),
        ("", "old_{0}_art.png"),
        ("", "card_00{1}.png"),
    ],
)
def test_the_art_is_found(tmp_path, cell, file):
    assert deck_with(tmp_path, cell, file).rows[0].cells["art"] == "art/" + file.format("Oar", 1)


def test_a_picture_on_the_web_is_not_taken_for_one_of_another_name(tmp_path):
    assert not deck_with(tmp_path, "https://example.invalid/{0}.jpg", "{0}.png").rows[0].cells["art"]


def test_a_back_beside_the_table_is_offered(tmp_path):
    Image.new("RGB", (750, 1050), "#ff0000").save(tmp_path / "back.png")
    written(tmp_path, "a.csv", table("Name,Cost", "{name},{n}"))
    assert run(*pasted(tries(run("build", "a.csv").stderr)[-1])).exit_code == 0
    assert Printed(tmp_path / "output/a").colour_at(30, 40, "oar", "back")[:3] == (255, 0, 0)
