"""A kit's own rules.py: trust, faults, and what it gets for free."""

import re
from collections import Counter, deque
from dataclasses import dataclass
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from punchboard.play import explore, guard, witness
from punchboard.play.check import check_play
from punchboard.play.guard import RulesFault
from punchboard.play.load import load_rules
from punchboard.play.positions import CannotExplore, freeze, thaw
from tests.play import kits
from tests.play.kits import codes

HEAD = """from punchboard.rules import Deck, Rules

class Game(Rules):
    def setup(self, table):
        return {"seat": 0, "score": 0}

    def step(self, state, table):
"""
TAIL = """
        if table.roll() == 6:
            table.end("won", state["seat"])
        state["seat"] = table.next_seat(state["seat"])
"""


def sixes(folder, *lines, **more):
    """The first to roll a six wins. `lines` come first in the step, from line 8."""
    return kits.with_rules(folder, HEAD + "".join(f"        {line}\n" for line in lines) + TAIL, **more)


def test_rules_are_not_run_without_trust(tmp_path):
    kit = kits.with_rules(tmp_path, "import pathlib\npathlib.Path(__file__).with_name('ran').touch()", trust=False)
    report = check_play(kit)
    assert (report.verdict, codes(report, "error"), (tmp_path / "ran").exists()) == ("unchecked", {"untrusted"}, False)
    assert "--trust" in report.problems[0].hint


def test_own_rules_get_exact_analysis_and_witnesses(tmp_path):
    report = check_play(sixes(tmp_path), games=120, jobs=2)
    (result,) = report.results
    assert (report.verdict, result.method, result.positions, result.never_ends) == ("playable", "exact", 2, 0)
    assert (*result.wins, result.mean_rounds) == pytest.approx((6 / 11, 5 / 11, 36 / 11))
    assert [game.name for game in report.witnesses] == ["2p-won"] and all(proof.proved for proof in report.proofs)


def test_weights_decks_and_choices_are_counted_exactly_and_sampled_alike(tmp_path):
    code = """
        from punchboard.rules import Deck, Rules

        class Game(Rules):
            endings = ["pear", "plums", "rain"]

            def read(self, parts):
                self.cards = parts.cards("fruit")

            def setup(self, table):
                return [Deck(self.cards)]

            def step(self, state, table):
                if table.pick(["sun", "rain", "snow"], [3, 1, 0]) != "sun":
                    table.end("rain")
                hand = [table.draw(state[0]).name for _ in range(table.choose(0, "How many?", [1, 2]))]
                table.end("pear" if "Pear" in hand else "plums", 0)

            def greedy(self, view, question, options, about):
                return [2]
    """
    kit = kits.with_rules(tmp_path, code, players=1)
    for bot, pear in (("greedy", 2 / 3), ("random", 1 / 2)):
        expected = {"pear": pear * 0.75, "plums": (1 - pear) * 0.75, "rain": 0.25}
        assert check_play(kit, games=10, bot=bot).results[0].endings == pytest.approx(expected)
        loaded = load_rules(kit, 1)
        played = Counter(witness.play_seed(loaded, bot, seed).ending for seed in range(600))
        assert {name: times / 600 for name, times in played.items()} == pytest.approx(expected, abs=0.06)


def test_a_trap_that_no_bot_walks_into_is_still_found(tmp_path):
    trap = 'if state["score"] or table.choose(0, "Sulk?", [False, True]):', '    state["score"] = 1', "    return"
    code = (
        HEAD + "".join(f"        {line}\n" for line in trap) + TAIL + "    def greedy(self, *asked): return [False]\n"
    )
    report = check_play(kits.with_rules(tmp_path, code), games=20)
    assert (report.verdict, report.results[0].finished, report.witnesses[-1].moves) == ("unplayable", 1, ("yes",))


def test_an_ending_too_rare_to_sample_still_gets_a_witness(tmp_path):
    code = (
        HEAD + '        if table.pick([0, 1], [1e9, 1]): table.end("comet")' + TAIL + '    endings = ["won", "comet"]\n'
    )
    assert [game.name for game in check_play(kits.with_rules(tmp_path, code), games=20).witnesses] == [
        "2p-won",
        "2p-comet",
    ]


def test_a_crash_is_reported_on_its_line_with_a_seed_that_repeats_it(tmp_path):
    kit = sixes(tmp_path, "1 / (table.roll(1, 400) - 1)")
    report = check_play(kit, players=[2, 3], jobs=2)
    (problem,) = report.problems
    assert (report.verdict, problem.code, problem.file, problem.line) == ("unchecked", "rules-fault", "rules.py", 8)
    assert "ZeroDivisionError" in problem.message
    with pytest.raises(RulesFault):
        witness.play_seed(load_rules(kit, 2), "greedy", int(re.search(r"--seed (\d+)", problem.hint)[1]))


