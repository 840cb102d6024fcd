"""A PDF file's objects. This is the one module that reaches beneath ReportLab's public canvas.

The canvas has no shaped text, drops transparency and gradients from forms, and decodes each PNG to compress it again.
"""

import zlib
from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

from reportlab.pdfbase import pdfdoc

_PDFDOC: Any = pdfdoc
_VERSION = (1, 6)


class PdfDocument:
    """Values are PDF source text (a reference is such text), numbers, lists and dicts.

    Each object is written as soon as it is known. Left to ReportLab, it would be in memory three times over.
    """

    def __init__(self, title: str, language: str = "") -> None:
        self._file = _PDFDOC.PDFDocument(invariant=1, pdfVersion=_VERSION)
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
        self._out = BytesIO()
        self._out.write(_PDFDOC.PDFFile(_VERSION).format(self._file))

    def _register(self, thing: Any) -> str:
        name = self._file.Reference(thing).name
        reference = "{} {} R".format(*self._file.idToObjectNumberAndVersion[name])
        self._names[reference] = name
        return reference

    def add(self, entries: Mapping[str, Any]) -> str:
        """A reference to a new dictionary."""
        self.fill(reference := self.reserve(), entries)
        return reference

    def stream(self, entries: Mapping[str, Any], data: bytes) -> str:
        """A reference to a new stream, compressed unless `entries` says how it already is."""
        if "Filter" not in entries:
            entries, data = {**entries, "Filter": "/FlateDecode"}, zlib.compress(data, 2)
        self._file.updateSignature(str(zlib.crc32(data)))
        self.fill(reference := self.reserve(), entries, data)
        return reference

    def reserve(self) -> str:
        """A reference to an object that is not known until the last page is."""
        return self._register(_Written({}))

    def fill(self, reference: str, entries: Mapping[str, Any], data: bytes | None = None) -> None:
        self._file.idToOffset[self._names[reference]] = self._out.tell()
        head = _source(entries if data is None else {**entries, "Length": len(data)})
        self._out.write(f"{reference.removesuffix('R')}obj\n{head}\n".encode("ascii"))
        if data is not None:
            self._out.writelines((b"stream\n", data, b"\nendstream\n"))
        self._out.write(b"endobj\n")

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
        file, out = self._file, self._out
        file.info.invariant = 1
        root, info = file.Reference(file.Catalog), file.Reference(file.info)
        names: list[str] = []
        # ReportLab's own objects are left, and writing one may add another.
        while name := file.numberToId.get(len(names) + 1):
            names.append(name)
            if name not in file.idToOffset:
                file.idToOffset[name] = out.tell()
                out.write(_PDFDOC.PDFIndirectObject(name, file.idToObject[name]).format(file))
        table = _PDFDOC.PDFCrossReferenceTable()
        table.addsection(0, names)
        trailer = _PDFDOC.PDFTrailer(startxref=out.tell(), Size=len(names) + 1, Root=root, Info=info, ID=file.ID())
        out.writelines((table.format(file), trailer.format(file)))
        return out.getvalue()


def text(string: str) -> str:
    """A PDF string that can hold anything."""
    return f"<FEFF{string.encode('utf-16-be', 'replace').hex()}>"


class _Written(_PDFDOC.PDFObject):  # type: ignore[misc]
    """One of our dictionaries, where ReportLab must hold it."""

    def __init__(self, entries: Mapping[str, Any]) -> None:
        self._bytes = _source(entries).encode("ascii")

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
