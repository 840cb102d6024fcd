"""Cards that are played by what they say, in a race and in The Toughest."""

import csv
import shutil

import pytest

from punchboard import bundled
from punchboard.kit.load import load_kit
from punchboard.play.check import check_play
from tests.play import kits
from tests.printed import Printed, run
from tests.rulesets.test_race import Game as Race
from tests.rulesets.toughest_scene import Game as Toughest


def race(folder, **card):
    return kits.race(folder, 20, {5: {"draw": "yes"}, 12: {"label": "The Old Mill"}}, [{"name": "Luck", **card}])


@pytest.mark.parametrize(
    ("text", "at", "misses", "mover"),
    [
        ("Go back 3 spaces, then miss a turn.", 2, 1, 1),
        ("Move forward two spaces and roll again!", 7, 0, 0),
        ("Advance 4. Move 1 space back.", 8, 0, 1),
        ("Go back to Start.", 0, 0, 1),
        ("Go to space 9. Skip your next turn.", 9, 1, 1),
        ("Go to 9 and miss 2 turns.", 9, 2, 1),
        ("Go straight to the Old Mill.", 12, 0, 1),
        ("Take another turn.", 5, 0, 0),
        ("Repeat your move.", 10, 0, 1),
        ("Draw another card.", 5, 0, 1),
        ("Nothing happens.", 5, 0, 1),
    ],
)
def test_a_race_plays_the_usual_sentences(tmp_path, text, at, misses, mover):
    game = Race(race(tmp_path, text=text), 0, 0).play(5)
    assert (game.at[0], game.state.misses[0], game.state.mover, game.loaded.problems) == (at, misses, mover, ())


@pytest.mark.parametrize(
    ("text", "before", "after"),
    [
        ("Swap places with the leader.", (9, 3), [9, 5, 3]),
        ("Swap places with the leader.", (4, 3), [5, 4, 3]),
        ("Switch places with the player in last place, then advance 1.", (9, 3), [4, 9, 5]),
        ("Move any opponent back 2 spaces.", (3, 9), [5, 3, 7]),
        ("The leader goes back 2 spaces.", (9, 9), [5, 7, 7]),
        ("The leader goes back 2 spaces.", (1, 2), [3, 1, 2]),
        ("All other players move back 4 spaces.", (9, 3), [5, 5, 0]),
    ],
)
def test_a_race_card_moves_other_players(tmp_path, text, before, after):
    game = Race(race(tmp_path, text=text), 0, *before).play(5, *["Player 3"] * ("any" in text))
    assert (game.at, game.loaded.problems) == (after, ())


def test_a_race_card_with_effect_columns_is_played_by_them_alone(tmp_path):
    game = Race(race(tmp_path, text="Go back 3 spaces. Sing.", move=-3), 0, 0).play(5)
    assert (game.at[0], game.loaded.problems) == (2, ())


@pytest.mark.parametrize(
    "text", ["Sing a song.", "Go to space 99.", "Go back 3 spaces if it is raining.", "Roll again (and go back)."]
)
def test_other_text_on_a_race_card_is_warned_of_and_not_played(tmp_path, text):
    game = Race(race(tmp_path, text=text), 0, 0).play(5)
    assert (game.at[0], [(p.severity, p.code) for p in game.loaded.problems]) == (5, [("warning", "unplayed-text")])


def test_a_sentence_is_not_played_without_the_one_that_limits_it(tmp_path):
    game = Race(race(tmp_path, text="Go back 3 spaces. Ignore this if it is raining."), 0, 0).play(5)
    assert (game.at[0], [problem.code for problem in game.loaded.problems]) == (5, ["unplayed-text"] * 2)


def with_cards(folder, *cards):
    with (folder / "situations.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    with (folder / "situations.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, [*rows[0], "text"])
        writer.writeheader()
        writer.writerows([*rows, *({"count": 1, **card} for card in cards)])
    return load_kit(folder)


def toughest(folder, **card):
    kits.toughest(folder)
    return with_cards(folder, {"name": "House", **card})


@pytest.mark.parametrize(
    ("text", "at", "health", "hand"),
    [
        ("Gain 2 health.", 11, [7, 10], "Handgun"),
        ("Heal 9.", 11, [10, 10], "Handgun"),
        ("Restore all your health.", 11, [10, 10], "Handgun"),
        ("Take 2 damage and advance 30 spaces.", 27, [3, 10], "Handgun"),
        ("Lose 5 health. Go forward 3 spaces.", 0, [10, 10], "Handgun"),
        ("Each other player loses 1 health.", 11, [5, 9], "Handgun"),
        ("The player with the most health loses 2 health. Everyone gains 1 health.", 11, [6, 9], "Handgun"),
        ("Go back to the start.", 0, [5, 10], "Handgun"),
        ("Discard a weapon.", 11, [5, 10], ""),
        ("Discard all your vehicles.", 11, [5, 10], "Handgun"),
    ],
)
def test_the_toughest_plays_the_usual_sentences(tmp_path, text, at, health, hand):
    game = Toughest(toughest(tmp_path, type="event", text=text), 10, 0, hands=["Handgun"], health=[5]).play(1, "House")
    assert (game.at[0], game.health, game.hands[0], game.loaded.problems) == (at, health, hand, ())
    assert game.cemetery[-1] == "House"


def test_a_hero_misses_turns_draws_and_plays_again(tmp_path):
    game = Toughest(toughest(tmp_path / "a", text="Go back 3 spaces, then miss a turn."), 10, 0).play(1, "House")
    assert game.turn(1).play().at == [8, 1]
    game = Toughest(toughest(tmp_path / "b", text="Draw a card. Take another turn."), 10, 0).play(1, "House", "Rifle")
    assert (game.hands[0], game.state.mover) == ("Rifle", 0)
    game = Toughest(toughest(tmp_path / "c", text="Advance 5."), 66, 0)
    assert game.play(1, "House", "Gift").winners == (0,)


def test_a_card_of_a_known_type_is_played_by_its_columns_alone(tmp_path):
    kit = toughest(tmp_path, type="Bad Guy", target=6, damage=2, text="Lose 2 health.")
    assert Toughest(kit, 10, 0).play(1, "House", 1).health == [8, 10]


def test_an_unknown_type_with_no_text_is_told_of_the_types_and_of_text(tmp_path):
    (problem,) = check_play(toughest(tmp_path, type="heal", value=2)).problems
    assert problem.hint.startswith("Use one of: weapon, vehicle, bad guy, reprimand. Or say what it does")


def test_house_cards_and_a_long_name_are_printed_in_the_bundled_kit(tmp_path):
    folder = shutil.copytree(bundled.KITS / "toughest", tmp_path / "house")
    game = folder / "game.yaml"
    game.write_text(game.read_text(encoding="utf-8").replace("Jack Bauer", "Bartholomew"), encoding="utf-8")
    with_cards(folder, {"name": "Medkit", "type": "heal", "text": "Gain 2 health."}, {"name": "Song", "text": "Sing."})
    result = run("build", folder, "--only", "situations,heroes", "--set", "players=2", "--out", tmp_path / "out")
    assert result.exit_code == 0 and result.stderr.count("warning") == 1 and "'Sing.'" in result.stderr
    printed = Printed(tmp_path / "out" / "house").all_text()
    assert all(words in printed for words in ("Gain 2 health.", "Sing.", "Bartholomew"))
