"""The functions with which a rulebook asks for pictures, tables and lists."""

import inspect
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeAlias

from punchboard.draw.model import Point
from punchboard.kit import limits, sandbox
from punchboard.kit.fields import Namespace, as_text, holds
from punchboard.kit.model import Component
from punchboard.kit.values import length
from punchboard.pieces.context import PieceContext
from punchboard.pieces.model import Face, Piece
from punchboard.problems import Fault, excerpt, suggest
from punchboard.rulebook import inventory
from punchboard.rulebook.artwork import Artwork, back_of, front_of, side_by_side
from punchboard.rulebook.diagram import BoardDiagram
from punchboard.rulebook.document import (
    Block,
    Break,
    Drawn,
    Figure,
    Gallery,
    Heading,
    Later,
    ParagraphBlock,
    RichText,
    TableBlock,
)
from punchboard.rulebook.inline import Wording
from punchboard.rulebook.lookups import Lookups, column_of
from punchboard.rulebook.script import Insert, ScriptRun
from punchboard.rulebook.style import BookStyle

FIGURES = (
    *("picture", "board", "table", "component_list", "card_index", "credits"),
    *("rules", "page_break", "back_cover"),
)
LOOKUPS = ("row", "rows", "count", "space", "spaces")
RulesWriter: TypeAlias = Callable[[str, Wording], list[Block]]
"""Gives the part of the kit's rules that is named, or all of them for "". May raise a Fault."""


