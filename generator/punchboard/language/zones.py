"""Things, the zones that they lie in, and who knows which is which.

A shuffle only marks a stretch of a pile as being in no order, and chance fixes each card when it is first needed. So
there is no hidden order for a bot to find, or for exact analysis to count.
"""

from bisect import insort
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

from punchboard.language.model import Design, Player, ZoneInfo
from punchboard.play.chance import Chance

by_design = attrgetter("design.order")
_card_of = attrgetter("design.card")


class Thing:
    """One printed copy. `seen` has a bit for each seat that knows which it is."""

    __slots__ = ("design", "owner", "pool", "seen", "values", "zone")

    def __init__(
        self, zone: "Zone", design: Design, seen: int, owner: Player | None, values: tuple[Any, ...], pool: int
    ) -> None:
        self.zone = zone
        self.design = design
        self.seen = seen
        self.owner = owner
        self.values = values
        self.pool = pool  # where it was last shuffled: a hidden thing could be any other from there

    def __str__(self) -> str:
        return self.design.card.name


def likeness(item: object) -> object:
    """Equal for copies that nothing in play tells apart. Anything but a thing is its own likeness."""
    return (item.design, item.zone, item.owner, item.values) if type(item) is Thing else item


class Zone:
    """`things` run from the bottom to the top. Those from `low` up to `high` are shuffled.

    What is in no order is kept sorted by design, so that equal positions are equal lists.
    """

    __slots__ = ("high", "info", "low", "ordered", "things")

    def __init__(self, info: ZoneInfo) -> None:
        self.info = info
        self.ordered = info.spec.ordered
        self.things: list[Thing] = []
        self.low = self.high = 0

    @property
    def in_no_order(self) -> bool:
        return not self.ordered or self.high - self.low == len(self.things)

    def is_topped_by(self, things: Sequence[Thing]) -> bool:
        """Whether they are its top few, from the top down, and none of them is shuffled."""
        is_settled = self.ordered and len(self.things) - len(things) >= self.high
        return is_settled and self.things[: -len(things) - 1 : -1] == list(things)

    def clear(self) -> None:
        self.things, self.low, self.high = [], 0, 0

    def remove(self, thing: Thing) -> None:
        if not self.high:
            self.things.remove(thing)
            return
        index = self.things.index(thing)
        del self.things[index]
        if index < self.high:
            self.high -= 1
            if index < self.low:
                self.low -= 1
            self._end_short_shuffle()

    def put_under(self, things: Sequence[Thing]) -> None:
        self.things[:0] = things
        if self.high:
            self.low += len(things)
            self.high += len(things)

    def shuffle(self, count: int | None = None) -> None:
        """All of it, or that many at the bottom. Nobody can follow a card through a shuffle, so copies become alike."""
        mixed = sorted(self.things[:count], key=by_design)
        self.things[:count] = mixed
        for thing in mixed:
            thing.seen, thing.owner, thing.pool = self.info.viewers, self.info.owner, self.info.index
            thing.values = thing.design.start_values
        if self.ordered:
            self.low, self.high = 0, len(mixed)
            self._end_short_shuffle()

    def settle(self, chance: Chance, count: int) -> None:
        """Fix the order of that many from the top."""
        wanted = count - (len(self.things) - self.high)
        if not self.high or wanted <= 0:
            return
        shuffled = self.things[self.low : self.high]
        count = min(wanted, len(shuffled) - 1)
        if self.info.holds_singles:
            drawn = chance.deal(shuffled, count, _card_of)
        else:
            drawn = take_at_random(chance, shuffled, count, copies_alike=True)
        self.things[self.low : self.high] = shuffled + drawn[::-1]
        self.high -= len(drawn)
        self._end_short_shuffle()

    def _end_short_shuffle(self) -> None:
        if self.high - self.low < 2:
            self.low = self.high = 0


def take_at_random(chance: Chance, things: list[Thing], count: int, copies_alike: bool = False) -> list[Thing]:
    """Removes them from the list. Copies that nothing tells apart are one outcome."""
    cards = [thing.design.card for thing in things]
    if not copies_alike and len(set(map(likeness, things))) > len(set(cards)):
        return [things.pop(things.index(chance.pick(things))) for _ in range(count)]
    if cards[0] is cards[-1] and len(set(cards)) == 1:
        return [things.pop() for _ in range(count)]
    in_step = cards.copy()
    taken = []
    for _ in range(count):
        index = in_step.index(chance.take(cards))
        del in_step[index]
        taken.append(things.pop(index))
    return taken


