"""One row's cells, sorted by how they are shown."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from punchboard.kit.column_shapes import Shape
from punchboard.kit.model import Column, Row
from punchboard.kit.tables.roles import without_shared_start
from punchboard.lazy_patterns import lazy_pattern

_HUMP = lazy_pattern(r"(?:(?<=[a-z]{2})|(?<=^Is))(?=[A-Z][a-z])")
_UNNAMED = lazy_pattern(r"(?:column|spalte|colonne|columna|field) ?\d+", re.IGNORECASE)
_FOR_PROGRAMS = lazy_pattern(
    r"^(?:is|nb) (?=\w{3})|(?<=\w{3}) (?:code|label|value|icon)$|(?<=\w\w) (?:text|desc|description)$"
)
_GROUPING = lazy_pattern(
    r"(?i)^(?:effects|stats?|attributes|properties|card|metadata|mechanics|gameplay|display|type(?=.sub))"
    r"[ _.](?!text$)(?=[^\W\d]{2})"
)
_NESTING = lazy_pattern(r"(?:body|props|tags|info|details|fields|content)[ _.](?=[^\W\d]{2})")
# These say where a cell goes, and not what it is.
_MORE_TEXT = lazy_pattern(r"footer|sub ?text|body", re.IGNORECASE)
_PATH_DOT = lazy_pattern(r"(?<=[a-z]{3})\.(?=[a-z]{3})")  # as in period.label, and not in max.hp or e.g.
_NUMBERED = lazy_pattern(r"(?<=[a-z]{3})(?=\d+$)")
_ABBREVIATION = lazy_pattern(r"\b(?:[hmsaxv]p|pv|ac|cr|dc|atk|def|dmg|spd|str|dex|con|int|wis|cha)\b")


@cache
def label_of(header: str) -> str:
    """A header as a card would put it: `castingTime` is Casting time, and `hp` is HP."""
    label = _PATH_DOT.sub(" ", header).replace("_", " ").strip(" :")
    if _UNNAMED.fullmatch(label) or _MORE_TEXT.fullmatch(label):
        return ""
    if (label[:1].islower() or " " not in label) and _HUMP.search(label):
        label = _HUMP.sub(" ", label).lower()
    label = _NUMBERED.sub(" ", label)
    label = " ".join(dict.fromkeys(label.split(" · ")))
    label = _FOR_PROGRAMS.sub("", label)
    if not (label.partition(" ")[0].islower() and label.isascii()):
        return label
    label = _ABBREVIATION.sub(lambda found: found[0].upper(), label)
    return label[:1].upper() + label[1:]


def labels_of(columns: Sequence[Column], among: Sequence[Column]) -> dict[Column, str]:
    """`effects heal` is Heal, unless another column is too. `body when` is When, if others start with `body`."""
    shown = (column for column in among if column.role or column in columns)
    nests = Counter(found[0] for column in shown if (found := _NESTING.match(column.header)))
    shared = next((nest for nest, uses in nests.items() if uses > 1), "")
    own = dict(zip(among, without_shared_start([column.header for column in among]), strict=True))
    brief = {column: label_of(_GROUPING.sub("", own[column].removeprefix(shared))) for column in columns}
    uses = Counter(label.casefold() for label in brief.values())
    return {
        column: label if uses[label.casefold()] == 1 else label_of(column.header) for column, label in brief.items()
    }


class Fact(NamedTuple):
    """A cell that is shown with its header."""

    column: Column
    value: str
    shape: Shape
    brief_label: str = ""
    is_idle: bool = False  # a nought, in a column that is mostly noughts

    @property
    def label(self) -> str:
        return self.brief_label or label_of(self.column.header)


@dataclass(slots=True)
class CardContents:
    row: Row
    name: str = ""
    cost: str = ""
    type: str = ""
    text: str = ""
    flavour: str = ""
    art: str = ""
    id: str = ""
    colour: str = ""  # blank if neither its row nor its type gives it one
    emblem: str = ""  # the icon of its type
    tags: tuple[str, ...] = ()
    facts: tuple[Fact, ...] = ()  # short ones, for badges or a table
    details: tuple[Fact, ...] = ()  # short ones that are run together as text
    notes: tuple[Fact, ...] = ()  # long ones, each a paragraph
    crowded: bool = False  # its words need the whole card, so no icon stands in for art

    @property
    def is_blank(self) -> bool:
        """Such a card is there to be written on."""
        return not (self.name or self.cost or self.art or self.facts or self.has_words)

    @property
    def has_words(self) -> bool:
        """For its panel, beside any table."""
        return bool(self.text or self.flavour or self.tags or self.details or self.notes)

    def run_together(self, facts: tuple[Fact, ...]) -> "CardContents":
        """With these facts as a line of text, which takes less room."""
        if not facts:
            return self
        kept = tuple(fact for fact in self.facts if fact not in facts)
        return replace(self, facts=kept, details=(*self.details, *facts))

    def with_tags_as_text(self) -> "CardContents":
        tags = Fact(Column("tags", ""), ", ".join(self.tags), Shape.PHRASE)
        return replace(self, tags=(), details=(*self.details, tags))

    def without(self, columns: list[Column]) -> "CardContents":
        """Without these columns, which the layout shows in its own way."""
        blanks = {column.role for column in columns} & {"name", "text"}
        return replace(
            self,
            name="" if "name" in blanks else self.name,
            text="" if "text" in blanks else self.text,
            facts=tuple(fact for fact in self.facts if fact.column not in columns),
            notes=tuple(fact for fact in self.notes if fact.column not in columns),
        )
