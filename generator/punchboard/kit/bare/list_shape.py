"""Whether a text that is no table has a card on each line or in each block, and what parts its lines."""

from collections.abc import Sequence

from punchboard.kit.bare.block_signs import (
    are_pairs,
    are_piles,
    are_small_sections,
    are_unlike_counts,
    are_word_lists,
    has_spaced_fields,
    have_numbers_in_place,
    have_the_same_stats,
    is_title_and_text,
    round_of_lines,
    what_starts_a_card,
)
from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.phrases import is_header
from punchboard.kit.bare.sides import is_for_study
from punchboard.kit.read_options import NAME_OF_SEPARATOR
from punchboard.kit.tables.answered import BY_ANSWER, are_asked_and_answered, are_clues_and_answers
from punchboard.kit.tables.block_cells import (
    EACH_LINE,
    field_names,
    is_asked_in_two_lines,
    is_question,
    name_and_copies,
    with_a_stat_to_a_line,
)
from punchboard.kit.tables.clozes import CLOZE
from punchboard.kit.tables.line_blocks import (
    blocks_of,
    lines_to_a_card,
    paragraphs_of,
)
from punchboard.kit.tables.plain_lists import ListEntry, is_a_fortune_file, read_list
from punchboard.kit.tables.plain_text import BOLD_NAME
from punchboard.kit.tables.text_lines import TextLine, text_lines
from punchboard.kit.tables.two_sides import mark_between_sides
from punchboard.kit.tables.vocabulary import is_sentence
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import excerpt

AS_LIST = ("--read-as", "list")
_THEN_AN_ANSWER = lazy_pattern(r"[^?]+\? +([^?]{0,60}[^?.!])")
_SPACED_SEPARATORS = (" :: ", " - ", " – ", " — ", " = ", " -> ", " => ", " → ", ": ", "：")
_PAIR_SEPARATORS = (*_SPACED_SEPARATORS, "::", "=", ":", "—", "–", " --> ", " --- ", " -- ", "--", "-")
_NO_PUNCTUATION = (" :: ", "::", " => ", " -> ", " --> ", " → ")  # so they part even sentences
_BARE_NUMBER = lazy_pattern(r"\d+\s")
_OR_EACH_LINE = "Or each line may be a card."
_OF_A_DOCUMENT = ("title", "name", "author", "date", "tags", "deck", "description", "layout", "aliases", "type")
_SETTING = lazy_pattern(r"[a-z][\w-]*:")
_ODD_SIGNS = "*`~^#$\\"  # once on every line, these are no punctuation
TIME_OF_DAY = lazy_pattern(r" \d\d?:\d\d\b")
_VERSE = lazy_pattern(r" \d+:\d+\b")
_LEGEND = lazy_pattern(r"(?i)(?:card )?(?:format|legend|template|layout|structure):")
_TIMES = lazy_pattern(r"\d ?[x×] | [x×] ?\d")
_AFTER_COPIES = (" - ", " – ", " — ", " / ", " | ", ": ", ". ")
_FEWEST_UNDER_A_TITLE = 4
_MANY_COPIES = 15  # of the average card


def guess_list(guess: DeckGuess, text: str) -> None:
    guess.keys["read_as"] = "list"
    lines = text_lines(text, guess.file.name)
    if is_a_fortune_file(lines):
        return
    if end := _end_of_front_matter(lines):
        guess.keys["header"], lines = str(lines[end].number), lines[end + 1 :]
        guess.note(
            "title", "The settings at the top are left out.", "To print them, add --read-as lines --header none."
        )
    elif last := _end_of_legend(lines):
        message = f"The lines under {excerpt(lines[0].text)} are taken to explain the file, and are left out."
        guess.offer("title", message, "They may be cards.", (*AS_LIST, "--header", "none"))
        guess.keys["header"], lines = str(last), [line for line in lines if line.number > last]
    first = lines[0]
    is_listed = any(entry.line == first.number for entry in read_list(lines, guess.file.name).entries)
    is_listed &= "lines" not in guess.typed and "lines" not in guess.keys
    is_titled = is_listed and _has_a_title(lines, guess.file.name)
    if is_titled:
        guess.keys["header"], lines = str(first.number), lines[1:]
    entries = read_list(lines, guess.file.name).entries
    _guess_parts(guess, lines, entries)
    read_as = guess.keys["read_as"]
    if is_titled:
        message = f"{excerpt(first.text)} is taken for the file's title, and left out."
        guess.offer("title", message, "It may be a card.", ("--read-as", read_as, "--header", "none"))
    if read_as == "list" and "separator" not in guess.keys:
        _offer_other_readings(guess, lines, entries)
        if is_listed and not is_titled and _is_unlike_the_rest(entries):
            message = f"{excerpt(first.text)} is printed as a card, though it is unlike the others."
            guess.offer("title", message, "It may be a title.", (*AS_LIST, "--header", str(first.number)))


