"""`balance`, on small games with a fault planted in them."""

import json

import pytest
from typer.testing import CliRunner

from punchboard import bundled
from punchboard.balance import measuring, skill, words
from punchboard.balance.study import BalanceOptions, study
from punchboard.balance.tuning import target_of
from punchboard.cli.main import app
from punchboard.kit.load import load_kit, read_kit
from punchboard.play.general_bots import matches, play_off, training
from punchboard.problems import KitError
from tests.play import kits

HEAD = """
from types import SimpleNamespace as State
from punchboard.rules import Deck, Rules
class Game(Rules):
    explorable = False
    def read(self, parts):
        self.cards = parts.cards("goods")
        self.cost, self.points = ({card: card.whole(key, 0) for card in self.cards} for key in ("cost", "points"))
        self.turns = parts.vars.whole("turns")
    def setup(self, table):
        return State(scores=[0, 0], hands=[[], []], deck=Deck(self.cards), seat=0, turn=0)
    def step(self, s, table):
        s.scores[s.seat] += self.turn(s, table) + table.roll()
        s.turn += 1
        if s.turn == 2 * self.turns:
            table.end("won", *[seat for seat in (0, 1) if s.scores[seat] == max(s.scores)])
        s.seat = table.next_seat(s.seat)
"""
BUYING = """
    def turn(self, s, table):
        card = table.choose(s.seat, "Buy?", list(dict.fromkeys(table.pick(self.cards) for _ in range(3))))
        return self.points[card] - self.cost[card]
"""
# The card that is kept can be played next turn, so only drawing it shows its strength.
PLAYING = """
    def turn(self, s, table):
        hand = s.hands[s.seat]
        while len(hand) < 2:
            hand.append(table.draw(s.deck))
        card = table.choose(s.seat, "Play?", hand)
        hand.remove(card)
        return self.points[card] - self.cost[card]
"""
IDLE = """
    def turn(self, s, table):
        return 0 * table.choose(s.seat, "Left or right?", [0, 1])
"""
FAIR = [("Pin", 1, 2), ("Cup", 2, 3), ("Hat", 3, 4), ("Axe", 4, 5), ("Cow", 5, 6), ("Inn", 6, 7)]


@pytest.fixture(autouse=True)
def short_games(monkeypatch):
    allowances = {
        training: {
            "_GAMES_IN_A_LESSON": range(16, 25),
            "_PLAIN_LESSONS": 4,
            "_VIEW_LESSONS": 1,
            "_LESSONS_OF_PRACTICE": 1,
        },
        play_off: {"_GAMES_IN_A_LEG": range(20, 40), "_LEGS": 2},
        matches: {"_SURVEY_GAMES": 10},
        measuring: {"_MOVES_WATCHED": 1000, "_ENOUGH": 40, "_ENOUGH_TO_WARN": 80, "_MOST": 100, "_MOVES": 0},
        skill: {"_SEARCH_GAMES": 1, "_MOVES_IN_A_LOOK": 1000},
    }
    for module, values in allowances.items():
        for name, value in values.items():
            monkeypatch.setattr(module, name, value)


def write(folder, turn, goods):
    rows = [{"name": name, "count": 2, "cost": cost, "points": points} for name, cost, points in goods]
    game = {"title": "<Fair>", "vars": {"turns": 3}, "rules": "rules.py", "components": {"goods": {"rows": rows}}}
    kits.write(folder, game, {"rules.py": HEAD + turn}, trust=True)
    return folder


def run(folder, **options):
    return study(lambda settings: read_kit(folder, settings=settings, trust=True), BalanceOptions(**options))


def warnings(report):
    return [
        (problem.code, problem.message.split("'")[1:2]) for problem in report.problems if problem.severity != "note"
    ]


def test_the_command_finds_both_plants_draws_them_and_edits_nothing(tmp_path):
    kit = write(tmp_path / "kit", BUYING, [*FAIR, ("Gem", 2, 12), ("Mud", 6, 1)])
    before = (kit / "game.yaml").read_bytes()
    page = tmp_path / "page.html"
    ran = CliRunner().invoke(app, ["balance", str(kit), "--trust", "--json", "--jobs", "1", "--report", str(page)])
    record = json.loads(ran.stdout)
    found = [(each["code"], each["message"].split("'")[1]) for each in record["problems"] if each["severity"] != "note"]
    assert (ran.exit_code, found) == (0, [("strong-card", "Gem"), ("weak-card", "Mud")])
    assert "learner bots" in record["problems"][0]["message"]
    assert (record["cards"][0]["name"], record["cards"][-1]["name"], record["skill"]["matters"]) == ("Gem", "Mud", True)
    html = page.read_text(encoding="utf-8")
    assert html.count('<div class="face" aria-hidden="true"><svg') == 8
    assert "<Fair>" not in html and (kit / "game.yaml").read_bytes() == before


