"""A card on offer, and the bot that sits at every seat of a studied game."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple

from punchboard.balance.crew import Venue
from punchboard.play.choice import Bot, Choice
from punchboard.play.general_bots.features import CardKey, key_of, split_question
from punchboard.play.general_bots.learner import Learner
from punchboard.play.log import index_of

_RIDDANCE = re.compile(r"(^|\bto )(trash|scrap|discard)\b", re.IGNORECASE)


class Offer(NamedTuple):
    """Gaining a card and spending it differ, so a card is studied under each question that offers it."""

    card: CardKey
    question: str
    action: str

    @property
    def is_riddance(self) -> bool:
        """To choose a card for the bin is neither to gain it nor to want it."""
        return bool(_RIDDANCE.search(self.action) or _RIDDANCE.search(self.question))


@dataclass(frozen=True)
class Manners:
    """How the bots depart from their best play, so that the games show more."""

    slips: float = 0.0  # the share of choices made at random, where every game would otherwise be the same
    characters: frozenset[str] = frozenset()  # components whose cards are taken at random


class Sitter(Bot):
    """Plays as the venue's bot does. It breaks ties itself, so as to know what was taken."""

    def __init__(self, venue: Venue, manners: Manners, seed: int, bot: Bot | None = None) -> None:
        self._hooks, self._bot, self._manners = venue.hooks, bot or venue.bot, manners
        self.looks_ahead = self._bot.looks_ahead
        self._random = Random(-seed - 1).random  # not the stream that the game's own chance has

    def favourites(self, choice: Choice) -> Sequence[Any]:
        return [choice.options[self.usual(choice)]]

    def offers(self, choice: Choice) -> list[Offer | None]:
        """One for each option; None where it is not one card."""
        question = split_question(choice.question)[0]
        meanings = [self._hooks.meaning(option, choice.seat) for option in choice.options]
        return [Offer(key_of(m.cards[0]), question, m.action) if len(m.cards) == 1 else None for m in meanings]

    def usual(self, choice: Choice) -> int:
        """The index of the option to take."""
        manners = self._manners
        is_slip = manners.slips and self._random() < manners.slips
        if is_slip or (manners.characters and self._is_for_a_character(choice)):
            return int(self._random() * len(choice.options))
        return index_of(self._one_of(self._bot.favourites(choice)), choice.options)

    def best_of(self, choice: Choice, places: Sequence[int]) -> int:
        """The index of the option to take, if only these were allowed."""
        if isinstance(self._bot, Learner):
            scores = self._bot.scores(choice, self._bot.numbers_of(choice), self._bot.situation(choice))
            return max(places, key=scores.__getitem__)
        options = [choice.options[place] for place in places]
        liked: Sequence[Any] = options
        with suppress(Exception):  # A strategy may count on being offered an option that has been taken away.
            liked = self._bot.favourites(replace(choice, options=options))
        return index_of(self._one_of(liked), choice.options)

    def _one_of(self, liked: Sequence[Any]) -> Any:
        return liked[0] if len(liked) == 1 else liked[int(self._random() * len(liked))]

    def _is_for_a_character(self, choice: Choice) -> bool:
        return all(offer and offer.card[0] in self._manners.characters for offer in self.offers(choice))
