"""Many games, added up. Each game has its own seed, so the totals do not depend on who plays which."""

from collections import Counter
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import BrokenExecutor, Executor
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache, partial
from math import sqrt
from typing import Any

from punchboard.kit.model import Kit
from punchboard.play.bots import GreedyBot, Seating, seat_bots
from punchboard.play.chance import SeededChance
from punchboard.play.effort import has_long_games
from punchboard.play.game import Game, Outcome
from punchboard.play.guard import RulesFault, guarded
from punchboard.play.load import LoadedRules, load_rules
from punchboard.play.parts import Card, Space
from punchboard.play.statistics import Statistics

MOST_GAMES = 1_000_000
MUST_FINISH = 0.99
Z_95 = 1.959964  # standard errors either side of a 95% interval
BATCH = 50
SMALL_BATCH = 10
STEPS_BEFORE_GIVING_UP = 60_000
UNFINISHED_SEEDS_KEPT = 3


@dataclass
class Tally:
    """Cards and spaces are keyed by component and id."""

    games: int = 0
    steps: int = 0
    gave_up: bool = False
    stalled: int = 0  # unfinished games that never left one round
    won: int = 0  # by anyone
    wins: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    events: Counter[str] = field(default_factory=Counter)
    games_with: Counter[str] = field(default_factory=Counter)
    visits: Counter[tuple[str, str]] = field(default_factory=Counter)
    drawn: Counter[tuple[str, str]] = field(default_factory=Counter)
    used: Counter[tuple[str, str]] = field(default_factory=Counter)
    seeds: dict[str | None, int] = field(default_factory=dict)  # the first game with each ending, or with none
    event_seeds: dict[str, int] = field(default_factory=dict)  # the first game with each event
    unfinished_seeds: list[int] = field(default_factory=list)  # the first few
    had_preference: bool = False  # whether the greedy bot ever liked some options more than others
    had_none: bool = False  # and whether it ever liked them all alike

    @property
    def unfinished(self) -> int:
        return self.games - self.endings.total()

    def count_game(self, seed: int, outcome: Outcome, steps: int, events: Mapping[str, int]) -> None:
        self.games += 1
        self.steps += steps
        self.seeds.setdefault(outcome.ending, seed)
        for event, times in events.items():
            self.events[str(event)] += times
            self.games_with[str(event)] += 1
            self.event_seeds.setdefault(str(event), seed)
        if outcome.ending is not None:
            self.endings[outcome.ending] += 1
            self.lengths[outcome.rounds] += 1
            self.won += bool(outcome.winners)
            for seat in outcome.winners:
                self.wins[seat] += 1
        elif len(self.unfinished_seeds) < UNFINISHED_SEEDS_KEPT:
            self.unfinished_seeds.append(seed)

    def add(self, later: "Tally") -> None:
        self.games += later.games
        self.steps += later.steps
        self.stalled += later.stalled
        self.won += later.won
        self.gave_up |= later.gave_up
        self.had_preference |= later.had_preference
        self.had_none |= later.had_none
        self.unfinished_seeds = [*self.unfinished_seeds, *later.unfinished_seeds][:UNFINISHED_SEEDS_KEPT]
        self.seeds = later.seeds | self.seeds
        self.event_seeds = later.event_seeds | self.event_seeds
        for name, counts in vars(later).items():
            if isinstance(counts, Counter):
                getattr(self, name).update(counts)

    def hopeless(self, wanted: int) -> bool:
        """Whether much work has been done, and the rest of the games could not save the verdict."""
        if self.unfinished < 10 or self.steps < STEPS_BEFORE_GIVING_UP:
            return False
        at_best = wilson(self.games - self.unfinished, self.games, z=4.5)[1]
        return (wanted - self.unfinished) / wanted < MUST_FINISH or at_best < MUST_FINISH


def wilson(hits: float, trials: int, z: float = Z_95) -> tuple[float, float]:
    """Wilson's interval for a share: 95% by default."""
    share, spread = hits / trials, z * z / trials
    centre, half = share + spread / 2, sqrt(spread * share * (1 - share) + spread * spread / 4)
    low, high = (centre - half) / (1 + spread), (centre + half) / (1 + spread)
    return 0.0 if hits == 0 else low, 1.0 if hits == trials else high


def seeds_of(seed: int, games: int) -> range:
    """The seed of each game that `--seed` stands for."""
    return range(seed * MOST_GAMES, seed * MOST_GAMES + games)


