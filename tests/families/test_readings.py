"""Sentences whose parts each fit a phrase. Together they are played as they read, or else named."""

import pytest

import punchboard
from punchboard.problems import Problems
from punchboard.workflow.printed_rules import rules_text
from tests.families.kits import ONE_ROUND, load_family
from tests.families.test_play import first_turn
from tests.language.games import Played, faults

ANT = {"name": "Ant", "type": "Bug", "count": "20", "cost": "9", "attack": "1", "health": "1"}
SIZES = "(strength of your units, (stamina - damage) of your units, your health)"


def duel(folder, text, is_unit):
    """Each player has an Ant in play, and the first plays the card."""
    card = {"name": "Trial", "cost": "1", "text": text, **({"attack": "0", "health": "3"} if is_unit else {})}
    setup = ["move Trial in pool to hand of player 1", {"each player": "move top of pool to in play"}]
    keys = {"setup": [*setup, "move pool to deck of player 1"], "round": "take a turn", "end": {"done": ONE_ROUND}}
    return Played(
        load_family(folder, "duel", [ANT, card], **keys, actions={"attack with {unit}": "set unit's ready to no"})
    )


@pytest.mark.parametrize(
    ("text", "is_unit", "expression", "result"),
    [
        ("Give your units +1 attack and +1 health.", False, SIZES, "2 2 20"),
        ("Give a Bug +2 attack, then +2 health. Deal 1 damage to it.", False, SIZES, "3 2 20"),
        ("At the end of your turn, gains 1 health. Your other Bugs get +1/+1.", True, SIZES, "2 0 2 4 20"),
        ("Deal 5 damage to all enemy units. If your opponent has no units, gain 2 life.", False, "your health", "22"),
        ("Your units have +1 health if you control a unit. Deal 1 damage to all units.", True, SIZES, "1 0 1 3 20"),
        ("Freeze a unit. Discard it.", False, "discard of player 2", "Ant"),
        ("Pay 30 life. Draw 2 cards.", False, "(your health, number of your hand)", "20 1"),
        (
            "Draw a card. If it is a unit, gain 1 life. End your turn.",
            False,
            "(your health, number of discard)",
            "21 1",
        ),
    ],
)
def test_in_a_duel(tmp_path, text, is_unit, expression, result):
    played = duel(tmp_path, text, is_unit)
    assert (played[expression], played.loaded.coverage.whole) == (result, True)


@pytest.mark.parametrize(
    ("text", "expression", "result"),
    [
        ("Gain 1 point. End your turn.", "(number of your hand, number of your in play)", "5 0"),
        ("Worth 1 point for each card in your deck.", "your standing", "6"),
        ("Worth 1 point for each Treasure in your deck.", "your standing", "5"),
        ("Worth 1 point for each Treasure you have. At the end of the game, lose 2 points.", "your standing", "3"),
        ("Pay 0 coins. Summon a dragon. Gain 2 points.", "your points", "0"),
        ("Gain 3 points. Lose 2 points. If you do, summon a dragon.", "your points", "3"),
        ("+$3. Pay 2 coins. Summon a dragon.", "your purse", "8"),
        ("Gain 3 points. Only if it rains.", "your points", "0"),
    ],
)
def test_in_a_deckbuilder(tmp_path, text, expression, result):
    assert first_turn(tmp_path, text)[expression] == result


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("Draw 2 cards, then stop.", "3"),
        ("Draw 2 cards. Then gain 1 point for each card in your row. Stop.", "6"),
        ("Draw 2 cards, then discard a Danger. Gain 1 point for each danger in your row. Stop.", "3"),
        ("When you bank this, gain 2 points.\nStop.", "2"),
    ],
)
def test_a_draw_of_luck_comes_where_it_is_printed(tmp_path, text, points):
    cards = [{"name": "Rain", "type": "Danger"}, {"name": "Gem", "points": "3"}, {"name": "Trial", "text": text}]
    stacked = [f"move a {card['name']} from discard to deck" for card in cards]
    keys = {"setup": ["move deck to discard", *stacked], "round": "take a turn", "rounds": 1}
    assert Played(load_family(tmp_path, "push-your-luck", cards, **keys))["your points"] == points


UNPLAYED = {
    "duel": [
        "Give a unit divine shield and +1 health.",
        "Battlecry: Give a friendly unit +1/+1 and Taunt.",
        "Whenever you play a spell, +1 health.",
        "This gains +1 attack and takes 1 damage.",
        "Your opponent ends their turn.",
        "Your opponent destroys a unit.",
        "Each player deals 1 damage to a unit.",
    ],
    "deckbuilder-combat": ["Gain a card costing up to 2 more than it.", "Destroy a Bug.", "End your turn and +$2."],
    "push-your-luck": [
        "Bust and lose 2 points.",
        "At the end of your turn, gain 1 point.",
        "If you bust, lose 1 point. Otherwise, gain 1 point.",
    ],
}


