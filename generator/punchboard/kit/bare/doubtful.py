"""The columns that are printed and yet may be only for the designer, and those that are left off and yet may not."""

import re
from collections.abc import Mapping, Sequence

from punchboard.kit.bare.bookkeeping import LeftOff, are_finished_sentences, is_data, is_private, is_technical
from punchboard.kit.bare.column_signs import may_be
from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.making import is_of_the_making, is_worked_out, trailing_asides
from punchboard.kit.bare.of_play import is_among_stats, is_for_players, is_of_play, rules_of
from punchboard.kit.bare.phrases import less_language, pointers, words
from punchboard.kit.bare.profile import ColumnProfile
from punchboard.kit.bare.restated import is_coded, is_often_said, is_stat, is_worded, restates
from punchboard.kit.bare.sides import headed_sides
from punchboard.kit.bare.symbol_columns import holds_symbols
from punchboard.kit.bare.two_meanings import is_of_the_game
from punchboard.kit.bare.upkeep import has_fractions, is_a_setting, is_a_study_record, is_progress
from punchboard.kit.column_shapes import CLASSES, COLOUR_KEYS, Shape, continues_text, is_forbidden_words, shape_of
from punchboard.kit.tables.vocabulary import NO, length
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Mend

_FEWEST_ROWS = 4
_MOST_STRAY_TAGS = 3
_LONG_ASIDE = 150  # characters, as of rulings or advice beside the text of a card
_MOST_SHOWN = 4  # by one command, so that they are likely to fit
_FOR_DEALING = words("weight priority pool unlock order ordre orden ordem ordine reihenfolge chance rate seed")
_OF_A_GAME_TOO = words("status state source object style sound book")
_CREDITS = words("author autor auteur autore creator createdby credit credits")
_MAKERS = _CREDITS | words("artist designer")
_OF_THE_FILE = words("chars calc page sort order row no nr num pack position sum total collector code rotate old")
_OF_MAKING = words(
    "abbr abbrev abbreviation kürzel style estilo stil stile code código codice ref sku tmp internal dev meta wiki "
    "example sample personal private mode variant format"
)
_OF_DESIGN = words(
    "purpose design designed strategy synergy synergies counterplay reason reasoning why concept mechanic mechanics "
    "inspired analog analogue equivalent zweck"
)
_OF_AN_EARLIER_CARD = words("original old previous formerly based replaces")
_UNNAMED = lazy_pattern(r"(?:column|spalte|colonne|columna|field)\d+")
_SHORT_CODE = lazy_pattern(r"(?=.*[A-Z])[A-Z\d]{2,4}")
_TOKEN = lazy_pattern(r"[A-Za-z][A-Za-z\d]*(?:_[A-Za-z\d]+)+|[a-z]{2,}(?:-[a-z][a-z\d]+)+")
_JOINED = lazy_pattern(r"[a-z][A-Z]")
_VARIABLE = lazy_pattern(r"[a-z]+(?:_[a-z]+)+|[A-Za-z][a-z]+(?:[A-Z][a-z]+)+")
_SENTENCE = lazy_pattern(r"[A-Z][a-z]*(?: [\w',]+){3,40}[.!?]")
_RUN_TOGETHER = lazy_pattern(r"[a-z]{9,}")
_CODED = lazy_pattern(
    r"[a-z]|[a-z]+(?:_[a-z0-9]+)+|[a-z]+(?:[A-Z][a-z]+)+|(?:[A-Z][a-z]+){2,}|[A-Za-z]+[-_]\d+|[A-Z][a-z]+\d|\d{4}-\d\d-\d\d|(?=.*\d\d)(?=.*[A-Z]{2})[A-Z\d-]{5,}"
)


