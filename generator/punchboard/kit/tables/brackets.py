"""What a list gives in brackets after each name, as in `Kebab (cost 2)`, as a column of its own."""

from dataclasses import replace

from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.vocabulary import USUAL_NAMES
from punchboard.lazy_patterns import lazy_pattern

BRACKETS = "Brackets"  # its header
_BRACKETED = lazy_pattern(r"(?P<name>.{1,60}?) ?[(\[{（](?P<words>[^()\[\]{}（）]{1,24})[)\]}）]")
_LABELLED_COST = lazy_pattern(rf"(?i)(?:{'|'.join(USUAL_NAMES['cost'])}|costs|coût):? +(?=\d)")


def bracketed(raw: RawTable) -> list[str]:
    """For each row; blank if its name has none."""
    at = _place_of_names(raw)
    found = (None if at is None else _BRACKETED.fullmatch(row[at]) for row in raw.rows)
    return [each["words"].strip() if each else "" for each in found]


def is_a_cost(words: str) -> bool:
    return _LABELLED_COST.match(words) is not None


def with_brackets_apart(raw: RawTable) -> RawTable:
    at, rows = _place_of_names(raw), []
    for row, words in zip(raw.rows, bracketed(raw), strict=True):
        if at is not None and (found := _BRACKETED.fullmatch(row[at])):
            row = [*row[:at], found["name"], *row[at + 1 :]]
        label = _LABELLED_COST.match(words)
        rows.append([*row, words[label.end() :] if label else words])
    return replace(raw, headers=[*raw.headers, BRACKETS], rows=rows, letters=raw.letters and [*raw.letters, "Z"])


def _place_of_names(raw: RawTable) -> int | None:
    return next((at for at, header in enumerate(raw.headers) if header in ("name", "")), None)
