"""A workbook's zip file, read as streams of XML events within one budget, so that a zip bomb costs little."""

import io
import zipfile
from collections.abc import Iterator
from xml.parsers import expat

from punchboard.kit import limits
from punchboard.kit.packed import BOUNDED_METHODS, PICTURE_FOLDERS, part_key
from punchboard.problems import Fault, Source

OPEN, CLOSE, TEXT = range(3)
Event = tuple[int, str, dict[str, str]]  # its kind; the tag without its prefix, or the text; the attributes

_NONE: dict[str, str] = {}
_CHUNK = 16_384
_LONGEST_TAG = 1_000_000
_DEEPEST = 200
_MOST_PARTS = 50_000


def damaged(file: str) -> Fault:
    hint = "Open it in a spreadsheet program, and save it again as .xlsx, .ods or .csv."
    return Fault("bad-workbook", f"{file} is damaged, or is not a workbook that Punchboard reads.", hint, Source(file))


def whole_attribute(attributes: dict[str, str], name: str, default: int) -> int:
    """Some programs write an attribute that they have no value for, and leave it blank."""
    text = attributes.get(name, "").strip()
    return int(text) if text else default


class Archive:
    def __init__(self, data: bytes, file: str) -> None:
        self.file = file
        limits.enforce(data.count(b"PK\x01\x02"), _MOST_PARTS, "parts in the workbook", Source(file))
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._parts = {part_key(part.filename): part for part in self._zip.infolist()}
        self._bytes = self._elements = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    @property
    def pictures(self) -> int:
        return sum(name.startswith(PICTURE_FOLDERS) and not name.endswith("/") for name in self._parts)

    def elements(self, name: str) -> Iterator[tuple[str, dict[str, str]]]:
        return ((tag, attributes) for kind, tag, attributes in self.events(name) if kind == OPEN)

    def events(self, name: str) -> Iterator[Event]:
        part, source = self._parts[name.lower()], Source(self.file)
        if part.compress_type not in BOUNDED_METHODS:
            raise damaged(self.file)
        limits.enforce(part.file_size, limits.WORKBOOK_BYTES, "bytes in the workbook once it is unpacked", source)
        found: list[Event] = []
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = lambda tag, attributes: found.append((OPEN, tag.rpartition(":")[2], attributes))
        parser.EndElementHandler = lambda tag: found.append((CLOSE, tag.rpartition(":")[2], _NONE))
        parser.CharacterDataHandler = lambda text: found.append((TEXT, text, _NONE))
        parser.StartDoctypeDeclHandler = self._refuse_entities
        depth = tag_bytes = 0
        with self._zip.open(part) as stream:
            while True:
                chunk = stream.read(_CHUNK)
                parser.Parse(chunk, not chunk)
                kinds = [event[0] for event in found]
                depth += kinds.count(OPEN) - kinds.count(CLOSE)
                tag_bytes = 0 if found else tag_bytes + len(chunk)  # read since the last event
                if depth > _DEEPEST or tag_bytes > _LONGEST_TAG:
                    raise damaged(self.file)
                self._bytes += len(chunk)
                self._elements += kinds.count(OPEN)
                limits.enforce(self._bytes, limits.WORKBOOK_BYTES, "bytes in the workbook once it is unpacked", source)
                limits.enforce(self._elements, limits.WORKBOOK_ELEMENTS, "XML elements in the workbook", source)
                yield from found
                found.clear()
                if not chunk:
                    return

    def _refuse_entities(self, *_: object) -> None:
        raise damaged(self.file)
