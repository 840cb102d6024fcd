"""Headers such as Source and Rating, which are bookkeeping in most decks and a part of the game in some."""

from collections.abc import Sequence

from punchboard.kit.bare import making_words as said
from punchboard.kit.bare.profile import ColumnProfile
from punchboard.lazy_patterns import lazy_pattern

_OF_EITHER = said.Stems(
    "progress rating source author total average summary written_by fortschritt quelle fonte fuente voortgang postęp "
    "skriven_av"
)
_OF_ORIGINS = said.Stems("source quelle fonte fuente")
_OF_PEOPLE = said.Stems("author written_by skriven_av")
# A version, a share that is done, a date, a page or an address.
_OF_THE_MAKING = lazy_pattern(
    r"(?i)v\d.*|\d+\.\d+\.\d+|\d+ ?%|\d{4}-\d\d.*|.*\b(?:pp?|pg|page)\.? ?\d+.*|.*(?:://|@).*"
)
_FEWEST_ROWS = 5


def is_of_the_game(column: ColumnProfile, printed: Sequence[ColumnProfile]) -> bool:
    """Designers keep their own columns after the card's, and fill them with words such as `draft`."""
    if not column.index or len(column.words) > 2 or not _OF_EITHER.are_in(column.header) or column.is_structured:
        return False
    if (
        column.words[-1] in ("no", "nr", "id")
        or len(column.sample) < _FEWEST_ROWS
        or column.filled < 0.9
        or len(column.distinct) < 2
    ):
        return False
    return _stands_among(column, printed) and not _has_cells_of_the_making(column)


def _stands_among(column: ColumnProfile, printed: Sequence[ColumnProfile]) -> bool:
    if any(each.is_prose for each in printed):
        return any(each.is_prose and each.index > column.index and each.filled > 0.7 for each in printed)
    stats = [each for each in printed if each.is_numbers]
    is_beside = any(abs(each.index - column.index) == 1 for each in stats)
    return column.is_numbers and len(stats) > 2 and is_beside and column.name in ("rating", "average")


def _has_cells_of_the_making(column: ColumnProfile) -> bool:
    if (
        column.share(_OF_THE_MAKING.fullmatch) > 0.3
        or column.share(said.STAGES.are_in) > 0.5
        or column.is_pictures
        or column.is_serial
    ):
        return True
    if _OF_ORIGINS.are_in(column.header):  # a few books, in which the rules were found
        return column.variety <= 0.5 or column.share(str.isupper) > 0.5
    return _OF_PEOPLE.are_in(column.header) and column.variety <= 0.5
