"""Sharing games among processes. Work is cut up in one way however many there are, so no result depends on that."""

import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from punchboard.play.choice import Bot
from punchboard.play.general_bots.matches import Terms
from punchboard.play.general_bots.training import Schooling
from punchboard.play.hooks import Hooks, hooks_of
from punchboard.play.load import LoadedRules, load_rules
from punchboard.processes import Pool

T = TypeVar("T")
_SHARES = 8


@dataclass(frozen=True, eq=False)
class Venue:
    """A kit at one player count, and the best quick bot for it."""

    loaded: LoadedRules
    schooling: Schooling

    @property
    def hooks(self) -> Hooks:
        return hooks_of(self.loaded)

    @property
    def terms(self) -> Terms:
        return self.schooling.terms

    @cached_property
    def bot(self) -> Bot:
        return self.schooling.bot(self.hooks)

    @cached_property
    def packed(self) -> bytes:
        return pickle.dumps((self.loaded.kit, self.schooling))

    def games_in(self, moves: float, least: int, most: int) -> int:
        """As many games as take this many moves, within limits."""
        return min(max(int(moves / self.schooling.moves_in_a_game), least), most)


class Crew:
    def __init__(self, pool: Executor | None = None) -> None:
        self._pool = pool

    def play(self, venue: Venue, work: Callable[..., T], seeds: range, *more: object) -> Iterator[T]:
        """What `work(venue, some seeds, *more)` gives for each share of the seeds, in order."""
        size = -(-len(seeds) // _SHARES)
        shares = [seeds[start : start + size] for start in range(0, len(seeds), size)]
        futures, done = [], 0
        try:
            if self._pool:
                futures = [self._pool.submit(_work_elsewhere, venue.packed, work, share, *more) for share in shares]
            for future in futures:
                yield future.result()
                done += 1
        except (BrokenExecutor, OSError):
            self._pool = None  # The processes could not start, or were ended, so the rest is played here.
        finally:
            for future in futures:
                future.cancel()
        for share in shares[done:]:
            yield work(venue, share, *more)


@contextmanager
def crew_of(jobs: int) -> Iterator[Crew]:
    pool = None
    if jobs > 1:
        with suppress(OSError, NotImplementedError):  # Some systems cannot share work between processes.
            pool = Pool(min(jobs, _SHARES), _get_ready)
            pool.submit(_get_ready)  # They start up while the learner is trained.
    try:
        yield Crew(pool)
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


def _get_ready() -> None:
    """Nothing but importing this module."""


def _work_elsewhere(packed: bytes, work: Callable[..., Any], *arguments: object) -> Any:
    return work(_unpacked(packed), *arguments)


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> Venue:
    kit, schooling = pickle.loads(packed)
    return Venue(load_rules(kit, schooling.terms.players), schooling)
