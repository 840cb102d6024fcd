"""A step is one roll, with all that follows from it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import Any

from punchboard.rules import Card, Deck, Findings, Parts, Rules, Space, Table, best, distances
from punchboard.rulesets.race.box import OPTIONS, Box, Effect
from punchboard.rulesets.race.faults import inspect

FORK = "Which way do you go from {}?"
HELD = -1  # in place of turns to miss: held by a card until another player comes


@dataclass
class State:
    at: list[Space]
    misses: list[int]
    decks: dict[str, Deck]
    mover: int = 0


class Race(Rules[State]):
    endings = ("finished",)
    options = OPTIONS

    def read(self, parts: Parts) -> None:
        box = self.box = Box(parts)
        self.to_goal = distances([box.goal], box.before.__getitem__)
        self.names = {
            space: f"{space.id} ({label})" if (label := space.text("label", "") or space.text("name", "")) else space.id
            for space in box.spaces.values()
        }
        piles = prod(copies + 1 for cards in box.decks.values() for copies in Counter(cards).values())
        self.independent = box.occupied == "share" and not box.decks and not box.holds
        self.explorable = len(box.spaces) ** self.players * self.players * piles < 100_000

    def inspect(self, findings: Findings) -> None:
        inspect(self.box, self.players, self.explorable, findings)

    def setup(self, table: Table) -> State:
        table.visit(self.box.start)
        decks = {name: Deck(cards) for name, cards in self.box.decks.items()}
        return State([self.box.start] * self.players, [0] * self.players, decks)

    def step(self, state: State, table: Table) -> None:
        seat = state.mover
        here, who = state.at[seat], self.seats[seat]
        if state.misses[seat] > 0:
            state.misses[seat] -= 1
            table.say(f"{who} misses a turn.")
        elif (here in self.box.holds or state.misses[seat] == HELD) and state.at.count(here) == 1:
            table.say(f"{who} is held on {self.names[here]}.")
        elif Move(self, state, table).play():
            table.say(f"{who} rolls again.")
            return
        state.mover = table.next_seat(seat)

    def view(self, state: State, seat: int) -> list[Space]:
        return state.at

    def greedy(self, view: list[Space], question: str, options: Sequence[Any], about: Any) -> Sequence[Any]:
        return best(options, lambda space: -self.to_goal.get(space, len(self.names)))

    def describe(self, view: list[Space]) -> str:
        return ", ".join(f"{who} is on {space.id}" for who, space in zip(self.seats, view, strict=True))


class Move:
    def __init__(self, race: Race, state: State, table: Table) -> None:
        self.box, self.names, self.state, self.table = race.box, race.names, state, table
        self.seats, self.seat, self.who = race.seats, state.mover, race.seats[state.mover]
        self.space = state.at[self.seat]
        self.forward, self.misses, self.again, self.roll = True, 0, False, 0

    def play(self) -> bool:
        """Whether the player rolls again."""
        box, began = self.box, self.space
        moved = self._throw()
        # Each space acts once in each direction, so no chain of effects goes on for ever.
        acted = set()
        while moved:
            self.table.visit(self.space)
            if self.space is box.goal:
                self.table.end("finished", self.seat)
            if self.space not in box.effects or (self.space, self.forward) in acted:
                break
            acted.add((self.space, self.forward))
            moved = self._apply(box.effects[self.space], [])
        if self.space is not began and box.occupied != "share":
            self._meet(began)
        self.state.at[self.seat], self.state.misses[self.seat] = self.space, self.misses
        return self.again and not self.misses

    def _throw(self) -> bool:
        box, table = self.box, self.table
        if self.space is box.start and box.openings:
            faces = sorted(table.roll(1, box.sides) for _ in range(box.dice))
            self.roll = sum(faces)
            if opening := box.openings.get(tuple(faces)):
                return self._arrive(opening, f"opens with {' and '.join(map(str, faces))}, and goes to")
        else:
            self.roll = table.roll(box.dice, box.sides)
        return self._walk(self.roll, f"rolls {self.roll}")

    def _walk(self, steps: int, why: str) -> bool:
        """Whether the piece moved."""
        box, space, how = self.box, self.space, "moves to"
        for _ in range(steps):
            if self.forward and space is box.goal:
                if box.finish == "reach":
                    break
                if box.finish == "exact":
                    self.table.say(f"{self.who} {why}, which is too many, and stays on {self.space.id}.")
                    return False
                self.forward, how = False, "bounces back to"
            ways = space.links if self.forward else () if space is box.start else box.before[space][:1]
            if not ways:
                break
            space = ways[0] if len(ways) == 1 else self.table.choose(self.seat, FORK, ways, space)
        return self._arrive(space, f"{why}, and {how}")

    def _arrive(self, space: Space, how: str) -> bool:
        self.space = space
        self.table.say(f"{self.who} {how} {self.names[space]}.")
        return True

    def _apply(self, effect: Effect, drawn: list[Card]) -> bool:
        """Whether the piece moved, so that another space may act."""
        self.misses = max(self.misses, 0) + effect.skip if effect.skip else self.misses
        self.again |= effect.again
        if effect.hold and drawn:
            self.misses = HELD
        if effect.draw and self._draw(self.state.decks[effect.draw], drawn):
            return True
        if effect.goto:
            self.forward = True
            return self._arrive(effect.goto, "goes to")
        if effect.move:
            self.forward = effect.move > 0
            return self._walk(abs(effect.move), f"is sent {'on' if self.forward else 'back'} {abs(effect.move)}")
        return effect.repeat and self._walk(self.roll, "repeats the move")

    def _draw(self, deck: Deck, drawn: list[Card]) -> bool:
        if len(drawn) > 20 or not (card := self.table.draw(deck)):
            return False
        self.table.use(card)
        self.table.say(f"{self.who} draws {card.name}.")
        moved = card in self.box.effects and self._apply(self.box.effects[card], [*drawn, card])
        deck.discard(card)
        deck.discards.sort(key=lambda card: card.id)  # Their order never matters, and would multiply the positions.
        return moved

    def _meet(self, began: Space) -> None:
        box, at = self.box, self.state.at
        if self.space not in at or self.space in box.holds:
            return
        if box.occupied == "return":
            self.misses, self.again = 0, False
            self._arrive(began, "finds the space taken, and goes back to")
        elif self.space is not box.start:
            other = at.index(self.space)
            at[other], self.state.misses[other] = began if box.occupied == "swap" else box.start, 0
            self.table.say(f"{self.seats[other]} is sent to {self.names[at[other]]}.")
