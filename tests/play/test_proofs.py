"""Nothing is proved that play does not bear out, whatever mistake a rules.py makes."""

import json
from collections import Counter

import pytest

from punchboard.kit.load import load_kit
from punchboard.play import crosscheck, figures, mistakes, repeatable
from punchboard.play.check import check_play
from punchboard.play.deck import Deck
from punchboard.play.load import load_rules
from punchboard.play.positions import freeze, thaw
from punchboard.play.sample import Tally
from tests.play import kits
from tests.play.kits import codes
from tests.printed import run

RACE = """
import itertools, random
from dataclasses import dataclass
from punchboard.rules import Rules
{top}
@dataclass
class State:
    at: list
    seat: int = 0
    {field}

class Game(Rules):
    def read(self, parts):
        self.card = parts.cards("fruit")[0]
        {read}

    def setup(self, table):
        state = State([0] * self.players)
        {setup}
        return state

    def step(self, s, table):
        roll = table.roll()
        {step}
        s.at[s.seat] += roll
        if s.at[s.seat] >= {goal}:
            table.end("won", s.seat)
        s.seat = table.next_seat(s.seat)
    {more}
"""
BLOCKING = "if s.at[s.seat] {} and s.at.count(s.at[s.seat]) > 1: roll = 0"


def race(folder, players=2, round_limit=60, **lines):
    lines = dict.fromkeys(("top", "field", "read", "setup", "step", "more"), "") | {"goal": 12} | lines
    return kits.with_rules(folder, RACE.format(**lines), players=players, round_limit=round_limit, long_game=20)


def is_proved(report):
    return any(proof.proved for proof in report.proofs) or report.results[0].method == "exact"


# Each remembers the last roll somewhere that it should not, and set-up puts it back.
OUTSIDE = {
    "`self.last`": {"setup": "self.last = 0", "step": "roll, self.last = roll + self.last % 2, roll"},
    "the global `LAST`": {"top": "LAST = [0]", "setup": "LAST[0] = 0", "step": "roll += LAST[0] % 2; LAST[0] = roll"},
    "`State.last`": {"field": "last = [0]", "setup": "state.last[0] = 0", "step": "s.last[0] += roll"},
    "`Game.last`": {"setup": "Game.last = 0", "step": "Game.last = roll"},
    "the `last` of a card": {"setup": "self.card.last = 0", "step": "self.card.last = roll"},
    "a default argument of `note`": {"top": "def note(n, seen=[]): seen.append(n)", "step": "note(roll)"},
    "the variable `last`": {
        "top": "def make():\n    last = []\n    return lambda n: last.append(n)\nnote = make()",
        "step": "note(roll)",
    },
    "`self.start`": {"read": "self.start = [0, 0]", "setup": "self.start[:] = [0, 0]; state.at = self.start"},
    "the global `PRIZES`": {"top": "PRIZES = {5}", "step": "if PRIZES: roll += PRIZES.pop()"},
    "`self.cursed`": {
        "read": "self.cursed = False",
        "step": "if table.pick([0, 1], [1e9, 1]): self.cursed = True",
    },
}


@pytest.mark.parametrize("name", OUTSIDE)
def test_what_is_kept_outside_the_state_is_named_and_nothing_is_proved(tmp_path, name):
    report = check_play(race(tmp_path, **OUTSIDE[name]), games=50)
    (warning,) = [problem for problem in report.problems if problem.code == "rules-keep-state"]
    assert name in warning.message and (report.verdict, is_proved(report)) == ("playable", False)


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ({"step": "if random.random() < 1e-9: roll += 1"}, "rules-not-repeatable"),
        (
            {
                "step": "roll += table.choose(0, '?', [0, 1])",
                "more": "def greedy(self, view, *asked): view.at[0] += 1; return [0]",
            },
            "rules-not-repeatable",
        ),
        ({"setup": "self.wind = itertools.cycle([0, 0, 4])", "step": "roll += next(self.wind)"}, "proof-contradicted"),
        (
            {"read": "self.calm = [0]", "setup": "state.wind = self.calm", "step": "roll += s.wind is self.calm"},
            "proof-contradicted",
        ),
        ({"setup": "self.left = iter(range(99))", "step": "next(self.left)"}, "proof-contradicted"),
    ],
)
def test_a_mistake_that_cannot_be_named_still_stops_the_proof(tmp_path, lines, code):
    report = check_play(race(tmp_path, **lines), games=50)
    assert (report.verdict, is_proved(report), code in codes(report, "warning")) == ("playable", False, True)


