"""Kits of one deck that use a family."""

import csv
import io

import yaml

import punchboard
from punchboard.play.load import load_rules

ONE_ROUND = {"when": "round number is 1", "check": "after each round", "winner": "nobody"}


def load_family(folder, family, cards, players=2, **keys):
    """`cards` is a table's text, or its rows."""
    rows = list(csv.DictReader(io.StringIO(cards.strip()), skipinitialspace=True)) if isinstance(cards, str) else cards
    rows = [{key.strip(): cell.strip() for key, cell in row.items() if cell} for row in rows]
    game = {"players": players, "components": {"cards": {"rows": rows}}, "rules": {"use": family, **keys}}
    (folder / "game.yaml").write_text(yaml.safe_dump(game, sort_keys=False), encoding="utf-8")
    return load_rules(punchboard.load(folder), players)
