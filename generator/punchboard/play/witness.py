"""Witnesses: games kept as their moves, so that anyone can watch what a check found."""

import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from punchboard.play.game import BotTable, Outcome, play_out
from punchboard.play.guard import RulesFault, guarded
from punchboard.play.load import Loaded
from punchboard.play.record import OffScript, Person, Recorder, Script
from punchboard.problems import Fault

FAILURES = ("unfinished", "stuck", "fault")
MOST_LINES = 400


@dataclass(frozen=True)
class Witness:
    players: int
    kind: str  # "ending", or one of FAILURES
    moves: tuple[str, ...]
    ending: str | None = None
    winners: tuple[int, ...] = ()  # seats, from 0
    rounds: int = 0
    steps: int | None = None  # where a replay stops, if it has not ended
    seed: int | None = None  # None for a shortest way found by exploring
    narration: tuple[str, ...] = ()  # a very long one is cut in the middle

    @property
    def name(self) -> str:
        """Safe as a file name."""
        what = self.kind if self.ending is None else re.sub(r"\W+", "-", self.ending.casefold()).strip("-")[:60]
        return f"{self.players}p-{'ending-' if self.ending is not None and what in FAILURES else ''}{what}"


def play_seed(
    loaded: Loaded, bot: str, seed: int, tell: Callable[[str], None] | None = None, person: Person | None = None
) -> Witness:
    """Play the game that a check plays with this seed. Raises RulesFault if the rules fail."""
    return replace(_watch(loaded, Recorder(BotTable(loaded.rules, bot, seed), tell, person), None, False), seed=seed)


def replay(loaded: Loaded, witness: Witness, tell: Callable[[str], None] | None = None) -> Witness:
    """Play the moves again. Raises Fault if they no longer make the same game, and RulesFault if the rules fail."""
    again = play_moves(loaded, witness.moves, witness.steps, witness.kind == "stuck", tell)
    if (again.ending, again.winners, len(again.moves)) != (witness.ending, witness.winners, len(witness.moves)):
        raise _misfit("its moves now lead to a different end")
    return again


def play_moves(
    loaded: Loaded,
    moves: Sequence[str],
    steps: int | None = None,
    stuck: bool = False,
    tell: Callable[[str], None] | None = None,
) -> Witness:
    try:
        return _watch(loaded, Recorder(Script(loaded.rules, moves), tell), steps, stuck)
    except OffScript as error:
        raise _misfit(str(error)) from None


def of_fault(loaded: Loaded, bot: str, fault: RulesFault) -> Witness:
    """The game that leads up to a fault in the rules."""
    rules = loaded.rules
    table = Recorder(BotTable(rules, bot, fault.seed) if fault.seed is not None else Script(rules, fault.moves or ()))
    with suppress(RulesFault, OffScript):
        _watch(loaded, table, None, False)
    lines = _shortened([*table.lines, fault.problem.message])
    return Witness(rules.players, "fault", tuple(table.moves), rounds=table._round, seed=fault.seed, narration=lines)


def _watch(loaded: Loaded, table: Recorder, steps: int | None, stuck: bool) -> Witness:
    # Time that a person takes to answer is not the rules' time.
    with guarded(loaded.file, lambda: object() if table.waiting else (table._steps, table.answers)):
        # A shortest way is found without regard to the round limit.
        outcome = play_out(table, loaded.round_limit if steps is None else sys.maxsize, steps)
    if outcome.ending is None and not stuck:
        outcome = outcome._replace(rounds=min(outcome.rounds, loaded.round_limit))
    table._tell(_last_line(loaded, outcome, stuck))
    kind = "ending" if outcome.ending is not None else "stuck" if stuck else "unfinished"
    lines = _shortened(table.lines)
    return Witness(loaded.rules.players, kind, tuple(table.moves), *outcome, table._steps, None, lines)


def _last_line(loaded: Loaded, outcome: Outcome, stuck: bool) -> str:
    if outcome.ending is None:
        unfinished = f"Unfinished: the game was stopped in round {outcome.rounds}."
        return "Stuck: no ending can be reached from here." if stuck else unfinished
    winners = " and ".join(str(loaded.rules.seats[seat]) for seat in outcome.winners) or "nobody"
    return f"The game ends in round {outcome.rounds} ({outcome.ending}). Winner: {winners}."


def _shortened(lines: list[str]) -> tuple[str, ...]:
    if len(lines) <= MOST_LINES:
        return tuple(lines)
    half = MOST_LINES // 2
    return (*lines[:half], f"... {len(lines) - 2 * half:,} lines left out ...", *lines[-half:])


def _misfit(why: str) -> Fault:
    hint = "The kit or its settings have changed since it was saved. Run `check` again for a new one."
    return Fault("replay-misfit", f"The saved game does not fit this kit: {why}.", hint)
