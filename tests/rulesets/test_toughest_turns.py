"""The Toughest, rule by rule: set-up, movement, cards, the gate and the boss."""

import pytest

from punchboard.rulesets.toughest import state as ask
from tests.play import kits
from tests.rulesets.toughest_scene import DIE, QUIET, Game


def test_heroes_begin_on_the_start_alike_with_full_health_and_no_cards(gun):
    state = kits.Scene(gun, 4).state
    assert [(hero.space.id, hero.health, hero.hand) for hero in state.heroes] == [("0", 10, [])] * 4
    assert [hero.name for hero in state.heroes] == ["H1", "H2", "H3", "H4"]
    assert (len(state.deck), len(state.missions)) == (60, 10)


def test_starting_health_is_a_var(tmp_path):
    assert Game(kits.toughest(tmp_path, health=13), 0, 0).health == [13, 13]


def test_health_cards_stay_out_of_the_deck(tmp_path):
    assert len(Game(kits.toughest(tmp_path, kits.SITUATIONS + "Tracker,health,4,,,,"), 0, 0).state.deck) == 60


def test_the_highest_roller_starts_and_play_goes_clockwise(gun):
    scene = kits.Scene(gun, 3).play(2, 6, 5)
    assert [hero.name for hero in scene.state.heroes] == ["H2", "H3", "H1"]
    scene.play(3, *QUIET, 2, *QUIET, steps=2)
    assert [hero.space.id for hero in scene.state.heroes] == ["3", "2", "0"]


def test_only_those_tied_for_highest_roll_again(gun):
    scene = kits.Scene(gun, 3).play(5, 2, 5).play(1, 2)
    assert scene.state.heroes[0].name == "H3"


def test_a_hero_moves_the_whole_of_one_die(gun):
    game = Game(gun, 0, 0)
    assert game.offered() == DIE
    assert game.turn(5).at == [5, 0]


def test_the_round_ends_after_the_last_seat(gun):
    game = Game(gun, 1, 8)
    assert (game.turn(1).game.round, game.turn(1).game.round, game.state.mover) == (1, 2, 0)


@pytest.mark.parametrize(("vehicle", "reached"), [("Motorcycle", 9), ("Humvee", 10), ("Helicopter", 11)])
def test_a_vehicle_played_before_the_roll_adds_its_value_and_is_spent(gun, vehicle, reached):
    game = Game(gun, 7, 0, hands=[vehicle]).turn(vehicle, 1)
    assert (game.at[0], game.hands[0], game.cemetery) == (reached, "", [vehicle])


def test_only_one_vehicle_and_no_weapon_goes_with_a_movement_roll(gun):
    game = Game(gun, 1, 0, hands=["Humvee Motorcycle Rifle"])
    assert game.offered() == {"none", "Humvee", "Motorcycle"}
    assert game.offered("Humvee") == DIE


def test_weapons_and_vehicles_go_into_the_movers_hand_without_limit(gun):
    game = Game(gun, 1, 0, hands=["Handgun " * 8 + "Rifle " * 5]).play(1, "Humvee")
    assert (len(game.heroes[0].hand), game.hands[0].endswith("Humvee"), game.hands[1]) == (14, True, "")


def test_an_empty_deck_is_refilled_from_the_cemetery(gun):
    game = Game(gun, 1, 0)
    deck = game.state.deck
    deck.shuffled, deck.discards = [], deck.shuffled
    game.play(1, "Rifle")
    assert (game.hands[0], len(deck), deck.discards, game.game.statistics.events["reshuffles"]) == ("Rifle", 59, [], 1)


def test_with_no_deck_and_no_cemetery_the_draw_is_skipped(gun):
    game = Game(gun, 1, 0)
    game.state.deck.shuffled.clear()
    assert (game.play(1).hands[0], game.game.statistics.events["empty draws"]) == ("", 1)


@pytest.mark.parametrize(("roll", "health"), [(4, 8), (5, 10), (6, 10)])
def test_a_bad_guy_does_its_damage_unless_the_roll_reaches_its_target(gun, roll, health):
    game = Game(gun, 1, 0).play(1, "Sniper", roll)
    assert (game.health[0], game.cemetery) == (health, ["Sniper"])


