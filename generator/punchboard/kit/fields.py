"""Template fields: text with {{ values }} in it, and the values that they may use."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, NamedTuple

from punchboard.kit.model import Kit
from punchboard.kit.nodes import ListNode, MapNode, Node
from punchboard.problems import Fault, suggest

Scope = Mapping[str, Any]

RESERVED = ("game", "vars", "components", "piece", "extras")

steps: ContextVar[float] = ContextVar("steps", default=0)  # taken by the field that was last worked out

_ONE_NAME = re.compile(r"\{\{\s*(?!(?i:true|false|none)\b)([^\W\d]\w*)\s*(?:([!=]=)\s*''\s*)?\}\}")
_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,14}|-?(?:0|[1-9][0-9]{0,5})\.[0-9]{0,3}[1-9]")


class Field(NamedTuple):
    names: frozenset[str]  # the values that it uses
    evaluate: Callable[[Scope], Any]  # text, or whatever a lone {{ expression }} comes to; may raise a Fault
    alias: str = ""  # the name, if it is nothing but {{ name }}


class Namespace:
    """Named values for a template. Not a dict, whose methods would hide a column called `items` or `values`."""

    def __init__(self, what: str, values: Mapping[str, Any]) -> None:
        self._what, self._values = what, values

    def __getitem__(self, name: Any) -> Any:
        return self._values[str(name)]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __contains__(self, name: Any) -> bool:
        return str(name) in self._values

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        raise Fault("bad-field", f"A field prints the whole of {self._what}.", "Name one of its values, after a dot.")

    def _unknown(self, name: str) -> Fault:
        return Fault(
            "unknown-name", f"There is no '{name}' in {self._what}.", suggest(name, self._values) or "It is empty."
        )


def is_field(text: str) -> bool:
    return "{{" in text or "{%" in text


@lru_cache(maxsize=4096)
def compile_field(text: str) -> Field:
    if not is_field(text):
        return Field(frozenset(), lambda scope: text)
    # The commonest fields are answered without Jinja, which takes ten times as long.
    if match := _ONE_NAME.fullmatch(text):
        name, test = match[1], match[2]

        def look_up(scope: Scope) -> Any:
            if name not in scope:
                raise unknown_name(name, scope)
            return (scope[name] == "") == (test == "==") if test else scope[name]

        return Field(frozenset([name]), look_up, "" if test else name)
    from punchboard.kit.sandbox import compile_jinja

    return compile_jinja(text)


def compile_condition(text: str) -> Field:
    """A condition may be written with or without its braces."""
    plain = is_field(text) or text.strip().lower() in ("yes", "no", "on", "off", "")
    return compile_field(text if plain else "{{ " + text + " }}")


def holds(value: Any) -> bool:
    if isinstance(value, str):
        return value.strip().lower() not in ("", "no", "false", "off", "0")
    return bool(value)


def as_text(value: Any) -> str:
    """A list prints as it would be typed in a cell, and `none` as nothing."""
    if isinstance(value, list | tuple):
        return ", ".join(map(as_text, value))
    return "" if value is None else str(value)


def lines_filled(text: Any, width: int = 20) -> int:
    """Roughly how many lines of that many characters a cell fills. A line break wastes about one more."""
    cell = str(text)
    return (len(cell) + 25 * (cell.count("\n") + cell.count("<br")) + width - 1) // width


def unknown_name(name: str, scope: Scope) -> Fault:
    in_vars = "vars" in scope and name in scope["vars"]
    hint = f"Did you mean 'vars.{name}'?" if in_vars else suggest(name, scope) or "No column can be used here."
    return Fault("unknown-column", f"There is no column '{name}'.", hint)


def typed(text: str) -> Any:
    """A number if it would print exactly as it was typed, so that templates can compare and add; else the text."""
    if len(text) < 17 and _PLAIN_NUMBER.fullmatch(text):
        return float(text) if "." in text else int(text)
    return text


def cell_scope(cells: Mapping[str, str]) -> dict[str, Any]:
    return {f"{key}_column" if key in RESERVED else key: typed(text) for key, text in cells.items()}


def node_value(node: Node, what: str) -> Any:
    if isinstance(node, MapNode):
        return Namespace(what, {str(key): node_value(value, f"{what}.{key}") for key, value in node.items()})
    return tuple(node_value(entry, what) for entry in node) if isinstance(node, ListNode) else typed(str(node))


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
