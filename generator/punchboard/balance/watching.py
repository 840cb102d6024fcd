"""What can be noted of ordinary games: who wins, who leads, what is taken, and who is dealt what."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from punchboard.balance.crew import Venue
from punchboard.balance.offers import Manners, Offer, Sitter
from punchboard.play.chance import Chance, SeededChance
from punchboard.play.choice import Bot, Choice
from punchboard.play.game import Game, Outcome
from punchboard.play.general_bots.features import CardKey, key_of
from punchboard.play.general_bots.matches import refereed
from punchboard.play.parts import Card

MOMENTS = {"a third of the way through": 1 / 3, "half-way": 1 / 2}
_FEW_ROUNDS = 6  # A shorter game is timed by its steps.


class Draw(NamedTuple):
    """The first time in a game that a design came up by chance, and whose luck that was."""

    card: CardKey
    seat: int
    round: int
    payoff: float


@dataclass
class Record:
    """Of one game."""

    outcome: Outcome
    payoffs: list[float]
    moves: tuple[int, ...]
    leaders: dict[str, int]  # at each of the MOMENTS at which one seat was ahead
    offered: Counter[Offer]  # to how many seats
    taken: Counter[Offer]  # by how many, at any time
    draws: list[Draw]
    lone_cards: list[dict[str, CardKey]]  # by seat and component: its one card of that component, if it never changed
    spends: list[
        tuple[tuple[str, str], bool]
    ]  # each question and action, and whether it seemed to spend or target a card


def watch(
    venue: Venue, seeds: range, manners: Manners, is_scouting: bool = False, bot: Bot | None = None
) -> list[Record]:
    """Only scouting notes `spends`."""
    records = []
    with refereed(venue.loaded) as referee:
        for seed in seeds:
            watcher = _Watcher(venue, manners, seed, bot, is_scouting)
            records.append(watcher.watch(referee.start([watcher] * venue.terms.players, watcher.chance)))
    return records


class _Pending(NamedTuple):
    """A choice whose effect on the seat's cards has yet to be seen."""

    step: int
    offers: list[Offer]
    taken: CardKey | None
    owned: Counter[CardKey]


class _NotingChance(SeededChance):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.taken: set[Card] = set()

    def take(self, cards: list[Card]) -> Card:
        card = super().take(cards)
        self.taken.add(card)
        return card

    deal = Chance.deal  # which goes through `take`


