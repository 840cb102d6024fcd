"""The bots that `--bot` can name. The command line reads this table, so it imports nothing heavy."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from punchboard.play.choice import Bot, Choice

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


def seat_bots(name: str, rules: "Rules[Any]") -> list[Bot]:
    """A bot for each seat."""
    return [BOTS[name](rules)] * rules.players


def bot_in_seat(bots: Sequence[Bot], seat: int) -> Bot:
    """Rules may ask a seat that is not at the table, as for a dummy player. The first seat's bot answers for it."""
    try:
        return bots[seat]
    except (IndexError, TypeError):
        return bots[0]
