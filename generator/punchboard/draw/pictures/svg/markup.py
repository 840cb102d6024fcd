"""An SVG's bytes into a tree of plain SVG elements, within limits and with nothing else read."""

import re
import zlib
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from punchboard.draw.pictures.formats import damaged, unknown_format
from punchboard.kit import limits
from punchboard.problems import Fault


def parse(data: bytes, name: str) -> Element:
    """Names lose their namespaces, and an editor's own attributes are left out."""
    data = _unpacked(data, name)
    if re.match(rb"(\xef\xbb\xbf)?\s*<(!doctype html|html)", data, re.IGNORECASE):
        raise unknown_format(name, "a web page, not a picture")
    reader = _SvgReader(data, name)
    # Expat opens no file or address by itself.
    parser = expat.ParserCreate()
    parser.buffer_text = parser.specified_attributes = True
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler, parser.EntityDeclHandler = reader.tree.data, reader.entity
    parser.ProcessingInstructionHandler = reader.instruction
    try:
        parser.Parse(data.lstrip(), True)
    except expat.ExpatError as error:
        raise damaged(name, f"is not valid SVG at its line {error.lineno}: {expat.ErrorString(error.code)}") from None
    except (LookupError, ValueError):
        raise damaged(name, "is not saved as UTF-8") from None
    return reader.tree.close()


def serialise(root: Element, **attributes: str) -> str:
    copy = Element("svg", root.attrib | attributes, xmlns="http://www.w3.org/2000/svg")
    copy.extend(root)
    return tostring(copy, "unicode")


def unsupported(name: str, what: str, hint: str = "Save it as plain SVG in a single file, or as PNG.") -> Fault:
    return Fault("unsupported-svg", f"The picture '{name}' {what}, which Punchboard cannot draw.", hint)


def _unpacked(data: bytes, name: str) -> bytes:
    if data.startswith(b"\x1f\x8b"):
        try:
            data = zlib.decompressobj(wbits=31).decompress(data, limits.SVG_BYTES + 1)
        except zlib.error:
            raise damaged(name) from None
    limits.enforce(len(data), limits.SVG_BYTES, f"bytes in {name}")
    return data


class _SvgReader:
    def __init__(self, data: bytes, name: str) -> None:
        self.tree = TreeBuilder()
        self.name = name
        self.ampersands = data.count(b"&")
        self.prefix = ""
        self.depth = self.elements = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if not self.elements:
            if tag.rpartition(":")[2] != "svg":
                raise unknown_format(self.name, "an XML file, but not an SVG")
            self.prefix = tag.removesuffix("svg")
        self.depth += 1
        self.elements += 1
        if self.depth > limits.SVG_DEPTH or self.elements > limits.SVG_ELEMENTS:
            limits.enforce(self.depth, limits.SVG_DEPTH, f"levels of nesting in {self.name}")
            limits.enforce(self.elements, limits.SVG_ELEMENTS, f"elements in {self.name}")
        kept: dict[str, str] = {}
        for key, value in attributes.items():
            if key.endswith(":href"):
                kept.setdefault("href", value.strip())
            elif key == "xml:space" or (":" not in key and key != "xmlns"):
                kept[key] = value.strip()
        self.tree.start(self._plain(tag), kept)

    def end(self, tag: str) -> None:
        self.depth -= 1
        self.tree.end(self._plain(tag))

    def _plain(self, tag: str) -> str:
        tag = tag.removeprefix(self.prefix).removeprefix("svg:")
        return "metadata" if ":" in tag else tag

    def entity(self, _name: str, _is_parameter: bool, value: str | None, *_: str | None) -> None:
        # Illustrator writes entities that are plain text. Nothing needs the other kinds.
        if value is None:
            raise unsupported(self.name, "takes an XML entity from another file")
        if re.search(r"&(?!amp;|lt;|gt;|quot;|apos;)", value):
            raise unsupported(self.name, "has XML entities inside each other")
        limits.enforce(len(value) * self.ampersands, limits.SVG_BYTES, f"bytes of XML entities in {self.name}")

    def instruction(self, target: str, _: str) -> None:
        if target == "xml-stylesheet":
            raise unsupported(self.name, "takes its styles from another file")
