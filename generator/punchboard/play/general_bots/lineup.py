"""Who sits where: the bots that `--bot` names, made ready for one kit at one player count."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from punchboard.play.bots import BOTS, Declined, GreedyBot, Seating, bot_names
from punchboard.play.choice import Bot
from punchboard.play.general_bots.matches import Terms, terms_of
from punchboard.play.general_bots.perfect import Perfect, optimum_of
from punchboard.play.general_bots.search import Search, refuse_secrets, suits_a_tree
from punchboard.play.general_bots.training import Schooling, train
from punchboard.play.general_bots.weighing import weighed
from punchboard.play.hooks import hooks_of
from punchboard.play.load import LoadedRules
from punchboard.play.report import players_in_words
from punchboard.problems import Problems
from punchboard.progress import Progress, silent


@dataclass(frozen=True)
class Preparation:
    """All of a Lineup that can be sent to another process."""

    names: tuple[str, ...]  # by seat
    terms: Terms | None = None  # for `search`
    schooling: Schooling | None = None
    is_solved: bool = False  # then `search` sees to the end of the game, and plays as `perfect` does


@dataclass(frozen=True)
class Lineup(Seating):
    loaded: LoadedRules
    preparation: Preparation

    @property
    def names(self) -> tuple[str, ...]:
        """Of the bots that really play, by seat."""
        ready = self.preparation
        return tuple(ready.schooling.best if name == "learner" and ready.schooling else name for name in ready.names)

    @property
    def is_slow(self) -> bool:
        return "search" in self.names and not self.preparation.is_solved

    @property
    def goes_by_position(self) -> bool:
        """Whether each bot's choice follows from the position alone, so that its games can be worked out exactly."""
        return "learner" not in self.names and not self.is_slow

    def bots(self) -> list[Bot]:
        made = {name: self._bot(name) for name in dict.fromkeys(self.preparation.names)}
        return [made[name] for name in self.preparation.names]

    def portable(self) -> Callable[[LoadedRules], Seating]:
        return partial(Lineup, preparation=self.preparation)

    def _bot(self, name: str) -> Bot:
        hooks, ready = hooks_of(self.loaded), self.preparation
        if name in BOTS:
            return BOTS[name](hooks.rules)
        if name != "learner" and ready.is_solved:
            return Perfect(hooks, optimum_of(hooks))
        quick = ready.schooling.bot(hooks) if ready.schooling else GreedyBot(hooks.rules)
        if name == "learner":
            return quick
        assert ready.terms
        # A tree needs many games more than it needs good ones.
        return Search(hooks, ready.terms, GreedyBot(hooks.rules) if suits_a_tree(hooks) else quick)

    def report(self, problems: Problems) -> None:
        """Say so if the learner's seats went to another bot."""
        schooling = self.preparation.schooling
        if schooling and schooling.why_not and "learner" in self.preparation.names:
            message = (
                f"With {players_in_words([self.loaded.rules.players])}, the learner {schooling.why_not}, "
                f"so the {schooling.best} bot plays in its place."
            )
            hint = "It learns cards and dice better than boards. Try --bot search." if schooling.policy else ""
            problems.warning("not-learnt", message, self.loaded.source, hint)


def line_up(loaded: LoadedRules, typed: str, seed: int, progress: Progress = silent) -> Lineup:
    """Raises Declined if a bot cannot play this game, and RulesFault if the rules fail."""
    names = _by_seat(bot_names(typed), loaded.rules.players)
    hooks, is_solved = hooks_of(loaded), False
    if "perfect" in names:
        is_solved = bool(optimum_of(hooks))
    elif "search" in names:
        refuse_secrets(hooks)
        with suppress(Declined):
            is_solved = bool(optimum_of(hooks))
    searches = "search" in names and not is_solved
    is_taught = "learner" in names or (searches and not suits_a_tree(hooks))
    schooling = train(hooks, seed, progress) if is_taught else None
    terms = weighed(loaded, schooling.terms if schooling else terms_of(loaded, seed)) if searches else None
    return Lineup(loaded, Preparation(names, terms, schooling, is_solved))


def _by_seat(names: Sequence[str], players: int) -> tuple[str, ...]:
    """The last bot named takes the seats that are left."""
    return (*names, *[names[-1]] * players)[:players]
