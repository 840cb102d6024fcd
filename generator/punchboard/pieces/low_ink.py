"""Readies low-ink printing for a kit's pieces, and finds faces that it would make alike."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from punchboard.draw import geometry
from punchboard.draw.colours import lightness
from punchboard.draw.digest import digest
from punchboard.draw.hatching import HatchPlanner, tones_of
from punchboard.draw.ink import LowInk
from punchboard.draw.model import Glyphs, Group, Item, Path, Picture
from punchboard.pieces.model import Face, Piece
from punchboard.problems import Problems, excerpt

_TELLING = 0.1  # the least difference in grey that a player could rely on
_MOST_COMPARED = 50  # faces with the same words and shapes


class _Side(NamedTuple):
    piece: Piece
    name: str  # front or back
    face: Face


def low_ink_for(pieces: Sequence[Piece], problems: Problems) -> LowInk:
    """Draws every face, since a colour needs a pattern only if another face has a different one in its place."""
    planner = HatchPlanner()
    same_words: dict[Hashable, list[_Side]] = defaultdict(list)
    for side in _sides(pieces):
        drawing = side.face.draw()
        planner.add(drawing, side.name)
        same_words[side.name, side.face.width, side.face.height, hash(tuple(_words(drawing)))].append(side)
    low_ink = LowInk(planner.hatches())
    for sides in same_words.values():
        if len(sides) > 1:
            _warn_of_alike(sides, low_ink, problems)
    return low_ink


def _sides(pieces: Sequence[Piece]) -> Iterator[_Side]:
    for piece in pieces:
        for position, face in enumerate(piece.sides or (piece.front, piece.back)):
            is_front = position == 0 or piece.traits.rows_are_sides
            if face:
                yield _Side(piece, "front" if is_front else "back", face)


def _words(item: Item) -> Iterator[str]:
    if isinstance(item, Glyphs):
        yield from (word.text for word in item.words)
    elif isinstance(item, Group) and item.role not in ("decor", "art", "icon"):
        for child in item.items:
            yield from _words(child)


def _warn_of_alike(sides: Sequence[_Side], low_ink: LowInk, problems: Problems) -> None:
    seen: set[str] = set()
    earlier: dict[int, list[tuple[_Side, list[float]]]] = defaultdict(list)
    for side in sides:
        drawing = side.face.draw()
        in_full = digest(drawing)
        if in_full in seen:
            continue
        seen.add(in_full)
        shapes, greys = _in_grey(low_ink(drawing))
        for other, other_greys in earlier[shapes][:_MOST_COMPARED]:
            if all(abs(one - two) < _TELLING for one, two in zip(greys, other_greys, strict=True)):
                names = f"{excerpt(other.piece.name)} and {excerpt(side.piece.name)}"
                message = f"The {side.name}s of {names} differ in full colour, but look alike in low ink and grey."
                hint = (
                    "Give each a word, an icon or a coloured area that is not 'decor', or print them with --ink full."
                )
                problems.warning("alike-in-low-ink", message, side.piece.source, hint)
                break
        else:
            earlier[shapes].append((side, greys))


def _in_grey(drawing: Group) -> tuple[int, list[float]]:
    """A hash of all but its colours, and how light each of those is."""
    shapes: list[Hashable] = []
    greys: list[float] = []
    for leaf, matrix in geometry.leaves(drawing):
        if isinstance(leaf, Picture):
            shapes.append((matrix, leaf.bitmap.key, leaf.box))
        elif isinstance(leaf, Glyphs):
            shapes.append((matrix, leaf.x, leaf.y, leaf.size, *(word.key for word in leaf.words)))
            greys.append(lightness(leaf.fill))
        elif isinstance(leaf, Path):
            colours = [*(tones_of(leaf.fill) if leaf.fill else ()), *([leaf.stroke.colour] if leaf.stroke else ())]
            shapes.append((matrix, leaf.outline, len(colours), leaf.stroke and leaf.stroke.dash))
            greys += [1 - (1 - lightness(colour)) * colour.alpha for colour in colours]
    return hash(tuple(shapes)), greys
