"""Effects that fit a phrase, but would silently do nothing where they stand on their card."""

from collections.abc import Iterator
from functools import partial

from punchboard.language.clauses import Clause
from punchboard.language.compiler import Compiler, steps_of
from punchboard.language.document import sentences_in
from punchboard.language.memory import Play
from punchboard.language.remembering import NOT_SAID
from punchboard.language.tokens import name_of
from punchboard.play.text.phrases import OWN_RANK, Match
from punchboard.problems import Fault

_ENDINGS = {("end", "turn"), ("end", "your", "turn"), ("go", "bust")}
_TOO_LATE = "The turn is over by then. Put what ends it last."
_NOT_THEIR_TURN = "Only the player whose turn it is can end it."
_NOTHING_TRASHED = "Nothing before it on this card says which card is trashed."


def mind_order(c: Compiler, top: list[Clause], everything: list[Clause]) -> None:
    effects = [match for clause in everything if clause.match for match in clause.match.walk()]
    refused = dict.fromkeys(_after_the_end(c, top, is_over=False), _TOO_LATE)
    refused |= dict.fromkeys(_ending_for_others(c, effects), _NOT_THEIR_TURN)
    refused |= dict.fromkeys(_before_any_trashing(c, effects), _NOTHING_TRASHED)
    for effect, why in refused.items():
        c.memory.around.setdefault(effect, []).append(partial(_refuse_if_it_acts, c, why))


def _refuse_if_it_acts(c: Compiler, why: str, play: Play) -> None:
    """Lasting text is not done in its place, so it may stand anywhere."""
    here = c.here
    play()
    if c.here != here:
        raise Fault(NOT_SAID, why)


def _after_the_end(c: Compiler, clauses: list[Clause], is_over: bool) -> Iterator[Match]:
    for clause in clauses:
        if clause.match is None:
            continue
        if is_over:
            yield clause.match
        for joined in (match for match in clause.match.walk() if match.phrase.is_sequence):
            if any(_ends_the_turn(c, effect) for effect in joined.effects[:-1]):
                yield joined.effects[-1]
        for effect, sequels in (*clause.sequels.items(), *clause.paid_for.items()):
            yield from _after_the_end(c, sequels, _ends_the_turn(c, effect))
        is_over = is_over or _ends_the_turn(c, clause.match)


def _ends_the_turn(c: Compiler, match: Match) -> bool:
    """Whenever it is done. One of ours counts even if a shield can stop it."""
    node = c.workshop.phrases[match.phrase].node
    if match.effects:
        is_plain = all(step.body is None for step in steps_of(node))
        return is_plain and any(_ends_the_turn(c, effect) for effect in match.effects)
    steps = sentences_in(node) if match.phrase.rank < OWN_RANK else (step.sentence for step in steps_of(node))
    return not _ENDINGS.isdisjoint(map(name_of, steps))


def _ending_for_others(c: Compiler, effects: list[Match]) -> Iterator[Match]:
    for match in effects:
        theirs = match.values.get("their effect")
        if isinstance(theirs, Match):
            yield from (leaf for leaf in theirs.leaves() if _ends_the_turn(c, leaf))


def _before_any_trashing(c: Compiler, effects: list[Match]) -> Iterator[Match]:
    """ "Gain a card costing up to 2 more than it" goes by the card that was last trashed."""
    for match in effects:
        steps = list(sentences_in(c.workshop.phrases[match.phrase].node))
        if match.phrase.rank >= OWN_RANK or any(step.startswith(("trash ", "set last trashed")) for step in steps):
            return
        if steps[:1] == ["only if last trashed is not none"]:
            yield match
