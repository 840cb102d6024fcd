"""One entry of a YAML or JSON file -> its cells, whatever lists and sets of keys it holds."""

from string import ascii_uppercase

from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode
from punchboard.kit.tables.choice_headers import MOST_CHOICES, lists_choices
from punchboard.kit.tables.names import in_plain_words, squashed
from punchboard.kit.tables.roles import known_headers
from punchboard.kit.tables.vocabulary import USUAL_NAMES, YES, is_number
from punchboard.kit.tables.wording import TEXT_KEYS, are_flags, in_words, is_reference

_WRAPPERS = frozenset(
    {"stats", "attributes", "properties", "fields", "data", "values", "system", "atributos", "attributs", "werte"}
)
_MARKS_OF_THE_ANSWER = ("correct", "iscorrect", "right", "isright")


class StepsCell(ScalarNode):
    """A cell that was such as [{type: damage, amount: 3}], with no words for a player."""


def cells_of(row: MapNode) -> list[tuple[str, Node]]:
    cells: list[tuple[str, Node]] = []
    for key, value in row.items():
        if isinstance(value, ListNode) and 1 < len(value) <= MOST_CHOICES and lists_choices(key):
            cells += _choices(key, value)
        elif isinstance(value, ListNode) and key == "text" and _lies_round_blanks(value):
            cells.append((key, ScalarNode("_____".join(map(str, value)), value.source)))
        elif isinstance(value, ListNode) and key == "fields" and "note_model_uuid" in row:  # CrowdAnki's
            headers = ("front", "back", *(f"field {number}" for number in range(3, len(value) + 1)))
            cells += zip(headers, map(as_cell, value), strict=False)
        elif isinstance(value, ListNode) and _are_choices_of(row, value):
            cells += _choices("option", value)
        elif isinstance(value, MapNode) and squashed(key) in USUAL_NAMES["cost"] and _is_price(value):
            amounts = [f"{amount} {in_plain_words(good)}" for good, amount in value.items() if amount != "0"]
            cells.append((key, ScalarNode(", ".join(amounts) or "0", value.source)))
        elif not isinstance(value, MapNode) or _is_one_value(value):
            cells.append((key, as_cell(value)))
        elif squashed(key) in _WRAPPERS and not value.keys() & {*row, *(header for header, _ in cells)}:
            cells += cells_of(value)
        else:
            for inner, cell in cells_of(value):
                says_both = inner.lower().startswith(key.lower()) and inner not in row
                cells.append((inner if says_both else f"{key} {inner}", cell))
    return cells


def _lies_round_blanks(parts: ListNode) -> bool:
    """Such as ["I sold ", "."]."""
    words = [part for part in parts if isinstance(part, ScalarNode)]
    if not 1 < len(words) == len(parts) <= 4:
        return False
    return words[0] == "" or words[-1] in ("", ".", "?", "!") or words[1].startswith(" ")


def _are_choices_of(row: MapNode, listed: ListNode) -> bool:
    """Whatever its key: a question's only list, where another cell is one of its entries or the place of one."""
    lists = sum(isinstance(value, ListNode) for value in row.values())
    cells = {key: value for key, value in row.items() if isinstance(value, ScalarNode)}
    if lists > 1 or not 2 < len(listed) <= MOST_CHOICES or not any(cell.endswith("?") for cell in cells.values()):
        return False
    places = [str(place) for place in range(len(listed) + 1)]
    last_key, last = next(reversed(row.items()))
    is_a_place = last in places and not known_headers([last_key], {}) and "answer" not in row
    return is_a_place or any(cell in listed and _is_answer(key) for key, cell in cells.items())


def _is_answer(key: str) -> bool:
    return key == "a" or any(word in key.lower() for word in ("answer", "correct", "right"))


def _is_price(value: MapNode) -> bool:
    """Such as {wood: 2, clay: 0}."""
    are_amounts = all(isinstance(amount, ScalarNode) and amount.isdecimal() for amount in value.values())
    return bool(value) and are_amounts and {"amount", "quantity", "value", "min", "max"}.isdisjoint(value)


def _choices(key: str, listed: ListNode) -> list[tuple[str, Node]]:
    """A column for each, since a choice may hold commas. One that is marked as correct gives the answer."""
    cells: list[tuple[str, Node]] = []
    right = []
    for letter, choice in zip(ascii_uppercase, listed, strict=False):
        if isinstance(choice, MapNode):
            marks = [name for name in choice if squashed(name) in _MARKS_OF_THE_ANSWER]
            if any(in_words(choice[name]).lower() in YES for name in marks):
                right.append(letter)
            rest = [pair for pair in choice.items() if pair[0] not in (*marks, "id")]
            choice = rest[0][1] if len(rest) == 1 else MapNode(rest, choice.source)
        cells.append((f"{key} {letter}", as_cell(choice)))
    if right:
        cells.append(("correct answer", ScalarNode(", ".join(right), listed.source)))
    return cells


def _is_one_value(value: MapNode) -> bool:
    """As opposed to several that each deserve a column."""
    if is_reference(value) or all(map(is_number, value)) or are_flags(value):
        return True
    return "type" in value and known_headers(value, {}, roles_only=True) == 1


def as_cell(value: Node) -> ScalarNode:
    if isinstance(value, ScalarNode):
        return value
    steps = value if isinstance(value, ListNode) else [value]
    return (StepsCell if any(map(_is_step, steps)) else ScalarNode)(in_words(value), value.source)


def _is_step(value: Node) -> bool:
    """One thing that a program does or checks, as opposed to an attack with a name, or a price."""
    if not isinstance(value, MapNode) or are_flags(value) or all(map(is_number, value)):
        return False
    is_worded = any(squashed(key) in TEXT_KEYS and not _is_one_word(inner) for key, inner in value.items())
    return not is_worded and {"name", "title", "heading", "unit"}.isdisjoint(value)


def _is_one_word(value: Node) -> bool:
    return isinstance(value, ScalarNode) and value.isascii() and " " not in value
