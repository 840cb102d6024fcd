"""The columns that keep track of making a deck: who wrote each card, how far it has come, and sums for balancing it."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from punchboard.kit.bare import making_words as said
from punchboard.kit.bare.of_play import is_for_players, is_of_play
from punchboard.kit.bare.phrases import pointers
from punchboard.kit.bare.profile import ColumnProfile, header_words
from punchboard.kit.column_shapes import CLASSES
from punchboard.kit.tables.vocabulary import NO, YES
from punchboard.lazy_patterns import lazy_pattern

_FIGURE = lazy_pattern(r"([-+]?\d{1,9}(?:[.,]\d{1,20})?)%?")
_PER = lazy_pattern(r"(?i)\w ?/ ?[^\W\d]|\b(?:per|je|pro|par|por)\b|\bx\b")
_DATE_OR_SHARE = lazy_pattern(r"\d{1,4}[-./] ?\d\d?[-./] ?\d{1,4}.*|v\d[\d.]*|\d{1,3} ?%")
_PERSON = lazy_pattern(r"[^\W\d_]+(?:[ .-]+[^\W\d_]+)?\.?")
_MARKS = frozenset("○◯〇×△")
_FEWEST_ROWS = 5
_MOST_TICKED = 2  # columns; more are the game's keywords
_MOST_NUMBERS = 14  # columns, among which a sum is looked for


def is_of_the_making(column: ColumnProfile, columns: Sequence[ColumnProfile], rules: str) -> bool:
    """`rules` is the text of all the cards. What that speaks of is a part of the game."""
    header = column.header
    if not column.words or not column.index or is_for_players(column):
        return False
    if _is_spoken_of(column, rules):
        return False
    if said.SETTINGS.are_in(header) or (said.PROGRESS.are_in(header) and column.share(_says_when_or_how_far) > 0.5):
        return True
    if column.is_numbers:
        # A whole number may be for the players.
        is_a_rate = _PER.search(header) is not None and column.share(str.isdecimal) < 1
        return _are_workings(column, columns) or (is_a_rate and is_worked_out(column, columns))
    if said.REMARKS.are_in(header) or (said.STATUS.are_in(header) and column.share(said.STAGES.are_in) > 0.6):
        return True
    if said.POSSIBLE_REMARKS.are_in(header) and column.filled < 0.75:
        return True
    if said.STEPS.are_in(header) and (_are_ticks(column) or column.share(_says_when_or_how_far) > 0.8):
        return True
    return _names_helpers(column, columns)


def heads_the_making(header: str) -> bool:
    return _asks_who(header) or any(stems.are_in(header) for stems in (said.REMARKS, said.PROGRESS, said.SETTINGS))


def trailing_asides(others: Sequence[ColumnProfile], last: int, rules: str) -> list[ColumnProfile]:
    """After the column at `last`, those that look kept for the designer, whatever their language or their headers."""
    later = [each for each in others if each.index > last and each.header and len(each.sample) >= _FEWEST_ROWS]
    unknown = [each for each in later if not is_of_play(each, rules) and each.name not in CLASSES]
    are_keywords = sum(map(_are_ticks, others)) > _MOST_TICKED
    return [each for each in unknown if _looks_like_an_aside(each) or (_are_ticks(each) and not are_keywords)]


def _looks_like_an_aside(column: ColumnProfile) -> bool:
    if column.is_numbers:
        return column.share(lambda cell: cell.endswith("%")) > 0.7 or said.POSSIBLE_WORKINGS.are_in(column.header)
    are_jottings = column.share(_is_a_jotting) > 0.5 and column.variety == 1
    says_who = not (said.BY | said.WHO).isdisjoint(column.words) and _are_a_few_people(column)
    return (are_jottings and column.filled < 0.7) or says_who or column.share(said.STAGES.are_in) > 0.6


def _is_spoken_of(column: ColumnProfile, rules: str) -> bool:
    header = column.header.casefold().strip(" ?")
    return header in rules if header[:1] >= "\u2e80" else re.search(rf"\b{re.escape(header)}\b", rules) is not None


def _are_ticks(column: ColumnProfile) -> bool:
    return not column.is_numbers and column.share(_is_a_tick) > 0.8


def _is_a_tick(cell: str) -> bool:
    """Perhaps with a remark, as in `yes - too good`."""
    word = cell.lower().partition(" - ")[0]
    return (
        word in YES or word in NO or word in _MARKS or (len(word) < 6 and " " not in word and said.TICKS.are_in(word))
    )


def _says_when_or_how_far(cell: str) -> bool:
    return _DATE_OR_SHARE.fullmatch(cell) is not None or said.STAGES.are_in(cell)


def _is_a_jotting(cell: str) -> bool:
    return cell[0].islower() and " " in cell


def _is_done_by(header: str, verbs: said.Stems) -> bool:
    words = header_words(header)
    return len(words) > 1 and words[-1] in said.BY and verbs.are_in(header)


def _asks_who(header: str) -> bool:
    is_done = _is_done_by(header, said.DONE_TO_A_CARD) or _is_done_by(header, said.DONE_TO_A_WORK)
    return is_done or said.HELPERS.are_in(header)


def _are_a_few_people(column: ColumnProfile) -> bool:
    """The writers of a deck's books or quotations mostly differ."""
    return column.share(_PERSON.fullmatch) > 0.8 and column.mean_length < 12 and column.variety <= 0.7


