"""What is wrong with a kit, and what is sure about it, before any game is played."""

from punchboard.rules import Findings, Space, distances
from punchboard.rulesets.common import first_of, inspect_chits, inspect_supply
from punchboard.rulesets.toughest.data import Mission, ToughestData
from punchboard.rulesets.toughest.house_cards import SETBACKS


def inspect(data: ToughestData, players: int, findings: Findings) -> None:
    parts = data.parts
    for name in ("heroes", "health"):
        inspect_supply(parts, name, players, findings)
    if data.health < 1:
        message = f"With a health of {data.health}, nobody can leave the start."
        findings.unplayable("no-health", message, parts.vars.where("health"), "Set `health` to 1 or more.")
    if players < 2:
        message = "This game is for two players or more; alone, there are no fights."
        findings.warning("player-count", message, parts.options.source, "Set `players` to 2-4.")
    inspect_chits(parts, 6, findings)
    _missions(data, findings)
    _deck(data, findings)
    if _landmarks(data, findings) and _routes(data, findings):
        _forks(data, findings)
        _prove(data, findings)


def _landmarks(data: ToughestData, findings: Findings) -> bool:
    track, sound = data.parts.where("track"), True
    for name, spaces in (("start", data.starts), ("bullet", data.bullets), ("boss", data.bosses)):
        if len(spaces) != 1:
            message = f"The track needs one {name} space, and has {len(spaces) or 'none'}."
            at = spaces[1].source if spaces else track
            findings.unplayable("bad-track", message, at, f"Give exactly one space the type '{name}'.")
            sound = False
    return sound


def _routes(data: ToughestData, findings: Findings) -> bool:
    """Whether every way on from the start and the bullet is one that the rules can follow to the boss."""
    start, bullet, boss = data.starts[0], data.bullets[0], data.bosses[0]

    def onward(space: Space) -> tuple[Space, ...]:
        return () if space is boss else space.links

    reached, faults = distances([start], onward), []
    for space in reached:
        ways = len(onward(space))
        if not ways and space is not boss:
            message = f"The track stops at {space.name}, short of the boss."
            faults.append(("dead-end", message, space, "Link it onward."))
        elif ways > 1 and space not in data.gates:
            message = f"The track forks at {space.name}, which is no gate."
            faults.append(("bad-track", message, space, "Make it a gate."))
        elif ways > 2:
            faults.append(("bad-track", f"The gate on {space.name} has {ways} ways on.", space, "Give it two."))
        for link in onward(space):
            if reached[link] <= reached[space] and space in distances([link], onward):
                message = (
                    f"The track loops back from {space.name} to {link.name}, instead of rejoining the way to the boss."
                )
                faults.append(("track-loop", message, space, "Link it onward instead."))
    if bullet not in reached:
        faults.append(("bad-track", f"The bullet, {bullet.name}, is not on the way to the boss.", bullet, "Move it."))
    for code, message, space, hint in faults:
        findings.unplayable(code, message, space.source, hint)
    missed = [space for space in data.spaces if space not in reached]
    if missed and not faults:
        message = f"Nobody can reach {first_of(missed)}."
        findings.warning("unreachable-space", message, missed[0].source, "Link it in before the boss, or remove it.")
    if bullet is boss:
        message = "The bullet is on the boss, so a failed mission costs no ground."
        findings.warning("free-failure", message, bullet.source, "Move the bullet a few spaces back.")
    return not faults


def _forks(data: ToughestData, findings: Findings) -> None:
    if not data.gates:
        findings.warning("no-gate", "The track has no gate.", data.parts.where("track"), "Give a fork the type 'gate'.")
    to_boss = distances(data.bosses, data.before.__getitem__)
    wealth = sum(data.values.get(card, 0) for card in data.situations)
    for gate in data.gates:
        if len(gate.links) != 2 or not all(link in to_boss for link in gate.links):
            message = f"The gate on {gate.name} has no torture path."
            findings.warning("pointless-fork", message, gate.source, "Add a branch that leaves the track there.")
            continue
        easy, torture = gate.links
        harmful = (distances([torture]).keys() - distances([easy]).keys()) & (data.fights | data.confiscations)
        if to_boss[torture] <= to_boss[easy] and not harmful:
            message = f"The torture path from {gate.name} is harmless and no longer, so nobody need pay."
            findings.warning("pointless-fork", message, gate.source, "Make it longer, or put Fight spaces on it.")
        if wealth < data.gate_price:
            message = f"The gate costs {data.gate_price}, but all the weapons and vehicles together are worth {wealth}."
            findings.warning("unpayable-gate", message, data.parts.vars.where("gate_price"), "Lower `gate_price`.")


