"""Whether a file is a table, a list or a tree."""

import re
from collections import Counter

from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.header_row import SAMPLE_LINES, guess_header
from punchboard.kit.bare.list_shape import AS_LIST, TIME_OF_DAY, follows_names, guess_list
from punchboard.kit.bare.phrases import is_header
from punchboard.kit.bare.quiz_signs import is_a_typed_quiz
from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode
from punchboard.kit.read_options import NAME_OF_SEPARATOR, SEPARATOR_NAMES, TREE_SHAPES
from punchboard.kit.tables.delimited import ONE_COLUMN, rows_on_one_line, separator_inside_cells
from punchboard.kit.tables.drawn_tables import BOXED, UNDERLINED, is_boxed, is_underlined
from punchboard.kit.tables.files import LIST_SUFFIXES, TableFile
from punchboard.kit.tables.grid import CellGrid, GridLine
from punchboard.kit.tables.groups import groups_in
from punchboard.kit.tables.headers import header_position, is_comment_row
from punchboard.kit.tables.labelled import labels_in
from punchboard.kit.tables.lists import grid_of
from punchboard.kit.tables.markdown_tables import tables_in
from punchboard.kit.tables.names import squashed
from punchboard.kit.tables.nested import are_records, holds_card_lists, named_part, rows_of
from punchboard.kit.tables.roles import known_headers
from punchboard.kit.tables.text_lines import ANKI_STARTS, is_comment, text_lines
from punchboard.kit.tables.vocabulary import USUAL_NAMES, is_number, is_sentence
from punchboard.kit.tables.whole_entries import entries_of, list_only_words, seem_whole
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Problems, excerpt

_SAMPLE_WIDTH = 1000  # characters; a table's row may be longer than a list's line can be
_SAMPLE_CHARACTERS = 50_000
_ANKI_SEPARATOR = lazy_pattern(r"(?m)^#separator: ?(\w+|\S)")
_COUNT_THEN_NAME = lazy_pattern(r"(?m)^(?:SB: *)?\d{1,3}[x×]?[ \t]+[^\d\s,;|][^\t\n]*$")
_UNUSUAL_SEPARATORS = ":#~^@/"
_SPACED_SIGNS = (" - ", " – ", " — ", " / ", " :: ")
# Of a date, a ratio, a tag, a choice of words or a path.
_OTHER_SLASH = lazy_pattern(r"\d/[-+]?\d|</| [a-z]+/[a-z]+/|/[\w -]{1,80}\.[A-Za-z]{2,4}\b")
_GAP = lazy_pattern(r"(?<=[^\s.!?])[ \xa0]{2,}(?=[^\s#])")  # some people type two spaces after a sentence
_QUOTED = lazy_pattern(r'"[^"]*"')


def guess_shape(guess: DeckGuess) -> None:
    file = guess.file
    if file.is_workbook:
        guess_header(guess, file.workbook.grid(guess.options))
    elif file.is_tree and not (file.is_text and guess.typed.get("read_as", "nested") not in TREE_SHAPES):
        _guess_tree(guess, file.tree(guess.options, Problems()))
    else:
        _guess_text(guess, file.text(guess.options, Problems())[:_SAMPLE_CHARACTERS])


def _guess_tree(guess: DeckGuess, tree: Node) -> None:
    rows = tree if isinstance(tree, ListNode) else []
    lines = [row for row in rows if isinstance(row, ListNode) and all(isinstance(cell, ScalarNode) for cell in row)]
    if guess.file.is_text:  # Unless it says so, a text file is read as text.
        guess.keys["read_as"] = "nested"
    if lines and len(lines) == len(rows):
        guess_header(guess, grid_of(lines, guess.file.name))
    elif tree != "" and not (rows and all(map(_is_flat_row, rows))):
        guess.keys["read_as"] = "nested"
        if are_records(tree):
            guess.keys["header"] = "none"
        _guess_usual_count(guess, tree)
        part = named_part(tree, guess.options.sheet, guess.file.name)
        if "read_as" in guess.typed:
            return
        groups = groups_in(part)
        is_split = groups or len(rows_of(part)) > len(entries_of(part))
        if seem_whole(part, guess.options.sheet) and (is_split or list_only_words(rows_of(part))):
            guess.keys["read_as"] = "entries"
            other = ("--read-as", "groups" if groups else "nested")
            if is_split:
                guess.offer("groups", "Each entry is one card, with its lists on it.", "Each may be a pack.", other)
        elif groups and not holds_card_lists(part):
            guess.keys["read_as"] = "groups"
            message = "Each entry is read as a group of cards, and gives them their type."
            guess.offer("groups", message, "Or each may be one card.", ("--read-as", "nested"))


def _guess_usual_count(guess: DeckGuess, tree: Node) -> None:
    defaults = next((tree[key] for key in ("defaults", "default") if isinstance(tree, MapNode) and key in tree), None)
    for key, copies in defaults.items() if isinstance(defaults, MapNode) and "blank_count" not in guess.typed else ():
        if (
            squashed(key) in USUAL_NAMES["count"]
            and isinstance(copies, ScalarNode)
            and copies in map(str, range(2, 100))
        ):
            guess.keys["blank_count"] = copies
            message = f"A card with no count has {copies} copies, as the file's defaults say."
            guess.offer("blank-count", message, "", ("--blank-count", "1"))


