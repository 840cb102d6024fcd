"""The columns that are printed, and yet may be only for the designer."""

import re
from collections.abc import Mapping, Sequence

from punchboard.kit.bare.bookkeeping import LeftOff
from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.phrases import words
from punchboard.kit.bare.profile import ColumnProfile
from punchboard.kit.bare.restated import is_coded
from punchboard.kit.bare.upkeep import is_for_players
from punchboard.kit.column_shapes import CLASSES, Shape, continues_text, shape_of
from punchboard.kit.model import Column
from punchboard.kit.tables.vocabulary import NO

_FEWEST_ROWS = 4
_MOST_STRAY_TAGS = 3
_FOR_DEALING = words("weight priority pool unlock order chance rate seed")
_RUN_TOGETHER = re.compile(r"[a-z]{9,}")
_CODED = re.compile(r"[a-z]|[a-z]+(?:_[a-z0-9]+)+|[a-z]+(?:[A-Z][a-z]+)+|[A-Za-z]+[-_]\d+|\d{4}-\d\d-\d\d")


def offer_to_hide(
    guess: DeckGuess, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile], left_off: LeftOff
) -> None:
    """Only a note, so that its command is never joined to one that mends something worse."""
    hidden = [column for column in columns if column.reference in guess.keys.get("hide", ())]
    others = [
        column
        for column in columns
        if column.cells and column not in (*hidden, *roles.values()) and not left_off.is_shown(column)
    ]
    rules = " ".join(roles["text"].cells).casefold() if "text" in roles else ""
    # A run of yes-or-no columns is the game's keywords.
    doubts_tags = bool(hidden) and sum(shape_of(column.cells) == Shape.TAG for column in others) <= _MOST_STRAY_TAGS
    doubtful = [column for column in others if _is_doubtful(column, roles, rules, doubts_tags)]
    if not doubtful or not roles.keys() & {"name", "text", "front"}:
        return
    message = f"Printed, but perhaps not for players: {', '.join(column.label for column in doubtful)}."
    hint = "To leave a column off, name it with --hide."
    mend = tuple(word for column in doubtful for word in ("--hide", column.reference))
    guess.problems.note("doubtful-column", message, guess.source, hint, mend)


def _is_doubtful(column: ColumnProfile, roles: Mapping[str, ColumnProfile], rules: str, doubts_tags: bool) -> bool:
    if not column.header:  # beside a bare sentence, a number or a code with no label
        return "text" in roles and "name" not in roles and (column.is_numbers or is_coded(column))
    if (column.is_structured and "text" in roles) or (column.is_prose and {"text", "flavour"} <= roles.keys()):
        return not continues_text(Column(column.key, column.header))
    if len(column.sample) < _FEWEST_ROWS or is_for_players(column):
        return False
    if column.words and column.words[-1] in rules:  # the rules speak of it
        return False
    if column.is_numbers:
        return bool(rules) and column.header.islower() and not _FOR_DEALING.isdisjoint(column.words)
    if shape_of(column.cells) == Shape.TAG:
        return doubts_tags and not NO.issuperset(cell.casefold() for cell in column.distinct)
    if column.filled == 1 and len(column.distinct) == 1:
        return True
    # Among sentences, a long word in small letters tells a program which code to run.
    if rules and column.name not in CLASSES and column.share(_RUN_TOGETHER.fullmatch) > 0.6:
        return True
    return column.share(_CODED.fullmatch) > 0.6
