"""Font files, and words shaped with them. Only the kit's fonts and the bundled ones are ever used."""

import re
from collections.abc import Mapping
from functools import cache, cached_property
from hashlib import blake2b
from itertools import pairwise
from typing import Any, NamedTuple

import uharfbuzz as hb

from punchboard import bundled
from punchboard.draw.geometry import transformed
from punchboard.draw.model import Glyphs, Outline, Segment
from punchboard.kit import limits
from punchboard.kit.folder import Folder
from punchboard.kit.nodes import source_of
from punchboard.kit.path_data import from_pen
from punchboard.problems import Fault, excerpt, suggest

BUNDLED = (
    *("Fira Sans", "Fira Sans Condensed", "Alegreya", "Alfa Slab One", "Bangers", "Black Ops One", "Russo One"),
    *("Noto Sans Symbols 2", "Noto Sans Symbols", "Noto Emoji"),
)
FALLBACKS = ("Fira Sans", "Noto Sans Symbols 2", "Noto Sans Symbols", "Noto Emoji")

_STYLES = {(False, False): "regular", (True, False): "bold", (False, True): "italic", (True, True): "bold_italic"}
_BUNDLED_FILES = {
    "regular": "400Regular",
    "bold": "700Bold",
    "italic": "400Regular_Italic",
    "bold_italic": "700Bold_Italic",
}


class Glyph(NamedTuple):
    """Lengths are in ems, with y pointing up."""

    id: int
    advance: float
    dx: float
    dy: float
    text: str  # empty for all but one glyph of a cluster


class Shaped:
    """A word in one font and direction, its glyphs from left to right. Made once and shared."""

    __slots__ = ("font", "glyphs", "key", "text", "width")

    def __init__(self, font: "Font", text: str, glyphs: tuple[Glyph, ...], key: str) -> None:
        self.font, self.text, self.glyphs, self.key = font, text, glyphs, key
        self.width: float = sum([glyph.advance for glyph in glyphs])

    def __add__(self, other: "Shaped") -> "Shaped":
        return Shaped(self.font, self.text + other.text, self.glyphs + other.glyphs, self.key + other.key)


class Font:
    def __init__(self, data: bytes, file: str, axes: Mapping[str, float] | None = None) -> None:
        self.face = hb.Face(hb.Blob(data))
        self.tables = set(self.face.table_tags)
        if not self.face.glyph_count or not self.tables & {"glyf", "CFF ", "CFF2"}:
            if self.tables & {"CBDT", "sbix"}:
                hint = "Remove it: emoji print in one colour without it. For colour, list pictures under 'icons'."
                raise Fault("bad-font", f"{file} holds coloured bitmaps, which cannot be printed as text.", hint)
            raise Fault("bad-font", f"{file} is not a font with outlines.", "Use a TTF or OTF file.")
        self.shaper = hb.Font(self.face)
        self.axes = {axis.tag for axis in self.face.axis_infos}
        self.shaper.set_variations(dict(axes or {}))
        self.units = self.face.upem
        self.name = re.sub(r"[^A-Za-z0-9-]", "", file.rpartition("/")[2].rpartition(".")[0])[:60] or "Font"
        self.key = blake2b(data + repr(axes).encode(), digest_size=4).hexdigest()
        capital = self.shaper.get_nominal_glyph(ord("H"))
        extents = self.shaper.get_glyph_extents(capital) if capital else None
        self.cap_height: float = extents.y_bearing / self.units if extents else 0.7
        self._outlines: dict[int, Outline] = {}
        self._glyph = cache(self._new_glyph)  # words share their glyphs

    @cached_property
    def characters(self) -> frozenset[str]:
        found = map(chr, self.face.unicodes)
        if self.tables & {"COLR", "SVG ", "sbix", "CBDT"}:
            # A colour font's plain outlines are often empty, and would print as nothing.
            return frozenset(c for c in found if c.isspace() or self.outline(self.shaper.get_nominal_glyph(ord(c))))
        return frozenset(found)

    def shape(
        self, text: str, right_to_left: bool = False, spacing: float = 0, around: tuple[str, str] = ("", "")
    ) -> Shaped:
        """`around` is the rest of its word, before and after, to which Arabic letters join."""
        buffer, whole = hb.Buffer(), text.join(around)
        buffer.add_codepoints(list(map(ord, whole)), len(around[0]), len(text))
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.language = "und"  # not the computer's, so that a kit prints alike everywhere
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        hb.shape(self.shaper, buffer, {"liga": False} if spacing else None)
        placed = [(info.cluster, info.codepoint) for info in buffer.glyph_infos]
        starts = sorted(dict(placed))
        clusters = {start: whole[start:end] for start, end in pairwise([*starts, len(around[0]) + len(text)])}
        glyph = self._glyph
        glyphs = tuple(
            [
                glyph(number, at.position, spacing, clusters.pop(cluster, ""))
                for (cluster, number), at in zip(placed, buffer.glyph_positions or (), strict=True)
            ]
        )
        return Shaped(
            self, text, glyphs, f"{self.key}{'<' * right_to_left}{spacing or ''}{text}{around if any(around) else ''}|"
        )

    def _new_glyph(self, number: int, position: tuple[int, int, int, int], spacing: float, text: str) -> Glyph:
        dx, dy, advance, _ = position
        return Glyph(number, advance / self.units + (spacing if advance else 0), dx / self.units, dy / self.units, text)

    def advance(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph) / self.units)

    def outline(self, glyph: int) -> Outline:
        """In font units, with y pointing up."""
        if glyph not in self._outlines:
            from fontTools.pens.recordingPen import RecordingPen

            pen = RecordingPen()
            self.shaper.draw_glyph_with_pen(glyph, pen)
            self._outlines[glyph] = from_pen(pen.value)
        return self._outlines[glyph]