def _is_flat_row(row: Node) -> bool:
    return isinstance(row, MapNode) and len(row) > 1 and all(isinstance(cell, ScalarNode) for cell in row.values())


def _guess_text(guess: DeckGuess, text: str) -> None:
    if not text.strip():
        return
    read_as = guess.typed.get("read_as") or ("table" if guess.typed.keys() & {"header", "separator"} else None)
    if read_as not in (None, "table", "cells", "columns", "merged"):
        return
    if text.startswith(ANKI_STARTS):
        if named := _ANKI_SEPARATOR.search(text):
            guess.keys["separator"] = named[1].lower()
        guess.keys["header"] = "none"
        return
    if not read_as and guess.file.suffix in LIST_SUFFIXES and is_a_typed_quiz(guess):
        guess.keys["read_as"] = "quiz"
        guess.offer("doubtful-shape", "Each question is one card.", "Or each line may be a card.", AS_LIST)
        return
    if "separator" not in guess.typed and (drawn := _drawn_with(text)):
        guess.keys["separator"] = drawn
        guess_header(guess, guess.file.grid(guess.options, Problems()))
        return
    if sign := next((sign for sign in ("\t", " - ", ",") if rows_on_one_line(text, sign)), ""):
        guess.keys |= {"separator": NAME_OF_SEPARATOR.get(sign, sign), "header": "none"}
        return
    if not read_as and is_markdown_tables(guess.file, text):
        guess.keys["read_as"] = "stacked"
        return
    starts = "\n".join(line[:_SAMPLE_WIDTH] for line in text.split("\n")[:SAMPLE_LINES])
    if not read_as and labels_in(text_lines(starts, guess.file.name)):
        guess.keys["read_as"] = "labelled"
        return
    if not read_as and "separator" not in guess.typed and (sign := _unusual_separator(text)):
        guess.keys["separator"] = NAME_OF_SEPARATOR.get(sign, sign)
        message = f"The cells are separated by {excerpt(sign) if sign.strip() else 'runs of spaces'}."
        guess.offer("separator", message, "Or each line is whole.", AS_LIST)
        guess_header(guess, guess.file.grid(guess.options, Problems()))
        return
    grid = guess.file.grid(guess.options, Problems())
    if "separator" not in guess.typed and (inner := separator_inside_cells(grid, guess.options.roles)):
        guess.keys["separator"] = NAME_OF_SEPARATOR[inner]
        grid = guess.file.grid(guess.options, Problems())
    if not read_as and _is_run_of_words(grid):
        guess.keys |= {"read_as": "cells", "header": "none"}
    elif not read_as and _is_wrapped_list(text):
        guess.keys |= {"read_as": "cells", "header": "none", "separator": NAME_OF_SEPARATOR[","]}
    elif read_as or (_is_table(guess, grid, text) and not _has_sections(guess, text)):
        guess_header(guess, grid)
        if not read_as and guess.keys.get("header") == "none" and _may_be_sentences(grid, text):
            guess.offer("doubtful-shape", "Each line is split at its commas.", "They may be a sentence's.", AS_LIST)
    else:
        guess_list(guess, text)
        if not read_as and guess.options.read_as == "list" and not guess.options.separator and _may_be_rows(grid):
            message = "Each line is printed whole, though most have the same separators."
            guess.offer("doubtful-shape", message, "They may be a table's rows.", ("--read-as", "table"))


def _drawn_with(text: str) -> str:
    lines = [line for line in text.split("\n")[:SAMPLE_LINES] if line.strip()]
    if is_boxed(text) and sum(line.lstrip()[0] in "+|" for line in lines) > 0.7 * len(lines):
        return BOXED
    return UNDERLINED if is_underlined("\n".join(lines[1:4])) else ""


def _may_be_sentences(grid: CellGrid, text: str) -> bool:
    lines = grid.lines[1:SAMPLE_LINES]  # the first may be a title
    if text.count(", ") * 2 <= text.count(","):
        return False
    has_numbers = any(is_number(cell) for line in lines for cell in line.cells)
    return grid.separator == "," and len({line.written for line in lines}) > 1 and not has_numbers


def _may_be_rows(grid: CellGrid) -> bool:
    lines = [line for line in grid.lines[:SAMPLE_LINES] if not is_comment_row(line)]
    widths = Counter(line.written for line in lines if line.written > 1)
    return len(lines) > 3 and max(widths.values(), default=0) >= 0.7 * len(lines)