def offer_to_hide(
    guess: DeckGuess, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile], left_off: LeftOff
) -> None:
    hidden = [column for column in columns if column.reference in guess.keys.get("hide", ())]
    hidden += [each for each in columns if each.key in roles and each.reference in left_off.guessed]  # as name_2
    others = [
        column
        for column in columns
        if column.cells and column not in (*hidden, *roles.values()) and not left_off.is_shown(column)
    ]
    rules = rules_of(columns, roles)
    # A run of yes-or-no columns is the game's keywords.
    doubts_tags = bool(hidden) and sum(shape_of(column.cells) == Shape.TAG for column in others) <= _MOST_STRAY_TAGS
    stats = [
        each for each in others if each.is_numbers and len(each.distinct) == 1 and is_among_stats(each, columns, roles)
    ]
    doubtful = [each for each in others if each not in stats and _is_doubtful(each, roles, rules, doubts_tags)]
    doubtful = [each for each in doubtful if not holds_symbols(each, ())]
    sides = headed_sides(others, roles)
    has_two_ends = {"left", "right"} <= {column.name for column in others}
    if not (sides or has_two_ends or roles.keys() & {"name", "text", "front", "art"}):
        return
    # Where there is some bookkeeping there is often more, under headers that nobody could foresee.
    has_words = not sides and "text" in roles and is_worded(roles["text"])
    if has_words and (hidden or doubtful or guess.file.is_tree):
        doubtful = [each for each in others if each in doubtful or _is_a_variable(each, rules)]
    kinds = {each.words[:-1] for each in others if each.words[-1:] == ("type",) and each not in doubtful} - {()}
    doubtful = [each for each in doubtful if not (each.is_numbers and each.words[:-1] in kinds)]  # as in "2 wood"
    doubtful += _asides(others, roles, rules)
    if "text" in roles and "name" in roles and sum(is_forbidden_words(each.as_column) for each in others) > 1:
        doubtful.append(roles["text"])  # it may give the word away
    if not guess.file.is_tree:
        doubtful += [each for each in others if is_worked_out(each, columns)]
        doubtful += _workings(others, hidden, roles, rules)
        doubtful += trailing_asides(others, _end_of_the_words(roles, others), rules)
    doubtful += [each for each in others if is_of_the_game(each, [*others, *roles.values()])]
    doubtful = [
        each for each in dict.fromkeys(doubtful) if each not in sides and not is_forbidden_words(each.as_column)
    ]
    if doubtful:
        message = f"Printed, but perhaps not for players: {_labels(doubtful)}."
        guess.propose("doubtful-column", message, "", _each("--hide", doubtful))


def offer_to_show(
    guess: DeckGuess, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile], left_off: LeftOff
) -> None:
    hidden = [column for column in columns if column.reference in guess.keys.get("hide", ())]
    printed = [column for column in columns if column.cells and column not in hidden]
    guessed = [each for each in hidden if each.reference in left_off.guessed and each.cells and _is_readable(each)]
    text = roles.get("text")
    is_flash = bool(headed_sides([each for each in printed if each not in roles.values()], roles))
    missed = [each for each in guessed if not is_flash and _may_be_missed(each, text, printed, len(columns))]
    missed = [each for each in missed if not (each.words and is_a_setting(each, columns))]
    missed = [each for each in missed if not is_of_the_making(each, columns, "")]
    if not missed and not is_flash:
        missed = [each for each in guessed if _tells_apart(each, printed)][:1]
    varied = [each for each in guessed if not (is_flash and is_a_study_record(each))]
    varied = [each for each in varied if each not in missed and not _is_machinery(each, columns)]
    said = [each for each in varied if text and restates(each, text, len(columns))]
    if missed:
        message = f"Left off, but perhaps for players: {_labels(missed)}."
        guess.propose("missed-column", message, "", _showing(missed))
    varied = [each for each in varied if each not in said]
    # A command that brings back a deck's name should not print the designer's notes too.
    if varied := ([each for each in varied if not is_private(each)] or varied)[:_MOST_SHOWN]:
        message = f"Left off, though not the same on every card: {_labels(varied)}."
        guess.offer("missed-column", message, "", _showing([*missed, *varied]))
    if translated := [each for each in guessed if _is_a_translation(each) and each not in missed][:_MOST_SHOWN]:
        message = f"Left off as translations: {_labels(translated)}."
        guess.offer("missed-column", message, "", _showing(translated))
    if said := said[:_MOST_SHOWN]:
        message = f"Left off, as the text seems to say the same: {_labels(said)}."
        guess.offer("missed-column", message, "", _showing(said))
    others = [each for each in hidden if each.is_pictures and len(each.distinct) > 1 and may_be("art", each)]
    others = [each for each in others if "background" not in each.words]
    if others and "art" in roles and others[0].reference in left_off.guessed:
        message = f"The art is from {roles['art'].label}, though {others[0].label} names pictures too."
        mend = ("--column", f"art={others[0].reference}")
        guess.offer("other-role", message, "A card has one picture.", mend)


