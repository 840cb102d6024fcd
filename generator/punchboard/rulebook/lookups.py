"""Finds the rows and spaces that a rulebook names."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from punchboard.kit import sandbox
from punchboard.kit.fields import Namespace, Scope, as_text, holds
from punchboard.kit.model import Board, BoardSpace, Component, Kit
from punchboard.kit.tables import column_key
from punchboard.problems import Fault, excerpt, suggest

_ROWS_A_STEP = 20


class Lookups:
    def __init__(self, kit: Kit, scope: Scope) -> None:
        self._kit, self._components = kit, scope["components"]
        self._spaces: dict[str, dict[str, Namespace]] = {}
        self._owners: dict[int, Component] = {}

    def component(self, name: Any) -> Component:
        if (found := self._kit.components.get(str(name))) is None:
            message = f"The kit has no component {excerpt(str(name))}."
            raise Fault("unknown-component", message, suggest(str(name), self._kit.components))
        return found

    def owner(self, row: Any) -> Component:
        """The component that a row came from."""
        if not self._owners:
            parts = self._kit.components.items()
            self._owners = {id(row): part for name, part in parts for row in self._components[name]["rows"]}
        if id(row) not in self._owners:
            shown = "This" if isinstance(row, Namespace) else excerpt(str(row))
            raise Fault("bad-figure", f"{shown} is not a row.", "Find one with row('cards', name='...').")
        return self._owners[id(row)]

    def rows(self, name: Any, /, **wanted: Any) -> tuple[Namespace, ...]:
        return _matching(self._components[self.component(name).name]["rows"], wanted, False)

    def row(self, name: Any, number: Any = 1, /, **wanted: Any) -> Namespace:
        if not isinstance(number, int):
            hint = f"Give its number, or name the column, as in row('{name}', name={excerpt(str(number))})."
            raise Fault("bad-field", f"{excerpt(str(number))} is not a row's number.", hint)
        found = self.rows(name, **wanted)
        if not found:
            raise _none("row", name, self.rows(name), wanted)
        if not 1 <= number <= len(found):
            raise Fault("unknown-row", f"There is no row {number} of '{name}'.", f"Use 1 to {len(found)}.")
        return found[number - 1]

    def count(self, name: Any, /, **wanted: Any) -> int:
        return sum(row["count"] for row in self.rows(name, **wanted))

    def spaces(self, name: Any, /, **wanted: Any) -> tuple[Namespace, ...]:
        return _matching(list(self._spaces_of(name).values()), wanted, True)

    def space(self, name: Any, which: Any = None, /, **wanted: Any) -> Namespace:
        among = self._spaces_of(name)
        listed = list(among.values()) if which is None else [among[self.place(name, which).id]]
        if not (found := _matching(listed, wanted, True)):
            raise _none("space", name, listed, wanted)
        return found[0]

    def place(self, name: Any, which: Any) -> BoardSpace:
        """The space that an id, or a result of space(), stands for."""
        spaces = self.board(name).spaces
        typed = str(which["space"] if isinstance(which, Namespace) and "space" in which else which).strip()
        found = spaces.get(typed) or next((at for at in spaces.values() if at.id.casefold() == typed.casefold()), None)
        if found is None:
            hint = f"Its spaces run from {next(iter(spaces))} to {list(spaces)[-1]}; blocked ones do not count."
            raise Fault("unknown-space", f"'{name}' has no space {excerpt(typed)}.", hint)
        return found

    def board(self, name: Any) -> Board:
        if (graph := self.component(name).board) is None:
            boards = [part.name for part in self._kit.components.values() if part.board]
            raise Fault("bad-field", f"'{name}' is not a board.", suggest(str(name), boards) or "The kit has none.")
        return graph

    def _spaces_of(self, name: Any) -> dict[str, Namespace]:
        if (name := str(name)) not in self._spaces:
            self._spaces[name] = {
                at.id: Namespace(f"a space of {name}", {**{key: cells[key] for key in cells}, "links": at.links})
                for at, cells in zip(self.board(name).spaces.values(), self._components[name]["spaces"], strict=True)
            }
        return self._spaces[name]


def column_of(entry: Namespace, name: Any) -> str:
    """A column by its key or by its header."""
    for key in (str(name), column_key(str(name))):
        if key in entry:
            return key
    raise Fault("unknown-column", f"There is no column {excerpt(str(name))}.", suggest(str(name), entry))


def _matching(entries: Sequence[Namespace], wanted: Mapping[str, Any], by_word: bool) -> tuple[Namespace, ...]:
    sandbox.spend(len(entries) * len(wanted) / _ROWS_A_STEP)
    found = list(entries)
    for name, value in wanted.items() if entries else ():
        key, text = column_of(entries[0], name), as_text(value).strip().casefold()
        found = [entry for entry in found if _matches(as_text(entry[key]).strip().casefold(), value, text, by_word)]
    return tuple(found)


def _matches(cell: str, value: Any, text: str, by_word: bool) -> bool:
    if isinstance(value, bool):
        return holds(cell) == value
    if isinstance(value, int | float) and re.fullmatch(r"[+-]?[0-9]{1,15}(\.[0-9]{1,15})?", cell):
        return float(cell) == value
    if by_word and text in re.findall(r"[^\s,;/+]+", cell):
        return True
    # As loosely as the rules match, or a row that is played could be missing from the book.
    return re.sub(r"(?<=\w)[\s_-]+(?=[^\W\d])", "", cell) == re.sub(r"(?<=\w)[\s_-]+(?=[^\W\d])", "", text)


def _none(what: str, name: Any, entries: Sequence[Namespace], wanted: Mapping[str, Any]) -> Fault:
    terms = " and ".join(f"{key} {excerpt(as_text(value))}" for key, value in wanted.items())
    hint = "Change the rulebook to name one that is there."
    for key, value in wanted.items():
        if entries and not _matching(entries, {key: value}, what == "space"):
            cells = {as_text(entry[column_of(entry, key)]): None for entry in entries}
            hint = suggest(as_text(value), filter(None, cells)) or hint
    wanted_one = f"{what} with {terms}" if terms else what
    return Fault(f"unknown-{what}", f"'{name}' has no {wanted_one}.", hint)
