"""A table's file -> a table, whichever kind of file it is."""

import re
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from punchboard.kit import limits
from punchboard.kit.folder import Folder
from punchboard.kit.nodes import Node, source_of
from punchboard.kit.read_options import NO_HEADER, TEXT_SHAPES, TREE_SHAPES, ReadOptions
from punchboard.kit.tables.cells import row_for_each_cell, row_for_each_column
from punchboard.kit.tables.chosen_lines import with_only
from punchboard.kit.tables.clozes import with_clozes_asked
from punchboard.kit.tables.delimited import (
    check_one_column,
    find_separator,
    read_delimited,
    rows_on_one_line,
    separator_inside_cells,
    split_again,
)
from punchboard.kit.tables.embedded import without_picture_data
from punchboard.kit.tables.encodings import decode_quietly
from punchboard.kit.tables.grid import CellGrid
from punchboard.kit.tables.headers import split_header
from punchboard.kit.tables.lists import list_file_table, parse_tree
from punchboard.kit.tables.merged import with_rows_merged
from punchboard.kit.tables.rows import DataTable, RawTable, finish
from punchboard.kit.tables.script_reader import SCRIPT_SUFFIXES, is_a_literal, parse_script
from punchboard.kit.tables.sections import with_rows_joined, with_sections
from punchboard.kit.tables.unknown_endings import tree_syntax
from punchboard.problems import Fault, Problem, Problems, Source, excerpt

if TYPE_CHECKING:
    from punchboard.kit.tables.workbook import Workbook

_TREES = (".yaml", ".yml", ".json", ".jsonc", ".json5", ".jsonl", ".ndjson", ".toml", ".xml")
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
LIST_SUFFIXES = (".txt", ".text", ".md", ".list", ".lst", ".dec", ".dck", ".deck", ".mwdeck", ".dat", ".cards", ".ini")
# Scripts are read too, but are not among these, since `pull` may write over any of these.
SUFFIXES = (".csv", ".tsv", ".tab", ".psv", *LIST_SUFFIXES, *_WORKBOOKS, *_TREES)

_OTHER_FILES = {
    (b"\xd0\xcf\x11\xe0",): "an old Excel workbook (.xls), or one that is locked with a password",
    (b"<!doctype html", b"<html"): "a web page",
    (b"{\\rtf",): "a rich text document",
    (b"%pdf-",): "a PDF",
    (b"mse_version:", b"mse version:"): "a set of Magic Set Editor",
}

_Parsed = TypeVar("_Parsed")


def read_table(folder: Folder, name: str, problems: Problems, options: ReadOptions | None = None) -> DataTable:
    """Raises Fault if the file cannot be read at all, and records every other fault in `problems`."""
    return TableFile(folder, name).table(options or ReadOptions(), problems)


