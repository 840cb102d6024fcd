"""The bots that `--bot` can name. The command line reads this table, so it imports nothing heavy."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from punchboard.play.choice import Bot, Choice

if TYPE_CHECKING:
    from punchboard.play.ruleset import Rules


class RandomBot(Bot):
    def favourites(self, choice: Choice) -> Sequence[Any]:
        return choice.options


class GreedyBot(Bot):
    """Follows the strategy that came with the rules."""

    def __init__(self, rules: "Rules[Any]") -> None:
        self._rules = rules

    def favourites(self, choice: Choice) -> Sequence[Any]:
        options = choice.options
        liked = self._rules.greedy(choice.view(), choice.question, options, choice.about)
        if liked is not options and not (isinstance(liked, list | tuple) and liked and liked[0] in options):
            raise ValueError(f"greedy must return a list of one or more of the options, not {liked!r}")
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
