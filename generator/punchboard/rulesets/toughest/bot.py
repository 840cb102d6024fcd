"""The greedy bot: it rides at once, buys the easy path, and picks a fight only when it is well armed."""

from collections.abc import Callable, Sequence
from typing import Any

from punchboard.rules import Card, best, distances
from punchboard.rulesets.toughest import state as ask
from punchboard.rulesets.toughest.data import ToughestData
from punchboard.rulesets.toughest.state import ToughestView

Options = Sequence[Any]


class Strategy:
    def __init__(self, data: ToughestData) -> None:
        self.data = data
        self.to_boss = distances(data.bosses, data.before.__getitem__)
        self.to_halt = distances(data.halts, data.before.__getitem__)
        self.strength: dict[Card | None, int] = {None: 0}
        self.strength.update((card, 1000 if card in data.unbeatable else value) for card, value in data.weapons.items())
        self.strong = max([1, *(value for card, value in data.weapons.items() if card not in data.unbeatable)])
        self.answers: dict[str, Callable[[ToughestView, Options, Any], Options]] = {
            ask.PAY_GATE: lambda view, options, about: [True],
            ask.PAY_WITH: self.pay,
            ask.GIVE_UP: self.pay,
            ask.DISCARD: self.discard,
            ask.RIDE: self.ride,
            ask.PICK_ON: self.pick_on,
            ask.BLOCK: self.block,
            ask.OPPONENT: self.leader,
            ask.STAKE: self.stake,
            ask.ARM: self.arm,
            ask.ANSWER: self.answer,
            ask.ARM_BAD_GUY: self.arm_bad_guy,
            ask.ARM_MISSION: self.arm_mission,
            ask.PENALTY: self.penalty,
        }

    def might(self, view: ToughestView) -> int:
        """The strength of its best weapon."""
        most = 0
        for card in view.hand:
            if self.strength.get(card, 0) > most:
                most = self.strength[card]
        return most

    def pay(self, view: ToughestView, options: Options, owed: int) -> Options:
        """The largest card of the cheapest way to pay, and a vehicle before a weapon."""
        values = self.data.values

        def cheapest_with(card: Card) -> int:
            others = [other for other in view.hand if other in options]
            others.remove(card)
            totals = {values[card]}
            for other in others:
                totals |= {total + values[other] for total in totals if total < owed}
            return min([total for total in totals if total >= owed], default=0)

        return best(options, lambda card: (-cheapest_with(card), values[card], -self.strength.get(card, 0)))

    def discard(self, view: ToughestView, options: Options, about: None) -> Options:
        return best(options, lambda card: (-self.data.values[card], -self.strength.get(card, 0)))

    def ride(self, view: ToughestView, options: Options, about: None) -> Options:
        space = view.heroes[view.seat][1]
        if self.to_halt[space] == 1:
            return [None]
        vehicles = options[1:]
        return vehicles if len(vehicles) == 1 else best(vehicles, self.data.values.__getitem__)

    def pick_on(self, view: ToughestView, options: Options, about: None) -> Options:
        """Passing is free, so only a fight that it can hardly lose is worth the rest of the move."""
        return self.leader(view, options[1:], None) if self.might(view) >= self.strong else [None]

    def block(self, view: ToughestView, options: Options, mover: str) -> Options:
        return [self.might(view) >= self.strong]

    def leader(self, view: ToughestView, options: Options, about: None) -> Options:
        spaces = {name: space for name, space, _, _ in view.heroes}
        return best(options, lambda name: -self.to_boss[spaces[name]])

    def stake(self, view: ToughestView, options: Options, opponent: str) -> Options:
        health = view.heroes[view.seat][2]
        if self.might(view) >= self.strong * 0.6:
            return [max(1, min(options[-1], health - 1))]
        return [1]

    def arm(self, view: ToughestView, options: Options, opponent: str) -> Options:
        return best(options, self.strength.__getitem__)

    def answer(self, view: ToughestView, options: Options, weapon: Card | None) -> Options:
        strength = self.strength
        cards = best((card for card in options if card in strength), strength.__getitem__)
        if weapon in self.data.unbeatable and cards[0] not in self.data.unbeatable:
            return [None]
        vehicles = [card for card in options if card not in strength]
        if vehicles and strength[cards[0]] < strength[weapon]:
            return best(vehicles, self.data.values.__getitem__)
        return cards

    def arm_bad_guy(self, view: ToughestView, options: Options, card: Card) -> Options:
        """Its best weapon when its life is at stake; else its weakest useful one, if it has one to spare."""
        target, damage = self.data.bad_guys[card]
        if target <= 1 or not damage:
            return [None]
        if damage >= view.heroes[view.seat][2]:
            return self.arm(view, options, "")
        useful = [weapon for weapon in options[1:] if 6 + self.strength[weapon] >= target]
        if useful and damage > 1 and sum(card in self.strength for card in view.hand) > 1:
            return best(useful, lambda weapon: -self.strength[weapon])
        return [None]

    def arm_mission(self, view: ToughestView, options: Options, card: Card) -> Options:
        _, dice, target = self.data.tests[card]
        values = self.data.values
        weapons = best(options[1:], values.__getitem__)
        return weapons if dice < target <= dice * 6 + values[weapons[0]] else [None]

    def penalty(self, view: ToughestView, options: Options, about: None) -> Options:
        """A retreat loses as much ground as a missed turn, and risks another card, unless there is none to lose."""
        return [ask.RETREAT if view.heroes[view.seat][1] is self.data.starts[0] else ask.MISS]
