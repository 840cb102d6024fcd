"""Tiny fonts, in which the nth letter is a bar n twentieths of an em high, so that order can be read from a page."""

import io

from fontTools.designspaceLib import AxisDescriptor, DesignSpaceDocument, SourceDescriptor
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.varLib import build


def _bars(letters, otf, thickness):
    names = [".notdef", *(f"g{ord(letter)}" for letter in letters)]
    builder = FontBuilder(1000, isTTF=not otf)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(letter): f"g{ord(letter)}" for letter in letters})
    glyphs = {}
    for number, name in enumerate(names):
        pen = T2CharStringPen(1000, None) if otf else TTGlyphPen(None)
        pen.moveTo((100, 0))
        for point in [(100, 50 * number), (100 + thickness, 50 * number), (100 + thickness, 0)]:
            pen.lineTo(point)
        pen.closePath()
        glyphs[name] = pen.getCharString() if otf else pen.glyph()
    builder.setupCFF("Bars", {}, glyphs, {}) if otf else builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2()
    builder.setupPost()
    return builder.font


def bar_font(letters, kind="ttf", thickness=300):
    font = _bars(letters, kind == "otf", thickness)
    if kind == "variable":
        space = DesignSpaceDocument()
        space.addAxis(AxisDescriptor(tag="wght", name="Weight", minimum=100, default=100, maximum=700))
        for weight in (100, 700):
            space.addSource(SourceDescriptor(font=_bars(letters, False, weight), location={"Weight": weight}))
        font = build(space)[0]
    font.save(file := io.BytesIO())
    return file.getvalue()


def collection(letters, thicknesses):
    """A .ttc with a face for each family name, whose bars are that thick."""
    whole = TTCollection()
    for family, thickness in thicknesses.items():
        font = _bars(letters, False, thickness)
        font["name"].setName(family, 1, 3, 1, 0x409)
        font["name"].setName(family.replace(" ", ""), 6, 3, 1, 0x409)
        font["name"].removeNames(platformID=1)
        font["OS/2"].fsType = 2 if "Restricted" in family else 0
        whole.fonts.append(font)
    whole.save(file := io.BytesIO())
    return file.getvalue()
