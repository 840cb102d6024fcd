"""Signs that a text gives each card several lines, and of how it sets them out."""

from collections import Counter
from collections.abc import Sequence

from punchboard.kit.bare.document_parts import heads_cards
from punchboard.kit.bare.phrases import is_header
from punchboard.kit.bare.sides import RULES_TEXT
from punchboard.kit.tables.block_cells import (
    BY_GAP,
    BY_HEADING,
    BY_INDENT,
    BY_NAME,
    BY_QUESTION,
    BY_WIDE_GAP,
    UNWRAPPED,
    field_names,
    is_question,
    start_with_names,
    with_spaced_fields,
)
from punchboard.kit.tables.line_blocks import (
    FIELD,
    LineBlock,
    field_labels,
    indented_blocks,
    named_blocks,
    paragraphs_of,
    sections_of,
    widely_spaced_blocks,
)
from punchboard.kit.tables.plain_lists import read_list
from punchboard.kit.tables.roles import known_headers
from punchboard.kit.tables.text_lines import TextLine, is_rule
from punchboard.kit.tables.vocabulary import is_number, is_sentence, whole_number
from punchboard.lazy_patterns import lazy_pattern

_BOLD_LINE = lazy_pattern(r"\*\*[^*]{1,50}\*\*|__[^_]{1,50}__")
_BULLETED = lazy_pattern(r"[-*•>] |\d+[.)] |\w+: ")
_NUMBERED = lazy_pattern(r"\d+[.)] ")
_PARAGRAPH = 80  # characters
_MOST_COPIES = 12  # that a pile usually has of one card
_MOST_IN_A_ROUND, _MOST_ON_A_CARD = 12, 6  # lines
_FEWEST_ALIKE = 4  # blocks


def what_starts_a_card(lines: Sequence[TextLine], suffix: str) -> str:
    """Where it is not what is usual in this kind of file. Otherwise blank."""
    usual, sections = paragraphs_of(lines), list(sections_of(lines))
    if _are_among_other_words(named_blocks(lines), sections if suffix == ".md" and sections else usual):
        return BY_NAME
    if suffix == ".md" and _are_asked_in_headings(sections):
        return BY_QUESTION
    if suffix == ".md" and len(sections) > 2 and len(field_names(sections)) > 1 and _have_each_field_once(sections):
        return ""
    if _is_an_outline(indented_blocks(lines)) and sum(map(is_question, usual)) * 2 <= len(usual):
        return BY_INDENT
    is_ruled = sum(is_rule(line.text) for line in lines) >= _FEWEST_ALIKE > len(sections) + 1
    if _are_under_bold_names(usual) or (is_ruled and all(_starts_in_bold(block) for block in usual)):
        return BY_GAP
    if _are_wrapped_paragraphs(usual) or (not sections and _are_named_paragraphs(usual)):
        return UNWRAPPED
    wide = [[line.text for line in block.lines] for block in widely_spaced_blocks(lines)]
    are_titled = sum(is_title_and_text(each) or _has_a_headline(each) for each in wide) >= max(3, 0.75 * len(wide))
    are_paragraphs = sum(len(line.text) > _PARAGRAPH for line in lines) >= len(wide)
    if are_titled and are_paragraphs and len(usual) > 1.3 * len(wide) and suffix != ".md":
        return BY_WIDE_GAP
    if suffix != ".md":
        are_all = sum(len(block.lines) for block in sections) >= len(lines) - 1
        are_titled = all(is_title_and_text([line.text for line in block.lines]) for block in sections)
        are_single = sum(len(block.lines) == 2 for block in sections) >= max(_FEWEST_ALIKE, 0.8 * len(sections))
        return BY_HEADING if are_all and are_titled and are_single else ""
    return BY_GAP if sections and _are_records(usual, sections) else ""


def _are_records(paragraphs: Sequence[LineBlock], sections: Sequence[LineBlock]) -> bool:
    starts = Counter(block.lines[0].text.partition(":")[0] for block in paragraphs)
    return len(field_names(paragraphs)) > 1 and max(starts.values()) >= max(0.8 * len(paragraphs), 2 * len(sections), 3)


