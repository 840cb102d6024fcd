"""Layers drawn for earlier faces, kept by the values that they used."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from punchboard.draw.templates.budget import WorkBudget
from punchboard.draw.templates.layer_problems import LayerProblem
from punchboard.draw.templates.layers import REMEMBERED, Layer
from punchboard.draw.templates.surface import Frame
from punchboard.kit.fields import Scope

_Result = TypeVar("_Result")
_Entry = tuple[Any, list[LayerProblem], float]  # the result, what was wrong with it, and what it cost

_PATIENCE = 1000  # faces: a layer that was different on every one of so many is no longer looked up


class _Known(dict[tuple[Any, ...], _Entry]):
    """One layer's results, by the values that it used."""

    patience: float = _PATIENCE


class LayerCache:
    def __init__(self, budget: WorkBudget, problems: list[LayerProblem]) -> None:
        self._budget, self._problems = budget, problems
        self._known: dict[Hashable, _Known] = defaultdict(_Known)

    def recall(
        self, work: Callable[[Layer, Frame, Scope], _Result], layer: Layer, frame: Frame, scope: Scope
    ) -> _Result:
        """Do the work unless it was done with the same values. Its problems and its cost count either way."""
        known = self._known[work.__name__, layer]
        if not known.patience:
            return work(layer, frame, scope)
        inputs = (frame, *map(scope.get, layer.names))
        result: _Result
        earlier = known.get(inputs)
        if earlier:
            known.patience = math.inf
            result, problems, cost = earlier
            self._budget.spared += cost
            self._budget.spend(cost, layer.source)
            self._problems += problems
            return result
        known.patience -= 1
        problems_before, spent_before = len(self._problems), self._budget.spent
        result = work(layer, frame, scope)
        if len(known) < REMEMBERED:
            known[inputs] = (result, self._problems[problems_before:], self._budget.spent - spent_before)
        return result
