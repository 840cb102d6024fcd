"""What is wrong with a kit, and what is sure about it, before any game is played."""

from itertools import combinations

from punchboard.rules import Findings, distances
from punchboard.rulesets.bananama.data import FAR, SIDE_NAMES, SIDES, BananamaData
from punchboard.rulesets.common import first_of, inspect_chits


def inspect(data: BananamaData, players: int, findings: Findings) -> None:
    if players != 2:
        message = f"This game is for exactly two players, not {players}."
        findings.unplayable("player-count", message, data.parts.options.source, "Set `players` to 2.")
    _pieces(data, findings)
    _numbers(data, findings)
    inspect_chits(data.parts, 6, findings)
    if _landmarks(data, findings) and _routes(data, findings):
        _endless_pins(data, findings)
        _fairness(data, findings)
        _prove(data, findings)


def _pieces(data: BananamaData, findings: Findings) -> None:
    parts, real = data.parts, [card for card in data.counters if card in data.real]
    if not real:
        message, hint = "No counter is real, so the game can never end.", "Put yes in the `real` column of one counter."
        findings.unplayable("no-real-counter", message, parts.where("presidentes"), hint)
    elif len(real) > 1:
        message = f"{len(real)} counters are real, so one could be delivered while another escapes."
        findings.unplayable("several-real-counters", message, real[1].source, "Print exactly one real counter.")
    sizes = [len(pieces) for pieces in data.pieces]
    for side in (0, 1):
        if not sizes[side]:
            message = f"The {SIDE_NAMES[side]} side has no pieces, so it can never win."
            findings.unplayable("too-few-pieces", message, parts.where(SIDES[side]), "Print at least one.")
        elif sizes[side] < sizes[1 - side]:
            message = f"The {SIDE_NAMES[side]} side has {sizes[side]} against {sizes[1 - side]} pieces."
            findings.warning("unequal-sides", message, parts.where(SIDES[side]), "Print as many for each side.")


def _numbers(data: BananamaData, findings: Findings) -> None:
    where = data.parts.vars.where
    for name, value, what in (
        ("capture", data.capture, "No capture can succeed"),
        ("speed", data.speed, "No piece moves"),
    ):
        if not value:
            findings.unplayable("cannot-win", f"{what}, so nobody can win.", where(name), f"Set `{name}` to 1 or more.")
    for name, value in (("attack", data.attack), ("capture", data.capture)):
        if value > 6:
            message = f"`{name}` is {value}, but no roll is higher than 6."
            findings.warning("beyond-the-die", message, where(name), "Use 6 for a certainty, or less.")
    if not any(data.movement) and len(data.counters) > 1:
        message = "No roll moves a counter, so the centre never opens."
        findings.unplayable("centre-never-opens", message, where("movement"), "Give some roll 1 step or more.")


def _landmarks(data: BananamaData, findings: Findings) -> bool:
    marks = {"centre": data.centres}
    for side, name in enumerate(SIDE_NAMES):
        marks[f"{name} start"] = data.starts[side]
        if data.hqs[side] is not data.starts[side]:
            marks[f"{name} HQ"] = data.hqs[side]
    faults = [
        (f"The map needs one {name}, and has {len(spaces) or 'none'}.", spaces[1] if spaces else None)
        for name, spaces in marks.items()
        if len(spaces) != 1
    ]
    roles = {"a base": data.bases[0] | data.bases[1], "the centre": set(data.centres), "an exit": set(data.exits)}
    for space in data.spaces:
        for first, second in combinations([role for role, spaces in roles.items() if space in spaces], 2):
            faults.append((f"Space {space.id} is both {first} and {second}.", space))
    for message, place in faults:
        at = place.source if place else data.parts.where("map")
        findings.unplayable("bad-map", message, at, "Correct the map, or the `role` and `side` in its legend.")
    one_way = [(space, link) for space in data.spaces for link in space.links if space not in link.links]
    for space, link in one_way[:10]:
        message = f"The link from {space.id} to {link.id} goes one way only."
        findings.unplayable("one-way-link", message, space.source, f"Link {link.id} back to {space.id}.")
    return not faults and not one_way


