"""A bare file and the options typed with it -> the keys of a game."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import PurePosixPath

from punchboard.kit.bare.art import guess_pictures
from punchboard.kit.bare.bookkeeping import LeftOff
from punchboard.kit.bare.columns import guess_columns
from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.profile import ColumnProfile, profiles_of
from punchboard.kit.bare.shape import guess_shape
from punchboard.kit.bare.sheets import choose_sheets
from punchboard.kit.folder import Folder
from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode
from punchboard.kit.picture_search import PICTURE_ROLES
from punchboard.kit.tables import TableFile
from punchboard.kit.tables.foreign_markup import converted, first_mark
from punchboard.kit.tables.roles import unused
from punchboard.problems import Fault, Problems, Source, excerpt


def guess_decks(file: TableFile, folder: Folder, typed: MapNode, problems: Problems) -> MapNode:
    """The game's components. `typed` holds deck keys, but `sheet` may be a list, and `show` undoes a guess to hide."""
    source = Source(file.name)
    left_off = LeftOff(hide=_values(typed.get("hide")), show=_values(typed.get("show")))
    common = MapNode([pair for pair in typed.items() if pair[0] not in ("sheet", "hide", "show")], typed.source)
    sheets = choose_sheets(DeckGuess(file, common, problems), _values(typed.get("sheet")))
    decks: list[tuple[str, Node]] = []
    taken: set[str] = set()
    for sheet in sheets:
        guess = DeckGuess(file, common, problems)
        if sheet:
            guess.keys["sheet"] = sheet
        if len(sheets) > 1:
            guess.keys["title"] = sheet[:1].upper() + sheet[1:]
        with suppress(Fault):  # the strict reader meets it again, and reports it
            _guess_deck(guess, folder, left_off)
        # The first is named after the file whatever its tab, so that --set and --since can count on that name.
        name = unused(sheet if decks else PurePosixPath(file.name).stem, taken)
        decks.append((ScalarNode(name, source), guess.node()))
    left_off.report(source, problems)
    return MapNode(decks, source)


def _values(node: Node | None) -> Sequence[ScalarNode]:
    entries = node if isinstance(node, ListNode) else [node]
    return [entry for entry in entries if isinstance(entry, ScalarNode)]


def _guess_deck(guess: DeckGuess, folder: Folder, left_off: LeftOff) -> None:
    guess_shape(guess)
    found = Problems()
    raw = guess.file.raw(guess.options, found)
    if any(problem.code == "duplicate-key" for problem in found):
        guess.add("allow", "duplicate-key")
    columns = profiles_of(raw)
    roles = guess_columns(guess, raw, columns, left_off)
    guess_pictures(guess, folder, roles)
    _guess_markup(guess, columns, roles)


def _guess_markup(guess: DeckGuess, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]) -> None:
    if "markup" in guess.typed:
        return
    pictures = [roles[role] for role in PICTURE_ROLES if role in roles and (role == "art" or roles[role].is_pictures)]
    for column in columns:
        if column in pictures or column.reference in guess.keys.get("hide", ()):
            continue
        if cell := next((cell for cell in column.distinct if converted(cell) != cell), None):
            guess.keys["markup"] = "convert"
            message = f"Another tool's markup, such as {excerpt(first_mark(cell))}, is read as formatting."
            guess.note("markup", message, "To print it as typed, add --markup keep.")
            return
