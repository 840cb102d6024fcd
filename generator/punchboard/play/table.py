"""The table: the one door through which rules reach chance, the players' choices and the narrator."""

from collections.abc import Iterable, Sequence
from typing import NoReturn, Protocol, TypeVar

from punchboard.play.chance import Chance
from punchboard.play.deck import Deck
from punchboard.play.log import GameLog
from punchboard.play.parts import Card, Space
from punchboard.play.statistics import EMPTY_DRAWS, RESHUFFLES, Statistics

T = TypeVar("T")


class GameOver(BaseException):
    """Unwinds the step that ended the game. Not an Exception, so that rules cannot catch it by accident."""

    def __init__(self, ending: str, winners: tuple[int, ...]) -> None:
        self.ending, self.winners = ending, winners


class TableHost(Protocol):
    """As much of a game in progress as its table needs."""

    players: int
    endings: Sequence[str]
    round: int
    steps: int
    unwatched_until: int  # Until `steps` is this, rules may play and count further steps by themselves.
    chance: Chance
    statistics: Statistics
    log: GameLog | None

    def ask(self, seat: int, question: str, options: Sequence[T], about: object) -> T:
        """The option that the seat's bot takes."""

    def limit_round(self) -> None:
        """Rules that go on by themselves into a new round call it, to move `unwatched_until`."""


class Table:
    """What rules see of a game. It checks what they pass, and keeps no state of its own. Seats count from 0."""

    def __init__(self, game: TableHost) -> None:
        self._game = game
        # These stay the same all game, and are used in nearly every step.
        self._chance, self._log, self._statistics = game.chance, game.log, game.statistics

    def roll(self, dice: int = 1, sides: int = 6) -> int:
        """The total of some dice. To see each face, roll them one at a time."""
        return self._chance.roll(dice, sides)

    def pick(self, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
        """One of `options` by chance: evenly, or in proportion to `weights`."""
        if weights is not None:
            if min(weights, default=0) < 0:
                raise ValueError("table.pick was given a negative weight")
            options = [option for option, weight in zip(options, weights, strict=True) if weight]
            weights = [weight for weight in weights if weight]
        if not options:
            raise ValueError("table.pick was given nothing to pick from")
        return options[0] if len(options) == 1 else self._chance.pick(options, weights)

    def shuffle(self, cards: Iterable[Card]) -> list[Card]:
        """The cards in a random order, for laying out face down. A pile to draw from is a Deck."""
        left = list(cards)
        return [self._chance.take(left) for _ in range(len(left))]

    def draw(self, deck: Deck) -> Card | None:
        """The top card. An empty deck is first refilled from its discards; if there are none, None."""
        if deck.shuffled:
            card = self._chance.take(deck.shuffled)
        elif deck.under:
            card = deck.under.pop(0)
        elif deck.discards:
            self.count(RESHUFFLES)
            self.say("The discards are shuffled to make a new deck.")
            deck.shuffled, deck.discards = deck.discards, []
            card = self._chance.take(deck.shuffled)
        else:
            self.count(EMPTY_DRAWS)
            self.say("There is no card left to draw.")
            return None
        self._statistics.drawn[card] += 1
        return card

    def choose(self, seat: int, question: str, options: Sequence[T], about: object = None) -> T:
        """Have a seat choose. `about` is shown in place of "{}" in the question, and handed to the bot."""
        if len(options) > 1:
            return self._game.ask(seat, question, options, about)
        if not options:
            raise ValueError(f"table.choose was given no options for {question!r}")
        return options[0]

    def end_round(self) -> None:
        self._game.round += 1

    def next_seat(self, seat: int) -> int:
        """The seat after this one. Passing from the last seat to the first ends the round."""
        if seat + 1 < self._game.players:
            return seat + 1
        self._game.round += 1
        return 0

    def end(self, ending: str, *winners: int) -> NoReturn:
        """End the game at once. Nothing after this call is run."""
        if not isinstance(ending, str) or ending not in self._game.endings:
            raise ValueError(f"table.end was given {ending!r}, which is not listed in the rules' `endings`")
        if any(seat not in range(self._game.players) for seat in winners):
            raise ValueError(f"table.end was given the winners {winners}, but seats run from 0 to players - 1")
        raise GameOver(ending, tuple(sorted(set(winners))))

    def say(self, text: str) -> None:
        """Narrate something that everyone sees."""
        if self._log:
            self._log.say(self._game.round, text)

    def whisper(self, seat: int, text: str, others: str = "") -> None:
        """Narrate something that only one seat sees, and what the others see of it."""
        log = self._log
        if log and log.listener in (None, seat):
            self.say(text)
        elif others:
            self.say(others)

    def visit(self, space: Space) -> None:
        if self._log:
            _expect(space, Space, "visit")
        self._statistics.visits[space] += 1

    def use(self, card: Card) -> None:
        if self._log:
            _expect(card, Card, "use")
        self._statistics.used[card] += 1

    def count(self, event: str) -> None:
        """Count something for the statistics, under a plural name such as "fights"."""
        self._statistics.events[event] += 1


def host_of(table: Table) -> TableHost:
    """For the engine's own rules, which reach chance and the statistics directly."""
    return table._game


def _expect(part: object, kind: type, method: str) -> None:
    """Checked only in narrated games, which every check plays, so that sampling pays nothing for it."""
    if not isinstance(part, kind):
        raise TypeError(f"table.{method} takes a {kind.__name__} from the kit, not {part!r}")
