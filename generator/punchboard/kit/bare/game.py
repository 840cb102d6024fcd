"""A bare file and the options typed with it -> the keys of a game."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from punchboard.kit.bare.art import guess_pictures
from punchboard.kit.bare.bookkeeping import LeftOff
from punchboard.kit.bare.card_lines import guess_card_lines
from punchboard.kit.bare.columns import guess_columns
from punchboard.kit.bare.doubtful import offer_to_hide, offer_to_show
from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.markup import guess_markup
from punchboard.kit.bare.named_art import guess_named_pictures, offer_back, weigh_art_as_faces
from punchboard.kit.bare.of_play import rules_of
from punchboard.kit.bare.other_roles import offer_other_roles
from punchboard.kit.bare.part_roles import guess_parts
from punchboard.kit.bare.pasted_art import guess_pasted_pictures, offer_strays, tell_of_unplaced_pictures
from punchboard.kit.bare.profile import ColumnProfile, profiles_of
from punchboard.kit.bare.rows import guess_rows, is_in_sections, is_on_its_side, is_separate_lists, running_share
from punchboard.kit.bare.shape import guess_shape
from punchboard.kit.bare.sheets import choose_sheets
from punchboard.kit.bare.unread import tell_of_unread
from punchboard.kit.column_shapes import LAYOUT_KEYS
from punchboard.kit.folder import Folder
from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode, node_of
from punchboard.kit.tables import TableFile, column_key
from punchboard.kit.tables.clozes import column_of_clozes
from punchboard.kit.tables.lists import has_bad_syntax
from punchboard.kit.tables.roles import unused
from punchboard.kit.tables.rows import RawTable, keys_of
from punchboard.problems import Fault, Problems, Source


def guess_decks(file: TableFile, folder: Folder, typed: MapNode, problems: Problems) -> MapNode:
    """The game's components. `typed` holds deck keys, but `sheet` may be a list, and `show` undoes a guess to hide."""
    source = Source(file.name)
    left_off = LeftOff(hide=_values(typed.get("hide")), show=_values(typed.get("show")))
    common = MapNode([pair for pair in typed.items() if pair[0] not in ("sheet", "hide", "show")], typed.source)
    if file.is_tree:
        common = _forgiving(file, common)
    chooser = DeckGuess(file, common, problems)
    sheets = choose_sheets(chooser, _values(typed.get("sheet")))
    guesses = [DeckGuess(file, common, problems, alone=len(sheets) == 1) for _ in sheets]
    tables = [_first_reading(guess, sheet) for guess, sheet in zip(guesses, sheets, strict=True)]
    _share_out_columns(guesses, tables)
    decks: list[tuple[str, Node]] = []
    taken: set[str] = set()
    for guess, sheet, raw in zip(guesses, sheets, tables, strict=True):
        if len(sheets) > 1:
            guess.keys["title"] = _title(sheet)
        if raw is not None and raw.headers:
            _guess_deck(guess, raw, folder, left_off)
        # The first is named after the file whatever its tab, so that --set and --since can count on that name.
        name = unused(sheet.replace(".", " ") if decks else PurePosixPath(file.name).stem, taken)
        decks.append((ScalarNode(name, source), guess.node()))
    left_off.report(source, problems)
    tell_of_unplaced_pictures(guesses, tables)
    return MapNode(decks, source)


def _forgiving(file: TableFile, typed: MapNode) -> MapNode:
    """The typed keys, with leave to mend the file's syntax if it cannot be read as it is."""
    options = DeckGuess(file, typed, Problems()).options
    if has_bad_syntax(lambda found: file.tree(options, found)):
        allowed = [*_values(typed.get("allow")), "loose-syntax"]
        return MapNode([*typed.items(), ("allow", node_of(allowed, typed.source))], typed.source)
    return typed


def _values(node: Node | None) -> Sequence[ScalarNode]:
    entries = node if isinstance(node, ListNode) else [node]
    return [entry for entry in entries if isinstance(entry, ScalarNode)]


