"""What a column's header and cells suggest that it could be for."""

import re
from collections.abc import Callable, Sequence

from punchboard import bundled
from punchboard.kit.bare import bookkeeping, restated
from punchboard.kit.bare.phrases import Pointer, pointers, words
from punchboard.kit.bare.profile import ColumnProfile
from punchboard.kit.bare.symbol_columns import OF_THE_RULES
from punchboard.kit.column_shapes import are_instructions, continues_text
from punchboard.kit.picture_search import as_a_path, names_a_picture
from punchboard.kit.schema import hyphenated
from punchboard.kit.tables.names import squashed
from punchboard.kit.tables.vocabulary import NO, POSSIBLE_COUNTS, copies_in
from punchboard.lazy_patterns import lazy_pattern

MOST_COPIES = 30
_MOST_EVER = 1000  # copies; where most rows have more, they are figures, such as how many were built
# Beside a role's word, these say that the column is about something else: "Artist name", "Text colour".
DECOYS = words(
    "your back reverse set deck pack file artist author player user folder color colour size font style position "
    "total max min old previous original alt sub secondary parent target upgrade upgraded purchase"
)
_COUNT_DECOYS = words(
    "word words char character letter player players dice die turn use uses draw pick token owned answers blanks "
    "antworten lücken spieler würfel réponses joueurs respuestas jugadores"
)
# How a quiz program, or Anki, is to ask a question.
_QUESTION_FORMS = words(
    "multiple boolean multiplechoice truefalse tf mc mcq single singlechoice cloze basicandreversedcard basicreversed"
)
SERIALS = words(
    "no nr pk num cardno cardnr cardnumber cardnum serial indice order ordre orden ordem reihenfolge lfdnr "
    "番号 编号 序号 번호"
)
_NOT_THE_ART = OF_THE_RULES | words("back artist set frame border overlay")
_HONORIFICS = words("mr mrs ms miss mx dr prof rev col capt herr frau mme mlle sr sra")
_CODES = words("code código codice cardcode")
_CLAUSE = lazy_pattern(r"[^\s,;]+(?: [^\s,;A-Z]+){2,}.*", re.DOTALL)
_KEY = lazy_pattern(r"[a-z][\w.-]*|\w[^\W_]*+_\w++", re.ASCII)
_NUMBER_IN_A_SUIT = lazy_pattern(r"[A-Za-z]-?\d{1,3}|\d{1,2}[A-Za-z]")
_TEXT_FILE = lazy_pattern(r"(?i)\S+\.(?:txt|md|html?)")
_NO_IDS = words("bid aid raid paid acid void grid fluid liquid droid asteroid")
_LETTERED_SERIAL = lazy_pattern(r"[A-Za-z]{0,4}[-_]?\d+")


def is_numbered_side(column: ColumnProfile) -> bool:
    return column.is_numbers and column.words[-1] in ("a", "1")


def is_description(column: ColumnProfile) -> bool:
    return Pointer("text", True) in pointers(column.header) and restated.is_worded(column)


def are_clauses(column: ColumnProfile) -> bool:
    """Rules are often typed with no full stop. A list has commas, and a title has capitals."""
    return column.variety > 0.7 and column.share(_CLAUSE.fullmatch) > 0.6


def are_amounts_in_words(column: ColumnProfile) -> bool:
    return column.is_short_words and column.share(has_digits) >= 0.6


def has_a_twin(column: ColumnProfile, columns: Sequence[ColumnProfile]) -> bool:
    """`Meaning upright` has, in `Meaning reversed`, and `Fail` in `Pass`. Each then needs its label."""
    beside = (each for each in columns if abs(each.index - column.index) == 1 and each.header)
    if column.header and any(each.filled > 0.5 and are_instructions(each.cells) for each in beside):
        return True
    alike = [each for each in columns if each.words[:-1] == column.words[:-1] != () and each.mean_length > 16]
    return len(alike) > 1 and column.words[-1].isalpha()


def first_line_of(column: ColumnProfile, columns: Sequence[ColumnProfile]) -> ColumnProfile:
    """Of a text that runs from `Line 1` to `Line 4`, only the last may end as a sentence does."""
    if not continues_text(column.as_column):
        return column
    return next(each for each in (*columns, column) if each.words[:-1] == column.words[:-1])


