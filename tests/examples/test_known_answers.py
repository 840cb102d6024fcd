"""Games whose answers are published, or were worked out apart from the engine."""

from collections import Counter
from functools import cache
from itertools import product
from math import sqrt

import numpy as np
import pytest

from punchboard.play.chain import solve
from punchboard.play.chance import Chance
from punchboard.play.check import check_play
from punchboard.play.choice import Bot
from punchboard.play.explore import Brancher, End, explore
from punchboard.play.game import Game
from punchboard.play.general_bots.perfect import optimum_of
from punchboard.play.hooks import hooks_of
from punchboard.play.sample import sample
from tests.examples.kits import kit_of, loaded_of


def exact(name, bot, variant=""):
    (result,) = check_play(kit_of(name, variant=variant), bot=bot, games=20, jobs=1).results
    assert result.method == "exact"
    return result


def to_six_places(figure):
    return pytest.approx(figure, abs=5e-7)


def best_value(name, *settings):
    """The first seat's chance of a win with perfect play, less the second's."""
    return optimum_of(hooks_of(loaded_of(name, *settings))).value


@pytest.mark.parametrize(("bot", "wins"), [("random", 0.596632), ("greedy", 0.554936)])
def test_orchard_at_random_and_from_the_emptiest_tree(bot, wins):
    ends = solve(explore(loaded_of("orchard", variant="emptiest-first"), bot)).ends
    assert ends == {End("harvest", (0,)): to_six_places(wins), End("raven", ()): to_six_places(1 - wins)}


def test_orchard_with_perfect_play():
    assert best_value("orchard") == to_six_places(0.631357)


@pytest.mark.parametrize(("goal", "wins"), [(10, 0.709424), (20, 0.615559)])
def test_pig_with_perfect_play(goal, wins):
    assert (1 + best_value("pig", f"vars.goal={goal}")) / 2 == to_six_places(wins)


def test_noughts_at_random_and_its_positions(monkeypatch):
    # The graph joins all final boards into its three ends, so boards are noted as they are reached.
    boards, follow_path = {}, Brancher.follow_path

    def noting(brancher, position):
        reached = follow_path(brancher, position)
        boards[tuple(brancher.game.state.values)] = isinstance(reached, End)
        return reached

    loaded = loaded_of("noughts")
    monkeypatch.setattr(Brancher, "follow_path", noting)
    chances = {End("line", (0,)): 737 / 1260, End("line", (1,)): 121 / 420, End("draw", ()): 8 / 63}
    assert solve(explore(loaded, "random")).ends == pytest.approx(chances, abs=1e-12)
    assert (len(boards), sum(boards.values())) == (5478, 958)


def test_noughts_is_drawn_with_perfect_play():
    assert best_value("noughts") == 0


class EveryHand(Brancher):
    """Plays whole hands of Kuhn poker by every path, and notes what each seat knows when it is asked."""

    def __init__(self, rules):
        super().__init__(rules, "random")
        self.known = set()

    def hands(self):
        while True:
            self._depth, self.weight, self.asked = 0, 1.0, []
            game = Game(self.game.rules, self, [self, self])
            outcome = game.play(10)
            stakes = game.state.values[:2]
            yield self.weight, stakes[1] if outcome.winners == (0,) else -stakes[0], self.asked
            if not self._next_path():
                return

    def favourites(self, choice):
        taken = super().favourites(choice)
        self.asked.append((choice.seat, choice.view().knowledge(), choice.options.index(taken[0])))
        return taken


@cache
def kuhn_hands():
    return list(EveryHand(loaded_of("kuhn").rules).hands())


def test_kuhn_at_random():
    hands = kuhn_hands()
    assert exact("kuhn", "random").wins[0] == pytest.approx(0.5625)
    assert sum(chance * gain for chance, gain, _ in hands) == pytest.approx(0.125)
    assert len(hands) == 30
    assert len({known for _, _, asked in hands for _, known, _ in asked}) == 12


def test_kuhn_is_worth_minus_one_eighteenth():
    """Fictitious play over the 64 plans of each seat closes in on the value from both sides."""
    hands = kuhn_hands()
    known = [list({each: 0 for _, _, asked in hands for who, each, _ in asked if who == seat}) for seat in (0, 1)]
    plans, gains = np.array(list(product((0, 1), repeat=6))), np.zeros((64, 64))
    for _, gain, asked in hands:
        follows = np.ones((2, 64))
        for seat, each, move in asked:
            follows[seat] *= plans[:, known[seat].index(each)] == move
        gains += np.outer(*follows) * gain / 6
    first, second, rounds, least, most = np.zeros(64), np.zeros(64), 20_000, -2.0, 2.0
    for played in range(1, rounds + 1):
        second += gains[first.argmax()]
        first += gains[:, second.argmin()]
        least, most = max(least, second.min() / played), min(most, first.max() / played)
    assert least - 1e-9 <= -1 / 18 <= most + 1e-9 and most - least < 1e-3


def test_clock_wins_one_game_in_thirteen():
    games = 500
    wins = sample(loaded_of("clock"), "random", games, 0).wins[0]
    assert wins / games == pytest.approx(1 / 13, abs=3 * sqrt(12 / 169 / games))


def test_a_clock_of_three_hours_and_two_suits_wins_exactly_one_game_in_three():
    loaded = loaded_of("clock", "components.cards.combine={rank: [A, 2, K], suit: [clubs, hearts]}")
    assert solve(explore(loaded, "random")).ends[End("cleared", (0,))] == pytest.approx(1 / 3, abs=1e-12)


class NoChance(Chance, Bot):
    def pick(self, options, weights=None):
        raise AssertionError("a fixed deal leaves nothing to chance")

    def favourites(self, choice):
        raise AssertionError("nobody chooses in this game")


def beggar(deal):
    return Game(loaded_of("beggar", variant=deal).rules, NoChance(), [NoChance()] * 2)


def test_beggar_plays_the_longest_published_deal():
    game = beggar("longest")
    assert game.play(2000).ending == "beggared"
    assert Counter(game.statistics.events) == {"tricks": 1164, "cards played": 8344}


def test_beggar_goes_round_for_ever_in_sixty_two_tricks():
    game, first_met = beggar("endless"), {}
    for trick in range(1, 200):
        assert game.play(trick).ending is None
        hands = [zone for zone in game.state.zones if zone.info.spec.name == "hand"]
        ranks = tuple(
            "".join(each.design.card.text("rank").strip("0123456789") or "-" for each in hand.things) for hand in hands
        )
        if (ranks, game.state.current) in first_met:
            break
        first_met[ranks, game.state.current] = trick
    assert trick - first_met.get((ranks, game.state.current), 0) == 62


@pytest.mark.parametrize(("variant", "wins"), [("", (1, 0)), ("four-heaps", (0, 1))])
def test_nim_is_a_forced_win(variant, wins):
    assert exact("nim", "perfect", variant=variant).wins == pytest.approx(wins)


@pytest.mark.parametrize(("variant", "turns"), [("", 16.79), ("one-library", 14.93)])
def test_plain_money(variant, turns):
    games = 300
    lengths = sample(loaded_of("plain-money", variant=variant), "greedy", games, 0).lengths
    mean = sum(length * count for length, count in lengths.items()) / games
    deviation = sqrt(sum((length - mean) ** 2 * count for length, count in lengths.items()) / games)
    assert mean == pytest.approx(turns, abs=3 * deviation / sqrt(games))
    assert variant or deviation == pytest.approx(1.82, abs=0.2)
