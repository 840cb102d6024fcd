"""`play` in a rulebook: how long the game lasts, as the engine measures it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextvars import copy_context
from typing import TYPE_CHECKING, Any

from punchboard.kit.model import Kit
from punchboard.kit.own_words import OwnWords
from punchboard.problems import Fault
from punchboard.rulebook.script import UNKNOWN, ScriptRun

if TYPE_CHECKING:
    from punchboard.play.report import PlayReport

_MUST_FINISH = 0.5  # or the lengths of those that do would say little


class PlayingLength(Mapping[str, Any]):
    """The figures of the games that were `played`. With none, they are played once the text asks for a figure."""

    _NAMES = ("rounds", "shortest", "longest", "games")

    def __init__(self, kit: Kit, run: ScriptRun, played: "PlayReport | None") -> None:
        self._kit, self._run, self._played = kit, run, played
        self._found: dict[str, Any] | Fault | None = None

    def __iter__(self) -> Iterator[str]:
        return iter(self._NAMES)

    def __len__(self) -> int:
        """None if the game cannot be measured, so that a book can ask `{% if play %}`."""
        return 0 if isinstance(self._figures(), Fault) else len(self._NAMES)

    def __getitem__(self, name: str) -> Any:
        if name not in self._NAMES:
            raise KeyError(name)
        found = self._figures()
        if not isinstance(found, Fault):
            return found[name]
        if found.code != "untrusted":
            raise found
        return UNKNOWN

    def _figures(self) -> dict[str, Any] | Fault:
        if self._found is None:
            try:
                # In a context of its own, as the text's steps are being counted.
                self._found = copy_context().run(_measured, self._kit, self._played)
            except Fault as fault:
                self._found = fault
                if fault.code == "untrusted":
                    self._run.problems.warning(fault.code, fault.message, self._run.place(), fault.hint)
        return self._found


def _measured(kit: Kit, played: "PlayReport | None") -> dict[str, Any]:
    from punchboard.play.check import check_play
    from punchboard.play.figures import quantile

    if kit.rules is None:
        raise Fault("cannot-play", "`play` cannot be used, as the kit names no rules.", "Add 'rules' to game.yaml.")
    report = played or check_play(kit, quick=True, for_length=True)
    if any(problem.code == "untrusted" for problem in report.problems):
        message = "The playing length is not known, because the kit's Python was not run."
        raise Fault("untrusted", message, "If you wrote it, or trust who did, add --trust.")
    rules_failed = report.verdict == "unchecked" and report.failed
    least_finished = min((result.finished for result in report.results), default=0)
    if report.stops_build or rules_failed or least_finished < _MUST_FINISH:
        message = "`play` cannot be used, as the game cannot be played to its end."
        raise Fault("cannot-play", message, "See why with `punchboard check`.")
    lengths: Counter[int] = Counter()
    for result in report.length_results:
        lengths.update(result.lengths)
    return {
        "rounds": OwnWords(kit.language, kit.settings.get("words")).span(report.typical_rounds),
        "shortest": quantile(lengths, 0.1),
        "longest": quantile(lengths, 0.9),
        "games": sum(result.games for result in report.length_results),
    }
