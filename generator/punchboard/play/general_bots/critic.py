"""How promising a situation is, so that a choice is credited with what it changed, not with later luck."""

import numpy as np

from punchboard.play.general_bots.features import PLAIN, Array

_CREDIT = 0.75  # the share of a later surprise that is put down to a choice, for each choice between
_MEMORY = 0.85  # the weight of a lesson's games at the next lesson
_RIDGE = 5.0


class Critic:
    """Least-squares temporal differences, over all the lessons so far."""

    def __init__(self) -> None:
        self._equations: Array | None = None

    def advantages(self, context: Array, episodes: Array, rewards: Array) -> Array:
        """How much better things went after each choice than its situation promised. `rewards` are by episode."""
        inputs = np.hstack([context, context[:, 1:] * context[:, 1:2]]).astype(float)
        # With no view there is no telling when a game turned, so each choice is credited with the whole result.
        surprises = _carried_back(inputs, episodes, rewards, _CREDIT if context.shape[1] > PLAIN else 1.0)
        equations = inputs.T @ surprises
        if self._equations is not None and self._equations.shape == equations.shape:
            equations += _MEMORY * self._equations
        self._equations = equations
        values = np.linalg.solve(equations[:, :-1] + _RIDGE * np.eye(len(equations)), equations[:, -1])
        return surprises[:, -1] - surprises[:, :-1] @ values  # type: ignore[no-any-return]


def _carried_back(inputs: Array, episodes: Array, rewards: Array, credit: float) -> Array:
    """For each choice, how the inputs fall at each later choice of its episode, and the reward: summed, and fading."""
    order = np.argsort(episodes, kind="stable")
    sizes = np.bincount(episodes, minlength=len(rewards))
    lasts = np.cumsum(sizes) - 1
    inputs = inputs[order]
    sums = np.hstack([inputs, np.zeros((len(inputs), 1))])
    sums[lasts[sizes > 0], -1] = rewards[sizes > 0]
    for back in range(1, sizes.max()):
        rows = lasts[sizes > back] - back
        sums[rows] += credit * sums[rows + 1]
        sums[rows, :-1] -= inputs[rows + 1]
    return sums[np.argsort(order)]
