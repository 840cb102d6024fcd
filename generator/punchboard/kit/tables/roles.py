"""What each column is for, from its header, its cells and the designer's own word."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

from punchboard.kit.model import Column
from punchboard.kit.nodes import source_of
from punchboard.kit.tables import vocabulary
from punchboard.kit.tables.grid import cells_filled
from punchboard.kit.tables.names import column_key, column_letter, squashed
from punchboard.kit.tables.vocabulary import NO, ROLES, USUAL_NAMES, YES, is_number, whole_number
from punchboard.problems import Problems, Source, excerpt, nearest, suggest

_ROLE_OF = {name: role for role, names in USUAL_NAMES.items() for name in names}
_MOST_LIKELY_COPIES = 30


def without_shared_start(headers: Sequence[str]) -> list[str]:
    """A template's fields may all start alike, as `ccgtitle` and `ccgtext` do, or `%VAR_name%` and `%VAR_cost%`."""
    shared = takewhile(lambda letters: len(set(letters)) == 1, zip(*filter(None, headers), strict=False))
    start = "".join(letters[0] for letters in shared)
    rest = [header.removeprefix(start).strip(" _%{}<>[]$") for header in headers]
    is_a_habit = len(start) > 2 and known_headers(rest, {}, roles_only=True) > 1 and rest.count("") == headers.count("")
    return rest if is_a_habit else list(headers)


def known_headers(cells: Iterable[str], chosen: Mapping[str, str], *, roles_only: bool = False) -> int:
    """How many of a line's cells are usual headers, or ones that the designer named."""
    named = {squashed(header) for header in chosen.values()} - {"", "none"}
    if not roles_only:
        named |= vocabulary.OTHER_HEADERS
    names = {squashed(cell) for cell in cells if 0 < len(cell) < 40}
    return sum(name in _ROLE_OF or name in named for name in names)


