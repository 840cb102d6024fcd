import subprocess
import sys

import pytest

from punchboard.kit import limits
from punchboard.kit.folder import Folder
from punchboard.kit.tables import read_table
from punchboard.problems import Problems, Source
from tests.kit.tables.reading import read, refusal

CLEAN = 'name,count,text\nApple,2,"Draw, then discard."\nPear,1,+1\n'
CELLS = [["Apple", "2", "Draw, then discard."], ["Pear", "1", "+1"]]
SEMICOLONS = "name;count;text\nApple;2;Draw, then discard.\nPear;1;+1\n"


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.rstrip(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\r\n"),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("\n", "\n\n,,\n  \n"),
        CLEAN + "\x1a",
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-32"),
        SEMICOLONS,
        SEMICOLONS.replace(";", "\t"),
        SEMICOLONS.replace(";", " | "),
        "| name | count | text |\n|---|--:|---|\n| Apple | 2 | Draw, then discard. |\n| Pear | 1 | +1 |",
        "sep=;\n" + SEMICOLONS,
        "sep=^\n" + SEMICOLONS.replace(";", "^"),
        "Orchard, by Sam, draft 3\n\n" + SEMICOLONS,
        "Orchard,,\nVersion:,3,\n,,\n" + CLEAN,
        "# one row a card, in any order, please\n" + CLEAN,
        ' NAME , "Count" ,Text\n Apple , 2, "Draw, then discard." \nPear,1,+1',
        ',name,count,,text\n,Apple,2,,"Draw, then discard."\n,Pear,1,,+1',
        CLEAN.replace("\n", "," * 1000 + "\n"),
    ],
    ids=range(24),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, content):
    result = read(tmp_path, content)
    assert (result.keys, result.cells, result.faults) == (["name", "count", "text"], CELLS, [])


def test_cells_stay_as_typed(tmp_path):
    result = read(tmp_path, 'name;text\nA;001\nB;NO\nC;1/11\nD;-2\nE;1,5\nF;="007"\nG;{{FIRE}}%n\nH;art\\a b.png\n')
    assert result.column("text") == ["001", "NO", "1/11", "-2", "1,5", "007", "{{FIRE}}%n", "art\\a b.png"]


def test_rows_know_their_file_and_first_line(tmp_path):
    (tmp_path / "Data").mkdir()
    (tmp_path / "Data" / "Cards.csv").write_bytes(b'sep=,\r\nname,text\r\n\r\nA,"one\r\ntwo"\r\nB,x\r\n')
    rows = read_table(Folder(tmp_path), "Data\\Cards.csv", Problems()).rows
    assert [row.source for row in rows] == [Source("Data/Cards.csv", 4), Source("Data/Cards.csv", 6)]
    assert rows[0].cells["text"] == "one\ntwo"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('"Run," she said', '"Run," she said'),
        ('"Yes" or "no"', '"Yes" or "no"'),
        ('Move 6" north', 'Move 6" north'),
        ('"A \\"big\\", red one"', 'A "big", red one'),
        ('"A ""big"" one"', 'A "big" one'),
    ],
)
def test_quotation_marks_typed_by_hand_are_kept(tmp_path, typed, meant):
    result = read(tmp_path, f'name,text,count\nA,{typed},2\nB,"x\ny",1\n')
    assert (result.cells, result.faults) == ([["A", meant, "2"], ["B", "x\ny", "1"]], [])


@pytest.mark.parametrize("later", ["plain", '"quoted"'])
def test_an_unclosed_quote_is_an_error_and_swallows_no_row(tmp_path, later):
    result = read(tmp_path, f'name,text\nA,"Draw\nB,{later}\nC,x\n')
    assert (result.column("name"), result.faults) == (["A", "B", "C"], [("error", "unclosed-quote", 2)])


def test_rows_swallowed_between_two_stray_quotes_are_reported(tmp_path):
    result = read(tmp_path, 'name,text,count\nA,"Draw,1\nB,Hide,2\nC,Move 6",3\n')
    assert result.faults == [("warning", "unclosed-quote", 2)]


def test_short_rows_are_padded_and_long_ones_reported(tmp_path):
    result = read(tmp_path, "name,cost,text\nA,1\nB,1,5,Draw\nC,2,x\nD,2,5,\nE,3,y\n")
    assert result.cells[0][:3] == ["A", "1", ""]
    assert result.faults == [("error", "extra-cells", 3), ("warning", "extra-cells", 5)]


def test_rows_saved_as_single_cells_are_an_error(tmp_path):
    assert read(tmp_path, '"name,count"\n"A,2"\n"B,1"\n').faults == [("error", "separator", 1)]


