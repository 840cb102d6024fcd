"""What each step does, and what a player is offered."""

import pytest

from punchboard.play.chance import SeededChance
from punchboard.play.game import Game
from tests.language.games import BOARD, Answers, Played, faults, load

TABLE = """
    zones:
      deck: {holds: cards, refill: discard}
      hand: {each: player}
      discard:
    values:
      coins: {each: player, start: 2}
      n: 0
"""


def played(tmp_path, steps, *answers, players=2, **options):
    return Played(load(tmp_path, TABLE + steps, players=players), *answers, **options)


def test_cards_move_one_at_a_time(tmp_path):
    game = played(tmp_path, "    setup: [move 3 cards from deck to discard, move discard to bottom of deck]")
    assert game["deck"] == "Bee Ant Ant Eel Dog Cat"


def test_a_refill_goes_under_what_is_left(tmp_path):
    steps = """
    setup:
      - move 5 cards from deck to discard
      - as player 1: move 2 cards from deck to hand
    """
    game = played(tmp_path, steps)
    assert (game["first of hand"], game["number of deck"], game.events) == ("Eel", "4", {"reshuffles": 1})


def test_an_option_is_offered_only_with_what_can_be_paid_for(tmp_path):
    steps = """
    turn:
      choose:
        Buy:
          - pick a card from deck
          - spend card's cost from coins
          - move card to hand
        Steal:
          - only if any hand of next player
          - move hand of next player to hand
        Pass: do nothing
    """
    game = played(tmp_path, steps, "Buy: Bee", "Steal")
    assert game.offered == [["Buy: Bee", "Buy: Ant", "Pass"], ["Buy: Ant", "Steal", "Pass"]]
    assert (game["coins of players"], game["hand of player 2"]) == ("0 2", "Bee")


def test_an_action_that_starts_with_a_pick_is_offered_with_it(tmp_path):
    steps = """
    actions:
      take a card costing {number}: [pick a card from deck where cost is number, move card to hand]
    turn:
      choose: {Take: take a card costing coins + 1, Wait: do nothing}
    """
    assert played(tmp_path, steps, players=1).offered == [["Take: Dog", "Take: Cat", "Wait"]]


@pytest.mark.parametrize(
    ("pick", "answers", "choices", "hand"),
    [
        ("pick 2 cards from deck", ["Ant", "Ant"], 2, "Ant Ant"),
        ("pick 2 cards from deck where suit is blue", [], 0, "Dog Cat"),
        ("pick up to 2 cards from deck", ["Eel", "Done"], 2, "Eel"),
        ("pick any number of cards from deck where suit is blue", ["Cat", "Dog"], 2, "Cat Dog"),
        ("may pick 2 cards from deck", ["Done"], 1, ""),
        ("may pick a card from deck", ["None"], 1, ""),
        ("pick coins cards to keep from deck", ["Bee", "Cat"], 2, "Bee Cat"),
        ("pick a card from deck where name is Ant", [], 0, "Ant"),
        ("pick 2 cards from deck where name is Ant at random", [], 0, "Ant Ant"),
    ],
)
def test_picking(tmp_path, pick, answers, choices, hand):
    game = played(tmp_path, f"    turn: [{pick}, move it to hand]", *answers, players=1)
    assert (len(game.offered), game["hand"], game.events) == (choices, hand, {})


@pytest.mark.parametrize(
    ("steps", "offered"),
    [
        ("[pick 2 cards from deck, only if cost of cards is all the same]", [["Cat and Dog", "2 x Ant"]]),
        (
            "[pick 2 to 3 cards from deck, only if sum of cost of cards is 4]",
            [["Ant and Dog", "Ant and Cat", "2 x Ant and Bee"]],
        ),
        ("[pick a card from deck, spend card's cost from coins]", [["Bee", "Ant"]]),
        (
            "[pick a card from deck, let pair be deck where suit is card's suit, only if number of pair is 2]",
            [["Dog", "Cat"]],
        ),
        (
            "[pick a low from 1 to 4, pick a high from 1 to 4, only if high > low + 1]",
            [["1", "2"], ["3", "4"]],
        ),
        (
            "[pick a card from deck, pick a mate from deck except card where cost is card's cost]",
            [["Dog", "Cat", "Ant"]],
        ),
        ("{choose: {Meld: [pick 3 cards from deck, only if rank of cards is all the same], Pass: do nothing}}", []),
        ("[pick a card from deck where cost > 2, only if you did]", [["Eel", "Dog", "Cat"]]),
    ],
)
def test_a_test_after_a_pick_limits_what_is_offered(tmp_path, steps, offered):
    game = played(tmp_path, f"    turn: {steps}", players=1)
    assert (game.offered, game.events) == (offered, {})


