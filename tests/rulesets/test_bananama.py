"""Raid on Bananama, rule by rule. Spaces are named by column and row; the centre is F5."""

import pytest

from punchboard.kit.load import load_kit
from punchboard.rulesets.bananama.state import COMBAT, COUNTERS, INITIATIVE
from tests.play import kits

DIE = set("123456")
STILL = 1  # a roll that moves no counter


class Game(kits.Scene):
    """Counter 1 is real. `counters` says where each is: a space, or @ and its carrier. The rest are gone."""

    def __init__(self, kit, counters=None, phase=COUNTERS, leader=0, **pieces):
        super().__init__(kit, 2, "Real")
        state, self.numbers, spaces = self.state, self.rules.data.numbers, self.loaded.parts.spaces("map")
        state.phase, state.leader = phase, leader
        for name, space in pieces.items():
            state.at[self.numbers[name]] = spaces[space]
        if counters is not None:
            state.lying = [None] * len(state.lying)
            for counter, place in enumerate(counters.split()):
                if place.startswith("@"):
                    state.holds[self.numbers[place[1:]]] = counter
                else:
                    state.lying[counter] = spaces[place]

    def at(self, name):
        return self.state.at[self.numbers[name]].id

    def holds(self, name):
        counter = self.state.holds[self.numbers[name]]
        return None if counter is None else counter + 1

    @property
    def lying(self):
        return [space.id for space in self.state.lying if space]

    def stand_still(self):
        return self.play(*[STILL] * len(self.lying))

    def reach(self, name):
        return self.stand_still().offered(name)

    def all_stay(self):
        """Nobody moves; returns who had the chance, in order."""
        movers = []
        while waiting := self.state.unmoved:
            movers.append(name := self.rules.data.names[waiting[0]])
            self.play(*[name] * (len(waiting) > 1), self.at(name))
        return movers


def test_pieces_begin_on_their_start_and_every_counter_on_the_centre(jungle):
    game = Game(jungle)
    assert [space.id for space in game.state.at] == ["A1"] * 3 + ["K9"] * 3
    assert game.lying == ["F5"] * 6


@pytest.mark.parametrize("place", range(6))
def test_any_one_counter_may_be_the_real_one_and_nobody_knows_which(jungle, place):
    scene = kits.Scene(jungle, 2, *["Fake"] * place, *["Real"] * (place < 5))
    assert [card.name for card in scene.state.identity].index("Real") == place
    assert scene.state.seen == [{}, {}]


def test_the_numbers_of_pieces_and_counters_are_those_printed(tmp_path):
    game = Game(kits.bananama(tmp_path, pieces=(1, 4), fakes=2))
    assert (len(game.state.at), len(game.lying)) == (5, 3)


@pytest.mark.parametrize(("rolls", "leader"), [((5, 2), 0), ((2, 5), 1)])
def test_the_higher_initiative_roll_leads(jungle, rolls, leader):
    game = Game(jungle, phase=INITIATIVE)
    assert game.offered() == DIE
    assert (game.play(*rolls).state.leader, game.state.phase) == (leader, COUNTERS)


def test_equal_initiative_is_rolled_again(jungle):
    game = Game(jungle, phase=INITIATIVE).play(3, 3)
    assert game.state.phase == INITIATIVE
    assert game.play(1, 2).state.leader == 1


def test_a_turn_is_initiative_counters_the_leader_the_other_side_and_combat(jungle):
    game = Game(jungle, phase=INITIATIVE).play(1, 6).stand_still()
    assert game.all_stay() == ["B1", "B2", "B3", "A1", "A2", "A3"]
    assert (game.play().game.round, game.state.phase) == (2, INITIATIVE)


@pytest.mark.parametrize(("roll", "ends"), [(1, "E3"), (2, "E3"), (3, "E3"), (4, "F3"), (5, "F3"), (6, "G3")])
def test_a_counter_takes_the_steps_of_the_movement_table_away_from_pieces(jungle, roll, ends):
    game = Game(jungle, "E3", A1="D3", A2="E2", A3="F1", B1="F5", B2="F5", B3="F5")
    assert game.play(roll).lying == [ends]