def test_a_row_with_another_separator_is_reported(tmp_path):
    assert ("warning", "separator", 3) in read(tmp_path, "name,cost\nA,1\nB;2\nC,3\n").faults


@pytest.mark.parametrize("header", ["text", "Dares"])
def test_one_column_of_sentences_is_not_split_at_commas(tmp_path, header):
    sentences = ["Sing, loudly.", "Hop.", "Stop; go.", "Nod."]
    assert read(tmp_path, "\n".join([header, *sentences])).cells == [[sentence] for sentence in sentences]


@pytest.mark.parametrize(
    "content", ["Apple,Fruit,3\nLeek,Root,2\n", "Apple,Attack,3\nLeek,Root,2\n", "Apple,Ability,x\nLeek,Ability,y\n"]
)
def test_with_no_header_the_first_row_is_a_piece(tmp_path, content):
    result = read(tmp_path, content)
    assert result.counts == [("Apple", 1), ("Leek", 1)]
    assert result.keys == ["column_a", "column_b", "column_c"]
    assert result.faults == [("warning", "no-header", 1)]


def test_a_column_with_no_header_can_be_given_a_role(tmp_path):
    assert read(tmp_path, "Apple,3\nLeek,2\n", roles={"count": "B"}).counts == [("Apple", 3), ("Leek", 2)]
    assert read(tmp_path, "name,,cost\nA,4,1\n", roles={"count": "column_b"}).counts == [("A", 4)]


def test_a_first_row_that_may_be_a_piece_is_reported(tmp_path):
    result = read(tmp_path, "Apple\nPear\nPlum\n")
    assert (result.cells, result.faults) == ([["Pear"], ["Plum"]], [("warning", "doubtful-header", 1)])


@pytest.mark.parametrize(
    ("header", "keys"),
    [("Beast,Bite,Speed,Size", ["beast", "bite", "speed", "size"]), ("Beast,1,2,3", ["beast", "n_1", "n_2", "n_3"])],
)
def test_unusual_headers_are_headers(tmp_path, header, keys):
    result = read(tmp_path, f"My zoo\n{header}\nWolf,4,2,2\nHare,0,5,1\n")
    assert (result.keys, result.counts, result.faults) == (keys, [("Wolf", 1), ("Hare", 1)], [])
    assert "starts on line 2" in result.note


def test_a_row_of_group_labels_above_the_header_is_reported(tmp_path):
    result = read(tmp_path, "About,,Stats,\nName,Type,Cost,Bite\nWolf,Beast,1,4\n")
    assert (result.counts, result.faults) == ([("Wolf", 1)], [("warning", "row-left-out", 1)])


@pytest.mark.parametrize(
    ("content", "code", "words"),
    [
        ("", "empty-table", "empty"),
        (",,\n\n", "empty-table", "empty"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "not-a-table", "password"),
        ("<!DOCTYPE html><html>", "not-a-table", "web page"),
        ("{\\rtf1 name}", "not-a-table", "rich text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "encoding", "not a text file"),
    ],
)
def test_other_files_are_named_for_what_they_are(tmp_path, content, code, words):
    fault = refusal(tmp_path, content)
    assert (fault.code, words in fault.message) == (code, True)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: "name\n" + "a\n" * (limits.ROWS + 1), "rows"),
        (lambda: "name,text\na," + "x" * (limits.CELL_CHARACTERS + 1), "characters in a cell"),
        (lambda: 'name,text\na,"' + "x" * 200_000 + '"', "characters in a cell"),
        (lambda: ",".join(f"h{n}" for n in range(limits.COLUMNS + 1)), "columns"),
        (lambda: ",".join(["name"] * 900) + "\na" * 3000, "cells"),
        (lambda: "\n" * (limits.TABLE_LINES + 1), "lines"),
        (lambda: "," * (limits.LINE_CHARACTERS + 1), "characters in a line"),
    ],
)
def test_input_past_a_limit_is_refused(tmp_path, make, words):
    fault = refusal(tmp_path, make())
    assert (fault.code, words in fault.message) == ("limit", True)


def test_reading_a_csv_imports_nothing_slow(tmp_path):
    (tmp_path / "cards.csv").write_text(CLEAN, encoding="utf-8")
    script = (
        "import sys, pathlib; from punchboard.kit import folder, tables; from punchboard.problems import Problems;"
        "tables.read_table(folder.Folder(pathlib.Path(sys.argv[1])), 'cards.csv', Problems()); print(*sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, encoding="utf-8", check=True)
    assert {"yaml", "jinja2", "punchboard.kit.tables.workbook"}.isdisjoint(done.stdout.split())
