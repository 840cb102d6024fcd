"""A card's text as sentences of plain words: no case, emphasis, plurals, punctuation or reminder text."""

import html
import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

_LINE_BREAK = re.compile(r"</?br ?/?>", re.IGNORECASE)
_FORMATTING = re.compile(r"</?[a-zA-Z][^<>]{0,80}>|\*+")
_REMINDER = re.compile(r"\([^()]*\)|\[[^\[\]]* [^\[\]]* [^\[\]]*\]")
_ICON = re.compile(r"\{(\w[\w .-]{0,60})\}")
_BULLET = re.compile(r"(?:[•·▪‣]|[-–] )\s*")
_GOES_ON = re.compile(r"(?:[,:;]|\b(?:or|and|then))$", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])")
_NEXT_BONUS = re.compile(r"(?<=[\w}])(?<!\band)(?<!\bthen),?\s+(?=\+)")
_SEMICOLON = re.compile(r";(?!\s*(?:or|and|then)\b)", re.IGNORECASE)
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # kana and ideographs: each is a word
_LETTER = rf"(?:[^\W\d_{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963\u0e31-\u0e4e])"
_WORD = re.compile(
    rf"(?<![\w}}])[+-](?=\s?[\d{{])|\d+(?:[.,-]\d+)*|{_LETTER}+(?:['-]{_LETTER}+)*|[^\s.,:;!?\"'“”„«»‹›¿¡。、—–_\ufe0f-]"
)

_ENGLISH = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_ENGLISH += " sixteen seventeen eighteen nineteen twenty"
_ENGLISH_NUMBERS = {word: number for number, word in enumerate(_ENGLISH.split())} | {"a": 1, "an": 1}
_FROM_ONE = (
    "ein/eine/einen/einem/einer/eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
    "un/une deux trois quatre cinq six sept huit neuf dix onze douze",
    "un/una/uno dos tres cuatro cinco seis siete ocho nueve diez",
    "un/una/uno due tre quattro cinque sei sette otto nove dieci",
    "um/uma dois/duas três quatro cinco seis sete oito nove dez",
    "een/één twee drie vier vijf zes zeven acht negen tien",
    "一 二/两/兩 三 四 五 六 七 八 九 十",
)
_OTHER_NUMBERS = {
    spelling: number
    for language in _FROM_ONE
    for number, word in enumerate(language.split(), 1)
    for spelling in word.split("/")
}


class ReadWord(NamedTuple):
    typed: str
    stem: str  # what is compared
    number: int | None


class Sentence(NamedTuple):
    text: str  # as printed, without its formatting
    words: tuple[ReadWord, ...]


def split_sentences(text: str, variables: Mapping[str, str]) -> list[Sentence]:
    """`variables` are the kit's vars, by name in lower case. Any other {name} is an icon, and reads as its name."""

    def spelt_out(icon: re.Match[str]) -> str:
        name = icon[1].casefold().removeprefix("vars.")
        return variables.get(name, icon[0])

    text = _ICON.sub(spelt_out, text)
    text = html.unescape(_FORMATTING.sub("", _LINE_BREAK.sub("\n", text)))
    text = _REMINDER.sub(" ", unicodedata.normalize("NFKC", text))
    sentences = []
    for line in _joined_lines(text):
        for sentence in _SENTENCE_END.split(line):
            sentences += [Sentence(" ".join(part.split()), words_of(part)) for part in _bonuses(sentence)]
    return [sentence for sentence in sentences if sentence.words]


def _joined_lines(text: str) -> list[str]:
    """A line ends a sentence, unless the next one plainly carries it on. Bullets after a colon are alternatives."""
    lines: list[str] = []
    in_list = False
    for line in filter(None, map(str.strip, text.splitlines())):
        bullet = _BULLET.match(line)
        line = line[bullet.end() :] if bullet else line
        if bullet and in_list:
            lines[-1] = re.sub(r"(?:[.,;]|\s+or)*$", "", lines[-1]) + f" or {line}"
        elif lines and (_GOES_ON.search(lines[-1]) or line[:1].islower()):
            in_list = bool(bullet) and lines[-1].endswith(":")
            lines[-1] += f" {line}"
        else:
            in_list = False
            lines.append(line)
    return lines


def _bonuses(sentence: str) -> list[str]:
    """In "+1 Card, +1 Action", each bonus is a sentence."""
    if sentence.lstrip().startswith("+") and not re.search(r"\b(?:or|if|unless|for|per)\b", sentence, re.IGNORECASE):
        return _NEXT_BONUS.split(sentence)
    return [sentence]


def words_of(text: str) -> tuple[ReadWord, ...]:
    text = unicodedata.normalize("NFKC", text).replace("’", "'").replace("−", "-")
    text = _ICON.sub(lambda icon: f" {icon[1].replace(' ', '-')} ", _SEMICOLON.sub(" and ", text))
    return tuple(_word(typed) for typed in _WORD.findall(text))


def _word(typed: str) -> ReadWord:
    word = typed.casefold()
    if word.isdecimal() and len(word) <= 6:
        return ReadWord(typed, str(int(word)), int(word))
    if word in _ENGLISH_NUMBERS:
        return ReadWord(typed, str(_ENGLISH_NUMBERS[word]), _ENGLISH_NUMBERS[word])
    return ReadWord(typed, singular(word), _OTHER_NUMBERS.get(word))


def singular(word: str) -> str:
    """One stem for a word and its plural in -s, and so for a verb and its third person. It need not be a word."""
    if len(word) <= 2:
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith(("sses", "xes", "ches", "shes", "oes")):
        return word[:-2]
    return word if word.endswith("ss") else word.removesuffix("s")
