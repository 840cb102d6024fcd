"""The lines above and below the cards of a text, such as a title, an introduction and a signature.

Cards share a habit, such as a number, a dash or a line `Cost:`. What lies outside the run that has it is in doubt.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from punchboard.kit.bare.document_parts import Surroundings, heads_cards
from punchboard.kit.tables.line_blocks import FIELD
from punchboard.kit.tables.text_lines import TextLine, is_comment, is_rule
from punchboard.kit.tables.vocabulary import is_sentence
from punchboard.lazy_patterns import lazy_pattern

Paragraph = list[TextLine]

# Nobody types one of these on a line by chance.
_MARKS = {
    "number": r"#\d{1,4} |\(?Q?\d{1,4}(?:[.):、]| [-–] )(?!\d)",
    "bullet": r"[-*+•–] |[・●■◆▪]|\[\*\]",
    "bold": r"\*\*[^*]+\*\* ?[:–—(-]|\*\*[^*]+[:.]\*\* ",
    "copies": r"\d{1,3} ?[x×] \D",
    "bracket": r"\[[^\[\]]+\] \S",
}
_DASHES = (" - ", " – ", " — ", " = ")
_SEPARATORS = (*_DASHES, " / ", ": ", "：", "|", "\t", ";", " -> ", " → ", "  ", "__")
_SURE = frozenset(_MARKS) - {"copies"}  # a card of which there is one may not say so
_WEAK = frozenset({"sentence", "brief", "question", "any"})
_STARTS_A_CARD = lazy_pattern(r"[\W_]*+(?:[^\W\d]+ ?#?)?\d{1,4}\b")
_CHOICE = lazy_pattern(r"\(?[Bb][.)] ")
# What is said of a deck, and not on its cards. The words that are not English are model-written.
_OF_THE_DECK = lazy_pattern(
    r"(?i)https?://|www\.|©|^%%|^\(.*\b(?:print|stamp|druck|imprim).*\)$|\b(?:draft|versi[oó]ne?|версия|stand) \d|\bv\d"
    r"|^\W*(?:subject|source|todo|to do|edit|total|version)\b\W?:|^P\.?S\b|^(?:sent from|last updated)\b"
    r"|\bthanks (?:in advance|for (?:playing|reading))|\b(?:print|cut|fold) (?:these|them)\b|\bcards so far\b"
    r"|\bhere(?:'s| is| are) (?:the|my|some|fun) .*(?:cards|list|questions|prompts|ones)\b"
)
# The same, or else words on a card.
_MAYBE_OF_THE_DECK = lazy_pattern(
    r"(?i)^\(.*\)$|\bthanks\b|印刷|打印|^\W*(?:from|to|date|by|author|note|remember)\b\W?[:：]"
    r"|^(?:hi|hello|hey|dear|thank you|cheers|welcome to|enjoy|have fun)\b"
    r"|\b(?:print(?:s|ed|er)?|cardstock|laminate|playtest\w*|feedback|these (?:are|cards|questions)|(?:this|the) list"
    r"|list of|\w*drucken|ausschneiden|imprimer|découper|imprimir|recortar|stampare|printen|wydrukuj)\b"
)
_SEVERAL_CARDS = lazy_pattern(
    r"(?i)(?<!\d )\b(?:cards|card list|roles|karten|rollen|cartes|rôles|cartas|karty|карты|роли)\b"
)
_ASIDE = lazy_pattern(r"(?i)\(.*\b(?:print|cut|laminate).*\)")
_SENTENCE_END = lazy_pattern(r"[.!?] +[A-Z]|[。！？].")
_SPARE_CARDS = ("bonus", "extra", "joker", "wild", "tie")
_FEWEST_CARDS = 4
_MOST_ABOVE, _MOST_BELOW = 12, 8  # lines


class _Run(NamedTuple):
    """The first line that has the habit, and the last."""

    habit: str
    first: int
    last: int


def surroundings_of(lines: Sequence[TextLine], has_sections: bool) -> Surroundings:
    """`has_sections` is whether # starts a heading."""
    said = [line for line in lines if not is_comment(line.text)]
    paragraphs = _paragraphs(lines)
    worded = [line for line in said if not is_rule(line.text)]
    runs = [_run_of_blocks(paragraphs), _run_of_lines(worded)]
    run = min(filter(None, runs), key=lambda each: (each.habit in _WEAK, each.first - each.last), default=None)
    is_sectioned = has_sections and sum(line.text.startswith("#") for line in lines) * 8 > len(lines) > 12
    top = _numbers(paragraphs[:1]) if _has_a_heading(paragraphs, worded) else set()
    sure_top = set() if top and _is_like_the_blocks(paragraphs[0], paragraphs) else top
    if len(worded) > _FEWEST_CARDS and _counts_the_cards(worded):
        top = sure_top = {worded[0].number}
    if run is None or (is_sectioned and run.habit not in ("bold", "number")):
        return Surroundings(sure_top, top)
    body = [line for line in worded if run.first <= line.number <= run.last]
    dashes = [dash for dash in _DASHES if dash == run.habit or _most_start_with(dash, paragraphs)]
    above = list(takewhile(lambda each: not _ends_in_a_card(each, dashes), _above(paragraphs, run, body)))
    below = [each for each in paragraphs if each[0].number > run.last]
    if sum(map(len, above)) > _MOST_ABOVE:
        above = []
    if sum(map(len, below)) > _MOST_BELOW:
        below = []
    is_titled = bool(above) and (_is_a_title(above[0], body) or lines[0].text.startswith("# "))
    ends = [at + 1 for at, each in enumerate(above) if _is_an_introduction(each, run, body, is_titled, is_first=not at)]
    ends = [end for end in ends if not _is_like_the_blocks(above[end - 1], paragraphs)]
    starts = [at for at, each in enumerate(below) if _is_an_afterword(each, run, is_introduced=bool(ends))]
    sure = [*above[: max(ends, default=0)], *below[min(starts, default=len(below)) :]]
    return Surroundings(sure_top | _numbers(sure), top | _numbers([*above, *below]))


