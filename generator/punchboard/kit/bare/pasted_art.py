"""Whether the pictures inside a workbook are its cards' own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.profile import ColumnProfile, profiles_of
from punchboard.kit.packed import is_packed
from punchboard.kit.picture_search import is_there
from punchboard.kit.tables.rows import RawTable
from punchboard.problems import Problems


def guess_pasted_pictures(guess: DeckGuess) -> None:
    file = guess.file
    if file.is_workbook and file.workbook.pictures and is_there(file.folder, file.name):  # not one that is linked
        raw = file.raw(replace(guess.options, pasted_pictures=True), Problems())
        columns = profiles_of(raw)
        pasted = [each for each in columns if each.share(is_packed) > 0.5]
        has_files = any(each.is_pictures and each not in pasted for each in columns)  # of which these are thumbnails
        if not has_files and any(each.header or len(each.cells) > 1 for each in pasted):
            guess.keys["pasted_pictures"] = "yes"


def are_strays(column: ColumnProfile) -> bool:
    """Under no header, pictures beside a few of the rows may be mock-ups."""
    return not column.header and column.filled <= 0.5 and column.share(is_packed) == 1


def offer_strays(guess: DeckGuess, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]) -> None:
    if "art" not in roles and (strays := next(filter(are_strays, columns), None)):
        message, mend = "The pictures beside some of the rows are not printed.", ("--column", f"art={strays.reference}")
        guess.offer("pasted-pictures", message, "They may be those cards' art.", mend)


def _placed_in(raw: RawTable) -> set[str]:
    return {cell for row in raw.rows for cell in row if is_packed(cell)}


def tell_of_unplaced_pictures(guesses: Sequence[DeckGuess], tables: Sequence[RawTable | None]) -> None:
    first = guesses[0]
    if not (first.file.is_workbook and first.file.workbook.pictures):
        return
    placed = {name for raw in tables if raw for name in _placed_in(raw)}
    left = first.file.workbook.pictures - len(placed)
    if left > 1:  # One is likely a logo.
        message = f"{f'Another {left:,}' if placed else f'The {left:,}'} pictures inside the workbook are not printed."
        hint = "Put each on its card's row, or save them in a folder beside it, each named after its card."
        first.problems.warning("pasted-pictures", message, first.source, hint)
