"""Changes a YAML file in place. Each change is read back, and refused unless it did just what was asked."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, TypeAlias

import yaml

from punchboard.editor.stored_text import StoredText, cannot_change
from punchboard.editor.yaml_spans import Span, spans_of
from punchboard.editor.yaml_splices import YamlSplicer
from punchboard.editor.yaml_writing import Alias, Value
from punchboard.kit.nodes import ListNode, MapNode, Node
from punchboard.kit.schema import spelling
from punchboard.kit.tables.encodings import composed, decode_quietly
from punchboard.kit.yaml_reader import parse_yaml
from punchboard.problems import Fault, Problems, Source

KeyPath: TypeAlias = tuple[str | int, ...]
BORROWED = "borrowed-value"


class YamlFile:
    """Immutable: a change gives another. Raises a Fault if the text is not YAML."""

    def __init__(self, stored: StoredText) -> None:
        self.stored, problems = stored, Problems()
        text = decode_quietly(stored.text.encode("utf-8", "replace"), stored.name, Problems(), "utf-8")[0]
        self.top = parse_yaml(text, stored.name, problems)
        self._errors = len(problems.errors)

    @cached_property
    def _spans(self) -> Span | None:
        return spans_of(self.stored)

    @cached_property
    def _splicer(self) -> YamlSplicer:
        return YamlSplicer(self.stored, self._spans)

    def get(self, path: KeyPath) -> Node | None:
        return node_at(self.top, path)

    def set(self, path: KeyPath, value: Value) -> "YamlFile":
        """Makes the maps on the way. What is reached through an alias is overridden there, and its anchor is kept."""
        path, old = self._as_spelt(path), self.get(path)
        if old is not None and plain(old) == plain(value):
            return self
        trail = self._trail(path)
        if not trail:
            return self._checked([self._splicer.begun(_with(None, path, value))], path, value)
        span, reached, rest = trail[-1], path[: len(trail) - 1], path[len(trail) - 1 :]
        if not rest and span.kind == "list" and isinstance(value, list) and len(value) == len(span.entries):
            changed = self
            for position, inner in enumerate(value):
                changed = changed.set((*path, position), inner)
            return changed
        new = _with(plain(self.get(reached)), rest, value)
        if rest and span.kind == "map":
            return self._checked([self._splicer.with_key(span, str(rest[0]), new[rest[0]])], path, value)
        if rest and span.kind == "alias" and isinstance(self.get(reached), MapNode):
            new = {"<<": Alias(span.anchor), rest[0]: new[rest[0]]}
        holder = trail[-2].entry(reached[-1]) if reached else None
        return self._checked(self._splicer.replaced(span, holder, new), path, value)

    def remove(self, path: KeyPath) -> "YamlFile":
        if self.get(path) is None:
            return self
        path = self._as_spelt(path)
        parent = self._own(path)
        rest = plain(self.get(path[:-1]))
        del rest[path[-1]]
        changed = self._splicer.without(parent, path[-1])
        if parent.entry("<<"):  # which may supply the key again
            return YamlFile(changed)
        return self._checked([changed], path[:-1], rest)

    def copy(self, path: KeyPath, after: int) -> "YamlFile":
        """Puts a copy of a list's entry after another."""
        path = self._as_spelt(path)
        parent, entries = self._own(path), plain(self.get(path[:-1]))
        entries.insert(after + 1, entries[path[-1]])
        return self._checked([self._splicer.with_copy(parent, path[-1], after)], path[:-1], entries)

    def insert(self, path: KeyPath, value: Value) -> "YamlFile":
        """Puts a value into a list, after the entry that `path` names."""
        path = self._as_spelt(path)
        parent, entries = self._own(path), plain(self.get(path[:-1]))
        entries.insert(int(path[-1]) + 1, value)
        return self._checked([self._splicer.with_item(parent, int(path[-1]), value)], path[:-1], entries)

    def move(self, path: KeyPath, other: str, before: bool) -> "YamlFile":
        """Puts a key next to another of the same map."""
        path = self._as_spelt(path)
        self._own((*path[:-1], other))
        moved = self._splicer.moved(self._own(path), path[-1], other, before)
        return self._checked([moved], path[:-1], plain(self.get(path[:-1])))

    def _as_spelt(self, path: KeyPath) -> KeyPath:
        return tuple(_key_in(self.get(path[:depth]), key) for depth, key in enumerate(path))

    def _trail(self, path: KeyPath) -> list[Span]:
        """From the top, as far along the path as values are written out."""
        trail = [self._spans] if self._spans else []
        for key in path:
            entry = trail[-1].entry(key) if trail else None
            if entry is None:
                break
            trail.append(entry.value)
        return trail

    def _own(self, path: KeyPath) -> Span:
        """The map or list in which this entry is written."""
        trail = self._trail(path)
        if len(trail) <= len(path):
            message = f"This is borrowed from another part of {self.stored.name}, by an alias."
            raise Fault(BORROWED, message, "Change it where it is written out.", Source(self.stored.name))
        return trail[-2]

    def _checked(self, attempts: Iterable[StoredText], path: KeyPath, value: Value) -> "YamlFile":
        # A change to an anchored value is meant to reach its aliases.
        is_shared = any(span.anchor and span.kind != "alias" for span in self._trail(path))
        wanted = plain(value) if is_shared else _with(plain(self.top), path, plain(value))
        for stored in attempts:
            with suppress(Fault, yaml.YAMLError):
                changed = YamlFile(stored)
                found = plain(changed.get(path) if is_shared else changed.top)
                if changed._errors <= self._errors and _comparable(found) == _comparable(wanted):
                    return changed
        raise cannot_change(self.stored.name)


def node_at(node: Node | None, path: KeyPath) -> Node | None:
    for key in path:
        if isinstance(node, MapNode):
            node = node.get(str(_key_in(node, key)))
        elif isinstance(node, ListNode) and isinstance(key, int) and 0 <= key < len(node):
            node = node[key]
        else:
            return None
    return node


def plain(value: object) -> Any:
    """As dicts, lists and texts."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Mapping):
        return {str(key): plain(inner) for key, inner in value.items()}
    return [plain(inner) for inner in value] if isinstance(value, Sequence) else None


def _key_in(node: Node | None, key: str | int) -> str | int:
    """As the file spells it, which may be `Colour` for `color`."""
    if not isinstance(node, MapNode) or key in node:
        return key
    return next((str(own) for own in node if spelling(own) == key), key)


def _with(old: Any, path: KeyPath, value: Any) -> Any:
    if not path:
        return value
    key, rest = path[0], path[1:]
    if isinstance(key, int):
        return [*old[:key], _with(old[key], rest, value), *old[key + 1 :]]
    keys = old if isinstance(old, dict) else {}
    return {**keys, key: _with(keys.get(key), rest, value)}


def _comparable(value: Any) -> Any:
    """A block of text ends in a line end or not by its header and its place, which no reader of it minds."""
    if isinstance(value, dict):
        return {composed(key): _comparable(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_comparable(inner) for inner in value]
    return value and composed(value).rstrip("\n")