def test_a_is_one_even_in_a_deck_with_aces(tmp_path):
    rules = f"""{TABLE}
    columns: {{rank: [K, A]}}
    turn: [draw a card, gain a coin, {{if rank of top of hand is A: add 1 to n}}]
    """
    game = Played(load(tmp_path, rules, "name,count,rank\nAce,1,A\nKing,5,K\n"))
    assert (game["hand"], game["coins"], game["n"]) == ("Ace", "3", "1")


def test_a_plus_two_is_not_a_two_among_ranks(tmp_path):
    rules = "columns: {rank: none}\nzones: {deck: {holds: cards}}"
    game = Played(load(tmp_path, rules, "name,rank\nTwo,2\nPlus,+2\nFour,+4\n"))
    assert (game["deck where rank is 2"], game["deck where rank is 4"]) == ("Two", "Four")


def test_a_word_in_a_column_is_not_hidden_by_a_value_of_its_name(tmp_path):
    rules = """
        zones: {deck: {holds: cards}}
        values: {red: 0, blue: 0}
        turn: set red to number of (deck where suit is red or blue)
    """
    assert Played(load(tmp_path, rules))["red"] == "5"


def test_a_person_is_shown_what_the_rules_read_on_each_card(tmp_path):
    loaded = load(tmp_path, f"{TABLE}    turn: [pick a card from deck, add card's cost to n]")
    game = Played(loaded)
    assert "  Bee: cost 2" in loaded.rules.view(game.game.state, 0).describe().splitlines()


def test_a_component_is_a_noun(tmp_path):
    rules = """
        zones:
          camp: {each: player, holds: 3 soldiers and 1 card}
          front:
        values: {n: 0}
        turn:
          - move a soldier from camp to front
          - set n to number of (camp where it is a soldier)
    """
    more = "  soldiers: {kind: counters, rows: [{name: Red, count: 6}]}\n"
    game = Played(load(tmp_path, rules, more=more))
    assert (game["front"], game["n"], game["camp includes a soldier"]) == ("Red Red", "2", "yes")
    (problem,) = faults(tmp_path, rules.replace("from camp ", ""), more=more)
    assert "which is meant" in problem.message


def test_narration_says_what_its_listener_can_know(tmp_path):
    rules = """
        zones: {hand: {each: player, seen by: owner, holds: 2 cards}}
        turn:
          - say: "{you} holds {sum of cost of hand}."
          - choose: {Group: pick a group from groups of hand by suit}
    """
    loaded = load(tmp_path, rules)
    told = [
        [line for line in Played(loaded, listener=seat).lines if "holds" in line or "choo" in line]
        for seat in (None, 0)
    ]
    assert told[0] == ["Player 1 holds 2.", "Player 1 chooses: Group.", "Player 2 holds 5.", "Player 2 chooses: Group."]
    assert told[1] == [*told[0][:2], "Player 2 holds (hidden).", told[0][3]]


def test_the_game_and_any_announcement_are_events(tmp_path):
    steps = """
    turn: announce visit of next player
    triggers:
      when the game starts: add 1 to n
      when visit: add its seat * 10 to n
      when the game ends: set n to n * 2
    """
    assert played(tmp_path, steps)["n"] == "62"


def test_copies_are_told_apart_only_when_they_differ(tmp_path):
    steps = """      damage: {each: card}
    setup: add 1 to damage of top of deck
    turn: pick a card from deck where cost < 3
    """
    assert played(tmp_path, steps, players=1).offered == [["Bee", "Ant (damage 0)", "Ant (damage 1)"]]


