"""A game that nobody watches takes quicker ways. It must be the same game."""

import json

import pytest

from punchboard.play import saved_games, witness
from punchboard.play.game import Game
from punchboard.play.guard import RulesFault
from punchboard.play.log import GameLog
from tests.language.games import CARDS, load

SINGLES = "name,cost,suit\n" + "".join(f"C{n},{n % 5},{('red', 'blue', 'green')[n % 3]}\n" for n in range(18))
RULES = """
zones:
  deck: {holds: cards, shuffled: yes, seen by: nobody, refill: pile}
  hand: {each: player, seen by: owner}
  trick:
  pile:
values:
  score: {each: player, most: 9}
  pot: {start: 0, least: 0}
setup:
  - each player: move 2 cards from deck to hand
  - take a turn
round:
  - each player takes a turn
  - as owner of (trick with the highest cost): [add pot to score, you go next]
  - move trick to pile
  - pass hands to next player
  - if round number is 3: [move deck to pile, move pile to deck, shuffle deck]
  - take turns until pot < 3 or hand is empty
turn:
  - move top of deck to hand
  - pick a card from (hand where suit is suit of first of trick otherwise hand) if any trick otherwise hand
  - move card to trick
  - add cost of card to pot
  - subtract 3 from pot
  - if cost of card is 0: next player misses a turn
  - if cost of card is 4: reverse
end:
  done: {when: round number is 6, winner: players with the highest score}
"""


def end_of(game):
    counts = game.statistics
    return game.outcome, game.steps, game.state.frozen(exact=True), counts.drawn, counts.used, counts.events


@pytest.mark.parametrize("cards", [SINGLES, CARDS], ids=["singles", "copies"])
def test_a_quiet_game_ends_as_the_narrated_one_does_step_by_step(tmp_path, cards):
    rules = load(tmp_path, RULES, cards, players=3).rules
    for seed in range(8):
        quiet, narrated = Game.seeded(rules, "random", seed), Game.seeded(rules, "random", seed, log=GameLog())
        quiet.play(20)
        while narrated.outcome is None:
            narrated.step()
        assert end_of(quiet) == end_of(narrated)


def test_a_quiet_game_stops_at_the_step_that_is_asked_for(tmp_path):
    rules = load(tmp_path, RULES, SINGLES, players=3).rules
    watched = Game.seeded(rules, "random", 0)
    for steps in range(9):
        quiet = Game.seeded(rules, "random", 0)
        quiet.play(20, steps)
        watched.step()
        assert end_of(quiet) == end_of(watched)


ENDLESS = """
values: {score: 0}
round: each player takes a turn
turn: [pick a number from 1 to 2, subtract number from score]
end: {won: {when: score > 0, winner: everyone}}
"""


@pytest.mark.parametrize("kind", ["unfinished", "stuck"])
def test_a_game_saved_when_rounds_took_more_steps_still_replays(tmp_path, kind):
    moves = ["1", "2", "2", "1", "1", "1"]
    record = {"format": 1, "edition": 2, "variant": "", "set": [], "players": 2, "kind": kind, "ending": None}
    file = tmp_path / "saved.json"
    file.write_text(json.dumps(record | {"winners": [], "rounds": 3, "steps": 10, "moves": moves}))
    again = witness.replay(load(tmp_path, ENDLESS), saved_games.read(file).witness)
    assert (again.kind, list(again.moves)) == (kind, moves)
    assert "  The score: -8." in again.narration


def test_a_step_is_stopped_for_its_work_even_if_all_its_searches_are_of_the_quickest_kind(tmp_path):
    searches = "".join("  - set score to number of (deck where cost > 1)\n" for _ in range(260))
    rules = f"zones: {{deck: {{holds: cards}}}}\nvalues: {{score: 0}}\nturn:\n{searches}  - go again\n"
    loaded = load(tmp_path, rules, "name,count,cost\n" + "".join(f"C{n},100,{n}\n" for n in range(40)))
    with pytest.raises(RulesFault, match="go on and on"):
        Game.seeded(loaded.rules, "random", 0).play(1, steps=3)
