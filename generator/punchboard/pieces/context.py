"""What every kind of piece needs: its rows' faces, each from the right template."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property, partial
from typing import Any, NamedTuple

from punchboard.draw.assets import Assets
from punchboard.draw.model import Group, Outline
from punchboard.draw.pictures import SUFFIXES
from punchboard.draw.pictures.parts import names_a_part
from punchboard.draw.templates.bound import BoundTemplate
from punchboard.draw.templates.budget import KitBudget
from punchboard.draw.templates.ignored_keys import warn_of_ignored_keys
from punchboard.draw.templates.layers import Template, compile_template
from punchboard.draw.templates.library import Library
from punchboard.draw.templates.painter import BoardPart
from punchboard.draw.templates.surface import Surface
from punchboard.draw.visibility import Visibility
from punchboard.kit.fields import Namespace, cell_scope, compile_condition, compile_field, is_field, kit_scope
from punchboard.kit.model import Column, Component, Kit, Row
from punchboard.kit.nodes import MapNode, Node, ScalarNode
from punchboard.kit.schema import hyphenated
from punchboard.kit.tables import column_key
from punchboard.pieces.accounting import CellAccounts, warn_of_slips
from punchboard.pieces.continuing import continued
from punchboard.pieces.layouts import Layouts
from punchboard.pieces.model import Face, FaceOrigin, Piece
from punchboard.pieces.picture_faces import PictureFaces
from punchboard.pieces.roomier import Advice, advice_for
from punchboard.pieces.row_cells import RowCells, column_names
from punchboard.pieces.tints import Tints
from punchboard.problems import Fault, Problems, Source, excerpt, suggest

_NEVER_PRINTED = ("count", "print")
_ROWS_TRIED = 300

WorkedOut = Callable[[Row], Mapping[str, Any]]  # gives values that a row's templates can use, as they do its cells


class Design(NamedTuple):
    """Rows that are exactly alike, as one."""

    row: Row
    copies: int
    front: Face
    back: Face | None


class _Pair(NamedTuple):
    """The templates of a row's two sides."""

    front: BoundTemplate
    back: BoundTemplate | None
    extras: list[Column]  # the columns that no layer of either names
    layouts: Layouts
    row_cells: RowCells


class PieceContext:
    def __init__(self, kit: Kit, problems: Problems) -> None:
        self.kit, self.problems = kit, problems
        self.assets = Assets.of(kit, problems)
        self.library = Library(kit, problems)
        self.scope = kit_scope(kit)
        self.accounts = CellAccounts()
        self.budget = KitBudget(kit.source)
        self._visibility = Visibility()

    def template(self, node: Node) -> Template:
        """A template that cannot be found is reported, and draws nothing."""
        with self.problems.at(node.source):
            template = compile_template(self.library.resolve(node), self.assets, self.problems)
            warn_of_ignored_keys(template.layers, self.problems)
            return template
        return Template({}, {}, [])

    def bind(self, template: Template, surface: Surface, board: BoardPart | None = None) -> BoundTemplate:
        return BoundTemplate(
            template, surface, self.assets, self.scope, self.problems, self.budget, self._visibility, board
        )

    def designs(
        self,
        component: Component,
        surface: Surface | Callable[[Row], Surface],
        usual_front: str = "",
        *,
        worked_out: WorkedOut | None = None,
        read: Collection[str] = (),
    ) -> Iterator[Design]:
        """`usual_front` is the template for rows that are given none, if it is not that of their kind.

        `read` are the columns that the caller makes use of, which no layer need name.
        """
        sides = _Sides(self, component, surface, usual_front or component.traits.template, worked_out, read)
        copies: dict[str, int] = {}
        for row in component.rows:
            copies[row.id] = copies.get(row.id, 0) + row.count
        for row in component.rows:
            if row.id in copies:
                count = copies.pop(row.id)
                for part in sides.parts(row):
                    yield Design(part, count, *sides.faces(part))

    @cached_property
    def overflow_advice(self) -> Advice:
        """For a bare file."""
        decks = [component for component in self.kit.components.values() if component.traits.cards]
        return advice_for(decks, self._fits)

    def _fits(self, deck: Component) -> bool:
        sides = _Sides(self, deck, Surface(*deck.size, safe=safe_margin(deck)), deck.traits.template)
        wordiest = sorted(deck.rows, key=lambda row: -sum(map(len, row.cells.values())))[:_ROWS_TRIED]
        return all(sides.fits(part) for row in wordiest for part in sides.parts(row))


