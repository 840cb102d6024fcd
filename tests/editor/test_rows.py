"""Changes to rows, in files as people really save them."""

import base64
import io

import openpyxl
import pytest
from PIL import Image

from punchboard import bundled
from punchboard.problems import Fault
from tests.editor.editing import Editing
from tests.editor.test_yaml_file import TRICKY
from tests.printed import link, write_kit

GAME = "components:\n  cards: {data: cards.csv}\n"
MESSY = "sep=;\r\nMy deck;;;\r\n\r\nName;;Anzahl;Text\r\n"
MESSY += 'Bär; ;2;"Zwei\r\nZeilen"\r\nAus;;0;Nie\r\n "Öl" ;;1\r\nEnde;;1;Größe'


def editing(tmp_path, table, game=GAME, name="cards.csv"):
    return Editing(write_kit(tmp_path, game, {name: table}))


def upload(name, data, kind="picture"):
    return {"upload": {"name": name, "kind": kind, "data": base64.b64encode(data).decode()}}


def png(colour="red"):
    Image.new("RGB", (400, 400), colour).save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


@pytest.mark.parametrize("codec", ["cp1252", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("change", "asked", "old", "new"),
    [
        ("set_cells", {"cells": [[0, "anzahl", "12"]]}, "; ;2;", "; ;12;"),
        ("set_cells", {"cells": [[1, "text", "a; é"]]}, ";Nie", ';"a; é"'),
        ("set_cells", {"cells": [[2, "name", "Ei"]]}, ' "Öl" ;', ' "Ei";'),
        ("set_cells", {"cells": [[2, "text", "Neu"]]}, ";;1\r\n", ";;1;Neu\r\n"),
        ("set_cells", {"cells": [[3, "text", "+1 Karte"]]}, "Größe", '" +1 Karte"'),
        ("copy_row", {"row": 0}, "Aus", 'Bär; ;2;"Zwei\r\nZeilen"\r\nAus'),
        ("add_row", {"row": 3}, "Größe", "Größe\r\nNew card;;1;"),
        ("remove_row", {"row": 0}, 'Bär; ;2;"Zwei\r\nZeilen"\r\n', ""),
        ("remove_row", {"row": 3}, "\r\nEnde;;1;Größe", ""),
    ],
)
def test_only_its_own_characters_change(tmp_path, codec, change, asked, old, new):
    editor = editing(tmp_path, MESSY.encode(codec))
    editor.change(change, **asked)
    assert (editor.kit / "cards.csv").read_bytes() == MESSY.replace(old, new).encode(codec)


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("cards.csv", "name,text\nA,x\nB,y\n"),
        ("cards.tsv", "name\ttext\rA\tx\rB\ty\r"),
        ("cards.yaml", "cards:\n- name: A\n  text: x\n- {name: B, text: y}\n"),
    ],
)
def test_typed_text_stays_text(tmp_path, name, table):
    editor = editing(tmp_path, table, GAME.replace("cards.csv", name), name)
    for typed in (*TRICKY, '="007"', "=1+1", '"Hi," he said', '"', "a;b|c", "-2"):
        editor.change("set_cells", cells=[[0, "text", typed]])
        cells = [row.cells["text"] for row in editor.snapshot.kit.components["cards"].rows]
        assert cells == [typed.strip().replace("\u2028", "\n"), "y"]


def test_a_letter_that_the_encoding_lacks_is_refused_until_the_file_is_converted(tmp_path):
    editor = editing(tmp_path, "name\r\nBär\r\n".encode("cp1252"), GAME.replace("}", ", encoding: cp1252}"))
    with pytest.raises(Fault, match="cp1252, which has no '→'"):
        editor.change("set_cells", cells=[[0, "name", "Bär →"]])
    editor.change("save_as_utf8")
    editor.change("set_cells", cells=[[0, "name", "Bär →"]])
    assert (editor.kit / "cards.csv").read_bytes() == "name\r\nBär →\r\n".encode("utf-8-sig")
    assert editor.text() == GAME


def test_rows_in_game_yaml(tmp_path):
    game = "components:\n  cards:\n    rows:\n      - Apple  # bare\n      - {Name: Leek, stats: {hp: 1}}\n"
    editor = Editing(write_kit(tmp_path, game))
    editor.change("set_cells", cells=[[1, "stats_hp", "2"], [0, "name", "Pear"]])
    editor.change("copy_row", row=1)
    editor.change("add_row", row=2)
    editor.change("remove_row", row=1)
    assert editor.text() == game.replace("Apple", "Pear").replace("1", "2") + "      - {Name: New card}\n"
    editor.change("set_cells", cells=[[0, "stats_hp", "5"]])
    assert editor.view("deck")["table"]["rows"][0]["cells"] == ["Pear", "5"]


def test_a_workbook_and_a_linked_table_are_shown_but_not_written(tmp_path):
    book = openpyxl.Workbook()
    for row in (["name", "text"], ["Apple", "Crisp"]):
        book.active.append(row)
    book.save(stream := io.BytesIO())
    game = "components:\n  book: {data: a.xlsx}\n  linked: {data: b.csv, link: 'https://example.com/b.csv'}\n"
    editor = Editing(write_kit(tmp_path, game, {"a.xlsx": stream.getvalue(), "b.csv": "name,text\nApple,Crisp\n"}))
    before = editor.contents()
    for component, why in (("book", "workbook"), ("linked", "linked table")):
        table = editor.view("deck", component=component)["table"]
        assert why in table["why"]
        assert [row["cells"] for row in table["rows"]] == [["Apple", "Crisp"]]
        with pytest.raises(Fault, match=why):
            editor.change("set_cells", component=component, cells=[[0, "name", "Pear"]])
    assert editor.contents() == before


def test_a_picture_gets_a_column_and_a_safe_name_and_overwrites_nothing(tmp_path):
    editor = editing(tmp_path, "name\nApple\nLeek, wild\nPlum\n")
    editor.change("set_picture", row=0, value=upload("../../My Apple.exe", png()))
    editor.change("set_picture", row=1, value=upload("C:\\my apple.png", png("blue")))
    editor.change("set_picture", row=2, value=upload("my-apple.png", png()))
    assert editor.text("cards.csv") == (
        'name,art\nApple,art/my-apple.png\n"Leek, wild",art/my-apple-2.png\nPlum,art/my-apple.png\n'
    )
    assert (editor.kit / "art/my-apple.png").read_bytes() == png()
    editor.change(
        "set_game",
        path=["theme", "fonts", "title"],
        value=upload("x", bundled.font_file("Bangers").read_bytes(), "font"),
    )
    assert "title: fonts/x.ttf" in editor.text()


@pytest.mark.parametrize(
    ("data", "kind"), [(b"MZ", "picture"), (png()[:-40], "picture"), (b"<html></html>", "picture"), (png(), "font")]
)
def test_an_upload_that_would_not_print_is_refused(tmp_path, data, kind):
    editor = editing(tmp_path, "name\nApple\n")
    before = editor.contents()
    with pytest.raises(Fault):
        editor.change("set_picture", row=0, value=upload("a.png", data, kind))
    assert editor.contents() == before


def test_a_link_does_not_lead_a_write_out_of_the_kit(tmp_path):
    editor = editing(tmp_path, "name\nApple\n")
    (tmp_path / "elsewhere").mkdir()
    link(editor.kit / "art", tmp_path / "elsewhere")
    with pytest.raises(Fault, match="outside the kit"):
        editor.change("set_picture", row=0, value=upload("a.png", png()))
    assert not list((tmp_path / "elsewhere").iterdir())
