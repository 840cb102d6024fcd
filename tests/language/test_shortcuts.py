"""Generated expressions give the same game with the compiler's shortcuts as without."""

from random import Random

import pytest

from punchboard.language import grammar
from punchboard.play.game import Game
from punchboard.play.load import load_rules
from punchboard.play.log import GameLog
from tests.language.games import write

CARDS = """\
name,count,cost,suit,text
Ant,3,1,red,Shine.
Bee,2,2,red,Grow.
Cat,2,3,blue,Rally.
Dog,2,4,blue,
Eel,1,5,green,
"""
RULES = """\
zones:
  deck: {{holds: cards, shuffled: yes, seen by: nobody, refill: table}}
  hand: {{each: player, seen by: owner}}
  table: {{active: yes}}
values: {{coins: {{each: player, start: seat}}, damage: {{each: card}}, hurt: {{each: card, start: no}}, result: 0}}
terms: {{glow: cost, power: cost, dear: cost > 2, rich: coins > 3}}
phrases:
  Shine: raise glow by 2 for this card
  Grow: raise glow by number of table for this card
  Rally: raise power by 1
setup: {{each player: draw 2 cards}}
turn:
  - draw a card
  - pick a card from hand
  - add 1 to card's damage
  - set card's hurt to yes
  - move card to table
  - add 1 to coins
{steps}
strategy: {{card: {liking}}}
end: {{done: {{when: round number is 5, check: after each round, winner: nobody}}}}
"""
FORMS = {
    "number": [
        *("1", "3", "your coins", "card's cost", "glow of card", "card's power", "cost of top of table"),
        *("number of ({things})", "sum of (({of_it}) of ({things}))", "({number} + {number})"),
        "number of (players where rich or {test})",
    ],
    "of_it": [
        "cost",
        "its cost",
        "damage",
        "glow",
        "power of it",
        "({of_it} + {number})",
        "(2 if {of_it} > 2 otherwise 0)",
    ],
    "test": ["{number} > {number}", "any ({things})", "card is dear", "you are rich"],
    "test_of_it": [
        *("dear", "it is hurt", "it is an Ant", "suit is card's suit", "it is card", "owner is you", "suit is red"),
        *("{of_it} > {number}", "cost is {number}", "{number} < {of_it}", "{test}", "not ({test_of_it})"),
        *("({test_of_it}) and ({test_of_it})", "({test_of_it}) or ({test_of_it})"),
        "any (other in table where other's cost > {of_it})",
    ],
    "things": ["hand", "table", "cards", "({things}) where {test_of_it}", "({things}) with the highest {of_it}"],
}


def spelt(random, kind, depth=4):
    forms = [form for form in FORMS[kind] if depth or "{" not in form]
    nested = [form for form in forms if "{" in form]
    form = random.choice(nested if depth > 2 else forms)
    while "{" in form:
        inner = form[form.index("{") + 1 : form.index("}")]
        form = form.replace(f"{{{inner}}}", spelt(random, inner, depth - 1), 1)
    return form


def story(kit):
    log = GameLog()
    Game.seeded(load_rules(kit, 2).rules, "greedy", 1, log=log).play(10)
    return log.lines


@pytest.mark.parametrize("seed", range(6))
def test_shortcuts_change_no_result(tmp_path, monkeypatch, seed):
    random = Random(seed)
    searches = [f"sum of cost of (cards where {spelt(random, 'test_of_it', 3)})" for _ in range(12)]
    steps = "\n".join(f"  - set result to {each}" for each in [*searches, *(spelt(random, "number") for _ in range(6))])
    liking = spelt(random, "of_it").replace("card's", "its").replace("of card", "of it").replace("card is", "it is")
    kit = write(tmp_path, RULES.format(steps=steps, liking=liking.replace("is card", "is it")), CARDS)
    quick = story(kit)
    monkeypatch.setattr(grammar, "shortened", lambda scope, expr, before: expr)
    assert story(kit) == quick
    assert sum("The result" in line for line in quick) > 50
