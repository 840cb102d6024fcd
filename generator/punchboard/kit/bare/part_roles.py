"""Whether a list's words hold a picture, a quotation, a number of copies, a cost or a type."""

import re
from collections.abc import Sequence
from dataclasses import replace

from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.phrases import pointers
from punchboard.kit.bare.sides import RULES_TEXT, is_question
from punchboard.kit.tables.parts_of_cells import (
    BRACKETS,
    EMBEDDED,
    OF_WORDS,
    QUOTED,
    TIMES,
    are_labelled_as_costs,
    with_part_apart,
)
from punchboard.kit.tables.rows import RawTable
from punchboard.problems import Problems, excerpt

_FEWEST_CARDS = 4
_MOST = 20  # copies or coins; a larger number may be a year
_FEW_COPIES = 6  # of the average card; more may be the repeats of an exercise


def guess_parts(guess: DeckGuess, raw: RawTable) -> bool:
    """Gives each that is found a role under `columns`. True if there is any."""
    if guess.options.read_as not in ("list", "blocks"):
        return False
    taken = {*guess.options.roles, *(each.role for header in raw.headers for each in pointers(header))}
    for header, weigh in ((QUOTED, _quotations), (EMBEDDED, _pictures), (TIMES, _copies), (BRACKETS, _brackets)):
        if header not in raw.headers and raw.rows:
            apart = with_part_apart(raw, header)
            if role := weigh(guess, raw, apart, taken):
                guess.keys.setdefault("columns", {})[role] = header
                raw = apart
                taken.add(role)
    return "columns" in guess.keys


def _parts(apart: RawTable) -> list[str]:
    return [row[-1] for row in apart.rows if row[-1]]


def _quotations(guess: DeckGuess, _: RawTable, apart: RawTable, taken: set[str]) -> str:
    """Under a question it is the answer, and with no other words it is the text."""
    worded = [at for at, header in enumerate(apart.headers) if header in OF_WORDS]
    quoting = [[row[at] for at in worded if row[at]] for row in apart.rows if row[-1]]
    are_asides = all(len(cells) > 1 and not is_question(cells[0]) for cells in quoting)
    if guess.file.suffix != ".md" or "flavour" in taken or not (quoting and are_asides):
        return ""
    message = "The lines that start with > are the cards' flavour."
    guess.offer("list-parts", message, "They may be only for you.", ("--hide", QUOTED))
    return "flavour"


def _pictures(_guess: DeckGuess, _raw: RawTable, apart: RawTable, taken: set[str]) -> str:
    found = _parts(apart)
    return "art" if "art" not in taken and len(found) > 1 and not any("\n" in each for each in found) else ""


def _copies(guess: DeckGuess, raw: RawTable, apart: RawTable, taken: set[str]) -> str:
    changed = [(old, new) for old, new in zip(raw.rows, apart.rows, strict=True) if old != new[:-1]]
    if "count" in taken or not changed:
        return ""
    names = [new[0] for new in apart.rows]
    are_sums = any(new[0][-1:].isdecimal() for _, new in changed)
    if are_sums or len(set(names)) < len(names) or sum(int(new[-1]) for _, new in changed) > _FEW_COPIES * len(changed):
        message = f"{excerpt(changed[0][0][0])} is printed once, as it is typed."
        guess.offer("weak-count", message, "It may give the copies.", ("--column", f"count={TIMES}"))
        return ""
    message = f"A name such as {excerpt(changed[0][0][0])} gives the card's copies."
    guess.offer("weak-count", message, "It may be a part of the name.", ("--column", "count=none"))
    return "count"


def _brackets(guess: DeckGuess, raw: RawTable, apart: RawTable, taken: set[str]) -> str:
    cells = _parts(apart)
    if len(cells) < max(_FEWEST_CARDS, 0.7 * len(raw.rows)) or len(raw.headers) < 2:
        return ""
    is_a_cost = are_labelled_as_costs(raw)
    role = "cost" if is_a_cost else _role_of(cells, raw, guess.file.text(replace(guess.options, lines=()), Problems()))
    if not role or role in taken:
        return ""
    message = f"What follows each name in brackets, such as {excerpt(cells[0])}, is read as its {role}."
    if role == "count":
        guess.offer("list-parts", message, "It may be a cost.", ("--column", f"cost={BRACKETS}"))
    elif role == "cost" and not is_a_cost and "count" not in taken:
        guess.doubt("weak-count", message, "It may be the number of copies.", ("--column", f"count={BRACKETS}"))
    else:
        guess.offer("list-parts", message, "It may be a part of the name.", ("--column", f"{role}=none"))
    return role


def _role_of(cells: Sequence[str], raw: RawTable, text: str) -> str:
    if sum(any(" " in cell for cell in row[1:]) for row in raw.rows) * 2 < len(raw.rows):  # as after a crossword's clue
        return ""
    if all(cell.isdecimal() and len(cell) < 3 and int(cell) <= _MOST for cell in cells):
        total = sum(map(int, cells)) + len(raw.rows) - len(cells)
        is_summed = re.search(rf"(?i)total\W*{total}\b|\b{total} (?:cards|in all|total)", text)
        return "count" if is_summed and "0" not in cells else "cost"
    are_rules = sum(bool(RULES_TEXT.search(" ".join(row))) for row in raw.rows) * 3 > len(raw.rows)
    are_kinds = all(cell.replace(" ", "").isalpha() and len(cell) > 3 for cell in cells)
    return "type" if are_rules and are_kinds and len(set(cells)) * 2 <= len(cells) else ""
