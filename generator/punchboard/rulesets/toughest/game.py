"""Set-up, the order of play, and what each seat can see."""

from collections.abc import Sequence
from random import Random
from typing import Any

from punchboard.rules import Card, Deck, Findings, Parts, Rules, Table
from punchboard.rulesets.common import distinct_names
from punchboard.rulesets.toughest.actions import Actions
from punchboard.rulesets.toughest.bot import Strategy
from punchboard.rulesets.toughest.checks import inspect
from punchboard.rulesets.toughest.data import ToughestData
from punchboard.rulesets.toughest.state import Hero, ToughestState, ToughestView
from punchboard.rulesets.toughest.turn import take_turn


class Toughest(Rules[ToughestState]):
    endings = ("mission",)
    round_limit = 500
    long_game = 45
    has_secrets = True

    def read(self, parts: Parts) -> None:
        data = self.data = ToughestData(parts)
        self.bot = Strategy(data)
        self.seats = [f"Seat {seat + 1}" for seat in range(self.players)]
        self.names = distinct_names(data.heroes[: self.players])
        one_hero = len(data.spaces) * max(data.health, 1) * 2
        self.explorable = one_hero**self.players * 2 ** (len(data.situations) + len(data.missions)) < 2_000

    def inspect(self, findings: Findings) -> None:
        inspect(self.data, self.players, findings)

    def setup(self, table: Table) -> ToughestState:
        data = self.data
        heroes = [Hero(seat, name, data.starts[0], data.health) for seat, name in enumerate(self.names)]
        table.visit(data.starts[0])
        return ToughestState(heroes, Deck(data.situations), Deck(data.missions), list(range(self.players)))

    def step(self, state: ToughestState, table: Table) -> None:
        if len(state.rolling_off) > 1:
            self._roll_off(state, table)
            return
        hero, act = state.heroes[state.mover], Actions(self.data, state, table)
        take_turn(act, hero)
        if act.plays_again and not hero.turns_to_miss:
            table.say(f"{hero.name} takes another turn.")
        else:
            state.mover = table.next_seat(state.mover)

    def _roll_off(self, state: ToughestState, table: Table) -> None:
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

    def view(self, state: ToughestState, seat: int) -> ToughestView:
        heroes = []
        for hero in state.heroes:
            heroes.append((hero.name, hero.space, hero.health, len(hero.hand)))
        return ToughestView(seat, state.heroes[seat].hand, heroes)

    def resample(self, state: ToughestState, seat: int, random: Random) -> None:
        """The others' hands hold any of the weapons and vehicles that this seat has not seen."""
        others = [hero for hero in state.heroes if hero.seat != seat]
        unseen = state.deck.shuffled + [card for hero in others for card in hero.hand]
        unseen.sort(key=lambda card: card.id)
        random.shuffle(unseen)
        can_be_held = [card for card in unseen if card in self.data.values]
        for hero in others:
            hero.hand[:] = [can_be_held.pop() for _ in hero.hand]
        state.deck.shuffled = can_be_held + [card for card in unseen if card not in self.data.values]

    def running_score(self, state: ToughestState, seat: int) -> float:
        return -self.bot.to_boss.get(state.heroes[seat].space, 0)

    def greedy(self, view: ToughestView, question: str, options: Sequence[Any], about: Any) -> Sequence[Any]:
        return self.bot.answers[question](view, options, about)

    def describe(self, view: ToughestView) -> str:
        lines = [
            f"{name}{' (you)' if seat == view.seat else ''}: {space.name}, health {health}, cards {cards}"
            for seat, (name, space, health, cards) in enumerate(view.heroes)
        ]
        hand = [self._card(card) for card in view.hand]
        return "\n".join([*lines, f"Your hand: {', '.join(hand) or 'empty'}"])

    def _card(self, card: Card) -> str:
        kind = "vehicle" if card in self.data.vehicles else "weapon"
        unbeatable = ", unbeatable in fights" if card in self.data.unbeatable else ""
        return f"{card.name} ({kind}, {self.data.values[card]}{unbeatable})"
