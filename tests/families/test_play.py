"""What the families' rules and their main sentences do, in positions that are laid out by hand."""

import pytest

from punchboard.problems import KitError
from tests.families.kits import ONE_ROUND, load_family
from tests.language.games import Played

DECKBUILDER = """
name,count,start,cost,type,text
Coin,30,5,0,Treasure,Gain 1 coin.
Gold,5,,6,Treasure,$3
Curse,5,,0,Curse,-1 VP
Moat,2,,2,Action,"While this is in your hand, attacks do not affect you."
"""


def first_turn(folder, text, *answers, kind="", setup=(), rounds=1, **settings):
    """The first player starts with the card and five Coins in hand. `purse` is what they then have to spend."""
    keys = {
        "values": {"purse": {"each": "player"}},
        "setup": [{"each player": "move deck to hand"}, "move Trial in market to hand of player 1", *setup],
        "actions": {"buy cards": "set purse to your coins"},
        "end": {"sold out": "none", "done": {**ONE_ROUND, "when": f"round number is {rounds}"}},
    }
    cards = f'{DECKBUILDER}Trial,1,,9,"{kind}","{text}"'
    return Played(load_family(folder, "deckbuilder", cards, **keys, **settings), *answers)


@pytest.mark.parametrize(
    ("text", "expression", "result"),
    [
        ("Gain 2 coins.", "your purse", "7"),
        ("Gain 3 gold.", "your purse", "8"),
        ("Gain a Gold.", "number of your all cards where name is Gold", "1"),
        ("Gain 1 coin and 2 points.", "(your purse, your points)", "6 2"),
        ("Worth 1 VP for every 3 cards you own.", "your standing", "2"),
        ("Each other player gains a Curse.", "standing of players", "0 -1"),
        ("Trash a Coin from your hand for +$3.", "(your purse, number of trash)", "7 1"),
        ("Discard a card: gain 3 coins.", "your purse", "7"),
        ("-$1", "your purse", "4"),
        ("Discard a Gold: +$2, +$1", "your purse", "5"),
        ("Discard a Coin: +$2, +$1", "your purse", "7"),
        ("You may discard a Coin for +$3.", "your purse", "7"),
        ("Each other player gains a Curse and a Gold.", "number of all cards of player 2", "7"),
    ],
)
def test_a_deckbuilders_sentence(tmp_path, text, expression, result):
    assert first_turn(tmp_path, text)[expression] == result


def test_a_card_is_upgraded_by_the_price_of_what_was_trashed(tmp_path):
    played = first_turn(tmp_path, "Trash a Coin. Gain a card costing up to 2 more than it.")
    assert played.offered[1] == ["Coin", "Curse", "Moat"]


@pytest.mark.parametrize(
    "text", ["Lose 1 point and 2 gold.", "Pay 1 coin or 2 points.", "Each other player loses 1 coin."]
)
def test_an_amount_that_borrows_its_verb_or_could_not_last_is_not_played(tmp_path, text):
    assert [problem.code for problem in first_turn(tmp_path, text).loaded.problems] == ["unplayed-text"]


@pytest.mark.parametrize(("kind", "standing"), [("Action - Attack", "0"), ("Action", "-1")])
@pytest.mark.parametrize("who", ["Each other player", "The previous player"])
def test_a_reaction_stops_only_attacks_and_does_not_stay_in_play(tmp_path, who, kind, standing):
    setup = ["move a Moat from market to hand of player 2"]
    played = first_turn(tmp_path, f"{who} gains a Curse.", kind=kind, setup=setup)
    assert (played["standing of player 2"], played["in play of player 2"]) == (standing, "")


@pytest.mark.parametrize(
    ("text", "kind", "rounds", "in_play"),
    [
        ("Cards cost 1 less.", "", 1, "Trial"),
        ("Cards cost 1 less.", "Action", 1, ""),
        ("At the start of each of your turns, +1 coin.", "Action", 2, "Trial"),
        ("Next turn, +1 coin.", "Action", 1, "Trial"),
    ],
)
def test_what_stays_in_play(tmp_path, text, kind, rounds, in_play):
    assert first_turn(tmp_path, text, kind=kind, rounds=rounds)["your in play"] == in_play


