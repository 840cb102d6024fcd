"""The Toughest, rule by rule: fights. A fight's moves are the stake, any cards, and then the two rolls."""

import pytest

from punchboard.kit.load import load_kit
from tests.play import kits
from tests.rulesets.toughest_scene import DIE, Game


def test_a_mover_who_overtakes_may_fight_or_not(gun):
    game = Game(gun, 7, 9)
    assert (game.offered(5), game.asked[:6]) == ({"none", "H2"}, "seat 1")
    assert (game.offered(5, "none"), game.asked[:6]) == ({"no", "yes"}, "seat 2")
    assert (game.turn(5, "none", "no").at, game.health) == ([12, 9], [10, 10])


def test_leaving_a_shared_space_is_not_overtaking(gun):
    assert Game(gun, 7, 7, 7).turn(2).at == [9, 7, 7]


def test_the_responder_sets_the_stake_of_a_passing_fight_and_cannot_refuse(gun):
    game = Game(gun, 7, 9)
    assert (game.offered(5, "H2"), game.asked[:6]) == ({"1", "2", "3"}, "seat 2")
    assert (game.offered(5, "none", "yes"), game.asked[:6]) == ({"1", "2", "3"}, "seat 1")


def test_the_stake_limit_is_a_var_and_a_stake_may_exceed_health(tmp_path):
    assert Game(kits.toughest(tmp_path, stake_limit=5), 7, 9, health=[1, 1]).offered(5, "H2") == set("12345")


def test_the_mover_picks_among_several_and_if_not_they_are_asked_in_seat_order(gun):
    game = Game(gun, 7, 9, 9, 9)
    assert game.offered(5) == {"none", "H2", "H3", "H4"}
    assert game.turn(5, "none", "no", "yes", 2, 1, 6).health == [10, 10, 8, 10]
    assert Game(gun, 7, 9, 9, 9).turn(5, "none", "yes", 2, 1, 6).health == [10, 8, 10, 10]
    game = Game(gun, 9, 7, 9)
    game.state.mover = 1
    assert game.turn(5, "none", "yes", 2, 1, 6).health == [8, 10, 10]
    assert Game(gun, 7, 9, 9).turn(5, "H3", 1, 6, 1).health == [10, 10, 9]


def test_a_mover_who_wins_completes_the_move_and_gains_no_health(gun):
    game = Game(gun, 7, 9, health=[5, 10]).turn(5, "H2", 3, 4, 3)
    assert (game.at, game.health) == ([12, 9], [5, 7])


@pytest.mark.parametrize("fight", [("H2", 2, 1, 6), ("none", "yes", 2, 6, 1)])
def test_a_mover_who_loses_stays_and_the_defender_takes_the_unused_movement(gun, fight):
    game = Game(gun, 7, 9).turn(5, *fight)
    assert (game.at, game.health) == ([9, 12], [8, 10])


def test_only_the_mover_draws_even_after_losing(gun):
    assert Game(gun, 7, 9).play(5, "H2", 2, 1, 6, "Rifle").hands == ["Rifle", ""]


def test_the_instigator_commits_a_weapon_first_and_both_add_to_their_rolls(gun):
    game = Game(gun, 7, 9, hands=["Handgun", "Grenade"])
    assert (game.offered(5, "H2", 1), game.asked[:6]) == ({"none", "Handgun"}, "seat 1")
    game.turn(5, "H2", 1, "Handgun", "Grenade", 4, 3)
    assert (game.health, game.cemetery) == ([9, 10], ["Handgun", "Grenade"])


def test_an_instigator_who_commits_nothing_cannot_add_a_weapon_later(gun):
    assert Game(gun, 7, 9, hands=["Handgun", "Grenade"]).offered(5, "H2", 1, "none", "Grenade") == DIE


def test_the_instigator_cannot_use_a_vehicle(gun):
    assert Game(gun, 7, 9, hands=["Humvee"]).offered("none", 5, "H2", 1) == DIE
    assert Game(gun, 7, 9, hands=["", "Humvee"]).offered(5, "none", "yes", 1) == DIE


def test_a_tie_costs_each_one_health_ends_the_move_and_advances_the_instigator(gun):
    game = Game(gun, 7, 9).turn(5, "H2", 3, 4, 4)
    assert (game.at, game.health) == ([10, 9], [9, 9])
    game = Game(gun, 7, 9).turn(5, "none", "yes", 3, 4, 4)
    assert (game.at, game.health) == ([9, 10], [9, 9])


def test_the_nuke_beats_a_player_with_no_roll(gun):
    assert Game(gun, 7, 9, hands=["Nuke", "Grenade"]).turn(5, "H2", 2, "Nuke", "Grenade").health == [10, 8]
    assert Game(gun, 7, 9, hands=["Grenade", "Nuke"]).turn(5, "H2", 2, "Grenade", "Nuke").health == [8, 10]


