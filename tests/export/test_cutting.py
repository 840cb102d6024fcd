"""Cut files must lie on the sheets that `build` prints."""

import json
import math
from itertools import pairwise
from xml.etree import ElementTree

import ezdxf
import pytest
import typer

from punchboard.cli.main import app
from punchboard.draw.geometry import ellipse, polygon, rectangle
from punchboard.draw.model import Box
from punchboard.export.cut_paths import cut_once, polylines
from punchboard.kit.path_data import parse_path
from tests.export.exported import CARDS, MIXED, export, names
from tests.printed import PT, run


def svg_layers(file):
    """Each layer's lines, as points in mm, read at 72 units to the inch."""
    found = {}
    for layer in ElementTree.parse(file).findall("{*}g"):
        lines = [line for path in layer for line in polylines(parse_path(path.get("d")))]
        found[layer.get("id")] = [[(x * PT, y * PT) for x, y in line] for line in lines]
    return found


def dxf_layers(file):
    """The same, as another library reads the DXF."""
    document = ezdxf.readfile(file)
    assert (document.header["$INSUNITS"], document.audit().errors) == (4, [])
    height = document.header["$EXTMAX"][1]
    found = {"page": [], "score": [], "cut": []}
    for polyline in document.modelspace():
        points = [(x, height - y) for x, y, _ in polyline.points()]
        found[polyline.dxf.layer].append(points + points[:1] if polyline.is_closed else points)
    return found


def bounds(line):
    xs, ys = zip(*line, strict=True)
    return [min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)]


def length(lines):
    return sum(math.dist(start, end) for line in lines for start, end in pairwise(line))


def passes(lines, point):
    """How many times the blade goes through a point that is no corner."""
    steps = [step for line in lines for step in pairwise(line)]
    return sum(math.dist(start, point) + math.dist(point, end) - math.dist(start, end) < 1e-4 for start, end in steps)


@pytest.mark.parametrize(
    "options",
    [
        (),
        ("--paper", "letter", "--backs", "fold"),
        ("--orientation", "landscape", "--backs", "separate", "--bleed-on", "each", "--bleed", 2, "--margin", 10),
    ],
)
def test_every_piece_is_cut_where_it_is_printed(tmp_path, options):
    folder = export(tmp_path, MIXED, "cut", *options)
    assert run("build", tmp_path / "kit", "--out", tmp_path / "out", *options).exit_code == 0
    fronts = [p for p in json.loads((folder.parent / "manifest.json").read_bytes())["pieces"] if p["face"] == "front"]
    assert names(folder) == sorted({f"page-{front['page']:02}.{kind}" for front in fronts for kind in ("dxf", "svg")})
    for front in fronts:
        file = folder / f"page-{front['page']:02}"
        svg, dxf = svg_layers(file.with_suffix(".svg")), dxf_layers(file.with_suffix(".dxf"))
        assert length(dxf["cut"]) == pytest.approx(length(svg["cut"]), rel=0.002)
        x, y, width, height = front["box"]
        for found in (svg, dxf):
            if front["component"] in ("cards", "path"):
                middles = [(x + width / 2, y), (x + width / 2, y + height), (x, y + height / 2), (x + width, y + 9)]
                assert [passes(found["cut"], middle) for middle in middles] == [1, 1, 1, 1]
            else:
                assert pytest.approx(front["box"], abs=0.03) in map(bounds, found["cut"])
            assert found["score"] or front["component"] not in ("tiles", "heroes", "die", "box")


def test_a_file_has_the_pages_size_and_frame_and_a_folded_sheet_is_scored(tmp_path):
    folder = export(tmp_path, CARDS, "cut", "--backs", "fold")
    root = ElementTree.parse(folder / "page-01.svg").getroot()
    assert [root.get("width"), root.get("height")] == ["210mm", "297mm"]
    assert [float(number) * PT for number in root.get("viewBox").split()] == pytest.approx([0, 0, 210, 297])
    assert len({layer[0].get("stroke") for layer in root.findall("{*}g")}) == 3
    for found in (svg_layers(folder / "page-01.svg"), dxf_layers(folder / "page-01.dxf")):
        assert bounds(*found["page"]) == pytest.approx([0, 0, 210, 297], abs=0.01)
        assert len(found["score"]) == 1


def test_nine_cards_are_parted_by_eight_cuts(tmp_path):
    cuts = dxf_layers(export(tmp_path, CARDS.replace("count: 2", "count: 8"), "cut") / "page-01.dxf")["cut"]
    assert (len(cuts), length(cuts)) == (8, pytest.approx(12 * (63.5 + 88.9)))


@pytest.mark.parametrize(
    ("outlines", "total"),
    [
        ([rectangle(Box(0, 0, 10, 10)), rectangle(Box(10, 4, 20, 20))], 40 + 80 - 6),
        ([rectangle(Box(0, 0, 10, 10)), rectangle(Box(10.5, 0, 10, 10))], 80),
        ([polygon([(0, 0), (3, 0), (0, 4)]), polygon([(3, 0), (3, 4), (0, 4)])], 19),
        ([rectangle(Box(0, 0, 10, 10), 2), rectangle(Box(10, 0, 10, 10), 2)], 2 * (24 + 4 * math.pi) - 6),
        ([ellipse(Box(0, 0, 10, 10)), ellipse(Box(10, 0, 10, 10))], 20 * math.pi),
    ],
)
def test_every_stretch_is_cut_exactly_once(outlines, total):
    lines = [line for outline in cut_once(outlines) for line in polylines(outline)]
    assert length(lines) == pytest.approx(total, rel=0.002)


def test_cuts_are_true_to_size_on_a_printer_whose_scale_is_corrected(tmp_path):
    before = dxf_layers(export(tmp_path, CARDS, "cut") / "page-01.dxf")["cut"]
    saved = {
        "format": 1,
        "paper": "a4",
        "flip": "long",
        "back_offset": [2, 1],
        "back_rotation": 0,
        "scale": [1.03, 0.98],
    }
    (tmp_path / "printer.json").write_text(json.dumps(saved), encoding="ascii")
    where = ("--out", tmp_path / "fixed")
    result = run("export", tmp_path / "kit", "--to", "cut", *where, env={"PUNCHBOARD_CONFIG": str(tmp_path)})
    assert "103.00% across" in result.output
    assert before == dxf_layers(tmp_path / "fixed/kit/cut/page-01.dxf")["cut"]
    assert bounds([point for line in before for point in line])[2:] == pytest.approx([3 * 63.5, 88.9])


def test_export_has_builds_options_with_its_defaults():
    commands = typer.main.get_command(app).commands
    build, ours = ({option.opts[0]: option.default for option in commands[name].params} for name in ("build", "export"))
    assert {name for name in build if ours.get(name, "absent") != build[name]} == {"kits", "--since"}
