"""The notes on a bare table, in the order in which to read them: what each column became, and then the doubts."""

from dataclasses import replace

from punchboard.kit.model import Kit
from punchboard.kit.tables.chosen_lines import LINES_LEFT_OUT
from punchboard.problems import Problem

_FIRST = ("columns", "left-off", "layout")
_HOW_TO_CHANGE = (
    "Overrule this with --hide HEADER, or --column ROLE=HEADER for name, text, type, cost, count, art, front, back."
)


def with_an_account(kit: Kit) -> Kit:
    """A guess may be wrong in a way that nobody foresaw, so the options that overrule any guess are always named."""

    def place(problem: Problem) -> int:
        if problem.severity == "note" and problem.code in _FIRST:
            return _FIRST.index(problem.code)
        return len(_FIRST) + (problem.severity != "note" or bool(problem.mend))

    has_columns = any(len(deck.columns) > 1 for deck in kit.components.values())
    told = [
        replace(problem, hint=problem.hint or _HOW_TO_CHANGE) if has_columns and problem.code == "columns" else problem
        for problem in sorted(kit.problems, key=place)
        if problem.code != LINES_LEFT_OUT  # They were chosen for the file as it is now.
    ]
    return replace(kit, problems=tuple(told))
