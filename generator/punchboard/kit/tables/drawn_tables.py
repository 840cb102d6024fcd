"""Tables that are drawn in plain text, with dashes under their headers or boxes round their cells."""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from punchboard.kit.tables.grid import GridLine
from punchboard.lazy_patterns import lazy_pattern

_UNDERLINES = lazy_pattern(r"(?m)^ *(?:[-=─]{2,} +)+[-=─]{2,} *$")
_BORDER = lazy_pattern(r"(?m)^[ \t]*\+[-=][-=+]*\+[ \t]*$")


def is_underlined(text: str) -> bool:
    """Whether each header has its own run of dashes."""
    return _UNDERLINES.search(text) is not None


def under_dashes(text: str) -> Iterator[tuple[int, list[str]]]:
    """A cell belongs to the run of dashes that it starts nearest to, so one may be blank."""
    underlines = _UNDERLINES.search(text)
    assert underlines
    starts = [run.start() for run in re.finditer(r"\S+", underlines[0])]
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip("-=─ "):
            yield number, _cells_at(starts, line.expandtabs())


def _cells_at(starts: list[int], line: str) -> list[str]:
    # A long cell may push into the next column, so a cut falls only between words.
    cuts = [line.rfind(" ", 0, start + 1) + 1 if start < len(line) else len(line) for start in starts[1:]]
    return [line[start:end] for start, end in pairwise([0, *cuts, len(line)])]


def is_boxed(text: str) -> bool:
    return "+-" in text and len(_BORDER.findall(text)) > 1


def in_boxes(lines: list[GridLine], text: str) -> list[GridLine]:
    """Without the borders. Where one lies under every row, the lines between two are one row."""
    if not is_boxed(text):
        return lines
    boxes: list[list[GridLine]] = [[]]
    for line in lines:
        if _BORDER.fullmatch(line.cells[0]):
            boxes.append([])
        else:
            boxes[-1].append(line)
    boxes = [box for box in boxes if box]
    return list(map(_as_one_row, boxes)) if len(boxes) > 3 else [line for box in boxes for line in box]


def _as_one_row(box: list[GridLine]) -> GridLine:
    columns = zip_longest(*(line.cells for line in box), fillvalue="")
    return box[0]._replace(cells=[" ".join(filter(None, column)) for column in columns])
