"""A price is paid in full or not at all, and a mere loss takes what there is. A card may use either verb for either."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from punchboard.kit.nodes import ListNode, ScalarNode
from punchboard.language import calls
from punchboard.language.clauses import Clause
from punchboard.language.compiler import Compiler, steps_of
from punchboard.language.memory import Play
from punchboard.language.tokens import name_of
from punchboard.play.text.phrases import OWN_RANK, Match

_HAS_A_PRICE = re.compile(r"\{effect\} (?:to|→) ")
_IN_FULL = r"^subtract (.+) from (.+)", r"spend (\1) from \2"
_AS_MUCH_AS_THERE_IS = r"^spend (.+) from (.+)", r"subtract highest of (0, lowest of (\1, \2)) from \2"


def mind_costs(c: Compiler, clauses: Iterable[Clause]) -> None:
    """In "Lose 5 coins to draw a card", the loss is a price. "Each opponent pays 5 coins" buys nothing."""
    for clause in clauses:
        respelt = {loss: _IN_FULL for loss in _prices(clause) if _can_fall_short(c, loss)}
        if clause.payment and not (clause.paid_for or clause.is_asked_about):
            respelt = dict.fromkeys(clause.payment.leaves(), _AS_MUCH_AS_THERE_IS)
        for effect, (old, new) in respelt.items():
            if effect.phrase.rank < OWN_RANK and effect.phrase.text.startswith(("Lose", "Pay")):
                c.memory.around.setdefault(effect, []).insert(0, partial(_play_respelt, c, effect, old, new))


def _prices(clause: Clause) -> Iterator[Match]:
    if clause.match is None:
        return
    if clause.is_asked_about:
        yield clause.match.leaves()[-1]
    for payment in clause.paid_for:
        yield from payment.leaves()
    for match in clause.match.walk():
        if _HAS_A_PRICE.search(match.phrase.text):
            yield from match.effects[0].leaves()


def _can_fall_short(c: Compiler, loss: Match) -> bool:
    """A score can go below 0, unless the rules say that it cannot."""
    name = name_of(str(loss.values.get(calls.VALUE_NAME, "")))
    return name not in (name_of("points"), name_of("score")) or c.vocabulary.values[name].least is not None


def _play_respelt(c: Compiler, effect: Match, old: str, new: str, _as_written: Play) -> None:
    definition = c.workshop.phrases[effect.phrase]
    steps = [ScalarNode(re.sub(old, new, step.sentence), step.sentence.source) for step in steps_of(definition.node)]
    calls.play_as(c, effect, definition._replace(node=ListNode(steps, definition.node.source)))
