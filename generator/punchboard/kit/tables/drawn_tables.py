"""Tables that are drawn in plain text, with dashes under their headers or boxes round their cells."""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from punchboard.lazy_patterns import lazy_pattern

UNDERLINED, BOXED = "dashes", "boxes"  # as separators
_UNDERLINES = lazy_pattern(r"(?m)^ *+(?:[-=─]{2,}+ ++)+[-=─]{2,}+ *$")
_BORDER = lazy_pattern(r"(?m)^[ \t]*+\+[-=][-=+]*\+[ \t]*$")
_PHRASE = lazy_pattern(r"\S+(?: \S+)*")

Records = Iterator[tuple[int, list[str]]]  # each with its line


def is_underlined(text: str) -> bool:
    """Whether each header has its own run of dashes."""
    return _UNDERLINES.search(text) is not None


def is_boxed(text: str) -> bool:
    return "+-" in text and len(_BORDER.findall(text)) > 1


def under_dashes(text: str) -> Records:
    """A cell belongs to the run of dashes that it starts nearest to, so one may be blank."""
    underlines = _UNDERLINES.search(text)
    starts = [run.start() for run in re.finditer(r"\S+", underlines[0])] if underlines else [0]
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip("-=─ "):
            yield number, _cells_at(starts, line.expandtabs().replace("\xa0", " "))


def _cells_at(starts: list[int], line: str) -> list[str]:
    phrases: list[str] = _PHRASE.findall(line)
    if len(phrases) == len(starts):  # A long cell may have pushed the others along.
        return phrases
    cuts = [line.rfind(" ", 0, start + 1) + 1 if start < len(line) else len(line) for start in starts[1:]]
    return [line[start:end] for start, end in pairwise([0, *cuts, len(line)])]


def in_boxes(text: str) -> Records:
    """Where a border lies under every row, a line whose first cell is blank is more of the row above."""
    is_ruled_throughout = len(_BORDER.findall(text)) > 3
    row: tuple[int, list[str]] | None = None
    for number, line in enumerate(text.split("\n"), 1):
        cells = [] if _BORDER.fullmatch(line) else [cell.strip() for cell in line.strip().strip("|").split("|")]
        if row and any(cells) and not cells[0] and is_ruled_throughout:
            row[1][:] = [" ".join(filter(None, pair)) for pair in zip_longest(row[1], cells, fillvalue="")]
            continue
        if row:
            yield row
        row = (number, cells) if any(cells) else None
    if row:
        yield row
