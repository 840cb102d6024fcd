"""One step of natural policy gradient: from a batch of self-played games to a better Policy.

The step is the ridge regression of each choice's advantage on how its option differed from the others on offer. It is
solved by conjugate gradients, and shortened so that the policy changes by a set amount.
"""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from punchboard.play.general_bots.critic import Critic
from punchboard.play.general_bots.features import ONE_CARD, PLAIN, Array
from punchboard.play.general_bots.learner import Learner, Policy

_RIDGE = 12.0  # as so many choices that showed no difference
_VIEW_PRIOR = 0.08  # how far a weight on the view is trusted, beside one that always holds
_ONE_CARD_VIEW_PRIOR = 0.02
_TIE_PRIOR = 0.15
_LONGEST_STEP = 25.0  # in log odds, for an option that turns a loss into a win
_FORGETTING = 0.02  # keeps every option in trial
_PASSES = 12


@dataclass
class Batch:
    """Choices in the order made. Each seat of each game is an episode."""

    situations: list[Any] = field(default_factory=list)
    widths: list[int] = field(default_factory=list)
    options: list[int] = field(default_factory=list)  # of all choices, end to end
    odds: list[float] = field(default_factory=list)  # likewise; not yet divided by each choice's total
    taken: list[int] = field(default_factory=list)  # as places in `options`
    episodes: list[int] = field(default_factory=list)


def improved(learner: Learner, critic: Critic, batch: Batch, accounts: Array, rewards: Array, change: float) -> Policy:
    """`rewards` are by episode. `change` is the most that the policy may move, as a mean Kullback-Leibler distance."""
    model = _Model(learner, batch)
    advantages = critic.advantages(model.context, accounts, np.array(batch.episodes), rewards)
    pull = -model.odds * advantages[model.choice]
    pull[batch.taken] += advantages
    step = model.solve(model.back(pull))
    distance = (model.odds * model.centred(model.forward(step)) ** 2).sum() / 2 / len(advantages)
    return model.moved(step * min(_LONGEST_STEP, np.sqrt(change / (distance + 1e-12))))


class _Model:
    """The scores of a batch's options as a linear map of the weights, which lie end to end in one vector."""

    def __init__(self, learner: Learner, batch: Batch) -> None:
        policy = self._policy = learner.policy
        self.choice = np.repeat(np.arange(len(batch.widths)), batch.widths)
        self._option = np.array(batch.options)
        self.odds = np.array(batch.odds)
        self.odds /= np.bincount(self.choice, self.odds)[self.choice]
        self._features, self._actions = dict(policy.features), dict(policy.actions)
        self._read_options(learner)
        self._ties = np.zeros((len(self._option), 0), np.float32)
        if policy.reads_view:
            situations = np.stack(batch.situations)
            self.context = situations @ policy.encoding.context
            cards = np.array([learner.reader.place_of(option.meaning) for option in learner.options])[self._option]
            if cards.max() >= 0:
                self._ties = policy.encoding.ties_of(situations, self.choice, cards) * (cards >= 0)[:, None]
        else:
            self.context = np.array([np.ones(len(batch.situations)), batch.situations], np.float32).T
        # Sorted by option, the rows of one lie together, and can be summed at a stroke.
        self._order = np.argsort(self._option, kind="stable")
        self._met, self._starts = np.unique(self._option[self._order], return_index=True)
        self._inputs = np.hstack([self.context[self.choice], self._ties])[self._order].astype(np.float32)
        self._rows = np.split(self._inputs, self._starts[1:])
        self._wide = self.context.shape[1]

    def _read_options(self, learner: Learner) -> None:
        entries, actions = [], []
        for number, option in enumerate(learner.options):
            actions.append(self._actions.setdefault((option.question, option.meaning.action), len(self._actions)))
            for feature, value in learner.reader.features(*option).items():
                entries.append((number, self._features.setdefault(feature, len(self._features)), value))
        self._owner, self._feature, self._value = (np.array(column) for column in zip(*entries, strict=True))
        self._action = np.array(actions)

    def _split(self, weights: Array) -> tuple[Array, Array]:
        edge = len(self._features) * self._wide
        return weights[:edge].reshape(-1, self._wide), weights[edge:].reshape(len(self._actions), self._ties.shape[1])

    def forward(self, weights: Array) -> Array:
        on_features, on_ties = self._split(weights)
        on_context = np.zeros((len(self._action), self._wide))
        np.add.at(on_context, self._owner, on_features[self._feature] * self._value[:, None])
        by_option = np.hstack([on_context, on_ties[self._action]]).astype(np.float32)[self._met]
        scores = np.empty(len(self._option))
        scores[self._order] = np.concatenate([rows @ each for rows, each in zip(self._rows, by_option, strict=True)])
        return scores

    def back(self, pull: Array, squared: bool = False) -> Array:
        """The transpose of `forward`, or of its entries' squares."""
        pulls = np.split(pull[self._order].astype(np.float32), self._starts[1:])
        by_option = np.zeros((len(self._action), self._inputs.shape[1]))
        by_option[self._met] = [
            each @ (rows**2 if squared else rows) for rows, each in zip(self._rows, pulls, strict=True)
        ]
        values = self._value**2 if squared else self._value
        on_features = np.zeros((len(self._features), self._wide))
        np.add.at(on_features, self._feature, by_option[self._owner, : self._wide] * values[:, None])
        on_ties = np.zeros((len(self._actions), self._ties.shape[1]))
        np.add.at(on_ties, self._action, by_option[:, self._wide :])
        return np.concatenate([on_features.ravel(), on_ties.ravel()])

    def centred(self, scores: Array) -> Array:
        return scores - np.bincount(self.choice, self.odds * scores)[self.choice]

    def solve(self, gradient: Array) -> Array:
        ridge = _RIDGE / self._priors() ** 2
        diagonal = self.back(self.odds * (1 - self.odds), squared=True) + ridge
        step, left = np.zeros_like(gradient), gradient.copy()
        direction = left / diagonal
        size = (left * direction).sum()
        for _ in range(_PASSES):
            if size < 1e-12:
                break
            bent = self.back(self.odds * self.centred(self.forward(direction))) + ridge * direction
            length = size / (direction * bent).sum()
            step += length * direction
            left -= length * bent
            size, before = (left * left / diagonal).sum(), size
            direction = left / diagonal + size / before * direction
        return step

    def _priors(self) -> Array:
        on_features = np.ones((len(self._features), self._wide))
        is_one_card = np.array([feature[0] == ONE_CARD for feature in self._features])
        on_features[:, PLAIN:] = np.where(is_one_card, _ONE_CARD_VIEW_PRIOR, _VIEW_PRIOR)[:, None]
        return np.concatenate([on_features.ravel(), np.full(len(self._actions) * self._ties.shape[1], _TIE_PRIOR)])

    def moved(self, step: Array) -> Policy:
        def grown(old: Array, change: Array) -> Array:
            new = np.zeros((len(change), old.shape[1]))
            new[: len(old)] = old * (1 - _FORGETTING)
            new[:, : change.shape[1]] += change
            return new

        on_features, on_ties = self._split(step)
        weights, ties = grown(self._policy.weights, on_features), grown(self._policy.ties, on_ties)
        return replace(self._policy, features=self._features, weights=weights, actions=self._actions, ties=ties)
