"""Roles for columns that have no header, from their cells and their order."""

from collections.abc import Collection, Sequence

from punchboard.kit.bare.column_signs import are_question_forms
from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.profile import ColumnProfile
from punchboard.kit.bare.sides import (
    RULES_TEXT,
    is_a_side,
    is_asked_and_answered,
    is_for_study,
    is_question,
    lists_words,
    sides_in_doubt,
    unheaded_quiz,
)
from punchboard.kit.tables.text_lines import ANKI_STARTS
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Problems

_ANKI_COLUMN = lazy_pattern(r"(?m)^#(?:tags|guid|deck|notetype) column: ?(\d{1,3})")
_AS_CELLS = ("--read-as", "cells", "--header", "none")
_COURT = ("a", "j", "q", "k", "ace", "jack", "queen", "king")
_BLANK = lazy_pattern("__")
_MEASURE_OR_LIST = lazy_pattern(r"\d+ |\w, \w")

Found = dict[str, ColumnProfile]


def guess_headerless(
    guess: DeckGuess, free: Sequence[ColumnProfile], settled: Collection[str]
) -> tuple[Found, list[ColumnProfile]]:
    """The roles, and the columns that Anki keeps for itself."""
    file = guess.file
    start = "" if file.is_workbook else file.text(guess.options, Problems())[:2000]
    is_anki = start.startswith(ANKI_STARTS)
    own = {f"column_{chr(ord('a') + int(number) - 1)}" for number in _ANKI_COLUMN.findall(start) if int(number) < 27}
    tools = [column for column in free if column.key in own]
    columns = [column for column in free if not column.header and column not in tools]
    words = [column for column in columns if column.is_short_words or column.is_prose]
    found: Found = {}
    if {"name", "text", "front", "back"}.isdisjoint(settled):
        if is_anki and len(columns) > 1:
            return {"front": columns[0], "back": columns[1]}, tools
        if len(columns) == 2 and columns[1] in words and columns[1].variety > 0.5 and _are_ranks(columns[0]):
            return {"name": columns[0], "text": columns[1]}, tools
        if len(columns) == len(words) == 2 and all(map(is_a_side, words)):
            return ({"name": words[0], "text": words[1]} if "count" in settled else _pair(guess, *words)), tools
        if len(columns) == len(words) == 3 and all(map(is_a_side, words[:2])) and _is_a_topic(words[2], words[1]):
            return _pair(guess, words[0], words[1]) | {"type": words[2]}, tools
        if len(columns) == len(words) > 2 and _are_alike(words) and guess.options.read_as == "table":
            hint = "Its cells are alike, and each may be one."
            guess.propose("doubtful-shape", "Each row is one card.", hint, _AS_CELLS)
        if quiz := unheaded_quiz(columns):
            return quiz, tools
        if len(columns) > 2 and is_asked_and_answered(columns[0], columns[1]):
            return sides_in_doubt(guess, columns[0], columns[1]), tools
        if quiz := _quiz_after_topics(guess, columns):
            return quiz, [*tools, *filter(are_question_forms, columns)]
    if len(columns) > 1 and (columns[0].is_serial or _are_numbers_with_gaps(columns[0])):
        found["id"] = columns[0]
    elif count := _count(columns):
        found["count"] = count
    serials = [each for each in columns if each.is_serial and each.cells[0] == "1" and len(each.cells) > 8]
    if serials and sum(column.is_numbers for column in columns) > 2:
        found.setdefault("id", serials[0])
    if sum(column.is_numbers and column not in found.values() for column in columns) > 1:
        guess.note("no-labels", "With no header row, the numbers have no labels.", "Add a first row that names them.")
    names = [column for column in words if column.is_short_words and column.filled > 0.5]
    prose = [column for column in words if column.is_prose]
    if not prose and len(names) > 1:  # rules are often typed with no full stop
        prose = [column for column in names[1:] if column.share(lambda cell: cell.count(" ") > 2) > 0.6]
        names = [column for column in names if column not in prose]
    # A name may be repeated, but less often than a type is.
    likely = [column for least in (0.8, 0.5) for column in names if column.variety > least]
    likely.sort(key=lambda column: column.share(lambda cell: cell[0].isdigit()) > 0.8)  # 2VP is a poor name
    if name := next(iter(likely if likely or prose else names), None):
        found["name"] = name
    if prose:
        found["text"] = max(prose, key=lambda column: (column.filled > 0.5, -column.index))
    types = [each for each in names if each is not name and each.variety <= (0.7 if prose else 0.5)]
    types = [each for each in types if each.share(_MEASURE_OR_LIST.match) < 0.5]
    if types:
        found["type"] = types[0]
    return found, tools


