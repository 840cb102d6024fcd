"""The layouts behind `game-card` and its kin. They measure each card, and give the template its boxes and sizes."""

from collections.abc import Sequence
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

from punchboard.draw.assets import Assets
from punchboard.draw.templates.bound import BoundTemplate
from punchboard.kit.fields import Scope
from punchboard.kit.model import Column, Component, Kit

if TYPE_CHECKING:
    from punchboard.pieces.layouts.deck import DeckContents
    from punchboard.pieces.layouts.layout import CardLayout

# The module and the class of each template's layout.
_CLASSES = {
    "game-card": ("game", "GameCard"),
    "stat-card": ("game", "StatCard"),
    "spell-card": ("game", "SpellCard"),
    "picture-card": ("game", "PictureCard"),
    "prompt-card": ("party", "PromptCard"),
    "word-card": ("party", "WordCard"),
    "flash-card": ("flash", "FlashCard"),
    "flash-card-back": ("flash", "FlashCardBack"),
}


class Layouts:
    """Those of one deck. Nothing is imported or studied until a template asks."""

    def __init__(
        self,
        kit: Kit,
        component: Component,
        others: Sequence[Column],
        front: BoundTemplate,
        back: BoundTemplate | None,
        assets: Assets,
    ) -> None:
        self._given = (kit, component, others, front, back, assets)
        self._made: dict[str, CardLayout] = {}

    @cached_property
    def _deck(self) -> "DeckContents":
        from punchboard.pieces.layouts.deck import DeckContents

        return DeckContents(*self._given)

    def lay_out(self, template: str, scope: Scope) -> dict[str, Any]:
        if template not in self._made:
            module, name = _CLASSES[template]
            self._made[template] = getattr(import_module(f"{__name__}.{module}"), name)(self._deck)
        layout, row = self._made[template], scope["_row"]
        layout.look_ahead.reach(row)
        return layout.lay_out(self._deck.card(row, scope))
