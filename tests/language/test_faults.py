"""Mistakes in a rules file, holes in its rules, and its limits."""

import json

import jsonschema
import pytest
import yaml

import punchboard
from punchboard import bundled
from punchboard.language.keys import rules_schema
from tests.language.games import faults, load, write
from tests.printed import run

TABLE = """\
zones:
  deck: {holds: cards, shuffled: yes, seen by: nobody}
  hand: {each: player, seen by: owner}
  slot: {capacity: 1}
values:
  coins: {each: player}
"""
NEXT_LINE = TABLE.count("\n") + 1


@pytest.mark.parametrize(
    ("line", "code", "advice"),
    [
        ("turn: move top of dekc to hand", "unknown-name", "'deck'"),
        ("turn: mvoe top of deck to hand", "unknown-step", "'move'"),
        ("turn: move top of deck", "bad-rule", "move top of deck to hand"),
        ("turn: move 3 to hand", "wrong-kind", "a number"),
        ("turn: move top of deck to coins", "wrong-kind", "zone"),
        ("turn: add hand to coins", "wrong-kind", "number of hand"),
        ("turn: set coins to top of deck", "wrong-kind", "start: none"),
        ("turn: add 1 to cost of top of deck", "bad-rule", "each: card"),
        ("turn: add cost to coins", "bad-rule", "cost of card"),
        ("turn: add card.cost to coins", "bad-rule", "card's cost"),
        ("turn: {if hand: do nothing}", "wrong-kind", "any hand"),
        ("turn: {if suit of top of deck is rde: do nothing}", "unknown-name", "'red'"),
        ("turn: {otherwise: do nothing}", "bad-rule", "no `if`"),
        ("turn: {Buy: do nothing}", "bad-rule", "under `choose`"),
        ("turn: repeat 3 times", "bad-rule", "colon"),
        ("turn: stop repeating", "bad-rule", "repeat"),
        ("turn: give top of deck to next player", "unknown-step", "move THINGS"),
        ("turn: put top of dek on slot", "unknown-name", "deck"),
        ("turn: pay 2 coins to other players", "bad-rule", "two steps"),
        ("turn: next player moves their hand to your hand", "unknown-step", "as PLAYERS:"),
        ("turn: {if you have 3 coins: do nothing}", "bad-rule", "`at least 3`"),
        ("turn: {if coins equals 3: do nothing}", "bad-rule", "Write `is`"),
        ("turn: {if deck is full: do nothing}", "bad-rule", "capacity"),
        ("turn: {if any deck is empty: do nothing}", "wrong-kind", "`deck is empty`"),
        ("turn: player with the highest cost of hand goes next", "wrong-kind", "`sum of`"),
        ("turn: player with the most cards goes next", "bad-rule", "cards in hand"),
        ("turn: spend 1 coin if hand is empty", "bad-rule", "condition first"),
        ("turn: discard your red", "unknown-name", "`red in hand`"),
        ("turn: discard your highest card", "unknown-name", "hand with the highest"),
        ("turn: move the highest card of slot to hand", "wrong-kind", "`hand with the highest rank`"),
        ("turn: swap a card in hand with a card on slot", "bad-rule", "`swap A and B`"),
        ("turn: add half of coins to coins", "unknown-name", "/ 2"),
        ("turn: [{if coins > 0: roll d6}, add roll to coins]", "unknown-name", "before the block"),
        ("turn: {if hand has at least 2 kings: do nothing}", "unknown-name", "Declare"),
        ("turn: you lose", "unknown-step", "is out"),
        ("turn: move highest card in hand to deck", "wrong-kind", "with the highest rank"),
        ("turn: take the top of the deck", "unknown-step", "move THINGS to ZONE"),
        ("turn: steal 5 coins from next player", "bad-rule", "spend 5 coins"),
        ("turn: {if hand has an Ant and a Bee: go again}", "wrong-kind", "each test in full"),
        ("turn: reveal hand except red", "wrong-kind", "where it is not red"),
        ("triggers: {when an Ant enters hand: do nothing}", "unknown-name", "only if it is"),
        ("turn: [pick 2 rivals from players, add 1 to rival's coins]", "unknown-name", "`rivals`"),
        ("turn: deal 2 cards to each opponent", "wrong-kind", "each opponent:"),
        ("turn: only once a week", "bad-rule", "per turn"),
        ("turn: only if nothing else is possible", "bad-rule", "`choose`"),
        ("turn: {each player at once: {choose: [Stay, Go]}}", "bad-rule", "pick a plan"),
        ("setup: end the round", "bad-rule", "under `round`"),
        ("turn: take a turn", "bad-rule", "go again"),
        ("turn: end the game with dnoe", "unknown-name", "done"),
        ("turn: [pick a number from 1 to 3, add 2 to number]", "bad-rule", "would do nothing"),
        ("turn: {if suit of top of deck is coins: do nothing}", "wrong-kind", "never the same"),
        ("end: {out: {when: yes, winner: players with the most your coins}}", "bad-rule", "same for all"),
        ("turn: discard a card", "unknown-name", "discard"),
        ("setup: move top of deck to hand", "bad-rule", "each player"),
        ("triggers: {when it rains: do nothing}", "unknown-name", "a turn starts"),
        ("phrases: {Sing: add 1 to fame}", "unknown-name", "values"),
        ("terms: {coins: 1}", "bad-rule", "Rename"),
        ("zone: {}", "unknown-key", "zones"),
        ("extends: trick", "unknown-rules", "tricks"),
        ("extends: rules.yaml", "bad-rule", "extends itself"),
        ("end: {out: {when: hand is empty}}", "bad-rule", "winner: you"),
        ("end: {out: {when: hand is empty, winner: you, check: often}}", "bad-value", "always"),
        ('turn: add __import__("os") to coins', "unknown-name", "Declare"),
    ],
)
def test_a_mistake_is_found_before_play_with_its_line_and_a_fix(tmp_path, line, code, advice):
    (problem,) = faults(tmp_path, f"{TABLE}{line}\n")
    assert (problem.code, problem.file) == (code, "rules.yaml")
    assert problem.line == NEXT_LINE or (line.startswith("terms") and problem.line == NEXT_LINE - 1)
    assert advice in f"{problem.message} {problem.hint}"


