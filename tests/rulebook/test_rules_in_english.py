"""Each form of the language, as a sentence of the book. All are options of one game, so that it is compiled once."""

import pytest
import yaml

import punchboard
from punchboard.problems import Problems
from punchboard.workflow.printed_rules import CHAPTERS, rules_text
from tests.printed import write_kit

GAME = """
title: Trial
players: 2-4
rules: rules.yaml
components:
  cards:
    rows:
      - {name: Oak, suit: hearts, rank: 2, cost: 1, type: Treasure, count: 30}
      - {name: Curse, suit: spades, rank: K, cost: 2, type: Attack, count: 30}
  soldiers: {kind: counters, rows: [{name: Recruit, count: 20}]}
  board: {grid: {shape: square, cell: 24, map: ". . .\\n. . .\\n"}}
"""
RULES = """
columns: {rank: [2, K]}
teams: 2
zones:
  deck: {holds: cards, shuffled: yes, seen by: nobody}
  hand: {each: player, seen by: owner}
  discard:
  market:
  row: {each: 1 to 4}
  reserve: {holds: soldiers}
  camp: {each: player, capacity: 3}
values:
  coins: {each: player, start: 3}
  gold: {each: player}
  passed: {each: player, start: no}
  pot: 0
  mark: {each: space, start: nobody}
terms:
  cheap: cost < 2
  alone: no other players
  total of {stack}: sum of cost of stack
  can afford {prize}: cost of prize <= your coins
actions:
  "{someone} scores {amount}": add amount to someone's coins
  victory for {hero}: add 9 to hero's coins
  storm: [add 1 to pot, reverse]
  upkeep: [storm, gain 1 coin]
end:
  lonely: {when: alone, winner: you and teammates}
  last: {when: no opponents, winner: you}
  late: {when: pot > 5, winner: you, check: after each round}
turn:
  - pick a card from hand
  - pick a rival from other players
  - pick a space from spaces
  - let n be number of hand
  - if pot > 1: storm
  - if pot > 2: upkeep
"""
STEPS = {
    "move hearts in hand to market": "Move the hearts in your hand to the market.",
    "move 2 soldiers from reserve to camp": "Move 2 soldiers from the reserve to your camp.",
    "move camp to reserve": "Move the soldiers in your camp to the reserve.",
    "move last of market to hand": "Move the last card put in the market to your hand.",
    "move hand sorted by cost to market": "Move the cards in your hand (in order, lowest cost first) to the market.",
    "swap hand and rival's hand": "Swap the cards in your hand with the cards in the rival’s hand.",
    "refill market to 5 cards from deck": "Move cards from the deck to the market until it holds 5.",
    "shuffle discard into deck": "Move the discard pile to the deck. Shuffle the deck.",
    "move top of each row to market": "Move the top item of each row to the market.",
    "move a random card from each hand to market": "Move a random card from each player’s hand to the market.",
    "move 2 cards from each opponent's camp to market": "Move 2 cards from each opponent’s camp to the market.",
    "if rival has the most coins: reverse": "If the rival has the most coins, reverse the order of play.",
    "[spend 2 coins if able, draw a card]": "Spend 2 coins, if there is enough. Draw a card.",
    "set mark of space 2 steps left of space to you": "Set the mark of the space 2 steps left of the space to you.",
    "pick a meld from sets of 2 cards from hand": "Pick a meld from the possible sets of 2 cards (from your hand).",
    "move K of spades to market": "Move the K of spades to the market.",
    "move K of spades in hand to market": "Move the K of spades in your hand to the market.",
    "if rival has a 2: reverse": "If the rival has a 2 in hand, reverse the order of play.",
    "if you have no hearts: reverse": "If you do not have any hearts in hand, reverse the order of play.",
    "player who has the 2 of hearts goes next": "The player who has the 2 of hearts in hand goes next.",
    "if you have more coins than rival: reverse": "If you have more coins than the rival, reverse the order of play.",
    "if rival has fewer cards in hand than you: reverse": (
        "If the rival has fewer cards in hand than you, reverse the order of play."
    ),
    "move cards on market to hand": "Move the cards in the market to your hand.",
    "pick a prize from market and top of deck": "Pick a prize from either the market or the top card of the deck.",
    "refill market to 3 cards from deck if able": (
        "Move cards from the deck to the market until it holds 3, if you can."
    ),
    "if camp has exactly 1 soldier: reverse": "If there is exactly 1 soldier in your camp, reverse the order of play.",
    "roll coins dice": "Roll as many dice as your coins.",
    "each team: draw a card": "Each team’s first player draws a card.",
    "roll 2d8": "Roll 2 dice of 8 sides each.",
    "draw 2 cards from market": "Draw 2 cards from the market.",
    "[pick another card from hand, reveal another card]": "Pick another card from your hand. Reveal the other card.",
    "deal 5 cards": "Deal 5 cards to each player.",
    "gain card's cost coins": "Gain as many coins as the card’s cost.",
    "gain card's cost gold": "Gain as much gold as the card’s cost.",
    "next player draws 2 cards": "The next player draws 2 cards.",
    "spend 1 from pot": "Spend 1 from the pot.",
    "[reverse, pay 2 coins, draw a card]": (
        "Reverse the order of play. If you can pay 2 coins, do so, and then draw a card."
    ),
    "[only once per round, draw a card]": "Only once per round. Draw a card.",
    "[reverse, only once per turn, draw a card]": (
        "Reverse the order of play. If you have not yet done this during this turn, draw a card."
    ),
    "[only if nothing else is possible, draw a card]": "Only if nothing else is possible. Draw a card.",
    "[only if you did, draw a card]": "If you did, draw a card.",
    "end the round": "End your turn and the round.",
    "rival wins": "The rival wins, and the game ends at once.",
    "set mark of B2 to you": "Set B2’s mark to you.",
    "set passed to yes": "You now count as having passed.",
    "repeat 2 times: draw a card": "Do this twice: draw a card.",
    "for each prize in market: stop repeating": (
        "For each card in the market (call it “the prize”), stop going through them."
    ),
    "each player starting with rival: draw a card": "Starting with the rival, each player draws a card.",
    "each player: victory for rival": (
        "Each player does this, in turn: victory for the rival (see “Victory for a hero”)."
    ),
    "rival scores n + 1": "The rival scores n plus 1 (see “Someone scores an amount”).",
    "pick a foe from opponents where coins > 0": "Pick a foe from your opponents who have at least 1 coin.",
    "pick a prize from market where can afford it": "Pick a prize from the market to which “can afford” applies.",
}
CONDITIONS = {
    "coins is between 2 and 4": "your coins are between 2 and 4 inclusive",
    "not (coins is 3 or less)": "you have more than 3 coins",
    "you have at least 4 cards": "there are at least 4 cards in your hand",
    "12 > coins": "you have fewer than 12 coins",
    "not (coins > 2 and pot < 3)": "you have at most 2 coins, or the pot is at least 3",
    "hand has any hearts": "there is at least 1 hearts card in your hand",
    "hand has a K": "your hand includes a K",
    "hand has a K or a Curse": "your hand includes a K or a Curse",
    "hand has no hearts": "your hand does not include any hearts",
    "hand has at least 2 hearts": "there are at least 2 hearts in your hand",
    "you have at least 2 ranks in hand": "there are at least 2 different ranks among the cards in your hand",
    "camp is full": "your camp is full",
    "rival has no Treasure in hand": "there is no Treasure card in the rival’s hand",
    "rival has 3 or more coins": "the rival has at least 3 coins",
    "no player has passed": "there is no player who has passed",
    "any hand is empty": "there is a player whose hand is empty",
    "every hand is empty": "every player’s hand is empty",
    "every prize in market is cheap": "every card in the market is cheap",
    "not every prize in market is cheap": "there is a card in the market that is not cheap",
    "any cost of hand is pot": "there is a card in your hand whose cost is the pot",
    "largest set of rank of hand >= 3": "at least 3 of the ranks of the cards in your hand are the same",
}
AMOUNTS = {
    "total of hand": "the total of your hand",
    "sum of costs of hand": "the total cost of the cards in your hand",
    "number of passed of players": "the number of players to whom “passed” applies",
    "market until cost > 1": (
        "the cards in the market, from the bottom up to but not including the first whose cost is more than 1"
    ),
    "straight lines from space": "the lines of spaces that run straight out from the space",
    "number of suits in hand": "the number of different suits among the cards in your hand",
    "number of costs in hand": "the total cost of the cards in your hand",
    "players with the most costs in hand": "whoever has the highest total cost of the cards in their hand",
    "spaces where row is 1": "the spaces whose row is 1",
    "(hand except card) where cheap": "the cards in your hand (other than the card) that are cheap",
    "(hand and discard) where not (cheap or suit is hearts)": (
        "the cards in your hand and the discard pile that are not cheap and whose suit is not hearts"
    ),
    "item 2 of market": "the 2nd card from the bottom of the market",
}
SENTENCES = {
    **STEPS,
    **{f"if {typed}: reverse": f"If {words}, reverse the order of play." for typed, words in CONDITIONS.items()},
    **{f"let x be {typed}": f"Let x be {words}." for typed, words in AMOUNTS.items()},
}


