import json
import re
import tracemalloc
from dataclasses import replace

import pytest

from punchboard.draw.geometry import apply, outline_bounds, transformed
from punchboard.draw.model import Box, Group
from punchboard.problems import Fault, Problems
from punchboard.sheets.layout import About, lay_out
from punchboard.sheets.manifest import manifest_of
from punchboard.sheets.options import Correction, SheetOptions, paper_size
from tests.sheets.samples import GAME, POKER, deck, face, laid, no_text, piece


def counts(layout, file="kit.pdf"):
    return [len(sheet.placements) for sheet in layout.files[file]]


def problems_of(pieces, **options):
    problems = Problems()
    lay_out(pieces, SheetOptions(**options), GAME, no_text, problems)
    return list(problems)


@pytest.mark.parametrize(("paper", "corner"), [("a4", [9.75, 15.15]), ("letter", [12.7, 6.35])])
@pytest.mark.parametrize(("cards", "pages"), [(1, [1, 1]), (9, [9, 9]), (10, [9, 9, 1, 1]), (18, [9] * 4)])
def test_poker_cards_go_nine_to_a_sheet(paper, corner, cards, pages):
    layout = laid(deck(cards), paper=paper)
    assert counts(layout) == pages
    assert manifest_of(layout)["pieces"][0]["box"] == [*corner, *POKER]


@pytest.mark.parametrize(
    ("size", "paper", "each"),
    [(POKER[::-1], "a4", 9), (POKER, "a3", 18), ((44.45, 63.5), "letter", 18), ((69.85, 120.65), "a4", 6)],
)
def test_pieces_are_turned_when_more_then_fit(size, paper, each):
    assert counts(laid(deck(each * 4, size=size, back=False), paper=paper)) == [each] * 4


def test_small_pieces_fill_what_cards_leave():
    pieces = deck(12) + deck(20, "coins", size=(20, 20), shape="round") + deck(6, "chits", size=(15, 15))
    assert counts(laid(pieces, backs="none")) == [9, 29]


def test_decks_of_one_size_run_on_from_each_other():
    assert counts(laid(deck(5) + deck(4, "events"))) == [9, 9]


def test_cards_with_backs_are_gathered_on_the_fewest_two_sided_sheets():
    assert counts(laid([piece(id=str(number), back=number % 2 == 0) for number in range(18)])) == [9, 9, 9]


def test_blank_reverses_appear_only_when_something_has_a_back():
    about = About("Orchard", guide=True)
    assert counts(laid(deck(10, back=False), about)) == [0, 9, 1]
    assert counts(laid(deck(10, "aids", back=False, stock="paper") + deck(2), about)) == [0, 0, 2, 2, 9, 0, 1]


def test_separate_backs_have_a_file_only_if_there_are_any():
    layout = laid(deck(10), backs="separate")
    assert counts(layout) == counts(layout, "backs.pdf") == [9, 1]
    assert list(laid(deck(3, back=False), backs="separate").files) == ["kit.pdf"]


def test_a_gutter_fold_leaves_two_millimetres_either_side():
    [sheet] = laid(deck(4), backs="fold").files["kit.pdf"]
    assert {round(abs(placed.box.centre[0] - 105) - placed.box.width / 2, 3) for placed in sheet.placements} == {2}


@pytest.mark.parametrize("backs", ["duplex", "fold"])
@pytest.mark.parametrize("size", [(200, 250), (150, 300), (250, 380), (500, 310), (900, 20)])
def test_a_piece_that_cannot_fit_names_a_paper_on_which_it_does(size, backs):
    [problem] = problems_of(deck(3, size=size), backs=backs)
    assert (problem.severity, problem.code, problem.file, problem.line) == ("error", "too-big", "game.yaml", 7)
    assert problems_of(deck(3, size=size), backs=backs, paper=re.search(r"--paper (\w+)", problem.hint)[1]) == []


def test_a_piece_that_fills_the_paper_is_printed_with_a_warning():
    assert [problem.code for problem in problems_of(deck(2), paper="63.5x88.9", margin=0)] == ["no-footer"]


