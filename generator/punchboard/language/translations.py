"""A step of a kit's phrase that is another card's sentence, as in a translation: `Worth number points per Fruit`."""

import re
from collections.abc import Callable

from punchboard.language import calls
from punchboard.language.compiler import Compiler, Step
from punchboard.language.document import is_built_in
from punchboard.play.text.phrases import Ambiguous, Match
from punchboard.play.text.sentences import words_of
from punchboard.problems import Fault, Problems


def may_be_a_translation(c: Compiler, step: Step) -> bool:
    return c.is_text and step.body is None and not (c.is_respelling or is_built_in(step.sentence.source))


def compile_or_translate(c: Compiler, step: Step, compile_as_step: Callable[[], None]) -> None:
    """It is a card's sentence only if it cannot be read as a step. If it is neither, the step's fault stands."""
    go_back, was_strict, doubts = c.checkpoint(), c.is_strict, Problems(c.vocabulary.doubts)
    c.is_strict = True  # so that a fault inside a family's phrase comes back here
    try:
        compile_as_step()
    except Fault as fault:
        match = None if fault.code == "limit" else _match(c, _with_slots_filled(c, step.sentence))
        if match is None:
            raise
        go_back()
        c.vocabulary.doubts = doubts
        try:
            calls.play_match(c, match)
        except Fault:
            raise fault from None
    finally:
        c.is_strict = was_strict


def _with_slots_filled(c: Compiler, sentence: str) -> str:
    """With the card's own words. What was rolled or picked for a slot is not among them."""
    slots = {" ".join(name): each.text for name, each in c.scope.names.items() if each.text and not each.variable}
    if not slots:
        return sentence
    names = "|".join(map(re.escape, sorted(slots, key=len, reverse=True)))
    return re.sub(rf"\b(?:{names})\b", lambda found: slots[found[0]], sentence)


def _match(c: Compiler, sentence: str) -> Match | None:
    try:
        match = c.workshop.book.match(words_of(sentence))
    except Ambiguous:
        return None
    if match is None or c.workshop.phrases[match.phrase] in c.inlining:
        return None
    # Of two effects, one may be the other's price, which is minded only on a card.
    return match if all(len(each.effects) < 2 for each in match.walk()) else None
