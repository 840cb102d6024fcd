"""The table: the one door through which rules reach chance, the players' choices and the narrator."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

from punchboard.play.deck import Deck
from punchboard.play.parts import Card, Space

if TYPE_CHECKING:
    from punchboard.play.ruleset import Rules

T = TypeVar("T")
BOTS = ("greedy", "random")
DEFAULT_BOT = BOTS[0]
RESHUFFLES = "reshuffles"
EMPTY_DRAWS = "empty draws"


class GameOver(BaseException):
    """Unwinds the step that ended the game. Not an Exception, so that rules cannot catch it by accident."""

    def __init__(self, ending: str, winners: tuple[int, ...]) -> None:
        self.ending, self.winners = ending, winners


class Table(ABC):
    """Seats count from 0. Rules use the public methods; each kind of table supplies `_chance` and `_decide`."""

    def __init__(self, rules: "Rules[Any]") -> None:
        self._rules = rules
        self._state: Any = None
        self._round = 1
        self._steps = 0
        self._visits: defaultdict[Space, int] = defaultdict(int)
        self._drawn: defaultdict[Card, int] = defaultdict(int)
        self._used: defaultdict[Card, int] = defaultdict(int)
        self._events: defaultdict[str, int] = defaultdict(int)

    def roll(self, dice: int = 1, sides: int = 6) -> int:
        """The total of some dice. To see each face, roll them one at a time."""
        return self._chance(*_totals(dice, sides))

    def pick(self, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
        """One of `options` by chance: evenly, or in proportion to `weights`."""
        if weights is not None:
            if min(weights, default=0) < 0:
                raise ValueError("table.pick was given a negative weight")
            options = [option for option, weight in zip(options, weights, strict=True) if weight]
            weights = [weight for weight in weights if weight]
        if not options:
            raise ValueError("table.pick was given nothing to pick from")
        return options[0] if len(options) == 1 else self._chance(options, weights)

    def shuffle(self, cards: Iterable[Card]) -> list[Card]:
        """The cards in a random order, for laying out face down. A pile to draw from is a Deck."""
        left = list(cards)
        return [self._take(left) for _ in range(len(left))]

    def draw(self, deck: Deck) -> Card | None:
        """The top card. An empty deck is first refilled from its discards; if there are none, None."""
        if deck.shuffled:
            card = self._take(deck.shuffled)
        elif deck.under:
            card = deck.under.pop(0)
        elif deck.discards:
            self.count(RESHUFFLES)
            self.say("The discards are shuffled to make a new deck.")
            deck.shuffled, deck.discards = deck.discards, []
            card = self._take(deck.shuffled)
        else:
            self.count(EMPTY_DRAWS)
            self.say("There is no card left to draw.")
            return None
        self._drawn[card] += 1
        return card

    def choose(self, seat: int, question: str, options: Sequence[T], about: object = None) -> T:
        """Have a seat choose. `about` is shown in place of "{}" in the question, and handed to the bot."""
        if len(options) > 1:
            return self._decide(seat, question, options, about)
        if not options:
            raise ValueError(f"table.choose was given no options for {question!r}")
        return options[0]

    def end_round(self) -> None:
        self._round += 1

    def next_seat(self, seat: int) -> int:
        """The seat after this one. Passing from the last seat to the first ends the round."""
        if seat + 1 < self._rules.players:
            return seat + 1
        self.end_round()
        return 0

    def end(self, ending: str, *winners: int) -> NoReturn:
        """End the game at once. Nothing after this call is run."""
        if not isinstance(ending, str) or ending not in self._rules.endings:
            raise ValueError(f"table.end was given {ending!r}, which is not listed in the rules' `endings`")
        if any(seat not in range(self._rules.players) for seat in winners):
            raise ValueError(f"table.end was given the winners {winners}, but seats run from 0 to players - 1")
        raise GameOver(ending, tuple(sorted(set(winners))))

    def say(self, text: str) -> None:  # noqa: B027
        """Narrate something that everyone sees."""

    def whisper(self, seat: int, text: str, others: str = "") -> None:  # noqa: B027
        """Narrate something that only one seat sees, and what the others see of it."""

    def visit(self, space: Space) -> None:
        self._visits[space] += 1

    def use(self, card: Card) -> None:
        self._used[card] += 1

    def count(self, event: str) -> None:
        """Count something for the statistics, under a plural name such as "fights"."""
        self._events[event] += 1

    def _take(self, cards: list[Card]) -> Card:
        copies = Counter(cards)
        kinds = in_order(copies)
        card = self.pick(kinds, [copies[kind] for kind in kinds])
        cards.remove(card)
        return card

    def _liked(self, seat: int, question: str, options: Sequence[T], about: object) -> Sequence[T]:
        """The greedy bot's favourites. It is handed the seat's view, and never the state."""
        view = None if self._state is None else self._rules.view(self._state, seat)
        liked = self._rules.greedy(view, question, options, about)
        if liked is not options and not (isinstance(liked, list | tuple) and liked and liked[0] in options):
            raise ValueError(f"greedy must return a list of one or more of the options, not {liked!r}")
        return liked

    @abstractmethod
    def _chance(self, options: Sequence[T], weights: Sequence[float] | None) -> T: ...

    @abstractmethod
    def _decide(self, seat: int, question: str, options: Sequence[T], about: object) -> T: ...


def in_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: card._order)


@cache
def _totals(dice: int, sides: int) -> tuple[Sequence[int], Sequence[float] | None]:
    if not (1 <= dice <= 100 and 1 <= sides <= 1000):
        raise ValueError("table.roll takes 1 to 100 dice of 1 to 1,000 sides")
    ways = [1]
    for _ in range(dice):
        ways = [sum(ways[max(0, total - sides + 1) : total + 1]) for total in range(len(ways) + sides - 1)]
    return range(dice, dice * sides + 1), None if dice == 1 else [way / sides**dice for way in ways]
