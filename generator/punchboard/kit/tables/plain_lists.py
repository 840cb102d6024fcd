"""A list with one card to a line, as people type it and as deck builders export it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from punchboard.kit import limits
from punchboard.kit.tables.names import squashed
from punchboard.kit.tables.text_lines import TextLine, is_comment, is_rule
from punchboard.kit.tables.vocabulary import LIST_HEADERS, is_sentence
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Source

_BULLET = lazy_pattern(r"[-*+•·▪–] +(?:\[[ xX]\] +)?")
_OTHER_BULLETS = ("[*]", "・", "●", "■", "◆", "◦", "‣", "☐", "□")
_TIGHT_BULLET = lazy_pattern(r"[-•](?=[^\W\d_])")
_NUMBERED = lazy_pattern(r"(\d{1,5})(?:[.)][ \t]+|[.)](?=[^\W\d])|[ \t]+(?:[-–] )?)")

# A count with an x cannot be mistaken. The others count only in a list where most lines have a count.
_SURE_COUNTS = (
    re.compile(r"(?P<count>\d{1,3}) ?[xX×][ \t]+(?P<name>\D.*)"),
    re.compile(r"(?P<count>\d{1,3})(?:[xX]\s+|\s*×\s*)(?P<name>.+)"),
    re.compile(r"[x×](?P<count>\d{1,3})[ \t]+(?P<name>.+)"),
    re.compile(r"(?P<name>.*[^\s\d])\s\(?[x×] ?(?P<count>\d{1,3})\)?"),
    re.compile(r"(?P<name>.*\S)\s+\(?[xX×](?P<count>\d{1,3})\)?"),
)
_LEADING_COUNT = lazy_pattern(r"(?P<count>\d{1,3})[ \t]+(?:[-–] )?(?P<name>.+)")
_RUNNING_ON = lazy_pattern(r"\d{1,3} [a-z][^ ]+ .*[.?!]")
_TRAILING_COUNT = lazy_pattern(r"(?P<name>.*[^\s:])(?: [(\[]|: ?| [-–*] |\t)(?P<count>\d{1,2})[)\]]?")
_LAST_WORD_COUNT = lazy_pattern(r"(?P<name>\D*[^\d\s:,]) +(?P<count>[1-9]\d?)")
_COMMENTED_CARD = lazy_pattern(r"# \dx \(\d\d?\) ")
_COURT_CARD = lazy_pattern(r"(?i)(?:[AJQK]|ace|jack|queen|king) ?[-–:=.)] ")
_RANGE = lazy_pattern(r"\d+ [-–] \d+")
_SUM = lazy_pattern(r"\d+ ?[-+x×*/÷] ?\d+ ?=")
_SIDEBOARD = lazy_pattern(r"SB: *", re.IGNORECASE)

# Which printing of a card is meant: (M21) 159 *F*, SVI 94, [M21], |M21, or a set's name and influence dots.
_PRINTING_AFTER = lazy_pattern(
    r" \((?P<arena>[A-Za-z0-9]{2,6})\) (?P<number>[\w★-]{1,10})(?: \*\w\*)?(?: [#\[^].*)?$"
    r"| (?P<pokemon>(?:[A-Z][A-Z0-9]{1,3}|PR-[A-Z]{2,3}) [A-Z]{0,4}\d{1,3})(?: PH)?$"
    r"|\|(?P<forge>\w{2,6})(?:\|\d+)?$"
    r"| [(\[](?P<named>[^()\[\]]{2,40})[)\]][ •●○☆★]*$"
)
_SET_AND_NUMBER = lazy_pattern(r" \([A-Z\d]{2,6}\) \d")
_ONLY_A_PRINTING = lazy_pattern(r"[A-Z][A-Z\d]{1,4}[ -]+\d{1,4}")
_REMARK_AFTER = lazy_pattern(r"\s# +(.+)")
_PRINTING_BEFORE = lazy_pattern(r"\[([\w:]{0,12})\] +")

_MARKED_HEADING = lazy_pattern(r"\[([^\[\]]{1,40})\]|[=*~-]{2,}+ ?([^=*~]{1,40}?) ?[=*~-]{2,}+")
_HEADING_WITH_TOTAL = lazy_pattern(r"([^\d:(]{1,40}?) ?(?:[:–-] ?\d{1,3}|[(\[]\d{1,3}(?: cards)?[)\]]:?)")
_SIZE_OF_PART = lazy_pattern(r"(?i)(?<=\S) \((?:cards )?\d{1,4}(?: ?[-–] ?\d{1,4})?(?: cards)?\)$")
_SUMMARY = lazy_pattern(
    r"(?:total(?: cards)?|cards?(?: total)?|gesamt|cartas totales) ?[:–-]? ?\d+(?: cards)?|\d+ cards(?: \(.*\)| total)?"
    r"|\d+ (?:influence spent|agenda points).*|cards up to .*|deck(?:list)? (?:built|published) .*|https?://\S+"
    r"|\*{5,} .{1,200} \*{5,}",
    re.IGNORECASE,
)
_MAIN_PART = frozenset({"deck", "main", "maindeck", "mainboard", "decklist", "mazo"})
_OTHER_PARTS = frozenset({"sideboard", "side", "sidedeck", "extradeck", "maybeboard", "commander", "companion"})
_ABOUT_THE_DECK = frozenset({"about", "metadata"})


class ListEntry(NamedTuple):
    line: int
    text: str
    copies: str = ""
    heading: str = ""
    printing: str = ""


@dataclass
class PlainList:
    entries: list[ListEntry] = field(default_factory=list)
    passed_over: list[TextLine] = field(default_factory=list)  # headings, comments and totals


def is_a_fortune_file(lines: Sequence[TextLine]) -> bool:
    """A line of just % parts its entries. Where blank lines part them, it lies between a card's two sides."""
    marks = sum(line.text == "%" for line in lines)
    return marks >= max(3, len(lines) / 12) and sum(line.after_gap for line in lines) * 2 <= marks + 1


