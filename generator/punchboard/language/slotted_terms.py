"""Terms with a slot, such as `total of {pile}`, where the rules themselves use them."""

import re
from typing import NamedTuple

from punchboard.kit.nodes import ScalarNode
from punchboard.language.model import Name
from punchboard.language.tokens import name_of

_SLOT = re.compile(r"\{([^{}]*)\}")


class SlottedTerm(NamedTuple):
    text: str
    words: tuple[str, ...]  # before each slot, and after the last
    slots: tuple[Name, ...]
    sentence: ScalarNode
    is_for_cards: bool  # cards' text can fill every slot, so the rules try it only if nothing else fits


def read_slotted_term(text: str, sentence: ScalarNode, kinds_on_cards: set[Name]) -> SlottedTerm | None:
    """None unless it starts with a word, has words between its slots, and uses them all: else a slot is an icon."""
    parts = [name_of(part) for part in _SLOT.split(text)]
    words, slots = parts[::2], parts[1::2]
    said = f" {' '.join(name_of(sentence))} "
    if not slots or not all(words[:-1]) or re.search(r"[(/]", text):
        return None
    if not all(slot and f" {' '.join(slot)} " in said for slot in slots):
        return None
    is_for_cards = all(any(slot[-len(kind) :] == kind for kind in kinds_on_cards) for slot in slots)
    return SlottedTerm(text, tuple(map(" ".join, words)), tuple(slots), sentence, is_for_cards)
