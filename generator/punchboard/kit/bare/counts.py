"""Which column gives the number of copies, where no header says so outright, and how far to believe it."""

from collections import Counter
from collections.abc import Sequence

from punchboard.kit.bare.column_signs import MOST_COPIES, counts_cards
from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.of_play import is_of_play
from punchboard.kit.bare.phrases import is_header, words
from punchboard.kit.bare.profile import ColumnProfile, is_total
from punchboard.kit.tables.grid import cells_filled
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.vocabulary import LIKELY_COUNTS, POSSIBLE_COUNTS, whole_number
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import LongShot

_MOST_BELIEVED = 300  # copies of one card, under a usual header
_FREQUENCIES = words(
    "hoevaak wieoft frequency freq times occurrences occurences iterations instances repetitions multiplicity "
    "multiples dupes dups perdeck deckamount amountindeck numindeck numberindeck wiederholungen repeticiones "
    "repetições frecuencia fréquence"
)
_STOCKS = words(
    "stock supply inventory available pile vorrat bestand réserve existencias estoque scorta 在庫 库存 庫存 재고"
)
_OF_SORTING = words("value priority weight size rating month day week box")
_OF_AN_ORDER = words("needed required wanted ordered produced gained")
_OF_SHEETS = ("card", "counter", "token", "tile")
_FEWEST_TO_JUDGE = 4  # rows
_PLAYERS = lazy_pattern(r"(?i)\d ?-?(?:p|players?|spieler|joueurs|jugadores)\b")


class CountCandidates:
    def __init__(self, raw: RawTable, columns: Sequence[ColumnProfile], free: Sequence[ColumnProfile]) -> None:
        self._raw, self._free, self._first = raw, free, columns[0]
        small = [each for each in free if each.holds_counts(MOST_COPIES) and not each.holds_counts(1)]
        self._small = [each for each in small if not each.never_falls and each.rising < 0.6]
        has_suits = any(column.name in ("suit", "rank") for column in columns)
        headed = [each for each in self._small if each.header and each.name in ("", *POSSIBLE_COUNTS)]
        self._possible = [] if has_suits else [each for each in headed if each.variety < 1]

    def likely(self, names: ColumnProfile | None) -> ColumnProfile | None:
        found = [column for column in self._small if column.name in _FREQUENCIES]
        found += filter(self._is_headed_by_its_sum, self._small)
        if (self._first in self._free or self._first.header.startswith("@")) and _heads_extra_copies(self._first):
            found.append(self._first)
        if names and names.variety == 1:
            found += filter(_looks_like_copies, self._possible)
            found += filter(self._is_marked_as_copies, self._possible)
        return next(iter(found), None)

    def offer(self, guess: DeckGuess, rules: str, is_wary: bool) -> None:
        """Where none is likely. `rules` is the text of all the cards. If wary, only a header can suggest one."""
        if any(column.name in ("", *POSSIBLE_COUNTS) for column in self._free):
            # Or the strict reader would offer a level, or a rank, as the count.
            guess.keys.setdefault("columns", {})["count"] = "none"
        offered = [*self._possible, *(each for each in reversed(self._small) if _PLAYERS.match(each.header))]
        # With no header, a lone number may be a level. Copies are most often 1 or 2, and never 0.
        numbers = [each for each in self._free if each.is_numbers]
        if len(numbers) == 1 and numbers[0] in self._small and not numbers[0].header and _are_mostly_few(numbers[0]):
            offered += numbers
        offered += [each for each in self._free if _is_a_stock(each) and _are_counts_or_dashes(each)]
        if offered:
            message = f"{offered[0].label} is printed on the cards, and there is one of each."
            dashes = () if offered[0].holds_counts(MOST_COPIES) else ("--allow", "bad-count")
            mend = ("--column", f"count={offered[0].reference}", *dashes)
            guess.doubt("weak-count", message, "It may be the number of copies.", mend)
        elif not is_wary and (unknown := [each for each in self._small if _could_be_copies(each, rules, len(numbers))]):
            column = max(unknown, key=lambda each: each.share(("1", "2", "3").__contains__))
            message, hint = f"{column.label} is printed on the cards.", "It might be the number of copies."
            mend = LongShot(("--column", f"count={column.reference}"))
            guess.problems.note("weak-count", message, guess.source, hint, mend)

    def _is_marked_as_copies(self, column: ColumnProfile) -> bool:
        """As nanDECK's first column is. Beside E, S and W, an N is the north."""
        is_a_lone_letter = column.name in ("n", "x") and sum(len(each.name) == 1 for each in self._free) == 1
        are_few = len(column.cells) > 5 and column.share(("1", "2", "3", "4").__contains__) > 0.6
        is_headed_so = is_a_lone_letter or (column.name == "num" and column is self._first)
        return is_headed_so and are_few and column.variety < 0.8 and column.cells != sorted(column.cells)

    def _is_headed_by_its_sum(self, column: ColumnProfile) -> bool:
        """A designer keeps the size of the deck in view that way."""
        if not column.header.isdecimal() or len(self._raw.rows) < 6:
            return False
        return whole_number(column.header) == sum(whole_number(row[column.index]) or 0 for row in self._raw.rows)


