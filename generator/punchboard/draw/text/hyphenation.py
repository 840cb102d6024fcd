"""Where a word may be hyphenated, by the patterns of its language."""

import re
from functools import cache
from typing import Any

from punchboard.kit.language import primary

SHORTEST_WORD = 7

_LONGEST_WORD = 100
_LEAST_BEFORE, _LEAST_AFTER = 3, 3
# Letters, with only punctuation round them. Addresses, codes and words with a word joiner stay whole.
_WORD = r"([^\w\u2060]*(?:[^\W\d]{1,2}['’])?)([^\W\d_]+)([^\w\u2060\xad]*)"
_USUAL_REGION = {"de": "de-DE", "no": "nb", "pt": "pt-PT"}


def halves(text: str, language: str) -> list[tuple[str, str]]:
    """Each way to part it, with the longest first half first. The hyphen is not added."""
    found = re.fullmatch(_WORD, text)
    if not found or not SHORTEST_WORD <= len(found[2]) <= _LONGEST_WORD:
        return []
    patterns = _patterns(language)
    if patterns is None:
        return []
    before, word, after = found.groups()
    return [(before + head, tail + after) for head, tail in patterns.iterate(word)]


@cache
def _patterns(language: str) -> Any:
    """Loaded when the first word needs them: the German ones take a second."""
    if primary(language) == "th":  # its patterns find syllables, and Thai has no hyphens
        return None
    import pyphen

    name = pyphen.language_fallback(_USUAL_REGION.get(language, language))
    return pyphen.Pyphen(lang=name, left=_LEAST_BEFORE, right=_LEAST_AFTER) if name else None