def book_of(folder, steps, more=""):
    options = "".join(f"      Way {at}:\n        {step}\n" for at, step in enumerate(steps))
    kit, problems = write_kit(folder, GAME, {"rules.yaml": f"{RULES}  - choose:\n{options}{more}"}), Problems()
    text = rules_text(punchboard.load(kit), problems)
    return {part: getattr(text, part)() for part in CHAPTERS}, [each for each in problems if "word" in each.code]


def words_of(passage):
    return " ".join(passage.words.removeprefix(passage.title).split())


def options_in(book):
    return [words_of(option) for option in book["turn"][0].passages[-1].inner]


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    book, warnings = book_of(tmp_path_factory.mktemp("kit"), SENTENCES)
    assert warnings == []
    return book


@pytest.mark.parametrize("typed", SENTENCES)
def test_each_form_is_plain_english(book, typed):
    assert options_in(book)[list(SENTENCES).index(typed)] == SENTENCES[typed]


def test_an_ending_says_of_whom_it_holds(book):
    assert [words_of(each).removesuffix(" A team wins together.") for each in book["end"][0].passages] == [
        "The game ends after a turn, if a player is alone. That player and that player’s teammates win.",
        "The game ends after a turn, if, for any one player, there is no opponent of that player. That player wins.",
        "The game ends after a round, if the pot is more than 5. The player whose turn would be next wins.",
        "The game also ends at once when a step or a card says who wins.",
    ]


