"""A text -> its lines that are not blank, for each way of reading it."""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.kit import limits
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Source, counted, excerpt

ANKI_STARTS = ("#separator:", "#html:")  # of a file that Anki exported

_COMMENT = lazy_pattern(r"#(?!\d)|//|;;|<!--.*-->$|!side$")
_RULE = lazy_pattern(r"[-=*~—+─━═]{3,}|%{2,}|```\w*|\[/?list(?:=1)?\]")
_PASTED = lazy_pattern("[-#*:,.]\xa0")  # from a web page, with no-break spaces for all its spaces
_ESCAPED = lazy_pattern(r"(?<!\\)\\(?=[-+!.=])")  # as Google Docs writes Markdown


class TextLine(NamedTuple):
    number: int
    text: str  # trimmed, and never blank
    after_gap: bool  # it is the first line, or follows a blank one
    indent: int = 0


def text_lines(text: str, file: str) -> list[TextLine]:
    limits.enforce(text.count("\n"), limits.TABLE_LINES, "lines in the table", Source(file))
    lines, is_markdown = list[TextLine](), file.lower().endswith(".md")
    for number, typed in enumerate(text.split("\n"), 1):
        if words := typed.strip():
            if " " not in words and _PASTED.search(words):
                words = words.replace("\xa0", " ")
            if "\\" in words and is_markdown:
                words = _ESCAPED.sub("", words)
            indent = len(typed[: typed.index(words[0])].expandtabs(4))
            lines.append(TextLine(number, words, not lines or lines[-1].number < number - 1, indent))
            if len(words) > limits.CELL_CHARACTERS or len(lines) > limits.ROWS:
                limits.enforce(len(words), limits.CELL_CHARACTERS, "characters in a cell", Source(file, number))
                limits.enforce(len(lines), limits.ROWS, "rows in the table", Source(file, number))
    return lines


def passed_over_note(lines: Sequence[TextLine]) -> str:
    listed = ", ".join(excerpt(line.text, 24) for line in lines[:3]) + (", ..." if lines[3:] else "")
    return f"{counted(len(lines), 'line')} taken for headings or comments: {listed}"


def is_comment(text: str) -> bool:
    return _COMMENT.match(text) is not None


def is_rule(text: str) -> bool:
    return _RULE.fullmatch(text) is not None
