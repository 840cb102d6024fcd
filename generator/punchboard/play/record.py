"""Games in words: each chance and choice is written down as a move, which a script can play back."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from punchboard.play.parts import Card, Space
from punchboard.play.ruleset import Rules
from punchboard.play.table import Table, in_order

T = TypeVar("T")


def label(option: object) -> str:
    if option is None:
        return "none"
    if isinstance(option, bool):
        return "yes" if option else "no"
    if isinstance(option, Space):
        return option.id
    if isinstance(option, list | tuple):
        return ", ".join(map(label, option)) or "none"
    if type(option).__repr__ is object.__repr__ and type(option).__str__ is object.__str__:
        return type(option).__name__  # Its address would differ from run to run.
    return str(option)


def labels(options: Iterable[object]) -> list[str]:
    """A different name for each option."""
    seen: Counter[str] = Counter()
    names = []
    for name in map(label, options):
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} #{seen[name]}")
    return names


class OffScript(BaseException):
    """The moves do not fit the game. Not an Exception, because it is no fault of the rules."""


class Script(Table):
    """Takes every chance and choice from a list of moves. Nothing with a single outcome needs a move."""

    def __init__(self, rules: Rules[Any], moves: Iterable[object]) -> None:
        super().__init__(rules)
        self.moves = [label(move) for move in moves]
        self.played = 0

    def _chance(self, options: Sequence[T], weights: Sequence[float] | None) -> T:
        return self._next(options, "chance")

    def _decide(self, seat: int, question: str, options: Sequence[T], about: object) -> T:
        return self._next(options, f'seat {seat + 1} ("{question.replace("{}", label(about))}")')

    def _next(self, options: Sequence[T], who: str) -> T:
        names = labels(options)
        move = self.moves[self.played] if self.played < len(self.moves) else None
        if move is None or move not in names:
            was = "missing" if move is None else f"'{move[:40]}'"
            raise OffScript(f"move {self.played + 1} is {was}, where {who} has one of: {', '.join(names[:20])}")
        self.played += 1
        return options[names.index(move)]


@dataclass(frozen=True)
class Person:
    """Someone in a seat. `ask` is given their view in words, a question and the options, and returns an index."""

    seat: int
    ask: Callable[[str, str, Sequence[str]], int]


class Recorder(Table):
    """Sits in front of another table, writing down its moves and narrating. A person hears only their own secrets."""

    def __init__(self, inner: Table, tell: Callable[[str], None] | None = None, person: Person | None = None) -> None:
        super().__init__(inner._rules)
        self.moves: list[str] = []
        self.lines: list[str] = []
        self._inner, self._tell, self._person = inner, tell or self.lines.append, person
        self._round_told = 0
        self.waiting, self.answers = False, 0

    def say(self, text: str) -> None:
        self._open_round()
        self._tell(f"  {text}")

    def whisper(self, seat: int, text: str, others: str = "") -> None:
        if self._person is None or self._person.seat == seat:
            self.say(text)
        elif others:
            self.say(others)

    def visit(self, space: Space) -> None:
        _expect(space, Space, "visit")

    def use(self, card: Card) -> None:
        _expect(card, Card, "use")

    def roll(self, dice: int = 1, sides: int = 6) -> int:
        total = self._inner.roll(dice, sides)
        self.moves.append(str(total))
        return total

    def _take(self, cards: list[Card]) -> Card:
        kinds = in_order(set(cards))
        card = self._inner._take(cards)
        return self._noted(kinds, card) if len(kinds) > 1 else card

    def _chance(self, options: Sequence[T], weights: Sequence[float] | None) -> T:
        return self._noted(options, self._inner._chance(options, weights))

    def _decide(self, seat: int, question: str, options: Sequence[T], about: object) -> T:
        if self._person and self._person.seat == seat:
            self._open_round()
            seen = "" if self._state is None else self._rules.describe(self._rules.view(self._state, seat))
            self.waiting = True
            index = self._person.ask(seen, question.replace("{}", label(about)), labels(options))
            self.waiting, self.answers = False, self.answers + 1
            return self._noted(options, options[index])
        self._inner._state = self._state
        return self._noted(options, self._inner._decide(seat, question, options, about))

    def _noted(self, options: Sequence[T], taken: T) -> T:
        same = [index for index, option in enumerate(options) if option is taken]
        self.moves.append(labels(options)[same[0] if same else options.index(taken)])
        return taken

    def _open_round(self) -> None:
        if self._round_told != self._round:
            self._round_told = self._round
            self._tell(f"Round {self._round}")


def _expect(part: object, kind: type, method: str) -> None:
    """Checked only in narrated games, which every check plays, so that sampling pays nothing for it."""
    if not isinstance(part, kind):
        raise TypeError(f"table.{method} takes a {kind.__name__} from the kit, not {part!r}")