def _end_of_front_matter(lines: Sequence[TextLine]) -> int:
    """Markdown may start with a few settings between two rules. They are unlike the cards that follow."""
    rules = [at for at, line in enumerate(lines[:12]) if line.text == "---"]
    if rules[:1] != [0] or len(rules) < 2 or rules[1] in (1, len(lines) - 1):
        return 0
    keys = [_SETTING.match(line.text) for line in lines[1 : rules[1]]]
    later = {found[0] for line in lines[rules[1] :] if (found := _SETTING.match(line.text.lower()))}
    are_new = all(key and key[0] not in later for key in keys)
    return rules[1] if are_new and any(key and key[0][:-1] in _OF_A_DOCUMENT for key in keys) else 0


def _end_of_legend(lines: Sequence[TextLine]) -> int:
    """The last line of a first paragraph that names the lines of each card, or 0."""
    if not _LEGEND.fullmatch(lines[0].text) or len(paragraphs := paragraphs_of(lines)) <= _FEWEST_UNDER_A_TITLE:
        return 0
    _, *names = paragraphs[0].lines
    are_headers = sum(is_header(line.text) for line in names) > 0.7 * len(names)
    return names[-1].number if are_headers and is_header(names[-1].text) else 0


def _has_a_title(lines: Sequence[TextLine], file: str) -> bool:
    """A few words that stand apart, above one run of lines or above blocks that each have several."""
    title, *rest = lines
    if len(rest) < _FEWEST_UNDER_A_TITLE or not rest[0].after_gap or len(title.text) > 60 or is_sentence(title.text):
        return False
    if (
        any(sign in title.text and all(sign in line.text for line in rest) for sign in (": ", " - "))
        and len(title.text) > 40
    ):
        return False
    blocks = blocks_of(rest, file)
    return all(len(block.lines) > 1 for block in blocks) and not any(sign in title.text for sign in "?_")


def _is_unlike_the_rest(entries: Sequence[ListEntry]) -> bool:
    first, *rest = (entry.text for entry in entries)
    if len(rest) < _FEWEST_UNDER_A_TITLE or is_sentence(first) or "_" in first:
        return False
    is_shortest = 2 * len(first) < min(map(len, rest))
    return is_shortest or is_header(first) or sum(map(is_sentence, rest)) > 0.9 * len(rest)


def _offer_other_readings(guess: DeckGuess, lines: Sequence[TextLine], entries: Sequence[ListEntry]) -> None:
    counted = [entry for entry in entries if entry.copies]
    sizes = [len(block.lines) for block in blocks_of(lines, guess.file.name)]
    if not counted and len(sizes) > 2 and sum(1 < size <= 12 for size in sizes) >= 0.7 * len(sizes):
        message = "Each line is a card, though the lines come in blocks."
        guess.offer("doubtful-shape", message, "Each block may be one card.", ("--read-as", "blocks"))
    elif _may_be_values(counted) and not any(_TIMES.search(line.text) for line in lines):
        copies = sum(int(entry.copies) for entry in counted)
        message = f"The number on each line is read as its copies, which makes {copies:,} cards."
        guess.doubt("weak-count", message, "It may be a part of the words.", ("--read-as", "lines"))
    elif counted and _may_be_words(counted):
        message = "The number on each line is read as its copies."
        guess.offer("doubtful-shape", message, "It may be a part of the words.", ("--read-as", "lines"))
    elif not counted and all(_BARE_NUMBER.match(line.text) for line in lines) and entries[0].text != lines[0].text:
        message = "The numbers count the lines, so they are left off."
        guess.offer("doubtful-shape", message, "They may be the cards' own.", ("--read-as", "lines"))


def _may_be_values(counted: Sequence[ListEntry]) -> bool:
    """Large numbers that nearly all differ."""
    copies = [int(entry.copies) for entry in counted]
    return len(copies) > 3 and sum(copies) > _MANY_COPIES * len(copies) and len(set(copies)) > 0.7 * len(copies)


