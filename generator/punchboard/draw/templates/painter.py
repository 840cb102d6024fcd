"""Draws layers. A layer drawn before with the same values is not drawn again."""

from collections.abc import Callable, Iterator, Sequence

from punchboard.draw import geometry
from punchboard.draw.assets import Assets, TextProblem
from punchboard.draw.digest import shared
from punchboard.draw.icons import is_picture
from punchboard.draw.long_words import shaped_to_width
from punchboard.draw.model import Box, Group, Item, Path, Point, Stroke
from punchboard.draw.templates import arranging, contents, shapes, stacks, tables
from punchboard.draw.templates.arranging import NOTHING
from punchboard.draw.templates.budget import LETTERS_A_LAYER, WorkBudget
from punchboard.draw.templates.cache import LayerCache
from punchboard.draw.templates.contents import Values
from punchboard.draw.templates.copies import Copies
from punchboard.draw.templates.keys import PIVOTS, Length
from punchboard.draw.templates.layer_problems import LayerFailed, LayerProblem
from punchboard.draw.templates.layers import REMEMBERED, Layer
from punchboard.draw.templates.moulds import Moulds, SetText
from punchboard.draw.templates.surface import EDGE_CODES, Frame, Surface
from punchboard.draw.templates.table_cells import read_table
from punchboard.draw.text.lines import Block, TextStyle, fit
from punchboard.draw.text.setting import set_block
from punchboard.draw.text.words import Paragraph
from punchboard.kit.fields import Scope
from punchboard.problems import Fault

BoardPart = Callable[[Values], Sequence[Item]]
_USUAL_STROKE = Length(0.3)
_HAIRLINE = 0.2
_LAYERS_A_BOARD_PART = 500


def _overlap(box: Box, other: Box | None) -> Box:
    if other is None:
        return box
    x, y = max(box.x, other.x), max(box.y, other.y)
    return Box(x, y, min(box.right, other.right) - x, min(box.bottom, other.bottom) - y)


def _pivot(values: Values, box: Box) -> Point:
    across, down = PIVOTS[values.get("pivot", "center")]
    return box.x + across * box.width, box.y + down * box.height


