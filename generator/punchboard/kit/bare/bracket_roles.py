"""Whether the brackets after a list's names hold a cost, a type or a number of copies."""

import re
from collections.abc import Sequence
from dataclasses import replace

from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.phrases import pointers
from punchboard.kit.bare.sides import RULES_TEXT
from punchboard.kit.tables.brackets import BRACKETS, bracketed, is_a_cost
from punchboard.kit.tables.rows import RawTable
from punchboard.problems import Problems, excerpt

_FEWEST_CARDS = 4
_MOST = 20  # copies or coins; a larger number may be a year


def guess_brackets(guess: DeckGuess, raw: RawTable) -> bool:
    """Gives them a role under `columns`, if most names have some. True if it did."""
    if guess.options.read_as not in ("list", "blocks") or BRACKETS in raw.headers:
        return False
    cells = list(filter(None, bracketed(raw)))
    if len(cells) < max(_FEWEST_CARDS, 0.7 * len(raw.rows)) or len(raw.headers) < 2:
        return False
    taken = {*guess.options.roles, *(each.role for header in raw.headers for each in pointers(header))}
    role = _role_of(cells, raw, guess.file.text(replace(guess.options, lines=()), Problems()))
    if not role or role in taken:
        return False
    guess.keys["columns"] = {role: BRACKETS}
    message = f"What follows each name in brackets, such as {excerpt(cells[0])}, is read as its {role}."
    if role == "count":
        guess.offer("brackets", message, "It may be a cost.", ("--column", f"cost={BRACKETS}"))
    elif all(map(str.isdecimal, cells)) and "count" not in taken:
        guess.doubt("weak-count", message, "It may be the number of copies.", ("--column", f"count={BRACKETS}"))
    else:
        guess.offer("brackets", message, "It may be a part of the name.", ("--column", f"{role}=none"))
    return True


def _role_of(cells: Sequence[str], raw: RawTable, text: str) -> str:
    if sum(map(is_a_cost, cells)) * 2 > len(cells):
        return "cost"
    if all(cell.isdecimal() and len(cell) < 3 and int(cell) <= _MOST for cell in cells):
        total = sum(map(int, cells)) + len(raw.rows) - len(cells)
        is_summed = re.search(rf"(?i)total\W*{total}\b|\b{total} (?:cards|in all|total)", text)
        return "count" if is_summed and "0" not in cells else "cost"
    are_rules = sum(bool(RULES_TEXT.search(" ".join(row))) for row in raw.rows) * 3 > len(raw.rows)
    are_kinds = all(cell.replace(" ", "").isalpha() and len(cell) > 3 for cell in cells)
    return "type" if are_rules and are_kinds and len(set(cells)) * 2 <= len(cells) else ""