@pytest.mark.parametrize(("weapon", "enough"), [("Handgun", 5), ("Rifle", 4), ("Grenade", 3)])
def test_a_weapon_committed_before_the_roll_adds_to_it_against_a_bad_guy(gun, weapon, enough):
    for roll, health in ((enough, 10), (enough - 1, 7)):
        game = Game(gun, 1, 0, hands=[weapon]).play(1, "Giant", weapon, roll)
        assert (game.health[0], game.cemetery) == (health, [weapon, "Giant"])


def test_one_weapon_and_no_vehicle_helps_against_a_bad_guy(gun):
    game = Game(gun, 1, 0, hands=["Humvee Rifle Handgun"])
    assert game.offered("none", 1, "Giant") == {"none", "Rifle", "Handgun"}
    assert game.offered("none", 1, "Giant", "Rifle") == DIE


def test_the_nuke_beats_a_bad_guy_with_no_roll(gun):
    assert Game(gun, 1, 0, hands=["Nuke"]).play(1, "Giant", "Nuke").health[0] == 10


def test_cards_go_by_their_numbers_and_never_their_names(tmp_path):
    kit = kits.toughest(
        tmp_path, "Nuke,weapon,1,5,,,\nSpoon,weapon,1,0,,,yes\nTank,bad guy,1,,9,4,\nFrown,reprimand,1,,1,,"
    )
    assert Game(kit, 1, 0, hands=["Nuke"]).play(1, "Tank", "Nuke", 3).health[0] == 6
    assert Game(kit, 1, 0, hands=["Nuke"]).play(1, "Tank", "Nuke", 4).health[0] == 10
    assert Game(kit, 1, 0, hands=["Spoon"]).play(1, "Tank", "Spoon").health[0] == 10


def test_no_card_helps_against_a_reprimand_and_reaching_its_target_passes(gun):
    game = Game(gun, 1, 0, hands=["Humvee Nuke"])
    assert game.offered("none", 1, "Memo") == DIE
    assert game.offered("none", 1, "Memo", 3) == {"miss a turn", "retreat"}
    assert (game.play("none", 1, "Memo", 4).at[0], game.cemetery) == (2, ["Memo"])


def test_a_missed_turn_has_no_move_and_no_draw_and_is_only_one(gun):
    game = Game(gun, 1, 0).play(1, "Memo", 1, "miss a turn")
    assert game.again().play().at[0] == 2
    assert game.again().turn(1).at[0] == 3


def test_a_hero_who_is_missing_a_turn_can_be_fought(gun):
    game = Game(gun, 1, 0).play(1, "Memo", 1, "miss a turn")
    assert game.turn(2, 3, 6, 1).health == [7, 10]


def test_a_retreat_goes_back_by_a_roll_and_ends_at_the_start_at_worst(gun):
    assert Game(gun, 10, 0).play(1, "Memo", 1, "retreat", 4).at[0] == 7
    assert Game(gun, 1, 0).play(1, "Memo", 1, "retreat", 6).at[0] == 0


@pytest.mark.parametrize(("came_from", "back_to"), [(33, 32), (44, 43)])
def test_a_retreat_follows_the_path_that_the_hero_came_by(gun, came_from, back_to):
    assert Game(gun, came_from, 0).play(2, "Memo", 1, "retreat", 3).at[0] == back_to


def test_a_retreat_does_not_halt_at_the_gate(gun):
    assert Game(gun, 34, 0).play(1, "Memo", 1, "retreat", 4).at[0] == 25


def test_a_retreat_starts_no_fight_and_sets_off_no_space(gun):
    assert Game(gun, 7, 6).play(1, "Memo", 1, "retreat", 2).health == [10, 10]
    game = Game(gun, 36, 1, hands=["Rifle"]).play(1, "Memo", 1, "retreat", 1)
    assert (game.at[0], game.hands[0]) == (36, "Rifle")


def test_a_hero_with_no_health_restarts_with_full_health_and_the_same_hand(gun):
    game = Game(gun, 50, 0, hands=["Rifle"], health=[1]).play(1, "Giant", "none", 1)
    assert (game.at[0], game.health[0], game.hands[0]) == (0, 10, "Rifle")


def test_nothing_but_a_restart_restores_health(gun):
    assert Game(gun, 1, 0, health=[4]).play(1, "Giant", 6).health[0] == 4


def test_everyone_halts_at_the_gate_and_loses_the_rest_of_the_move(gun):
    assert Game(gun, 25, 0).turn(6).at[0] == 27


