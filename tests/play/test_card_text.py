"""A sentence matches a phrase whole, however it is typed, or is named."""

import pytest

from punchboard.play.parts import Parts, card_reader
from punchboard.play.text.sentences import split_sentences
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
        "Draw two (2) cards. Gain 1 coin. (Reminder: coins are kept.)",
        "+2 Cards (draw 2 cards). Gain 1 coin.",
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
        "Draw 2 cards (from the discard pile).",
        "(Optional) Draw 2 cards.",
        "(Draw 2 cards.)",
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


@pytest.mark.parametrize("text", ["Draw 2 cards. (Miss a turn.)", "Draw 2 cards (you must show them)."])
def test_a_bracket_that_may_be_a_rule_is_named(tmp_path, text):
    effects, (problem,), coverage = read(tmp_path, text)
    assert (effects, "'(" in problem.message, coverage) == ([DRAW_2], True, (0, 1))


@pytest.mark.parametrize(
    ("text", "is_named"),
    [
        ("Guard (Enemies must attack this first.)", False),
        ("Guard (This unit can't attack.)", True),
        ("Haste. (It can attack at once.)", False),
        ("Haste. (It can attack twice each turn.)", True),
        ("Flying (Only flyers block it.)", False),
        ("Reverse direction. (With two players, go again.)", True),
        ("Each player draws a card (including you).", False),
        ("Each other player draws a card (including you).", True),
    ],
)
def test_a_bracket_is_dropped_only_if_it_says_nothing_new(text, is_named):
    assert any("(" in sentence.text for sentence in split_sentences(text, {})) == is_named
