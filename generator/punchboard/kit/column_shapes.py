"""What the columns with no role hold, judged by their headers and cells, so that a layout can set each kind apart."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum

from punchboard import bundled
from punchboard.kit.model import Column, Component, Row
from punchboard.kit.picture_search import names_a_picture
from punchboard.kit.schema import hyphenated
from punchboard.kit.tables.names import column_key, squashed
from punchboard.kit.tables.vocabulary import NO, USUAL_NAMES, YES, is_sentence, length
from punchboard.lazy_patterns import lazy_pattern

LONGEST_NUMBER = 6  # characters, as in 2d6+10
LONGEST_PHRASE = 44
COLOUR_KEYS = ("tint", "color", "colour")
ICON_KEYS = ("icon", "emoji", "icona", "icono", "icône", "ícone")
LAYOUT_KEYS = ("layout", "template")

_LONGEST_MEASURE = 16
_ROWS_JUDGED = 300
_NO_NUMBER = {"x", "*", "?", "-", "–", "—", "∞", "n/a"}
_MEASURE = lazy_pattern(r"[-+−~<>$€£¥]? ?\d")
_LINES = "line|paragraph|para|zeile|absatz|ligne|linea|linha|riga|regel|строка|行"
_MORE_TEXT = lazy_pattern(
    rf"(?:card)?(?:{'|'.join(USUAL_NAMES['text'])}|(?:text|desc|description|effect)?(?:{_LINES}))(?:\d|bottom|lower|continued)"
    rf"|(?:first|second|third|fourth)(?:{_LINES})"
)
_INSTRUCTION = lazy_pattern(r"(?:[^\W\d]+|[-+]\d+) [a-zà-ÿа-я\d+]")
_YES_OR_NO_HEADER = lazy_pattern(r"(?:[Ii]s|[Hh]as|[Cc]an)(?:[ _-]\w|[A-Z]).*|.*\?")
_NUMBERING = lazy_pattern(r"(?<!\d)\d++$")


def _headers(words: str) -> frozenset[str]:
    return frozenset(map(squashed, words.split()))


QUESTIONS = _headers(
    "front question questions questiontext term word clue riddle prompt q frage begriff wort vorderseite mot terme "
    "recto pregunta palabra término pergunta palavra frente domanda parola vraag woord pytanie słowo вопрос слово 問題 "
    "问题 単語 单词 表 domande kérdés otázka fråga spørsmål kysymys soru 题目 題目 질문 단어 שאלה سؤال السؤال "
    "énigme devinette rätsel adivinanza acertijo indovinello gåde gåta gåte raadsel zagadka arvoitus загадка"
)
ANSWERS = _headers(
    "correctindex answerindex correctanswerindex correctoption correctoptionindex correctchoice rightanswer answertext "
    "answers ans richtigeantwort bonneréponse respuestacorrecta correcta respostacorreta svar vastaus cevap 正解 "
    "løsning lösning rättsvar oplossing solución soluzione solução rozwiązanie odpověď válasz отгадка "
    "back answer correctanswer correct solution definition meaning translation antwort lösung bedeutung übersetzung "
    "rückseite réponse traduction verso respuesta definición significado traducción resposta tradução risposta "
    "traduzione antwoord vertaling odpowiedź tłumaczenie ответ перевод 答え 答案 意味 意思 裏 정답 뜻 תשובה جواب الجواب"
)
LANGUAGES = _headers(
    "english german french spanish italian portuguese dutch polish russian greek latin turkish swedish japanese "
    "chinese mandarin korean arabic hebrew hindi thai vietnamese welsh irish kanji hanzi deutsch englisch français "
    "anglais español inglés italiano inglese português inglês nederlands engels polski русский английский 日本語 英語 "
    "中文 英文 한국어 영어 en de fr es"
)
SIDES = _headers("side face seite côté lato faccia cara lado kant zijde strona sida сторона")  # with A, B, 1 or 2
BACKS = _headers("back verso rückseite reverso retro dorso dos achterkant 裏 裏面")
# These sort cards into kinds, whose names need no label. The earlier make better types.
_CLASSES = (
    "school faction element suit class clan house tribe family group team topic theme subject genre deck schule "
    "fraktion klasse thema école famille classe thème escuela facción clase tema scuola fazione школа фракция "
    "elemento facção category kategorie catégorie categoría subtype subtypes subcategory untertyp soustype subtipo "
    "sottotipo archetype attribute atributo attribut race species rasse raza raça razza domain role rolle rol "
    "arcana difficulty schwierigkeit difficulté dificultad dificuldade difficoltà level tier stufe niveau nivel "
    "livello rarity seltenheit rareté rareza raridade rarità редкость mazo baralho mazzo paquet stapel tag tags "
    "section chapter lesson "
    "稀有度 レアリティ 属性 屬性 种族 種族 阵营 职业 등급 속성 color colour farbe couleur colore cor"
)
CLASSES = tuple(map(squashed, _CLASSES.split()))
SAYS_NOTHING = frozenset(("none", "null", "nil", "nan", "n/a", "undefined", "[]", "{}", "-", "–", "—"))
FORBIDDEN = _headers(
    "illegal illegalwords taboo taboos taboowords tabooword forbidden forbiddenwords forbiddenword banned bannedwords "
    "dontsay donotsay avoid tabu tabus tabuwörter tabuwort verboten tabou interdit interdits motsinterdits prohibida "
    "nichtsagen prohibidas palabrasprohibidas proibidas vietate verboden zakazane yasak табу"
)
_FIGURES = _headers("value number rank wert zahl valeur valor número valore waarde значение 数字 数値")
_CATEGORIES = _headers(
    "person place object action animal thing nature world random difficult allplay easy medium hard "
    "leicht mittel schwer facile moyen difficile fácil medio difícil"
)


class Shape(Enum):
    TAG = "yes or no"
    NUMBER = "a short number, such as 3, +1 or 2d6"
    MEASURE = "a long number, or one with a unit"
    PHRASE = "a few words"
    PASSAGE = "sentences"


def filled(column: Column, rows: Sequence[Row]) -> list[str]:
    """The cells that are not blank, from rows spread through the table."""
    step = len(rows) // _ROWS_JUDGED + 1
    cells = [cell for row in rows[::step] if (cell := row.cells[column.key].strip())]
    if cells or step == 1:
        return cells
    return [cell for row in rows if (cell := row.cells[column.key].strip())][:_ROWS_JUDGED]


def shape_of_column(column: Column, rows: Sequence[Row]) -> Shape:
    """Under `is_rare` or `Rare?`, noughts and ones are no amounts."""
    cells = filled(column, rows)
    if cells and all(is_its_header(cell, column) for cell in cells):
        return Shape.TAG
    return Shape.TAG if _YES_OR_NO_HEADER.fullmatch(column.header) and set(cells) <= {"0", "1"} else shape_of(cells)


def is_its_header(cell: str, column: Column) -> bool:
    """`Ritual` under Ritual is a way to say yes."""
    return not column.role and len(cell) > 2 and cell.casefold() == column.header.casefold()


def shape_of(cells: Sequence[str]) -> Shape:
    words = {cell.casefold() for cell in cells}
    # Noughts and ones alone are as likely to be amounts, and dashes alone say nothing.
    if words <= YES | NO and any(word not in ("0", "1", "-", "–", "—", "f", "t") for word in words):
        return Shape.TAG
    if _most(is_short_number(cell) for cell in cells):
        return Shape.NUMBER
    if _most(len(cell) <= _LONGEST_MEASURE and _MEASURE.match(cell) is not None for cell in cells):
        return Shape.MEASURE
    if _most((length(cell) <= LONGEST_PHRASE and not is_sentence(cell) for cell in cells), share=0.65):
        return Shape.PHRASE
    return Shape.PASSAGE


def is_short_number(cell: str) -> bool:
    if len(cell) > LONGEST_NUMBER or " " in cell:
        return False
    return cell.casefold() in _NO_NUMBER or any(map(str.isdigit, cell))


def _most(answers: Iterable[bool], share: float = 0.8) -> bool:
    listed = list(answers)
    return sum(listed) >= share * len(listed)


def shown_columns(component: Component) -> list[Column]:
    """Those that hold something to print."""
    hidden = {column_key(header) for header in component.settings.get("hide", ())}
    return [
        column
        for column in component.columns
        if column.key not in hidden and column.role not in ("count", "print") and filled(column, component.rows)
    ]


def is_face(cell: str) -> bool:
    """Whether it names a built-in template, a template's file or a picture."""
    return (
        names_a_picture(cell)
        or cell.lower().endswith((".yaml", ".yml"))
        or hyphenated(cell) in bundled.template_names()
    )


