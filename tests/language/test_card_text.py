"""The sentences on a card, played."""

import csv
import io
import re

import pytest

import punchboard
from punchboard import bundled
from punchboard.play.load import load_rules
from tests.language.games import Played, faults, load, write

RULES = """
    zones:
      in play: {each: player, active: yes}
      first card: {holds: cards where name is Test}
      deck: {holds: cards}
      hand: {each: player}
      discard:
    values:
      coins: {each: player, start: 2}
    terms:
      income: 0
    setup:
      - each player: draw 2 cards
      - as player 1: [move first card to in play, obey in play]
    turn: add income to coins
"""


def cards(text):
    rows = [("name", "count", "type", "text"), ("Test", 1, "Spell", text), ("Ant", 5, "Bug", ""), ("Bee", 5, "Fly", "")]
    file = io.StringIO()
    csv.writer(file, lineterminator="\n").writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize(
    ("text", "answers", "coins", "hands"),
    [
        ("Gain 2 coins.", [], "4 2", "2 2"),
        ("GAIN **two** {coin} (from the bank)", [], "4 2", "2 2"),
        ("+1 Card, +3 Coins", [], "5 2", "3 2"),
        ("Draw a card, gain 1 coin and discard 2 cards.", [], "3 2", "1 2"),
        ("If you have 3 or more coins, draw a card.", [], "2 2", "2 2"),
        ("Gain a coin. If you have 3 or more coins, draw a card.", [], "3 2", "3 2"),
        ("If you have 3 or more coins, draw a card. Otherwise, gain 2 coins.", [], "4 2", "2 2"),
        ("If you have no cards in your discard, draw a card. Otherwise, gain 2 coins.", [], "2 2", "3 2"),
        ("Gain 1 coin for each Bug in your hand.", [], "4 2", "2 2"),
        ("Choose one: gain 1 coin or draw 2 cards.", ["Draw 2 cards"], "2 2", "4 2"),
        ("Choose one:\n• Gain 1 coin.\n• Draw a card.", ["Gain 1 coin"], "3 2", "2 2"),
        ("Discard a card to gain 3 coins.", ["Discard a card: Ant"], "5 2", "1 2"),
        ("Discard 3 cards to gain 3 coins.", [], "2 2", "2 2"),
        ("Choose one: +1 card; +2 coins; or lose 1 coin.", ["+1 card"], "2 2", "3 2"),
        ("Choose one: +1 card, +1 coin; or +3 coins.", ["+1 card and +1 coin"], "3 2", "3 2"),
        ("Choose two: +1 card; +1 coin; +2 coins; +4 coins. (They must be different.)", ["+4 coins"], "6 2", "3 2"),
        ("Gain 1 coin. The player with the most coins draws a card.", [], "3 2", "3 2"),
        ("Whoever has the fewest coins gains 1 coin.", [], "3 3", "2 2"),
        ("Pay 3 coins to draw a card.", [], "2 2", "2 2"),
        ("Pay 3 coins and draw a card. Gain 1 coin.", [], "3 2", "2 2"),
        ("You may pay 2 coins. If you do, draw 3 cards.", ["Pay 2 coins"], "0 2", "5 2"),
        ("You may pay 2 coins. If you do, draw 3 cards.", ["No"], "2 2", "2 2"),
        ("Each other player discards a card and loses 1 coin.", [], "2 1", "2 1"),
        ("Each other player discards their hand.", [], "2 2", "2 0"),
        ("Gain 1 coin for each card in your hand.", [], "4 2", "2 2"),
        ("Steal 5 coins from an opponent.", [], "4 0", "2 2"),
        ("At the start of your turn, gain 1 coin.", [], "3 2", "2 2"),
        ("Each other player discards a card, then draw a card.", [], "2 2", "3 1"),
        ("Each other player discards a card and gains 1 coin and you gain twenty-one coins.", [], "23 3", "2 1"),
        ("Each other player may discard a card. If they do, they gain 1 coin.", ["Discard a card: Ant"], "2 3", "2 1"),
        ("Choose an opponent. They lose 1 coin.", [], "2 1", "2 2"),
        ("Gain 3 coins (only if you have no cards in your hand).", [], "2 2", "2 2"),
        ("Gain 2 coins for each card in your hand (max 3).", [], "5 2", "2 2"),
        ("Choose one: Gain 2 coins. Draw 2 cards.", ["Gain 2 coins"], "4 2", "2 2"),
        ("Choose one:\n• Gain 1 coin. Draw a card.\n• Gain 3 coins.", ["Gain 3 coins"], "5 2", "2 2"),
        ("If you have 9 or more coins, gain 2 coins. Then draw a card.", [], "2 2", "2 2"),
        ("If you have 2 or more coins, you may pay 1 coin. If you do, draw a card.", ["No"], "2 2", "2 2"),
        ("Pay 9 coins. Draw 3 cards.", [], "2 2", "2 2"),
        ("Pay 9 coins and discard a card.\nDraw 3 cards.", [], "2 2", "2 2"),
        ("You may pay 1 coin. Draw 3 cards.", ["No"], "2 2", "2 2"),
        ("Lose 3 coins to draw a card.", [], "2 2", "2 2"),
        ("Lose 2 coins to draw a card.", ["Lose 2 coins"], "0 2", "3 2"),
        ("Lose 3 coins. If you do, draw a card.", [], "2 2", "2 2"),
        ("Each opponent pays 5 coins and discards a card.", [], "2 0", "2 1"),
        ("Each opponent pays 5 coins. If they can't, they discard a card.", [], "2 2", "2 1"),
        ("Whenever you gain coins, draw a card.\nCollect 2 coins.", [], "4 2", "3 2"),
        ("Gain 3 coins. Draw a card for every 2 coins you have.", [], "5 2", "4 2"),
        ("Gain an additional 2 coins, draw a card.", [], "4 2", "3 2"),
        ("+1 Card, whenever you gain coins, +1 Card", [], "2 2", "3 2"),
        ("Lose 1 coin. If you do, draw a card.", [], "1 2", "3 2"),
        ("Draw a card and gain 1 coin. If you have 2 or more coins, gain 3 coins instead.", [], "5 2", "3 2"),
        ("Gain 1 coin. If you have 3 or more coins, gain 3 instead.", [], "3 2", "2 2"),
        ("Discard your hand. Draw that many cards. Gain 1 coin per card discarded this way.", [], "4 2", "2 2"),
        ("Each player discards a card. Gain 2 coins for each card discarded.", [], "6 2", "1 1"),
        ("Gain coins equal to the number of cards in your hand.", [], "4 2", "2 2"),
        ("Discard 3 cards. If you do, gain 3 coins.", [], "2 2", "0 2"),
        ("Discard 2 cards. If you do, gain 3 coins.", [], "5 2", "0 2"),
        ("Draw 2 (then discard 1).", [], "2 2", "3 2"),
        ("Draw a card, then gain 1 coin for each card in your hand.", [], "5 2", "3 2"),
        ("Draw a card, then gain 1 coin, then draw a card.", [], "3 2", "4 2"),
        ("–1 [coin]", [], "1 2", "2 2"),
        ("- 1 coin", [], "1 2", "2 2"),
        ("Gain 2 coins.\n- OR -\nDraw a card.", ["Draw a card"], "2 2", "3 2"),
        ("Pick one:\nGain 2 coins.\nDraw a card.", ["Gain 2 coins"], "4 2", "2 2"),
        ("Each other player:\n• Discards a card\n• Loses 1 coin", [], "2 1", "2 1"),
        ("If you have no coins, +{coin}2, +1 Card", [], "2 2", "2 2"),
        ("At the start of your turn:\n• +1 coin\n• +1 card", [], "3 2", "3 2"),
        ("If you have no coins:\n+1 coin\n+1 card", [], "2 2", "2 2"),
        (
            "Reveal the top card of the deck. If it is a Fly, gain 1 coin; otherwise, put it into your hand.",
            [],
            "2 2",
            "3 2",
        ),
        (
            "Look at the top 3 cards of the deck. Put one into your hand. Discard the rest. "
            "Gain 1 coin for each card in the discard.",
            [],
            "4 2",
            "3 2",
        ),
    ],
)
def test_a_usual_sentence_is_played(tmp_path, text, answers, coins, hands):
    loaded = load(tmp_path, RULES, cards(text))
    game = Played(loaded, *answers)
    assert (game["coins of players"], game["(number of hand) of players"], loaded.problems) == (coins, hands, ())


