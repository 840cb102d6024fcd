"""A question that a seat must answer, and the contract of whoever answers it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from punchboard.play.trail import Trail


@dataclass(slots=True)
class Choice:
    seat: int
    question: str
    options: Sequence[Any]  # two or more: a forced move is never asked
    about: object  # stands for "{}" in the question
    _view_of: Callable[[Any, int], Any]
    _state: Any
    round: int = 1
    trail: "Trail | None" = None  # only where a bot `looks_ahead`

    def view(self) -> Any:
        """What the seat may know; None during set-up. It is made when asked for, and shares the state's parts."""
        return None if self._state is None else self._view_of(self._state, self.seat)


class Bot(ABC):
    """Whoever sits in a seat: a strategy, a script or a person.

    A bot is shown a Choice and nothing else, so it cannot peek. It names the options that it likes best, and the game
    takes one of them with its own source of chance. That keeps a seed's game the same wherever it is played, and lets
    exact analysis weigh every favourite. One bot may hold several seats and play many games.

    One that `looks_ahead` is also given the trail, which leads to the true state. It must answer alike wherever its
    seat could not tell the difference.
    """

    looks_ahead = False

    @abstractmethod
    def favourites(self, choice: Choice) -> Sequence[Any]:
        """One or more of `choice.options`. One that is listed twice is twice as likely. Changes nothing in the game."""