def names_faces(column: Column, rows: Sequence[Row]) -> bool:
    return column.role in ("front", "back") and _most(map(is_face, filled(column, rows)), share=0.51)


def has_worded_sides(component: Component) -> bool:
    """Whether its `front` and `back` columns hold words. An answer may be `health`, and yet no template."""
    sides = {column.role: column for column in component.columns if column.role in ("front", "back")}
    if len(sides) < 2 or names_faces(sides["front"], component.rows):
        return False
    return not any(map(names_a_picture, filled(sides["back"], component.rows)))


def question_and_answer(columns: Sequence[Column]) -> tuple[Column, Column] | None:
    """The columns for the two sides of a flash card, if their headers say so."""
    by_role = {column.role: column for column in columns}
    if "front" in by_role and "back" in by_role:
        return by_role["front"], by_role["back"]
    if pairs := numbered_questions(columns):
        return pairs[0]
    languages = [column for column in columns if squashed(column.header) in LANGUAGES]
    answers = [column for column in columns if squashed(column.header) in ANSWERS and column.role != "back"]
    questions = [column for column in columns if squashed(column.header) in QUESTIONS and column.role != "front"]
    questions.sort(key=lambda column: "#" in column.header)  # Q# only numbers them
    if "name" in by_role and "text" in by_role:  # such a card's Back says which pile it is in
        answers = [column for column in answers if squashed(column.header) not in BACKS]
    letters = [column for column in columns if squashed(column.header) in ("a", "b")]
    if not answers and len(letters) == 1 and any(squashed(column.header) == "q" for column in questions):
        answers = letters
    if not answers:
        questions = questions or [column for column in columns if _less_language(column) in QUESTIONS]
        answers = [column for column in columns if questions and _less_language(column) in ANSWERS - BACKS]
    if answers:
        asking = [*questions, *languages, by_role.get("text"), by_role.get("name")]
        return next(((column, answers[0]) for column in asking if column and column != answers[0]), None)
    return (languages[0], languages[1]) if len(languages) > 1 else None


