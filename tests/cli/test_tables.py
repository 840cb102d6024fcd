"""A bare table, from the command line to the page."""

import openpyxl
from PIL import Image

from tests.printed import Printed, run


def build(table, *options):
    result = run("build", table, "--out", table.parent / "out", *options)
    assert result.exit_code == 0, result.stderr
    return Printed(table.parent / "out" / table.stem), result.stderr


def test_a_workbook_prints_with_no_set_up(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Remember the milk"])
    tab = book.create_sheet("Deck")
    rows = [
        ["Card Name", "Qty", "Rules Text", "Image", "Serial", "Power"],
        ["Imp", 2, "NO 1/11", "Art\\Imp.PNG", 1, "+1"],
        ["Ogre", 0, "x", "", 2, 3],
    ]
    for row in rows:
        tab.append(row)
    tab["E2"].number_format = "000"
    book.save(tmp_path / "cards.xlsx")
    (tmp_path / "art").mkdir()
    Image.new("RGB", (900, 600), "red").save(tmp_path / "art/imp.png")
    deck, said = build(tmp_path / "cards.xlsx", "--sheet", "deck")
    assert [(entry["name"], entry["copy"], entry["page"]) for entry in deck.pieces] == [("Imp", 1, 1), ("Imp", 2, 1)]
    assert all(words in deck.text() for words in ("Imp", "NO 1/11", "001", "+1"))
    assert deck.colour_at(32, 30) == (255, 0, 0)
    assert "'Qty' as count" in said


def test_options_overrule_what_is_recognised(tmp_path):
    (tmp_path / "talia.csv").write_bytes("Rzecz;Ile;Class\nŻółw;3;7\n".encode("cp1250"))
    options = ["--encoding", "cp1250", "--column", "name=rzecz", "--column", "count=Ile", "--size", "tarot"]
    deck, _ = build(tmp_path / "talia.csv", *options, "--template", "illustrated")
    assert [(entry["name"], sorted(entry["box"][2:])) for entry in deck.pieces] == [("Żółw", [69.85, 120.65])] * 3
    assert "7" in deck.text()


def test_a_flash_cards_back_column_is_not_taken_for_a_template(tmp_path):
    (tmp_path / "words.csv").write_text("front,back\nchien,dog\nchat,cat\n", encoding="utf-8")
    cards = build(tmp_path / "words.csv")[0]
    sides = [(cards.text(entry["id"]), cards.text(entry["id"], "back")) for entry in cards.pieces[:2]]
    assert sides == [("chien", "chien dog"), ("chat", "chat cat")]  # a back repeats a short question
