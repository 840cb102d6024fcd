"""Writes a table's file, reads it, and gives the result in a form that is easy to compare."""

import io
import zipfile
from dataclasses import dataclass

import pytest

from punchboard.kit.folder import Folder
from punchboard.kit.tables import DataTable, ReadOptions, read_table
from punchboard.problems import Fault, Problems


@dataclass
class Reading:
    table: DataTable
    problems: Problems

    def column(self, key):
        return [row.cells[key] for row in self.table.rows]

    @property
    def cells(self):
        return [[row.cells[column.key] for column in self.table.columns] for row in self.table.rows]

    @property
    def keys(self):
        return [column.key for column in self.table.columns]

    @property
    def roles(self):
        return {column.role: column.header for column in self.table.columns if column.role}

    @property
    def counts(self):
        return [(row.name, row.count) for row in self.table.rows]

    @property
    def ids(self):
        return [row.id for row in self.table.rows]

    @property
    def faults(self):
        return [(found.severity, found.code, found.line) for found in self.problems if found.severity != "note"]

    @property
    def note(self):
        (note,) = (found for found in self.problems if found.severity == "note")
        return str(note)

    @property
    def said(self):
        return "\n".join(map(str, self.problems))


def read(folder, content, name="cards.csv", **options):
    (folder / name).write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
    problems = Problems()
    return Reading(read_table(Folder(folder), name, problems, ReadOptions(**options)), problems)


def refusal(folder, content, name="cards.csv", **options):
    with pytest.raises(Fault) as caught:
        read(folder, content, name, **options)
    return caught.value


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name).decode("utf-8") for name in archive.namelist()}
