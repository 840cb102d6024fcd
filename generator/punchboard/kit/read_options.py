"""How a table's file is to be read: the keys of a component that say so."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from punchboard.problems import Problem

TEXT_SHAPES = ("list", "lines", "blocks", "labelled", "quiz")
TREE_SHAPES = ("nested", "groups", "entries")
READ_AS = ("table", "cells", "columns", "stacked", "merged", *TEXT_SHAPES, *TREE_SHAPES)
NO_HEADER = 0
SEPARATOR_NAMES = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " ", "gap": "  "}
NAME_OF_SEPARATOR = {sign: name for name, sign in SEPARATOR_NAMES.items()}

# The errors that `allow` makes into warnings, each with what is then printed.
ALLOWABLE = {
    "bad-count": "The row is printed once.",
    "bad-print": "The row is printed.",
    "bad-row": "The row is left out.",
    "cell-error": "It is read as it is shown.",
    "duplicate-key": "The later value is used.",
    "extra-cells": "The spare cells are joined to the row's text, or printed after it.",
    "formula": "It is left blank.",
    "loose-syntax": "It is read as it seems to be meant.",
    "missing-picture": "The piece is printed without it.",
    "unclosed-quote": "It prints as typed.",
}


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    sheet: str = ""
    encoding: str = ""
    roles: Mapping[str, str] = field(default_factory=dict)
    counted: bool = True  # its rows are pieces, and not a board's spaces
    read_as: str = "table"
    header: int | None = None  # its line, or NO_HEADER; None to look for it
    header_end: int = 0  # its last line
    lines: tuple[range, ...] = ()  # to read; all, if there are none
    separator: str = ""
    blank_count: int | None = None
    lone_rows: str = ""  # keep, skip, group or join; if blank, they are skipped only beside a count column
    clozes: bool = False  # whether to ask them
    pasted_pictures: bool = False  # whether to read them
    fill_down: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()

    @classmethod
    def of(cls, keys: Mapping[str, Any], counted: bool = True) -> "ReadOptions":
        """From a component's checked keys."""
        separator = keys.get("separator", "")
        return cls(
            sheet=keys.get("sheet", ""),
            encoding=keys.get("encoding", ""),
            roles=keys.get("columns", {}),
            counted=counted,
            read_as=keys.get("read_as", "table"),
            header=keys["header"][0] if "header" in keys else None,
            header_end=keys["header"][1] if "header" in keys else 0,
            lines=keys.get("lines", ()),
            separator=SEPARATOR_NAMES.get(separator.lower(), separator),
            blank_count=keys.get("blank_count"),
            lone_rows=keys.get("lone_rows", ""),
            clozes=keys.get("markup") == "cloze",
            pasted_pictures=keys.get("pasted_pictures", False),
            fill_down=tuple(keys.get("fill_down", ())),
            allow=tuple(keys.get("allow", ())),
            hidden=tuple(keys.get("hide", ())),
        )

    def judged(self, problem: Problem) -> Problem:
        """An error that is allowed becomes a warning, and one that could be says how."""
        if problem.severity != "error" or problem.code not in ALLOWABLE:
            return problem
        if problem.code in self.allow:
            return replace(problem, severity="warning", message=f"{problem.message} {ALLOWABLE[problem.code]}")
        return replace(problem, mend=("--allow", problem.code))
