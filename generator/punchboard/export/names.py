"""File names made from people's ids."""

import re
from collections import Counter
from collections.abc import Iterable
from hashlib import blake2s

from punchboard.kit.tables.names import slug

_MOST_BYTES = 60
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows keeps these, whatever the suffix


def stems(ids: Iterable[str]) -> dict[str, str]:
    """A part of a file name for each id, whatever their order. No two are alike, even on a case-insensitive disk.

    None holds an underscore, so parts that are joined by one cannot run together.
    """
    plain = {id: slug(id).encode()[:_MOST_BYTES].decode(errors="ignore").rstrip("-") for id in ids}
    uses = Counter(map(_folded, plain.values()))

    def stem(id: str, words: str) -> str:
        alone = uses[_folded(words)] == 1 or (id == words and id.isascii())
        if words and alone and not _DEVICE.fullmatch(words):
            return words
        # A slug has no double hyphen, so this is no other id's plain name.
        return f"{words or 'id'}--{blake2s(id.encode('utf-8', 'surrogatepass'), digest_size=6).hexdigest()}"

    return {id: stem(id, words) for id, words in plain.items()}


def _folded(name: str) -> str:
    return name.upper().casefold()
