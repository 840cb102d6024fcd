"""The families: rules files that ship with Punchboard, for kits to use and extend."""

import re
from pathlib import Path

from punchboard import bundled

FOLDER = bundled.TEMPLATES / "rules"
STARTERS = bundled.TEMPLATES / "starters"
BASICS = "basics"  # not a family: the phrases that every game knows


def family_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.yaml") if path.stem != BASICS)


def family_called(name: str) -> str:
    """The family that a name means, however it is spaced or hyphenated; "" if none."""
    return next((family for family in family_names() if _letters(family) == _letters(name)), "")


def starter_of(name: str) -> Path | None:
    """The game.yaml of the small game that shows a family off."""
    file = STARTERS / family_called(name) / "game.yaml"
    return file if file.is_file() else None


def is_data(use: str) -> bool:
    """Whether this `use` names rules written as data."""
    return use.casefold().endswith((".yaml", ".yml")) or bool(family_called(use))


def _letters(name: str) -> str:
    return re.sub(r"[-_ ]", "", name.casefold())
