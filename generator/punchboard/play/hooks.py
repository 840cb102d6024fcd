"""What the general bots and `balance` ask of rules, beyond playing them.

`Hooks` answers for any rules, by looking at their state, their view and their cards' columns. Rules that know better,
as rules written as data do, mix in `OffersHooks` and give a subclass. A kit's rules.py has three of its own to offer,
which are on `Rules`: `has_secrets`, `resample` and `running_score`.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from enum import Enum
from functools import cached_property, lru_cache
from math import isfinite
from random import Random
from typing import Any, NamedTuple

from punchboard.play import shapes
from punchboard.play.load import LoadedRules
from punchboard.play.log import label
from punchboard.play.parts import Card, Space
from punchboard.play.positions import freeze, thaw
from punchboard.play.probe import Probe, probe
from punchboard.play.ruleset import Rules
from punchboard.play.shapes import Observation

COST_WORDS = frozenset({"cost", "price", "mana"})
_NOT_FOR_PLAY = frozenset({"id", "name", "count", "art", "flavour", "print"})  # roles of columns
_PLAIN_ITEMS = (int, float, str, Enum, Card, Space, tuple)  # no other object, which could lead to the whole state
_LOOKS = frozenset({"colour", "color", "icon", "back", "notes", "note", "comment", "artist"})


class Meaning(NamedTuple):
    """What an option stands for. It holds nothing of one game's state, so it is equal from game to game."""

    action: str = ""  # such as "Buy", or a word that is the whole option; "" where the question says it all
    cards: tuple[Card, ...] = ()
    detail: str = ""  # the rest: a space's id, a number, or a seat counted from the chooser's, as in "+1"
    amount: float = 0.0  # the number, if it has one


class Worth(NamedTuple):
    """A card plainly beats another that is `otherwise` equal, if it costs no more and gives no less of anything."""

    costs: Mapping[str, float]
    gives: Mapping[str, float]  # more is taken to be better; `balance` warns only if play bears that out
    otherwise: Hashable  # whatever else it does
    kinds: Mapping[str, str]  # such as its type, by column. Between unlike kinds, play must agree more plainly
    is_complete: bool = False  # whether this is known to be all that it does. If so, play need only not disagree


