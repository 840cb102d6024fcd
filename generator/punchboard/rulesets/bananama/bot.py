"""The greedy bot. It never bluffs. A carrier heads home and avoids enemies; the others chase an enemy carrier, else
escort their own, else spread over the counters that may be real."""

from collections.abc import Sequence

from punchboard.rules import Space, best
from punchboard.rulesets.bananama.data import FAR, BananamaData
from punchboard.rulesets.bananama.state import BananamaView


def which_piece(data: BananamaData, view: BananamaView, names: Sequence[str]) -> Sequence[str]:
    """A carrier goes first, so that its escort can follow it."""
    for name in names:
        if view.holds[data.numbers[name]] is not None:
            return [name]
    return names[:1]


def where_to(data: BananamaData, view: BananamaView, piece: int, spaces: Sequence[Space]) -> Sequence[Space]:
    if view.holds[piece] is not None:
        return _run_home(data, view, spaces)
    goal = _goal(data, view, piece)
    if goal is None:
        return spaces
    steps = data.walk[view.side][goal]
    nearest, fewest = [], FAR
    for space in spaces:
        distance = steps[space]
        if distance < fewest:
            nearest, fewest = [space], distance
        elif distance == fewest:
            nearest.append(space)
    return nearest


def _run_home(data: BananamaData, view: BananamaView, spaces: Sequence[Space]) -> Sequence[Space]:
    home = data.walk[view.side][data.hqs[view.side][0]]
    enemies = [view.at[piece] for piece in data.pieces[1 - view.side]]

    def promise(space: Space) -> tuple[int, int]:
        gap = min(map(data.apart[space].__getitem__, enemies))
        return -home[space] - (data.speed + 1 if gap == 0 else 0), gap

    return best(spaces, promise)


def _goal(data: BananamaData, view: BananamaView, piece: int) -> Space | None:
    side, at, holds, lying, seen = view.side, view.at, view.holds, view.lying, view.seen
    unseen_may_be_real = True not in seen.values()
    if holds.count(None) < len(holds):
        for carrier in data.pieces[1 - side] + data.pieces[side]:
            counter = holds[carrier]
            if counter is not None and seen.get(counter, unseen_may_be_real):
                return at[carrier]
    targets = list(filter(None, lying))
    if seen:
        targets = [space for counter, space in enumerate(lying) if space and seen.get(counter, unseen_may_be_real)]
    if len(targets) < 2:
        return targets[0] if targets else None
    # Take the nearest counter, unless it can be left to a friend who is nearer and has none yet.
    walk = data.walk[side]
    mine = walk[at[piece]]
    targets.sort(key=mine.__getitem__)
    friends = [(walk[at[other]], other) for other in data.pieces[side] if other != piece and holds[other] is None]
    for target in targets:
        for friend in friends:
            if (friend[0][target], friend[1]) < (mine[target], piece):
                friends.remove(friend)
                break
        else:
            return target
    return targets[0]
