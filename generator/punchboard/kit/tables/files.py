"""A table's file -> a Table, whichever kind of file it is."""

import os
from collections.abc import Mapping
from pathlib import Path

from punchboard.kit import limits
from punchboard.kit.folder import Folder
from punchboard.kit.tables.delimited import read_delimited
from punchboard.kit.tables.encodings import decode_quietly
from punchboard.kit.tables.headers import split_header
from punchboard.kit.tables.lists import NO_ROLES, list_draft, parse_list
from punchboard.kit.tables.rows import Table, finish
from punchboard.problems import Problems

_LISTS = (".yaml", ".yml", ".json")
SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".ods", *_LISTS)


def read_table(
    folder: Folder,
    name: str,
    problems: Problems,
    *,
    sheet: str = "",
    encoding: str = "",
    roles: Mapping[str, str] = NO_ROLES,
    counted: bool = True,
) -> Table:
    """Raises Fault if the file cannot be read at all, and records every other fault in `problems`."""
    path = folder.find(name, "table")
    file = Path(os.path.relpath(path, folder.root)).as_posix()
    data = folder.read(name, limits.TABLE_BYTES, "table")
    text, remark = decode_quietly(data, file, problems, encoding)
    if path.suffix.lower() in _LISTS:
        rows, remarks = parse_list(text, file, sheet, problems)
        draft = list_draft(rows, roles, problems)
    else:
        draft = split_header(read_delimited(text, file, roles, problems), roles, problems, counted)
    return finish(draft, roles, problems, counted=counted, noted=True)
