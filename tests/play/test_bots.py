"""The bots that need no strategy."""

from pathlib import Path
from random import Random

import pytest

from punchboard.kit.load import load_kit
from punchboard.play import witness
from punchboard.play.bots import Declined, GreedyBot, RandomBot
from punchboard.play.chance import SeededChance
from punchboard.play.check import check_play
from punchboard.play.choice import Choice
from punchboard.play.game import Game
from punchboard.play.general_bots import training
from punchboard.play.general_bots.learner import Learner
from punchboard.play.general_bots.lineup import line_up
from punchboard.play.general_bots.matches import match, terms_of
from punchboard.play.general_bots.perfect import optimum_of
from punchboard.play.general_bots.search import Search
from punchboard.play.general_bots.survey import first_policy
from punchboard.play.hooks import Meaning, hooks_of
from punchboard.play.load import load_rules
from punchboard.play.positions import freeze
from tests.play import kits

GAMES = Path(__file__).parents[2] / "benchmarks" / "games"
HEAD = "from types import SimpleNamespace as State\nfrom punchboard.rules import Rules\nclass Game(Rules):"
PIG = """
    def setup(self, table): return State(scores=[0, 0], turn=0, seat=0)
    def step(self, s, table):
        roll = table.roll()
        if roll > 1:
            s.turn += roll
            if s.scores[s.seat] + s.turn >= GOAL: table.end("won", s.seat)
            if table.choose(s.seat, "Again?", [True, False]): return
            s.scores[s.seat] += s.turn
        s.turn, s.seat = 0, table.next_seat(s.seat)
"""
NIM = """
    def setup(self, table): return State(heaps=HEAPS, seat=0)
    def step(self, s, table):
        heap = table.choose(s.seat, "Heap?", [n for n, left in enumerate(s.heaps) if left])
        s.heaps[heap] -= table.choose(s.seat, "How many?", range(1, s.heaps[heap] + 1))
        if not any(s.heaps): table.end("won", s.seat)
        s.seat = table.next_seat(s.seat)
"""
# The first seat hides a number, and the second wins by naming it.
HIDING = """
    def setup(self, table): return State(hidden=None)
    def step(self, s, table):
        if s.hidden is None: s.hidden = table.choose(0, "Hide?", [0, 1, 2, 3])
        else: table.end("won", int(table.choose(1, "Guess?", [0, 1, 2, 3]) == s.hidden))
    def view(self, s, seat): return s.hidden is None
"""
RESAMPLE = """
    def resample(self, s, seat, random):
        if s.hidden is not None: s.hidden = random.randrange(4)
"""
IN_ONE_STEP = """
    def setup(self, table): return State()
    def step(self, s, table):
        hidden = SOURCE
        table.end("won", int(table.choose(1, "Guess?", [0, 1, 2, 3]) == hidden))
"""


def kit_of(folder, body, players=2):
    return kits.with_rules(folder, HEAD + body, players=players)


def searching(loaded, work):
    return Search(hooks_of(loaded), terms_of(loaded, 0), RandomBot(), work)


def test_perfect_play_gives_the_known_chances_of_pig(tmp_path):
    (result,) = check_play(kit_of(tmp_path, PIG.replace("GOAL", "10")), bot="perfect", games=50).results
    assert (result.method, result.bot, round(result.wins[0], 6)) == ("exact", "perfect", 0.709424)


@pytest.mark.parametrize(("heaps", "winner"), [("[3, 4, 5]", "first"), ("[1, 2, 3]", "second")])
def test_check_warns_of_a_forced_win(tmp_path, heaps, winner):
    report = check_play(kit_of(tmp_path, NIM.replace("HEAPS", heaps)), games=20)
    (warning,) = [problem for problem in report.problems if problem.code == "forced-win"]
    assert f"the {winner} player" in warning.message


def test_a_perfect_bot_that_could_wait_for_ever_wins_instead(tmp_path):
    body = """
    def setup(self, table): return State(at=0)
    def step(self, s, table):
        s.at = table.choose(0, "Where?", [0, s.at + 1])
        if s.at == 30: table.end("won", 0)
        table.end_round()
    """
    (result,) = check_play(kit_of(tmp_path, body, players=1), bot="perfect", games=2).results
    assert (result.finished, result.median_rounds) == (1, 30)


