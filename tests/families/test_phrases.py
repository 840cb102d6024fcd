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
SLOTS = {
    **WORDS,
    **COLOURS,
    "number": "7",
    "effect": "nothing happens",
    "amount": "2",
    "condition": "your deck is empty",
}
SLOTS |= {"value name": "luck", "zone name": "deck"}
SLOTS |= {"constant effect": "this card is steady"}
# What must come first on the card, for a sentence that speaks of an earlier one.
BEFORE = {
    r"discarded": "Look at the top card of the deck. Discard it",
    r"trashed/|more \(than it": "Trash a card",
    r"rest/": "Look at the top 2 cards of the deck. Discard 1 of them",
    r"\bit\b|\bits\b|them|Keep one|many/": "Look at the top card of the deck",
    r"revealed": "Reveal the top card of the deck",
    r"roll|^On |even:|odd:": "Roll a die",
    r"^Otherwise|^If not|^you do|^you did": "You may gain 1 luck",
}


def sample(pattern, frame="{}"):
    """With the first of any alternatives, and the last of any run of optional words."""
    before = "".join(f"{sentence}. " for need, sentence in BEFORE.items() if re.search(need, pattern))
    text = re.sub(r"\(([^()]*)\)(?! \()", r"\1", pattern)
    text = re.sub(r"\([^()]*\)", "", text)
    text = re.sub(r"[A-Za-z][\w']*(/[A-Za-z][\w']*)+", lambda found: found[0].split("/")[0], text)
    text = re.sub(r"\{(.*?)\}", lambda found: SLOTS[max(filter(found[1].endswith, SLOTS), key=len)], text)
    return before + frame.format(text)


def loaded_with(folder, family, texts):
    rows = [
        {"name": f"Trial {at}", "text": text, "health": "1", "faction": "Guild", **COLOURS}
        for at, text in enumerate(texts)
    ]
    for row in (row for row in rows if row["text"] == "+7 health"):  # On a unit, it could be the unit's own.
        row["health"] = ""
    keys = {"values": {"luck": {"each": "player"}}, "terms": {"poise": 0}}
    keys["phrases"] = {"This card is steady": "raise poise by 1 for this card"}
    return load_family(folder, family, [BASE, *rows], **keys)


@pytest.mark.parametrize("family", family_names())
def test_every_phrase_and_term_is_played(tmp_path, family):
    listed = [text for text, _ in known_phrases(family) if not (family == "push-your-luck" and "revealed" in text)]
    # One that speaks of a second of its own kind fits only the card that it names.
    phrases = [text for text in listed if not text.startswith("...") and "a second {name}" not in text]
    sentences = set(map(sample, phrases))
    for term in (text.removeprefix("... ") for text in listed if text.startswith("...")):
        is_condition = re.search(
            r"^you[ /]|\b(?:is|was|it's|costs|has/controls an?|has/controls no|dies|it|survives)\b", term
        )
        sentences.add(sample(term, "If {}, nothing happens" if is_condition else "Nothing happens for each {}"))
    loaded = loaded_with(tmp_path, family, sorted(sentences))
    assert [f"{problem.message} {problem.hint}" for problem in loaded.problems if problem.severity != "note"] == []
    assert loaded.coverage.played == len(sentences) + 1

    spelt = {}
    for phrase in (each for each in loaded.rules.program.phrases if each.text in phrases):
        for spelling in phrase.spellings:
            shape = tuple(
                (item.kind, "constant" in item.name) if isinstance(item, Placeholder) else item for item in spelling
            )
            assert spelt.setdefault((phrase.rank, phrase.is_whole_sentence, shape), phrase.text) == phrase.text