TRADING = """
    zones:
      stall: {each: player}
      deck: {holds: cards}
    values:
      coins: {each: player, start: 3}
      wood: {each: player, start: 1}
    setup:
      as player 1: [move deck to stall, obey stall]
"""


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Pay 1 coin and 2 wood. Gain 4 coins.", "3 1"),
        ("Pay 2 coins and 1 wood. Gain 4 coins.", "5 0"),
        ("Pay 2 coins and 5 wood.", "1 0"),
        ("Pay 2 coins: gain 4 wood.", "1 5"),
        ("Lose 4 coins: gain 4 wood.", "3 1"),
        ("Gain 1 wood for each Bug you have.", "3 6"),
    ],
)
def test_a_sentence_in_a_game_of_two_goods_and_one_zone(tmp_path, text, left):
    loaded = load(tmp_path, TRADING, cards(text))
    assert (Played(loaded)["(your coins, your wood)"], loaded.problems) == (left, ())


def test_an_unpaid_cost_names_what_was_short(tmp_path):
    played = Played(load(tmp_path, f"{TRADING}    turn: pay 2 coins and 2 wood\n", cards("")))
    assert {line for line in played.lines if "hole" in line} == {"Here the rules have a hole: unpaid wood."}


def test_an_order_after_if_they_do_is_not_given_to_them(tmp_path):
    loaded = load(tmp_path, RULES, cards("Each other player may pay 1 coin. If they do, draw a card."))
    assert (Played(loaded)["(number of hand) of players"], loaded.coverage.whole) == ("2 2", False)


