"""Visits to each space, to be laid over the board as it is printed."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from punchboard.draw import geometry
from punchboard.draw.credit import credit_for
from punchboard.draw.model import Box, Page
from punchboard.export.svg import path_data, svg_text
from punchboard.kit.model import Board, BoardSpace
from punchboard.pieces.board import space_box
from punchboard.pieces.context import PieceContext
from punchboard.pieces.make import make_pieces
from punchboard.play.report import Result
from punchboard.problems import Fault
from punchboard.report.theme import HEAT_STEPS
from punchboard.report.words import rate


class Spot(NamedTuple):
    space: BoardSpace
    box: Box
    outline: str  # path data
    visits: float
    step: int  # from 1 for the quietest; 0 if it was never reached


class Heat(NamedTuple):
    result: Result
    spots: list[Spot]
    key: list[tuple[int, float, float]]  # each step, with its fewest and most visits


class HeatMap(NamedTuple):
    title: str
    board: Board
    svg: str  # empty if the board cannot be drawn
    credit: str  # for its icons
    heats: list[Heat]
    blocked: list[str]  # the outline of each place that cannot be entered


def heat_maps(context: PieceContext, results: Sequence[Result]) -> Iterator[HeatMap]:
    for number, component in enumerate(context.kit.components.values()):
        visited = [result for result in results if component.name in result.visits]
        board = component.board
        if not board or not visited:
            continue
        svg = credit = ""
        with suppress(Fault):  # which the check has reported
            for piece in make_pieces(context, [component]):
                drawing = piece.front.draw()
                svg = svg_text(Page(board.width, board.height, drawing), prefix=f"board{number}")
                credit = credit_for([drawing])
        heats = [_heat(board, result, result.visits[component.name]) for result in visited]
        blocked = [_outline(board, space_box(space)) for space in board.scenery]
        yield HeatMap(component.title, board, svg, credit, heats, blocked)


def _heat(board: Board, result: Result, visits: Mapping[str, float]) -> Heat:
    # Each step has about as many spaces, or one busy start space would leave all the others pale.
    ranked = sorted(map(_as_shown, filter(None, visits.values())))
    edges = [ranked[len(ranked) * n // HEAT_STEPS] for n in range(1, HEAT_STEPS)] if ranked else []
    spots = []
    for space in board.spaces.values():
        count, box = visits.get(space.id, 0), space_box(space)
        step = 1 + bisect_right(edges, _as_shown(count)) if count else 0
        spots.append(Spot(space, box, _outline(board, box), count, step))
    steps = {step: [spot.visits for spot in spots if spot.step == step] for step in range(1, HEAT_STEPS + 1)}
    return Heat(result, spots, [(step, min(counts), max(counts)) for step, counts in steps.items() if counts])


def _as_shown(visits: float) -> float:
    """Spaces that show the same figure get the same colour, so the key's ranges do not overlap."""
    return 0 if visits < 0.005 else float(rate(visits).replace(",", ""))


def _outline(board: Board, box: Box) -> str:
    radius = 0 if board.layout == "square" else box.width
    box = box.grown(-0.02 * box.width)
    return path_data(geometry.hexagon(box) if board.layout == "hex" else geometry.rectangle(box, radius))