class Figures:
    def __init__(
        self,
        context: PieceContext,
        artwork: Artwork,
        book_style: BookStyle,
        run: ScriptRun,
        wording: Wording,
        rules: RulesWriter,
    ) -> None:
        self._rules = rules
        self._context, self._artwork, self._book_style, self._run, self._wording = (
            context,
            artwork,
            book_style,
            run,
            wording,
        )
        self._lookups = Lookups(context.kit, context.scope)

    def functions(self) -> dict[str, Callable[..., Any]]:
        found = {name: _checked(name, getattr(self._lookups, name)) for name in LOOKUPS}
        return found | {name: partial(self._insert, name) for name in FIGURES}

    def _insert(self, name: str, /, *given: Any, **named: Any) -> Insert:
        run = self._run
        characters, pictures = run.characters, run.pictures
        blocks = _checked(name, getattr(self, name))(*given, **named)
        return Insert(name, blocks, run.characters - characters, run.pictures - pictures)

    def picture(
        self, *rows: Any, side: Any = "front", height: Any = None, caption: Any = "", wide: Any = False
    ) -> list[Block]:
        if side not in ("front", "back"):
            raise Fault("bad-figure", f"{excerpt(str(side))} is not a side.", "Use 'front' or 'back'.")
        faces = [self._face(row, side) for row in _flat(rows)]
        if not faces:
            raise Fault("unknown-row", "There are no rows to picture.", "Check that rows() still finds some.")

        def draw(width: float, most: float) -> Drawn:
            arts = [self._artwork.cut_out(face) for face in faces]
            usual = 55 if len(faces) < 5 else most
            return side_by_side(arts, width, min(most, usual) if height is None else most, height is not None)

        return [Figure(draw, self._run.line, self._cell(caption), holds(wide), _height(height))]

    def board(
        self,
        name: Any,
        show: Any = (),
        pieces: Any = (),
        arrows: Any = (),
        labels: Any = (),
        height: Any = None,
        caption: Any = "",
        wide: Any = False,
        piles: Any = (),
    ) -> list[Block]:
        graph = self._lookups.board(name)
        self._run.count(0, 10)
        place = partial(self._lookups.place, name)
        routes = [arrows] if arrows else []
        if any(isinstance(route, list | tuple) for route in _listed(arrows)):
            routes = arrows
        if any(len(list(_flat(route))) < 2 for route in routes):
            raise Fault("bad-figure", "An arrow needs two spaces or more.", "Write arrows=[['A1', 'A2']].")
        self._run.count(0, sum(len(list(_flat(route))) for route in routes) // 10 + len(_pairs(labels, "labels")) // 10)
        diagram = BoardDiagram(
            self._book_style,
            self._artwork,
            self._piece_of(self._lookups.component(name), str(name)).front,
            [place(space) for space in _flat(show)],
            [
                (place(space), [self._face(row, "front") for row in _flat(rows)])
                for space, rows in _pairs(pieces, "pieces")
            ],
            [[place(space) for space in _flat(route)] for route in routes],
            [(place(space), self._cell(label)) for space, label in _pairs(labels, "labels")],
            list(graph.spaces.values()) + list(graph.scenery) if graph.layout == "square" else [],
            [self._pile(pile) for pile in _listed(piles)],
        )
        return [Figure(diagram, self._run.line, self._cell(caption), holds(wide), _height(height))]

    def table(self, rows: Any, columns: Any, headers: Any = None, caption: Any = "", wide: Any = False) -> list[Block]:
        entries, keys = list(_flat(rows)), list(_flat(columns))
        titles = [str(key).replace("_", " ").capitalize() for key in keys] if headers is None else list(_flat(headers))
        if not entries:
            raise Fault("unknown-row", "There are no rows for the table.", "Check that rows() still finds some.")
        if not keys or len(titles) != len(keys) or not all(isinstance(entry, Namespace) for entry in entries):
            hint = "Write table(rows('cards'), ['name', 'count'], ['Card', 'Copies'])."
            raise Fault("bad-figure", "A table needs rows, columns, and one header for each column.", hint)
        cells = [[self._cell(entry[column_of(entry, key)]) for key in keys] for entry in entries]
        return [TableBlock(list(map(self._cell, titles)), cells, [""] * len(keys), self._cell(caption), holds(wide))]

    def component_list(self, caption: Any = "", wide: Any = False) -> list[Block]:
        tiles = inventory.tiles(self._context, self._artwork, self._run.line)
        self._run.count(0, len(tiles))
        return [Gallery(tiles, self._run.line, self._cell(caption), holds(wide))]

    def card_index(self, *names: Any, caption: Any = "", wide: Any = False) -> list[Block]:
        decks = [self._lookups.component(name) for name in _flat(names)]
        decks = decks or [part for part in self._context.kit.components.values() if part.traits.cards]
        blocks: list[Block] = []
        for deck in decks:
            header, *rows = [
                list(map(self._cell, row)) for row in inventory.index(deck, self._context.assets.own_words)
            ]
            blocks += [Heading(3, RichText.plain(deck.title, self._run.line))] * (len(decks) > 1)
            below = self._cell(caption if deck is decks[-1] else "")
            blocks.append(TableBlock(header, rows, [""] * len(header), below, holds(wide)))
        return blocks

    def credits(self, caption: Any = "", wide: Any = False) -> list[Block]:
        line, below = self._run.line, self._cell(caption)

        def written() -> list[Block]:
            texts = [self._wording.cell(words, line) for words in inventory.credits(self._context, self._artwork)]
            return [ParagraphBlock(text, small=True) for text in (*texts, below) if not text.blank]

        self._run.count(0, 10)
        return [Later(written, holds(wide))]

    def rules(self, part: Any = "") -> list[Block]:
        return self._rules(str(part), self._wording)

    def page_break(self) -> list[Block]:
        self._run.count(0, 1)
        return [Break(self._run.line)]

    def back_cover(self) -> list[Block]:
        return [Break(self._run.line, back_cover=True)]

    def _pile(self, pile: Any) -> tuple[Point, list[Face]]:
        match pile:
            case [[int() | float() as x, int() | float() as y], rows] if max(abs(x), abs(y)) <= limits.PIECE_MM:
                return (x, y), [self._face(row, "down") for row in _flat(rows)]
        hint = "Write piles=[[[120, 80], rows('cards')[:3]]], in mm from the board's corner."
        raise Fault("bad-figure", "Each of 'piles' needs a point and its cards.", hint)

    def _cell(self, value: Any) -> RichText:
        return self._wording.cell(as_text(sandbox.printed(value)), self._run.line)

    def _piece_of(self, component: Component, id: str) -> Piece:
        if (piece := self._artwork.pieces.get(component.name, {}).get(id)) is None:
            hint = "Mend that component first." if not component.board else "Show a board's spaces with board()."
            raise Fault("bad-figure", f"There is no piece of '{component.name}' to show for this.", hint)
        return piece

    def _face(self, row: Any, side: str) -> Face:
        component = self._lookups.owner(row)
        self._run.count(0, 1)
        if component.traits.rows_are_sides:
            ids = [each.id for each in component.rows for _ in range(each.count)]
            ids.sort(key=ids[:].index)  # rows that are alike are made together
            return self._piece_of(component, component.name).sides[ids.index(row["id"])]
        piece = self._piece_of(component, row["id"])
        if side == "down":
            return back_of(piece) or front_of(piece)
        if (found := front_of(piece) if side == "front" else back_of(piece)) is None:
            raise Fault("bad-figure", f"{excerpt(piece.name)} has no back.", f"Give '{component.name}' a 'back'.")
        return found


def _checked(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """Says in plain words when a function is given the wrong things."""
    signature = inspect.signature(function)
    known = [
        key
        for key, each in signature.parameters.items()
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)
    ]

    def call(*given: Any, **named: Any) -> Any:
        try:
            signature.bind(*given, **named)
        except TypeError as error:
            stray = [key for key in named if key not in known] if known else []
            hint = suggest(stray[0], known) if stray else "Compare it with the examples in docs/rulebooks.md."
            raise Fault("bad-field", f"{name}() cannot be used like this: {error}.", hint) from error
        return function(*given, **named)

    return call


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _flat(value: Any) -> Iterator[Any]:
    for entry in _listed(value):
        yield from _flat(entry) if isinstance(entry, list | tuple) else [entry]


def _pairs(value: Any, name: str) -> list[Any]:
    pairs = list(value.items()) if isinstance(value, dict) else _listed(value)
    if not all(isinstance(pair, list | tuple) and len(pair) == 2 for pair in pairs):
        raise Fault(
            "bad-figure", f"Each of '{name}' needs a space.", f"Write {name}={{'A1': ...}}, or a list of pairs."
        )
    return pairs


def _height(value: Any) -> float | None:
    if value is not None and not 5 <= length(str(value)) <= limits.PIECE_MM:
        raise Fault("bad-figure", f"A figure cannot be {excerpt(str(value))} high.", "Give 5 mm or more.")
    return None if value is None else length(str(value))
