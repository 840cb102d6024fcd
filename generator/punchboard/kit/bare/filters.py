"""The rows of a bare table that look like cards, and are sums, unused, or struck out."""

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile
from pathlib import PurePosixPath

from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.phrases import words
from punchboard.kit.bare.profile import ColumnProfile
from punchboard.kit.tables.grid import cells_filled
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.vocabulary import NO, TOTAL, is_number
from punchboard.problems import counted, excerpt

_AVERAGE = re.compile(
    r"(?i)(?:averages?|avg\.?|mean|median|durchschnitt|mittelwert|moyenne|promedio|média)(?: (?:cost|value|power))?:?"
)
_STRUCK_OUT = re.compile(r"(#|//) ?[^\W\d_]")
_STATUSES = words("status state stage statut estado stato")
_CUT = words("cut removed retired deprecated scrapped rejected deleted dropped obsolete archived gestrichen supprimé")

Row = Sequence[str]


def guess_filter(
    guess: DeckGuess, raw: RawTable, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]
) -> None:
    if name := roles.get("name"):
        conditions = [*_footer(guess, raw, name, roles.get("count")), *_struck_out(guess, name)]
        if conditions:
            guess.keys["filter"] = " and ".join(conditions)
    _offer_to_cut(guess, raw, columns)


def guess_faceless(
    guess: DeckGuess, raw: RawTable, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]
) -> None:
    """Among two-sided cards, an entry with nothing to print only holds what the others share."""
    if "front" not in roles or "back" not in roles:
        return
    printed = [each for each in columns if each.reference not in guess.keys.get("hide", ())]
    faceless = [row for row in raw.rows if not (row[roles["front"].index] or row[roles["back"].index])]
    if faceless and all(any(row) and not any(row[each.index] for each in printed) for row in faceless):
        guess.keys["filter"] = "front != '' or back != ''"
        message = f"Left out, with nothing on either side: {counted(len(faceless), 'row')}."
        guess.note("unused-rows", message, "To print one, give it a front.")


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
        return not _words_in(row) or _is_a_sum(row)

    footer = list(takewhile(is_no_card, reversed(raw.rows[1:])))
    averages = [cell for row in footer if _is_a_sum(row) for cell in row if _AVERAGE.fullmatch(cell)]
    unused = [row for row in footer if not _words_in(row)]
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
        message = f"The last {counted(len(unused), 'row')} have no name and no words, so they are left out."
    guess.note("unused-rows", message, "To print one, give it a name and some text.")
    return [f"name != {each!r}" for each in dict.fromkeys(names)]


def _struck_out(guess: DeckGuess, name: ColumnProfile) -> list[str]:
    """A generator passes over a line that starts as a comment does."""
    struck = {cell: found[1] for cell in name.distinct if name.index == 0 and (found := _STRUCK_OUT.match(cell))}
    # One small word after # is a hashtag, or a symbol.
    if not 0 < len(struck) * 3 <= len(name.distinct) or any(cell[0] == "#" and cell[1].islower() for cell in struck):
        return []
    message = f"Rows such as {excerpt(next(iter(struck)))} start as comments do, and are left out."
    guess.note("unused-rows", message, "To print one, delete that sign.")
    return [f"not name.startswith({sign!r})" for sign in sorted(set(struck.values()))]


def _offer_to_cut(guess: DeckGuess, raw: RawTable, columns: Sequence[ColumnProfile]) -> None:
    deck = PurePosixPath(guess.file.name).stem
    for column in (each for each in columns if each.name in _STATUSES and each.key.isascii()):
        cut = [cell for cell in column.distinct if cell.isalpha() and words(cell) & _CUT]
        if cut and len(cut) < len(column.distinct) and guess.alone and "." not in deck and "=" not in deck:
            conditions = [*filter(None, [guess.keys.get("filter")]), *(f'{column.key} != "{cell}"' for cell in cut)]
            rows = sum(row[column.index] in cut for row in raw.rows)
            message = f"{counted(rows, 'row')} with {excerpt(cut[0])} under {column.label} will be printed too."
            mend = ("--set", f"components.{deck}.filter={' and '.join(conditions)}")
            guess.propose("cut-rows", message, "They may be out of the game.", mend)
