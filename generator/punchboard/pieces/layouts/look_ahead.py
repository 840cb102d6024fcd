"""Shapes the names and texts of the next few cards together, before they are asked for.

The shaper is much faster when it runs for many cards in a row than once for each card, with other work in between.
What it gives is remembered in `draw/long_words.py`.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from punchboard.draw.assets import Assets
from punchboard.kit.model import Row
from punchboard.pieces.layouts.ruler import Typeface, shape_for_later
from punchboard.problems import Fault

_ROWS_AT_ONCE = 24
_LONGEST_TEXT = 1000  # characters: a longer one waits for its card, which may never be drawn


class LookAhead:
    def __init__(self, rows: Sequence[Row], faces: Mapping[str, Typeface], assets: Assets) -> None:
        """`faces` has the typeface of each cell that is worth it."""
        self._rows, self._faces, self._assets = rows, faces, assets
        self._positions = {id(row): position for position, row in enumerate(rows)}
        self._next = 0  # the first row that has not been shaped

    def reach(self, row: Row) -> None:
        """It does nothing unless rows are drawn in their order."""
        position = self._positions.get(id(row), -1)
        if not self._next <= position < self._next + _ROWS_AT_ONCE:
            return
        self._next = position + _ROWS_AT_ONCE
        coming = self._rows[position : self._next]
        with suppress(Fault):  # it is reported when its card is drawn
            for key, face in self._faces.items():
                for each in coming:
                    if 0 < len(text := each.cells.get(key, "").strip()) <= _LONGEST_TEXT:
                        shape_for_later(self._assets, text, face)
