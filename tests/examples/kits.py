"""The games in docs/examples."""

from pathlib import Path

from punchboard.kit.load import read_kit
from punchboard.kit.model import player_counts
from punchboard.play.load import load_rules

FOLDER = Path(__file__).parents[2] / "docs" / "examples"
NAMES = sorted(file.parent.name for file in FOLDER.glob("*/game.yaml"))


def kit_of(name, *settings, variant=""):
    return read_kit(FOLDER / name, settings=settings, variant=variant)


def loaded_of(name, *settings, variant="", players=None):
    kit = kit_of(name, *settings, variant=variant)
    return load_rules(kit, players or player_counts(kit)[-1])
