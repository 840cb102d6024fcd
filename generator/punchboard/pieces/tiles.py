"""Tiles to lay side by side: squares and hexes with a terrain on each edge, and polyominoes."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from punchboard.draw.model import BLEED, Box, Point
from punchboard.draw.templates.surface import Surface
from punchboard.kit.field_values import Namespace
from punchboard.kit.model import Component, Row
from punchboard.pieces.context import PieceContext, piece_of
from punchboard.pieces.model import Piece
from punchboard.pieces.numerals import dots
from punchboard.pieces.row_shapes import RowShapes
from punchboard.pieces.terrain import Look, is_terrain, look_of, picked_colours
from punchboard.pieces.tints import Tints
from punchboard.problems import Fault, excerpt

# The columns that may stand for `edges` on a square tile, clockwise from the top.
_COMPASSES = (("north", "east", "south", "west"), ("top", "right", "bottom", "left"), ("n", "e", "s", "w"))
_BLANK = ("", "-", "none")
_SHORT_LABEL = 14  # characters that one square of a polyomino takes


class _Way(NamedTuple):
    """What runs from an edge into the tile, and does not fill it. Its width is a share of the tile's."""

    width: float
    colour: str
    verge: str
    marking: float = 0  # the width of the dashes along it, as a share of its own
    dash: tuple[float, float] = (1.6, 1.6)


_ROAD = _Way(0.13, "#fbf3df", "#8a7350", marking=0.06)
_RIVER = _Way(0.2, "#6fb4de", "#3d7fae")
_RAILWAY = _Way(0.08, "#e9e4da", "#3a3a40", marking=1, dash=(0.6, 1.6))
_WAYS = {"road": _ROAD, "path": _ROAD, "street": _ROAD, "river": _RIVER, "canal": _RIVER, "stream": _RIVER}
_WAYS |= {"rail": _RAILWAY, "railway": _RAILWAY, "track": _RAILWAY}


def tiles(component: Component, context: PieceContext) -> Iterator[Piece]:
    shapes = RowShapes(component, context, certain=("outline", "shape"))
    faces = _TileFaces(component, context, shapes)
    for design in context.designs(component, shapes, worked_out=faces.of, read={*shapes.columns, *faces.compass}):
        yield piece_of(component, design, design.front, design.front.edge, design.back)