class Roles:
    """Gives each role to one column at most. `found` maps a role to its column's position."""

    def __init__(
        self,
        headers: Sequence[str],
        keys: Sequence[str],
        rows: Sequence[Sequence[str]],
        source: Source,
        problems: Problems,
    ) -> None:
        self.found: dict[str, int] = {}
        self._headers, self._keys, self._rows = headers, keys, rows
        self._source, self._problems = source, problems
        self._names = [squashed(header) for header in headers]
        self._decided: set[str] = set()

    def overrule(self, chosen: Mapping[str, str]) -> None:
        for typed, header in chosen.items():
            role, source = typed.strip().lower().replace("flavor", "flavour"), source_of(header, self._source)
            if role not in ROLES:
                message = f"A column cannot have the role {excerpt(typed)}."
                self._problems.error("unknown-role", message, source_of(typed, source), suggest(role, ROLES))
                continue
            self._decided.add(role)
            if header.strip().lower() in ("none", ""):
                continue
            if (index := self._position(header)) is None:
                known = [header or key for header, key in zip(self._headers, self._keys, strict=True)]
                message = f"There is no column {excerpt(header)} in {self._source.file} to use as the {role}."
                meant = nearest(header, known)
                mend = ("--column", f"{typed}={meant}") if meant else ()
                self._problems.error("unknown-column", message, source, suggest(header, known), mend)
            else:
                self.found[role] = index

    def recognise(self) -> None:
        for role, names in USUAL_NAMES.items():
            fitting = [index for index in self._free(role, names) if self._fits(role, index)]
            # An empty column named "count" beside a full one named "qty" is a leftover.
            fitting = [index for index in fitting if role != "count" or self._cells(index)] or fitting
            if fitting:
                self.found[role] = fitting[0]
            if role == "count" and len(fitting) > 1:
                first, second = (excerpt(self._headers[index]) for index in fitting[:2])
                message = f"Both {first} and {second} could give the number of copies. {first} was used."
                other = self._headers[fitting[1]]
                mend = ("--column", f"count={other}")
                self._problems.warning("two-counts", message, self._source, choose("count", other), mend)
        phrases = [squashed(key) for key in self._keys if vocabulary.COUNT_PHRASE.search(key)]
        for index in self._free("count", (*phrases, *vocabulary.LIKELY_COUNTS)):
            if self._holds_counts(index):
                self.found.setdefault("count", index)

    def imply_name(self) -> None:
        """The first column of words is the name, if every row has a short one of its own."""
        if "name" in self._decided or "name" in self.found:
            return
        pieces = {tuple(row) for row in self._rows if cells_filled(row) >= min(2, len(row))}
        for index, name in enumerate(self._names):
            cells = [row[index] for row in pieces]
            if index == self.found.get("id") or all(is_number(cell) for cell in cells if cell):
                continue
            taken = index in self.found.values() or name in _ROLE_OF or name in ("question", "prompt", "suit", "icon")
            short = all(0 < len(cell) <= 32 and cell[-1] not in ".?" and "\n" not in cell for cell in cells)
            if short and not taken and len(set(cells)) == len(cells):
                self.found["name"] = index
            return

    def possible_count(self) -> str:
        """The header of a column that was not taken for the count, but might be it."""
        for index in self._free("count", (*vocabulary.POSSIBLE_COUNTS, "")):
            cells = self._cells(index)
            if self._holds_counts(index) and len(set(cells)) < len(cells):
                return self._headers[index] or self._keys[index]
        return ""

    def columns(self) -> tuple[Column, ...]:
        """A column whose key is another column's role gets a new key, so that both can be reached."""
        role_at = {index: role for role, index in reversed(self.found.items())}
        taken = {*self._keys, *self.found}
        return tuple(
            Column(key if self.found.get(key, index) == index else unused(key, taken), header, role_at.get(index, ""))
            for index, (key, header) in enumerate(zip(self._keys, self._headers, strict=True))
        )

    def _position(self, header: str) -> int | None:
        letters = [column_letter(index) for index in range(len(self._keys))]
        for wanted, among in (
            (header.strip(), self._headers),
            (column_key(header), self._keys),
            (squashed(header), self._names),
            (header.strip(), letters if not any(self._headers) else []),
        ):
            if wanted and wanted in among:
                return among.index(wanted)
        return None

    def _free(self, role: str, names: Sequence[str]) -> list[int]:
        if role in self._decided or role in self.found:
            return []
        free = [index for index, name in enumerate(self._names) if name in names and index not in self.found.values()]
        return sorted(free, key=lambda index: names.index(self._names[index]))

    def _fits(self, role: str, index: int) -> bool:
        name = self._names[index]
        if role == "print":
            cells = [cell.lower() for cell in self._cells(index)]
            answers = sum(cell in YES or cell in NO for cell in cells)
            if answers < len(cells) and self._holds_counts(index):
                return False
            return answers == len(cells) or (name == "print" and answers * 2 >= len(cells))
        # "Card" may be a serial number, and "nombre" is a name in Spanish but a number in French.
        if role == "name" and name in ("card", "nombre", "karte", "carte", "carta"):
            return not all(map(is_number, self._cells(index)))
        return True

    def _holds_counts(self, index: int) -> bool:
        numbers = [whole_number(row[index]) for row in self._rows if row[index] and cells_filled(row) > 1]
        return bool(numbers) and all(number is not None and number <= _MOST_LIKELY_COPIES for number in numbers)

    def _cells(self, index: int) -> list[str]:
        return [row[index] for row in self._rows if row[index]]


def unused(key: str, taken: set[str]) -> str:
    """`key`, numbered if it is taken. It is taken afterwards."""
    free, number = key, 1
    while free in taken:
        number += 1
        free = f"{key}_{number}"
    taken.add(free)
    return free


def choose(role: str, header: str) -> str:
    """A hint that says how to give a column a role."""
    typed = header if header.isalnum() else column_key(header)
    return f"To use {excerpt(header)}, add --column {role}={typed}, or 'columns: {{{role}: {typed}}}' in game.yaml."
