"""The fonts for an SVG's text: the kit's and the bundled ones, never the system's."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.bundled import FONTS
from punchboard.kit import limits
from punchboard.kit.folder import Folder
from punchboard.problems import Fault, excerpt

GENERIC_FAMILIES = {
    "sans-serif": "Fira Sans",
    "serif": "Alegreya",
    "cursive": "Alegreya",
    "fantasy": "Bangers",
    "monospace": "Fira Sans",
}
_SUFFIXES = (".ttf", ".otf", ".ttc")
_OUTLINE_IT = "or turn the text into paths (in Inkscape: Path > Object to Path)."


class Lettering(NamedTuple):
    files: tuple[str, ...] = ()
    key: str = ""  # changes when a font of the kit does
    warnings: tuple[Fault, ...] = ()


class _FontFile(NamedTuple):
    path: Path
    families: frozenset[str]
    characters: frozenset[int]


def choose_fonts(roots: list[Element], name: str, folder: Folder) -> Lettering:
    """Raises a Fault if no font has one of the letters. Spells font names in the trees as resvg needs them."""
    runs = [run for root in roots for run in _runs(root, "sans-serif", False)]
    if not runs:
        return Lettering()
    digest, fonts = sha256(), []
    for path, data in _kit_fonts(folder, name):
        digest.update(data)
        fonts.append(_read(path, data))
    fonts += _bundled_fonts()
    for character in dict.fromkeys("".join(text for _, _, text in runs)):
        unseen = character.isspace() or unicodedata.category(character) == "Cf" or character in "\ufe0e\ufe0f"
        if not unseen and not any(ord(character) in font.characters for font in fonts):
            raise Fault(
                "missing-glyph",
                f"No font has '{character}' (U+{ord(character):04X}), which is in the picture '{name}'.",
                f"Put a font that has it in the kit's fonts folder, {_OUTLINE_IT}",
            )
    known = {family.casefold(): family for font in fonts for family in sorted(font.families)} | GENERIC_FAMILIES
    warnings = {}
    for element, families, _ in runs:
        wanted = [family.strip(" '\"") for family in families.split(",")]
        used = next((known[each.casefold()] for each in wanted if each.casefold() in known), "Fira Sans")
        element.set("font-family", f'"{used}"')
        if wanted[0].casefold() not in known:
            warnings[wanted[0]] = Fault(
                "missing-font",
                f"The picture '{name}' asks for the font {excerpt(wanted[0])}, and is printed in {used} instead.",
                f"Put that font in the kit's fonts folder, {_OUTLINE_IT}",
            )
    return Lettering(tuple(str(font.path) for font in fonts), digest.hexdigest(), tuple(warnings.values()))


def _runs(element: Element, families: str, in_text: bool) -> Iterator[tuple[Element, str, str]]:
    """Each element that holds text, with the fonts that it asks for and that text."""
    if element.get("display") == "none":
        return
    if element.get("font-family", "inherit") != "inherit":
        families = element.attrib["font-family"]
    in_text = in_text or element.tag == "text"
    if in_text:
        text = (element.text or "") + "".join(child.tail or "" for child in element)
        if text.strip():
            yield element, families, text
    for child in element:
        yield from _runs(child, families, in_text)


def _kit_fonts(folder: Folder, name: str) -> Iterator[tuple[Path, bytes]]:
    """Those beside game.yaml, beside the picture, and under fonts/."""
    beside = folder.find(name, "picture").parent
    paths = {
        place / file for place in (folder.root, beside) for file in folder.listings.of(place).ending_in(*_SUFFIXES)
    }
    for fonts in folder.listings.of(folder.root).alike("fonts"):
        paths.update(path for path in (folder.root / fonts).rglob("*") if path.suffix.lower() in _SUFFIXES)
    for path in sorted(filter(Path.is_file, paths)):
        # By its name in the kit: on a network share, its whole path would be taken for a web address.
        file = str(path.relative_to(folder.root) if path.is_relative_to(folder.root) else path.absolute())
        yield path.absolute(), folder.read(file, limits.FONT_BYTES, "font")


@cache
def _bundled_fonts() -> list[_FontFile]:
    # resvg takes a missing letter from the first font that has it.
    paths = sorted(FONTS.glob("*/*.ttf"), key=lambda path: (path.parent.name != "fira-sans", path.parts))
    return [_read(path, path.read_bytes()) for path in paths]


def _read(path: Path, data: bytes) -> _FontFile:
    import uharfbuzz

    face = uharfbuzz.Face(data)
    family = face.get_name(uharfbuzz.OTNameIdPredefined.TYPOGRAPHIC_FAMILY)
    family = family or face.get_name(uharfbuzz.OTNameIdPredefined.FONT_FAMILY)
    return _FontFile(path, frozenset([family] if family else []), frozenset(face.unicodes))
