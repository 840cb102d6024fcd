"""The forms that speak of a board, such as `space above A` and `longest line of ...`."""

from collections.abc import Callable
from typing import Any

from punchboard.language import geometry
from punchboard.language.model import Kind, SpaceInfo
from punchboard.language.primaries import NO_NOUN, ONE, PrimaryReader
from punchboard.language.state import GameState
from punchboard.language.typed import Expr, Run, constant, list_of
from punchboard.problems import Fault

SIDES = {"above": (-1, 0), "below": (1, 0), "left of": (0, -1), "right of": (0, 1)}  # rows down, and columns across


def _space(parser: PrimaryReader) -> Expr:
    """`space 3 steps after position` or `space above square`; or, alone, any of them."""
    cursor, start = parser.cursor, parser.cursor.at
    steps = None if cursor.peek() in NO_NOUN or cursor.sees(*SIDES) else parser.amount()
    if not ((not steps or cursor.take("steps", "step")) and (side := cursor.take("after", "before", *SIDES))):
        cursor.at = start
        return _spaces(parser)
    origin, number = parser.one(Kind.SPACE, parser.listing()), (steps or ONE).run
    if side in SIDES:
        return _to_one_side(parser.vocabulary.layout.spaces, origin, number, *SIDES[side])
    return _along_the_track(origin, number, 1 if side == "after" else -1)


def _along_the_track(origin: Run, number: Run, direction: int) -> Expr:
    def reached(state: GameState) -> Any:
        space, count = origin(state), number(state)
        state.spend(abs(count))
        return space and geometry.along(space, count * direction)

    return Expr(reached, Kind.SPACE)


def _to_one_side(spaces: list[SpaceInfo], origin: Run, number: Run, down: int, across: int) -> Expr:
    """Off the board, it is none."""
    at = {(each.space.component, each.row, each.column): each for each in spaces}

    def reached(state: GameState) -> Any:
        space, count = origin(state), number(state)
        return space and at.get((space.space.component, space.row + down * count, space.column + across * count))

    return Expr(reached, Kind.SPACE)


def _spaces(parser: PrimaryReader) -> Expr:
    if not parser.vocabulary.layout.spaces:
        raise Fault("missing-component", "The rules speak of spaces, but the kit has no board.", "Add a board.")
    return constant(tuple(parser.vocabulary.layout.spaces), Kind.SPACE, 1)


def _searched(state: GameState, spaces: Any) -> Any:
    state.spend(4 * len(spaces))
    return spaces


def _longest_line(parser: PrimaryReader) -> Expr:
    find = list_of(Kind.SPACE, parser.listing()).run
    return Expr(lambda state: geometry.longest_line(_searched(state, find(state))), Kind.NUMBER)


def _straight_lines(parser: PrimaryReader) -> Expr:
    origin = parser.one(Kind.SPACE, parser.primary())
    ways = geometry.ways_to_go(parser.vocabulary.layout.spaces)

    def lines(state: GameState) -> list[Any]:
        start = origin(state)
        found = [geometry.line_from(start, way) for way in ways if start in way]
        state.spend(sum(map(len, found)))
        return found

    return Expr(lines, Kind.SPACE, 2)


def _distance(parser: PrimaryReader) -> Expr:
    start = parser.one(Kind.SPACE, parser.listing())
    parser.cursor.expect("to", "distance from your position to goal")
    goals, far = list_of(Kind.SPACE, parser.listing()).run, len(parser.vocabulary.layout.spaces)
    known: dict[Any, dict[Any, int]] = {}

    def steps(state: GameState) -> int:
        space = start(state)
        if space not in known:
            if len(known) * far > 1_000_000:
                known.clear()
            known[space] = geometry.steps_from(space) if space else {}
        return min((known[space].get(goal, far) for goal in _searched(state, goals(state))), default=far)

    return Expr(steps, Kind.NUMBER)


def connected_groups(spaces: Expr) -> Expr:
    find = spaces.run
    return Expr(lambda state: geometry.connected_groups(_searched(state, find(state))), Kind.SPACE, 2)


BOARD_FORMS: dict[str, Callable[[PrimaryReader], Expr]] = {
    "space": _space,
    "spaces": _spaces,
    "longest line of": _longest_line,
    "straight lines from": _straight_lines,
    "distance from": _distance,
}