def _title(sheet: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", sheet)
    return spaced[:1].upper() + spaced[1:]


def _first_reading(guess: DeckGuess, sheet: str) -> RawTable | None:
    """None if the file cannot be read. The strict reader then meets the same fault, and reports it."""
    if sheet:
        guess.keys["sheet"] = sheet
    found = Problems()
    try:
        guess_card_lines(guess)
        guess_shape(guess)
        guess_pasted_pictures(guess)
        raw = guess.file.raw(guess.options, found)
        may_differ = (
            raw.spreadsheet and guess.options.read_as == "table" and not guess.typed.keys() & {"read_as", "columns"}
        )
        if may_differ and is_on_its_side(raw):
            guess.keys["read_as"] = "columns"
            message = "One column looks like headers, so each of the others is read as a card."
            guess.offer("turned", message, "If each row is a card, add --read-as table.", ("--read-as", "table"))
            raw = guess.file.raw(guess.options, found)
        elif may_differ and is_separate_lists(raw, profiles_of(raw)):
            guess.keys["read_as"] = "cells"
            message = "The columns are read as separate lists, with one card to a cell."
            guess.doubt("doubtful-shape", message, "Each row may be one card.", ("--read-as", "table"))
            raw = guess.file.raw(guess.options, found)
        elif raw.spreadsheet and "lone_rows" not in guess.typed and any(raw.headers) and is_in_sections(raw):
            guess.keys["lone_rows"] = "group"
            message = "Each row of one cell is a heading, and gives the cards below it their type."
            guess.offer("sections", message, "Those rows may be cards.", ("--lone-rows", "keep"))
            raw = guess.file.raw(guess.options, found)
        elif raw.spreadsheet and "lone_rows" not in guess.typed and running_share(raw) > 0.8:
            guess.keys["lone_rows"] = "join"
            message = "Each row that holds only text is read as more of the card above it."
            guess.offer("sections", message, "Those rows may be cards.", ("--lone-rows", "keep"))
            raw = guess.file.raw(guess.options, found)
        if guess_parts(guess, raw):
            raw = guess.file.raw(guess.options, found)
        if "markup" not in guess.typed and column_of_clozes(raw) is not None:
            guess.keys["markup"] = "cloze"
            message = "Each cloze is a blank, with its answer on the back."
            guess.note("markup", message, "To print the answers in place, add --markup convert.")
            raw = guess.file.raw(guess.options, found)
    except Fault:
        return None
    if any(problem.code == "duplicate-key" for problem in found):
        guess.add("allow", "duplicate-key")
    return raw


def _share_out_columns(guesses: Sequence[DeckGuess], tables: Sequence[RawTable | None]) -> None:
    """--column is for the decks that have the column. If none has, the strict reader says so."""
    for role, header in guesses[0].typed.get("columns", {}).items():
        having = [raw is not None and column_key(header) in keys_of(raw, Problems()) for raw in tables]
        for guess, has_it in zip(guesses, having, strict=True):
            if any(having) and not has_it:
                guess.forget_column(role)


def _guess_deck(guess: DeckGuess, raw: RawTable, folder: Folder, left_off: LeftOff) -> None:
    columns = profiles_of(raw)
    roles = guess_columns(guess, raw, columns, left_off)
    guess_rows(guess, raw, columns, roles)
    guess_pictures(guess, folder, roles)
    guess_named_pictures(guess, folder, columns, roles)
    weigh_art_as_faces(guess, folder, columns, roles)
    offer_strays(guess, columns, roles)
    offer_back(guess, folder, roles)
    _colour_by_layout(guess, columns, roles, left_off)
    offer_to_hide(guess, columns, roles, left_off)
    offer_to_show(guess, columns, roles, left_off)
    offer_other_roles(guess, columns, roles)
    guess_markup(guess, columns, roles)
    tell_of_unread(guess, raw)


def _colour_by_layout(
    guess: DeckGuess, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile], left_off: LeftOff
) -> None:
    """Another tool's name for each card's design may be all that sorts them. It is printed if their text uses it."""
    if "type" in roles or "type" in guess.typed.get("columns", {}) or any(each.key == "type" for each in columns):
        return
    layouts = (each for each in columns if each.key in LAYOUT_KEYS and each.reference in left_off.guessed)
    if layout := next((each for each in layouts if len(each.distinct) > 1 and each.variety <= 0.5), None):
        guess.keys.setdefault("columns", {})["type"] = layout.reference
        said = set(re.findall(r"\w+", rules_of(columns, roles)))
        if layout.share(lambda kind: kind.casefold() in said) > 0.5:
            guess.keys["hide"].remove(layout.reference)
            del left_off.guessed[layout.reference]
