"""The measures and typefaces that all the parts of one deck's cards share."""

import math

from punchboard.draw.model import Box
from punchboard.kit.values import SIZES
from punchboard.pieces.layouts.deck import DeckContents
from punchboard.pieces.layouts.ruler import BOLD, MeasuredText, Typeface, standard

READABLE = 7.0  # points
SMALLEST = 6.0


class DeckStyle:
    def __init__(self, deck: DeckContents, title: Typeface) -> None:
        """`title` is the layout's own display face, for a kit whose theme names none."""
        self.assets = deck.assets
        width, height = deck.surface.width, deck.surface.height
        poker_width, poker_height = SIZES["poker"]
        by_area = math.sqrt(width * height / (poker_width * poker_height))
        self.unit = round(min(by_area, 1.08 * min(width, height) / poker_width), 3)
        self.card = Box(0, 0, width, height)
        self.inside = self.card.grown(-max(3.2 * self.unit, deck.surface.safe + 0.1))
        self.landscape = width > 1.15 * height
        # Text that may run on to another card need not be squeezed.
        self.least_size = READABLE if deck.component.settings.get("overflow") == "continue" else SMALLEST

        fonts = {use.casefold() for use in deck.theme.get("fonts", {})}
        self.title = Typeface("title") if "title" in fonts else self._covering(title, deck)
        self.figures = Typeface("title") if "title" in fonts else BOLD
        self.label = Typeface("body" if "body" in fonts else "Fira Sans Condensed")
        self._sizes: dict[float, float] = {}
        self._widths: dict[tuple[str, Typeface], float] = {}

    def _covering(self, face: Typeface, deck: DeckContents) -> Typeface:
        """A display face that lacks some letters would mix with another within a word."""
        known = self.assets.fonts.family(face.font).style(face.bold, False).font.characters
        letters = set("".join([row.cells.get("name") or row.cells.get("text", "") for row in deck.component.rows]))
        return face if all(letter in known or not letter.isalpha() for letter in letters) else BOLD

    def size(self, points: float, least: float = READABLE) -> float:
        """A size for a poker card, scaled to this one."""
        if points not in self._sizes:
            self._sizes[points] = standard(points * self.unit)
        return max(least, self._sizes[points])

    def measured(self, text: str, face: Typeface, width: float) -> MeasuredText:
        return MeasuredText(self.assets, text, face, width)

    def width_of(self, text: str, face: Typeface, size: float) -> float:
        """On one line."""
        if (text, face) not in self._widths:
            self._widths[text, face] = MeasuredText(self.assets, text, face).at(1).width
        return self._widths[text, face] * size + 0.05

    def height_of(self, text: str, face: Typeface, size: float, width: float) -> float:
        return self.measured(text, face, width).at(size).height + 0.05 if text else 0
