import json
from fractions import Fraction
from itertools import permutations

import pytest

from punchboard import check, load
from punchboard.play.deal import chance_for_all
from tests.printed import places, run, write_kit

GAME = """
    players: 2-4
    vars: {hand: 5}
    components:
      cards:
        rows:
          - {name: Sword, type: Weapon, cost: 3, count: 4}
          - {name: Bread, type: Food, cost: 1, count: 48}
    deal:
      hand: "{{ vars.hand }}"
      draws: 1
      rounds: 8
      expect:
        - {holds: weapon, chance: 30%}
        - {holds: cost > 2, at_least: 2, by_round: 2}
        - {holds: Sword, at_most: 0, everyone: yes}
"""


@pytest.mark.parametrize(
    ("hands", "size", "allowed"), [(1, 3, range(1, 4)), (2, 2, range(1, 3)), (3, 2, range(2)), (2, 3, range(2, 3))]
)
def test_the_odds_equal_a_count_of_every_shuffle(hands, size, allowed):
    shuffles = set(permutations([1, 1, 1, 1, 0, 0, 0, 0]))
    good = sum(all(sum(deck[n * size : (n + 1) * size]) in allowed for n in range(hands)) for deck in shuffles)
    assert chance_for_all(8, 4, hands, size, allowed) == Fraction(good, len(shuffles))


def test_check_gives_exact_odds_at_each_player_count(tmp_path):
    result = run("check", write_kit(tmp_path, GAME), "--json", "--out", tmp_path)
    record = json.loads(result.stdout)
    assert (result.exit_code, record["verdict"]) == (0, "unchecked")
    assert [odds["players"] for odds in record["deal"]] == [2, 2, 2, 3, 3, 3, 4, 4, 4]
    assert record["deal"][0]["chance"] == pytest.approx(886_656 / 2_598_960)  # an ace in a poker hand
    assert record["deal"][8]["chance"] == pytest.approx(32 * 31 * 30 * 29 / (52 * 51 * 50 * 49))
    assert "34.116%" in run("check", tmp_path / "kit", "--out", tmp_path).stdout


@pytest.mark.parametrize(
    ("setting", "verdict", "place", "words"),
    [
        ("vars.hand=4", "unchecked", ("deal-odds", "game.yaml", 13), "28.13%, not the 30%"),
        ("vars.hand=27", "unplayable", ("too-few-cards", "game.yaml", 9), "takes 54 cards"),
        ("vars.hand=6", "unchecked", ("deck-runs-out", "game.yaml", 11), "4 players, 'cards' runs out in round 8"),
        ("deal.expect.1.holds=wepon", "unchecked", ("unknown-card", "the command line", None), "'Weapon'"),
    ],
)
def test_a_deal_that_falls_short(tmp_path, setting, verdict, place, words):
    report = check(load(write_kit(tmp_path, GAME), settings=[setting]))
    assert (report.verdict, places(report.problems)[0], report.failed) == (verdict, place, True)
    assert words in str(report.problems[0])


def test_the_report_page_shows_the_odds(tmp_path):
    assert (
        run("check", write_kit(tmp_path, GAME), "--report", tmp_path / "new/r.html", "--out", tmp_path).exit_code == 0
    )
    page = (tmp_path / "new/r.html").read_text(encoding="utf-8")
    assert "at least 2 of: cost &gt; 2" in page and "34.1" in page
