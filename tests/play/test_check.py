"""The check as a whole: its verdicts, its figures and its JSON."""

import json

import pytest

from punchboard.kit.load import load_kit
from punchboard.play import saved_games, witness
from punchboard.play.check import check_play
from punchboard.play.load import load_rules
from punchboard.play.report import percent
from punchboard.play.sample import wilson
from tests.play import kits
from tests.play.kits import codes


@pytest.fixture(scope="module")
def gun(tmp_path_factory):
    return kits.toughest(tmp_path_factory.mktemp("gun"))


@pytest.fixture(scope="module")
def report(gun):
    return check_play(gun, games=150)


def test_the_json_has_a_result_for_every_player_count(report):
    found = json.loads(json.dumps(report.as_json(), allow_nan=False))
    assert (found["verdict"], found["problems"]) == ("playable", [])
    for players, result in zip((2, 3, 4), found["results"], strict=True):
        assert list(result.values())[:5] == [players, "greedy", "sampled", 150, 1.0]
        assert (len(result["wins"]), result["endings"]) == (players, {"mission": 1.0})
        assert sum(result["wins"]) == pytest.approx(1) == sum(result["lengths"].values())
        assert result["p10_rounds"] <= result["median_rounds"] < result["mean_rounds"] < result["p90_rounds"]


def test_the_figures_cover_every_card_and_space(report):
    result = report.results[2]
    missions = [use for use in result.cards if use.component == "missions"]
    assert (len(result.visits["track"]), len(result.cards), sum(use.copies for use in result.cards)) == (70, 25, 70)
    assert sum(use.drawn for use in missions) == pytest.approx(sum(use.used for use in missions))
    assert sum(use.drawn for use in missions) == pytest.approx(result.visits["track"]["69"], rel=0.05)


def test_every_ending_at_every_player_count_has_a_witness_that_replays_from_its_file(tmp_path):
    kit = kits.bananama(tmp_path / "kit")
    games = check_play(kit, games=50).witnesses
    paths = saved_games.save(tmp_path / "saved", [saved_games.SavedGame(game) for game in games])
    assert sorted(path.name for path in paths) == ["2p-delivered.json", "2p-escaped.json"]
    for game, path in zip(games, paths, strict=True):
        assert witness.replay(load_rules(kit, 2), saved_games.read(path).witness).narration == game.narration


def test_the_results_do_not_depend_on_the_number_of_processes_but_do_on_the_seed(gun):
    alone = check_play(gun, players=2, games=160)
    assert check_play(gun, players=2, games=160, jobs=2) == alone
    assert check_play(gun, players=2, games=160, seed=1).results != alone.results


def test_a_game_at_the_round_limit_is_unfinished_and_never_a_draw(tmp_path):
    report = check_play(kits.bananama(tmp_path, rules={"round_limit": 8}), games=100)
    (result,) = report.results
    assert (report.verdict, report.failed, max(result.lengths)) == ("doubtful", True, 8)
    assert 0.1 < result.finished < 0.6 and sum(result.endings.values()) == pytest.approx(result.finished)
    assert "doubtful" in report.summary() and "within 8 rounds" in report.summary()


@pytest.mark.parametrize(("limit", "verdict"), [(25, "doubtful"), (26, "playable")])
def test_99_in_100_must_finish(tmp_path, limit, verdict):
    """A 1 in 6 chance each round leaves 1.05% after 25 rounds, and 0.87% after 26."""
    report = check_play(kits.race(tmp_path, 1, players=1, finish="exact", round_limit=limit), games=10)
    assert (report.verdict, report.results[0].finished) == (verdict, pytest.approx(1 - (5 / 6) ** limit))


def test_a_ruined_kit_is_answered_early(tmp_path):
    (result,) = check_play(kits.toughest(tmp_path, "Tank,bad guy,60,,7,3,"), players=4).results
    assert (result.stopped_early, result.finished, result.mean_rounds) == (True, 0, None) and result.games < 50


def test_a_kit_with_no_rules_is_unchecked_and_not_a_failure(tmp_path):
    report = check_play(kits.write(tmp_path, {"components": {"cards": {"kind": "deck", "rows": [{"name": "A"}]}}}))
    assert (report.verdict, report.failed, report.results) == ("unchecked", False, ())


def test_a_mistyped_rule_set_is_named(tmp_path):
    (problem,) = check_play(kits.bananama(tmp_path, rules={"use": "banarama"})).problems
    assert (problem.code, problem.hint, problem.file) == ("unknown-rules", "Did you mean 'bananama'?", "game.yaml")


def test_a_missing_component_means_that_the_game_cannot_be_set_up(tmp_path):
    for use in ("bananama", "toughest", "race"):
        game = {"rules": {"use": use}, "components": {"cards": {"kind": "deck", "rows": [{"name": "A"}]}}}
        report = check_play(kits.write(tmp_path, game))
        assert (report.verdict, codes(report, "error")) == ("unplayable", {"missing-component"})


