"""The game of docs/examples/hearts, as a designer would write it in Python: the baseline for rules as data."""

from dataclasses import dataclass, field

from punchboard.rules import Deck, Rules

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


@dataclass
class State:
    hands: list
    places: int  # how far cards are still to be passed
    penalties: list
    trick: list = field(default_factory=list)  # of seats with their cards
    tricks_played: int = 0
    hearts_broken: bool = False
    seat: int = 0


class Hearts(Rules):
    endings = ("played out",)

    def read(self, parts):
        self.cards = parts.cards("cards")
        self.order = {card: place for place, card in enumerate(self.cards)}
        self.suit = {card: card.text("suit") for card in self.cards}
        self.rank = {card: RANKS.index(card.text("rank")) for card in self.cards}
        self.points = {card: int(self.suit[card] == "hearts") for card in self.cards}
        self.points[self.card_called("Q", "spades")] = 13
        self.opener = self.card_called("2", "clubs")

    def card_called(self, rank, suit):
        return next(card for card in self.cards if (card.text("rank"), card.text("suit")) == (rank, suit))

    def setup(self, table):
        deck = Deck(self.cards)
        dealt = [table.draw(deck) for _ in range(51)] + deck.shuffled
        hands = [sorted(dealt[start : start + 13], key=self.order.get) for start in range(0, 52, 13)]
        return State(hands, table.pick(range(4)), [0] * 4)

    def step(self, state, table):
        if state.places:
            self.pass_cards(state, table)
        if not state.tricks_played and not state.trick:
            state.seat = next(seat for seat, hand in enumerate(state.hands) if self.opener in hand)
        card = table.choose(state.seat, "Play which card?", self.playable(state))
        table.say(f"{self.seats[state.seat]} plays {card.name}.")
        state.hands[state.seat].remove(card)
        state.trick.append((state.seat, card))
        state.seat = (state.seat + 1) % 4
        if len(state.trick) == 4:
            self.take_trick(state, table)

    def pass_cards(self, state, table):
        passed = [[] for _ in state.hands]
        for seat, hand in enumerate(state.hands):
            for _ in range(3):
                card = table.choose(seat, "Pass which card?", list(hand))
                hand.remove(card)
                passed[(seat + state.places) % 4].append(card)
        state.hands = [sorted(hand + got, key=self.order.get) for hand, got in zip(state.hands, passed, strict=True)]
        state.places = 0

    def playable(self, state):
        hand = list(state.hands[state.seat])
        if not state.trick:
            if not state.tricks_played:
                return [self.opener]
            return [card for card in hand if state.hearts_broken or self.suit[card] != "hearts"] or hand
        led = self.suit[state.trick[0][1]]
        following = [card for card in hand if self.suit[card] == led]
        return following or [card for card in hand if state.tricks_played or not self.points[card]] or hand

    def take_trick(self, state, table):
        led = self.suit[state.trick[0][1]]
        _, state.seat = max((self.rank[card], seat) for seat, card in state.trick if self.suit[card] == led)
        points = sum(self.points[card] for _, card in state.trick)
        table.say(f"{self.seats[state.seat]} takes the trick, with {points} points.")
        state.penalties[state.seat] += points
        state.hearts_broken = state.hearts_broken or points > 0
        state.trick = []
        state.tricks_played += 1
        if state.tricks_played == 13:
            if 26 in state.penalties:
                state.penalties = [26 - penalty for penalty in state.penalties]
            least = min(state.penalties)
            table.end("played out", *(seat for seat, penalty in enumerate(state.penalties) if penalty == least))
        table.end_round()

    def view(self, state, seat):
        return state.hands[seat], state.trick, state.penalties, state.hearts_broken
