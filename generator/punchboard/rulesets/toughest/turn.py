"""One hero's turn: the gate, the move, the space or the mission, and the draw."""

from punchboard.rules import Card, Space
from punchboard.rulesets.toughest import state as ask
from punchboard.rulesets.toughest.fights import Fights
from punchboard.rulesets.toughest.state import Hero


class Turn(Fights):
    def take(self, hero: Hero) -> None:
        if hero.misses_turn:
            hero.misses_turn = False
            self.table.say(f"{hero.name} misses this turn.")
            return
        boss = self.data.bosses[0]
        if hero.space is not boss:
            self.move(hero)
        if hero.space is boss:
            self.mission(hero)
        self.draw(hero)

    def move(self, hero: Hero) -> None:
        data, table = self.data, self.table
        space = self.gate(hero) if hero.space in data.halts else hero.space.links[0]
        vehicle = self.offer(hero, data.vehicles, ask.RIDE)
        roll = table.roll()
        left = roll + data.values[vehicle] if vehicle else roll
        table.say(f"{hero.name} rolls {roll}, making {left}." if vehicle else f"{hero.name} rolls {roll}.")
        occupied = [other.space for other in self.state.heroes if other is not hero]
        fought = False
        while True:
            self.enter(hero, space)
            left -= 1
            if space in data.halts:
                self.stop(hero, "halts at the boss, on" if space is data.bosses[0] else "halts at the gate, on")
                return
            if not left:
                break
            if space in occupied and not fought and (fighters := self.challenge(hero, self._met(hero))):
                fought = True
                if not self.passing_fight(hero, *fighters, unused=left):
                    table.visit(space)
                    return
            space = space.links[0]
        self.stop(hero, "moves to")
        if not fought and space in occupied:
            self.landing_fight(hero, self._met(hero))
        elif not fought and space in data.fights:
            self.fight_space(hero)
        if space in data.confiscations and hero.space is space:
            self.surrender(hero, data.weapons, ask.GIVE_UP, data.weapons_lost)

    def _met(self, hero: Hero) -> list[Hero]:
        return [other for other in self.state.heroes if other.space is hero.space and other is not hero]

    def gate(self, hero: Hero) -> Space:
        """The first space of the path that the hero takes."""
        data, paths = self.data, hero.space.links
        if len(paths) == 1:
            return paths[0]
        can_pay = sum(data.values[card] for card in hero.hand) >= data.gate_price
        if can_pay and self.table.choose(hero.seat, ask.PAY_GATE, (False, True)):
            self.surrender(hero, data.values, ask.PAY_WITH, data.gate_price)
            self.table.count("easy paths")
            self.table.say(f"{hero.name} takes the easy path.")
            return paths[0]
        self.table.count("torture paths")
        self.table.say(f"{hero.name} takes the torture path.")
        return paths[1]

    def mission(self, hero: Hero) -> None:
        table, missions = self.table, self.state.missions
        card = table.draw(missions)
        assert card, "a mission always goes back under the pile"
        missions.put_under(card)
        table.use(card)
        table.say(f"{hero.name} draws the mission {card.name}, which {self.data.tests[card]}.")
        if self._completes(hero, card):
            table.say(f"{hero.name} completes the mission, and is the toughest.")
            table.end("mission", hero.seat)
        hero.space = self.data.bullets[0]
        self.stop(hero, "fails, and goes back to the bullet, on")

    def _completes(self, hero: Hero, card: Card) -> bool:
        test, dice, target = self.data.tests[card]
        if test == "auto":
            return True
        weapon = self.offer(hero, self.data.weapons, ask.ARM_MISSION, card) if test == "reach" else None
        faces = [self.table.roll() for _ in range(dice)]
        total = sum(faces) + (self.data.values[weapon] if weapon else 0)
        self.table.say(f"{hero.name} rolls {' and '.join(map(str, faces))}{f', making {total}' * bool(weapon)}.")
        return total >= target if test == "reach" else total % 2 == 0 if test == "even" else len(set(faces)) < dice

    def draw(self, hero: Hero) -> None:
        data, table = self.data, self.table
        if not (card := table.draw(self.state.deck)):
            return
        if card in data.values:
            hero.hand.append(card)
            table.whisper(hero.seat, f"{hero.name} draws the {card.name}.", f"{hero.name} draws a card, and keeps it.")
            return
        table.use(card)
        if card in data.bad_guys:
            self._bad_guy(hero, card)
        else:
            self._reprimand(hero, card)
        self.state.deck.discard(card)

    def _bad_guy(self, hero: Hero, card: Card) -> None:
        target, damage = self.data.bad_guys[card]
        self.table.say(f"{hero.name} draws a Bad Guy, {card.name}, and must reach {target} or lose {damage} health.")
        weapon = self.offer(hero, self.data.weapons, ask.ARM_BAD_GUY, card)
        if weapon in self.data.unbeatable or self._total(hero, weapon) >= target:
            self.table.say(f"{hero.name} beats the Bad Guy.")
        else:
            self.hurt(hero, damage)

    def _reprimand(self, hero: Hero, card: Card) -> None:
        table, target = self.table, self.data.reprimands[card]
        table.say(f"{hero.name} draws a Reprimand, {card.name}, and needs {target}.")
        if self._total(hero, None) >= target:
            table.say(f"{hero.name} shrugs it off.")
        elif table.choose(hero.seat, ask.PENALTY, (ask.MISS, ask.RETREAT)) == ask.MISS:
            hero.misses_turn = True
            table.say(f"{hero.name} will miss a turn.")
        else:
            self.retreat(hero, table.roll())
