"""How many games a check plays when it is not told. Work is counted, not timed, so that a kit always checks alike."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from punchboard.play.options import DEFAULT_GAMES
from punchboard.play.ruleset import Rules

FEWEST_GAMES = 100
_STEPS_IN_A_CHECK = 160_000
_LONG_GAME = 100  # plain steps


class Effort(NamedTuple):
    """Of a typical game. A plain step is about one card played in Hearts."""

    steps: float
    plain_steps: float


class KnowsItsEffort(ABC):
    """Rules whose steps can be far more work than those of a rules.py."""

    @abstractmethod
    def effort(self) -> Effort: ...


def usual_games(rules: Rules[Any], player_counts: int) -> int:
    if not isinstance(rules, KnowsItsEffort):
        return DEFAULT_GAMES
    affordable = _STEPS_IN_A_CHECK / player_counts / rules.effort().plain_steps
    return min(DEFAULT_GAMES, max(FEWEST_GAMES, int(affordable // 50 * 50)))


def weight_of_a_step(rules: Rules[Any]) -> float:
    if not isinstance(rules, KnowsItsEffort):
        return 1
    return 2 * rules.effort().plain_steps / rules.effort().steps  # A step of a rules.py is about half a plain one.


def has_long_games(rules: Rules[Any]) -> bool:
    return isinstance(rules, KnowsItsEffort) and rules.effort().plain_steps > _LONG_GAME
