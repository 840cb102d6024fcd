"""Games between bots, and what each seat got out of them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import copysign, sqrt
from statistics import StatisticsError, correlation, fmean, median_low, pstdev
from typing import NamedTuple

from punchboard.play.bots import RandomBot, seat_bots
from punchboard.play.chance import Chance, SeededChance
from punchboard.play.choice import Bot
from punchboard.play.effort import weight_of_a_step
from punchboard.play.game import Game, Outcome
from punchboard.play.guard import guarded
from punchboard.play.hooks import hooks_of
from punchboard.play.load import LoadedRules

_SEEDS_IN_A_STREAM = 10**7
_STREAMS = 1000
_PAST_ANY_CHECK = 10**15
_SURVEY_GAMES = 60
_SURVEY_STEPS = 12_000
_LONGEST_GAME = 5_000  # steps


def stream(seed: int, number: int) -> range:
    """Seeds for one purpose. No other stream has any of them, so no bot is judged on the games that it learnt from."""
    first = _PAST_ANY_CHECK + (seed * _STREAMS + number) * _SEEDS_IN_A_STREAM
    return range(first, first + _SEEDS_IN_A_STREAM)


class Referee:
    """Starts games, and tells the guard that they are getting on."""

    def __init__(self, loaded: LoadedRules) -> None:
        self.loaded = loaded
        self.games = 0
        self._game: Game | None = None

    def start(self, bots: Sequence[Bot], chance: Chance) -> Game:
        self.games += 1
        self._game = Game(self.loaded.rules, chance, bots)
        return self._game

    def pulse(self) -> object:
        return self.games, self._game and self._game.pulse()


@contextmanager
def refereed(loaded: LoadedRules) -> Iterator[Referee]:
    """Raises RulesFault if the rules fail. Long work that plays no game does not belong inside."""
    referee = Referee(loaded)
    with guarded(loaded.file, referee.pulse):
        yield referee


@dataclass(frozen=True)
class Terms:
    """How bots' games of one kit are played and scored."""

    players: int
    together: bool  # all win or all lose, as in a game for one
    rounds: float  # in a typical game
    steps: int  # likewise
    weight: float  # of a step, as so many steps of a plain rules.py
    round_limit: int
    step_limit: int  # a bot that has not learnt to end the game must not use up the whole budget on one
    margin: float  # a clear lead in the running score: below 0 if less is better, and 0 if it tells little

    def play(self, game: Game) -> Outcome:
        return game.play(self.round_limit, self.step_limit)

    def payoffs(self, outcome: Outcome | None) -> list[float]:
        """1 for a win and 0 for a loss. Between rivals, a game that all win or none wins is shared."""
        winners = outcome.winners if outcome else ()
        if not self.together and len(winners) in (0, self.players):
            return [1 / self.players] * self.players
        return [float(seat in winners) for seat in range(self.players)]


def terms_of(loaded: LoadedRules, seed: int) -> Terms:
    players = loaded.rules.players
    played: list[tuple[Outcome, int]] = []
    leads: list[tuple[float, bool]] = []
    with refereed(loaded) as referee:
        for bots in (seat_bots("greedy", loaded.rules), [RandomBot()] * players):
            steps = 0
            for game_seed in stream(seed, 0)[:_SURVEY_GAMES]:
                game = referee.start(bots, SeededChance(game_seed))
                played.append((game.play(loaded.round_limit, _LONGEST_GAME), game.steps))
                if game.outcome and game.state is not None and (scores := hooks_of(loaded).scores(game.state)):
                    leads += [
                        (score - fmean(scores), seat in game.outcome.winners) for seat, score in enumerate(scores)
                    ]
                steps += game.steps
                if steps * weight_of_a_step(loaded.rules) > _SURVEY_STEPS:
                    break
    finished = [(outcome, steps) for outcome, steps in played if outcome.ending is not None] or played
    rounds = sorted(outcome.rounds for outcome, _ in finished)
    longest = max(steps for _, steps in finished)
    together = not any(0 < len(outcome.winners) < players for outcome, _ in played)
    return Terms(
        players,
        together,
        rounds[len(rounds) // 2],
        median_low(steps for _, steps in finished),
        weight_of_a_step(loaded.rules),
        loaded.round_limit,
        3 * longest + 50,
        _margin(leads),
    )


def _margin(leads: Sequence[tuple[float, bool]]) -> float:
    """From each seat's final lead over the mean, and whether it won."""
    sizes, wins = [lead for lead, _ in leads], [won for _, won in leads]
    try:
        agreement = correlation(sizes, wins)
    except StatisticsError:
        return 0.0
    return copysign(1.5 * pstdev(sizes), agreement) if abs(agreement) > 0.5 else 0.0


class Mean(NamedTuple):
    """Enough of some numbers to give their mean and its standard error."""

    size: int = 0
    total: float = 0.0
    squares: float = 0.0

    @classmethod
    def of(cls, numbers: Iterable[float]) -> "Mean":
        listed = list(numbers)
        return cls(len(listed), sum(listed), sum(number * number for number in listed))

    def plus(self, other: "Mean") -> "Mean":
        return Mean(self.size + other.size, self.total + other.total, self.squares + other.squares)

    @property
    def value(self) -> float:
        return self.total / self.size if self.size else 0.0

    @property
    def error(self) -> float:
        """For numbers within 1 of each other or so. One more, that far out, keeps a few alike from seeming certain."""
        return sqrt(max(self.squares - self.total * self.value, 0.0) + 1) / max(self.size, 1)


def match(loaded: LoadedRules, terms: Terms, bot: Bot, others: Bot, seeds: Iterable[int]) -> Mean:
    """What `bot` wins, taking each seat in turn against a table of `others`. Where all play together, it takes all."""
    return Mean.of(payoffs[seat] for seat, payoffs in _played(loaded, terms, bot, others, seeds))


def lead(loaded: LoadedRules, terms: Terms, bot: Bot, others: Bot, seeds: range) -> Mean:
    """How much more `bot` wins in such a match than the average seat. Where all play together, than `others` do."""
    if terms.together:
        ours, theirs = (_played(loaded, terms, each, each, seeds) for each in (bot, others))
        return Mean.of(won[0] - wanted[0] for (_, won), (_, wanted) in zip(ours, theirs, strict=True))
    return Mean.of(payoffs[seat] - fmean(payoffs) for seat, payoffs in _played(loaded, terms, bot, others, seeds))


def _played(
    loaded: LoadedRules, terms: Terms, bot: Bot, others: Bot, seeds: Iterable[int]
) -> list[tuple[int, list[float]]]:
    """For each game, the seat of `bot` and every seat's payoff."""
    games = []
    with refereed(loaded) as referee:
        for seed in seeds:
            seat = seed % terms.players
            bots = [bot if terms.together or place == seat else others for place in range(terms.players)]
            games.append((seat, terms.payoffs(terms.play(referee.start(bots, SeededChance(seed))))))
    return games
