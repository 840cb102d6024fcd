"""A line that is thinner than a pixel leaves as much ink in an image as it does on paper."""

import math

import numpy
import pytest
from PIL import Image

from tests.export.exported import export

GAME = """
components:
  cards:
    rows: [{name: a}]
    front: {layers: {art: {picture: hatch.svg, box: [15, 15, 30, 30]}}}
"""
EVERY_TEN = range(5, 1000, 10)
LINES = "".join(f"M{x} 0V1000" for x in EVERY_TEN)
FINER = "".join(f"M{x} 0V1000" for x in range(1000))
RINGS = range(10, 500, 10)
# Each drawing is 1,000 units square, with the share of it that is ink.
HATCHES = {
    "one-path": (f'<path d="{LINES}"/>', 0.05),
    "many-paths": ("".join(f'<path d="M0 {y}H1000"/>' for y in EVERY_TEN), 0.05),
    "several-to-a-pixel": (f'<path d="{FINER}" stroke-width=".2"/>', 0.2),
    "dashed": (f'<path d="{LINES}" stroke-width="1" stroke-dasharray="10 30"/>', 0.025),
    "finely-dashed": (f'<path d="{LINES}" stroke-width="1" stroke-dasharray=".01"/>', 0.05),
    "bars": ("".join(f'<rect x="{x}" width=".5" height="1000" stroke="none" fill="#000"/>' for x in EVERY_TEN), 0.05),
    "wider-bars": ("".join(f'<path d="M{x} 0h3v1000h-3z" stroke="none" fill="#000"/>' for x in EVERY_TEN), 0.3),
    "rings": ("".join(f'<circle cx="500" cy="500" r="{r}"/>' for r in RINGS), math.pi * sum(RINGS) / 1e6),
    "squeezed": (f'<path d="{LINES}" stroke-width="5" transform="scale(.25 1)"/>', 0.125),
}


def share_of_ink(folder, body):
    drawing = f'<svg viewBox="0 0 1000 1000" fill="none" stroke="#000" stroke-width=".5">{body}</svg>'
    [file] = export(folder, GAME, "png", files={"hatch.svg": drawing}).rglob("*front*.png")
    image = Image.open(file)
    ink = 1 - numpy.asarray(image.convert("L")) / 255
    return ink.sum() / (30 / 25.4 * image.info["dpi"][0]) ** 2


@pytest.mark.parametrize("case", HATCHES)
def test_a_hatch_keeps_its_weight(tmp_path, case):
    body, ink = HATCHES[case]
    assert share_of_ink(tmp_path, body) == pytest.approx(ink, rel=0.08)
