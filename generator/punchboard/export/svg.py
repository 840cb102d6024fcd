"""Drawings as SVG that any viewer shows alike: text is outlines, pictures are inside, and repeats are stored once."""

import math
import re
from base64 import b64encode
from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from punchboard.draw import geometry
from punchboard.draw.colours import hex_of
from punchboard.draw.fonts import Font
from punchboard.draw.geometry import outline_of
from punchboard.draw.model import (
    Bitmap,
    Colour,
    Glyphs,
    Gradient,
    Group,
    Item,
    Outline,
    Page,
    Path,
    Picture,
    Stroke,
)
from punchboard.export.decimals import decimals

_UNITS = 1000  # to a glyph's em, and to a picture's side: viewers lose precision on a unit square
_VERBS = {"M": "M%.3f %.3f", "L": "L%.3f %.3f", "C": "C%.3f %.3f %.3f %.3f %.3f %.3f", "Z": "Z"}
_SPARE_ZEROS = re.compile(r"\.?0+(?![\d.])")


def svg_text(page: Page, *, prefix: str = "") -> str:
    """One `<svg>` element, sized in mm. Give each a different `prefix` to put several in one HTML page.

    Raises a Fault if a picture can no longer be read.
    """
    if not re.fullmatch(r"([A-Za-z][A-Za-z0-9_-]*)?", prefix):
        raise ValueError("a prefix starts with a letter, and holds only letters, digits, - and _")
    return _SvgWriter(page, prefix).text()


def _document(width: float, height: float, bleed: float = 0) -> Any:
    import svgwrite

    width, height = width + 2 * bleed, height + 2 * bleed
    # Its validator refuses sound path data, and takes minutes over some.
    svg = svgwrite.Drawing(size=(f"{decimals([width])}mm", f"{decimals([height])}mm"), debug=False)
    svg["viewBox"] = decimals((0 - bleed, 0 - bleed, width, height))
    return svg