def side_of(column: Column) -> str:
    """ "front" for `Front name`, "back" for `Back text`, and otherwise blank."""
    first, *rest = column.header.lower().split() or [""]
    return first if rest and first in ("front", "back") else ""


def numbered_questions(columns: Sequence[Column]) -> list[tuple[Column, Column]]:
    """Question 1 with Answer 1, Q2 with A2 and so on, where one card asks several."""
    numbered = {column: found[0] for column in columns if (found := _NUMBERING.search(squashed(column.header)))}
    answers = {number: column for column, number in numbered.items() if stem_of(column) in (*ANSWERS, "a")}
    asking = [column for column, number in numbered.items() if stem_of(column) in QUESTIONS and number in answers]
    return [(column, answers[numbered[column]]) for column in asking] if len(asking) > 1 else []


def _less_language(column: Column) -> str:
    """The rest of a header such as `English translation` or `Word (French)`, or "" if it names no language."""
    words = [squashed(word) for word in re.split(r"[\s_]+", column.header)]
    return "" if LANGUAGES.isdisjoint(words) else "".join(word for word in words if word not in LANGUAGES)


def categories(columns: Sequence[Column]) -> list[Column]:
    """The columns of a card that offers one word of each kind, such as a person and a place, or its halves."""
    found = [column for column in columns if squashed(column.header) in _CATEGORIES]
    headers = [squashed(column.header) for column in columns]
    if headers[:2] in (["left", "right"], ["top", "bottom"]) and len(columns) <= 3:
        return list(columns[:2])
    return found if len(found) > 2 else []


