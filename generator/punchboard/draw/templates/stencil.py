"""A template bound to a size: give it a row's cells, and it gives back a face and reports its faults."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

from punchboard.draw import geometry
from punchboard.draw.digest import shared
from punchboard.draw.model import WHITE, Box, Colour, Group, Item, Path, Stroke
from punchboard.draw.studio import Studio
from punchboard.draw.templates.layers import Setting, Template
from punchboard.draw.templates.library import BUILT_IN
from punchboard.draw.templates.painter import BoardPart, Painter, Remark
from punchboard.draw.templates.surface import EDGE_CODES, Frame, Surface
from punchboard.kit.fields import RESERVED, Scope, Values
from punchboard.problems import Fault, Problems, Source

_ALARM = Colour(0.85, 0, 0.1)
_ABOUT_THE_TEMPLATE = ("unknown-column", "unknown-name", *EDGE_CODES)


class Stencil:
    def __init__(
        self,
        template: Template,
        surface: Surface,
        studio: Studio,
        shared_scope: Scope,
        problems: Problems,
        board: BoardPart | None = None,
    ) -> None:
        self.template, self._surface, self._studio, self._problems = template, surface, studio, problems
        self._painter = Painter(studio, surface, board)
        piece = {"width": surface.width, "height": surface.height, "unit": surface.unit, "shape": surface.shape}
        self._scope = {**shared_scope, "piece": Values("piece", piece)}
        # Values that are the same on every piece. Layers that use no others are stored once for the whole deck.
        self._constant = {*RESERVED, "item", "index"} - {"extras"}
        for name, setting in template.lets.items():
            if self._constant.issuperset(setting.names):
                self._constant.add(name)
        runs = groupby(template.layers, lambda layer: self._constant.issuperset(layer.names))
        self._runs = [(fixed, list(layers)) for fixed, layers in runs]
        self._merged: dict[tuple[str, ...], Group] = {}

    def draw(self, cells: Mapping[str, Any], source: Source, name: str) -> Group:
        scope = {**cells, **self._scope}
        painter, frame = self._painter, Frame(self._surface.box)
        if painter.exhausted:  # every further row would take as long to be refused
            return Group((self._alarm(self._surface.box, "limit"),))
        painter.start_face()
        items: list[Item] = []
        try:
            for key, setting in self.template.defaults.items():
                if scope.get(key, "") == "":
                    scope[key] = self._work_out(setting, scope, source)
            for key, setting in self.template.lets.items():
                scope[key] = self._work_out(setting, scope, source)
            for fixed, run in self._runs:
                groups = [group for layer in run if (group := painter.paint(layer, frame, scope))]
                items += [self._merge(groups)] if fixed and len(groups) > 1 else groups
        except Fault as fault:
            self._problems.fault(fault, source)
            return Group((*items, self._alarm(self._surface.box, fault.code)))
        for remark in dict.fromkeys(painter.remarks):
            self._report(remark, source, name)
            if remark.finding.severity == "error":
                items.append(self._alarm(remark.box, remark.finding.fault.code))
        return Group(tuple(items))

    def _merge(self, groups: list[Group]) -> Group:
        keys = tuple([group.key for group in groups])
        if keys not in self._merged:
            self._merged[keys] = shared(groups)
        return self._merged[keys]

    def _work_out(self, setting: Setting, scope: Scope, row: Source) -> Any:
        try:
            return setting.value(scope)
        except Fault as fault:
            if fault.code in _ABOUT_THE_TEMPLATE:
                raise Fault(fault.code, fault.message, fault.hint, setting.source) from fault
            raise Fault(fault.code, fault.message, f"{fault.hint} The field is at {setting.source}.", row) from fault
        finally:
            if setting.steps:
                self._painter.spend(0, setting.source, setting.steps)

    def _report(self, remark: Remark, row: Source, name: str) -> None:
        """Point at the row if its cells are the cause, and otherwise at the template."""
        severity, fault = remark.finding
        layer, setting = remark.layer, remark.layer.varying.get(remark.key)
        place = setting.source if setting else layer.source
        from_row = setting and not self._constant.issuperset(layer.names if "item" in setting.names else setting.names)
        if fault.source:
            self._problems.add(severity, fault.code, fault.message, fault.source, fault.hint)
        elif (from_row and fault.code not in _ABOUT_THE_TEMPLATE) or place.file.startswith(BUILT_IN):
            where = f"the {place.file}" if place.file.startswith(BUILT_IN) else place
            hint = f"{fault.hint} (Layer '{layer.name}' of {where}.)".strip()
            self._problems.add(severity, fault.code, f"{name[:60]}: {fault.message}", row, hint)
        else:
            self._problems.add(severity, fault.code, f"Layer '{layer.name}': {fault.message}", place, fault.hint)

    def _alarm(self, box: Box, code: str) -> Group:
        """Marks a fault on its piece, for drafts and the preview."""
        width, height = self._surface.width, self._surface.height
        left, top = min(max(box.x, 1), width - 5), min(max(box.y, 1), height - 5)
        box = Box(left, top, max(min(box.right, width - 1) - left, 4), max(min(box.bottom, height - 1) - top, 4))
        tag = Box(box.x, max(1, box.y - 3), min(26, width - 1 - box.x), 3)
        words = self._studio.label(
            code.replace("-", " "), tag, size=6.5, bold=True, align="center", valign="middle", colour=WHITE
        )
        edge = Path(geometry.rectangle(box), None, Stroke(_ALARM, 0.6))
        return Group((edge, Path(geometry.rectangle(tag), _ALARM), words))
