"""Text that is not a table -> rows: a card to each line, or to each block of lines."""

import re
from collections.abc import Sequence

from punchboard.kit.read_options import ReadOptions
from punchboard.kit.tables.block_cells import block_table
from punchboard.kit.tables.labelled import labelled_table
from punchboard.kit.tables.parts_of_cells import with_parts_apart
from punchboard.kit.tables.plain_lists import ListEntry, read_list
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.text_lines import passed_over_note, text_lines
from punchboard.kit.tables.typed_quiz import quiz_table
from punchboard.kit.tables.vocabulary import is_sentence
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Fault, Source

BOLD_NAME = lazy_pattern(
    r"\*\*(?P<name>[^*]{1,60}?):?\*\* *(?:\(?[x×](?P<count>\d{1,3})\)? *)?(?:[:–—]|- )? *(?P<text>.+)"
)
_ASIDE_AFTER_BOLD = lazy_pattern(r"\*\*( \([^()*x×][^()*]{0,20}\))(?=:| [-–—] )")  # it belongs with the name
_DASHES = (" - ", " – ", " — ")
_LOOSE_DASH = lazy_pattern(r"[\w ']{1,30}\w- (?:\w+ ){3}")  # with the space before it missed
_MARKED = (re.compile(r"[-*•>–—] +(\D.*)"), re.compile(r"(.+) #\w*card"))
_MARKED_ANSWERS = (re.compile(r"(?:[–—]|-{1,3}>?) +(.+)"), re.compile(r"\[([^\[\]]+)\]"), re.compile(r"\(([^()]+)\)"))


def plain_table(text: str, file: str, options: ReadOptions) -> RawTable:
    lines = [line for line in text_lines(text, file) if line.number > (options.header or 0)]
    if options.read_as == "blocks":
        raw = _without_marks(block_table(lines, options.separator, file), _MARKED)
    elif options.read_as == "quiz":
        raw = quiz_table(lines, file)
    elif options.read_as == "labelled":
        raw = labelled_table(lines, file)
    elif options.read_as == "lines":
        raw = _from_entries([ListEntry(line.number, line.text) for line in lines], file, options.separator)
    else:
        found = read_list(lines, file)
        raw = _from_entries(found.entries, file, options.separator)
        raw = _without_marks(raw, _MARKED_ANSWERS) if options.separator == "?" else raw
        if found.passed_over:
            raw.notes.append(passed_over_note(found.passed_over))
    if not raw.rows:
        hint = "Type one card on each line. A line that starts with # or // is a comment."
        mend = ("--read-as", "lines") if lines else ()
        raise Fault(
            "empty-table", f"{file} lists no cards." if lines else f"{file} is empty.", hint, Source(file), mend
        )
    return with_parts_apart(raw, options.roles.values())


def _without_marks(raw: RawTable, marks: Sequence[re.Pattern[str]]) -> RawTable:
    """A bullet or the like that is on every cell of a column belongs to the file."""
    for at in range(len(raw.headers) if len(raw.rows) > 2 else 0):
        for marked in marks:
            found = [marked.fullmatch(row[at]) for row in raw.rows]
            if all(found):
                for row, each in zip(raw.rows, filter(None, found), strict=True):
                    row[at] = each[1]
    return raw


def _from_entries(entries: Sequence[ListEntry], file: str, separator: str) -> RawTable:
    texts = [entry.text for entry in entries]
    columns: list[tuple[str, list[str]]] = []
    if separator == "**":
        named = [BOLD_NAME.fullmatch(_ASIDE_AFTER_BOLD.sub(r"\1**", text, count=1)) for text in texts]
        columns.append(("name", [found["name"] if found else "" for found in named]))
        columns.append(("text", [found["text"] if found else text for found, text in zip(named, texts, strict=True)]))
        entries = [
            entry._replace(copies=found["count"]) if found and found["count"] else entry
            for entry, found in zip(entries, named, strict=True)
        ]
    elif separator:
        halves = [_halves(text, separator) for text in texts]
        firsts = [first + mark if mark == "?" else first.strip() for first, mark, _ in halves]
        columns += [("", firsts), ("", [half[2].strip() for half in halves])]
    else:
        columns.append(("text" if _are_sentences(entries) else "name", texts))
    if any(entry.copies for entry in entries):
        columns.append(("count", [entry.copies or "1" for entry in entries]))
    if len({entry.heading for entry in entries}) > 1:
        columns.append(("type", [entry.heading for entry in entries]))
    if any(entry.printing for entry in entries):
        columns.append(("Set", [entry.printing for entry in entries]))
    return RawTable(
        headers=[header for header, _ in columns],
        rows=[list(cells) for cells in zip(*(cells for _, cells in columns), strict=True)],
        sources=[Source(file, entry.line) for entry in entries],
        source=Source(file),
        letters="ABCDE",
        notes=["one card to a line"],
    )


def _halves(text: str, separator: str) -> tuple[str, str, str]:
    """A word processor lengthens some of the dashes that are typed into it."""
    alike = [dash for dash in _DASHES if separator in _DASHES and dash in text]
    if separator == " - " and not alike and _LOOSE_DASH.match(text):
        return text.partition("- ")
    return text.partition(min(alike, key=text.index) if alike and separator not in text else separator)


def _are_sentences(entries: Sequence[ListEntry]) -> bool:
    """A few long names do not turn a deck list's titles into text."""
    if any(len(entry.text) > 70 for entry in entries):
        return True
    wordy = sum(is_sentence(entry.text) or len(entry.text) > 40 for entry in entries)
    share = 0.6 if any(entry.copies for entry in entries) else 0.3
    return wordy > share * len(entries)
