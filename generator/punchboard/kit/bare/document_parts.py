"""The sections of a document that are about its game, such as Setup and Changelog, and that hold no cards."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from punchboard.kit.bare.phrases import words
from punchboard.kit.bare.profile import header_words
from punchboard.kit.tables.text_lines import TextLine, is_rule
from punchboard.kit.tables.vocabulary import is_sentence
from punchboard.lazy_patterns import lazy_pattern

# The words that are not English are model-written. No card or pile has one of these names.
_NEVER_CARDS = words(
    "todo howtoplay howtouse howitworks howtowin tableofcontents contributing changelog versionhistory "
    "revisionhistory designnotes designernotes designersnotes playtestnotes playtestingnotes openquestions "
    "cardtemplate cardformat cardanatomy printinginstructions howtoprint whattobring acknowledgements acknowledgments "
    "spielanleitung spielablauf spielvorbereitung commentjouer miseenplace butdujeu cómojugar comojogar "
    "comesigioca"
)
# Few have one of these.
_SELDOM_CARDS = _NEVER_CARDS | words(
    "houserules about overview introduction intro concept premise setup basicrules gamerules therules gameplay "
    "gameplayloop coreloop yourturn onyourturn turnorder turnstructure turnsequence endofthegame gameend components "
    "contents youwillneed youneed whatyouneed notes miscideas todos stilltodo nextsteps nexttime roadmap changes "
    "credits license licence installation usage printing playtesting balancenotes spielregeln vorbereitung spielziel "
    "spielmaterial spielende notizen einleitung matériel préparation déroulement preparación notas componentes "
    "preparação preparazione заметки 遊び方 準備 玩法"
)
# These are often piles, so they count only in a file that is plainly a document.
_ABOUT = _SELDOM_CARDS | words(
    "summary pitch theme story background goal objective aim rules turn aturn winning wincondition endgame scoring "
    "materials players note ideas status history thanks links references sources faq feedback playtests balance "
    "template format legend key glossary keywords instructions variants tips regeln aufbau ziel material ablauf règles "
    "règle reglas objetivo regras regole obiettivo zasady правила ルール 规则 規則"
)
_OF_CARDS = words(
    "cards card cardlist deck decks decklist roles karten kartenliste rollen cartes rôles cartas carte kaarten karty "
    "роли карты карточки カード カード一覧 卡牌 卡牌列表"
)
_NOT_A_LIST = words("types type anatomy template format layout size ideas back backs drawing playing")
_MARKDOWN_LEVEL = lazy_pattern(r"(#{1,6}) ")
_NUMBER = lazy_pattern(r"(?:\d{1,2}(?:\.\d)?|[IVX]{1,4})[.)] ")
_LINK_TO_A_HEADING = lazy_pattern(r"(?:[-*+] +|\d{1,3}\. +)?\[[^\[\]]+\]\(#[^()]*\)")
_OF_ANY_DECK = lazy_pattern("^(?:the|new|current|all|die|les|las)")
_ASIDE = lazy_pattern(r" ?\([^()]*\)")
_NAME_AND_TEXT = lazy_pattern(r".{2,32}?(?::\*{0,2}| [-–—]) \S")
# Each is on that share of the cards' lines.
_SIGNS = {"**": 0.6, " - ": 0.6, " – ": 0.6, ": ": 0.6, "|": 0.6, "x ": 0.6, "# ": 0.1}
_LONGEST_HEADING = 48
_MOST_SECTIONS = 12


class Surroundings(NamedTuple):
    """The numbers of the lines that hold no cards."""

    sure: set[int]
    possible: set[int]  # with the sure ones


class _Heading(NamedTuple):
    at: int  # among the lines
    style: tuple[object, ...]  # the same for headings of one rank
    level: int  # in Markdown; otherwise 0
    name: str
    names_cards: bool


def lines_about_the_game(lines: Sequence[TextLine]) -> Surroundings:
    headings = _headings(lines)
    uses = Counter(each.name for each in headings)  # a label that recurs is a part of each card
    about = [each for each in headings if each.name in _ABOUT and uses[each.name] == 1]
    sure = {line.number for line in lines if _LINK_TO_A_HEADING.fullmatch(line.text)}
    possible = set(sure)
    beside = _beside_the_cards(headings, lines)
    sections = {each: lines[each.at : _end_of(each, headings, lines)] for each in (*about, *beside)}
    in_prose = [each for each in about if each.name in _NEVER_CARDS or not _is_like_a_pile(sections[each][1:])]
    for heading, section in sections.items():
        peers = [each for each in headings if each.style == heading.style]
        is_the_title = heading.level == 1 and len(peers) == 1
        if heading.name not in _NEVER_CARDS and (is_the_title or _are_a_card_each(peers, lines)):
            continue
        possible.update(line.number for line in section)
        if _is_surely_about(heading, peers, in_prose) or (heading in beside and _is_a_few_sentences(section[1:])):
            sure.update(line.number for line in section)
    return Surroundings(*(each if len(lines) - len(each) > 3 else set() for each in (sure, possible)))


def _is_surely_about(heading: _Heading, peers: Sequence[_Heading], in_prose: Collection[_Heading]) -> bool:
    others = [each for each in peers if each is not heading]
    is_a_document = any(each.name in _SELDOM_CARDS - {"notes"} and each in in_prose for each in others)
    if heading not in in_prose:
        return is_a_document and heading.name in _SELDOM_CARDS
    if heading.name in _SELDOM_CARDS:
        return heading.name in _NEVER_CARDS or is_a_document or any(each.names_cards for each in others)
    return heading.name in _ABOUT and (is_a_document or any(map(_is_just_cards, others)))


def _is_like_a_pile(lines: Sequence[TextLine]) -> bool:
    """Each line is a few words, or a name and its text."""
    texts = [line.text for line in lines if not is_rule(line.text)]
    return len(texts) > 1 and all(
        _NAME_AND_TEXT.match(text) or (text.count(" ") < 6 and not is_sentence(text)) for text in texts
    )


def _is_just_cards(heading: _Heading) -> bool:
    return _OF_ANY_DECK.sub("", heading.name) in _OF_CARDS


def _is_a_few_sentences(lines: Sequence[TextLine]) -> bool:
    return len(lines) < 3 and all(line.text[0].isalpha() and is_sentence(line.text) for line in lines)


def _are_a_card_each(peers: Sequence[_Heading], lines: Sequence[TextLine]) -> bool:
    """None names the cards or has headings under it, and they are many or all brief."""
    sections = _texts_under(peers, lines).values()
    has_parts = any(text.startswith("#") for section in sections for text in section)
    are_cards = sum(each.name not in _ABOUT for each in peers) > _MOST_SECTIONS
    are_brief = len(peers) > 3 and all(len(section) < 3 for section in sections)
    return not (has_parts or any(each.names_cards for each in peers)) and (are_cards or are_brief)


def _beside_the_cards(headings: Sequence[_Heading], lines: Sequence[TextLine]) -> list[_Heading]:
    """Beside a section that is called just Cards, those in which no line is set out as the cards are."""
    main = next(filter(_is_just_cards, headings), None)
    peers = [each for each in headings if main and each.style == main.style]
    if not main or len(peers) > _MOST_SECTIONS:
        return []
    texts = _texts_under(peers, lines)
    own = texts[main]
    habits = [sign for sign, share in _SIGNS.items() if sum(sign in text for text in own) >= max(3, share * len(own))]
    others = [each for each in peers if not each.names_cards and habits]
    return [each for each in others if not any(sign in text for text in texts[each] for sign in habits)]


def _texts_under(peers: Sequence[_Heading], lines: Sequence[TextLine]) -> dict[_Heading, list[str]]:
    ends = [*(each.at for each in peers[1:]), len(lines)]
    return {each: [line.text for line in lines[each.at + 1 : end]] for each, end in zip(peers, ends, strict=True)}


def heads_cards(text: str) -> bool:
    """As `Event cards` and `The deck` do."""
    said = header_words(text)
    is_a_heading = len(text) <= _LONGEST_HEADING and not is_sentence(text)
    return is_a_heading and not _OF_CARDS.isdisjoint(said) and _NOT_A_LIST.isdisjoint(said)


def _headings(lines: Sequence[TextLine]) -> list[_Heading]:
    found = []
    for at, line in enumerate(lines):
        text, level = line.text, _MARKDOWN_LEVEL.match(line.text)
        if len(text) > _LONGEST_HEADING and not level:
            continue
        is_underlined = at + 1 < len(lines) and is_rule(lines[at + 1].text) and not lines[at + 1].after_gap
        number = _NUMBER.match(text.lstrip("#*= "))
        wrapping = text[0] if not text[0].isalnum() and not text[-1].isalnum() and text[1:2] != " " else ""
        marks = (bool(number), text.isupper(), text.endswith(":"), is_underlined, wrapping or text.startswith("=="))
        is_set_apart = (line.after_gap or is_rule(lines[at - 1].text)) and not is_rule(text) and any(marks[1:])
        if level or is_set_apart:
            name = "".join(header_words(_ASIDE.sub("", text.lstrip("#*= ")[number.end() if number else 0 :])))
            style = (level[1],) if level else marks
            found.append(_Heading(at, style, len(level[1]) if level else 0, name, heads_cards(text)))
    return found


def _end_of(heading: _Heading, headings: Sequence[_Heading], lines: Sequence[TextLine]) -> int:
    later = [each for each in headings if each.at > heading.at]
    if heading.level:
        return next((each.at for each in later if 0 < each.level <= heading.level or each.names_cards), len(lines))
    ends = [each.at for each in later if each.style == heading.style or each.names_cards or each.level]
    if ends or any(each.style == heading.style and each.names_cards for each in headings):
        end = min(ends, default=len(lines))
        return end - 1 if end < len(lines) and is_rule(lines[end - 1].text) else end
    # With no heading of its rank to end it, it has one paragraph.
    first = heading.at + 1 + bool(heading.style[3])
    return next((at for at in range(first + 1, len(lines)) if lines[at].after_gap), len(lines))
