import pytest

from punchboard.kit.tables import column_key
from tests.kit.tables.reading import read


@pytest.mark.parametrize(
    ("header", "key"),
    [
        (" Card  Name ", "card_name"),
        ("card-count", "card_count"),
        ("@image", "image"),
        ("Cou\u0302t", "coût"),
        ('Player\'s "goal"', "players_goal"),
        ("Сила", "сила"),
        ("नाम", "नाम"),
        ("⚔️ Attack", "attack"),
        ("⚔️", "crossed_swords"),
        ("2", "n_2"),
        ("None", "none_"),
        ("", "column"),
    ],
)
def test_keys(header, key):
    assert column_key(header) == key


@pytest.mark.parametrize(
    "header",
    [
        *(
            "Qty",
            "QT",
            "Count",
            "card-count",
            "Duplication",
            "# of copies",
            "Quantité",
            "Anzahl",
            "Ilość",
            "Кол-во",
            "枚数",
        ),
        "Amount",
        "Nombre",
        "Qty (2 players)",
        "Print",
    ],
)
def test_count_columns_are_found_beside_decoys(tmp_path, header):
    result = read(tmp_path, f"No,TotalCardId,Class,Name,{header}\n1,7,4,A,3\n2,8,4,B,0\n3,9,5,C,1\n")
    assert (result.counts, result.faults) == ([("A", 3), ("C", 1)], [])
    assert f"'{header}' as count" in result.note
    assert "1 row is set not to print" in result.note


def test_decoys_alone_give_no_count(tmp_path):
    result = read(tmp_path, "#,Number,Class,Amount,Name\n1,2,4,500,A\n2,2,4,100,B\n")
    assert result.counts == [("A", 1), ("B", 1)]
    assert "--column count=Number" in result.note


def test_two_count_columns_are_reported(tmp_path):
    result = read(tmp_path, "name,qty,count\nA,2,3\n")
    assert (result.counts, result.faults) == ([("A", 3)], [("warning", "two-counts", 1)])


@pytest.mark.parametrize("cell", ["3", "3.0", "3,00", "x3", "3 ×", "003", "３", "Three", "3 cards", "3枚"])
def test_ways_to_write_a_count(tmp_path, cell):
    assert read(tmp_path, f"name;count\nA;{cell}\n").counts == [("A", 3)]


@pytest.mark.parametrize("cell", ["lots", "-1", "1.5", "1,000", "2-3", "9" * 5000])
def test_other_counts_are_errors(tmp_path, cell):
    assert read(tmp_path, f"name;count\nA;{cell}\nB;?\n").faults == [("error", "bad-count", line) for line in (2, 3)]


def test_a_huge_count_is_refused(tmp_path):
    assert read(tmp_path, "name,count\nA,999999999\n").faults == [("error", "limit", 2)]


def test_headings_totals_and_blank_counts(tmp_path):
    lines = ["name,qty,cost", "FRUIT,,", "A,2,1", "B,3,1", ",5,", "name,qty,cost", "C,,1", "D,4,2", ",4,3", "Total,9,5"]
    result = read(tmp_path, "\n".join(lines))
    assert result.counts == [("A", 2), ("B", 3), ("C", 1), ("D", 4)]
    assert sorted((line, code) for _, code, line in result.faults) == sorted(
        [(7, "blank-count"), *((line, "row-left-out") for line in (2, 5, 6, 9, 10))]
    )
    assert {severity for severity, _, _ in result.faults} == {"warning"}


def test_a_card_may_be_called_total(tmp_path):
    result = read(tmp_path, "name,qty,text\nA,2,x\nTotal,2,Add them up.\nTotal War,1,\n")
    assert (result.counts, result.faults) == ([("A", 2), ("Total", 2), ("Total War", 1)], [])


def test_with_no_count_column_a_lone_cell_is_printed(tmp_path):
    assert read(tmp_path, "name,text\nA,x\nB,\nC,y\n").faults == []
    result = read(tmp_path, "name,cost,text\nFRUIT,,\nA,1,x\nB,2,y\n")
    assert (len(result.cells), result.faults) == (3, [("warning", "lone-cell", 2)])


@pytest.mark.parametrize(
    ("answers", "printed", "faults"),
    [
        (["yes", "NO", "TRUE"], "AC", []),
        (["x", "", "x"], "AC", []),
        (["", "no", ""], "AC", []),
        (["", "", ""], "ABC", []),
        (["1", "0", ""], "AC", [("warning", "blank-print", 4)]),
        (["ja", "nein", "later"], "AC", [("error", "bad-print", 4)]),
    ],
)
def test_a_print_column(tmp_path, answers, printed, faults):
    result = read(tmp_path, "name,Print?\n" + "".join(map("{},{}\n".format, "ABC", answers)))
    assert ("".join(result.column("name")), result.faults) == (printed, faults)