def _have_each_field_once(blocks: Sequence[LineBlock]) -> bool:
    return all(len(set(labels := field_labels(block.lines))) == len(labels) for block in blocks)


def are_piles(blocks: Sequence[LineBlock]) -> bool:
    """Each starts with a heading, such as `Animals:` or `Attack cards`, over several lines."""
    titles = [block.lines[0].text.lower() for block in blocks]
    if not all(title.endswith(":") or (heads_cards(title) and "card " not in f"{title} ") for title in titles):
        return False
    sizes = [len(block.lines) for block in blocks]
    are_plural = sum(title.endswith("s:") or not title.endswith(":") for title in titles) * 2 > len(titles)
    may_be_cards = (max(sizes) <= _MOST_ON_A_CARD and not are_plural) or (len(blocks) > 3 and are_word_lists(blocks))
    return min(sizes) > 3 and not (field_names(blocks) or may_be_cards)


def round_of_lines(lines: Sequence[TextLine]) -> tuple[int, int]:
    """With no gaps to go by: the lines above the first card, and the lines to a card. Otherwise 0 and 0.

    In each round a question is in the same place, and the other lines are seldom questions.
    """
    if any(line.after_gap for line in lines[2:]):
        return 0, 0
    for size in range(3, min(_MOST_IN_A_ROUND, len(lines) // 3) + 1):
        if (above := len(lines) % size) > 1:
            continue
        places = [[line.text for line in lines[above + place :: size]] for place in range(size)]
        asked = sorted(sum("?" in text or "？" in text for text in place) / len(place) for place in places)
        has_a_key = any(all(map(is_number, place)) for place in places)
        are_answers = len(places[0]) > 3 and sum(" " not in line.text for line in lines) * 4 > len(lines)
        if asked[-1] >= (0.5 if has_a_key else 0.8) and asked[-2] <= 0.25 and (has_a_key or are_answers):
            return above, size
    return 0, 0


def _starts_in_bold(block: LineBlock) -> bool:
    return (
        1 < len(block.lines) < 9
        and _BOLD_LINE.match(block.lines[0].text) is not None
        and not is_sentence(block.lines[0].text)
    )


def _are_wrapped_paragraphs(blocks: Sequence[LineBlock]) -> bool:
    """Their first lines are of much the same length, and break off in the middle of a sentence."""
    long = [[line.text for line in block.lines] for block in blocks if len(block.lines) > 1]
    broken = [
        first for first, second, *_ in long if second[0].islower() and not first.islower() and not is_sentence(first)
    ]
    are_even = bool(broken) and 30 < min(map(len, broken)) > 0.7 * max(len(text) for each in long for text in each)
    are_plain = not any(_BULLETED.match(text) for each in long for text in each)
    return len(blocks) >= _FEWEST_ALIKE and len(broken) >= max(2, 0.7 * len(long)) and are_even and are_plain


def _are_named_paragraphs(blocks: Sequence[LineBlock]) -> bool:
    later = [line.text for block in blocks for line in block.lines[1:]]
    are_plain = len(later) > 1 and not any(map(_BULLETED.match, later)) and not field_names(blocks)
    firsts = [block.lines[0].text for block in blocks]
    are_rules = sum(text.count(" ") > 4 and "?" not in text for text in firsts) * 2 > len(blocks)
    # Where each has a second line, that is likelier an answer.
    are_uneven = sum(len(block.lines) == 1 for block in blocks) * 4 >= len(blocks)
    return len(blocks) >= _FEWEST_ALIKE and are_plain and are_rules and are_uneven and start_with_names(blocks)


def are_word_lists(blocks: Sequence[LineBlock]) -> bool:
    """Each is a word and a few more, as many in all."""
    sizes = {len(block.lines) for block in blocks}
    are_brief = len(blocks) > 2 and all(len(line.text) < 30 for block in blocks for line in block.lines)
    are_asked = all(line.text.endswith("?") for block in blocks for line in block.lines[1:])
    return are_brief and len(sizes) == 1 and 2 < min(sizes) <= 8 and not are_asked


def _has_a_headline(lines: Sequence[str]) -> bool:
    """It may end as a sentence does, and still be far shorter than what follows."""
    return 1 < len(lines) <= 9 and len(lines[0]) <= 40 and len(lines[1]) > _PARAGRAPH


def _are_among_other_words(named: Sequence[LineBlock], usual: Sequence[LineBlock]) -> bool:
    """Records that start with a name, and that the file's gaps or headings do not part one from another."""
    starts = {line.number for block in named for line in block.lines[:1]}
    are_parted = all(sum(line.number in starts for line in block.lines) < 2 for block in usual)
    labels = [field_labels(block.lines) for block in named]
    are_whole = all(len(set(each)) == len(each) for each in labels) and len({each[0] for each in labels}) == 1
    starts_blocks = sum(block.lines[0].after_gap for block in named) * 2 > len(named)
    return len(named) > 2 and len(field_names(named)) > 1 and are_whole and starts_blocks and not are_parted


def _are_asked_in_headings(sections: Sequence[LineBlock]) -> bool:
    """Each has an answer under it, and no choices or fields."""
    asked = sum(is_sentence(block.lines[0].text) and block.lines[0].text[-1] != "!" for block in sections)
    are_answered = all(len(block.lines) > 1 and not is_question(block) for block in sections)
    has_a_question = any(block.lines[0].text.endswith("?") for block in sections)
    is_a_quiz = asked * 2 > len(sections) > 2 and has_a_question and are_answered
    asks_more = any(line.text.endswith("?") for block in sections for line in block.lines[-1:])
    are_rules = sum(any(RULES_TEXT.search(line.text) for line in block.lines[1:]) for block in sections) * 2 > asked
    return is_a_quiz and not (asks_more or are_rules) and not field_names(sections)


def _are_under_bold_names(blocks: Sequence[LineBlock]) -> bool:
    """Under a heading of a list there are more lines, or questions."""
    named = [block for block in blocks if _BOLD_LINE.fullmatch(block.lines[0].text) and 1 < len(block.lines) < 9]
    are_questions = all(line.text.endswith("?") for block in named for line in block.lines[1:])
    are_counted = any(entry.copies for entry in read_list([line for each in named for line in each.lines], "").entries)
    are_piles = any(len(block.lines) > 5 for block in named) and not _are_mixed(named)
    return len(named) == len(blocks) >= _FEWEST_ALIKE and not are_piles and not (are_questions or are_counted)


def _are_mixed(blocks: Sequence[LineBlock]) -> bool:
    """Most have a few bullets and lines that are neither those nor an introduction, as no pile of cards has."""

    def is_mixed(block: LineBlock) -> bool:
        plain = [line.text for line in block.lines[1:] if not line.text.startswith(("- ", "* "))]
        has_a_label = any(not is_sentence(text) and not text.endswith(":") for text in plain)
        words = sum(line.text.startswith(("- ", "* ")) and line.text.count(" ") < 3 for line in block.lines)
        return has_a_label and len(plain) < len(block.lines) - 1 and len(block.lines) <= 12 and words < 5

    return sum(map(is_mixed, blocks)) >= max(_FEWEST_ALIKE, 0.7 * len(blocks))


def _is_an_outline(blocks: Sequence[LineBlock]) -> bool:
    """Under a heading of a list there are more lines than under a card's name, and no fields."""
    sizes = [len(block.lines) - 1 for block in blocks]
    if len(blocks) < 3 or sum(map(bool, sizes)) < 0.8 * len(blocks) or max(sizes) > 12:
        return False
    labels = [field_labels(block.lines) for block in blocks]
    if any(len(set(each)) < len(each) for each in labels):  # A card has each field once.
        return False
    if sum(map(is_question, blocks)) * 2 > len(blocks) or field_names(blocks):
        return True
    return max(sizes) <= 3 and len(blocks) >= _FEWEST_ALIKE and sum(sizes) <= 2 * len(blocks)


def have_numbers_in_place(blocks: Sequence[LineBlock]) -> bool:
    """Each has as many lines, and the same one is a number in all."""
    if len(blocks) < _FEWEST_ALIKE or len({len(block.lines) for block in blocks}) > 1:
        return False
    places = list(zip(*(block.lines for block in blocks), strict=True))
    return 2 < len(places) <= 12 and any(all(is_number(line.text) for line in place) for place in places)


def have_the_same_stats(blocks: Sequence[LineBlock]) -> bool:
    """Lines such as `Speed: 3` would be counts, but that every block has the same ones."""
    fields = field_names(blocks)
    labels = [label.lower() for block in blocks for label in field_labels(block.lines)]
    are_shared = sum(label in fields for label in labels) >= 0.9 * len(labels)
    return len(blocks) > 2 and len(fields) > 1 and are_shared and len(labels) >= 0.7 * len(fields) * len(blocks)


def are_unlike_counts(blocks: Sequence[LineBlock]) -> bool:
    """Piles of cards may list the same cards too, but then as many of each, or a few under names of their own."""
    stats = [[found for line in block.lines if (found := FIELD.fullmatch(line.text))] for block in blocks]
    if len({tuple(found[2] for found in block) for block in stats}) * 2 <= len(blocks):
        return False
    are_many = any((whole_number(found[2]) or 0) > _MOST_COPIES for block in stats for found in block)
    return are_many or known_headers(field_names(blocks), {}) > 1


def are_pairs(blocks: Sequence[LineBlock]) -> bool:
    """Two lines of one sort, such as two questions, are more likely two cards."""
    pairs = sum(len(block.lines) == 2 and not _are_alike(*(line.text for line in block.lines)) for block in blocks)
    return pairs >= max(_FEWEST_ALIKE, 0.9 * len(blocks)) and all(block.lines[0].after_gap for block in blocks[1:])


def _are_alike(first: str, second: str) -> bool:
    have_one_sign = any(sign in first and sign in second for sign in (": ", " - ", " – ", " = ", "\t", "__"))
    return have_one_sign or (is_sentence(first) and first[-1] == second[-1])


def are_small_sections(blocks: Sequence[LineBlock]) -> bool:
    """Many headings, each over the same line or two. Piles of cards are longer, and less even."""
    if _are_mixed(blocks):
        return True
    sizes = Counter(len(block.lines) for block in blocks)
    size, uses = sizes.most_common(1)[0] if blocks else (0, 0)
    are_questions = all(line.text.endswith("?") for block in blocks for line in block.lines[1:])
    labels = [label for block in blocks for label in field_labels(block.lines[1:])]
    if len(set(labels)) > len(blocks):  # They name cards of their own.
        return False
    return 1 < size <= 3 and uses >= max(_FEWEST_ALIKE + 1, 0.7 * len(blocks)) and not are_questions


def has_spaced_fields(blocks: Sequence[LineBlock]) -> bool:
    """Nearly every line starts with a word that starts one line of most blocks, as in `cost 2`."""
    fields = field_names(with_spaced_fields(blocks))
    if len(fields) == len(field_names(blocks)):
        return False
    starts = [[line.text.split()[0].lower() for line in block.lines] for block in blocks]
    named = sum(len(fields.keys() & words) for words in starts)
    are_headers = any(map(is_header, fields)) or fields.keys() == {"q", "a"}
    return len(fields) > 1 and named >= 0.8 * sum(map(len, starts)) and are_headers


def is_title_and_text(lines: Sequence[str]) -> bool:
    title, *rest = lines
    if not 0 < len(rest) <= 8 or len(title) > 50 or is_sentence(title) or (title[:2] in ("==", "--") and rest[1:]):
        return False
    # Several questions, or several bullets, under a title are more likely a part of a list.
    if len(rest) > 3 and all(_NUMBERED.match(line) for line in rest) and title.count(" ") < 2:
        return False
    if len(rest) > 1 and all(line.endswith("?") or "__" in line or line.startswith(("- ", "* ")) for line in rest):
        return False
    is_a_name = title.count(" ") < 3  # then a rule with no full stop shows by its length
    return any(is_sentence(line) or len(line) > 40 or (is_a_name and line.count(" ") > 3) for line in rest)
