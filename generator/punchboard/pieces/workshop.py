"""What every kind of piece needs: its rows' faces, each from the right template."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from punchboard.draw.model import Group, Outline
from punchboard.draw.pictures import SUFFIXES
from punchboard.draw.studio import Studio
from punchboard.draw.templates.layers import Template, compile_template
from punchboard.draw.templates.library import Library
from punchboard.draw.templates.painter import BoardPart
from punchboard.draw.templates.stencil import Stencil
from punchboard.draw.templates.surface import Surface
from punchboard.kit.fields import RESERVED, Values, cell_scope, compile_condition, compile_field, is_field, kit_scope
from punchboard.kit.model import Column, Component, Kit, Row
from punchboard.kit.nodes import Keys, Node, Text
from punchboard.kit.tables import column_key
from punchboard.pieces.model import Face, Piece
from punchboard.pieces.tints import Tints
from punchboard.problems import Fault, Problems, Source, excerpt, suggest

_NEVER_PRINTED = ("count", "print")


class Design(NamedTuple):
    """Rows that are exactly alike, as one."""

    row: Row
    copies: int
    front: Face
    back: Face | None


class Workshop:
    def __init__(self, kit: Kit, problems: Problems) -> None:
        self.kit, self.problems = kit, problems
        self.studio = Studio.of(kit, problems)
        self.library = Library(kit, problems)
        self.scope = kit_scope(kit)

    def template(self, node: Node) -> Template:
        """A template that cannot be found is reported, and draws nothing."""
        with self.problems.at(node.source):
            return compile_template(self.library.resolve(node), self.studio, self.problems)
        return Template({}, {}, [])

    def stencil(self, template: Template, surface: Surface, board: BoardPart | None = None) -> Stencil:
        return Stencil(template, surface, self.studio, self.scope, self.problems, board)

    def designs(self, component: Component, surface: Surface, usual_front: str) -> Iterator[Design]:
        sides = _Sides(self, component, surface, usual_front)
        copies: dict[str, int] = {}
        for row in component.rows:
            copies[row.id] = copies.get(row.id, 0) + row.count
        for row in component.rows:
            if row.id in copies:
                yield Design(row, copies.pop(row.id), *sides.faces(row))


class _Sides:
    """Chooses each row's templates: by a `front` or `back` column, by a field, or the component's own."""

    def __init__(self, workshop: Workshop, component: Component, surface: Surface, usual_front: str) -> None:
        self._workshop, self._component, self._surface = workshop, component, surface
        self._usual: dict[str, Node] = {
            "front": Text(usual_front, component.source),
            "back": Text("none", component.source),
        }
        self._stencils: dict[tuple[str, str], Stencil] = {}
        self._extras: dict[tuple[Stencil, Stencil | None], list[Column]] = {}
        # A flash card's `back` column holds words, not templates.
        self._choosing = {
            column.role
            for column in component.columns
            if column.role in self._usual and any(self._names_a_face(row.cells[column.role]) for row in component.rows)
        }
        worded = {column.role for column in component.columns} - self._choosing - component.settings.keys()
        if component.kind == "deck" and worded >= {"front", "back"} and "text" not in worded:
            self._usual = {side: _showing(side, component.source) for side in self._usual}
        self._accounted = {column_key(header) for header in component.settings.get("hide", ())}
        self._tints = Tints(component, workshop.studio.palette)
        self._accounted |= {*_NEVER_PRINTED, *self._choosing, *self._tints.colour_codes}
        for key, compiled in (("filter", compile_condition), ("front", compile_field), ("back", compile_field)):
            if isinstance(given := component.settings.get(key), Text):
                with workshop.problems.at(given.source):
                    self._accounted |= compiled(given).names

    def _names_a_face(self, cell: str) -> bool:
        return cell in self._workshop.library or _is_picture_file(cell)

    def faces(self, row: Row) -> tuple[Face, Face | None]:
        front, back = self._stencil("front", row), self._stencil("back", row)
        front = front or self._stencil_for("front", "blank", Keys((), row.source))
        if (front, back) not in self._extras:
            self._extras[front, back] = self._unprinted(front, back)
        return self._face(front, row, self._extras[front, back]), self._face(back, row, []) if back else None

    def _face(self, stencil: Stencil, row: Row, extras: list[Column]) -> Face:
        return Face(
            self._surface.width,
            self._surface.height,
            partial(_drawn, stencil, row, extras, self._tints.of(row)),
            self._surface.shape,
        )

    def _stencil(self, side: str, row: Row) -> Stencil | None:
        given: Node = self._component.settings.get(side, self._usual[side])
        chosen = row.cells[side].strip() if side in self._choosing else ""
        if not chosen and isinstance(given, Text) and is_field(given):
            try:
                chosen = str(compile_field(given).evaluate({**cell_scope(row.cells), **self._workshop.scope})).strip()
            except Fault as fault:
                self._workshop.problems.fault(fault, given.source)
            given = self._usual[side]
        if (side, chosen) in self._stencils:
            return self._stencils[side, chosen]
        node = Text(chosen, row.source) if chosen else given
        if isinstance(node, Text) and node.lower() in ("none", "no", "-"):
            return None
        return self._stencil_for(side, chosen, node)

    def _stencil_for(self, side: str, chosen: str, node: Node) -> Stencil:
        if isinstance(node, Text) and _is_picture_file(node):
            layer = Keys([("picture", node)], node.source)
            node = Keys([("layers", Keys([("picture", layer)], node.source))], node.source)
        if (side, chosen) not in self._stencils:
            self._stencils[side, chosen] = self._workshop.stencil(self._workshop.template(node), self._surface)
        return self._stencils[side, chosen]

    def _unprinted(self, front: Stencil, back: Stencil | None) -> list[Column]:
        """The columns that no layer names. Built-in templates list them, so that nothing typed goes missing."""
        named = front.template.names | (back.template.names if back else set())
        renamed = {*RESERVED, "tint"}
        used = (named - renamed) | {name for name in renamed if f"{name}_column" in named} | self._accounted
        unprinted = [column for column in self._component.columns if not used & {column.key, column.role}]
        for column in unprinted if "extras" not in front.template.names else ():
            if column.role in self._usual:
                self._warn_of_idle(column)
        return unprinted

    def _warn_of_idle(self, column: Column) -> None:
        if row := next((row for row in self._component.rows if row.cells[column.key].strip()), None):
            cell = row.cells[column.key]
            message = f"The column '{column.header}' is ignored, because {excerpt(cell)} is no template or picture."
            hint = suggest(cell, self._workshop.library.names(), "Print it in a layer, or list it under 'hide'.")
            self._workshop.problems.warning("unknown-template", message, row.source, hint)


def _showing(column: str, source: Source) -> Keys:
    """The plain template, with this column for its text."""
    defaults = Keys([("text", Text("{{ " + column + " }}", source))], source)
    return Keys([("extends", Text("plain", source)), ("defaults", defaults)], source)


def _is_picture_file(name: str) -> bool:
    return name.strip().lower().endswith(tuple(SUFFIXES))


def _drawn(stencil: Stencil, row: Row, unprinted: list[Column], tint: str) -> Group:
    cells: dict[str, Any] = {"count": row.count, **cell_scope(row.cells)}
    if "tint" in cells:
        cells["tint_column"] = cells["tint"]
    cells["tint"] = tint
    filled = [column for column in unprinted if row.cells[column.key].strip()]
    cells["extras"] = tuple(Values("an extra", {"header": c.header, "value": row.cells[c.key]}) for c in filled)
    return stencil.draw(cells, row.source, row.name)


def safe_margin(component: Component) -> float:
    """How far text should stay from the cut."""
    if component.kind in ("board", "box"):  # these take no `safe` key
        return 2
    usual = min(3.0, min(component.size) / 20) if component.kind == "deck" else 0.5
    return float(component.settings.get("safe", usual))


def piece_of(component: Component, design: Design, front: Face, outline: Outline, back: Face | None = None) -> Piece:
    row, stock = design.row, str(component.settings.get("stock", "card"))
    return Piece(
        component.name, component.kind, row.id, row.name, design.copies, row.source, front, outline, back, stock=stock
    )
