"""Raid on Bananama: two sides chase El Presidente and his doubles, who run for the exits."""

from punchboard.rulesets.bananama.game import Bananama

__all__ = ["Bananama"]
