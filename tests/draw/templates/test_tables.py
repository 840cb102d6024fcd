"""The table layer, read back from real PDFs."""

from itertools import groupby

import pytest

from tests.printed import deck, errors, printed


def table(keys, more=""):
    return deck(f"a: {{box: [5, 5, 53, 78], table: {keys}}}", more=more)


def shape_of(result):
    """How many columns and rows are ruled."""
    grey = result.image(per_mm=12).convert("L")
    across = [grey.getpixel((x, 82 * 12 + 3)) < 170 for x in range(grey.width)]
    down = [grey.getpixel((57 * 12 + 4, y)) < 170 for y in range(grey.height)]
    return tuple(sum(is_dark for is_dark, _ in groupby(line)) - 1 for line in (across, down))


@pytest.mark.parametrize(
    ("keys", "shape", "text"),
    [
        ("{columns: 6, rows: 7}", (6, 7), ""),
        ("{columns: 3, rows: [Birds, Eggs], total: yes}", (4, 4), "Birds Eggs Total"),
        ("{Columns: [Ann, Bo], rows: 3-1, corner: Round, total: Sum}", (3, 5), "Round Ann Bo 3 2 1 Sum"),
        ("{columns: [Roll, Gain], rows: [[1, '**Wood**'], [007]]}", (2, 3), "Roll Gain 1 Wood 007"),
        ("[[a, b, c], [d]]", (3, 2), "a b c d"),
        ("{columns: [Name, Points, Done], rows: '{{ components.goals.rows }}'}", (3, 2), "Name Points Done Owl 4"),
    ],
)
def test_a_table_has_the_cells_that_it_is_given(tmp_path, keys, shape, text):
    result = printed(tmp_path, table(keys, "  goals: {rows: [{name: Owl, points: 4}]}"))
    result.pieces = [entry for entry in result.pieces if entry["component"] == "cards"]
    assert (shape_of(result), result.text(), result.codes()) == (shape, text, [])


@pytest.mark.parametrize(
    ("keys", "code", "words"),
    [
        ("5x5", "bad-table", "is not a table"),
        ("{columns: 3}", "bad-table", "no rows"),
        ("{headers: [a], rows: 2}", "unknown-key", "'columns'"),
        ("{columns: [a], rows: [[1, 2]]}", "bad-table", "has 2 cells"),
        ("{columns: 2, rows: 'Birds, Eggs'}", "bad-table", "[brackets]"),
        ("{columns: 2, rows: [a], widths: [1, 2]}", "bad-table", "needs 3"),
        ("{columns: 2, rows: 5000}", "limit", "1,000 rows"),
        ("{columns: 2, rows: 1-60}", "text-overflow", "does not fit"),
    ],
)
def test_a_table_that_cannot_be_printed_says_why(tmp_path, keys, code, words):
    [problem] = errors(tmp_path, table(keys))
    assert (problem.code, problem.line) == (code, 6)
    assert words in problem.message + problem.hint


def test_rows_too_low_to_write_in_get_a_warning(tmp_path):
    assert printed(tmp_path, table("{columns: 2, rows: 30}")).codes() == ["low-rows"]
