"""A kind of piece that Punchboard lacks, written as a real one would be."""

from punchboard.draw import geometry
from punchboard.draw.templates.surface import Surface
from punchboard.pieces.context import piece_of


def coasters(component, context):
    surface = Surface(*component.size, "round")
    for design in context.designs(component, surface):
        yield piece_of(component, design, design.front, geometry.ellipse(surface.box), design.back)
