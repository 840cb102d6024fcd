"""What a board's spaces give their template, and which of their cells it leaves out."""

import zlib
from typing import Any

from punchboard.draw.templates.layers import Template
from punchboard.kit.fields import RESERVED, cell_scope
from punchboard.kit.model import Board, BoardSpace, Column, Component
from punchboard.kit.nodes import source_of
from punchboard.kit.tables import column_key
from punchboard.kit.tables.names import squashed
from punchboard.kit.tables.vocabulary import USUAL_NAMES, is_number
from punchboard.pieces.accounting import CellAccounts, shown_names

_WORDS = ("name", "text")  # these may go by another header, such as Title or Effect
_LAYING_OUT = ("space", "next", "size")
_GIVEN = ("branch", "layout", "x", "y", "blocked", "first", "last", "seed")  # to the template, in place of any cell


class SpaceCells:
    def __init__(self, component: Component, graph: Board, template: Template) -> None:
        self._component, self._graph = component, graph
        self.spaces = (*graph.scenery, *graph.spaces.values())
        self._blank = {key: "" for space in self.spaces for key in space.cells}
        self._shown = shown_names(template)
        self._is_built_in = "_effects" in template.lets
        self._hidden = {column_key(header) for header in component.settings.get("hide", ())}
        self._stand_ins = {role: key for role in _WORDS if (key := self._stand_in(role))}

    def _stand_in(self, role: str) -> str:
        """The column to print as `role`, if the template wants one and the board has none of that name."""
        if role not in self._shown or role in self._blank:
            return ""
        spare = {squashed(key): key for key in self._blank if key not in self._shown | self._hidden}
        return next((spare[name] for name in USUAL_NAMES[role] if name in spare), "")

    def scope(self, space: BoardSpace) -> dict[str, Any]:
        graph = self._graph
        return {
            **cell_scope({**self._blank, **space.cells, "space": space.id}),
            "branch": space.branch,
            "layout": graph.layout,
            "x": space.x,
            "y": space.y,
            "extras": (),
            "blocked": space.id not in graph.spaces,
            "first": space.id == next(iter(graph.spaces)),
            "last": not space.links,
            "seed": zlib.crc32(space.id.encode()) >> 8,
        }

    def words(self, space: BoardSpace) -> dict[str, Any]:
        """Its name and text, where they are under other headers."""
        return cell_scope({role: space.cells[key] for role, key in self._stand_ins.items() if space.cells.get(key)})

    def account(self, accounts: CellAccounts, draws_jumps: bool) -> None:
        used = self._shown - {*_GIVEN, *RESERVED}
        used |= {name for name in RESERVED if f"{name}_column" in self._shown}
        used |= {*_LAYING_OUT, *self._hidden, *self._stand_ins.values()}
        if draws_jumps:
            used.add("goto")
        if "grid" in self._component.settings:
            used |= {"symbol", "type"} if self._legend_types_show(used) else {"symbol"}
        for space in self.spaces:
            for key, cell in space.cells.items():
                why = self._why_not_shown(space, key, used) if cell.strip() else None
                if why is not None:
                    source = source_of(cell, space.source)
                    accounts.add(self._component.name, Column(key, key), cell, source, self._shown, why)

    def _legend_types_show(self, used: set[str]) -> bool:
        """Whether `type` only names a legend's entries, which the template tells apart by their other cells."""
        telling = sorted((used & self._shown | {"blocked"}) & self._blank.keys())
        types: dict[tuple[str, ...], str] = {}
        for space in self.spaces:
            looks, kind = tuple(space.cells.get(key, "") for key in telling), space.cells.get("type", "")
            if "symbol" not in space.cells or types.setdefault(looks, kind) != kind:
                return False
        return len(set(types.values())) > 1

    def _why_not_shown(self, space: BoardSpace, key: str, used: set[str]) -> str | None:
        """None if the cell is used, and empty for the usual reason, that no layer names it."""
        cells = space.cells
        if key in self._hidden:
            return None
        if key in ("x", "y"):
            is_moved = cells.get("x", "").strip() and cells.get("y", "").strip()
            return None if is_moved else "A space is moved only if it has both x and y"
        if key == "blocked":
            is_from_legend = "symbol" in cells and (space.id not in self._graph.spaces or "space" not in cells)
            return None if is_from_legend else "Only a grid's legend can block a space"
        if key == "label" and cells.get("symbol") == cells[key]:
            return None  # the map's own symbol, which nobody typed as a label
        if self._is_built_in and key == "icon" and cells.get("art", "").strip():
            return "A space shows its art or its icon, not both"
        if self._is_built_in and key == "move" and not is_number(cells[key]):
            return "It is not a number of spaces"
        if key in _GIVEN:
            return f"In a space's template, '{key}' has a meaning of its own"
        return None if key in used else ""
