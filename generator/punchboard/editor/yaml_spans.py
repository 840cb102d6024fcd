"""Where each value of a YAML file starts and ends, in the text as it is stored."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import yaml

from punchboard.editor.stored_text import StoredText
from punchboard.kit.tables.encodings import composed
from punchboard.kit.yaml_reader import yaml_events

_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")  # as the parser counts lines
_PROPERTIES = re.compile(r"(?:[&!][^\s,\[\]{}]*\s*)*")


class Entry(NamedTuple):
    """Of a map or a list. It starts at its key or its dash."""

    key: str | int
    start: int
    value: "Span"


@dataclass
class Span:
    kind: Literal["scalar", "alias", "map", "list"]
    start: int  # past its anchor
    end: int
    in_flow: bool  # whether it lies between brackets or braces
    anchor: str = ""  # that it has, or that an alias names
    style: str = ""  # a scalar's first mark: a quote, | or >
    is_flow: bool = False
    entries: list[Entry] = field(default_factory=list)

    def entry(self, key: str | int) -> Entry | None:
        return next((entry for entry in reversed(self.entries) if entry.key == key), None)


def spans_of(stored: StoredText) -> Span | None:
    """None if it holds no value. The text must be valid YAML."""
    return _SpanReader(stored).document()


class _SpanReader:
    def __init__(self, stored: StoredText) -> None:
        self._text = stored.text
        self._lines = [stored.start, *(found.end() for found in _BREAK.finditer(stored.text)), stored.end]
        self._end = stored.end
        self._events: Iterator[Any] = yaml_events(stored.text[stored.start : stored.end])

    def document(self) -> Span | None:
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                span = self._span(next(self._events), in_flow=False)
                if span.end > span.start:
                    return span
        return None

    def _position(self, mark: Any) -> int:
        return min(self._lines[mark.line] + int(mark.column), self._end)

    def _span(self, event: Any, in_flow: bool) -> Span:
        start, end, anchor = self._position(event.start_mark), self._position(event.end_mark), event.anchor or ""
        if isinstance(event, yaml.AliasEvent):
            return Span("alias", start, end, in_flow, anchor)
        if isinstance(event, yaml.ScalarEvent):
            properties = _PROPERTIES.match(self._text, start, end)
            start = properties.end() if properties else start
            end = start + len(self._text[start:end].rstrip(" \t\r\n"))
            return Span("scalar", start, end, in_flow, anchor, event.style or "")
        is_flow, is_map = bool(event.flow_style), isinstance(event, yaml.MappingStartEvent)
        entries: list[Entry] = []
        while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
            first, span = self._position(inner.start_mark), self._span(inner, in_flow or is_flow)
            if is_map:
                key = composed(getattr(inner, "value", ""))
                entries.append(Entry(key, first, self._span(next(self._events), in_flow or is_flow)))
            else:
                entries.append(Entry(len(entries), first if is_flow else self._dash_before(first), span))
        if is_flow:
            start, end = end - 1, self._position(inner.end_mark)
        else:
            start, end = entries[0].start, entries[-1].value.end
        return Span("map" if is_map else "list", start, end, in_flow, anchor, is_flow=is_flow, entries=entries)

    def _dash_before(self, position: int) -> int:
        dashes = re.finditer(r"-(?:\s|#.*)*\Z", self._text[max(0, position - 400) : position])
        return next((position - len(dash[0]) for dash in dashes), position)
