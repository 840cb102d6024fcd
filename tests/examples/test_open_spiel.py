"""Hearts and Oh Hell in lockstep with OpenSpiel, which was written by others from the same rules."""

import os
from random import Random

import pytest

from punchboard.play.chance import Chance
from punchboard.play.choice import Bot
from punchboard.play.game import Game
from tests.examples.kits import loaded_of

if os.environ.get("PUNCHBOARD_NEEDS_OPEN_SPIEL"):
    import pyspiel
else:
    why = "OpenSpiel is not installed, so Hearts and Oh Hell were not compared with it. Run `make oracle`."
    pyspiel = pytest.importorskip("pyspiel", reason=why)

GAMES = 200


def code(card):
    """Its rank and suit as OpenSpiel spells them, in either order."""
    return frozenset((card.text("rank").replace("10", "T"), card.text("suit")[0].upper()))


class Lockstep(Chance, Bot):
    """Gives our rules the chance that OpenSpiel was given, and at each choice holds its moves against ours."""

    def __init__(self, game, seed):
        self.state, self.random, self.choices = game.new_initial_state(), Random(seed), 0
        self.chances = []
        while self.state.is_chance_node():
            action = self.random.choice(self.state.legal_actions())
            self.chances.append((action, frozenset(self.state.action_to_string(action))))
            self.state.apply_action(action)

    def play(self, rules, picks, cards):
        self.picks, self.cards = picks, cards
        game = Game(rules, self, [self] * rules.players)
        outcome = game.play(100)
        self.make_forced_moves()
        assert outcome.ending and self.state.is_terminal() and not self.picks
        return game.state, outcome.winners

    def pick(self, options, weights=None):
        return options[self.picks.pop(0)]

    def take(self, cards):
        wanted = self.cards.pop(0)
        return cards.pop([code(card) for card in cards].index(wanted))

    def make_forced_moves(self):
        while len(self.state.legal_actions()) == 1:
            self.state.apply_action(self.state.legal_actions()[0])

    def favourites(self, choice):
        self.make_forced_moves()
        named = {self.state.action_to_string(action): action for action in self.state.legal_actions()}
        theirs = {int(name) if name.isdecimal() else frozenset(name): action for name, action in named.items()}
        ours = {each.item if isinstance(each.item, int) else code(each.item): each for each in choice.options}
        assert (choice.seat, ours.keys()) == (self.state.current_player(), theirs.keys())
        move = self.random.choice(list(theirs))
        self.state.apply_action(theirs[move])
        self.choices += 1
        return [ours[move]]


def by_seat(rules, state, name):
    first = rules.program.vocabulary.values[name,].first
    return state.values[first : first + rules.players]


def seat_by_seat(deal, players):
    """OpenSpiel deals round the table, and our rules deal each hand whole."""
    return [card for place in range(players) for _, card in deal[place::players]]


def best_seats(returns):
    return tuple(seat for seat, score in enumerate(returns) if score == max(returns))


def test_hearts():
    rules, game, moons = loaded_of("hearts").rules, pyspiel.load_game("hearts"), 0
    for seed in range(GAMES):
        table = Lockstep(game, seed)
        (places, _), *deal = table.chances
        state, winners = table.play(rules, [places], seat_by_seat(deal, 4))
        penalties = by_seat(rules, state, "penalty")
        assert [26 - penalty for penalty in penalties] == table.state.returns()
        assert winners == best_seats(table.state.returns())
        moons += sum(penalties) == 78
    assert moons, "no game tried the rule for taking every point"


def test_oh_hell():
    tables = [(loaded_of("oh-hell", players=n).rules, pyspiel.load_game("oh_hell", {"players": n})) for n in (3, 4, 5)]
    for seed in range(GAMES):
        rules, game = tables[seed % len(tables)]
        table = Lockstep(game, seed)
        (size, _), (dealer, _), *deal, (_, turned_up) = table.chances
        state, winners = table.play(rules, [size - 1, dealer], [*seat_by_seat(deal, rules.players), turned_up])
        taken = zip(by_seat(rules, state, "tricks"), by_seat(rules, state, "bid"), strict=True)
        assert [tricks + 10 * (tricks == bid) for tricks, bid in taken] == table.state.returns()
        assert winners == best_seats(table.state.returns())