def chief_figure(columns: Sequence[Column], rows: Sequence[Row]) -> Column | None:
    """The number that a card with no name is known by: its value, or the first of a few that are all it has."""
    if any(column.role == "name" for column in columns):
        return None
    numbers = [column for column in columns if not column.role and shape_of_column(column, rows) == Shape.NUMBER]
    if not 0 < len(numbers) <= 3:
        return None
    others = {each: filled(each, rows) for each in columns if each not in numbers and each.role in ("", "text")}
    texts = [cells for each, cells in others.items() if each.role or not _are_a_few_kinds(cells)]
    is_a_pack = {"suit", "rank"} <= {column.key for column in columns}
    if not is_a_pack and any(len(cell) > 100 or cell.endswith("?") for cells in texts for cell in cells):
        return None
    headed = next((column for column in numbers if squashed(column.header) in _FIGURES), None)
    are_worded = any(len(cells) > 0.6 * min(len(rows), _ROWS_JUDGED // 2) for cells in texts)
    if are_worded:  # then a Number that counts the rows is only their serial
        return headed if headed and len(set(filled(headed, rows))) < len(filled(headed, rows)) else None
    return headed or numbers[0]


def _are_a_few_kinds(cells: Sequence[str]) -> bool:
    """Such as suits or colours."""
    return shape_of(cells) != Shape.PASSAGE and len(set(cells)) <= 8 and all(cell.count(" ") < 2 for cell in cells)


def continues_text(column: Column) -> bool:
    """Such as Line 2, Effect 3 or Rule bottom."""
    return not column.role and _MORE_TEXT.fullmatch(squashed(column.header)) is not None


def are_instructions(cells: Sequence[str]) -> bool:
    """Such as "Gain 1 morale" or "No effect". A title has more capitals, and a list has commas."""
    return bool(cells) and _most((_INSTRUCTION.match(cell) is not None for cell in cells), share=0.7)


def is_forbidden_words(column: Column) -> bool:
    return stem_of(column) in FORBIDDEN


def word_list(columns: Sequence[Column], rows: Sequence[Row]) -> list[Column]:
    """The columns that are one list of words: forbidden ones, or several with one header or none."""
    forbidden = [column for column in columns if is_forbidden_words(column)]
    if forbidden:
        unheaded = [column for column in columns if not column.header and not column.role]
        return [column for column in forbidden + unheaded if shape_of_column(column, rows) != Shape.TAG]
    is_alone = len(columns) == 2 and columns[0].role == "name"
    for column in (each for each in columns if is_alone or squashed(each.header) in ("items", "words", "roles")):
        if _most(map(_is_list_of_words, filled(column, rows))):
            return [column]
    alike: dict[str, list[Column]] = {}
    for column in (column for column in columns if not continues_text(column)):
        numbered = _NUMBERING.search(column.header.strip()) is not None
        if (not column.role or (numbered and column.role == "name")) and shape_of_column(column, rows) == Shape.PHRASE:
            alike.setdefault(stem_of(column), []).append(column)
    longest = max(alike.values(), key=len, default=[])
    cells = [cell for column in longest for cell in filled(column, rows[:10])]
    are_results = len(set(cells)) * 2 < len(cells) and all(column.header.isdecimal() for column in longest)  # of a die
    return longest if len(longest) > 2 and not are_results else []


def _is_list_of_words(cell: str) -> bool:
    return cell.count(",") > 2 and len(cell) < 25 * cell.count(",") and not is_sentence(cell)


def stem_of(column: Column) -> str:
    return _NUMBERING.sub("", squashed(column.header))
