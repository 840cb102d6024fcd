"""One hero's turn: the gate, the move, the space or the mission, and the draw."""

from punchboard.rules import Card, Space
from punchboard.rulesets.toughest import fights, situations
from punchboard.rulesets.toughest import state as ask
from punchboard.rulesets.toughest.actions import Actions
from punchboard.rulesets.toughest.state import Hero


def take_turn(act: Actions, hero: Hero) -> None:
    if hero.turns_to_miss:
        hero.turns_to_miss -= 1
        act.table.say(f"{hero.name} misses this turn.")
        return
    boss = act.data.bosses[0]
    if hero.space is not boss:
        _move(act, hero)
    if hero.space is boss:
        _try_mission(act, hero)
    situations.draw(act, hero)
    if hero.space is boss:  # by a house card
        _try_mission(act, hero)


def _move(act: Actions, hero: Hero) -> None:
    data = act.data
    space = _leave_gate(act, hero) if hero.space in data.halts else hero.space.links[0]
    left = act.roll_with(hero, act.offer(hero, data.vehicles, ask.RIDE))
    # The hero's own space is among these, but a track never leads back to it.
    occupied = {other.space for other in act.state.heroes}
    open_road, fought = data.open_road, False
    while True:
        # Most spaces are only walked over.
        while left > 1 and space in open_road and space not in occupied:
            hero.space, space = space, space.links[0]
            left -= 1
        act.enter(hero, space)
        left -= 1
        if space in data.halts:
            act.stop(hero, "halts at the boss, on" if space is data.bosses[0] else "halts at the gate, on")
            return
        if not left:
            break
        if space in occupied and not fought:
            fighters = fights.challenge(act, hero, _met(act, hero))
            fought = fighters is not None
            if fighters and not fights.passing_fight(act, hero, *fighters, unused=left):
                act.table.visit(space)
                return
        space = space.links[0]
    act.stop(hero, "moves to")
    if not fought and space in occupied:
        fights.landing_fight(act, hero, _met(act, hero))
    elif not fought and space in data.fights:
        fights.fight_space(act, hero)
    if space in data.confiscations and hero.space is space:
        act.surrender(hero, data.weapons, ask.GIVE_UP, data.weapons_lost)


def _met(act: Actions, hero: Hero) -> list[Hero]:
    return [other for other in act.state.heroes if other.space is hero.space and other is not hero]


def _leave_gate(act: Actions, hero: Hero) -> Space:
    """The first space of the path that the hero takes."""
    data, table, paths = act.data, act.table, hero.space.links
    if len(paths) == 1:
        return paths[0]
    can_pay = sum(data.values[card] for card in hero.hand) >= data.gate_price
    if can_pay and table.choose(hero.seat, ask.PAY_GATE, (False, True)):
        act.surrender(hero, data.values, ask.PAY_WITH, data.gate_price)
        table.count("easy paths")
        table.say(f"{hero.name} takes the easy path.")
        return paths[0]
    table.count("torture paths")
    table.say(f"{hero.name} takes the torture path.")
    return paths[1]


def _try_mission(act: Actions, hero: Hero) -> None:
    table, missions = act.table, act.state.missions
    card = table.draw(missions)
    assert card, "a mission always goes back under the pile"
    missions.put_under(card)
    table.use(card)
    table.say(f"{hero.name} draws the mission {card.name}, which {act.data.tests[card]}.")
    if _completes(act, hero, card):
        table.say(f"{hero.name} completes the mission, and is the toughest.")
        table.end("mission", hero.seat)
    hero.space = act.data.bullets[0]
    act.stop(hero, "fails, and goes back to the bullet, on")


def _completes(act: Actions, hero: Hero, card: Card) -> bool:
    test, dice, target = act.data.tests[card]
    if test == "auto":
        return True
    weapon = act.offer(hero, act.data.weapons, ask.ARM_MISSION, card) if test == "reach" else None
    faces = [act.table.roll() for _ in range(dice)]
    total = sum(faces) + (act.data.values[weapon] if weapon else 0)
    making = f", making {total}" if weapon else ""
    act.table.say(f"{hero.name} rolls {' and '.join(map(str, faces))}{making}.")
    if test == "reach":
        return total >= target
    if test == "even":
        return total % 2 == 0
    return len(set(faces)) < dice