def test_a_game_that_only_starts_small_is_not_explored(tmp_path):
    rules = """
    zones:
      table: {holds: cards, shuffled: yes, seen by: nobody}
      pairs: {each: player}
    turn:
      - pick a card from table
      - reveal card
      - pick another card from table
      - reveal another card
      - if card's name is another card's name: [move card and another card to pairs, go again]
    end:
      done: {when: table is empty, winner: players with the most pairs, ties: shared}
    """
    assert not load(tmp_path, rules, cards="name,count\nAnt,2\nBee,2\nCat,2\nDog,2\n").rules.explorable
    assert load(tmp_path, rules, cards="name,count\nAnt,2\nBee,2\n").rules.explorable


@pytest.mark.parametrize(
    ("steps", "codes"),
    [
        ("move hand to deck", ["never-shuffled"]),
        ("move hand to top of deck", []),
        ("[move hand to deck, shuffle deck]", []),
        ("[pick a card from hand, move card to deck]", []),
    ],
)
def test_a_pile_that_goes_back_unshuffled_is_warned_of(tmp_path, steps, codes):
    assert [problem.code for problem in load(tmp_path, f"{TABLE}turn: {steps}\n").problems] == codes


@pytest.mark.parametrize(
    ("steps", "warnings"),
    [
        ("set coins of players to starting coins", 0),
        ("set coins of players to coins * 2", 1),
        ("[pick a card from hand, {if it is a Pet: draw a card, otherwise: move it to slot}]", 0),
        ("[pick a card from hand, draw a card, move it to slot]", 1),
        ("[let cost be coins, move (deck where its cost <= cost) to hand]", 0),
        ("[let cost be coins, move (deck where cost <= 2) to hand]", 1),
    ],
)
def test_only_a_rule_that_can_be_misread_is_doubted(tmp_path, steps, warnings):
    loaded = load(tmp_path, f"{TABLE}settings: {{starting coins: 4}}\nturn: {steps}\n")
    assert [problem.code for problem in loaded.problems] == ["unclear-rule"] * warnings


def test_an_option_that_is_possible_at_no_player_count_is_named(tmp_path):
    rules = f"""{TABLE}turn:
  choose:
    Rest: do nothing
    Gang up: [only if number of players > 2, gain 1 coin]
    Splurge: [spend 9 coins]
    Pass: [only if nothing else is possible]
"""
    problems = punchboard.check(write(tmp_path, rules, players="2-3"), games=5).problems
    (note,) = [problem for problem in problems if problem.code == "unoffered-option"]
    assert ("'Splurge'" in note.message, note.line) == (True, NEXT_LINE + 4)


