"""A polyomino's small text map, such as X./XX, and the line round its squares."""

import re
from collections import defaultdict

from punchboard.kit import limits
from punchboard.problems import Fault, excerpt

Square = tuple[int, int]  # column and row; or the corner at that square's top left

_FILLED, _EMPTY = "Xx#Oo*@1■█", "._-0·□ "
_ROW_BREAK = re.compile(r"\r?\n|\r|<br\s*/?>|\\n|%n| ?[/|,;] ?")
_SPACED = re.compile(r"\S( \S)*")
_HINT = "Write X for a square and a dot for a gap, with / or a new line between rows, as in X./XX."


def is_map(text: str) -> bool:
    symbols = set("".join(_ROW_BREAK.split(text)))
    return symbols <= {*_FILLED, *_EMPTY} and not symbols.isdisjoint(_FILLED)


def squares_in(text: str) -> list[Square]:
    """Row by row, counted from the top left of the smallest box that holds them."""
    lines = [line.rstrip() for line in _ROW_BREAK.split(text) if line.strip()]
    if all(_SPACED.fullmatch(line) for line in lines):
        lines = [line[::2] for line in lines]
    elif len(lines) == 1:  # YAML joins the lines of a plain value with spaces
        lines = lines[0].split()
    symbols = sorted({symbol.upper() for line in lines for symbol in line if symbol in _FILLED})
    if len(symbols) > 1:
        raise Fault("bad-outline", f"The map {excerpt(text)} has both {symbols[0]} and {symbols[1]}.", _HINT)
    found = [(x, y) for y, line in enumerate(lines) for x, symbol in enumerate(line) if symbol in _FILLED]
    limits.enforce(len(found), limits.OUTLINE_SQUARES, "squares in one outline")
    if not _is_joined(found):
        message = f"The squares of {excerpt(text)} do not all meet side to side, so it would fall apart."
        raise Fault("bad-outline", message, _HINT)
    left, top = min(x for x, _ in found), found[0][1]
    return [(x - left, y - top) for x, y in found]


def _is_joined(squares: list[Square]) -> bool:
    unreached, waiting = set(squares[1:]), squares[:1]
    for x, y in waiting:
        beside = unreached & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
        unreached -= beside
        waiting += beside
    return not unreached


def rims(squares: list[Square]) -> list[list[Square]]:
    """The corners of its edge, clockwise, and then those of each hole, anticlockwise."""
    sides: set[tuple[Square, Square]] = set()
    for x, y in squares:
        a, b, c, d = (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)
        sides |= {(a, b), (b, c), (c, d), (d, a)}
    onward: dict[Square, list[Square]] = defaultdict(list)
    for start, end in sorted(sides):
        if (end, start) not in sides:
            onward[start].append(end)
    found = []
    while any(onward.values()):
        walk = [min(corner for corner, ends in onward.items() if ends)]
        walk.append(onward[walk[0]].pop())
        while walk[-1] != walk[0]:
            before, here = walk[-2:]
            # Where two squares meet only at a corner, turning left keeps a hole's rim apart from the outer one.
            step = min(onward[here], key=lambda after: _turn(before, here, after))
            onward[here].remove(step)
            walk.append(step)
        walk.pop()
        found.append([at for n, at in enumerate(walk) if _turn(walk[n - 1], at, walk[(n + 1) % len(walk)])])
    return found


def _turn(before: Square, here: Square, after: Square) -> int:
    """1 to the right, -1 to the left, 0 for straight on."""
    return (here[0] - before[0]) * (after[1] - here[1]) - (here[1] - before[1]) * (after[0] - here[0])
