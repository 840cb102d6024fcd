"""What the sentences of one card leave for those after them: the roll, and the cards that "it" or "them" mean."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from punchboard.language.model import Name
from punchboard.language.state import Routine, Variable
from punchboard.language.typed import Expr
from punchboard.play.text.phrases import Match

ROLL, THAT_MANY = ("roll",), ("that", "many")
CARDS, CARD, REST = ("remembered", "cards"), ("remembered", "card"), ("remaining", "cards")
WAYS = ("discarded", "trashed", "revealed")  # as in "each card discarded this way"
Play: TypeAlias = Callable[[], None]  # compiles something


class Kept(NamedTuple):
    routine: Routine
    latest: Variable
    total: Variable  # over every pass through the loops that it was kept in
    shape: Expr
    loops: tuple[object, ...]
    is_rest: bool = False  # it is what is left of the cards that were remembered before


@dataclass
class Memory:
    kept: dict[Name, Kept] = field(default_factory=dict)
    used: set[Name] = field(default_factory=set)  # read or set by the phrase that is being compiled
    around: dict[Match, list[Callable[[Play], None]]] = field(default_factory=dict)  # what other sentences add to it
    is_shut: bool = False  # A lasting number is worked out long after the card was played.