def _has_a_heading(paragraphs: Sequence[Paragraph], lines: Sequence[TextLine]) -> bool:
    """Whether its first paragraph speaks of the deck, however like a card it is set out. No other may do so."""

    def speaks_of_it(paragraph: Paragraph) -> bool:
        first = paragraph[0].text
        is_a_title = heads_cards(first) and first.count(" ") > 1 and _SEVERAL_CARDS.search(first) is not None
        return is_a_title or any(_ASIDE.fullmatch(line.text) for line in paragraph[1:2])

    if len(paragraphs) < 2 or len(paragraphs[0]) > 2 or len(lines) < 2 + _FEWEST_CARDS or lines[0].number > 3:
        return False
    is_alone = len(paragraphs) > 2 and any(len(each) == 1 for each in paragraphs[1:]) and len(paragraphs[0]) == 1
    return speaks_of_it(paragraphs[0]) and not (is_alone or any(map(speaks_of_it, paragraphs[1:])))


def _is_like_the_blocks(paragraph: Paragraph, paragraphs: Sequence[Paragraph]) -> bool:
    """A name over a sentence, as most of the others are."""
    are_pairs = sum(len(each) == 2 for each in paragraphs) * 2 > len(paragraphs)
    return are_pairs and len(paragraph) == 2 and is_sentence(paragraph[1].text) and not _says(_OF_THE_DECK, paragraph)


def _most_start_with(dash: str, paragraphs: Sequence[Paragraph]) -> bool:
    return sum(dash in each[0].text for each in paragraphs) * 2 > len(paragraphs)


def _ends_in_a_card(paragraph: Paragraph, dashes: Sequence[str]) -> bool:
    """A title may have the cards' dash too, but then it speaks of the deck."""
    last = paragraph[-1].text
    is_of_the_deck = _OF_THE_DECK.search(last) or (_SEVERAL_CARDS.search(last) and not is_sentence(last))
    return any(dash in last for dash in dashes) and not is_of_the_deck


