"""Which parts of a file are printed: the keys of a YAML or JSON file, tabs, or Markdown tables, that hold cards."""

from collections.abc import Sequence

from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.phrases import words
from punchboard.kit.bare.shape import is_markdown_tables
from punchboard.kit.bare.tabs import Sheet, is_named_aside, tabs_of
from punchboard.kit.bare.translations import languages_among
from punchboard.kit.column_shapes import ANSWERS
from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode
from punchboard.kit.tables.files import LIST_SUFFIXES
from punchboard.kit.tables.markdown_tables import alike_tables, tables_in
from punchboard.kit.tables.names import column_key, squashed
from punchboard.kit.tables.nested import CARD_LISTS, parts_of, rows_of
from punchboard.kit.tables.text_lines import text_lines
from punchboard.kit.tables.vocabulary import is_sentence
from punchboard.problems import Fault, Problems, excerpt, nearest, suggest

_OF_A_FILE = words("name title version author description language size")


def choose_sheets(guess: DeckGuess, typed: Sequence[str]) -> list[str]:
    """A name for each deck. One that is blank stands for the whole file."""
    sheets = _sheets_of(guess)
    names = [sheet.name for sheet in sheets]
    if any(name.lower() == "all" and name not in names for name in typed):
        return [sheet.name for sheet in sheets if sheet.is_table] or [""]
    if typed:
        _check_spelling(typed, names, guess)
        return list(dict.fromkeys(typed))
    if len(sheets) < 2 and guess.file.is_workbook:
        return [""]
    chosen = [sheet.name for sheet in sheets if sheet.is_cards]
    left = [sheet.name for sheet in sheets if sheet.is_table and not sheet.is_cards]
    what = "tab" if guess.file.is_workbook else "list" if guess.file.is_tree else "table"
    if chosen and left:
        read = "and any like it are" if what == "table" else "is" if len(chosen) == 1 else "are"
        message = f"Only {_listed(chosen)} {read} read. Left out: {_listed(left)}."
        hint = f"Name each {what} that you want with --sheet, or add --sheet all."
        likely = [sheet.name for sheet in sheets if sheet.is_cards or (sheet.is_table and sheet.may_be_cards)]
        if likely != chosen:
            wanted = ["all"] if len(likely) == len(chosen) + len(left) else likely
            guess.doubt("other-tabs", message, hint, tuple(word for name in wanted for word in ("--sheet", name)))
        else:
            guess.note("other-tabs", message, hint)
    elif len(chosen) > 1:
        guess.note("sheets", f"Each {what} is a deck: {_listed(chosen)}.", "To print fewer, name each with --sheet.")
    return chosen or [""]


def _check_spelling(typed: Sequence[str], names: Sequence[str], guess: DeckGuess) -> None:
    """Any other unknown name is left to the strict reader, which knows numbers and paths too."""
    known = set(map(column_key, names))
    unknown = [name for name in typed if column_key(name) not in known and not name.isdecimal() and "." not in name]
    meant = {name: nearest(name, names) for name in unknown}
    if unknown and all(meant.values()) and guess.file.is_workbook:
        message = f"{guess.file.name} has no tab {excerpt(unknown[0])}."
        mend = tuple(word for name in typed for word in ("--sheet", meant.get(name, name)))
        raise Fault("unknown-sheet", message, suggest(unknown[0], names), guess.source, mend)


def _listed(names: Sequence[str]) -> str:
    return ", ".join(map(excerpt, names[:24])) + (", ..." if len(names) > 24 else "")


def _sheets_of(guess: DeckGuess) -> list[Sheet]:
    if guess.file.is_workbook:
        return tabs_of(guess)
    if guess.file.is_tree:
        return _parts(guess.file.tree(guess.options, Problems()))
    return _markdown_tables(guess)