def test_the_figures_alone_catch_a_deadlock_that_the_positions_hide(tmp_path, monkeypatch):
    monkeypatch.setattr(repeatable, "_refuse", lambda changed: None)
    monkeypatch.setattr(crosscheck, "check_positions", lambda graph, seeds: None)
    step = "s.at = State.kept; " + "roll *= not (s.at[0] and s.at[0] == s.at[1])"
    report = check_play(race(tmp_path, setup="State.kept = [0, 0]", step=step), games=100)
    assert (report.verdict, is_proved(report)) == ("doubtful", False)
    assert mistakes.contradicted("").code in codes(report, "warning")


@pytest.mark.parametrize("step", ["return State([9, 9])", "yield roll"])
def test_rules_that_never_end_a_game_are_told_the_usual_causes(tmp_path, step):
    report = check_play(race(tmp_path, step=step), games=1)
    assert (report.verdict, codes(report, "warning")) == ("unplayable", {"never-ended"})


def test_a_cache_is_no_mistake(tmp_path):
    plain = check_play(race(tmp_path / "a"), games=5)
    cached = check_play(race(tmp_path / "b", read="self.seen = {}", step="self.seen[tuple(s.at)] = 1"), games=5)
    assert cached.results[0].method == "exact" and cached.results == plain.results


@pytest.mark.parametrize("goal", [12, 400])
def test_players_who_affect_each_other_are_not_taken_for_independent(tmp_path, goal):
    step = "roll += 3 * (s.at[s.seat] < max(s.at))"
    lines = {"goal": goal, "step": step, "round_limit": 200, "players": 2 if goal == 12 else 4}
    honest = check_play(race(tmp_path / "a", **lines, more=f"explorable = {goal == 12}"), games=20)
    report = check_play(race(tmp_path / "b", **lines, more=f"independent = True; explorable = {goal == 12}"), games=20)
    assert "not-independent" in codes(report, "warning") and report.results == honest.results


def test_an_authors_claim_is_shown_as_theirs_and_withdrawn_when_a_game_gets_stuck(tmp_path):
    more = "explorable = False\n    def inspect(self, findings): findings.can_always_end(True, 'All move on.')"
    race(tmp_path / "sound", more=more)
    said = run("check", tmp_path / "sound", "--trust", "--games", 20, "--jobs", 1, "--out", tmp_path).stdout
    assert "Claimed by rules.py, with 2 players: an ending can" in said and "Proved" not in said

    report = check_play(race(tmp_path / "stuck", more=more, step=BLOCKING.format("== 1")), games=200)
    assert (report.verdict, "false-claim" in codes(report, "warning")) == ("unplayable", True)
    assert [proof.claimed_by for proof in report.proofs] == [""] and report.witnesses[-1].moves == ("1", "1")


def test_an_authors_word_that_a_game_is_unplayable_is_not_called_a_proof(tmp_path):
    more = "def inspect(self, findings): findings.unplayable('dull', 'Too dull.', self.card.source)"
    assert check_play(race(tmp_path, more=more)).summary() == "Verdict: unplayable (says rules.py)."


@pytest.mark.parametrize("players", [2, 5])
def test_a_seat_that_never_gets_a_turn_cannot_win_however_sums_round(tmp_path, players):
    report = check_play(kits.race(tmp_path, 20, {"1-19": {"again": "yes"}}, players=players), games=20)
    assert (report.verdict, report.results[0].wins) == ("unplayable", (1, *[0] * (players - 1)))
    assert "Player 2 can never win" in report.problems[0].message


def test_a_game_that_ends_its_last_round_before_it_ends_has_finished(tmp_path):
    report = check_play(race(tmp_path, players=1, round_limit=1, step="table.end_round(); roll = 12"), games=20)
    assert (report.verdict, report.results[0].method, report.results[0].finished) == ("playable", "exact", 1)


@pytest.mark.parametrize(
    ("greedy", "bot"), [("", "random"), ("return list(options)", "random"), ("return [max(options)]", "greedy")]
)
def test_the_bot_that_really_played_is_named(tmp_path, greedy, bot):
    more = greedy and f"def greedy(self, view, question, options, about): {greedy}"
    report = check_play(race(tmp_path, step="roll += table.choose(s.seat, '?', [0, 1])", more=more), games=5)
    assert report.results[0].bot == bot and f"{bot} bots' games" in report.summary()


