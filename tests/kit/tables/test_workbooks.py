import datetime
import io
import zipfile

import openpyxl
import pytest
from odf import opendocument, table, text
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from punchboard.kit import limits
from tests.kit.tables.reading import read, refusal, unzipped, zipped

DECK = [["Name", "Qty", "Text"], ["Apple", 2.0, "One\ntwo"], [], ["Pear", 1, "001"]]


def xlsx(change=None, **tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    if change:
        change(book)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def ods(**tabs):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in tabs.items():
        book.spreadsheet.addElement(tab := table.Table(name=name))
        for values in rows:
            tab.addElement(row := table.TableRow())
            for value in values:
                row.addElement(cell := table.TableCell())
                for line in (value if isinstance(value, str) else f"{value:g}").split("\n"):
                    cell.addElement(text.P(text=line))
    data = io.BytesIO()
    book.write(data)
    return data.getvalue()


def xlsx_with(rows, before=""):
    """A workbook whose rows, after the headers name and text, are the given XML."""
    parts = unzipped(xlsx(cards=[["name", "text"]]))
    name = "xl/worksheets/sheet1.xml"
    parts[name] = before + parts[name].replace("</sheetData>", f"{rows}</sheetData>")
    return zipped(parts)


def ods_with(rows):
    parts = unzipped(ods(cards=[["name", "text"]]))
    parts["content.xml"] = parts["content.xml"].replace("</table:table>", f"{rows}</table:table>")
    return zipped(parts)


def ods_row(*cells, attributes=""):
    return f"<table:table-row {attributes}>{''.join(cells)}</table:table-row>"


def ods_cell(shown, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{shown}</text:p></table:table-cell>"


both = pytest.mark.parametrize(("make", "name"), [(xlsx, "a.xlsx"), (ods, "a.ods")])


@both
def test_a_deck_under_a_title(tmp_path, make, name):
    result = read(tmp_path, make(cards=[["Orchard"], *DECK]), name)
    assert (result.cells, result.faults) == ([["Apple", "2", "One\ntwo"], ["Pear", "1", "001"]], [])
    assert [str(row.source) for row in result.table.rows] == [f"{name}:3", f"{name}:5"]


@both
def test_the_first_tab_with_a_deck_is_read_and_the_others_are_named(tmp_path, make, name):
    data = make(Empty=[], About=[["Read me"], ["Print it."]], Fruit=DECK, Root_crops=[["name"], ["Leek"]])
    result = read(tmp_path, data, name)
    assert (result.ids, result.faults) == (["apple", "pear"], [("warning", "other-tabs", None)])
    assert "tab 'Fruit' of 4" in result.note
    assert "also tables in 'Root_crops'." in result.said
    for sheet in ("root crops", "4"):
        result = read(tmp_path, data, name, sheet=sheet)
        assert (result.ids, result.faults) == (["leek"], [])
    assert refusal(tmp_path, data, name, sheet="Friut").hint == "Did you mean 'Fruit'?"
    assert refusal(tmp_path, data, name, sheet="Empty").code == "empty-table"


@both
def test_a_workbook_is_known_by_its_content(tmp_path, make, name):
    assert read(tmp_path, make(cards=DECK), "misnamed.csv").ids == ["apple", "pear"]
    assert refusal(tmp_path, make(cards=DECK)[:-200], name).code == "bad-workbook"
    assert refusal(tmp_path, zipped({"word/document.xml": "<a/>"}), name).code == "bad-workbook"


def test_xlsx_cells_read_as_shown(tmp_path):
    rich = CellRichText("a ", TextBlock(InlineFont(b=True), "bold"), " one")
    values = [(7, "000"), (0.25, "0%"), (datetime.date(2024, 1, 11), "m/d"), (True, "General"), (rich, "General")]

    def change(book):
        book.epoch = CALENDAR_MAC_1904
        for row, (value, code) in enumerate(values, 2):
            book["cards"].cell(row, 1, value).number_format = code

    result = read(tmp_path, xlsx(change, cards=[["text"]]), "a.xlsx")
    assert (result.column("text"), result.faults) == (["007", "25%", "1/11", "TRUE", "a <b>bold</b> one"], [])


def test_a_date_in_the_authors_own_style_is_reported(tmp_path):
    def change(book):
        book["cards"]["B2"].number_format = "mm-dd-yy"  # the built-in short date

    result = read(tmp_path, xlsx(change, cards=[["name", "text"], ["A", 45302]]), "a.xlsx")
    assert (result.column("text"), result.faults) == (["2024-01-11"], [("warning", "cell-format", 2)])


def test_unsolved_formulas_count_only_in_printed_rows(tmp_path):
    rows = [["name", "qty", "cost"], ["A", 1, "=1+1"], ["B", 0, "=1+1"], ["C", "=2", 1], [None, "=SUM(B2:B4)"]]
    result = read(tmp_path, xlsx(cards=rows), "a.xlsx")
    assert result.faults == [("warning", "row-left-out", 5), ("error", "formula", 2), ("error", "formula", 4)]
    assert "Cell C2 has a formula" in result.said


@pytest.mark.parametrize(
    ("cell", "shown", "faults"),
    [
        ("<c><f>1+1</f><v>2</v></c>", "2", []),
        ('<c t="str"><f>""</f><v></v></c>', "", []),
        ('<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', "#DIV/0!", [("error", "cell-error", 2)]),
        ("<c><f>1+1</f><v>0</v></c>", "0", [("warning", "formula", 2)]),
        ('<c t="inlineStr"><is><t>a_x000D_\nb</t><rPh><t>ay</t></rPh></is></c>', "a\nb", []),
    ],
)
def test_xlsx_cells_as_other_programs_write_them(tmp_path, cell, shown, faults):
    result = read(tmp_path, xlsx_with(f"<row><c><v>1</v></c>{cell}</row>"), "a.xlsx")
    assert (result.cells, result.faults) == ([["1", shown]], faults)


def test_xlsx_merged_cells_and_hidden_rows_and_tabs(tmp_path):
    def change(book):
        book["old"].sheet_state = "hidden"
        book["cards"].merge_cells("A1:B1")
        book["cards"].merge_cells("B3:B4")
        book["cards"].row_dimensions[4].hidden = True

    rows = [["Orchard"], ["name", "type"], ["A", "Fruit"], ["B"], ["C"]]
    result = read(tmp_path, xlsx(change, old=DECK, cards=rows), "a.xlsx")
    assert result.cells == [["A", "Fruit"], ["B", "Fruit"], ["C", ""]]
    assert result.faults == [("warning", "hidden-rows", 4)]


def test_ods_number_styles_are_passed_over_and_a_text_document_is_refused(tmp_path):
    parts = unzipped(ods(cards=DECK))
    style = "<number:number-style><number:text>%</number:text></number:number-style><office:body>"
    styled = parts["content.xml"].replace("<office:body>", style)
    assert read(tmp_path, zipped({"content.xml": styled}), "a.ods").ids == ["apple", "pear"]
    document = styled.replace("office:spreadsheet", "office:text")
    assert refusal(tmp_path, zipped({"content.xml": document}), "a.ods").code == "bad-workbook"


def test_ods_repeats_merges_comments_and_padding(tmp_path):
    comment = "<office:annotation><text:p>Too strong?</text:p></office:annotation>"
    spaced = '<text:p>a<text:s text:c="2"/><text:span>b</text:span><text:line-break/>c</text:p>'
    rows = [
        ods_row(ods_cell("x", 'table:number-columns-repeated="2"'), attributes='table:number-rows-repeated="2"'),
        ods_row(ods_cell("A"), ods_cell("25 %", 'office:value="0.25" table:number-rows-spanned="2"')),
        ods_row(ods_cell("B"), "<table:covered-table-cell/>", attributes='table:visibility="collapse"'),
        ods_row(ods_cell("C"), f"<table:table-cell>{comment}{spaced}</table:table-cell>"),
        ods_row(ods_cell("D"), '<table:table-cell table:formula="of:=1+1"/>'),
        ods_row(ods_cell("E"), ods_cell("Err:502", 'calcext:value-type="error"')),
        ods_row(
            '<table:table-cell table:number-columns-repeated="16384"/>',
            attributes='table:number-rows-repeated="1048000"',
        ),
    ]
    result = read(tmp_path, ods_with("".join(rows)), "a.ods")
    assert result.column("text") == ["x", "x", "25 %", "25 %", "a  b\nc", "=1+1", "#ERROR!"]
    assert result.faults == [("warning", "hidden-rows", 5), ("error", "formula", 7), ("error", "cell-error", 8)]


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: xlsx_with(" " * (limits.WORKBOOK_BYTES + 1)), "limit"),
        (lambda: xlsx_with("".join(f'<row><c r="XFD{n}"><v>1</v></c></row>' for n in range(2, 999))), "limit"),
        (lambda: xlsx_with("<a>" * 50_000), "bad-workbook"),
        (lambda: xlsx_with(f'<row r="{"1" * 2_000_000}"/>'), "bad-workbook"),
        (lambda: xlsx_with("", before='<!DOCTYPE a [<!ENTITY b "c">]>'), "bad-workbook"),
        (lambda: zipped(unzipped(xlsx(cards=DECK)), zipfile.ZIP_BZIP2), "bad-workbook"),
        (lambda: ods_with(ods_row(ods_cell("x"), attributes='table:number-rows-repeated="999999999"')), "limit"),
        (lambda: ods_with(ods_row(ods_cell("x", 'table:number-columns-repeated="999999999"'))), "limit"),
        (lambda: ods_with(ods_row(ods_cell('x<text:s text:c="999999999"/>' * 500))), "limit"),
    ],
)
def test_bombs_are_refused(tmp_path, make, code):
    assert refusal(tmp_path, make(), "a.xlsx").code == code
