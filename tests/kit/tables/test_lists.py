import pytest

from punchboard.kit.tables import combined_table, inline_table
from punchboard.kit.yaml_reader import parse_yaml
from punchboard.problems import Fault, Problems
from tests.kit.tables.reading import Reading, read, refusal


def typed(make, text, **options):
    problems = Problems()
    return Reading(make(parse_yaml(text, "game.yaml", problems), problems, **options), problems)


def test_inline_entries_with_only_a_name_are_pieces():
    result = typed(inline_table, "- Apple\n- {Title: Pear}\n- {title: Plum, count: 3}\n- {title: Fig, count: 0}\n")
    assert (result.counts, result.keys, result.said) == (
        [("Apple", 1), ("Pear", 1), ("Plum", 3)],
        ["title", "count"],
        "",
    )
    assert [row.source.line for row in result.table.rows] == [1, 2, 3]


def test_lists_and_mappings_inside_an_entry():
    result = typed(inline_table, "- {name: A, tags: [x, y], text: [Draw., Discard.], stats: {bite: 2}}")
    assert result.table.rows[0].cells == {"name": "A", "tags": "x, y", "text": "Draw.\nDiscard.", "stats_bite": "2"}


def test_faults_in_inline_rows_have_their_lines():
    result = typed(inline_table, "- [A, 2]\n- {name: B, count: lots}\n- {name: C, Name: D}\n")
    assert sorted(result.faults) == [("error", "bad-count", 2), ("error", "bad-row", 1), ("error", "duplicate-key", 3)]


def test_in_a_list_a_row_without_a_print_key_is_printed():
    assert typed(inline_table, "[{name: A, print: yes}, B]").ids == ["a", "b"]


def test_combinations():
    result = typed(combined_table, 'suit: [{suit: Hearts, symbol: "♥"}, {suit: Clubs, symbol: "♣"}]\nrank: [A, 2]')
    assert result.cells == [["Hearts", "♥", "A"], ["Hearts", "♥", "2"], ["Clubs", "♣", "A"], ["Clubs", "♣", "2"]]
    assert (result.ids, result.said) == (["hearts-a", "hearts-2", "clubs-a", "clubs-2"], "")


def test_a_range_stands_for_its_numbers():
    assert typed(combined_table, "number: {from: 9, to: 11}").cells == [["9"], ["10"], ["11"]]
    with pytest.raises(Fault, match="combinations"):
        typed(combined_table, "number: {from: 1, to: 999999999}")


def test_counts_multiply_and_other_keys_may_not_clash():
    result = typed(combined_table, "a: [{a: x, count: 2}]\nb: [{b: y, count: 3}, z]")
    assert result.counts == [("x-y", 6), ("x-z", 2)]
    clash = typed(combined_table, "a: [{a: x, Icon: p}]\nb: [{b: y, icon: q}]")
    assert clash.faults == [("error", "bad-combine", 2)]


@pytest.mark.parametrize(
    ("text", "words"),
    [("rank: []", "needs a list"), ("\n".join(f"a{n}: [1, 2, 3, 4]" for n in range(30)), "combinations")],
)
def test_impossible_combinations_are_refused(text, words):
    with pytest.raises(Fault, match=words):
        typed(combined_table, text)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yaml", "- {name: NO, count: 2, text: 001}\n- {name: 😀}\n"),
        ("a.yml", "title: Mine\ntags: [a]\ncards:\n- {name: NO, count: 2, text: 001}\n- 😀\n"),
        ("a.yaml", "NO: {count: 2, text: 001}\n😀: {}\n"),
        ("a.json", '[\n\t{"name":"NO","count":2,"text":"001"},\n\t{"name":"\\ud83d\\ude00","text":null}\n]'),
        ("a.json", '```json\n// mine\n[{"name":"NO", /* a */ "count":2,"text":"001"},{"name":"😀"},]\n```\n'),
        ("a.json", '[["name", "count", "text"], ["NO", 2, "001"], ["😀", 1]]'),
    ],
)
def test_list_files(tmp_path, name, content):
    result = read(tmp_path, content, name)
    assert (result.counts, result.column("text"), result.faults) == ([("NO", 2), ("😀", 1)], ["001", ""], [])


def test_json_strings_are_left_as_they_are(tmp_path):
    result = read(tmp_path, '[{"text": "null // a\\/b /* \\"c\\" \u2028 d"}]', "a.json")
    assert result.column("text") == ['null // a/b /* "c" \u2028 d']


def test_a_key_given_twice_is_an_error(tmp_path):
    assert read(tmp_path, "- name: A\n  text: b\n  text: c\n", "a.yaml").faults == [("error", "duplicate-key", 3)]


def test_one_of_several_lists_must_be_chosen(tmp_path):
    content = "fruit: [{name: A}]\nroots: [{name: B}]\n"
    assert refusal(tmp_path, content, "a.yaml").code == "which-sheet"
    assert read(tmp_path, content, "a.yaml", sheet="Roots").ids == ["b"]
    assert refusal(tmp_path, content, "a.yaml", sheet="root").hint == "Did you mean 'roots'?"


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("just words", "not-a-list"),
        ("name: A\ntags: [x, y]\n", "not-a-list"),
        ("[]", "empty-table"),
        ("", "empty-table"),
    ],
)
def test_a_file_with_no_list_is_refused(tmp_path, content, code):
    assert refusal(tmp_path, content, "a.yaml").code == code