class _Sides:
    """Chooses each row's templates: by a `front` or `back` column, by a field, or the component's own."""

    def __init__(
        self,
        context: PieceContext,
        component: Component,
        surface: Surface | Callable[[Row], Surface],
        usual_front: str,
        worked_out: WorkedOut | None = None,
        read: Collection[str] = (),
    ) -> None:
        self._context, self._component, self._worked_out = context, component, worked_out
        self._surface_of = (lambda row: surface) if isinstance(surface, Surface) else surface
        self._usual: dict[str, Node] = {
            "front": ScalarNode(usual_front, component.source),
            "back": ScalarNode("none", component.source),
        }
        self._bound_templates: dict[tuple[str, str, Surface], BoundTemplate] = {}
        self._chosen_as: dict[BoundTemplate, tuple[str, Node, bool, Surface]] = {}
        self._pairs: dict[tuple[BoundTemplate, BoundTemplate | None], _Pair] = {}
        self._picture_faces: dict[Surface, PictureFaces] = {}
        # A flash card's `back` column holds words, not templates.
        self._choosing = {
            column.role
            for column in component.columns
            if column.role in self._usual and any(self._names_a_face(row.cells[column.role]) for row in component.rows)
        }
        if _is_flash_card(component.settings.get("front")):
            self._choosing.clear()
        worded = {column.role for column in component.columns} - self._choosing - component.settings.keys()
        if component.traits.cards and worded >= {"front", "back"} and "text" not in worded:
            self._usual = {side: _showing(side, component.source) for side in self._usual}
        self._accounted = {column_key(header) for header in component.settings.get("hide", ())}
        self._tints = Tints(component, context.assets.palette)
        self._accounted |= {*_NEVER_PRINTED, *self._choosing, *read}
        for key, compiled in (("filter", compile_condition), ("front", compile_field), ("back", compile_field)):
            if isinstance(given := component.settings.get(key), ScalarNode):
                with context.problems.at(given.source):
                    self._accounted |= compiled(given).names
        self._never_extras = self._accounted | self._tints.colour_codes

    def _names_a_face(self, cell: str) -> bool:
        return cell in self._context.library or _is_picture_file(cell)

    def faces(self, row: Row) -> tuple[Face, Face | None]:
        pair, tint = self._pair(row), self._tints.of(row)
        pair.row_cells.account(row, self._context.accounts)
        front = self._face(row, pair.front, partial(_cells, row, pair.extras, tint, pair.layouts))
        if not pair.back:
            return front, None
        return front, self._face(row, pair.back, partial(_cells, row, [], tint, pair.layouts))

    def parts(self, row: Row) -> list[Row]:
        """The row, or those of its numbered cards if it runs on."""
        if self._component.settings.get("overflow") != "continue":
            return [row]
        columns = [column for column in self._component.columns if column.key not in self._never_extras]
        return continued(row, columns, self.fits)

    def fits(self, row: Row) -> bool:
        pair, tint = self._pair(row), self._tints.of(row)
        if pair.front.overflows(_cells(row, pair.extras, tint, pair.layouts), row.source):
            return False
        return not (pair.back and pair.back.overflows(_cells(row, [], tint, pair.layouts), row.source))

    def _face(self, row: Row, bound: BoundTemplate, cells: Callable[[], dict[str, Any]]) -> Face:
        side, node, by_row, surface = self._chosen_as[bound]
        if self._worked_out:
            cells = partial(_with_worked_out, cells, self._worked_out, row)
        origin = FaceOrigin(row, side, node, bound, cells, by_row)
        draw: Callable[[], Group] = partial(_drawn, origin)
        if isinstance(node, ScalarNode) and _is_picture_file(node):
            draw = partial(self._pictures_on(surface).draw, node, side, row)
        self._context.budget.expect(draw)
        return Face(surface.width, surface.height, draw, surface.shape, origin, surface.outline)

    def _pictures_on(self, surface: Surface) -> PictureFaces:
        context = self._context
        if surface not in self._picture_faces:
            self._picture_faces[surface] = PictureFaces(
                self._component,
                surface,
                context.assets,
                context.problems,
                lambda node, turned: context.bind(context.template(node), turned),
            )
        return self._picture_faces[surface]

    def _pair(self, row: Row) -> _Pair:
        surface = self._surface_of(row)
        front, back = self._bound("front", row, surface), self._bound("back", row, surface)
        front = front or self._template_for("front", "blank", MapNode((), row.source), surface)
        if (front, back) not in self._pairs:
            extras, context = self._unprinted(front, back), self._context
            layouts = Layouts(context.kit, self._component, extras, front, back, context.assets)
            self._pairs[front, back] = _Pair(front, back, extras, layouts, self._row_cells(front, back, extras))
        return self._pairs[front, back]

    def _row_cells(self, front: BoundTemplate, back: BoundTemplate | None, extras: list[Column]) -> RowCells:
        component, spoken_for = self._component, set(self._accounted)
        if component.traits.rows_are_sides:  # they have no backs
            back = None
            spoken_for -= self._choosing & {"back"}
        if "extras" not in front.template.names:
            for column in extras:
                if column.role in self._usual:
                    self._warn_of_idle(column)
                    spoken_for.add(column.key)
        cells = RowCells(component, front.template, back.template if back else None, extras, spoken_for, self._tints)
        warn_of_slips(component, cells.printed_extras, cells.shown, self._context.problems)
        return cells

    def _bound(self, side: str, row: Row, surface: Surface) -> BoundTemplate | None:
        given: Node = self._component.settings.get(side, self._usual[side])
        chosen = row.cells[side].strip() if side in self._choosing else ""
        if not chosen and isinstance(given, ScalarNode) and is_field(given):
            try:
                chosen = str(compile_field(given).evaluate({**cell_scope(row.cells), **self._context.scope})).strip()
            except Fault as fault:
                self._context.problems.fault(fault, given.source)
            given = self._usual[side]
        if bound := self._bound_templates.get((side, chosen, surface)):
            return bound
        node = ScalarNode(chosen, row.source) if chosen else given
        if isinstance(node, ScalarNode) and node.lower() in ("none", "no", "-"):
            return None
        return self._template_for(side, chosen, node, surface)

    def _template_for(self, side: str, chosen: str, node: Node, surface: Surface) -> BoundTemplate:
        if (side, chosen, surface) not in self._bound_templates:
            # PictureFaces draws a picture, which shows no cell.
            is_picture = isinstance(node, ScalarNode) and _is_picture_file(node)
            seen = surface.behind if side == "back" else surface
            bound = self._context.bind(Template({}, {}, []) if is_picture else self._context.template(node), seen)
            if self._context.kit.bare and self._component.traits.cards:
                bound.overflow_advice = lambda: self._context.overflow_advice
            self._bound_templates[side, chosen, surface] = bound
            self._chosen_as[bound] = side, node, bool(chosen), seen
        return self._bound_templates[side, chosen, surface]

    def _unprinted(self, front: BoundTemplate, back: BoundTemplate | None) -> list[Column]:
        """The columns that no layer names. Built-in templates list them, so that nothing typed goes missing."""
        named = front.template.names | (back.template.names if back else set())
        used = column_names(named) | self._never_extras
        if named >= {"suit", "rank", "tint"}:  # a playing card's colour is that of its suit, and needs no name
            used |= self._tints.colour_columns
        return [column for column in self._component.columns if not used & {column.key, column.role}]

    def _warn_of_idle(self, column: Column) -> None:
        if row := next((row for row in self._component.rows if row.cells[column.key].strip()), None):
            cell = row.cells[column.key]
            message = f"The column '{column.header}' is ignored, because {excerpt(cell)} is no template or picture."
            hint = suggest(cell, self._context.library.names(), "Print it in a layer, or list it under 'hide'.")
            self._context.problems.warning("unknown-template", message, row.source, hint)