def opens(column: ColumnProfile, prose: Sequence[ColumnProfile]) -> bool:
    """Whether it comes first, says the most, and is not the first of a numbered run."""
    is_longest = all(column.mean_length > 1.3 * other.mean_length for other in prose if other is not column)
    return column.index < 2 and column is prose[0] and len(column.words) == 1 and column.filled > 0.9 and is_longest


def spells_out(key: ColumnProfile, column: ColumnProfile) -> bool:
    if key.share(_NUMBER_IN_A_SUIT.fullmatch) > 0.9 and (column.index < key.index or _is_next(key, column)):
        return _are_names(column)
    is_a_name = any(pointer.role == "name" for pointer in pointers(column.header)) or column.name == "label"
    reads_better = key.share(_KEY.fullmatch) > 0.9 and column.share(_KEY.fullmatch) < 0.5
    return is_a_name and reads_better and column.filled > 0.9 and may_be("name", column) and column.is_short_words


def names_every_card(column: ColumnProfile, titles: ColumnProfile) -> bool:
    return column.index < titles.index and _are_names(column)


def _are_names(column: ColumnProfile) -> bool:
    is_whole = column.filled > 0.9 and column.variety > 0.9
    return is_whole and column.is_short_words and not restated.is_coded(column) and may_be("name", column)


def _is_next(key: ColumnProfile, column: ColumnProfile) -> bool:
    """As the model is, after `Card` with 1a and 1b."""
    return column.index == key.index + 1 and key.name not in ("name", "title") and not are_clauses(column)


