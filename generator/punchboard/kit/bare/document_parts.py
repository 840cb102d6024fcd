"""The sections of a document that are about its game, such as Setup and Changelog, and that hold no cards."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from punchboard.kit.bare.phrases import words
from punchboard.kit.bare.profile import header_words
from punchboard.kit.tables.plain_lists import TextLine, is_rule
from punchboard.kit.tables.vocabulary import is_sentence
from punchboard.lazy_patterns import lazy_pattern

# The words that are not English are model-written. No pile of cards has one of these names.
_NEVER_CARDS = words(
    "todo howtoplay howtouse howitworks howtowin tableofcontents contributing changelog versionhistory revisionhistory "
    "designnotes designernotes designersnotes playtestnotes playtestingnotes openquestions cardtemplate cardformat "
    "cardanatomy printing printinginstructions howtoprint whattobring license licence acknowledgements acknowledgments "
    "installation spielanleitung spielablauf spielvorbereitung commentjouer miseenplace butdujeu cómojugar "
    "comojogar comesigioca"
)
# One of these alone may name a pile, or a card.
_ABOUT = _NEVER_CARDS | words(
    "about overview introduction intro concept premise summary pitch theme story background goal objective aim setup "
    "rules basicrules gamerules therules houserules gameplay gameplayloop coreloop turn yourturn onyourturn turnorder "
    "turnstructure turnsequence aturn winning wincondition endofthegame endgame gameend scoring components contents "
    "youwillneed youneed whatyouneed materials players notes note ideas miscideas nexttime заметки todos stilltodo "
    "nextsteps roadmap status changes history credits thanks links references sources faq feedback playtesting "
    "playtests balance balancenotes template format legend key glossary keywords usage instructions variants tips "
    "regeln spielregeln vorbereitung aufbau ziel spielziel material spielmaterial ablauf spielende notizen einleitung "
    "règles règle matériel préparation déroulement reglas preparación objetivo notas componentes regras preparação "
    "regole preparazione obiettivo zasady правила ルール 遊び方 準備 规则 規則 玩法"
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
_SIGNS = {
    "**": 0.6,
    " - ": 0.6,
    " – ": 0.6,
    ": ": 0.6,
    "|": 0.6,
    "x ": 0.6,
    "# ": 0.1,
}  # each on that share of the cards' lines
_LONGEST_HEADING = 48
_MOST_SECTIONS = 12


class _Heading(NamedTuple):
    at: int  # among the lines
    style: tuple[object, ...]  # the same for headings of one rank
    level: int  # in Markdown; otherwise 0
    name: str
    names_cards: bool


def lines_about_the_game(lines: Sequence[TextLine]) -> set[int]:
    """Their places among `lines`."""
    headings = _headings(lines)
    uses = Counter(each.name for each in headings)  # a label that recurs is a part of each card
    about = [each for each in headings if each.name in _ABOUT and uses[each.name] == 1]
    is_a_document = len(about) > 1 or any(each.names_cards for each in headings)
    found = {at for at, line in enumerate(lines) if _LINK_TO_A_HEADING.fullmatch(line.text)}
    for heading in (each for each in about if is_a_document or each.name in _NEVER_CARDS):
        peers = [each for each in headings if each.style == heading.style]
        is_a_card = len(peers) > 6 + 2 * len(about) or (len(peers) > 4 and _is_like_its_peers(heading, peers, lines))
        is_the_title = heading.level == 1 and len(peers) == 1
        if heading.name in _NEVER_CARDS or not (is_a_card or is_the_title):
            found.update(range(heading.at, _end_of(heading, headings, lines)))
    for heading in _beside_the_cards(headings, lines):
        found.update(range(heading.at, _end_of(heading, headings, lines)))
    return found if len(lines) - len(found) > 3 else set()


def _beside_the_cards(headings: Sequence[_Heading], lines: Sequence[TextLine]) -> list[_Heading]:
    """Beside a section that is called just Cards, those in which no line is set out as the cards are."""
    main = next((each for each in headings if _OF_ANY_DECK.sub("", each.name) in _OF_CARDS), None)
    peers = [each for each in headings if main and each.style == main.style]
    if not main or len(peers) > _MOST_SECTIONS:
        return []
    ends = [*(each.at for each in peers[1:]), len(lines)]
    texts = {each: [line.text for line in lines[each.at + 1 : end]] for each, end in zip(peers, ends, strict=True)}
    own = texts[main]
    habits = [sign for sign, share in _SIGNS.items() if sum(sign in text for text in own) >= max(3, share * len(own))]
    others = [each for each in peers if not each.names_cards and habits]
    return [each for each in others if not any(sign in text for text in texts[each] for sign in habits)]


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


def _is_like_its_peers(heading: _Heading, peers: Sequence[_Heading], lines: Sequence[TextLine]) -> bool:
    """Where each card has a heading, one that is called History starts as the others do."""
    starts = {each.at: lines[each.at + 1].text[:4] for each in peers if each.at + 1 < len(lines)}
    usual, times = Counter(starts.values()).most_common(1)[0]
    is_a_label = not usual.startswith("- ") or usual == "- **"
    return is_a_label and times > 0.7 * len(peers) and starts.get(heading.at) == usual
