"""The two sides of a flash card or a quiz question."""

from dataclasses import replace
from functools import cached_property
from itertools import chain

from punchboard.draw.model import Box
from punchboard.kit.column_shapes import SIDES, Shape, side_of
from punchboard.kit.model import Column
from punchboard.kit.nodes import MapNode
from punchboard.kit.tables.names import squashed
from punchboard.pieces.layouts import parts
from punchboard.pieces.layouts.body import TextManner
from punchboard.pieces.layouts.card import CardContents, Fact, label_of
from punchboard.pieces.layouts.layout import CardLayout
from punchboard.pieces.layouts.panel import Panel
from punchboard.pieces.layouts.plan import Plan, cut_top, inset
from punchboard.pieces.layouts.ruler import BOLD
from punchboard.pieces.layouts.tables import FactTable, TableRow, choice_table

_IDLE_HEADERS = ("front", "back", "name", "title", "text")
_LONGEST_REMINDER = 30  # characters of the question that the back repeats


class _FlashSide(CardLayout):
    title = BOLD
    manner = TextManner(BOLD, largest=26, few_words=1.25, lesser=0.55, gap=4, centred_lines=12)

    @cached_property
    def sides(self) -> list[Column]:
        """The columns of the question and the answer: the first two of words, if their headers do not say."""
        return list(self.deck.sides or self.deck.worded[:2])

    @cached_property
    def _beside(self) -> list[list[Column]]:
        """More of each side: `Front name` and `Back name`, where the sides are `Front text` and `Back text`."""
        has_both = self.deck.answered and self.deck.component.settings.get("front") == "flash-card"
        if not has_both or [side_of(column) for column in self.sides] != ["front", "back"]:
            return [[], []]
        others = [column for column in self.deck.others if column not in self.sides]
        return [[column for column in others if side_of(column) == side] for side in ("front", "back")]

    def with_its_own(self, card: CardContents, side: int) -> CardContents:
        for column in self._beside[side]:
            cell, label = card.row.cells[column.key].strip(), column.header.split(maxsplit=1)[1]
            if cell and label.lower() in ("name", "title"):
                card = replace(card, name=cell)
            elif cell:
                card = replace(card, notes=(*card.notes, Fact(Column(column.key, label), cell, Shape.PASSAGE)))
        return card

    def has_coin(self, cost: str) -> bool:
        return False

    def cell(self, card: CardContents, side: int) -> str:
        if pairs := self.deck.numbered_questions:
            cells = [card.row.cells[pair[side].key].strip() for pair in pairs]
            return "\n".join(f"{number}. {cell}" for number, cell in enumerate(cells, 1) if cell)
        return card.row.cells[self.sides[side].key].strip() if side < len(self.sides) else ""

    def choice_rows(self, card: CardContents) -> list[TableRow]:
        return [TableRow(*choice) for choice in self.deck.quiz.choices(card.row)]

    def the_rest(self, card: CardContents) -> CardContents:
        """All but the question, its choices and its answer, as notes and details."""
        card = card.without([*self.sides, *self.deck.quiz.columns, *chain(*self.deck.numbered_questions)])
        card = card.without([*chain(*self._beside)])
        notes = (Fact(Column("text", ""), card.text, Shape.PASSAGE),) if card.text else ()
        return replace(card.run_together(card.facts), text="", notes=(*notes, *card.notes))

    def header(self, side: int) -> str:
        """Such as Spanish or Question. Front, Back and Side A say nothing."""
        header = self.sides[side].header if side < len(self.sides) else ""
        if len(header) < 2 or squashed(header) in _IDLE_HEADERS or "index" in squashed(header):
            return ""
        return "" if squashed(header)[:-1] in SIDES or self.deck.numbered_questions else label_of(header)

    def place_words(self, plan: Plan, card: CardContents, rows: list[TableRow], room: Box) -> None:
        style, unit = self.style, self.style.unit

        def table(width: float) -> FactTable | None:
            return choice_table(rows, style, width) if rows else None

        brief = len(card.text) < 3
        manner = self.manner._replace(largest=72, few_words=1) if brief else self.manner
        panel = Panel(card, style, manner, room.width, table)
        panel.table_last = True
        if card.art:
            height = room.height - panel.height(style.size(20 if len(card.text) < 20 else 11)) - 2 * unit
            window, room = cut_top(room, max(12 * unit, min(height, 0.66 * room.height)))
            self.place_art(plan, card.art, inset(window, 2 * unit, unit)._replace(y=window.y + 2 * unit))
        panel.place(plan, room, Plan() if brief else self.usual)


