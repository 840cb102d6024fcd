"""Races in which nobody affects anyone else, where exploring one player is enough. That has to be tested first."""

from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from punchboard.play.bots import bot_in_seat, seat_bots
from punchboard.play.chance import Chance, SeededChance
from punchboard.play.choice import Bot, Choice
from punchboard.play.explore import Graph
from punchboard.play.game import Game, Outcome
from punchboard.play.guard import guarded
from punchboard.play.load import LoadedRules
from punchboard.play.script import OffScript

T = TypeVar("T")
TABLES = 100
_SOLO_GAMES = 40
_MOST_ROUNDS = 100


class _Fork(NamedTuple):
    odds: tuple[float, ...]  # of each option
    taken: int


class _Tape(Chance, Bot):
    """Without `forks`, it records a game's chances and choices. With them, it insists that the same ones come up."""

    def __init__(self, loaded: LoadedRules, bot: str, seed: int = 0, forks: Iterable[_Fork] | None = None) -> None:
        self._bots, self._chance = seat_bots(bot, loaded.rules), SeededChance(seed)
        self._recording = forks is None
        self.forks = deque(forks or ())
        self.game = Game(loaded.rules, self, [self] * loaded.rules.players)

    def pick(self, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
        odds = (1,) * len(options) if weights is None else tuple(weights)
        if self._recording:
            taken = self._chance.pick(range(len(options)), odds)
            self.forks.append(_Fork(odds, taken))
            return options[taken]
        if not self.forks or self.forks[0].odds != odds:
            raise OffScript
        return options[self.forks.popleft().taken]

    def favourites(self, choice: Choice) -> Sequence[Any]:
        liked = bot_in_seat(self._bots, choice.seat).favourites(choice)
        return [self.pick(choice.options, [liked.count(option) for option in choice.options])]


@dataclass
class _SoloGame:
    rounds: list[list[_Fork]]  # the set-up, and then each round
    outcome: Outcome


def plays_as_if_alone(solo: LoadedRules, full: LoadedRules, bot: str) -> bool:
    """Deal games that were played alone to the seats of a full table. Each must go there just as it did alone."""
    limit = min(full.round_limit, _MOST_ROUNDS)
    dealer = SeededChance()
    tables = 0
    with guarded(full.file, lambda: tables):
        games = []
        for seed in range(_SOLO_GAMES):
            games.append(_play_alone(solo, bot, seed, limit))
            tables += 1
        for _ in range(TABLES):
            if not _same_at_table(full, bot, [dealer.pick(games) for _ in range(full.rules.players)], limit):
                return False
            tables += 1
    return True


def _play_alone(solo: LoadedRules, bot: str, seed: int, limit: int) -> _SoloGame:
    tape = _Tape(solo, bot, seed)
    rounds: list[list[_Fork]] = [[] for _ in range(limit + 1)]
    step_began_in = 0

    def file_the_forks() -> bool:
        nonlocal step_began_in
        rounds[step_began_in] += tape.forks
        tape.forks.clear()
        step_began_in = tape.game.round
        return False

    return _SoloGame(rounds, tape.game.play(limit, stop_if=file_the_forks))


def _same_at_table(full: LoadedRules, bot: str, games: Sequence[_SoloGame], limit: int) -> bool:
    expected = Outcome(None, (), limit)
    finishers = [(game.outcome.rounds, seat) for seat, game in enumerate(games) if game.outcome.ending is not None]
    if finishers:
        rounds, winner = min(finishers)
        expected = Outcome(games[winner].outcome.ending, (winner,), rounds)
    forks = [fork for number in range(limit + 1) for game in games for fork in game.rounds[number]]
    with suppress(OffScript):
        return _Tape(full, bot, forks=forks).game.play(limit) == expected
    return False


def stands_for_all(solo: Graph) -> bool:
    """Whether the race has one way to end, which is to win, and nobody can keep the turn for ever."""
    ends = solo.ends
    if len(ends) > 1 or not all(end.winners for end in ends.values()):
        return False
    passes_turn = {
        node for node, edges in enumerate(solo.edges) if any(rounds and edges[to, rounds] for to, rounds in edges)
    }
    return not solo.cut_off_from({*ends, *passes_turn}, for_bots=True)


def later_seats_can_win(solo: Graph) -> bool:
    """They can if a player can still be racing after the round in which the quickest finishes."""
    ends = solo.ends
    starting = {0}
    while starting and ends:
        reached, following = set(starting), set()
        queue = list(starting)
        for node in queue:
            for target, rounds in solo.edges[node]:
                if rounds and target not in ends:
                    following.add(target)
                elif target not in reached:
                    reached.add(target)
                    queue.append(target)
        if not reached.isdisjoint(ends):
            return bool(following)
        starting = following
    return False
