"""Shaped words as searchable PDF text, in embedded subsets of their fonts."""

import io
import struct
from hashlib import blake2b
from typing import Any

import uharfbuzz as hb

from punchboard.draw.fonts import Font, Glyph, Shaped
from punchboard.export.pdf_objects import PdfDocument, text

_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont:
    """Gives each pair of glyph and text its own code, so that copied text is what was typed."""

    def __init__(self, font: Font, name: str, document: PdfDocument) -> None:
        self.font, self.name, self.reference = font, name, document.reserve()
        self._codes: dict[tuple[int, str], int] = {}
        self._shown: dict[Glyph, str] = {}

    def encode(self, word: Shaped) -> str:
        """The word as part of a TJ array, for a font size of 1."""
        known = self._shown
        shown = "".join([known.get(glyph) or self._show(glyph) for glyph in word.glyphs]).replace("><", "")
        if all(glyph.text for glyph in word.glyphs):
            return shown
        return f"]TJ/Span<</ActualText{text(word.text)}>>BDC[{shown}]TJ EMC["

    def _show(self, glyph: Glyph) -> str:
        code = self._codes.setdefault((glyph.id, glyph.text), len(self._codes) + 1)
        shown = f"]TJ {glyph.dy:.4f} Ts[<{code:04x}>]TJ 0 Ts[" if glyph.dy else f"<{code:04x}>"
        before, after = -glyph.dx * 1000, self._width(glyph.id) + (glyph.dx - glyph.advance) * 1000
        return self._shown.setdefault(glyph, f"{_shift(before)}{shown}{_shift(after)}")

    def _width(self, glyph: int) -> int:
        return round(self.font.advance(glyph) * 1000)

    def finish(self, document: PdfDocument) -> None:
        font = self.font
        used = sorted({0, *(glyph for glyph, _ in self._codes)})
        program = _subset(font, used) if "glyf" in font.tables and not font.axes else None
        data, new_ids = program or _rebuilt(font, used)
        tag = "".join(chr(65 + byte % 26) for byte in blake2b(data, digest_size=6).digest())
        name = f"/{tag}+{font.name}"
        extents = font.shaper.get_font_extents("ltr")
        ascent, descent = (round(value * 1000 / font.units) for value in (extents.ascender, extents.descender))
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": 4,
            "ItalicAngle": 0,
            "StemV": 80,
            "Ascent": ascent,
            "Descent": descent,
            "CapHeight": round(font.cap_height * 1000),
            "FontBBox": [-500, descent, 2000, ascent],
            "FontFile2": document.stream({"Length1": len(data)}, data),
        }
        glyph_map = struct.pack(f">{len(self._codes) + 1}H", 0, *(new_ids[glyph] for glyph, _ in self._codes))
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
            "FontDescriptor": document.add(descriptor),
            "W": [1, [self._width(glyph) for glyph, _ in self._codes]],
            "CIDToGIDMap": document.stream({}, glyph_map),
        }
        entries = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": [document.add(descendant)],
            "ToUnicode": document.stream({}, self._to_unicode()),
        }
        document.fill(self.reference, entries)

    def _to_unicode(self) -> bytes:
        pairs = [
            f"<{code:04x}> <{characters[:100].encode('utf-16-be', 'replace').hex()}>"
            for (_, characters), code in self._codes.items()
            if characters
        ]
        blocks = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
        body = "\n".join("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
        return _CMAP.format(body).encode("ascii")


def _shift(thousandths: float) -> str:
    return f" {round(thousandths, 1):g} " if abs(thousandths) > 0.6 else ""


def _subset(font: Font, glyphs: list[int]) -> tuple[bytes, dict[int, int]] | None:
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    unwanted = (b"GSUB", b"GPOS", b"GDEF", b"COLR", b"CPAL", b"MATH")
    wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in unwanted])
    try:
        plan = hb.SubsetPlan(font.face, wanted)
        return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())
    except RuntimeError:
        return None


def _rebuilt(font: Font, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    """A plain TrueType font with the outlines of an OpenType or variable one."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    drawn: dict[str, Any] = {}
    for glyph in glyphs:
        pen = TTGlyphPen(None)
        font.shaper.draw_glyph_with_pen(glyph, Cu2QuPen(pen, max_err=font.units / 2000))
        drawn[f"g{glyph}" if glyph else ".notdef"] = pen.glyph()
    builder = FontBuilder(font.units)
    builder.updateHead(created=3_000_000_000, modified=3_000_000_000)
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(list(drawn))
    builder.setupCharacterMap({})
    builder.setupGlyf(drawn)
    advances = (round(font.advance(glyph) * font.units) for glyph in glyphs)
    builder.setupHorizontalMetrics(
        {name: (advance, getattr(drawn[name], "xMin", 0)) for name, advance in zip(drawn, advances, strict=True)}
    )
    builder.setupHorizontalHeader()
    builder.setupPost(keepGlyphNames=False)
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue(), {glyph: number for number, glyph in enumerate(glyphs)}
