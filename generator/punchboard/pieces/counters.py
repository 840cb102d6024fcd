"""Counters and chits: of any shape; flat, or folded over so that one pass prints both sides."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from punchboard.draw import geometry
from punchboard.draw.model import BLEED, Box, Outline
from punchboard.draw.templates.surface import Surface
from punchboard.kit.model import Component
from punchboard.pieces.context import Design, PieceContext, piece_of
from punchboard.pieces.folding_over import hinged_pair, hinges_better
from punchboard.pieces.model import Face, Piece
from punchboard.pieces.nets import NetPanel, net_face
from punchboard.pieces.numerals import dots
from punchboard.pieces.row_shapes import RowShapes

_HINGE = 0.35  # how much of a round counter's height joins its two sides


def counters(component: Component, context: PieceContext) -> Iterator[Piece]:
    shapes = RowShapes(component, context)
    designs = partial(context.designs, component, worked_out=dots(component), read=shapes.columns)
    if not component.settings.get("fold"):
        for design in designs(shapes):
            yield piece_of(component, design, design.front, design.front.edge, design.back)
        return
    # With no back, the front is on both sides. The other side of an outline is its mirror image, so it is drawn anew.
    again = {}
    if "back" not in component.settings and any(map(shapes.outline_of, component.rows)):
        again = {design.row.id: design.front for design in designs(lambda row: shapes(row).behind)}
    for design in designs(shapes):
        back = design.back or again.get(design.row.id, design.front)
        yield _folded(component, design, back, shapes(design.row))


def _folded(component: Component, design: Design, back: Face, surface: Surface) -> Piece:
    width, height = surface.width, surface.height
    left, right = design.front, back
    if surface.outline:
        if hinges_better(right.edge, left.edge):
            left, right = right, left
        outline, fold = hinged_pair(left.edge, width)
    else:
        outline, hinge = _pair(surface)
        fold = ((width, (height - hinge) / 2), (width, (height + hinge) / 2))
    panels = [
        NetPanel(left, surface.box, (BLEED, 0, BLEED, BLEED)),
        NetPanel(right, Box(width, 0, width, height), (BLEED, BLEED, BLEED, 0)),
    ]
    net = net_face(2 * width, height, panels)
    piece = piece_of(component, design, net._replace(shape="square") if surface.shape == "square" else net, outline)
    return replace(piece, folds=(fold,), folding="fold-over", sides=(design.front, back))


def _pair(surface: Surface) -> tuple[Outline, float]:
    """The outline of two sides joined at a hinge, and the hinge's length."""
    width, height = surface.width, surface.height
    if surface.shape == "square":
        return geometry.rectangle(Box(0, 0, 2 * width, height)), height
    hinge = height * (_HINGE if surface.shape == "round" or width > height else 0.5)
    if surface.shape == "round":
        start = math.asin(_HINGE)
        angles = [start + (math.tau - 2 * start) * step / 72 for step in range(73)]
        left = [(width / 2 * (1 + math.cos(angle)), height / 2 * (1 + math.sin(angle))) for angle in angles]
    elif width > height:
        neck = 1 - _HINGE / 4
        shares = [
            (neck, 0.5 + _HINGE / 2),
            (0.75, 1),
            (0.25, 1),
            (0, 0.5),
            (0.25, 0),
            (0.75, 0),
            (neck, 0.5 - _HINGE / 2),
        ]
        left = [(across * width, down * height) for across, down in shares]
    else:
        shares = [(1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25), (0.5, 0), (1, 0.25)]
        left = [(across * width, down * height) for across, down in shares]
    right = [(2 * width - x, y) for x, y in reversed(left) if x < width]
    return geometry.polygon([*left, *right]), hinge
