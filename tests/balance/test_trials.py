"""A trial measures what a choice causes, in a game where that is known."""

import pytest

from punchboard.balance.crew import Venue
from punchboard.balance.draws import trials_of
from punchboard.balance.offers import Manners, Offer
from punchboard.balance.trials import try_offers
from punchboard.balance.watching import Draw
from punchboard.kit.load import read_kit
from punchboard.play.general_bots.matches import terms_of
from punchboard.play.general_bots.training import Schooling
from punchboard.play.load import load_rules
from tests.play import kits

# The rich win more, and only they see or want the Spoon. With two purchases, the order of them changes nothing.
RULES = """
from types import SimpleNamespace as State
from punchboard.rules import Rules, best
class Game(Rules):
    def read(self, parts):
        self.goods = {card.name: card for card in parts.cards("goods")}
    def setup(self, table):
        return State(is_rich=table.pick([True, False]))
    def step(self, s, table):
        row = [card for name, card in self.goods.items() if s.is_rich or name != "Spoon"]
        for _ in range(2):
            if card := table.choose(0, "Buy?", [None, *row], s.is_rich):
                row.remove(card)
        odds = 1 + 5 * s.is_rich + 3 * (self.goods["Gem"] not in row)
        table.end("won", *table.pick([[0], []], [odds, 10 - odds]))
    def greedy(self, view, question, options, is_rich):
        likes = {"Gem": 2, "Spoon": -1, "Cup": 1 if is_rich else -1}
        return best(options, lambda card: likes[card.name] if card else 0)
"""


@pytest.mark.parametrize(("name", "effect"), [("Gem", 0.3), ("Cup", 0.0), ("Spoon", 0.0)])
def test_a_trial_finds_the_true_effect(tmp_path, name, effect):
    rows = [{"name": each} for each in ("Gem", "Cup", "Spoon")]
    game = {"title": "Shop", "players": 1, "rules": "rules.py", "components": {"goods": {"rows": rows}}}
    kits.write(tmp_path, game, {"rules.py": RULES}, trust=True)
    loaded = load_rules(read_kit(tmp_path, trust=True), 1)
    venue = Venue(loaded, Schooling(terms_of(loaded, 0), "greedy", None))
    offer = Offer(("goods", name.lower()), "Buy?", "")
    trial = try_offers(venue, range(2000), Manners(), {offer: 0.2})[offer]
    assert 0.015 < trial.error < 0.045
    assert trial.value == pytest.approx(effect, abs=2.5 * trial.error)


def test_the_range_of_a_drawn_card_allows_for_doubt_about_the_others():
    wins = {"ace": 400, "two": 200}
    draws = [Draw(("deck", card), 0, 1, float(game < won)) for card, won in wins.items() for game in range(400)]
    ace = trials_of(draws)["deck", "ace"]
    assert (ace.size, ace.value, ace.error) == (400, pytest.approx(0.5), pytest.approx(0.025, abs=0.001))
