"""The two sides of a flash card or a quiz question."""

from dataclasses import replace
from functools import cached_property

from punchboard.draw.model import Box
from punchboard.kit import column_shapes
from punchboard.kit.column_shapes import Shape
from punchboard.kit.model import Column
from punchboard.kit.tables.names import squashed
from punchboard.pieces.layouts import parts
from punchboard.pieces.layouts.body import TextManner
from punchboard.pieces.layouts.card import Card, Fact
from punchboard.pieces.layouts.layout import Layout
from punchboard.pieces.layouts.panel import Panel
from punchboard.pieces.layouts.plan import Plan, cut_top, inset
from punchboard.pieces.layouts.ruler import BOLD
from punchboard.pieces.layouts.tables import Table, TableRow

_LONGEST_REMINDER = 40  # characters of the question that the back repeats


class _FlashSide(Layout):
    title = BOLD
    manner = TextManner(BOLD, largest=34, lesser=0.55, centred_lines=8)

    @cached_property
    def sides(self) -> list[Column]:
        """The columns of the question and the answer: the first two of words, if their headers do not say."""
        worded = [
            column for column in self.deck.columns if column.role in ("name", "text") or column in self.deck.others
        ]
        return list(self.deck.sides or worded[:2])

    @cached_property
    def choices(self) -> list[Column]:
        return [column for column in column_shapes.choices(self.deck.others) if column not in self.sides]

    def has_coin(self, cost: str) -> bool:
        return False

    def cell(self, card: Card, side: int) -> str:
        return card.row.cells[self.sides[side].key].strip() if side < len(self.sides) else ""

    def choice_rows(self, card: Card) -> list[TableRow]:
        rows = [TableRow(squashed(column.header)[-1].upper(), card.row.cells[column.key]) for column in self.choices]
        return [row for row in rows if row.value.strip()]

    def the_rest(self, card: Card) -> Card:
        """All but the question, its choices and its answer, as notes and details."""
        card = card.without([*self.sides, *self.choices])
        notes = (Fact(Column("text", ""), card.text, Shape.PASSAGE),) if card.text else ()
        return replace(card.run_together(card.facts), text="", notes=(*notes, *card.notes))

    def place(self, plan: Plan, card: Card, rows: list[TableRow], margin: float) -> None:
        """A band for the name and the type, over the words."""
        style, unit = self.style, self.style.unit

        def table(width: float) -> Table | None:
            if not rows:
                return None
            made = Table(rows, style, width, columns=2 if style.landscape else 1)
            made.value_align, made.tallest_row = "left", 7.5 * unit
            return made

        inside = style.inside.grown(-margin)
        room = parts.heading(plan, card, style, inside, size=12, height=7)
        if room == inside:
            _, room = cut_top(inside, 6 * unit)
        ribbon = parts.Ribbon(card, style, room.width)
        edge = room.y + (ribbon.height / 2 if card.name else 0)
        plan.put(band=Box(0, 0, style.card.width, edge))
        ribbon.place(plan, room, edge)
        _, room = cut_top(room, edge - room.y + ribbon.height / 2)
        room = parts.serial(plan, card, style, room)
        brief = len(card.text) < 3
        panel = Panel(card, style, self.manner._replace(largest=72) if brief else self.manner, room.width, table)
        panel.table_last = True
        if card.art:
            height = room.height - panel.height(style.size(20 if len(card.text) < 20 else 11)) - 2 * unit
            window, room = cut_top(room, max(12 * unit, min(height, 0.66 * room.height)))
            self.place_art(plan, card.art, inset(window, 0, unit)._replace(y=window.y + 2 * unit))
        panel.place(plan, room, 0 if brief else self.usual.text_size)


class FlashCard(_FlashSide):
    def arrange(self, plan: Plan, card: Card) -> None:
        rest = self.the_rest(card)
        if self.deck.answered:  # notes could give the answer away, so they go with it
            rest = replace(rest, notes=(), details=(), flavour="")
        elif self.cell(card, 1):
            rest.notes = (Fact(self.sides[1], self.cell(card, 1), Shape.PASSAGE), *rest.notes)
        self.place(plan, replace(rest, text=self.cell(card, 0)), self.choice_rows(card), margin=0)


class FlashCardBack(_FlashSide):
    def arrange(self, plan: Plan, card: Card) -> None:
        question, answer = self.cell(card, 0), self.cell(card, 1)
        chosen = {row.label: row.value for row in self.choice_rows(card)}.get(answer.upper())
        reminder = question if len(question) <= _LONGEST_REMINDER else ""
        card = replace(self.the_rest(card), name=reminder, art="", id="", tags=())
        card.text = f"{answer}: {chosen}" if chosen else answer
        # A back may be printed a few mm out of line.
        self.place(plan, card, [], margin=self.style.unit)