def test_the_gate_is_paid_on_setting_out_before_any_vehicle(gun):
    game = Game(gun, 27, 0, hands=["Grenade Humvee"]).turn("yes", "Grenade", "Humvee", 1)
    assert (game.at[0], game.cemetery) == (30, ["Grenade", "Humvee"])


def test_a_hero_who_could_pay_may_take_the_torture_path(gun):
    game = Game(gun, 27, 0, hands=["Grenade"]).turn("no", 2)
    assert (game.at[0], game.hands[0]) == (35, "Grenade")


def test_any_mix_pays_the_gate_and_there_is_no_change(gun):
    game = Game(gun, 27, 0, hands=["Rifle Humvee Handgun"]).turn("yes", "Rifle", "Humvee", 1)
    assert (game.at[0], game.hands[0]) == (28, "Handgun")


def test_a_hero_who_cannot_pay_takes_the_torture_path(gun):
    assert Game(gun, 27, 0, hands=["Rifle"]).turn(1).at[0] == 34


def test_the_nuke_pays_its_printed_value_and_the_price_is_a_var(tmp_path):
    assert Game(kits.toughest(tmp_path / "4", gate_price=4), 27, 0, hands=["Nuke"]).turn("yes", 1).at[0] == 28
    assert Game(kits.toughest(tmp_path / "5", gate_price=5), 27, 0, hands=["Nuke"]).turn(1).at[0] == 34


def test_the_gate_is_chosen_again_on_every_visit(gun):
    game = Game(gun, 27, 0, hands=["Grenade"]).play("yes", 1, "Memo", 1, "retreat", 1)
    assert game.at[0] == 27
    assert game.again().turn(1).at[0] == 34


def test_both_paths_rejoin_and_heroes_on_different_ones_never_meet(gun):
    assert Game(gun, 31, 43).turn(4).at == [46, 43]
    assert Game(gun, 42, 33).turn(4).at == [46, 33]


def test_lose_weapons_takes_the_owners_choice_until_the_value_is_reached(gun):
    game = Game(gun, 35, 0, hands=["Handgun Rifle Grenade Humvee"])
    assert game.offered("none", 1) == {"Handgun", "Rifle", "Grenade"}
    assert game.turn("none", 1, "Handgun", "Grenade").hands[0] == "Rifle Humvee"


def test_the_nuke_alone_covers_lose_weapons(gun):
    assert Game(gun, 35, 0, hands=["Nuke Handgun"]).turn(1, "Nuke").hands[0] == "Handgun"


def test_lose_weapons_takes_all_of_too_few_and_spares_vehicles(gun):
    assert Game(gun, 35, 0, hands=["Handgun Handgun Humvee"]).turn("none", 1).hands[0] == "Humvee"
    assert Game(gun, 35, 0, hands=["Humvee"]).turn("none", 1).hands[0] == "Humvee"


def test_lose_weapons_does_nothing_to_a_hero_who_passes_over(gun):
    assert Game(gun, 35, 0, hands=["Rifle"]).turn(2).hands[0] == "Rifle"


def test_the_boss_needs_no_exact_roll_and_a_completed_mission_wins_with_no_draw(gun):
    game = Game(gun, 68, 0).play(6, "Gift")
    assert (game.ending, game.winners) == ("mission", (0,))


@pytest.mark.parametrize(
    ("mission", "wins", "fails"),
    [("Five", [5], [4]), ("Nine", [4, 5], [4, 4]), ("Even", [2], [5]), ("Pair", [3, 3], [6, 5])],
)
def test_each_kind_of_mission_gets_one_attempt(gun, mission, wins, fails):
    assert Game(gun, 68, 0).play(1, mission, *wins).winners == (0,)
    assert Game(gun, 68, 0).turn(1, mission, *fails).winners is None


def test_one_weapon_and_no_vehicle_may_help_to_reach_a_total(gun):
    game = Game(gun, 68, 0, hands=["Handgun Rifle Humvee"])
    assert game.offered("none", 1, "Seven") == {"none", "Handgun", "Rifle"}
    assert game.offered("none", 1, "Even") == game.offered("none", 1, "Pair") == DIE
    assert game.play("none", 1, "Seven", "Rifle", 5).winners == (0,)


def test_the_nuke_is_worth_its_printed_value_against_the_boss(gun):
    assert Game(gun, 68, 0, hands=["Nuke"]).turn(1, "Seven", "Nuke", 2).winners is None
    assert Game(gun, 68, 0, hands=["Nuke"]).play(1, "Seven", "Nuke", 3).winners == (0,)


