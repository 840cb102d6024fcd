"""The pictures inside a workbook -> cells that name them, in the rows on which they lie."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from punchboard.kit.packed import PICTURE_FOLDERS, packed_name, part_key
from punchboard.kit.tables.headers import header_position
from punchboard.kit.tables.roles import known_headers
from punchboard.kit.tables.tab import Pasted, Tab

_UNREAD = (".emf", ".wmf", ".svm")
MOST_ROWS_COVERED = 200


def row_under(top: int, offset: float, height: float, height_of: Callable[[int], float]) -> int:
    """A picture that is dragged into place often starts a little above its row. `offset` is from the top of `top`."""
    if offset <= 0:
        return top
    edge = 0.0
    for row in range(top, top + MOST_ROWS_COVERED):
        start, edge = edge, edge + height_of(row)
        if (min(edge, offset + height) - max(start, offset)) * 2 > height:
            return row
        if edge > offset + height:
            break
    return top


def with_pasted(tab: Tab) -> Tab:
    """A copy. A picture never takes the place of words, and one above the cards, such as a logo, is left out."""
    lines = tab.grid().lines
    if not lines or not tab.pasted:
        return tab
    header = lines[header_position(lines, {})]
    first = (header.source.line or 1) + bool(known_headers(header.cells, {}))
    headed = {column for column, cell in enumerate(header.cells) if cell}
    pictures = [each for each in tab.pasted if each.row >= first and not each.part.lower().endswith(_UNREAD)]
    has_words = sum(each.row in tab.rows for each in pictures) * 2 > len(pictures) or len(pictures) < 2
    pictures = [each for each in pictures if each.row in tab.rows or (each.column in headed and not has_words)]
    # One that is only linked lies elsewhere.
    pictures = [each for each in pictures if part_key(each.part).startswith(PICTURE_FOLDERS)]
    copy = replace(tab, rows={row: list(cells) for row, cells in tab.rows.items()})
    spare = max(len(line.cells) for line in lines)
    for column, run in _in_columns(pictures):
        is_free = column < spare and all(each.is_in_cell or _is_blank(copy, each.row, column) for each in run)
        for picture in run:
            copy.put(picture.row, column if is_free else spare, packed_name(tab.file, picture.part))
        spare += not is_free
    return copy


def _in_columns(pictures: Sequence[Pasted]) -> list[tuple[int, list[Pasted]]]:
    """With one to a row, they are all one column, however loosely they lie."""
    floating = [each for each in pictures if not each.is_in_cell]
    columns = Counter(each.column for each in floating)
    are_one_column = len({each.row for each in floating}) == len(floating) and max(columns, default=0) <= (
        min(columns, default=0) + 1
    )
    runs: dict[tuple[int, int], list[Pasted]] = defaultdict(list)
    taken: Counter[tuple[int, int]] = Counter()
    for picture in sorted(pictures, key=lambda each: not each.is_in_cell):
        column = columns.most_common(1)[0][0] if are_one_column and not picture.is_in_cell else picture.column
        runs[taken[picture.row, column], column].append(picture)
        taken[picture.row, column] += 1
    return [(column, run) for (_, column), run in sorted(runs.items())]


def _is_blank(tab: Tab, row: int, column: int) -> bool:
    return not "".join(tab.rows.get(row, ())[column : column + 1]).strip()
