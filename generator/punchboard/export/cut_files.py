"""Cut and score lines as SVG and as DXF.

Their layers differ in colour, since some cutters' programs know layers only by that. Some also drop a file's size and
keep only its shapes, so the page's edge is one of them.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from punchboard.draw import geometry
from punchboard.draw.model import PT, Box, Outline, Point
from punchboard.export.cut_paths import cut_once, polylines
from punchboard.export.decimals import decimals
from punchboard.export.svg import path_data

_DXF_MILLIMETRES = 4
_Tag = tuple[int, object]  # a DXF file is a list of group codes, each with its value


class CutLayer(NamedTuple):
    name: str
    colour: str
    dxf_colour: int  # the same, by AutoCAD's index
    outlines: Sequence[Outline]


class CutSheet(NamedTuple):
    """Lengths are mm, from the top-left corner."""

    width: float
    height: float
    slits: Sequence[Outline]
    outlines: Sequence[Outline]
    scores: Sequence[tuple[Point, Point]]

    def layers(self) -> list[CutLayer]:
        # Slits come first, while the sheet still holds the piece.
        cuts = [*filter(None, self.slits), *cut_once(self.outlines)]
        return [
            CutLayer("page", "#00a000", 3, [geometry.rectangle(Box(0, 0, self.width, self.height))]),
            CutLayer("score", "#0000ff", 5, [geometry.polyline(score) for score in self.scores]),
            CutLayer("cut", "#ff0000", 1, cuts),
        ]


def cut_files(stem: str, sheet: CutSheet) -> dict[str, Callable[[], bytes]]:
    """Documents for an export's plan."""
    return {f"{stem}.svg": partial(_svg, sheet), f"{stem}.dxf": partial(_dxf, sheet)}


def _svg(sheet: CutSheet) -> bytes:
    """Its size is in mm and its units are points, so a program that assumes 72 to the inch gets the same size."""
    import svgwrite

    svg = svgwrite.Drawing(size=(f"{decimals([sheet.width])}mm", f"{decimals([sheet.height])}mm"), debug=False)
    svg["viewBox"] = decimals((0, 0, sheet.width / PT, sheet.height / PT))
    svg["xmlns:inkscape"] = "http://www.inkscape.org/namespaces/inkscape"
    to_points = geometry.scaling(1 / PT, 1 / PT, (0, 0))
    for layer in sheet.layers():
        group = svg.add(svg.g(id=layer.name, **{"inkscape:groupmode": "layer", "inkscape:label": layer.name}))
        for outline in layer.outlines:
            data = path_data(geometry.transformed(outline, to_points))
            group.add(svg.path(data, fill="none", stroke=layer.colour, stroke_width="0.25"))
    return str(svg.tostring()).encode("utf-8")


def _dxf(sheet: CutSheet) -> bytes:
    """Release 12, with nothing but polylines: the dialect that the most programs read."""
    layers = sheet.layers()
    header: list[_Tag] = [(9, "$ACADVER"), (1, "AC1009")]
    header += [(9, "$INSUNITS"), (70, _DXF_MILLIMETRES), (9, "$MEASUREMENT"), (70, 1)]
    header += [(9, "$EXTMIN"), *_point((0, 0)), (9, "$EXTMAX"), *_point((sheet.width, sheet.height))]

    solid: list[_Tag] = [(2, "CONTINUOUS"), (70, 0), (3, "Solid line"), (72, 65), (73, 0), (40, 0)]
    named: list[list[_Tag]] = [[(2, each.name), (70, 0), (62, each.dxf_colour), (6, "CONTINUOUS")] for each in layers]
    tables = [*_table("LTYPE", [solid]), *_table("LAYER", named)]

    entities: list[_Tag] = []
    for layer in layers:
        for outline in layer.outlines:
            for points in polylines(outline):
                entities += _polyline([(x, sheet.height - y) for x, y in points], layer)  # y points up
    tags = [*_section("HEADER", header), *_section("TABLES", tables), *_section("ENTITIES", entities), (0, "EOF")]
    return "".join(f"{code:3}\r\n{value}\r\n" for code, value in tags).encode("ascii")


def _section(name: str, tags: Iterable[_Tag]) -> list[_Tag]:
    return [(0, "SECTION"), (2, name), *tags, (0, "ENDSEC")]


def _table(name: str, entries: Sequence[Sequence[_Tag]]) -> Iterator[_Tag]:
    yield from [(0, "TABLE"), (2, name), (70, len(entries))]
    for entry in entries:
        yield from [(0, name), *entry]
    yield 0, "ENDTAB"


def _polyline(points: Sequence[Point], layer: CutLayer) -> Iterator[_Tag]:
    closed = math.dist(points[0], points[-1]) < 0.001
    yield from [(0, "POLYLINE"), (8, layer.name), (62, layer.dxf_colour), (66, 1), *_point((0, 0)), (70, int(closed))]
    for point in points[:-1] if closed else points:
        yield from [(0, "VERTEX"), (8, layer.name), *_point(point)]
    yield from [(0, "SEQEND"), (8, layer.name)]


def _point(point: Point) -> list[_Tag]:
    return [(10, f"{point[0]:.4f}"), (20, f"{point[1]:.4f}"), (30, "0.0")]
