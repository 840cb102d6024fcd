"""The one formula of the templates that measure a card's contents and place every layer to suit."""

from typing import Any, Protocol

from punchboard.kit.fields import Field, Scope
from punchboard.problems import Fault

CELLS = ("name", "cost", "type", "text", "flavour", "art", "id")
TEMPLATES = (
    *("game-card", "stat-card", "spell-card", "picture-card", "prompt-card", "word-card"),
    *("flash-card", "flash-card-back"),
)


class DeckLayouts(Protocol):
    """What a face with a row is given as `_deck`, beside that `_row`."""

    def lay_out(self, template: str, scope: Scope) -> dict[str, Any]:
        """The values that the template's layers use, by name."""


def layout_formula(template: str) -> Field:
    def evaluate(scope: Scope) -> dict[str, Any]:
        if "_deck" not in scope:
            raise Fault("bad-template", f"'{template}' lays out the rows of a table.", "Use another template here.")
        deck: DeckLayouts = scope["_deck"]
        return deck.lay_out(template, scope)

    # A deck takes a back that reads `back` to show the answer, so the question's side must not name it.
    sides = {"flash-card": ["front"], "flash-card-back": ["front", "back"]}.get(template, [])
    return Field(frozenset([*CELLS, *sides, "extras", "_deck", "_row"]), evaluate)