def move(things: Sequence[Thing], to: Zone, everyone: int, shown: Sequence[Thing] = (), under: bool = False) -> None:
    """One at a time, in order. `shown` have just been revealed, so everyone can follow them."""
    if not things:
        return
    if len(things) == 1 and not under:
        move_one(things[0], to, everyone, shown)
        return
    source = things[0].zone
    if source.is_topped_by(things):
        del source.things[-len(things) :]
    elif things == source.things:
        source.clear()
    else:
        sources = zones_of(things)
        for source in sources:
            leaving = [thing for thing in things if thing.zone is source] if len(sources) > 1 else things
            _take_out(leaving, source, everyone, to.info.viewers, shown)
    put(things, to, under)


def put(things: Sequence[Thing], to: Zone, under: bool = False) -> None:
    """They have been taken out of their zones."""
    viewers, owner = to.info.viewers, to.info.owner
    for thing in things:
        thing.zone = to
        thing.seen |= viewers
        if owner:
            thing.owner = owner
    if not to.ordered:
        to.things += things
        to.things.sort(key=by_design)
    elif under:
        to.put_under(things[::-1])
    else:
        to.things += things


def move_one(thing: Thing, to: Zone, everyone: int, shown: Sequence[Thing]) -> None:
    """As `move`, for the commonest case of all."""
    source, info = thing.zone, to.info
    is_followed = everyone == source.info.viewers or (everyone == info.viewers and thing.design.card.count == 1)
    if is_followed and not source.high:
        source.things.remove(thing)
    elif source.ordered and source.high < len(source.things) and source.things[-1] is thing:
        source.things.pop()
    else:
        _take_out((thing,), source, everyone, info.viewers, shown)
    thing.zone = to
    thing.seen |= info.viewers
    if info.owner:
        thing.owner = info.owner
    if to.ordered:
        to.things.append(thing)
    else:
        insort(to.things, thing, key=by_design)


def _take_out(things: Sequence[Thing], source: Zone, everyone: int, viewers: int, shown: Sequence[Thing]) -> None:
    """`viewers` will see them where they are going."""
    left = source.things
    if len(things) == len(left):
        source.clear()
        return
    if source.is_topped_by(things):
        del left[-len(things) :]
        return
    if blind := everyone & ~source.info.viewers:
        unfollowed = things
        if source.ordered:
            shuffled = set(left[source.low : source.high])
            unfollowed = [thing for thing in things if thing in shuffled]
        _hide_which_left(unfollowed, source, blind, viewers, shown)
    for thing in things:
        source.remove(thing)


def _hide_which_left(things: Sequence[Thing], source: Zone, blind: int, viewers: int, shown: Sequence[Thing]) -> None:
    """Someone who knew a card in a hidden hand must not learn, from what they still know, which card left it."""
    for thing in things:
        if thing.design.card.count > 1 and viewers & blind & ~thing.seen:
            _confuse_copies(thing, things, viewers & blind)
    in_the_dark = blind & ~viewers
    if in_the_dark and things and not (shown and all(thing in shown for thing in things)):
        for other in source.things:
            if other.seen & in_the_dark and other not in shown:
                other.seen &= ~in_the_dark


def _confuse_copies(thing: Thing, together: Sequence[Thing], seats: int) -> None:
    """For all that these seats know, the copy that they now see is one that they knew of."""
    new_to = seats & ~thing.seen
    for other in thing.zone.things:
        if other.design is thing.design and other.seen & new_to and other not in together:
            known = other.seen & new_to
            other.seen &= ~known
            new_to &= ~known


def show(things: Sequence[Thing], seats: int) -> None:
    for thing in things:
        if not thing.zone.ordered:
            _confuse_copies(thing, things, seats)
        thing.seen |= seats


def zones_of(things: Iterable[Thing]) -> list[Zone]:
    return list({thing.zone: None for thing in things})
