"""The two sides of a flash card or a quiz question, where no usual headers name them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.phrases import is_header, words
from punchboard.kit.bare.profile import ColumnProfile
from punchboard.kit.column_shapes import ANSWERS, BACKS, QUESTIONS, question_and_answer
from punchboard.kit.model import Column
from punchboard.kit.quizzes import lettered_run
from punchboard.kit.tables.choice_headers import is_choice

Sides = dict[str, ColumnProfile]

_VERDICTS = words("true truth fact real myth wahr richtig vrai verdadero verdadeiro vero")
_READINGS = words("reading pronunciation pinyin romaji romanization romanisation transliteration transcription ipa")
_OTHER_SCRIPT = re.compile(r"[\u0370-\u1dff\u3040-\u9fff\uac00-\ud7af]")


def guess_sides(guess: DeckGuess, free: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]) -> Sides:
    if are_headed(free, roles):
        return {}
    worded = [roles[role] for role in ("name", "text") if role in roles]
    columns = sorted((each for each in (*free, *worded) if not each.is_serial), key=lambda each: each.index)
    if len(columns) < 2 or not all(column.header for column in columns[:2]):
        return {}
    if asked := next(filter(_asks, columns), None):
        others = [column for column in columns if column is not asked]
        if answer := _key_to_choices(others) or next(filter(_is_headed_as_answer, others), None):
            return {"front": asked, "back": answer}
    if found := _true_or_false(columns):
        return found
    first, second = columns[:2]
    if columns == worded == [first, second] and first.share(is_question) > 0.8 and is_asked_and_answered(first, second):
        return sides_in_doubt(guess, first, second)
    if not worded and is_asked_and_answered(first, second) and not any(map(_is_known, (first, second))):
        return {} if second in _choices(columns) else sides_in_doubt(guess, first, second)
    if not worded and (meaning := _translation(first, columns[1:])):
        message = f"{meaning.label} seems to translate {first.label}, so it is printed on the backs."
        mend = ("--column", f"name={first.reference}")
        guess.doubt("doubtful-columns", message, "It may belong on the fronts.", mend)
        return {"front": first, "back": meaning}
    return {}


def are_headed(free: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]) -> bool:
    """Whether the layouts will know the sides by their headers."""
    columns = [Column(column.key, column.header, role) for role, column in roles.items() if not column.is_pictures]
    return question_and_answer([*columns, *(Column(column.key, column.header) for column in free)]) is not None


def _is_known(column: ColumnProfile) -> bool:
    return is_header(column.header) or is_choice(column.header) or column.name in QUESTIONS | ANSWERS


def _asks(column: ColumnProfile) -> bool:
    is_headed_so = not QUESTIONS.isdisjoint(column.words) and ANSWERS.isdisjoint(column.words)
    return column.share(is_question) >= 0.4 or (is_headed_so and column.is_prose)


def _is_headed_as_answer(column: ColumnProfile) -> bool:
    """Such as `Oikea vastaus`, but not `Answer type` or `Number of answers`, whose few cells repeat."""
    is_headed_so = not (ANSWERS - BACKS).isdisjoint(column.words) and not is_choice(column.header)
    return is_headed_so and column.variety > 0.5 and not column.is_numbers


def _choices(columns: Sequence[ColumnProfile]) -> list[ColumnProfile]:
    headed = [column for column in columns if is_choice(column.header)]
    return headed or [columns[at] for at in lettered_run([column.header for column in columns])]


def _key_to_choices(columns: Sequence[ColumnProfile]) -> ColumnProfile | None:
    """It holds the letter of a choice, or a choice's words again."""
    choices = _choices(columns)
    letters = "abcdefgh"[: len(choices)]
    for column in (column for column in columns if column not in choices and len(choices) > 1):
        rows = zip(column.sample, *(choice.sample for choice in choices), strict=True)
        picks = [cell.lower() in list(letters) or (cell != "" and cell in offered) for cell, *offered in rows]
        if sum(picks) > 0.8 * len(picks):
            return column
    return None


def _true_or_false(columns: Sequence[ColumnProfile]) -> Sides:
    verdict = next((each for each in columns if each.is_yes_or_no and not _VERDICTS.isdisjoint(each.words)), None)
    statement = next((column for column in columns if column.is_prose), None)
    if verdict and statement and verdict.filled > 0.9 and statement.index < verdict.index and len(verdict.words) < 4:
        return {"front": statement, "back": verdict}
    return {}


def _translation(first: ColumnProfile, others: Sequence[ColumnProfile]) -> ColumnProfile | None:
    """Words in another script beside the first's, or under the code of another language."""
    if not (first.is_short_words and is_a_side(first)) or sum(each.is_numbers for each in others) > 1:
        return None
    meanings = [each for each in others[:3] if each.is_short_words and is_a_side(each) and each.name not in _READINGS]
    for column in meanings:
        if len(first.name) == len(column.name) == 2 and (first.name + column.name).isascii() and column.variety > 0.8:
            return column
        if abs(first.share(_OTHER_SCRIPT.search) - column.share(_OTHER_SCRIPT.search)) > 0.8:
            return column
    return None


def is_a_side(column: ColumnProfile) -> bool:
    """Many cards may share an answer, but most answers are given once, as few types are."""
    once = list(Counter(column.cells).values()).count(1)
    return column.filled > 0.9 and (column.variety > 0.6 or once >= max(8, 0.6 * len(set(column.cells))))


def is_asked_and_answered(first: ColumnProfile, second: ColumnProfile) -> bool:
    if first.share(is_question) < 0.4 or second.share(is_question) > 0.1:
        return False
    return is_a_side(second) and not (second.is_serial or second.is_pictures or second.is_addresses)


def sides_in_doubt(guess: DeckGuess, first: ColumnProfile, second: ColumnProfile) -> Sides:
    message = f"{first.label} holds questions, so {second.label} is printed on the backs as their answers."
    mend = ("--column", f"text={first.reference}")
    guess.doubt("doubtful-columns", message, "It may belong on the fronts.", mend)
    return {"front": first, "back": second}


def is_question(cell: str) -> bool:
    return cell.endswith(("?", "？"))
