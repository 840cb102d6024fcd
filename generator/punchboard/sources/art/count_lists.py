"""A list or table that says how many of each finished card to print, and perhaps which back it has."""

from collections.abc import Collection, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from punchboard.kit.bare.bookkeeping import LeftOff
from punchboard.kit.bare.columns import guess_columns
from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.profile import profiles_of
from punchboard.kit.bare.shape import guess_shape
from punchboard.kit.folder import Folder
from punchboard.kit.nodes import MapNode
from punchboard.kit.tables import TableFile
from punchboard.kit.tables.names import squashed
from punchboard.kit.tables.vocabulary import USUAL_NAMES, whole_number
from punchboard.problems import Fault, Problems, Source, excerpt
from punchboard.sources.art.files import is_art
from punchboard.sources.art.names import name_key

_CARD_TEXT = frozenset({"text", "flavour", "cost"})


class Listed(NamedTuple):
    name: str
    count_cell: str
    back: str
    source: Source

    @property
    def keys(self) -> list[str]:
        return keys_for(self.name)

    def copies(self, blank: int) -> int:
        copies = whole_number(self.count_cell) if self.count_cell else blank
        if copies is None:
            message = f"The count {excerpt(self.count_cell)} is not a number of copies."
            raise Fault("bad-count", message, "Type a whole number in digits, or 0 to leave the card out.", self.source)
        return copies


class CountList(NamedTuple):
    file: str
    entries: list[Listed]
    matched: int  # entries that name a card
    has_counts: bool  # or it names each card's front or back
    has_text: bool  # so it describes cards, and the pictures may only illustrate them


def keys_for(name: str) -> list[str]:
    """What a card, or a file, may be called: the fullest first."""
    path = PurePosixPath(name.replace("\\", "/"))
    if is_art(path.name):
        return [name_key(str(path.with_suffix(""))), name_key(path.stem)]
    return [name_key(name), name_key(path.name)]


def read_count_list(path: Path, known: Collection[str]) -> CountList:
    """`known` holds the keys of the cards, by which the column that names them is found."""
    file, unheard = TableFile(Folder(path.parent, trusted=True), path.name), Problems()
    source = Source(file.name)
    guess = DeckGuess(file, MapNode((), source), unheard)
    guess_shape(guess)
    raw = file.raw(guess.options, unheard)
    columns = profiles_of(raw)
    roles = {
        role: columns.index(column) for role, column in guess_columns(guess, raw, columns, LeftOff((), ())).items()
    }
    rows = list(zip([raw.headers, *raw.rows], [raw.source, *raw.sources], strict=True))

    def matches(cells: Sequence[str]) -> int:
        return sum(any(key in known for key in keys_for(cell)) for cell in cells if cell)

    places = [at for at in range(len(raw.headers)) if at not in (roles.get("count"), roles.get("back"))] or [0]
    name_at = max(places, key=lambda at: matches([row[at] for row in raw.rows]))
    count_at, back_at = roles.get("count"), roles.get("back")
    if count_at is None:  # its cells may be no numbers, which is then reported
        count_at = next((at for at, header in enumerate(raw.headers) if squashed(header) in USUAL_NAMES["count"]), None)
    if count_at is None and len(raw.headers) == 2 and 1 - name_at != roles.get("cost"):
        are_numbers = all(whole_number(row[1 - name_at]) is not None for row in raw.rows if row[1 - name_at])
        count_at = 1 - name_at if are_numbers else None
    # A first line that names a card and gives a number was no header.
    if count_at is None or whole_number(raw.headers[count_at]) is None:
        del rows[0]
    entries = [
        Listed(row[name_at], "" if count_at is None else row[count_at], "" if back_at is None else row[back_at], place)
        for row, place in rows
        if row[name_at]
    ]
    has_text = any(roles[role] not in (name_at, count_at) for role in _CARD_TEXT & roles.keys())
    has_text |= len({*range(len(raw.headers))} - {name_at, count_at, back_at, roles.get("name"), roles.get("id")}) > 1
    has_counts = count_at is not None or back_at is not None or roles.get("front") == name_at
    return CountList(file.name, entries, matches([entry.name for entry in entries]), has_counts, has_text)
