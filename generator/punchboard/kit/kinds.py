"""Every kind of component. Code elsewhere asks for a trait, and never for a kind by its name.

A new kind is a module in pieces/ that makes its pieces, and an entry in KINDS.
"""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Literal

from punchboard.kit import format, usual_rows, values
from punchboard.kit.schema import Record, Settings

Size = tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class PieceKind:
    """The defaults describe a small flat piece, one to a row."""

    # What it is called.
    noun: str
    plural: str = ""  # if it is not the noun with an s
    largest_named: float = math.inf  # mm: nobody would look for a larger one under that noun, so it is a "piece"

    # How it is read.
    keys: Record
    implied_by: tuple[str, ...] = ()  # keys that choose this kind where `kind` is left out
    made_from: Literal["rows", "spaces", "settings"] = "rows"
    usual_rows: Callable[[Settings, str], list[dict[str, str]]] | None = None  # from its keys and title, if it has none
    size: Size = (20.0, 20.0)
    size_by_rows: Callable[[int], Size] | None = None  # where that depends on how many there are

    # How it is made. The maker is named, not imported, because a kit is read without anything that draws.
    maker: str  # "module:function", a pieces.make.Maker
    template: str  # of its front, unless the kit gives one
    safe: float | None = 0.5  # mm from the cut to text; None for a margin that grows with the piece
    tiled: bool = False  # one that is too large for the paper is split across sheets
    stock: str = "card"
    paper_sized: bool = False  # it may be laid to the paper's edge, or scaled down to fit

    # What it is in the game.
    cards: bool = False  # they can be dealt, boxed, indexed and ordered from a vendor
    holds_cards: bool = False
    rows_are_sides: bool = False  # its rows are the sides of one piece
    rows_are_values: bool = False  # its rows are the values that one piece can show, however it is built
    hidden_shows: Literal["front", "back"] = "back"  # the side that is up while it is a secret

    # How it is shown elsewhere.
    tabletop: Literal["deck", "die", "board", "figure", "tile", "bag", "none"] = "tile"  # in Tabletop Simulator
    on_cover: Literal["backdrop", "hand", "token", "spare", "none"] = "token"  # spares stand in if there is no token
    samples: int = 6  # how many faces stand for it in a rulebook's list of components

    @property
    def one_design(self) -> bool:
        """Whether a component of this kind is one piece, perhaps in several copies."""
        return self.made_from != "rows" or self.rows_are_sides

    def nouns(self, size: Size) -> tuple[str, str]:
        """What one, and several, of this size are called."""
        if min(size) > self.largest_named:
            return "piece", "pieces"
        return self.noun, self.plural or f"{self.noun}s"

    def amount(self, count: int, size: Size) -> str:
        """Such as "1 die" or "1,200 cards"."""
        one, several = self.nouns(size)
        return f"{count:,} {one if count == 1 else several}"


USUAL_KIND = "deck"
KINDS = {
    "deck": PieceKind(
        noun="card",
        keys=format.DECK,
        size=values.SIZES["poker"],
        maker="punchboard.pieces.deck:cards",
        template="plain",
        safe=None,
        cards=True,
        tabletop="deck",
        on_cover="hand",
        samples=3,
    ),
    "counters": PieceKind(
        noun="counter",
        largest_named=60,
        keys=format.COUNTERS,
        maker="punchboard.pieces.counters:counters",
        template="counter",
        hidden_shows="front",
    ),
    "chits": PieceKind(
        noun="chit",
        keys=format.CHITS,
        usual_rows=usual_rows.sides,
        size=(18.0, 18.0),
        maker="punchboard.pieces.counters:counters",
        template="chit",
        tabletop="bag",
        on_cover="spare",
    ),
    "standups": PieceKind(
        noun="stand-up",
        keys=format.STANDUPS,
        size=(22.0, 34.0),
        maker="punchboard.pieces.standups:standups",
        template="standup",
        tabletop="figure",
        samples=3,
    ),
    "die": PieceKind(
        noun="die",
        plural="dice",
        keys=format.DIE,
        usual_rows=usual_rows.sides,
        size_by_rows=usual_rows.die_size,
        maker="punchboard.pieces.die:die",
        template="chit",
        rows_are_sides=True,
        rows_are_values=True,
        tabletop="die",
        on_cover="spare",
    ),
    "tiles": PieceKind(
        noun="tile",
        keys=format.TILES,
        size=(45.0, 45.0),
        maker="punchboard.pieces.tiles:tiles",
        template="tile",
        safe=1,
    ),
    "dominoes": PieceKind(
        noun="domino",
        plural="dominoes",
        keys=format.DOMINOES,
        usual_rows=usual_rows.domino_set,
        size=(48.0, 24.0),
        maker="punchboard.pieces.dominoes:dominoes",
        template="domino",
        samples=4,
    ),
    "dial": PieceKind(
        noun="dial",
        keys=format.DIAL,
        usual_rows=usual_rows.dial_numbers,
        size_by_rows=usual_rows.dial_size,
        maker="punchboard.pieces.dial:dial",
        template="dial",
        rows_are_values=True,
        on_cover="spare",
    ),
    "sheet": PieceKind(
        noun="sheet",
        keys=format.SHEET,
        usual_rows=usual_rows.one_sheet,
        size=values.PAPER_SIZES["a5"],
        maker="punchboard.pieces.sheet:sheets",
        template="sheet",
        safe=2,
        stock="paper",
        paper_sized=True,
        on_cover="none",
        samples=2,
    ),
    "box": PieceKind(
        noun="box",
        plural="boxes",
        keys=format.BOX,
        made_from="settings",
        size=(0, 0),  # it follows from the decks, which may not be read yet
        maker="punchboard.pieces.tuck_box:tuck_box",
        template="back",
        safe=2,
        holds_cards=True,
        tabletop="none",
        on_cover="none",
    ),
    "board": PieceKind(
        noun="board",
        keys=format.BOARD,
        implied_by=("grid", "track", "graph"),
        made_from="spaces",
        maker="punchboard.pieces.board:board",
        template="board",
        safe=2,
        tiled=True,
        tabletop="board",
        on_cover="backdrop",
    ),
}


def implied_kind(keys: Collection[str]) -> str:
    """The kind of a component that has these keys, and does not say."""
    for name, kind in KINDS.items():
        if any(key in keys for key in kind.implied_by):
            return name
    return USUAL_KIND
