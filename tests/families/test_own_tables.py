"""A designer's own table, with its own headings, in a family."""

import pytest

from punchboard.play.bots import GreedyBot
from punchboard.play.chance import SeededChance
from punchboard.play.game import Game
from tests.families.kits import ONE_ROUND, load_family
from tests.language.games import Played
from tests.printed import Printed, run


def one_turn(folder, cards, family="deckbuilder"):
    keys = {"setup": [{"each player": "move deck to hand"}], "end": {"sold out": "none", "done": ONE_ROUND}}
    keys["values"] = {"purse": {"each": "player"}}
    keys["actions"] = {"buy cards": "set purse to your coins"}
    return Played(load_family(folder, family, cards, **keys))


@pytest.mark.parametrize(
    ("text", "purse", "codes"),
    [
        ("+$2", "2", []),
        ("Gain 2 coins and gain 1 buy.", "2", []),
        ("Gain 2 more coins.", "4", []),
        ("If your deck is empty, +$2.", "4", []),
        ("When you play this, +$2.", "2", []),
        ("Choose one: +$2; or +1 Buy.", "4", ["unclear-rule"]),
        ("+$3", "5", ["unclear-rule"]),
    ],
)
def test_a_figure_in_a_column_and_in_the_text_counts_once(tmp_path, text, purse, codes):
    played = one_turn(tmp_path, f'name,count,start,cost,coins,text\nMint,3,1,3,2,"{text}"')
    assert (played["your purse"], [problem.code for problem in played.loaded.problems]) == (purse, codes)


def test_names_may_be_headed_card(tmp_path):
    cards = "card,count,start,cost,faction,text\nRam,9,2,1,Hive,Ally: +2 coins."
    assert one_turn(tmp_path, cards, "deckbuilder-combat")["your purse"] == "4"
    loaded = load_family(tmp_path, "drafting", "card,count,points\nOak,9,3\nAsh,9,1")
    bot = GreedyBot(loaded.rules)
    Game(loaded.rules, SeededChance(0), [bot, bot]).play(1)
    assert bot.had_preference


@pytest.mark.parametrize(
    ("text", "points"),
    [("When you gain this, gain 2 points.", "2"), ("When you buy this, gain 2 points.", "0")],
)
def test_a_card_that_is_gained_without_being_bought(tmp_path, text, points):
    cards = f'name,count,start,cost,text\nMap,2,1,,Gain a Gem.\nGem,4,,9,"{text}"'
    keys = {"setup": [{"each player": "move deck to hand"}], "end": {"sold out": "none", "done": ONE_ROUND}}
    assert Played(load_family(tmp_path, "deckbuilder", cards, **keys))["your points"] == points


def test_points_in_a_deckbuilder_are_on_cards_too(tmp_path):
    cards = "name,count,start,cost,points,text\nFarm,9,1,2,3,\nRent,4,1,1,,+$1 for each point you have."
    assert one_turn(tmp_path, cards)["your purse"] == "3"


def test_points_in_a_column_and_in_the_text_count_once(tmp_path):
    cards = 'name,count,start,cost,points,text\nShrine,3,1,9,1,"+1 Buy, +1 VP"'
    played = Played(load_family(tmp_path, "deckbuilder", cards, end={"done": ONE_ROUND}))
    assert (played["your overall points"], played.loaded.problems) == ("1", ())


def test_a_number_in_a_cell_of_words_is_not_a_word(tmp_path):
    cards = "name,count,cost,attack,health,notes\nImp,20,1,2,3,Others get +1/+1."
    assert Played(load_family(tmp_path, "duel", cards, **{"hand size": 1}))["hand size + 1"] == "2"


def test_a_value_of_the_kits_own_is_gained_in_a_step(tmp_path):
    keys = {"values": {"fuel": {"each": "player"}}, "triggers": {"when a turn ends": "gain 2 fuel"}}
    cards = "name,count,start,cost,text\nTank,9,1,9,Worth 5 points for every 2 fuel you have."
    played = Played(load_family(tmp_path, "deckbuilder", cards, end={"done": ONE_ROUND}, **keys))
    assert played["(your fuel, your overall points)"] == "2 5"


