"""A game in words: its narration, and each chance and choice written down as a move."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from punchboard.play.chance import Chance
from punchboard.play.choice import Choice
from punchboard.play.deck import in_order
from punchboard.play.parts import Card, Space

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


def question_of(choice: Choice) -> str:
    return choice.question.replace("{}", label(choice.about))


class GameLog:
    """Narration goes to `tell`, or else into `lines`. A `listener` is a seat that hears only its own secrets."""

    def __init__(self, tell: Callable[[str], None] | None = None, listener: int | None = None) -> None:
        self.moves: list[str] = []
        self.lines: list[str] = []
        self.tell = tell or self.lines.append
        self.listener = listener
        self._round_told = 0

    def open_round(self, round_number: int) -> None:
        if self._round_told != round_number:
            self._round_told = round_number
            self.tell(f"Round {round_number}")

    def say(self, round_number: int, text: str) -> None:
        self.open_round(round_number)
        self.tell(f"  {text}")

    def note_move(self, options: Sequence[T], taken: T) -> None:
        self.moves.append(labels(options)[index_of(taken, options)])


def index_of(taken: T, options: Sequence[T]) -> int:
    """Options may be equal without being the same, as 1 and True are."""
    for index, option in enumerate(options):
        if option is taken:
            return index
    return options.index(taken)


class LoggedChance(Chance):
    """Writes down what another source of chance gives."""

    def __init__(self, source: Chance, log: GameLog) -> None:
        self._source, self._log = source, log

    def pick(self, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
        taken = self._source.pick(options, weights)
        self._log.note_move(options, taken)
        return taken

    def roll(self, dice: int, sides: int) -> int:
        total = self._source.roll(dice, sides)
        self._log.moves.append(str(total))
        return total

    def take(self, cards: list[Card]) -> Card:
        kinds = in_order(set(cards))
        card = self._source.take(cards)
        if len(kinds) > 1:
            self._log.note_move(kinds, card)
        return card
