"""Every form of expression, worked out on one small table."""

import pytest

from tests.language.games import BOARD, Played, load

RULES = """
    columns: {rank: [2, 3, J, Q], weight: 7}
    teams: 2
    settings: {colours: [mauve, teal], limit: 3}
    zones:
      line: {holds: cards}
      hand: {each: player}
      pile: {each: suit}
    values:
      coins: {each: player, start: seat * 10}
      mark: {each: space, start: nobody}
      tally: {each: player and 1 to 3, start: it}
      damage: {each: card, start: cost * 2}
      position: {start: first of board}
      phase: day
    terms:
      cheap: cost < limit
      wealth: coins + number of hand
      "total of {cards}": sum of cost of cards
      "dearer than {limit} among {pile}": number of (pile where cost > limit)
      "double {number}": 2 * number
    setup:
      - as player 2: move first of line to hand
      - move line where name is Bee to pile for red
      - move top of line to bottom of line
      - set mark on (spaces where row is 1) to player 1
      - set mark on (spaces where row is 3 and column is 1) to player 1
      - player 3 is out
"""

EXPECTED = {
    "line": "Ant Dog Cat Ant",
    "total of line + total of hands": "13",
    "total of (line where cost > 1)": "6",
    "card in line where dearer than card's cost among line is 0": "Dog Cat",
    "double double 3": "12",
    "line until cost > 1": "Ant",
    "line until cost > 9": "Ant Dog Cat Ant",
    "line where cost is between 2 and 3": "Dog Cat",
    "line has a Dog and line has no Bee": "yes",
    "line has a Q and line has no Eel and Q is in line": "yes",
    "top of line is J or Q": "no",
    "line has at least 2 Ants and line has exactly 4 cards and line has 3 or more cards": "yes",
    "line has fewer than 2 Pet cards or line has no cards": "no",
    "players where it has at least 15 coins": "Player 2 Player 4",
    "you have no cards in hand and player 2 has an Ant in hand": "no",
    "any hand is empty and not (every hand is empty) and not (no hand is empty)": "yes",
    "any coins > 35 and all coins are at least 10": "yes",
    "any player's coins is 30": "no",
    "any pile is empty": "yes",
    "every card in line is red": "no",
    "every card in line where cost > 1 is blue": "yes",
    "no card in line is a Bee": "yes",
    "nobody has more than 40 coins and everyone has 10 or more coins": "yes",
    "line where any suit of pile for red is suit": "Ant Ant",
    "any (cheap of (line where cost > 2))": "no",
    "number of (cheap of line)": "2",
    "coins is 10 or less and coins is not 11 or more": "yes",
    "number of different suits in line": "2",
    "highest cost in line + sum of costs of line": "11",
    "place of (line where name is Cat) in line": "3",
    "place of player 3 in players": "0",
    "line has a 2 and line has no 3 and line has a Bee or a Cat": "yes",
    "number of 2 in line": "2",
    "line where rank is 3, J or Q": "Dog Cat",
    "line where it is a 2": "Ant Ant",
    "(all players with the most cost in hand) with the lowest seat": "Player 2",
    "(number of suits in line, number of ranks in line, number of cost in line)": "2 3 8",
    "mark on B1": "Player 1",
    "straight lines from A1": "[B1 C1] [A2 A3]",
    "straight lines from C3": "[B3 A3] [C2 C1]",
    "(it until mark is nobody) of straight lines from C1": "B1 A1",
    "1 + 2 * 3 - 7 / 2": "4",
    "-7 mod 3": "2",
    "two times three plus 1": "7",
    "difference between 3 and 10": "7",
    "top of line": "Ant",
    "the top 2 cards of the line": "Ant Cat",
    "item 2 of line": "Dog",
    "item 9 of line": "none",
    "last 3 of line": "Dog Cat Ant",
    "cost of top of hand": "0",
    "cost of line": "1 3 3 1",
    "sum of cost of line where type is Pet": "6",
    "(cost + 1) of line": "2 4 4 2",
    "weight of top of line": "7",
    "damage of line": "2 6 6 2",
    "number of cards in line": "4",
    "number of (line where cheap) is 2": "yes",
    "line where suit is red or green": "Ant Ant",
    "line where rank > J": "Dog",
    'line where rank is "Q" or cost is 1': "Ant Dog Ant",
    "highest rank of line": "Q",
    "line with the highest cost": "Dog Cat",
    "line with the highest cost then the lowest rank": "Cat",
    "line where suit is not suit of first of line with the highest rank": "Dog",
    "line where cost is cost of (line with the highest rank)": "Dog Cat",
    "line sorted by rank": "Ant Ant Cat Dog",
    "line except top of line": "Ant Dog Cat",
    "different line": "Ant Dog Cat",
    "different suit of line": "red blue",
    "Pets in line": "Dog Cat",
    "a Cat from line": "Cat",
    "card in line where any (line except card where cost is card's cost and rank < card's rank)": "Dog",
    "groups of line by suit": "[Ant Ant] [Dog Cat]",
    "(number of it) of groups of cards by cost": "2 1 2 1",
    "largest set of suit of cards": "3",
    "longest run of cost of cards": "3",
    "rank of Pets in line is a run and suit of Pets in line is all the same": "yes",
    "cost of line is all different": "no",
    "every hand": "Eel",
    "number of all hands": "1",
    "sum of each player's coins": "70",
    "every suit": "red blue green",
    "top of pile for red is a Flyer": "yes",
    "type of top of pile for red is Flyer": "no",
    "type of top of pile for red includes Flyer": "yes",
    "pile": "Bee",
    "line includes a Dog and not line includes Eel": "yes",
    "hand otherwise pile": "Bee",
    "1 if hand is empty otherwise 2": "1",
    "no hand and any hand of next player": "yes",
    "hand of players where cost > 2": "Eel",
    "hand of player with the most hand": "Eel",
    "owner of Eel in cards": "Player 2",
    "players": "Player 1 Player 2 Player 4",
    "all players where it is out": "Player 3",
    "opponents": "Player 2 Player 4",
    "teammates of player 2": "Player 4",
    "previous player": "Player 4",
    "player 2 places after you": "Player 4",
    "players where wealth > your wealth + 10": "Player 2 Player 4",
    "player 2's wealth": "21",
    "your coins is at least 10 and coins is less than 11": "yes",
    "tally of player 2 for 3": "3",
    "sum of your tally": "6",
    "colours": "mauve teal",
    "phase is day": "yes",
    "(1 to 6) where it is even": "2 4 6",
    "number of neighbours of position": "2",
    "distance from position to spaces where type is goal": "4",
    "longest line of (spaces where mark is you)": "3",
    "(number of it) of groups of (spaces where mark is you)": "3 1",
    "number of (spaces where it is next to position)": "2",
}


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    return Played(load(tmp_path_factory.mktemp("table"), RULES, players=4, more=BOARD))


@pytest.mark.parametrize("expression", EXPECTED)
def test_an_expression_gives_its_value(table, expression):
    assert table[expression] == EXPECTED[expression]


def test_a_shortcut_never_keeps_what_has_changed(tmp_path):
    rules = """
        zones: {line: {holds: cards}}
        values: {bar: 0, found: 0, damage: {each: card}}
        terms: {dear: cost > bar + number of players - 2, hurt: damage > 0}
        turn:
          - add number of (line where dear) + 100 * number of (line where it is hurt) to found
          - add 2 to bar
          - add 1 to damage of top of line
    """
    assert Played(load(tmp_path, rules))["found"] == str(6 + 3 + 100)