def has_digits(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def numbers_the_rows(column: ColumnProfile) -> bool:
    if column.name in SERIALS or (column.name in ("card", "q") and "#" in column.header):
        is_lettered = column.variety == 1 and not column.is_numbers and column.share(_LETTERED_SERIAL.fullmatch) == 1
        are_many = column.is_numbers and column.variety > 0.7 and len(column.cells) > 7 and not column.holds_counts(20)
        return column.is_serial or column.only_rises or is_lettered or are_many
    if column.name in _CODES and column.variety == 1 and column.mean_length <= 16:
        return column.share(lambda cell: " " not in cell and has_digits(cell) and not cell.isdecimal()) == 1
    if column.index == 0 and column.name.endswith("id") and column.name not in _NO_IDS and column.variety == 1:
        return column.share(_LETTERED_SERIAL.fullmatch) == 1
    is_named_so = len(column.name) < 3 or column.name in (*POSSIBLE_COUNTS, "card")
    if column.index or not is_named_so or column.name in ("hp", "vp", "xp", "lv"):
        return False
    return column.is_serial or ((len(column.name) < 3 or column.name == "card") and column.only_rises)


def names_faces(column: ColumnProfile, is_a_template: Callable[[str], bool]) -> bool:
    files = [cell for cell in column.distinct if cell.lower().endswith((".yaml", ".yml"))]
    are_ours = any(map(is_a_template, files[:20]))  # then one that is missing is a slip, to be reported

    def is_face(cell: str) -> bool:
        is_file = names_a_picture(cell) or (are_ours and cell in files)
        return is_file or cell.lower() in ("none", "no", "-") or hyphenated(cell) in bundled.template_names()

    return all(map(is_face, column.distinct))


def _is_art(cell: str) -> bool:
    """A file, an address or an icon's name, and not a sign or a request to the artist."""
    return bool(names_a_picture(cell) or "://" in cell or re.fullmatch(r"[\w./\\-]+(?: [\w-]+)?", as_a_path(cell)))


def suits(role: str, column: ColumnProfile, usual: bool) -> bool:
    """Whether its cells could play the role. Under a usual header they have the benefit of the doubt."""
    if not column.cells:
        return usual and role not in ("count", "name", "text")
    tests: dict[str, Callable[[], bool]] = {
        "id": lambda: column.mean_length <= 16 and not column.is_pictures,
        "name": lambda: _may_be_name(column, usual),
        "text": lambda: _may_be_text(column, usual),
        "flavour": lambda: (
            usual or column.is_prose or (column.variety > 0.8 and column.share(lambda cell: " " in cell) > 0.6)
        ),
        "count": lambda: _may_be_count(column, usual),
        "cost": lambda: (usual or (column.mean_length < 15 and not column.is_pictures)) and not _are_ticks(column),
        "type": lambda: not are_question_forms(column) if usual else column.is_short_words and not column.is_yes_or_no,
        "art": lambda: _may_be_art(column, usual),
        "print": lambda: (usual or column.is_yes_or_no) and not _says_no_throughout(column),
    }
    return tests[role]()


def _may_be_count(column: ColumnProfile, usual: bool) -> bool:
    are_vast = len(column.cells) > 2 and column.share(lambda cell: (copies_in(cell) or 0) > _MOST_EVER) > 0.5
    return not are_vast and column.share(lambda cell: copies_in(cell) is not None) >= (0.3 if usual else 0.9)


def _may_be_name(column: ColumnProfile, usual: bool) -> bool:
    if _are_honorifics(column) or (column.words[:1] == ("header",) and column.variety <= 0.5):
        return False
    return (column.key == "name" or column.mean_length <= 50) if usual else column.is_short_words


def _are_honorifics(column: ColumnProfile) -> bool:
    return column.name == "title" and column.share(lambda cell: squashed(cell) in _HONORIFICS) > 0.5


def _may_be_text(column: ColumnProfile, usual: bool) -> bool:
    if column.is_numbers or bookkeeping.is_data(column) or column.share(_TEXT_FILE.fullmatch) == 1:
        return False
    return usual or not (column.is_addresses or column.is_pictures)


def _are_ticks(column: ColumnProfile) -> bool:
    return column.is_yes_or_no and column.share(lambda cell: len(cell) > 1) > 0.5


def are_question_forms(column: ColumnProfile) -> bool:
    return all(squashed(cell) in _QUESTION_FORMS for cell in column.distinct)


def _says_no_throughout(column: ColumnProfile) -> bool:
    return all(cell.lower() in NO for cell in column.sample)


def is_german_type(column: ColumnProfile) -> bool:
    """Under `Art`, a few words in capitals that recur, and that name no picture."""
    are_kinds = column.name == "art" and column.is_short_words and column.variety < 0.8 and not column.is_yes_or_no
    is_written = (
        column.share(lambda cell: len(cell) > 3 and not cell.islower() and cell.replace(" ", "").isalpha()) == 1
    )
    return are_kinds and is_written and column.share(lambda cell: hyphenated(cell) in bundled.icon_names()) < 0.8


def _may_be_art(column: ColumnProfile, usual: bool) -> bool:
    named = [cell for cell in column.cells if cell != "#nodraw"]  # CardMaker's blank
    if sum(map(_is_art, named)) * 2 < len(named) or column.is_yes_or_no or is_german_type(column):
        return False
    if usual or column.is_pictures or column.is_addresses:
        return True
    is_headed_so = column.name.startswith(("image", "art", "sprite")) or "icon" in column.name
    is_headed_so |= Pointer("art", True) in pointers(column.header) and restated.is_coded(column)
    return is_headed_so and column.is_short_words and column.mean_length > 2


def may_be(role: str, column: ColumnProfile) -> bool:
    """For a header that says more than the role does."""
    if role == "art":
        are_icons = "icon" in column.words and column.variety > 0.7 and column.filled > 0.7
        are_ours = are_icons and column.share(bundled.icon_names().__contains__) > 0.7
        is_for_more = not _NOT_THE_ART.isdisjoint(column.words)
        return (column.is_pictures or column.is_addresses or are_ours) and not is_for_more
    if role == "id" or not DECOYS.isdisjoint(column.words):
        return False
    if bookkeeping.is_technical(column) or bookkeeping.is_private(column):
        return False
    if role == "count":
        is_filled = column.filled > 0.5 and column.holds_counts(MOST_COPIES)
        is_filled = is_filled and all(pointer.role != "cost" for pointer in pointers(column.header))
        return is_filled and _COUNT_DECOYS.isdisjoint(column.words) and counts_cards(column)
    if role == "name":
        return column.variety > 0.5 and not _are_honorifics(column)
    if role == "text":
        return column.is_prose and words("art image flavor flavour").isdisjoint(column.words)
    if role == "type":
        return column.variety < 0.7 and words("damage attack cost target effect").isdisjoint(column.words)
    if role == "print":
        return not words("print export").isdisjoint(column.words) and words("not dont no").isdisjoint(column.words)
    return True


def counts_cards(column: ColumnProfile) -> bool:
    """ "Count (4 players)" does, but "Arrow count" is a number on the card."""
    first = column.words[-1] if column.words[0] in ("item", "print") else column.words[0]
    return Pointer("count", True) in pointers(first)
