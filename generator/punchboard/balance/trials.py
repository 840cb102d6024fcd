"""The first time that a seat is offered a card, lots are drawn for whether to overrule its bot: to pass up a card that
it wanted, or to take one that it did not. Since chance decides, the difference in wins is caused by that choice, which
a count of who held the card is not. Each game tries several cards, and what the others add evens out."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from punchboard.balance.crew import Venue
from punchboard.balance.offers import Manners, Offer, Sitter
from punchboard.play.chance import SeededChance
from punchboard.play.choice import Choice
from punchboard.play.general_bots.features import split_question
from punchboard.play.general_bots.matches import refereed


class Arm(NamedTuple):
    """The payoffs of the seats that took a card, or of those that passed it up, as weighted sums.

    A seat weighs as much as its chance of having fallen in the other arm. So both arms stand for the same positions,
    however often the bot wants the card in each.
    """

    size: int = 0
    weight: float = 0.0
    total: float = 0.0
    squares: tuple[float, float, float] = (0.0, 0.0, 0.0)  # weight squared, times the payoff to the power 0, 1 and 2

    @classmethod
    def of(cls, seats: Sequence[tuple[float, float]]) -> "Arm":
        """From each one's weight and payoff."""
        a, b, c = (sum(weight**2 * payoff**power for weight, payoff in seats) for power in range(3))
        return cls(len(seats), sum(weight for weight, _ in seats), sum(w * payoff for w, payoff in seats), (a, b, c))

    def plus(self, other: "Arm") -> "Arm":
        a, b, c = (mine + theirs for mine, theirs in zip(self.squares, other.squares, strict=True))
        return Arm(self.size + other.size, self.weight + other.weight, self.total + other.total, (a, b, c))

    @property
    def mean(self) -> float:
        return self.total / self.weight

    @property
    def variance(self) -> float:
        """Of the mean. One more seat, far out, keeps a few alike from seeming certain."""
        a, b, c = self.squares
        return (max(c - 2 * self.mean * b + self.mean**2 * a, 0.0) + a / self.size) / self.weight**2


class Trial(NamedTuple):
    """What taking one card does to the chance of winning."""

    took: Arm = Arm()
    passed: Arm = Arm()
    size: int = 0  # the times that a bot was overruled

    def plus(self, other: "Trial") -> "Trial":
        return Trial(self.took.plus(other.took), self.passed.plus(other.passed), self.size + other.size)

    @property
    def value(self) -> float:
        return self.took.mean - self.passed.mean if self.took.size and self.passed.size else 0.0

    @property
    def error(self) -> float:
        return sqrt(self.took.variance + self.passed.variance) if self.took.size and self.passed.size else 1.0


class _Lot(NamedTuple):
    offer: Offer
    seat: int
    took: bool
    weight: float


def try_offers(venue: Venue, seeds: range, manners: Manners, odds: Mapping[Offer, float]) -> dict[Offer, Trial]:
    """`odds` gives the cards to try, and for each the chance that the bot is overruled."""
    terms = venue.terms
    arms: defaultdict[Offer, tuple[list[tuple[float, float]], ...]] = defaultdict(lambda: ([], []))
    changes: Counter[Offer] = Counter()
    with refereed(venue.loaded) as referee:
        for seed in seeds:
            sitter = _Overruled(venue, manners, seed, odds)
            payoffs = terms.payoffs(terms.play(referee.start([sitter] * terms.players, SeededChance(seed))))
            changes.update(sitter.changed)
            for offer, seat, took, weight in sitter.lots:
                arms[offer][took].append((weight, payoffs[seat]))
    return {offer: Trial(Arm.of(took), Arm.of(passed), changes[offer]) for offer, (passed, took) in arms.items()}


class _Overruled(Sitter):
    def __init__(self, venue: Venue, manners: Manners, seed: int, odds: Mapping[Offer, float]) -> None:
        super().__init__(venue, manners, seed)
        self._odds, self._draw_lots = odds, Random(f"lots {seed}").random
        self._waiting = {seat: set(odds) for seat in range(venue.terms.players)}
        self._questions = {offer.question for offer in odds}
        self._turn = (0, 0)
        self._passed_up: set[Offer] = set()  # in this turn, or a second purchase would undo the trial
        self.lots: list[_Lot] = []
        self.changed: list[Offer] = []

    def favourites(self, choice: Choice) -> Sequence[Any]:
        if (choice.seat, choice.round) != self._turn:
            self._turn = choice.seat, choice.round
            self._passed_up.clear()
        index, waiting = self.usual(choice), self._waiting.get(choice.seat)
        if not (waiting or self._passed_up) or split_question(choice.question)[0] not in self._questions:
            return [choice.options[index]]
        offers = self.offers(choice)
        allowed = [place for place, offer in enumerate(offers) if offer not in self._passed_up]
        if allowed and index not in allowed:
            index = self.best_of(choice, allowed)
        kinds = dict.fromkeys(offers[place] for place in allowed)
        if waiting and len(kinds) > 1 and (new := [offer for offer in kinds if offer and offer in waiting]):
            waiting.difference_update(new)
            if tried := self._tried(choice.seat, new, offers[index]):
                self.changed.append(tried)
                is_wanted = tried == offers[index]
                if is_wanted:
                    self._passed_up.add(tried)
                index = self.best_of(choice, [place for place in allowed if (offers[place] == tried) != is_wanted])
        return [choice.options[index]]

    def _tried(self, seat: int, new: Sequence[Offer], wanted: Offer | None) -> Offer | None:
        """The one card, if any, on which the bot is overruled. A choice that is left alone is evidence on them all."""
        odds = [self._odds[offer] for offer in new]
        crowding = max(sum(odds) * (1 + 1 / sqrt(len(new))), 1.0)
        odds = [each / crowding for each in odds]
        alone, left = 1 - sum(odds), self._draw_lots()
        for offer, chance in zip(new, odds, strict=True):
            left -= chance
            if left < 0:
                self.lots.append(_Lot(offer, seat, offer != wanted, alone / (alone + chance)))
                return offer
        for offer, chance in zip(new, odds, strict=True):
            self.lots.append(_Lot(offer, seat, offer == wanted, chance / (alone + chance)))
        return None
