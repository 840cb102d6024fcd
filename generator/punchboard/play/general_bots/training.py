"""Teaching the learner by self-play. Its time is counted in moves, never in seconds, so a seed always repeats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from math import exp
from random import Random
from typing import Any

from punchboard.play.bots import GreedyBot, RandomBot
from punchboard.play.chance import SeededChance
from punchboard.play.choice import Bot, Choice
from punchboard.play.game import Game
from punchboard.play.general_bots.critic import Accounts, Critic
from punchboard.play.general_bots.features import CardKey, key_of
from punchboard.play.general_bots.gradient import Batch, improved
from punchboard.play.general_bots.learner import Learner, Policy
from punchboard.play.general_bots.matches import Terms, refereed, stream, terms_of
from punchboard.play.general_bots.play_off import CLEARLY, PlayOff
from punchboard.play.general_bots.rewards import Rewards
from punchboard.play.general_bots.survey import first_policy
from punchboard.play.hooks import Hooks
from punchboard.progress import Progress, silent

TASK = "Teaching the learner"
_PLAIN_LESSONS = 8  # before it reads its view, which helps in some games and only adds noise in others
_VIEW_LESSONS = 14
_MOVES_IN_A_LESSON = 4300
_OPTIONS_IN_A_MOVE = 8  # take as long to weigh
_GAMES_IN_A_LESSON = range(12, 250)
_CHANGE = 0.1
_CAUTIOUS_CHANGE = 0.03
_TRUST = 1.5
_LESSONS_OF_PRACTICE = 4
_TRIAL_LESSONS = 4  # with the view, after which it goes on only if the view helps
_TRIAL_LEGS = 4
_FEWEST_GAMES_FOR_A_VIEW = 170  # in the plain lessons. Longer games are too few to weigh a view by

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
    untaught = first_policy(hooks, terms, stream(seed, 1))
    if untaught is None:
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

    plain = study(untaught, range(_PLAIN_LESSONS), _CHANGE)
    play_off = PlayOff(hooks, terms, stream(seed, 3), school.moves_in_a_game)
    reads_view, lessons = school.games >= _FEWEST_GAMES_FOR_A_VIEW, range(_PLAIN_LESSONS, total - 1)
    trial, rest = lessons[:_TRIAL_LESSONS], lessons[_TRIAL_LESSONS:]
    so_far = Learner(hooks, plain)
    if play_off.has_strategy and play_off.edge(so_far, play_off.greedy) < (CLEARLY if reads_view else 0):
        # The author knows more than it has found out, so it starts again, from the author's strategy.
        trusting = replace(Policy.blank(plain.encoding, plain.counters), trust=_TRUST, reads_view=reads_view)
        policy = study(trusting, lessons if reads_view else trial, _CAUTIOUS_CHANGE)
    elif reads_view and play_off.seldom_wins(so_far):
        # The habits that it formed without looking would keep it from trying anything else.
        policy = study(replace(untaught, reads_view=True), lessons, _CHANGE)
    else:
        policy = study(replace(plain, reads_view=reads_view), trial, _CHANGE if reads_view else _CHANGE / 2)
        lead = play_off.edge(Learner(hooks, policy), so_far, _TRIAL_LEGS) if reads_view else 0.0
        if lead > CLEARLY:
            policy = study(policy, rest, _CHANGE / 2)
        elif lead < -0.5:  # The later one has had more lessons, so it keeps its place on a tie.
            policy = plain
    learner, mixing = Learner(hooks, policy), Learner(hooks, replace(policy, mixes=True))
    if play_off.calls_for_mixing(learner, mixing):
        learner = mixing
    best, why_not = play_off.judge(learner)
    progress(TASK, total, total)
    return Schooling(terms, best, learner.policy, school.games, school.moves_in_a_game, play_off.has_strategy, why_not)


def practised(hooks: Hooks, schooling: Schooling, seed: int, forced: Sequence[Forced] = ()) -> Schooling:
    """After a few more lessons, perhaps on a changed kit. In each game, one of `forced` is taken when first offered."""
    policy = schooling.policy
    if policy is None or schooling.best != "learner":
        return schooling
    school = School(hooks, schooling.terms, stream(seed, 4))
    for _ in range(_LESSONS_OF_PRACTICE * (2 if forced else 1)):
        policy = school.lesson(policy, _CAUTIOUS_CHANGE, forced)
    return replace(schooling, policy=policy)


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
        batch, rewards, steps, moves = pupil.batch, Rewards(hooks, terms, policy.counters), 0, 0.0
        with refereed(hooks.loaded) as referee:
            for seed in islice(self._seeds, _GAMES_IN_A_LESSON.stop * self._effort):
                pupil.first_episode = len(rewards) * terms.players
                if forced:
                    pupil.forced = {seat: forced[(seed + seat) % len(forced)] for seat in range(terms.players)}
                game = pupil.game = referee.start([pupil] * terms.players, SeededChance(seed))
                terms.play(game)
                rewards.add(game)
                steps += game.steps
                moves = len(batch.taken) + steps * terms.weight / 4
                is_long_enough = moves + len(batch.options) / _OPTIONS_IN_A_MOVE > _MOVES_IN_A_LESSON * self._effort
                if is_long_enough and len(rewards) >= _GAMES_IN_A_LESSON.start * self._effort:
                    break
        self.games += len(rewards)
        self.moves_in_a_game = max(moves / len(rewards), 1.0)
        if not batch.taken:
            return policy
        accounts = pupil.accounts.table(terms.together)
        return improved(pupil, self._critic, batch, accounts, rewards.by_episode(), change)
