"""A printer's corrections never move a piece off the paper unremarked."""

import pytest

from punchboard.problems import Problems
from punchboard.sheets.layout import lay_out
from punchboard.sheets.manifest import manifest_of
from punchboard.sheets.options import Correction, SheetOptions
from tests.sheets.samples import GAME, board, deck, no_text, piece


def laid(pieces, paper="letter", margin=6.35, **correction):
    options, problems = SheetOptions(paper, margin=margin, correction=Correction(**correction)), Problems()
    entries = manifest_of(lay_out(pieces, options, GAME, no_text, problems))["pieces"]
    page_width, page_height = options.page
    boxes = [entry["box"] for entry in entries]
    clear = min(min(x, y, page_width - x - width, page_height - y - height) for x, y, width, height in boxes)
    return len(entries), clear, list(problems)


@pytest.mark.parametrize(
    "correction",
    [
        {"back_offset": (0, 12)},
        {"back_offset": (-25, 0)},
        {"back_offset": (0, -4)},
        {"back_rotation": 5},
        {"scale": (150 / 142, 200 / 189)},
    ],
)
def test_pieces_are_laid_out_again_to_fit(correction):
    count, clear, problems = laid(deck(9), **correction)
    assert (count, clear >= 6.35, [problem.code for problem in problems]) == (18, True, ["margin-widened"])


def test_so_are_a_boards_tiles():
    assert laid([board((400, 520))], scale=(1.06, 1.06))[1] >= 6.35


def test_a_small_correction_changes_nothing():
    assert laid(deck(9), back_offset=(2, 1))[1:] == (pytest.approx(5.35), [])
    assert laid(deck(9, back=False), back_offset=(0, 20))[1:] == (pytest.approx(6.35), [])


def test_a_piece_in_the_margin_is_reported_and_either_advice_ends_the_warning():
    _, clear, [problem] = laid(deck(9), back_offset=(0, 2))
    assert (clear, problem.code) == (pytest.approx(4.35), "in-margin")
    assert "--margin 4.3" in problem.hint and "--margin 8.35" in problem.hint
    assert laid(deck(9), margin=4.3, back_offset=(0, 2))[2] == []
    assert all(problem.severity == "note" for problem in laid(deck(9), margin=8.35, back_offset=(0, 2))[2])


def test_a_piece_that_cannot_be_kept_on_the_page_is_still_printed_with_a_warning():
    count, clear, problems = laid([piece(size=(195, 255))], back_offset=(20, 0))
    assert (count, clear < 0, [problem.code for problem in problems]) == (2, True, ["off-page"])
