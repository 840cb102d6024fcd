"""Teaching the learner by self-play. Its time is counted in moves, never in seconds, so a seed always repeats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from math import exp
from random import Random
from typing import Any

import numpy as np

from punchboard.play.bots import GreedyBot, RandomBot
from punchboard.play.chance import SeededChance
from punchboard.play.choice import Bot, Choice
from punchboard.play.game import Game
from punchboard.play.general_bots.critic import Accounts, Critic
from punchboard.play.general_bots.features import Array, CardKey, Encoding, encoding_for, key_of, observe
from punchboard.play.general_bots.gradient import Batch, improved
from punchboard.play.general_bots.learner import Learner, Policy
from punchboard.play.general_bots.matches import Terms, refereed, stream, terms_of
from punchboard.play.general_bots.play_off import CLEARLY, PlayOff
from punchboard.play.hooks import Hooks
from punchboard.play.parts import Card
from punchboard.play.shapes import Observation
from punchboard.progress import Progress, silent

TASK = "Teaching the learner"
_PLAIN_LESSONS = 8  # before it reads its view, which helps in some games and only adds noise in others
_VIEW_LESSONS = 14
_MOVES_IN_A_LESSON = 5000
_GAMES_IN_A_LESSON = range(16, 400)
_CHANGE = 0.1
_CAUTIOUS_CHANGE = 0.03
_TRUST = 1.5
_LESSONS_OF_PRACTICE = 4
_TRIAL_LESSONS = 4  # with the view, after which it goes on only if the view helps
_FEWEST_GAMES_FOR_A_VIEW = 170  # in the plain lessons. Longer games are too few to weigh a view by
_LOOKS = 1200

Forced = tuple[str, str, CardKey]  # a question, an action and a card


@dataclass(frozen=True)
class Schooling:
    """What came of training."""

    terms: Terms
    best: str  # "learner"; or, if it did not learn, "greedy" or "random"
    policy: Policy | None  # the learner's best, whether or not it learnt. None if the game has no choices
    games: int = 0  # that it learnt from
    moves_in_a_game: float = 1.0
    has_strategy: bool = False  # whether the greedy bot ever prefers anything
    why_not: str = ""  # finishes "The learner ..."

    def bot(self, hooks: Hooks) -> Bot:
        if self.best == "learner" and self.policy:
            return Learner(hooks, self.policy)
        return GreedyBot(hooks.rules) if self.best == "greedy" else RandomBot()


def train(hooks: Hooks, seed: int, progress: Progress = silent, effort: int = 1) -> Schooling:
    """Raises RulesFault if the rules fail. `effort` multiplies the games of each lesson."""
    terms = terms_of(hooks.loaded, seed)
    encoding = _survey(hooks, terms, seed)
    if encoding is None:
        return Schooling(
            terms,
            "random",
            None,
            0,
            1 + terms.steps * terms.weight / 4,
            why_not="has nothing to learn, since nobody is given a choice",
        )
    school = School(hooks, terms, stream(seed, 2), effort)
    total = _PLAIN_LESSONS + _VIEW_LESSONS + 1

    def study(policy: Policy, lessons: range, change: float) -> Policy:
        for lesson in lessons:
            progress(TASK, lesson, total)
            policy = school.lesson(policy, change)
        return policy

    plain = study(Policy.blank(encoding), range(_PLAIN_LESSONS), _CHANGE)
    play_off = PlayOff(hooks, terms, stream(seed, 3), school.moves_in_a_game)
    policy, lessons = plain, range(_PLAIN_LESSONS, total - 1)
    first, rest = lessons[:_TRIAL_LESSONS], lessons[_TRIAL_LESSONS:]
    if play_off.has_strategy and play_off.edge(Learner(hooks, plain), play_off.greedy) < CLEARLY:
        # The author knows more than it has found out, so it starts again, from the author's strategy.
        policy = replace(Policy.blank(encoding), trust=_TRUST)
    reads_view = school.games >= _FEWEST_GAMES_FOR_A_VIEW
    change = _CHANGE if reads_view and not policy.trust else _CAUTIOUS_CHANGE
    policy = study(replace(policy, reads_view=reads_view), first, change)
    lead = play_off.edge(Learner(hooks, policy), Learner(hooks, plain))
    if reads_view and (policy.trust or lead > 1):
        policy = study(policy, rest, min(change, _CHANGE / 2))
    elif lead < -0.5:  # The later one has had more lessons, so it keeps its place on a tie.
        policy = plain
    best, why_not = play_off.judge(Learner(hooks, policy))
    progress(TASK, total, total)
    return Schooling(terms, best, policy, school.games, school.moves_in_a_game, play_off.has_strategy, why_not)


def practised(hooks: Hooks, schooling: Schooling, seed: int, forced: Sequence[Forced] = ()) -> Schooling:
    """After a few more lessons, perhaps on a changed kit. In each game, one of `forced` is taken when first offered."""
    policy = schooling.policy
    if policy is None or schooling.best != "learner":
        return schooling
    school = School(hooks, schooling.terms, stream(seed, 4))
    for _ in range(_LESSONS_OF_PRACTICE * (2 if forced else 1)):
        policy = school.lesson(policy, _CAUTIOUS_CHANGE, forced)
    return replace(schooling, policy=policy)


class _Surveyor(Bot):
    def __init__(self, hooks: Hooks) -> None:
        self._hooks = hooks
        self.seen: list[Observation] = []
        self.offered: set[Card] = set()

    def favourites(self, choice: Choice) -> Sequence[Any]:
        numbers, piles, words = observe(self._hooks, choice)
        self.seen.append(Observation(numbers, {name: tuple(pile) for name, pile in piles.items()}, words))
        for option in choice.options:
            self.offered.update(self._hooks.meaning(option, choice.seat).cards)
        return choice.options


def _survey(hooks: Hooks, terms: Terms, seed: int) -> Encoding | None:
    surveyor, steps = _Surveyor(hooks), 0
    with refereed(hooks.loaded) as referee:
        for game_seed in stream(seed, 1)[: _GAMES_IN_A_LESSON.stop]:
            game = referee.start([surveyor] * terms.players, SeededChance(game_seed))
            terms.play(game)
            steps += game.steps
            if referee.games >= 12 and (len(surveyor.seen) > _LOOKS or steps > 10 * _LOOKS):
                break
    seen = surveyor.seen[:: len(surveyor.seen) // _LOOKS + 1]
    return encoding_for(hooks, terms.rounds, seen, list(surveyor.offered)) if seen else None


class _Pupil(Learner):
    """Tries each option as often as its score deserves, and writes down what it did."""

    game: Game

    def __init__(self, hooks: Hooks, policy: Policy, seed: int) -> None:
        super().__init__(hooks, policy)
        self.batch, self.accounts = Batch(), Accounts(hooks, policy.encoding)
        self.first_episode = 0  # of this game
        self.forced: dict[int, Forced] = {}  # by seat, until it is offered
        self._random = Random(seed).random

    def favourites(self, choice: Choice) -> Sequence[Any]:
        numbers, situation = self.numbers_of(choice), self.situation(choice)
        for place, number in enumerate(numbers) if choice.seat in self.forced else ():
            question, meaning = self.options[number]
            if (question, meaning.action, *map(key_of, meaning.cards)) == self.forced[choice.seat]:
                del self.forced[choice.seat]
                return [choice.options[place]]
        scores = self.scores(choice, numbers, situation)
        top = max(scores)
        odds = [exp(score - top) for score in scores]
        left, taken = self._random() * sum(odds), 0
        while (left := left - odds[taken]) > 0 and taken + 1 < len(odds):
            taken += 1
        batch = self.batch
        if choice.seat in range(self.hooks.rules.players):
            self.accounts.note(self.game.state, choice.seat, (self.first_episode, self.game.steps))
            batch.taken.append(len(batch.options) + taken)
            batch.situations.append(situation)
            batch.widths.append(len(numbers))
            batch.options += numbers
            batch.odds += odds
            batch.episodes.append(self.first_episode + choice.seat)
        return [choice.options[taken]]


class School:
    def __init__(self, hooks: Hooks, terms: Terms, seeds: range, effort: int = 1) -> None:
        self.hooks, self.terms, self._effort = hooks, terms, effort
        self._seeds: Iterator[int] = iter(seeds)
        self._critic = Critic()
        self.games = 0
        self.moves_in_a_game = 1.0

    def lesson(self, policy: Policy, change: float, forced: Sequence[Forced] = ()) -> Policy:
        hooks, terms = self.hooks, self.terms
        pupil = _Pupil(hooks, policy, next(self._seeds))
        won: list[list[float]] = []
        scores, rounds, finished, steps, moves = [], [], [], 0, 0.0
        with refereed(hooks.loaded) as referee:
            for seed in islice(self._seeds, _GAMES_IN_A_LESSON.stop * self._effort):
                pupil.first_episode = len(won) * terms.players
                if forced:
                    pupil.forced = {seat: forced[(seed + seat) % len(forced)] for seat in range(terms.players)}
                game = pupil.game = referee.start([pupil] * terms.players, SeededChance(seed))
                outcome = terms.play(game)
                won.append(terms.payoffs(outcome))
                scores.append(game.state is not None and hooks.scores(game.state))
                rounds.append(outcome.rounds)
                finished.append(outcome.ending is not None)
                steps += game.steps
                moves = len(pupil.batch.taken) + steps * terms.weight / 4
                if moves > _MOVES_IN_A_LESSON * self._effort and len(won) >= _GAMES_IN_A_LESSON.start * self._effort:
                    break
        self.games += len(won)
        self.moves_in_a_game = max(moves / len(won), 1.0)
        if not pupil.batch.taken:
            return policy
        rewards = _rewards(terms, np.array(won), np.array(scores, float) if all(scores) else None, np.array(rounds))
        rewards[~np.array(finished)] = rewards.min()  # Or a seat that is behind would learn to drag the game out.
        accounts = pupil.accounts.table(terms.together)
        return improved(pupil, self._critic, pupil.batch, accounts, rewards.ravel(), change)


def _rewards(terms: Terms, won: Array, scores: Array | None, rounds: Array) -> Array:
    """A win, and a little for the margin: a near miss teaches more than a bare loss. Each is game x seat."""
    rewards = won.copy()
    if scores is not None:
        if terms.together:
            margins = np.repeat(scores.mean(axis=1, keepdims=True) - scores.mean(), terms.players, axis=1)
        else:
            margins = scores - scores.mean(axis=1, keepdims=True)
        if margins.std() > 0:
            margins = np.tanh(margins / margins.std() / 1.5)
            # A score that was guessed at may count against a player, or not at all.
            agreement = np.corrcoef(margins.ravel(), won.ravel())[0, 1] if won.std() > 0 else 1.0
            if abs(agreement) > 0.5:
                rewards = rewards / 2 + np.sign(agreement) * margins / 2
    if terms.together and won.mean() > 0.95 and rounds.std() > 0:  # where all is won, sooner is better
        rewards -= np.tanh((rounds - rounds.mean()) / rounds.std() / 1.5)[:, None] / 2
    return rewards
