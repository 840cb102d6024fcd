"""One deck's keys, as they are being worked out."""

import re
import shlex
from collections.abc import Mapping
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any

from punchboard.kit import limits
from punchboard.kit.format import DECK
from punchboard.kit.nodes import MapNode, node_of, overlay
from punchboard.kit.tables import ReadOptions, TableFile
from punchboard.problems import Fault, LongShot, Mend, Problems, Source, excerpt

AS_TYPED = "To print the cells as typed, add --markup keep."
_OF_A_TEMPLATE = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?(?:layers|extends):")
_MOST_SWAPS = 6  # in one command


class DeckGuess:
    """What was typed on the command line lies over what is guessed, and is never guessed at."""

    def __init__(self, file: TableFile, typed: MapNode, problems: Problems, alone: bool = True) -> None:
        self.file, self.problems = file, problems
        self.alone = alone  # the file has no other deck, which an option would also change
        self.doubts: set[str] = set()
        self.source = Source(file.name)
        self.keys: dict[str, Any] = {"data": file.name}
        self._typed = typed
        # The strict reader reports what is wrong with these.
        self.typed: Mapping[str, Any] = DECK.read(typed, "deck", Problems())

    @property
    def options(self) -> ReadOptions:
        return ReadOptions.of(DECK.read(self.node(), "deck", Problems()))

    def node(self) -> MapNode:
        guessed = node_of(self.keys, self.source)
        merged = overlay(guessed, self._typed)
        assert isinstance(merged, MapNode)
        # These lists grow from what was typed.
        for key in ("hide", "allow", "pictures"):
            if key in self.keys:
                merged[key] = node_of(list(dict.fromkeys([*self.typed.get(key, ()), *self.keys[key]])), self.source)
        return merged

    def trial(self) -> "DeckGuess":
        """The same guess so far, to carry on with unheard."""
        other = DeckGuess(self.file, self._typed, Problems(), self.alone)
        other.keys = dict(self.keys)
        return other

    def forget_column(self, role: str) -> None:
        """An option for a column that only the file's other decks have."""
        columns = self._typed["columns"]
        assert isinstance(columns, MapNode)
        others = MapNode([pair for pair in columns.items() if pair[0] != role], columns.source)
        self._typed = MapNode([*self._typed.items(), ("columns", others)], self._typed.source)
        self.typed = DECK.read(self._typed, "deck", Problems())

    def names_a_template(self, cell: str) -> bool:
        """Other tools keep their layouts in YAML files too. One that is missing is as likely theirs."""
        with suppress(Fault):
            return _OF_A_TEMPLATE.search(self.file.folder.read(cell, limits.YAML_BYTES)) is not None
        return False

    def add(self, key: str, *values: str) -> None:
        self.keys.setdefault(key, []).extend(values)

    def note(self, code: str, message: str, hint: str) -> None:
        self.problems.note(code, message, self.source, hint)

    def offer(self, code: str, message: str, hint: str, mend: Mend) -> None:
        """A guess that is usually right, with the options that give the other reading."""
        self.propose(code, message, hint, LongShot(mend))

    def offer_to_undo(self, key: str, value: str, code: str, message: str, hint: str) -> None:
        """As `offer`, for a guessed key that has no flag of its own."""
        if mend := self.setting(key, value):
            self.offer(code, message, hint, mend)
        else:
            self.note(code, message, hint)

    def propose(self, code: str, message: str, hint: str, mend: Mend) -> None:
        """Options that are about as likely to be wanted as not."""
        is_safe = self.alone or mend[0] in ("--hide", "--show")  # those pass over a deck with no such column
        self.problems.note(code, message, self.source, hint, mend if is_safe else ())

    def setting(self, key: str, value: str) -> Mend:
        """The option for a key that has no flag of its own. Empty if the file's name could not be typed in it."""
        deck = PurePosixPath(self.file.name).stem
        return ("--set", f"components.{deck}.{key}={value}") if self.alone and not {".", "="} & set(deck) else ()

    def offer_swaps(self, swaps: Mapping[str, str], is_likely: bool = False) -> None:
        """For codes that may be there for a player to read."""
        typable = {old: new for old, new in swaps.items() if not {".", "="} & set(old) and old == old.strip()}
        mend = tuple(word for old, new in typable.items() for word in self.setting(f"replace.{old}", new))
        if mend and len(typable) <= _MOST_SWAPS:
            message, hint = f"{excerpt(next(iter(typable)))} is printed as typed.", "It may be a code for a program."
            self.propose("markup", message, hint, mend if is_likely else LongShot(mend))

    def doubt(self, code: str, message: str, hint: str, mend: Mend) -> None:
        """A weak guess, with the options that give the other reading."""
        self.doubts.add(code)
        if self.alone:
            self.problems.warning(code, message, self.source, hint, mend)
        else:
            sheet = self.keys.get("sheet", "")
            hint = f"{hint} If so, print it by itself with {shlex.join(['--sheet', sheet, *mend])}"
            self.problems.warning(code, f"In {excerpt(sheet)}: {message}", self.source, hint)
