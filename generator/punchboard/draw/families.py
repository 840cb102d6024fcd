"""Families of fonts: the bundled ones, a kit's own, and installed ones that a kit names."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from punchboard import bundled
from punchboard.draw.fonts import Font
from punchboard.kit import limits
from punchboard.kit.folder import Folder, unreadable
from punchboard.kit.font_choice import FONT_OPTION
from punchboard.kit.nodes import source_of
from punchboard.problems import Fault, excerpt, suggest

_SCRIPT_LEADINGS = {
    "Noto Sans Arabic": 1.45,
    "Noto Sans Hebrew": 1.15,
    "Noto Sans Devanagari": 1.35,
    "Noto Sans Thai": 1.4,
}
_INSTALLED_LEADING = 1.3
_SEMIBOLD = 600
_STYLES = {(False, False): "regular", (True, False): "bold", (False, True): "italic", (True, True): "bold_italic"}
_BUNDLED_FILES = {
    "regular": "400Regular",
    "bold": "700Bold",
    "italic": "400Regular_Italic",
    "bold_italic": "700Bold_Italic",
}


class Styled(NamedTuple):
    """A font, and what must be imitated because its family has no file for the style."""

    font: Font
    thicken: bool = False
    slant: bool = False


class _NearestFace(NamedTuple):
    """The face that is nearest to a style."""

    data: bytes
    file: str
    number: int  # within a collection
    bold: bool
    italic: bool


class Family:
    heavy = False  # whether its regular face is as dark as other families' bold
    script_leading = 0.0  # if it is there for a script that other families lack: the line height that this needs

    def __init__(self, name: str) -> None:
        self.name = name
        self._styles: dict[tuple[bool, bool], Styled] = {}

    def style(self, bold: bool, italic: bool) -> Styled:
        if (bold, italic) not in self._styles:
            self._styles[bold, italic] = self._load(bold, italic)
        return self._styles[bold, italic]

    def _find(self, bold: bool, italic: bool) -> _NearestFace:
        raise NotImplementedError

    def _load(self, bold: bool, italic: bool) -> Styled:
        found = self._find(bold, italic)
        font = Font(found.data, found.file, number=found.number)
        if font.axes:
            wanted = {"wght": 700 if bold else 400, "ital": int(italic)}
            axes = {axis: value for axis, value in wanted.items() if axis in font.axes}
            font = Font(found.data, found.file, axes, found.number)
        thicken = bold and not found.bold and "wght" not in font.axes
        return Styled(font, thicken, italic and not found.italic and "ital" not in font.axes)


class FileFamily(Family):
    """Has a file for each of its styles."""

    def __init__(self, name: str, files: Mapping[str, str], folder: Folder, language: str = "") -> None:
        super().__init__(name)
        self._files, self._folder, self._language = files, folder, language

    def _find(self, bold: bool, italic: bool) -> _NearestFace:
        nearest = ((bold, italic), (False, italic), (bold, False), (False, False))
        has_bold, has_italic = next(style for style in nearest if _STYLES[style] in self._files)
        file = self._files[_STYLES[has_bold, has_italic]]
        try:
            data = self._folder.read(file, limits.FONT_BYTES, "font")
        except Fault as fault:
            raise fault.at(source_of(file, None)) from fault
        if self._language and data.startswith(b"ttcf"):
            from punchboard.kit import font_files

            if faces := font_files.faces_in(hb.Blob(data), file):
                face = font_files.nearest(faces, bold, italic, self._language)
                return _NearestFace(
                    data, file, face.number, has_bold or face.weight >= _SEMIBOLD, has_italic or face.italic
                )
        return _NearestFace(data, file, 0, has_bold, has_italic)


class InstalledFamily(Family):
    script_leading = _INSTALLED_LEADING

    def _find(self, bold: bool, italic: bool) -> _NearestFace:
        from punchboard.kit import font_files, installed_fonts

        installed, source = installed_fonts.families(), source_of(self.name, None)
        faces = next((faces for name, faces in installed.items() if _plain(name) == _plain(self.name)), None)
        if not faces:
            hint = suggest(self.name, installed, "Install it, or name a font file in the kit's folder instead.")
            raise Fault("unknown-font", f"The font {excerpt(self.name)} is not installed here.", hint, source)
        face = font_files.nearest(faces, bold, italic)
        try:
            data = Path(face.file).read_bytes()
        except OSError as error:
            raise unreadable(face.file, error).at(source) from error
        return _NearestFace(data, face.file, face.number, face.weight >= _SEMIBOLD, face.italic)


@cache
def bundled_family(name: str) -> Family:
    files = {style: bundled.font_file(name, suffix) for style, suffix in _BUNDLED_FILES.items()}
    present = {style: file.name for style, file in files.items() if file.exists()}
    family = FileFamily(name, present, Folder(files["regular"].parent, trusted=True))
    family.heavy, family.script_leading = name in bundled.DISPLAY_FONTS, _SCRIPT_LEADINGS.get(name, 0)
    return family


class FontBook:
    """The families that a kit may name: by their use in the theme, by name, or by file."""

    def __init__(self, folder: Folder, own: Mapping[str, Any], uses: Mapping[str, str], language: str) -> None:
        self._folder, self._language = folder, language
        self._found: dict[str, Family] = {}
        self._uses = {"title": "Russo One", "body": "Fira Sans", "flavour": "Alegreya"}
        self._uses |= {use.lower().replace("flavor", "flavour"): name for use, name in uses.items()}
        self.own = {_plain(name): self._own_family(name, entry) for name, entry in own.items()}
        for name in self._uses.values():
            if _is_file(name) and len(self.own) < limits.FONTS:  # any more are reported when they are used
                self.family(name)
        # Fixed now: what a card falls back on must not depend on which cards were drawn before it.
        self.fallbacks = (*self.own.values(), *map(bundled_family, bundled.FALLBACK_FONTS))

    def _own_family(self, name: str, entry: Mapping[str, str]) -> Family:
        if "installed" in entry:
            return InstalledFamily(entry["installed"])
        typed_by_user = source_of(entry["regular"], None) == FONT_OPTION
        folder = Folder(self._folder.root, trusted=True) if typed_by_user else self._folder
        return FileFamily(name, entry, folder, self._language)

    def family(self, name: str) -> Family:
        return self._found.get(name) or self._found.setdefault(name, self._find(name))

    def _find(self, name: str) -> Family:
        name = self._uses.get(name.strip().lower().replace("flavor", "flavour"), name)
        if _is_file(name) and _plain(name) not in self.own:
            limits.enforce(len(self.own) + 1, limits.FONTS, "fonts", source_of(name, None))
            self.own[_plain(name)] = self._own_family(name, {"regular": name})
        if _plain(name) in self.own:
            return self.own[_plain(name)]
        for known in bundled.FONT_NAMES:
            if _plain(known) == _plain(name):
                return bundled_family(known)
        known_names = [*self._uses, *(family.name for family in self.own.values()), *bundled.FONT_NAMES]
        choices = ", ".join(bundled.TEXT_FONTS + bundled.DISPLAY_FONTS)
        otherwise = f"Put its TTF or OTF file in the kit and name that, or use one of: {choices}."
        source = source_of(name, None)
        raise Fault("unknown-font", f"There is no font {excerpt(name)}.", suggest(name, known_names, otherwise), source)


def _is_file(name: str) -> bool:
    return name.lower().endswith((".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"))


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold())