def test_the_movement_table_is_a_var(tmp_path):
    game = Game(kits.bananama(tmp_path, "A P . . . . B", movement=[3, 0, 0, 0, 0, 0]), "B1")
    assert game.play(1).lying == ["E1"]


def test_each_counter_rolls_for_itself_in_a_fixed_order(jungle):
    assert Game(jungle, "C5 I5", A1="D5", B1="H5").play(1, 4, "I4").lying == ["C5", "I4"]


def test_a_held_counter_does_not_roll_and_travels_with_its_carrier_at_full_speed(jungle):
    game = Game(jungle, "@A1", A1="C5").play().play("A1", "C3")
    assert (game.at("A1"), game.holds("A1"), game.lying) == ("C3", 1, [])


def test_a_counter_runs_from_the_nearest_piece_of_either_side_even_a_resting_one(tmp_path):
    kit = kits.bananama(tmp_path, "A . . . P . . . . B", pieces=(1, 3))
    game = Game(kit, "D1", B1="H1", B2="I1")  # A sum of distances would send it left.
    game.state.resting = [0]
    assert game.play(4).lying == ["E1"]
    assert Game(kit, "E1", B1="G1").play(4).lying == ["D1"]


def test_equally_safe_steps_go_towards_the_nearest_exit(tmp_path):
    kit = kits.bananama(tmp_path, "A E . . P . . . B")
    assert Game(kit, "E1").play(4).lying == ["D1"]


def test_a_tie_that_remains_is_settled_by_chance(jungle):
    game = Game(jungle, "F5")
    assert (game.offered(4), game.asked) == ({"F4", "F6", "E5", "G5"}, "chance")


def test_each_step_is_judged_afresh(tmp_path):
    kit = kits.bananama(tmp_path, "A . P . . .\n# # # . # .\n# # # . # B", pieces=(1, 1))
    assert Game(kit, "C1").play(6).lying == ["D2"]


def test_a_second_step_may_not_go_back_and_must_be_taken_even_onto_a_piece(tmp_path):
    kit = kits.bananama(tmp_path, "A . P . . B", pieces=(1, 1))
    game = Game(kit, "B1", B1="D1")
    assert game.play(6).lying == ["D1"]


@pytest.mark.parametrize("other", ["D1", "@B1"])
def test_a_counter_may_not_step_onto_another_and_then_loses_its_steps(tmp_path, other):
    game = Game(kits.bananama(tmp_path, "A . P . . B"), f"B1 {other}", B1="D1")
    assert game.play(6, *[STILL] * (other == "D1")).lying[0] == "C1"


def test_no_free_counter_enters_a_base(tmp_path):
    assert Game(kits.bananama(tmp_path, "A . P B"), "B1 C1").play(6, 6).lying == ["B1", "C1"]


def test_a_counter_that_has_left_the_centre_cannot_rejoin_the_stack(tmp_path):
    assert Game(kits.bananama(tmp_path, "A . P . B"), "B1 C1 C1").play(4, STILL, STILL).lying == ["B1", "C1", "C1"]


def test_a_fake_that_steps_onto_an_exit_is_shown_and_out_and_play_goes_on(jungle):
    game = Game(jungle, "F5 D2", A1="D3").play(STILL, 6)
    assert (game.lying, game.ending) == (["F5"], None)
    assert "It is a fake" in game.game.log.lines[-1]


def test_the_real_counter_escaping_ends_the_game_at_once_and_nobody_wins(jungle):
    game = Game(jungle, "D2 F5", A1="D3").play(4)
    assert (game.ending, game.winners) == ("escaped", ())


def test_a_counter_dropped_on_an_exit_leaves_when_it_next_gets_a_step(jungle):
    assert Game(jungle, "D1").play(3).ending is None
    assert Game(jungle, "D1").play(4).ending == "escaped"


