"""The greedy bot. It never bluffs. A carrier heads home and avoids enemies; the others chase an enemy carrier, else
escort their own, else spread over the counters that may be real."""

from collections.abc import Sequence

from punchboard.rules import Space, best
from punchboard.rulesets.bananama.box import Box
from punchboard.rulesets.bananama.state import View


def which_piece(box: Box, view: View, names: Sequence[str]) -> Sequence[str]:
    """A carrier goes first, so that its escort can follow it."""
    for name in names:
        if view.holds[box.numbers[name]] is not None:
            return [name]
    return names[:1]


def where_to(box: Box, view: View, piece: int, spaces: Sequence[Space]) -> Sequence[Space]:
    if view.holds[piece] is not None:
        return _run_home(box, view, spaces)
    goal = _goal(box, view, piece)
    if goal is None:
        return spaces
    steps = box.walk[view.side][goal]
    nearest = min(map(steps.__getitem__, spaces))
    return [space for space in spaces if steps[space] == nearest]


def _run_home(box: Box, view: View, spaces: Sequence[Space]) -> Sequence[Space]:
    home = box.walk[view.side][box.hqs[view.side][0]]
    enemies = [box.apart[view.at[piece]] for piece in box.pieces[1 - view.side]]

    def promise(space: Space) -> tuple[int, int]:
        gap = min([row[space] for row in enemies])
        return -home[space] - (box.speed + 1 if gap == 0 else 0), gap

    return best(spaces, promise)


def _goal(box: Box, view: View, piece: int) -> Space | None:
    side, at, seen = view.side, view.at, view.seen
    found = True in seen.values()
    for carrier in box.pieces[1 - side] + box.pieces[side]:
        counter = view.holds[carrier]
        if counter is not None and seen.get(counter, not found):
            return at[carrier]
    targets = [space for counter, space in enumerate(view.lying) if space and seen.get(counter, not found)]
    if len(targets) < 2:
        return targets[0] if targets else None
    # Pair off pieces and counters, nearest pair first, until this piece has one.
    walk = box.walk[side]
    pairs = sorted(
        [
            (walk[at[hunter]][space], hunter, index)
            for hunter in box.pieces[side]
            if view.holds[hunter] is None
            for index, space in enumerate(targets)
        ]
    )
    busy, claimed = set(), set()
    for _, hunter, index in pairs:
        if hunter not in busy and index not in claimed:
            if hunter == piece:
                return targets[index]
            busy.add(hunter)
            claimed.add(index)
    return min(targets, key=walk[at[piece]].__getitem__)
