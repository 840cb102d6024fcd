"""How promising a situation is, so that a choice is credited with what it changed, not with later luck."""

from collections import defaultdict
from itertools import count
from typing import Any

import numpy as np

from punchboard.play.general_bots.features import PLAIN, Array, Encoding
from punchboard.play.hooks import Hooks
from punchboard.play.parts import Card

_CREDIT = 0.8  # the share of a later surprise that is put down to a choice, for each choice between
_MEMORY = 0.85  # the weight of a lesson's games at the next lesson
_RIDGE = 10.0
_MOST_NUMBERS = 14


class Accounts:
    """How each seat truly stands: its score, and what its cards give on average. Only the critic sees this."""

    def __init__(self, hooks: Hooks, encoding: Encoding) -> None:
        self._hooks, self._names = hooks, list(encoding.scales)[:_MOST_NUMBERS]
        self._seats = range(hooks.rules.players)
        self._places: defaultdict[Card, int] = defaultdict(count().__next__)
        self._cards: list[int] = []  # of every note, end to end
        self._sizes: list[int] = []
        self._scores: list[Any] = []
        self._notes: list[tuple[int, int]] = []  # for each choice, its note and its seat
        self._last: object = None

    def note(self, state: Any, seat: int, moment: object) -> None:
        """At a choice. The state is read again only at a new `moment`."""
        if moment != self._last:
            self._last = moment
            self._scores.append((state is not None and self._hooks.scores(state)) or [0] * len(self._seats))
            for each in self._seats:
                cards = () if state is None else self._hooks.holdings(state, each, face_down=True)
                self._cards += map(self._places.__getitem__, cards)
                self._sizes.append(len(cards))
        self._notes.append((len(self._scores) - 1, seat))

    def table(self, together: bool) -> Array:
        """For each choice, how far its seat is ahead of the others in each thing, and the best score."""
        numbers = [self._hooks.card_numbers(card) for card in self._places]
        printed = np.array([[each.get(name, 0) for name in self._names] for each in numbers], float)
        sizes = np.array(self._sizes)
        sums = np.zeros((len(sizes), len(self._names)))
        if numbers:
            cells = np.repeat(np.arange(len(sizes)), sizes) * len(numbers) + np.array(self._cards)
            sums = np.bincount(cells, minlength=len(sizes) * len(numbers)).reshape(len(sizes), -1) @ printed
        scores = np.array(self._scores, float)
        own = np.column_stack([scores.ravel(), sizes, sums / np.maximum(sizes, 1)[:, None]])
        own = own.reshape(len(scores), len(self._seats), -1)
        notes, seats = np.array(self._notes).T
        ahead = own.mean(axis=1)[notes] if together else own[notes, seats] - own.mean(axis=1)[notes]
        return np.column_stack([ahead, scores.max(axis=1)[notes]])


class Critic:
    """Least-squares temporal differences, over all the lessons so far."""

    def __init__(self) -> None:
        self._equations: Array | None = None
        self._scaling: tuple[Array, Array] | None = None  # of the accounts, as they were in the first lesson

    def advantages(self, context: Array, accounts: Array, episodes: Array, rewards: Array) -> Array:
        """How much better things went after each choice than its situation promised. `rewards` are by episode."""
        centre, spread = self._scaling = self._scaling or (accounts.mean(axis=0), accounts.std(axis=0))
        known = np.hstack([context, np.clip((accounts - centre)[:, spread > 0] / spread[spread > 0], -5, 5)])
        inputs = np.hstack([known, known[:, 1:] * known[:, 1:2]])
        # With nothing to go by, there is no telling when a game turned, so a choice is credited with the whole result.
        surprises = _carried_back(inputs, episodes, rewards, _CREDIT if known.shape[1] > PLAIN else 1.0)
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