def test_a_digest_follows_the_art_and_size_and_nothing_else():
    def digests(pieces, **options):
        layout = laid(pieces, **options)
        for sheet in layout.files["kit.pdf"]:
            sheet.draw()
        return {(entry["id"], entry["face"], entry["digest"]) for entry in manifest_of(layout)["pieces"]}

    plain = digests(deck(3))
    assert len({digest for _, _, digest in plain}) == 6
    assert digests(deck(3, copies=4)[::-1], paper="letter", bleed=0, backs="fold") == plain
    assert {(e["id"], e["face"], e["digest"]) for e in manifest_of(laid(deck(3)))["pieces"]} == plain
    assert not digests([replace(card, front=card.front._replace(width=63), back=None) for card in deck(3)]) & plain


def test_the_manifest_has_the_documented_shape():
    manifest = json.loads(json.dumps(manifest_of(laid(deck(1), backs="separate"))))
    assert all(
        re.fullmatch("[0-9a-f]{16}", entry.pop(key)) for entry in manifest["pieces"] for key in ("digest", "finish")
    )
    both = {"component": "cards", "id": "0", "name": "Piece 0", "copy": 1, "page": 1, "rotation": 0}
    front = both | {"face": "front", "box": [9.75, 15.15, *POKER]}
    back = both | {"face": "back", "box": [136.75, 15.15, *POKER], "file": "backs.pdf"}
    assert manifest == {"format": 1, "pieces": [front, back]}


def test_faces_are_drawn_late_and_once_a_page():
    calls = []
    front = face(POKER, (9, 9, 9))._replace(draw=lambda: calls.append(1) or Group(()))
    layout = laid([piece(copies=20, back=False, front=front)])
    assert calls == []
    for sheet in layout.files["kit.pdf"]:
        sheet.draw()
    manifest_of(layout)
    assert len(calls) == 3


def test_a_huge_deck_is_laid_out_without_a_record_of_each_card():
    tracemalloc.start()
    layout = laid([piece(copies=50_000)])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(layout.files["kit.pdf"]) == 11_112
    assert peak < 8_000_000


def test_placements_give_cuts_and_folds_on_the_page():
    [sheet] = laid([piece(size=(250, 40), back=False, folds=(((50, 0), (50, 40)),))]).files["kit.pdf"]
    [placed] = sheet.placements
    assert placed.rotation == 90
    assert outline_bounds(transformed(placed.shape.outline, placed.matrix)) == pytest.approx(placed.box)
    [fold] = placed.shape.folds
    start, end = (apply(placed.matrix, point) for point in fold)
    assert (*start, *end) == pytest.approx((placed.box.right, placed.box.y + 50, placed.box.x, placed.box.y + 50))


def test_an_offset_moves_the_backs_alone():
    front, back = manifest_of(laid(deck(1), correction=Correction(back_offset=(1.5, -2))))["pieces"]
    assert (Box(*front["box"])[:2], Box(*back["box"])[:2]) == ((9.75, 15.15), (138.25, 13.15))


def test_papers_are_named_or_measured():
    assert paper_size(" Letter ") == pytest.approx(paper_size("8.5x11in"))
    assert SheetOptions("a4", "landscape").page == SheetOptions("297x210").page == (297, 210)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: SheetOptions(paper="b5"), "not a paper size"),
        (lambda: SheetOptions(paper="8.5x11"), "each side must be"),
        (lambda: SheetOptions(margin=-1), "margin is -1 mm"),
        (lambda: SheetOptions(margin=105), "from 0 to 95 mm"),
        (lambda: SheetOptions(bleed=float("nan")), "bleed"),
        (lambda: SheetOptions(bleed=7), "from 0 to 6 mm"),
        (lambda: SheetOptions(marks="cross"), "not a choice for marks"),
        (lambda: Correction(back_offset=(0, 80)), "back offset"),
        (lambda: Correction(scale=(100, 100)), "scale"),
    ],
)
def test_an_unusable_option_is_a_fault(make, words):
    with pytest.raises(Fault, match=words):
        make()