def test_a_deck_thaws_with_each_card_in_its_own_pile(tmp_path):
    plum, _, pear = load_rules(race(tmp_path), 2).parts.cards("fruit")
    deck = Deck([plum])
    deck.put_under(pear)
    deck.discards += [plum, pear]
    copy = thaw(freeze(deck))
    assert (copy.shuffled, copy.under, copy.discards) == ([plum], [pear], [plum, pear])


def test_a_means_interval_is_two_standard_errors_wide(tmp_path):
    """Half the games take 10 rounds and half take 20, so the standard deviation is 5 * sqrt(100 / 99)."""
    tally = Tally(games=100, endings=Counter(won=100), lengths=Counter({10: 50, 20: 50}))
    result = figures.sampled(load_rules(race(tmp_path), 2), "greedy", tally)
    assert result.mean_interval == pytest.approx((14.01508, 15.98492), abs=1e-5)


def built(kit, out):
    result = run("build", kit, "--trust", "--out", out)
    return result.exit_code, result.stderr


def test_build_gives_the_verdict_of_check_and_only_warns_of_a_rare_fault(tmp_path):
    jumps = {13: {"goto": 18}, 14: {"goto": 19}, 15: {"goto": 18}, 17: {"hold": "yes"}, 22: {"hold": "yes"}}
    kits.race(tmp_path / "rare", 40, jumps, round_limit=100)
    code, said = built(tmp_path / "rare", tmp_path)
    assert (code, "Verdict: unplayable (proved)" in said, "6.207%" in said, "error" in said) == (0, True, True, False)

    race(tmp_path / "plain", step=BLOCKING.format("> 0"))
    code, said = built(tmp_path / "plain", tmp_path)
    assert (code, "error" in said, (tmp_path / "plain" / "kit.pdf").exists()) == (1, True, False)


def test_build_gives_no_verdict_where_the_check_would_take_long(tmp_path):
    report = check_play(race(tmp_path, goal=300, round_limit=200, more="explorable = False"), quick=True)
    assert (report.verdict, report.failed, report.results[0].games) == ("unchecked", False, 100)
    assert report.summary().startswith("Tried briefly.") and "playable" not in report.summary()


def test_a_long_race_has_the_length_of_its_first_games_however_many_follow(tmp_path):
    kit = kits.race(tmp_path, 60, players=3, occupied="bump")
    reports = [check_play(kit), check_play(kit, quick=True), check_play(kit, quick=True, for_length=True)]
    assert [report.results[0].games for report in reports] == [1000, 1000, 250]
    assert [report.verdict for report in reports] == ["playable", "playable", "unchecked"]
    first = check_play(kit, games=250).results
    assert all(report.length_results[0].lengths == first[0].lengths for report in reports)
    assert {report.typical_rounds for report in reports} == {str(first[0].median_rounds)}
    assert "first_games" not in reports[0].as_json()["results"][0]


def test_a_brief_try_says_what_is_proved_and_gives_no_verdict():
    summary = check_play(load_kit("toughest"), players=2, quick=True).summary()
    assert "100 of 100" in summary and "proved that the game can always end" in summary and "playable" not in summary


def test_a_kit_has_one_playing_length_and_a_build_plays_one_batch(tmp_path, monkeypatch):
    import pypdfium2

    from punchboard.play import check

    folder, batches = tmp_path / "kit", []
    kits.race(folder, 14, cards=[{"name": "Luck"}], occupied="bump")
    (folder / "rules.md").write_text("It takes <{{ play.rounds }}>.", encoding="utf-8")
    with (folder / "game.yaml").open("a", encoding="utf-8") as game:
        game.write("rulebook: rules.md\n")
    checked = run("check", folder, "--json", "--jobs", 1, "--out", tmp_path / "out")
    rounds = json.loads(checked.stdout)["results"][0]["median_rounds"]

    totals = check.running_totals
    monkeypatch.setattr(check, "running_totals", lambda *how: batches.append(how) or totals(*how))
    assert f"typically in {rounds} rounds" in built(folder, tmp_path / "out")[1] and len(batches) == 1
    for file, words in (("kit.pdf", f"in {rounds} rounds"), ("rulebook.pdf", f"<{rounds}>")):
        pages = pypdfium2.PdfDocument(tmp_path / "out" / "kit" / file)
        assert words in " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pages)
