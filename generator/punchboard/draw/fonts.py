"""Font files, and words shaped with them."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from hashlib import blake2b
from itertools import pairwise
from typing import NamedTuple

import uharfbuzz as hb

from punchboard.kit.nodes import source_of
from punchboard.kit.path_data import Segments, from_pen
from punchboard.problems import Fault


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


def _texts_of(clusters: list[int], text: str) -> Sequence[str]:
    """The characters that each glyph stands for, given where in the text its cluster starts."""
    if clusters == list(range(len(text))):
        return text
    parts = {start: text[start:end] for start, end in pairwise([*sorted(set(clusters)), len(text)])}
    return [parts.pop(start, "") for start in clusters]


class Font:
    def __init__(self, data: bytes, file: str, axes: Mapping[str, float] | None = None, number: int = 0) -> None:
        """`number` is that of the face, in a collection."""
        self.face = hb.Face(hb.Blob(data), number)
        self.tables = set(self.face.table_tags)
        if not self.face.glyph_count or not self.tables & {"glyf", "CFF ", "CFF2"}:
            source = source_of(file, None)
            if self.tables & {"CBDT", "sbix"}:
                hint = "Remove it: emoji print in one colour without it. For colour, list pictures under 'icons'."
                raise Fault(
                    "bad-font", f"{file} holds coloured bitmaps, which cannot be printed as text.", hint, source
                )
            raise Fault("bad-font", f"{file} is not a font with outlines.", "Use a TTF or OTF file.", source)
        self.shaper = hb.Font(self.face)
        self.axes = {axis.tag for axis in self.face.axis_infos}
        self.shaper.set_variations(dict(axes or {}))
        self.units = self.face.upem
        name = re.split(r"[/\\]", file)[-1].rpartition(".")[0]
        if self.face.count > 1:
            name = self.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME, "en") or name
        self.name = re.sub(r"[^A-Za-z0-9-]", "", name)[:60] or "Font"
        key = blake2b(data, digest_size=4)
        key.update(f"{axes!r}{number or ''}".encode())
        self.key = key.hexdigest()
        capital = self.shaper.get_nominal_glyph(ord("H"))
        extents = self.shaper.get_glyph_extents(capital) if capital else None
        self.cap_height: float = extents.y_bearing / self.units if extents else 0.7
        self._outlines: dict[int, Segments] = {}
        self._glyph = cache(self._new_glyph)  # words share their glyphs

    @cached_property
    def characters(self) -> frozenset[str]:
        found = map(chr, self.face.unicodes)
        if self.tables & {"COLR", "SVG ", "sbix", "CBDT"}:
            # A colour font's plain outlines are often empty, and would print as nothing.
            return frozenset(c for c in found if c.isspace() or self.outline(self.shaper.get_nominal_glyph(ord(c))))
        return frozenset(found)

    def shape(
        self,
        text: str,
        right_to_left: bool = False,
        spacing: float = 0,
        around: tuple[str, str] = ("", ""),
        language: str = "",
    ) -> Shaped:
        """`around` is the rest of its word, before and after, to which Arabic letters join."""
        key = f"{self.key}{'<' if right_to_left else ''}{spacing or ''}{text}{around if any(around) else ''}|"
        # "und" is no language, rather than the computer's, so that a kit prints alike everywhere.
        glyphs = self._glyphs(text, right_to_left, spacing, around, "und")
        if language:
            local = self._glyphs(text, right_to_left, spacing, around, language)
            if local != glyphs:  # only then does naming the language make `--since` reprint the word
                glyphs, key = local, f"{language}:{key}"
        return Shaped(self, text, glyphs, key)

    def _glyphs(
        self, text: str, right_to_left: bool, spacing: float, around: tuple[str, str], language: str
    ) -> tuple[Glyph, ...]:
        buffer, whole = hb.Buffer(), text.join(around)
        buffer.add_codepoints(list(map(ord, whole)), len(around[0]), len(text))
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.language = language
        if not whole.isascii():
            buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        hb.shape(self.shaper, buffer, {"liga": False} if spacing else None)
        infos = buffer.glyph_infos
        texts = _texts_of([info.cluster - len(around[0]) for info in infos], text)
        placed = zip(infos, buffer.glyph_positions or (), texts, strict=True)
        return tuple([self._glyph(info.codepoint, at.position, spacing, own) for info, at, own in placed])

    def _new_glyph(self, number: int, position: tuple[int, int, int, int], spacing: float, text: str) -> Glyph:
        dx, dy, advance, _ = position
        return Glyph(number, advance / self.units + (spacing if advance else 0), dx / self.units, dy / self.units, text)

    def advance(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph) / self.units)

    def outline(self, glyph: int) -> Segments:
        """In font units, with y pointing up."""
        if glyph not in self._outlines:
            from fontTools.pens.recordingPen import RecordingPen

            pen = RecordingPen()
            self.shaper.draw_glyph_with_pen(glyph, pen)
            self._outlines[glyph] = from_pen(pen.value)
        return self._outlines[glyph]
