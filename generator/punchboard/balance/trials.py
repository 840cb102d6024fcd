"""Change one choice. The first time that a seat is offered a card, play the same seed both ways: taking it, and taking
the best other option. The difference in wins is caused by that choice, which a count of who held the card is not."""

from collections import Counter, defaultdict
from collections.abc import Sequence, Set
from typing import Any, NamedTuple

from punchboard.balance.crew import Venue
from punchboard.balance.offers import Manners, Offer, Sitter
from punchboard.play.chance import SeededChance
from punchboard.play.choice import Choice
from punchboard.play.game import Game
from punchboard.play.general_bots.matches import Mean, refereed
from punchboard.play.hooks import Hooks


class Trials(NamedTuple):
    gains: dict[Offer, Mean]
    games: int


class _Turning(NamedTuple):
    offer: Offer
    choice: int  # its number in the game
    instead: int  # the option to take there
    was_taken: bool


def try_offers(venue: Venue, seeds: range, manners: Manners, wanted: Set[Offer]) -> Trials:
    gains: defaultdict[Offer, list[float]] = defaultdict(list)
    terms = venue.terms
    with refereed(venue.loaded) as referee:

        def payoff(sitter: Sitter) -> float:
            chance = _ChanceByTurn(seed)
            game = referee.start([sitter] * terms.players, chance)
            outcome = game.play(terms.round_limit, terms.step_limit, stop_if=lambda: chance.follow(game, venue.hooks))
            return terms.payoffs(outcome)[seed % terms.players]

        for seed in seeds:
            first = _FirstTime(venue, manners, seed, wanted)
            usual = payoff(first)
            others: dict[tuple[int, int], float] = {}  # One replay serves both the card taken and the next best.
            for offer, choice, instead, was_taken in first.turnings:
                if (choice, instead) not in others:
                    others[choice, instead] = payoff(_Again(venue, manners, seed, [*first.moves[:choice], instead]))
                gained = others[choice, instead] - usual
                gains[offer].append(-gained if was_taken else gained)
    return Trials({offer: Mean.of(each) for offer, each in gains.items()}, referee.games)


class _ChanceByTurn(SeededChance):
    """Each turn has luck of its own, so that one more roll or draw in a replay does not change all that follow."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._seed = seed
        self._turn: tuple[int, int | None] | None = None
        self._times: Counter[tuple[int, int | None]] = Counter()

    def follow(self, game: Game, hooks: Hooks) -> bool:
        """After each step. It never stops the game."""
        if game.outcome is None and (turn := (game.round, hooks.mover(game.state))) != self._turn:
            self._turn = turn
            self._times[turn] += 1
            self._generator.seed(f"{self._seed} {turn} {self._times[turn]}")
        return False


class _FirstTime(Sitter):
    def __init__(self, venue: Venue, manners: Manners, seed: int, wanted: Set[Offer]) -> None:
        super().__init__(venue, manners, seed)
        self._seat, self._waiting = seed % venue.terms.players, set(wanted)
        self.moves: list[int] = []
        self.turnings: list[_Turning] = []

    def favourites(self, choice: Choice) -> Sequence[Any]:
        index = self.usual(choice)
        offers = self.offers(choice) if choice.seat == self._seat and self._waiting else []
        for offer in dict.fromkeys(offers):
            if offer in self._waiting:
                was_taken = offers[index] == offer
                otherwise = [place for place, each in enumerate(offers) if (each == offer) != was_taken]
                if otherwise:
                    self._waiting.remove(offer)
                    self.turnings.append(_Turning(offer, len(self.moves), self.best_of(choice, otherwise), was_taken))
        self.moves.append(index)
        return [choice.options[index]]


class _Again(Sitter):
    """Makes the given moves, and then plays on."""

    def __init__(self, venue: Venue, manners: Manners, seed: int, moves: list[int]) -> None:
        super().__init__(venue, manners, seed)
        self._moves = moves[::-1]

    def favourites(self, choice: Choice) -> Sequence[Any]:
        index = self._moves.pop() if self._moves else self.usual(choice)
        if index >= len(choice.options):
            raise ValueError("the same seed gave another game. Take every chance from the table, never from `random`")
        return [choice.options[index]]