@pytest.mark.parametrize("family", UNPLAYED)
def test_what_would_be_played_otherwise_than_it_reads_is_named(tmp_path, family):
    plain = {**ANT, "start": "5", "danger": "Fire", "points": "1"}
    rows = [
        {"name": f"Trial {at}", "cost": "1", "health": "1", "text": text} for at, text in enumerate(UNPLAYED[family])
    ]
    assert load_family(tmp_path, family, [plain, *rows]).coverage == (1, len(rows) + 1)


def test_an_action_of_a_family_says_what_it_takes(tmp_path):
    rules = "extends: duel\nphrases: {Rest: mend this card by 1}\nturn: do nothing\n"
    (problem,) = faults(tmp_path, rules, cards="name,count,health\nAnt,20,1\n")
    assert "takes a player" in problem.message
    assert "damage of UNIT" in problem.hint


def test_ending_a_deckbuilders_turn_without_cleaning_up_is_warned_of(tmp_path):
    cards = "name,count,start,cost,text\nCoin,20,5,0,Nap."
    for steps, codes in ((["end the turn"], ["unclear-rule"]), (["clean up", "end the turn"], [])):
        assert [
            each.code for each in load_family(tmp_path, "deckbuilder", cards, phrases={"Nap": steps}).problems
        ] == codes


def test_two_worths_that_may_be_steps_of_one_scale_are_warned_of(tmp_path):
    text = "Worth 3 points if you have 2 or more Buns. Worth 6 points if you have 3 or more Buns."
    loaded = load_family(tmp_path, "drafting", [{"name": "Bun", "count": "20", "text": text}])
    assert [problem.code for problem in loaded.problems] == ["unclear-rule"]


@pytest.mark.parametrize(
    ("text", "points"),
    [("+1 punto, +2 puntos y +3 puntos.", "6"), ("+1 punto o +2 puntos.", "0"), ("Puedes +2 puntos.", "2")],
)
def test_bonuses_may_be_joined_in_another_language(tmp_path, text, points):
    phrases = {"+{number} punto/puntos": "gain number points", "Puedes {effect}": "You may effect"}
    assert first_turn(tmp_path, text, phrases=phrases)["your points"] == points


FRENCH = {
    "Vaut {number} points par {type}": "Worth number points for each that type you have",
    "Vaut {number} points avec un Fruit": "Worth number points if you have a Fruit",
    "Chaque manche, gagne {number} points": "At the start of each round, gain number points",
}


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("Vaut 2 points par Fruit.", "18 2"),
        ("Vaut 4 points avec un Fruit.", "12 4"),
        ("Chaque manche, gagne 5 points.", "15 5"),
        ("At the start of each round, gain 5 points.", "15 5"),
    ],
)
def test_a_phrase_may_stand_for_any_sentence_of_the_family(tmp_path, text, points):
    dealt = [f"move {count} cards from deck to tableau of player {seat}" for seat, count in ((1, 3), (2, 1))]
    keys = {"rounds": 2, "round": [{"if round number is 1": dealt}, "score the round"], "phrases": FRENCH}
    loaded = load_family(tmp_path, "drafting", [{"name": "Fig", "type": "Fruit", "count": "21", "text": text}], **keys)
    assert (Played(loaded)["points of players"], list(loaded.problems)) == (points, [])


@pytest.mark.parametrize(("step", "codes"), [("gain number points", ["unclear-rule"]), ("gain number more points", [])])
def test_a_translated_gain_beside_the_same_figure_is_warned_of(tmp_path, step, codes):
    cards = [{"name": "Fig", "count": "21", "points": "2", "text": "Gagne 2 points."}]
    loaded = load_family(tmp_path, "drafting", cards, phrases={"Gagne {number} points": step})
    assert [problem.code for problem in loaded.problems] == codes


def test_the_glossary_has_the_keywords_that_the_cards_use(tmp_path):
    own = {"phrases": {"Ambush": "deal 1 damage"}, "wording": {"Ambush": "It strikes as it arrives."}}
    load_family(tmp_path, "duel", [{**ANT, "text": "Taunt. Ambush."}], **own)
    problems = Problems()
    (glossary,) = rules_text(punchboard.load(tmp_path), problems).glossary()
    titles = {entry.title for entry in glossary.passages}
    assert (titles & {"Ambush.", "Taunt.", "Lifesteal."}, problems.errors) == ({"Ambush.", "Taunt."}, [])


@pytest.mark.parametrize("text", ["Lose 2 life.", "Pay 2 life."])
def test_a_phrase_that_was_split_is_removed_by_its_old_name(tmp_path, text):
    cards = [{**ANT, "text": text}]
    assert load_family(tmp_path, "duel", cards).coverage.whole
    assert not load_family(tmp_path, "duel", cards, phrases={"Lose/Pay {number} life/HP": "none"}).coverage.whole