@pytest.mark.parametrize("bot", ["search", "perfect"])
def test_a_bot_that_would_have_to_peek_declines(tmp_path, bot):
    report = check_play(kit_of(tmp_path, HIDING), bot=bot, games=20)
    assert kits.codes(report, "error") == {"bot-declines"}
    assert "forced-win" not in kits.codes(report, "warning")


@pytest.mark.parametrize("source", ["table.roll(1, 4) - 1", 'table.choose(0, "Hide?", [0, 1, 2, 3])', None])
def test_search_guesses_no_better_than_chance_at_what_it_was_not_shown(tmp_path, source):
    loaded = load_rules(kit_of(tmp_path, IN_ONE_STEP.replace("SOURCE", source) if source else HIDING + RESAMPLE), 2)
    won = match(loaded, terms_of(loaded, 0), searching(loaded, 60), RandomBot(), range(1, 61, 2))
    assert won.value < 0.5
    with pytest.raises(Declined):
        optimum_of(hooks_of(loaded))


def test_search_uses_a_roll_that_was_said_aloud(tmp_path):
    said = "table.roll(1, 4) - 1; table.say(f'It is {hidden}.')"
    loaded = load_rules(kit_of(tmp_path, IN_ONE_STEP.replace("SOURCE", said)), 2)
    assert match(loaded, terms_of(loaded, 0), searching(loaded, 200), RandomBot(), range(1, 21, 2)).value == 1
    assert optimum_of(hooks_of(loaded)).forced_winner == 1


def test_the_tree_finds_a_forced_win_against_perfect_play(tmp_path):
    loaded = load_rules(kit_of(tmp_path, NIM.replace("HEAPS", "[1, 2, 4]")), 2)
    perfect = line_up(loaded, "perfect", 0).bots()[0]
    assert match(loaded, terms_of(loaded, 0), searching(loaded, 3000), perfect, range(0, 6, 2)).value == 1


def test_the_tree_sees_that_only_the_centre_answers_a_corner_at_noughts_and_crosses(tmp_path):
    body = """
    def setup(self, table): return State(marks=[{8}, set()], seat=1)
    def step(self, s, table):
        free = sorted(set(range(1, 10)) - s.marks[0] - s.marks[1])
        mine, square = s.marks[s.seat], table.choose(s.seat, "Where?", free)
        if any(15 - square - other in mine - {other} for other in mine): table.end("won", s.seat)
        if len(free) == 1: table.end("won", 0, 1)
        mine.add(square)
        s.seat = table.next_seat(s.seat)
    """  # The squares are numbered as in a magic square.
    loaded = load_rules(kit_of(tmp_path, body), 2)
    bot = searching(loaded, 5000)
    for seed in range(6):
        game = Game(loaded.rules, SeededChance(seed), [bot, bot])
        game.play(10, steps=1)
        assert game.state.marks[1] == {5}


def test_the_tree_meets_a_threat_among_more_replies_than_it_has_games_for(tmp_path):
    body = """
    def setup(self, table): return State(taken=[], seat=0)
    def step(self, s, table):
        s.taken.append(table.choose(s.seat, "Where?", [n for n in range(20) if n not in s.taken]))
        if s.taken[1:] == [13]: table.end("won", 1)
        if len(s.taken) == 20: table.end("won", table.next_seat(s.seat))
        s.seat = table.next_seat(s.seat)
    """
    loaded = load_rules(kit_of(tmp_path, body), 2)
    for seed in range(4):
        game = Game(loaded.rules, SeededChance(seed), [searching(loaded, 2000), RandomBot()])
        game.play(10, steps=1)
        assert game.state.taken == [13]


def test_search_does_not_take_a_seat_that_chooses_at_once_to_know_its_choice(tmp_path):
    body = """
    def setup(self, table): return State()
    def step(self, s, table):
        door, guess = table.choose(0, "Door?", [None, 0, 1, 2, 3]), table.choose(1, "Guess?", [0, 1, 2, 3])
        table.end("won", *([0, 1] if door is None else [int(door == guess)]))
    """
    loaded = load_rules(kit_of(tmp_path, body), 2)
    for seed in range(4):
        game = Game(loaded.rules, SeededChance(seed), [searching(loaded, 2000), RandomBot()])
        assert len(game.play(10).winners) == 1


def test_search_imagines_fewer_games_where_a_step_is_more_work(tmp_path):
    body = NIM.replace("HEAPS", "[9, 9]").replace("        heap =", "        [n for n in range(LINES)]\n        heap =")
    weights = []
    for lines in ("1", "3500"):
        (tmp_path / lines).mkdir()
        loaded = load_rules(kit_of(tmp_path / lines, body.replace("LINES", lines) + "    explorable = False"), 2)
        weights.append(line_up(loaded, "search", 0).preparation.terms.weight)
    assert weights == [1, pytest.approx(9, abs=1)]


