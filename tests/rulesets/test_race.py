"""The data-only race: each thing that a space or a card can do, and the known answers of two classics."""

import pytest

from punchboard.kit.load import load_kit
from punchboard.play.chain import solve
from punchboard.play.check import check_play
from punchboard.play.explore import explore
from punchboard.play.load import load_rules
from tests.play import kits
from tests.play.kits import codes


class Game(kits.Scene):
    def __init__(self, kit, *spaces):
        super().__init__(kit, len(spaces))
        self.state.at = [self.rules.data.spaces[str(space)] for space in spaces]

    @property
    def at(self):
        return [int(space.id) for space in self.state.at]


@pytest.mark.parametrize(("finish", "at", "winners"), [("exact", 8, None), ("bounce", 7, None), ("reach", 8, (0,))])
def test_what_an_overshoot_does(tmp_path, finish, at, winners):
    kit = kits.race(tmp_path, 10, finish=finish)
    game = Game(kit, 8, 0).play(5)
    assert game.winners == winners and (winners or game.at[0] == at)
    assert Game(kit, 8, 0).play(2).winners == (0,)


@pytest.mark.parametrize(("dice", "totals"), [("2d6", range(2, 13)), ("d4", range(1, 5)), ("3D2", range(3, 7))])
def test_any_dice(tmp_path, dice, totals):
    assert Game(kits.race(tmp_path, 30, dice=dice), 0).offered() == set(map(str, totals))


@pytest.mark.parametrize(
    ("cells", "at"), [({"goto": 12}, 12), ({"goto": 0}, 0), ({"move": 4}, 7), ({"move": -9}, 0), ({"repeat": "yes"}, 6)]
)
@pytest.mark.parametrize("on_a_card", [False, True])
def test_a_space_or_a_card_moves_a_player(tmp_path, cells, at, on_a_card):
    kit = kits.race(
        tmp_path, 20, {3: {"draw": "yes"} if on_a_card else cells}, on_a_card and [{"name": "Luck", **cells}]
    )
    assert Game(kit, 0, 0).play(3).at == [at, 0]


@pytest.mark.parametrize("on_a_card", [False, True])
def test_a_space_or_a_card_skips_repeats_or_holds_a_turn(tmp_path, on_a_card):
    def game(**cells):
        space, cards = ({"draw": "luck"}, [{"name": "Luck", **cells}]) if on_a_card else (cells, None)
        return Game(kits.race(tmp_path, 20, {3: space}, cards), 0, 0).play(3)

    assert game(skip=2).play(1).play().play(1).play().play(2).play(2).at == [5, 4]
    assert game(skip="yes").play(1).play().play(1).play(2).at == [5, 2]
    assert game(again="yes").play(1).at == [4, 0]
    assert game(hold="yes").play(1).play().play(2).play(5).at == [8, 3]


def test_one_effect_leads_to_the_next_and_a_circle_of_moves_stops(tmp_path):
    assert Game(kits.race(tmp_path, 20, {3: {"goto": 8}, 8: {"move": 2}}), 0).play(3).at == [10]
    assert Game(kits.race(tmp_path, 20, {3: {"move": 2}, 5: {"move": -2}}), 0).play(3).at == [5]


def test_a_repeat_after_a_bounce_goes_backwards(tmp_path):
    assert Game(kits.race(tmp_path, 10, {8: {"repeat": "yes"}}, finish="bounce"), 7).play(5).at == [3]


@pytest.mark.parametrize(("rule", "at"), [("share", [5, 5]), ("return", [2, 5]), ("swap", [5, 2]), ("bump", [5, 0])])
def test_landing_on_another_player(tmp_path, rule, at):
    assert Game(kits.race(tmp_path, 20, occupied=rule), 2, 5).play(3).at == at


def test_a_player_chooses_at_a_fork_and_the_greedy_bot_takes_the_short_way(tmp_path):
    kit = kits.race(tmp_path, 12, branches={"cut": {"from": 2, "to": 10, "spaces": "9"}}, players=1, dice="d1")
    assert Game(kit, 2).offered(1) == {"3", "9"}
    assert check_play(kit, games=5).results[0].mean_rounds == pytest.approx(6)


