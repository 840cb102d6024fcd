"""Pages of someone's PDF, copied into ours as forms, so that their text and vectors stay sharp."""

import logging
from io import BytesIO
from typing import Any

from pypdf import PdfReader, generic

from punchboard.draw.pictures.cuttings import PdfCutting
from punchboard.draw.pictures.pdf_file import PdfFile
from punchboard.export.decimals import decimals
from punchboard.export.pdf_objects import PdfDocument

# They draw nothing, and may lead to the whole of the other file or hold an editor's own copy of the art.
_NOT_COPIED = ("/Parent", "/PieceInfo", "/Metadata", "/StructParent", "/StructParents", "/Length")
_PRINTED = 4  # among an annotation's flags
# A form inherits the pen of the page that it is put on, where a page starts with these.
_FRESH_STATE = "0 g 0 G 1 w 0 J 0 j 10 M[]0 d"

logging.getLogger("pypdf").addHandler(logging.NullHandler())  # it remarks on every flaw that it gets round


class PageCopier:
    """Stores each page once, however many cards are cut from it."""

    def __init__(self, document: PdfDocument) -> None:
        self._document = document
        self._readers: dict[str, PdfReader] = {}
        self._pages: dict[tuple[str, int], str | None] = {}
        self._objects: dict[tuple[int, int], str] = {}

    def fill(self, reference: str, cutting: PdfCutting) -> bool:
        """Make `reference` a form that is placed as an image is. False if only a bitmap would look right."""
        key = cutting.file.key, cutting.page
        if key not in self._pages:
            known = dict(self._objects)
            try:
                self._pages[key] = self._page_form(cutting.file, cutting.page)
            except Exception:  # pypdf raises errors of many kinds, on files that PDFium can still draw
                self._pages[key], self._objects = None, known
        if self._pages[key] is None:
            return False
        commands = f"{_FRESH_STATE} {decimals(cutting.matrix, 9)} cm/Page Do"
        resources = {"XObject": {"Page": self._pages[key]}}
        self._document.fill(reference, _form([0, 0, 1, 1], resources), commands.encode("ascii"))
        return True

    def _page_form(self, file: PdfFile, number: int) -> str | None:
        if file.key not in self._readers:
            self._readers[file.key] = PdfReader(BytesIO(file.data))
        reader = self._readers[file.key]
        if reader.is_encrypted or len(reader.pages) != file.page_count or _hides_layers(reader):
            return None
        page = reader.pages[number - 1]
        if _has_printed_annotations(page):
            return None
        entries = _form(self._copied(page.mediabox), self._copied(page.get("/Resources", {})))
        if "/Group" in page:
            entries["Group"] = self._copied(page["/Group"])
        contents = page.get_contents()
        return self._document.stream(entries, b"" if contents is None else contents.get_data())

    def _copied(self, value: Any) -> Any:
        """The value in the terms of PdfDocument."""
        if isinstance(value, generic.IndirectObject):
            return self._copied_object(value)
        if isinstance(value, dict):
            return {_source(key)[1:]: self._copied(entry) for key, entry in value.items() if key not in _NOT_COPIED}
        if isinstance(value, list):
            return [self._copied(entry) for entry in value]
        return _source(value)

    def _copied_object(self, pointer: generic.IndirectObject) -> Any:
        target = pointer.get_object()
        if not isinstance(target, dict):
            return self._copied(target)
        key = id(pointer.pdf), pointer.idnum
        if key not in self._objects:
            self._objects[key] = reference = self._document.reserve()
            # The base class gives a stream as it is stored, still compressed.
            data = generic.StreamObject.get_data(target) if isinstance(target, generic.StreamObject) else None
            self._document.fill(reference, self._copied(target), data)
        return self._objects[key]


def _form(box: Any, resources: Any) -> dict[str, Any]:
    return {"Type": "/XObject", "Subtype": "/Form", "BBox": box, "Resources": resources}


def _source(value: Any) -> str:
    if value is None:
        return "null"
    if isinstance(value, generic.TextStringObject | generic.ByteStringObject):
        return f"<{value.original_bytes.hex()}>"
    written = BytesIO()
    value.write_to_stream(written)
    return written.getvalue().decode("ascii")


def _hides_layers(reader: PdfReader) -> bool:
    """Which layers are off is said by the file and not by the page, so a copy of the page would show them."""
    if "/OCProperties" not in reader.root_object:
        return False
    layers: Any = reader.root_object["/OCProperties"]
    usual = layers["/D"]
    if (usual.get("/OFF")) or usual.get("/BaseState") == "/OFF":
        return True
    usages = [layer["/Usage"] for layer in layers["/OCGs"] if "/Usage" in layer.get_object()]
    return any("/Print" in usage and usage["/Print"].get("/PrintState") == "/OFF" for usage in usages)


def _has_printed_annotations(page: Any) -> bool:
    """Filled-in fields and stamps are no part of a page's own drawing."""
    annotations = [annotation.get_object() for annotation in page.annotations or ()]
    return any(each.get("/Subtype") != "/Link" and each.get("/F", 0) & _PRINTED for each in annotations)
