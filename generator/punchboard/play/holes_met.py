"""The holes in the rules that a check's games came to: how often, and one game that shows each."""

from dataclasses import dataclass, field, replace

from punchboard.play.holes import FindsHoles, Hole
from punchboard.play.load import LoadedRules
from punchboard.play.report import percent, players_in_words
from punchboard.play.sample import Tally
from punchboard.play.witness import Witness, play_seed
from punchboard.problems import Problem, Problems, Source, excerpt

_MOST_WITNESSES = 10


@dataclass
class _Met:
    hole: Hole
    how_to_watch: str
    shares: dict[int, float] = field(default_factory=dict)  # of games, by player count


@dataclass
class HolesMet:
    _by_event: dict[str, _Met] = field(default_factory=dict)
    _leaks: list[Problem] | None = None  # looked for at one player count
    _never_offered: list[tuple[Source, str]] | None = None  # at any player count so far

    def note(self, loaded: LoadedRules, bot: str, tally: Tally, with_witnesses: bool) -> list[Witness]:
        """A witness for each hole that is new."""
        rules, witnesses = loaded.rules, []
        if with_witnesses and self._leaks is None and isinstance(rules, FindsHoles):
            self._leaks = rules.leaks()
        if with_witnesses and self._never_offered != [] and isinstance(rules, FindsHoles):
            found = rules.options_never_offered()
            self._never_offered = [option for option in self._never_offered or found if option in found]
        for event, seed in sorted(tally.event_seeds.items()):
            hole = rules.hole(event) if isinstance(rules, FindsHoles) else None
            if hole is None:
                continue
            if event not in self._by_event:
                self._by_event[event] = _Met(hole, f"--players {rules.players} --seed {seed} --bot {bot}")
                if with_witnesses and len(self._by_event) <= _MOST_WITNESSES:
                    witnesses.append(replace(play_seed(loaded, bot, seed), hole=event))
            self._by_event[event].shares.setdefault(rules.players, tally.games_with[event] / tally.games)
        return witnesses

    def report(self, problems: Problems) -> None:
        """One warning for each hole, whatever the player counts."""
        problems.extend(self._leaks or ())
        for source, name in self._never_offered or ():
            hint = "Unless it is meant to be rare, check what its first steps ask for."
            problems.note("unoffered-option", f"In the games tried, {excerpt(name)} was never possible.", source, hint)
        for met in self._by_event.values():
            low, high = (percent(extreme(met.shares.values())) for extreme in (min, max))
            share = low if low == high else f"{low} to {high}"
            message = f"In {share} of games with {players_in_words(list(met.shares))}, {met.hole.what}."
            hint = f"{met.hole.instead} {met.hole.hint} To watch it, use `play` with {met.how_to_watch}."
            problems.warning(met.hole.code, message, met.hole.source, hint)