@pytest.mark.parametrize(("finish", "turns"), [("exact", 39.2251223082), ("reach", 35.8349384137)])
def test_the_ladders_board_takes_its_known_number_of_turns(tmp_path, finish, turns):
    (result,) = check_play(kits.ladders(tmp_path, finish, players=1), games=20).results
    assert (result.method, result.finished, min(result.lengths)) == ("exact", 1, 7)
    assert result.mean_rounds == pytest.approx(turns, abs=1e-10)


def test_the_first_of_two_on_the_ladders_board_has_the_known_edge(tmp_path):
    (result,) = check_play(kits.ladders(tmp_path), games=20).results
    assert result.method == "exact" and result.wins[0] == pytest.approx(0.507912, abs=1e-6)


def test_working_from_one_player_agrees_with_exploring_all_three(tmp_path):
    kit = kits.race(tmp_path, 8, {2: {"again": "yes"}, 4: {"skip": 1}, 7: {"goto": 1}}, players=3, dice="d3")
    (result,) = check_play(kit, games=5).results
    whole = solve(explore(load_rules(kit, 3), "greedy"))
    assert result.positions < 20
    assert result.wins == pytest.approx([whole.ends["finished", (seat,)] for seat in range(3)], abs=1e-12)
    assert result.lengths[4] == pytest.approx(whole.lengths[4], abs=1e-12)


def test_two_geese_are_proved_to_get_stuck_with_the_known_chance():
    report = check_play(load_kit("goose"), players=2, games=20)
    (result,) = report.results
    assert (report.verdict, result.method) == ("unplayable", "exact")
    assert (*result.wins, result.never_ends) == pytest.approx((0.393625, 0.379985, 0.226390), abs=1e-6)
    assert "22.639%" in report.problems[0].message
    (way_in,) = [game for game in report.witnesses if game.kind == "stuck"]
    scene = kits.Scene(load_kit("goose"), 2).play(*way_in.moves, steps=way_in.steps)
    assert ({space.id for space in scene.state.at}, way_in.steps) == ({"31", "52"}, 5)


def test_three_geese_are_too_many_to_explore_and_the_sample_says_so():
    report = check_play(load_kit("goose"), players=3, games=600)
    (result,) = report.results
    assert (report.verdict, result.method, any(proof.proved for proof in report.proofs)) == (
        "playable",
        "sampled",
        False,
    )
    assert result.wins == pytest.approx((0.345960, 0.332899, 0.321141), abs=0.06)


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        ({"spaces": {5: {"next": "none"}}}, "unreachable-goal"),
        ({"spaces": {5: {"next": "2"}}}, "unreachable-goal"),
        ({"spaces": {n: {"goto": 1} for n in range(5, 11)}}, "stuck-position"),
        ({"dice": "2d6", "finish": "exact"}, "stuck-position"),
        ({"dice": "2d6", "finish": "exact", "players": 6}, "stuck-position"),
        ({"dice": "d1"}, "cannot-win"),
    ],
)
def test_a_broken_race_is_proved_unplayable(tmp_path, edit, code):
    report = check_play(kits.race(tmp_path, 14, round_limit=50, **edit), games=10)
    assert (report.verdict, codes(report, "error")) == ("unplayable", {code})


def test_every_slip_in_a_race_is_reported_in_one_run_with_its_line(tmp_path):
    spaces = {2: {"goto": 99}, 3: {"skip": "twice"}, 4: {"goto": 6, "move": 1}, 5: {"draw": "lcuk"}}
    report = check_play(kits.race(tmp_path, 10, spaces, [{"name": "A"}], dice="two", finish="exat", dise="2d6"))
    assert (report.verdict, len(report.problems)) == ("unchecked", 7)
    assert len({problem.line for problem in report.problems}) == 7 and all(problem.hint for problem in report.problems)
