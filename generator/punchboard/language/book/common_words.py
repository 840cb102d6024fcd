"""The glossary's entries for the words that every game has, such as "seat", if the book's own sentences use them."""

import re
from collections.abc import Iterator, Sequence

from punchboard.language.book.passages import Passage, our_words
from punchboard.language.document import RulesDocument

# The title, the words that call for it, and what it means.
_ENTRIES = (
    ("Acting player.", r"acting player", "Where a step has others do something, the player who set them to it."),
    ("Blank.", r"(is|are|not) blank", "A card is blank if its text does nothing."),
    ("Current player.", r"current player", "The player whose turn it is; between turns, the one who goes next."),
    ("Lasting.", r"(is|are|not) lasting", "A card is lasting if its text goes on working while it is in play."),
    (
        "Out.",
        r"(is|are|not) out|remaining players?|is still in",
        "Such a player takes no turns, and no part in what each player does. The others are the remaining players.",
    ),
    ("Owner.", r"(’s|its|whose|the) owner(?! may|’s team)", "Of a card or a piece: the player who last had it."),
    ("Round.", r"(a|each|per|this|the) round", "One turn for each player."),
    ("Seat.", r"seat|player \d+", "The players are numbered from 1, going round the table."),
    ("Simple.", r"(is|are|not) simple", "A card is simple if its text gives you no choice to make."),
)


def common_words(passages: Sequence[Passage], document: RulesDocument) -> Iterator[Passage]:
    """Words of the designer's own call for none, as they may be in another language, or mean something else."""
    text = our_words(passages).casefold()
    taken = {passage.title for passage in passages} | ({"Round."} if "round" in document.sections else set())
    for title, words, meaning in _ENTRIES:
        if title not in taken and re.search(rf"\b({words})\b", text):
            yield Passage(meaning, title=title)
