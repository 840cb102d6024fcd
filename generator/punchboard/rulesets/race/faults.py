"""What is wrong with a race before any game is played. What depends on the dice is left to exact analysis."""

from punchboard.rules import Findings, Space, distances
from punchboard.rulesets.common import first_of, inspect_chits, inspect_supply
from punchboard.rulesets.race.box import NO_EFFECT, Box


def inspect(box: Box, players: int, explorable: bool, findings: Findings) -> None:
    if box.pieces is not None:
        inspect_supply(box.parts, box.parts.options.text("pieces"), players, findings)
    for name, cards in box.decks.items():
        if not cards:
            findings.warning("empty-deck", f"'{name}' has no cards to draw.", box.parts.where(name), "Add some.")
    inspect_chits(box.parts, box.sides, findings)
    _routes(box, findings)
    _circles(box, findings)
    if len(box.holds) >= players and not explorable:
        message = f"{players} players could each be held on a space of their own, with nobody left to free them."
        hint = "Have fewer spaces that hold than there are players."
        findings.warning("everyone-held", message, box.parts.where(box.board), hint)


def _routes(box: Box, findings: Findings) -> None:
    """By every link and jump, whatever the dice: a space that cannot be reached so cannot be reached at all."""

    def ways(space: Space) -> list[Space]:
        if space is box.goal:
            return box.before[space] if box.finish == "bounce" else []
        effect = box.effects.get(space, NO_EFFECT)
        effects = [effect, *(card_effects if effect.draw else ())]
        found = [*space.links, *(effect.goto for effect in effects if effect.goto)]
        found += box.openings.values() if space is box.start else ()
        return found + box.before[space] if goes_back else found

    card_effects = [effect for part, effect in box.effects.items() if not isinstance(part, Space)]
    goes_back = any(effect.move < 0 for effect in box.effects.values())
    reached = distances([box.start], ways)
    if box.goal not in reached:
        last = list(reached)[-1]
        message = f"No route leads to the goal, space {box.goal.id}. The furthest that anyone gets is {last.name}."
        findings.unplayable("unreachable-goal", message, last.source, "Link it onward.")
        return
    for space in reached:
        effect = box.effects.get(space, NO_EFFECT)
        if not space.links and space is not box.goal and not (effect.goto or effect.move < 0 or effect.draw):
            message = f"The track stops at {space.name}, short of the goal."
            findings.warning("dead-end", message, space.source, "Link it onward, or give it a `goto`.")
    if missed := [space for space in box.spaces.values() if space not in reached]:
        message = f"Nobody can reach {first_of(missed)}."
        findings.warning("unreachable-space", message, missed[0].source, "Link it in, or remove it.")


def _circles(box: Box, findings: Findings) -> None:
    jumps = {space: box.effects.get(space, NO_EFFECT).goto for space in box.spaces.values() if space is not box.goal}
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
            message = f"The jumps go round in a circle, so a turn there never ends: {circle}."
            findings.unplayable("jump-loop", message, space.source, "Change one `goto`.")