class FlashCard(_FlashSide):
    def arrange(self, plan: Plan, card: CardContents) -> None:
        rest = self.the_rest(card)
        if self.deck.answered:  # notes could give the answer away, so they go with it
            rest = replace(rest, notes=(), details=(), flavour="")
        elif self.cell(card, 1):
            rest.notes = (Fact(self.sides[1], self.cell(card, 1), Shape.PASSAGE), *rest.notes)
        name = rest.name or ("" if rest.type else self.header(0))
        front, style = self.with_its_own(replace(rest, name=name, text=self.cell(card, 0)), 0), self.style
        room = parts.heading(plan, front, style, style.inside, size=11, height=6)
        room = parts.serial(plan, front, style, room)
        ribbon = parts.Ribbon(front, style, room.width - 4 * style.unit)
        _, room = cut_top(room, ribbon.height / 2)
        ribbon.place(plan, room, room.y)
        plan.put(paper=room)
        self.place_words(plan, front, self.choice_rows(card), cut_top(room, ribbon.height / 2)[1])


class FlashCardBack(_FlashSide):
    @cached_property
    def _front(self) -> object:
        front = self.deck.component.settings.get("front")
        return front.get("extends") if isinstance(front, MapNode) else front

    def _unplaced(self, card: CardContents, heading: str) -> list[Fact]:
        """What the other side would show, where this is the only one."""
        cells = [card.name, self.cell(card, 0), *(" ".join(row[:2]) for row in self.choice_rows(card))]
        others = [cell for cell in dict.fromkeys(cells) if cell not in ("", heading, self.cell(card, 1))]
        return [Fact(Column("text", ""), cell, Shape.PASSAGE) for cell in others]

    @cached_property
    def sides(self) -> list[Column]:
        """The question is the column that a kit's own front prints, which is otherwise kept from a layout."""
        deck = self.deck
        if not (self._front == "flash-card" or deck.sides):
            asked = [column for column in deck.columns if not column.role and column not in deck.others]
            return [*asked[:1], *deck.worded][:2]
        return super().sides

    def arrange(self, plan: Plan, card: CardContents) -> None:
        question = self.cell(card, 0)
        is_one = self.deck.sides and not self.deck.numbered_questions
        answer = self.deck.quiz.answer(card.row) if is_one else self.cell(card, 1)
        rest, style = self.the_rest(card), self.style
        name = question if len(question) <= _LONGEST_REMINDER else self.header(1)
        back = self.with_its_own(replace(rest, name=name, text=answer, type="", art="", tags=()), 1)
        if self._front != "flash-card":  # nothing else is sure to print these
            if self._front == "flash-card-back":
                back.notes = (*self._unplaced(card, back.name), *back.notes)
            kinds = (Fact(Column("type", ""), card.type, Shape.PHRASE),) if card.type else ()
            back = replace(back, art=card.art, tags=card.tags, details=(*kinds, *back.details))
        # It has no frame, and wider margins, since a back may be printed a few mm out of line.
        inside = style.inside.grown(-style.unit)
        room = parts.heading(plan, back, style, inside, size=12, height=7)
        if room == inside:
            _, room = cut_top(inside, 5 * style.unit)
        plan.put(band=Box(0, 0, style.card.width, room.y))
        self.place_words(plan, back, [], room)
