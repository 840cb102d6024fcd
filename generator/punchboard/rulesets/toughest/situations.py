"""Drawing a situation card, and facing it: a Bad Guy, a Reprimand, or a house card that does what it says."""

from collections.abc import Container

from punchboard.rules import Card
from punchboard.rulesets.toughest import state as ask
from punchboard.rulesets.toughest.actions import Actions
from punchboard.rulesets.toughest.state import Hero

MOST_DRAWS_IN_A_TURN = 20


def draw(act: Actions, hero: Hero) -> None:
    data, table = act.data, act.table
    act.cards_drawn += 1
    card = table.draw(act.state.deck)
    if card is None:
        return
    if card in data.values:
        hero.hand.append(card)
        table.whisper(hero.seat, f"{hero.name} draws the {card.name}.", f"{hero.name} draws a card, and keeps it.")
        return
    table.use(card)
    if card in data.bad_guys:
        _bad_guy(act, hero, card)
    elif card in data.reprimands:
        _reprimand(act, hero, card)
    else:
        table.say(f"{hero.name} draws {card.name}.")
        for effect, number in data.house_cards[card]:
            if not _obey(act, hero, effect, number):
                break
    act.state.deck.discard(card)


def _bad_guy(act: Actions, hero: Hero, card: Card) -> None:
    target, damage = act.data.bad_guys[card]
    act.table.say(f"{hero.name} draws a Bad Guy, {card.name}, and must reach {target} or lose {damage} health.")
    weapon = act.offer(hero, act.data.weapons, ask.ARM_BAD_GUY, card)
    if weapon in act.data.unbeatable or act.roll_with(hero, weapon) >= target:
        act.table.say(f"{hero.name} beats the Bad Guy.")
    else:
        act.hurt(hero, damage)


def _reprimand(act: Actions, hero: Hero, card: Card) -> None:
    table, target = act.table, act.data.reprimands[card]
    table.say(f"{hero.name} draws a Reprimand, {card.name}, and needs {target}.")
    if act.roll_with(hero, None) >= target:
        table.say(f"{hero.name} shrugs it off.")
    elif table.choose(hero.seat, ask.PENALTY, (ask.MISS, ask.RETREAT)) == ask.MISS:
        _miss(act, hero, 1)
    else:
        roll = table.roll()
        act.retreat(hero, roll, f"rolls {roll} and retreats to")


def _obey(act: Actions, hero: Hero, effect: str, number: int) -> bool:
    """Do one thing that a house card says. Whether to go on: a hero who must start again ignores the rest."""
    data = act.data
    match effect:
        case "heal":
            act.heal(hero, number)
        case "heal fully":
            act.heal(hero, data.health)
        case "hurt":
            return act.hurt(hero, number)
        case "hurt others" | "hurt all" | "hurt healthiest":
            fallen = [other for other in _meant(act, hero, effect.split()[1]) if not act.hurt(other, number)]
            return hero not in fallen
        case "heal all" | "heal weakest":
            for other in _meant(act, hero, effect.split()[1]):
                act.heal(other, number)
        case "on":
            act.advance(hero, number)
        case "back":
            act.retreat(hero, number, "retreats to")
        case "start":
            act.retreat(hero, len(data.spaces), "goes back to")
        case "miss":
            _miss(act, hero, number)
        case "again":
            act.plays_again = True
        case "draw":
            for _ in range(min(number, MOST_DRAWS_IN_A_TURN)):
                if act.cards_drawn < MOST_DRAWS_IN_A_TURN:
                    draw(act, hero)
        case "discard cards":
            _discard(act, hero, data.values, number)
        case "discard weapons":
            _discard(act, hero, data.weapons, number)
        case "discard vehicles":
            _discard(act, hero, data.vehicles, number)
        case "discard all cards":
            _discard(act, hero, data.values, len(hero.hand))
        case "discard all weapons":
            _discard(act, hero, data.weapons, len(hero.hand))
        case "discard all vehicles":
            _discard(act, hero, data.vehicles, len(hero.hand))
    return True


def _meant(act: Actions, hero: Hero, whom: str) -> list[Hero]:
    """Heroes who are level all count."""
    heroes = act.state.heroes
    if whom in ("healthiest", "weakest"):
        health = (max if whom == "healthiest" else min)(other.health for other in heroes)
        return [other for other in heroes if other.health == health]
    return [other for other in heroes if whom == "all" or other is not hero]


def _miss(act: Actions, hero: Hero, turns: int) -> None:
    hero.turns_to_miss += turns
    act.table.say(f"{hero.name} will miss {'a turn' if turns == 1 else f'{turns} turns'}.")


def _discard(act: Actions, hero: Hero, allowed: Container[Card], number: int) -> None:
    held = [card for card in hero.hand if card in allowed]
    keeps_none = number >= len(held)
    for _ in range(min(number, len(held))):
        card = held[0] if keeps_none else act.table.choose(hero.seat, ask.DISCARD, list(dict.fromkeys(held)))
        held.remove(card)
        act.discard(hero, card, "discards")
