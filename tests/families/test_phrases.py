"""Every built-in phrase is tried on a card of its own."""

import re

import pytest

from punchboard.play.families import family_names
from punchboard.play.text.phrases import Placeholder
from punchboard.workflow.known_phrases import known_phrases
from tests.families.kits import load_family

WORDS = {"type": "Relic", "name": "Widget", "faction": "Guild", "tribe": "Elf", "suit": "Acorn", "danger": "Fire"}
COLOURS = {"colour": "Teal", "color": "Plum"}
BASE = {**WORDS, "count": "60", "start": "5", "cost": "1", "rank": "2", "points": "1", "health": "1"}
SLOTS = {**WORDS, **COLOURS, "number": "7", "effect": "nothing happens", "amount": "2", "condition": "you did"}
SLOTS |= {"value name": "luck", "zone name": "deck"}


def sample(pattern):
    """With the first of any alternatives, and the last of any run of optional words."""
    text = re.sub(r"\(([^()]*)\)(?! \()", r"\1", pattern)
    text = re.sub(r"\([^()]*\)", "", text)
    text = re.sub(r"[A-Za-z][\w']*(/[A-Za-z][\w']*)+", lambda found: found[0].split("/")[0], text)
    return re.sub(r"\{(.*?)\}", lambda found: SLOTS[max(filter(found[1].endswith, SLOTS), key=len)], text)


def loaded_with(folder, family, texts):
    rows = [{"name": f"Trial {at}", "text": text, **COLOURS} for at, text in enumerate(texts)]
    return load_family(folder, family, [BASE, *rows], values={"luck": {"each": "player"}})


@pytest.mark.parametrize("family", family_names())
def test_every_phrase_and_term_is_played(tmp_path, family):
    listed = [text for text, _ in known_phrases(family)]
    phrases = [text for text in listed if not text.startswith("...")]
    sentences = set(map(sample, phrases))
    for term in (text.removeprefix("... ") for text in listed if text.startswith("...")):
        is_condition = term.startswith(("you ", "your/", "this "))
        words = sample(term)
        sentences.add(f"If {words}, nothing happens" if is_condition else f"Nothing happens for each {words}")
    loaded = loaded_with(tmp_path, family, sorted(sentences))
    assert [problem.message for problem in loaded.problems] == []
    assert loaded.coverage.played == len(sentences) + 1

    spelt = {}
    for phrase in (each for each in loaded.rules.program.phrases if each.text in phrases):
        for spelling in phrase.spellings:
            shape = tuple(f"{{{item.kind}}}" if isinstance(item, Placeholder) else item for item in spelling)
            assert spelt.setdefault((phrase.rank, shape), phrase.text) == phrase.text