class _Watcher(Sitter):
    def __init__(self, venue: Venue, manners: Manners, seed: int, bot: Bot | None, is_scouting: bool) -> None:
        super().__init__(venue, manners, seed, bot)
        self.chance = _NotingChance(seed)
        self._terms, self._is_scouting = venue.terms, is_scouting
        self._seats = range(venue.terms.players)
        self._moves: list[int] = []
        self._offered: set[tuple[int, Offer]] = set()
        self._taken: set[tuple[int, Offer]] = set()
        self._scores: list[tuple[int, Sequence[float]]] = []  # after each step, with the round
        self._met: set[Card] = set()
        self._draws: list[tuple[Card, int, int]] = []
        self._mover: int | None = None
        self._round = 1
        self._owned: list[Counter[CardKey]] = [Counter() for _ in self._seats]  # as the step began
        self._first_cards: list[dict[str, CardKey]] | None = None
        self._pending: dict[int, list[_Pending]] = {seat: [] for seat in self._seats}
        self._spends: list[tuple[tuple[str, str], bool]] = []
        self._steps = 0

    def favourites(self, choice: Choice) -> Sequence[Any]:
        index, offers, seat = self.usual(choice), self.offers(choice), choice.seat
        self._moves.append(index)
        self._offered.update((seat, offer) for offer in offers if offer)
        if taken := offers[index]:
            self._taken.add((seat, taken))
        if self._is_scouting and seat in self._seats:
            self._scout(seat, [offer for offer in offers if offer], taken)
        return [choice.options[index]]

    def _scout(self, seat: int, offers: list[Offer], taken: Offer | None) -> None:
        """Judge the seat's choices of an earlier step by what has become of its cards, and note this one."""
        pending, now = self._pending[seat], self._owned[seat]
        if pending and pending[0].step < self._steps:
            used = {each.taken for each in pending}
            held = {card[0] for owned in self._owned for card in owned}  # the components that seats hold cards of
            for each in pending:
                for asked in {offer[1:] for offer in each.offers}:
                    cards = [offer.card for offer in each.offers if offer[1:] == asked]
                    if each.taken in cards and now[each.taken] > each.owned[each.taken]:
                        self._spends.append((asked, False))
                    elif all(each.owned[card] for card in cards):  # Played, unless the rest are passed on.
                        self._spends.append((asked, all(now[c] >= each.owned[c] for c in cards if c not in used)))
                    elif each.taken and each.taken in cards:  # A target, unless the rules keep no cards to gain.
                        self._spends.append((asked, each.taken[0] in held))
            pending.clear()
        owned = now | self._cards_of(seat)  # Some were drawn in this step, and some may have been put aside in it.
        pending.append(_Pending(self._steps, offers, taken.card if taken else None, owned))

    def _cards_of(self, seat: int) -> Counter[CardKey]:
        state = self._game.state
        return Counter(map(key_of, () if state is None else self._hooks.holdings(state, seat, face_down=True)))

    def watch(self, game: Game) -> Record:
        self._game = game

        def look() -> bool:
            if game.state is not None:
                self._look(game)
            return False

        outcome = game.play(self._terms.round_limit, self._terms.step_limit, stop_if=look)
        payoffs = self._terms.payoffs(outcome)
        last_cards = self._lone_cards(game.state) if self._first_cards else []
        lone = [
            dict(first.items() & last.items()) for first, last in zip(self._first_cards or [], last_cards, strict=True)
        ]
        return Record(
            outcome=outcome,
            payoffs=payoffs,
            moves=tuple(self._moves),
            leaders=self._leaders(outcome),
            offered=Counter(offer for _, offer in self._offered),
            taken=Counter(offer for _, offer in self._taken),
            draws=[Draw(key_of(card), seat, when, payoffs[seat]) for card, seat, when in self._draws],
            lone_cards=lone,
            spends=self._spends,
        )

    def _look(self, game: Game) -> None:
        hooks, state, drawn = self._hooks, game.state, game.statistics.drawn
        if (game.round <= _FEW_ROUNDS or game.round != self._round) and (scores := hooks.scores(state)):
            self._scores.append((game.round, scores))
        by_chance = (drawn.keys() | self.chance.taken) - self._met
        held: set[Card] = set()
        for seat in self._seats:
            if by_chance:
                own = set(hooks.holdings(state, seat, face_down=False))
                held |= own
                self._draws += [(card, seat, self._round) for card in sorted(own & by_chance, key=key_of)]
            if self._is_scouting:
                self._owned[seat] = self._cards_of(seat)
        if self._first_cards is None and game.round > 1:
            self._first_cards = self._lone_cards(state)
        if self._mover is not None and self._mover in self._seats:
            self._draws += [(card, self._mover, self._round) for card in drawn if card in by_chance - held]
        self._met |= held | drawn.keys()
        drawn.clear()
        self._mover, self._round, self._steps = hooks.mover(state), game.round, self._steps + 1

    def _lone_cards(self, state: object) -> list[dict[str, CardKey]]:
        found = []
        for seat in self._seats:
            cards = self._hooks.holdings(state, seat, face_down=True)
            sizes = Counter(card.component for card in cards)
            found.append({card.component: key_of(card) for card in cards if sizes[card.component] == 1})
        return found

    def _leaders(self, outcome: Outcome) -> dict[str, int]:
        """In a game of many rounds the lead is taken between rounds, when all have had as many turns."""
        leaders = {}
        for moment, part in MOMENTS.items() if outcome.winners and self._scores else ():
            scores = self._scores[int(part * len(self._scores))][1]
            if outcome.rounds >= _FEW_ROUNDS:
                scores = next((each for when, each in self._scores if when > round(part * outcome.rounds)), scores)
            ahead = [seat for seat, score in enumerate(scores) if score == max(scores)]
            if len(ahead) <= len(scores) // 2 and len({seat in outcome.winners for seat in ahead}) == 1:
                leaders[moment] = ahead[0]
        return leaders
