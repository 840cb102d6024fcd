"""Witnesses: games kept as their moves, so that anyone can watch what a check found."""

import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from punchboard.play.bots import Seating, seat_bots
from punchboard.play.chance import SeededChance
from punchboard.play.game import Game, Outcome
from punchboard.play.guard import RulesFault, guarded
from punchboard.play.load import LoadedRules
from punchboard.play.log import GameLog
from punchboard.play.script import OffScript, OutOfMoves, Person, PersonBot, Script
from punchboard.problems import Fault

FAILURES = ("unfinished", "stuck", "fault")
MOST_LINES = 400
_STEPS_TO_A_FAULT = 30_000  # A shortest way passes no position twice.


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
    hole: str = ""  # in the rules, if the game is kept for coming to one

    @property
    def name(self) -> str:
        """Safe as a file name."""
        if self.hole:
            return f"{self.players}p-hole-" + re.sub(r"\W+", "-", self.hole.casefold()).strip("-")[:60]
        if self.ending is None:
            return f"{self.players}p-{self.kind}"
        ending = re.sub(r"\W+", "-", self.ending.casefold()).strip("-")[:60]
        return f"{self.players}p-ending-{ending}" if ending in FAILURES else f"{self.players}p-{ending}"


def play_seed(
    loaded: LoadedRules,
    bot: str | Seating,
    seed: int,
    tell: Callable[[str], None] | None = None,
    person: Person | None = None,
) -> Witness:
    """Play the game that a check plays with this seed. Raises RulesFault if the rules fail."""
    bots = seat_bots(bot, loaded.rules)
    if person:
        bots[person.seat] = PersonBot(person, loaded.rules)
    log = GameLog(tell, listener=person.seat if person else None)
    return replace(_watch(loaded, Game(loaded.rules, SeededChance(seed), bots, log=log)), seed=seed)


def replay(loaded: LoadedRules, witness: Witness, tell: Callable[[str], None] | None = None) -> Witness:
    """Play the moves again. Raises Fault if they no longer make the same game, and RulesFault if the rules fail."""
    game, stuck = _scripted(loaded, witness.moves, GameLog(tell)), witness.kind == "stuck"
    # Rules as data may take fewer steps than in the release that saved the game, so its moves and rounds stop it too.
    round_limit = loaded.round_limit if witness.kind == "unfinished" else None
    try:
        again = _watch(loaded, game, witness.steps, stuck, round_limit)
    except OffScript as error:
        if not (isinstance(error, OutOfMoves) and witness.kind in ("stuck", "unfinished")):
            raise _misfit(str(error)) from None
        again = _as_witness(loaded, game, Outcome(None, (), game.round), stuck)
    if (again.ending, again.winners, len(again.moves)) != (witness.ending, witness.winners, len(witness.moves)):
        raise _misfit("its moves now lead to a different end")
    return again


def play_moves(
    loaded: LoadedRules,
    moves: Sequence[str],
    steps: int | None = None,
    stuck: bool = False,
    tell: Callable[[str], None] | None = None,
) -> Witness:
    try:
        return _watch(loaded, _scripted(loaded, moves, GameLog(tell)), steps, stuck)
    except OffScript as error:
        raise _misfit(str(error)) from None


def of_fault(loaded: LoadedRules, bot: str | Seating, fault: RulesFault) -> Witness:
    """The game that leads up to a fault in the rules."""
    log = GameLog()
    if fault.seed is None:
        game = _scripted(loaded, fault.moves or (), log)
    else:
        game = Game.seeded(loaded.rules, bot, fault.seed, log=log)
    with suppress(RulesFault, OffScript):
        _watch(loaded, game)
    lines = _shortened([*log.lines, fault.problem.message])
    return Witness(game.players, "fault", tuple(log.moves), rounds=game.round, seed=fault.seed, narration=lines)


def repeats(loaded: LoadedRules, fault: RulesFault) -> bool:
    """Whether the moves that were found by exploring make the rules fail in a real game too."""
    try:
        _watch(loaded, _scripted(loaded, fault.moves or (), GameLog()), steps=_STEPS_TO_A_FAULT)
    except RulesFault:
        return True
    except OffScript:
        return False
    return False


def _scripted(loaded: LoadedRules, moves: Sequence[str], log: GameLog) -> Game:
    script = Script(moves)
    return Game(loaded.rules, script, [script] * loaded.rules.players, log=log)


def _watch(
    loaded: LoadedRules, game: Game, steps: int | None = None, stuck: bool = False, round_limit: int | None = None
) -> Witness:
    people = [bot for bot in game.bots if isinstance(bot, PersonBot)]

    def pulse() -> object:
        # Time that a person takes to answer is not the rules' time.
        if any(person.waiting for person in people):
            return object()
        return game.pulse(), [person.answers for person in people]

    with guarded(loaded.file, pulse):
        # A shortest way is found without regard to the round limit.
        outcome = game.play(round_limit or (loaded.round_limit if steps is None else sys.maxsize), steps)
    return _as_witness(loaded, game, outcome, stuck)


def _as_witness(loaded: LoadedRules, game: Game, outcome: Outcome, stuck: bool) -> Witness:
    log = game.log
    assert log
    if outcome.ending is not None:
        kind = "ending"
    elif stuck:
        kind = "stuck"
    else:
        kind = "unfinished"
        outcome = outcome._replace(rounds=min(outcome.rounds, loaded.round_limit))
    log.tell(_last_line(loaded, outcome, stuck))
    return Witness(
        players=game.players,
        kind=kind,
        moves=tuple(log.moves),
        ending=outcome.ending,
        winners=outcome.winners,
        rounds=outcome.rounds,
        steps=game.steps,
        narration=_shortened(log.lines),
    )


def _last_line(loaded: LoadedRules, outcome: Outcome, stuck: bool) -> str:
    if outcome.ending is None:
        unfinished = f"Unfinished: the game was stopped in round {outcome.rounds}."
        return "Stuck: no ending can be reached from here." if stuck else unfinished
    *others, last = [str(loaded.rules.seats[seat]) for seat in outcome.winners] or ["nobody"]
    winners = f"{', '.join(others)} and {last}" if others else last
    return f"The game ends in round {outcome.rounds} ({outcome.ending}). Winner: {winners}."


def _shortened(lines: list[str]) -> tuple[str, ...]:
    if len(lines) <= MOST_LINES:
        return tuple(lines)
    half = MOST_LINES // 2
    return (*lines[:half], f"... {len(lines) - 2 * half:,} lines left out ...", *lines[-half:])


def _misfit(why: str) -> Fault:
    hint = "The kit or its settings have changed since it was saved. Run `check` again for a new one."
    return Fault("replay-misfit", f"The saved game does not fit this kit: {why}.", hint)
