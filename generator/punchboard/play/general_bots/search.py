"""The bot that looks ahead, by playing each option out in worlds that its seat cannot tell from the true one."""

from collections.abc import Sequence
from math import hypot, tanh
from random import Random
from statistics import fmean, stdev
from typing import Any

from punchboard.play.bots import Declined
from punchboard.play.choice import Bot, Choice
from punchboard.play.game import Game
from punchboard.play.general_bots.learner import Learner
from punchboard.play.general_bots.matches import Terms
from punchboard.play.general_bots.tree_search import Tree
from punchboard.play.general_bots.worlds import Lost, Worlds
from punchboard.play.hooks import Hooks

WORK = 14_000  # plain steps of imagined play, for each choice
_OPTIONS_IN_A_STEP = 12  # take as long to list and weigh
_LOOK = 2  # plain steps, for the learner to read its view
_FIRST_WORLDS = 4
_MOST_WORLDS = 400
_CONVINCING = 1.5  # standard errors by which an option must beat what a guide with a strategy would take


def refuse_secrets(hooks: Hooks) -> None:
    if hooks.has_secrets() and not hooks.can_resample():
        hint = (
            "Give the rules a `resample` method, or use --bot learner. "
            "If `view` leaves out only what anyone could work out, set `has_secrets = False`."
        )
        raise Declined("search", "the rules keep secrets, and give it no way to guess at them without peeking", hint)


def suits_a_tree(hooks: Hooks) -> bool:
    return not (hooks.has_secrets() or hooks.probe.has_chance or hooks.probe.chooses_at_once)


class _Metered(Bot):
    """A guide whose choices count as work."""

    def __init__(self, guide: Bot, worlds: Worlds) -> None:
        self._guide, self._worlds = guide, worlds
        self._look = _LOOK if isinstance(guide, Learner) and guide.policy.reads_view else 0

    def favourites(self, choice: Choice) -> Sequence[Any]:
        self._worlds.work += self._look + len(choice.options) / _OPTIONS_IN_A_STEP
        return self._guide.favourites(choice)


class Search(Bot):
    """`guide` is a quick bot. It plays the imagined games, and any choice that cannot be imagined."""

    looks_ahead = True

    def __init__(self, hooks: Hooks, terms: Terms, guide: Bot, work: int = WORK) -> None:
        self._hooks, self._terms, self._guide, self._work = hooks, terms, guide, work
        self._is_tree = suits_a_tree(hooks)

    def favourites(self, choice: Choice) -> Sequence[Any]:
        assert choice.trail
        random = Random(choice.trail.new_seed())
        try:
            if choice.seat not in range(self._terms.players):
                raise Lost
            worlds = Worlds(self._hooks, self._terms, choice, random)
            guide = _Metered(self._guide, worlds)
            if self._is_tree and len(worlds.ways) == 1:
                return [choice.options[Tree(worlds, choice, guide, random).best(self._work)]]
            liked = self._guide.favourites(choice)
            usual = choice.options.index(random.choice(liked))
            needed = 0.0 if len(liked) == len(choice.options) else _CONVINCING
            return [choice.options[self._best_by_trial(worlds, guide, usual, needed, random)]]
        except Lost:
            return self._guide.favourites(choice)

    def _best_by_trial(self, worlds: Worlds, guide: Bot, usual: int, needed: float, random: Random) -> int:
        """Every option meets the same worlds and the same luck. The worse half drops out as the work runs down."""
        rivals = [index for index in range(len(worlds.names)) if index != usual]
        random.shuffle(rivals)
        gains: dict[int, list[float]] = {index: [] for index in rivals}  # over the usual option, in each world
        halvings = len(rivals).bit_length()
        tried, next_halving = 0, 1
        while worlds.work < self._work and tried < _MOST_WORLDS:
            seed = random.getrandbits(48)
            base = self._result(worlds, worlds.play(seed, usual, guide))
            for index in rivals:
                if worlds.work < self._work:
                    gains[index].append(self._result(worlds, worlds.play(seed, index, guide)) - base)
            tried += 1
            if tried >= _FIRST_WORLDS and worlds.work > self._work * next_halving / halvings:
                rivals = sorted(rivals, key=lambda index: -fmean(gains[index]))[: (len(rivals) + 1) // 2]
                next_halving += 1

        def sure_gain(index: int) -> float:
            gained = gains[index]
            if len(gained) < 2:
                return -1.0
            return fmean(gained) - needed * hypot(stdev(gained) / len(gained) ** 0.5, 0.5 / len(gained))

        best = max(rivals, key=sure_gain)
        return best if sure_gain(best) > 0 else usual

    def _result(self, worlds: Worlds, game: Game) -> float:
        """Mostly the win. The margin tells options apart in far fewer games."""
        won = self._terms.payoffs(game.outcome)[worlds.seat]
        scores = self._hooks.scores(game.state) if self._terms.margin else None
        if not scores:
            return won
        return (won + tanh((scores[worlds.seat] - fmean(scores)) / self._terms.margin)) / 2
