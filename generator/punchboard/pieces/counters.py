"""Counters and chits: square, round or hex; flat, or folded over so that one pass prints both sides."""

import math
from collections.abc import Iterator
from dataclasses import replace

from punchboard.draw import geometry
from punchboard.draw.model import BLEED, Box, Outline
from punchboard.draw.templates.surface import Surface
from punchboard.kit.model import Component
from punchboard.pieces.context import PieceContext, piece_of, safe_margin
from punchboard.pieces.model import Piece
from punchboard.pieces.nets import NetPanel, net_face

_HINGE = 0.35  # how much of a round counter's height joins its two sides


def counters(component: Component, context: PieceContext) -> Iterator[Piece]:
    width, height = component.size
    shape, folds = component.settings.get("shape", "square"), component.settings.get("fold", False)
    if shape == "hex" and width == height:
        height = round(width * 2 / math.sqrt(3), 4)  # one size is measured across the flats
    surface = Surface(width, height, shape, safe_margin(component))
    single = geometry.shape_in(surface.box, shape)
    for design in context.designs(component, surface):
        if not folds:
            yield piece_of(component, design, design.front, single, design.back)
            continue
        sides = (design.front, design.back or design.front)
        panels = [
            NetPanel(sides[0], surface.box, (BLEED, 0, BLEED, BLEED)),
            NetPanel(sides[1], Box(width, 0, width, height), (BLEED, BLEED, BLEED, 0)),
        ]
        outline, hinge = _pair(surface)
        net = net_face(2 * width, height, panels)
        piece = piece_of(component, design, net._replace(shape="square") if shape == "square" else net, outline)
        fold = ((width, (height - hinge) / 2), (width, (height + hinge) / 2))
        yield replace(piece, folds=(fold,), folding="fold-over", sides=sides)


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