def _markdown_tables(guess: DeckGuess) -> list[Sheet]:
    """None, unless some are unlike the others."""
    if guess.file.suffix not in LIST_SUFFIXES or guess.typed.keys() & {"read_as", "header", "separator"}:
        return []
    text, file = guess.file.text(guess.options, Problems()), guess.file.name
    groups = alike_tables(list(tables_in(text_lines(text, file), file))) if is_markdown_tables(guess.file, text) else {}
    sheets: list[Sheet] = []
    for name, parts in groups.items():
        has_text = any(is_sentence(cell) for part in parts for row in part.rows for cell in row)
        sheets.append(Sheet(name, not sheets, is_table=True, may_be_cards=has_text and not is_named_aside(name)))
    return sheets if len(sheets) > 1 else []


def _parts(tree: Node) -> list[Sheet]:
    parts, path = parts_of(tree), ""
    # Inside a wrapper, such as `data`, there may be cards beside other things.
    while len(parts) == 1 and any(CARD_LISTS.fullmatch(squashed(key)) for key in parts_of(*parts.values())):
        ((key, inner),) = parts.items()
        parts, path = parts_of(inner), f"{path}{key}."
    rows = {key: found for key, part in parts.items() if (found := rows_of(part))}
    rows = {key: found for key, found in rows.items() if not _describes_the_file(parts[key])} or rows
    weights = {key: sum(map(_characters, found)) for key, found in rows.items()}
    if "note_models" in rows and "notes" in rows:  # CrowdAnki's
        return [Sheet(f"{path}notes", is_cards=True, is_table=True)]
    named = [key for key in rows if CARD_LISTS.fullmatch(squashed(key))]
    heaviest = max(named or rows, key=lambda key: (not is_named_aside(key), weights[key]), default="")
    if languages_among(rows) == len(rows) > 1:  # the same deck again in each
        return [Sheet(path + key, is_cards=not at, is_table=True) for at, key in enumerate(rows)]
    sheets = []
    for key, found in rows.items():
        alike = _likeness(found, rows[heaviest])
        if all(isinstance(row, ScalarNode) and row.isdecimal() for row in found[1:] or found) and key != heaviest:
            is_cards = False  # they point into another list
        elif "cards" in map(squashed, named):
            is_cards = key in named and alike
        else:
            is_cards = key in named or (not is_named_aside(key) and (alike or _are_cards(found)))
        is_table = isinstance(parts[key], ListNode) or alike or _are_cards(found)
        is_cards = is_cards or key == heaviest
        may_be_cards = len(found) > 8 or _are_cards(found) or any(isinstance(row, MapNode) for row in found)
        is_long = (len(found) > 8 and _are_cards(found)) or (alike and len(found) > len(rows[heaviest]))
        may_be_cards = may_be_cards and (not is_named_aside(key) or is_long)
        sheets.append(Sheet(path + key, is_cards, is_cards or is_table, may_be_cards))
    are_answered = {not ANSWERS.isdisjoint(map(squashed, _keys(found))) for found in rows.values()}
    are_alike = len(are_answered) == 1 and all(sheet.is_cards for sheet in sheets)
    if are_alike and len(sheets) > 1 and not named and not path:
        return [sheet._replace(is_cards=False) for sheet in sheets]  # they are the types of one deck
    return sheets


def _describes_the_file(part: Node) -> bool:
    return isinstance(part, MapNode) and all(
        isinstance(value, ScalarNode) and squashed(key) in _OF_A_FILE for key, value in part.items()
    )


def _characters(node: Node) -> int:
    if isinstance(node, ScalarNode):
        return len(node)
    return sum(map(_characters, node.values() if isinstance(node, MapNode) else node))


def _keys(rows: Sequence[Node]) -> set[str]:
    return {key for row in rows[:20] if isinstance(row, MapNode) for key in row}


def _likeness(rows: Sequence[Node], others: Sequence[Node]) -> bool:
    keys, other_keys = _keys(rows), _keys(others)
    if keys == other_keys == {"name", "text"}:  # settings take this shape too
        return _are_cards(rows)
    return len(keys & other_keys) * 2 >= len(keys | other_keys)


def _are_cards(rows: Sequence[Node]) -> bool:
    cells = [cell for row in rows[:20] for cell in (row.values() if isinstance(row, MapNode) else [row])]
    sentences = sum(isinstance(cell, ScalarNode) and is_sentence(cell) for cell in cells)
    return sentences * 2 >= len(rows[:20])