def test_picks_at_once_are_all_made_before_any_is_acted_on(tmp_path):
    steps = """
    round:
      each player at once:
        - pick a bid from 0 to coins + n
        - add bid to n
        - set coins to n
    """
    game = played(tmp_path, steps, "2", "1", listener=1)
    assert (game.offered, game["coins of players"]) == ([["0", "1", "2"]] * 2, "2 3")
    assert game.lines[1:3] == ["Player 1 picks in secret.", "Player 2 picks 1 as the bid."]


@pytest.mark.parametrize(
    ("steps", "total"),
    [
        ("[{repeat 3 times: add 2 to n}]", 6),
        ("[{repeat until n > 4: add 2 to n}]", 6),
        ("[{repeat while n > 0: add 2 to n}]", 0),
        ("[{repeat: [add 1 to n, {each player: {if n > 2: stop repeating}}]}]", 3),
        ("[{for each card in deck: add card's cost to n}]", 15),
        ("[{each player: {each other player: add seat * 10 + acting player's seat to n}}]", 33),
        ("[{if n > 0: set n to 1}, {otherwise if n < 0: set n to 2}, {otherwise: set n to 3}]", 3),
        ("[let sum be 1, {repeat 3 times: add sum to sum}, set n to sum]", 8),
        ("[{if yes: [add 1 to n, only if n > 1, add 10 to n]}, add 100 to n]", 101),
        ("[add 3 to coins of players, set n to sum of coins of players]", 10),
        ("[roll 3d1, set n to roll]", 3),
    ],
)
def test_flow(tmp_path, steps, total):
    assert played(tmp_path, f"    setup: {steps}")["n"] == str(total)


@pytest.mark.parametrize(
    ("step", "turns"),
    [
        ("do nothing", "123123"),
        ("go again", "122312"),
        ("reverse", "121321"),
        ("next player misses a turn", "121231"),
        ("you miss 2 turns", "123131"),
        ("player 1 goes next", "121231"),
        ("you are out", "123131"),
    ],
)
def test_turn_order(tmp_path, step, turns):
    steps = f"""
    turn:
      - add 1 to n
      - if n is 2: {step}
    end:
      done: {{when: n is 6, winner: nobody}}
    """
    assert played(tmp_path, steps, players=3).turns == turns


def test_values_keep_their_bounds_and_are_reset(tmp_path):
    rules = """
        values:
          mana: {start: 1, most: 3, reset: turn}
          seen: 0
        turn: [add 5 to mana, add mana to seen]
    """
    game = Played(load(tmp_path, rules))
    assert (game["seen"], game["mana"]) == ("6", "1")


def test_ending_the_turn_still_sets_off_its_end(tmp_path):
    steps = """
    turn: [add 1 to n, {each other player: end the turn}, add 10 to n]
    triggers:
      when a turn ends: add seat * 100 to n
    """
    assert played(tmp_path, steps)["n"] == "302"


def test_an_ending_that_is_always_checked_stops_the_turn(tmp_path):
    steps = """
    turn: [subtract 2 from coins of next player, add 1 to n]
    end:
      broke: {when: coins is 0, check: always, first: add 10 to n, winner: other players}
    """
    game = played(tmp_path, steps)
    assert (game.outcome.ending, game.outcome.winners, game["n"]) == ("broke", (0,), "10")


def test_a_team_wins_together(tmp_path):
    steps = """
    teams: 2
    end:
      rich: {when: n is 0, winner: player with the highest seat}
    """
    game = played(tmp_path, steps, players=4)
    assert (game.outcome.winners, game.events) == ((1, 3), {})


def test_dice_in_a_zone_keep_their_faces(tmp_path):
    rules = """
        zones: {cup: {holds: dice}}
        values: {total: 0}
        turn: [roll cup, set total to roll]
    """
    loaded = load(tmp_path, rules, more="  dice: {kind: die, copies: 3}\n")
    games = [Played(loaded, seed=seed) for seed in range(5)]
    assert all(game["total"] == game["sum of face of cup"] for game in games)
    assert len({game["face of cup"] for game in games}) == 5


def test_a_kit_changes_settings_and_replaces_parts_of_what_it_extends(tmp_path):
    (tmp_path / "base.yaml").write_text(
        "settings: {pay: 1, bonus: 2}\nvalues: {n: 0}\nturn: [work, rest]\n"
        "actions: {work: add pay + bonus to n, rest: add 100 to n}\n"
    )
    rules = "extends: base.yaml\nsettings: {pay: 5}\nactions: {rest: do nothing}\nround: each player takes a turn\n"
    assert Played(load(tmp_path, rules, more="vars: {bonus: 3}\n"))["n"] == "16"