def _end_of_the_words(roles: Mapping[str, ColumnProfile], others: Sequence[ColumnProfile]) -> int:
    """The place of the last column that holds the cards' own words."""
    worded = [column for role, column in roles.items() if role in ("name", "text", "flavour", "front", "back")]
    if len(worded) < 2:
        worded += [each for each in others if each.is_prose and each.filled > 0.7]
    return max((each.index for each in (*worded, *headed_sides(others, roles))), default=0)


def _is_a_translation(column: ColumnProfile) -> bool:
    own = less_language(column.words)
    return len(own) < len(column.words) and (bool(own) or column.is_prose)


def _is_machinery(column: ColumnProfile, columns: Sequence[ColumnProfile]) -> bool:
    """Beyond what `_is_readable` rules out: sums, credits, settings and translations."""
    if column.stands_apart or has_fractions(column) or column.name.endswith(COLOUR_KEYS):
        return True
    if not (_CREDITS | _OF_THE_FILE).isdisjoint(column.words):
        return True
    if _is_a_translation(column):
        return True
    return bool(column.words) and (is_a_setting(column, columns) or is_progress(column))


def _asides(others: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile], rules: str) -> list[ColumnProfile]:
    """A designer's own labels, such as `purpose: ramp`, and the small words beside them that no card's text uses."""
    if not rules or "name" not in roles or roles["name"].share(str.islower) > 0.2:
        return []
    said = set(re.findall(r"\w+", rules))
    small = [each for each in others if each.is_short_words and not each.is_yes_or_no and each.share(str.islower) > 0.8]
    unsaid = [each for each in small if not is_of_play(each, rules) and each.share(said.__contains__) < 0.3]
    named = [each for each in others if not each.is_numbers and not _OF_DESIGN.isdisjoint(each.words)]
    unsaid = [each for each in unsaid if each.name not in CLASSES and each.variety < 0.8]
    return [each for each in others if (each in named and not is_of_play(each, rules)) or (named and each in unsaid)]


def _workings(
    others: Sequence[ColumnProfile], hidden: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile], rules: str
) -> list[ColumnProfile]:
    """Designers keep them to the right of the card's own columns, side by side."""
    if "name" not in roles and "text" not in roles:
        return []
    last = max(column.index for role, column in roles.items() if role in ("name", "text", "flavour", "cost", "type"))
    later = [each for each in others if each.index > last and each.header]
    own = [each.index for each in hidden if each.index > last and each.words and _is_for_the_designer(each)]
    has_whole_stats = any(each.is_numbers and not has_fractions(each) for each in others if each.index < last)
    found = [each for each in later if has_whole_stats and has_fractions(each)]
    unknown = [each for each in later if not is_of_play(each, rules) and each not in found]
    if "text" not in roles and any(each.is_prose for each in unknown):  # They are all that the card says.
        return found
    return found + [each for each in unknown if each.is_serial or any(at < each.index for at in own)]


def _is_for_the_designer(column: ColumnProfile) -> bool:
    return is_private(column) or is_progress(column) or is_of_the_making(column, (), "")


def _labels(columns: Sequence[ColumnProfile]) -> str:
    return ", ".join(column.label for column in columns[:8]) + (f" and {len(columns) - 8} more" if columns[8:] else "")


def _each(option: str, columns: Sequence[ColumnProfile]) -> Mend:
    return tuple(word for column in columns for word in (option, column.reference))