def test_a_piece_takes_up_to_two_steps_or_none_with_no_diagonals_or_rocks(jungle):
    assert Game(jungle).reach("A1") == {"A1", "B1", "C1", "A2", "B2", "A3"}
    assert Game(jungle, A1="C1").reach("A1") == {"A1", "B1", "C1", "D1", "E1", "B2", "D2"}


def test_speed_is_a_var(tmp_path):
    assert Game(kits.bananama(tmp_path, speed=1)).reach("A1") == {"A1", "B1", "A2"}


def test_a_hex_map_has_six_ways_out_of_a_space(tmp_path):
    rows = "A . . . .\n. . . . .\n. . . . .\n. . . . .\nP . . . B"
    assert len(Game(kits.bananama(tmp_path, rows, grid={"shape": "hex"}, speed=1), A1="C3").reach("A1")) == 7


def test_a_piece_passes_through_a_friend_but_cannot_stop_there(jungle):
    assert {"B1", "C1"} & Game(jungle, A2="B1").reach("A1") == {"C1"}


def test_pieces_move_singly_in_any_order_so_one_can_make_room(jungle):
    game = Game(jungle, A2="B1").stand_still().play("A2", "D1")
    assert game.offered() == {"A1", "A3"}
    assert "B1" in game.offered("A1")


def test_a_sides_pieces_may_always_stack_on_its_own_base(jungle):
    assert "A1" in Game(jungle, A1="B1").reach("A1")


def test_a_piece_may_pass_or_stop_on_an_enemy_or_a_counter(jungle):
    assert {"B1", "C1", "A2", "A3"} <= Game(jungle, "A2", B1="B1").reach("A1")


def test_no_piece_enters_or_crosses_an_enemy_base(tmp_path):
    kit = kits.bananama(tmp_path, "A P . B . .\n. . . # # .\n. . . . . .")
    assert not {"D1", "E1"} & Game(kit, "B1", A1="C1").reach("A1")


def test_a_carrier_passes_but_cannot_stop_on_a_free_counter_or_an_enemy_carrier(jungle):
    reach = Game(jungle, "@A1 C3 @B1", A1="B3", B1="A3", B2="B2").reach("A1")
    assert {"C3", "A3", "D3", "B2"} & reach == {"D3", "B2"}


def test_the_centre_is_closed_even_to_passing_while_two_counters_lie_there(jungle):
    assert not {"F5", "G5"} & Game(jungle, "F5 F5", A1="E5").reach("A1")
    assert {"F5", "G5"} <= Game(jungle, "F5 C7 I3", A1="E5").reach("A1")


def test_a_piece_that_shares_a_space_with_an_enemy_is_pinned(jungle):
    assert Game(jungle, A1="C3", B1="C3").stand_still().all_stay() == ["A2", "A3", "B2", "B3"]


def test_the_leader_pins_a_piece_by_moving_onto_it(jungle):
    assert Game(jungle, B1="B1").stand_still().play("A1", "B1").all_stay() == ["A2", "A3", "B2", "B3"]


def test_pinning_can_be_turned_off(tmp_path):
    assert "E3" in Game(kits.bananama(tmp_path, pinning="no"), A1="C3", B1="C3").reach("A1")


def test_pieces_and_held_counters_do_not_leave_by_an_exit(jungle):
    game = Game(jungle, "@A1", A1="D2").play().play("A1", "D1")
    game.all_stay()
    assert (game.play().ending, game.at("A1"), game.holds("A1")) == (None, "D1", 1)


@pytest.mark.parametrize(("leader", "winner", "loser", "start"), [(0, "A1", "B1", "K9"), (1, "B1", "A1", "A1")])
def test_the_leader_alone_attacks_and_on_three_or_less_the_loser_goes_to_its_start(
    jungle, leader, winner, loser, start
):
    game = Game(jungle, phase=COMBAT, leader=leader, A1="C3", B1="C3").play(3)
    assert (game.at(winner), game.at(loser)) == ("C3", start)


def test_after_a_failed_attack_both_stay_and_there_is_no_return_blow_or_capture(jungle):
    game = Game(jungle, "C3", COMBAT, A1="C3", B1="C3").play(4)
    assert (game.at("A1"), game.at("B1"), game.lying) == ("C3", "C3", ["C3"])


