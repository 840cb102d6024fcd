"""Parts of a list's words that become columns of their own, once `columns` gives them a role.

Each may also be just words, so none is taken apart unasked.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from punchboard.kit.tables.block_cells import name_and_copies
from punchboard.kit.tables.embedded import less_its_picture
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.vocabulary import USUAL_NAMES
from punchboard.lazy_patterns import lazy_pattern

# Their headers.
QUOTED, EMBEDDED, TIMES, BRACKETS = "Quoted", "Embedded", "Times", "Brackets"

OF_WORDS = ("name", "text", "")  # the headers of the columns that parts are taken from
_BRACKETED = lazy_pattern(r"(?P<name>.{1,60}?) ?[(\[{（](?P<words>[^()\[\]{}（）]{1,24})[)\]}）]")
_LABEL_OF_A_COST = lazy_pattern(rf"(?i)^(?:{'|'.join(USUAL_NAMES['cost'])}|costs|coût):? +(?=\d)")

_Split = Callable[[str], tuple[str, str]]  # a cell -> what stays in it, and the part


def with_parts_apart(raw: RawTable, headers: Iterable[str]) -> RawTable:
    """Those of `headers` that name a part, and no column of the file's own."""
    wanted = {header.strip().lower() for header in headers} - {header.lower() for header in raw.headers}
    for header in (QUOTED, EMBEDDED, TIMES, BRACKETS):
        if header.lower() in wanted:
            raw = with_part_apart(raw, header)
    return raw


def with_part_apart(raw: RawTable, header: str) -> RawTable:
    """Its column is the last. A row that was nothing but a quotation or a picture joins the row above."""
    names = [at for at, each in enumerate(raw.headers) if each in ("name", "")][:1]
    places = names if header in (TIMES, BRACKETS) else [at for at, each in enumerate(raw.headers) if each in OF_WORDS]
    split = _split_for(header, raw.source.file)
    rows, sources = list[list[str]](), []
    for typed, source in zip(raw.rows, raw.sources, strict=True):
        halves = {at: split(typed[at]) for at in places}
        part = "\n".join(part for _, part in halves.values() if part)
        if rows and part and not any(rest for rest, _ in halves.values()):
            rows[-1][-1] = f"{rows[-1][-1]}\n{part}".strip()
        else:
            rows.append([*(halves[at][0] if at in halves else cell for at, cell in enumerate(typed)), part])
            sources.append(source)
    if header == TIMES:
        rows = [[*row[:-1], row[-1] or "1"] for row in rows]
    letters = [*raw.letters[: len(raw.headers)], "Z"] if raw.letters else ()
    return replace(raw, headers=[*raw.headers, header], rows=rows, sources=sources, letters=letters)


def are_labelled_as_costs(raw: RawTable) -> bool:
    found = (_BRACKETED.fullmatch(row[0]) for row in raw.rows)
    return sum(bool(each and _LABEL_OF_A_COST.match(each["words"])) for each in found) * 2 > len(raw.rows)


def _split_for(header: str, file: str) -> _Split:
    splits: dict[str, _Split] = {
        QUOTED: _less_quotation,
        EMBEDDED: lambda cell: less_its_picture(cell, file),
        TIMES: name_and_copies,
        BRACKETS: _less_brackets,
    }
    return splits[header]


def _less_quotation(cell: str) -> tuple[str, str]:
    lines = cell.split("\n")
    quoted = [line.lstrip("> ") for line in lines if line.startswith(">")]
    return "\n".join(line for line in lines if not line.startswith(">")), "\n".join(filter(None, quoted))


def _less_brackets(name: str) -> tuple[str, str]:
    found = _BRACKETED.fullmatch(name)
    return (found["name"], _LABEL_OF_A_COST.sub("", found["words"].strip())) if found else (name, "")
