"""How much of the check a print can afford. It is counted in steps, not seconds, so that a kit always builds alike."""

from dataclasses import dataclass

from punchboard.kit.model import player_counts
from punchboard.play.effort import weight_of_a_step
from punchboard.play.load import LoadedRules
from punchboard.play.options import DEFAULT_GAMES
from punchboard.play.sample import Tally

FIRST_GAMES = 30  # Only a fault that shows in these stops a build.
SHORT_BATCH = 100
_GAMES_FOR_LENGTH = 240  # shared among the player counts, as are the steps
_STEPS = 40_000
_BRANCHES = 15_000
# The rule sets that are written in Python here take a known time over a step, so some can be given more of them.
_BUNDLED_SPEEDS = {"race": 8, "bananama": 3, "toughest": 1}


@dataclass
class Allowance:
    player_counts: int
    is_for_length: bool = False  # and not for a verdict
    _is_exploring: bool = True

    def branches(self, loaded: LoadedRules) -> int:
        return int(_BRANCHES * _speed(loaded)) if self._is_exploring else 0

    def give_up_exploring(self) -> None:
        """More players would only have more positions."""
        self._is_exploring = False

    def covers(self, loaded: LoadedRules, so_far: Tally, games: int) -> bool:
        """Whether all the games are to be played, to judge by the first."""
        if self.is_for_length and _bundled_speed(loaded):
            return False
        return so_far.steps / so_far.games * games <= self._steps(loaded)

    def is_spent(self, loaded: LoadedRules, so_far: Tally) -> bool:
        """Whether a short batch may stop here. For a verdict, it goes on if a game has not finished."""
        if _bundled_speed(loaded):
            return settles_length(loaded, so_far) and (self.is_for_length or not so_far.unfinished)
        is_enough = so_far.games >= SHORT_BATCH or so_far.steps > self._steps(loaded) / 4
        return is_enough and not so_far.unfinished

    def _steps(self, loaded: LoadedRules) -> float:
        return _STEPS * _speed(loaded) / self.player_counts


def settles_length(loaded: LoadedRules, so_far: Tally) -> bool:
    """Whether the playing length is that of these first games of the usual check, however many follow them.

    So every command gives one length, and a rulebook need not play the rest. A quick game's is that of them all.
    """
    counts = len(player_counts(loaded.kit))
    is_quick = so_far.steps / so_far.games * DEFAULT_GAMES <= _STEPS / counts
    is_enough = so_far.games >= _GAMES_FOR_LENGTH / counts or so_far.steps > _STEPS / counts
    return bool(_bundled_speed(loaded)) and is_enough and not is_quick


def _bundled_speed(loaded: LoadedRules) -> float | None:
    return _BUNDLED_SPEEDS.get(loaded.parts.options.text("use", "").casefold())


def _speed(loaded: LoadedRules) -> float:
    return _bundled_speed(loaded) or 1 / weight_of_a_step(loaded.rules)
