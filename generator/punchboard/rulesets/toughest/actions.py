"""The small things that happen to a hero: moving, being hurt, playing and losing cards."""

from collections.abc import Container

from punchboard.rules import Card, Space, Table
from punchboard.rulesets.toughest.data import ToughestData
from punchboard.rulesets.toughest.state import Hero, ToughestState


class Actions:
    """One turn's hold on the game."""

    __slots__ = ("cards_drawn", "data", "plays_again", "state", "table")

    def __init__(self, data: ToughestData, state: ToughestState, table: Table) -> None:
        self.data = data
        self.state = state
        self.table = table
        self.cards_drawn = 0
        self.plays_again = False

    def enter(self, hero: Hero, space: Space) -> None:
        if space in self.data.joins:
            hero.came_by[space] = hero.space
        hero.space = space

    def stop(self, hero: Hero, how: str) -> None:
        self.table.visit(hero.space)
        self.table.say(f"{hero.name} {how} {hero.space.name}.")

    def advance(self, hero: Hero, spaces: int) -> None:
        """A bonus move: it starts no fight and sets off no space, but halts at the gate and the boss."""
        for _ in range(spaces):
            if hero.space in self.data.halts:
                break
            self.enter(hero, hero.space.links[0])
        self.stop(hero, "advances to")

    def retreat(self, hero: Hero, spaces: int, how: str) -> None:
        for _ in range(spaces):
            if hero.space is self.data.starts[0]:
                break
            hero.space = hero.came_by.pop(hero.space, self.data.before[hero.space][0])
        self.stop(hero, how)

    def roll_with(self, hero: Hero, card: Card | None) -> int:
        """One die, plus the value of the weapon or vehicle that was played."""
        roll = self.table.roll()
        if card is None:
            self.table.say(f"{hero.name} rolls {roll}.")
            return roll
        total = roll + self.data.values[card]
        self.table.say(f"{hero.name} rolls {roll}, making {total}.")
        return total

    def heal(self, hero: Hero, health: int) -> None:
        """Never above the starting health, which is all that a health card has bars for."""
        gained = min(health, self.data.health - hero.health)
        hero.health += gained
        self.table.say(f"{hero.name} gains {gained} health, and has {hero.health}.")

    def hurt(self, hero: Hero, damage: int) -> bool:
        """Whether the hero is still standing, and so may go on with any move."""
        hero.health -= damage
        if hero.health > 0:
            self.table.say(f"{hero.name} loses {damage} health, and has {hero.health} left.")
            return True
        hero.space, hero.health = self.data.starts[0], self.data.health
        hero.came_by.clear()
        self.table.count("restarts")
        self.stop(hero, "has no health left, and starts again with full health on")
        return False

    def offer(self, hero: Hero, allowed: Container[Card], question: str, about: object = None) -> Card | None:
        """Let the hero play one of the allowed cards, or none."""
        if not hero.hand:
            return None
        options: list[Card | None] = [None]
        for held in hero.hand:
            if held in allowed and held not in options:
                options.append(held)
        if len(options) == 1:
            return None
        card = self.table.choose(hero.seat, question, options, about)
        if card:
            self.table.use(card)
            self.discard(hero, card, "plays")
        return card

    def surrender(self, hero: Hero, allowed: Container[Card], question: str, owed: int) -> None:
        """Give up cards of the hero's choice until their value reaches what is owed, or none is left. No change."""
        while owed > 0:
            cards = [card for card in dict.fromkeys(hero.hand) if card in allowed]
            if not cards:
                break
            card = self.table.choose(hero.seat, question, cards, owed)
            self.discard(hero, card, "gives up")
            owed -= self.data.values[card]

    def discard(self, hero: Hero, card: Card, how: str) -> None:
        hero.hand.remove(card)
        self.state.deck.discard(card)
        self.table.say(f"{hero.name} {how} the {card.name}.")
