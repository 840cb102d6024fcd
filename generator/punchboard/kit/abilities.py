"""Columns that together are one ability of a card, such as `Move 1 name`, `Move 1 cost` and `Move 1 text`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from punchboard.kit.tables.names import slug
from punchboard.kit.tables.vocabulary import USUAL_NAMES

_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)|(?<=\d)(?=[^\W\d])")
_NAMES = frozenset(USUAL_NAMES["name"]) - {"card"}
_TEXTS = frozenset(USUAL_NAMES["text"])


class Ability(NamedTuple):
    """Columns, by their places."""

    name: int
    text: int | None
    others: dict[int, str]  # each with what is left of its header, such as cost


def abilities_in(headers: Sequence[str]) -> list[Ability]:
    groups: dict[tuple[str, ...], dict[str, int]] = {}
    for at, header in enumerate(headers):
        stem, part = stem_and_part(header)
        if stem and stem != ("card",):
            groups.setdefault(stem, {}).setdefault(part, at)
    found = []
    for stem, parts in groups.items():
        text = next((at for part, at in parts.items() if part in _TEXTS), None)
        name = next((at for part, at in parts.items() if part in _NAMES), None)
        if name is None and text is not None:
            name = parts.get("label", parts.get("heading"))
        is_numbered = stem[-1].isdecimal()
        if name is None and is_numbered and text is not None:  # Ability 1, beside Ability 1 text
            name = parts.get("")
        if name is not None and (text is not None or (is_numbered and len(parts) > 1)):
            found.append(Ability(name, text, {at: part for part, at in parts.items() if at not in (name, text)}))
    return found


def stem_and_part(header: str) -> tuple[tuple[str, ...], str]:
    """`a1_name` and `a_name_1` are both the name of a 1."""
    words = slug(_BREAK.sub(" ", header[:100])).split("-")
    number = next((at for at, word in enumerate(words) if word.isdecimal()), 0)
    if not number:
        return tuple(words[:-1]), words[-1]
    if number == len(words) - 1 and number > 1:
        return (*words[: number - 1], words[number]), words[number - 1]
    return tuple(words[: number + 1]), " ".join(words[number + 1 :])
