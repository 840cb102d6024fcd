"""Which of a row's cells its two faces leave out."""

from collections.abc import Collection, Sequence

from punchboard.draw.templates.layers import Template
from punchboard.kit.column_shapes import COLOUR_KEYS
from punchboard.kit.fields import RESERVED
from punchboard.kit.model import Column, Component, Row
from punchboard.pieces.accounting import CellAccounts, shown_names
from punchboard.pieces.tints import Tints

# These tell a piece from the others in messages, the manifest and exports, whether or not they are printed.
_IDENTIFYING = ("name", "id")


def column_names(names: Collection[str]) -> set[str]:
    """The keys of the columns that a template reads by these names."""
    renamed = {*RESERVED, "tint"}
    return (set(names) - renamed) | {name for name in renamed if f"{name}_column" in names}


class RowCells:
    """For the rows that share a front and a back."""

    def __init__(
        self,
        component: Component,
        front: Template,
        back: Template | None,
        extras: Sequence[Column],
        spoken_for: Collection[str],
        tints: Tints,
    ) -> None:
        """`spoken_for` are the columns that are hidden, or that choose rows, copies or templates."""
        self._component, self._tints = component, tints
        on_front, on_back = shown_names(front), shown_names(back) if back else set()
        self.shown = on_front | on_back
        # Only a front is given `extras`, but a layout finds them in the deck on either side.
        self.printed_extras = extras if "extras" in on_front or "_deck" in on_back else ()
        used = {*column_names(self.shown), *spoken_for, *_IDENTIFYING}
        self._unnamed = [
            column
            for column in component.columns
            if not used & {column.key, column.role} and column not in self.printed_extras
        ]

    def account(self, row: Row, accounts: CellAccounts) -> None:
        for column in self._unnamed:
            cell = row.cells[column.key]
            if cell.strip() and not self._gives_the_tint(column, row):
                accounts.add(self._component.name, column, cell, row.source, self.shown)

    def _gives_the_tint(self, column: Column, row: Row) -> bool:
        if "tint" not in self.shown:
            return False
        if column.key in COLOUR_KEYS:
            return self._tints.is_colour(row.cells[column.key].strip())
        return "type" in (column.key, column.role) and self._tints.goes_by_type(row)