@pytest.mark.parametrize(("period", "times"), [("turn", 6), ("round", 3), ("game", 1)])
def test_an_option_can_be_limited_to_once(tmp_path, period, times):
    steps = f"""
    round: [each player takes a turn, each player takes a turn]
    turn:
      repeat 3 times:
        choose: {{Dig: [only once per {period}, add 1 to coins], Rest: do nothing}}
    end: {{done: {{when: round number is 3, winner: nobody}}}}
    """
    assert played(tmp_path, steps)["coins of players"] == f"{2 + times} {2 + times}"


def test_what_is_used_up_is_part_of_the_position(tmp_path):
    steps = """
    turn: {repeat 3 times: {choose: {Dig: [only once per turn, add 1 to n], Rest: do nothing, Nap: do nothing}}}
    """
    game = Game(load(tmp_path, TABLE + steps).rules, SeededChance(), [Answers([])] * 2)
    while game.outcome is None:
        game.state = game.state and game.state.copy()
        game.step()
    assert game.state.values[-2] == 2


def test_each_copy_of_a_card_is_used_once_a_turn(tmp_path):
    rules = """
    zones: {table: {holds: cards, active: yes}}
    values: {n: 0}
    phrases: {Chime: {when bell: [only once per turn, add 1 to n]}}
    turn: {repeat 3 times: announce bell}
    """
    assert Played(load(tmp_path, rules, cards="name,count,text\nClock,2,Chime\n"))["n"] == "4"


def test_a_last_resort_is_offered_only_when_nothing_else_is(tmp_path):
    steps = """
    turn:
      repeat 3 times:
        choose:
          Pay: spend 1 coin
          Give: spend 1 coin
          Pass: only if nothing else is possible
          Beg: only if nothing else is possible
    """
    assert played(tmp_path, steps, players=1).offered == [["Pay", "Give"], ["Pay", "Give"], ["Pass", "Beg"]]


@pytest.mark.parametrize(
    ("round_steps", "turns", "n"),
    [
        ("", "12312", "3"),
        ("round: [take turns until no, add 10 to n]", "12312", "23"),
        ("round: [take a turn, end the round, add 10 to n]", "12", "1"),
    ],
)
def test_a_round_can_be_ended_early(tmp_path, round_steps, turns, n):
    steps = f"""
    {round_steps}
    turn: [{{if seat is 2: end the round}}, add 1 to n]
    end: {{done: {{when: round number is 2, check: after each round, winner: nobody}}}}
    """
    game = played(tmp_path, steps, players=3)
    assert (game.turns, game["n"]) == (turns, n)


def test_a_strategy_reads_the_roll(tmp_path):
    steps = """
    turn: {repeat 9 times: [roll d6, {choose: {Keep: {if roll < 4: count slips}, Pass: {if roll > 3: count slips}}}]}
    strategy: {Keep: roll > 3, Pass: roll < 4}
    """
    game = Game.seeded(load(tmp_path, TABLE + steps).rules, "greedy", 0)
    assert (game.play(5).ending, dict(game.statistics.events)) == ("done", {})


def test_the_ending_gives_what_the_winner_was_found_by(tmp_path):
    steps = """
    turn: add seat to coins
    end: {done: {when: round number is 1, check: after each round, winner: players with the most coins}}
    """
    assert played(tmp_path, steps).lines[-1] == "At the end, coins: Player 1 has 3, Player 2 has 4."


def test_a_person_is_shown_the_board(tmp_path):
    rules = """
    zones: {square: {each: space, capacity: 1}}
    values: {position: {each: player, start: none}}
    setup:
      - move cards where name is Eel to square on (spaces where type is goal)
      - each player: set position to first of spaces
    """
    game = Played(load(tmp_path, rules, more=BOARD))
    assert [line.split() for line in game.loaded.rules.view(game.game.state, 0).describe().splitlines()[:4]] == [
        ["[P1", "P2]", "B1", "C1"],
        ["A2", "C2"],
        ["A3", "B3", "[E]"],
        ["where", "E", "is", "Eel,", "P1", "is", "Player", "1,", "P2", "is", "Player", "2"],
    ]