def test_empty_rows_of_tick_boxes_are_blank(tmp_path):
    result = read(tmp_path, "name,qty,print\nA,2,TRUE\n,,FALSE\n,,FALSE\n")
    assert (result.counts, result.faults) == ([("A", 2)], [])


def test_spreadsheet_errors_count_only_in_printed_rows(tmp_path):
    result = read(tmp_path, "name,qty,cost\nA,1,#REF!\nB,0,#REF!\nC,#N/A,1\n")
    assert result.faults == [("error", "cell-error", 2), ("error", "cell-error", 4)]


def test_cells_are_under_their_key_and_their_role(tmp_path):
    result = read(tmp_path, "Title,Effect,Flavor Text,@Image,Layout,Back,Card Back,Bite\nA,b,c,d.png,e,f,g,h\n")
    assert dict(result.table.rows[0].cells) == {
        "title": "A",
        "effect": "b",
        "flavor_text": "c",
        "image": "d.png",
        "layout": "e",
        "back": "f",
        "card_back": "g",
        "bite": "h",
        "name": "A",
        "text": "b",
        "flavour": "c",
        "art": "d.png",
        "front": "e",
    }


def test_overruling_loses_no_column(tmp_path):
    result = read(tmp_path, "Name,Card Title,Count\nSam,Apple,9\n", roles={"name": "card title", "count": "none"})
    assert result.table.rows[0].cells == {"name_2": "Sam", "card_title": "Apple", "count": "9", "name": "Apple"}
    assert (result.roles, result.counts) == ({"name": "Card Title"}, [("Apple", 1)])


def test_two_columns_may_swap_roles(tmp_path):
    result = read(tmp_path, "name,text\nlong,short\n", roles={"name": "text", "text": "name"})
    assert (result.column("name"), result.column("text"), result.cells) == (["short"], ["long"], [["long", "short"]])


def test_a_mistyped_role_or_header_gets_the_nearest(tmp_path):
    result = read(tmp_path, "name,Stock\nA,2\n", roles={"count": "Stok", "nmae": "name"})
    assert [code for _, code, _ in result.faults] == ["unknown-column", "unknown-role"]
    assert "Did you mean 'Stock'?" in result.said
    assert "Did you mean 'name'?" in result.said


def test_columns_with_one_header_are_both_kept(tmp_path):
    result = read(tmp_path, "name,text,Text,text 2\nA,b,c,d\n")
    assert (result.keys, result.cells) == (["name", "text", "text_3", "text_2"], [["A", "b", "c", "d"]])
    assert result.faults == [("warning", "duplicate-column", 1)]


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("No,Beast,Bite\n1,Wolf,4\n2,Hare,0\n", "Beast"),
        ("Card,Beast\n1,Wolf\n2,Hare\n", "Beast"),
        ("Nombre,Cantidad\nLobo,2\n", "Nombre"),
        ("suit,rank\nHearts,2\nHearts,3\n", None),
        ("dare,points\nSing a song.,2\nHop twice.,3\n", None),
    ],
)
def test_a_name_is_implied_only_when_clear(tmp_path, content, name):
    assert read(tmp_path, content).roles.get("name") == name


def test_ids(tmp_path):
    assert read(tmp_path, "id,name\n007,A\nB-2,A\n,Éclair's Wish!\n").ids == ["007", "B-2", "eclairs-wish"]
    assert read(tmp_path, "id,name\n1,A\n1,B\n").ids == ["a", "b"]
    one, two, three, heart = read(tmp_path, "name,text\nA,x\nA,y\nA,x\n♥,z\n").ids
    assert (one == three, one == two, one[:2], two[:2], heart) == (True, False, "a-", "a-", "piece")


def test_changing_a_count_changes_no_id(tmp_path):
    before = read(tmp_path, "name,text,qty\nA,x,1\nA,y,1\n").ids
    assert read(tmp_path, "name,text,qty\nA,x,5\nA,y,0\n").ids == before[:1]


def test_an_uncounted_table_keeps_every_row(tmp_path):
    result = read(tmp_path, "space,title,count\n4,,\n5,Bridge,0\n6,Well,two\n", counted=False)
    assert result.cells == [["4", "", ""], ["5", "Bridge", "0"], ["6", "Well", "two"]]
    assert (result.roles, result.said) == ({}, "")
