"""Many games, added up. Each game has its own seed, so the totals do not depend on who plays which."""

from collections import Counter
from collections.abc import Callable, Generator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache, partial
from math import sqrt

from punchboard.kit.model import Kit
from punchboard.play.game import BotTable, play_out
from punchboard.play.guard import RulesFault, guarded
from punchboard.play.load import Loaded, load_rules
from punchboard.play.parts import Card, Space

MOST_GAMES = 1_000_000
MUST_FINISH = 0.99
Z_95 = 1.959964  # standard errors either side of a 95% interval
BATCH = 50
STEPS_BEFORE_GIVING_UP = 60_000


@dataclass
class Tally:
    """Cards and spaces are keyed by component and id."""

    games: int = 0
    steps: int = 0
    gave_up: bool = False
    wins: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    events: Counter[str] = field(default_factory=Counter)
    games_with: Counter[str] = field(default_factory=Counter)
    visits: Counter[tuple[str, str]] = field(default_factory=Counter)
    drawn: Counter[tuple[str, str]] = field(default_factory=Counter)
    used: Counter[tuple[str, str]] = field(default_factory=Counter)
    seeds: dict[str | None, int] = field(default_factory=dict)  # the first game with each ending, or with none

    @property
    def unfinished(self) -> int:
        return self.games - self.endings.total()

    def add(self, later: "Tally") -> None:
        self.games += later.games
        self.steps += later.steps
        self.gave_up |= later.gave_up
        self.seeds = later.seeds | self.seeds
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


def sample(
    loaded: Loaded,
    bot: str,
    games: int,
    seed: int,
    pool: Executor | None = None,
    advance: Callable[[int], None] = lambda games: None,
) -> Tally:
    """Raises RulesFault, with the seed of the first game that the rules fail in."""
    total = Tally()
    with closing(_batches(loaded, bot, range(seed * MOST_GAMES, seed * MOST_GAMES + games), pool)) as batches:
        for batch in batches:
            total.add(batch)
            advance(total.games)
            if total.gave_up or total.hopeless(games):
                total.gave_up = total.games < games
                break
    return total


def _batches(loaded: Loaded, bot: str, seeds: range, pool: Executor | None) -> Generator[Tally, None, None]:
    batches = [seeds[start : start + BATCH] for start in range(0, len(seeds), BATCH)]
    # While it looks as if sampling will stop early, play here: work handed to other processes cannot be called back.
    played, unfinished, futures = 0, 0, []
    while played < len(batches) and (not played or unfinished > played * BATCH * 2 * (1 - MUST_FINISH)):
        yield (tally := _play(loaded, bot, batches[played], len(seeds)))
        played, unfinished = played + 1, unfinished + tally.unfinished
    try:
        if pool:
            players = loaded.rules.players
            futures = [pool.submit(_play_apart, players, bot, batch, len(seeds)) for batch in batches[played:]]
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


def _play(loaded: Loaded, bot: str, seeds: range, wanted: int) -> Tally:
    table, tally = BotTable(loaded.rules, bot), Tally()
    try:
        with guarded(loaded.file, lambda: (tally.games, table._steps)):
            for seed in seeds:
                table._generator.seed(seed)
                ending, winners, rounds = play_out(table, loaded.round_limit)
                tally.games += 1
                tally.steps += table._steps
                tally.seeds.setdefault(ending, seed)
                for event, times in table._events.items():
                    tally.events[str(event)] += times
                    tally.games_with[str(event)] += 1
                table._events.clear()
                if ending is not None:
                    tally.endings[ending] += 1
                    tally.lengths[rounds] += 1
                    tally.wins.update(winners)
                elif tally.hopeless(wanted):
                    tally.gave_up = True
                    break
    except RulesFault as fault:
        fault.seed = seeds[tally.games]
        raise
    for counts, seen in ((tally.visits, table._visits), (tally.drawn, table._drawn), (tally.used, table._used)):
        for part, times in seen.items():
            if isinstance(part, Card | Space):
                counts[part.component, part.id] += times
    return tally


def playing_pool(kit: Kit, jobs: int) -> Executor:
    from punchboard.processes import Pool

    return Pool(min(jobs, 32), _start_worker, kit)


_worker_rules: Callable[[int], Loaded]  # set once in each worker process, and never in the main one


def _start_worker(kit: Kit) -> None:
    global _worker_rules
    _worker_rules = cache(partial(load_rules, kit))


def _play_apart(players: int, bot: str, seeds: range, wanted: int) -> Tally:
    return _play(_worker_rules(players), bot, seeds, wanted)
