"""Copies of a game at a choice, as the seat that chooses might imagine it. Nothing else of the true state gets out."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from punchboard.play import shapes
from punchboard.play.chance import Chance, SeededChance
from punchboard.play.choice import Bot, Choice
from punchboard.play.game import Game
from punchboard.play.general_bots.matches import Terms
from punchboard.play.hooks import Hooks
from punchboard.play.log import GameLog, label, labels
from punchboard.play.positions import thaw

T = TypeVar("T")
_MOST_MOVES = 40  # before a choice, in its step
_MOST_ALTERNATIVES = 30
_WAYS = 40
_TRIES = 400


class Lost(BaseException):
    """The choice cannot be imagined. Not an Exception, because it is no fault of the rules."""


class _Fork(NamedTuple):
    seat: int | None  # None for chance
    weights: Sequence[float]


class _Arrived(BaseException):
    def __init__(self, shown: object) -> None:
        self.shown = shown


class _Retracing(Chance, Bot):
    """Makes the given moves, and stops at the choice that follows them."""

    def __init__(self, hooks: Hooks, moves: Sequence[int], log: GameLog | None = None) -> None:
        self._moves = moves
        self.forks: list[_Fork] = []
        self.game = Game(hooks.rules, self, [self] * hooks.rules.players, log=log)

    @property
    def has_arrived(self) -> bool:
        return len(self.forks) == len(self._moves)

    def _next(self, seat: int | None, options: Sequence[T], weights: Sequence[float] | None) -> T:
        if self.has_arrived or self._moves[len(self.forks)] >= len(options):
            raise Lost
        self.forks.append(_Fork(seat, weights or [1] * len(options)))
        return options[self._moves[len(self.forks) - 1]]

    def pick(self, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
        return self._next(None, options, weights)

    def favourites(self, choice: Choice) -> Sequence[Any]:
        if not self.has_arrived:
            return [self._next(choice.seat, choice.options, None)]
        raise _Arrived(_shown(choice, self.game.log))


def _shown(choice: Choice, log: GameLog | None) -> object:
    asked = choice.seat, choice.question, label(choice.about), labels(choice.options)
    return asked, list(shapes.leaves(choice.view())), log and log.lines


class _Imagining(_Retracing):
    """Goes on from the choice: it deals the secrets afresh, takes one option, and lets a bot finish the step."""

    def __init__(self, worlds: "Worlds", random: Random, option: int, bot: Bot) -> None:
        super().__init__(worlds.hooks, random.choice(worlds.ways))
        self._worlds, self._random, self._option, self._bot = worlds, random, option, bot
        self.chance: Chance | None = None  # once the option is taken

    def pick(self, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
        return self.chance.pick(options, weights) if self.chance else super().pick(options, weights)

    def favourites(self, choice: Choice) -> Sequence[Any]:
        if self.chance:
            return self._bot.favourites(choice)
        if not self.has_arrived:
            return super().favourites(choice)
        worlds = self._worlds
        if choice.seat != worlds.seat or len(choice.options) != len(worlds.names):
            raise Lost
        self.chance = SeededChance(self._random.getrandbits(48))
        if not worlds.hooks.resumes_at_choice:
            worlds.deal_afresh(choice, self.game.state, self._random)
            return [choice.options[self._option]]
        # Dealing afresh may have changed the order of the options.
        names = labels(choice.options)
        wanted = worlds.names[self._option]
        return [choice.options[names.index(wanted) if wanted in names else self._option]]


class Worlds:
    """Raises Lost if the choice cannot be got back to."""

    def __init__(self, hooks: Hooks, terms: Terms, choice: Choice, random: Random) -> None:
        trail = choice.trail
        assert trail
        self.hooks, self.terms, self.seat, self._trail = hooks, terms, choice.seat, trail
        self.names = labels(choice.options)
        self._has_secrets = hooks.has_secrets()
        self._is_dealing_checked = False
        self._round = choice.round if hooks.resumes_at_choice else trail.round
        self.ways: list[Sequence[int]] = [()]  # from the start of the step to the choice
        self.work = 0.0
        if trail.is_lost or (self._has_secrets and trail.state is None):
            raise Lost
        if trail.moves and not hooks.resumes_at_choice:
            self.ways = self._ways_alike(list(trail.moves), random)

    def play(self, seed: int, option: int, bot: Bot, stop_if: Callable[[], bool] | None = None) -> Game:
        """Take the option in the world that this seed gives, and have `bot` play on in every seat."""
        hooks, random = self.hooks, Random(seed)
        first = _Imagining(self, random, option, bot)
        if hooks.resumes_at_choice:
            first.game.state = hooks.copy(self._trail.state)
            if self._has_secrets:
                hooks.resample(first.game.state, self.seat, random)
        else:
            first.game.state = thaw(self._trail.position)
        first.game.round = self._round
        first.game.step()
        if first.chance is None:
            raise Lost
        game = Game(hooks.rules, first.chance, [bot] * hooks.rules.players)
        game.state, game.round, game.outcome = first.game.state, first.game.round, first.game.outcome
        game.play(self.terms.round_limit, self.terms.step_limit, stop_if)
        self.work += (game.steps + 3) * self.terms.weight  # copying takes about as long as a few steps
        self._trail.thoughts += 1
        return game

    def deal_afresh(self, choice: Choice, state: Any, random: Random) -> None:
        if not self._has_secrets:
            return
        before = None if self._is_dealing_checked else _shown(choice, None)
        self.hooks.resample(state, self.seat, random)
        if before and before != _shown(choice, None):
            raise ValueError("resample changed what the seat can see")
        self._is_dealing_checked = True

    def _ways_alike(self, moves: list[int], random: Random) -> list[Sequence[int]]:
        """A step may keep a roll, a card or another seat's choice to itself. Those are drawn afresh too."""
        if len(moves) > _MOST_MOVES:
            raise Lost
        shown, forks = self._retrace(moves)
        if shown is None:
            raise Lost

        def is_unseen(place: int) -> bool:
            others = sorted(range(len(forks[place].weights)), key=lambda move: abs(move - moves[place]))
            changed = ([*moves[:place], other, *moves[place + 1 :]] for other in others[1 : _MOST_ALTERNATIVES + 1])
            return any(self._retrace(way)[0] == shown for way in changed)

        unseen = [place for place, fork in enumerate(forks) if fork.seat != self.seat and is_unseen(place)]
        if not unseen:
            return [moves]
        ways: list[Sequence[int]] = []
        for _ in range(_TRIES):
            way = moves.copy()
            for place in unseen:
                weights = forks[place].weights
                (way[place],) = random.choices(range(len(weights)), weights)
            if self._retrace(way)[0] == shown:
                ways.append(way)
            if len(ways) == _WAYS:
                break
        if not ways:
            raise Lost
        return ways

    def _retrace(self, moves: Sequence[int]) -> tuple[object, list[_Fork]]:
        """What the seat is shown after these moves, or None if they lead to no choice."""
        retracing = _Retracing(self.hooks, moves, GameLog(listener=self.seat))
        retracing.game.state, retracing.game.round = thaw(self._trail.position), self._round
        self._trail.thoughts += 1
        try:
            retracing.game.step()
        except _Arrived as arrived:
            return arrived.shown, retracing.forks
        except Lost:
            pass
        return None, retracing.forks