@pytest.mark.parametrize(("among", "warnings"), [("players", 1), ("all players", 0)])
def test_a_player_who_has_only_folded_is_not_passed_over_in_silence(tmp_path, among, warnings):
    rules = f"{TABLE}round: [everyone is back in, player 1 is out]\n"
    rules += f"end: {{last: {{when: yes, winner: {among} with the most coins, ties: shared}}}}\n"
    problems = punchboard.check(write(tmp_path, rules), games=5).problems
    assert len([problem for problem in problems if "for the time being" in problem.message]) == warnings


def test_uneven_teams_are_noted(tmp_path):
    codes = [[each.code for each in load(tmp_path, f"{TABLE}teams: 2\n", players=count).problems] for count in (3, 4)]
    assert codes == [["uneven-teams"], []]


def test_play_warns_of_a_rule_that_it_may_misread(tmp_path):
    write(tmp_path, f"{TABLE}turn: [roll 2d6, add highest of roll to coins]\n")
    played = run("play", tmp_path, "--seed", "1")
    assert ("nothing to compare" in played.stderr, "nothing to compare" in played.stdout) == (True, False)


def test_one_run_finds_every_mistake(tmp_path):
    problems = faults(tmp_path, f"{TABLE}setup: shuffle dekc\nturn:\n  - add 1 to cions\n  - jump\n")
    assert [problem.line - NEXT_LINE for problem in problems] == [0, 2, 3]


def test_a_cell_that_is_no_number_is_blamed_in_its_table(tmp_path):
    (problem,) = faults(tmp_path, f"{TABLE}turn: add cost of top of deck to coins\n", cards="name,cost\nA,1\nB,free\n")
    assert (problem.file, problem.line, "free" in problem.message) == ("cards.csv", 3, True)


def test_too_few_cards_for_the_players_is_an_error(tmp_path):
    (problem,) = faults(tmp_path, "zones:\n  deck: {each: player, holds: 4 cards from cards}\n")
    assert "Player 2's deck" in problem.message


@pytest.mark.parametrize(
    ("rules", "code", "share"),
    [
        ("turn: move 4 cards from deck to hand", "runs-dry", "100%"),
        ("turn: pick a card from hand", "no-legal-move", "100%"),
        ("turn: spend 1 coin", "unpaid-cost", "100%"),
        ("turn: move top of deck to slot", "zone-full", "100%"),
        (
            "turn: {as first of players: (player with the most coins) goes next}\nround: take a turn",
            "unbroken-tie",
            "100%",
        ),
        (
            "turn: [roll d2, set coins to roll]\nround: each player takes a turn\n"
            "end: {done: {when: yes, winner: players with the most coins}}",
            "unbroken-tie",
            "4",
        ),
        ("setup: add 1 to coins of player with the most coins", "unbroken-tie", "100%"),
        ("turn: [move 3 cards from deck to hand, move 1 card from hand to deck]", "unchosen-card", "100%"),
        (
            "turn: add 1 to coins\n"
            "triggers: {when coins rises: subtract 1 from coins, when coins falls: add 1 to coins}",
            "endless-chain",
            "100%",
        ),
    ],
)
def test_a_hole_is_reported_with_how_often_and_a_witness(tmp_path, rules, code, share):
    write(tmp_path, f"{TABLE}{rules}\n")
    report = json.loads(run("check", tmp_path, "--json", "--games", "100", "--out", tmp_path / "out").stdout)
    (problem,) = [problem for problem in report["problems"] if problem["code"] == code]
    assert (problem["severity"], problem["file"]) == ("warning", "rules.yaml")
    assert problem["message"].startswith(f"In {share}")
    (witness,) = [witness["file"] for witness in report["witnesses"] if "hole" in witness["name"]]
    story = run("play", tmp_path, "--replay", witness).stdout
    assert "have a hole" in story or "keep setting each other off" in story


def test_if_able_closes_a_hole(tmp_path):
    kit = write(tmp_path, f"{TABLE}turn: [move 4 cards from deck to hand if able, pick a card from slot if able]\n")
    assert {problem.code for problem in punchboard.check(kit, games=5).problems}.isdisjoint(
        {"runs-dry", "no-legal-move"}
    )


def test_a_turn_that_never_ends_is_not_called_a_long_game(tmp_path):
    kit = write(tmp_path, f"{TABLE}turn: {{repeat: [roll d2, add 1 to coins]}}\n")
    (problem,) = [problem for problem in punchboard.check(kit, games=1).problems if problem.code == "endless-game"]
    assert "a round that is still going" in problem.message