class Hooks:
    """One serves every game at one player count. Only `resample` may change a state, and none may use a table."""

    resumes_at_choice = False
    """Whether a `copy` made while a choice is pending puts that same choice first when it is stepped.

    If not, a bot that looks ahead gets back to the choice by playing the step again from its start.
    """

    def __init__(self, loaded: LoadedRules) -> None:
        self.loaded, self.rules = loaded, loaded.rules

    @cached_property
    def probe(self) -> Probe:
        is_unknown = self.rules.has_secrets is None and type(self).has_secrets is Hooks.has_secrets
        return probe(self.loaded, for_secrets=is_unknown)

    def copy(self, state: Any) -> Any:
        """A state that plays on as this one would, and shares nothing that changes. May raise CannotExplore."""
        return thaw(freeze(state))

    def has_secrets(self) -> bool:
        """Whether a state can hold something that a seat may not know when it chooses. In doubt, True.

        A pile whose order is left to chance until each card is drawn is no secret. Without secrets, `perfect` may
        play, and `search` looks ahead from the true state.
        """
        declared = self.rules.has_secrets
        return self.probe.hides_something if declared is None else bool(declared)

    def can_resample(self) -> bool:
        return type(self.rules).resample is not Rules.resample

    def resample(self, state: Any, seat: int, random: Random) -> None:
        """Deal afresh, in place, all that the seat cannot see. `state` is a copy, at a choice of that seat's.

        The seat's view and options must stay as they are. What comes out must depend only on what the seat knows
        and on `random`: two states that look alike to it give the same spread of results.
        """
        self.rules.resample(state, seat, random)

    def observe(self, view: Any, seat: int) -> Observation:
        """A view as the learner's features. It is called at every choice, so it must be quick.

        Names are from where the seat sits ("my coins", "+1 coins"), so that all seats learn together. A name means
        the same all game, and one that is left out counts as 0, or as empty.
        """
        return shapes.observe(view, seat, self.rules.players)

    def meaning(self, option: Any, seat: int) -> Meaning:
        """What one of a seat's options stands for. It tells nothing that the seat cannot see: no face-down card."""
        if type(option) is Card:
            return Meaning(cards=(option,))
        if type(option) in (int, float):
            return Meaning(detail=str(option), amount=option)
        items = _items_of(option)
        if items is None:
            return Meaning(label(option))
        parts = [self.meaning(part, seat) for part in items]
        words = [part.action or part.detail for part in parts if part.action or part.detail]
        action = words.pop(0) if parts and parts[0].action else ""
        cards = tuple(card for part in parts for card in part.cards)
        return Meaning(action, cards, " ".join(words), next((part.amount for part in parts[::-1] if part.amount), 0))

    def card_numbers(self, card: Card) -> Mapping[str, float]:
        """What is printed on a card as numbers: its columns, and how much of each thing its sentences do."""
        numbers = {key: _number(text) for key, text in self._cells(card).items()}
        return {key: number for key, number in numbers.items() if number is not None}

    def card_words(self, card: Card) -> Mapping[str, str]:
        """The columns that sort cards into kinds, such as a suit or a type, in lower case."""
        cells = self._cells(card).items()
        return {key: text.casefold() for key, text in cells if _number(text) is None and key != "text"}

    def worth(self, card: Card) -> Worth | None:
        """What a card costs and gives. None if it does something that cannot be weighed against another card."""
        numbers = self.card_numbers(card)
        costs = {key: number for key, number in numbers.items() if COST_WORDS.intersection(key.split("_"))}
        gives = {key: number for key, number in numbers.items() if key not in costs}
        kinds = {key: word for key, word in self.card_words(card).items() if key not in _LOOKS}
        return Worth(costs, gives, self._cells(card).get("text", "").casefold(), kinds)

    def scores(self, state: Any) -> Sequence[float] | None:
        """How each seat stands between steps, the higher the better. None if the game keeps no score.

        It may count what is hidden. It tells who leads, and `search` reads it only from states that it resampled.
        """
        if type(self.rules).running_score is not Rules.running_score:
            return [self.rules.running_score(state, seat) for seat in range(self.rules.players)]
        return shapes.scores(state, self.rules.players)

    def holdings(self, state: Any, seat: int, face_down: bool) -> Sequence[Card]:
        """The cards that are a seat's own, one entry for each copy. Its draw pile counts only with `face_down`.

        From these `balance` tells gaining a card from spending it, and sees who was dealt what. No bot reads them.
        """
        return shapes.holdings(state, seat, self.rules.players, face_down)

    def mover(self, state: Any) -> int | None:
        """The seat whose turn the next step belongs to, if that can be told. A card turned up is that seat's luck."""
        name = self.probe.mover_field
        return shapes.fields(state).get(name) if name else None

    def _cells(self, card: Card) -> dict[str, str]:
        """The filled cells that could matter in play, each under its role if it has one."""
        columns = self.loaded.kit.components[card.component].columns
        keys = [column.role or column.key for column in columns if column.role not in _NOT_FOR_PLAY]
        return {key: card.text(key) for key in keys if card.has(key)}


class OffersHooks(ABC):
    """Rules that answer for themselves."""

    @abstractmethod
    def hooks(self, loaded: LoadedRules) -> Hooks: ...


@lru_cache(maxsize=4)
def hooks_of(loaded: LoadedRules) -> Hooks:
    rules = loaded.rules
    return rules.hooks(loaded) if isinstance(rules, OffersHooks) else Hooks(loaded)


def _items_of(option: object) -> Sequence[Any] | None:
    """What an option is made of, if it is a tuple, or a record of plain things. A record's class comes first."""
    if type(option) is str or option is None:
        return None
    if isinstance(option, tuple | list):
        return option
    if isinstance(option, set | frozenset):
        return sorted(option, key=label)
    items = [item for item in shapes.fields(option).values() if isinstance(item, _PLAIN_ITEMS)]
    return [type(option).__name__, *items] if items else None


def _number(text: str) -> float | None:
    try:
        number = float(text.replace("−", "-").replace(",", "."))
    except ValueError:
        return None
    return number if isfinite(number) else None
