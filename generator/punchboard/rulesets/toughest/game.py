"""Set-up, the order of play, and what each seat can see."""

from collections.abc import Sequence
from typing import Any

from punchboard.rules import Card, Deck, Findings, Parts, Rules, Table
from punchboard.rulesets.common import distinct_names
from punchboard.rulesets.toughest.bot import Bot
from punchboard.rulesets.toughest.box import Box
from punchboard.rulesets.toughest.faults import inspect
from punchboard.rulesets.toughest.state import Hero, State, View
from punchboard.rulesets.toughest.turn import Turn


class Toughest(Rules[State]):
    endings = ("mission",)
    round_limit = 500
    long_game = 45

    def read(self, parts: Parts) -> None:
        box = self.box = Box(parts)
        self.bot = Bot(box)
        self.seats = [f"Seat {seat + 1}" for seat in range(self.players)]
        self.names = distinct_names(box.heroes[: self.players])
        one_hero = len(box.spaces) * max(box.health, 1) * 2
        self.explorable = one_hero**self.players * 2 ** (len(box.situations) + len(box.missions)) < 2_000

    def inspect(self, findings: Findings) -> None:
        inspect(self.box, self.players, findings)

    def setup(self, table: Table) -> State:
        box = self.box
        heroes = [Hero(seat, name, box.starts[0], box.health) for seat, name in enumerate(self.names)]
        table.visit(box.starts[0])
        return State(heroes, Deck(box.situations), Deck(box.missions), list(range(self.players)))

    def step(self, state: State, table: Table) -> None:
        if len(state.rolling_off) > 1:
            self._roll_off(state, table)
        else:
            Turn(self.box, state, table).take(state.heroes[state.mover])
            state.mover = table.next_seat(state.mover)

    def _roll_off(self, state: State, table: Table) -> None:
        """Whoever rolls highest takes seat 1, and the rest follow clockwise."""
        rolls = {index: table.roll() for index in state.rolling_off}
        table.say(", ".join(f"{state.heroes[index].name} rolls {roll}" for index, roll in rolls.items()) + ".")
        state.rolling_off = [index for index, roll in rolls.items() if roll == max(rolls.values())]
        if len(state.rolling_off) == 1:
            first = state.rolling_off.pop()
            state.heroes = state.heroes[first:] + state.heroes[:first]
            for seat, hero in enumerate(state.heroes):
                hero.seat = seat
            table.say(", ".join(f"{hero.name} takes seat {hero.seat + 1}" for hero in state.heroes) + ".")

    def view(self, state: State, seat: int) -> View:
        heroes = state.heroes
        return View(seat, heroes[seat].hand, [(hero.name, hero.space, hero.health, len(hero.hand)) for hero in heroes])

    def greedy(self, view: View, question: str, options: Sequence[Any], about: Any) -> Sequence[Any]:
        return self.bot.answers[question](view, options, about)

    def describe(self, view: View) -> str:
        lines = [
            f"{name}{' (you)' if seat == view.seat else ''}: {space.name}, health {health}, cards {cards}"
            for seat, (name, space, health, cards) in enumerate(view.heroes)
        ]
        hand = [self._card(card) for card in view.hand]
        return "\n".join([*lines, f"Your hand: {', '.join(hand) or 'empty'}"])

    def _card(self, card: Card) -> str:
        kind = "vehicle" if card in self.box.vehicles else "weapon"
        unbeatable = ", unbeatable in fights" if card in self.box.unbeatable else ""
        return f"{card.name} ({kind}, {self.box.values[card]}{unbeatable})"
