"""An SVG that stands alone: its styles applied, the pictures that it names taken in, and its size known."""

import base64
import posixpath
import re
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element

from punchboard.draw.pictures.formats import SVG, damaged, identify
from punchboard.draw.pictures.raster import load_raster
from punchboard.draw.pictures.svg import values
from punchboard.draw.pictures.svg.cost import Cost, weigh
from punchboard.draw.pictures.svg.markup import parse, serialise, unsupported
from punchboard.draw.pictures.svg.styles import apply_styles
from punchboard.kit import limits
from punchboard.kit.folder import Folder
from punchboard.problems import Fault, excerpt

_UNSEEN = {"metadata", "title", "desc", "style", "script", "animate", "animateTransform", "animateMotion", "set"}
_OUTLINE_IT = "Turn the text into paths (in Inkscape: Path > Object to Path), or save the picture as PNG."
_MOST_NESTED = 4


class SvgDocument(NamedTuple):
    root: Element
    ids: dict[str, Element]
    width: float
    height: float
    nested: "tuple[SvgDocument, ...]"  # every SVG that it shows, at any depth
    cost: Cost


@dataclass
class _Spent:
    """What one picture, and all that it names, has taken so far."""

    name: str
    size: int = 0
    pixels: int = 0
    elements: int = 0
    pictures: dict[str, tuple[str, SvgDocument | None]] = field(default_factory=dict)

    def add(self, size: int = 0, pixels: int = 0, elements: int = 0) -> None:
        self.size, self.pixels, self.elements = self.size + size, self.pixels + pixels, self.elements + elements
        limits.enforce(self.size, limits.SVG_BYTES, f"bytes in {self.name} and the pictures in it")
        limits.enforce(self.pixels, limits.PIXELS, f"pixels in the pictures in {self.name}")
        limits.enforce(self.elements, limits.SVG_ELEMENTS, f"elements in {self.name} and the pictures in it")


def read_document(data: bytes, name: str, folder: Folder) -> SvgDocument:
    try:
        return _read(data, name, folder, _Spent(name), 0)
    except (RecursionError, SyntaxError, MemoryError):  # cssselect2 compiles selectors to Python
        raise unsupported(name, "has styles nested too deeply") from None


def ignored_features(document: SvgDocument) -> list[str]:
    """What a browser would heed, and neither the tracer nor resvg does."""
    found = set()
    for element in (element for each in (document, *document.nested) for element in each.root.iter()):
        clip = element.get("clip-path", "")
        features = {
            "vector-effect": element.get("vector-effect", "none") != "none",
            "pathLength": "pathLength" in element.attrib and element.get("stroke-dasharray", "none") != "none",
            "transform-box": "transform" in element.attrib and element.get("transform-box", "view-box") != "view-box",
            "a CSS shape as a clip-path": "(" in clip and not values.references(clip),
        }
        found |= {feature for feature, used in features.items() if used}
    return sorted(found)


def _read(data: bytes, name: str, folder: Folder, spent: _Spent, depth: int) -> SvgDocument:
    limits.enforce(depth, _MOST_NESTED, f"SVGs inside each other in {spent.name}")
    root = parse(data, name)
    apply_styles(root, name)
    _prune(root, name)
    ids: dict[str, Element] = {}
    inner: dict[Element, SvgDocument] = {}
    for element in root.iter():
        spent.add(elements=1)
        if "id" in element.attrib:
            ids.setdefault(element.attrib["id"], element)
        address = element.attrib.pop("href", "")
        if address.startswith("#") and element.tag not in ("image", "a"):
            element.set("href", address)
        elif address and element.tag in ("image", "feImage"):
            element.attrib["href"], document = _taken_in(address, name, folder, spent, depth)
            if document:
                inner[element] = document
        elif address and element.tag not in ("a", "color-profile", "font-face-uri"):
            raise _elsewhere(address, name)
        for key, value in element.attrib.items():
            for target in values.references(value):
                if not target.startswith("#") and key not in ("href", "cursor") and not key.startswith("data-"):
                    raise _elsewhere(target, name)
    cost = weigh(root, ids, {element: document.cost for element, document in inner.items()}, name)
    nested = {id(each): each for document in inner.values() for each in (document, *document.nested)}
    return SvgDocument(root, ids, *_size(root, name), tuple(nested.values()), cost)


