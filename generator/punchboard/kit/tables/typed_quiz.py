"""A quiz as it is typed for people: questions, perhaps with choices, and answers that are marked or listed below."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from string import ascii_lowercase

from punchboard.kit import limits
from punchboard.kit.tables.choice_headers import ANSWER_LABELS, MOST_CHOICES
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.text_lines import TextLine, is_rule, passed_over_note
from punchboard.kit.tables.vocabulary import is_sentence
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Source

# The words that are not English are model-written.
_ANSWERS = (
    "answers|answer key|answer sheet|key|solutions|lösungen|antworten|auflösung|réponses|corrigé|respuestas|soluciones"
    "|gabarito|respostas|soluzioni|risposte|antwoorden|oplossingen|odpowiedzi|odpovědi|svar|facit|ответы|解答|答案|答え"
)
_VERDICT = "true|false|wahr|falsch|richtig|vrai|faux|verdadero|falso|verdadeiro|vero|waar|prawda|fałsz|myth|fact"
_KEY_HEADING = lazy_pattern(
    rf"(?i)[\W_]*+(?:(?:the|round \d+|quiz)\W+)?(?:{_ANSWERS})\b[^\d:：?]{{0,40}}(?:round \d+)?[\W_]*?(?P<rest>\d.*)?"
)
_NUMBERED = lazy_pattern(
    r"(?i)(?:#+ +)?(?:\*\*)?(?:(?:q|question|frage|pregunta|pergunta|domanda|vraag|問) ?)?\(?(?P<number>\d{1,4})"
    r"(?:[.):：、．](?!\d)| [-–] )(?:\*\*)? *+(?P<words>.+)"
)
_LABELLED = lazy_pattern(r"(?:#Q |#{2,6} |(?:\*\*)?(?:Q|Question) ?[:.](?:\*\*)? *)(?P<words>.+)")
_KEY_ENTRY = lazy_pattern(r"(?:^|(?<=[\s,;|]))[QA]?(\d{1,4})(?: ?[-–.):=：] ?| (?=[A-Ha-h]\b)|(?=[A-Ha-h]\b))")
_LETTERED = lazy_pattern(
    r"(?:[-*] +)?(?P<star>\*(?!\*))?(?P<bold>\*\*)?\(?(?P<letter>[A-Ha-h])(?:[.):．、] *| +)(?P<words>.+)"
)
_NEXT_LETTER = lazy_pattern(r"[\s,;/|]+(?=\*?\(?([B-Hb-h])[.)] ?\S)")
_FIRST_LETTER = lazy_pattern(r"(?<=[?:]) +(?=\(?[Aa][.)] .*[\s(][Bb][.)] )")
_BULLETED = lazy_pattern(r"[-*+•] +(?:[\[(](?P<tick>[ xX])[\])] +)?(?P<words>.+)")
_RIGHT = lazy_pattern(
    r"(?i)\*\*(?P<bold>[^*]+)\*\*|[*✓✔✅] ?(?P<after>[^*]+)"
    r"|(?P<before>[^*]+?) ?(?:(?<!^[A-Z])\*|[✓✔✅]\ufe0f?|<-+[a-z ]*"
    r"|[(\[](?:correct|right|answer|richtig|correcta)[)\]])"
)
_ANSWER_LINE = lazy_pattern(rf"(?i)(?:[-*>] +)?[*_]*+(?:(?:{ANSWER_LABELS})[*_]* ?[:：=–-][*_]*+|\^ |[-=]+>|→) *+(.+)")
_EXPLANATION = lazy_pattern(r"(?i)(?:[-*>] +)?\**(?:explanation|why|erklärung|explication|explicación)\** ?:\** *+(.+)")
_JUDGED = lazy_pattern(
    rf"(?i)(?P<words>.*?[.!\w]) (?:[(\[](?P<aside>(?:{_VERDICT})\b.*)[)\]]"
    rf"|[-–—=] (?P<last>(?:{_VERDICT})(?:[,.:;] .*?)?)\.?)"
)
_LETTER_AND_WORDS = lazy_pattern(r"\(?([A-Ha-h])(?:[.):]| [-–(]).*")
_LONGEST_LINE = 600  # characters, of those that are searched for parts


@dataclass
class Question:
    line: TextLine
    words: str
    number: str
    heading: str
    choices: list[str] = field(default_factory=list)
    answer: str = ""
    explanation: str = ""
    has_bullets: bool = False  # before its choices, which may then be the points of an answer
    has_unknown_lines: bool = False  # they are printed with its words
    is_answered_apart: bool = False  # by a key, an arrow, or a verdict in its own line


class TypedQuiz:
    def __init__(self, lines: Sequence[TextLine]) -> None:
        self.questions: list[Question] = []
        self.passed_over: list[TextLine] = []
        self._heading, self._is_in_key = "", False
        self._open: Question | None = None
        self._unanswered: dict[str, list[Question]] = {}  # by number
        lines = [line for line in lines if not is_rule(line.text)]
        self._is_numbered = sum(_NUMBERED.fullmatch(line.text) is not None for line in lines) > 2
        for line, following in zip(lines, [*lines[1:], None], strict=False):
            if not (self._read_key(line) or self._read_part(line, following) or self._start(line, following)):
                self._read_other(line)

    def _read_key(self, line: TextLine) -> bool:
        if self._unanswered and (heading := _KEY_HEADING.fullmatch(line.text[:_LONGEST_LINE])):
            self._is_in_key, self._open = True, None
            self._answer_from(heading["rest"] or "")
            return True
        return self._is_in_key and self._answer_from(line.text.lstrip("-* "))

    def _answer_from(self, text: str) -> bool:
        """Where each round starts again at 1, an answer is for the first such question that has none."""
        entries = [entry for entry in _key_entries(text) if self._unanswered.get(entry[0])]
        for number, answer in entries:
            question = self._unanswered[number].pop(0)
            question.answer, question.is_answered_apart = answer, True
        return bool(entries)

    def _read_part(self, line: TextLine, following: TextLine | None = None) -> bool:
        question, text = self._open, line.text
        if not question or len(text) > _LONGEST_LINE:
            return False
        found, is_arrowed = _ANSWER_LINE.fullmatch(text), text.startswith(("->", "-->", "=>", "→"))
        if found and is_arrowed and question.is_answered_apart:
            question.answer += f"\n{found[1]}"
        elif found and (not question.answer or question.answer in question.choices):
            question.answer, question.is_answered_apart = found[1].strip("*_ "), is_arrowed
        elif found := found or _EXPLANATION.fullmatch(text):
            question.explanation = f"{question.explanation}\n{found[1]}".strip()
        elif choices := _choices_in(line, question, following):
            question.has_bullets = _LETTERED.fullmatch(text) is None
            for words, is_right in choices:
                question.choices.append(words)
                if is_right:
                    question.answer = f"{question.answer}\n{words}".strip()
        else:
            return False
        return True

    def _start(self, line: TextLine, following: TextLine | None) -> bool:
        found = _NUMBERED.fullmatch(line.text) if self._is_numbered else None
        number = str(int(found["number"])) if found else ""
        found = found or (None if self._is_numbered else _LABELLED.fullmatch(line.text))
        words = _unbold(found["words"] if found else line.text)
        judged = _JUDGED.fullmatch(words) if len(words) < _LONGEST_LINE else None
        has_parts = following is not None and _opens_parts(following.text)
        is_more = self._open is not None and not (line.after_gap or self._open.choices or self._open.answer)
        is_marked = bool(found) and (bool(number) or not line.text.startswith("##") or has_parts)
        may_start = not is_more and (not self._is_numbered or (line.after_gap and bool(self.questions)))
        is_asked = words.endswith("?") or (line.after_gap and _leads_in(line, following))
        if not (is_marked or (may_start and (judged or has_parts or is_asked))):
            return False
        words, *choices = _FIRST_LETTER.split(words, 1) if len(words) < _LONGEST_LINE else [words]
        self._open, self._is_in_key = Question(line, words, number, self._heading), False
        self.questions.append(self._open)
        if choices:
            self._read_part(line._replace(text=choices[0]))
        elif judged:
            self._open.words, self._open.answer = judged["words"], judged["aside"] or judged["last"]
            self._open.is_answered_apart = True
        if number:
            self._unanswered.setdefault(number, []).append(self._open)
        return True

    def _read_other(self, line: TextLine) -> None:
        question = self._open
        if question and not line.after_gap and not line.text.startswith("#"):
            question.has_unknown_lines |= bool(question.choices or question.answer) or question.words.endswith("?")
            question.words += f"\n{line.text}"
            return
        if question and question.answer and not question.explanation and is_sentence(line.text):
            question.explanation = line.text
            return
        self._open = None
        self.passed_over.append(line)
        if len(line.text) <= 50 and not (self._is_in_key or is_sentence(line.text)):
            self._heading = line.text.strip("#*=-_: ")


def quiz_table(lines: Sequence[TextLine], file: str) -> RawTable:
    quiz = TypedQuiz(lines)
    questions = quiz.questions
    columns = {"question": [each.words for each in questions]}
    for at, letter in enumerate(ascii_lowercase[: max((len(each.choices) for each in questions), default=0)]):
        columns[f"option {letter}"] = ["".join(each.choices[at : at + 1]) for each in questions]
    columns["answer"] = [_answer_to(each) for each in questions]
    columns["explanation"] = [each.explanation for each in questions]
    if len({each.heading for each in questions}) > 1:
        columns["type"] = [each.heading for each in questions]
    columns = {header: cells for header, cells in columns.items() if any(cells)}
    sources = [Source(file, each.line.number) for each in questions]
    for question, source in zip(questions, sources, strict=True):
        limits.enforce(len(question.words), limits.CELL_CHARACTERS, "characters in a cell", source)
    notes = ["one card to a question", *([passed_over_note(quiz.passed_over)] if quiz.passed_over else [])]
    rows = [list(cells) for cells in zip(*columns.values(), strict=True)]
    return RawTable(list(columns), rows, sources, Source(file), notes=notes)


def _answer_to(question: Question) -> str:
    """The layouts add a choice's words to its letter."""
    found = _LETTER_AND_WORDS.fullmatch(question.answer) if question.choices else None
    meant = "".join(question.choices[ascii_lowercase.index(found[1].lower()) :][:1]) if found else ""
    return meant if meant and len(question.answer) <= len(meant) + 5 else question.answer