@pytest.mark.parametrize(
    ("phrases", "text", "coins"),
    [
        ('"Erhalte {number} Münze/Münzen": gain number coins', "Erhalte drei Münzen.", "5 2"),
        ('"コインを{number}枚得る": gain number coins', "コインを2枚得る。", "4 2"),
        ('"Gain {number} coins": add number * 10 to coins', "Gain 1 coin.", "12 2"),
        ('"Cash in {type}": add number of (deck where type is that type) to coins', "Cash in Bugs.", "3 2"),
        ('"Income +{number}": raise income by number', "Income +2. Income +1.", "5 2"),
        ('"Coins are kept": do nothing', "Gain 1 coin. (Coins are kept.)", "3 2"),
        ('"Tax": lower income by 1 for opponents', "Tax", "2 1"),
        ('"Interest": {when coins rises: add 1 to coins}', "Interest. Gain 2 coins.", "5 2"),
        (
            '"Tithe": {when coins falls for anyone: {if that player is not you: add it to your coins}}',
            "Tithe. Each other player loses 2 coins.",
            "4 0",
        ),
    ],
)
def test_a_kit_teaches_its_own_sentences(tmp_path, phrases, text, coins):
    loaded = load(tmp_path, f"{RULES}    phrases:\n      {phrases}\n", cards(text))
    assert (Played(loaded)["coins of players"], loaded.problems) == (coins, ())


@pytest.mark.parametrize(
    "sentence",
    [
        "Draw 2 cards unless it rains.",
        "Draw 2 cards and sing.",
        "Gain 2 gems.",
        "Gain 3 coins, draw a card for every 2 coins you have.",
        "Pay 1 coin: draw a card.",
        "Gain 1 coin and draw a card or gain 2 coins.",
        "If you have 3 or more coins, at the start of your turn, gain 1 coin.",
        "Gain 1 coin for each you do.",
        "Gain that many coins.",
        "Gain 3 coins (max 1 per player).",
        "Gain 2 coins (3 if you have no cards in your hand).",
        "Gain 3 coins (nur wenn es regnet).",
        "Discard the rest.",
        "Choose two: +1 coin; +2 coins; +3 coins; +4 coins; +5 coins.",
        "Discard a card: draw 2 cards and gain 1 coin.",
        "Gain 3 coins. (Once per week.)",
        "Choose one: Gain 1 coin. Draw a card. Gain 2 coins.",
    ],
)
def test_a_sentence_is_played_whole_or_not_at_all(tmp_path, sentence):
    loaded = load(tmp_path, RULES, cards(f"Lose 1 coin. {sentence}"))
    (problem,) = loaded.problems
    assert (problem.severity, problem.code, problem.file, problem.line) == ("warning", "unplayed-text", "cards.csv", 2)
    assert "'Test'" in problem.message
    game = Played(loaded)
    assert (game["coins of players"], game["number of hand"], loaded.coverage) == ("1 2", "2", (2, 3))