def _may_be_words(counted: Sequence[ListEntry]) -> bool:
    """As the numbers of `20 push-ups` and `2 Kings 5:7` are."""
    running_on = [each for each in counted if each.text[0].islower() and (" " in each.text or int(each.copies) > 5)]
    quoted = [each for each in counted if _VERSE.search(each.text)]
    return max(len(running_on), len(quoted)) * 2 > len(counted)


def _guess_parts(guess: DeckGuess, lines: Sequence[TextLine], entries: Sequence[ListEntry]) -> None:
    counted = sum(bool(entry.copies) for entry in entries)
    is_counted = counted * 2 >= len(entries)
    if not is_counted and (mark := mark_between_sides(lines)) and len(field_names(paragraphs_of(lines))) < 2:
        guess.keys |= {"read_as": "blocks", "separator": mark}
        guess.offer("separator", f"Each card is in two parts, round a line {excerpt(mark)}.", _OR_EACH_LINE, AS_LIST)
        return
    if sign := _after_copies(entries):
        guess.keys["separator"] = sign
        guess.offer("separator", f"Each line is split in two at its first {excerpt(sign)}.", "", AS_LIST)
        return
    if _have_bold_names_and_quotations(entries):
        guess.keys["separator"] = "**"
        return
    if are_asked_and_answered(lines) or are_clues_and_answers(lines):
        _offer_blocks(guess, BY_ANSWER, "Each question is one card, with the answer under it on the back.")
        return
    indented = {line.number for line in lines if line.indent}
    is_a_deck_list = sum(bool(entry.copies) for entry in entries if entry.line in indented) * 2 > len(indented)
    if not is_a_deck_list and (separator := what_starts_a_card(lines, guess.file.suffix)):
        _offer_blocks(guess, separator, "Each card has several lines.")
        return
    blocks = blocks_of(lines, guess.file.name)
    above, size = round_of_lines(lines)
    if size and not is_counted and not field_names(blocks):
        if above:
            guess.keys["header"] = str(lines[0].number)
        title = f" {excerpt(lines[0].text)} is left out." if above else ""
        _offer_blocks(guess, f"{size}-lines", f"Each card has {size} lines.{title}")
        return
    if not is_counted and len(blocks) > 1 and are_piles(blocks):
        _split_lines(guess, entries, _PAIR_SEPARATORS)
        return
    if has_spaced_fields(blocks):
        guess.keys |= {"read_as": "blocks", "separator": "space"}
        return
    if counted and is_counted and have_the_same_stats(split := with_a_stat_to_a_line(blocks)):
        if are_unlike_counts(split):
            _offer_blocks(guess, "", "Each block of lines is one card, and its numbers are the card's own.")
            return
        message, hint = "The number on each line is read as its copies.", "Each block may be one card, with its stats."
        guess.doubt("doubtful-shape", message, hint, ("--read-as", "blocks"))
    if counted and is_counted:
        if sum(is_sentence(entry.text) or len(entry.text) > 40 or ". " in entry.text for entry in entries) * 2 > len(
            entries
        ):
            _split_lines(guess, entries, (*_SPACED_SEPARATORS, "\t", "  "))
        return
    if (len(blocks) > 1 and len(field_names(blocks)) > 1) or sum(map(is_question, blocks)) * 2 > len(blocks):
        guess.keys["read_as"] = "blocks"
        return
    if len(blocks) > 1 and all(map(is_asked_in_two_lines, blocks)):
        guess.keys["read_as"] = "blocks"
        if not blocks[1].lines[0].after_gap:
            message = "Every other line is read as the answer to the question above it."
            guess.doubt("doubtful-shape", message, _OR_EACH_LINE, AS_LIST)
        return
    answers = {found[1] for entry in entries if (found := _THEN_AN_ANSWER.fullmatch(entry.text))}
    if len(answers) >= 0.8 * len(entries) > 1:
        guess.keys["separator"] = "?"
        guess.offer("separator", "What follows each question is its answer.", "Or each line is whole.", AS_LIST)
        return
    if have_numbers_in_place(blocks):
        _offer_blocks(guess, EACH_LINE, "Each block of lines is one card.")
        return
    if len(blocks) > 1 and lines_to_a_card(lines):
        guess.keys["read_as"] = "blocks"
        _doubt_blocks(guess)
        return
    titled = [block for block in blocks if is_title_and_text([line.text for line in block.lines])]
    headings = sum(len(block.lines) == 1 and block.lines[0].text.isupper() for block in blocks)
    are_titled = len(blocks) > 1 and len(titled) >= 0.75 * (len(blocks) - min(headings, len(titled) // 2))
    if are_pairs(blocks) and guess.file.suffix != ".md" and (is_for_study(guess) or not are_titled):
        _offer_blocks(guess, EACH_LINE, "Each pair of lines is one card.")
        return
    if guess.file.suffix == ".md" and not are_titled and are_small_sections(blocks):
        _offer_blocks(guess, "", "Each section is one card.")
        return
    if are_titled:
        guess.keys["read_as"] = "blocks"
        is_unsure = len(blocks) < 4 or sum(len(block.lines) for block in blocks) > 3 * len(blocks)
        if is_unsure and guess.file.suffix != ".md":
            _doubt_blocks(guess)
        return
    if sum(BOLD_NAME.fullmatch(entry.text) is not None for entry in entries) >= 0.8 * len(entries) > 1:
        guess.keys["separator"] = "**"
        return
    if are_word_lists(blocks):
        guess.keys["read_as"] = "blocks"
        _doubt_blocks(guess)
        return
    _split_lines(guess, entries, _PAIR_SEPARATORS)


def _after_copies(entries: Sequence[ListEntry]) -> str:
    """The sign that follows a name and its copies on most lines, as in `Oar x2 / Row.`"""
    for sign in _AFTER_COPIES:
        halves = (entry.text.partition(sign) for entry in entries if sign in entry.text and not entry.copies)
        if sum(len(first) < 50 and bool(name_and_copies(first)[1]) for first, *_ in halves) > max(
            2, 0.6 * len(entries)
        ):
            return sign
    return ""


def _have_bold_names_and_quotations(entries: Sequence[ListEntry]) -> bool:
    """Unlike the labels of fields, the names differ."""
    cards = [entry for entry in entries if not entry.text.startswith(">")]
    names = {found["name"] for entry in cards if (found := BOLD_NAME.fullmatch(entry.text))}
    return len(cards) < len(entries) and len(names) >= 0.8 * len(cards) > 1


def _offer_blocks(guess: DeckGuess, separator: str, message: str) -> None:
    guess.keys["read_as"] = "blocks"
    if separator:
        guess.keys["separator"] = separator
    guess.offer("doubtful-shape", message, _OR_EACH_LINE, AS_LIST)


def _doubt_blocks(guess: DeckGuess) -> None:
    message = "Each block of lines is read as one card, with its first line as the name."
    guess.doubt("doubtful-shape", message, _OR_EACH_LINE, AS_LIST)


def _split_lines(guess: DeckGuess, entries: Sequence[ListEntry], separators: Sequence[str]) -> None:
    texts = [entry.text for entry in entries]
    if any(map(CLOZE.search, texts)):  # their colons part nothing
        return
    odd = (sign for sign in _ODD_SIGNS if sum(_divides(sign, text) for text in texts) >= 0.9 * len(texts))
    plain = (sign for sign in _NO_PUNCTUATION if sum(text.count(sign) == 1 for text in texts) >= 0.9 * len(texts))
    usual = (separator for separator in separators if follows_names(separator, texts))
    if len(texts) > 1 and (separator := next(odd, "") or next(usual, "") or next(plain, "")):
        guess.keys["separator"] = separator if separator.strip() else NAME_OF_SEPARATOR[separator]
        message = f"Each line is split in two at its first {excerpt(separator) if separator.strip() else 'gap'}."
        if all(separator in text for text in texts) and separator not in (": ", ":", "-"):
            guess.note("separator", message, "To keep the lines whole, add --read-as list.")
        else:
            guess.offer("separator", message, "It may be a part of the words.", AS_LIST)


def _divides(sign: str, text: str) -> bool:
    """Not as in `Pay $5` or `Card #7`."""
    before, _, after = text.partition(sign)
    return bool(before and after) and sign not in after and before.endswith(" ") == after.startswith(" ")


def follows_names(separator: str, texts: Sequence[str]) -> bool:
    if separator == "-" and sum(text.partition("-")[2].count(" ") > 2 for text in texts) < 0.7 * len(texts):
        return False  # as in X-ray
    if separator == ":" and any(TIME_OF_DAY.search(text) or text.partition(":")[2].startswith("//") for text in texts):
        return False
    names = {text.partition(separator)[0] for text in texts if separator in text}
    return sum(len(name) <= 40 and not is_sentence(name) for name in names) >= 0.8 * len(texts)
