"""All the pieces of a kit."""

import pkgutil
from collections.abc import Iterable
from typing import Protocol

from punchboard.kit.model import Component
from punchboard.pieces.context import PieceContext
from punchboard.pieces.model import Piece


class Maker(Protocol):
    def __call__(self, component: Component, context: PieceContext) -> Iterable[Piece]:
        """The pieces of one component, in the order in which they are printed, each with an id of its own.

        It draws nothing: a Face draws itself when asked. `context.designs` gives each row its faces, and `piece_of`
        makes a piece of them. A Fault that it raises is reported at the component, and the other components go on.
        """


def make_pieces(context: PieceContext, components: Iterable[Component]) -> list[Piece]:
    """Their faces are not drawn yet, so most faults are still to be found."""
    pieces: list[Piece] = []
    for component in components:
        make: Maker = pkgutil.resolve_name(component.traits.maker)
        with context.problems.at(component.source):
            pieces += make(component, context)
    return pieces