DOUBLING = "".join(f"  t{chr(98 + n)}: t{chr(97 + n)} + t{chr(97 + n)}\n" for n in range(24))


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ("turn: {repeat: do nothing}", "endless-step"),
        ("turn: [set coins to 2, {repeat: set coins to coins * coins}]", "limit"),
        ("turn: add number of (1 to 5000) to coins", "limit"),
        ("turn: add sum of (sum of (sum of (1 to it + 900)) of (1 to it) ) of (1 to 99) to coins", "endless-step"),
        ("turn: add 1 / coins to coins", "rules-fault"),
        ("turn: add " + "(" * 140 + "1" + ")" * 140 + " to coins", "limit"),
        (f"terms:\n  ta: coins\n{DOUBLING}turn: add ty to coins", "limit"),
        (
            "  big: {each: player and 1 to 1000}\n" + "".join(f"  b{n}x: {{each: 1 to 1000}}\n" for n in range(20)),
            "limit",
        ),
    ],
)
def test_runaway_rules_are_stopped_with_their_place(tmp_path, rules, code):
    report = punchboard.check(write(tmp_path, f"{TABLE}{rules}\n"), games=1)
    errors = [problem for problem in report.problems if problem.severity == "error"]
    assert (report.verdict, errors[0].code, errors[0].file) == ("unchecked", code, "rules.yaml")


def test_the_schema_takes_our_own_rules_and_refuses_a_wrong_key():
    files = [*bundled.TEMPLATES.glob("rules/*.yaml"), *bundled.TEMPLATES.parent.glob("docs/examples/*/rules.yaml")]
    assert len(files) > 10
    for file in files:
        jsonschema.validate(yaml.safe_load(file.read_text(encoding="utf-8")), rules_schema())
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"zones": {"deck": {"seen": "nobody"}}}, rules_schema())


@pytest.mark.parametrize(("test", "leaks"), [("only if", 1), ("if", 0)])
def test_options_that_depend_on_a_hidden_card_are_reported(tmp_path, test, leaks):
    guess = f"{test} guess is not cost of first of hand of next player" + (": add 1 to coins" if test == "if" else "")
    rules = f"{TABLE}setup: deal 1 card\nturn:\n  - pick a guess from 1 to 5\n  - {guess}\n"
    problems = punchboard.check(write(tmp_path, rules), games=5).problems
    assert [problem.line for problem in problems if problem.code == "leaked-secret"] == [NEXT_LINE + 2] * leaks


