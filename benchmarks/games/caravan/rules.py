"""Take a card, or rob another seat of its latest. The state is a dict, and the options hold cards and seats."""

from dataclasses import dataclass
from enum import Enum

from punchboard.rules import Card, Deck, Rules

DAYS = 5


class Deed(Enum):
    TAKE = 1
    ROB = 2


@dataclass
class Move:
    deed: Deed
    card: Card
    target: int | None = None


class Caravan(Rules):
    def read(self, parts):
        self.goods = parts.cards("goods")
        self.value = {card: card.whole("value") for card in self.goods}

    def setup(self, table):
        return {"deck": Deck(self.goods), "row": [], "loads": [[] for _ in self.seats], "turn": 0}

    def step(self, state, table):
        seat, row, loads = state["turn"] % self.players, state["row"], state["loads"]
        while len(row) < 3:
            row.append(table.draw(state["deck"]))
        moves = [Move(Deed.TAKE, card) for card in dict.fromkeys(row)]
        moves += [Move(Deed.ROB, load[-1], other) for other, load in enumerate(loads) if load and other != seat]
        move = table.choose(seat, "Your move?", moves)
        if move.deed is Deed.TAKE:
            row.remove(move.card)
            loads[seat].append(move.card)
        elif table.roll() > 3:
            loads[seat].append(loads[move.target].pop())
        state["turn"] += 1
        if state["turn"] == DAYS * self.players:
            worths = [sum(map(self.value.get, load)) for load in loads]
            table.end("won", *[each for each, worth in enumerate(worths) if worth == max(worths)])
        table.next_seat(seat)
