"""From trials and draws to each card's standing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import sqrt
from statistics import NormalDist, median, quantiles

from punchboard.balance.beaten import with_comparisons
from punchboard.balance.draws import trials_of
from punchboard.balance.offers import Offer
from punchboard.balance.report import CardFigures, Estimate, Standing
from punchboard.balance.standards import FEWEST_GAMES, SELDOM, STRONG, WEAK, WEAK_IF_DEAR, against
from punchboard.balance.trials import Trial
from punchboard.balance.watching import Draw, Record
from punchboard.balance.worths import worths_of
from punchboard.play.general_bots.features import CardKey, key_of
from punchboard.play.hooks import Hooks, Worth
from punchboard.play.parts import Card

_CLEAR_OF_THE_REST = 0.12
_FOR_AN_OUTLIER = 0.06  # off the bar of a card that is taken and not dear, if it is this much further clear
# Of the bars. A card may be drawn too late to matter, and one with a cost is meant to be no better than the rest.
_ROOM_IF_DRAWN, _ROOM_IF_PAID_FOR = 0.7, 0.5
_ROOM_IF_CHEAPEST, _ROOM_IF_DEAR, _ROOM_IF_DEAREST = 0.8, 1.2, 1.5
_NEARLY_AS_USUAL = 0.8


@dataclass
class Evidence:
    """All that games have shown of the cards so far."""

    hooks: Hooks
    fair_share: float  # what a seat wins
    spending: frozenset[tuple[str, str]]  # the questions and actions that spend or target a card, and gain none
    trials: defaultdict[Offer, Trial] = field(default_factory=lambda: defaultdict(Trial))
    seats: int = 0  # that were watched, in all games
    offered: Counter[Offer] = field(default_factory=Counter)
    taken: Counter[Offer] = field(default_factory=Counter)
    draws: list[Draw] = field(default_factory=list)
    draw_gains: dict[CardKey, Trial] = field(default_factory=dict)
    practised: set[Offer] = field(default_factory=set)

    def add(self, records: Iterable[Record]) -> None:
        for record in records:
            self.seats += len(record.payoffs)
            self.offered.update(record.offered)
            self.taken.update(record.taken)
            self.draws += record.draws
        self.draw_gains = trials_of(self.draws)

    @cached_property
    def _designs(self) -> dict[CardKey, Card]:
        return designs_of(self.hooks)

    @cached_property
    def _worths(self) -> dict[CardKey, Worth | None]:
        return worths_of(self.hooks, self._designs)

    @property
    def offers(self) -> list[Offer]:
        """The usual ways in which each card is gained. The rare ones would take most of the games, and tell least."""
        gaining = {
            offer: times
            for offer, times in self.offered.items()
            if offer[1:] not in self.spending and not offer.is_riddance
        }
        most: Counter[CardKey] = Counter()
        for offer, times in gaining.items():
            most[offer.card] = max(most[offer.card], times)
        return sorted(offer for offer, times in gaining.items() if times > _NEARLY_AS_USUAL * most[offer.card])

    @property
    def scale(self) -> float:
        """Where a seat seldom wins, or seldom loses, no card can move its chance as far."""
        return max(2 * sqrt(self.fair_share * (1 - self.fair_share)), 0.6)

    def figures(self) -> dict[Offer, CardFigures]:
        """A card that is never gained by choice is judged by the luck of drawing it, under a blank question."""
        designs = self._designs
        taken = {offer: self.trials[offer] for offer in self.offers}
        chosen = {offer.card for offer in taken}
        drawn = {Offer(card, "", ""): mean for card, mean in self.draw_gains.items() if card not in chosen}
        z = NormalDist().inv_cdf(1 - 0.025 / max(len(taken) + len(drawn), 1))
        worths = {offer: self._worths[offer.card] for offer in (*taken, *drawn)}
        found = {}
        for means in (taken, drawn):
            for offer, mean in means.items():
                peers = [each for other, each in means.items() if other.card[0] == offer.card[0]]
                spread = z * mean.error
                gain = Estimate(mean.value, max(mean.value - spread, -1), min(mean.value + spread, 1), mean.size)
                worth = worths[offer]
                room = 1.0
                if means is drawn:
                    room = _ROOM_IF_PAID_FOR if worth and any(worth.costs.values()) else _ROOM_IF_DRAWN
                usual = STRONG * self.scale * (room if means is drawn else self._room_for_price(offer, taken))
                clear = _bar_among(peers, room, is_luck=means is drawn)
                bar = max(usual, clear)
                if means is taken and self._room_for_price(offer, taken) < _ROOM_IF_DEAR:
                    bar = min(bar, max(usual - _FOR_AN_OUTLIER * self.scale, clear + _FOR_AN_OUTLIER))
                wanted = self._wanted(offer)
                found[offer] = CardFigures(
                    *offer.card,
                    name=designs[offer.card].name,
                    how="drawn" if means is drawn else "taken",
                    question=offer.action or offer.question.replace("{}", "..."),
                    gain=gain,
                    bar=bar,
                    wanted=wanted,
                    standing=self._standing(offer, gain, bar, wanted),
                )
        return with_comparisons(found, worths)

    def _room_for_price(self, offer: Offer, offers: Iterable[Offer]) -> float:
        """The dearest card is meant to be the best buy for whoever can afford it, and the cheapest is not."""
        worths = {each: self._worths[each.card] for each in offers if each.card[0] == offer.card[0]}
        prices = {each: sum(worth.costs.values()) if worth else 0.0 for each, worth in worths.items()}
        price, middle = prices[offer], median(prices.values())
        if price == middle:
            return 1.0
        end, room = (max, _ROOM_IF_DEAREST) if price > middle else (min, _ROOM_IF_CHEAPEST)
        return 1 + (room - 1) * (price - middle) / (end(prices.values()) - middle)

    def _wanted(self, offer: Offer) -> float | None:
        uses = (each for each in self.offered if each.card == offer.card and not each.is_riddance)
        offers = [offer] if offer.question else uses
        shares = [self.taken[each] / self.offered[each] for each in offers if self.offered[each] >= FEWEST_GAMES / 2]
        return max(shares, default=None)

    def _standing(self, offer: Offer, gain: Estimate, bar: float, wanted: float | None) -> Standing:
        is_weak = offer in self.practised and self.seems_weak(offer, gain, wanted)
        return against(gain, bar) or ("weak" if is_weak else "fair")

    def seems_weak(self, offer: Offer, gain: Estimate, wanted: float | None) -> bool:
        """It may still be a card that the bot has not learnt to use."""
        if not offer.question or wanted is None or wanted >= SELDOM:
            return False
        worth = self._worths[offer.card]
        is_plain = worth and worth.is_complete and not worth.otherwise and sum(worth.gives.values()) <= 1
        is_dear = self._room_for_price(offer, self.offers) >= _ROOM_IF_DEAR
        return gain.high < (WEAK_IF_DEAR if is_plain and is_dear else WEAK) * self.scale


def spending_in(scouted: Sequence[Record]) -> frozenset[tuple[str, str]]:
    """A card that is spent can as well be played later, so changing that one choice would say nothing of it."""
    verdicts = Counter(verdict for record in scouted for verdict in record.spends)
    return frozenset(asked for asked, _ in verdicts if verdicts[asked, True] > verdicts[asked, False])


def designs_of(hooks: Hooks) -> dict[CardKey, Card]:
    loaded = hooks.loaded
    names = [name for name, component in loaded.kit.components.items() if not component.board]
    return {key_of(card): card for name in names for card in loaded.parts.cards(name)}


def _bar_among(peers: Sequence[Trial], room: float, is_luck: bool) -> float:
    """The best of a smooth ladder of cards does not stand out, however much one choice or one draw counts."""
    values = sorted((peer.value for peer in peers if peer.size >= FEWEST_GAMES), reverse=True)
    if len(values) < 2:
        return 0.0
    suspects = max(2, len(values) // 10) if len(values) > 5 else 1
    bar = values[suspects] + _CLEAR_OF_THE_REST * room
    if is_luck:
        low, _, high = quantiles(values, method="inclusive")
        bar = max(bar, high + 1.5 * (high - low))
    return bar
