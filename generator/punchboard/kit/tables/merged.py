"""A table that gives each card several rows -> one row for each card."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from punchboard.kit import limits
from punchboard.kit.tables.names import squashed
from punchboard.kit.tables.roles import known_headers
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.vocabulary import USUAL_NAMES, is_number
from punchboard.problems import Source


def with_rows_merged(raw: RawTable) -> RawTable:
    if not raw.rows:
        return raw
    are_fields = len(raw.headers) in (2, 3) and _are_fields([row[-2] for row in raw.rows])
    merged = _from_fields(raw) if are_fields else _from_runs(raw)
    for row, source in zip(merged.rows, merged.sources, strict=True):
        limits.enforce(max(map(len, row)), limits.CELL_CHARACTERS, "characters in a cell", source)
    return merged


def _are_fields(cells: Sequence[str]) -> bool:
    recurring = [cell for cell, uses in Counter(cells).items() if cell and uses > 1]
    return known_headers(recurring, {}) > 1


def _from_fields(raw: RawTable) -> RawTable:
    """Each row holds a header and a cell, perhaps after its card's name. A header that comes again starts a card."""
    lines = list(zip(raw.rows, raw.sources, strict=True))
    if any(row[-2] == raw.headers[-2] != "" for row in raw.rows):
        lines.insert(0, (raw.headers, raw.source))
    cards: list[dict[str, str]] = []
    sources: list[Source] = []
    owner = last = ""
    for (*before, header, cell), source in lines:
        if not any(map(str.isalnum, header)):  # words that ran over, or a rule between cards
            if cards and cell:
                cards[-1][last] = f"{cards[-1][last]} {cell}".strip()
                limits.enforce(len(cards[-1][last]), limits.CELL_CHARACTERS, "characters in a cell", source)
            continue
        named = "".join(before) or owner
        if not cards or header in cards[-1] or named.casefold() != owner.casefold():
            cards.append({"": named} if named else {})
            sources.append(source)
        cards[-1][header], last, owner = cell, header, named
    keys = list(dict.fromkeys(key for card in cards for key in card))
    limits.enforce(len(keys), limits.COLUMNS, "columns in the table", raw.source)
    limits.enforce(len(keys) * len(cards), limits.CELLS, "cells in the table", raw.source)
    has_names = any(squashed(key) in USUAL_NAMES["name"] for key in keys)
    headers = [key or ("id" if has_names else "name") for key in keys]
    rows = [[card.get(key, "") for key in keys] for card in cards]
    return RawTable(headers, rows, sources, raw.source, notes=[*raw.notes, "one cell to a row"], doubts=raw.doubts)


def _from_runs(raw: RawTable) -> RawTable:
    """A row whose name and id are blank, or those of the card above, gives that card another line."""
    naming = (*USUAL_NAMES["name"], *USUAL_NAMES["id"])
    keys = [at for at, header in enumerate(raw.headers) if squashed(header) in naming] or [0]
    runs: list[list[list[str]]] = []
    sources = []
    for row, source in zip(raw.rows, raw.sources, strict=True):
        if runs and all(row[at].casefold() in ("", runs[-1][0][at].casefold()) for at in keys):
            runs[-1].append(row)
        else:
            runs.append([row])
            sources.append(source)
    varying = sorted({at for run in runs for row in run for at, cell in enumerate(row) if _differs(cell, run[0][at])})
    if not varying:
        return replace(raw, rows=[run[0] for run in runs], sources=sources)
    kept = [at for at in range(len(raw.headers)) if at not in varying[1:]]
    headers = [raw.headers[at] for at in kept]
    if varying[1:]:
        has_text = any(squashed(raw.headers[at]) in USUAL_NAMES["text"] for at in kept if at not in varying)
        headers[varying[0]] = "Text 2" if has_text else "Text"
    rows = [[_lines(run, varying, raw.headers) if at == varying[0] else run[0][at] for at in kept] for run in runs]
    letters = [raw.letters[at] for at in kept] if raw.letters else ()
    notes = [*raw.notes, "several rows to a card"]
    return replace(raw, headers=headers, rows=rows, sources=sources, letters=letters, notes=notes)


def _differs(cell: str, first: str) -> bool:
    return cell.casefold() not in ("", first.casefold())


def _lines(run: Sequence[Sequence[str]], columns: Sequence[int], headers: Sequence[str]) -> str:
    """Among other cells, a number keeps its label."""

    def said(row: Sequence[str], at: int) -> str:
        return f"{headers[at]} {row[at]}".strip() if len(columns) > 1 and is_number(row[at]) else row[at]

    return "\n".join(filter(None, (" · ".join(said(row, at) for at in columns if row[at]) for row in run)))
