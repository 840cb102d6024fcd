"""Holes in the rules: moments for which they say nothing, so that the engine had to decide."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from punchboard.play.parts import Card
from punchboard.problems import Problem, Source


class Hole(NamedTuple):
    code: str
    what: str  # finishes the sentence "In 5% of games, ..."
    instead: str  # what the bots did about it
    hint: str
    source: Source


class FindsHoles(ABC):
    """Rules that count an event, with `table.count`, each time that play comes to a hole."""

    @abstractmethod
    def hole(self, event: str) -> Hole | None:
        """The hole that this event stands for, if it stands for one."""

    @abstractmethod
    def leaks(self) -> list[Problem]:
        """A warning for each choice whose options were seen to give a secret away."""

    @abstractmethod
    def options_never_offered(self) -> list[tuple[Source, str]]:
        """The place and name of each of the kit's own options that nobody could take in a few games."""

    @abstractmethod
    def has_a_use(self, card: Card) -> bool:
        """False for a card that has done all that it can once it is drawn, as one that is only worth points has."""
