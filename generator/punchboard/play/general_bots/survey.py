"""What games at random show before the first lesson: what there is to see, and which choices gain a card."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from punchboard.play.chance import SeededChance
from punchboard.play.choice import Bot, Choice
from punchboard.play.game import Game
from punchboard.play.general_bots.features import (
    encoding_for,
    number_feature,
    numbers_between_steps,
    observe,
    split_question,
)
from punchboard.play.general_bots.learner import Policy
from punchboard.play.general_bots.matches import Terms, refereed
from punchboard.play.hooks import COST_WORDS, Hooks
from punchboard.play.parts import Card
from punchboard.play.shapes import Observation

_LOOKS = 1200
_GAMES = range(4, 400)
_LIKING_FOR_COST = 4.0  # in log odds, between cards that are two standard deviations apart


def first_policy(hooks: Hooks, terms: Terms, seeds: range) -> Policy | None:
    """None if nobody is given a choice.

    It knows only that a dearer card is usually the better one to gain. From play at random it would learn to grab cheap
    points, and never find out what building a deck is for.
    """
    surveyor, steps = _Surveyor(hooks, terms.together, seeds.start), 0
    with refereed(hooks.loaded) as referee:
        for seed in seeds[: _GAMES.stop]:
            game = surveyor.game = referee.start([surveyor] * terms.players, SeededChance(seed))
            game.play(terms.round_limit, terms.step_limit, surveyor.after_step)
            steps += game.steps
            if referee.games >= _GAMES.start and (len(surveyor.seen) > _LOOKS or steps > 10 * _LOOKS):
                break
    seen = surveyor.seen[:: len(surveyor.seen) // _LOOKS + 1]
    if not seen:
        return None
    counters = {name: min(ways) for name, ways in surveyor.ways.items() if len(ways) == 1}
    blank = Policy.blank(encoding_for(hooks, terms.rounds, seen, list(surveyor.offered)), counters)
    costs = [name for name in blank.encoding.scales if COST_WORDS.intersection(name.split("_"))]
    gaining = [asked for asked, times in surveyor.taken.items() if surveyor.gained[asked] > times / 2]
    features = [number_feature(asked, name) for asked in gaining for name in costs]
    weights = np.zeros((len(features), blank.weights.shape[1]))
    weights[:, 0] = _LIKING_FOR_COST / max(len(costs), 1)
    return replace(blank, features={feature: row for row, feature in enumerate(features)}, weights=weights)


class _Surveyor(Bot):
    game: Game

    def __init__(self, hooks: Hooks, together: bool, seed: int) -> None:
        self._hooks, self._together, self._random = hooks, together, Random(-seed).random
        self.seen: list[Observation] = []
        self.offered: set[Card] = set()
        self.taken: Counter[tuple[str, str]] = Counter()  # cards, by question and action
        self.gained: Counter[tuple[str, str]] = Counter()  # those of which the seat then had one more
        self.ways: defaultdict[str, set[int]] = defaultdict(set)  # in which each number has moved, if all play together
        self._numbers: dict[str, float] = {}  # before this step
        self._in_this_step: list[tuple[tuple[str, str], int, Card]] = []
        self._held: list[Sequence[Card]] = []  # by seat, before this step

    def favourites(self, choice: Choice) -> Sequence[Any]:
        numbers, piles, words = observe(self._hooks, choice)
        self.seen.append(Observation(numbers, {name: tuple(pile) for name, pile in piles.items()}, words))
        meanings = [self._hooks.meaning(option, choice.seat) for option in choice.options]
        self.offered.update(card for meaning in meanings for card in meaning.cards)
        taken = int(self._random() * len(meanings))
        if self.game.steps and choice.seat in range(self.game.players):
            asked = split_question(choice.question)[0], meanings[taken].action
            self._in_this_step += [(asked, choice.seat, card) for card in meanings[taken].cards]
        return [choice.options[taken]]

    def after_step(self) -> bool:
        state = self.game.state
        if state is not None:
            held = [self._hooks.holdings(state, seat, face_down=True) for seat in range(self.game.players)]
            for asked, seat, card in self._in_this_step:
                self.taken[asked] += 1
                self.gained[asked] += held[seat].count(card) > self._held[seat].count(card)
            self._held, self._in_this_step = held, []
            if self._together:
                self._note_ways(numbers_between_steps(self._hooks, state))
        return False

    def _note_ways(self, numbers: dict[str, float]) -> None:
        for name in self._numbers | numbers if self.game.steps else ():
            if change := numbers.get(name, 0) - self._numbers.get(name, 0):
                self.ways[name].add(1 if change > 0 else -1)
        self._numbers = numbers
