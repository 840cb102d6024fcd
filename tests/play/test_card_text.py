"""A sentence matches a phrase whole, however it is typed, or is named."""

import pytest

from punchboard.play.parts import Parts, card_reader
from punchboard.problems import Problems
from tests.play import kits

PHRASES = {
    "Draw {number} cards": "draw",
    "+{number} cards": "draw",
    "(You) gain/get {number} coins": "gain",
    "Miss a turn": "miss",
    "Each rival loses {number} coins": "tax",
    "Ziehe {number} Karte/Karten": "draw",
    "抽{number}张牌": "draw",
    "+{number} {two-coins}": "gain",
}
DRAW_2, GAIN_1 = ("draw", (2,)), ("gain", (1,))


def read(tmp_path, text):
    game = {"vars": {"hand": 2}, "components": {"cards": {"rows": [{"name": "Ace", "text": text}]}}}
    parts = Parts(kits.write(tmp_path, game), problems := Problems())
    return parts.effects(parts.cards("cards")[0], PHRASES), list(problems), card_reader(parts).coverage


@pytest.mark.parametrize(
    "text",
    [
        "Draw 2 cards. Gain 1 coin.",
        "DRAW **two** Cards!\nYou get a {coin}",
        "<b>Draw</b> {hand} cards (from your deck), then gain one coin.",
        "Draw 2\ncards; gain 1&nbsp;coin",
        "+2 Cards, +1 {two-coins}",
        "+2 Cards<br>+1{two-coins}",
        "• Draw 2 cards\n• Gain 1 coin",
        "Ziehe zwei Karten. Gain 1 coin.",
        "抽两张牌。Gain 1 coin.",
    ],
)
def test_the_way_that_it_is_typed_does_not_matter(tmp_path, text):
    assert read(tmp_path, text) == ([DRAW_2, GAIN_1], [], (1, 1))


@pytest.mark.parametrize(
    "text",
    [
        "Draw 2 cards unless it rains.",
        "Draw 2 cards\nunless it rains.",
        "Draw 2 cards; unless it rains.",
        "Draw 2 cards, then sing.",
        "Do not draw 2 cards.",
        "Draw -2 cards.",
        "Draw 2.5 cards.",
        "Draw 2-3 cards.",
        "-2 Cards",
        "+2 Cards if it rains, +1 {two-coins}",
        "Choose one:\n• Draw 2 cards.\n• Gain 1 coin.",
        "Draw 2 cards (and sing).",
        "Each rival loses 1 coin and draws 2 cards.",
        "–2 Cards",
        "Miss 2 turns.",
    ],
)
def test_a_sentence_is_never_half_played(tmp_path, text):
    effects, (problem,), coverage = read(tmp_path, text)
    assert (effects, problem.code, problem.severity, coverage) == ([], "unplayed-text", "warning", (0, 1))
    assert "'Ace'" in problem.message and problem.line


def test_the_other_sentences_are_played_and_the_nearest_phrase_is_named(tmp_path):
    effects, (problem,), _ = read(tmp_path, "Gain 1 coin. Draw 2 cords.")
    assert effects == [GAIN_1]
    assert "'Draw 2 cords.'" in problem.message and "'Draw {number} cards'" in problem.hint
