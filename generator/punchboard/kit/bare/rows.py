"""The rows of a bare table that are not cards, and the table that is not rows at all."""

from collections.abc import Mapping, Sequence

from punchboard.kit.bare.filters import guess_faceless, guess_filter, guess_unwanted
from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.phrases import Pointer, is_header, pointers, unexplained, words
from punchboard.kit.bare.profile import ColumnProfile, header_words, is_formula
from punchboard.kit.column_shapes import CLASSES
from punchboard.kit.tables.cells import column_of_headers
from punchboard.kit.tables.grid import cells_filled
from punchboard.kit.tables.roles import known_headers
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.sections import heading_of, runs_on
from punchboard.kit.tables.vocabulary import SPREADSHEET_ERRORS, USUAL_NAMES, YES, is_number, is_sentence

_KINDS_OF_CARD = words(
    "black white truth truths dare dares easy medium hard difficult wahrheit pflicht vérité verdad reto prompts "
    "responses nouns verbs adjectives"
)


def is_separate_lists(raw: RawTable, columns: Sequence[ColumnProfile]) -> bool:
    """Whether the cells of a row have nothing to do with one another."""
    if not (filled := _lists_among(columns)):
        return False
    if all(not _KINDS_OF_CARD.isdisjoint(header_words(unexplained(column.header))) for column in filled):
        return True
    if any(is_header(column.header) and "cards" not in column.words for column in filled):
        return False
    lengths = _lengths_from_the_top(raw, filled)
    return bool(lengths) and min(lengths) >= 2 and max(lengths) - min(lengths) >= 2


def _may_be_separate_lists(raw: RawTable, columns: Sequence[ColumnProfile]) -> bool:
    """A column runs on below the first, so the last row has no name."""
    if is_header(columns[0].header):
        return False
    lengths = _lengths_from_the_top(raw, _lists_among(columns))
    return len(lengths) > 1 and max(lengths) > lengths[0] > 2


def _lists_among(columns: Sequence[ColumnProfile]) -> list[ColumnProfile]:
    """The filled columns, if there are several, and each holds different words under a header."""
    filled = [column for column in columns if column.cells]
    are_lists = all(each.header and each.variety > 0.9 and (each.is_short_words or each.is_prose) for each in filled)
    return filled if are_lists and len(filled) > 1 else []


def _lengths_from_the_top(raw: RawTable, columns: Sequence[ColumnProfile]) -> list[int]:
    """Empty if any column has a gap."""
    lengths = [sum(bool(row[column.index]) for row in raw.rows) for column in columns]
    cells = (row[column.index] for column, length in zip(columns, lengths, strict=True) for row in raw.rows[:length])
    return lengths if all(cells) else []


def guess_rows(
    guess: DeckGuess, raw: RawTable, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]
) -> None:
    count = roles.get("count")
    if count and guess.alone and raw.rows and all(row[count.index] == "0" for row in raw.rows):
        mend = ("--column", "count=none", "--hide", count.reference)
        message = f"{count.label} is 0 on every row, so there is nothing to print."
        guess.problems.error("nothing-to-print", message, guess.source, "It may not be the number of copies.", mend)
    ticks = roles.get("print")
    is_a_guess = ticks and ticks.name not in USUAL_NAMES["print"] and "print" not in guess.typed.get("columns", {})
    if ticks and is_a_guess and ticks.share(lambda cell: cell.lower() in YES) * ticks.filled < 1:
        mend = ("--column", "print=none", "--hide", ticks.reference)
        guess.offer("unused-rows", f"Only the rows with a yes under {ticks.label} are printed.", "", mend)
    if not raw.spreadsheet:
        guess_faceless(guess, raw, columns, roles)
        guess_unwanted(guess, raw, columns, roles)
        return
    if guess.options.read_as == "table" and "read_as" not in guess.typed and _may_be_separate_lists(raw, columns):
        hint = "The columns have different lengths, so they may be separate lists."
        guess.propose("doubtful-shape", "Each row is one card.", hint, ("--read-as", "cells"))
    guess_filter(guess, raw, columns, roles)
    guess_unwanted(guess, raw, columns, roles)
    sorting = [each for each in columns if each is roles.get("type") or (each.name in CLASSES and not each.index)]
    for column in filter(_is_given_once, sorting):
        guess.add("fill_down", column.reference)
        message = f"{column.label} is given once for each run of cards, so a blank is read as the cell above."
        guess.offer_to_undo("fill_down", "[]", "fill-down", message, "For a card with none, type a dash.")
    if count and "blank_count" not in guess.keys and _lists_only_extra_copies(count):
        guess.keys["blank_count"] = "1"
        message = f"{count.label} is never 1, so a blank is one copy."
        guess.offer("blank-count", message, "It may mean none.", ("--blank-count", "0"))
    if count and "lone_rows" not in guess.keys and sum(cells_filled(row) == 1 for row in raw.rows) * 2 > len(raw.rows):
        guess.keys["lone_rows"] = "keep"  # too many for headings
    may_skip = "count" not in roles and "lone_rows" not in guess.keys
    if may_skip and (_has_a_title(raw) or _has_bare_ids(raw, roles) or _has_headings(raw, roles.get("name"))):
        guess.keys["lone_rows"] = "skip"
    broken = [column for column in columns if not SPREADSHEET_ERRORS.isdisjoint(column.distinct)]
    if broken and all(column.reference in guess.keys.get("hide", ()) for column in broken):
        guess.add("allow", "cell-error")
    unsolved = [column for column in columns if column.share(is_formula)]
    if guess.file.is_workbook and unsolved and all(each.reference in guess.keys.get("hide", ()) for each in unsolved):
        guess.add("allow", "formula")