def _routes(data: BananamaData, findings: Findings) -> bool:
    centre, sound = data.centres[0], True
    if len(data.counters) > 1 and not data.counter_links[centre]:
        message = f"No counter can leave the centre, {centre.id}, so it never opens."
        findings.unplayable("centre-never-opens", message, centre.source, "Link it to a space that is not a base.")
        return False
    for side, name in enumerate(SIDE_NAMES):
        start, hq = data.starts[side][0], data.hqs[side][0]
        for goal, what, at in ((centre, "the centre", start), (hq, "their HQ", hq)):
            if data.walk[side][start][goal] == FAR:
                why = ", without crossing an enemy base" if data.apart[start][goal] < FAR else ""
                message = f"The {name} cannot get from {start.id} to {what}, {goal.id}{why}."
                findings.unplayable("no-route", message, at.source, "Open a route, or they cannot win.")
                sound = False
    cut_off = [space for space in data.spaces if data.apart[centre][space] == FAR]
    if sound and cut_off:
        message = f"Nothing can reach {first_of(cut_off)}."
        findings.warning("unreachable-space", message, cut_off[0].source, "Open a route, or block it on the map.")
    runs = distances([centre], data.counter_links.__getitem__)
    nearest = min((space for space in data.exits if space in runs), key=runs.__getitem__, default=None)
    if nearest is None:
        message = "The counters can reach no exit, so El Presidente can never escape."
        findings.warning("no-exits", message, data.parts.where("map"), "Give a few spaces at the edge the role 'exit'.")
    elif runs[nearest] <= max(data.movement):
        message = f"The exit on {nearest.id} is within one roll of the centre."
        findings.warning("near-exit", message, nearest.source, "Move it further out.")
    return sound


def _endless_pins(data: BananamaData, findings: Findings) -> None:
    if data.attack:
        return
    at, hint = data.parts.vars.where("attack"), "Set `attack` to 1 or more."
    if data.pinning and not _unproved(data):
        message = "No attack can succeed, so a piece that is caught with the real counter is pinned for ever."
        findings.unplayable("endless-pin", message, at, hint)
    else:
        findings.warning("harmless-attacks", "No attack can succeed.", at, hint)


def _fairness(data: BananamaData, findings: Findings) -> None:
    centre = data.centres[0]
    out, home = ([data.walk[side][centre][ends[side][0]] for side in (0, 1)] for ends in (data.starts, data.hqs))
    for steps, ends, what in ((home, data.hqs, "HQ"), (out, data.starts, "start")):
        if abs(steps[0] - steps[1]) >= max(data.speed, 2):
            near = steps.index(min(steps))
            message = (
                f"The {SIDE_NAMES[near]} {what} is {min(steps)} steps from the centre, and the other {max(steps)}."
            )
            findings.warning("unequal-sides", message, ends[near][0].source, "Put them equally far from it.")
            break
    if len(data.counters) > 2 and len(data.counter_links[centre]) == 1:
        message = f"The centre, {centre.id}, has one way out, so it opens late and favours the side that it faces."
        findings.warning("narrow-centre", message, centre.source, "Open a second way out.")


def _unproved(data: BananamaData) -> str:
    """Why the real counter might not be deliverable from some position, fights aside; or "" if it always is."""
    special = data.bases[0] | data.bases[1] | {data.centres[0]}
    field = distances(
        [link for link in data.centres[0].links if link not in special][:1],
        lambda space: [link for link in space.links if link not in special],
    )
    from_centre = data.apart[data.centres[0]]
    if any(space not in field and space not in special and from_centre[space] < FAR for space in data.spaces):
        return "Without the bases and the centre, the map is in separate parts."
    if not all(any(link in field for link in space.links) for space in special):
        return "A base or the centre touches no ordinary space."
    if all(data.movement):
        return "The counters move on every roll."
    if min(data.attack or 1, data.capture, data.speed, *map(len, data.pieces)) < 1 or not any(data.movement):
        return "Some number in the vars is 0."
    return ""


def _prove(data: BananamaData, findings: Findings) -> None:
    """Choosing both dice and moves: hold the counters still, win any fight in progress, discard held fakes, capture and
    discard the fakes in the way, roll counters out of the centre until it opens, take the real one and walk it home.
    """
    reason = _unproved(data) or ("" if data.attack else "No attack can succeed.")
    if not reason and data.speed < 2 and len(data.side) > 2:
        reason = "At a speed of 1, pieces cannot pass one another."
    proof = "The open ground is in one piece and touches the centre and every base."
    findings.can_always_end(not reason, reason or proof)