def test_a_crash_that_only_exploring_finds_has_a_witness(tmp_path):
    kit = sixes(tmp_path, 'state["seat"] and 1 / table.pick([1, 0], [1e9, 1])')
    report = check_play(kit, games=20)
    assert (report.problems[0].line, report.witnesses[-1].moves) == (8, ("1", "0"))
    with pytest.raises(RulesFault):
        witness.replay(load_rules(kit, 2), report.witnesses[-1])


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("x = 1\ndef (", 2, "SyntaxError"),
        ("x = 1\nimport no_such_module", 2, "ModuleNotFoundError"),
        ("raise SystemExit", 1, "SystemExit"),
        ("x = 1", None, "one class of rules"),
        (HEAD + '        table.end("lost")', 8, "`endings`"),
        (HEAD + '        table.end("won", 2)', 8, "seats run from 0"),
        (HEAD + '        table.choose(0, "Which?", [])', 8, "no options"),
        (HEAD + '        table.use("Plum")' + TAIL, 8, "takes a Card"),
        (HEAD + "        self.step(state, table)", 8, "RecursionError"),
        (HEAD.replace('{"seat": 0, "score": 0}', "0") + TAIL, None, "setup must return"),
        (HEAD + TAIL + '    endings = ("won")', None, "list of words"),
        (
            HEAD + '        table.choose(0, "?", [1, 2])\n    def greedy(self, *asked): return [1, 3]',
            9,
            "in `greedy`",
        ),
    ],
)
def test_a_slip_in_the_rules_is_a_message(tmp_path, code, line, words):
    (problem,) = check_play(kits.with_rules(tmp_path, code)).problems
    assert (problem.severity, problem.file, problem.line) == ("error", "rules.py", line) and words in problem.message


@pytest.mark.parametrize("loop", ["while True: state['score'] += 1", "while True: table.roll()"])
def test_a_step_that_never_ends_is_stopped_and_named(tmp_path, monkeypatch, loop):
    monkeypatch.setattr(guard, "PATIENCE", 0.2)
    (problem,) = check_play(sixes(tmp_path, loop)).problems
    assert (problem.code, problem.line) == ("endless-step", 8) and "`step`" in problem.message


def test_a_game_whose_rounds_never_end_is_stopped_too(tmp_path):
    assert check_play(sixes(tmp_path, "return"), games=3).verdict == "unplayable"


def test_a_game_that_is_stuck_from_its_shuffle_is_proved_so(tmp_path):
    code = HEAD.replace('"score": 0', '"score": table.roll()') + "        table.end_round()"
    report = check_play(kits.with_rules(tmp_path, code), games=3)
    assert (report.verdict, report.problems[0].hint) == ("unplayable", "It is stuck from the start.")


def test_a_stray_print_stays_off_standard_output(tmp_path, capsys):
    check_play(sixes(tmp_path, "print('hello')"), games=3)
    printed = capsys.readouterr()
    assert printed.out == "" and "hello" in printed.err


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ('state["score"] += table.roll()', "more than 500"),
        ("while table.roll() == 1: pass", "end the step"),
        ('state["a"] = state["b"] = []', "two places"),
        ('state["a"] = iter([])', "cannot be copied"),
        ('self.turns = getattr(self, "turns", 0) + 1', "outside its state"),
        ('table.say(str(__import__("random").random()))', "same game"),
    ],
)
def test_rules_that_cannot_be_explored_are_sampled_and_nothing_is_proved(tmp_path, monkeypatch, line, reason):
    monkeypatch.setattr(explore, "MOST_POSITIONS", 500)
    report = check_play(sixes(tmp_path, line), games=20)
    assert (report.verdict, report.results[0].method) == ("playable", "sampled")
    assert reason in report.results[0].why_sampled
    assert report.proofs and all(not proof.proved and reason in proof.reason for proof in report.proofs)


def test_a_position_thaws_to_an_equal_and_separate_state():
    @dataclass(slots=True)
    class Player:
        hand: list

    class Pair(NamedTuple):
        left: int
        right: list

    state = SimpleNamespace(
        a=[Player([1, (2, [3])])], b={"x": {1, 2}}, c=deque([1], 3), d=Counter("aab"), e=Pair(1, [])
    )
    copy = thaw(freeze(state))
    assert copy == state and (copy.c.maxlen, copy.d["z"], copy.e.left) == (3, 0, 1)
    copy.a[0].hand[1][1].append(4)
    assert state.a[0].hand[1][1] == [3] and freeze(copy) != freeze(state)
    with pytest.raises(CannotExplore):
        freeze({object(): 1})
