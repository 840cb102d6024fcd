"""Columns of small pictures that are a part of the rules, such as `Cost icon` with wood.png and clay.png."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from punchboard.kit.bare.guess import AS_TYPED, DeckGuess
from punchboard.kit.bare.phrases import pointers, words
from punchboard.kit.bare.profile import ColumnProfile, header_words
from punchboard.kit.packed import is_packed
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import excerpt

OF_THE_RULES = words("cost resources reward mana gain produces requirement")
_OF_SYMBOLS = OF_THE_RULES | words("resource energy element suit symbol icon")
_OF_THE_LOOK = words("back background bg frame border set art overlay watermark logo")
_OF_ANY_FILE = words("icon icons ico img symbol sym small")
_WORD = lazy_pattern(r"^[^\W\d]$|[^\W\d]{2}")
_FILE = lazy_pattern(r"\.[A-Za-z]{2,4}$")
_MOST_SYMBOLS = 16


def holds_symbols(column: ColumnProfile, printed: Sequence[ColumnProfile]) -> bool:
    """A few that recur. If a printed column sorts the cards in the same way, they add nothing."""
    if _is_a_mark(column):
        return True
    if _OF_SYMBOLS.isdisjoint(column.words) or not _OF_THE_LOOK.isdisjoint(column.words):
        return False
    is_numbered = column.words[-1].isdecimal()
    says_its_use = "icon" in column.words and (is_numbered or not OF_THE_RULES.isdisjoint(column.words))
    if not (column.is_pictures or (column.is_short_words and says_its_use)):
        return False
    fewest = 1 if is_numbered and column.filled < 1 else 2
    if (
        not fewest <= len(column.distinct) <= _MOST_SYMBOLS
        or column.share(lambda cell: _WORD.search(_word_for(cell))) < 1
    ):
        return False
    if any(each.is_pictures and each.variety > 0.8 and each.distinct.keys() & column.distinct for each in printed):
        return False  # they are the art too
    kinds = [each for each in printed if each.variety < 0.8 and each.is_short_words]
    is_said = any(len(set(zip(each.sample, column.sample, strict=True))) == len(set(each.sample)) for each in kinds)
    return is_numbered or (column.variety < 0.8 and not is_said)


def _is_a_mark(column: ColumnProfile) -> bool:
    """One picture on a few of the cards, under a word of the game, is a way to say yes."""
    is_sparse = column.is_pictures and len(column.distinct) == 1 and column.filled < 0.5 and len(column.words) == 1
    is_of_the_game = (_OF_THE_LOOK | _OF_ANY_FILE | _OF_SYMBOLS).isdisjoint(column.words)
    return is_sparse and is_of_the_game and not (pointers(column.header) or column.share(is_packed))


def symbol_swaps(guess: DeckGuess, printed: Sequence[ColumnProfile]) -> dict[str, str]:
    columns = [each for each in printed if holds_symbols(each, ())]
    files = [(cell, column) for column in columns for cell in column.distinct if _FILE.search(cell)]
    swaps = {cell: column.header if _is_a_mark(column) else _word_for(cell) for cell, column in files}
    if swaps:
        old, new = next(iter(swaps.items()))
        guess.note("markup", f"Small pictures print as their names: {excerpt(old)} is {excerpt(new)}.", AS_TYPED)
    return swaps


def _word_for(cell: str) -> str:
    stem = PurePosixPath(re.sub(r"[\\:]", "/", cell)).stem
    return " ".join(word for word in header_words(stem) if word not in _OF_ANY_FILE)