@pytest.mark.parametrize(
    ("step", "hand", "discard"),
    [("swap hand and discard", "Bee Cat", "Ant Ant"), ("swap first of hand and top of discard", "Cat Ant", "Bee Ant")],
)
def test_zones_or_cards_are_swapped(tmp_path, step, hand, discard):
    game = played(tmp_path, f"    turn: [draw 2 cards, move 2 cards from deck to discard, {step}]", players=1)
    assert (game["hand"], game["discard"]) == (hand, discard)


def test_a_phrase_is_meant_before_a_step_that_it_could_be_taken_for(tmp_path):
    steps = """
    phrases: {End the round: add 5 to n}
    actions: {"discard {card}": move card to discard}
    turn: [end the round, draw 3 cards, discard a card]
    """
    game = played(tmp_path, steps, "Bee", players=1)
    assert (game["n"], game["discard"]) == ("5", "Bee")


def test_a_mark_on_a_hidden_card_can_be_seen_and_picked_by(tmp_path):
    rules = """
    zones: {hand: {each: player, seen by: others, holds: cards}, table: }
    values: {hint: {each: card, start: none}, armour: {each: card, start: cost}}
    strategy: {card: hint is green}
    turn:
      - set hint of (hand where suit is green) to green
      - add 1 to armour of (hand where suit is green)
      - pick a card from hand
    """
    loaded = load(tmp_path, rules, players=1)
    game = Played(loaded, listener=0)
    assert game.offered == [["a hidden card from Player 1's hand", "a hidden card (hint green) from Player 1's hand"]]
    assert game.lines[2:4] == ["Hint of a hidden card: green.", "Armour of a hidden card changes."]
    assert (
        loaded.rules.view(game.game.state, 0).describe().startswith("Your hand: 6 hidden cards, with one (hint green)")
    )
    greedy = Game.seeded(loaded.rules, "greedy", 0)
    greedy.play(1)
    assert [card.name for card in greedy.statistics.used] == ["Eel"]


@pytest.mark.parametrize(
    ("natural", "plain"),
    [
        ("put top of deck on discard", "move top of deck to discard"),
        ("put Ants in deck into your hand", "move Ants in deck to hand"),
        ("return top of deck under the deck", "move top of deck to bottom of deck"),
        ("discard top 2 of deck", "move top 2 of deck to discard"),
        ("remove top of deck from the game", "move top of deck to box"),
        ("shuffle top 3 of deck into discard", "[move top 3 of deck to discard, shuffle discard]"),
        ("deal 2 cards to discard", "move 2 cards from deck to discard"),
        ("refill hand to 2 cards", "draw until you have 2 cards"),
        ("decrease coins by 2", "subtract 2 from coins"),
        ("choose a size between 2 and 4", "pick a size from 2 to 4"),
        ("gain 1 coin for each Ant in deck", "{repeat 2 times: gain 1 coin}"),
        ("move Ants from deck to hand", "move Ants in deck to hand"),
        ("draw 1 card from deck", "move top of deck to hand"),
        ("[draw 1 card, draw 1 card from next player's hand]", "[draw 1 card, move top of next player's hand to hand]"),
        ("next player draws 2 cards", "{as next player: draw 2 cards}"),
        ("each player adds 1 to their coins", "{each player: add 1 to coins}"),
        ("{unless coins is 2 or n is 1: draw 1 card}", "do nothing"),
        ("{while coins > 0: lose 1 coin}", "{repeat 2 times: lose 1 coin}"),
        ("{each player starting with next player: gain 1 coin}", "{as next player: {each player: gain 1 coin}}"),
    ],
)
def test_a_step_in_other_words_plays_the_same(tmp_path, natural, plain):
    assert played(tmp_path, f"    turn: {natural}").lines == played(tmp_path, f"    turn: {plain}").lines


def test_a_kits_own_action_comes_before_other_words(tmp_path):
    game = played(tmp_path, "    actions: {'discard {card}': add 1 to n}\n    turn: discard top of deck")
    assert (game["n"], game["discard"]) == ("2", "")


