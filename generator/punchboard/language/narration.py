"""A game in words. What a listener is told follows from what their seat has seen, and from nothing else."""

from collections import Counter
from collections.abc import Sequence

from punchboard.language.model import spoken
from punchboard.language.state import GameState
from punchboard.language.zones import Thing, Zone, by_design

_MOST_NAMED = 15


def listener_bit(state: GameState) -> int | None:
    """None if the narration is for someone who is told everything."""
    assert state.log
    return None if state.log.listener is None else 1 << state.log.listener


def listed(things: Sequence[Thing], seat_bit: int | None, in_full: bool = False) -> str:
    """Such as "Ace, 2 x Copper and 3 hidden cards". They are sorted, since an order can give a secret away."""
    known = [thing for thing in sorted(things, key=by_design) if seat_bit is None or thing.seen & seat_bit]
    names = [name if copies == 1 else f"{copies} x {name}" for name, copies in Counter(map(str, known)).items()]
    are_dice = bool(things) and all(thing.design.faces for thing in things)
    if are_dice:
        names = [str(thing) for thing in known]
    if len(names) > _MOST_NAMED and not in_full:
        return f"{len(things)} cards"
    hidden = len(things) - len(known)
    if hidden:
        one, several = ("die", "dice") if are_dice else ("card", "cards")
        names.append(f"a hidden {one}" if hidden == 1 else f"{hidden} hidden {several}")
    return joined(names) or "nothing"


def marks_on(state: GameState, thing: Thing) -> str:
    """Such as " (hint red)": what has been put on it, which all can see even if it lies face down."""
    marks = []
    for spec in state.layout.thing_values:
        value = thing.values[spec.first]
        if spec.is_mark and value != spec.starts[0]:
            marks.append(f"{spec.name} {'set' if isinstance(value, Thing) else spoken(value)}")
    return f" ({', '.join(marks)})" if marks else ""


def joined(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def named(state: GameState, value: object) -> str:
    """A thing in a hidden hand is not named to others even if they know that it is there: which one is the secret."""
    if isinstance(value, list | tuple):
        return joined(sorted(named(state, item) for item in value)) or "nothing"
    if not isinstance(value, Thing):
        return spoken(value)
    return str(value) if can_name(state, value) else "a hidden card"


def can_name(state: GameState, thing: Thing) -> bool:
    bit = listener_bit(state)
    if bit is None or thing.zone.info.viewers & bit:
        return True
    return bool(thing.seen & bit) and (thing.zone.ordered or thing in state.shown or bit == state.actor.bit)


def holds_things(item: object) -> bool:
    return any(map(holds_things, item)) if isinstance(item, tuple) else isinstance(item, Thing)


def tell_move(state: GameState, things: Sequence[Thing], sources: Sequence[Zone], to: Zone, under: bool) -> None:
    origin = joined([source.info.label for source in sources])
    destination = f"the bottom of {to.info.label}" if under else to.info.label
    state.table.say(f"From {origin} to {destination}: {listed(things, listener_bit(state))}.")
