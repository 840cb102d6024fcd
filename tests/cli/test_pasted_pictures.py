"""Pictures inside a workbook."""

import io
import zipfile

import openpyxl
import pytest
import xlsxwriter
from odf import draw, style, table, text
from odf.opendocument import OpenDocumentSpreadsheet
from openpyxl.drawing.image import Image as Floating
from PIL import Image

from tests.mends import pasted, tries
from tests.printed import Printed, run

COLOURS = {"Oar": (255, 0, 0), "Net": (0, 255, 0), "Sail": (0, 0, 255), "Rope": (255, 0, 255), "Hook": (0, 255, 255)}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def picture(name, size=(600, 400)):
    saved = io.BytesIO()
    Image.new("RGB", size, COLOURS.get(name, (255, 255, 0))).save(saved, "png")
    return saved


def workbook(place, headers=("Name", "Art", "Text"), names=tuple(COLOURS), file="a.xlsx", top=0):
    """`place` puts each row's picture."""
    with xlsxwriter.Workbook(file) as book:
        tab = book.add_worksheet()
        tab.write_row(top, 0, headers)
        if top:
            tab.insert_image(0, 1, "logo.png", {"image_data": picture("logo"), "x_scale": 0.05, "y_scale": 0.02})
        for row, name in enumerate(COLOURS, top + 1):
            tab.set_row(row, 75)
            tab.write_row(row, 0, [{"Name": name, "Text": f"Use the {name}."}.get(header) for header in headers])
        for row, name in enumerate(COLOURS, top + 1):
            if name in names:
                place(tab, row, {"image_data": picture(name), "x_scale": 0.2, "y_scale": 0.2})


def in_cell(tab, row, options):
    tab.embed_image(row, 1, "a.png", {"image_data": options["image_data"], "description": "7"})


def over_cell(tab, row, options):
    tab.insert_image(row, 1, "a.png", options)


def dragged(tab, row, options):
    """Every other one starts in the row above, and in the column before."""
    if row % 2:
        tab.insert_image(row, 1, "a.png", {**options, "y_offset": 5})
    else:
        tab.insert_image(row - 1, 0, "a.png", {**options, "x_offset": 60, "y_offset": 90})


def art_of(folder):
    found = Printed(folder)
    assert all(f"Use the {name}." in found.text(name.lower()) for name in COLOURS)
    assert "media" not in found.all_text()
    return {name: found.colour_at(31, 30, name.lower()) for name in COLOURS}


@pytest.mark.parametrize("place", [in_cell, over_cell, dragged])
@pytest.mark.parametrize("top", [0, 2])
def test_each_card_has_its_own(tmp_path, place, top):
    workbook(place, top=top)
    result = run("build", "a.xlsx")
    assert result.exit_code == 0 and "warning" not in result.stderr
    assert art_of(tmp_path / "output/a") == COLOURS


def test_words_under_a_picture_are_kept(tmp_path):
    workbook(over_cell, headers=("Name", "Text"), file="my #1 deck.xlsx")
    assert run("build", "my #1 deck.xlsx").exit_code == 0
    (folder,) = (tmp_path / "output").iterdir()
    assert art_of(folder) == COLOURS


