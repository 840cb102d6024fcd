"""Small kits written on the spot, and what their real PDFs hold."""

import json
import textwrap
from dataclasses import dataclass
from pathlib import Path

import pypdfium2
import pytest
from typer.testing import CliRunner

from punchboard import KitError
from punchboard.cli.main import app
from punchboard.kit.load import read_kit
from punchboard.sheets.options import SheetOptions
from punchboard.workflow.building import build_kit

PT = 25.4 / 72


def write_kit(folder, game, files=None):
    kit = Path(folder) / "kit"
    for name, content in {"game.yaml": textwrap.dedent(game).lstrip("\n"), **(files or {})}.items():
        (kit / name).parent.mkdir(parents=True, exist_ok=True)
        (kit / name).write_bytes(content if isinstance(content, bytes) else content.encode("utf-8"))
    return kit


def deck(layers, rows="[{name: Apple}]", more=""):
    """A kit of one deck. Its first layer is on line 6."""
    head = f"components:\n  cards:\n    rows: {rows}\n    front:\n      layers:\n"
    return head + textwrap.indent(textwrap.dedent(layers).strip("\n"), " " * 8) + "\n" + more


def run(*arguments, **options):
    return CliRunner().invoke(app, [str(argument) for argument in arguments], catch_exceptions=False, **options)


@dataclass
class Printed:
    folder: Path
    problems: tuple = ()

    def __post_init__(self):
        self.pdf = pypdfium2.PdfDocument((self.folder / "kit.pdf").read_bytes())
        self.manifest = json.loads((self.folder / "manifest.json").read_text(encoding="utf-8"))
        self.pieces = self.manifest["pieces"]

    def entry(self, id=None, face="front"):
        return next(entry for entry in self.pieces if id in (None, entry["id"]) and entry["face"] == face)

    def text(self, id=None, face="front"):
        entry = self.entry(id, face)
        page = self.pdf[entry["page"] - 1]
        x, y, width, height = (length / PT for length in entry["box"])
        top = page.get_height() - y
        return " ".join(page.get_textpage().get_text_bounded(x, top - height, x + width, top).split())

    def all_text(self):
        return " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in self.pdf)

    def image(self, id=None, face="front", per_mm=6, bleed=0):
        entry = self.entry(id, face)
        x, y, width, height = entry["box"]
        page = self.pdf[entry["page"] - 1].render(scale=per_mm * PT).to_pil().convert("RGB")
        edges = (x - bleed, y - bleed, x + width + bleed, y + height + bleed)
        return page.crop([round(edge * per_mm) for edge in edges]).rotate(entry["rotation"], expand=True)

    def colour_at(self, x, y, id=None, face="front"):
        return self.image(id, face, bleed=3).getpixel((round((x + 3) * 6), round((y + 3) * 6)))

    def ink(self, id=None, colour=None):
        """The left, top, right and bottom in mm of what is dark, or of that colour."""
        image = self.image(id, per_mm=10)
        mask = image.convert("L").point(lambda grey: 255 * (grey < 128))
        if colour:
            mask.putdata([255 * (pixel == colour) for pixel in image.get_flattened_data()])
        return tuple(edge / 10 for edge in mask.getbbox())

    def codes(self):
        return [problem.code for problem in self.problems if problem.severity != "note"]


def printed(folder, game, files=None, *, settings=(), variant="", draft=False, **options):
    kit = read_kit(write_kit(folder, game, files), settings=settings, variant=variant)
    built = build_kit(kit, Path(folder) / "out", SheetOptions(**{"marks": "none", **options}), draft=draft)
    return Printed(built.files[0].parent, built.problems)


def errors(folder, game, files=None, **options):
    with pytest.raises(KitError) as caught:
        printed(folder, game, files, **options)
    found = [problem for problem in caught.value.problems if problem.severity == "error"]
    assert all(problem.hint for problem in found), found
    return found


def places(problems):
    return [(problem.code, problem.file, problem.line) for problem in problems]


def link(path, target):
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("this account cannot make links")
