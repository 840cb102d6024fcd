"""The kit's things, boards and columns, as the rules can name them."""

import re
from collections.abc import Mapping
from typing import Any

from punchboard.kit import values
from punchboard.kit.model import Kit
from punchboard.kit.nodes import ListNode, Node, ScalarNode
from punchboard.kit.tables import column_key
from punchboard.language.geometry import survey_board
from punchboard.language.model import ColumnSpec, Design, Kind, Name, Ranked, SpaceInfo
from punchboard.language.stand_ins import stand_ins_for
from punchboard.language.tokens import name_of
from punchboard.play.parts import Parts
from punchboard.problems import Fault, Source, excerpt

_WHOLE = re.compile(r"[+\-−]?[0-9]{1,12}(?:\.0+)?")
_YES, _NO = ("yes", "true", "y", "x", "✓"), ("no", "false", "n")
_BLANKS = ("", "-", "–", "—")
_NOT_WORDS = ("text", "flavour", "flavor", "art", "icon", "front", "back", "id", "count", "print")
_LONGEST_WORD = 60  # characters


def folded(text: str) -> str:
    return " ".join(text.casefold().split())


def as_whole(text: str) -> int | None:
    return int(float(text.replace("−", "-"))) if _WHOLE.fullmatch(text) else None


class Components:
    """A component joins the game, and a column is read, only once the rules name it."""

    def __init__(self, kit: Kit, parts: Parts, declared: Mapping[str, Node]) -> None:
        self._kit, self._parts = kit, parts
        self._declared = {column_key(key): node for key, node in declared.items()}
        self.designs: dict[str, list[Design]] = {}
        self.boards: dict[str, list[SpaceInfo]] = {}
        self.spaces: list[SpaceInfo] = []
        self.in_use: dict[str, None] = {}
        self._cells: dict[Kind, list[tuple[Design | SpaceInfo, Mapping[str, str]]]] = {Kind.THING: [], Kind.SPACE: []}
        self._columns: dict[tuple[Kind, str], ColumnSpec] = {}
        self._spellings: dict[str, str] = {}
        for name, component in kit.components.items():
            if component.board:
                self.boards[name] = survey_board(component.board, parts.spaces(name), len(self.spaces))
                self.spaces += self.boards[name]
                printed = component.board.spaces
                for info in self.boards[name]:
                    info.name = self.value_of(info.space.id)
                    info.label = " ".join(dict(printed[info.space.id].cells).get("label", "").split())[:_LONGEST_WORD]
                self._cells[Kind.SPACE] += [(info, printed[info.space.id].cells) for info in self.boards[name]]
            elif component.traits.made_from == "rows":
                self._add_designs(name)
        self.column_keys = {kind: self._keys(kind) for kind in self._cells}
        self.words = self._words()
        for holder, cells in [*self._cells[Kind.THING], *self._cells[Kind.SPACE]]:
            name = holder.card.name if isinstance(holder, Design) else holder.space.id
            holder.words = frozenset(self.word(word) for _, word in _short_words([("name", name), *cells.items()]))

    def _add_designs(self, name: str) -> None:
        component, first = self._kit.components[name], len(self._cells[Kind.THING])
        designs = [Design(card, order) for order, card in enumerate(dict.fromkeys(self._parts.cards(name)), first)]
        self._cells[Kind.THING] += zip(designs, (row.cells for row in component.rows), strict=True)
        for design in designs:
            design.face = self.value_of(design.card.name)
        if component.traits.rows_are_sides:
            faces = tuple(design for design in designs for _ in range(design.card.count))
            for design in designs:
                design.faces = faces
        self.designs[name] = designs

    def copies(self, name: str) -> list[Design]:
        """One for each thing that is printed. A die shows its first face."""
        designs = self.designs[name]
        if designs and designs[0].faces:
            return designs[:1] * int(self._kit.components[name].settings.get("copies", 1))
        return [design for design in designs for _ in range(design.card.count)]

    @property
    def has_dice(self) -> bool:
        return any(design.faces for designs in self.designs.values() for design in designs)

    def decks(self) -> list[str]:
        decks = [name for name in self.designs if self._kit.components[name].traits.cards]
        if not decks:
            raise Fault("missing-component", "The rules need a deck.", "Add one under `components`.", self._kit.source)
        return decks

    def largest_deck(self) -> str:
        return max(self.decks(), key=lambda name: self._kit.components[name].count)

    def _keys(self, kind: Kind) -> dict[Name, str]:
        keys = {key: None for _, cells in self._cells[kind] for key in cells}
        if kind is Kind.THING:
            keys |= dict.fromkeys(["name", *self._declared])
        return {name_of(key): key for key in keys}

    def _words(self) -> dict[Name, dict[str, str]]:
        """Every short cell, with the columns that hold it, so that a rule can say `suit is hearts` with no quotes."""
        words: dict[Name, dict[str, str]] = {}
        found = [pair for rows in self._cells.values() for _, cells in rows for pair in cells.items()]
        for key, node in self._declared.items():
            found += [(key, cell) for cell in (node if isinstance(node, ListNode) else [node]) if isinstance(cell, str)]
        found += [("name", design.card.name) for designs in self.designs.values() for design in designs]
        for key, word in _short_words(list(dict.fromkeys(found))):
            words.setdefault(name_of(word), {}).setdefault(key, word)
        # A part of a cell such as "+1/+1." is no word, or every 1 in the rules would be it.
        return {name: held for name, held in words.items() if name and not (len(name) == 1 and name[0].isdecimal())}

    def word(self, text: str) -> str:
        """One spelling for each word, so that words compare as strings."""
        return self._spellings.setdefault(folded(text), " ".join(text.split()))

    def word_columns(self) -> dict[str, list[str]]:
        """The columns of things that hold words, with those words: what a phrase's slot can take."""
        columns: dict[str, list[str]] = {}
        for holders in self.words.values():
            for key, word in holders.items():
                columns.setdefault(" ".join(name_of(key)), []).append(word)
        return columns

    def column(self, kind: Kind, key: str) -> ColumnSpec:
        if (kind, key) not in self._columns:
            self._columns[kind, key] = self._read_column(kind, key)
        return self._columns[kind, key]

    def every(self, kind: Kind, key: str) -> tuple[Any, ...]:
        """The different values that are printed in a column: numbers from low to high, and words as they come."""
        column = self.column(kind, key)
        found = {holder.cells[key]: None for holder, cells in self._cells[kind] if cells.get(key, "").strip()}
        found.pop(None, None)
        return tuple(sorted(found) if column.kind is Kind.NUMBER else found)

    def is_ordered(self, key: str) -> bool:
        return isinstance(self._declared.get(key), ListNode)

    def _read_column(self, kind: Kind, key: str) -> ColumnSpec:
        declared = self._declared.get(key) if kind is Kind.THING else None
        default = declared.strip() if isinstance(declared, ScalarNode) and declared != "none" else ""
        typed: list[tuple[Design | SpaceInfo, str, Source]] = []
        for holder, cells in self._cells[kind]:
            part = holder.card if isinstance(holder, Design) else holder.space
            heading = self._heading(key, declared, cells)
            text = part.text(heading, "") if heading in cells else ""
            if key == "name" and isinstance(holder, Design):
                text = holder.card.name
            typed.append((holder, default if text in _BLANKS else text, part.where(heading)))
        filled = [(text, source) for _, text, source in typed if text]
        if isinstance(declared, ListNode):
            column = self._ordered_column(key, declared, filled)
        else:
            column = self._plain_column(key, [(default, self._kit.source), *filled] if default else filled, declared)
        for holder, text, _ in typed:
            holder.cells[key] = column.values.get(folded(text), column.blank)
        return column

    def _heading(self, key: str, declared: Node | None, cells: Mapping[str, str]) -> str:
        stand_ins = stand_ins_for(key, declared.source, cells) if declared is not None else []
        return next((each for each in stand_ins if self.column(Kind.THING, each).kind is Kind.NUMBER), key)

    def _plain_column(self, key: str, filled: list[tuple[str, Source]], declared: Node | None) -> ColumnSpec:
        # Among ranks, "+2" is not the 2.
        texts = {text for text, _ in filled}
        signed = {text for text in texts if declared == "none" and text[0] == "+" and text[1:] in texts}
        first_word = next(((text, source) for text, source in filled if as_whole(text) is None or text in signed), None)
        if not first_word:
            kind = Kind.MIXED if declared == "none" and not filled else Kind.NUMBER
            numbers = {folded(text): as_whole(text) for text, _ in filled}
            return ColumnSpec(key, kind, None if declared == "none" else 0, numbers)
        if first_word and all(folded(text) in (*_YES, *_NO, "0", "1") for text, _ in filled):
            answers = {folded(text): folded(text) in (*_YES, "1") for text, _ in filled}
            if answers.keys() != {"0", "x"}:  # an X among blank costs is a number that varies, not a tick
                return ColumnSpec(key, Kind.TRUTH, False, answers, first_word=first_word)
        read: dict[str, Any] = {
            folded(text): self.word(text) if text in signed else self.value_of(text) for text, _ in filled
        }
        mixed = any(isinstance(value, int) for value in read.values())
        return ColumnSpec(key, Kind.MIXED if mixed else Kind.WORD, None, read, first_word=first_word)

    def value_of(self, text: str) -> int | str:
        number = as_whole(text.strip())
        return self.word(text) if number is None else number

    def _ordered_column(self, key: str, order: ListNode, filled: list[tuple[str, Source]]) -> ColumnSpec:
        """A number keeps its value where the order allows, and each word counts one more than the last."""
        words = [word for word in order if isinstance(word, ScalarNode)]
        numbers = [as_whole(word.strip()) for word in words]
        last = next((number - index - 1 for index, number in enumerate(numbers) if number is not None), 0)
        ranks = {}
        for word, number in zip(words, numbers, strict=True):
            last = number if number is not None and number > last else last + 1
            ranks[folded(word)] = Ranked(last, word.strip())
        taken = {ranks[folded(text)] for text, _ in filled if folded(text) in ranks}
        for text, source in filled:
            number = as_whole(text)
            if folded(text) not in ranks and number is not None and number not in taken:
                ranks[folded(text)] = Ranked(number, text)
            elif folded(text) not in ranks:
                message = f"The rules do not know where {excerpt(text)} comes in the order of '{key}'."
                raise Fault("bad-value", message, f"Add it to the list at {order.source}: {', '.join(words)}.", source)
        return ColumnSpec(key, Kind.NUMBER, 0, ranks, ordered=True)

    def literal(self, text: str) -> tuple[Any, Kind]:
        """A var's value."""
        if folded(text) in ("yes", "no", "true", "false"):
            return values.flag(text), Kind.TRUTH
        value = self.value_of(text)
        return value, Kind.NUMBER if isinstance(value, int) else Kind.WORD


def _short_words(cells: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Each word that the cells hold, with its column. A name is one word, whatever its punctuation."""
    return [
        (key, word.strip())
        for key, cell in cells
        if key not in _NOT_WORDS and len(cell) <= _LONGEST_WORD and as_whole(cell.strip()) is None
        for word in ([cell] if key == "name" else [cell, *parts_of(cell)])
        if word.strip() not in _BLANKS
    ]


def parts_of(cell: str) -> list[str]:
    """The words of a cell such as "Action, Attack" or "Action - Attack"."""
    return [part.strip() for part in re.split(r"[,;/+&]| [-–—] ", cell) if part.strip()]
