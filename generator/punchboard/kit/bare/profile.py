"""What a column's header and cells look like."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise

from punchboard.kit.model import Column
from punchboard.kit.picture_search import names_a_picture
from punchboard.kit.tables.grid import cells_filled
from punchboard.kit.tables.names import column_key, skips_a_column, slug, squashed
from punchboard.kit.tables.roles import without_shared_start
from punchboard.kit.tables.rows import RawTable, keys_of
from punchboard.kit.tables.vocabulary import NO, TOTAL, YES, is_number, is_sentence, length, whole_number
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Problems, excerpt

_SAMPLE = 400
_HUMP = lazy_pattern(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)")
_FORMULA = lazy_pattern(r"=.*(?:[A-Z]\$?\d|[A-Z]\()")
_ADDRESS = lazy_pattern(
    r"(?:[a-z][a-z0-9+.-]+://|www\.|data:|[A-Za-z]:[\\/]|\.{1,2}[\\/]|/\w+/)\S.*"
    r"|[^()\n]{1,200}\.\w{3,4} \(https?://\S+\).*"  # an attachment, as Airtable exports it
    r"|[\w.+-]+@[\w-]+\.[\w.]+"
    r"|[^\s:\\/]*+[\\/][^:\n]*\.[A-Za-z]\w{1,4}"
    r"|[\w ()'-]+\.(?:html?|css|ya?ml|json|xml|txt|md|pdf|psd|xcf|ai|mp3|wav|ogg|ttf|otf|gd|tscn|tres|lua|js|py|rb)",
    re.IGNORECASE,
)


def header_words(header: str) -> tuple[str, ...]:
    """In lower case, without accents: "cardType2" is card, type and 2."""
    return tuple(filter(None, slug(_HUMP.sub(" ", header[:100])).split("-")))


class ColumnProfile:
    """Judged on rows spread evenly through the table."""

    def __init__(self, raw: RawTable, index: int, key: str, header: str, rows: Sequence[Sequence[str]]) -> None:
        self.index, self.key, self.header = index, key, header
        self.name, self.words = squashed(self.header), header_words(self.header)
        self.sample = [row[index] for row in rows]
        self.is_structured = raw.headers[index] in raw.structured
        self._raw = raw
        self.cells = [cell for cell in self.sample if cell] or list(self.distinct)[:_SAMPLE]

    @cached_property
    def distinct(self) -> dict[str, None]:
        """Every different cell in the whole column."""
        return dict.fromkeys(row[self.index] for row in self._raw.rows if row[self.index])

    @property
    def reference(self) -> str:
        """How `columns` and `hide` name it."""
        typed = self._raw.headers[self.index]
        is_its_own = (
            self._raw.headers.count(typed) == 1 and column_key(typed) == self.key
        )  # `Icon?` has the key of `Icon`
        return typed if typed and is_its_own else self.key

    @property
    def as_column(self) -> Column:
        """With no role, for the tests that the layouts make of a header."""
        return Column(self.key, self.header)

    @property
    def stands_apart(self) -> bool:
        """Whether an empty column of the sheet lies somewhere between it and the first two."""
        letters = self._raw.letters[1 : self.index + 1]
        return any(skips_a_column(before, after) for before, after in pairwise(letters))

    @property
    def label(self) -> str:
        return excerpt(self._raw.headers[self.index], 24) if self.header else self.key.replace("_", " ").title()

    def share(self, test: Callable[[str], object]) -> float:
        """Of its filled cells."""
        return sum(bool(test(cell)) for cell in self.cells) / max(len(self.cells), 1)

    @property
    def filled(self) -> float:
        return sum(map(bool, self.sample)) / max(len(self.sample), 1)

    @property
    def variety(self) -> float:
        """1 if no cell is repeated."""
        return len(set(self.cells)) / max(len(self.cells), 1)

    @cached_property
    def mean_length(self) -> float:
        return sum(map(length, self.cells)) / max(len(self.cells), 1)

    @cached_property
    def is_numbers(self) -> bool:
        return self.share(is_number) > 0.6

    @cached_property
    def is_prose(self) -> bool:
        if self.is_addresses or self.is_pictures:
            return False
        return (
            self.mean_length > 36 or self.share(is_sentence) >= 0.5 or self.share(lambda cell: length(cell) > 60) > 0.1
        )

    @cached_property
    def is_short_words(self) -> bool:
        return bool(self.cells) and not (self.is_numbers or self.is_prose or self.is_addresses or self.is_pictures)

    @cached_property
    def is_pictures(self) -> bool:
        return self.share(lambda cell: names_a_picture(cell) and "\n" not in cell) >= 0.5

    @cached_property
    def is_addresses(self) -> bool:
        """Web or mail addresses, paths or files' names."""
        return self.share(lambda cell: len(cell) < 2000 and _ADDRESS.fullmatch(cell)) >= 0.5

    @property
    def is_yes_or_no(self) -> bool:
        return self.share(lambda cell: cell.lower() in YES or cell.lower() in NO) == 1

    @cached_property
    def rising(self) -> float:
        """The share of its cells that are one more than the cell above."""
        numbers = [whole_number(row[self.index]) for row in self._raw.rows[:_SAMPLE] if row[self.index]]
        steps = [before is not None and after == before + 1 for before, after in pairwise(numbers)]
        return sum(steps) / len(steps) if len(steps) > 1 else 0

    @property
    def is_serial(self) -> bool:
        return self.rising >= 0.8 and self.variety == 1

    @property
    def only_rises(self) -> bool:
        """As serial numbers still do once some cards have been cut."""
        numbers = [int(cell) for cell in self.cells if cell.isdecimal() and len(cell) < 9]
        return len(numbers) == len(self.cells) > 5 and all(before < after for before, after in pairwise(numbers))

    @property
    def never_falls(self) -> bool:
        """As the numbers by which a table is sorted do. Few of them are repeated."""
        numbers = [int(cell) for cell in self.cells if cell.isdecimal() and len(cell) < 9]
        return len(numbers) > 4 and numbers == sorted(numbers) and self.variety > 0.6

    def holds_counts(self, most: int) -> bool:
        numbers = [whole_number(cell) for cell in self.cells]
        return any(numbers) and all(number is not None and number <= most for number in numbers)


def is_formula(cell: str) -> bool:
    """One whose result was not saved."""
    return _FORMULA.match(cell) is not None


def is_total(row: Sequence[str]) -> bool:
    words = [cell for cell in row if cell and not is_number(cell) and not is_formula(cell)]
    return len(words) == 1 and TOTAL.fullmatch(words[0]) is not None


def profiles_of(raw: RawTable) -> list[ColumnProfile]:
    step = len(raw.rows) // _SAMPLE + 1
    rows = [row for row in raw.rows[::step] if row != raw.headers]
    # A heading or a subtotal says nothing about its column.
    whole = [row for row in rows if cells_filled(row) > 1 and not is_total(row)]
    if len(whole) * 2 > len(rows):
        rows = whole
    named = zip(keys_of(raw, Problems()), without_shared_start(raw.headers), strict=True)
    return [ColumnProfile(raw, index, key, header, rows) for index, (key, header) in enumerate(named)]