def _is_given_once(column: ColumnProfile) -> bool:
    """As merged cells are, in a CSV file."""
    starts = [at for at, cell in enumerate(column.sample) if cell]
    is_spread = len(starts) > 1 and starts[0] == 0 and starts[1] > 1 and starts[-1] < len(column.sample) - 1
    return is_spread and column.filled <= 0.5 and column.variety == 1 and column.is_short_words


def _lists_only_extra_copies(count: ColumnProfile) -> bool:
    return count.filled < 1 and len(count.cells) > 2 and "1" not in count.distinct


def is_in_sections(raw: RawTable) -> bool:
    """Whether it starts with a heading, has more, and has cards under each. With a type column, they add nothing."""
    if not raw.rows or not heading_of(raw.rows[0]):
        return False
    headings = [at for at, row in enumerate(raw.rows) if heading_of(row)]
    if len(headings) < 2 or len(headings) * 2 > len(raw.rows):
        return False
    types = [at for at, header in enumerate(raw.headers) if Pointer("type", True) in pointers(header)]
    if any(row[at] not in ("", "TRUE", "FALSE") for row in raw.rows for at in types if not heading_of(row)):
        return False
    sizes = [cells_filled(row) for row in raw.rows]
    if not all(sizes[at + 1 : at + 2] > [1] for at in headings):
        return False
    has_counts = any(Pointer("count", True) in pointers(header) for header in raw.headers)
    return has_counts or bool(types) or 2 not in sizes or _has_headings(raw, None)


def running_share(raw: RawTable) -> float:
    """Of the nameless rows of one cell among named cards, those that are words just below that card's own."""
    running = [at for at, row in enumerate(raw.rows) if at and runs_on(row)]
    cards = [row for row in raw.rows if not runs_on(row)]
    has_names = any(Pointer("name", True) in pointers(header) for header in raw.headers)
    if not has_names or len(running) < 2 or running[0] >= len(cards) or not all(row[0] for row in cards):
        return 0

    def follows(at: int) -> bool:
        pairs = zip(raw.rows[at - 1], raw.rows[at], strict=True)
        is_next = (raw.sources[at].line or 0) - (raw.sources[at - 1].line or 0) == 1
        return is_next and all(above and " " in cell for above, cell in pairs if cell)

    return sum(map(follows, running)) / len(running)


def is_on_its_side(raw: RawTable) -> bool:
    """Whether its headers run down the first column. A list of cards may also be named Attack, Health and so on."""
    at = column_of_headers(raw.rows)
    labels = [row[at] for row in raw.rows]
    tops = [header for index, header in enumerate(raw.headers) if index != at]
    if len(tops) < 2 or len(labels) > 40 or len(set(labels)) < len(labels):
        return False
    if sum(map(is_sentence, labels)) * 2 > len(labels):
        return False
    if sum(map(is_header, tops)) * 3 >= len(raw.headers):
        return False
    has_roles = known_headers(labels, {}, roles_only=True) > 0
    if has_roles and sum(map(is_header, labels)) * 2 > len(labels) > 1:
        return True
    return all(labels) and _are_alike_across([row[:at] + row[at + 1 :] for row in raw.rows])


def _are_alike_across(rows: Sequence[Sequence[str]]) -> bool:
    """Some rows hold only numbers and the others only words, as a table's columns do."""
    filled = [cells for row in rows if len(cells := list(filter(None, row))) > 1]
    numbers = sum(all(map(is_number, cells)) for cells in filled)
    worded = sum(not any(map(is_number, cells)) and max(map(len, cells)) > 3 for cells in filled)
    return numbers > 1 and 0 < worded == len(filled) - numbers and worded * 8 >= len(filled) and len(rows[0]) > 2


def _has_a_title(raw: RawTable) -> bool:
    """With no header row, one cell above rows that all have more."""
    sizes = [cells_filled(row) for row in raw.rows]
    return not any(raw.headers) and len(sizes) > 2 and sizes[0] == 1 and min(sizes[1:]) > 1


def _has_bare_ids(raw: RawTable, roles: Mapping[str, ColumnProfile]) -> bool:
    """Every row of one cell has it under the id, and so would be an empty card."""
    lone = [row for row in raw.rows if cells_filled(row) == 1]
    return "id" in roles and 0 < len(lone) < len(raw.rows) and all(row[roles["id"].index] for row in lone)


def _has_headings(raw: RawTable, name: ColumnProfile | None) -> bool:
    """Whether every row of one cell is set out as a heading is: marked, or at the top of a run of full rows."""
    sizes = [cells_filled(row) for row in raw.rows]
    lone = [position for position, size in enumerate(sizes) if size == 1]
    if not lone or len(lone) * 2 >= len(sizes) or sizes.count(2) * 4 > len(sizes):
        return False

    last = max(position for position, size in enumerate(sizes) if size != 1)

    def is_heading(position: int) -> bool:
        row, line = raw.rows[position], raw.sources[position].line
        cell = next(filter(None, row))
        if cell.startswith(("#", "//", "--", "==", "**", "[")) or cell.endswith(":") or is_number(cell):
            return True
        if name is not None and not row[name.index]:
            return True
        if position > last and (raw.sources[last].line or 0) + 1 < (raw.sources[last + 1].line or 0):
            return True  # jottings, some way below the table
        after_gap = position == 0 or (raw.sources[position - 1].line or 0) + 1 < (line or 0)
        in_capitals = cell.isupper() and name is not None and name.share(str.isupper) < 0.5
        return in_capitals or (after_gap and len(lone) > 1 and sizes[position + 1 : position + 2] not in ([], [1]))

    return all(map(is_heading, lone))