def sample(loaded: LoadedRules, bot: str | Seating, games: int, seed: int) -> Tally:
    """Raises RulesFault, with the seed of the first game that the rules fail in."""
    *_, total = running_totals(loaded, bot, seeds_of(seed, games))
    return total


def running_totals(
    loaded: LoadedRules, bot: str | Seating, seeds: range, pool: Executor | None = None
) -> Generator[Tally, None, None]:
    """As `sample`, but gives its one Tally after each batch, so that the caller can show progress or stop."""
    total = Tally()
    with closing(_batches(loaded, bot, seeds, pool)) as batches:
        for batch in batches:
            total.add(batch)
            is_hopeless = total.gave_up or total.hopeless(len(seeds))
            total.gave_up = is_hopeless and total.games < len(seeds)
            yield total
            if is_hopeless:
                return


def _batches(
    loaded: LoadedRules, bot: str | Seating, seeds: range, pool: Executor | None
) -> Generator[Tally, None, None]:
    size = SMALL_BATCH if has_long_games(loaded.rules) else BATCH
    if isinstance(bot, Seating) and bot.is_slow:
        size = 1
    batches = [seeds[start : start + size] for start in range(0, len(seeds), size)]
    # While it looks as if sampling will stop early, play here: work handed to other processes cannot be called back.
    played, unfinished, futures = 0, 0, []
    while played < len(batches) and (not played or unfinished > played * size * 2 * (1 - MUST_FINISH)):
        tally = _play(loaded, bot, batches[played], len(seeds))
        yield tally
        played, unfinished = played + 1, unfinished + tally.unfinished
    try:
        if pool:
            players = loaded.rules.players
            sent = bot.portable() if isinstance(bot, Seating) else bot
            futures = [pool.submit(_play_in_worker, players, sent, batch, len(seeds)) for batch in batches[played:]]
        for future in futures:
            yield future.result()
            played += 1
    except (BrokenExecutor, OSError):
        pass  # If the processes could not start, or were ended, the rest is played here.
    finally:
        for future in futures:
            future.cancel()
    for batch in batches[played:]:
        yield _play(loaded, bot, batch, len(seeds))


def _play(loaded: LoadedRules, bot: str | Seating, seeds: range, wanted: int) -> Tally:
    tally, statistics = Tally(), Statistics()
    bots = seat_bots(bot, loaded.rules)
    game: Game | None = None
    try:
        with guarded(loaded.file, lambda: (tally.games, game and game.pulse())):
            for seed in seeds:
                game = Game(loaded.rules, SeededChance(seed), bots, statistics=statistics)
                outcome = game.play(loaded.round_limit)
                tally.count_game(seed, outcome, game.steps, statistics.events)
                tally.stalled += outcome.ending is None and game.round <= loaded.round_limit
                statistics.events.clear()
                if outcome.ending is None and tally.hopeless(wanted):
                    tally.gave_up = True
                    break
    except RulesFault as fault:
        fault.seed = seeds[tally.games]
        raise
    greedy_bots = [seated for seated in bots if isinstance(seated, GreedyBot)]
    tally.had_preference = any(seated.had_preference for seated in greedy_bots)
    tally.had_none = any(seated.had_none for seated in greedy_bots)
    tally.visits = _by_id(statistics.visits)
    tally.drawn = _by_id(statistics.drawn)
    tally.used = _by_id(statistics.used)
    return tally


def _by_id(counts: Mapping[Any, int]) -> Counter[tuple[str, str]]:
    """Cards and spaces cannot be sent between processes, but their ids can."""
    found: Counter[tuple[str, str]] = Counter()
    for part, times in counts.items():
        if isinstance(part, Card | Space):
            found[part.component, part.id] += times
    return found


def playing_pool(kit: Kit, jobs: int) -> Executor:
    from punchboard.processes import Pool

    return Pool(min(jobs, 32), _start_worker, kit)


_worker_rules: Callable[[int], LoadedRules]  # set once in each worker process, and never in the main one


def _start_worker(kit: Kit) -> None:
    global _worker_rules
    _worker_rules = cache(partial(load_rules, kit))


def _play_in_worker(players: int, bot: str | Callable[[LoadedRules], Seating], seeds: range, wanted: int) -> Tally:
    loaded = _worker_rules(players)
    return _play(loaded, bot if isinstance(bot, str) else bot(loaded), seeds, wanted)
