"""A PDF file's objects. This is the one module that reaches beneath ReportLab's public canvas.

The canvas has no shaped text, drops transparency and gradients from forms, and decodes each PNG to compress it again.
"""

import zlib
from collections.abc import Mapping, Sequence
from typing import Any

from reportlab.pdfbase import pdfdoc

_PDFDOC: Any = pdfdoc


class PdfDocument:
    """Values are PDF source text (a reference is such text), numbers, lists and dicts."""

    def __init__(self, title: str, language: str = "") -> None:
        self._file = _PDFDOC.PDFDocument(invariant=1, pdfVersion=(1, 6))
        info = self._file.info
        title = title.encode(errors="replace").decode()  # a file's name may hold bytes that are no text
        info.title, info.creator, info.author, info.subject = title, "Punchboard", "", ""
        catalogue = self._file.Catalog
        catalogue.ViewerPreferences = _Written({"PrintScaling": "/None"})
        catalogue.Outlines = None
        if language:
            catalogue.Lang = _PDFDOC.PDFString(language)
        self._names: dict[str, str] = {}  # ReportLab's name for each reference
        self._pages = self._register(self._file.Pages)

    def _register(self, thing: Any) -> str:
        name = self._file.Reference(thing).name
        reference = "{} {} R".format(*self._file.idToObjectNumberAndVersion[name])
        self._names[reference] = name
        return reference

    def add(self, entries: Mapping[str, Any]) -> str:
        """A reference to a new dictionary."""
        return self._register(_Written(entries))

    def stream(self, entries: Mapping[str, Any], data: bytes) -> str:
        """A reference to a new stream, compressed unless `entries` says how it already is."""
        if "Filter" not in entries:
            entries, data = {**entries, "Filter": "/FlateDecode"}, zlib.compress(data, 2)
        self._file.updateSignature(str(zlib.crc32(data)))
        return self._register(_Written(entries, data))

    def reserve(self) -> str:
        """A reference to an object that is not known until the last page is."""
        return self.add({})

    def fill(self, reference: str, entries: Mapping[str, Any], data: bytes | None = None) -> None:
        self._file.idToObject[self._names[reference]] = _Written(entries, data)

    def page(self, entries: Mapping[str, Any]) -> str:
        reference = self.add({"Type": "/Page", "Parent": self._pages, **entries})
        self._file.Pages.addPage(reference)
        return reference

    def bookmarks(self, marks: Sequence[tuple[int, str, Any]]) -> None:
        """Each is a level from 0, a title and a destination."""
        root: dict[str, Any] = {"Type": "/Outlines"}
        made = [(self.reserve(), root)]
        open_parents = [(-1, *made[0])]
        entries = {}
        for level, title, destination in marks:
            while open_parents[-1][0] >= level:
                open_parents.pop()
            _, parent_reference, parent = open_parents[-1]
            reference, entry = self.reserve(), {"Title": text(title), "Parent": parent_reference, "Dest": destination}
            entries[reference] = entry
            if "Last" in parent:
                entry["Prev"], entries[parent["Last"]]["Next"] = parent["Last"], reference
            parent.setdefault("First", reference)
            parent["Last"] = reference
            for _, _, above in open_parents:
                above["Count"] = above.get("Count", 0) + 1
            made.append((reference, entry))
            open_parents.append((level, reference, entry))
        for reference, entry in made:
            self.fill(reference, entry)
        self._file.Catalog.Outlines = _PDFDOC.PDFObjectReference(self._names[made[0][0]])

    def to_bytes(self) -> bytes:
        self._file.info.invariant = 1
        return bytes(self._file.format())


def text(string: str) -> str:
    """A PDF string that can hold anything."""
    return f"<FEFF{string.encode('utf-16-be', 'replace').hex()}>"


class _Written(_PDFDOC.PDFObject):  # type: ignore[misc]
    """An object whose bytes are ready. ReportLab's own dictionaries take ten times as long to write."""

    def __init__(self, entries: Mapping[str, Any], data: bytes | None = None) -> None:
        if data is None:
            self._bytes = _source(entries).encode("ascii")
        else:
            head = _source({**entries, "Length": len(data)}).encode("ascii")
            self._bytes = b"%b\nstream\n%b\nendstream" % (head, data)

    def format(self, document: Any) -> bytes:
        return self._bytes


def _source(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, int | float):
        return f"{value:.5f}".rstrip("0").rstrip(".")
    if isinstance(value, list | tuple):
        return f"[{' '.join(map(_source, value))}]"
    return f"<<{''.join([f'/{key} {_source(entry)}' for key, entry in value.items()])}>>"
