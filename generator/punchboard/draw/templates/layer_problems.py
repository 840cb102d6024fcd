"""What goes wrong in one layer, before it is known whether the row or the template is to blame."""

from typing import NamedTuple

from punchboard.draw.assets import TextProblem
from punchboard.draw.model import Box
from punchboard.draw.templates.layers import Layer


class LayerProblem(NamedTuple):
    """A problem, with the layer and the key that it is about."""

    text_problem: TextProblem
    layer: Layer
    key: str
    box: Box


class LayerFailed(Exception):
    """A layer cannot be drawn. Whoever raises this has already recorded a LayerProblem that says why."""