def _showing(columns: Sequence[ColumnProfile]) -> Mend:
    """The command must work even if the cards then have more words than room."""
    longest = sum(max(map(length, column.distinct)) for column in columns)
    return (*_each("--show", columns), *(("--overflow", "continue") if longest > _LONG_ASIDE else ()))


def _is_a_variable(column: ColumnProfile, rules: str) -> bool:
    """Both its header and its cells are spelt for a program, as `isToken: false` and `side_code: corp` are."""
    is_spelt_so = _VARIABLE.fullmatch(column.header) and (column.is_numbers or column.is_yes_or_no or is_coded(column))
    return bool(is_spelt_so) and not is_of_play(column, rules)


def _is_readable(column: ColumnProfile) -> bool:
    """Whether a player could make anything of it."""
    if column.is_addresses or column.is_pictures or is_data(column) or column.is_serial or column.only_rises:
        return False
    is_for_art = any(pointer.role in ("art", "count", "id", "back") for pointer in pointers(column.header))
    is_for_us = is_technical(column) and column.name not in _MAKERS and column.share(_SENTENCE.fullmatch) < 0.3
    differs = len(column.distinct) > 1 or column.filled < 0.9
    return differs and not (is_for_us or is_for_art or column.cells[0].startswith("#"))


def _may_be_missed(
    column: ColumnProfile, text: ColumnProfile | None, printed: Sequence[ColumnProfile], width: int
) -> bool:
    if text and restates(column, text, width):  # a program's steps have no sentences in them
        return column.is_structured and column.share(_SENTENCE.search) > 0.3
    if is_private(column) and len(column.sample) > _FEWEST_ROWS and are_finished_sentences(column):
        return True
    if column.is_numbers:
        return _may_be_a_stat(column, text)
    if column.name in _MAKERS:  # a quotation's, or an exhibit's
        return len(printed) < 3
    if column.name in _OF_A_GAME_TOO:
        return text is not None and column.name in " ".join(text.cells).casefold()
    # Words on cards that would otherwise have none.
    texts = [each for each in printed if each is text or each.is_prose]
    alone = [cell for at, cell in enumerate(column.sample) if cell and not any(each.sample[at] for each in texts)]
    has_words = column.is_prose or column.is_structured or column.share(lambda cell: cell.count(" ") > 1) > 0.5
    return has_words and not column.stands_apart and len(alone) > 0.25 * len(column.sample)


def _may_be_a_stat(column: ColumnProfile, text: ColumnProfile | None) -> bool:
    if column.stands_apart or has_fractions(column) or not _OF_THE_FILE.isdisjoint(column.words):
        return False
    if text and text.share(lambda cell: "{" in cell):  # they are put into it
        return False
    if not column.header:
        return column.filled > 0.9 and not (text and is_often_said(column, text))
    is_abridged = any(len(word) < 3 for word in column.words) and len(column.name) != 2
    return not is_abridged and (column.header[0].isupper() or is_stat(column))


def _tells_apart(column: ColumnProfile, printed: Sequence[ColumnProfile]) -> bool:
    """Without it, many cards that differ would be alike."""
    faces = list(zip(*(each.sample for each in printed), strict=True))
    return column.variety < 1 and len(set(zip(faces, column.sample, strict=False))) > 1.3 * len(set(faces))


def _are_tokens(column: ColumnProfile) -> bool:
    """Most of its different cells are spelt as files and style sheets are, whatever its header."""
    cells = list(column.distinct)[:100]
    tokens = [cell for cell in cells if _TOKEN.fullmatch(cell)]
    stems = {cell.partition("-")[0] for cell in tokens}
    is_english = len(stems) == len(tokens) and all(cell.count("-") == 1 and "_" not in cell for cell in tokens)
    return len(tokens) * 2 > len(cells) and not is_english and not any(" " in cell for cell in cells)


