"""The bot that plays by what it has learnt: it scores each option, and takes the best."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log
from typing import Any, NamedTuple

import numpy as np

from punchboard.play.bots import GreedyBot
from punchboard.play.choice import Bot, Choice
from punchboard.play.general_bots.features import PLAIN, Array, Encoding, Feature, Reader, observe, split_question
from punchboard.play.hooks import Hooks, Meaning

_AS_GOOD = 1e-6
_FEW_OPTIONS = 4
_TICKETS = 6  # how often a mixing learner lists its top option. One with under half a ticket is never taken


@dataclass(frozen=True)
class Policy:
    """All that was learnt. It holds no card and no rules, so it can go to another process, or to a changed kit."""

    encoding: Encoding
    reads_view: bool
    features: dict[Feature, int]  # the rows of `weights`
    weights: Array  # feature x context
    actions: dict[tuple[str, str], int]  # the rows of `ties`, by question and action
    ties: Array  # action x tie
    counters: dict[str, int]  # numbers in view that only rise (1) or only fall (-1), where all play together
    trust: float = 0.0  # added to the score of whatever the rules' own greedy bot would take
    mixes: bool = False  # whether it takes the lesser options too, as often as their scores deserve

    @classmethod
    def blank(cls, encoding: Encoding, counters: dict[str, int]) -> "Policy":
        weights, ties = np.zeros((0, encoding.context.shape[1])), np.zeros((0, encoding.ties))
        return cls(encoding, False, {}, weights, {}, ties, counters)


class Option(NamedTuple):
    """One of a question's options, as the learner tells them apart."""

    question: str
    meaning: Meaning


class Learner(Bot):
    """It remembers nothing of a game: it goes by the question, the round and its seat's view."""

    def __init__(self, hooks: Hooks, policy: Policy) -> None:
        self.hooks, self.policy = hooks, policy
        self.reader = Reader(hooks, policy.encoding)
        self._greedy = GreedyBot(hooks.rules)
        self._numbers: dict[tuple[str, Meaning], int] = {}
        self.options: list[Option] = []  # all that it has met
        self._weights: list[Any] = []  # of each on the situation

    def favourites(self, choice: Choice) -> Sequence[Any]:
        scores = self.scores(choice, self.numbers_of(choice), self.situation(choice))
        top, scored = max(scores), zip(choice.options, scores, strict=True)
        if self.policy.mixes:
            return [option for option, score in scored for _ in range(round(_TICKETS * exp(score - top)))]
        return [option for option, score in scored if score >= top - _AS_GOOD]

    def situation(self, choice: Choice) -> Any:
        """A vector; or, for a policy that reads no view, just the stage of the game."""
        if self.policy.reads_view:
            return self.reader.situation(observe(self.hooks, choice), choice.round)
        return self.policy.encoding.stage(choice.round)

    def numbers_of(self, choice: Choice) -> list[int]:
        """The place of each option in `options`."""
        question, seat, meaning = split_question(choice.question)[0], choice.seat, self.hooks.meaning
        numbers = []
        for option in choice.options:
            key = question, meaning(option, seat)
            number = self._numbers.get(key)
            if number is None:
                number = self._numbers[key] = len(self.options)
                self.options.append(Option(*key))
                self._weights.append(self._weigh(self.options[-1]))
            numbers.append(number)
        return numbers

    def scores(self, choice: Choice, numbers: Sequence[int], situation: Any) -> list[float]:
        weights, trust = self._weights, self.policy.trust
        if self.policy.reads_view:
            scores = [float(weights[number].dot(situation)) for number in numbers]
        else:
            scores = [weights[number][0] + weights[number][1] * situation for number in numbers]
        if not trust:
            return scores
        liked = self._greedy.favourites(choice)
        trust += log(max(len(scores) / len(liked) / _FEW_OPTIONS, 1))  # Or among many it would seldom be taken.
        return [score + trust * (option in liked) for score, option in zip(scores, choice.options, strict=True)]

    def _weigh(self, option: Option) -> Any:
        policy, encoding = self.policy, self.policy.encoding
        on_context = np.zeros(encoding.context.shape[1])
        for feature, value in self.reader.features(*option).items():
            if feature in policy.features:
                on_context += value * policy.weights[policy.features[feature]]
        if not policy.reads_view:
            return on_context[:PLAIN].tolist()
        weights = encoding.context @ on_context
        card, action = self.reader.place_of(option.meaning), (option.question, option.meaning.action)
        if card >= 0 and action in policy.actions:
            weights += encoding.spread_ties(card, policy.ties[policy.actions[action]])
        return weights.astype(np.float32)