def _can_meet(mission: Mission, weapon: int) -> bool:
    return mission.test != "reach" or mission.dice * 6 + weapon >= mission.target


def _missions(data: ToughestData, findings: Findings) -> None:
    pile, strongest = data.parts.where("missions"), max(data.weapons.values(), default=0)
    if not data.missions:
        findings.unplayable("no-missions", "There are no missions, so nobody can win.", pile, "Add at least one.")
        return
    hopeless = [card for card, mission in data.tests.items() if not _can_meet(mission, strongest)]
    report = findings.unplayable if len(hopeless) == len(data.tests) else findings.warning
    for card in hopeless:
        _, dice, target = data.tests[card]
        weapon = f"the best weapon, worth {strongest}," if data.weapons else "no weapon in the deck"
        message = (
            f"The mission '{card.name}' needs {target}, but the best roll with {weapon} is {dice * 6 + strongest}."
        )
        report("impossible-mission", message, card.source, "Lower its target, or add a stronger weapon.")
    for card, mission in data.tests.items():
        if mission.test != "reach" and card.text("target", "").isdecimal() and card.whole("target"):
            message = f"'{card.name}' has a target, but its test is '{mission.test}', which takes none."
            findings.warning("unread-value", message, card.source, "Clear the target, or make the test 'reach'.")
    if all(mission.test == "auto" for mission in data.tests.values()):
        message = "Every mission is automatic, so the first to reach the boss always wins."
        findings.warning("free-missions", message, pile, "Add some that need a roll.")


def _deck(data: ToughestData, findings: Findings) -> None:
    deck, strongest = data.parts.where("situations"), max(data.weapons.values(), default=0)
    if not data.situations:
        findings.warning("empty-deck", "The situation deck is empty, so every draw is skipped.", deck, "Add cards.")
    elif len(data.situations) < 12:
        message = (
            f"The situation deck has only {len(data.situations)} card(s). "
            "Once the weapons and vehicles are in hands, the rest come round again and again."
        )
        findings.warning("small-deck", message, deck, "Add cards.")
    for card in data.trackers:
        if card.has("text"):
            message = f"'{card.name}' has the type 'health', so the bots take it for a tracker, and leave it out."
            findings.warning(
                "unplayed-text", message, card.source, "To have it drawn and played, make its type 'event'."
            )
    for card, (target, damage) in data.bad_guys.items():
        if target > 6 + strongest and damage:
            but = " but an unbeatable weapon" if data.unbeatable else ""
            message = f"Nothing{but} can beat '{card.name}', which needs {target}."
            findings.warning("unbeatable-card", message, card.source, f"Lower its target to {6 + strongest} or less.")
    for card, target in data.reprimands.items():
        if target > 6:
            message = f"No roll passes '{card.name}', which needs {target}."
            findings.warning("unbeatable-card", message, card.source, "Lower its target to 6 or less.")


def _prove(data: ToughestData, findings: Findings) -> None:
    """Choosing both dice and moves: nobody plays a card, and one hero wins every fight and rolls 6 against every card.

    That hero sits out any failed Reprimand, so is never hurt or sent back, and gains ground on every turn taken. Each
    attempt turns the mission pile, so a winnable mission comes up.
    """
    tough = [card for card, threat in data.bad_guys.items() if threat.target > 6 and threat.damage]
    setbacks = [card for card, effects in data.house_cards.items() if any(name in SETBACKS for name, _ in effects)]
    if setbacks:
        findings.can_always_end(False, f"'{setbacks[0].name}' can set a hero back, whatever the dice.")
    elif tough:
        findings.can_always_end(False, f"'{tough[0].name}' cannot be beaten without a weapon.")
    elif not any(_can_meet(mission, 0) for mission in data.tests.values()):
        findings.can_always_end(False, "Every mission needs a weapon.")
    else:
        reason = "Every route leads to the boss, and every Bad Guy and some mission can be beaten without a weapon."
        findings.can_always_end(True, reason)
