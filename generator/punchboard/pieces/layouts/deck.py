"""What a deck's table holds as a whole, so that its cards can be laid out alike."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from punchboard.draw.assets import Assets
from punchboard.draw.icons import is_picture
from punchboard.draw.templates.bound import BoundTemplate
from punchboard.draw.templates.formulas.laid_out import CELLS
from punchboard.draw.templates.layers import Template
from punchboard.draw.templates.library import BUILT_IN
from punchboard.kit import column_shapes
from punchboard.kit.column_shapes import (
    CLASSES,
    COLOUR_KEYS,
    ICON_KEYS,
    LAYOUT_KEYS,
    LONGEST_PHRASE,
    SAYS_NOTHING,
    Shape,
    filled,
    is_short_number,
    shape_of_column,
    side_of,
)
from punchboard.kit.model import Column, Component, Kit, Row
from punchboard.kit.quizzes import Quiz
from punchboard.kit.tables.choice_headers import is_choice
from punchboard.kit.tables.names import column_key, in_plain_words, squashed
from punchboard.kit.tables.vocabulary import NO, YES
from punchboard.pieces.continuing import PART
from punchboard.pieces.layouts.ability_lines import AbilityLines
from punchboard.pieces.layouts.bars import full_bar, share_of_bar
from punchboard.pieces.layouts.card import CardContents, Fact, label_of, labels_of
from punchboard.pieces.layouts.emblems import NameIcons, TypeStyles, named_colour
from punchboard.pieces.numerals import mistakable
from punchboard.pieces.tints import Tints

_TYPICAL = 0.75  # the share of cards that have no more to say than the typical one
_MOST_GROUPS = 8
_FEW_NUMBERS = 6
_LONGEST_TYPE_LINE = 34  # characters
_OTHER_COLOUR_KEYS = frozenset(
    {*COLOUR_KEYS, "card_color", "card_colour", "background_color", "bg_color", "farbe", "couleur", "cor", "colore"}
)
_UNPRINTED_ROLES = ("front", "back", "count", "print")  # a column may have such a header, and yet not the role
_BLANK_LINES = re.compile(r"\n{2,}")
_BETWEEN_ITEMS = re.compile(r"(?<=[^\W\d])[|;](?=[^\W\d])")
_LABELLING = re.compile(r"(.{3,})(?:label|name|type)")
_AMOUNT_HEADER = re.compile(r"(?:value|amount|amt)$")
_MARKUP = frozenset("&<{[`\\")


class DeckContents:
    def __init__(
        self,
        kit: Kit,
        component: Component,
        others: Sequence[Column],
        front: BoundTemplate,
        back: BoundTemplate | None,
        assets: Assets,
    ) -> None:
        """`others` are the columns that no layer names."""
        self.component, self.surface, self.assets = component, front.surface.rectangular, assets
        self.answered = back is not None and back.template.names >= {"_deck", "back"}  # as a flash card's back does
        templates = [side.template for side in (front, back) if side]
        self.draws_own_pictures = any(_draws_own_pictures(each) and "_deck" in each.names for each in templates)
        self.theme: Mapping[str, Any] = kit.settings.get("theme", {})
        self.position = list(kit.components).index(component.name) if component.name in kit.components else 0
        self.is_alone = len(kit.components) == 1
        self.columns = column_shapes.shown_columns(component)
        self.rows = component.rows
        self._tints = Tints(component, assets.palette)
        self._colours = next((column for column in component.columns if column.key in _OTHER_COLOUR_KEYS), None)
        hidden = {column_key(header) for header in component.settings.get("hide", ())}
        self._hidden_roles = {column.role for column in component.columns if column.key in hidden}
        roles = {column.role for column in component.columns}
        self._hidden_roles |= {column.key for column in component.columns if column.role} - roles  # shown by its role
        if any(column.role == "name" and self._holds_colours(column) for column in self.columns):
            self._hidden_roles.add("name")

        worded_sides = ("front", "back") if column_shapes.has_worded_sides(component) else ()
        unplaced = [
            column
            for column in self.columns
            if column in others or column.role in worded_sides or (column.key in _UNPRINTED_ROLES and not column.role)
        ]
        unplaced = [column for column in unplaced if not self._holds_colours(column)]
        self._shapes = {column: shape_of_column(column, self.rows) for column in unplaced}
        self.others = unplaced
        numbers = [column for column, shape in self._shapes.items() if shape == Shape.NUMBER and self._is_whole(column)]
        # Among many numbers, a nought in a column that often holds one stands for a blank, unless there are blanks too.
        noughts = {column: self._share_of_noughts(column) for column in unplaced}
        self._sparse = {column for column in numbers if len(numbers) > _FEW_NUMBERS and noughts[column] > 1 / 3}
        self._mostly_noughts = {column for column in unplaced if noughts[column] > 0.5}
        self._labels = labels_of(unplaced, self.columns)
        self.worded = [column for column in self.columns if column.role in ("name", "text") or column in unplaced]
        is_two_sided = self.answered and bool(worded_sides)  # then `Front name` and `Front text` are no ability
        self._abilities = AbilityLines([each for each in self.worded if not (is_two_sided and side_of(each))])
        for column in self._abilities.columns:
            self._shapes.pop(column, None)
        more = [column for column in self._shapes if column_shapes.continues_text(column)]
        self._more_text = [column for column in more if self._shapes[column] in (Shape.PHRASE, Shape.PASSAGE)]
        for column in self._more_text:
            self._take(column)
        passages = sum(shape == Shape.PASSAGE for shape in self._shapes.values())
        self.has_text = bool(passages or self._more_text or self._abilities.columns or self.column("text"))
        self.has_one_passage = passages == 1 and not self.column("text")
        self._own_labels = self._take_own_labels()
        self._subtitles = self._take(self._first(Shape.PHRASE, ("subtitle", "subname", "namesubtext")))
        self._types = None if self.column("type") else self._take(self._first(Shape.PHRASE, CLASSES))
        self._groups = self.column("type") or self._types or self._hidden_layouts() or self._repeating_column()
        phrases = [column for column, shape in self._shapes.items() if shape == Shape.PHRASE]
        if phrases == [self._groups] and not self.column(
            "name"
        ):  # with nothing else to tell it from, it needs no label
            self._types = self._take(self._groups)
        self._classes = self._take_classes() if self.column("type") or self._types else []
        if self._groups and not self._tells_apart(self._groups):
            self._groups = next(filter(self._tells_apart, self._classes), self._groups)
        self._styles = TypeStyles([self._group_of(row) for row in self.rows], assets)

    def column(self, role: str) -> Column | None:
        return next((column for column in self.columns if column.role == role), None)

    @cached_property
    def sides(self) -> tuple[Column, Column] | None:
        return column_shapes.question_and_answer(self.worded)

    @cached_property
    def numbered_questions(self) -> list[tuple[Column, Column]]:
        pairs = column_shapes.numbered_questions(self.worded)
        return pairs if self.sides in pairs else []

    @cached_property
    def quiz(self) -> Quiz:
        paired = [column for pair in self.numbered_questions for column in pair]
        return Quiz(
            [column for column in self.others if column not in paired], self.sides[1] if self.sides else None, self.rows
        )

    @cached_property
    def typical(self) -> CardContents:
        """A card with more to say than most. The rest follow its proportions where they can."""
        keys = [column.key for column in self.columns if column.role != "art"]
        sample = self.rows[:: len(self.rows) // 300 + 1]
        rows = sorted(sample, key=lambda row: (sum([len(row.cells[key]) for key in keys]), row.id))
        row = rows[int(_TYPICAL * (len(rows) - 1) + 0.5)]
        return self.card(row, row.cells)

    @cached_property
    def emblems_say_all(self) -> bool:
        """Whether cards of different colours always have different emblems, so that low ink may drop the colour."""
        looks = {(self._styles.of(self._group_of(row))[1], self._colour_of(row)) for row in self.rows}
        return len({emblem for emblem, _ in looks}) == len(looks)

    @cached_property
    def name_icons(self) -> NameIcons:
        return NameIcons([row.cells.get("name", "") for row in self.rows])

    def picture_for(self, card: CardContents) -> str:
        """Its art, or an icon that shows what it is. Blank if there is none."""
        found = card.art or self.name_icons.of(card.name) or self._styles.picture(self._group_of(card.row))
        return found or ("" if card.emblem else str(self.theme.get("icon", "")))

    def card(self, row: Row, cells: Mapping[str, Any]) -> CardContents:
        """`cells` are the row's own, after the template's defaults."""
        shown = {key: str(cells.get(key, "")).strip() for key in CELLS if key not in self._hidden_roles}
        card = CardContents(row, **shown)  # type: ignore[arg-type]
        colour, card.emblem = self._styles.of(self._group_of(row))
        card.colour = self._colour_of(row) or colour
        classes = [row.cells[column.key] for column in (self._types, *self._classes, self._subtitles) if column]
        card.type = _type_line([card.type, *classes]) if classes else in_plain_words(card.type)
        if "\n\n" in card.text:  # paragraphs are set apart anyway
            card.text = _BLANK_LINES.sub("\n", card.text)
        if card.name:
            card.name = self._name_in_words(card.name)
            card.text = "" if card.text.casefold() in SAYS_NOTHING else in_plain_words(card.text)
        if self._more_text:
            lines = [card.text, *(row.cells[column.key].strip() for column in self._more_text)]
            card.text = "\n".join(line for line in lines if line and line.casefold() not in SAYS_NOTHING)
        if self._abilities.columns:
            card.text = self._abilities.after(card.text, row)
        for column, shape in self._shapes.items():
            if (cell := row.cells[column.key].strip()) and not self._goes_unsaid(cell, column, row):
                value = _in_words(cell) if shape == Shape.PHRASE else cell
                label = self._own_labels.get(column)
                said = in_plain_words(row.cells[label.key].strip()) if label else ""
                is_idle = cell == "0" and column in self._mostly_noughts
                fact = Fact(column, value, shape, _own_label(said, column) or self._labels[column], is_idle)
                if column is self._groups and card.name and not card.type:  # it gives the colour, so it is the type
                    card.type = f"{fact.label}: {value}" if fact.label else value
                else:
                    self._add(card, fact)
        if PART in row.cells:  # the first card has shown the rest
            card.cost, card.art, card.tags, card.facts = "", "", (), ()
            card.crowded = True
        if card.name.isdecimal() and card.name in self._mistakable and not (card.text or card.art or card.type):
            card.name += "."
        return card

    def _goes_unsaid(self, cell: str, column: Column, row: Row) -> bool:
        if cell == "0" and column.header:  # a number with no label is known only by its place
            return column in self._sparse or (column, self._group_of(row)) in self._unused_numbers
        return (self.has_text or column is self._groups) and cell.casefold() in SAYS_NOTHING

    @cached_property
    def _unused_numbers(self) -> set[tuple[Column, str]]:
        """The numbers that other types have, and that are 0 on every card of a type, as a spell's attack is."""
        if not (self.has_text and self._groups):
            return set()
        groups = {group for group, rows in Counter(map(self._group_of, self.rows)).items() if rows > 2}
        unused: set[tuple[Column, str]] = set()
        for column in (column for column, shape in self._shapes.items() if shape == Shape.NUMBER):
            if using := {self._group_of(row) for row in self.rows if row.cells[column.key].strip() not in ("", "0")}:
                unused.update((column, group) for group in groups - using)
        return unused

    def _name_in_words(self, name: str) -> str:
        if not self._is_named_by_keys:
            return name
        words = in_plain_words(name)
        return words.capitalize() if words.islower() else words

    @cached_property
    def _is_named_by_keys(self) -> bool:
        if not (column := self.column("name")):
            return False
        names = filled(column, self.rows)
        keys = sum("_" in name and in_plain_words(name) != name for name in names)
        return column.header.lower() == "id" or 2 * keys > len(names)

    def _tells_apart(self, column: Column) -> bool:
        cells = filled(column, self.rows)
        return len(set(cells)) > 1 and len(cells) * 2 > min(len(self.rows), 150)

    def _take_own_labels(self) -> dict[Column, Column]:
        """`Stat label` says what each card's `Stat` is, as `Stat 1 name` does for `Stat 1 value`."""
        values = {_AMOUNT_HEADER.sub("", squashed(column.header)): column for column in self._shapes}
        labels = {}
        for column in [column for column, shape in self._shapes.items() if shape == Shape.PHRASE]:
            stem = _LABELLING.fullmatch(squashed(column.header))
            value = values.get(stem[1]) if stem else None
            if not value or self._shapes.get(value) not in (Shape.NUMBER, Shape.MEASURE):
                continue
            if stem and stem[0].endswith("type") and squashed(value.header) == stem[1]:  # Damage still needs saying
                continue
            if all(row.cells[value.key] for row in self.rows if row.cells[column.key]):  # or a label would be lost
                labels[value] = column
                self._take(column)
        return labels

    def _take_classes(self) -> list[Column]:
        """Those that fit after the type on its ribbon, as in Spell · Fire · Rare."""
        sample = self.rows[:: len(self.rows) // 300 + 1]
        line = [column for column in (self.column("type"), self._types, self._subtitles) if column]
        taken: list[Column] = []
        for header in CLASSES:
            column = self._first(Shape.PHRASE, (header,))
            if not column or any(len(cell) < 3 and cell.isascii() for cell in filled(column, self.rows)):
                continue
            lengths = sorted(len(_type_line([row.cells[each.key] for each in (*line, column)])) for row in sample)
            if lengths[int(_TYPICAL * len(lengths))] <= _LONGEST_TYPE_LINE:
                self._take(column)
                line.append(column)
                taken.append(column)
        return taken

    @cached_property
    def _mistakable(self) -> set[str]:
        return mistakable(row.name for row in self.rows)

    def _add(self, card: CardContents, fact: Fact) -> None:
        answer = fact.value.casefold()
        is_a_side = self.answered and fact.column in (self.sides or ())
        if fact.column.key in ICON_KEYS and self._is_art(fact.value):
            if card.art:
                card.emblem = fact.value
            else:
                card.art = fact.value
        elif fact.shape == Shape.TAG and (answer in YES or answer in NO) and fact.label and not is_a_side:
            if answer in YES:
                card.tags += (fact.label.rstrip("?"),)
        elif fact.shape == Shape.PASSAGE or len(fact.value) > 2 * LONGEST_PHRASE:
            card.notes += (fact,)
        elif fact.shape == Shape.NUMBER and not is_short_number(fact.value):
            card.facts += (fact._replace(shape=Shape.PHRASE),)
        else:
            card.facts += (fact,)

    def _is_art(self, cell: str) -> bool:
        is_emoji = len(cell) < 8 and not any(character.isalnum() or character.isascii() for character in cell)
        return is_emoji or is_picture(cell) or cell.strip("{}") in self.assets.icons

    def share_of_most(self, fact: Fact) -> float:
        """How a number compares with the largest in its column, or 0 if they cannot be compared."""
        if not fact.label:  # a bar would only hide a number that stands alone in its cell
            return 0
        return share_of_bar(fact.value, self._largest.get(fact.column, 0))

    @cached_property
    def _largest(self) -> dict[Column, float]:
        measured = [column for column, shape in self._shapes.items() if shape in (Shape.NUMBER, Shape.MEASURE)]
        return {column: full_bar(filled(column, self.rows)) for column in measured}

    def _is_whole(self, column: Column) -> bool:
        return all(row.cells[column.key] for row in self.rows)

    def _share_of_noughts(self, column: Column) -> float:
        cells = filled(column, self.rows)
        return cells.count("0") / len(cells)

    def _group_of(self, row: Row) -> str:
        if self._groups:
            return row.cells[self._groups.key]
        # Cards that differ only in colour get icons too, for greyscale, unless they bring their own.
        return "" if row.cells.get("icon") else self._colour_of(row)

    def _colour_of(self, row: Row) -> str:
        if (chosen := self._tints.chosen(row)) or not self._colours:
            return chosen
        cell = row.cells[self._colours.key].strip()
        return cell if cell.startswith("#") and self._tints.is_colour(cell) else named_colour(cell)

    def _holds_colours(self, column: Column) -> bool:
        return column.key in COLOUR_KEYS and all(map(self._tints.is_colour, filled(column, self.rows)))

    def _first(self, shape: Shape, headers: Sequence[str]) -> Column | None:
        by_header = {
            squashed(label_of(column.header)).removeprefix("card"): column
            for column, held in self._shapes.items()
            if held == shape
        }
        return next((by_header[header] for header in headers if header in by_header), None)

    def _take(self, column: Column | None) -> Column | None:
        if column:
            del self._shapes[column]
        return column

    def _hidden_layouts(self) -> Column | None:
        """Another tool's names for its designs are not for players, but as the type they still colour the cards."""
        return next((each for each in self.component.columns if each.role == "type" and each.key in LAYOUT_KEYS), None)

    def _repeating_column(self) -> Column | None:
        """One that sorts the cards into a few groups, whatever its header."""
        for column, shape in self._shapes.items():
            cells = filled(column, self.rows)
            groups = set(cells)
            few = 1 < len(groups) <= min(_MOST_GROUPS, len(cells) / 2)
            worded = not any(character.isdigit() for group in groups for character in group)
            is_answer = is_choice(column.header) or column in (self.sides or ())
            if shape == Shape.PHRASE and few and worded and self._is_whole(column) and not is_answer:
                return column
        return None


def _draws_own_pictures(template: Template) -> bool:
    """Whether the kit has added a picture to a built-in template, or changed its art or what lies behind that."""
    layers = [layer for top in template.layers for layer in top.walk()]
    pictures = [layer for layer in layers if layer.kind in ("art", "picture", "icon") or layer.name == "backdrop"]
    return any(not source.file.startswith(BUILT_IN) for layer in pictures for source in layer.own_keys.values())


def _own_label(said: str, column: Column) -> str:
    """Under `Cost 1 amount`, Wood is "Wood cost"."""
    stem = _AMOUNT_HEADER.sub("", squashed(column.header)).rstrip("0123456789")
    return said if not said or stem in ("stat", "attribute", "resource", "") else f"{said} {stem}"


def _in_words(phrase: str) -> str:
    """A list is spaced, unless its marks may be those of markup."""
    words = in_plain_words(phrase)
    return _BETWEEN_ITEMS.sub(" · ", words) if _MARKUP.isdisjoint(words) else words


def _type_line(cells: Sequence[str]) -> str:
    kinds: dict[str, str] = {}
    for cell in map(str.strip, cells):
        is_said = any(cell.casefold() in kind.split() for kind in kinds)
        if cell and cell.casefold() not in (*SAYS_NOTHING, "false") and not is_said:
            kinds.setdefault(cell.casefold().removesuffix("s"), in_plain_words(cell))
    return " · ".join(kinds.values())