@pytest.mark.parametrize(("kind", "in_play"), [("Crew", ""), ("Building", "Trial")])
def test_with_a_lasting_type_other_cards_work_for_one_turn(tmp_path, kind, in_play):
    text = "At the end of your turn, gain 1 point.\nOnce per turn, you may gain 2 points."
    played = first_turn(tmp_path, text, kind=kind, **{"lasting type": "Building"})
    assert (played["your in play"], played["your points"]) == (in_play, "3")


def test_allies_scrapping_and_outposts(tmp_path):
    cards = """
    name,count,start,cost,faction,type,combat,defence,text
    Ram,4,2,,Hive,Ship,1,,Ally: +2 combat.
    Bomb,2,1,,,Ship,,,Scrap: +3 combat.
    Wall,1,,1,,Outpost,,4,
    """
    setup = [{"each player": "move deck to hand"}, "move market deck to in play of player 2"]
    keys = {"setup": setup, "end": {"done": ONE_ROUND}, "actions": {"buy cards": "do nothing"}}
    played = Played(load_family(tmp_path, "deckbuilder-combat", cards, **keys))
    assert (played["health of players"], played["trash"]) == ("41 45", "Bomb Bomb")


def test_a_base_is_destroyed_though_base_is_a_type(tmp_path):
    cards = """
    name,count,start,cost,faction,type,defence,text
    Ram,4,2,,Hive,Ship,,Destroy a base. Hive Ally: Gain 1 combat and 2 authority.
    Wall,1,,1,,Base,4,
    """
    setup = [{"each player": "move deck to hand"}, "move market deck to in play of player 2"]
    keys = {"setup": setup, "round": ["take a turn"], "end": {"done": ONE_ROUND}}
    played = Played(load_family(tmp_path, "deckbuilder-combat", cards, **keys))
    assert (played["health of players"], played["discard of player 2"]) == ("54 48", "Wall")


SHEDDING = """
name,count,colour,value,text
Red 1,20,Red,1,
Blue 2,1,Blue,2,
Red Two,1,Red,Draw Two,
Red Pie,1,Red,Pie,The next player must draw 3 cards and lose their turn.
Red Spin,1,Red,Spin,Reverses the direction of play.
Red Flip,1,Red,Flip,Reverse! Reverse the direction of play.
Red Nap,1,Red,Nap,SKIP. The next player misses their go.
Red Tax,1,Red,Tax,Draw Two. The next player draws 2 cards.
Red Fine,1,Red,Fine,Draw 2.
Red Jam,1,Red,Jam,Next player draws 2 and skips
Red Dye,1,Red,Dye,Choose color; next player draws 4 and loses turn
Red Hex,1,Red,Hex,Choose a player. They miss a turn and draw a card.
Wild,1,Black,Wild,
"""


@pytest.mark.parametrize(
    ("name", "answers", "hands", "next_up", "suit"),
    [
        ("Red Two", [], "1 2 0", "3", "Red"),
        ("Red Pie", [], "1 3 0", "3", "Red"),
        ("Red Spin", [], "1 0 0", "3", "Red"),
        ("Red Flip", [], "1 0 0", "3", "Red"),
        ("Red Nap", [], "1 0 0", "3", "Red"),
        ("Red Tax", [], "1 2 0", "2", "Red"),
        ("Red Fine", [], "1 2 0", "3", "Red"),
        ("Red Jam", [], "1 2 0", "3", "Red"),
        ("Red Dye", ["Blue"], "1 4 0", "3", "Blue"),
        ("Red Hex", ["Player 2"], "1 1 0", "3", "Red"),
        ("Wild", ["Blue"], "1 0 0", "2", "Blue"),
    ],
)
def test_a_shedding_card(tmp_path, name, answers, hands, next_up, suit):
    setup = [
        'move a "Red 1" from deck to discard',
        "set suit to follow to Red",
        f'move deck where name is "{name}" or "Blue 2" to hand of player 1',
    ]
    keys = {"setup": setup, "round": ["take a turn"], "end": {"out": "none", "done": ONE_ROUND}}
    played = Played(load_family(tmp_path, "shedding", SHEDDING, 3, **keys), *answers)
    assert (played["(number of hand) of players"], played["suit to follow"]) == (hands, suit)
    state = played.game.state
    assert str(state.current.seat + state.misses[state.current.seat] + 1) == next_up


