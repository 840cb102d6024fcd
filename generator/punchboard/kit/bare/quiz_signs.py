"""Signs that a text is a quiz."""

from collections.abc import Callable, Sequence

from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.tables.text_lines import text_lines
from punchboard.kit.tables.typed_quiz import Question, TypedQuiz
from punchboard.kit.tables.vocabulary import is_sentence
from punchboard.problems import Problems

_MOST_LINES = 5000  # Its key may be at the very end, so a sample would not do.
_FEWEST_QUESTIONS = 3


def is_a_typed_quiz(guess: DeckGuess) -> bool:
    """Nearly every line is a part of a question, and those have choices, or answers that are given apart."""
    text = guess.file.text(guess.options, Problems())
    if text.count("\n") > _MOST_LINES:
        return False
    quiz = TypedQuiz(text_lines(text, guess.file.name))
    questions = quiz.questions
    if len(questions) < _FEWEST_QUESTIONS or len(quiz.passed_over) > 4 + len(questions) // 2:
        return False
    later = [line.text for line in quiz.passed_over if line.number > questions[0].line.number]
    choices = [choice for each in questions for choice in each.choices]
    if any("?" in text for text in later) or sum(choice.endswith("?") for choice in choices) * 4 > len(choices):
        return False
    is_whole = _share(questions, lambda each: len(each.choices) > 1 or each.answer) >= 0.8
    is_telling = _share(questions, lambda each: len(each.choices) > 1 or each.is_answered_apart) >= 0.3
    if not (is_whole and is_telling) or _share(questions, lambda each: each.has_unknown_lines) > 0.1:
        return False
    if any(each.has_unknown_lines and not each.choices for each in questions):  # Such a line may be a card.
        return False
    if _share(questions, lambda each: each.answer) >= 0.8:
        return any(each.is_answered_apart or " " in each.words or "？" in each.words for each in questions)
    are_asked = _share(questions, lambda each: "?" in each.words or "？" in each.words) > 0.5
    return are_asked and not any(each.has_bullets for each in questions) and not any(map(is_sentence, later))


def _share(questions: Sequence[Question], test: Callable[[Question], object]) -> float:
    return sum(bool(test(each)) for each in questions) / len(questions)
