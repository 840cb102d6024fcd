"""`offset` moves one layer from wherever it would have been."""

import pytest

from tests.printed import deck, printed

RED, BLUE = (255, 0, 0), (0, 0, 255)
STACK = """
    pile:
      box: [10, 10, 40, 60]
      stack: down
      layers:
        words: {text: %s, size: 12, fill: red, color: red, offset: %s}
        bar: {height: 5, fill: blue}
"""


@pytest.mark.parametrize(
    ("offset", "edges"),
    [("[3, -2]", (13, 8, 33, 18)), ("[0, 0, 5, -4]", (10, 10, 35, 16)), ("[50%, 1u]", (20, 11, 40, 21))],
)
def test_it_is_added_to_the_box(tmp_path, offset, edges):
    card = printed(tmp_path, deck(f"patch: {{box: [10, 10, 20, 10], fill: red, offset: {offset}}}"))
    assert card.ink(colour=RED) == pytest.approx(edges, abs=0.2)


def test_in_a_stack_the_neighbours_stay_put(tmp_path):
    before = printed(tmp_path / "a", deck(STACK % ("One", "[0, 0]")))
    after = printed(tmp_path / "b", deck(STACK % ("One", "[4, 20]")))
    left, top, right, bottom = before.ink(colour=RED)
    assert after.ink(colour=RED) == pytest.approx((left + 4, top + 20, right + 4, bottom + 20), abs=0.2)
    assert after.ink(colour=BLUE) == before.ink(colour=BLUE)


def test_a_narrowed_text_in_a_stack_wraps_and_takes_more_room(tmp_path):
    wide = printed(tmp_path / "a", deck(STACK % ("Several more", "[0, 0]")))
    narrow = printed(tmp_path / "b", deck(STACK % ("Several more", "[0, 0, -22, 0]")))
    assert narrow.ink(colour=RED)[2] == pytest.approx(28, abs=0.2)
    assert narrow.ink(colour=BLUE)[1] - wide.ink(colour=BLUE)[1] == pytest.approx(1.2 * 12 * 25.4 / 72, abs=0.3)