def _are_keys(column: ColumnProfile, names: ColumnProfile) -> bool:
    """One small word of its own for each card, where their names have capitals."""
    are_words = column.share(lambda cell: cell.isascii() and cell.islower() and cell[0].isalpha() and " " not in cell)
    return column.filled > 0.9 and column.variety == are_words == 1 and names.share(str.islower) < 0.2


def _dwarfs(column: ColumnProfile, text: ColumnProfile) -> bool:
    is_more_text = "actions" in column.words or any(each.role == "text" for each in pointers(column.header))
    return column.mean_length > max(_LONG_ASIDE, 1.5 * text.mean_length) and not is_more_text


def _is_doubtful(column: ColumnProfile, roles: Mapping[str, ColumnProfile], rules: str, doubts_tags: bool) -> bool:
    if not column.header and column.filled < 0.8 and "name" in roles and roles["name"].header:  # remarks in the margin
        return True
    if not column.header:  # beside a bare sentence, a number or a code with no label
        return "text" in roles and "name" not in roles and (column.is_numbers or is_coded(column))
    has_flavour = "flavour" in roles and bool(roles["flavour"].cells)
    if column.is_prose and "text" in roles and column.words[:-1] == roles["text"].words[:-1] != ():
        return False  # as `Effect on failure` is, beside `Effect on success`
    text = roles.get("text")
    if text and (column.is_structured or (column.is_prose and has_flavour) or _dwarfs(column, text)):
        return not (continues_text(column.as_column) or (column.is_prose and is_of_play(column, "")))
    if text and "name" in roles and column.words and column.words[0] in _OF_AN_EARLIER_CARD and not column.is_numbers:
        return True
    if text and column.name == "language" and column.variety < 0.5:
        return True
    has_plain_names = "name" in roles and not roles["name"].share(_TOKEN.fullmatch)
    if has_plain_names and _are_tokens(column) and not is_for_players(column):
        return True
    is_a_label = column.words[-1:] == ("label",) and len(column.distinct) == 1
    if len(column.sample) < _FEWEST_ROWS or is_for_players(column) or column.header.isdecimal() or is_a_label:
        return False
    if 0 < len(column.words) < 3 and len(column.name) > 1 and column.words[-1] in rules:  # the rules speak of it
        return False
    if (not _OF_MAKING.isdisjoint(column.words) and not column.is_prose) or (
        column.name == "tag" and column.is_numbers
    ):
        return True
    if "name" in roles and column.variety == 1 and column.share(_SHORT_CODE.fullmatch) > 0.8 and not is_stat(column):
        return True
    if (
        "name" in roles
        and _are_keys(column, roles["name"])
        and "type" not in column.words
        and not is_of_play(column, rules)
    ):
        return True
    if column.filled == 1 and len(column.distinct) == 1 and column.is_numbers and not is_stat(column):
        return True
    if column.name in ("n", "num", "no", "nr") and column.is_numbers and column.variety > 0.8 and "id" in roles:
        return True
    if list(column.distinct) == ["1"] and not is_of_play(column, rules):  # a tick, by someone's script
        return True
    if _UNNAMED.fullmatch(column.name) and "name" in roles and not _UNNAMED.fullmatch(roles["name"].name):
        return True
    # Under a header for kinds of card, a remark of its own on each is about its place in the design.
    if rules and column.name in CLASSES and column.variety > 0.9 and column.share(lambda cell: " " in cell) > 0.7:
        return not column.name.startswith(("tag", "sub"))
    if column.is_numbers:
        return bool(rules) and column.header.islower() and not _FOR_DEALING.isdisjoint(column.words)
    if shape_of(column.cells) == Shape.TAG:
        return doubts_tags and not NO.issuperset(cell.casefold() for cell in column.distinct)
    if column.filled == 1 and len(column.distinct) == 1:
        return not is_of_play(column, "")
    # Among sentences, a long word in small letters tells a program which code to run.
    if rules and column.name not in CLASSES and column.share(_RUN_TOGETHER.fullmatch) > 0.6:
        return True
    return column.share(_CODED.fullmatch) > (0.3 if _JOINED.search(column.header) else 0.6)