def _quiz_after_topics(guess: DeckGuess, columns: Sequence[ColumnProfile]) -> Found:
    """A few words that recur, such as a subject and a level, and then a question and its answer."""
    at = next((at for at, column in enumerate(columns[:-1]) if column.share(is_question) >= 0.4), 0)
    topics = [each for each in columns[:at] if not each.is_numbers and not are_question_forms(each)]
    are_topics = all(each.is_short_words and each.variety < 0.9 for each in topics)
    if not (topics and are_topics and is_asked_and_answered(columns[at], columns[at + 1])):
        return {}
    return sides_in_doubt(guess, columns[at], columns[at + 1]) | {"type": topics[0]}


def _pair(guess: DeckGuess, first: ColumnProfile, second: ColumnProfile) -> Found:
    """Two columns of words are a name and its text, or the sides of a flash card."""
    as_sides, as_card = {"front": first, "back": second}, {"name": first, "text": second}
    if first.share(is_question) > 0.5 or is_for_study(guess):
        return as_sides
    if max(first.share(_BLANK.search), second.share(_BLANK.search)) > 0.3 and guess.options.read_as == "table":
        guess.propose("doubtful-shape", "Each row is one card.", "The columns may be separate lists.", _AS_CELLS)
    if lists_words(second):
        return {"name": first}
    if second.share(RULES_TEXT.search) >= 0.3 and first.is_short_words:
        return as_card
    if not second.is_prose or "doubtful-header" in guess.doubts:
        message, hint = "The two columns are read as the sides of flash cards.", "They may be a name and its text."
        guess.offer("two-sides", message, hint, ("--column", f"name={first.key}", "--column", f"text={second.key}"))
        return as_sides
    # Quizlet exports tabs.
    is_flash = first.is_prose or guess.keys.get("separator") == "tab"
    if is_flash:
        message, hint = "The two columns are read as the sides of flash cards.", "They may be a name and its text."
    else:
        message, hint = "The two columns are read as a name and its text.", "They may be the sides of flash cards."
    other = as_card if is_flash else as_sides
    mend = [word for role, column in other.items() for word in ("--column", f"{role}={column.key}")]
    guess.doubt("doubtful-columns", message, hint, tuple(mend))
    return as_sides if is_flash else as_card


def _are_numbers_with_gaps(column: ColumnProfile) -> bool:
    """Serial numbers from 1, after some cards were cut, or codes of four digits or more that are no years."""
    are_from_one = column.cells[:2] == ["1", "2"] and len(column.cells) > 8
    return column.only_rises and (are_from_one or int(column.cells[0]) > 2200)


def _are_ranks(column: ColumnProfile) -> bool:
    return sum(cell.lower() in _COURT for cell in column.distinct) > 2 and column.share(str.isdecimal) > 0.3


def _are_alike(columns: Sequence[ColumnProfile]) -> bool:
    lengths = [column.mean_length for column in columns]
    cells = [cell for column in columns for cell in column.cells]
    return max(lengths) < 1.4 * min(lengths) and len(set(cells)) == len(cells)


def _is_a_topic(column: ColumnProfile, meanings: ColumnProfile) -> bool:
    return column.is_short_words and column.variety <= 0.5 and meanings.is_prose and not meanings.share(is_question)


def _count(columns: Sequence[ColumnProfile]) -> ColumnProfile | None:
    """A small number before the name, or the only thing beside it. Elsewhere it is as likely a level or a cost."""
    if len(columns) < 2:
        return None
    for number, name in [columns[:2], *([columns[::-1]] if len(columns) == 2 else [])]:
        if number.holds_counts(30) and "0" not in number.cells and not number.is_serial and name.is_short_words:
            is_after_a_type = len(columns) > 3 and columns[2].is_short_words and columns[2].variety == 1
            is_plenty = not number.holds_counts(9) and not number.never_falls  # as few costs or levels are
            return number if name.variety == 1 or (is_after_a_type and is_plenty) else None
    return None
