"""`play` in a rulebook: how long the game lasts, as the engine measures it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextvars import copy_context
from typing import Any

from punchboard.kit.model import Kit, player_counts
from punchboard.problems import Fault, KitError
from punchboard.rulebook.script import UNKNOWN, ScriptRun

_GAMES = 240  # shared among the player counts
_FEWEST_GAMES = 20


class PlayingLength(Mapping[str, Any]):
    """Games are played only once the text asks for one of these figures."""

    _NAMES = ("rounds", "shortest", "longest", "games")

    def __init__(self, kit: Kit, run: ScriptRun) -> None:
        self._kit, self._run = kit, run
        self._found: dict[str, Any] | Fault | None = None

    def __iter__(self) -> Iterator[str]:
        return iter(self._NAMES)

    def __len__(self) -> int:
        """None if the game cannot be measured, so that a book can ask `{% if play %}`."""
        return 0 if isinstance(self._figures(), Fault) else len(self._NAMES)

    def __getitem__(self, name: str) -> Any:
        if name not in self._NAMES:
            raise KeyError(name)
        if not isinstance(found := self._figures(), Fault):
            return found[name]
        if found.code != "untrusted":
            raise found
        return UNKNOWN

    def _figures(self) -> dict[str, Any] | Fault:
        if self._found is None:
            try:
                self._found = copy_context().run(_measured, self._kit)  # the text's own steps are being counted
            except Fault as fault:
                self._found = fault
                if fault.code == "untrusted":
                    self._run.problems.warning(fault.code, fault.message, self._run.place(), fault.hint)
        return self._found


def _measured(kit: Kit) -> dict[str, Any]:
    from punchboard.play.bots import DEFAULT_BOT
    from punchboard.play.check import check_play
    from punchboard.play.figures import quantile
    from punchboard.play.guard import RulesFault
    from punchboard.play.load import load_rules
    from punchboard.play.sample import sample

    if kit.rules is None:
        raise Fault("cannot-play", "`play` cannot be used, as the kit names no rules.", "Add 'rules' to game.yaml.")
    hint = "See why with `punchboard check`."
    unplayable = Fault("cannot-play", "`play` cannot be used, as the game cannot be played to its end.", hint)
    counts = player_counts(kit)
    medians, lengths, games = [], Counter[int](), 0
    for players in reversed(counts):  # the largest first: it is the likeliest to be refused
        try:
            loaded = load_rules(kit, players)
            if loaded.unplayable:
                raise unplayable
            tally = sample(loaded, DEFAULT_BOT, max(_FEWEST_GAMES, _GAMES // len(counts)), seed=0)
        except (KitError, RulesFault) as error:
            if isinstance(error, KitError) and any(problem.code == "untrusted" for problem in error.problems):
                message = "The playing length is not known, because the kit's Python was not run."
                raise Fault("untrusted", message, "If you wrote it, or trust who did, add --trust.") from error
            raise unplayable from error
        if tally.unfinished > tally.games / 5 or (median := quantile(tally.lengths, 0.5)) is None:
            raise unplayable
        if tally.unfinished and check_play(kit, players=players, quick=True).verdict != "playable":
            raise unplayable
        medians.append(median)
        lengths += tally.lengths
        games += tally.games
    rounds = " to ".join(map(str, sorted({min(medians), max(medians)})))
    return {"rounds": rounds, "shortest": quantile(lengths, 0.1), "longest": quantile(lengths, 0.9), "games": games}
