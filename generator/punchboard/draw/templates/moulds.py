"""Draws a layer by pouring new words into an earlier drawing of it.

Where a layer's other values are the same and its texts are as tall, all but the words themselves is as it was: its
boxes, its shapes and its stacks. Whatever is in doubt, such as a text that must shrink, is left to the painter.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from punchboard.draw.assets import TextProblem
from punchboard.draw.digest import shared
from punchboard.draw.icons import Icons
from punchboard.draw.model import Box, Glyphs, Group, Item
from punchboard.draw.templates.budget import WorkBudget
from punchboard.draw.templates.contents import Values
from punchboard.draw.templates.layers import REMEMBERED, Layer
from punchboard.draw.templates.surface import Frame
from punchboard.draw.text.lines import Block, TextStyle, break_lines
from punchboard.draw.text.setting import set_block
from punchboard.draw.text.words import Paragraph
from punchboard.kit.fields import Scope
from punchboard.problems import Fault

Shaping = Callable[[str, Values, TextStyle, float, list[TextProblem]], list[Paragraph]]

_WORDS = object()  # stands for any text in a key
_PATIENCE = 30  # more faces that did not fit a pattern than did, before it is given up


class SetText(NamedTuple):
    """A text as the painter set it, clear of every edge."""

    values: Values
    style: TextStyle
    width: float  # that it was broken to
    box: Box
    items: Sequence[Item]


@dataclass(slots=True)
class _Hollow:
    """A group with its texts taken out. Each has left its number in its place."""

    group: Group
    parts: "list[Item | _Hollow | int]"

    def filled(self, texts: Sequence[list[Item]]) -> Group:
        items: list[Any] = []
        for part in self.parts:
            if type(part) is int:
                items += texts[part]
            else:
                items.append(part.filled(texts) if type(part) is _Hollow else part)
        return shared(items) if self.group.key else Group(tuple(items), *self.group[1:])


class _Mould(NamedTuple):
    hollow: _Hollow
    texts: list[SetText]
    cost: float  # of all but the words


@dataclass(slots=True)
class Pattern:
    """What the faces have in common that differ, in one layer, only in their words."""

    layers: list[tuple[str, Layer]]  # that show the words, each with the name of its value
    texts: list[SetText] = field(default_factory=list)
    moulds: dict[tuple[float, ...], _Mould] = field(default_factory=dict)  # by the texts' heights
    patience: int = _PATIENCE


class Moulds:
    """Those of one layer."""

    def __init__(self, layer: Layer, shaped: Shaping, icons: Icons, budget: WorkBudget) -> None:
        self._shaped, self._icons, self._budget = shaped, icons, budget
        uses = Counter(name for each in layer.walk() for setting in each.varying.values() for name in setting.names)
        self._texts = {name: each for name, each in _plain_texts(layer) if uses[name] == 1}
        self._others = [name for name in layer.names if name not in self._texts]
        self._patterns: dict[tuple[Any, ...], Pattern] = {}

    def pattern_for(self, frame: Frame, scope: Scope) -> Pattern | None:
        """None the first time, since many are never met again."""
        if not self._texts:
            return None
        marks = []
        for name in self._texts:
            value = scope.get(name)
            marks.append(_WORDS if type(value) is str and value.strip() else value)
        key = (frame, *marks, *map(scope.get, self._others))
        pattern = self._patterns.get(key)
        if pattern is None and len(self._patterns) < REMEMBERED:
            shown = [text for text, mark in zip(self._texts.items(), marks, strict=True) if mark is _WORDS]
            self._patterns[key] = Pattern(shown)
        return pattern if pattern and pattern.layers and pattern.patience else None

    def pour(self, pattern: Pattern, scope: Scope) -> Group | None:
        """None, with nothing spent, if no mould fits."""
        spent = self._budget.spent
        try:
            blocks = self._blocks(pattern, pattern.texts, scope) if pattern.moulds else []
            mould = pattern.moulds.get(tuple([block.height for block in blocks]))
            texts = self._set(blocks, mould.texts) if mould else []
        except Fault:  # the painter will meet it too, and knows its place
            mould = None
        if mould and all(texts):
            self._budget.spend(mould.cost, pattern.layers[0][1].source)
            pattern.patience += 1
            return mould.hollow.filled(texts)
        self._budget.spent = spent
        pattern.patience -= 1
        return None

    def learn(self, pattern: Pattern, scope: Scope, drawn: Group, noted: dict[Layer, SetText], cost: float) -> None:
        """From a drawing that had no problem, if pouring its own words would give it again."""
        texts = [noted[layer] for _, layer in pattern.layers if layer in noted]
        # A run of glyphs is made afresh each time, so it can be found in the drawing by its identity.
        if len(texts) < len(pattern.layers) or not all(text.items and type(text.items[0]) is Glyphs for text in texts):
            return
        # A text may take its size from the room that another leaves, but all the moulds must measure alike.
        if pattern.texts and _measures(texts) != _measures(pattern.texts):
            return
        spent = self._budget.spent
        self._budget.spent = 0
        blocks = self._blocks(pattern, texts, scope)
        cost_of_words, self._budget.spent = self._budget.spent, spent
        if blocks and self._set(blocks, texts) == [text.items for text in texts] and len(pattern.moulds) < REMEMBERED:
            pattern.texts = texts
            mould = _Mould(_hollowed(drawn, texts), texts, cost - cost_of_words)
            pattern.moulds[tuple([block.height for block in blocks])] = mould

    def _blocks(self, pattern: Pattern, texts: Sequence[SetText], scope: Scope) -> list[Block]:
        """Each text at its full size. Empty if one has a problem, or is too wide."""
        blocks = []
        problems: list[TextProblem] = []
        for (name, _), (values, style, width, _, _) in zip(pattern.layers, texts, strict=True):
            paragraphs = self._shaped(scope[name], values, style, width, problems)
            block = break_lines(paragraphs, style, width, max(style.size, style.min_size))
            if problems or block.width > width:
                return []
            blocks.append(block)
        return blocks

    def _set(self, blocks: Sequence[Block], texts: Sequence[SetText]) -> list[list[Item]]:
        return [
            set_block(block, text.box, text.values.get("valign", "top"), self._icons)
            for block, text in zip(blocks, texts, strict=True)
        ]


def _measures(texts: Sequence[SetText]) -> list[tuple[TextStyle, float]]:
    return [(text.style, text.width) for text in texts]


def _plain_texts(layer: Layer) -> Iterator[tuple[str, Layer]]:
    """The layers that are drawn once, in the box that they were measured for, and show one value as it is."""
    if layer.repeats or "offset" in layer.fixed or "offset" in layer.varying:
        return
    if layer.kind == "text" and "text" in layer.varying and layer.varying["text"].alias:
        yield layer.varying["text"].alias, layer
    for child in layer.children:
        yield from _plain_texts(child)


def _hollowed(group: Group, texts: Sequence[SetText]) -> _Hollow:
    starts = {id(text.items[0]): number for number, text in enumerate(texts)}
    parts: list[Item | _Hollow | int] = []
    at = 0
    while at < len(group.items):
        item = group.items[at]
        if id(item) in starts:
            parts.append(starts[id(item)])
            at += len(texts[starts[id(item)]].items)
            continue
        inner = _hollowed(item, texts) if type(item) is Group and item.role not in ("icon", "art") else None
        has_text = inner and any(isinstance(part, int | _Hollow) for part in inner.parts)
        parts.append(inner if inner and has_text else item)
        at += 1
    return _Hollow(group, parts)