def test_the_combat_chart_is_two_vars(tmp_path):
    game = Game(kits.bananama(tmp_path, attack=5, capture=1), "C3", COMBAT, A1="C3", B1="C3").play(5, 2)
    assert (game.at("B1"), game.holds("A1")) == ("K9", None)


def test_a_side_never_attacks_its_own_pieces(jungle):
    assert Game(jungle, phase=COMBAT).offered() is None


def test_a_beaten_piece_alone_misses_the_whole_next_turn(jungle):
    game = Game(jungle, phase=COMBAT, A1="C3", B1="C3").play(1)
    assert game.play(6, 1).stand_still().all_stay() == ["A1", "A2", "A3", "B2", "B3"]
    assert "B1" in game.play().play(6, 1).stand_still().all_stay()


def test_two_pieces_beaten_in_a_turn_both_go_back(jungle):
    game = Game(jungle, phase=COMBAT, A1="C3", B1="C3", A2="E3", B2="E3").play(1, 1)
    assert (game.at("B1"), game.at("B2")) == ("K9", "K9")


def test_a_beaten_carrier_drops_its_counter_and_the_victor_may_capture_it_at_once(jungle):
    assert Game(jungle, "@B1", COMBAT, A1="C3", B1="C3").play(1, 5).lying == ["C3"]
    game = Game(jungle, "@B1", COMBAT, A1="C3", B1="C3").play(1, 4)
    assert (game.holds("A1"), game.holds("B1"), game.lying) == (1, None, [])


def test_a_carrier_attacks_like_any_piece(jungle):
    game = Game(jungle, "@A1", COMBAT, A1="C3", B1="C3").play(3)
    assert (game.holds("A1"), game.at("B1")) == (1, "K9")


def test_every_fight_is_rolled_before_any_capture(jungle):
    game = Game(jungle, "C3", COMBAT, A1="C3", B1="C3", A2="E3", B2="E3").play(1, 6, 1)
    assert (game.holds("A1"), game.at("B2")) == (1, "E3")


@pytest.mark.parametrize("piece", ["A2", "B2"])
def test_any_piece_alone_with_a_counter_captures_it_on_four_or_less_leader_or_not(jungle, piece):
    assert Game(jungle, "C3", COMBAT, **{piece: "C3"}).play(4).holds(piece) == 1


def test_a_failed_capture_changes_nothing_and_the_counter_rolls_next_turn(jungle):
    game = Game(jungle, "C3", COMBAT, A1="C3").play(5)
    assert (game.holds("A1"), game.lying, game.state.seen) == (None, ["C3"], [{}, {}])
    assert game.play(6, 1).offered() == DIE


def test_only_the_captor_sees_what_a_counter_is_but_both_see_who_holds_it(jungle):
    game = Game(jungle, "C3", COMBAT, A1="C3").play(1)
    mine, theirs = (game.rules.view(game.state, seat) for seat in (0, 1))
    assert (mine.seen, theirs.seen, theirs.holds[0]) == ({0: True}, {}, 0)


def test_a_captured_fake_may_be_discarded_or_carried_as_a_bluff(jungle):
    game = Game(jungle, "F5 C3", COMBAT, A1="C3").play(1, "yes")
    assert (game.holds("A1"), game.lying) == (None, ["F5"])
    assert Game(jungle, "F5 C3", COMBAT, A1="C3").play(1, "no").holds("A1") == 2


def test_a_held_fake_may_be_discarded_after_any_later_combat_and_is_shown(jungle):
    game = Game(jungle, "F5 @B1", COMBAT, B1="C3").play("yes")
    assert (game.holds("B1"), game.game.log.lines[-1].strip()) == (None, "B1 shows a fake, and discards it.")


def test_the_real_counter_is_never_discarded_put_down_or_handed_over(jungle):
    game = Game(jungle, "@A1", COMBAT, A1="C3", A2="D3")
    assert (game.offered(), game.play().holds("A1")) == (None, 1)