@pytest.mark.parametrize(
    ("family", "keys", "told"),
    [
        ("deckbuilder", {"end": {"rich": {"when": "points >= 3", "winner": "you"}}}, ["`points` is only"]),
        ("deckbuilder", {"end": {"rich": {"when": "overall points >= 3", "winner": "you"}}}, []),
        ("push-your-luck", {"goal": 40, "rounds": 5}, ["`goal` does noth"]),
        ("push-your-luck", {"goal": 9, "rounds": 5, "end": {"soon": {"when": "points >= goal", "winner": "you"}}}, []),
        ("push-your-luck", {"rounds": 5}, []),
        ("tricks", {"deals": 2, "target score": 9}, ["`deals` does not"]),
    ],
)
def test_a_change_that_does_not_do_what_it_seems_to(tmp_path, family, keys, told):
    cards = "name,count,start,cost,suit,rank,points\nOak,20,2,1,Red,2,1"
    problems = load_family(tmp_path, family, cards, **keys).problems
    assert [problem.message[:16] for problem in problems if problem.severity != "note"] == told


def test_a_column_that_is_not_played_is_named(tmp_path):
    cards = "name,count,points,bonus,scoring\nOak,9,3,1,Each pair is worth 5 points.\nAsh,9,1,2,"
    loaded = load_family(tmp_path, "drafting", cards)
    told = {problem.code: problem.message for problem in loaded.problems}
    assert ("'scoring'" in told["unplayed-text"], "'bonus'" in told["unplayed-column"]) == (True, True)
    assert loaded.coverage == (1, 2)


@pytest.mark.parametrize(
    ("family", "table", "words"),
    [
        ("tricks", "name,count,colour,strength,vp\nOwl,1,Teal,17,4", ["Teal", "17", "4 VP"]),
        ("duel", "name,count,mana,atk,hp\nOwl,1,13,14,15", ["13", "14", "15"]),
    ],
)
def test_a_starter_prints_a_column_by_any_name_that_its_rules_read(tmp_path, family, table, words):
    run("new", tmp_path / "kit", "--from", family)
    (tmp_path / "kit" / "cards.csv").write_text(table, encoding="utf-8")
    game = tmp_path / "kit" / "game.yaml"
    game.write_text(game.read_text(encoding="utf-8").partition("rulebook:")[0], encoding="utf-8")  # only to print it
    result = run("build", tmp_path / "kit", "--only", "cards", "--out", tmp_path / "out")
    assert result.exit_code == 0, result.stderr
    assert all(word in Printed(tmp_path / "out" / "kit").text("owl") for word in words)


@pytest.mark.parametrize(
    ("family", "columns", "cells", "term", "figure"),
    [
        ("tricks", "suit,power", "red,7", "strength", "7"),
        ("tricks", "suit,number,power", "red,7,30", "strength", "7"),
        ("tricks", "suit,rank,power", "red,7,Fly", "strength", "7"),
        ("tricks", "suit,rank,vp", "red,7,2", "worth", "2"),
        ("tricks", "suit,rank,points,vp", "red,7,2,2", "worth", "2"),
        ("tricks", "suit,rank,score", "red,7,High", "worth", "0"),
        ("drafting", "victory points", "2", "worth", "2"),
        ("drafting", "points,victory points", "1,2 per set", "worth", "1"),
        ("push-your-luck", "danger,loot", "snake,2", "worth", "2"),
        ("push-your-luck", "danger,gems,loot", "snake,2,Ruby", "worth", "2"),
        ("duel", "energy cost,attack,health", "3,1,1", "price", "3"),
    ],
)
def test_a_heading_stands_in_only_for_a_column_that_is_missing(tmp_path, family, columns, cells, term, figure):
    loaded = load_family(tmp_path, family, f"name,count,{columns}\nOwl,40,{cells}")
    assert Played(loaded, rounds=1)[f"{term} of first of cards"] == figure
    unread = [problem for problem in loaded.problems if problem.code == "unplayed-column"]
    assert len(unread) == (columns == "suit,number,power")


def test_a_second_of_a_cards_own_kind(tmp_path):
    cards = 'name,count,points,text\nShark,9,1,"If you draw a second Shark, you bust."'
    played = Played(load_family(tmp_path, "push-your-luck", cards, rounds=1), "Go on", "Stop")
    assert played["points of players"] == "0 1"