@pytest.mark.parametrize(("step", "winners"), [("you win", (0,)), ("other players win the game", (1, 2))])
def test_a_player_can_win_outright(tmp_path, step, winners):
    game = played(tmp_path, f"    turn: [{step}, add 1 to n]\n    end: {{}}", players=3)
    assert (game.outcome.ending, game.outcome.winners, game["n"]) == ("outright win", winners, "0")


def test_a_number_is_no_singular_of_a_cards_name(tmp_path):
    loaded = load(tmp_path, f"{TABLE}    setup: deal 2 cards", "name\n2S\n3S\n4S\n5S\n")
    assert Played(loaded)["hand"] == "2S 3S"


def test_what_was_picked_is_compared_with_the_column_of_its_name(tmp_path):
    steps = """
    turn:
      - pick a rank from every rank
      - if deck has that rank: move deck where rank is rank to hand
    """
    game = played(tmp_path, steps, "3", "Q")
    assert (game["hand"], game["hand of player 2"]) == ("Bee", "Eel Dog")


def test_a_word_after_a_is_not_what_was_picked(tmp_path):
    steps = """
    turn:
      - pick a bug from deck where it is a Bug
      - set n to number of (deck where it is a bug)
    """
    assert played(tmp_path, steps)["n"] == "3"


@pytest.mark.parametrize("word", ["number", "size"])
def test_a_column_may_be_called_by_a_word_that_counts(tmp_path, word):
    game = Played(load(tmp_path, TABLE, f"name,{word}\nA,3\nB,4\nC,9\n"))
    asked = ["{} of deck", "sum of {} of deck", "longest run of {} of deck", "9 is in {} of deck", "{} of top of deck"]
    assert [game[each.format(word)] for each in asked] == ["3", "16", "2", "yes", "3"]
    assert game[f"{word} of bottom of deck"] == "9"


def test_sets_of_one_rank_are_found_in_a_hand_too_large_to_try_every_set(tmp_path):
    cards = "name,rank\n" + "".join(f"c{number},{number // 2}\n" for number in range(40))
    steps = "    turn: [pick 2 or more cards from deck, only if rank of cards is all the same, move cards to hand]"
    first, _ = Played(load(tmp_path, TABLE + steps, cards)).offered
    assert set(first) == {f"c{number} and c{number + 1}" for number in range(0, 40, 2)}


def test_another_card_is_not_the_one_that_was_picked(tmp_path):
    game = played(tmp_path, "    turn: [pick a card from deck, pick another card from deck]", "Cat")
    assert set(game.offered[1]) == {"Ant", "Bee", "Dog", "Eel"}


def test_each_pile_gives_its_own_top(tmp_path):
    steps = "    setup: [deal 2 cards, move top of each hand to discard, move a card from every hand to deck]"
    game = played(tmp_path, steps)
    assert (game["discard"], game["last 2 of deck"], game["hands"]) == ("Ant Cat", "Ant Bee", "")


def test_pieces_are_taken_from_the_box_before_any_in_play(tmp_path):
    steps = "    setup: {repeat 3 times: move a Red from men to discard}"
    more = "  men: {kind: counters, rows: [{name: Red, count: 4}, {name: Blue}]}\n"
    assert Played(load(tmp_path, TABLE + steps, more=more))["discard"] == "Red Red Red"


def test_a_card_in_plain_sight_can_limit_an_option(tmp_path):
    steps = """
    setup: move top of deck to discard
    turn:
      choose:
        Never: [let card be top of discard, only if card's cost is 99, add 1 to n]
        Gain: add 1 to coins
        Pass: do nothing
    """
    assert played(tmp_path, steps).offered[0] == ["Gain", "Pass"]


def test_the_steps_can_ask_whether_anything_fitted_a_pick(tmp_path):
    steps = """
    turn:
      - pick a card from deck if able
      - only if card's cost > 99
      - if you did: set n to 1
      - otherwise: set n to 2
    """
    assert played(tmp_path, steps)["n"] == "2"


