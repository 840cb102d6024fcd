"""What drawing one face has cost and found, and what is remembered of earlier faces."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

from punchboard.draw.model import Box
from punchboard.draw.studio import Finding
from punchboard.draw.templates.layers import REMEMBERED, Layer
from punchboard.draw.templates.surface import Frame
from punchboard.kit import limits
from punchboard.kit.fields import Scope
from punchboard.problems import Source

_Result = TypeVar("_Result")

# What takes about as long as drawing one layer.
LETTERS_A_LAYER, PATH_CHARACTERS_A_LAYER, STEPS_A_LAYER = 4, 50, 20


class Remark(NamedTuple):
    """A finding, with the layer and the key that it is about."""

    finding: Finding
    layer: Layer
    key: str
    box: Box


class Spoilt(Exception):
    """A layer cannot be drawn, and a remark says why."""


class Ledger:
    def __init__(self) -> None:
        self.remarks: list[Remark] = []
        self._work = 0.0
        self._known: dict[Hashable, dict[tuple[Any, ...], tuple[Any, list[Remark], float]]] = defaultdict(dict)

    def start_face(self) -> None:
        self.remarks, self._work = [], 0

    @property
    def exhausted(self) -> bool:
        return self._work > limits.LAYERS_DRAWN

    def spend(self, layers: float, source: Source | None) -> None:
        self._work += layers
        if self._work > limits.LAYERS_DRAWN:
            what = "layers on one face, counting repeats, and long texts, paths and fields as several"
            limits.enforce(self._work, limits.LAYERS_DRAWN, what, source)

    def recall(
        self, work: Callable[[Layer, Frame, Scope], _Result], layer: Layer, frame: Frame, scope: Scope
    ) -> _Result:
        """Do the work unless it was done with the same values. Its remarks and its cost count either way."""
        known = self._known[work.__name__, layer]
        result: _Result
        if earlier := known.get(inputs := (frame, *map(scope.get, layer.names))):
            result, remarks, cost = earlier
            self.spend(cost, layer.source)
            if remarks:
                self.remarks += remarks
            return result
        first, before = len(self.remarks), self._work
        result = work(layer, frame, scope)
        if len(known) < REMEMBERED:
            known[inputs] = (result, self.remarks[first:], self._work - before)
        return result
