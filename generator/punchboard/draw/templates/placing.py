"""Where each layer of a face lies, for an editor. Printing never asks, so it pays nothing for this."""

from typing import NamedTuple

from punchboard.draw import geometry
from punchboard.draw.assets import Assets
from punchboard.draw.model import Box, Group, Item, Matrix
from punchboard.draw.templates.contents import Values
from punchboard.draw.templates.layers import Layer
from punchboard.draw.templates.painter import BoardPart, Painter
from punchboard.draw.templates.surface import Frame, Surface
from punchboard.draw.text.lines import Block
from punchboard.kit.fields import Scope


class PlacedLayer(NamedTuple):
    """One copy of a layer, as it was drawn."""

    layer: Layer
    values: Values
    box: Box  # before it is turned
    outer: Matrix  # of the groups around it
    drawing: Group  # its matrix is the layer's own


class PlacingPainter(Painter):
    """Notes every layer that it draws. The one that is `left_out` keeps its place, and draws nothing."""

    def __init__(self, assets: Assets, surface: Surface, board: BoardPart | None, left_out: Layer | None) -> None:
        super().__init__(assets, surface, board)
        self.placed: list[PlacedLayer] = []
        self._left_out = left_out

    def paint(self, layer: Layer, frame: Frame, scope: Scope) -> Group | None:
        return None if layer.is_idle(scope) else self._paint(layer, frame, scope)

    def _one(
        self, layer: Layer, values: Values, box: Box, frame: Frame, scope: Scope, block: Block | None = None
    ) -> Item:
        drawing = super()._one(layer, values, box, frame, scope, block)
        assert isinstance(drawing, Group)
        self.placed.append(PlacedLayer(layer, values, box, frame.matrix or geometry.IDENTITY, drawing))
        return Group(()) if layer is self._left_out else drawing