def _unusual_separator(text: str) -> str:
    """A sign that comes twice or more on every line, as often on each, where no usual separator does."""
    lines = [line for line in text.split("\n")[:SAMPLE_LINES] if line.strip()]

    def is_regular(sign: str, least: int) -> bool:
        times, uses = Counter(line.count(sign) for line in lines).most_common(1)[0]
        return times >= least and uses >= 0.9 * len(lines)

    if len(lines) < 3 or any(is_regular(sign, 1) or known_headers(lines[0].split(sign), {}) > 1 for sign in ",;\t|"):
        return ""
    unquoted = [_QUOTED.sub("", line) for line in lines]
    if any(sign in unquoted[0] and len({line.count(sign) for line in unquoted}) == 1 for sign in ",;\t"):
        return ""
    gaps = {len(_GAP.findall(line)) for line in lines}
    if len(gaps) == 1 and min(gaps) > 1 and not any(map(is_comment, lines)):
        return SEPARATOR_NAMES["gap"]
    if spaced := next((sign for sign in _SPACED_SIGNS if is_regular(sign, 2)), ""):
        return spaced
    if TIME_OF_DAY.search(text):
        return ""
    inside = [sign for sign in _UNUSUAL_SEPARATORS if sign * 2 not in text and not lines[0].startswith(sign)]
    if _OTHER_SLASH.search(text):
        inside = [sign for sign in inside if sign != "/"]
    tight = [sign for sign in inside if max(text.count(f"{sign} "), text.count(f" {sign}")) < len(lines)]
    return next((sign for sign in tight if is_regular(sign, 2)), "")


def is_markdown_tables(file: TableFile, text: str) -> bool:
    """Where each card has a section, a small table in it holds that card's own cells."""
    if file.suffix not in LIST_SUFFIXES or "|" not in (text := text[:_SAMPLE_CHARACTERS]):
        return False
    parts = list(tables_in(text_lines(text, file.name), file.name))
    firsts = [row[0] for part in parts for row in part.rows]
    are_cells = len(parts) > 1 and len(set(firsts)) * 2 <= len(firsts) and all(len(part.headers) == 2 for part in parts)
    said = sum(len(cell) + 3 for part in parts for row in part.rows for cell in row)
    return not are_cells and len(firsts) > len(parts) and said * 4 > len(" ".join(text.split()))


def _has_sections(guess: DeckGuess, text: str) -> bool:
    return guess.file.suffix == ".md" and text.count("\n#") > 1


def _is_run_of_words(grid: CellGrid) -> bool:
    """A whole list typed on one line."""
    if len(grid.lines) != 1:
        return False
    cells = grid.lines[0].cells
    if grid.separator != "," and sum(map(is_sentence, cells)) * 2 > len(cells) > 3:
        return True
    return grid.lines[0].filled >= 8 and known_headers(cells, {}) * 4 < len(cells) and not any(map(is_sentence, cells))


def _is_wrapped_list(text: str) -> bool:
    """A few words and a comma, over and over, from one line into the next."""
    *lines, last = (" ".join(line.split()) for line in text.strip().split("\n"))
    cells = [cell.strip() for line in (*lines, last) for cell in line.rstrip(",").split(",")]
    are_words = all(cell and cell.count(" ") < 3 and not is_number(cell) for cell in cells)
    runs_on = bool(lines) and all(line.endswith(",") and ", " in line for line in lines) and not last.endswith(",")
    is_table = len({line.rstrip(",").count(",") for line in (*lines, last)}) == 1 or known_headers(cells[:3], {}) > 1
    return runs_on and are_words and len(cells) >= 8 and not is_table


def _is_table(guess: DeckGuess, grid: CellGrid, text: str) -> bool:
    lines = [line for line in grid.lines[:SAMPLE_LINES] if not is_comment_row(line)]
    if not lines:
        return not grid.lines
    from_spreadsheet = guess.file.suffix not in LIST_SUFFIXES
    if grid.separator == ONE_COLUMN or all(len(line.cells) == 1 for line in lines):
        quoted = re.search(r'(?m)^".*[,;"].*"$|^"[^"\n]*$', text) is not None or text.count('\n"') * 2 > len(lines)
        named = known_headers(lines[0].cells, guess.options.roles) > 0 or is_header(lines[0].cells[0])
        padded = grid.separator != ONE_COLUMN
        return padded or (from_spreadsheet and (named or quoted)) or (named and bool(guess.options.roles))
    header = lines[header_position(lines, guess.options.roles)]
    if known_headers(header.cells, guess.options.roles) > 1 or sum(map(is_header, header.cells)) > 1:
        return True
    if len(_COUNT_THEN_NAME.findall(text)) * 2 > text.strip().count("\n") + 1 - text.count("\n\n"):
        return False
    widths = Counter(line.written for line in lines)
    spaced = text.count(f"{grid.separator} ") * 2 > text.count(grid.separator)
    if grid.separator in "\t|" or not spaced:
        return widths[1] < 0.4 * len(lines)
    if not from_spreadsheet and follows_names(": ", [line.cells[0] for line in lines]):
        return False
    # As people type them, commas and semicolons may be those of sentences.
    width, uses = widths.most_common(1)[0]
    running_on = sum(len(line.cells) > 1 and line.cells[1][:1].islower() and _ends_a_sentence(line) for line in lines)
    return width > 1 and uses >= 0.85 * len(lines) and running_on * 2 < len(lines)


def _ends_a_sentence(line: GridLine) -> bool:
    return is_sentence(" ".join(line.cells))
