"""Which copies of a layer a row asks for, and the value of each of their keys."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from punchboard.draw.assets import TextProblem
from punchboard.draw.templates import arranging
from punchboard.draw.templates.budget import PATH_CHARACTERS_A_LAYER, STEPS_A_LAYER, WorkBudget
from punchboard.draw.templates.contents import Values
from punchboard.draw.templates.layer_problems import LayerFailed, LayerProblem
from punchboard.draw.templates.layers import REMEMBERED, Layer
from punchboard.draw.templates.surface import Frame
from punchboard.kit.fields import Scope
from punchboard.problems import Fault

Copy = tuple[Values, Scope, int, int]  # its keys, its scope, its position, and the number of positions


class Copies:
    def __init__(self, budget: WorkBudget, problems: list[LayerProblem], unit: float) -> None:
        self._budget, self._problems, self._unit = budget, problems, unit
        self._keys: dict[Layer, dict[tuple[Any, ...], Values | None]] = defaultdict(dict)

    def _value(self, layer: Layer, key: str, frame: Frame, scope: Scope) -> Any:
        if key not in layer.varying:
            return layer.fixed.get(key)
        setting = layer.varying[key]
        try:
            value = setting.value(scope)
            return arranging.repeated(value) if key == "repeat" else value
        except Fault as fault:
            box = arranging.box_in(layer.fixed, frame.box, self._unit)
            self._problems.append(LayerProblem(TextProblem("error", fault), layer, key, box))
            raise LayerFailed from fault
        finally:
            if setting.steps:
                self._budget.spend(setting.steps / STEPS_A_LAYER, setting.source)

    def of(self, layer: Layer, frame: Frame, scope: Scope) -> Iterable[Copy]:
        """Each copy that is drawn."""
        if layer.deciding is None:
            return self._repeats(layer, frame, scope)
        values = self.only(layer, frame, scope)
        return () if values is None else [(values, scope, 0, 1)]

    def only(self, layer: Layer, frame: Frame, scope: Scope) -> Values | None:
        """The keys of a layer that does not repeat, or None if it is not drawn."""
        known = self._keys[layer]
        inputs = tuple(map(scope.get, layer.deciding or ()))
        try:
            keys = known[inputs]
        except KeyError:
            keys = self._keys_of(layer, frame, scope)
            if len(known) < REMEMBERED:
                known[inputs] = keys
        return self._finished(layer, keys, frame, scope)

    def _repeats(self, layer: Layer, frame: Frame, scope: Scope) -> Iterator[Copy]:
        condition = layer.varying.get("when")
        each_decides = condition and ("item" in condition.names or "index" in condition.names)
        if each_decides or self._value(layer, "when", frame, scope) is not False:
            items = arranging.repeated(self._value(layer, "repeat", frame, scope))
            for position, item in enumerate(items):
                own = {**scope, "item": item, "index": position + 1}
                if (values := self._finished(layer, self._keys_of(layer, frame, own), frame, own)) is not None:
                    yield values, own, position, len(items)

    def _keys_of(self, layer: Layer, frame: Frame, scope: Scope) -> Values | None:
        """All but its text, which differs from card to card while these seldom do. None if it is not drawn."""
        if self._value(layer, "when", frame, scope) is False:
            return None
        values = dict(layer.fixed)
        for key in layer.varying:
            if key not in ("repeat", "text") and (value := self._value(layer, key, frame, scope)) is not None:
                values[key] = value
        return values

    def _finished(self, layer: Layer, values: Values | None, frame: Frame, scope: Scope) -> Values | None:
        self._budget.spend(
            1 + (len(values["path"]) / PATH_CHARACTERS_A_LAYER if values and "path" in values else 0), layer.source
        )
        if values is None:
            return None
        if "text" in layer.varying and (text := self._value(layer, "text", frame, scope)) is not None:
            return {**values, "text": text}
        # A badge with nothing to say is left out, shape and all.
        return values if layer.kind in ("", "layers") or layer.kind in values else None