def test_every_cell_that_the_rules_cannot_read_is_reported_with_its_line(tmp_path):
    deck = "Gun,wepon,1,1,,,\nCar,vehicle,1,fast,,,\nThug,bad guy,1,,4,,\nRifle,weapon,1,-2,,,"
    report = check_play(kits.toughest(tmp_path, deck, "Odd,odd,1,", health="lots"))
    places = [(problem.file, problem.line) for problem in report.problems if problem.file != "game.yaml"]
    assert (report.verdict, report.failed, len(report.problems)) == ("unchecked", True, 6)
    assert places == [*(("situations.csv", line) for line in (2, 3, 4, 5)), ("missions.csv", 2)]


def test_cells_typed_loosely_give_the_same_game(gun, tmp_path):
    deck = kits.SITUATIONS.replace("bad guy", " Bad_Guy ").replace("weapon", "Weapon").replace(",yes", ",X")
    loose = kits.toughest(tmp_path, deck, marks=kits.MARKS | {36: "Lose 3 Weapons", 41: "lose-weapons", 69: "BOSS"})
    assert (
        check_play(loose, players=2, games=30).results[0].lengths
        == check_play(gun, players=2, games=30).results[0].lengths
    )


def test_a_mistyped_var_is_not_hidden_by_its_default(tmp_path):
    (problem,) = check_play(kits.toughest(tmp_path, helth=3), players=2, games=5).problems
    assert (problem.code, problem.severity, problem.file) == ("unread-value", "warning", "game.yaml")


def test_a_list_can_be_set_from_the_command_line():
    kit = load_kit("bananama", settings=["vars.movement=[0,0,0,0,0,0]"])
    assert codes(check_play(kit), "error") == {"centre-never-opens"}


def test_cards_and_spaces_that_no_game_comes_to_are_named(tmp_path):
    code = """
        from punchboard.rules import Deck, Rules

        class Game(Rules):
            def read(self, parts):
                self.cards = parts.cards("fruit")

            def setup(self, table):
                return [Deck(self.cards)]

            def step(self, state, table):
                if (card := table.draw(state[0])).name == "Plum":
                    table.use(card)
                    table.end("won", 0)
    """
    (problem,) = check_play(kits.with_rules(tmp_path / "a", code, players=1, long_game=5), games=200).problems
    assert (problem.code, problem.message) == ("unused-card", "In 200 games, 'Pear' was drawn but never used.")
    (problem,) = check_play(kits.race(tmp_path / "b", 40, dice="2d6", players=1), games=200).problems
    assert (problem.code, problem.message[-4:]) == ("unvisited-space", ": 1.")


def test_wilsons_interval_ends_where_a_score_test_just_rejects():
    for hits, trials in ((1, 10), (81, 263), (999, 1000)):
        for share in wilson(hits, trials):
            assert abs(hits / trials - share) / (share * (1 - share) / trials) ** 0.5 == pytest.approx(1.959964)
    assert (wilson(0, 10)[0], wilson(50, 50)[1]) == (0, 1)


def test_a_share_is_never_rounded_to_all_or_none():
    assert [percent(share) for share in (0, 0.00001, 0.5, 0.99999, 1)] == ["0%", "0.1%", "50.0%", "99.9%", "100%"]


def test_the_bundled_games_play_much_as_their_prototypes_did():
    (raid,) = check_play(load_kit("bananama"), games=500).results
    assert raid.endings["escaped"] == pytest.approx(0.161, abs=0.05) and raid.wins == pytest.approx(
        (0.42, 0.42), abs=0.07
    )
    assert (raid.p10_rounds, raid.median_rounds, raid.p90_rounds) == pytest.approx((7, 10, 17), abs=2)
    (race,) = check_play(load_kit("toughest"), players=3, games=500).results
    assert (race.p10_rounds, race.median_rounds, race.p90_rounds) == pytest.approx((14, 18, 28), abs=3)
    assert race.events["reshuffles"].share == pytest.approx(0.21, abs=0.07)


@pytest.mark.parametrize("name", ["bananama", "toughest", "goose"])
def test_chits_that_are_not_the_die_are_warned_of(name):
    kit = load_kit(name, settings=["components.chits.combine=", "components.chits.sides=8"])
    assert codes(check_play(kit, games=1), "warning") == {"chits-differ"}


@pytest.mark.parametrize("movement", [[], "[]", [1, 2], "fast"])
def test_a_movement_table_needs_six_numbers(tmp_path, movement):
    report = check_play(kits.bananama(tmp_path, movement=movement, fakes=0))
    assert (report.verdict, codes(report, "error")) == ("unchecked", {"bad-value"})


def test_numbers_that_the_rules_would_pass_over_are_warned_of(tmp_path):
    assert codes(check_play(kits.bananama(tmp_path / "a", attack=30), games=1), "warning") == {"beyond-the-die"}
    kit = kits.toughest(tmp_path / "b", missions="Twins,pair,2,6")
    assert {"unread-value", "player-count"} <= codes(check_play(kit, players=1, games=1), "warning")
