"""Chooses the built-in template that suits a bare table's data."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from punchboard.kit import column_shapes
from punchboard.kit.column_shapes import CLASSES, COLOUR_KEYS, ICON_KEYS, LONGEST_PHRASE, Shape, filled, shape_of_column
from punchboard.kit.model import Column, Component, Kit
from punchboard.kit.nodes import ScalarNode, node_of
from punchboard.kit.quizzes import choice_columns
from punchboard.kit.schema import Settings
from punchboard.kit.tables.names import squashed
from punchboard.kit.tables.vocabulary import USUAL_NAMES, is_sentence
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Problems, Source, excerpt

_SUITS = {
    *("hearts", "heart", "h", "♥", "♡", "diamonds", "diamond", "d", "♦", "♢"),
    *("clubs", "club", "c", "♣", "♧", "spades", "spade", "s", "♠", "♤"),
}
# Characters of text on a card of middling length.
_CAPTION, _PARAGRAPH, _PAGE = 80, 160, 300
_LONGEST_WORDS = 26
_OF_GAME_CARDS = ("icon", "symbol", "cost", "costicon", "resource", "trait", *map(squashed, ICON_KEYS))
_WITH_A_TYPE_LINE = ("game-card", "stat-card", "spell-card", "prompt-card")
_PLAIN_TITLE = lazy_pattern(r"[\w &'-]{1,24}")  # with nothing that a template would read as a field
# What a spreadsheet calls a new tab, and what a designer calls one while at work.
_UNTITLED = lazy_pattern(
    r"(?i).*\d.*|sheet|tab|table|cards|deck|data|list|main|all"
    r"|.*\b(?:print\w*|final|new|export|import|draft|wip|test|master|copy|done|current|more|extra|misc)\b.*"
)
_COST = lazy_pattern("|".join(USUAL_NAMES["cost"]))


class LayoutChoice(NamedTuple):
    front: str
    reason: str


def with_chosen_layouts(kit: Kit) -> Kit:
    """Gives each deck the `front`, and for flash cards the `back`, that its author would have written."""
    problems = Problems(kit.problems)
    components = dict(kit.components)
    for name, deck in kit.components.items():
        if not deck.traits.cards:
            continue
        settings = copy(deck.settings)
        assert isinstance(settings, Settings)
        choice = None if "front" in settings else choose_layout(deck)
        if choice:
            settings["front"] = ScalarNode(choice.front, deck.source)
            cards = "The cards" if len(components) == 1 else f"The cards of {excerpt(deck.title)}"
            message = f"{cards} are laid out as {choice.front}, since {choice.reason}."
            hint = "Choose another with --template NAME; `punchboard list templates` names them."
            problems.note("layout", message, Source(kit.source.file), hint)
            if len(components) > 1 and choice.front in _WITH_A_TYPE_LINE and _needs_its_title(deck):
                settings["front"] = node_of({"extends": choice.front, "defaults": {"type": deck.title}}, deck.source)
                message = f"The cards of {excerpt(deck.title)} have no type, so that name is printed as it."
                problems.note("deck-as-type", message, Source(kit.source.file), "For none, add --column type=none.")
        if settings.get("front") == "flash-card":
            settings.setdefault("back", ScalarNode("flash-card-back", deck.source))
        components[name] = replace(deck, settings=settings)
    return replace(kit, components=components, problems=tuple(problems))


def _needs_its_title(deck: Component) -> bool:
    """Once several decks are cut out, nothing else may say which of them a card is from."""
    is_typed = any(column.role == "type" or column.key == "type" for column in deck.columns)
    is_typed = is_typed or "type" in deck.settings.get("columns", {})
    return not is_typed and _PLAIN_TITLE.fullmatch(deck.title) is not None and not _UNTITLED.fullmatch(deck.title)


def choose_layout(deck: Component) -> LayoutChoice | None:
    """None if there is nothing to choose, as when each row names its own face."""
    columns = column_shapes.shown_columns(deck)
    if not column_shapes.has_worded_sides(deck):
        if all(column_shapes.is_face(row.cells.get("front", "")) for row in deck.rows):
            return None
        columns = [column for column in columns if not column_shapes.names_faces(column, deck.rows)]
    columns = [column for column in columns if column.key not in COLOUR_KEYS and column.role != "id"]
    if not columns:
        return LayoutChoice("word-card", "they have little to show")
    if sides := column_shapes.question_and_answer(columns):
        question, answer = (excerpt(column.header or column.key) for column in sides)
        return LayoutChoice("flash-card", f"{question} goes on the front and {answer} on the back")
    offered = choice_columns(columns)
    are_worded = offered and all(shape_of_column(column, deck.rows) != Shape.NUMBER for column in offered)
    if are_worded and not any(column.role in ("name", "cost") for column in columns):
        return LayoutChoice("prompt-card", "each offers a choice")
    if _is_pack_of_cards(columns, deck):
        return LayoutChoice("playing-card", "they have ranks and suits")
    return _by_contents(columns, deck)


def _by_contents(columns: Sequence[Column], deck: Component) -> LayoutChoice:
    roles = {column.role: column for column in columns if column.role}
    shapes = {column: shape_of_column(column, deck.rows) for column in columns if column.role in ("", "back", "front")}
    shapes |= {column: Shape.PASSAGE for column in shapes if _is_more_text(column, shapes[column])}
    counts = Counter(shape for column, shape in shapes.items() if column.key not in (*ICON_KEYS, "subtitle"))
    figures = counts[Shape.NUMBER] + counts[Shape.MEASURE]
    # These go on the ribbon, with the type.
    classes = [column for column in shapes if squashed(column.header) in CLASSES and column.key != "school"]
    properties = counts[Shape.PHRASE] + counts[Shape.MEASURE] - sum(shapes[each] == Shape.PHRASE for each in classes)
    passages = [column for column in columns if column.role == "text" or shapes.get(column) == Shape.PASSAGE]
    length = sum(_middling_length(filled(column, deck.rows)) for column in passages)
    pictured = "art" in roles or any(column.key in ICON_KEYS for column in columns)
    priced = "cost" in roles
    listed = column_shapes.word_list(columns, deck.rows) or column_shapes.categories(columns)

    if "text" in roles and listed and column_shapes.stem_of(listed[0]) in _OF_GAME_CARDS:
        listed = []
    if figures > 1 and listed and not column_shapes.is_forbidden_words(listed[0]) and listed[0].header:
        listed = []  # beside a card's numbers, they are its traits
    beside_list = sum(_middling_length(filled(column, deck.rows)) for column in passages if column not in listed)
    if not priced and figures <= 2 and beside_list <= _CAPTION and listed:
        return LayoutChoice("word-card", "each has a list of words")
    if not (priced or pictured) and properties <= 1 and column_shapes.chief_figure(columns, deck.rows):
        return LayoutChoice("word-card", "each is known by a number")
    has_rules = priced or figures or ("type" in roles and "text" in roles)
    if "art" in roles and "name" not in roles and not has_rules and length > _LONGEST_WORDS:
        return LayoutChoice("prompt-card", "each is a sentence with a picture")
    if "art" in roles and not has_rules and properties <= 1 and length <= _CAPTION:
        return LayoutChoice("picture-card", "they are pictures with few words")
    # A card that is played, and not compared, keeps a few numbers as badges.
    most_badges = 2
    if passages:
        most_badges = 4 if priced else 3
    on_a_card = _figures_on_a_card(shapes, deck)
    is_played = "text" in roles or priced or on_a_card * 2 <= figures
    figures = min(figures, on_a_card) if is_played and not passages and on_a_card else figures
    if (on_a_card if is_played else figures) > most_badges and length <= _PARAGRAPH:
        return LayoutChoice("stat-card", f"they have {figures} columns of numbers")
    if priced and "name" in roles and counts[Shape.NUMBER] and length <= _PARAGRAPH:
        return LayoutChoice("game-card", "they have names, costs and numbers")
    if "name" in roles and not passages and figures + counts[Shape.PHRASE] >= 3:
        return LayoutChoice("stat-card", "they are lists of facts")
    if "name" in roles and not pictured and passages and counts[Shape.NUMBER] <= 2:
        if properties >= 3 or (properties == 2 and length > _CAPTION):
            return LayoutChoice("spell-card", "they have properties and a description")
        if length >= _PAGE:
            return LayoutChoice("spell-card", "their texts are long")
    has_costs = any(shapes[each] == Shape.NUMBER and _COST.search(squashed(each.header)) for each in shapes)
    if pictured or priced or has_costs or ("name" in roles and (passages or figures or "flavour" in roles)):
        return LayoutChoice("game-card", "they have names with rules, numbers or art")
    main = passages[0] if passages else roles.get("name") or roles.get("flavour")
    is_deck_list = main is roles.get("name") and any(column.role == "count" for column in deck.columns)
    if main and _are_sentences(filled(main, deck.rows), LONGEST_PHRASE if is_deck_list else _LONGEST_WORDS):
        return LayoutChoice("prompt-card", "each is a sentence or two")
    return LayoutChoice("word-card", "each is a few words")


def _is_more_text(column: Column, shape: Shape) -> bool:
    return shape == Shape.PHRASE and column_shapes.continues_text(column)


def _figures_on_a_card(shapes: Mapping[Column, Shape], deck: Component) -> int:
    """On one that has more than most. Where each card has numbers of its own kind, that is far fewer than in all."""
    keys = [column.key for column, shape in shapes.items() if shape in (Shape.NUMBER, Shape.MEASURE)]
    rows = deck.rows[:: len(deck.rows) // 300 + 1]
    counts = sorted(sum(row.cells[key].strip() not in ("", "0") for key in keys) for row in rows)
    return counts[3 * len(counts) // 4]


def _middling_length(cells: Sequence[str]) -> int:
    return sorted(map(len, cells))[len(cells) // 2]


def _are_sentences(cells: Sequence[str], longest_words: int) -> bool:
    long = [cell for cell in cells if is_sentence(cell) or len(cell) > longest_words]
    return 3 * sum(is_sentence(cell) or not _is_a_title(cell) for cell in long) >= len(cells)


def _is_a_title(cell: str) -> bool:
    return len(cell) <= LONGEST_PHRASE and all(word[0].isupper() for word in cell.split() if len(word) > 3)


def _is_pack_of_cards(columns: Sequence[Column], deck: Component) -> bool:
    by_key = {column.key: column for column in columns}
    if "rank" not in by_key or "suit" not in by_key or len(columns) > 4:
        return False
    return all(cell.casefold().rstrip("\ufe0f") in _SUITS for cell in filled(by_key["suit"], deck.rows))