def _elsewhere(address: str, name: str) -> Fault:
    return unsupported(name, f"uses a part of another file, {excerpt(address, 70)}")


def _prune(parent: Element, name: str, shown: bool = True) -> None:
    """Leaves what would be seen, and refuses what neither reader can draw."""
    kept: list[Element] = []
    for child in parent:
        if child.tag not in _UNSEEN and _applies(child, parent) and not (parent.tag == "switch" and kept):
            seen = shown and child.get("display") != "none"
            if child.tag in ("flowRoot", "foreignObject"):
                has_picture = any(True for _ in child.iter("img"))
                if seen and (has_picture or "".join(child.itertext()).strip()):
                    raise unsupported(name, f"has flowed text or HTML (<{child.tag}>)", _OUTLINE_IT)
            elif seen or child.tag != "image":
                _prune(child, name, seen)
                kept.append(child)
                continue
        if child.tail and kept:
            kept[-1].tail = (kept[-1].tail or "") + child.tail
        elif child.tail:
            parent.text = (parent.text or "") + child.tail
    parent[:] = kept


def _applies(element: Element, parent: Element) -> bool:
    languages = [language.strip().partition("-")[0] for language in element.get("systemLanguage", "en").split(",")]
    has_stand_in = parent.tag == "switch" and element.tag == "foreignObject" and element is not parent[-1]
    return "requiredExtensions" not in element.attrib and "en" in languages and not has_stand_in


def _taken_in(address: str, name: str, folder: Folder, spent: _Spent, depth: int) -> tuple[str, SvgDocument | None]:
    """A named picture as a data address, checked like any other, so that resvg opens no file."""
    inline = address[:5].lower() == "data:"
    label = f"{name} (a picture inside it)" if inline else _located(address, name)
    key = address if inline else label
    if key not in spent.pictures:
        try:
            data = _decoded(address, label) if inline else folder.read(label, limits.SVG_BYTES, "picture")
        except Fault as fault:
            raise Fault(fault.code, f"{fault.message} It is used in '{name}'.", fault.hint) from None
        document = None
        if identify(data, label) == SVG:
            document = _read(data, label, folder, spent, depth + 1)
            kind, content = "svg+xml", serialise(document.root).encode("utf-8")
        else:
            raster = load_raster(data, label, lambda: data)
            spent.add(pixels=raster.width * raster.height)
            kind, content, _, _ = raster.encode(raster.width)
        spent.pictures[key] = f"data:image/{kind};base64,{base64.b64encode(content).decode('ascii')}", document
    spent.add(size=len(spent.pictures[key][0]) * 3 // 4)
    return spent.pictures[key]


def _located(address: str, name: str) -> str:
    """The kit's name for a file that the SVG `name` refers to."""
    path = unquote(address).replace("\\", "/")
    path = re.sub(r"^file:(//(localhost)?(?=/))?(/(?=[a-z]:))?", "", path, flags=re.IGNORECASE)
    if path.startswith("//"):
        return f"https:{path}"  # another computer's, so the folder refuses it
    if re.match(r"[a-z][a-z0-9+.-]*:/", path, re.IGNORECASE):
        return path
    return posixpath.normpath(posixpath.join(posixpath.dirname(name.strip().replace("\\", "/")), path))


def _decoded(address: str, label: str) -> bytes:
    head, _, body = address.partition(",")
    try:
        return base64.b64decode(unquote_to_bytes(body) + b"==") if "base64" in head else unquote_to_bytes(body)
    except ValueError:
        raise damaged(label) from None


def _size(root: Element, name: str) -> tuple[float, float]:
    try:
        view = values.view_box(root.attrib)
        given = [root.get(side, "auto") for side in ("width", "height")]
        width, height = (None if re.search("%|auto|em|ex|v[wh]|^$", text) else values.length(text) for text in given)
    except values.Inexact:
        view = width = height = None
    if view and (width is None or height is None):
        scale = width / view.width if width else height / view.height if height else 1
        width, height = view.width * scale, view.height * scale
    if width is None or height is None or not 0 < max(width, height, 1e-6) / 10_000 <= min(width, height):
        raise Fault(
            "picture-size",
            f"The picture '{name}' does not give a usable size.",
            'Give its <svg> tag a viewBox, such as viewBox="0 0 100 100", and no extreme width or height.',
        )
    return width, height
