"""The Toughest: a race of action heroes, who fight each other on the way to the boss."""

from punchboard.rulesets.toughest.game import Toughest

__all__ = ["Toughest"]
