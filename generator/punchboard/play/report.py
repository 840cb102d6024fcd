"""What a check found. Every share is of all games, finished or not; lengths are of the finished ones."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal, NamedTuple

from punchboard.play.deal import Odds
from punchboard.play.ruleset import AGAINST_A_GAME, CAN_ALWAYS_END, Proof
from punchboard.play.sample import MUST_FINISH
from punchboard.play.text.reading import Coverage
from punchboard.play.witness import Witness
from punchboard.problems import Problem, counted

Verdict = Literal["playable", "doubtful", "unplayable", "unchecked"]
Interval = tuple[float, float]
"""A 95% confidence interval. Both ends are the same for an exact figure."""


class Event(NamedTuple):
    per_game: float
    share: float  # of games in which it happened at all
    interval: Interval  # of that share


class CardUse(NamedTuple):
    component: str
    id: str
    name: str
    copies: int
    drawn: float  # times a game, all copies together
    used: float


@dataclass(frozen=True)
class Result:
    """One player count. Even where `method` is exact, `events`, `visits` and `cards` come from the `games` played."""

    players: int
    bot: str
    method: Literal["sampled", "exact"]
    games: int
    round_limit: int
    seats: tuple[str, ...]
    finished: float
    finished_interval: Interval
    wins: tuple[float, ...]
    win_intervals: tuple[Interval, ...]
    endings: Mapping[str, float]
    ending_intervals: Mapping[str, Interval]
    lengths: Mapping[int, float]  # rounds -> share of games, in order
    mean_rounds: float | None  # None if no game finished
    mean_interval: Interval | None
    p10_rounds: int | None
    median_rounds: int | None
    p90_rounds: int | None
    events: Mapping[str, Event]
    visits: Mapping[str, Mapping[str, float]]  # board -> space id -> visits a game, with the zeros
    cards: tuple[CardUse, ...]  # every row of each component that was drawn from or used
    stopped_early: bool = False
    why_sampled: str = ""  # a sentence on why exact analysis was not used
    positions: int | None = None  # exact only
    never_ends: float | None = None  # exact only
    bots: tuple[str, ...] = ()  # by seat
    no_winner: float = 0  # the share of games that nobody won, finished or not
    no_winner_interval: Interval = (0, 0)
    first_games: "Result | None" = None  # where they give the playing length: see `allowance.settles_length`

    def as_json(self) -> dict[str, Any]:
        record = {name: _plain(value) for name, value in vars(self).items() if name != "first_games"}
        return {name: record.pop(name) for name in _FIRST} | record


_NO_TEXT = Coverage(0, 0)
_FIRST = ("players", "bot", "method", "games", "finished", "wins", "endings", "mean_rounds", "median_rounds")


@dataclass(frozen=True)
class PlayReport:
    verdict: Verdict
    problems: tuple[Problem, ...] = ()
    results: tuple[Result, ...] = ()
    proofs: tuple[Proof, ...] = ()
    witnesses: tuple[Witness, ...] = ()
    seed: int = 0
    deal: tuple[Odds, ...] = ()
    is_brief: bool = False  # `build` played too little to give a verdict, and found nothing wrong
    stops_build: bool = False  # a verdict against the game, that its first few games bear out
    coverage: Coverage = _NO_TEXT  # how many of the cards are played in full

    @property
    def failed(self) -> bool:
        """Whether a command should exit with 1."""
        return self.verdict in ("doubtful", "unplayable") or any(p.severity == "error" for p in self.problems)

    def as_json(self) -> dict[str, Any]:
        shown = ("name", "players", "kind", "ending", "winners", "rounds", "seed")
        return {
            "verdict": self.verdict,
            "problems": [asdict(problem) for problem in self.problems],
            "results": [result.as_json() for result in self.results],
            "proofs": [_plain(asdict(proof)) for proof in self.proofs],
            "witnesses": [{key: _plain(getattr(witness, key)) for key in shown} for witness in self.witnesses],
            "coverage": self.coverage._asdict(),
            "seed": self.seed,
            "deal": [_plain(odds._asdict()) for odds in self.deal],
        }

    def summary(self) -> str:
        """The verdict and its grounds, in one line."""
        if self.is_brief:
            found = self._how_games_went() + self._how_much_was_played()
            if self._can_always_end():
                found += " It is proved that the game can always end."
            return f"Tried briefly. {found} For a verdict, run `punchboard check`."
        if self.verdict == "unchecked" and self.deal and not self.results:
            met = f"{sum(odds.met for odds in self.deal)} of {len(self.deal)}"
            return f"Verdict: unchecked. The game was not played; its deal meets {met} conditions (exact)."
        if self.verdict == "unchecked":
            played = "The rules could not be run to the end" if self.results else "The game was not played"
            return f"Verdict: unchecked. {played}."
        if self.verdict == "unplayable":
            return f"Verdict: unplayable ({f'says {self.on_the_word_of}' if self.on_the_word_of else 'proved'})."
        grounds = " and ".join(sorted({result.method for result in self.results}))
        return f"Verdict: {self.verdict} ({grounds}). {self._how_games_went()}{self._how_much_was_played()}"

    def _can_always_end(self) -> bool:
        proofs = [proof for proof in self.proofs if proof.proved and proof.claim == CAN_ALWAYS_END]
        return all(any(result.players in proof.players for proof in proofs) for result in self.results)

    def _how_much_was_played(self) -> str:
        played, cards = self.coverage
        verb = "was" if 1 in (played, cards) else "were"
        return "" if played == cards else f" Only {played:,} of {counted(cards, 'card')} {verb} played in full."

    @property
    def on_the_word_of(self) -> str:
        """The kit's own file, if nothing but its word makes the game unplayable."""
        against = [proof for proof in self.proofs if proof.claim in AGAINST_A_GAME]
        if not against or any(proof.proved for proof in against):
            return ""
        return against[0].claimed_by

    @property
    def length_results(self) -> list[Result]:
        """For each player count, the games that the playing length is taken from."""
        return [result.first_games or result for result in self.results]

    @property
    def typical_rounds(self) -> str:
        """The playing length, wherever it is given: the median, or its range over the player counts."""
        medians = sorted(result.median_rounds or 0 for result in self.length_results)
        return f"{medians[0]}" if medians[0] == medians[-1] else f"{medians[0]} to {medians[-1]}"

    def _how_games_went(self) -> str:
        least = min(self.results, key=lambda result: result.finished)
        share = percent(least.finished)
        if least.finished < MUST_FINISH:
            how = f"{share} of {least.bot} bots' games finish within {least.round_limit:,} rounds"
            return f"With {players_in_words([least.players])}, {how}."
        if all(result.method == "sampled" for result in self.results):
            games = sum(result.games for result in self.results)
            finished = round(sum(result.finished * result.games for result in self.results))
            how = f"{finished:,} of {games:,}"
        else:
            how = "all" if share == "100%" else f"at least {share} of"
        players = players_in_words([result.players for result in self.results])
        bots = " or ".join(sorted({result.bot for result in self.results}))
        rounds = "1 round" if self.typical_rounds == "1" else f"{self.typical_rounds} rounds"
        return f"With {players}, {how} {bots} bots' games finish, typically in {rounds}."


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return min(verdicts, key=("unplayable", "unchecked", "doubtful", "playable").index)


def percent(share: float, places: int = 1) -> str:
    """Never rounded to none or all when it is neither."""
    step = 10.0**-places
    if 1e-12 < share < 1 - 1e-12:
        return f"{min(max(share * 100, step), 100 - step):.{places}f}%"
    return f"{share:.0%}"


def players_in_words(counts: list[int] | tuple[int, ...]) -> str:
    if len(counts) == 1:
        return counted(counts[0], "player")
    if len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1:
        return f"{counts[0]} to {counts[-1]} players"
    return f"{', '.join(map(str, counts[:-1]))} or {counts[-1]} players"


def _plain(value: Any) -> Any:
    if isinstance(value, Event | CardUse):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return round(value, 11) if isinstance(value, float) else value