def doubt_count(guess: DeckGuess, raw: RawTable, column: ColumnProfile) -> None:
    weak_names = {*LIKELY_COUNTS, *POSSIBLE_COUNTS, *_FREQUENCIES, *_OF_SHEETS, ""} - {"print", "indeck"}
    is_vast = any((whole_number(cell) or 0) > _MOST_BELIEVED for cell in column.distinct)
    is_marked = column.header.startswith("@") and not is_header(column.header)
    if is_vast or ((column.name in weak_names or is_marked) and not column.holds_counts(1)):
        total = sum(whole_number(row[column.index]) or 0 for row in raw.rows if _is_a_card(row))
        message = f"{column.label} is taken for the number of copies, which makes {total:,} cards."
        guess.doubt("weak-count", message, "It may be a number to print.", LongShot(("--column", "count=none")))
    elif (
        len(column.words) > 1
        and (is_of_play(column, "") or column.words[-1] in _OF_AN_ORDER)
        and not _PLAYERS.search(column.header)
    ):  # `Quantity gold`
        message = f"{column.label} is taken for the number of copies."
        guess.offer("weak-count", message, "It may be a number to print.", ("--column", "count=none"))
    elif guess.options.read_as != "list" and _are_many(column):
        message = f"{column.label} gives many copies of most cards."
        guess.offer("weak-count", message, "It may be a number to print.", ("--column", "count=none"))


def _are_many(column: ColumnProfile) -> bool:
    share = column.filled * column.share(lambda cell: (whole_number(cell) or 0) > 5)
    return len(column.cells) > _FEWEST_TO_JUDGE and share > 0.7 and column.variety > 0.5


def _is_a_card(row: Sequence[str]) -> bool:
    return not is_total(row) and cells_filled(row) > 1


def counts_likewise(column: ColumnProfile, count: ColumnProfile) -> bool:
    if _PLAYERS.match(column.header) and _PLAYERS.match(count.header):
        return True
    return len(count.words) > 1 and column.words[:1] == count.words[:1] and counts_cards(column)


def _looks_like_copies(column: ColumnProfile) -> bool:
    """A few numbers, over and over."""
    if column.header == "#" and len(column.cells) > 2:  # as serial numbers, they would all differ
        return True
    return len(column.cells) >= 6 and column.variety <= 0.5 and column.rising < 0.4


def _heads_extra_copies(column: ColumnProfile) -> bool:
    """Counter sheets have the template's name over a first column of copies, which is blank for one."""
    is_marked = column.header.startswith("@") and column.variety < 1 and not is_header(column.header[1:])
    is_marked = is_marked and not is_of_play(column, "")
    is_headed_so = is_marked or (column.name in _OF_SHEETS and column.filled < 0.8)
    return column.index == 0 and is_headed_so and column.holds_counts(MOST_COPIES)


def _is_a_stock(column: ColumnProfile) -> bool:
    return column.name in _STOCKS or (len(column.words) < 4 and not _STOCKS.isdisjoint(column.words[1:]))


def _are_counts_or_dashes(column: ColumnProfile) -> bool:
    numbers = [whole_number(cell) for cell in column.cells if cell not in ("-", "–", "—", "∞")]
    return len(numbers) * 2 > len(column.cells) and all(number and number <= MOST_COPIES for number in numbers)


def _are_mostly_few(column: ColumnProfile) -> bool:
    return len(column.cells) > 5 and "0" not in column.cells and column.share(("1", "2").__contains__) >= 0.5


def _could_be_copies(column: ColumnProfile, rules: str, numbers: int) -> bool:
    """Small numbers, never 0, under a header that means nothing to us and that the cards never speak of."""
    if (numbers > 5 or not column.header) and column.index > 1:
        return False
    if column.filled < 0.9 or len(column.cells) < _FEWEST_TO_JUDGE or "0" in column.distinct or column.rising > 0.5:
        return False
    if not column.header and column.index == 0:  # where a list has its counts
        return True
    if not column.header and numbers > 2 and column.share(("1", "2", "3").__contains__) < 0.7:
        return False
    is_known = is_of_play(column, rules) or is_header(column.header) or not _OF_SORTING.isdisjoint(column.words)
    return not is_known and column.share(("1", "2", "3", "4", "5", "6").__contains__) >= 0.7


def are_written_out(raw: RawTable, count: ColumnProfile, key: ColumnProfile | None) -> bool:
    """Whether a program has already repeated each row as often as its count says."""
    rows = Counter(
        (row[count.index], *(cell for at, cell in enumerate(row) if not key or at != key.index)) for row in raw.rows
    )
    fits = [whole_number(row[0]) == times for row, times in rows.items()]
    repeated = sum(times > 1 and fit for times, fit in zip(rows.values(), fits, strict=True))
    is_plain = repeated > 1 or any(times > 2 and fit for times, fit in zip(rows.values(), fits, strict=True))
    return is_plain and fits.count(False) <= max(1, len(fits) // 10)  # A row or two may have been deleted since.
