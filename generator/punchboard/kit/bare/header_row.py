"""Whether a table's first row is a header, and how many rows the header takes."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.making import heads_the_making
from punchboard.kit.bare.phrases import THINGS, is_header, may_be_a_header, pointers
from punchboard.kit.bare.translations import languages_among
from punchboard.kit.picture_search import names_a_picture
from punchboard.kit.quizzes import lettered_run
from punchboard.kit.read_options import NAME_OF_SEPARATOR
from punchboard.kit.tables.extra_cells import ColumnFit, text_position
from punchboard.kit.tables.grid import CellGrid, GridLine
from punchboard.kit.tables.headers import columns_under, header_position, is_like_the_rest, stands_out
from punchboard.kit.tables.names import squashed
from punchboard.kit.tables.roles import known_headers
from punchboard.kit.tables.rows import declares_types
from punchboard.kit.tables.stacked import header_rows
from punchboard.kit.tables.vocabulary import USUAL_NAMES, is_number, is_sentence
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import excerpt

SAMPLE_LINES = 200
_STACKED_LINES = 500
_IDENTIFIER = lazy_pattern(r"@?[a-z]{2,}(?:_[a-z0-9]+|[A-Z][a-z]*)+")


def guess_header(guess: DeckGuess, grid: CellGrid) -> None:
    if not grid.lines or "header" in guess.typed:
        return
    if "read_as" not in guess.typed and (_is_stacked(grid) or _is_side_by_side(grid)):
        guess.keys["read_as"] = "stacked"
        message = "There are several tables, and each is read by its own headers."
        guess.offer("stacked", message, "It may be one table.", ("--read-as", "table"))
        return
    if "read_as" not in guess.typed and _guess_table_beside(guess, grid):
        return
    roles = guess.options.roles
    position = header_position(grid.lines, roles)
    top = grid.lines[position]
    below = [line for line in grid.lines[position + 1 :][:SAMPLE_LINES] if line.cells != top.cells]
    if below and guess.file.is_workbook and _are_merged_headers(top, below[0], below[1:]):
        guess.keys["header"] = f"{top.source.line}-{below[0].source.line}"
        return
    starts_a_table = known_headers(top.cells[:2], roles) == 2
    cards = [line for line in below if not (starts_a_table and line.cells[:2] == top.cells[:2])]
    once = [cell for cell, under in columns_under(top, cards) if cell not in under]
    usual = known_headers(once, roles)
    known = max(usual, sum(map(is_header, once)), languages_among(once))
    has_lesser_signs = len(once) > 2 and sum(may_be_a_header(cell) or heads_the_making(cell) for cell in once) > 1
    if has_lesser_signs or (_has_a_numbered_run(top) and not any(map(_has_a_numbered_run, below))):
        known = max(known, 2)
    if known > 1:
        has_header = True
    elif not known and _names_two_roles(once) and not stands_out(top, below):
        has_header = True
        message = f"{_shown(top)} is taken for the header, so it is not printed."
        guess.offer("doubtful-header", message, "It may be a card.", ("--header", "none"))
    elif not known and _recurs(top, below):
        has_header = False
    elif is_like_the_rest(top, below) and not stands_out(top, below):
        has_header = bool(known) and top.filled == 1
        if not has_header and _may_be_labels(top, below):
            message = f"{_shown(top)} is like the other rows, so it is printed as a card."
            guess.offer("doubtful-header", message, "It may be the header.", ("--header", str(top.source.line)))
    elif known or stands_out(top, below):
        has_header = True
    elif _differs(top, below):
        has_header = True
        message = f"{_shown(top)} has no usual header, but is unlike the other rows, so it is not printed."
        guess.offer("doubtful-header", message, "It may be a card.", ("--header", "none"))
    else:
        has_header = False
        _doubt_header(guess, top, below)
    if not has_header:
        guess.keys["header"] = "none"
        if grid.separator in NAME_OF_SEPARATOR:
            guess.keys["separator"] = NAME_OF_SEPARATOR[grid.separator]
        return
    # A few words over groups of columns, such as Stats, are no card.
    is_banded = position > 0 and known > 1 and all(line.filled * 2 < top.filled for line in grid.lines[:position])
    has_bands = is_banded and any(line.filled > 1 and not line.cells[0] for line in grid.lines[:position])
    if has_bands or (usual < 2 and not known_headers(once, roles, roles_only=True)):
        guess.keys["header"] = str(top.source.line)
    named = list(filter(None, top.cells))
    if has_bands and len(set(named)) < len(named) and grid.lines[position - 1].filled > 1:
        # Only the band tells the Wood under Cost from the Wood under Gain.
        guess.keys["header"] = f"{grid.lines[position - 1].source.line}-{top.source.line}"
    elif known > 3 and named.count(named[0]) > 1 and squashed(named[0]) in USUAL_NAMES["name"]:
        message = f"Each row is one card, though {excerpt(named[0])} heads two columns."
        guess.propose("doubtful-shape", message, "There may be tables side by side.", ("--read-as", "stacked"))
    elif below and _is_more_header(top, below[0], below[1:]):
        guess.keys["header"] = f"{top.source.line}-{below[0].source.line}"
        message = f"{_shown(below[0])} is read as a second line of headers, and is not printed."
        guess.note("doubtful-header", message, f"If it is a card, add --header {top.source.line}.")
    if _spare_cells_have_a_place(top, grid.lines[position + 1 :], grid.separator):
        guess.add("allow", "extra-cells")


def _has_a_numbered_run(line: GridLine) -> bool:
    """As in `Banned 1`, `Banned 2` and `Banned 3`."""
    return any(len(line.cells[at]) > 3 for at in lettered_run(line.cells[:60]))


def _names_two_roles(cells: Sequence[str]) -> bool:
    """As `Spell name` and `Spell text` do."""
    parts = [cell.split() for cell in cells if cell.count(" ") == 1]
    shared = [last for first, last in parts if first == parts[0][0]]
    roles = {pointer.role for word in shared for pointer in pointers(word) if pointer.sure}
    return "name" in roles and len(roles) > 1


def _are_merged_headers(top: GridLine, second: GridLine, rows: Sequence[GridLine]) -> bool:
    """A header that is merged down over two lines is in both, beside one that is parted in the second."""
    pairs = list(zip_longest(top.cells, second.cells, fillvalue=""))
    repeated = {above for above, cell in pairs if above == cell != ""}
    is_parted = any(cell and not above for above, cell in pairs)
    are_words = not any(is_number(cell) or is_sentence(cell) for cell in (*top.cells, *second.cells))
    cells = {cell for row in rows for cell in row.cells}
    return bool(repeated) and is_parted and are_words and repeated.isdisjoint(cells) and any(map(is_number, cells))


def _is_more_header(top: GridLine, second: GridLine, rows: Sequence[GridLine]) -> bool:
    """It has words wherever the cards have numbers: to part a header in two, or to say what goes under it."""
    columns = [(cell, under) for cell, under in columns_under(second, rows) if under]
    over_numbers = [cell for cell, under in columns if all(map(is_number, under))]
    if len(rows) < 3 or not over_numbers or any(map(is_number, second.cells)) or second.filled < 2:
        return False
    if not all(sum(map(str.isalpha, cell)) > 2 for cell in over_numbers) or declares_types(second.cells):
        return False
    is_parted = any(cell and not above for above, cell in zip_longest(top.cells, second.cells))
    return is_parted or (len(over_numbers) > 1 and len(set(over_numbers)) > 1 and second.filled * 2 > top.filled)


def _is_stacked(grid: CellGrid) -> bool:
    """The same headers again are only a reminder. Above the first there may be titles, but no cards."""
    rows = [line.cells for line in grid.lines[:_STACKED_LINES]]
    starts = header_rows(rows)
    if len({tuple(rows[at]) for at in starts}) < 2:
        return False
    if any(line.filled > 1 and all(line.cells[:2]) for line in grid.lines[: starts[0]]):
        return False
    return all(after > before + 1 for before, after in pairwise([*starts, len(rows)]))


def _is_side_by_side(grid: CellGrid) -> bool:
    """Past an empty column, the headers start again."""
    at = header_position(grid.lines, {})
    cells = grid.lines[at].cells
    starts_again = any(before == "" and cell == cells[0] for before, cell in pairwise(cells[:-1]))
    is_for_names = squashed(cells[0]) in USUAL_NAMES["name"] and known_headers(cells, {}, roles_only=True) > 1
    return starts_again and is_for_names and all(line.filled <= cells.count(cells[0]) for line in grid.lines[:at])


def _guess_table_beside(guess: DeckGuess, grid: CellGrid) -> bool:
    """Past an empty column are other names. With sentences of their own, and not as many, they are other cards."""
    rows = [line.cells for line in grid.lines[:SAMPLE_LINES]]
    at = next(iter(header_rows(rows)), None)
    if at is None or "" not in rows[at][2:-2]:
        return False
    gap, below = rows[at].index("", 2), rows[at + 1 :]
    lefts, rights = ([cells[side] for cells in below if any(cells[side])] for side in (slice(gap), slice(gap, None)))
    is_named = squashed(rows[at][gap + 1]) in THINGS | set(USUAL_NAMES["name"])
    if not is_named or any(cells[0] for cells in rights) or min(len(lefts), len(rights)) < 2:
        return False
    names = {cells[1] for cells in rights if cells[1] and len(cells[1]) < 40 and not is_number(cells[1])}
    runs_from_the_top = all(any(cells[gap:]) for cells in below[: len(rights)])
    has_text = sum(any(map(is_sentence, cells[2:])) for cells in rights) * 2 > len(rights)
    # Else the empty column only spaces out one card's cells, or the sentences are notes.
    has_own_roles = known_headers(rows[at][gap + 2 :], {}, roles_only=True) > 0
    is_whole = len(lefts) - len(rights) not in (0, 1) or any(is_sentence(cell) for cells in lefts for cell in cells)
    is_whole = is_whole and squashed(rows[at][gap + 1]) not in ("ability", "action", "upgrade")
    if len(lefts) != len(rights) == len(names) and runs_from_the_top and has_text and has_own_roles and is_whole:
        guess.keys["read_as"] = "stacked"
        message = "The columns past the empty one are read as another table."
        guess.offer("stacked", message, "It may be one table.", ("--read-as", "table"))
        return True
    message = f"Each row is one card, though {excerpt(rows[at][gap + 1])} follows an empty column."
    guess.offer("doubtful-shape", message, "There may be tables side by side.", ("--read-as", "stacked"))
    return False


def _recurs(top: GridLine, below: Sequence[GridLine]) -> bool:
    """Whether half of its words are found again among the cells, as a header's are not."""
    cells = {cell for line in below for cell in line.cells if len(cell) > 1 and not is_number(cell)}
    return sum(cell in cells for cell in top.cells) * 2 >= max(top.filled, 3)