def outline_of(run: Glyphs) -> Outline:
    """A run of text as a path."""
    segments: list[Segment] = []
    x = run.x
    for word in run.words:
        scale = run.size / word.font.units
        for glyph in word.glyphs:
            matrix = (scale, 0, 0, -scale, x + glyph.dx * run.size, run.y - glyph.dy * run.size)
            segments += transformed(word.font.outline(glyph.id), matrix)
            x += glyph.advance * run.size
    return tuple(segments)


class Styled(NamedTuple):
    """A font, and what must be imitated because its family has no file for the style."""

    font: Font
    thicken: bool = False
    slant: bool = False


class Family:
    def __init__(self, name: str, files: Mapping[str, str], folder: Folder) -> None:
        self.name, self._files, self._folder = name, files, folder
        self._styles: dict[tuple[bool, bool], Styled] = {}

    def style(self, bold: bool, italic: bool) -> Styled:
        if (bold, italic) not in self._styles:
            self._styles[bold, italic] = self._load(bold, italic)
        return self._styles[bold, italic]

    def _load(self, bold: bool, italic: bool) -> Styled:
        nearest = ((bold, italic), (False, italic), (bold, False), (False, False))
        has_bold, has_italic = next(style for style in nearest if _STYLES[style] in self._files)
        file = self._files[_STYLES[has_bold, has_italic]]
        try:
            data = self._folder.read(file, limits.FONT_BYTES, "font")
            font = Font(data, file)
        except Fault as fault:
            raise fault.at(source_of(file, None)) from fault
        if font.axes:
            wanted = {"wght": 700 if bold else 400, "ital": int(italic)}
            font = Font(data, file, {axis: value for axis, value in wanted.items() if axis in font.axes})
        thicken = bold and not has_bold and "wght" not in font.axes
        return Styled(font, thicken, italic and not has_italic and "ital" not in font.axes)


@cache
def bundled_family(name: str) -> Family:
    folder = bundled.FONTS / name.lower().replace(" ", "-")
    files = {style: f"{name.replace(' ', '')}_{suffix}.ttf" for style, suffix in _BUNDLED_FILES.items()}
    present = {style: file for style, file in files.items() if (folder / file).exists()}
    return Family(name, present, Folder(folder, trusted=True))


class FontBook:
    """The families that a kit may name: by their use in the theme, by name, or by file."""

    def __init__(self, folder: Folder, own: Mapping[str, Any], uses: Mapping[str, str]) -> None:
        self._folder = folder
        self._found: dict[str, Family] = {}
        self._uses = {"title": "Russo One", "body": "Fira Sans", "flavour": "Alegreya"}
        self._uses |= {use.lower().replace("flavor", "flavour"): name for use, name in uses.items()}
        self.own = {_plain(name): Family(name, files, folder) for name, files in own.items()}
        for name in self._uses.values():
            if _is_file(name) and len(self.own) < limits.FONTS:  # any more are reported when they are used
                self.family(name)
        # Fixed now: what a card falls back on must not depend on which cards were drawn before it.
        self.fallbacks = (*self.own.values(), *map(bundled_family, FALLBACKS))

    def family(self, name: str) -> Family:
        return self._found.get(name) or self._found.setdefault(name, self._find(name))

    def _find(self, name: str) -> Family:
        name = self._uses.get(name.strip().lower().replace("flavor", "flavour"), name)
        if _is_file(name) and _plain(name) not in self.own:
            limits.enforce(len(self.own) + 1, limits.FONTS, "fonts", source_of(name, None))
            self.own[_plain(name)] = Family(name, {"regular": name}, self._folder)
        if _plain(name) in self.own:
            return self.own[_plain(name)]
        for known in BUNDLED:
            if _plain(known) == _plain(name):
                return bundled_family(known)
        known_names = [*self._uses, *(family.name for family in self.own.values()), *BUNDLED]
        otherwise = f"Put its TTF or OTF file in the kit and name that, or use one of: {', '.join(BUNDLED[:7])}."
        source = source_of(name, None)
        raise Fault("unknown-font", f"There is no font {excerpt(name)}.", suggest(name, known_names, otherwise), source)


def _is_file(name: str) -> bool:
    return name.lower().endswith((".ttf", ".otf", ".ttc", ".woff", ".woff2"))


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold())
