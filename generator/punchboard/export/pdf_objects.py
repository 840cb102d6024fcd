"""A PDF file's objects. This is the one module that reaches beneath ReportLab's public canvas.

The canvas has no shaped text, drops transparency and gradients from forms, and decodes each PNG to compress it again.
"""

import zlib
from collections.abc import Mapping, Sequence
from typing import Any

from reportlab.pdfbase import pdfdoc

_PDFDOC: Any = pdfdoc


class Document:
    """Values are PDF source text, numbers, lists, dicts and references."""

    def __init__(self, title: str) -> None:
        self._file = _PDFDOC.PDFDocument(invariant=1, pdfVersion=(1, 6))
        info = self._file.info
        info.title, info.creator, info.author, info.subject = title, "Punchboard", "", ""
        catalogue = self._file.Catalog
        catalogue.ViewerPreferences = _converted({"PrintScaling": "/None"})
        catalogue.Outlines = None
        self._pages = self._file.Reference(self._file.Pages)

    def add(self, entries: Mapping[str, Any]) -> Any:
        """A reference to a new dictionary."""
        return self._file.Reference(_converted(entries))

    def stream(self, entries: Mapping[str, Any], data: bytes) -> Any:
        """A reference to a new stream, compressed unless `entries` says how it already is."""
        if "Filter" not in entries:
            entries, data = {**entries, "Filter": "/FlateDecode"}, zlib.compress(data, 4)
        self._file.updateSignature(str(zlib.crc32(data)))
        return self._file.Reference(_PDFDOC.PDFStream(_converted(entries), data))

    def reserve(self) -> Any:
        """A reference to an object that is not known until the last page is."""
        return self.add({})

    def fill(self, reference: Any, entries: Mapping[str, Any], data: bytes | None = None) -> None:
        filled = _converted(entries)
        self._file.idToObject[reference.name] = filled if data is None else _PDFDOC.PDFStream(filled, data)

    def page(self, entries: Mapping[str, Any]) -> Any:
        reference = self.add({"Type": "/Page", "Parent": self._pages, **entries})
        self._file.Pages.addPage(reference)
        return reference

    def bookmarks(self, marks: Sequence[tuple[int, str, Any]]) -> None:
        """Each is a level from 0, a title and a destination."""
        root: dict[str, Any] = {"Type": "/Outlines"}
        made = [(self.reserve(), root)]
        open_parents = [(-1, *made[0])]
        by_name = {}
        for level, title, destination in marks:
            while open_parents[-1][0] >= level:
                open_parents.pop()
            _, parent_reference, parent = open_parents[-1]
            reference, entry = self.reserve(), {"Title": text(title), "Parent": parent_reference, "Dest": destination}
            by_name[reference.name] = entry
            if "Last" in parent:
                entry["Prev"], by_name[parent["Last"].name]["Next"] = parent["Last"], reference
            parent.setdefault("First", reference)
            parent["Last"] = reference
            for _, _, above in open_parents:
                above["Count"] = above.get("Count", 0) + 1
            made.append((reference, entry))
            open_parents.append((level, reference, entry))
        for reference, entry in made:
            self.fill(reference, entry)
        self._file.Catalog.Outlines = self._file.idToObject[made[0][0].name]
        self._file.Catalog.Outlines.__InternalName__ = made[0][0].name

    def to_bytes(self) -> bytes:
        self._file.info.invariant = 1
        return bytes(self._file.format())


def text(string: str) -> str:
    """A PDF string that can hold anything."""
    return f"<FEFF{string.encode('utf-16-be', 'replace').hex()}>"


def _converted(value: Any) -> Any:
    if isinstance(value, Mapping):
        dictionary = _PDFDOC.PDFDictionary({key: _converted(entry) for key, entry in value.items()})
        dictionary.multiline = False
        return dictionary
    return _PDFDOC.PDFArrayCompact(map(_converted, value)) if isinstance(value, list | tuple) else value
