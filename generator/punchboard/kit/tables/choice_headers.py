"""The headers under which a question's choices are kept. Those that are not English are model-written."""

from punchboard.kit.tables.names import squashed
from punchboard.lazy_patterns import lazy_pattern

_CHOICE_WORDS = (
    "options?|opt|choices?|answers?|ans|alternatives?|antwort(?:en)?|reponses?|choix|opcion(?:es)?|respuestas?"
    "|opcao|opcoes|alternativas?|resposta|opzione|risposta|risposte|opzioni|opts|odpowiedzi|варианты?|选项|選項|選択肢|보기"
    "|antwoord(?:en)?|optie|keuze|alternativ|vaihtoehto|moznost|odpowiedz|secenek"
)
_WRONG_WORDS = r"(?:wrong|incorrect|false|fake)(?:answers?|options?|choices?)?|distractors?|falsch(?:eantwort(?:en)?)?"
_CHOICE = lazy_pattern(rf"(?:{_CHOICE_WORDS})?[a-h]|(?:{_CHOICE_WORDS})[1-8]")
_WRONG = lazy_pattern(rf"(?:{_WRONG_WORDS})[1-8a-h]")
_LIST = lazy_pattern(f"{_CHOICE_WORDS}|{_WRONG_WORDS}")
MOST_CHOICES = 8
# In a text, before the right one.
ANSWER_LABELS = (
    "(?:correct|right) answer|answer|ans|correct|solution|antwort|lösung|richtig|réponse|respuesta|resposta|risposta"
    "|antwoord|odpowiedź|svar|ответ|答案|答え|正解|정답"
)


def is_choice(header: str) -> bool:
    """Such as B, Option 2 or Wrong answer 1."""
    name = squashed(header)
    return bool(_CHOICE.fullmatch(name) or _WRONG.fullmatch(name))


def lists_choices(key: str) -> bool:
    return _LIST.fullmatch(squashed(key)) is not None


def is_wrong_answer(header: str) -> bool:
    return _WRONG.fullmatch(squashed(header)) is not None
