"""A game dealt afresh to agree with all that one seat has seen."""

from collections import defaultdict
from random import Random

from punchboard.language.model import Design, Player
from punchboard.language.state import GameState
from punchboard.language.zones import Thing, by_design


def resample(state: GameState, seat: int, random: Random) -> None:
    """What the seat has not seen is mixed among the things that it could be. Others' secret picks are asked again."""
    player = state.layout.players[seat]
    state.secret_picks = {whose: picks for whose, picks in state.secret_picks.items() if whose[0] is player}
    for things in _could_be_each_other(state, player):
        designs = sorted((thing.design for thing in things), key=lambda design: design.order)
        random.shuffle(designs)
        for thing, design in zip(things, designs, strict=True):
            _become(thing, design, random)
    for zone in state.zones:
        low, high = (zone.low, zone.high) if zone.ordered else (0, len(zone.things))
        zone.things[low:high] = sorted(zone.things[low:high], key=by_design)


def _become(thing: Thing, design: Design, random: Random) -> None:
    if design.faces:
        design = random.choice(design.faces)
    if thing.values == thing.design.start_values:
        thing.values = design.start_values
    thing.design = design


def _could_be_each_other(state: GameState, player: Player) -> list[list[Thing]]:
    """Hidden things of one component that were shuffled together, or that have since lain hidden in one zone."""
    pools: dict[int, int] = {}

    def pool_of(thing: Thing) -> int:
        pool = thing.pool
        while pools.get(pool, pool) != pool:
            pool = pools[pool]
        return pool

    hidden = [[thing for thing in zone.things if not thing.seen & player.bit] for zone in state.zones]
    for things in hidden:
        together = {pool_of(thing) for thing in things}
        pools |= dict.fromkeys(together, min(together, default=0))
    groups: defaultdict[tuple[str, int], list[Thing]] = defaultdict(list)
    for thing in (thing for things in hidden for thing in things):
        groups[thing.design.card.component, pool_of(thing)].append(thing)
    return [groups[key] for key in sorted(groups)]
