"""Template fields: text with {{ values }} in it, and the values that they may use."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from punchboard.kit.field_values import Field as Field
from punchboard.kit.field_values import Namespace as Namespace
from punchboard.kit.field_values import Scope as Scope
from punchboard.kit.field_values import as_text as as_text
from punchboard.kit.field_values import holds as holds
from punchboard.kit.field_values import lines_filled as lines_filled
from punchboard.kit.field_values import steps as steps
from punchboard.kit.field_values import unknown_name as unknown_name
from punchboard.kit.model import Kit
from punchboard.kit.nodes import ListNode, MapNode, Node
from punchboard.kit.numerals import typed as typed

RESERVED = ("game", "vars", "components", "piece", "extras")

_ONE_NAME = re.compile(r"\{\{\s*(?!(?i:true|false|none)\b)([^\W\d]\w*)\s*(?:([!=]=)\s*''\s*)?\}\}")


def is_field(text: str) -> bool:
    return "{{" in text or "{%" in text


@lru_cache(maxsize=4096)
def compile_field(text: str, *, is_condition: bool = False) -> Field:
    if not is_field(text):
        return Field(frozenset(), lambda scope: text)
    # The commonest fields are answered without Jinja, which takes ten times as long.
    if match := _ONE_NAME.fullmatch(text):
        return _one_name(match[1], match[2])
    from punchboard.kit.sandbox import compile_jinja

    return compile_jinja(text, is_condition)


def _one_name(name: str, comparison: str | None) -> Field:
    """{{ name }}, {{ name == '' }} or {{ name != '' }}."""

    def look_up(scope: Scope) -> Any:
        if name not in scope:
            raise unknown_name(name, scope)
        if not comparison:
            return scope[name]
        is_blank = scope[name] == ""
        return is_blank if comparison == "==" else not is_blank

    return Field(frozenset([name]), look_up, alias="" if comparison else name)


def compile_condition(text: str) -> Field:
    """A condition may be written with or without its braces."""
    if text.strip().lower() in ("yes", "no", "on", "off", ""):
        return compile_field(text)
    return compile_field(text if is_field(text) else "{{ " + text + " }}", is_condition=True)


def cell_scope(cells: Mapping[str, str]) -> dict[str, Any]:
    return {f"{key}_column" if key in RESERVED else key: typed(text) for key, text in cells.items()}


def node_value(node: Node, what: str) -> Any:
    if isinstance(node, MapNode):
        return Namespace(what, {str(key): node_value(value, f"{what}.{key}") for key, value in node.items()})
    if isinstance(node, ListNode):
        return tuple(node_value(entry, what) for entry in node)
    return typed(str(node))


class _Components(Mapping[str, Namespace]):
    """Made on demand, because most templates never look at another component."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._made: dict[str, Namespace] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self._kit.components)

    def __len__(self) -> int:
        return len(self._kit.components)

    def __getitem__(self, name: str) -> Namespace:
        if name not in self._made:
            component = self._kit.components[name]
            rows = [{**cell_scope(row.cells), "id": row.id, "count": row.count} for row in component.rows]
            spaces = list(component.board.spaces.values()) if component.board else []
            blank = {key: "" for space in spaces for key in space.cells}
            placed = [
                {**cell_scope({**blank, **at.cells, "space": at.id}), "branch": at.branch, "x": at.x, "y": at.y}
                for at in spaces
            ]
            facts = {
                "title": component.title,
                "count": component.count,
                "width": component.size[0],
                "height": component.size[1],
                "rows": tuple(Namespace(f"a row of {name}", row) for row in rows),
                "spaces": tuple(Namespace(f"a space of {name}", space) for space in placed),
            }
            self._made[name] = Namespace(f"components.{name}", facts)
        return self._made[name]


def kit_scope(kit: Kit) -> dict[str, Any]:
    """What every field of a kit may use."""
    fewest, most = (kit.players[0], kit.players[-1]) if kit.players else ("", "")
    game = {
        "title": kit.title,
        "version": kit.version,
        "language": kit.language,
        "credits": str(kit.settings.get("credits", "")),
        "players": fewest if fewest == most else f"{fewest}–{most}",
        "min_players": fewest,
        "max_players": most,
        "rules": node_value(kit.rules or MapNode((), kit.source), "game.rules"),
        "icon": str(kit.settings.get("theme", {}).get("icon", "")),
    }
    return {
        "game": Namespace("game", game),
        "vars": node_value(kit.vars, "vars"),
        "components": Namespace("components", _Components(kit)),
    }