class TableFile:
    """Parses its file only once, however many readings of it are tried."""

    def __init__(self, folder: Folder, name: str, data: bytes | None = None) -> None:
        """With `data`, the file need not be on the disk."""
        path = folder.find(name, "table") if data is None else folder.root / name
        self.folder, self.name = folder, folder.name_of(path)
        self.suffix = path.suffix.lower() or ".txt"
        self._data = folder.read(name, limits.TABLE_BYTES, "table") if data is None else data
        _refuse_other_files(self._data, self.name)
        self.is_workbook = self._data.startswith(b"PK\x03\x04") or self.suffix in _WORKBOOKS
        self._syntax = "" if self.suffix in (*SUFFIXES, *SCRIPT_SUFFIXES) else tree_syntax(self._data)
        is_xml = ".xml" in (self.suffix, self._syntax)
        if not is_xml and tree_syntax(self._data) == ".xml":
            raise Fault("not-a-table", f"{self.name} is an XML file.", "End its name in .xml.", Source(self.name))
        self.is_text = not (self.is_workbook or is_xml) and self.suffix not in (*_TREES, *SCRIPT_SUFFIXES)
        self._is_script = self.suffix in SCRIPT_SUFFIXES or (self.suffix in LIST_SUFFIXES and is_a_literal(self._data))
        self.is_tree = not self.is_workbook and (self.suffix in _TREES or self._is_script or bool(self._syntax))
        self._parsed: dict[Hashable, tuple[Any, Problems]] = {}

    def table(self, options: ReadOptions, problems: Problems) -> DataTable:
        found = Problems()
        try:
            return finish(self.raw(options, found), options, found, noted=True)
        finally:
            problems.extend(self._on_its_tab(options.judged(problem), options) for problem in found)

    def raw(self, options: ReadOptions, problems: Problems) -> RawTable:
        self._check_suits(options)
        if options.read_as == "stacked":
            return self._stacked(options, problems)
        if self.is_workbook:
            raw = self.workbook.raw(options, problems)
        else:
            as_tree = options.read_as in TREE_SHAPES or not self.is_text
            raw = self._from_tree(options, problems) if as_tree else self._from_text(options, problems)
            if note := self._decoded(options, problems)[1]:
                raw.notes.append(f"encoding {note}")
        if options.lone_rows == "group" and raw.spreadsheet:
            raw = with_sections(raw)
        if options.lone_rows == "join" and raw.spreadsheet:
            raw = with_rows_joined(raw)
        if options.read_as == "merged":
            raw = with_rows_merged(raw)
        if options.clozes:
            raw = with_clozes_asked(raw)
        if options.read_as == "columns":
            return row_for_each_column(raw)
        return row_for_each_cell(raw) if options.read_as == "cells" else raw

    @cached_property
    def workbook(self) -> "Workbook":
        from punchboard.kit.tables.workbook import Workbook

        return Workbook(self._data, self.name)

    def text(self, options: ReadOptions, problems: Problems) -> str:
        text = self._decoded(options, problems)[0]
        if not options.lines:
            return text
        key = ("lines", options.encoding, options.lines)
        return self._once(key, lambda found: with_only(options.lines, text, self.name, found), problems)

    def tree(self, options: ReadOptions, problems: Problems) -> Node:
        text = self.text(options, problems)
        loose = "loose-syntax" in options.allow
        key = ("tree", options.encoding, options.lines, loose)
        if self._is_script:
            return self._once(key, lambda found: parse_script(text, self.name, found), problems)
        return self._once(key, lambda found: parse_tree(text, self.name, found, loose, self._syntax), problems)

    def separator(self, options: ReadOptions) -> str:
        return options.separator or find_separator(self.text(options, Problems()), self.name, options.roles)

    def grid(self, options: ReadOptions, problems: Problems) -> CellGrid:
        text, separator = self.text(options, problems), self.separator(options)
        if text[:200].lstrip().startswith("╭--"):  # Squib's boxes break a long cell anywhere, even inside a word
            text = re.sub(r" \|[ \r]*+\n ++\| ", "", text)
        text = "\n".join(rows_on_one_line(text, options.separator)) or text
        key = ("grid", options.encoding, options.lines, separator)
        grid = self._once(key, lambda found: read_delimited(text, self.name, separator, found), problems)
        if options.separator and separator_inside_cells(grid, options.roles) == separator:
            return split_again(grid, problems)
        check_one_column(grid, options.roles, problems)
        return grid

    def _on_its_tab(self, problem: Problem, options: ReadOptions) -> Problem:
        """A row's number is not enough to find it by, where several tabs may be read."""
        if not (self.is_workbook and options.sheet and problem.line and problem.file == self.name):
            return problem
        return replace(problem, message=f"Tab {excerpt(options.sheet)}: {problem.message}")

    def _stacked(self, options: ReadOptions, problems: Problems) -> RawTable:
        from punchboard.kit.tables.markdown_tables import markdown_table, tables_in
        from punchboard.kit.tables.stacked import stacked_table
        from punchboard.kit.tables.text_lines import text_lines

        if self.suffix in LIST_SUFFIXES and not self.is_workbook:
            lines = text_lines(self.text(options, problems), self.name)
            if parts := list(tables_in(lines, self.name)):
                return markdown_table(parts, self.name, options.sheet)
        return stacked_table(self.raw(replace(options, read_as="table", header=NO_HEADER), problems))

    def _from_tree(self, options: ReadOptions, problems: Problems) -> RawTable:
        tree = self.tree(options, problems)
        if options.read_as in TREE_SHAPES:
            from punchboard.kit.tables.nested import nested_table

            return nested_table(tree, self.name, options, problems)
        return list_file_table(tree, self.name, options, problems)

    def _from_text(self, options: ReadOptions, problems: Problems) -> RawTable:
        if options.sheet:
            message = f"{self.name} has no tabs, so the sheet {excerpt(options.sheet)} is ignored."
            source = source_of(options.sheet, Source(self.name))
            problems.warning("unknown-sheet", message, source, "Leave the sheet out.")
        if options.read_as in ("table", "cells", "columns", "merged"):
            return split_header(self.grid(options, problems), options, problems)
        from punchboard.kit.tables.plain_text import plain_table

        return plain_table(self.text(options, problems), self.name, options)

    def _check_suits(self, options: ReadOptions) -> None:
        suiting = ["table", "cells", "columns", "stacked", "merged"]
        if self.is_tree:
            suiting += TREE_SHAPES
        if self.is_text:
            suiting += TEXT_SHAPES
        if options.read_as not in suiting:
            message = f"{self.name} cannot be read as '{options.read_as}'."
            raise Fault("bad-value", message, f"Read it as one of: {', '.join(suiting)}.", Source(self.name))

    def _decoded(self, options: ReadOptions, problems: Problems) -> tuple[str, str]:
        def decode(found: Problems) -> tuple[str, str]:
            text, note = decode_quietly(self._data, self.name, found, options.encoding)
            return without_picture_data(text) if self.suffix == ".md" else text, note

        return self._once(("text", options.encoding), decode, problems)

    def _once(self, key: Hashable, parse: Callable[[Problems], _Parsed], problems: Problems) -> _Parsed:
        """What `parse` gave the first time, with what it reported then."""
        if key not in self._parsed:
            found = Problems()
            try:
                self._parsed[key] = parse(found), found
            finally:
                problems.extend(found)
        parsed: _Parsed = self._parsed[key][0]
        problems.extend(self._parsed[key][1])
        return parsed


def _refuse_other_files(data: bytes, file: str) -> None:
    start = data[:200].removeprefix(b"\xef\xbb\xbf").lstrip().lower()
    for marks, what in _OTHER_FILES.items():
        if start.startswith(marks):
            hint = "Save the table from a spreadsheet program as .xlsx, .ods or .csv, with no password."
            raise Fault("not-a-table", f"{file} is {what}, which Punchboard cannot read.", hint, Source(file))
