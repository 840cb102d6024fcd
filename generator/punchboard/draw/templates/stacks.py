"""Shares a box among the layers of a stack. Texts take the height they need, and shrink together if they must."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from punchboard.draw.assets import TextProblem
from punchboard.draw.model import Box
from punchboard.draw.templates import arranging, contents
from punchboard.draw.templates.arranging import NOTHING
from punchboard.draw.templates.contents import Values
from punchboard.draw.templates.layer_problems import LayerProblem
from punchboard.draw.templates.layers import Layer
from punchboard.draw.text.lines import Block, TextStyle, fit
from punchboard.draw.text.setting import SHARE
from punchboard.draw.text.words import Paragraph
from punchboard.problems import Fault


class StackEntry(NamedTuple):
    """One layer of a stack. `text` is set if its height comes from its text, and `size` is then its padding."""

    layer: Layer
    values: Values
    size: float
    ceiling: float | None  # how far it may grow, if it does
    text: tuple[list[Paragraph], TextStyle, float] | None = None


class Stacked(NamedTuple):
    slots: list[tuple[StackEntry, Box, Block | None]]
    used: Box
    fits: bool


def entry(
    layer: Layer, values: Values, down: bool, box: Box, unit: float, text: tuple[list[Paragraph], TextStyle] | None
) -> StackEntry:
    key, whole = ("height", box.height) if down else ("width", box.width)
    ceiling = None
    if values.get("grow", not text and key not in values):
        ceiling = values["max_height"].of(whole, unit) if "max_height" in values else math.inf
    if not text:
        return StackEntry(layer, values, values.get(key, NOTHING).of(whole, unit), ceiling)
    top, right, bottom, left = arranging.padding(values, box, unit)
    return StackEntry(layer, values, top + bottom, ceiling, (*text, max(0, box.width - left - right)))


def stack(
    entries: Sequence[StackEntry], values: Values, box: Box, unit: float, problems: list[LayerProblem]
) -> Stacked:
    down = values["stack"] == "down"
    key, whole = ("height", box.height) if down else ("width", box.width)
    gap = values.get("gap", NOTHING).of(whole, unit)
    sizes, texts, ceilings = [], {}, {}
    for position, each in enumerate(entries):
        sizes.append(each.size)
        if each.text:
            texts[position] = each.text
        if each.ceiling is not None:
            ceilings[position] = each.ceiling
    spare = whole - sum(sizes) - gap * (len(entries) - 1)
    fitted, fits = fit(list(texts.values()), spare)
    blocks = dict(zip(texts, fitted, strict=True))
    if not fits and not blocks:
        raise Fault("stack-overflow", "The stack's layers need more room than its box has.", "Make them smaller.")
    if not fits:
        worst = max(blocks, key=lambda at: (blocks[at].width > texts[at][2] + 0.001, blocks[at].height))
        text_problem = contents.overflow(entries[worst].values["text"], blocks[worst], texts[worst][2])
        problems.append(LayerProblem(text_problem, entries[worst].layer, "text", box))
    for position, block in blocks.items():
        sizes[position] += block.height
        spare -= block.height
    spare = arranging.share_out(sizes, ceilings, spare) if ceilings else max(0, spare)
    at = start = spare * SHARE.get(values.get("valign" if down else "align", ""), 0)
    slots = []
    for position, size in enumerate(sizes):
        placed = entries[position]
        if placed.text or size >= 0.01:
            slot = Box(box.x, box.y + at, box.width, size) if down else Box(box.x + at, box.y, size, box.height)
            slots.append((placed, slot, blocks.get(position)))
        elif fits and key not in placed.values and _matters(placed):
            hint = f"Give it a '{key}', or make the stack's other layers smaller."
            fault = Fault("stack-overflow", "The stack has no room left for it.", hint)
            problems.append(LayerProblem(TextProblem("error", fault), placed.layer, placed.layer.kind, box))
        at += size + gap
    return Stacked(slots, Box(box.x, box.y + start, box.width, whole - spare) if down else box, fits)


def _matters(entry: StackEntry) -> bool:
    """Whether something is lost if it gets no room. An icon that is told to grow only fills a gap."""
    fillers = ("", "layers", "icon") if entry.values.get("grow") else ("", "layers")
    return not entry.values.get("decor") and any(layer.kind not in fillers for layer in entry.layer.walk())