@pytest.mark.parametrize(
    "night",
    [
        "{each player at once: [only if role has a Bee, pick a victim from players, add 1 to victim's marks]}",
        "{each player where role has a Bee at once: [pick a victim from players, add 1 to victim's marks]}",
    ],
)
def test_a_hidden_role_can_act_without_being_named(tmp_path, night):
    rules = f"""
        zones: {{deck: {{holds: cards, seen by: nobody}}, role: {{each: player, seen by: owner}}}}
        values: {{marks: {{each: player}}}}
        terms: {{bees: players where role has a Bee}}
        setup: {{each player: move top of deck to role}}
        round: [reveal role of bees to bees, {night}]
    """
    game = Played(load(tmp_path, rules, players=3), "Player 2", listener=0)
    assert [seat for seat, _ in game.bot.asked] == [2]
    assert game["marks of players"] == "0 1 0"
    assert [line for line in game.lines if "Player 3" in line] == ["From the deck to Player 3's role: a hidden card."]


def test_each_team_acts_once(tmp_path):
    rules = "teams: 2\nvalues: {score: {each: team}}\nround: {for each team: add team to score}"
    assert Played(load(tmp_path, rules, players=4))["score of players"] == "1 2 1 2"


def test_the_number_of_dice_can_be_worked_out(tmp_path):
    game = played(tmp_path, "    turn: [roll (coins * 30) dice, set coins to roll, roll n dice, set n to roll]")
    assert 120 < int(game["coins"]) < 300
    assert game["n"] == "0"


def test_a_cards_word_may_be_spelt_as_a_form_or_a_value_is(tmp_path):
    steps = "    turn: [move a Coin from deck to hand, set n to number of (deck where type is Item)]"
    game = Played(load(tmp_path, TABLE + steps, "name,type,count\nCoin,Money,2\nRope,Item,3\n"))
    assert (game["hand"], game["n"]) == ("Coin", "3")


def test_a_noun_that_was_picked_can_still_be_counted(tmp_path):
    steps = """
    turn:
      - pick a card from deck
      - pick a player from players
      - if card in deck and any card in deck is a Bee and player after player is not player:
          set n to number of card in deck
    """
    assert played(tmp_path, steps)["n"] == "6"


@pytest.mark.parametrize(
    ("steps", "coins_and_n"),
    [
        ("[spend 3 coins, {if not you did: add 10 to n}, add 1 to n]", "2 11"),
        ("[spend 2 coins, {if not you did: add 10 to n}, add 1 to n]", "0 1"),
        ("[pay 3 coins, {if you did: add 100 to n, otherwise: add 10 to n}, add 1 to n]", "2 11"),
        ("[pick a size from 1 to 2, spend 3 coins, {if not you did: add 10 to n}]", "2 10"),
        ("[spend 3 coins if able, add 1 to n]", "2 1"),
        ("[{if n is 0: spend 3 coins}, {if not you did: add 10 to n}]", "2 10"),
    ],
)
def test_play_goes_on_after_a_cost_that_may_go_unpaid(tmp_path, steps, coins_and_n):
    game = played(tmp_path, f"    turn: {steps}", players=1)
    assert game["(coins, n)"] == coins_and_n


@pytest.mark.parametrize(
    ("step", "answers", "hand"),
    [
        ("you draw a card", (), "1"),
        ("you may draw a card", ("No",), "0"),
        ("draw cards until you have 3 cards", (), "3"),
    ],
)
def test_a_step_can_be_said_to_you(tmp_path, step, answers, hand):
    assert played(tmp_path, f"    turn: {step}", *answers, players=1)["number of hand"] == hand


def test_a_search_after_the_top_of_each_pile_is_of_the_tops(tmp_path):
    rules = "zones: {pile: {each: suit, holds: cards}}"
    game = Played(load(tmp_path, rules))
    assert (game["top of each pile"], game["top of each pile where rank is Q"]) == ("Ant Cat Eel", "Eel")


@pytest.mark.parametrize("group", ["each player where role has an Eel", "each player where role has an Eel at once"])
def test_those_who_act_because_of_a_hidden_card_are_named_only_to_themselves(tmp_path, group):
    rules = f"""
    zones:
      role: {{each: player, seen by: owner}}
    setup:
      - move a Cat from cards to role of player 1
      - move an Eel from cards to role of player 2
      - {group}:
          - pick a victim from other players
          - may: look at role of victim
    """
    loaded = load(tmp_path, rules, players=3)
    told = [Played(loaded, "Player 1", listener=seat).lines for seat in range(3)]
    named = [[line for line in lines if "Player 2" in line and not line.startswith("From")] for lines in told]
    assert named[0] == named[2] == ["Player 2's turn."]
    assert "Shown to Player 2, from Player 1's role: Cat." in named[1]


