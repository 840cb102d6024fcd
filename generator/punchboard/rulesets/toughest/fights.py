"""Fights between heroes: in passing, on landing, and from a Fight space."""

from typing import NamedTuple

from punchboard.rules import Card
from punchboard.rulesets.toughest import state as ask
from punchboard.rulesets.toughest.actions import Actions
from punchboard.rulesets.toughest.state import Hero


class Fight(NamedTuple):
    """As it stands once the stake is named and the instigator has committed a weapon, or none."""

    instigator: Hero
    responder: Hero
    stake: int
    weapon: Card | None


def challenge(act: Actions, mover: Hero, met: list[Hero]) -> tuple[Hero, Hero] | None:
    """The instigator and responder of a passing fight, if anyone wants one."""
    names = {hero.name: hero for hero in met}
    picked = act.table.choose(mover.seat, ask.PICK_ON, [None, *names])
    if picked:
        return mover, names[picked]
    for defender in met:
        if act.table.choose(defender.seat, ask.BLOCK, (False, True), mover.name):
            return defender, mover
    return None


def passing_fight(act: Actions, mover: Hero, instigator: Hero, responder: Hero, unused: int) -> bool:
    """Whether the mover completes the move."""
    data = act.data
    defender = responder if mover is instigator else instigator
    fight = _open(act, instigator, responder, staker=responder)
    allowed = set(data.weapons)
    if fight.weapon not in data.unbeatable:
        least = data.values[fight.weapon] if fight.weapon else 0
        allowed.update(vehicle for vehicle, value in data.vehicles.items() if value >= least)
    answer = act.offer(responder, allowed, ask.ANSWER, fight.weapon)
    if answer and answer in data.vehicles:
        act.table.count("flights")
        act.table.say(f"{responder.name} flees.")
        act.advance(responder, data.values[answer])
        return responder is defender
    winner = _settle(act, fight, answer, tie_advances=True)
    if winner is defender:
        act.advance(defender, unused)
    return winner is mover


def landing_fight(act: Actions, mover: Hero, met: list[Hero]) -> None:
    opponent = _opponent(act, mover, met)
    fight = _open(act, mover, opponent, staker=opponent)
    answer = act.offer(opponent, act.data.weapons, ask.ANSWER, fight.weapon)
    winner = _settle(act, fight, answer, tie_advances=True)
    if winner:
        act.advance(winner, 1)


def fight_space(act: Actions, mover: Hero) -> None:
    exposed = [hero for hero in act.state.heroes if hero is not mover and hero.space not in act.data.safe]
    if exposed:
        opponent = _opponent(act, mover, exposed)
        fight = _open(act, mover, opponent, staker=mover)
        answer = act.offer(opponent, act.data.weapons, ask.ANSWER, fight.weapon)
        _settle(act, fight, answer, tie_advances=False)


def _opponent(act: Actions, mover: Hero, heroes: list[Hero]) -> Hero:
    names = {hero.name: hero for hero in heroes}
    return names[act.table.choose(mover.seat, ask.OPPONENT, list(names))]


def _open(act: Actions, instigator: Hero, responder: Hero, staker: Hero) -> Fight:
    table = act.table
    table.count("fights")
    table.say(f"{instigator.name} fights {responder.name}.")
    other = responder if staker is instigator else instigator
    stake = table.choose(staker.seat, ask.STAKE, act.data.stakes, other.name)
    table.say(f"{staker.name} sets the stake at {stake} health.")
    return Fight(instigator, responder, stake, act.offer(instigator, act.data.weapons, ask.ARM, responder.name))


def _settle(act: Actions, fight: Fight, answer: Card | None, tie_advances: bool) -> Hero | None:
    """The winner, or None for a tie. `answer` is the responder's weapon."""
    instigator, responder, stake, weapon = fight
    unbeatable = act.data.unbeatable
    if weapon in unbeatable or answer in unbeatable:
        lead = int(weapon in unbeatable) - int(answer in unbeatable)
    else:
        lead = act.roll_with(instigator, weapon) - act.roll_with(responder, answer)
    if lead:
        winner, loser = (instigator, responder) if lead > 0 else (responder, instigator)
        act.table.say(f"{winner.name} wins the fight.")
        act.hurt(loser, stake)
        return winner
    act.table.say("The fight is a tie.")
    standing = act.hurt(instigator, 1)
    act.hurt(responder, 1)
    if standing and tie_advances:
        act.advance(instigator, 1)
    return None