class _TileFaces:
    """Works out all that the `tile` template draws."""

    def __init__(self, component: Component, context: PieceContext, shapes: RowShapes) -> None:
        self._palette, self._shapes = context.assets.palette, shapes
        self._tints, self._dots = Tints(component, self._palette), dots(component)
        keys = {column.key for column in component.columns}
        self.compass = next((names for names in _COMPASSES if len(keys & {*names}) > 1 and "edges" not in keys), ())
        self._edges: dict[str, list[str]] = {}
        for row in component.rows:
            with context.problems.at(row.source):
                self._edges[row.id] = self._read_edges(row)
        self._picked = picked_colours(
            word for words in self._edges.values() for word in words if word.casefold() not in _WAYS
        )

    def _read_edges(self, row: Row) -> list[str]:
        typed = row.cells.get("edges", "").strip()
        words = [row.cells.get(key, "").strip() for key in self.compass]
        if typed:
            words = [word.strip() for word in re.split(r"[,;/|\n]" if re.search(r"[,;/|\n]", typed) else r"\s+", typed)]
        if not any(words):
            return []
        shape = self._shapes(row).shape
        if shape == "outline":
            raise Fault("bad-value", "Only square and hex tiles have terrain on their edges.", "Remove its outline.")
        sides = 6 if shape == "hex" else 4
        if len(words) == 1 and len(typed) == sides and (typed.isupper() or typed.isdecimal()) and not is_terrain(typed):
            words = list(typed)
        if len(words) not in (1, sides):
            message = f"A {shape} tile has {sides} edges, but {excerpt(', '.join(words))} names {len(words)}."
            raise Fault("bad-value", message, "List them under 'edges', clockwise from the top, with - for a bare one.")
        return ["" if word.casefold() in _BLANK else word for word in words] * (sides // len(words))

    def _look(self, word: str) -> Look:
        return look_of(word, self._palette, self._tints.named(word), self._picked)

    def of(self, row: Row) -> dict[str, Any]:
        surface, words = self._shapes(row), self._edges.get(row.id, [])
        ground = self._ground(row, words)
        found: dict[str, Any] = {"edges": (), "_ground": ground.colour, "_emblem": "" if words else ground.icon}
        inner = surface.inner or surface.box
        if words:
            found |= self._edged(surface, words, ground)
        elif (outline := self._shapes.outline_of(row)) and outline.squares:
            found |= _squared(row, [Box(*square) for square in outline.squares], inner)
        return {**found, **(self._dots(row) if self._dots else {})}

    def _ground(self, row: Row, words: Sequence[str]) -> Look:
        kind, chosen = row.cells.get("type", ""), self._tints.chosen(row)
        if is_terrain(kind):
            look = self._look(kind)
            return look._replace(colour=chosen or look.colour)
        if chosen or not words:
            return Look(self._tints.of(row))
        return self._look("grass")._replace(icon="")

    def _edged(self, surface: Surface, words: Sequence[str], ground: Look) -> dict[str, Any]:
        corners, centre = _corners(surface), surface.box.centre
        side = min(surface.width, surface.height)
        ways = {word.casefold(): list[Point]() for word in words if word.casefold() in _WAYS}
        edges = []
        for position, word in enumerate(words):
            start, end = corners[position], corners[(position + 1) % len(corners)]
            middle = _towards(start, end, 0.5)
            look = ground._replace(icon="")
            if word.casefold() in ways:
                ways[word.casefold()].append(middle)
            elif word:
                look = self._look(word)
            wedge = [centre, *(_towards(centre, corner, 1 + 2 * BLEED / side) for corner in (start, end))]
            x, y = _towards(centre, middle, 0.68)
            long = math.dist(start, end) * 0.56
            edge = {
                "terrain": word,
                "angle": round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) % 360, 3),
                "color": look.colour,
                "icon": look.icon,
                "label": look.label,
                "path": f"M{_numbers(wedge)}Z",
                "box": _rounded(Box(x, y, 0, 0).grown(side * 0.105)),
                "label_box": _rounded(Box(x - long / 2, y - side * 0.09, long, side * 0.18)),
            }
            edges.append(Namespace("an edge", edge))
        # Rivers are drawn first, so that a road crosses them as a bridge.
        widest_first = sorted(ways, key=lambda name: -_WAYS[name].width)
        drawn = tuple(self._way(name, ways[name], centre, side) for name in widest_first)
        plate = _rounded(Box(*centre, 0, 0).grown(side * 0.21))
        return {"edges": tuple(edges), "_ways": drawn, "_plate": plate}

    def _way(self, name: str, ends: Sequence[Point], centre: Point, side: float) -> Namespace:
        """Two ends are joined by a bend. Any other number meet in the middle."""
        way = _WAYS[name]
        outside = [_towards(centre, end, 1 + 2 * BLEED / side) for end in ends]
        path = "".join(f"M{_numbers([point, centre])}" for point in outside)
        if len(ends) == 2:
            first, last = (_towards(centre, end, 0.8) for end in ends)
            path = f"M{_numbers([outside[0], first])}Q{_numbers([centre, last])}L{_numbers(outside[1:])}"
        drawn = {
            "path": path,
            "width": round(way.width * side, 2),
            "color": name if name in self._palette else way.colour,
            "verge": way.verge,
            "dash": way.dash,
            "marking": round(way.marking * way.width * side, 2),
        }
        return Namespace("a way", drawn)


def _squared(row: Row, squares: Sequence[Box], inner: Box) -> dict[str, Any]:
    """A polyomino's squares, from the corner of `inner`. A few words take the middle one, and more take `inner`."""
    words = [cell for key, cell in row.cells.items() if key in ("name", "value", "cost", "text") and cell.strip()]
    is_brief = len(words) <= 2 and sum(map(len, words)) <= _SHORT_LABEL
    middle = min(squares, key=lambda square: sum(math.dist(square.centre, other.centre) for other in squares))
    plate = middle if is_brief else inner

    def within(box: Box) -> tuple[float, ...]:
        return _rounded(box._replace(x=box.x - inner.x, y=box.y - inner.y))

    shown = [
        Namespace("a square", {"box": within(square), "free": not (words and square.overlaps(plate.grown(-1)))})
        for square in squares
    ]
    return {"_squares": tuple(shown), "_plate": within(plate.grown(-0.08 * middle.width))}


def _corners(surface: Surface) -> list[Point]:
    """Clockwise, from the start of the top edge; or of the upper right one, for a hex with a point at its top."""
    points = [(numbers[0], numbers[1]) for _, numbers in surface.cut_line if numbers]
    first = min(range(len(points)), key=lambda n: (points[n][1], points[n][0]))
    return points[first:] + points[:first]


def _towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _numbers(points: Sequence[Point]) -> str:
    return " ".join(f"{x:.3f} {y:.3f}" for x, y in points)


def _rounded(box: Box) -> tuple[float, ...]:
    return tuple(round(length, 3) for length in box)
