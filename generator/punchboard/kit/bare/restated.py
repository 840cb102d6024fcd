"""The columns that tell a program what a card's text tells its player."""

import re
from collections.abc import Sequence

from punchboard.kit.bare.phrases import words
from punchboard.kit.bare.profile import ColumnProfile
from punchboard.kit.column_shapes import ANSWERS, CLASSES, SAYS_NOTHING
from punchboard.kit.tables.choice_headers import is_choice
from punchboard.kit.tables.names import slug
from punchboard.kit.tables.placeholders import keys_named
from punchboard.kit.tables.vocabulary import NO
from punchboard.lazy_patterns import lazy_pattern

_PARAMETERS = words(
    "effect effects action actions amount target targets targeting arg args op "
    "handler function functions callback logic behavior behaviour destination "
    "effekt ziel effet cible efecto objetivo efeito "
    "alvo effetto acao accion aktion"
)
# Players compare these at a glance, even if the text speaks of them.
_STATS = words(
    "attack atk defence defense def health hp life power toughness strength speed points vp score value level rank "
    "tier cost range duration year"
)
_WIDE = 12  # columns, in a table that was made for a program
_FEWEST_CELLS = 3  # with fewer, a match may be chance
_EFFECTS_PART = lazy_pattern(r"effects?\d?(?:type|kind|value|amount|param|arg|target|code|data)")
_TIMES = lazy_pattern(r"[x×]\d+")
_JOINED = lazy_pattern(r"_|[a-z][A-Z]")
_CODE = lazy_pattern(r"[a-z][\w:.=,;|+-]*|[A-Z][A-Z\d_:.=,;|+-]{2,}|(?:[A-Z][a-z\d]+){2,}|Self|None")


def is_coded(column: ColumnProfile) -> bool:
    """Whether it holds such things as `draw:2` and `DEAL_DAMAGE`, or was a list of settings in a YAML or JSON file."""
    return column.is_structured or column.share(lambda cell: cell.isascii() and _CODE.fullmatch(cell)) > 0.8


def is_stat(column: ColumnProfile) -> bool:
    return column.name in CLASSES or column.name in _STATS or "cost" in column.words


def is_worded(column: ColumnProfile) -> bool:
    """Whether most cards have a few words of it, at least."""
    has_words = column.is_prose or column.share(lambda cell: cell.count(" ") > 1 or not cell.isascii()) > 0.6
    return has_words and column.filled >= 0.6 and not column.is_structured


def placeholder_columns(text: ColumnProfile, columns: Sequence[ColumnProfile]) -> list[ColumnProfile]:
    """Those that the text names in braces. `{gold}` is an icon if a card that names it has no Gold of its own."""
    by_key = {column.key: column for column in columns if column is not text}
    values: dict[str, list[str]] = {}
    for row, sentence in enumerate(text.sample):
        for key in keys_named(sentence, by_key):
            values.setdefault(key, []).append(by_key[key].sample[row])
    cells = [cell for listed in values.values() for cell in listed]
    if any(cell.lower() in ("true", "false", "yes", "no", "x") for cell in cells):  # a tick, which no sentence takes
        return []
    return [by_key[key] for key in values] if cells.count("") + cells.count("0") <= 0.1 * len(cells) else []


def restates(column: ColumnProfile, text: ColumnProfile, width: int) -> bool:
    if not is_worded(text) or column.name in ANSWERS or is_choice(column.header):
        return False
    beside = [sentence for cell, sentence in zip(column.sample, text.sample, strict=True) if cell]
    if beside.count("") > 0.2 * len(beside):  # those cards would say nothing
        return False
    if column.is_structured or (column.name == "amount" and text.share(lambda cell: "{amount}" in cell)):
        return True
    if column.is_prose or is_stat(column) or column.share(_TIMES.fullmatch) == 1:
        return False
    if any(word.startswith("param") for word in column.words):
        return True
    is_parameter = not _PARAMETERS.isdisjoint(column.words) or column.name.endswith("action")
    # In a sheet that people keep by hand, with capitals in its headers, a Target of `self` may be all that says so.
    has_codes = is_coded(column) and (
        column.header[:1].islower() or column.header.isupper() or any(map(_JOINED.search, column.cells))
    )
    if is_parameter and (has_codes or _EFFECTS_PART.match(column.name)):
        return True
    if (
        (column.name in ("effect", "目标", "效果") or column.header == "target")
        and column.is_numbers
        and len(column.cells) > _FEWEST_CELLS
    ):
        return True
    said = [
        _says(sentence, cell)
        for cell, sentence in zip(column.sample, text.sample, strict=True)
        if cell and cell.lower() not in NO and cell.lower() not in SAYS_NOTHING
    ]
    if is_parameter:
        return len(column.sample) > 1 and sum(said) > 0.6 * len(said)
    return len(said) >= (1 if width >= _WIDE else _FEWEST_CELLS) and sum(said) >= 0.9 * len(said)


def is_often_said(column: ColumnProfile, text: ColumnProfile) -> bool:
    pairs = zip(column.sample, text.sample, strict=True)
    said = [_says(sentence, cell) for cell, sentence in pairs if cell not in ("", "0")]
    return sum(said) > 0.4 * len(said)


def _says(sentence: str, cell: str) -> bool:
    if cell.lstrip("+-").isdecimal():
        return cell.lstrip("+-") in re.findall(r"\d+", sentence)
    return len(slug(cell)) > 1 and slug(cell).replace("-", " ") in re.sub(r"[\W_]+", " ", sentence.lower())
