"""Signs that a text is a quiz."""

from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.tables.plain_lists import text_lines
from punchboard.kit.tables.typed_quiz import TypedQuiz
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
    if sum(each.has_unknown_lines for each in questions) > 0.1 * len(questions):
        return False
    whole = [each for each in questions if len(each.choices) > 1 or each.answer]
    telling = [each for each in whole if len(each.choices) > 1 or each.is_answered_apart]
    are_answered = sum(bool(each.answer) for each in questions) >= 0.8 * len(questions)
    are_asked = sum("?" in each.words or "？" in each.words for each in questions) * 2 > len(questions)
    is_quizzed = are_asked or (are_answered and any(each.is_answered_apart or " " in each.words for each in questions))
    return len(whole) >= 0.8 * len(questions) and len(telling) >= 0.3 * len(questions) and is_quizzed
