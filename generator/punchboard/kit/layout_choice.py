"""Chooses the built-in template that suits a bare table's data."""

from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from punchboard import bundled
from punchboard.kit import column_shapes
from punchboard.kit.column_shapes import COLOUR_KEYS, Shape, filled, is_sentence, shape_of
from punchboard.kit.model import Column, Component

_SUITS = {
    *("hearts", "heart", "h", "♥", "♡", "diamonds", "diamond", "d", "♦", "♢"),
    *("clubs", "club", "c", "♣", "♧", "spades", "spade", "s", "♠", "♤"),
}
# Characters of text on a card of middling length.
_CAPTION, _PARAGRAPH, _PAGE = 80, 160, 300
_LONGEST_WORDS = 26


class LayoutChoice(NamedTuple):
    front: str
    reason: str

    def deck_keys(self) -> dict[str, str]:
        """As they would be written in game.yaml."""
        if self.front == "flash-card":
            return {"front": self.front, "back": "flash-card-back"}
        return {"front": self.front}


def choose_layout(deck: Component) -> LayoutChoice | None:
    """None if there is nothing to choose, as when each row names its own face."""
    columns = column_shapes.shown_columns(deck)
    faces = [column for column in columns if column.role in ("front", "back") and _names_faces(column, deck)]
    if any(column.role == "front" for column in faces):
        return None
    if not any(column.role == "front" for column in columns):
        columns = [column for column in columns if column not in faces]
    columns = [column for column in columns if column.key not in COLOUR_KEYS and column.role != "id"]
    if not columns:
        return LayoutChoice("word-card", "they have little to show") if deck.rows else None
    if sides := column_shapes.question_and_answer(columns):
        return LayoutChoice("flash-card", f"'{sides[0].header}' goes on the front and '{sides[1].header}' on the back")
    if _is_pack_of_cards(columns, deck):
        return LayoutChoice("playing-card", "they have ranks and suits")
    return _by_contents(columns, deck)


def _by_contents(columns: Sequence[Column], deck: Component) -> LayoutChoice:
    roles = {column.role: column for column in columns if column.role}
    shapes = {column: shape_of(filled(column, deck.rows)) for column in columns if column.role in ("", "back", "front")}
    counts = Counter(shape for column, shape in shapes.items() if column.key not in ("icon", "subtitle"))
    figures = counts[Shape.NUMBER] + counts[Shape.MEASURE]
    properties = counts[Shape.PHRASE] + counts[Shape.MEASURE]
    passages = [column for column in columns if column.role == "text" or shapes.get(column) == Shape.PASSAGE]
    length = sum(median(map(len, filled(column, deck.rows))) for column in passages)
    pictured = "art" in roles or any(column.key == "icon" for column in columns)
    priced = "cost" in roles
    listed = column_shapes.word_list(columns, deck.rows) or column_shapes.categories(columns)

    if not priced and figures <= 2 and length <= _CAPTION and listed:
        return LayoutChoice("word-card", "each has a list of words")
    if pictured and not priced and not figures and properties <= 1 and length <= _CAPTION:
        rules = "type" in roles and "text" in roles
        if "art" in roles and not rules:
            return LayoutChoice("picture-card", "they are pictures with few words")
    few_for_badges = 5 if priced and passages else 4 if passages else 3
    if figures >= few_for_badges and length <= _PARAGRAPH:
        return LayoutChoice("stat-card", f"they have {figures} columns of numbers")
    if "name" in roles and not passages and figures + counts[Shape.PHRASE] >= 3:
        return LayoutChoice("stat-card", "they are lists of facts")
    if "name" in roles and not pictured and passages and counts[Shape.NUMBER] <= 2:
        if properties >= 3 or (properties == 2 and length > _CAPTION):
            return LayoutChoice("spell-card", "they have properties and a description")
        if length >= _PAGE:
            return LayoutChoice("spell-card", "their texts are long")
    if pictured or priced or ("name" in roles and (passages or figures or "flavour" in roles)):
        return LayoutChoice("game-card", "they have names with rules, numbers or art")
    main = passages[0] if passages else roles.get("name") or roles.get("flavour")
    if main and _are_sentences(filled(main, deck.rows)):
        return LayoutChoice("prompt-card", "each is a sentence or two")
    return LayoutChoice("word-card", "each is a few words")


def _are_sentences(cells: Sequence[str]) -> bool:
    return 3 * sum(is_sentence(cell) or len(cell) > _LONGEST_WORDS for cell in cells) >= len(cells)


def _names_faces(column: Column, deck: Component) -> bool:
    """Whether most of its cells are templates or pictures. A flash card's may be `health` by chance."""
    templates = {path.stem for path in (bundled.TEMPLATES / "pieces").glob("*.yaml")} | {"none"}
    endings = (".yaml", ".yml", ".png", ".jpg", ".jpeg", ".webp", ".svg", ".gif", ".bmp", ".tif", ".tiff", ".avif")
    cells = [cell.lower().replace("_", "-").replace(" ", "-") for cell in filled(column, deck.rows)]
    return 2 * sum(cell in templates or cell.endswith(endings) for cell in cells) > len(cells)


def _is_pack_of_cards(columns: Sequence[Column], deck: Component) -> bool:
    by_key = {column.key: column for column in columns}
    if "rank" not in by_key or "suit" not in by_key or len(columns) > 4:
        return False
    return all(cell.casefold().rstrip("\ufe0f") in _SUITS for cell in filled(by_key["suit"], deck.rows))
