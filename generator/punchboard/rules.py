"""Everything that a kit's rules.py imports. The bundled rule sets use nothing else."""

from punchboard.play.deck import Deck
from punchboard.play.parts import Card, Parts, Space
from punchboard.play.ruleset import Findings, Rules, best, distances
from punchboard.play.table import Table
from punchboard.problems import Source

__all__ = ["Card", "Deck", "Findings", "Parts", "Rules", "Source", "Space", "Table", "best", "distances"]