def test_pictures_that_are_taller_than_their_rows(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Name", "Text"])
    for row, name in enumerate(COLOURS, 2):
        book.active.append([name, f"Use the {name}."])
        book.active.add_image(Floating(picture(name)), f"F{row}")
    book.save("a.xlsx")
    assert run("build", "a.xlsx").exit_code == 0
    assert art_of(tmp_path / "output/a") == COLOURS


def test_opendocument(tmp_path):
    book, tab = OpenDocumentSpreadsheet(), table.Table(name="Cards")
    tall = style.Style(name="tall", family="table-row")
    tall.addElement(style.TableRowProperties(rowheight="3cm"))
    book.automaticstyles.addElement(tall)
    rows = [("Name", "Art", "Text"), *((name, "", f"Use the {name}.") for name in COLOURS)]
    for words, below in zip(rows, [*COLOURS, ""], strict=True):
        row = table.TableRow(stylename=tall)
        for word in words:
            row.addElement(cell := table.TableCell())
            cell.addElement(text.P(text=word))
        if below:  # It starts just above its own row.
            row.childNodes[1].addElement(frame := draw.Frame(x="0cm", y="28mm", width="3cm", height="1in"))
            frame.addElement(draw.Image(href=book.addPictureFromString(picture(below).getvalue(), "image/png")))
        tab.addElement(row)
    book.spreadsheet.addElement(tab)
    book.save("a.ods")
    assert run("build", "a.ods").exit_code == 0
    assert art_of(tmp_path / "output/a") == COLOURS


def test_a_few_beside_the_table_are_only_offered(tmp_path):
    workbook(lambda tab, row, options: tab.insert_image(row, 5, "a.png", options), ("Name", "Text"), ("Oar", "Sail"))
    said = run("build", "a.xlsx").stderr
    assert art_of(tmp_path / "output/a")["Oar"] != COLOURS["Oar"]
    again = run(*pasted(tries(said)[-1]))
    assert again.exit_code == 0 and "not printed" not in again.stderr
    assert art_of(tmp_path / "output/a")["Sail"] == COLOURS["Sail"]


def test_those_on_no_row_are_reported():
    workbook(lambda tab, row, options: tab.insert_image(row + 20, 5, "a.png", options))
    assert "warning: The 5 pictures inside the workbook are not printed." in run("build", "a.xlsx").stderr


def test_a_kit_that_is_made_from_it_prints_the_same(tmp_path):
    workbook(in_cell)
    assert run("new", "boats", "--from", "a.xlsx").exit_code == 0
    (tmp_path / "a.xlsx").unlink()
    assert run("build", "boats").exit_code == 0
    assert art_of(tmp_path / "output/boats") == COLOURS


def test_a_kit_reads_them_only_if_it_says_so(tmp_path):
    workbook(over_cell)
    (tmp_path / "game.yaml").write_text("components: {cards: {data: a.xlsx}}")
    assert run("build", ".", "--out", "out").exit_code == 0
    assert art_of(tmp_path / "out" / tmp_path.name)["Oar"] != COLOURS["Oar"]


@pytest.mark.parametrize(
    ("part", "code", "said"),
    [("xl/drawings/drawing1.xml", 0, "are not printed"), ("xl/media/image2.png", 1, "a.xlsx#xl/media/image2.png")],
)
def test_a_damaged_part_is_reported(part, code, said):
    workbook(over_cell, file="whole.xlsx")
    with zipfile.ZipFile("whole.xlsx") as whole, zipfile.ZipFile("a.xlsx", "w") as damaged:
        for name in whole.namelist():
            damaged.writestr(name, b"<a" if name == part else whole.read(name))
    result = run("build", "a.xlsx")
    assert result.exit_code == code and said in result.stderr


def test_pictures_of_whole_cards_with_only_their_counts_are_the_faces(tmp_path):
    with xlsxwriter.Workbook("a.xlsx") as book:
        tab = book.add_worksheet()
        tab.write_row(0, 0, ["Image", "Qty"])
        for row, name in enumerate(COLOURS, 1):
            tab.embed_image(row, 0, "a.png", {"image_data": picture(name, (750, 1050))})
            tab.write(row, 1, 2)
    assert run("build", "a.xlsx").exit_code == 0
    found = Printed(tmp_path / "output/a")
    assert len(found.pieces) == 10 and found.colour_at(1, 86) == COLOURS["Oar"]


@pytest.mark.parametrize("result", ["", "#NAME?", 0])
def test_a_formula_for_a_picture_on_the_web_does_not_stop_the_build(result):
    formula = '=_xlfn.IMAGE("https://example.invalid/a.png")'
    workbook(lambda tab, row, _: tab.write_formula(row, 1, formula, None, result))
    built = run("build", "a.xlsx")
    assert built.exit_code == 0 and "fetches no picture from the web, so 5 rows" in built.stderr


def test_a_logo_beside_two_columns_of_words_changes_nothing(tmp_path):
    book = openpyxl.Workbook()
    for name in COLOURS:
        book.active.append([f"Where is the {name}?", f"Under the {name}"])
    book.active.add_image(Floating(picture("logo")), "E2")
    book.save("a.xlsx")
    assert run("build", "a.xlsx").exit_code == 0
    assert Printed(tmp_path / "output/a").text(face="back").endswith("Under the Oar")