@pytest.mark.parametrize(
    ("text", "unplayed", "coins"),
    [
        ("Sing. If it is a Bug, gain 1 coin. Otherwise, gain 2 coins. Gain 4 coins.", 3, "6"),
        ("Sing. If you can't, gain 1 coin. Then gain 2 coins.", 3, "2"),
        ("When it rains, sing. Gain 1 coin.\nGain 2 coins.", 2, "4"),
        ("Reaction:\nDraw a card.\nGain 1 coin.", 2, "2"),
        ("Roll a die. Lose 1 coin. Gain that many coins.", 1, "1"),
        ("Each player rolls a die. On a 1 or more, gain 1 coin.", 1, "2"),
    ],
)
def test_what_hangs_on_an_unplayed_or_unclear_sentence_is_unplayed_too(tmp_path, text, unplayed, coins):
    loaded = load(tmp_path, RULES, cards(text))
    assert ([problem.code for problem in loaded.problems], Played(loaded)["your coins"]) == (
        ["unplayed-text"] * unplayed,
        coins,
    )


@pytest.mark.parametrize(
    ("text", "gains"),
    [
        ("Roll a die. Gain that many coins.", [1, 2, 3, 4, 5, 6]),
        ("Gain 1d6 coins.", [1, 2, 3, 4, 5, 6]),
        ("Roll a d6: on a 1-2, lose 1 coin; on a 6, gain 5 coins. Otherwise, gain 1 coin.", [-1, -1, 1, 1, 1, 5]),
        ("At the start of your turn, roll a die. If you roll a 6, gain 2 coins.", [0] * 5 + [2]),
        ("Würfle. Nimm so viele.", [1, 2, 3, 4, 5, 6]),
    ],
)
def test_a_roll_lasts_to_the_later_sentences(tmp_path, text, gains):
    loaded = load(tmp_path, f"{RULES}    phrases: {{Würfle: roll d6, Nimm so viele: add roll to coins}}\n", cards(text))
    found = {}
    for game in (Played(loaded, seed=seed) for seed in range(30)):
        (roll,) = re.findall(r"roll\w*:? (\d)", " ".join(game.lines), flags=re.IGNORECASE)
        found[int(roll)] = int(game["your coins"]) - 2
    assert (found, loaded.problems) == (dict(enumerate(gains, 1)), ())


def test_a_cost_that_may_be_paid_is_asked_about_once(tmp_path):
    game = Played(load(tmp_path, RULES, cards("You may pay 1 coin to draw a card.")))
    assert (game.offered, game["your coins"]) == ([["Pay 1 coin to draw a card", "No"]], "1")


def test_in_a_step_them_is_what_was_picked(tmp_path):
    rules = f"{RULES}    phrases: {{Tidy up: [pick 2 cards from hand, discard them]}}\n"
    assert Played(load(tmp_path, rules, cards("Look at the top card of the deck. Tidy up.")))["number of hand"] == "0"


def test_the_part_that_is_not_understood_is_named(tmp_path):
    (problem,) = load(tmp_path, RULES, cards("If it rains, gain 2 coins.")).problems
    assert problem.hint.startswith("They know 'gain 2 coins', but not 'If it rains'.")