TRICKS = """
name,count,suit,rank,text
Low,1,Oak,2,
King,1,Oak,K,Worth 2 points.
Ace,1,Elm,A,
Trump,1,Ash,2,
Ant,1,Oak,3,The lowest card wins this trick.
Mage,1,,,Always wins.
Sage,1,,,Always wins.
Fool,1,,,Always loses.
Bet,1,Oak,4,"If you win this trick, gain 5 points."
Gem,1,Oak,5,+2 points
Dare,1,Oak,4,"If you win this trick, gain 5 points. Otherwise, lose 2 points."
"""


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("Low King Ace", "0 3 0"),
        ("King Ace Trump", "0 0 3"),
        ("King Ant Ace", "0 3 0"),
        ("Trump Sage Mage", "0 1 0"),
        ("Trump Mage Sage", "0 1 0"),
        ("Fool Low Ace", "0 1 0"),
        ("Bet Low Ace", "6 0 0"),
        ("Bet Gem Ace", "0 3 0"),
        ("Dare Gem Ace", "-2 3 0"),
    ],
)
def test_who_takes_a_trick(tmp_path, cards, points):
    deal = [f'move deck where name is "{name}" to hand of player {seat}' for seat, name in enumerate(cards.split(), 1)]
    keys = {"deals": 1, "actions": {"deal": [*deal, "set trump to Ash"]}}
    assert Played(load_family(tmp_path, "tricks", TRICKS, 3, **keys))["points of players"] == points


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("Worth +1 point.", "4 2 1"),
        ("Pair: 5 points", "10 5 0"),
        ("Set of 3 = 10 points", "10 0 0"),
        ("1/2/3 of these: 1/3/6 points", "6 3 1"),
        ("Most: 6 points. Second most: 3 points.", "6 3 0"),
        ("1 point for each Food your neighbours have.", "12 10 6"),
        ("Worth 2 points if you have at least 2 Food cards.", "8 4 0"),
        ("Worth 1 pt. Worth 2 pts if you have at least 2 Food cards.", "8 4 1"),
        ("Gain 2 points if you have at least 2 Food cards.", "8 4 0"),
        ("At the end of the round, gain 1 point for each Food you have.", "16 4 1"),
        ("5 points for each pair of Buns.", "10 5 0"),
        ("Worth 2 points. Worth 5 points instead if you have at least 3 Food cards.", "20 4 2"),
        ("2 points. If you have at least 3 Food cards, worth 5 points.", "20 4 2"),
        ("For each Food, gain 1 point. Lose 1 point unless you have another Bun.", "16 4 0"),
        ("Worth 2 points for each other Bun, up to 4. Worth 1 point unless you have another Bun.", "16 4 1"),
    ],
)
def test_how_a_draft_is_scored(tmp_path, text, points):
    dealt = [f"move {count} cards from deck to tableau of player {seat}" for seat, count in enumerate((4, 2, 1), 1)]
    cards = [{"name": "Bun", "type": "Food", "count": "21", "text": text}]
    keys = {"rounds": 1, "round": [*dealt, "score the round"]}
    assert Played(load_family(tmp_path, "drafting", cards, 3, **keys))["points of players"] == points


DUEL = "name,count,cost,attack,health,text\nFiller,20,9,1,1,\n"