def test_a_strong_card_that_is_dealt_is_found_and_the_same_in_any_process(tmp_path):
    kit = write(tmp_path, PLAYING, [*FAIR, ("Gem", 2, 14)])
    report = run(kit)
    assert warnings(report) == [("strong-card", ["Gem"])]
    assert {card.how for card in report.cards} == {"drawn"}
    assert run(kit, jobs=2) == report


def test_tuning_finds_a_cost_at_which_the_card_is_fair(tmp_path):
    (change,) = run(write(tmp_path, BUYING, [*FAIR, ("Gem", 2, 12)]), tune="cost").changes
    assert change.is_confirmed and change.setting == f"goods.Gem.cost={change.after}"
    assert 7 <= int(change.after) <= 11


def test_a_weak_card_is_tuned_until_no_other_outclasses_it(tmp_path):
    (change,) = run(write(tmp_path, BUYING, [*FAIR, ("Mud", 9, 3)]), tune="cost").changes
    assert change.is_confirmed and change.after in ("1", "2")


def test_tuning_tries_the_other_way_in_a_column_where_more_is_worse(tmp_path):
    kit = write(tmp_path, BUYING, [*FAIR, ("Gem", 0, 10)])
    for file in kit.glob("*.*"):
        file.write_text(file.read_text(encoding="utf-8").replace("cost", "mass"), encoding="utf-8")
    (change,) = run(kit, tune="mass").changes
    assert change.is_confirmed and int(change.after) >= 5


def test_choices_that_do_nothing_are_no_skill_and_a_var_is_tuned_to_a_length(tmp_path):
    report = run(write(tmp_path, IDLE, FAIR), tune="turns", rounds=7)
    assert warnings(report) == [("no-skill", [])]
    assert words.headline(report) == "Choices do not matter" and "choices do not matter" in words.summary(report)
    assert [(change.setting, change.is_confirmed) for change in report.changes] == [("vars.turns=7", True)]


@pytest.mark.parametrize(
    ("options", "said"),
    [({"tune": "cots"}, "Did you mean 'cost'?"), ({"tune": "turns"}, "--rounds"), ({"rounds": 3}, "--tune")],
)
def test_a_target_that_cannot_be_tuned_is_refused_before_any_play(tmp_path, options, said):
    report = run(write(tmp_path, IDLE, FAIR), **options)
    assert report.failed and not report.players and said in report.problems[0].hint


def test_a_setting_of_a_family_can_be_tuned():
    kit = load_kit(bundled.TEMPLATES / "starters" / "duel")
    assert target_of(kit, "Starting_health", 9) == ("rules.starting health", 9, 20)


def test_set_reaches_one_cell(tmp_path):
    kit = write(tmp_path, IDLE, [*FAIR, ("Dr. No", 1, 1)])
    settings = ["goods.dr. no.Cost=9", "goods.Pin.count=0", "goods.Cup.count=5"]
    rows = {row.name: row for row in load_kit(kit, settings=settings).components["goods"].rows}
    assert (rows["Dr. No"].cells["cost"], rows["Hat"].cells["cost"], rows["Cup"].count) == ("9", "3", 5)
    assert "Pin" not in rows


def test_set_gives_a_count_to_a_table_that_has_none():
    kit = load_kit(bundled.TEMPLATES / "starters" / "tricks", settings=["cards.Owl.count=3"])
    assert {row.name: row.count for row in kit.components["cards"].rows if row.count != 1} == {"Owl": 3}


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ("goods.Pim.cost=1", "'Pin'"),
        ("goods.Pin.cots=1", "'cost'"),
        ("goods.Pin=1", "CARD.COLUMN"),
        ("goods.Pin.count=x", "whole"),
    ],
)
def test_a_cell_that_is_not_there_is_an_error(tmp_path, setting, said):
    with pytest.raises(KitError, match=said):
        load_kit(write(tmp_path, IDLE, FAIR), settings=[setting])
