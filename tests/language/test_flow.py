"""Turns, triggers and moves where several things meet."""

import pytest

from punchboard.play.game import Game
from tests.language.games import Played, load

DIE = "  die: {kind: die, rows: [{name: coin, count: 3}, {name: gem, count: 3}]}\n"
TEXT = "name,text\nTrap,Ambush.\n"


@pytest.mark.parametrize(
    ("steps", "answers", "is_shown"),
    [
        ("{if that player's coins > 5: gain 1 coin}", (), False),
        ("{may: gain 1 coin}", ("No",), False),
        ("{may: gain 1 coin}", (), True),
        ("[only if that player's coins is 1, gain 1 coin]", (), True),
    ],
)
def test_a_hidden_card_is_shown_only_when_its_text_does_something(tmp_path, steps, answers, is_shown):
    rules = f"""
    zones: {{traps: {{each: player, seen by: owner, active: yes}}}}
    values: {{coins: {{each: player}}}}
    setup: [move cards to traps of player 1, add 1 to coins of player 2]
    phrases: {{Ambush: {{when coins rises for opponents: {steps}}}}}
    """
    game = Played(load(tmp_path, rules, cards=TEXT), *answers, listener=1)
    view = game.loaded.rules.view(game.game.state, 1).describe()
    assert ("Trap" in view, game.lines.count("Player 1's Trap is set off.")) == (is_shown, is_shown)


def test_a_card_that_another_player_discards_works_for_the_one_who_held_it(tmp_path):
    rules = """
    zones: {table: {each: player}, discard: }
    values: {coins: {each: player}}
    setup: [move cards to table of player 1, {as player 2: discard table of player 1}]
    phrases: {Ambush: {when this card enters discard: gain 3 coins}}
    """
    assert Played(load(tmp_path, rules, cards=TEXT))["coins of players"] == "3 0"


def test_passing_hands_sets_off_triggers(tmp_path):
    rules = """
    zones: {hand: {each: player, holds: 2 cards}}
    values: {coins: {each: player}}
    setup: pass hands to next player
    triggers: {when a card enters hand: gain 1 coin}
    """
    assert Played(load(tmp_path, rules))["coins of players"] == "2 2"


@pytest.mark.parametrize(("seat", "turns"), [(1, "12323123"), (2, "12313123"), (3, "12312123")])
def test_a_missed_turn_does_not_change_who_leads(tmp_path, seat, turns):
    rules = f"""
    zones: {{deck: {{holds: cards}}}}
    round: each player takes a turn
    turn: {{if round number is 1 and your seat is {seat}: you miss a turn}}
    end: {{done: {{when: round number is 3, winner: nobody}}}}
    """
    assert Played(load(tmp_path, rules, players=3)).turns == turns


@pytest.mark.parametrize(
    ("step", "row"),
    [("swap first of row and last of row", "Cat Bee Ant"), ("swap item 2 of row and first of spare", "Ant Dog Cat")],
)
def test_two_things_that_swap_take_each_others_places(tmp_path, step, row):
    rules = f"zones: {{row: {{holds: cards where name is not Dog}}, spare: {{holds: cards}}}}\nsetup: {step}"
    loaded = load(tmp_path, rules, cards="name\nCat\nBee\nAnt\nDog\n")
    narrated, silent = Played(loaded), Game.seeded(loaded.rules, "random", 0)
    silent.play(1)
    assert narrated["row"] == row
    assert silent.state.frozen() == narrated.game.state.frozen()


def test_you_did_is_of_the_may_and_not_of_its_last_step(tmp_path):
    rules = """
    zones: {deck: {holds: cards}}
    values: {pot: 0}
    turn: [{may Outer: [add 1 to pot, {may Inner: add 10 to pot}]}, {if you did: add 100 to pot}]
    """
    assert Played(load(tmp_path, rules, players=1), "Outer", "No")["pot"] == "101"


def test_nothing_is_spent_below_its_least(tmp_path):
    rules = "values: {health: {start: 2, least: 1}}\nturn: {choose: [spend 2 health, spend 1 health, do nothing]}"
    assert Played(load(tmp_path, rules, players=1)).offered == [["Spend 1 health", "Do nothing"]]


def test_a_face_is_meant_though_a_value_has_its_name(tmp_path):
    rules = """
    zones: {cup: {holds: die}}
    values: {coins: 0, gems: 0}
    setup:
      - set face of cup to gem
      - add number of (cup where face is gem) to gems
      - repeat 9 times: [roll cup, {if roll is coin: add 1 to coins, otherwise if roll is gem: add 1 to gems}]
    """
    assert Played(load(tmp_path, rules, more=DIE))["coins + gems"] == "10"


@pytest.mark.parametrize(
    ("round_", "hole"),
    [
        ("{each player at once: [pick a card from market, move card to hand]}", "same pick"),
        ("{each player at once: [pick a card from market, {if card is in market: move card to hand}]}", None),
        ("each player takes a turn\nturn: {if your seat is 1: {as player 2: go again}}", "going again out of turn"),
    ],
)
def test_players_who_get_in_each_others_way_are_a_hole(tmp_path, round_, hole):
    rules = f"zones: {{market: {{holds: cards}}, hand: {{each: player}}}}\nround: {round_}"
    assert [event.split(" at ")[0] for event in Played(load(tmp_path, rules)).events] == [hole] * bool(hole)


def test_a_card_that_is_named_before_it_is_taken_counts_as_drawn_once(tmp_path):
    rules = """
    zones: {deck: {holds: cards}, table: , discard: }
    setup: [let drawn be top of deck, move drawn to table, move drawn to discard]
    """
    drawn = Played(load(tmp_path, rules)).game.statistics.drawn
    assert {card.name: times for card, times in drawn.items()} == {"Ant": 1}


@pytest.mark.parametrize(
    ("steps", "answers", "told"),
    [
        ("[spend 9 coins]", [], []),
        ("[spend 1 coin]", [], ["Player 2's Ant is set off.", "Player 2's coins: 2."]),
        ("{choose: {Wait: do nothing, Spring: add 1 to coins}}", ["Wait"], []),
    ],
)
def test_a_trap_that_does_nothing_is_not_given_away(tmp_path, steps, answers, told):
    rules = f"""
    zones: {{deck: {{holds: cards, seen by: nobody}}, traps: {{each: player, seen by: owner, active: yes}}}}
    values: {{coins: {{each: player, start: 3}}}}
    setup: {{as player 2: move deck to traps}}
    phrases: {{Trap: {{when a turn ends for opponents: {steps}}}}}
    """
    lines = Played(load(tmp_path, rules, cards="name,text\nAnt,Trap.\nBee,\n"), *answers, listener=0).lines
    assert lines[lines.index("Player 1's turn.") + 1 : lines.index("Player 2's turn.")] == told
