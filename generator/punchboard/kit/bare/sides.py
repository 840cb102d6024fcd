"""The two sides of a flash card or a quiz question, where no usual headers name them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from punchboard.kit.bare import translations
from punchboard.kit.bare.column_signs import are_clauses
from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.phrases import is_header, words
from punchboard.kit.bare.profile import ColumnProfile
from punchboard.kit.column_shapes import ANSWERS, BACKS, CLASSES, FORBIDDEN, QUESTIONS, question_and_answer
from punchboard.kit.model import Column
from punchboard.kit.quizzes import lettered_run
from punchboard.kit.tables.choice_headers import is_choice
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import LongShot, Problems

Sides = dict[str, ColumnProfile]

_VERDICTS = words("true truth fact real myth wahr richtig vrai verdadero verdadeiro vero")
_CLUES = words("clue hint dica pista indice hinweis tipp indizio")
_SCORES = words("points score value weight punkte puntos pontos punti id")
_OF_THE_FRONT = FORBIDDEN | words("left right top bottom a b 1 2 hint hints clue")
RULES_TEXT = lazy_pattern(
    r"\b(?:draw|discard|gain|lose|deal|play|players?|opponent|cards?|turn|damage|move|roll|score|points?|target)\b|[+-]\d",
    re.IGNORECASE,
)
_FOR_THE_BACK = lazy_pattern(r"(?i)\w \((?:on (?:the )?)?(?:back|reverse)(?: of (?:the )?card| side)?\)$")
_OF_PAIRS = ("blocks", "nested")
_LABELS = lazy_pattern(r"(?i)\b(?:name|text)\W{0,3}[:=>]")
_FOR_STUDY = lazy_pattern(r"(?i)flash.?cards?|vocab|vokabel|(?<![a-z])anki|quizlet|lernkarten|karteikarten|glossar")


def guess_sides(guess: DeckGuess, free: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]) -> Sides:
    if headed_sides(free, roles):
        return {}
    worded = [roles[role] for role in ("name", "text") if role in roles]
    columns = sorted((each for each in (*free, *worded) if not each.is_serial), key=lambda each: each.index)
    if len(columns) < 2 or not all(column.header for column in columns[:2]):
        return {}
    is_answered = any(each.name in ANSWERS for each in columns)
    if not is_answered and (back := next((each for each in columns[1:] if _FOR_THE_BACK.search(each.header)), None)):
        return {"front": columns[0], "back": back}
    if asked := next(filter(_asks, columns), None):
        others = [column for column in columns if column is not asked]
        choices = _choices(others)
        answers = (each for each in others if each not in choices and _is_headed_as_answer(each, bool(choices)))
        if answer := _key_to_choices(others) or next(answers, None):
            return {"front": asked, "back": answer}
    if not free and is_made_of_pairs(guess, roles) and (is_for_study(guess) or _is_a_word_list(*columns[:2])):
        message, hint = "Each name and its text are read as the sides of a flash card.", "They may be one face."
        guess.offer("two-sides", message, hint, ("--column", "name=name"))
        return {"front": roles["name"], "back": roles["text"]}
    headed = {column.name: column for column in columns}
    if "response" in headed and (asked := headed.get("clue") or headed.get("question")):
        return {"front": asked, "back": headed["response"]}
    if found := _true_or_false(columns):
        return found
    first, second = columns[:2]
    if len(columns) == 2 and not worded and all(each.share(lambda cell: cell.count("\n") > 1) == 1 for each in columns):
        message = f"{first.label} and {second.label} are lists of words, and are read as a card's two sides."
        guess.offer("two-sides", message, "They may share a face.", ("--column", f"text={first.reference}"))
        return {"front": first, "back": second}
    if first.name == "front" and second.name in ("rear", "reverse", "flip", "flipside") and not worded:
        return {"front": first, "back": second}
    if columns == worded == [first, second] and first.share(is_question) > 0.8 and is_asked_and_answered(first, second):
        return sides_in_doubt(guess, first, second)
    if not worded and is_asked_and_answered(first, second) and not any(map(_is_known, (first, second))):
        return {} if second in _choices(columns) else sides_in_doubt(guess, first, second)
    return _to_learn(guess, columns, worded)


def is_made_of_pairs(guess: DeckGuess, roles: Mapping[str, ColumnProfile]) -> bool:
    """The file gives keys or headings and words for each, and does not say that they are a name and its rules."""
    if not {"name", "text"} <= roles.keys() <= {"name", "text", "type"} or guess.options.read_as not in _OF_PAIRS:
        return False
    name, text = roles["name"], roles["text"]
    is_labelled = _LABELS.search(guess.file.text(guess.options, Problems())[:4000]) is not None
    if is_labelled or (name.header, text.header) != ("name", "text") or len(name.sample) < 4:
        return False
    return min(name.filled, text.filled) > 0.9 and text.share(RULES_TEXT.search) < 0.3


def _is_a_word_list(words: ColumnProfile, meanings: ColumnProfile) -> bool:
    are_small = all(each.share(lambda cell: cell[0].islower() and "_" not in cell) > 0.8 for each in (words, meanings))
    return are_small and meanings.is_short_words and meanings.variety > 0.8


def answer_to_clues(columns: Sequence[ColumnProfile]) -> ColumnProfile | None:
    """Whoever reads out one clue after another needs the answer above them."""
    clues = [each for each in columns if len(each.words) == 2 and each.words[0] in _CLUES and each.words[1].isdecimal()]
    is_asked = any(each.name in QUESTIONS or each.is_prose for each in columns if each not in clues)
    return next((each for each in columns if each.name in ANSWERS), None) if len(clues) > 1 and not is_asked else None


def headed_sides(free: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]) -> list[ColumnProfile]:
    """Those that the layouts will know by their headers or roles."""
    columns = {Column(each.key, each.header, role): each for role, each in roles.items() if not each.is_pictures}
    columns |= {each.as_column: each for each in free}
    return [columns[side] for side in question_and_answer(list(columns)) or ()]


def _is_known(column: ColumnProfile) -> bool:
    return is_header(column.header) or is_choice(column.header) or column.name in QUESTIONS | ANSWERS


def _asks(column: ColumnProfile) -> bool:
    is_headed_so = not QUESTIONS.isdisjoint(column.words) and ANSWERS.isdisjoint(column.words)
    return column.share(is_question) >= 0.4 or (is_headed_so and column.is_prose)


def _is_headed_as_answer(column: ColumnProfile, has_choices: bool) -> bool:
    """Such as `Oikea vastaus`, but not `Answer type` or `Number of answers`, whose few cells repeat."""
    is_headed_so = not (ANSWERS - BACKS).isdisjoint(column.words) and not is_choice(column.header)
    are_keys = has_choices and column.mean_length < 1.5
    return is_headed_so and (column.variety > 0.5 or are_keys) and not column.is_numbers


def _choices(columns: Sequence[ColumnProfile]) -> list[ColumnProfile]:
    headed = [column for column in columns if is_choice(column.header) or column.header in ("1", "X", "2")]
    return headed or [columns[at] for at in lettered_run([column.header for column in columns])]


def _key_to_choices(columns: Sequence[ColumnProfile]) -> ColumnProfile | None:
    choices = _choices(columns)
    keys = [column for column in columns if column not in choices and _picks_among(column, choices)]
    return min(keys, key=lambda column: (column.is_numbers, column.index < choices[0].index), default=None)


def unheaded_quiz(columns: Sequence[ColumnProfile]) -> Sides:
    """A question, three or more choices, and before or after them the right one."""
    asked = next((column for column in columns[:3] if column.share(is_question) >= 0.4), None)
    rest = [column for column in columns if asked and column.index > asked.index]
    if asked and len(rest) > 3:
        explained = [(rest[-2], rest[:-2])] if rest[-1].is_prose and len(rest) > 4 else []
        for key, choices in ((rest[-1], rest[:-1]), (rest[0], rest[1:]), *explained):
            if sum(each.is_numbers for each in choices) < 2 and _picks_among(key, choices):
                return {"front": asked, "back": key}
    return {}


def offers_choices(columns: Sequence[ColumnProfile], answer: ColumnProfile) -> bool:
    return _picks_among(answer, columns)


def _picks_among(column: ColumnProfile, choices: Sequence[ColumnProfile]) -> bool:
    """Whether it holds the letter of a choice, its number, or its words again."""
    if len(choices) < 2 or column.name in CLASSES or column.name in _SCORES or not _SCORES.isdisjoint(column.words):
        return False
    labels = {*"abcdefgh"[: len(choices)], *map(str, range(len(choices) + 1))}
    rows = zip(column.sample, *(choice.sample for choice in choices), strict=True)
    picks = [cell.lower() in labels or (cell != "" and cell in offered) for cell, *offered in rows]
    return sum(picks) > 0.8 * len(picks)


def _true_or_false(columns: Sequence[ColumnProfile]) -> Sides:
    verdict = next((each for each in columns if each.is_yes_or_no and not _VERDICTS.isdisjoint(each.words)), None)
    statement = next((column for column in columns if column.is_prose), None)
    if verdict and statement and verdict.filled > 0.9 and statement.index < verdict.index and len(verdict.words) < 4:
        return {"front": statement, "back": verdict}
    return {}


def _to_learn(guess: DeckGuess, columns: Sequence[ColumnProfile], worded: Sequence[ColumnProfile]) -> Sides:
    """Words and their translations, or any two columns that are plainly to be learnt."""
    sides = [each for each in columns if each.is_short_words or each.is_prose]
    sides = [each for each in sides if is_a_side(each) or (each.filled > 0.9 and translations.is_headed_so(each))]
    sides = [each for each in sides if each.name not in CLASSES and not each.is_yes_or_no]
    if len(sides) < 2 or (any(column is not sides[0] for column in worded) and not is_for_study(guess)):
        return {}
    if pair := translations.headed_languages(sides):
        return {"front": pair[0], "back": pair[1]}
    has_stats = sum(column.is_numbers for column in columns) > 2
    pair = None if has_stats or (worded and len(columns) > 4) else translations.likely_languages(sides)
    are_all = len(columns) == 2 and not worded and all(each.is_short_words and each.variety > 0.8 for each in sides)
    are_paired = is_for_study(guess) or (are_all and not are_clauses(sides[1]))
    if not pair and are_paired and not any(map(_belongs_on_the_front, sides[:2])):
        pair = sides[0], sides[1]
    if not pair:
        return {}
    message = f"{pair[1].label} seems to be the answer to {pair[0].label}, so it is printed on the backs."
    mend = LongShot(("--column", f"name={pair[0].reference}"))
    guess.doubt("doubtful-columns", message, "It may belong on the fronts.", mend)
    return {"front": pair[0], "back": pair[1]}


def _belongs_on_the_front(column: ColumnProfile) -> bool:
    """One of two choices or halves, a hint, or a list of words not to say."""
    is_headed_so = not column.words or is_choice(column.header) or not _OF_THE_FRONT.isdisjoint(column.words)
    return is_headed_so or lists_words(column)


def lists_words(column: ColumnProfile) -> bool:
    return column.share(lambda cell: cell.count(",") > 2 and len(cell) < 20 * cell.count(",")) > 0.7


def is_for_study(guess: DeckGuess) -> bool:
    return _FOR_STUDY.search(guess.file.name.rpartition("/")[2]) is not None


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
    mend = LongShot(("--column", f"text={first.reference}"))
    if "doubtful-shape" not in guess.doubts:  # read another way, it would have no such column
        guess.doubt("doubtful-columns", message, "It may belong on the fronts.", mend)
    return {"front": first, "back": second}


def is_question(cell: str) -> bool:
    return cell.endswith(("?", "？"))
