"""A template bound to a size: give it a row's cells, and it gives back a face and reports its faults."""

from collections.abc import Callable, Mapping
from itertools import groupby
from operator import contains
from typing import Any

from punchboard.draw import geometry
from punchboard.draw.assets import Assets, TextProblem
from punchboard.draw.model import WHITE, Box, Colour, Group, Item, Path, Stroke
from punchboard.draw.templates.budget import STEPS_A_LAYER, KitBudget
from punchboard.draw.templates.layer_problems import LayerProblem
from punchboard.draw.templates.layers import REMEMBERED, Layer, Setting, Template
from punchboard.draw.templates.library import BUILT_IN
from punchboard.draw.templates.painter import BoardPart, Painter
from punchboard.draw.templates.placing import PlacedLayer, PlacingPainter
from punchboard.draw.templates.surface import EDGE_CODES, Frame, Surface
from punchboard.draw.text.missing import MissingGlyphs
from punchboard.draw.visibility import Visibility
from punchboard.kit.fields import RESERVED, Namespace, Scope
from punchboard.problems import Fault, Mend, Problems, Source, Suspicion

_ALARM = Colour(0.85, 0, 0.1)
_OVERFLOWS = ("text-overflow", "stack-overflow", "text-cut-off")
_ABOUT_THE_TEMPLATE = ("unknown-column", "unknown-name", *EDGE_CODES)


