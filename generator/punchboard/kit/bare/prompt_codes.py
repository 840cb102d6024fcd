"""The codes that generators of party games read in a sentence with blanks."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from punchboard.kit.bare.guess import AS_TYPED, DeckGuess
from punchboard.problems import excerpt

_BLANK = re.compile(r"(?<!\w)_++(?![A-Z])")
_LAST_DIGIT = re.compile(r"[.?!][2-5]\Z")
_NAMED_BLANK = re.compile(r"(?<!\w)__[A-Z]{3,16}__(?!\w)")
_FIRST_DIGIT = re.compile(r"\[\[([2-5])\]\]")
_MOST_OFFERED = 4


def prompt_swaps(guess: DeckGuess, cells: Sequence[str]) -> dict[str, str]:
    """A digit after the full stop says how many answers to pick, if it is always the number of blanks."""
    if not any("_" in cell and _BLANK.search(cell) for cell in cells):
        return {}
    _offer_codes(guess, cells)
    endings = sorted({found[0] for cell in cells if (found := _LAST_DIGIT.search(cell))})
    if not endings or not all(_counts_blanks(end, cell) for end in endings for cell in cells if end in cell):
        return {}
    message = f"A last digit, as in {excerpt(endings[0])}, is read as the number of answers to pick."
    guess.note("markup", message, AS_TYPED)
    return {end: f"{end[0]}\n<b>Pick {end[1]}</b>" for end in endings}


def _counts_blanks(ending: str, cell: str) -> bool:
    return cell.index(ending) == len(cell) - 2 and len(_BLANK.findall(cell)) == int(ending[1])


def _offer_codes(guess: DeckGuess, cells: Sequence[str]) -> None:
    """`__NOUN__` may be there for a player to read, so these are only offered."""
    swaps = {code: "_____" for cell in cells for code in _NAMED_BLANK.findall(cell)}
    swaps |= {found[0]: f"Pick {found[1]}:" for cell in cells if (found := _FIRST_DIGIT.match(cell))}
    deck = PurePosixPath(guess.file.name).stem
    if 0 < len(swaps) <= _MOST_OFFERED and "." not in deck and "=" not in deck:
        mend = [word for old, new in swaps.items() for word in ("--set", f"components.{deck}.replace.{old}={new}")]
        old, new = next(iter(swaps.items()))
        guess.propose("markup", f"{excerpt(old)} is printed as typed.", f"It may stand for {excerpt(new)}.", (*mend,))