@pytest.mark.parametrize(
    ("doubtful", "advice", "meant"),
    [
        ("turn: [pick a card from deck, move cards to hand]", "`card`", ("move cards", "move all cards")),
        ("turn: [{may: pick a card from deck}, move card to hand]", "its block", ("move card", "move all cards")),
        ("turn: [pick 2 cards from deck, reveal card]", "own name", ("reveal card", "reveal cards")),
        ('turn: {if suit of top of deck is "reds": do nothing}', "'red'", ("reds", "RED")),
        ('turn: {if top of deck is "Flier": do nothing}', "'flyer'", ("Flier", "Flyer")),
        ("turn: {for each rival in opponents: add 1 to coins}", "as opponents", ("coins", "rival's coins")),
        ("turn: reveal hand where cost is cost", "`your`", ("is cost", "is your coins")),
        (
            "turn: {if coins is highest coins: go again}",
            "coins of players",
            ("highest coins", "highest of every coins"),
        ),
        ("turn: move card to hand", "its block", ("move card", "move all cards")),
        ("turn: add number of pairs in hand to coins", "where", ("pairs", "cards")),
        ("turn: [pick a card from hand, draw a card, reveal it]", "let drawn", ("reveal it", "reveal card")),
        ("turn: [pick a card from hand, reveal top of deck, reveal it]", "`card`", ("reveal top of deck, ", "")),
        ("turn: reveal card in hand where any (deck where rank is its rank)", "outer item", ("its", "card's")),
        ("turn: [pick 2 spare cards from hand, reveal cards]", "`spare cards`", ("reveal cards", "reveal them")),
        ("turn: pick 2 matching cards from hand", "all the same", ("matching ", "")),
        ("turn: [pick 2 gifts from hand, reveal cards]", "`gifts`", ("reveal cards", "reveal all cards")),
        ("turn: pick 2 cards of the same suit from hand", "suit of cards is all the same", (" of the same suit", "")),
        ("turn: [pick a wish from hand, go again if next player has a wish]", "rank", ("has a", "has the")),
        ("turn: move card with the highest cost to hand", "Name the zone", ("card with", "slot with")),
        ("turn: pick a pair from hand", "pick 2 cards", ("a pair", "2 cards")),
        ("turn: pick the cheapest card from hand", "with the lowest", ("hand", "hand with the lowest cost")),
        ("turn: pick the top card from deck", "top of deck", ("the top", "a")),
        ("turn: pick an opponent from players", "other players", ("from", "from other")),
        ("turn: pick 1 or 3 cards from hand", "choose", ("3", "2")),
        (
            "turn: {each opponent: [subtract 1 from their coins, add 1 to your coins]}",
            "acting player's",
            ("your", "acting player's"),
        ),
        ("turn: [roll 2d6, add highest of roll to coins]", "each die", ("highest of ", "")),
        ("turn: [let cost be 2, reveal hand where cost < 4]", "its cost", ("where cost", "where its cost")),
        ("turn: [let n be 0, {repeat 2 times: let n be n + 1}]", "set n to", ("let n be n", "set n to n")),
        ("turn: reveal hand and slot where cost < 2", "brackets", ("hand and slot", "(hand and slot)")),
        ("turn: reveal deck until cost is 2", "repeat", ("deck until", "hand until")),
        ("turn: reveal 2 cards from hand with the highest cost", "sorted by", ("2 cards", "a card")),
        ("turn: set coins of players to coins * 2", "each player", ("to coins", "to your coins")),
        (
            "turn: {each player where coins of next player > 0: go again}",
            "after it",
            ("next player", "player after it"),
        ),
        ("end: {e: {when: any hand is empty, winner: you}}", "hand is empty", ("any ", "")),
        ("round: {each player: pass hand to next player}", "out of", ("each player", "as player 1")),
        ("end: {e: {when: you are out, winner: you}}", "all players", ("you are out", "no players")),
        ("turn: pick a suit from hand", "different suits", ("from", "from different suits in")),
        ("turn: pick an answer from yes or no", "(yes, no)", ("yes or no", "(yes, no)")),
        ("turn: let x be highest of 2 and 3", "(A, B)", ("2 and 3", "(2, 3)")),
        ("turn: let x be card with the most cost in hand", "zone first", ("card with the most cost in ", "")),
        (
            "round: {each player at once: [pick a bid from 1 to 3, set coins to bid, pick an ask from 1 to 3]}",
            "first picks",
            ("set coins to bid, ", ""),
        ),
        ("end: {e: {when: round number is 3, winner: you}}", "each round", ("you", "you, check: after each turn")),
        ("end: {e: {when: player 1 is next player, winner: you}}", "current", ("next", "player after current")),
    ],
)
def test_a_rule_that_reads_as_something_else_is_warned_of(tmp_path, doubtful, advice, meant):
    (problem,) = load(tmp_path, f"{TABLE}{doubtful}\n").problems
    assert (problem.severity, problem.code, problem.line) == ("warning", "unclear-rule", NEXT_LINE)
    assert advice in problem.hint
    assert not load(tmp_path, f"{TABLE}{doubtful.replace(*meant)}\n").problems


@pytest.mark.parametrize(("players", "codes"), [(2, []), (3, ["unclear-rule"])])
@pytest.mark.parametrize("step", ["{if coins > coins of other players: go again}", "move hand to opponent's hand"])
def test_the_other_players_stand_for_one_only_in_a_game_for_two(tmp_path, step, players, codes):
    assert [problem.code for problem in load(tmp_path, f"{TABLE}turn: {step}\n", players=players).problems] == codes


def test_a_winner_who_is_sought_only_among_those_still_in_is_a_hole(tmp_path):
    rules = f"{TABLE}turn: [gain 1 coin, you are out]\n"
    rules += "end: {last: {when: number of players is 1, winner: player where coins is 1}}\n"
    problems = punchboard.check(write(tmp_path, rules), games=5).problems
    assert any(problem.code == "nobody-left" and "all players" in problem.hint for problem in problems)


@pytest.mark.parametrize(
    ("among", "warnings"), [("deck", 1), ("deck where it is a Pet", 0), ("deck where it is Pet", 0)]
)
def test_a_pick_that_offers_what_its_name_denies_is_a_hole(tmp_path, among, warnings):
    problems = punchboard.check(write(tmp_path, f"{TABLE}turn: pick a pet from {among}\n"), games=5).problems
    hints = [problem.hint for problem in problems if problem.code == "unclear-rule"]
    assert ["`deck where it is Pet`" in hint for hint in hints] == [True] * warnings
