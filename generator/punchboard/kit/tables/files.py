"""A table's file -> a Table, whichever kind of file it is."""

from collections.abc import Mapping

from punchboard.kit import limits
from punchboard.kit.folder import Folder
from punchboard.kit.nodes import source_of
from punchboard.kit.tables.delimited import read_delimited
from punchboard.kit.tables.encodings import decode_quietly
from punchboard.kit.tables.headers import split_header
from punchboard.kit.tables.lists import NO_ROLES, list_file_draft
from punchboard.kit.tables.rows import DataTable, RawTable, finish
from punchboard.problems import Fault, Problems, Source, excerpt

_LISTS = (".yaml", ".yml", ".json")
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
SUFFIXES = (".csv", ".tsv", ".tab", ".txt", *_WORKBOOKS, *_LISTS)

_OTHER_FILES = {
    (b"\xd0\xcf\x11\xe0",): "an old Excel workbook (.xls), or one that is locked with a password",
    (b"<!doctype html", b"<html"): "a web page",
    (b"<?xml",): "an XML file",
    (b"{\\rtf",): "a rich text document",
    (b"%pdf-",): "a PDF",
}


def read_table(
    folder: Folder,
    name: str,
    problems: Problems,
    *,
    sheet: str = "",
    encoding: str = "",
    roles: Mapping[str, str] = NO_ROLES,
    counted: bool = True,
) -> DataTable:
    """Raises Fault if the file cannot be read at all, and records every other fault in `problems`."""
    path = folder.find(name, "table")
    file = folder.name_of(path)
    data = folder.read(name, limits.TABLE_BYTES, "table")
    _refuse_other_files(data, file)
    if data.startswith(b"PK\x03\x04") or path.suffix.lower() in _WORKBOOKS:
        from punchboard.kit.tables.workbook import workbook_draft

        raw = workbook_draft(data, file, sheet, roles, problems, counted)
    else:
        text, note = decode_quietly(data, file, problems, encoding)
        raw = _text_draft(text, file, sheet, roles, problems, counted)
        if note:
            raw.notes.append(f"encoding {note}")
    return finish(raw, roles, problems, counted=counted, noted=True)


def _text_draft(
    text: str, file: str, sheet: str, roles: Mapping[str, str], problems: Problems, counted: bool
) -> RawTable:
    if file.lower().endswith(_LISTS):
        return list_file_draft(text, file, sheet, roles, problems, counted)
    if sheet:
        message = f"{file} has no tabs, so the sheet {excerpt(sheet)} is ignored."
        problems.warning("unknown-sheet", message, source_of(sheet, Source(file)), "Leave the sheet out.")
    return split_header(read_delimited(text, file, roles, problems), roles, problems, counted)


def _refuse_other_files(data: bytes, file: str) -> None:
    start = data[:200].lstrip().lower()
    for marks, what in _OTHER_FILES.items():
        if start.startswith(marks):
            hint = "Save the table from a spreadsheet program as .xlsx, .ods or .csv, with no password."
            raise Fault("not-a-table", f"{file} is {what}, which Punchboard cannot read.", hint, Source(file))
