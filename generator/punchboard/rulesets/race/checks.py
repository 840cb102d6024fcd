"""What is wrong with a race before any game is played. What depends on the dice is left to exact analysis."""

from punchboard.rules import Findings, Space, distances
from punchboard.rulesets.common import first_of, inspect_chits, inspect_dice, inspect_supply
from punchboard.rulesets.race.data import NO_EFFECT, RaceData


def inspect(data: RaceData, players: int, explorable: bool, findings: Findings) -> None:
    if data.pieces is not None:
        inspect_supply(data.parts, data.parts.options.text("pieces"), players, findings)
    for name, cards in data.decks.items():
        if not cards:
            findings.warning("empty-deck", f"'{name}' has no cards to draw.", data.parts.where(name), "Add some.")
    inspect_chits(data.parts, data.sides, findings)
    inspect_dice(data.parts, data.sides, findings)
    _routes(data, findings)
    _circles(data, findings)
    if len(data.holds) >= players and not explorable:
        message = f"{players} players could each be held on a space of their own, with nobody left to free them."
        hint = "Have fewer spaces that hold than there are players."
        findings.warning("everyone-held", message, data.parts.where(data.board), hint)


def _routes(data: RaceData, findings: Findings) -> None:
    """By every link and jump, whatever the dice: a space that cannot be reached so cannot be reached at all."""

    def ways(space: Space) -> list[Space]:
        if space is data.goal:
            return data.before[space] if data.finish == "bounce" else []
        effect = data.effects.get(space, NO_EFFECT)
        effects = [effect, *(card_effects if effect.draw else ())]
        found = [*space.links, *(effect.goto for effect in effects if effect.goto)]
        found += data.openings.values() if space is data.start else ()
        return found + data.before[space] if goes_back else found

    card_effects = [effect for effects in data.card_effects.values() for effect in effects]
    goes_back = any(effect.move < 0 or effect.push for effect in [*data.effects.values(), *card_effects])
    reached = distances([data.start], ways)
    if data.goal not in reached:
        last = list(reached)[-1]
        message = f"No route leads to the goal, space {data.goal.id}. The furthest that anyone gets is {last.name}."
        findings.unplayable("unreachable-goal", message, last.source, "Link it onward.")
        return
    for space in reached:
        effect = data.effects.get(space, NO_EFFECT)
        if not space.links and space is not data.goal and not (effect.goto or effect.move < 0 or effect.draw):
            message = f"The track stops at {space.name}, short of the goal."
            findings.warning("dead-end", message, space.source, "Link it onward, or give it a `goto`.")
    missed = [space for space in data.spaces.values() if space not in reached]
    if missed:
        message = f"Nobody can reach {first_of(missed)}."
        findings.warning("unreachable-space", message, missed[0].source, "Link it in, or remove it.")


def _circles(data: RaceData, findings: Findings) -> None:
    jumps = {space: _sent_to(data, space) for space in data.spaces.values() if space is not data.goal}
    followed: set[Space] = set()
    for first in jumps:
        chain: list[Space] = []
        space: Space | None = first
        while space and space not in followed:
            followed.add(space)
            chain.append(space)
            space = jumps.get(space)
        if space and space in chain:
            circle = " to ".join(step.id for step in [*chain[chain.index(space) :][:12], space])
            message = f"These spaces send a player round in a circle: {circle}."
            hint = "Bots stop on a space that has already acted. Change one, or put that rule in the rulebook."
            findings.warning("jump-loop", message, space.source, hint)


def _sent_to(data: RaceData, space: Space) -> Space | None:
    """Where this space's `goto` or `move` leads, if there is one way to go."""
    effect = data.effects.get(space, NO_EFFECT)
    if not effect.move:
        return effect.goto
    for _ in range(abs(effect.move)):
        ways = space.links if effect.move > 0 else data.way_back[space]
        if len(ways) != 1 or space is data.goal:
            return None
        space = ways[0]
    return space
