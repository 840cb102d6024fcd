"""From what is printed on cards, and what their trials gave, to their standings."""

import shutil

import pytest

from punchboard import bundled
from punchboard.balance.cards import Evidence, designs_of
from punchboard.balance.offers import Offer
from punchboard.balance.trials import Arm, Trial
from punchboard.kit.load import read_kit
from punchboard.play.hooks import hooks_of
from punchboard.play.load import load_rules
from tests.play import kits

IDLE = """
from punchboard.rules import Rules
class Game(Rules):
    def setup(self, table):
        return []
    def step(self, s, table):
        table.end("won", 0)
"""


def arm(share, size=1000):
    return Arm(size, size, size * share, (size, size * share, size * share))


def standings(folder, component, results):
    """Of the cards that are not fair. `results` gives a card's gain and how far it is wanted; the rest are ordinary."""
    hooks = hooks_of(load_rules(read_kit(folder, trust=True), 2))
    evidence = Evidence(hooks, 0.5, frozenset())
    for key, card in designs_of(hooks).items():
        if key[0] == component:
            gain, wanted = results.get(card.name, (0.0, 0.8))
            offer = Offer(key, "Buy?", "")
            evidence.trials[offer] = Trial(arm(0.5 + gain), arm(0.5), 1000)
            evidence.offered[offer], evidence.taken[offer] = 100, int(100 * wanted)
            evidence.practised.add(offer)
    return {card.name: card.standing for card in evidence.figures().values() if card.standing != "fair"}


def test_rows_added_to_a_starter_are_judged_by_their_text_and_their_price(tmp_path):
    kit = shutil.copytree(bundled.TEMPLATES / "starters" / "deckbuilder", tmp_path / "kit")
    rows = {
        "Mine,2,2,Gain 9 coins.": (0.15, 1.0, "strong"),
        'Atlas,2,6,"Draw 7 cards. You may discard a card."': (0.18, 1.0, "strong"),
        "Idler,2,7,Do nothing.": (-0.05, 0.3, "weak"),
        "Penny,2,7,Gain 1 coin.,Junk": (-0.15, 0.3, "weak"),
        "Hovel,2,8,Worth 1 point.,Landmark": (-0.19, 0.3, "weak"),
        "Mop,2,7,You may trash a card from your hand.,Crew": (-0.1, 0.3, "weak"),
        "Whistle,2,7,+1 Action.": (-0.2, 0.02, "weak"),
        'Riddle,2,7,"At the start of your next turn, draw 2 cards."': (-0.2, 0.02, "fair"),
        'Throne,2,9,"At the start of your turn, gain 3 coins."': (0.22, 1.0, "fair"),
    }
    with (kit / "market.csv").open("a", encoding="utf-8") as table:
        table.writelines(f"{row}\n" for row in rows)
    named = {row.partition(",")[0]: result for row, result in rows.items()}
    found = standings(
        kit, "market", {name: result[:2] for name, result in named.items()} | {"Lighthouse": (-0.39, 0.9)}
    )
    assert found == {name: standing for name, (*_, standing) in named.items() if standing != "fair"}


@pytest.mark.parametrize(
    ("starter", "row", "gain"),
    [
        ("duel", "Blast,2,Gadget,1,,,Deal 8 damage to your opponent. Draw 2 cards.", 0.13),
        ("duel", "Blast,2,Gadget,1,,,Deal 12 damage to any target.", 0.08),
        ("shedding", "Blast,2,Lion,Zap,The next player draws 8 cards and misses a turn.", 0.12),
    ],
)
def test_a_dealt_card_that_dwarfs_others_is_blamed_and_they_are_not(tmp_path, starter, row, gain):
    kit = shutil.copytree(bundled.TEMPLATES / "starters" / starter, tmp_path / "kit")
    with (kit / "cards.csv").open("a", encoding="utf-8") as table:
        table.write(f"{row}\n")
    hooks = hooks_of(load_rules(read_kit(kit), 2))
    evidence = Evidence(hooks, 0.5, frozenset())
    for key, card in designs_of(hooks).items():
        share = 0.5 + (gain if card.name == "Blast" else -0.02)
        evidence.draw_gains[key] = Trial(arm(share, 4000), arm(0.5, 4000), 4000)
    found = {card.name: card.standing for card in evidence.figures().values() if card.standing != "fair"}
    assert found == {"Blast": "strong"}


def test_boosts_are_compared_number_by_number(tmp_path):
    cards = [("Bolt", 2, "+2/+3"), ("Rivet", 6, "+0/+1"), ("Spike", 6, "+4/+1")]
    write_goods(
        tmp_path, [{"name": name, "cost": cost, "text": f"Give a unit {boost}."} for name, cost, boost in cards]
    )
    assert standings(tmp_path, "goods", dict.fromkeys(["Rivet", "Spike"], (-0.04, 0.2))) == {"Rivet": "weak"}


def write_goods(folder, rows):
    game = {"title": "Fair", "rules": "rules.py", "components": {"goods": {"rows": rows}}}
    kits.write(folder, game, {"rules.py": IDLE}, trust=True)


@pytest.mark.parametrize(("others", "expected"), [(-0.05, {"Vault": "strong"}), (0.12, {})])
def test_a_card_far_clear_of_the_rest_has_a_lower_bar(tmp_path, others, expected):
    names = ["Shop", "Stall", "Villa", "Bank", "Pocket"]
    write_goods(tmp_path, [{"name": name} for name in [*names, "Vault"]])
    found = standings(tmp_path, "goods", {"Vault": (0.23, 1.0)} | dict.fromkeys(names, (others, 0.5)))
    assert {name: standing for name, standing in found.items() if standing != "unsettled"} == expected


@pytest.mark.parametrize(("column", "expected"), [("risk", {"Pound": "weak"}), ("fame", {})])
def test_more_of_a_drawback_is_worse(tmp_path, column, expected):
    jobs = [("Shop", 2, 3), ("Bank", 5, 9), ("Pound", 7, 1)]
    write_goods(tmp_path, [{"name": name, column: number, "loot": loot} for name, number, loot in jobs])
    assert standings(tmp_path, "goods", {"Pound": (-0.1, 0.01)}) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("Score 1 point.", {"Folly": "weak"}), ("Score 1 point. Take another turn.", {}), ("Lose 1 point.", {})],
)
def test_a_text_that_only_python_rules_can_play_is_compared_sentence_by_sentence(tmp_path, text, expected):
    cards = [("Tent", 3, "Score 3 points."), ("Inn", 5, "Score 6 points."), ("Folly", 6, text)]
    write_goods(tmp_path, [{"name": name, "price": price, "text": said} for name, price, said in cards])
    assert standings(tmp_path, "goods", {"Folly": (-0.04, 0.2)}) == expected
