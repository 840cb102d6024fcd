"""Formatting inside a workbook's cells. Emphasis becomes markup, and text that is struck out is left out."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from punchboard.kit.tables.encodings import composed
from punchboard.kit.tables.names import column_letter
from punchboard.kit.tables.rows import RawTable
from punchboard.problems import Problems, Source, excerpt


class Emphasis(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False
    script: str = ""  # sup or sub


class CellRun(NamedTuple):
    """A stretch of a cell's text in one style."""

    text: str
    emphasis: Emphasis


FormattedCells = Mapping[int, Mapping[int, Sequence[CellRun]]]  # by row, then column


def changes_the_text(runs: Sequence[CellRun]) -> bool:
    """A cell that is bold or italic throughout is only the spreadsheet's own styling."""
    styles = {run.emphasis for run in runs if run.text.strip()}
    return len(styles) > 1 or any(style.struck or style.script for style in styles)


def apply_formatting(raw: RawTable, formatted: FormattedCells, problems: Problems) -> None:
    """Rewrite the rows' formatted cells. Headers are names, and stay as they are."""
    if not formatted:
        return
    positions = {letter: position for position, letter in enumerate(raw.letters)}
    rows, sources = [], []
    for plain, source in zip(raw.rows, raw.sources, strict=True):
        row, struck = list(plain), []
        for column, runs in formatted.get(source.line or 0, {}).items():
            position = positions.get(column_letter(column))
            if position is not None:
                row[position] = composed(_markup(runs))
                struck += [run.text for run in runs if run.emphasis.struck and run.text.strip()]
        if struck:
            _warn_of_struck(" ".join(struck), any(row), source, problems)
        if any(row):
            rows.append(row)
            sources.append(source)
    raw.rows, raw.sources = rows, sources


def _warn_of_struck(text: str, row_is_kept: bool, source: Source, problems: Problems) -> None:
    what = excerpt(text) if row_is_kept else f"The row {excerpt(text)}"
    message = f"{what} is struck out in the spreadsheet, so it is left out."
    problems.warning("struck-text", message, source, "Delete it, or take the strikethrough off to print it.")


def _markup(runs: Sequence[CellRun]) -> str:
    kept = _without_struck(runs)
    visible = [run.emphasis for run in kept if run.text.strip()]
    all_bold = all(emphasis.bold for emphasis in visible)
    all_italic = all(emphasis.italic for emphasis in visible)

    def tags_of(run: CellRun) -> list[str]:
        tags = []
        if run.emphasis.bold and not all_bold:
            tags.append("b")
        if run.emphasis.italic and not all_italic:
            tags.append("i")
        if run.emphasis.script:
            tags.append(run.emphasis.script)
        return tags

    parts = [_tagged("".join(run.text for run in alike), tags) for tags, alike in groupby(kept, tags_of)]
    return "".join(parts).strip()


def _without_struck(runs: Sequence[CellRun]) -> list[CellRun]:
    """A word that is taken out leaves one space, not two."""
    kept: list[CellRun] = []
    after_struck = False
    for text, emphasis in runs:
        if after_struck and kept and kept[-1].text.endswith((" ", "\n")):
            text = text.lstrip(" ")
        if text and not emphasis.struck:
            kept.append(CellRun(text, emphasis))
        after_struck = emphasis.struck
    return kept


def _tagged(text: str, tags: Sequence[str]) -> str:
    """Spaces at either end stay outside the tags, where they can be trimmed."""
    words = text.strip()
    if not words:
        return text
    opening = "".join(f"<{tag}>" for tag in tags)
    closing = "".join(f"</{tag}>" for tag in reversed(tags))
    return text.replace(words, opening + words + closing, 1)
