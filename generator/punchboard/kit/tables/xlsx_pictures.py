"""Where the pictures of an Excel workbook are: over its cells, in a tab's drawing, or in them, as rich values."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice

from punchboard.kit.tables.archive import CLOSE, OPEN, Archive, whole_attribute
from punchboard.kit.tables.pasted import MOST_ROWS_COVERED, row_under
from punchboard.kit.tables.tab import Pasted
from punchboard.kit.tables.xlsx_parts import links_of

_EMU_IN_A_POINT = 12_700
_ANCHORS = ("oneCellAnchor", "twoCellAnchor")
_LOCAL_IMAGE = "_rvRel:LocalImageIdentifier"


def pictures_over_cells(archive: Archive, drawing: str, height_of: Callable[[int], float]) -> Iterator[Pasted]:
    """`height_of` gives a row's in points."""
    links = links_of(archive, drawing)
    found: dict[str, str] = {}  # of one anchor
    corner = tag = ""
    for kind, name, attributes in archive.events(drawing):
        if kind == OPEN:
            tag = name
            if name in _ANCHORS:
                found = {}
            elif name in ("from", "to"):
                corner = name
            elif name == "ext" and "cy" in attributes:
                found.setdefault("height", attributes["cy"])
            elif name == "blip":
                found.setdefault("link", _link_in(attributes, "embed"))
        elif kind == CLOSE:
            tag = ""
            if name in _ANCHORS and found.get("link") in links:
                yield Pasted(_row_of(found, height_of), int(found["from col"]), links[found["link"]][1])
        elif tag in ("col", "row", "rowOff"):
            found[f"{corner} {tag}"] = found.get(f"{corner} {tag}", "") + name


def _row_of(anchor: Mapping[str, str], height_of: Callable[[int], float]) -> int:
    top, offset = int(anchor["from row"]) + 1, float(anchor.get("from rowOff", 0)) / _EMU_IN_A_POINT
    height = float(anchor.get("height", 0)) / _EMU_IN_A_POINT
    if "to row" in anchor:
        covered = islice(range(top, int(anchor["to row"]) + 1), MOST_ROWS_COVERED)
        height = sum(map(height_of, covered)) - offset + float(anchor.get("to rowOff", 0)) / _EMU_IN_A_POINT
    return row_under(top, offset, height, height_of)


def pictures_in_cells(archive: Archive, parts: Mapping[str, str]) -> dict[int, str]:
    """By the `vm` of a cell, which leads to a picture through four lists. `parts` are the workbook's, by kind."""
    if not parts.keys() >= {"sheetMetadata", "rdRichValue", "rdRichValueStructure", "richValueRel"}:
        return {}
    links = links_of(archive, parts["richValueRel"])
    listed = [_link_in(each, "id") for tag, each in archive.elements(parts["richValueRel"]) if tag == "rel"]
    pictures = {str(at): links[link][1] for at, link in enumerate(listed) if link in links}
    values = list(_rich_values(archive, parts))
    return {
        number: pictures[values[at][_LOCAL_IMAGE]]
        for number, at in _rich_values_of_cells(archive, parts["sheetMetadata"]).items()
        if values[at].get(_LOCAL_IMAGE) in pictures
    }


def _rich_values(archive: Archive, parts: Mapping[str, str]) -> Iterator[dict[str, str]]:
    structures: list[list[str]] = []
    for tag, attributes in archive.elements(parts["rdRichValueStructure"]):
        if tag == "s":
            structures.append([])
        elif tag == "k":
            structures[-1].append(attributes["n"])
    keys: list[str] = []
    texts: list[str] = []
    is_in_value = False
    for kind, name, attributes in archive.events(parts["rdRichValue"]):
        if kind == OPEN and name == "rv":
            keys, texts = structures[whole_attribute(attributes, "s", 0)], []
        elif kind == CLOSE and name == "rv":
            yield dict(zip(keys, texts, strict=False))
        elif kind in (OPEN, CLOSE):
            is_in_value = kind == OPEN and name == "v"
            texts += [""] * is_in_value
        elif is_in_value:
            texts[-1] += name.strip()


def _rich_values_of_cells(archive: Archive, metadata: str) -> dict[int, int]:
    blocks: list[int] = []
    found: dict[int, int] = {}
    number, is_of_values = 0, False
    for tag, attributes in archive.elements(metadata):
        if tag == "rvb":
            blocks.append(int(attributes["i"]))
        elif tag in ("cellMetadata", "valueMetadata"):
            is_of_values = tag == "valueMetadata"
        elif is_of_values and tag == "bk":
            number += 1
        elif is_of_values and tag == "rc":
            found[number] = blocks[int(attributes["v"])]
    return found


def _link_in(attributes: Mapping[str, str], name: str) -> str:
    return next((value for key, value in attributes.items() if key.endswith(f":{name}")), "")
