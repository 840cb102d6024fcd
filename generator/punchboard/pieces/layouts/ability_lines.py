"""A card's abilities, each as a paragraph with its name in bold."""

import re
from collections.abc import Sequence

from punchboard.kit.abilities import Ability, abilities_in
from punchboard.kit.column_shapes import SAYS_NOTHING
from punchboard.kit.model import Column, Row
from punchboard.pieces.layouts.card import label_of

_NEEDS_NO_LABEL = re.compile(r"(?:num|number|ico|icon|symbol|type|value|amount)?(?: \d+)?")


class AbilityLines:
    def __init__(self, columns: Sequence[Column]) -> None:
        self._all = columns
        found = abilities_in([column.header for column in columns])
        self._abilities = [ability for ability in found if not columns[ability.name].role]
        places = [at for each in self._abilities for at in (each.name, each.text, *each.others) if at is not None]
        self.columns = [columns[at] for at in places]

    def after(self, text: str, row: Row) -> str:
        """The card's text, and then its abilities. The text may be that of one of them."""
        own = "" if any(column.role == "text" for column in self.columns) else text
        return "\n".join(filter(None, [own, *(self._line(ability, row) for ability in self._abilities)]))

    def _line(self, ability: Ability, row: Row) -> str:
        name, text = self._cell(ability.name, row), self._cell(ability.text, row)
        details = ""
        for at, part in ability.others.items():
            if cell := self._cell(at, row):
                details += f" {cell}" if _NEEDS_NO_LABEL.fullmatch(part) else f", {label_of(part)} {cell}"
        title = f"{name}:" if name and text and not details else name
        return " ".join(filter(None, [title and f"<b>{title}</b>", details and f"({details.lstrip(', ')})", text]))

    def _cell(self, at: int | None, row: Row) -> str:
        column = None if at is None else self._all[at]
        cell = row.cells[column.role or column.key].strip() if column else ""
        return "" if cell.casefold() in SAYS_NOTHING else cell
