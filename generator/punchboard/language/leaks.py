"""Finds choices whose options give a secret away, as when an `only if` reads a card that the player cannot see."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from punchboard.language.resampling import resample
from punchboard.language.state import GameState
from punchboard.play.chance import SeededChance
from punchboard.play.choice import Bot, Choice
from punchboard.play.game import Game
from punchboard.play.guard import RulesFault
from punchboard.play.ruleset import Rules
from punchboard.problems import Problem, Source, excerpt

_GAMES, _STEPS = 4, 150
_LOOKS_AT_ONE_LINE = 25
_HINT = (
    "A player could tell what is hidden from what they are offered. To act on a secret, let them pick freely and then "
    "test it with `if`. If they are meant to know, `reveal` the cards first."
)


def find_leaks(rules: Rules[GameState]) -> list[Problem]:
    """At the choices of a few random games, deals afresh all that the seat cannot see, and asks again."""
    doubter = _Doubter(rules)
    for seed in range(_GAMES):
        doubter.game = Game(rules, SeededChance(seed), [doubter] * rules.players)
        with suppress(RulesFault):  # The games of the check report it, with a witness.
            doubter.game.play(rules.round_limit, _STEPS)
    return [
        Problem("warning", "leaked-secret", f"The options of {asked} depend on a hidden card.", *source, _HINT)
        for source, asked in doubter.leaks.items()
    ]


class _Asked(BaseException):
    """Stops a step at its choice. Not an Exception, so that nothing on the way catches it."""


class _Stopper(Bot):
    def favourites(self, choice: Choice) -> Sequence[Any]:
        raise _Asked(set(choice.options))


class _Doubter(Bot):
    game: Game

    def __init__(self, rules: Rules[GameState]) -> None:
        self._rules, self._random = rules, Random(0)
        self._looks: dict[Source, int] = {}
        self.leaks: dict[Source, str] = {}

    def favourites(self, choice: Choice) -> Sequence[Any]:
        pending = self.game.state.stack[-1]
        source = pending.routine.sources[pending.at]
        self._looks[source] = self._looks.get(source, 0) + 1
        if self._looks[source] <= _LOOKS_AT_ONE_LINE and self._offered_afresh(choice.seat) != set(choice.options):
            self.leaks[source] = excerpt(choice.question.replace("{}", str(choice.about)), 60)
        return choice.options

    def _offered_afresh(self, seat: int) -> object:
        other = Game(self._rules, SeededChance(), [_Stopper()] * self._rules.players)
        other.state = self.game.state.copy()
        resample(other.state, seat, self._random)
        try:
            other.step()
        except _Asked as asked:
            return asked.args[0]
        return None