class Painter:
    def __init__(self, assets: Assets, surface: Surface, board: BoardPart | None) -> None:
        self.assets, self.surface, self.unit, self._board = assets, surface, surface.unit, board
        self.problems: list[LayerProblem] = []  # of the face being drawn
        self.budget = WorkBudget()
        self._cache = LayerCache(self.budget, self.problems)
        self._copies = Copies(self.budget, self.problems, self.unit)
        self._styles: dict[tuple[object, ...], TextStyle] = {}
        self._moulds: dict[Layer, Moulds] = {}
        self._noted: dict[Layer, SetText] = {}

    def paint(self, layer: Layer, frame: Frame, scope: Scope) -> Group | None:
        return None if layer.is_idle(scope) else self._cache.recall(self._paint, layer, frame, scope)

    def paint_all(self, stacked: Sequence[tuple[Layer, Frame]], scope: Scope) -> dict[Layer, Group]:
        """What each of these draws, if anything. None of them may be idle."""
        recall, paint = self._cache.recall, self._pour_or_paint
        return {layer: group for layer, frame in stacked if (group := recall(paint, layer, frame, scope))}

    def _pour_or_paint(self, layer: Layer, frame: Frame, scope: Scope) -> Group | None:
        budget, moulds = self.budget, self._moulds.get(layer)
        if moulds is None:
            moulds = self._moulds[layer] = Moulds(layer, self._shaped, self.assets.icons, budget)
        pattern = moulds.pattern_for(frame, scope)
        if pattern is None:
            return self._paint(layer, frame, scope)
        if poured := moulds.pour(pattern, scope):
            return poured
        spent, problems = budget.spent, len(self.problems)
        self._noted.clear()
        drawn = self._paint(layer, frame, scope)
        if drawn and len(self.problems) == problems:
            moulds.learn(pattern, scope, drawn, self._noted, budget.spent - spent)
        return drawn

    def _paint(self, layer: Layer, frame: Frame, scope: Scope) -> Group | None:
        items: list[Item] = []
        try:
            if layer.deciding is None:
                items += self._each_copy(layer, frame, scope)
            elif (values := self._copies.only(layer, frame, scope)) is not None:
                items.append(self._one(layer, values, self._box(values, frame), frame, scope))
        except LayerFailed:
            pass
        except Fault as fault:
            if self.budget.exhausted:
                raise
            self.problems.append(LayerProblem(TextProblem("error", fault), layer, layer.kind, frame.box))
        return shared(items) if items else None

    def _each_copy(self, layer: Layer, frame: Frame, scope: Scope) -> Iterator[Item]:
        placing = layer.varying.get("box")
        placed_singly = placing and {"item", "index"} & {*placing.names}
        boxes: list[Box] = []
        for values, own, position, count in self._copies.of(layer, frame, scope):
            box = self._box(values, frame)
            if not placed_singly:
                square = layer.kind in ("icon", "art") or values.get("shape") in ("circle", "star")
                boxes = boxes or arranging.repeat_boxes(count, values, box, self.unit, square)
                box = boxes[position]
            yield self._one(layer, values, box, frame, own)

    def _box(self, values: Values, frame: Frame) -> Box:
        return arranging.with_offset(values, arranging.box_in(values, frame.box, self.unit), self.unit)

    def _one(
        self, layer: Layer, values: Values, box: Box, frame: Frame, scope: Scope, block: Block | None = None
    ) -> Item:
        matrix = geometry.rotation(values["rotate"], _pivot(values, box)) if values.get("rotate") else None
        if values.get("flip"):
            matrix = geometry.compose(matrix or geometry.IDENTITY, (-1, 0, 0, 1, 2 * box.centre[0], 0))
        if matrix:
            frame = frame._replace(matrix=geometry.compose(frame.matrix or geometry.IDENTITY, matrix))
        if values.get("clip") and not frame.matrix:
            frame = frame._replace(window=_overlap(box, frame.window))
        inner = arranging.padded(values, box, self.unit)
        text_problems: list[TextProblem] = []
        held: Sequence[Item] = ()
        try:
            if layer.kind == "layers" and values.get("stack"):
                held, used = self._stack(layer, values, frame.within(inner), scope)
                if values.get("hug"):
                    box = Box(box.x, box.y + used.y - inner.y, box.width, box.height + used.height - inner.height)
            elif layer.kind == "layers":
                inside = frame.within(inner)
                held = [group for child in layer.children if (group := self.paint(child, inside, scope))]
            elif layer.kind:
                held = self._content(layer.kind, values, inner, frame, block, text_problems)
                if layer.kind == "text" and self.surface.is_safe(inner, frame):
                    self._noted[layer] = SetText(values, self._style(values, inner), inner.width, inner, held)
        except Fault as fault:
            if self.budget.exhausted:
                raise
            text_problems.append(TextProblem("error", fault))
        if text_problems:
            self.problems += [LayerProblem(text_problem, layer, layer.kind, box) for text_problem in text_problems]
        items = held if values.get("hug") and not held else self._on_shape(layer, held, values, box, frame)
        if not (layer.kind or frame.matrix) and self._is_guide(items, values, box):
            items = [Group(tuple(items), role="guide")]
        return Group(tuple(items), matrix, None, values.get("opacity", 1), "decor" if values.get("decor") else "")

    def _is_guide(self, items: Sequence[Item], values: Values, box: Box) -> bool:
        """Whether this is a bare hairline on the cut. Judged by its look, so that one restyled as a border stays."""
        if box != self.surface.box or not self.surface.cut or len(items) != 1 or not isinstance(line := items[0], Path):
            return False
        if line.fill or not line.stroke or line.stroke.width > _HAIRLINE:
            return False
        if values.get("shape") == "outline":
            return True
        return shapes.is_rectangle(values) if self.surface.shape == "square" else line.outline == self.surface.cut_line

    def _on_shape(self, layer: Layer, held: Sequence[Item], values: Values, box: Box, frame: Frame) -> Sequence[Item]:
        if layer.kind == "board" or (layer.kind and not ("fill" in values or "stroke" in values or "clip" in values)):
            return held
        stroke = None
        if "stroke" in values or (values.get("shape") == "line" and "fill" not in values):
            width = values.get("stroke_width", _USUAL_STROKE).of(min(box.width, box.height), self.unit)
            colour = values.get("stroke") or values.get("color") or self.assets.palette.colour("ink")
            dash = values.get("dash", ()) if any(values.get("dash", ())) else ()
            stroke = Stroke(colour, max(0, round(width, 3)), dash, "round" if not dash or not dash[0] else "butt")
        colours = values.get("fill")
        if not (colours or stroke or layer.kind) and values.keys() & {"shape", "path"}:
            colours = (values.get("color") or self.assets.palette.colour("ink"),)
        fill = shapes.paint(colours, values.get("gradient", 90), box) if colours else None
        radius = values.get("radius", NOTHING).of(min(box.width, box.height), self.unit)
        edge = shapes.outline(values, box, radius, self.surface)
        bled = self.surface.bled(box, frame) if shapes.is_rectangle(values) else box
        if bled != box and values.get("shape") == "rays":
            # Grown evenly, so that the rays still meet in the middle.
            bled = box.grown(max(bled.width - box.width, bled.height - box.height))
        area = edge if bled == box else shapes.outline(values, bled, radius, self.surface)
        if values.get("clip"):
            held = [Group(tuple(held), clip=area)]
        return [*([Path(area, fill)] if fill else []), *held, *([Path(edge, None, stroke)] if stroke else [])]

    def _content(
        self, kind: str, values: Values, box: Box, frame: Frame, block: Block | None, text_problems: list[TextProblem]
    ) -> Sequence[Item]:
        given = values[kind]
        if kind == "board":
            if not self._board:
                raise Fault("bad-template", "Only a board has spaces and links.", "Remove the layer's 'board' key.")
            part = self._board(values)
            self.budget.spend(_LAYERS_A_BOARD_PART + len(part), None)
            return part
        if kind != "text" and min(box.width, box.height) <= 0:
            raise Fault("bad-value", "Its box has no room in it.", "A box is [x, y, width, height].")
        if kind != "text" and not values.get("decor") and (text_problem := self.surface.check_art(box, frame)):
            text_problems.append(text_problem)
        if kind == "table":
            return self._table(values, box, frame, text_problems)
        if kind == "picture" or (kind == "art" and is_picture(given)):
            return [contents.picture(given, values, box, frame, self.surface, self.assets, text_problems)]
        if kind == "icon" or (kind == "art" and (given in self.assets.icons or any(map(str.isalpha, given)))):
            return [contents.icon(given.strip("{}"), values, box, self.unit, self.assets)]
        if kind == "art":
            side = min(box.width, box.height) * values.get("icon_size", 1)
            values = {**values, "size": Length(0.8 * side), "align": "center", "valign": "middle"}
        if block is None:
            style = self._style(values, box)
            paragraphs = self._shaped(given, values, style, box.width, text_problems)
            (block,), fits = fit([(paragraphs, style, box.width)], box.height)
            if not fits:
                text_problems.append(contents.overflow(given, block, box.width))
        overflows = block.height > box.height + 0.01 or block.width > box.width + 0.01
        lines: list[Box] | None = None if overflows or self.surface.is_safe(box, frame) else []
        items = set_block(block, box, values.get("valign", "top"), self.assets.icons, lines)
        if lines and (text_problem := self.surface.check_text(lines, frame)):
            text_problems.append(text_problem)
        return items

    def _table(self, values: Values, box: Box, frame: Frame, text_problems: list[TextProblem]) -> Sequence[Item]:
        def shape(text: str, style: TextStyle, width: float) -> list[Paragraph]:
            return self._shaped(text, values, style, width, text_problems)

        table = read_table(values["table"])
        self.budget.spend(len(table.lines) * len(table.lines[0]), None)
        items, lines = tables.draw_table(table, values, box, self.unit, self.assets, shape, text_problems)
        whole = geometry.enclosing([corner for line in lines for corner in geometry.corners(line)] or [box.centre])
        if text_problem := self.surface.check_text(lines if self.surface.outline and lines else [whole], frame):
            text_problems.append(text_problem)
        return items

    def _style(self, values: Values, box: Box) -> TextStyle:
        inputs = (box.height, *map(values.get, contents.STYLE_KEYS))
        style = self._styles.get(inputs)
        if style is None:
            style = contents.text_style(values, box, self.unit, self.assets)
            if len(self._styles) < REMEMBERED:
                self._styles[inputs] = style
        return style

    def _shaped(
        self, text: str, values: Values, style: TextStyle, width: float, text_problems: list[TextProblem]
    ) -> list[Paragraph]:
        spans = self.assets.spans(text.strip(" \t\r\n"), text_problems)
        self.budget.spend(
            (len(text) if "{" not in text else sum([len(span.text) for span in spans]) + len(text)) / LETTERS_A_LAYER,
            None,
        )
        if values.get("break_words"):
            return shaped_to_width(spans, style, width, self.assets, text_problems)
        return self.assets.shape(spans, style, text_problems)

    def _entries_down(self, child: Layer, frame: Frame, scope: Scope) -> list[stacks.StackEntry]:
        return self._entries(child, frame, scope, down=True)

    def _entries(self, child: Layer, frame: Frame, scope: Scope, down: bool = False) -> list[stacks.StackEntry]:
        """The places that one layer of a stack takes: one for each copy of a text, and otherwise one in all."""
        entries = []
        text_problems: list[TextProblem] = []
        try:
            for values, _, _, _ in self._copies.of(child, frame, scope):
                text, room = None, frame.box
                if down and child.kind == "text" and "height" not in values:
                    if "offset" in values:
                        room = room._replace(width=arranging.with_offset(values, room, self.unit).width)
                    style = self._style(values, room)
                    width = arranging.padded(values, room, self.unit).width
                    text = self._shaped(values["text"], values, style, width, text_problems), style
                entries.append(stacks.entry(child, values, down, room, self.unit, text))
                if not text:
                    break
        except LayerFailed:
            pass
        except Fault as fault:
            if self.budget.exhausted:
                raise
            text_problems.append(TextProblem("error", fault))
        if text_problems:
            self.problems += [
                LayerProblem(text_problem, child, child.kind, frame.box) for text_problem in text_problems
            ]
        return entries

    def _stack(self, layer: Layer, values: Values, frame: Frame, scope: Scope) -> tuple[list[Item], Box]:
        """What it draws, and the room that this takes."""
        recall, measure = self._cache.recall, self._entries_down if values["stack"] == "down" else self._entries
        children = [child for child in layer.children if not child.is_idle(scope)]
        entries = [entry for child in children for entry in recall(measure, child, frame, scope)]
        problems = self.problems
        slots, used, fits = stacks.stack(entries, values, frame.box, self.unit, problems)
        items: list[Item] = []
        first = len(problems)
        for entry, slot, block in slots:
            if block:
                box = arranging.with_offset(entry.values, slot, self.unit)
                fitted = block if box.height == slot.height else None
                items.append(self._one(entry.layer, entry.values, box, frame, scope, fitted))
                if entry.text and (noted := self._noted.get(entry.layer)):
                    self._noted[entry.layer] = noted._replace(style=entry.text[1], width=entry.text[2])
            elif group := self.paint(entry.layer, frame.within(slot), scope):
                items.append(group)
        if not fits:  # that the rest is pushed off the piece is no second fault
            problems[first:] = [
                problem for problem in problems[first:] if problem.text_problem.fault.code not in EDGE_CODES
            ]
        return items, used
