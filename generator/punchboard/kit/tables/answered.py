"""A quiz as people type one: each question, a line such as `Answer: Lima` under it, and headings between."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from punchboard.kit import limits
from punchboard.kit.tables.choice_headers import ANSWER_LABELS
from punchboard.kit.tables.line_blocks import FIELD
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.text_lines import TextLine, is_rule, passed_over_note
from punchboard.kit.tables.vocabulary import is_sentence
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Source

BY_ANSWER = "answer"  # as the separator of blocks
_ANSWER = lazy_pattern(rf"(?i)(?:[-*] )?\*{{0,2}}(?:{ANSWER_LABELS}|a)\*{{0,2}} ?:\*{{0,2}} *+(.+)")
_NUMBER = lazy_pattern(r"^Q?\d{1,4}[.):] +")
_FEWEST_QUESTIONS = 3


class _Question(NamedTuple):
    lines: list[TextLine]
    answer: str
    headings: list[TextLine]  # the lines between it and the answer before


def are_asked_and_answered(lines: Sequence[TextLine]) -> bool:
    """Whether its questions have one line each and no label, as those that are read by their fields have."""
    questions = list(_questions(lines))
    are_plain = all(len(each.lines) == 1 and not FIELD.fullmatch(each.lines[0].text) for each in questions)
    are_headings = all(line.after_gap and "?" not in line.text for each in questions for line in each.headings)
    is_whole = bool(questions) and questions[-1].lines[0] == lines[-2]
    are_sections = any(each.lines[0].text.startswith("#") for each in questions)
    is_a_quiz = len(questions) >= _FEWEST_QUESTIONS and 2 * len(questions) >= 0.75 * len(lines)
    return is_a_quiz and are_plain and are_headings and is_whole and not are_sections


def are_clues_and_answers(lines: Sequence[TextLine]) -> bool:
    """Whether each block is a few sentences with no title or label, and then its answer."""
    questions = list(_questions(lines))
    clues = [line.text for each in questions for line in each.lines]
    are_apart = all(each.lines[0].after_gap and not each.headings for each in questions)
    is_whole = len(questions) >= _FEWEST_QUESTIONS and len(clues) + len(questions) == len(lines)
    return is_whole and are_apart and all(is_sentence(clue) and not FIELD.fullmatch(clue) for clue in clues)


def answered_table(lines: Sequence[TextLine], file: str) -> RawTable:
    """The nearest heading above a question is its type."""
    questions = list(_questions(lines))
    rows, sources, heading = [], [], ""
    for question in questions:
        heading = question.headings[-1].text.strip("#*: ") if question.headings else heading
        rows.append([_NUMBER.sub("", "\n".join(line.text for line in question.lines)), question.answer, heading])
        sources.append(Source(file, question.lines[0].number))
        limits.enforce(len(rows[-1][0]), limits.CELL_CHARACTERS, "characters in a cell", sources[-1])
    width = 3 if len({row[2] for row in rows}) > 1 else 2
    notes = ["one card to a question"]
    asked = {line.number for question in questions for line in question.lines}
    used = asked | {after.number for line, after in pairwise(lines) if line.number in asked}
    if others := [line for line in lines if line.number not in used and not is_rule(line.text)]:
        notes.append(passed_over_note(others))
    headers = ["question", "answer", "type"][:width]
    return RawTable(headers, [row[:width] for row in rows], sources, Source(file), notes=notes)


def _questions(lines: Sequence[TextLine]) -> Iterator[_Question]:
    """A question starts at its number, after a gap, or after the answer before."""
    above: list[TextLine] = []
    for line in (each for each in lines if not is_rule(each.text)):
        found = _ANSWER.fullmatch(line.text)
        if not (found and above):
            above.append(line)
            continue
        start = max((at for at, each in enumerate(above) if each.after_gap or _NUMBER.match(each.text)), default=0)
        yield _Question(above[start:], found[1], above[:start])
        above = []
