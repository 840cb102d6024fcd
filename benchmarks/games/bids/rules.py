"""All bid a card at once for a prize. The highest bid that nobody else made takes it."""

from dataclasses import dataclass

from punchboard.rules import Rules

NUMBERS = range(1, 8)


@dataclass
class State:
    hands: list[list[int]]
    prizes: list[int]
    scores: list[int]


class Bids(Rules):
    def setup(self, table):
        return State([list(NUMBERS) for _ in self.seats], list(NUMBERS), [0] * self.players)

    def step(self, state, table):
        prize = table.pick(state.prizes)
        state.prizes.remove(prize)
        bids = [table.choose(seat, "Your bid for {}?", hand, prize) for seat, hand in enumerate(state.hands)]
        for hand, bid in zip(state.hands, bids, strict=True):
            hand.remove(bid)
        if alone := [bid for bid in bids if bids.count(bid) == 1]:
            state.scores[bids.index(max(alone))] += prize
        if not state.prizes:
            table.end("won", *[seat for seat, score in enumerate(state.scores) if score == max(state.scores)])
        table.end_round()
