"""Sentences that leave out which card they speak of, with that card put in. They are tried before what is printed."""

import re
from collections.abc import Iterator

from punchboard.play.text.sentences import Sentence

_NO_SUBJECT = re.compile(r"((?:when|whenever|at the|if)\b[^,]*, |\w+: |)(?=(?:gains|loses|takes) \w)", re.IGNORECASE)
_IT_AFTER_THIS = re.compile(  # but not "When this attacks a unit, freeze it"
    r"((?:when|whenever|if) (?:you \w+ )?this\b(?:(?! an? | another | the )[^,])*, (?:you may )?(?:\w+ )?)it\b(?!')",
    re.IGNORECASE,
)
_DRAW = re.compile(
    r"((?:(?!card|unit|creature|minion).)*?\bdraw) (\w+ cards?)(?=[.!]?$|,? (?:and|then) )", re.IGNORECASE
)
_LOOKS_BACK = re.compile(r"\b(?:its?|them)\b", re.IGNORECASE)


def spelt_out(sentence: Sentence, following: Sentence | None, is_first: bool) -> Iterator[Sentence]:
    """`is_first` says that no earlier sentence has spoken of a card, which "it" might then be."""
    text = sentence.text
    if found := _NO_SUBJECT.match(text):  # "gains 1 health" is said of the card, as "gain 1 health" is of its player
        yield sentence.reworded(f"{found[1]}this {text[found.end() :]}")
    if (found := _IT_AFTER_THIS.match(text)) and (is_first or text.casefold().startswith("when")):
        yield sentence.reworded(f"{found[1]}this{text[found.end() :]}")
    if is_first and (found := _DRAW.match(text)):
        rest = text[found.end() :]
        if _LOOKS_BACK.search(f"{rest} {following.text if following else ''}"):
            yield sentence.reworded(f"{found[1]} and look at {found[2]}{rest}")
