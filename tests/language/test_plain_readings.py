"""Rules that have one plain reading, and are played by it."""

import pytest

import punchboard
from tests.language.games import Played, faults, load, write

CARDS = "name,rank,suit\nA,2,clubs\nB,9,clubs\nC,9,hearts\nD,5,spades\nE,7,hearts\n"
TABLE = """\
zones:
  deck: {holds: cards}
  hand: {each: player, seen by: owner}
  discard:
  slot: {capacity: 1}
values:
  coins: {each: player, start: seat * 3}
round: take a turn
setup:
  - move deck where suit is clubs to hand of player 1
  - move deck where rank is 9 to hand of player 2
"""


def played(folder, turn, *answers):
    return Played(load(folder, f"{TABLE}turn: {turn}\n", CARDS, 3), *answers)


def test_what_a_player_has_is_what_lies_in_their_own_zone(tmp_path):
    expected = {
        "players where it has no cards": "Player 3",
        "players where it has at least 2 cards": "Player 1",
        "players where it has a 2": "Player 1",
        "players where it has no hearts": "Player 1 Player 3",
        "players where it has any cards where rank > 5": "Player 1 Player 2",
        "players who have a 9": "Player 1 Player 2",
        "player who has the 9 of hearts": "Player 2",
        "(hand has a 9 of clubs, hand has a 9 of hearts)": "yes no",
        "(you have more coins than next player, you have fewer coins than next player)": "no yes",
        "you have more cards than next player": "yes",
    }
    game = played(tmp_path, "do nothing")
    assert {expression: game[expression] for expression in expected} == expected


@pytest.mark.parametrize(
    ("turn", "answers", "expression", "result"),
    [
        ("[pick a wish from rank of hand, gain 1 coin if next player has a wish]", ["2"], "your coins", "3"),
        ("[pick a wish from 1 to 9, gain 1 coin if next player has a wish in hand]", ["9"], "your coins", "4"),
        ("[add 1 to coins if hand is empty, add 2 to coins unless hand is empty]", [], "your coins", "5"),
        ("each opponent gains 1 coin if hand is empty", [], "coins of players", "3 6 10"),
        ("give 2 coins to next player", [], "coins of players", "1 8 9"),
        ("next player draws 2 cards and discards their hand", [], "(number of hand) of players", "2 0 0"),
        ("[draw 2 cards, discard a spades card]", [], "discard", "D"),
        ("move the 7 of hearts to slot", [], "slot", "E"),
        ("[swap hand and slot, gain 1 coin if not you did]", [], "(number of slot, your coins)", "0 4"),
        ("swap hand of next player and slot", [], "slot", "C"),
    ],
)
def test_a_step_does_as_it_reads(tmp_path, turn, answers, expression, result):
    assert played(tmp_path, turn, *answers)[expression] == result


def test_chance_picks_a_random_card_and_another_player_is_not_you(tmp_path):
    game = played(tmp_path, "[pick a random card from hand, discard card, pick another player from players]")
    assert (game.offered, game["number of discard"]) == ([["Player 2", "Player 3"]], "1")


def test_a_player_with_several_zones_is_told_which_is_looked_at(tmp_path):
    rules = TABLE.replace("discard:", "won: {each: player}") + "turn: {if you have no cards: go again}\n"
    assert [problem.code for problem in load(tmp_path, rules, CARDS).problems] == ["unclear-rule"]
    (problem,) = faults(tmp_path, rules.replace("hand", "shelf"), cards=CARDS)
    assert "`cards in shelf`" in problem.hint


BY_COINS = "\nend: {last: {when: yes, winner: %s with the most coins}}"


@pytest.mark.parametrize(
    ("turn", "codes"),
    [
        ("[move hands to deck, discard deck with the highest rank]", ["unbroken-tie"]),
        ("[move hands to deck, discard cards in deck with the highest rank]", []),
        ("swap hand and slot", ["zone-full"]),
        ("player 2 is out" + BY_COINS % "player", ["unclear-rule"]),
        ("player 1 is out" + BY_COINS % "player", []),
        ("player 2 is out" + BY_COINS % "all players", []),
    ],
)
def test_a_default_that_may_surprise_is_a_hole(tmp_path, turn, codes):
    problems = punchboard.check(write(tmp_path, f"{TABLE}turn: {turn}\n", CARDS), games=2, jobs=1).problems
    assert [each.code for each in problems if each.code in ("unbroken-tie", "zone-full", "unclear-rule")] == codes


def test_a_term_of_a_card_is_not_blamed_for_being_used_without_one(tmp_path):
    rules = f"terms: {{bulls: rank mod 5}}\n{TABLE}turn: add bulls in hand to coins\n"
    (problem,) = faults(tmp_path, rules, cards=CARDS)
    assert (problem.line, "`sum of bulls of hand`" in problem.hint) == (rules.count("\n"), True)


@pytest.mark.parametrize(
    ("steps", "is_a_hole"),
    [
        ("pick a card from next player's hand", True),
        ("pick a random card from next player's hand", False),
        ("look at next player's hand, pick a card from next player's hand", False),
    ],
)
def test_a_blind_draw_that_offers_a_known_card_is_a_hole(tmp_path, steps, is_a_hole):
    game = played(tmp_path, f"[move hand where rank is 2 to hand of player 2, {steps}, move card to hand]")
    assert any(event.startswith("known cards") for event in game.events) == is_a_hole


def test_cards_may_be_on_a_zone(tmp_path):
    assert played(tmp_path, "[move top of deck to slot, gain 2 coins for each card on slot]")["your coins"] == "5"


def test_a_zone_may_hold_so_many_of_each_name(tmp_path):
    rules = "zones: {stock: {each: player, holds: 3 Roses and 1 Skull}}\n"
    game = Played(load(tmp_path, rules, "name,count\nRose,7\nSkull,2\n"))
    assert sorted(game["stock of player 2"].split()) == ["Rose", "Rose", "Rose", "Skull"]


def test_a_respelt_step_may_be_done_if_able(tmp_path):
    game = played(tmp_path, "refill discard to 4 cards from deck if able")
    assert (game["number of discard"], game.events.get("deck runs dry")) == ("2", None)


def test_a_term_may_speak_of_the_card_that_was_picked(tmp_path):
    turn = "[pick a card from hand, only if high, move card to discard]\nterms: {high: card's rank > 5}"
    assert played(tmp_path, turn)["discard"] == "B"


def test_a_bonus_stays_with_its_holders_cards_in_a_search_of_players(tmp_path):
    rules = """
        zones: {deck: {holds: cards}, table: {each: player, active: yes}}
        terms:
          strength: power
          lead of {p}: sum of strength of p's table - sum of strength of (player after p)'s table
        phrases: {"Your cards have +{number} power": raise strength by number}
        setup: [each player: move top of deck to table]
    """
    game = Played(load(tmp_path, rules, "name,power,text\nCaptain,2,Your cards have +1 power.\nSquire,2,\n"))
    assert game["players where lead of it > 0"] == "Player 1"
