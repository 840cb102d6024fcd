"""What a check found. Every share is of all games, finished or not; lengths are of the finished ones."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal, NamedTuple

from punchboard.play.deal import Odds
from punchboard.play.ruleset import Proof
from punchboard.play.sample import MUST_FINISH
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

    def as_json(self) -> dict[str, Any]:
        record = {name: _plain(value) for name, value in vars(self).items()}
        return {name: record.pop(name) for name in _FIRST} | record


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
            "seed": self.seed,
            "deal": [_plain(odds._asdict()) for odds in self.deal],
        }

    def summary(self) -> str:
        """The verdict and its grounds, in one line."""
        if self.verdict == "unchecked" and self.deal:
            met = f"{sum(odds.met for odds in self.deal)} of {len(self.deal)}"
            return f"Verdict: unchecked. The game was not played; its deal meets {met} conditions (exact)."
        if self.verdict == "unchecked":
            return "Verdict: unchecked. The game was not played."
        if self.verdict == "unplayable":
            return "Verdict: unplayable (proved)."
        grounds = " and ".join(sorted({result.method for result in self.results}))
        counts = [result.players for result in self.results]
        least = min(self.results, key=lambda result: result.finished)
        if least.finished < MUST_FINISH:
            how = f"{percent(least.finished)} of {least.bot} bots' games finish within {least.round_limit:,} rounds"
            return f"Verdict: {self.verdict} ({grounds}). With {players_in_words([least.players])}, {how}."
        played = [result for result in self.results if result.method == "sampled"]
        games = sum(result.games for result in played)
        finished = round(sum(result.finished * result.games for result in played))
        share = "all" if (worst_share := percent(least.finished)) == "100%" else f"at least {worst_share} of"
        how = f"{finished:,} of {games:,}" if len(played) == len(counts) else share
        medians = sorted(result.median_rounds or 0 for result in self.results)
        length = f"{medians[0]}" if medians[0] == medians[-1] else f"{medians[0]} to {medians[-1]}"
        return (
            f"Verdict: {self.verdict} ({grounds}). With {players_in_words(counts)}, {how} {least.bot} bots' games "
            f"finish, typically in {length} round{'' if length == '1' else 's'}."
        )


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