@pytest.mark.parametrize("text", ["Bury 2 acorns: quickly!", "Bury two red/green acorns (max 3).", "Bury 1d6, or -2"])
def test_the_stub_that_is_offered_can_be_pasted_and_warns_until_it_has_steps(tmp_path, text):
    (problem,) = load(tmp_path, RULES, cards(text)).problems
    rules = f"{RULES}    phrases:\n      {problem.hint.partition('`phrases`:  ')[2]}\n"
    (problem,) = load(tmp_path, rules, cards(text)).problems
    assert (problem.code, "no steps yet" in problem.hint) == ("unplayed-text", True)
    taught = load(tmp_path, rules.replace("your steps here", "gain number coins"), cards(text))
    assert (Played(taught)["your coins"], taught.problems) == ("4", ())


def test_nothing_is_proved_of_a_game_that_was_not_all_played(tmp_path):
    whole = punchboard.check(write(tmp_path, RULES, cards("Gain 1 coin.")), games=5)
    part = punchboard.check(write(tmp_path, RULES, cards("Sing.")), games=5)
    assert whole.results[0].method == "exact"
    assert (part.results[0].method, [proof.proved for proof in part.proofs]) == ("sampled", [False])
    assert part.summary().endswith("Only 2 of 3 cards were played in full.")
    assert part.as_json()["coverage"] == {"played": 2, "cards": 3}


def test_text_that_the_rules_never_obey_is_not_counted_as_played(tmp_path):
    rules = RULES.replace(", obey in play", "")
    loaded = load(tmp_path, rules, cards("Gain 1 coin."))
    assert ([problem.code for problem in loaded.problems], loaded.coverage) == (["unplayed-text"], (2, 3))
    assert load(tmp_path, rules + "    text: none\n", cards("Gain 1 coin.")).problems == ()


@pytest.mark.parametrize(
    ("text", "place"), [("Gain 1 coin.", "in play"), ("At the start of your turn, gain 1 coin.", "discard")]
)
def test_text_that_never_gets_to_work_is_warned_of(tmp_path, text, place):
    rules = RULES.replace(
        "[move first card to in play, obey in play]", f"[move top of first card to {place}, obey hand]"
    )
    ending = "    end: {done: {when: yes, winner: everyone}}\n"
    deck = cards(text).replace("Ant,5,Bug,", "Ant,5,Bug,Gain 1 coin.").replace("Bee,5,Fly,\n", "")
    report = punchboard.check(write(tmp_path, rules + ending, deck), games=200)
    assert ["'Test'" in problem.message for problem in report.problems if problem.code == "unused-card"] == [True]


def test_a_sentence_that_matches_two_phrases_is_an_error(tmp_path):
    phrases = '    phrases:\n      "Dig {number} deep": do nothing\n      "Dig 2 {type}/deep": do nothing\n'
    phrases = phrases.replace("{type}/deep", "deep")
    (problem,) = faults(tmp_path, RULES + phrases, cards=cards("Dig 2 deep."))
    assert (problem.code, problem.file, problem.line) == ("ambiguous-text", "cards.csv", 2)


def test_the_tutorial_works_as_written(tmp_path):
    page = (bundled.TEMPLATES.parent / "docs" / "card-game.md").read_text(encoding="utf-8")
    table, game, rules, deck, more = re.findall(r"^```\w+\n(.*?)^```", page, flags=re.MULTILINE | re.DOTALL)
    for name, text in {"cards.csv": table, "game.yaml": game, "rules.yaml": rules}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    before = load_rules(punchboard.load(tmp_path), 2)
    holes = [before.rules.hole(event).code for event in Played(before, rounds=60).events]
    assert ([problem.code for problem in before.problems], holes) == (["unplayed-text"], ["runs-dry", "no-legal-move"])
    (tmp_path / "rules.yaml").write_text(re.sub(r"  deck: .*\n", deck, rules) + more, encoding="utf-8")
    after = punchboard.check(punchboard.load(tmp_path), games=20)
    assert (after.verdict, [problem for problem in after.problems if problem.severity != "note"]) == ("playable", [])


def test_a_sentence_after_a_trigger_stands_alone_with_a_warning(tmp_path):
    loaded = load(tmp_path, RULES, cards("At the start of your turn, gain 1 coin. Gain 2 coins."))
    assert ([problem.code for problem in loaded.problems], Played(loaded)["your coins"]) == (["unclear-rule"], "5")