@pytest.mark.parametrize(
    ("mine", "theirs", "health", "in_play"),
    [
        ("Charge", "", "20 17", "Mine Theirs"),
        ("Charge", "Taunt", "20 20", "Theirs"),
        ("Charge. Poisonous.", "Taunt. Deathrattle: Deal 2 damage to the enemy hero.", "18 20", ""),
        ("Charge, Divine Shield", "Taunt", "20 20", "Mine Theirs"),
        ("Charge. Lifesteal. Battlecry: Take 2 damage.", "", "20 17", "Mine Theirs"),
        ("Gain 3 armor. Take 5 damage.", "", "18 20", "Mine Theirs"),
        ("Charge. Poisonous.", "Taunt. On death: Take 1 damage.", "20 19", ""),
        ("On play: Deal 2 damage to a target.", "", "20 18", "Mine Theirs"),
        ("Deal 4 damage to all enemies.", "", "20 16", "Mine"),
        ("Deal 1 damage to all other characters and 2 damage to the enemy hero.", "", "19 17", "Mine Theirs"),
        ("Deal 4 damage to a unit. If it dies, lose 1 life.", "", "19 20", "Mine"),
        ("Deal 1 damage to a unit. If you control a unit, deal 4 damage instead.", "", "20 20", "Mine"),
        ("Charge. This can't attack unless you control another unit.", "", "20 20", "Mine Theirs"),
    ],
)
def test_a_fight(tmp_path, mine, theirs, health, in_play):
    cards = f'{DUEL}Mine,1,1,3,2,"{mine}"\nTheirs,1,1,2,4,"{theirs}"'
    setup = ["move Mine in pool to hand of player 1", "move Theirs in pool to in play of player 2"]
    keys = {"setup": [*setup, "move pool to deck of player 1"], "round": "take a turn", "end": {"done": ONE_ROUND}}
    played = Played(load_family(tmp_path, "duel", cards, **keys))
    assert (played["health of players"], played["in play of players"]) == (health, in_play)


def test_a_keyword_is_not_played_on_the_wrong_card(tmp_path):
    cards = f"{DUEL}Spell,1,1,,,Haste.\nUnit,1,1,1,1,Give a unit +2 attack and Lifesteal."
    assert load_family(tmp_path, "duel", cards).coverage == (1, 3)


def test_duellists_who_fall_together_both_lose(tmp_path):
    cards = "name,count,cost,text\nBomb,20,1,Each player loses 20 life."
    assert Played(load_family(tmp_path, "duel", cards)).outcome[:2] == ("last one standing", ())


LUCK = """
name,count,type,gems,text
Gem,2,Treasure,3,3 gems
Snake,2,Hazard,,
Fire,1,Hazard,,
Rope,1,Tool,,Ignore your next bust.
Sack,1,Tool,,Double your haul.
Lift,1,Tool,,Bank your points and end your turn.
"""


@pytest.mark.parametrize(
    ("order", "points"),
    [
        ("Gem Snake Fire Lift", "3"),
        ("Gem Snake Snake Lift", "0"),
        ("Rope Gem Snake Snake Lift", "3"),
        ("Gem Sack Gem Lift", "12"),
    ],
)
def test_a_run_of_luck(tmp_path, order, points):
    stacked = [f'move a "{name}" from discard to deck' for name in reversed(order.split())]
    keys = {"setup": ["move deck to discard", *stacked], "round": "take a turn", "rounds": 1}
    assert Played(load_family(tmp_path, "push-your-luck", LUCK, **keys))["your points"] == points


@pytest.mark.parametrize(
    ("family", "columns", "wanted"),
    [
        ("shedding", {}, "'suit' or 'colour'"),
        ("shedding", {"suit": "Red", "count": "14"}, "too few cards"),
        ("tricks", {"suit": "Red"}, "'rank'"),
        ("drafting", {"count": "13"}, "too few cards"),
        ("deckbuilder", {"cost": "1"}, "'start'"),
        ("deckbuilder", {"start": "5"}, "Nothing is for sale"),
        ("deckbuilder", {"start": "5", "cost": "1", "combat": "1"}, "deckbuilder-combat"),
        ("duel", {"attack": "2"}, "no health"),
        ("push-your-luck", {"points": "1"}, "'danger'"),
    ],
)
def test_a_kit_is_told_what_its_family_needs(tmp_path, family, columns, wanted):
    with pytest.raises(KitError) as raised:
        load_family(tmp_path, family, [{"name": "Card", "count": "40", **columns}])
    assert any(wanted in problem.message for problem in raised.value.problems)