@pytest.mark.parametrize("name", ["toughest", "bananama"])
def test_resampling_a_bundled_game_changes_its_secrets_and_not_the_view(name):
    hooks = hooks_of(load_rules(load_kit(name), 2))
    game, changed = Game.seeded(hooks.rules, "greedy", 1), 0
    for steps in range(4, 30, 2):
        game.play(100, steps)
        other = hooks.copy(game.state)
        hooks.resample(other, 0, Random(steps))
        changed += freeze(other) != freeze(game.state)
        assert freeze(hooks.rules.view(other, 0)) == freeze(hooks.rules.view(game.state, 0))
    assert changed


@pytest.fixture
def short_lessons(monkeypatch):
    monkeypatch.setattr(training, "_MOVES_IN_A_LESSON", 700)
    monkeypatch.setattr(training, "_GAMES_IN_A_LESSON", range(12, 60))


def test_the_learner_teaches_itself_pig_and_plays_the_same_in_any_process(tmp_path, short_lessons):
    kit = kit_of(tmp_path, PIG.replace("GOAL", "30") + "    explorable = False")
    alone, shared = (check_play(kit, bot="learner,random", games=150, jobs=jobs) for jobs in (1, 2))
    assert alone.results == shared.results
    assert alone.results[0].bots == ("learner", "random")
    assert alone.results[0].wins[0] > 0.7
    assert "lopsided" not in kits.codes(alone, "warning")


def test_a_learner_that_learns_nothing_says_so_and_gives_up_its_seat(tmp_path, short_lessons):
    report = check_play(kit_of(tmp_path, IN_ONE_STEP.replace("SOURCE", "table.roll(1, 4) - 1")), bot="learner", games=9)
    assert "not-learnt" in kits.codes(report, "warning")
    assert report.results[0].bot == "random"


def test_seats_that_choose_at_once_learn_not_to_choose_alike(tmp_path, short_lessons):
    body = """
    def setup(self, table): return State()
    def step(self, s, table):
        bids = [table.choose(seat, "Bid?", [0, 1, 2, 3]) for seat in range(3)]
        table.end("won", *[seat for seat, bid in enumerate(bids) if bid and bids.count(bid) == 1])
    """
    hooks = hooks_of(load_rules(kit_of(tmp_path, body, players=3), 3))
    schooling = training.train(hooks, 0)
    choice = Choice(0, "Bid?", [0, 1, 2, 3], None, hooks.rules.view, None)
    assert set(schooling.bot(hooks).favourites(choice)) == {1, 2, 3}


def test_before_any_lesson_the_learner_gains_dear_cards_but_has_no_leaning_in_what_it_trashes():
    loaded = load_rules(load_kit(GAMES / "guild", trust=True), 2)
    hooks = hooks_of(loaded)
    learner = Learner(hooks, first_policy(hooks, terms_of(loaded, 0), range(4)))
    cards = {card.name: card for card in loaded.rules.market}
    options = [cards["Cottage"], cards["Gold Bar"]]
    bought, trashed = (learner.favourites(Choice(0, asked, options, None, None, None)) for asked in ("Buy?", "Trash?"))
    assert (bought, trashed) == ([cards["Gold Bar"]], options)


def test_an_option_that_is_a_record_is_read_by_its_parts(tmp_path):
    class Move:
        def __init__(self, card, steps):
            self.card, self.steps, self.table = card, steps, object()

    loaded = load_rules(kit_of(tmp_path, HIDING), 2)
    plum = loaded.parts.cards("fruit")[0]
    assert hooks_of(loaded).meaning(Move(plum, 3), 0) == Meaning("Move", (plum,), "3", 3)


def test_the_last_bot_named_takes_the_seats_that_are_left():
    loaded = load_rules(load_kit("toughest"), 3)
    lineup = line_up(loaded, "random, Greedy", 0)
    assert list(map(type, lineup.bots())) == [RandomBot, GreedyBot, GreedyBot]
    game = witness.play_seed(loaded, lineup, 0)
    assert witness.replay(loaded, game).winners == game.winners


def test_more_bots_than_seats_is_an_error():
    assert kits.codes(check_play(load_kit("bananama"), bot="random,greedy,random"), "error") == {"bad-value"}
