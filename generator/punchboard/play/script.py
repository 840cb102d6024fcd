"""Moves that come from outside the engine: from a saved list, or from a person."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from punchboard.play.chance import Chance
from punchboard.play.choice import Bot, Choice
from punchboard.play.log import label, labels, question_of
from punchboard.play.ruleset import Rules

T = TypeVar("T")


class OffScript(BaseException):
    """The moves do not fit the game. Not an Exception, because it is no fault of the rules."""


class OutOfMoves(OffScript):
    """All the moves have been played, and the game wants another."""


class Script(Chance, Bot):
    """Takes every chance and choice from a list of moves. Nothing with a single outcome needs a move."""

    def __init__(self, moves: Iterable[object]) -> None:
        self.moves = [label(move) for move in moves]
        self.played = 0

    def pick(self, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
        return self.next_move(options, "chance")

    def favourites(self, choice: Choice) -> Sequence[Any]:
        return [self.next_move(choice.options, f'seat {choice.seat + 1} ("{question_of(choice)}")')]

    def next_move(self, options: Sequence[T], who: str) -> T:
        names = labels(options)
        move = self.moves[self.played] if self.played < len(self.moves) else None
        if move is None or move not in names:
            was = "missing" if move is None else f"'{move[:40]}'"
            why = f"move {self.played + 1} is {was}, where {who} has one of: {', '.join(names[:20])}"
            raise OutOfMoves(why) if move is None else OffScript(why)
        self.played += 1
        return options[names.index(move)]


@dataclass(frozen=True)
class Person:
    """Someone in a seat. `ask` is given their view in words, a question and the options, and returns an index."""

    seat: int
    ask: Callable[[str, str, Sequence[str]], int]


class PersonBot(Bot):
    """Puts each choice to a person."""

    def __init__(self, person: Person, rules: Rules[Any]) -> None:
        self._person, self._rules = person, rules
        self.waiting = False
        self.answers = 0

    def favourites(self, choice: Choice) -> Sequence[Any]:
        view = choice.view()
        seen = "" if view is None else self._rules.describe(view)
        self.waiting = True
        index = self._person.ask(seen, question_of(choice), labels(choice.options))
        self.waiting = False
        self.answers += 1
        return [choice.options[index]]
