"""Runs `punchboard export` on small kits."""

import csv

import numpy as np

from tests.printed import run, write_kit

CARDS = """
title: Orchard
components:
  cards:
    rows: [{name: Apple, count: 2}, {name: Pear}]
    front:
      layers:
        ground: {fill: "#ff0000"}
        corner: {fill: "#0000ff", box: [0, 0, 10, 10]}
        label: {text: "{{ name }}", box: [5, 35, 50, 20]}
    back:
      layers:
        ground: {fill: "#00ff00"}
        corner: {fill: "#0000ff", box: [0, 0, 10, 10]}
"""
MIXED = """
title: Mixed
components:
  cards: {rows: [{name: Apple, text: "Roll {round-star}", count: 4}], back: back}
  coins: {kind: counters, shape: round, rows: [{name: Gold, count: 2}]}
  tiles: {kind: counters, shape: hex, fold: yes, rows: [{name: Wood}]}
  heroes: {kind: standups, rows: [{name: Ann}]}
  die: {kind: die}
  path: {track: {shape: snake, spaces: 6}}
  box: {kind: box}
"""
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def attempt(folder, game, to, *options, files=None):
    return run("export", write_kit(folder, game, files), "--to", to, "--out", folder / "out", *options)


def export(folder, game, to, *options, files=None):
    result = attempt(folder, game, to, *options, files=files)
    assert result.exit_code == 0, result.output
    return folder / "out" / "kit" / to


def names(folder):
    return sorted(file.name for file in folder.iterdir() if not file.name.startswith("."))


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def listed(folder):
    with (folder / "quantities.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def around(pixels):
    """The nine copies of an image that are shifted by up to a pixel each way."""
    height, width = pixels.shape[:2]
    padded = np.pad(pixels, ((1, 1), (1, 1), (0, 0)), mode="edge")
    return np.stack([padded[y : y + height, x : x + width] for y in range(3) for x in range(3)])
