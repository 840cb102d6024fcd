"""A board in characters, for a person who has a seat at the terminal."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from punchboard.language.model import SpaceInfo

_WIDEST, _TALLEST = 100, 30  # characters


def draw_boards(spaces: Sequence[SpaceInfo], lying_on: Mapping[SpaceInfo, Sequence[str]]) -> list[str] | None:
    """An empty space shows its name, and any other a mark for each thing on it. None if a board would not fit."""
    marks = _marks(sorted({name for names in lying_on.values() for name in names}))
    lines: list[str] = []
    for _, board in groupby(spaces, key=lambda space: space.space.component):
        cells = {space: _cell(space, [marks[name] for name in lying_on.get(space, ())]) for space in board}
        drawn = _laid_out(cells)
        if drawn is None:
            return None
        lines += drawn
    key = ", ".join(f"{mark} is {name}" for name, mark in marks.items())
    return [*lines, f"  where {key}"] if key else lines


def _cell(space: SpaceInfo, marks: list[str]) -> str:
    return f"[{' '.join(marks)}]" if marks else space.space.id


def _marks(names: Sequence[str]) -> dict[str, str]:
    """The initials of each, with a number if another has the same."""
    marks: dict[str, str] = {}
    for name in names:
        initials = "".join(word if word.isdecimal() else word[0] for word in name.split()[:3]).upper()
        spellings = (f"{initials}~{number}" if number > 1 else initials for number in range(1, len(names) + 1))
        marks[name] = next(mark for mark in spellings if mark not in marks.values())
    return marks


def _laid_out(cells: Mapping[SpaceInfo, str]) -> list[str] | None:
    """Where no two spaces of a row are in neighbouring columns, as with hexes, the columns may overlap by half."""
    across = sorted({round(space.place[0], 1) for space in cells})
    places = {(space.row, across.index(round(space.place[0], 1))): text for space, text in cells.items()}
    width = max(map(len, cells.values())) + 1
    is_staggered = not any((row, column + 1) in places for row, column in places)
    pitch = (width + 1) // 2 if is_staggered else width
    rows = sorted({row for row, _ in places})
    if len(places) < len(cells) or len(across) * pitch > _WIDEST or len(rows) > _TALLEST:
        return None
    lines = dict.fromkeys(rows, "")
    for (row, column), text in sorted(places.items()):
        lines[row] = lines[row].ljust(2 + column * pitch) + text.center(width - 1).rstrip()
    return list(lines.values())
