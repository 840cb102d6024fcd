"""Roll-and-move races, described wholly by data."""

from punchboard.rulesets.race.game import Race

__all__ = ["Race"]