def _differs(top: GridLine, below: Sequence[GridLine]) -> bool:
    """A program's name, a label above sentences, or a word that is not among the few that its column repeats."""
    columns = columns_under(top, below)
    over_phrases = (
        " " not in cell and sum(" " in each for each in under) > 0.7 * len(under) for cell, under in columns
    )
    if len(below) > 2 and all(over_phrases):
        return True
    for cell, under in columns:
        if _IDENTIFIER.fullmatch(cell) and not any(_IDENTIFIER.fullmatch(other) for other in under):
            return True
        is_label = len(cell.split()) <= 2 and not is_sentence(cell) and not is_number(cell)
        if is_label and under and all(is_sentence(other) or len(other) > 40 for other in under):
            return True
        if is_label and len(under) >= 10 and cell not in under and min(Counter(under).values()) > 2:
            return True
    return False


def _may_be_labels(top: GridLine, below: Sequence[GridLine]) -> bool:
    """One cell is a usual header, or far shorter than all that are under it. Or it alone is no sentence."""
    if top.filled == 1 and len(below) > 3 and all(is_sentence(line.cells[0]) for line in below):
        return not is_sentence(top.cells[0])
    return not any(map(is_sentence, top.cells)) and any(
        cell not in under and (is_header(cell) or (len(under) > 3 and 3 * len(cell) < min(map(len, under))))
        for cell, under in columns_under(top, below)
    )