def test_a_side_remembers_a_counter_that_it_dropped_and_the_other_has_not_seen_it(jungle):
    game = Game(jungle, "C3", COMBAT, A1="C3").play(1)
    game.state.at[game.numbers["B1"]], game.state.phase, game.state.leader = game.state.at[0], COMBAT, 1
    assert (game.play(1, 6).lying, game.state.seen) == (["C3"], [{0: True}, {}])


@pytest.mark.parametrize(("piece", "seat"), [("A1", 0), ("B1", 1)])
def test_a_side_wins_with_the_real_counter_on_its_hq_at_the_victory_check(jungle, piece, seat):
    game = Game(jungle, f"@{piece}", COMBAT).play()
    assert (game.ending, game.winners) == ("delivered", (seat,))


def test_passing_through_the_hq_is_not_enough(jungle):
    game = Game(jungle, "@A1", A1="B1").play().play("A1", "A2")
    game.all_stay()
    assert game.play().ending is None


def test_a_fake_on_its_carriers_hq_is_removed(jungle):
    game = Game(jungle, "F5 @A1", COMBAT).play("no")
    assert (game.ending, game.holds("A1"), game.lying) == (None, None, ["F5"])


def test_a_separate_hq_wins_and_the_start_takes_the_beaten_and_both_are_closed_to_the_enemy(tmp_path):
    kit = kits.bananama(tmp_path, "S . P . B\nH . . . .")
    assert Game(kit, "@A1", COMBAT).play().ending is None
    assert Game(kit, "@A1", COMBAT, A1="A2").play().winners == (0,)
    assert Game(kit, phase=COMBAT, leader=1, A1="B2", B1="B2").play(1).at("A1") == "A1"
    assert not {"A1", "A2"} & Game(kit, leader=1, B1="B1").reach("B1")


def test_a_carrier_pins_and_is_pinned(jungle):
    for carrier in ("A1", "B1"):
        assert Game(jungle, f"@{carrier}", A1="C3", B1="C3").play().all_stay() == ["A2", "A3", "B2", "B3"]


def test_a_carrier_is_beaten_as_easily_as_any_piece(jungle):
    assert Game(jungle, "@B1", COMBAT, A1="C3", B1="C3").play(3, 6).at("B1") == "K9"


def test_the_cartel_learns_of_its_own_captures_and_the_bad_boys_do_not(jungle):
    assert Game(jungle, "C3", COMBAT, B1="C3").play(1).state.seen == [{}, {0: True}]


def test_counters_move_in_the_same_order_whichever_is_real(jungle):
    game = Game(jungle, "C5 I5", A1="D5", B1="H5")
    game.state.identity[:2] = game.state.identity[1::-1]
    assert game.play(1, 4, "I4").lying == ["C5", "I4"]


def test_a_separate_hq_is_closed_to_counters_and_open_to_any_number_of_its_own_pieces(tmp_path):
    kit = kits.bananama(tmp_path, "S . H . P B")
    assert Game(kit, "B1").play(6).lying == ["B1"]
    assert "C1" in Game(kit, "@A1 @A2", A1="B1", A2="C1").reach("A1")


def test_distances_to_pieces_and_exits_are_counted_over_the_whole_map_bases_included(tmp_path):
    kit = kits.bananama(tmp_path / "pieces", ". B . P . . . . . A", pieces=(1, 1))
    assert Game(kit, "D1", B1="A1").play(4).lying == ["E1"]
    kit = kits.bananama(tmp_path / "exits", "E A . P . . . . E\n# # # . # # # # #\n# # # B # # # # #", pieces=(1, 1))
    assert Game(kit, "D1", A1="D2", B1="D2").play(4).lying == ["C1"]


def test_pieces_that_share_a_name_can_be_told_apart(tmp_path):
    kits.bananama(tmp_path)
    kit = load_kit(tmp_path, settings=["components.bad_boys.rows=[{name: B1, count: 2}, {name: B1 2, count: 1}]"])
    assert len(set(Game(kit).rules.data.names)) == 6
