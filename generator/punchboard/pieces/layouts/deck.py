"""Fills each card from its row, in a way that suits the deck as a whole."""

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
from punchboard.kit.column_shapes import (
    ICON_KEYS,
    LONGEST_PHRASE,
    SAYS_NOTHING,
    Shape,
    filled,
    is_its_header,
    is_short_number,
)
from punchboard.kit.model import Column, Component, Kit, Row
from punchboard.kit.tables.names import in_plain_words, squashed
from punchboard.kit.tables.vocabulary import NO, YES
from punchboard.pieces.continuing import PART
from punchboard.pieces.layouts.bars import full_bar, share_of_bar
from punchboard.pieces.layouts.card import CardContents, Fact
from punchboard.pieces.layouts.emblems import NameIcons, TypeStyles, named_colour
from punchboard.pieces.layouts.joined_facts import AMOUNT_HEADER, STATS
from punchboard.pieces.layouts.sorted_columns import TYPICAL, SortedColumns, type_line
from punchboard.pieces.layouts.stat_lines import StatLines
from punchboard.pieces.numerals import mistakable
from punchboard.pieces.tints import Tints

_BLANK_LINES = re.compile(r"\n{2,}")
_MANY_LINES = 12  # with so many, short items of a list share their lines, so that the type can be larger
_SHORT_BULLET = re.compile(r"\n(?=• .{1,24}$)", re.MULTILINE)
_BETWEEN_ITEMS = re.compile(r"(?<=[^\W\d])[|;](?=[^\W\d])")
_OF_ART = frozenset({*ICON_KEYS, "artwork", "image", "picture", "illustration"})
_MARKUP = frozenset("&<{[`\\")


class DeckContents(SortedColumns):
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
        answered = back is not None and back.template.names >= {"_deck", "back"}  # as a flash card's back does
        super().__init__(component, others, answered, Tints(component, assets.palette))
        self.surface, self.assets = front.surface.rectangular, assets
        templates = [side.template for side in (front, back) if side]
        self.draws_own_pictures = any(_draws_own_pictures(each) and "_deck" in each.names for each in templates)
        self.theme: Mapping[str, Any] = kit.settings.get("theme", {})
        self.position = list(kit.components).index(component.name) if component.name in kit.components else 0
        self.is_alone = len(kit.components) == 1
        self._styles = TypeStyles([self._group_of(row) for row in self.rows], assets)
        text = self.column("name") and self.column("text")
        self._stat_lines = StatLines(filled(text, self.rows) if text else [])

    @cached_property
    def typical(self) -> CardContents:
        """A card with more to say than most. The rest follow its proportions where they can."""
        keys = [column.key for column in self.columns if column.role != "art"]
        sample = self.rows[:: len(self.rows) // 300 + 1]
        rows = sorted(sample, key=lambda row: (sum([len(row.cells[key]) for key in keys]), row.id))
        row = rows[int(TYPICAL * (len(rows) - 1) + 0.5)]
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
        card.type = type_line([card.type, *classes]) if classes else in_plain_words(card.type)
        if "\n\n" in card.text:  # paragraphs are set apart anyway
            card.text = _BLANK_LINES.sub("\n", card.text)
        if card.text.count("\n") >= _MANY_LINES:
            card.text = _SHORT_BULLET.sub(" ", card.text)
        if card.name:
            card.name = self._name_in_words(card.name)
            card.text = "" if card.text.casefold() in SAYS_NOTHING else in_plain_words(card.text)
        if self._stat_lines.labels:
            card.text, card.facts = self._stat_lines.taken_from(card.text)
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
                is_its_type = column is self._groups and not self._is_grouped_by_a_trait  # as it gives the colour
                if is_its_type and card.name and not card.type:
                    card.type = (
                        value if value.startswith(f"{fact.label} ") or not fact.label else f"{fact.label}: {value}"
                    )
                else:
                    self._add(card, fact)
        for joined in self._joined:
            if words := joined.words_for(row):
                card.facts += (Fact(joined.columns[0], words, Shape.PHRASE, joined.label),)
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

    @cached_property
    def _mistakable(self) -> set[str]:
        return mistakable(row.name for row in self.rows)

    def _add(self, card: CardContents, fact: Fact) -> None:
        answer = "yes" if is_its_header(fact.value, fact.column) else fact.value.casefold()
        is_a_side = self.answered and fact.column in (self.sides or ())
        if fact.column.key in _OF_ART and self._is_art(fact.value):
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


def _draws_own_pictures(template: Template) -> bool:
    """Whether the kit has added a picture to a built-in template, or changed its art or what lies behind that."""
    layers = [layer for top in template.layers for layer in top.walk()]
    pictures = [layer for layer in layers if layer.kind in ("art", "picture", "icon") or layer.name == "backdrop"]
    return any(not source.file.startswith(BUILT_IN) for layer in pictures for source in layer.own_keys.values())


def _own_label(said: str, column: Column) -> str:
    """Under `Bonus 1 amount`, Wood is "Wood bonus"."""
    stem = AMOUNT_HEADER.sub("", squashed(column.header)).rstrip("0123456789")
    return said if not said or stem in (*STATS, "") else f"{said} {stem}"


def _in_words(phrase: str) -> str:
    """A list is spaced, unless its marks may be those of markup."""
    words = in_plain_words(phrase)
    return _BETWEEN_ITEMS.sub(" · ", words) if _MARKUP.isdisjoint(words) else words
