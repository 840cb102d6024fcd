"""Formatting inside a workbook's cells, and workbooks as less usual programs write them."""

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from tests.kit.tables.reading import read, unzipped, zipped
from tests.kit.tables.test_workbooks import ods_cell, ods_row, ods_with, xlsx, xlsx_with

FONTS = {"b": {"b": True}, "i": {"i": True}, "s": {"strike": True}, "sup": {"vertAlign": "superscript"}}
FONTS["sub"] = {"vertAlign": "subscript"}
PROPERTIES = {
    "b": 'fo:font-weight="bold"',
    "i": 'fo:font-style="italic"',
    "s": 'style:text-line-through-style="solid"',
    "sup": 'style:text-position="33% 58%"',
    "sub": 'style:text-position="sub 58%"',
}


def styled_ods(rows):
    parts = unzipped(ods_with(rows))
    styles = "".join(
        f'<style:style style:name="{name}"><style:text-properties {properties}/></style:style>'
        for name, properties in PROPERTIES.items()
    )
    parts["content.xml"] = parts["content.xml"].replace("<office:body>", f"{styles}<office:body>")
    return zipped(parts)


def xlsx_of(runs):
    blocks = [TextBlock(InlineFont(**FONTS[style]), text) if style else text for style, text in runs]
    return xlsx(cards=[["name", "text"], ["Apple", CellRichText(*blocks)]])


def ods_of(runs):
    spans = "".join(f'<text:span text:style-name="{style}">{text}</text:span>' for style, text in runs)
    return styled_ods(ods_row(ods_cell("Apple"), ods_cell(spans)))


@pytest.mark.parametrize(("make", "name"), [(xlsx_of, "a.xlsx"), (ods_of, "a.ods")])
@pytest.mark.parametrize(
    ("runs", "text", "codes"),
    [
        ([("", "Deal "), ("s", "3"), ("", "2 damage")], "Deal 2 damage", ["struck-text"]),
        ([("", "Draw "), ("s", "two"), ("", " one")], "Draw one", ["struck-text"]),
        ([("s", "Old rule.")], "", ["struck-text"]),
        ([("", "Score 2"), ("sup", "3"), ("", " for H"), ("sub", "2")], "Score 2<sup>3</sup> for H<sub>2</sub>", []),
        ([("b", "Flying "), ("i", "(it flies)")], "<b>Flying</b> <i>(it flies)</i>", []),
        ([("b", "All "), ("b", "bold")], "All bold", []),
    ],
)
def test_runs_are_kept_as_markup_or_struck_out(tmp_path, make, name, runs, text, codes):
    result = read(tmp_path, make(runs), name)
    assert (result.column("text"), result.faults) == ([text], [("warning", code, 2) for code in codes])


def test_a_row_struck_by_its_cells_style_is_left_out_and_a_header_is_never_formatted(tmp_path):
    def strike(book):
        book["cards"]["B1"] = CellRichText("te", TextBlock(InlineFont(b=True), "xt"))
        for cell in book["cards"][2]:
            cell.font = Font(strike=True)

    struck = 'table:style-name="s"'
    rows = ods_row(ods_cell("Plum", struck), ods_cell("3", struck)) + ods_row(ods_cell("Pear"), ods_cell("Swap."))
    books = {"a.xlsx": xlsx(strike, cards=[["name", ""], ["Plum", 3], ["Pear", "Swap."]]), "a.ods": styled_ods(rows)}
    for name, data in books.items():
        result = read(tmp_path, data, name)
        assert (result.keys, result.cells) == (["name", "text"], [["Pear", "Swap."]])
        assert result.faults == [("warning", "struck-text", 2)]


def test_blank_attributes_are_absent_and_shown_text_beats_a_value(tmp_path):
    row = '<row r=""><c r="" s="" t=""><v>7</v></c><c t="inlineStr"><v>7.0</v><is><t>007</t></is></c></row>'
    assert read(tmp_path, xlsx_with(row), "a.xlsx").cells == [["7", "007"]]
    cells = ods_cell("7", 'table:number-columns-repeated="" table:style-name=""'), ods_cell("007", 'office:value="7"')
    assert read(tmp_path, ods_with(ods_row(*cells)), "a.ods").cells == [["7", "007"]]


def test_an_ods_value_with_no_shown_text_is_doubted_if_it_had_a_format(tmp_path):
    cell = '<table:table-cell office:value-type="percentage" office:value="0.25"/>'
    result = read(tmp_path, ods_with(ods_row(ods_cell("Apple"), cell)), "a.ods")
    assert (result.column("text"), result.faults) == (["0.25"], [("warning", "cell-format", 2)])
