"""Words that a designer has marked for a generator of their own, such as `$gold$`, `<fire>` or `\\coin{2}`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from html import unescape
from itertools import islice
from typing import NamedTuple

from punchboard import bundled
from punchboard.kit.tables.foreign_markup import LATEX_SIGNS, converted, icon_for
from punchboard.kit.tables.vocabulary import copies_in
from punchboard.lazy_patterns import lazy_pattern

_WORD = r"(?P<word>[^\W\d_](?:[\w-]{0,22}[^\W_])?)"
# Brackets and single signs are also typed for people to read, so they need more to show that they are codes.
_FORMS = {
    "doubled": rf"\[\[{_WORD}\]\]",
    "underlined": r"(?<!\w)__(?P<word>[^\W\d_](?:[^\W_]|[-:,'’]| (?! )){1,30})(?<! )__(?!\w)",
    "angled": rf"(?<!<)<{_WORD} ?/?>",
    "braced": rf"(?<![{{^_$])\{{(?:[a-z]{{1,12}}:)?{_WORD}\}}(?!\}})",
    "wrapped": rf"(?<![^\W\d_])(?P<sign>[$%@#~§]){_WORD}(?P=sign)",
    "entity": rf"(?<![A-Z])&(?=\w\w){_WORD};",
    "command": r"(?<![\w\\:.])\\(?P<word>[A-Za-z]{2,20})(?:\{(?P<amount>[\w+ -]{0,20})\}|\\(?= )|(?![\w\\{]|\.\w))",
    "square": rf"(?<![^\W\d])(?<!\[)\[{_WORD}\](?![(\]])",
    "round": rf"(?<![^\W\d])\({_WORD}\)",
    "signed": r"(?<![^\W\d])(?<![#$@&=\"'])[#$@¤](?P<word>[a-z]{3,16}(?:_[a-z]{2,16})?)\b(?![$@#({]|\.[a-z])",
    "coloned": r"(?<![^\W\d]):(?P<word>[a-z]{2,16}(?:_[a-z]{2,16})?):(?![^\W\d])",
    "called": r"¤(?P<word>[a-z]{3,16}(?:_[a-z]{2,16}){0,2})(?=\()",
}
_MARKED = lazy_pattern(r"[\[<{$%@#~§&\\(¤]|:[a-z_]++:|__[^\W_]")
_QUOTES = {"glqq": "„", "grqq": "“", "flqq": "«", "frqq": "»"}  # LaTeX's. The space after an opening one only ends it.
_QUOTE = lazy_pattern(r"\\([gf]lqq)(?:\{\}| )?|\\([gf]rqq)(?:\{\}|\\(?= ))?")
_CLOSING = lazy_pattern(r"([<{\[])/([A-Za-z]{1,16})[>}\]]")
_OF_STYLE = lazy_pattern(r"(?i)colou?r|size|font|align|style|c")
_OUR_TAGS = frozenset("b i u s em strong sup sub br font span color colour size small del strike".split())  # noqa: SIM905
_OF_A_WORD = frozenset({"keyword", "term", "class", "trait", "type", "tag", "card", "name"})  # commands that mark one
_BLANKS = frozenset({"blank", "blanks", "gap"})
_KINDS_OF_WORD = frozenset({"noun", "verb", "adjective", "adverb", "name", "place", "person", "blank"})
_MOST_CODES = 200  # of one form: more are no game's symbols, and would be slow to swap
_PLURAL = lazy_pattern(r"[^\W\d]\(s\)")
_HEX = lazy_pattern(r"#[a-f]+")


class PrivateCodes(NamedTuple):
    """Each with what to print for it."""

    plain: dict[str, str]
    possible: dict[str, str]


def private_codes(cells: Sequence[str]) -> PrivateCodes:
    """Those that are left once the usual markup of other tools has been read."""
    typed = [cell for cell in cells if _MARKED.search(cell)]
    left = list(map(converted, typed))
    said = "\n".join(left)
    quotes = {found[0]: _QUOTES[found[1] or found[2]] for found in _QUOTE.finditer(said)}
    codes = PrivateCodes(dict(_paired_tags(said)) | quotes, {})
    left = [_QUOTE.sub('"', cell) for cell in left] if quotes else left
    for form, pattern in _FORMS.items():
        found = [each for cell in left for each in re.finditer(pattern, cell) if _is_a_code(form, each)]
        found = [each for each in found if each[0] not in codes.plain]
        if form == "round" and any(map(_PLURAL.search, left)):
            found = [each for each in found if each[0] != "(s)"]
        if len({each[0] for each in found}) > _MOST_CODES:
            continue
        if _are_plainly_codes(form, found):
            codes.plain.update(_swaps(form, found))
        elif form not in ("square", "round", "signed"):
            codes.possible.update(_swaps(form, found))
    # A swap is made first, and everywhere, so it must not be a part of other markup, as {x} is of \textbf{x}.
    before, after = "\n".join(typed), said
    return PrivateCodes(
        *({old: new for old, new in swaps.items() if before.count(old) <= after.count(old)} for swaps in codes)
    )


def _paired_tags(text: str) -> Iterator[tuple[str, str]]:
    """`<kw>Swift</kw>` marks its words out somehow."""
    closings = {found[0]: found.groups() for found in _CLOSING.finditer(text)}
    for closing, (bracket, name) in islice(closings.items(), _MOST_CODES):
        opening = re.findall(rf"{re.escape(bracket + name)}(?:[:=][^<>{{}}\[\]]{{1,40}})?\{closing[-1]}", text)
        if opening and not (bracket == "<" and name.lower() in _OUR_TAGS):
            is_bold = not _OF_STYLE.fullmatch(name) and len(opening) == text.count(closing)
            yield from ((tag, "<b>" * is_bold) for tag in opening)
            yield closing, "</b>" * is_bold


def _is_a_code(form: str, found: re.Match[str]) -> bool:
    word = found["word"]
    if form == "braced":
        is_an_argument = re.search(r"\\\w+$", found.string[max(0, found.start() - 24) : found.start()])
        return found[0][1:-1] not in bundled.icon_names() and not is_an_argument
    if form == "underlined":  # unless it is a blank
        return not word.isupper() and len(word) > 2 and "___" not in found.string
    if form == "angled":
        return word.lower() not in _OUR_TAGS
    if form == "entity":
        return len(unescape(found[0])) > 1
    if form == "command":  # one of many, in mathematics
        return "$" not in found.string and "\\(" not in found.string
    if form == "square":  # a label, as in `[Reaction] Draw a card`
        return not (_before(found) in ("", "\n") and found.string[found.end() :].startswith(" "))
    return not _HEX.fullmatch(found[0])


def _before(found: re.Match[str]) -> str:
    return found.string[max(0, found.start() - 1) : found.start()]


def _are_plainly_codes(form: str, found: Sequence[re.Match[str]]) -> bool:
    uses = Counter(each[0] for each in found)
    recur = len(found) >= 2 * len(uses) > 2
    are_in_runs = sum(_before(each) == each[0][-1] for each in found) > 1
    are_counted = any(_before(each).isdecimal() for each in found)
    if form == "underlined":  # In small letters, they may be blanks to fill in.
        are_blanks = any(each["word"].lower() in _KINDS_OF_WORD for each in found)
        return not are_blanks and any(each["word"][0].isupper() for each in found)
    if form == "round":
        return are_in_runs and recur
    if form == "square":
        # In small letters it is as likely a blank, such as [noun], unless we have its icon.
        small = [each["word"] for each in found if each["word"].islower()]
        are_icons = sum(bool(_symbol_for(word)) for word in small) * 2 >= len(small)
        are_for_programs = are_icons and all(each["word"].isupper() or each["word"].islower() for each in found)
        return len(found) > 2 and (are_in_runs or are_counted or (are_for_programs and len(found) > len(uses)))
    if form == "signed" and not any(code[0] == "¤" for code in uses):  # unlike hashtags
        return len(found) > 2 and (are_counted or recur or all(each[0] == each.string for each in found))
    return len(found) > 1 or any(each[0][0] == "¤" or icon_for(each["word"]) for each in found)


def _swaps(form: str, found: Sequence[re.Match[str]]) -> Iterator[tuple[str, str]]:
    among_words = {each[0] for each in found if each[0] != each.string}
    later = {each[0] for each in found if each.start()}
    run_on = {each[0] for each in found if _before(each).isalnum() or _before(each) == each[0][-1]}
    for code, each in {each[0]: each for each in found}.items():
        word = each["word"].replace("_", " ")
        new = LATEX_SIGNS[word] if form == "command" and word in LATEX_SIGNS else _symbol_for(word)
        if form == "underlined":
            new = f"<b>{word}</b>"
        elif code[0] == "$" and len(word) == 1:  # mathematics
            new = f"<i>{word}</i>"
        elif not new and code not in among_words:
            new = word
        elif not new and form == "signed" and code not in later:
            new = f"<b>{word.capitalize()}:</b>"
        amount = each.groupdict().get("amount")
        if amount and word.lower() in _OF_A_WORD:
            new = f"<b>{amount}</b>" if code not in run_on else ""
            word = amount
        elif amount and word.lower() in ("icon", "symbol"):
            new = _symbol_for(amount) or f"<b>{amount}</b>"
        elif amount and not new and amount[0].isupper() and len(amount) > 2 and copies_in(amount) is None:  # a keyword
            new = f"<b>{amount}</b>"
        elif amount:
            new = f"{amount} {new or f'<b>{word}</b>'}"
        if not new and code in run_on:
            new = f" <b>{word}</b>"
            yield f" {code}", new
        yield code, new or f"<b>{word}</b>"


def _symbol_for(word: str) -> str:
    if word.lower() in _BLANKS:
        return "_____"
    if len(word) == 1 and word.isascii():
        return converted(f"{{{word.upper()}}}")
    return f"{{{icon}}}" if (icon := icon_for(word)) else ""