def test_each_space_can_have_its_own_capacity(tmp_path):
    board = BOARD.replace("{type: goal}", "{seats: 3}").replace('"#": {blocked: yes}', '"#": {seats: 1}')
    rules = """
    zones:
      spot: {each: space, capacity: seats}
    setup:
      - for each place in (A1, B2, C3): move 2 cards from cards to spot on place if able
    """
    game = Played(load(tmp_path, rules, more=board))
    assert game["(number of spot on A1, number of spot on B2, number of spot on C3)"] == "0 1 2"
    assert (game["spot on B2 is full"], game["spot on C3 is full"]) == ("yes", "no")


@pytest.mark.parametrize(
    ("space", "name"),
    [
        ("space above C2", "C1"),
        ("space below A1", "A2"),
        ("space 2 steps left of C1", "A1"),
        ("space right of A1", "B1"),
        ("space above A1", "none"),
        ("space right of A2", "none"),
    ],
)
def test_a_space_is_found_to_one_side_of_another(tmp_path, space, name):
    assert Played(load(tmp_path, "zones: {deck: {holds: cards}}", more=BOARD))[space] == name


NUMBERS = "name,rank\n" + "".join(f"N{rank},{rank}\n" for rank in range(1, 25))


@pytest.mark.parametrize(
    ("test", "sets", "holes"),
    [
        ("sum of rank of cards is 6", ["N6", "N2 and N4", "N1 and N5", "N1, N2 and N3"], 0),
        ("sum of rank of cards is 2 * number of cards", ["N2", "N1 and N3"], 1),
    ],
)
def test_sets_are_sought_among_many_cards(tmp_path, test, sets, holes):
    rules = f"zones: {{table: {{holds: cards}}}}\nturn: [pick 1 or more cards from table, only if {test}]"
    game = Played(load(tmp_path, rules, cards=NUMBERS, players=1))
    assert (sorted(game.offered[0]), len(game.events)) == (sorted(sets), holes)


def test_every_set_can_be_searched_and_copies_count_apart(tmp_path):
    cards = "name,count,rank\nFive,3,5\nTen,1,10\nTwo,1,2\n"
    game = Played(load(tmp_path, "zones: {show: {holds: cards}}", cards=cards))
    assert game["number of (sets of 2 to 5 cards from show where sum of rank of it is 15)"] == "4"
    assert game["number of (sets of 2 from show where rank of it is all the same)"] == "3"


@pytest.mark.parametrize(
    ("steps", "offered"),
    [
        ("[spend 1 coin, spend 1 coin]", [["Go", "Stay"]]),
        ("[spend 1 coin, spend 2 coins]", []),
        ("[spend 2 coins, only if coins > 0]", []),
        ("[spend 1 coin, pick a card from deck where cost <= coins]", [["Go: Ant", "Stay"]]),
        ("[pick a card from deck, spend 1 coin, spend card's cost from coins]", [["Go: Ant", "Stay"]]),
    ],
)
def test_a_cost_counts_against_the_rest_of_its_option_and_no_other(tmp_path, steps, offered):
    turn = f"    turn: {{choose: {{Go: {steps}, Stay: [only if coins is 2, add 1 to n]}}}}"
    game = played(tmp_path, turn, *["Stay"] * len(offered), players=1)
    assert (game.offered, game["(coins, n)"]) == (offered, "2 1")


def test_their_is_of_each_player_whoever_was_picked(tmp_path):
    steps = "    setup: {as player 1: [pick a victim from opponents, {each other player: subtract 1 from their coins}]}"
    assert played(tmp_path, steps, players=3)["coins of players"] == "2 1 1"


def test_a_player_has_the_most_among_all(tmp_path):
    game = played(tmp_path, "    setup: add 1 to coins of player 2", players=3)
    answers = [game[f"{who} the {end} coins"] for who in ("you have", "player 2 has") for end in ("highest", "fewest")]
    assert answers == ["no", "yes", "yes", "no"]


def test_a_value_in_the_plural_can_rise(tmp_path):
    game = played(tmp_path, "    triggers: {when coins rise: add it to n}\n    turn: gain 3 coins", players=1)
    assert game["n"] == "3"
