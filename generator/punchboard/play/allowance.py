"""How much of the check `build` can afford. It is counted in steps, not seconds, so that a kit always builds alike."""

from dataclasses import dataclass

from punchboard.play.effort import weight_of_a_step
from punchboard.play.load import RULE_SETS, LoadedRules
from punchboard.play.sample import Tally

FIRST_GAMES = 30  # Only a fault that shows in these stops a build.
SHORT_BATCH = 100
_STEPS = 40_000
_BRANCHES = 15_000
_BUNDLED_SPEED = 8  # The rule sets that are written in Python here take a known, short time over a step.


@dataclass
class Allowance:
    player_counts: int
    _is_exploring: bool = True

    def branches(self, loaded: LoadedRules) -> int:
        return int(_BRANCHES * _speed(loaded)) if self._is_exploring else 0

    def give_up_exploring(self) -> None:
        """More players would only have more positions."""
        self._is_exploring = False

    def covers(self, loaded: LoadedRules, so_far: Tally, games: int) -> bool:
        """Whether all the games can be played, to judge by the first."""
        return so_far.steps / so_far.games * games <= self._steps(loaded)

    def is_spent(self, loaded: LoadedRules, so_far: Tally) -> bool:
        """Whether a short batch may stop here. It goes on if a game has not finished."""
        is_enough = so_far.games >= SHORT_BATCH or so_far.steps > self._steps(loaded) / 4
        return is_enough and not so_far.unfinished

    def _steps(self, loaded: LoadedRules) -> float:
        return _STEPS * _speed(loaded) / self.player_counts


def _speed(loaded: LoadedRules) -> float:
    is_bundled = loaded.parts.options.text("use", "").casefold() in RULE_SETS
    return _BUNDLED_SPEED if is_bundled else 1 / weight_of_a_step(loaded.rules)