class BoundTemplate:
    def __init__(
        self,
        template: Template,
        surface: Surface,
        assets: Assets,
        shared_scope: Scope,
        problems: Problems,
        kit_budget: KitBudget,
        visibility: Visibility,
        board: BoardPart | None = None,
    ) -> None:
        self.template, self._surface, self._assets, self._problems = template, surface, assets, problems
        self._kit_budget, self._visibility = kit_budget, visibility
        # Gives the hint and the mend for a text that does not fit, where more can be said than usual.
        self.overflow_advice: Callable[[], tuple[str, Mend]] | None = None
        self._painter, self._board = Painter(assets, surface, board), board
        seen = surface if all(layer.placed_by_kit for layer in template.layers) else surface.rectangular
        measures = {"width": seen.width, "height": seen.height, "unit": surface.unit}
        piece = {**measures, "shape": seen.shape, "inner": tuple(surface.inner or surface.box)}
        self._scope = {**shared_scope, "piece": Namespace("piece", piece)}
        # Values that are the same on every piece. Layers that use no others are stored once for the whole deck.
        self._constant = {*RESERVED, "item", "index"} - {"extras"}
        for name, setting in template.lets.items():
            if self._constant.issuperset(setting.names):
                self._constant.add(name)
        self._frame = Frame(surface.box)
        self._settings = [(key, setting, True) for key, setting in template.defaults.items()]
        self._settings += [(key, setting, False) for key, setting in template.lets.items()]
        self._inner_frame = Frame(surface.inner, edges=surface.inner) if surface.inner else self._frame
        self._layers = self._steady_together(template.layers)
        if surface.outline:  # a built-in hairline would go round a rectangle, which is not the cut
            self._layers = [layer for layer in template.layers if layer.placed_by_kit or layer.name != "edge"]
        self._framed = [(layer, self._frame_of(layer)) for layer in self._layers]
        gates = [gate for layer in self._layers for gate in layer.gates]
        self._gate_names, self._nothings = [name for name, _ in gates], [nothing for _, nothing in gates]
        self._busy: dict[tuple[bool, ...], list[tuple[Layer, Frame]]] = {}
        self._told_unseen: set[tuple[Layer, str, Colour]] = set()

    @property
    def surface(self) -> Surface:
        return self._surface

    def _steady_together(self, layers: list[Layer]) -> list[Layer]:
        """Neighbours that seldom change, as shapes and layers that use no cell do, are drawn and stored as one."""
        joined = []
        for is_steady, run in groupby(layers, lambda layer: not layer.kind or self._constant.issuperset(layer.names)):
            neighbours = list(run)
            if is_steady and len(neighbours) > 1:
                names = tuple({name: None for layer in neighbours for name in layer.names})
                joined.append(Layer("", neighbours[0].source, "layers", children=neighbours, names=names))
            else:
                joined += neighbours
        return joined

    def _frame_of(self, layer: Layer) -> Frame:
        return self._frame if layer.placed_by_kit else self._inner_frame

    def draw(self, cells: Mapping[str, Any], source: Source, name: str) -> Group:
        painter, whole = self._painter, self._frame.box
        if self._kit_budget.is_sampling:
            self._try_out(cells, source, self._kit_budget.charge)
            return Group(())
        if painter.budget.exhausted:  # every further row would take as long to be refused
            return Group((self._alarm(whole, "limit"),))
        try:
            self._kit_budget.enforce()
            painted = self._paint(cells, source)
        except Fault as fault:
            self._problems.fault(fault, source)
            return Group((self._alarm(whole, fault.code),))
        self._kit_budget.charge(painter.budget.done)
        items: list[Item] = list(painted.values())
        if not (painter.problems and any(problem.text_problem.severity == "error" for problem in painter.problems)):
            self._find_unseen_text(painted)
        for problem in dict.fromkeys(painter.problems):
            self._report(problem, source, name)
            if problem.text_problem.severity == "error":
                items.append(self._alarm(problem.box, problem.text_problem.fault.code))
        return Group(tuple(items))

    def place(
        self, cells: Mapping[str, Any], source: Source, left_out: Layer | None = None
    ) -> tuple[list[PlacedLayer], Group]:
        """Where each layer lies, and the face without one of them. Nothing is reported, but it may raise a Fault."""
        scope, painter = {**cells, **self._scope}, PlacingPainter(self._assets, self._surface, self._board, left_out)
        self._painter.budget.start_face()
        self._work_out(scope, source)
        groups = [painter.paint(layer, self._frame_of(layer), scope) for layer in self.template.layers]
        return painter.placed, Group(tuple(filter(None, groups)))

    def overflows(self, cells: Mapping[str, Any], source: Source) -> bool:
        """Whether a text would not fit. Nothing is reported."""
        return any(code in _OVERFLOWS for code in self.errors(cells, source))

    def errors(self, cells: Mapping[str, Any], source: Source) -> list[str]:
        """The codes of those that drawing it would report."""
        return self._try_out(cells, source, lambda work: None)

    def _try_out(self, cells: Mapping[str, Any], source: Source, charge: Callable[[float], None]) -> list[str]:
        budget = self._painter.budget
        try:
            self._paint(cells, source)
        except Fault as fault:
            return ["text-overflow" if budget.exhausted else fault.code]
        finally:
            charge(budget.done)
            budget.start_face()
        found = [problem.text_problem for problem in self._painter.problems]
        return [fault.code for severity, fault in found if severity == "error"]

    def _paint(self, cells: Mapping[str, Any], source: Source) -> dict[Layer, Group]:
        """What each layer draws, if anything. What is wrong with them is left in the painter's problems."""
        scope, painter = {**cells, **self._scope}, self._painter
        painter.budget.start_face()
        painter.problems.clear()
        self._work_out(scope, source)
        return painter.paint_all(self._busy_layers(scope), scope)

    def _busy_layers(self, scope: Scope) -> list[tuple[Layer, Frame]]:
        """Those that are not idle. Rows that leave the same values blank have the same ones."""
        blanks = tuple(map(contains, self._nothings, map(scope.get, self._gate_names)))
        busy = self._busy.get(blanks)
        if busy is None:
            busy = [(layer, frame) for layer, frame in self._framed if not layer.is_idle(scope)]
            if len(self._busy) < REMEMBERED:
                self._busy[blanks] = busy
        return busy

    def _find_unseen_text(self, painted: dict[Layer, Group]) -> None:
        """Only the first row is told of, where many lose one layer's text in one way."""
        paper = WHITE if self._surface.cut else None
        for unseen in self._visibility.unseen(list(painted.values()), paper):
            layer = _layer_of(unseen.words, list(painted)[unseen.position])
            if (layer, unseen.why, unseen.colour) not in self._told_unseen:
                self._told_unseen.add((layer, unseen.why, unseen.colour))
                problem = TextProblem("warning", unseen.fault())
                self._painter.problems.append(LayerProblem(problem, layer, "text", self._frame.box))

    def _work_out(self, scope: dict[str, Any], row: Source) -> None:
        """Add the template's defaults and lets."""
        for key, setting, is_default in self._settings:
            if is_default and scope.get(key, "") != "":
                continue
            try:
                scope[key] = value = setting.value(scope)
                if type(value) is dict:  # only a layout gives one: it is many values at once
                    scope.update(value)
            except Fault as fault:
                if fault.code in _ABOUT_THE_TEMPLATE:
                    raise Fault(fault.code, fault.message, fault.hint, setting.source) from fault
                if fault.source and key == "_layout":  # such as a font that it measures with, which is no row's fault
                    raise
                hint = f"{fault.hint} The field is at {setting.source}."
                raise Fault(fault.code, fault.message, hint, row) from fault
            finally:
                if setting.steps:
                    self._painter.budget.spend(setting.steps / STEPS_A_LAYER, setting.source)

    def _report(self, problem: LayerProblem, row: Source, name: str) -> None:
        """Point at the row if its cells are the cause, and otherwise at the template."""
        severity, fault = problem.text_problem
        layer, setting = problem.layer, problem.layer.varying.get(problem.key)
        place = setting.source if setting else layer.source
        from_row = self._depends_on_row(layer, setting) or (fault.code == "unseen-text" and layer.kind == "layers")
        if isinstance(fault, MissingGlyphs):
            in_row = from_row or place.file.startswith(BUILT_IN)
            self._problems.extend(
                [fault.placed(row, name[:60]) if in_row else fault.placed(place, f"Layer '{layer.name}'")]
            )
            return
        message, hint, mend = f"{name[:60]}: {fault.message}", fault.hint, fault.mend
        if fault.code in _OVERFLOWS and self.overflow_advice:
            place, (hint, mend) = row, self.overflow_advice()
        elif fault.source:
            place, message = fault.source, fault.message
        elif (from_row and fault.code not in _ABOUT_THE_TEMPLATE) or place.file.startswith(BUILT_IN):
            where = f"the {place.file}" if place.file.startswith(BUILT_IN) else place
            place, hint = row, f"{fault.hint} (Layer '{layer.name}' of {where}.)".strip()
        else:
            message, mend = f"Layer '{layer.name}': {fault.message}", ()
        if isinstance(fault, Suspicion):
            self._problems.suspect(fault, message, place, hint)
        else:
            self._problems.add(severity, fault.code, message, place, hint, mend)

    def _depends_on_row(self, layer: Layer, setting: Setting | None) -> bool:
        if setting is None:
            return False
        # An item comes from whatever its layer repeats over.
        return not self._constant.issuperset(layer.names if "item" in setting.names else setting.names)

    def _alarm(self, box: Box, code: str) -> Group:
        """Marks a fault on its piece, for drafts and the preview."""
        width, height = self._surface.width, self._surface.height
        left, top = min(max(box.x, 1), width - 5), min(max(box.y, 1), height - 5)
        box = Box(left, top, max(min(box.right, width - 1) - left, 4), max(min(box.bottom, height - 1) - top, 4))
        tag = Box(box.x, max(1, box.y - 3), min(26, width - 1 - box.x), 3)
        words = self._assets.label(
            code.replace("-", " "), tag, size=6.5, bold=True, align="center", valign="middle", colour=WHITE
        )
        edge = Path(geometry.rectangle(box), None, Stroke(_ALARM, 0.6))
        return Group((edge, Path(geometry.rectangle(tag), _ALARM), words))


def _layer_of(words: str, top: Layer) -> Layer:
    """The text layer in `top` that drew these words, or else the group, if it cannot be told which."""
    texts = [layer for layer in top.walk() if layer.kind == "text"]
    saying_it = [layer for layer in texts if words.strip() in layer.fixed.get("text", "")]
    if saying_it:
        return saying_it[0]
    if len(texts) == 1 or (texts and not top.name):
        return texts[0]
    return top if top.name else top.children[0]
