"""Playing until each card's standing is settled, or the moves allowed are used up."""

from collections.abc import Callable, Container, Iterator
from dataclasses import replace
from statistics import fmean

from punchboard.balance import edges
from punchboard.balance.cards import Evidence, spending_in
from punchboard.balance.crew import Crew, Venue
from punchboard.balance.offers import Manners, Offer
from punchboard.balance.report import CardFigures
from punchboard.balance.standards import FEWEST_GAMES
from punchboard.balance.trials import try_offers
from punchboard.balance.watching import Record, watch
from punchboard.play.general_bots.features import CardKey
from punchboard.play.general_bots.matches import stream
from punchboard.play.general_bots.training import practised
from punchboard.progress import Progress

TASK = "Trying each card"
_OVERTIME_TASK = "Trying the cards in doubt"
_SCOUTED = 96
_SLIPS = 0.1
_MOVES_WATCHED = 30_000
_MOVES = 150_000
_MOVES_FOR_A_DESIGN = 12_000
_SHARE_FOR_DRAWS = 0.3
_OVERTIME = 0.5  # of the allowance
_BATCHES = 16
_MOST_CHANGES = 4  # to one seat's choices in a game, on average
_ENOUGH = 400  # games, for a card that is plainly in the middle
_ENOUGH_TO_WARN = 200
_MOST = 1500


