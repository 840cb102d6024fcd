"""Cut files must lie on the sheets that `build` prints."""

import json
import re
from xml.etree import ElementTree

import pytest
import typer

from punchboard.cli.main import app
from tests.export.exported import CARDS, MIXED, export, names
from tests.printed import run


def layers(file):
    """The bounds of each layer's paths."""

    def bounds(path):
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", path.get("d"))]
        xs, ys = numbers[::2], numbers[1::2]
        return pytest.approx([min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)], abs=0.01)

    return {layer.get("id"): list(map(bounds, layer)) for layer in ElementTree.parse(file).findall("{*}g")}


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
    assert names(folder) == sorted({f"page-{front['page']:02}.svg" for front in fronts})
    for front in fronts:
        found = layers(folder / f"page-{front['page']:02}.svg")
        assert front["box"] in found["cut"]
        assert found["score"] or front["component"] not in ("tiles", "heroes", "die", "box")
    assert sum(len(layers(folder / name)["cut"]) for name in names(folder)) == len(fronts) + 1  # the box's slits


def test_a_file_has_the_pages_size_and_frame_and_a_folded_sheet_is_scored(tmp_path):
    file = export(tmp_path, CARDS, "cut", "--backs", "fold") / "page-01.svg"
    root, found = ElementTree.parse(file).getroot(), layers(file)
    assert [root.get(key) for key in ("width", "height", "viewBox")] == ["210mm", "297mm", "0 0 210 297"]
    assert found["page"] == [[0, 0, 210, 297]] and len(found["score"]) == 1
    assert len({layer[0].get("stroke") for layer in root.findall("{*}g")}) == 3


def test_cuts_are_true_to_size_on_a_printer_whose_scale_is_corrected(tmp_path):
    before = layers(export(tmp_path, CARDS, "cut") / "page-01.svg")["cut"]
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
    assert [box.expected for box in before] == layers(tmp_path / "fixed/kit/cut/page-01.svg")["cut"]
    assert before[0].expected[2:] == pytest.approx([63.5, 88.9])


def test_export_has_builds_options_with_its_defaults():
    commands = typer.main.get_command(app).commands
    build, ours = ({option.opts[0]: option.default for option in commands[name].params} for name in ("build", "export"))
    assert {name for name in build if ours.get(name, "absent") != build[name]} == {"kits", "--since"}
