"""Draws layers. A layer drawn before with the same values is not drawn again."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from punchboard.draw import geometry
from punchboard.draw.digest import shared
from punchboard.draw.icons import is_picture
from punchboard.draw.model import Box, Group, Item, Path, Stroke
from punchboard.draw.studio import Finding, Studio
from punchboard.draw.templates import arranging, contents, shapes
from punchboard.draw.templates.arranging import NOTHING
from punchboard.draw.templates.contents import Values
from punchboard.draw.templates.keys import Length
from punchboard.draw.templates.layers import REMEMBERED, Layer
from punchboard.draw.templates.surface import EDGE_CODES, Frame, Surface
from punchboard.draw.text.lines import Block, TextStyle, fit
from punchboard.draw.text.setting import SHARE, set_block
from punchboard.draw.text.words import Paragraph
from punchboard.kit import limits
from punchboard.kit.fields import Scope
from punchboard.problems import Fault, Source

BoardPart = Callable[[Values], Sequence[Item]]

_USUAL_STROKE = Length(0.3)
_HAIRLINE = 0.2
# What takes about as long as drawing one layer.
_LETTERS_A_LAYER, _PATH_CHARACTERS_A_LAYER, _STEPS_A_LAYER = 4, 50, 20
_LAYERS_A_BOARD_PART = 500


class Remark(NamedTuple):
    """A finding, with the layer and the key that it is about."""

    finding: Finding
    layer: Layer
    key: str
    box: Box


class _Entry(NamedTuple):
    """One layer of a stack. `text` is set if its height comes from its text."""

    layer: Layer
    values: Values
    scope: Scope
    text: tuple[list[Paragraph], TextStyle, float] | None = None


class _Spoilt(Exception):
    """A layer cannot be drawn, and a remark says why."""


def _matters(entry: _Entry) -> bool:
    """Whether something is lost if it gets no room. An icon that is told to grow only fills a gap."""
    fillers = ("", "layers", "icon") if entry.values.get("grow") else ("", "layers")
    return not entry.values.get("decor") and any(layer.kind not in fillers for layer in entry.layer.walk())


def _overlap(box: Box, other: Box | None) -> Box:
    if other is None:
        return box
    x, y = max(box.x, other.x), max(box.y, other.y)
    return Box(x, y, min(box.right, other.right) - x, min(box.bottom, other.bottom) - y)


class Painter:
    def __init__(self, studio: Studio, surface: Surface, board: BoardPart | None) -> None:
        self.studio, self.surface, self.unit, self._board = studio, surface, surface.unit, board
        self._drawn: dict[Layer, dict[tuple[Any, ...], tuple[Group | None, list[Remark], float]]] = {}
        self.remarks: list[Remark] = []
        self._work = 0.0

    def start_face(self) -> None:
        self.remarks, self._work = [], 0

    @property
    def exhausted(self) -> bool:
        return self._work > limits.LAYERS_DRAWN

    def spend(self, layers: float, source: Source | None, steps: float = 0) -> None:
        self._work += layers + steps / _STEPS_A_LAYER
        if self._work > limits.LAYERS_DRAWN:
            what = "layers on one face, counting repeats, and long texts, paths and fields as several"
            limits.enforce(self._work, limits.LAYERS_DRAWN, what, source)

    def paint(self, layer: Layer, frame: Frame, scope: Scope) -> Group | None:
        known = self._drawn.setdefault(layer, {})
        inputs = (frame, *[scope.get(name) for name in layer.names])
        if inputs in known:
            group, remarks, work = known[inputs]
            self.spend(work, layer.source)
            self.remarks += remarks
            return group
        first, before = len(self.remarks), self._work
        items: list[Item] = []
        try:
            items += self._copies(layer, frame, scope)
        except _Spoilt:
            pass
        except Fault as fault:
            if self.exhausted:
                raise
            self.remarks.append(Remark(Finding("error", fault), layer, layer.kind, frame.box))
        if len(known) > REMEMBERED:
            known.clear()
        known[inputs] = (group := shared(items) if items else None, self.remarks[first:], self._work - before)
        return group

    def _value(self, layer: Layer, key: str, frame: Frame, scope: Scope) -> Any:
        if key not in layer.varying:
            return layer.fixed.get(key)
        setting = layer.varying[key]
        try:
            value = setting.value(scope)
            return arranging.repeated(value) if key == "repeat" else value
        except Fault as fault:
            box = arranging.box_in(layer.fixed, frame.box, self.unit)
            self.remarks.append(Remark(Finding("error", fault), layer, key, box))
            raise _Spoilt from fault
        finally:
            if setting.steps:
                self.spend(0, setting.source, setting.steps)

    def _instances(self, layer: Layer, frame: Frame, scope: Scope) -> Iterator[tuple[Values, Scope, int, int]]:
        """Each copy that is drawn: its values, its scope, its position and the number of positions."""
        scopes = [scope]
        if "repeat" in layer.varying or "repeat" in layer.fixed:
            condition = layer.varying.get("when")
            if (
                not (condition and {"item", "index"} & {*condition.names})
                and self._value(layer, "when", frame, scope) is False
            ):
                return
            items = arranging.repeated(self._value(layer, "repeat", frame, scope))
            scopes = [{**scope, "item": item, "index": index} for index, item in enumerate(items, 1)]
        for position, own in enumerate(scopes):
            self.spend(1, layer.source)
            if self._value(layer, "when", frame, own) is not False:
                values = dict(layer.fixed)
                for key in layer.varying:
                    if key != "repeat" and (value := self._value(layer, key, frame, own)) is not None:
                        values[key] = value
                if "path" in values:
                    self.spend(len(values["path"]) / _PATH_CHARACTERS_A_LAYER, layer.source)
                # A badge with nothing to say is left out, shape and all.
                if layer.kind in ("", "layers") or layer.kind in values:
                    yield values, own, position, len(scopes)

    def _copies(self, layer: Layer, frame: Frame, scope: Scope) -> Iterator[Item]:
        placing = layer.varying.get("box")
        placed_singly = placing and {"item", "index"} & {*placing.names}
        arranged = ("repeat" in layer.varying or "repeat" in layer.fixed) and not placed_singly
        boxes: list[Box] = []
        for values, own, position, count in self._instances(layer, frame, scope):
            box = arranging.box_in(values, frame.box, self.unit)
            if arranged:
                square = layer.kind in ("icon", "art") or values.get("shape") in ("circle", "star")
                boxes = boxes or arranging.repeat_boxes(count, values, box, self.unit, square)
                box = boxes[position]
            yield self._one(layer, values, box, frame, own)

    def _one(
        self, layer: Layer, values: Values, box: Box, frame: Frame, scope: Scope, block: Block | None = None
    ) -> Item:
        matrix = geometry.rotation(values["rotate"], box.centre) if values.get("rotate") else None
        if values.get("flip"):
            matrix = geometry.compose(matrix or geometry.IDENTITY, (-1, 0, 0, 1, 2 * box.centre[0], 0))
        if matrix:
            frame = frame._replace(matrix=geometry.compose(frame.matrix or geometry.IDENTITY, matrix))
        if values.get("clip") and not frame.matrix:
            frame = frame._replace(window=_overlap(box, frame.window))
        inner = arranging.padded(values, box, self.unit)
        findings: list[Finding] = []
        held: Sequence[Item] = ()
        try:
            if layer.kind == "layers" and values.get("stack"):
                held, used = self._stack(layer, values, frame._replace(box=inner), scope)
                if values.get("hug"):
                    box = Box(box.x, box.y + used.y - inner.y, box.width, box.height + used.height - inner.height)
            elif layer.kind == "layers":
                inside = frame._replace(box=inner)
                held = [group for child in layer.children if (group := self.paint(child, inside, scope))]
            elif layer.kind:
                held = self._content(layer.kind, values, inner, frame, block, findings)
        except Fault as fault:
            if self.exhausted:
                raise
            findings.append(Finding("error", fault))
        self.remarks += [Remark(finding, layer, layer.kind, box) for finding in findings]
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
        cut = {"round": geometry.ellipse, "hex": geometry.hexagon}.get(self.surface.shape)
        return line.outline == cut(box) if cut else shapes.is_rectangle(values)

    def _on_shape(self, layer: Layer, held: Sequence[Item], values: Values, box: Box, frame: Frame) -> Sequence[Item]:
        if layer.kind == "board" or (layer.kind and not values.keys() & {"fill", "stroke", "clip"}):
            return held
        stroke = None
        if "stroke" in values or (values.get("shape") == "line" and "fill" not in values):
            width = values.get("stroke_width", _USUAL_STROKE).of(min(box.width, box.height), self.unit)
            colour = values.get("stroke") or values.get("color") or self.studio.palette.colour("ink")
            dash = values.get("dash", ()) if any(values.get("dash", ())) else ()
            stroke = Stroke(colour, max(0, round(width, 3)), dash, "round" if not dash or not dash[0] else "butt")
        colours = values.get("fill")
        if not (colours or stroke or layer.kind) and values.keys() & {"shape", "path"}:
            colours = (values.get("color") or self.studio.palette.colour("ink"),)
        fill = shapes.paint(colours, values.get("gradient", 90), box) if colours else None
        radius = values.get("radius", NOTHING).of(min(box.width, box.height), self.unit)
        edge = shapes.outline(values, box, radius)
        bled = self.surface.bled(box, frame) if shapes.is_rectangle(values) else box
        if bled != box and values.get("shape") == "rays":
            # Grown evenly, so that the rays still meet in the middle.
            bled = box.grown(max(bled.width - box.width, bled.height - box.height))
        area = edge if bled == box else shapes.outline(values, bled, radius)
        if values.get("clip"):
            held = [Group(tuple(held), clip=area)]
        return [*([Path(area, fill)] if fill else []), *held, *([Path(edge, None, stroke)] if stroke else [])]

    def _content(
        self, kind: str, values: Values, box: Box, frame: Frame, block: Block | None, findings: list[Finding]
    ) -> Sequence[Item]:
        given = values[kind]
        if kind == "board":
            if not self._board:
                raise Fault("bad-template", "Only a board has spaces and links.", "Remove the layer's 'board' key.")
            part = self._board(values)
            self.spend(_LAYERS_A_BOARD_PART + len(part), None)
            return part
        if kind != "text" and min(box.width, box.height) <= 0:
            raise Fault("bad-value", "Its box has no room in it.", "A box is [x, y, width, height].")
        if kind != "text" and not values.get("decor") and (finding := self.surface.check_art(box, frame)):
            findings.append(finding)
        if kind == "picture" or (kind == "art" and is_picture(given)):
            return [contents.picture(given, values, box, frame, self.surface, self.studio, findings)]
        if kind == "icon" or (kind == "art" and (given in self.studio.icons or any(map(str.isalpha, given)))):
            return [contents.icon(given.strip("{}"), values, box, self.unit, self.studio)]
        if kind == "art":
            side = min(box.width, box.height) * values.get("icon_size", 1)
            values = {**values, "size": Length(0.8 * side), "align": "center", "valign": "middle"}
        if block is None:
            style = contents.text_style(values, box, self.unit, self.studio)
            (block,), fits = fit([(self._shaped(given, style, findings), style, box.width)], box.height)
            if not fits:
                findings.append(contents.overflow(given, block, box.width))
        items, lines = set_block(block, box, values.get("valign", "top"), self.studio.icons)
        overflows = block.height > box.height + 0.01 or block.width > box.width + 0.01
        if not overflows and (finding := self.surface.check_text(lines, frame)):
            findings.append(finding)
        return items

    def _shaped(self, text: str, style: TextStyle, findings: list[Finding]) -> list[Paragraph]:
        spans = self.studio.spans(text.strip(" \t\r\n"), findings)
        self.spend(max(len(text), sum([len(span.text) for span in spans])) / _LETTERS_A_LAYER, None)
        return self.studio.shape(spans, style, findings)

    def _entries(self, stack: Layer, down: bool, frame: Frame, scope: Scope) -> Iterator[_Entry]:
        for child in stack.children:
            findings: list[Finding] = []
            try:
                for values, own, _, _ in self._instances(child, frame, scope):
                    if not down or child.kind != "text" or "height" in values:
                        yield _Entry(child, values, scope)
                        break
                    style = contents.text_style(values, frame.box, self.unit, self.studio)
                    width = arranging.padded(values, frame.box, self.unit).width
                    yield _Entry(child, values, own, (self._shaped(values["text"], style, findings), style, width))
            except _Spoilt:
                pass
            except Fault as fault:
                if self.exhausted:
                    raise
                findings.append(Finding("error", fault))
            self.remarks += [Remark(finding, child, child.kind, frame.box) for finding in findings]

    def _stack(self, stack: Layer, values: Values, frame: Frame, scope: Scope) -> tuple[list[Item], Box]:
        """Texts take the height they need, and shrink together if that is too much. Also gives the room used."""
        box, down = frame.box, values["stack"] == "down"
        key, whole = ("height", box.height) if down else ("width", box.width)
        entries = list(self._entries(stack, down, frame, scope))
        gap = values.get("gap", NOTHING).of(whole, self.unit)
        sizes = [
            sum(arranging.padding(entry.values, box, self.unit)[::2])
            if entry.text
            else entry.values.get(key, NOTHING).of(whole, self.unit)
            for entry in entries
        ]
        room = whole - sum(sizes) - gap * (len(entries) - 1)
        texts = {position: entry.text for position, entry in enumerate(entries) if entry.text}
        fitted, fits = fit(list(texts.values()), room)
        blocks = dict(zip(texts, fitted, strict=True))
        if not fits and not blocks:
            raise Fault("stack-overflow", "The stack's layers need more room than its box has.", "Make them smaller.")
        if not fits:
            worst = max(blocks, key=lambda at: (blocks[at].width > texts[at][2] + 0.001, blocks[at].height))
            finding = contents.overflow(entries[worst].values["text"], blocks[worst], texts[worst][2])
            self.remarks.append(Remark(finding, entries[worst].layer, "text", box))
        for position, block in blocks.items():
            sizes[position] += block.height
        ceilings = {
            position: entry.values["max_height"].of(whole, self.unit) if "max_height" in entry.values else math.inf
            for position, entry in enumerate(entries)
            if entry.values.get("grow", not entry.text and key not in entry.values)
        }
        spare = arranging.share_out(sizes, ceilings, room - sum(block.height for block in fitted))
        at = start = spare * SHARE.get(values.get("valign" if down else "align", ""), 0)
        items: list[Item] = []
        first = len(self.remarks)
        for position, (entry, size) in enumerate(zip(entries, sizes, strict=True)):
            slot = Box(box.x, box.y + at, box.width, size) if down else Box(box.x + at, box.y, size, box.height)
            if entry.text:
                items.append(self._one(entry.layer, entry.values, slot, frame, entry.scope, blocks[position]))
            elif size < 0.01:
                if fits and key not in entry.values and _matters(entry):
                    hint = f"Give it a '{key}', or make the stack's other layers smaller."
                    fault = Fault("stack-overflow", "The stack has no room left for it.", hint)
                    self.remarks.append(Remark(Finding("error", fault), entry.layer, entry.layer.kind, box))
            elif group := self.paint(entry.layer, frame._replace(box=slot), scope):
                items.append(group)
            at += size + gap
        if not fits:  # that the rest is pushed off the piece is no second fault
            self.remarks[first:] = [
                remark for remark in self.remarks[first:] if remark.finding.fault.code not in EDGE_CODES
            ]
        return items, Box(box.x, box.y + start, box.width, whole - spare) if down else box