def _showing(column: str, source: Source) -> MapNode:
    """The plain template, with this column for its text."""
    defaults = MapNode([("text", ScalarNode("{{ " + column + " }}", source))], source)
    return MapNode([("extends", ScalarNode("plain", source)), ("defaults", defaults)], source)


def _is_picture_file(name: str) -> bool:
    return name.strip().lower().endswith(tuple(SUFFIXES)) or names_a_part(name)


def _is_flash_card(template: Node | None) -> bool:
    name = template.get("extends") if isinstance(template, MapNode) else template
    return isinstance(name, str) and hyphenated(name) == "flash-card"


def _drawn(origin: FaceOrigin) -> Group:
    return origin.bound.draw(origin.cells(), origin.row.source, origin.row.name)


def _with_worked_out(cells: Callable[[], dict[str, Any]], worked_out: WorkedOut, row: Row) -> dict[str, Any]:
    return {**cells(), **worked_out(row)}


def _cells(row: Row, unprinted: list[Column], tint: str, layouts: Layouts) -> dict[str, Any]:
    cells: dict[str, Any] = {"count": row.count, **cell_scope(row.cells), "_deck": layouts, "_row": row}
    if "tint" in cells:
        cells["tint_column"] = cells["tint"]
    cells["tint"] = tint
    filled = [column for column in unprinted if row.cells[column.key].strip()]
    cells["extras"] = tuple(Namespace("an extra", {"header": c.header, "value": row.cells[c.key]}) for c in filled)
    return cells


def safe_margin(component: Component) -> float:
    """How far text should stay from the cut."""
    usual = component.traits.safe
    if usual is None:
        usual = min(3.0, min(component.size) / 20)
    return float(component.settings.get("safe", usual))


def piece_of(component: Component, design: Design, front: Face, outline: Outline, back: Face | None = None) -> Piece:
    row, stock = design.row, str(component.settings.get("stock", component.traits.stock))
    return Piece(
        component.name, component.kind, row.id, row.name, design.copies, row.source, front, outline, back, stock=stock
    )
