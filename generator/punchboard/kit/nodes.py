"""Settings as they were typed. Nothing is guessed to be a number or a date, and each value knows its line."""

from collections.abc import Iterable, Mapping
from typing import Any, Self, TypeAlias, TypeVar

from punchboard.problems import Source


class ScalarNode(str):
    source: Source

    def __new__(cls, value: str, source: Source) -> Self:
        text = super().__new__(cls, value)
        text.source = source
        return text

    def __reduce__(self) -> tuple[Any, ...]:
        return ScalarNode, (str(self), self.source)


class ListNode(list["Node"]):
    def __init__(self, items: Iterable["Node"], source: Source) -> None:
        super().__init__(items)
        self.source = source


class MapNode(dict[str, "Node"]):
    """A mapping. Keys read from a file are Text, so that they know their lines too."""

    def __init__(self, pairs: Iterable[tuple[str, "Node"]], source: Source) -> None:
        super().__init__(pairs)
        self.source = source


Node: TypeAlias = ScalarNode | ListNode | MapNode
_Otherwise = TypeVar("_Otherwise", Source, None)


def source_of(value: object, otherwise: _Otherwise) -> Source | _Otherwise:
    return value.source if isinstance(value, ScalarNode | ListNode | MapNode) else otherwise


def node_of(value: object, source: Source) -> Node:
    """Plain texts, lists and mappings, as if they had been typed at `source`."""
    if isinstance(value, ScalarNode | ListNode | MapNode):
        return value
    if isinstance(value, Mapping):
        return MapNode([(ScalarNode(key, source), node_of(inner, source)) for key, inner in value.items()], source)
    if isinstance(value, list | tuple):
        return ListNode([node_of(inner, source) for inner in value], source)
    return ScalarNode(str(value), source)


# What `front: plain` or `rules: race` is short for, so that a key laid over it adds to it.
_SHORT_FOR = {
    "front": "extends",
    "back": "extends",
    "space": "extends",
    "rules": "use",
    "rulebook": "text",
    "cover": "extends",
    "grid": "map",
    "track": "spaces",
}


def spelt_out(key: str, node: Node | None) -> Node | None:
    if key in _SHORT_FOR and isinstance(node, ScalarNode) and node not in ("", "none"):
        return MapNode([(_SHORT_FOR[key], node)], node.source)
    return node


def overlay(base: Node | None, top: Node) -> Node:
    """`top` laid over `base`: mappings merge key by key, and anything else is replaced."""
    if not (isinstance(base, MapNode) and isinstance(top, MapNode)):
        return top
    merged = MapNode(base.items(), base.source)
    for key, value in top.items():
        merged[key] = overlay(spelt_out(key, base.get(key)), value)
    return merged