def test_teams_are_formed_and_an_action_is_below_all_that_send_the_reader_there(book):
    assert book["setup"][0].passages[0].text.startswith("Form 2 teams.")
    assert [topic.heading for topic in book["turn"][1:3]] == ["Upkeep", "Storm"]


def test_the_glossary_has_terms_with_slots_and_the_words_of_every_game(book):
    entries = {each.title: each.text for each in book["glossary"][0].passages}
    assert entries["Can afford."] == "This applies to a prize if the prize’s cost is at most your coins."
    assert entries["Total of a stack."] == "The total cost of the cards in the stack."
    assert entries["Round."] == "One turn for each player."
    assert entries["Rank."] == "From low to high: 2, K."
    assert "Seat." not in entries


def test_the_glossary_says_what_a_rank_counts_as_if_ranks_are_added_up(tmp_path):
    book, _ = book_of(tmp_path, ["add sum of rank of hand to pot"])
    entries = {each.title: each.text for each in book["glossary"][0].passages}
    assert entries["Rank."] == "From low to high: 2, K. In a sum, count K as 3."


@pytest.mark.parametrize(
    "step",
    [
        "if cheap of hand includes yes: reverse",
        "unless cheap of hand includes yes: reverse",
        "add " + " + ".join(["number of (market where cheap)"] * 6) + " to pot",
    ],
)
def test_what_cannot_be_worded_is_a_warning_whose_line_mends_it(tmp_path, step):
    _, (warning,) = book_of(tmp_path / "a", [step])
    line = warning.hint.partition("add the line  ")[2]
    assert (warning.code, warning.file) == ("unworded-rule", "rules.yaml")
    assert yaml.safe_load(line) == {step.removesuffix(": reverse"): "YOUR WORDS"}
    book, warnings = book_of(tmp_path / "b", [step], f"wording:\n  {line}")
    assert (options_in(book), warnings) == (["YOUR WORDS"], [])


def test_a_trigger_may_have_a_plural_verb(tmp_path):
    book, _ = book_of(tmp_path, ["reverse"], more="triggers: {when coins rise: reverse}\n")
    told = [words_of(passage) for topics in book.values() for topic in topics for passage in topic.passages]
    assert "Whenever your coins rise by any number: reverse the order of play." in told
