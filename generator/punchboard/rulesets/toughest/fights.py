"""Fights between heroes: in passing, on landing, and from a Fight space."""

from punchboard.rules import Card
from punchboard.rulesets.toughest import state as ask
from punchboard.rulesets.toughest.actions import Actions
from punchboard.rulesets.toughest.state import Hero


class Fights(Actions):
    def challenge(self, mover: Hero, met: list[Hero]) -> tuple[Hero, Hero] | None:
        """The instigator and responder of a passing fight, if anyone wants one."""
        names = {hero.name: hero for hero in met}
        if name := self.table.choose(mover.seat, ask.PICK_ON, [None, *names]):
            return mover, names[name]
        for defender in met:
            if self.table.choose(defender.seat, ask.BLOCK, (False, True), mover.name):
                return defender, mover
        return None

    def passing_fight(self, mover: Hero, instigator: Hero, responder: Hero, unused: int) -> bool:
        """Whether the mover completes the move."""
        data = self.data
        defender = responder if mover is instigator else instigator
        stake, weapon = self._open(instigator, responder, responder)
        allowed = set(data.weapons)
        if weapon not in data.unbeatable:
            least = data.values[weapon] if weapon else 0
            allowed.update(vehicle for vehicle, value in data.vehicles.items() if value >= least)
        answer = self.offer(responder, allowed, ask.ANSWER, weapon)
        if answer and answer in data.vehicles:
            self.table.count("flights")
            self.table.say(f"{responder.name} flees.")
            self.advance(responder, data.values[answer])
            return responder is defender
        winner = self._fight(instigator, weapon, responder, answer, stake, tie_advances=True)
        if winner is defender:
            self.advance(defender, unused)
        return winner is mover

    def landing_fight(self, mover: Hero, met: list[Hero]) -> None:
        opponent = self._opponent(mover, met)
        stake, weapon = self._open(mover, opponent, opponent)
        answer = self.offer(opponent, self.data.weapons, ask.ANSWER, weapon)
        if winner := self._fight(mover, weapon, opponent, answer, stake, tie_advances=True):
            self.advance(winner, 1)

    def fight_space(self, mover: Hero) -> None:
        if exposed := [hero for hero in self.state.heroes if hero is not mover and hero.space not in self.data.safe]:
            opponent = self._opponent(mover, exposed)
            stake, weapon = self._open(mover, opponent, mover)
            answer = self.offer(opponent, self.data.weapons, ask.ANSWER, weapon)
            self._fight(mover, weapon, opponent, answer, stake, tie_advances=False)

    def _opponent(self, mover: Hero, heroes: list[Hero]) -> Hero:
        names = {hero.name: hero for hero in heroes}
        return names[self.table.choose(mover.seat, ask.OPPONENT, list(names))]

    def _open(self, instigator: Hero, responder: Hero, staker: Hero) -> tuple[int, Card | None]:
        """The stake is named, and then the instigator commits a weapon or none."""
        table = self.table
        table.count("fights")
        table.say(f"{instigator.name} fights {responder.name}.")
        other = responder if staker is instigator else instigator
        stake = table.choose(staker.seat, ask.STAKE, self.data.stakes, other.name)
        table.say(f"{staker.name} sets the stake at {stake} health.")
        return stake, self.offer(instigator, self.data.weapons, ask.ARM, responder.name)

    def _fight(
        self,
        instigator: Hero,
        weapon: Card | None,
        responder: Hero,
        answer: Card | None,
        stake: int,
        tie_advances: bool,
    ) -> Hero | None:
        """The winner, or None for a tie."""
        unbeatable = self.data.unbeatable
        if weapon in unbeatable or answer in unbeatable:
            lead = (weapon in unbeatable) - (answer in unbeatable)
        else:
            lead = self._total(instigator, weapon) - self._total(responder, answer)
        if lead:
            winner, loser = (instigator, responder) if lead > 0 else (responder, instigator)
            self.table.say(f"{winner.name} wins the fight.")
            self.hurt(loser, stake)
            return winner
        self.table.say("The fight is a tie.")
        standing = self.hurt(instigator, 1)
        self.hurt(responder, 1)
        if standing and tie_advances:
            self.advance(instigator, 1)
        return None

    def _total(self, hero: Hero, weapon: Card | None) -> int:
        roll = self.table.roll()
        total = roll + self.data.values[weapon] if weapon else roll
        self.table.say(f"{hero.name} rolls {roll}, making {total}." if weapon else f"{hero.name} rolls {roll}.")
        return total