def _names_helpers(column: ColumnProfile, columns: Sequence[ColumnProfile]) -> bool:
    is_asked = column.words[0] in said.WHO and len(column.words) > 2 and column.words[-1] in ("it", "me", "blame")
    if _is_done_by(column.header, said.DONE_TO_A_CARD):
        return column.is_short_words
    if len(columns) < 3 or not _is_past_the_words(column, columns):  # The cards may be of books, or quotations.
        return False
    return _are_a_few_people(column) and (_asks_who(column.header) or is_asked)


def _is_past_the_words(column: ColumnProfile, columns: Sequence[ColumnProfile]) -> bool:
    return any(each.is_prose and each.index < column.index for each in columns)


def _are_workings(column: ColumnProfile, columns: Sequence[ColumnProfile]) -> bool:
    beside = (each for each in columns if abs(each.index - column.index) == 1 and each.is_numbers)
    is_likely = any(said.WORKINGS.are_in(each.header) for each in beside)
    return said.WORKINGS.are_in(column.header) or (is_likely and said.POSSIBLE_WORKINGS.are_in(column.header))


def is_worked_out(column: ColumnProfile, columns: Sequence[ColumnProfile]) -> bool:
    """On every row it is the sum of a run of earlier columns, or one of them times or over another."""
    numbers = [each for each in columns if each.is_numbers and each is not column]
    if (
        not column.is_numbers
        or len(column.cells) < _FEWEST_ROWS
        or len(column.distinct) < 4
        or len(numbers) > _MOST_NUMBERS
    ):
        return False
    # Cards that are only compared show such figures. Those with a price or with copies are balanced by them.
    is_balanced = any(pointer.role in ("cost", "count") for each in columns for pointer in pointers(each.header))
    is_a_rate = _PER.search(column.header) is not None
    if not (_is_past_the_words(column, columns) and is_balanced) or (
        is_of_play(column, "") and not is_a_rate and "total" not in column.words
    ):
        return False
    own = list(map(_figure, column.sample))
    figures = [[_figure(cell) or 0 for cell in each.sample] for each in numbers]
    return any(_agree(own, results) for results in _results(figures, is_a_rate))


def _results(figures: Sequence[Sequence[float]], is_a_rate: bool) -> Iterator[Iterator[float | None]]:
    for first, last in combinations(range(len(figures)), 2):
        yield (sum(row) for row in zip(*figures[first : last + 1], strict=True))
        pairs = list(zip(figures[first], figures[last], strict=True))
        yield (one * other for one, other in pairs)
        if is_a_rate:
            yield (one / other if other else None for one, other in pairs)
            yield (other / one if one else None for one, other in pairs)


def _agree(typed: Sequence[float | None], results: Iterator[float | None]) -> bool:
    """But for rounding, and for cells that show an error."""
    pairs = ((one, other) for one, other in zip(typed, results, strict=True) if one is not None and other is not None)
    agreeing = 0
    for one, other in pairs:
        if abs(one - other) > 0.051:
            return False
        agreeing += 1
    return agreeing >= _FEWEST_ROWS


def _figure(cell: str) -> float | None:
    found = _FIGURE.fullmatch(cell)
    return float(found[1].replace(",", ".")) if found else None
