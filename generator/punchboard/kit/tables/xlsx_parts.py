"""The pieces that an Excel workbook's cells are made from: styles, and text in runs."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import unquote

from punchboard.kit import limits
from punchboard.kit.tables import number_formats
from punchboard.kit.tables.archive import CLOSE, TEXT, Archive, Event, whole_attribute
from punchboard.kit.tables.rich_text import CellRun, Emphasis
from punchboard.lazy_patterns import lazy_pattern

_ESCAPE = lazy_pattern(r"_x((?!D[89A-F])[0-9A-F]{4})_", re.IGNORECASE)
_SWITCHES = {"b": "bold", "i": "italic", "strike": "struck"}
_SCRIPTS = {"superscript": "sup", "subscript": "sub"}
_STYLE_SECTIONS = ("numFmts", "fonts", "cellStyleXfs", "cellXfs", "dxfs")


class CellStyle(NamedTuple):
    number_format: str = "General"
    emphasis: Emphasis = Emphasis()


@dataclass(slots=True)
class CellContents:
    """What is inside a cell or a shared string. None means that it has no such element."""

    value: str | None = None
    formula: str | None = None
    text: str | None = None
    fonts: list[tuple[int, Emphasis | None]] = field(default_factory=list)  # where each run starts; None is the cell's

    def runs(self, cell_emphasis: Emphasis) -> list[CellRun]:
        text = self.text or ""
        fonts = [(0, None), *self.fonts]
        ends = [start for start, _ in self.fonts] + [len(text)]
        return [
            CellRun(unescaped(text[start:end]), emphasis or cell_emphasis)
            for (start, emphasis), end in zip(fonts, ends, strict=True)
        ]


def links_of(archive: Archive, part: str) -> dict[str, tuple[str, str]]:
    """The kind and name of each part that `part` refers to, by id."""
    folder, name = posixpath.split(part)
    links = {}
    for tag, link in archive.elements(posixpath.join(folder, "_rels", f"{name}.rels")):
        if tag == "Relationship":
            target = posixpath.normpath(posixpath.join("/", folder, unquote(link["Target"])))
            links[link["Id"]] = link["Type"].rpartition("/")[2], target.lstrip("/")
    return links


def cell_styles(elements: Iterable[tuple[str, dict[str, str]]]) -> list[CellStyle]:
    """The styles that cells refer to by position."""
    codes = dict(number_formats.BUILT_IN)
    fonts: list[Emphasis] = []
    chosen: list[tuple[int, int]] = []
    section = ""
    for tag, attributes in elements:
        if tag in _STYLE_SECTIONS:
            section = tag
        elif section == "numFmts" and tag == "numFmt":
            codes[whole_attribute(attributes, "numFmtId", -1)] = attributes.get("formatCode", "")[:255]
        elif section == "fonts" and tag == "font":
            fonts.append(Emphasis())
        elif section == "fonts" and fonts:
            fonts[-1] = _with_property(fonts[-1], tag, attributes)
        elif section == "cellXfs" and tag == "xf":
            chosen.append((whole_attribute(attributes, "numFmtId", 0), whole_attribute(attributes, "fontId", 0)))
    by_number = dict(enumerate(fonts))
    return [
        CellStyle(codes.get(code, number_formats.UNKNOWN), by_number.get(font, Emphasis())) for code, font in chosen
    ]


def _with_property(emphasis: Emphasis, tag: str, attributes: dict[str, str]) -> Emphasis:
    if tag == "vertAlign":
        return emphasis._replace(script=_SCRIPTS.get(attributes.get("val", ""), ""))
    if tag in _SWITCHES:
        is_on = attributes.get("val", "1") in ("1", "true", "on")
        return Emphasis(**{**emphasis._asdict(), _SWITCHES[tag]: is_on})
    return emphasis


def read_contents(events: Iterator[Event], until: str) -> CellContents:
    """Reads up to the end of the element that was just opened. A guide to pronunciation (rPh) is not its text."""
    found: dict[str, str] = {}
    fonts: list[tuple[int, Emphasis | None]] = []
    inside, in_guide = "", False
    for kind, name, attributes in events:
        if kind == TEXT:
            # One character too many is enough for the cell to be refused, if it is in the tab that is read.
            if inside and len(found[inside]) <= limits.CELL_CHARACTERS:
                found[inside] += name
        elif kind == CLOSE:
            if name == until:
                break
            inside = ""
            if name == "rPh":
                in_guide = False
        elif name == "rPh":
            in_guide = True
        elif name in ("v", "f", "t") and not in_guide:
            inside = name
            found.setdefault(inside, "")
        elif name == "r":
            fonts.append((len(found.get("t", "")), None))
        elif fonts and name != "phoneticPr":
            start, emphasis = fonts[-1]
            fonts[-1] = start, _with_property(emphasis or Emphasis(), name, attributes)
    return CellContents(found.get("v"), found.get("f"), found.get("t"), fonts)


def unescaped(text: str) -> str:
    if "_x" in text:
        text = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    return text.replace("\r\n", "\n").replace("\r", "\n")
