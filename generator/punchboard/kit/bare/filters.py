"""The rows of a bare table that look like cards, and are sums, unused, or struck out."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.phrases import words
from punchboard.kit.bare.profile import ColumnProfile
from punchboard.kit.tables.grid import cells_filled
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.vocabulary import NO, TOTAL, YES, is_number, whole_number
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Problems, counted, excerpt

_AVERAGE = lazy_pattern(
    r"(?i)(?:averages?|avg\.?|mean|median|durchschnitt|mittelwert|moyenne|promedio|média)(?: (?:cost|value|power))?:?"
)
_STRUCK_OUT = lazy_pattern(r"(#|//) ?[^\W\d_]")
_ANCHOR = lazy_pattern(r"(?m)^ *+(?:- )?(?:[\w-]++: )?&[\w-]++ *\r?$")
_IGNORED = words("ignore ignored exclude excluded disabled noprint dontprint donotprint")
_OF_PLAY_TOO = words("ignore ignored disabled")  # as a card's keyword, where its header was typed for people
_FEWEST_SUMMED = 5  # rows
_STATUSES = words("status state stage statut estado stato")
_CUT = words("cut removed retired deprecated scrapped rejected deleted dropped obsolete archived gestrichen supprimé")

Row = Sequence[str]


def guess_filter(
    guess: DeckGuess, raw: RawTable, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]
) -> None:
    if name := roles.get("name"):
        first = next((role for role in ("name", "type", "id") if roles.get(role) is columns[0]), "")
        first = first or (columns[0].key if columns[0].header and columns[0] not in roles.values() else "")
        footer = _footer(guess, raw, name, roles.get("count")) or _last_sum(guess, raw, columns, roles)
        _require(guess, [*footer, *_struck_out(guess, columns[0], first)])
    _offer_to_cut(guess, raw, columns)


def guess_unwanted(
    guess: DeckGuess, raw: RawTable, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]
) -> None:
    """In a table of any kind: the rows that are ticked under `ignore`, and a last entry that sums up the others."""
    if not raw.spreadsheet and "name" in roles:
        _require(guess, _last_sum(guess, raw, columns, roles))
    for column in (each for each in columns if each.name in _IGNORED and each.is_yes_or_no and each.key.isascii()):
        ticks = [cell for cell in column.distinct if cell.lower() in YES]
        rows = sum(row[column.index] in ticks for row in raw.rows)
        is_of_play = column.header[0].isupper() and column.name in _OF_PLAY_TOO
        if 0 < rows < len(raw.rows) and column not in roles.values() and not is_of_play:
            _require(guess, [f"{column.key} != {tick!r}" for tick in ticks])
            guess.add("hide", column.reference)
            message = f"Left out, with a yes under {column.label}: {counted(rows, 'row')}."
            guess.offer_to_undo("filter", "true", "unused-rows", message, "")


def _require(guess: DeckGuess, conditions: Sequence[str]) -> None:
    earlier = [f"({guess.keys['filter']})"] if "filter" in guess.keys else []
    if conditions:
        guess.keys["filter"] = " and ".join([*earlier, *conditions])


def _last_sum(
    guess: DeckGuess, raw: RawTable, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]
) -> list[str]:
    """A row with no name, or called Total, in which a number is the sum of those above it."""
    rows, name = [row for row in raw.rows if any(row)], roles["name"]
    if len(rows) < _FEWEST_SUMMED or (raw.spreadsheet and "count" in roles):  # the strict reader then finds it
        return []
    *cards, last = rows
    label = last[name.index]
    if raw.spreadsheet and label:  # the strict reader knows a Total
        return []
    if (label and not TOTAL.fullmatch(label)) or len(_words_in(last)) > bool(label):
        return []
    sums = ((sum(whole_number(row[each.index]) or 0 for row in cards), last[each.index]) for each in columns)
    if any(row[name.index] == label for row in cards) or not any(
        0 < total == whole_number(cell) for total, cell in sums
    ):
        return []
    guess.offer_to_undo("filter", "true", "unused-rows", "The last row sums up the others, so it is left out.", "")
    return [f"name != {label!r}"]


def guess_faceless(
    guess: DeckGuess, raw: RawTable, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]
) -> None:
    """An entry with no words of its own only holds what the others share, as a YAML anchor does."""
    worded = [role for role in ("front", "back", "name", "text") if role in roles]
    faceless = [
        (row, source)
        for row, source in zip(raw.rows, raw.sources, strict=True)
        if not any(row[roles[role].index] for role in worded)
    ]
    if not 0 < len(faceless) * 2 <= len(raw.rows):
        return
    printed = [each for each in columns if each.reference not in guess.keys.get("hide", ())]
    are_blank = all(any(row) and not any(row[each.index] for each in printed) for row, _ in faceless)
    lines = guess.file.text(guess.options, Problems()).split("\n") if guess.file.is_tree else []
    starts = [source.line or 1 for _, source in faceless]
    if are_blank or all(_ANCHOR.search("".join(lines[start - 1 : start])) for start in starts):
        guess.keys["filter"] = " or ".join(f"{role} != ''" for role in worded)
        message = f"Left out, with no words of their own: {counted(len(faceless), 'row')}."
        guess.note("unused-rows", message, f"To print one, give it a {worded[0]}.")


def _words_in(row: Row) -> list[str]:
    return [cell for cell in row if cell and not is_number(cell) and cell.lower() not in NO]


def _is_a_sum(row: Row) -> bool:
    found = _words_in(row)
    is_labelled = len(found) == 1 and (_AVERAGE.fullmatch(found[0]) or TOTAL.search(found[0]))
    return bool(is_labelled) and any(map(is_number, row))


def _footer(guess: DeckGuess, raw: RawTable, name: ColumnProfile, count: ColumnProfile | None) -> list[str]:
    """Numbers and tick boxes are often filled down past the last card. The strict reader knows totals, but no more."""

    def is_no_card(row: Row) -> bool:
        if row[name.index]:
            is_a_label = TOTAL.fullmatch(row[name.index]) or _AVERAGE.fullmatch(row[name.index])
            return len(_words_in(row)) == 1 and (bool(is_a_label) or cells_filled(row) == 1)
        return not _words_in(row) or _is_a_sum(row) or row == spare

    # A formula that builds the text leaves its own words in the rows that have no card.
    last = raw.rows[-1] if raw.rows else []
    is_repeated = (
        len(raw.rows) > 3 and last == raw.rows[-2] and not last[name.index] and count and not last[count.index]
    )
    spare = last if is_repeated else None
    footer = list(takewhile(is_no_card, reversed(raw.rows[1:])))
    averages = [cell for row in footer if _is_a_sum(row) for cell in row if _AVERAGE.fullmatch(cell)]
    unused = [row for row in footer if not _words_in(row) or row == spare]
    if not averages and len(unused) < 2:
        return []
    cards = raw.rows[: -len(footer)]
    names = [row[name.index] for row in footer if _is_a_sum(row) or not row[name.index]]
    if "" in names and not all(row[name.index] or _is_a_sum(row) for row in cards):
        return []
    if count and all(row[count.index] or not row[name.index] for row in cards):
        guess.keys["blank_count"] = "0"
    if averages:
        message = f"The table ends with sums of its rows, such as {excerpt(averages[0])}. They are left out."
    else:
        message = (
            f"The last {counted(len(unused), 'row')} have no name and no words of their own, so they are left out."
        )
    guess.offer_to_undo("filter", "true", "unused-rows", message, "To print one, give it a name and some text.")
    return [f"name != {each!r}" for each in dict.fromkeys(names)]


def _struck_out(guess: DeckGuess, first: ColumnProfile, key: str) -> list[str]:
    """A generator passes over a line that starts as a comment does. `key` is the first column's name in a filter."""
    struck = {cell: found[1] for cell in first.distinct if (found := _STRUCK_OUT.match(cell))}
    # One small word after # is a hashtag, or a symbol, unless other rows have it with none.
    are_tags = any(cell[0] == "#" and cell[1].islower() and cell[1:] not in first.distinct for cell in struck)
    if not (key and 0 < first.share(struck.__contains__) <= 1 / 3) or are_tags:
        return []
    message = f"Rows such as {excerpt(next(iter(struck)))} start as comments do, and are left out."
    guess.offer_to_undo("filter", "true", "unused-rows", message, "To print one, delete that sign.")
    return [f"not {key}.startswith({sign!r})" for sign in sorted(set(struck.values()))]


def _offer_to_cut(guess: DeckGuess, raw: RawTable, columns: Sequence[ColumnProfile]) -> None:
    for column in (each for each in columns if each.name in _STATUSES and each.key.isascii()):
        cut = [cell for cell in column.distinct if cell.isalpha() and words(cell) & _CUT]
        conditions = [*filter(None, [guess.keys.get("filter")]), *(f'{column.key} != "{cell}"' for cell in cut)]
        if 0 < len(cut) < len(column.distinct) and (mend := guess.setting("filter", " and ".join(conditions))):
            rows = sum(row[column.index] in cut for row in raw.rows)
            message = f"{counted(rows, 'row')} with {excerpt(cut[0])} under {column.label} will be printed too."
            guess.propose("cut-rows", message, "They may be out of the game.", mend)
