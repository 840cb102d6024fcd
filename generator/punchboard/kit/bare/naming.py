"""The steps of the guess at a bare table's columns that settle what its cards are called."""

from collections.abc import Sequence

from punchboard.kit.bare.column_choices import ColumnChoices
from punchboard.kit.bare.column_signs import (
    are_clauses,
    has_digits,
    names_every_card,
    spells_out,
)
from punchboard.kit.bare.phrases import Pointer, pointers
from punchboard.kit.bare.profile import ColumnProfile
from punchboard.kit.bare.serial_names import are_keys_of_entries, are_serials, may_be_figures
from punchboard.lazy_patterns import lazy_pattern

_SPELT_KEY = lazy_pattern(r"[a-z]{3,}(?:_[a-z]+)*")


def _is_capitalised(cell: str) -> bool:
    return cell[0].isupper() and not has_digits(cell) and "_" not in cell


def _is_the_usual_title(column: ColumnProfile, rare: ColumnProfile) -> bool:
    """Entries that were typed one by one may say `titre` in most, and `title` in a few."""
    are_apart = not any(cell and other for cell, other in zip(column.sample, rare.sample, strict=True))
    return are_apart and column.filled > rare.filled and Pointer("name", True) in pointers(column.header)


class ColumnNaming(ColumnChoices):
    def _drop_serial_name(self) -> None:
        """Entries that are kept under numbers have a better name, or need none."""
        key = self._roles.get("name")
        if not key or "name" in self._decided or not are_serials(key) or not are_keys_of_entries(self._guess, key):
            return
        is_titled = any(pointer.role == "name" for each in self._free() for pointer in pointers(each.header))
        is_worded = any(each.is_prose or are_clauses(each) for each in self._columns)
        if is_titled or (is_worded and not may_be_figures(key)):
            del self._roles["name"]
            self._give("id", key)
            if self._roles.get("id") is not key or not key.is_numbers:
                self._leave_off(key)

    def _take_files_as_pictures(self) -> None:
        """A list of pictures' files, with at most their copies, is of finished cards."""
        files = self._roles.get("name") or next(iter(self._free()), None)
        if not files or not files.is_pictures or self._decided & {"name", "front", "art"}:
            return
        others = [each for each in self._columns if each.cells and each is not files]
        is_alone = all(each is self._roles.get("count") or (not each.header and each.is_numbers) for each in others)
        if is_alone and (files is self._roles.get("name") or not files.header):
            self._roles.pop("name", None)
            self._give("front", files)

    def _take_title_over_key(self) -> None:
        """`oak-shield` names a card for a program, where another column has Oak Shield."""
        key = self._roles.get("name")
        title = next((column for column in self._free() if key and spells_out(key, column)), None)
        if key and title and "name" not in self._decided:
            self._roles["name"] = title
            if key.mean_length < 5 and self._lacks("id"):  # A1 and B3 say which cards make a set
                self._give("id", key)
            else:
                self._leave_off(key)
        elif key and key.filled < 0.6 and "name" not in self._decided:  # a second title, which only some cards have
            fuller = (each for each in self._free() if names_every_card(each, key) or _is_the_usual_title(each, key))
            self._roles["name"] = next(fuller, key)

    def _take_first_as_name(self, by_cells: Sequence[ColumnProfile]) -> None:
        """Titles that head every row are names, even under Flavour, if no other column tells the cards apart."""
        first, name = self._columns[0], self._roles.get("name")
        is_poor = name is None or (name in by_cells and name.variety < 1)
        are_titles = first.is_short_words and first.variety == 1 and first.share(str.istitle) > 0.7
        if is_poor and are_titles and self._roles.get("flavour") is first and not self._decided & {"name", "flavour"}:
            self._roles["name"] = self._roles.pop("flavour")

    def _take_id_as_name(self) -> None:
        """Where a program keeps its names elsewhere, `heavy_shields` is the nearest thing."""
        key = self._roles.get("id")
        if not key or not self._lacks("name") or "id" in self._decided:
            return
        are_titles = key.share(_is_capitalised) > 0.7 and key.share(lambda cell: " " in cell) > 0.3
        if are_titles or key.share(_SPELT_KEY.fullmatch) > 0.9:
            self._roles["name"] = self._roles.pop("id")

    def _take_subject(self) -> None:
        """In a deck about typefaces or players, what would be a setting or a credit heads every row of figures."""
        first = next((each for each in self._columns if not each.is_numbers), self._columns[0])
        are_names = first.is_short_words and first.variety == first.filled == 1 and first.share(_is_capitalised) == 1
        is_guessed_off = first.reference in self._left_off.guessed and first in self._hidden
        are_facts = any(each.is_numbers for each in self._free()) and not any(each.is_prose for each in self._columns)
        if (is_guessed_off or first.name == "player") and are_names and are_facts and self._lacks("name"):
            if is_guessed_off:
                self._bring_back(first)
            self._give("name", first)