def test_nuke_against_nuke_is_a_tie(tmp_path):
    kit = kits.toughest(tmp_path, kits.SITUATIONS.replace("Nuke,weapon,1", "Nuke,weapon,2"))
    game = Game(kit, 7, 9, hands=["Nuke", "Nuke"]).turn(5, "H2", 3, "Nuke", "Nuke")
    assert (game.at, game.health) == ([10, 9], [9, 9])


def test_a_restarted_mover_loses_the_move_but_the_defender_still_advances_and_the_mover_draws(gun):
    game = Game(gun, 7, 9, health=[1]).play(5, "H2", 3, 1, 6, "Rifle")
    assert (game.at, game.health, game.hands[0]) == ([0, 12], [10, 10], "Rifle")


def test_a_restarted_instigator_loses_the_advance_of_a_tie(gun):
    assert Game(gun, 7, 9, health=[1]).turn(5, "H2", 3, 4, 4).at == [0, 9]


def test_a_defender_restarts_out_of_turn_and_the_mover_goes_on(gun):
    assert Game(gun, 7, 9, health=[10, 2]).turn(5, "H2", 2, 6, 1).at == [12, 0]


def test_one_roll_yields_one_fight_at_most(gun):
    assert Game(gun, 7, 8, 9).turn(5, "H2", 1, 6, 1).at == [12, 8, 9]


def test_an_earlier_fight_cancels_a_landing_fight_and_a_fight_space(gun):
    assert Game(gun, 7, 8, 12).turn(5, "H2", 1, 6, 1).health == [10, 9, 10]
    assert Game(gun, 8, 9).turn(5, "H2", 1, 6, 1).health == [10, 9]


def test_a_fled_fight_counts_as_the_one_fight_but_a_declined_one_does_not(gun):
    assert Game(gun, 7, 8, 12, hands=["", "Humvee"]).turn(5, "H2", 1, "Humvee").at == [12, 10, 12]
    assert Game(gun, 7, 8, 12).turn(5, "none", "no", 3, 1, 6).health == [7, 10, 10]


def test_nobody_fights_on_the_gate_the_boss_or_the_start(gun):
    assert Game(gun, 25, 27).turn(2).at == Game(gun, 25, 27).turn(5).at == [27, 27]
    assert Game(gun, 68, 69).turn(1, "Five", 1).health == [10, 10]
    assert Game(gun, 1, 0).play(1, "Memo", 1, "retreat", 2).at == [0, 0]


def test_flight_needs_a_vehicle_at_least_equal_to_the_weapon(gun):
    game = Game(gun, 7, 9, hands=["Rifle Nuke", "Motorcycle Humvee Helicopter"])
    assert game.offered(5, "H2", 1, "Rifle") == {"none", "Humvee", "Helicopter"}
    assert game.offered(5, "H2", 1, "none") == {"none", "Motorcycle", "Humvee", "Helicopter"}


def test_nobody_flees_from_the_nuke(tmp_path):
    kit = kits.toughest(tmp_path, kits.SITUATIONS + "Rocket,vehicle,1,9,,,")
    assert Game(kit, 7, 9, hands=["Nuke", "Rocket"]).turn(5, "H2", 2, "Nuke").health == [10, 8]


def test_a_fleeing_defender_advances_unhurt_and_the_mover_completes_the_move_with_the_weapon_spent(gun):
    game = Game(gun, 7, 9, hands=["Rifle", "Humvee"]).turn(5, "H2", 3, "Rifle", "Humvee")
    assert (game.at, game.health, game.cemetery) == ([12, 11], [10, 10], ["Rifle", "Humvee"])


def test_a_fleeing_mover_advances_by_the_vehicle_and_loses_the_rest(gun):
    assert Game(gun, 7, 9, hands=["Motorcycle"]).turn("none", 5, "none", "yes", 1, "Motorcycle").at == [10, 9]


def test_bonus_moves_halt_at_the_gate_and_the_boss(gun):
    assert Game(gun, 24, 25).turn(6, "H2", 1, 1, 6).at == [25, 27]
    assert Game(gun, 66, 67).turn(6, "H2", 1, 1, 6).at == [67, 69]


def test_bonus_moves_start_no_fight_and_set_off_no_space(gun):
    assert Game(gun, 8, 9, 13).turn(5, "H2", 1, 1, 6).health == [9, 10, 10]
    game = Game(gun, 34, 35, hands=["Rifle"]).turn(1, 1, "none", 6, 1)
    assert (game.at, game.hands[0]) == ([36, 35], "Rifle")


def test_landing_on_an_opponent_forces_a_fight_whose_stake_the_opponent_sets(gun):
    game = Game(gun, 7, 9)
    assert (game.offered(2), game.asked[:6]) == ({"1", "2", "3"}, "seat 2")


@pytest.mark.parametrize(("rolls", "at", "health"), [((6, 1), [10, 9], [10, 8]), ((1, 6), [9, 10], [8, 10])])
def test_the_winner_of_a_landing_fight_advances_one_space(gun, rolls, at, health):
    game = Game(gun, 7, 9).turn(2, 2, *rolls)
    assert (game.at, game.health) == (at, health)