class Measuring:
    """One kit's cards. Making it plays the ordinary games, which are kept in `records`."""

    def __init__(
        self, crew: Crew, venue: Venue, seed: int, progress: Progress, effort: int = 1, is_brief: bool = False
    ) -> None:
        self._crew, self.venue, self._seed, self._progress, self._effort = crew, venue, seed, progress, effort
        self._seeds = stream(seed, 10)
        progress(TASK, 0, 1)
        scouted = self._watch(venue.games_in(_MOVES_WATCHED / 4, 32, _SCOUTED), Manners(), is_scouting=True)
        is_repetitive = len({(each.moves, each.outcome) for each in scouted}) < min(len(scouted) / 2, 20)
        has_choices = any(record.moves for record in scouted)
        slips = _SLIPS if is_repetitive and has_choices and not venue.hooks.probe.has_chance else 0.0
        self.manners = Manners(slips, edges.character_components(scouted))
        self.records = self._watch(
            venue.games_in(_MOVES_WATCHED, 200, 1200) * effort // (4 if is_brief else 1), self.manners
        )
        fair_share = fmean(fmean(record.payoffs) for record in self.records)
        self.evidence = Evidence(venue.hooks, fair_share, spending_in(scouted))
        self.evidence.add(self.records)
        self._spent = 0.0  # moves
        self._allowed = 1.0
        self._task = TASK

    def settle(self, only: Container[CardKey] | None = None, part: float = 1.0) -> dict[Offer, CardFigures]:
        """The figures, after playing on for all cards or `only` for some, with this `part` of the usual allowance."""
        figures = self.evidence.figures()
        self._spent, self._allowed = 0.0, (_MOVES + _MOVES_FOR_A_DESIGN * len(figures)) * self._effort * part

        def open_offers(how: str) -> set[Offer]:
            """Late on, only the likely culprits: if the time runs out, it is the ordinary cards that go unsettled."""
            cards = {
                offer: card
                for offer, card in self.evidence.figures().items()
                if card.how == how and (only is None or offer.card in only) and self._is_open(offer, card)
            }
            urgent = {offer for offer, card in cards.items() if _is_urgent(card)}
            is_late = self._spent > self._allowed / 2
            return urgent if is_late and any(cards[each].gain.games >= FEWEST_GAMES for each in urgent) else set(cards)

        self._draw(lambda: open_offers("drawn"), _SHARE_FOR_DRAWS if self.evidence.offers else 1.0)
        self._try(lambda: open_offers("taken"))
        allowed = self._allowed
        if only is None:
            self._play_overtime(allowed * _OVERTIME)
        self._practise(only, allowed / 3)
        self._progress(self._task, 1, 1)
        return self.evidence.figures()

    def _play_overtime(self, allowed: float) -> None:
        """A card that seems too strong is what the designer came to hear of, so it is not left in doubt lightly."""

        def suspects(how: str) -> set[Offer]:
            cards = self.evidence.figures().items()
            return {offer for offer, card in cards if card.how == how and _seems_strong(card, 2 * _MOST * self._effort)}

        self._task, self._spent, self._allowed = _OVERTIME_TASK, 0.0, allowed
        self._try(lambda: suspects("taken"))
        self._draw(lambda: suspects("drawn"), 1.0)

    def _draw(self, open_offers: Callable[[], set[Offer]], share: float) -> None:
        while self._spent < share * self._allowed and len(self.records) < 4 * _MOST * self._effort and open_offers():
            records = self._watch(self.venue.games_in(_MOVES_WATCHED, 100, 1000), self.manners)
            self.records += records
            self.evidence.add(records)
            self._spend(len(records))

    def _is_open(self, offer: Offer, card: CardFigures) -> bool:
        gain = card.gain
        if gain.games >= _MOST * self._effort:
            return False
        if card.standing == "unsettled":
            return True
        could_be_weak = self.evidence.seems_weak(offer, replace(gain, high=gain.value), card.wanted)
        is_suspect = card.standing != "fair" or could_be_weak or card.beaten_by
        # The rest of the time goes to the cards in doubt.
        is_crowded = self._spent > self._allowed / 3 or card.how == "drawn"
        return (bool(is_suspect) and gain.games < _ENOUGH_TO_WARN) or (gain.games < _ENOUGH and not is_crowded)

    def _try(self, open_offers: Callable[[], set[Offer]]) -> None:
        evidence = self.evidence
        games = self.venue.games_in(self._allowed / _BATCHES, 16, 400) // 8 * 8
        while self._spent < self._allowed and (odds := self._odds(open_offers())):
            for trials in self._crew.play(self.venue, try_offers, self._take(games), self.manners, odds):
                self._spend(games // 8)
                for offer, trial in trials.items():
                    evidence.trials[offer] = evidence.trials[offer].plus(trial)

    def _odds(self, offers: set[Offer]) -> dict[Offer, float]:
        """Each card is tried about as often, however seldom it is on offer, and few of a seat's choices are changed."""
        evidence = self.evidence
        seats_left = (self._allowed - self._spent) / self.venue.schooling.moves_in_a_game * self.venue.terms.players
        rates = {offer: evidence.offered[offer] / evidence.seats for offer in sorted(offers)}
        if all(evidence.trials[offer].size + rate * seats_left / 2 < FEWEST_GAMES for offer, rate in rates.items()):
            return {}  # What is still open is so seldom on offer that it never will be settled.
        designs_taken = sum(evidence.taken[offer] for offer in evidence.offers) / evidence.seats
        changes = min(max(designs_taken / 3, 1), _MOST_CHANGES)
        return {offer: min(changes / len(rates) / rate, 0.5) for offer, rate in rates.items()}

    def _practise(self, only: Container[CardKey] | None, allowed: float) -> None:
        """A card that seems weak is forced on the learner for a while, and then tried afresh."""
        evidence, venue = self.evidence, self.venue
        suspects = {
            offer
            for offer, card in evidence.figures().items()
            if (only is None or offer.card in only) and card.standing == "fair"
            if evidence.seems_weak(offer, card.gain, card.wanted)
        }
        if not suspects:
            return
        if venue.schooling.best == "learner":
            forced = [(offer.question, offer.action, offer.card) for offer in sorted(suspects)]
            self.venue = Venue(venue.loaded, practised(venue.hooks, venue.schooling, self._seed, forced))
            for offer in suspects:
                del evidence.trials[offer]
            self._spent, self._allowed = 0.0, allowed
            self._try(lambda: {offer for offer in suspects if evidence.trials[offer].size < _ENOUGH_TO_WARN})
            self.venue = venue
        evidence.practised |= suspects

    def _watch(self, games: int, manners: Manners, is_scouting: bool = False) -> list[Record]:
        shares: Iterator[list[Record]] = self._crew.play(self.venue, watch, self._take(games), manners, is_scouting)
        return [record for share in shares for record in share]

    def _take(self, games: int) -> range:
        taken, self._seeds = self._seeds[:games], self._seeds[games:]
        return taken

    def _spend(self, games: int) -> None:
        self._spent += games * self.venue.schooling.moves_in_a_game
        self._progress(self._task, int(min(self._spent / self._allowed, 1) * 100), 100)


def _seems_strong(card: CardFigures, most_games: int) -> bool:
    return card.standing == "unsettled" and FEWEST_GAMES <= card.gain.games < most_games and card.gain.value > card.bar


def _is_urgent(card: CardFigures) -> bool:
    gain = card.gain
    is_near_the_bar = gain.games < _ENOUGH_TO_WARN * 3 and (2 * gain.value + gain.high) / 3 > card.bar
    return (
        gain.games < FEWEST_GAMES
        or is_near_the_bar
        or card.standing in ("strong", "weak")
        or (bool(card.beaten_by) and gain.games < _ENOUGH_TO_WARN)
    )