def _shown(line: GridLine) -> str:
    return excerpt(", ".join(filter(None, line.cells)), 60)


def _doubt_header(guess: DeckGuess, top: GridLine, below: Sequence[GridLine]) -> None:
    if any(cell.endswith("?") for cell in top.cells) and any(line.cells[0].endswith("?") for line in below):
        return
    message = f"{_shown(top)} has no usual header, so it is printed as a card like the other rows."
    guess.doubt("doubtful-header", message, "It may be the header.", ("--header", str(top.source.line)))


def _spare_cells_have_a_place(header: GridLine, lines: Sequence[GridLine], separator: str) -> bool:
    """They have if the other cells show it, if the text is the last column, or if they carry on its sentence."""
    too_long = [line for line in lines if len(line.cells) > header.written]
    if separator == "\t" and too_long:  # Nobody types one inside a cell, so they are a last column with no header.
        return all(len(line.cells) == header.written + 1 and names_a_picture(line.cells[-1]) for line in too_long)
    if separator not in (",", ";") or not too_long:
        return False
    fit = ColumnFit(header, lines)
    if all(fit.split_column(line) is not None for line in too_long[:SAMPLE_LINES]):
        return True
    if (position := text_position(header, lines)) is None:
        return False
    spare = [cell for line in too_long for cell in line.cells[position + 1 :][: line.written - header.written]]
    return position == header.written - 1 or all(cell[:1].islower() and " " in cell for cell in spare)
