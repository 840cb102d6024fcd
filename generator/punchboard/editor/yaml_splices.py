"""Which characters of a YAML file to put in or take out, for each kind of change."""

import re
from collections.abc import Iterator, Mapping

from punchboard.editor.stored_text import StoredText
from punchboard.editor.yaml_spans import Entry, Span
from punchboard.editor.yaml_writing import Value, YamlWriter

_COMMA = re.compile(r"[ \t]*,[ \t]*")
_BLOCK = re.compile(r"[|>][-+\d]*(?P<comment>[^\r\n]*)(?:[\r\n]+(?P<indent> *)(?=\S))?")


class YamlSplicer:
    def __init__(self, stored: StoredText, top: Span | None) -> None:
        self._stored, self._text, self._newline = stored, stored.text, stored.newline
        nested = [entry.value for entry in top.entries if _is_block_map(entry.value)] if top else []
        self._step = max(1, self._column(nested[0].start) - self._column(top.start)) if top and nested else 2
        self._writer = YamlWriter(self._newline, self._step, stored.can_hold)

    def begun(self, keys: Mapping[str, Value]) -> StoredText:
        """For a file that holds no value yet."""
        end = self._stored.end
        lines = self._writer.block(keys, 0) + self._newline
        return self._stored.spliced(end, end, lines.lstrip() if self._column(end) == 0 else lines)

    def replaced(self, span: Span, holder: Entry | None, value: Value) -> Iterator[StoredText]:
        """The ways to write it, the most faithful first. `holder` is the entry whose value it is."""
        stored, start, end = self._stored, span.start, span.end
        if holder and span.kind in ("map", "list") and not span.is_flow:
            start = len(self._text[:start].rstrip()) if self._follows_key(holder, start) else start
        if isinstance(value, Mapping) and value and holder and not (span.in_flow or span.is_flow):
            lines = self._writer.block(value, self._column(holder.start) + self._step)
            line_end = stored.line_end(end)
            yield stored.spliced(line_end, line_end, lines).spliced(len(self._text[:start].rstrip(" ")), end, "")
        if isinstance(value, str):
            written = self._writer.scalar(value, span.in_flow, span.style)
            if block := _BLOCK.match(self._text, start, end) if span.style in ("|", ">") else None:
                yield self._in_block(span, block, value)
                written += block["comment"]
        else:
            written = self._writer.flow(value)
        space = "" if start == stored.start or self._text[start - 1] in " \xa0\t\r\n[{," else " "
        yield stored.spliced(start, end, space + written)

    def _in_block(self, span: Span, block: re.Match[str], text: str) -> StoredText:
        between = self._newline * (2 if span.style == ">" else 1)
        lines = between.join((block["indent"] or "") + line for line in text.split("\n"))
        return self._stored.spliced(block.end("comment"), span.end, self._newline + lines)

    def _follows_key(self, holder: Entry, position: int) -> bool:
        """Whether no comment lies between a key and its value."""
        return "#" not in self._text[holder.start : position]

    def with_key(self, parent: Span, key: str, value: Value) -> StoredText:
        if parent.is_flow:
            return self._after(parent, len(parent.entries) - 1, self._writer.flow_entry(key, value))
        line = self._writer.block({key: value}, self._column(parent.start))
        return self._after(parent, len(parent.entries) - 1, line.lstrip())

    def with_item(self, parent: Span, after: int, value: Value) -> StoredText:
        if parent.is_flow:
            return self._after(parent, after, self._writer.flow(value))
        if isinstance(value, Mapping) and _is_block_map(parent.entries[after].value):
            return self._after(parent, after, "- " + self._writer.block(value, self._column(parent.start) + 2).lstrip())
        return self._after(parent, after, "- " + self._writer.flow(value, in_flow=False))

    def with_copy(self, parent: Span, key: str | int, after: int) -> StoredText:
        entry = parent.entries[_position(parent, key)]
        written = self._text[entry.start : entry.value.end]
        if entry.value.anchor and entry.value.kind != "alias":  # which must not be given twice
            written = re.sub(rf"&{re.escape(entry.value.anchor)} ?", "", written, count=1)
        return self._after(parent, after, written)

    def moved(self, parent: Span, key: str | int, other: str, before: bool) -> StoredText:
        """Entries change places, each with the comment at the end of its line. What lies between them stays."""
        places = [(entry.start, self._end_of(parent, entry)) for entry in parent.entries]
        order = [position for position, entry in enumerate(parent.entries) if entry.key != key]
        order.insert(order.index(_position(parent, other)) + (not before), _position(parent, key))
        stored = self._stored
        for (start, end), source in reversed(list(zip(places, order, strict=True))):
            stored = stored.spliced(start, end, self._text[slice(*places[source])])
        return stored

    def without(self, parent: Span, key: str | int) -> StoredText:
        position = _position(parent, key)
        entry, others = parent.entries[position], len(parent.entries) > 1
        start, end = entry.start, entry.value.end
        if parent.is_flow:
            return self._without_flow_entry(parent, position)
        if not others:
            return self._stored.spliced(start, end, "{}" if parent.kind == "map" else "[]")
        if self._text[self._stored.line_start(start) : start].strip():  # it shares its line with a dash
            return self._stored.spliced(start, parent.entries[position + 1].start, "")
        return self._stored.without_lines(start, end)

    def _without_flow_entry(self, parent: Span, position: int) -> StoredText:
        stored, entry = self._stored, parent.entries[position]
        start, end = entry.start, entry.value.end
        if comma := _COMMA.match(self._text, end):
            end = comma.end()
        elif position and "#" not in self._text[(previous := parent.entries[position - 1].value.end) : start]:
            return stored.spliced(previous, end, "")
        is_alone = not (self._text[stored.line_start(start) : start] + self._text[end : stored.line_end(end)]).strip()
        return stored.without_lines(start, end) if is_alone else stored.spliced(start, end, "")

    def _after(self, parent: Span, position: int, written: str) -> StoredText:
        if not parent.entries:
            return self._stored.spliced(parent.start + 1, parent.start + 1, written)
        entry = parent.entries[position]
        end, indent = self._end_of(parent, entry), self._text[self._stored.line_start(entry.start) : entry.start]
        new_line = self._newline + " " * len(indent)
        if not parent.is_flow:
            return self._stored.spliced(end, end, new_line + written)
        return self._stored.spliced(end, end, "," + (" " if indent.strip() else new_line) + written)

    def _end_of(self, parent: Span, entry: Entry) -> int:
        return entry.value.end if parent.is_flow else self._stored.line_end(entry.value.end)

    def _column(self, position: int) -> int:
        return position - self._stored.line_start(position)


def _is_block_map(span: Span) -> bool:
    return span.kind == "map" and not span.is_flow


def _position(parent: Span, key: str | int) -> int:
    return max(position for position, entry in enumerate(parent.entries) if entry.key == key)