class _SvgWriter:
    def __init__(self, page: Page, prefix: str) -> None:
        self.page, self.prefix = page, prefix
        self.svg = _document(page.width, page.height, page.bleed)
        self.svg["stroke-miterlimit"] = "4"
        self.ids: dict[Hashable, str] = {}
        self.pictures: dict[str, tuple[Bitmap, int]] = {}  # by id, with the pixels that its largest use wants

    def text(self) -> str:
        self.item(self.page.drawing, self.svg)
        for name, (bitmap, pixels) in self.pictures.items():
            encoded = bitmap.encode(pixels)
            address = f"data:image/{encoded.format};base64,{b64encode(encoded.data).decode('ascii')}"
            self.svg.defs.add(self.svg.image(address, size=(_UNITS, _UNITS), id=name, preserveAspectRatio="none"))
        return str(self.svg.tostring())

    def new_id(self, key: Hashable) -> str:
        self.ids[key] = name = f"{self.prefix}_{len(self.ids):x}"
        return name

    def item(self, item: Item, parent: Any) -> None:
        if isinstance(item, Glyphs):
            self.glyphs(item, parent)
        elif isinstance(item, Group):
            self.group(item, parent)
        elif isinstance(item, Path):
            self.path(item, parent)
        else:
            self.picture(item, parent)

    def group(self, group: Group, parent: Any) -> None:
        if not group.items:
            return
        frame = {}
        if group.matrix:
            frame["transform"] = f"matrix({decimals(group.matrix, 6)})"
        if group.clip:
            frame["clip-path"] = f"url(#{self.clip(group.clip)})"
        if group.opacity < 1:
            frame["opacity"] = decimals([group.opacity])
        if group.key:
            parent.add(self.svg.use(f"#{self.shared(group)}", **frame))
            return
        inside = parent.add(self.svg.g(**frame)) if frame else parent
        for item in group.items:
            self.item(item, inside)

    def shared(self, group: Group) -> str:
        key = ("group", group.key)
        if key not in self.ids:
            stored = self.svg.defs.add(self.svg.g(id=self.new_id(key)))
            for item in group.items:
                self.item(item, stored)
        return self.ids[key]

    def clip(self, outline: Outline) -> str:
        key = ("clip", outline)
        if key not in self.ids:
            self.svg.defs.add(self.svg.clipPath(id=self.new_id(key))).add(self.svg.path(path_data(outline)))
        return self.ids[key]

    def path(self, path: Path, parent: Any) -> None:
        if not path.outline:
            return
        paint = {"fill": "none"}
        if isinstance(path.fill, Gradient):
            paint = {"fill": f"url(#{self.gradient(path.fill)})"}
        elif path.fill:
            paint = _paint("fill", path.fill)
        if path.even_odd:
            paint["fill-rule"] = "evenodd"
        if path.stroke and path.stroke.width:
            paint |= _pen(path.stroke)
        parent.add(self.svg.path(path_data(path.outline), **paint))

    def gradient(self, gradient: Gradient) -> str:
        key = ("gradient", gradient)
        if key not in self.ids:
            start, end = (decimals(point).split() for point in (gradient.start, gradient.end))
            common = {"id": self.new_id(key), "gradientUnits": "userSpaceOnUse"}
            if gradient.radial:
                stored = self.svg.radialGradient(start, decimals([math.dist(gradient.start, gradient.end)]), **common)
            else:
                stored = self.svg.linearGradient(start, end, **common)
            for offset, colour in gradient.stops:
                stored.add_stop_color(decimals([offset]), hex_of(colour), decimals([colour.alpha]))
            self.svg.defs.add(stored)
        return self.ids[key]

    def glyphs(self, run: Glyphs, parent: Any) -> None:
        stroke, scale = run.stroke, run.size / _UNITS
        if not scale:
            return
        layers = [_paint("fill", run.fill)]
        if stroke and (stroke.colour.alpha < 1 or stroke.dash):
            # As one path, so that neighbouring letters' strokes do not show through each other.
            self.path(Path(outline_of(run), None, stroke), parent)
        elif stroke and stroke.width:
            layers.insert(0, {"fill": "none", **_pen(stroke._replace(width=stroke.width / scale))})
        placed, pen = [], 0.0
        for word in run.words:
            for glyph in word.glyphs:
                name = self.glyph(word.font, glyph.id)
                if name:
                    at = {"x": round((pen + glyph.dx) * _UNITS), "y": round(-glyph.dy * _UNITS) or None}
                    placed.append(self.svg.use(f"#{name}", **at))
                pen += glyph.advance
        if not placed:
            return
        matrix = f"matrix({decimals((scale, 0, 0, scale), 9)} {decimals((run.x, run.y))})"
        for paint in layers:
            parent.add(self.svg.g(transform=matrix, **paint)).elements = placed

    def glyph(self, font: Font, glyph: int) -> str:
        """Empty for a glyph with no ink."""
        key = (font.key, glyph)
        if key not in self.ids:
            data = _glyph_data(font, glyph)
            if not data:
                return ""
            self.svg.defs.add(self.svg.path(data, id=self.new_id(key)))
        return self.ids[key]

    def picture(self, picture: Picture, parent: Any) -> None:
        bitmap, box = picture.bitmap, picture.box
        name = self.ids.get(("picture", bitmap.key)) or self.new_id(("picture", bitmap.key))
        wanted = self.pictures[name][1] if name in self.pictures else 1
        self.pictures[name] = bitmap, max(wanted, picture.pixels_wanted)
        matrix = (box.width / _UNITS, 0, 0, box.height / _UNITS, box.x, box.y)
        parent.add(self.svg.use(f"#{name}", transform=f"matrix({decimals(matrix, 7)})"))


def path_data(outline: Outline) -> str:
    return _SPARE_ZEROS.sub("", "".join([_VERBS[verb] % values for verb, values in outline]))


@lru_cache(maxsize=4096)
def _glyph_data(font: Font, glyph: int) -> str:
    scale = _UNITS / font.units
    upright = geometry.transformed(font.outline(glyph), (scale, 0, 0, -scale, 0, 0))
    return "".join([verb + decimals(values, 1) for verb, values in upright])


def _paint(part: str, colour: Colour) -> dict[str, str]:
    return {part: hex_of(colour), **({f"{part}-opacity": decimals([colour.alpha])} if colour.alpha < 1 else {})}


def _pen(stroke: Stroke) -> dict[str, str]:
    pen = _paint("stroke", stroke.colour) | {"stroke-width": decimals([stroke.width])}
    if stroke.cap != "butt":
        pen["stroke-linecap"] = stroke.cap
    if stroke.join != "miter":
        pen["stroke-linejoin"] = stroke.join
    if stroke.dash:
        pen["stroke-dasharray"] = decimals(max(part, 0.001) for part in stroke.dash)  # as in the PDF
    return pen
