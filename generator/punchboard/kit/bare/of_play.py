"""The signs that a column is for players, which outweigh the signs that it is not."""

from collections.abc import Mapping

from punchboard.kit.bare.phrases import words
from punchboard.kit.bare.profile import ColumnProfile
from punchboard.kit.bare.restated import is_stat
from punchboard.kit.column_shapes import ANSWERS, COLOUR_KEYS, ICON_KEYS, QUESTIONS
from punchboard.kit.tables.choice_headers import is_choice

# Players need these, however they are written.
_NEEDED = (
    words("ritual concentration unique legendary suit rank rarity letter size tier level school components")
    | {*COLOUR_KEYS, *ICON_KEYS}
    | ANSWERS
    | QUESTIONS
)
_OF_PLAY = words(
    "pick draw players keywords traits damage dmg heal block range move time duration turn turns round age era "
    "difficulty stars lv lvl spd str dex agi int mp ap xp exp reward price requirement requirements requires "
    "condition conditions skill attack defence defense health power points"
)


def is_for_players(column: ColumnProfile) -> bool:
    return column.name in _NEEDED or is_choice(column.header)


def rules_of(roles: Mapping[str, ColumnProfile]) -> str:
    """The text of all the cards."""
    return " ".join(roles["text"].cells).casefold() if "text" in roles else ""


def is_of_play(column: ColumnProfile, rules: str) -> bool:
    """Whether its header is a word of many games, or of this one's rules."""
    if is_for_players(column) or is_stat(column) or not _OF_PLAY.isdisjoint(column.words):
        return True
    return any(len(word) > 2 and word in rules for word in column.words)
