"""What a lesson's games were worth to each seat. A bare win or loss teaches little, so near misses count too."""

from collections.abc import Mapping

import numpy as np

from punchboard.play.game import Game
from punchboard.play.general_bots.features import Array, numbers_between_steps
from punchboard.play.general_bots.matches import Terms
from punchboard.play.hooks import Hooks

_NEARLY_ALL, _HARDLY_ANY = 0.95, 0.1


class Rewards:
    def __init__(self, hooks: Hooks, terms: Terms, counters: Mapping[str, int]) -> None:
        self._hooks, self._terms, self._counters = hooks, terms, counters
        self._won: list[list[float]] = []
        self._scores: list[list[float]] = []
        self._rounds: list[int] = []
        self._headway: list[list[float]] = []
        self._unfinished: list[bool] = []

    def __len__(self) -> int:
        return len(self._won)

    def add(self, game: Game) -> None:
        hooks, state = self._hooks, game.state
        self._won.append(self._terms.payoffs(game.outcome))
        self._scores.append([] if state is None else list(hooks.scores(state) or ()))
        self._rounds.append(game.round)
        self._unfinished.append(game.outcome is None)
        numbers = numbers_between_steps(hooks, state) if self._counters else {}
        self._headway.append([game.steps, *(way * numbers.get(name, 0) for name, way in self._counters.items())])

    def by_episode(self) -> Array:
        won = np.array(self._won)
        rewards = self._with_margins(won)
        if self._terms.together and won.mean() > _NEARLY_ALL:  # Then sooner is better.
            rewards -= _squashed(np.array(self._rounds))[:, None] / 2
        elif self._terms.together and won.mean() < _HARDLY_ANY:  # Then getting further is, until it finds a win.
            headway = sum(map(_squashed, np.array(self._headway).T))
            rewards += _squashed(np.array(headway))[:, None] / 4
        rewards[self._unfinished] = rewards.min()  # Or a seat that is behind would learn to drag the game out.
        return rewards.ravel()

    def _with_margins(self, won: Array) -> Array:
        if not all(self._scores):
            return won.copy()
        scores = np.array(self._scores, float)
        means = scores.mean(axis=1, keepdims=True)
        margins = _squashed(np.broadcast_to(means, won.shape) if self._terms.together else scores - means)
        if not margins.any():
            return won.copy()
        # A score that was guessed at may count against a player, or not at all.
        agreement = np.corrcoef(margins.ravel(), won.ravel())[0, 1] if won.std() > 0 else 1.0
        return won / 2 + np.sign(agreement) * margins / 2 if abs(agreement) > 0.5 else won.copy()


def _squashed(values: Array) -> Array:
    """From -1 to 1, with the mean at 0."""
    return np.tanh((values - values.mean()) / values.std() / 1.5) if np.ptp(values) else np.zeros(values.shape)