def test_failure_sends_a_hero_to_the_bullet_unhurt_and_with_no_fight(gun):
    game = Game(gun, 68, 62).play(1, "Five", 1, "Rifle")
    assert (game.at, game.health, game.hands[0]) == ([62, 62], [10, 10], "Rifle")


def test_a_drawn_mission_goes_under_the_pile(tmp_path):
    game = Game(kits.toughest(tmp_path, missions="Five,reach,1,5\nSix,reach,1,6"), 68, 68).turn(1, "Six", 1).turn(1, 1)
    assert [card.name for card in game.state.missions.under] == ["Six", "Five"]
    game.heroes[0].space = game.rules.data.bosses[0]
    assert game.turn(5).winners is None  # Six came up again.


def test_a_hero_who_arrives_out_of_turn_tries_the_mission_in_place_of_a_move(gun):
    game = Game(gun, 67, 68).turn(1, 1, 1, 6)
    assert (game.at, game.winners) == ([68, 69], None)
    assert game.play("Gift").winners == (1,)


def test_a_bonus_move_to_the_boss_in_ones_own_turn_brings_the_mission_at_once(gun):
    assert Game(gun, 67, 68).play(1, 1, 6, 1, "Gift").winners == (0,)


def test_being_first_to_the_boss_is_worth_nothing(gun):
    assert Game(gun, 68, 68).turn(1, "Five", 1).play(1, "Gift").winners == (1,)


def test_the_amounts_given_up_and_restored_are_vars(tmp_path):
    kit = kits.toughest(tmp_path, health=7, gate_price=2, weapons_lost=1)
    assert Game(kit, 35, 0, hands=["Handgun Handgun"]).turn(1).hands[0] == "Handgun"
    assert Game(kit, 27, 0, hands=["Handgun Handgun Handgun"]).turn("yes", 1).hands[0] == "Handgun"
    assert Game(kit, 50, 0, health=[1]).play(1, "Giant", 1).health[0] == 7


def test_vehicles_count_towards_the_gates_price(gun):
    assert Game(gun, 27, 0, hands=["Helicopter"]).turn("yes", 1).at[0] == 28
    assert Game(gun, 27, 0, hands=["Handgun Humvee"]).turn("yes", "Handgun", 1).at[0] == 28


def test_a_vehicle_does_not_carry_a_hero_past_the_gate(gun):
    assert Game(gun, 25, 0, hands=["Helicopter"]).turn("Helicopter", 1).at[0] == 27


def test_a_failed_mission_does_not_make_a_hero_forget_the_path_taken(tmp_path):
    game = Game(kits.toughest(tmp_path, marks=kits.MARKS | {62: "", 69: "", 46: "bullet", 48: "boss"}), 44, 0)
    assert game.play(4, "Five", 1, "Memo", 1, "retreat", 3).at[0] == 43


def test_a_hero_on_the_boss_still_misses_a_turn(gun):
    game = Game(gun, 69, 0)
    game.heroes[0].turns_to_miss = 1
    assert game.play().again().play("Gift").winners == (0,)


def test_a_weapon_used_on_a_failed_mission_is_spent(gun):
    game = Game(gun, 68, 0, hands=["Handgun"]).turn(1, "Seven", "Handgun", 1)
    assert (game.hands[0], game.cemetery) == ("", ["Handgun"])


def test_a_person_is_told_the_numbers_that_the_bot_goes_by(gun):
    game = Game(gun, 68, 0, hands=["Nuke"]).play(1, "Nine", "none", 1, 1, "Giant", "none", 6)
    told = "\n".join([*game.game.log.lines, game.rules.describe(game.rules.view(game.state, 0))])
    assert all(words in told for words in ("9 or more on 2 dice", "reach 6 or lose 3", "4, unbeatable"))


def test_the_greedy_bot_has_its_own_answer_to_every_question_and_pays_no_more_than_it_must(gun):
    game = Game(gun, 27, 0, hands=["Nuke Handgun"])
    questions = [name for name, words in vars(ask).items() if name.isupper() and "?" in words]
    assert len(game.rules.bot.answers) == len(questions)
    liked = game.rules.greedy(game.rules.view(game.state, 0), ask.PAY_WITH, game.heroes[0].hand, 3)
    assert [card.name for card in liked] == ["Nuke"]
