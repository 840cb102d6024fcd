"""The roles and hidden columns that are chosen so far, and the keys that make the strict reader choose the same."""

from collections.abc import Mapping, Sequence

from punchboard.kit.bare import bookkeeping
from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.profile import ColumnProfile
from punchboard.kit.tables.roles import Roles, unused
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.vocabulary import ROLES
from punchboard.problems import Problems


class ColumnChoices:
    """A subclass makes the guesses. None overrules what was typed."""

    def __init__(
        self, guess: DeckGuess, raw: RawTable, columns: Sequence[ColumnProfile], left_off: bookkeeping.LeftOff
    ) -> None:
        self._guess, self._raw, self._columns, self._left_off = guess, raw, columns, left_off
        self._typed: Mapping[str, str] = {**guess.keys.get("columns", {}), **guess.typed.get("columns", {})}
        self._decided = {role.strip().lower().replace("flavor", "flavour") for role in self._typed}
        self._roles = self._strict_roles(self._typed, implied=False)
        self._hidden = [column for column in columns if left_off.is_hidden(column)]

    def _strict_roles(self, chosen: Mapping[str, str], implied: bool) -> dict[str, ColumnProfile]:
        raw = self._raw
        roles = Roles(raw.headers, [column.key for column in self._columns], raw.rows, raw.source, Problems())
        roles.overrule(chosen)
        roles.recognise()
        if implied and raw.spreadsheet:
            roles.imply_name()
        return {role: self._columns[index] for role, index in roles.found.items()}

    def _free(self) -> list[ColumnProfile]:
        taken = [*self._roles.values(), *self._hidden]
        return [column for column in self._columns if column.cells and column not in taken]

    def _lacks(self, role: str) -> bool:
        return role not in self._roles and role not in self._decided

    def _give(self, role: str, column: ColumnProfile | None) -> None:
        if column and self._lacks(role):
            self._roles[role] = column

    def _leave_off(self, column: ColumnProfile) -> None:
        if column.cells and column not in self._hidden and not self._left_off.is_shown(column):
            self._hidden.append(column)
            self._left_off.guessed[column.reference] = None

    def _bring_back(self, column: ColumnProfile) -> None:
        self._hidden.remove(column)
        del self._left_off.guessed[column.reference]

    def _write(self) -> None:
        """Names only the roles that the strict reader would give otherwise."""
        written: dict[str, str] = self._guess.keys.pop("columns", {})
        while True:
            strict = self._strict_roles({**written, **self._typed}, implied=True)
            differing = [role for role in ROLES if strict.get(role) is not self._roles.get(role)]
            differing = [role for role in differing if role not in written and role not in self._decided]
            if not differing:
                break
            written |= {role: self._roles[role].reference if role in self._roles else "none" for role in differing}
        if written:
            self._guess.keys["columns"] = written
        if self._hidden:
            self._guess.add("hide", *map(self._final_name, sorted(self._hidden, key=lambda each: each.index)))

    def _final_name(self, column: ColumnProfile) -> str:
        """A column that is headed Type loses that key when another column is the type."""
        if self._roles.get(column.key, column) is column:
            return column.reference
        return unused(column.key, {each.key for each in self._columns})
