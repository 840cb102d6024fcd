"""The bots that `--bot` can name. The command line reads this module, so it imports nothing heavy."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from punchboard.play.choice import Bot, Choice
from punchboard.problems import Fault, counted, excerpt, suggest

if TYPE_CHECKING:
    from punchboard.play.ruleset import Rules

_SEQUENCES = (list, tuple)


class RandomBot(Bot):
    def favourites(self, choice: Choice) -> Sequence[Any]:
        return choice.options


class BadAnswer(ValueError):
    """`greedy` returned something that is not on offer. It has returned by then, so a traceback cannot name it."""

    def __init__(self, greedy: Callable[..., object], answer: object) -> None:
        super().__init__(f"greedy must return a list of one or more of the options, not {answer!r}")
        self.code = getattr(greedy, "__code__", None)


class GreedyBot(Bot):
    """Follows the strategy that came with the rules. If that never prefers anything, it plays at random."""

    def __init__(self, rules: "Rules[Any]") -> None:
        self._greedy = rules.greedy
        self.had_preference = False
        self.had_none = False

    def favourites(self, choice: Choice) -> Sequence[Any]:
        options = choice.options
        liked = self._greedy(choice.view(), choice.question, options, choice.about)
        if liked is options:
            self.had_none = True
            return liked
        if not (isinstance(liked, _SEQUENCES) and liked):
            raise BadAnswer(self._greedy, liked)
        for option in liked:
            if option not in options:
                raise BadAnswer(self._greedy, liked)
        if self.had_preference:
            return liked
        if len(liked) == len(options) and all(option in liked for option in options):
            self.had_none = True
        else:
            self.had_preference = True
        return liked


BOTS: dict[str, Callable[["Rules[Any]"], Bot]] = {
    "greedy": GreedyBot,
    "random": lambda rules: RandomBot(),
}
DEFAULT_BOT = "greedy"
BOT_NAMES = (*BOTS, "learner", "search", "perfect")


class Declined(Fault):
    """A bot cannot play this game as it promises to."""

    def __init__(self, bot: str, why: str, hint: str) -> None:
        super().__init__("bot-declines", f"The {bot} bot cannot play: {why}.", hint)
        self.why = why


class Seating(ABC):
    """Bots that have been made ready for one set of rules. It goes wherever the name of one of BOTS does."""

    @abstractmethod
    def bots(self) -> list[Bot]:
        """One for each seat."""

    @abstractmethod
    def portable(self) -> Callable[[Any], "Seating"]:
        """What makes the same bots from another process's LoadedRules."""

    @property
    @abstractmethod
    def is_slow(self) -> bool:
        """Whether a game takes seconds."""


def bot_names(typed: str) -> list[str]:
    """From a name, or names by seat with commas between. Raises ValueError, saying what is wrong."""
    names = [name.strip().casefold() for name in typed.split(",")]
    for name in names:
        if name not in BOT_NAMES:
            raise ValueError(f"there is no bot called {excerpt(name)}. {suggest(name, BOT_NAMES)}")
    return names


def refuse_spare_bots(names: Sequence[str], players: int) -> None:
    if len(names) > players:
        message = f"--bot names {len(names)} bots, for a game of {counted(players, 'player')}."
        raise Fault("bad-value", message, "Name one for each seat, or add --players.")


def seat_bots(bot: str | Seating, rules: "Rules[Any]") -> list[Bot]:
    """A bot for each seat."""
    return bot.bots() if isinstance(bot, Seating) else [BOTS[bot](rules)] * rules.players


def bot_in_seat(bots: Sequence[Bot], seat: int) -> Bot:
    """Rules may ask a seat that is not at the table, as for a dummy player. The first seat's bot answers for it."""
    try:
        return bots[seat]
    except (IndexError, TypeError):
        return bots[0]
