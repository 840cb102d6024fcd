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


def unmatched(one, other, tolerance):
    """Where either image has a colour unlike any that the other has within a pixel."""
    a, b = (np.asarray(image, np.int16) for image in (one, other))
    wrong = [
        (x < _around(y, np.minimum) - tolerance) | (x > _around(y, np.maximum) + tolerance) for x, y in ((a, b), (b, a))
    ]
    return (wrong[0] | wrong[1]).any(axis=2)


def _around(pixels, extreme):
    padded = np.pad(pixels, ((1, 1), (1, 1), (0, 0)), mode="edge")
    down = extreme(extreme(padded[:-2], padded[1:-1]), padded[2:])
    return extreme(extreme(down[:, :-2], down[:, 1:-1]), down[:, 2:])