def read_list(lines: Sequence[TextLine], file: str) -> PlainList:
    # Hearthstone lists a deck in comments, round a code that only it can read.
    cards = [line._replace(text=line.text[2:]) for line in lines if _COMMENTED_CARD.match(line.text)]
    if len(cards) > 2 and sum(not is_comment(line.text) for line in lines) < 2:
        others = [line for line in lines if not _COMMENTED_CARD.match(line.text)]
        return PlainList(read_list(cards, file).entries, others)
    if is_a_fortune_file(lines):
        runs = (list(run) for is_mark, run in groupby(lines, key=lambda line: line.text == "%") if not is_mark)
        lines = [run[0]._replace(text="\n".join(line.text for line in run)) for run in runs]
        for line in lines:
            limits.enforce(len(line.text), limits.CELL_CHARACTERS, "characters in a cell", Source(file, line.number))
    return _ListReader(_with_bullets_spaced(lines), markdown=file.lower().endswith(".md")).read()


def _with_bullets_spaced(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """`-Oar` has a bullet if most lines do. With no capital after it, the dash may mark the ending of a word."""
    signs = [sign for line in lines for sign in _OTHER_BULLETS if line.text.startswith(sign)]
    if len(signs) > 0.7 * len(lines) and len(set(signs)) == 1:  # Where they differ, they are the cards' own shapes.
        return [line._replace(text=re.sub(rf"^{re.escape(signs[0])}\s*(?=\S)", "- ", line.text)) for line in lines]
    tight = [line for line in lines if _TIGHT_BULLET.match(line.text)]
    if len(tight) * 2 <= len(lines) or not any(line.text[1].isupper() for line in tight):
        return lines
    return [line._replace(text=f"- {line.text[1:]}") if _TIGHT_BULLET.match(line.text) else line for line in lines]


class _ListReader:
    """Settles the list's habits from all its lines, then reads each line by them."""

    def __init__(self, lines: Sequence[TextLine], markdown: bool) -> None:
        self._lines, self._markdown = lines, markdown
        texts = [line.text for line in lines if not is_comment(line.text) and not _is_furniture(line.text)]
        self._bulleted = _most(texts, _BULLET, 0.5)
        texts = [_without(_BULLET, text) for text in texts] if self._bulleted else texts
        are_ranks = sum(_COURT_CARD.match(text) is not None for text in texts) > 2  # then 2 to 10 are ranks too
        self._numbered = not are_ranks and _is_numbered(texts)
        texts = [self._bare(text) for text in texts]
        self._usual_count = None if are_ranks else _usual_count(texts)
        with_counts = sum(self._count_in(text) is not None for text in texts)
        self._counted = with_counts > 0 and with_counts * 2 >= len(_without_totals(texts))
        # Where every line stands apart, standing apart does not mark a heading.
        self._double_spaced = sum(line.after_gap for line in lines) > 0.75 * len(lines)

    def read(self) -> PlainList:
        found, heading = PlainList(), ""
        for position, line in enumerate(self._lines):
            if is_rule(line.text):
                continue
            if (title := self._heading(position)) is not None:
                heading = "" if squashed(title) in _MAIN_PART else title.rstrip(": ")
            elif found.entries and self._runs_on(position):
                above = found.entries.pop()
                found.entries.append(above._replace(text=f"{above.text}\n{line.text}"))
                continue
            elif not self._is_remark(position, heading):
                found.entries.append(self._entry(line, heading))
                continue
            found.passed_over.append(line)
        return found

    @cached_property
    def _inside_the_numbering(self) -> set[int]:
        """The lines that follow card 7 with no gap, where card 8 comes next."""
        starts = [(at, int(found[1])) for at, line in enumerate(self._lines) if (found := _NUMBERED.match(line.text))]
        inside: set[int] = set()
        for (start, number), (end, following) in pairwise(starts if self._numbered else ()):
            if following == number + 1:
                inside.update(
                    takewhile(lambda at: _may_run_on(self._lines[at], self._lines[at - 1]), range(start + 1, end))
                )
        return inside

    def _runs_on(self, position: int) -> bool:
        """A line with no bullet or number is more of the card above, if it is indented, or plainly no card."""
        line = self._lines[position]
        if not (self._bulleted or self._numbered) or line.after_gap or self._counted:
            return False
        if position in self._inside_the_numbering:
            return True
        if self._is_marked(position):
            return position in self._details
        above = self._lines[position - 1]
        is_below_a_card = not is_comment(line.text) and self._is_marked(position - 1)
        is_a_remark = self._markdown and is_sentence(line.text) and not is_sentence(above.text)
        carries_on = self._markdown and line.text[0].islower() and not self._bare(above.text)[:1].islower()
        return is_below_a_card and (line.indent > above.indent or is_a_remark or carries_on)

    @cached_property
    def _details(self) -> set[int]:
        """Bullets under a bullet that is a card. Where most have some, or few words, they are piles of cards."""
        marked = [at for at in range(len(self._lines)) if self._is_marked(at)]
        margin = min((self._lines[at].indent for at in marked), default=0)
        inner, parents, parent = set(), set(), -1
        for at in marked:
            if self._lines[at].indent < margin + 2:
                parent = at
            elif parent >= 0 and self._lines[parent].text.count(" ") > 4 and (at - 1 == parent or at - 1 in inner):
                inner.add(at)
                parents.add(parent)
        return inner if len(parents) * 2 < len(marked) - len(inner) else set()

    def _bare(self, text: str) -> str:
        if self._bulleted:
            text = _without(_BULLET, text)
        if self._numbered:
            text = _without(_NUMBERED, text)
        return _without(_SIDEBOARD, _counted_part(text))

    def _count_in(self, text: str) -> re.Match[str] | None:
        if len(text) > 300 or _SUM.match(text):
            return None
        patterns = (*_SURE_COUNTS, self._usual_count) if self._usual_count else _SURE_COUNTS
        return next((found for pattern in patterns if (found := pattern.fullmatch(text))), None)

    def _entry(self, line: TextLine, heading: str) -> ListEntry:
        text = self._bare(line.text)
        if _SIDEBOARD.match(line.text):
            heading = "Sideboard"
        if not (found := self._count_in(text)):
            name, printing = _split_printing(text) if self._counted and _SET_AND_NUMBER.search(text) else (text, "")
            return ListEntry(line.number, name, heading=heading, printing=printing)
        name, printing = _split_printing(found["name"].strip())
        if _ONLY_A_PRINTING.fullmatch(name) and (remark := _REMARK_AFTER.search(line.text)):
            name, printing = remark[1], " ".join(name.split())
        return ListEntry(line.number, name, found["count"], heading, printing)

    def _heading(self, position: int) -> str | None:
        """The heading's words, if the line is one."""
        line = self._lines[position]
        following = self._lines[position + 1] if position + 1 < len(self._lines) else None
        if self._markdown and line.text.startswith("#"):
            return _SIZE_OF_PART.sub("", line.text.strip("#: "))
        if is_comment(line.text) and self._counted and (marked := _MARKED_HEADING.fullmatch(line.text.lstrip("#/ "))):
            return _SIZE_OF_PART.sub("", marked[1] or marked[2])
        if is_comment(line.text) or _SUMMARY.fullmatch(line.text) or self._count_in(self._bare(line.text)):
            return None
        if self._counted and squashed(line.text) in _MAIN_PART | _OTHER_PARTS | _ABOUT_THE_DECK:
            return line.text.strip("[]: ")
        if (self._counted or self._has_marked_headings) and (marked := _MARKED_HEADING.fullmatch(line.text)):
            return marked[1] or marked[2]
        if following is None or len(line.text) > 50 or (self._bulleted and _BULLET.match(line.text)):
            return None
        if self._counted and (found := _HEADING_WITH_TOTAL.fullmatch(line.text)):
            return found[1]
        if position in self._labels:
            return line.text.rstrip(": ")
        if not line.after_gap:
            return line.text.rstrip(": ") if self._counted and line.text.endswith(":") else None
        if self._double_spaced and not self._counted:
            return None
        if found := _MARKED_HEADING.fullmatch(line.text):
            return found[1] or found[2]
        title = _SIZE_OF_PART.sub("", line.text) if "CARDS (" in line.text else line.text  # Level (1) keeps its number
        return title.rstrip(": ") if self._leads(line, following, position) else None

    @cached_property
    def _has_marked_headings(self) -> bool:
        """It starts with one, such as [black], and they are few."""
        marked = [_MARKED_HEADING.fullmatch(line.text) is not None for line in self._lines]
        return marked[0] and sum(marked) * 3 <= len(marked) and not self._double_spaced

    @cached_property
    def _labels(self) -> set[int]:
        """In a list of sentences that starts with one, the lines of a word or two that have several under them."""
        others = [at for at, line in enumerate(self._lines) if not is_sentence(line.text)]
        are_spread = all(after - before > 3 for before, after in pairwise([*others, len(self._lines)]))
        are_brief = all(self._lines[at].text.count(" ") < 2 for at in others)
        return set(others) if len(others) > 1 and others[0] == 0 and are_spread and are_brief else set()

    def _leads(self, line: TextLine, following: TextLine, position: int) -> bool:
        """Whether a short line, after a gap, is set apart from those that follow it."""
        if line.text.endswith(":"):
            return len(line.text.split()) <= 4
        if following.after_gap:
            return False
        if is_rule(following.text):
            return True
        if self._counted:
            return len(line.text.split()) <= 3 and self._count_in(self._bare(following.text)) is not None
        if self._bulleted or self._numbered:
            return self._bare(line.text) == line.text
        below = [later.text for later in self._lines[position + 1 : position + 4]]
        title = _SIZE_OF_PART.sub("", line.text)
        in_capitals = title.isupper() and len(title) > 4 and title[-1].isalpha()
        return in_capitals and len(below) == 3 and not any(text.isupper() for text in below)

    def _is_remark(self, position: int, heading: str) -> bool:
        """A comment, a total, an introduction, or the list's own title."""
        text = self._lines[position].text
        if is_comment(text):
            return True
        if position == 0 and len(self._lines) > 1 and squashed(text) in LIST_HEADERS:
            return True
        if self._is_introduction(position):
            return True
        if not self._counted:
            return False
        if _SUMMARY.fullmatch(text):
            return True
        if self._count_in(self._bare(text)):
            return False
        stands_alone_on_top = position == 0 and len(self._lines) > 1 and self._lines[1].after_gap
        is_preamble = position < self._first_counted and (is_sentence(text) or len(text) > 40)
        return stands_alone_on_top or is_preamble or squashed(heading) in _ABOUT_THE_DECK

    def _is_introduction(self, position: int) -> bool:
        """Where cards have bullets or numbers, a line with neither that is above them all, or under a # heading."""
        if not (self._bulleted or self._numbered) or self._is_marked(position):
            return False
        if self._count_in(self._lines[position].text):
            return False
        under_heading = self._markdown and position > 0 and self._lines[position - 1].text.startswith("#")
        return under_heading or position < self._first_marked

    def _is_marked(self, position: int) -> bool:
        text = self._lines[position].text
        return self._bare(text) != text

    @cached_property
    def _first_counted(self) -> int:
        return next((at for at, line in enumerate(self._lines) if self._count_in(self._bare(line.text))), 0)

    @cached_property
    def _first_marked(self) -> int:
        return next(filter(self._is_marked, range(len(self._lines))), 0)


def _may_run_on(line: TextLine, above: TextLine) -> bool:
    is_mid_sentence = line.text.split()[0].islower() and not above.text.islower() and not is_sentence(above.text)
    return not line.after_gap and (is_mid_sentence or _BULLET.match(line.text) is not None)


def _counted_part(text: str) -> str:
    """Without a comment at its end, if it has a count. `Fire // Ice` is one name."""
    remark = _REMARK_AFTER.search(text) if "#" in text and len(text) <= 300 else None
    before = text[: remark.start()].rstrip() if remark else ""
    return before if any(pattern.fullmatch(before) for pattern in (*_SURE_COUNTS, _LEADING_COUNT)) else text


def _is_furniture(text: str) -> bool:
    """A line that says nothing about how the cards are listed."""
    if is_rule(text) or _SUMMARY.fullmatch(text) or _MARKED_HEADING.fullmatch(text) or text.startswith("Name="):
        return True
    return squashed(text) in _MAIN_PART | _OTHER_PARTS | _ABOUT_THE_DECK


def _without_totals(texts: Sequence[str]) -> list[str]:
    return [text for text in texts if not _HEADING_WITH_TOTAL.fullmatch(text) and not text.endswith(":")]


def _without(start: re.Pattern[str], text: str) -> str:
    found = start.match(text)
    return text[found.end() :] if found else text


def _most(texts: Sequence[str], start: re.Pattern[str], share: float) -> bool:
    return sum(start.match(text) is not None for text in texts) > share * len(texts)


def _is_numbered(texts: Sequence[str]) -> bool:
    """1, 2, 3 down the page are places in the list, and not copies."""
    found = [number for text in texts if (number := _NUMBERED.match(text))]
    if len(found) * 2 <= len(texts):
        return False
    if all(number[0].strip()[-1] in ".)" for number in found):
        return True
    steps = [int(after[1]) - int(before[1]) for before, after in pairwise(found)]
    return len(steps) >= 4 and steps.count(1) >= 0.8 * len(steps)


def _usual_count(texts: Sequence[str]) -> re.Pattern[str] | None:
    """How most lines give a count without an x, if they do."""
    short = [text for text in texts if len(text) <= 300]
    sure = sum(any(pattern.fullmatch(text) for pattern in _SURE_COUNTS) for text in short)
    leading = sum(not _RANGE.fullmatch(text) for text in short if _LEADING_COUNT.fullmatch(text))
    running_on = sum(_RUNNING_ON.fullmatch(text) is not None for text in short)
    leading -= running_on if leading < 0.7 * len(texts) else 0  # among other sentences, as in `10 push-ups, now!`
    if (sure + leading) * 2 >= len(_without_totals(texts)) and (sure or leading > 1 or len(texts) == 1):
        return _LEADING_COUNT
    trailing = sum(not ending["name"].isdecimal() for text in short if (ending := _TRAILING_COUNT.fullmatch(text)))
    if trailing > 0.7 * len(texts):
        return _TRAILING_COUNT
    # Names that differ, with small numbers that repeat. In Red 1, Red 2 the numbers are a part of the names.
    found = [last for text in short if (last := _LAST_WORD_COUNT.fullmatch(text))]
    are_copies = len({last["name"] for last in found}) == len(texts) > len({last["count"] for last in found})
    return _LAST_WORD_COUNT if are_copies and len(texts) > 3 else None


def _split_printing(name: str) -> tuple[str, str]:
    if found := _PRINTING_BEFORE.match(name):
        return name[found.end() :], found[1]
    if found := _PRINTING_AFTER.search(name):
        return name[: found.start()], " ".join(filter(None, found.groups()))
    return name.rstrip(" •●○"), ""