def test_the_mover_instigates_a_landing_fight_and_picks_the_opponent(gun):
    game = Game(gun, 7, 9, 9)
    assert game.offered(2) == {"H2", "H3"}
    assert (game.turn(2, "H3", 2, 3, 3).at, game.health) == ([10, 9, 9], [9, 10, 9])


def test_no_vehicle_is_played_in_a_landing_fight(gun):
    assert Game(gun, 7, 9, hands=["", "Helicopter Rifle"]).offered(2, 1) == {"none", "Rifle"}


def test_a_fight_space_forces_a_fight_at_the_landers_stake_and_nobody_moves(gun):
    game = Game(gun, 5, 50, 2)
    assert game.offered(1) == {"H2", "H3"}
    assert (game.offered(1, "H2"), game.asked[:6]) == ({"1", "2", "3"}, "seat 1")
    assert (game.turn(1, "H2", 3, 6, 1).at, game.health) == ([6, 50, 2], [10, 7, 10])


def test_on_a_fight_space_the_lander_commits_first_and_there_is_no_flight_or_tie_advance(gun):
    game = Game(gun, 5, 50, hands=["Rifle", "Helicopter Handgun"])
    assert game.offered(1, 1) == {"none", "Rifle"}
    assert game.offered(1, 1, "none") == {"none", "Handgun"}
    assert (game.turn(1, 1, "none", "none", 2, 2).at, game.health) == ([6, 50], [9, 9])


def test_a_fight_space_can_still_send_a_hero_to_the_start(gun):
    assert Game(gun, 5, 50, health=[10, 3]).turn(1, 3, 6, 1).at == [6, 0]


def test_a_fight_space_cannot_reach_the_start_the_gate_or_the_boss(gun):
    assert Game(gun, 5, 0, 27, 69).turn(1).health == [10] * 4


def test_a_fight_space_does_nothing_to_a_hero_who_passes_over(gun):
    assert Game(gun, 5, 50).turn(2).health == [10, 10]


def test_on_an_occupied_fight_space_only_the_landing_fight_takes_place(gun):
    game = Game(gun, 5, 6, 50).turn(1, 1, 1, 6)
    assert (game.at, game.health) == ([6, 7, 50], [9, 10, 10])


def test_lose_weapons_follows_a_landing_fight_only_if_the_mover_is_still_there(gun):
    assert Game(gun, 35, 36, hands=["Rifle"]).turn(1, 1, "none", 1, 6).hands[0] == ""
    assert Game(gun, 35, 36, hands=["Rifle"]).turn(1, 1, "none", 6, 1).hands[0] == "Rifle"


def test_lose_weapons_applies_only_where_the_full_move_ends(gun):
    assert Game(gun, 35, 36, hands=["Rifle"]).turn(3, "H2", 1, "none", 1, 6).hands[0] == "Rifle"
    assert Game(gun, 34, 35, hands=["Rifle"]).turn(2, "H2", 1, "none", 6, 1).hands[0] == ""


def test_flight_halts_at_the_gate_and_the_boss(gun):
    assert Game(gun, 24, 26, hands=["", "Helicopter"]).turn(3, "H2", 1, "Helicopter").at == [27, 27]
    assert Game(gun, 66, 68, hands=["", "Helicopter"]).turn(3, "H2", 1, "Helicopter", "Five", 1).at == [62, 69]


def test_a_fighter_still_advances_when_the_other_one_restarts(gun):
    assert Game(gun, 7, 9, health=[10, 1]).turn(2, 1, 6, 1).at == [10, 0]
    assert Game(gun, 7, 9, health=[10, 1]).turn(2, 1, 4, 4).at == [10, 0]
    assert Game(gun, 7, 9, health=[1, 10]).turn(2, 1, 1, 6).at == [0, 10]


def test_the_mover_commits_a_weapon_first_in_a_landing_fight(gun):
    assert Game(gun, 7, 9, hands=["Handgun", "Rifle"]).offered(2, 1) == {"none", "Handgun"}


def test_a_join_crossed_by_a_bonus_move_is_remembered(gun):
    assert Game(gun, 43, 44).play(1, 1, 6, 1, "Memo", 1, "retreat", 2).at[0] == 43


def test_a_restart_does_not_cancel_a_missed_turn(gun):
    game = Game(gun, 1, 0, health=[1]).play(1, "Memo", 1, "miss a turn").turn(2, 1, 6, 1)
    assert game.play().at == [0, 3]


def test_heroes_who_share_a_name_can_be_told_apart(tmp_path):
    kits.toughest(tmp_path)
    kit = load_kit(tmp_path, settings=["components.heroes.rows=[{name: Hero, count: 3}, {name: Hero 2, count: 1}]"])
    assert len(Game(kit, 7, 9, 9, 9).offered(2)) == 3