def _counts_the_cards(lines: Sequence[TextLine]) -> bool:
    """A file that was written for a program may start with how many it holds."""
    first, *rest = (line.text for line in lines)
    cards = int(first) if first.isdecimal() and len(first) < 5 else 0
    return cards > 2 and len(rest) % cards == 0 and not any(map(str.isdecimal, rest[:: len(rest) // cards]))


def _numbers(paragraphs: Sequence[Paragraph]) -> set[int]:
    return {line.number for paragraph in paragraphs for line in paragraph}


def _paragraphs(lines: Sequence[TextLine]) -> list[Paragraph]:
    found: list[Paragraph] = [[]]
    for line in lines:
        if line.after_gap or is_rule(line.text):
            found.append([])
        if not (is_rule(line.text) or is_comment(line.text)):
            found[-1].append(line)
    return [each for each in found if each]


def _above(paragraphs: Sequence[Paragraph], run: _Run, body: Sequence[TextLine]) -> list[Paragraph]:
    """Without the heading of the first cards, if later ones have headings too."""
    above = [[line for line in each if line.number < run.first] for each in paragraphs if each[0].number < run.first]
    is_joined = bool(above) and not body[0].after_gap
    if run.habit == "block":
        others = [each[0] for each in paragraphs if len(each) == 1 and run.first < each[0].number < run.last]
    else:
        others = [line for line in body if line.indent < body[0].indent or _may_be_a_heading(line, run.habit)]
    if is_joined and len(others) > 2:
        del above[-1]
    elif above and others and len(above[-1][-1].text) < 50:
        del above[-1][-1]
    elif is_joined and run.habit not in _SURE and not _OF_THE_DECK.search(above[-1][-1].text):
        del above[-1]
    return [each for each in above if each]


def _may_be_a_heading(line: TextLine, habit: str) -> bool:
    return line.after_gap and len(line.text) < 50 and not _has(habit, line.text)


def _run_of_blocks(paragraphs: Sequence[Paragraph]) -> _Run | None:
    habits = [set(_habits_of_block(each)) for each in paragraphs]
    uses = Counter(habit for each in habits for habit in each)
    usual = {habit for habit, times in uses.items() if times >= max(_FEWEST_CARDS, 0.5 * len(paragraphs))}
    cards = [each for each, own in zip(paragraphs, habits, strict=True) if own & usual]
    return _Run("block", cards[0][0].number, cards[-1][-1].number) if cards else None


def _habits_of_block(paragraph: Paragraph) -> Iterator[str]:
    first, *rest = paragraph
    yield from (f"{found[1].lower()}:" for line in paragraph if rest and (found := FIELD.fullmatch(line.text)))
    if rest and _STARTS_A_CARD.match(first.text) and not _STARTS_A_CARD.match(rest[0].text):
        yield "numbered"
    if rest and rest[0].indent > first.indent:
        yield "indented"
    if any(_CHOICE.match(line.text) for line in rest):
        yield "choices"
    if rest and (first.text.isupper() or first.text.startswith(("**", "["))) and not first.text.startswith("=="):
        yield "titled"


def _run_of_lines(lines: Sequence[TextLine]) -> _Run | None:
    """By the habit that says most, of those that nearly all lines in a long run have."""
    starts = Counter(_start_of(line.text) for line in lines if line.text.count(" ") > 2)
    habits = [*_MARKS, *_SEPARATORS, *(f"starts {start}" for start, _ in starts.most_common(1))]
    runs = []
    for habit in (*habits, "question", "sentence", "brief"):
        having = [at for at, line in enumerate(lines) if _has(habit, line.text)]
        is_for_names = habit in _SEPARATORS and len(having) > _FEWEST_CARDS
        if is_for_names:  # A title may have the same dash or colon, but it stands apart.
            having = _without_strays(having, lines)
        if len(having) < max(_FEWEST_CARDS, 0.4 * len(lines)):
            continue
        between = [lines[at] for at in set(range(having[0], having[-1])).difference(having)]
        strays = [line for line in between if not (line.after_gap or line.indent or line.text.startswith(">"))]
        if len(strays) <= 0.25 * len(having):
            runs.append((len(having), _Run(habit, lines[having[0]].number, lines[having[-1]].number)))
    telling = [(size * (1.3 if run.habit in _SURE else 1), run) for size, run in runs if run.habit not in _WEAK]
    if telling:
        return max(telling, key=lambda pair: pair[0])[1]
    return runs[0][1] if runs else _longest_paragraph(lines)


def _without_strays(having: Sequence[int], lines: Sequence[TextLine]) -> list[int]:
    """Of those at either end, the ones with no such line beside them, where the rest come in runs."""
    held = set(having)
    joined = [at for at in having if at - 1 in held and not lines[at].after_gap]
    if len(joined) < 0.5 * len(having):
        return list(having)
    return [at for at in having if joined[0] - 1 <= at <= joined[-1]]


def _longest_paragraph(lines: Sequence[TextLine]) -> _Run | None:
    long = [each for each in _paragraphs(lines) if len(each) >= _FEWEST_CARDS]
    is_most = sum(map(len, long)) > 0.6 * len(lines)
    return _Run("any", long[0][0].number, long[-1][-1].number) if is_most else None


def _start_of(text: str) -> str:
    return " ".join(text.casefold().split()[:2])


def _has(habit: str, text: str) -> bool:
    if habit in _MARKS:
        return re.match(_MARKS[habit], text) is not None
    if habit.startswith("starts "):
        return habit == f"starts {_start_of(text)}"
    if habit == "question":
        return text.endswith(("?", "？"))
    if habit == "sentence":
        return is_sentence(text)
    if habit == "brief":
        return text.count(" ") < 4 and not (is_sentence(text) or text.endswith(":"))
    return habit == "any" or habit in text


def _is_a_title(paragraph: Paragraph, body: Sequence[TextLine]) -> bool:
    """A line or two that are no sentence, and that head no pile of cards."""
    first = paragraph[0].text
    is_worded_so = len(first) <= 70 and not first.endswith((":", "?", ".")) and "__" not in first
    return is_worded_so and len(paragraph) <= 3 and (len(paragraph) == 1 or not _starts_alike(first, body))


def _starts_alike(text: str, body: Sequence[TextLine]) -> bool:
    """Whether it may be a card's name, as the first lines of the blocks below are."""
    starts = [line.text for line in body if line.after_gap]
    are_names = len(starts) >= _FEWEST_CARDS and not any(map(_STARTS_A_CARD.match, starts)) and len(starts) < len(body)
    alike = sum(each.isupper() == text.isupper() and not FIELD.match(each) for each in starts)
    return are_names and alike * 2 > len(starts)


def _is_an_introduction(
    paragraph: Paragraph, run: _Run, body: Sequence[TextLine], is_titled: bool, is_first: bool
) -> bool:
    if len(paragraph) > 4:
        return False
    if _says(_OF_THE_DECK, paragraph) or (
        _says(_MAYBE_OF_THE_DECK, paragraph) and (is_titled or run.habit not in _WEAK)
    ):
        return True
    if run.habit in _SURE:
        return not any(sign in paragraph[0].text for sign in _shared_signs(body)) or paragraph[-1].text.endswith(":")
    if len(paragraph) == 1 and heads_cards(paragraph[0].text) and _SEVERAL_CARDS.search(paragraph[0].text):
        return True
    if run.habit == "copies" and all(line.text.count(" ") < 2 and not line.text.isupper() for line in paragraph):
        return False
    if not is_titled or (paragraph[0].text.endswith(":") and len(paragraph) > 1):
        return False
    if is_first and _is_a_title(paragraph, body):
        return True
    is_prose = any(_SENTENCE_END.search(line.text) for line in paragraph) and "?" not in paragraph[-1].text
    is_packed = sum(line.after_gap for line in body) * 4 < len(body)
    if run.habit == "block":
        return len(paragraph) == 1 and is_sentence(paragraph[0].text)
    return run.habit not in _WEAK or (is_packed and (is_prose or len(paragraph) == 1))


def _is_an_afterword(paragraph: Paragraph, run: _Run, is_introduced: bool) -> bool:
    """A file that starts with other words is likelier to end with some. A last card often stands apart."""
    is_a_pile = len(paragraph) > 2 or paragraph[0].text.startswith(">") or paragraph[0].indent > 1
    first = paragraph[0].text
    is_a_card = any(sign in first for sign in _DASHES) or first.lower().startswith(_SPARE_CARDS) or run.habit in _WEAK
    is_likely = _says(_MAYBE_OF_THE_DECK, paragraph) or (run.habit in _SURE and not is_a_pile)
    return _says(_OF_THE_DECK, paragraph) or (is_introduced and is_likely and not is_a_card)


def _says(words: re.Pattern[str], paragraph: Paragraph) -> bool:
    return any(words.search(line.text) for line in paragraph)


def _shared_signs(body: Sequence[TextLine]) -> list[str]:
    """Those between most cards' names and texts."""
    return [sign for sign in (" - ", " – ", ": ") if sum(sign in line.text for line in body) > 0.7 * len(body)]
