"""All the pieces of a kit."""

from collections.abc import Callable, Iterable

from punchboard.kit.model import Component
from punchboard.pieces.board import board
from punchboard.pieces.context import PieceContext
from punchboard.pieces.counters import counters
from punchboard.pieces.deck import cards
from punchboard.pieces.die import die
from punchboard.pieces.model import Piece
from punchboard.pieces.standups import standups
from punchboard.pieces.tuck_box import tuck_box

_MAKERS: dict[str, Callable[[Component, PieceContext], Iterable[Piece]]] = {
    "deck": cards,
    "counters": counters,
    "chits": counters,
    "standups": standups,
    "die": die,
    "board": board,
    "box": tuck_box,
}


def make_pieces(context: PieceContext, components: Iterable[Component]) -> list[Piece]:
    """Their faces are not drawn yet, so most faults are still to be found."""
    pieces: list[Piece] = []
    for component in components:
        with context.problems.at(component.source):
            pieces += _MAKERS[component.kind](component, context)
    return pieces