def _key_entries(text: str) -> Iterator[tuple[str, str]]:
    """`1-B, 2-C`. A number that does not follow the one before is a part of an answer."""
    marks = list(_KEY_ENTRY.finditer(text))
    if not marks or marks[0].start():
        return
    run = [marks[0]]
    for mark in marks[1:]:
        if int(mark[1]) == int(run[-1][1]) + 1:
            run.append(mark)
    for mark, end in zip(run, [*(each.start() for each in run[1:]), len(text)], strict=True):
        yield str(int(mark[1])), _unbold(text[mark.end() : end].strip(" \t,;|"))


def _opens_parts(text: str) -> bool:
    lettered, bulleted = _LETTERED.fullmatch(text), _BULLETED.fullmatch(text)
    is_first_choice = (lettered and lettered["letter"] in "Aa" and text[1] != " ") or (bulleted and bulleted["tick"])
    return bool(is_first_choice or _ANSWER_LINE.fullmatch(text))


def _leads_in(line: TextLine, following: TextLine | None) -> bool:
    """As `Tom has three apples.` does, over `How many are left?`"""
    if following is None or following.after_gap or _NUMBERED.match(following.text) or _LABELLED.match(following.text):
        return False
    return is_sentence(line.text) and following.text.endswith("?")


def _choices_in(line: TextLine, question: Question, following: TextLine | None) -> list[tuple[str, bool]]:
    """Each with whether it is marked as right. Empty unless the line holds the question's next ones."""
    if len(question.choices) >= MOST_CHOICES:
        return []
    expected = ascii_lowercase[len(question.choices) :]
    is_a_word = line.text[1:2] == " " and line.text[0].isalpha() and not question.line.text.startswith("#Q")
    if (lettered := _LETTERED.fullmatch(line.text)) and lettered["letter"].lower() == expected[0] and not is_a_word:
        parts, start = list[str](), 0
        below = _LETTERED.fullmatch(following.text) if following else None
        is_alone = below and below["letter"].lower() == expected[1]  # as `A. Lyndon B. Johnson` may be
        for mark in () if is_alone else _NEXT_LETTER.finditer(line.text):
            if mark[1].lower() == expected[len(parts) + 1]:
                parts.append(line.text[start : mark.start()])
                start = mark.end()
        found = filter(None, map(_LETTERED.fullmatch, [*parts, line.text[start:]]))
        return [_marked(each["words"], bool(each["star"]), each["bold"] or "") for each in found]
    is_its_peer = _BULLETED.fullmatch(question.line.text) and line.indent <= question.line.indent
    if not is_its_peer and (bulleted := _BULLETED.fullmatch(line.text)):
        return [_marked(bulleted["words"], bulleted["tick"] in ("x", "X"))]
    numbered = _NUMBERED.fullmatch(line.text)
    if numbered and int(numbered["number"]) == len(question.choices) + 1 and line.indent > question.line.indent + 1:
        return [_marked(numbered["words"], False)]
    return []


def _marked(words: str, is_right: bool, bold: str = "") -> tuple[str, bool]:
    """`bold` is what opened before its letter. If that closes straight after the letter, it marks nothing."""
    if bold:
        words = words.removeprefix("**").strip() if words.startswith("**") else f"**{words}"
    found = _RIGHT.fullmatch(words)
    return (found["bold"] or found["after"] or found["before"], True) if found else (words, is_right)


def _unbold(words: str) -> str:
    return (
        words.replace("**", "") if words.endswith("**") and words.count("**") <= 1 + words.startswith("**") else words
    )
