"""The map, the pieces and the numbers, read from the kit."""

from collections.abc import Container

from punchboard.rules import Card, Parts, Space, distances
from punchboard.rulesets.common import distinct_names

SIDES = ("bad_boys", "cartel")
SIDE_NAMES = ("Bad Boys", "Cartel")
ROLES = ("start", "hq", "centre", "center", "exit")
MOST_PIECES = 50
FAR = 100_000  # the distance to a space that there is no way to


class Distances(dict[Space, dict[Space, int]]):
    """`self[a][b]` is the fewest steps from a to b that cross no barred space, worked out when first needed."""

    def __init__(self, spaces: list[Space], barred: Container[Space] = ()) -> None:
        self.spaces = spaces
        self.links = {space: [link for link in space.links if link not in barred] for space in spaces}

    def __missing__(self, start: Space) -> dict[Space, int]:
        if len(self) * len(self.spaces) > 2_000_000:
            self.clear()
        row = self[start] = self.from_any([start])
        return row

    def from_any(self, starts: list[Space]) -> dict[Space, int]:
        return dict.fromkeys(self.spaces, FAR) | distances(starts, self.links.__getitem__)


class BananamaData:
    """Pieces are numbered across both sides; a side is a seat."""

    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.attack = parts.vars.whole("attack", 3, least=0)
        self.capture = parts.vars.whole("capture", 4, least=0)
        self.speed = parts.vars.whole("speed", 2, least=0)
        self.pinning = parts.vars.flag("pinning", True)
        self.movement = parts.vars.wholes("movement", [0, 0, 0, 1, 1, 2], least=0, most=100)
        if self.movement and len(self.movement) != 6:
            message = f"`movement` needs a number for each of the six rolls, and has {len(self.movement)}."
            parts.error(message, parts.vars.where("movement"), "Write it like [0, 0, 0, 1, 1, 2].")
        self.counters = parts.cards("presidentes")
        self.real = frozenset(card for card in dict.fromkeys(self.counters) if card.flag("real"))
        forces = [parts.cards(side) for side in SIDES]
        for name, cards in zip(("presidentes", *SIDES), (self.counters, *forces), strict=True):
            if len(cards) > MOST_PIECES:
                message = f"The rules can play with {MOST_PIECES} of '{name}' at most."
                parts.error(message, parts.where(name), "Print fewer.")
        self._read_pieces([cards[:MOST_PIECES] for cards in forces])
        self._read_map(parts)

    def _read_pieces(self, forces: list[list[Card]]) -> None:
        self.side = [side for side, cards in enumerate(forces) for _ in cards]
        self.pieces = [[piece for piece, owner in enumerate(self.side) if owner == side] for side in (0, 1)]
        self.names = distinct_names(forces[0] + forces[1])
        self.numbers = {name: piece for piece, name in enumerate(self.names)}

    def _read_map(self, parts: Parts) -> None:
        self.spaces = list(parts.spaces("map").values())
        roles = {space: space.some_of("role", ROLES) for space in self.spaces}
        owners = {space: space.one_of("side", SIDES) for space in self.spaces if roles[space] & {"start", "hq"}}

        def marked(role: str, side: str) -> list[Space]:
            return [space for space, owner in owners.items() if owner == side and role in roles[space]]

        self.starts = [marked("start", side) for side in SIDES]
        self.hqs = [marked("hq", side) or starts for side, starts in zip(SIDES, self.starts, strict=True)]
        self.centres = [space for space in self.spaces if roles[space] & {"centre", "center"}]
        self.exits = [space for space in self.spaces if "exit" in roles[space]]
        self.bases = [frozenset(starts + hqs) for starts, hqs in zip(self.starts, self.hqs, strict=True)]
        self.apart = Distances(self.spaces)
        self.walk = [Distances(self.spaces, self.bases[1 - side]) for side in (0, 1)]
        self.counter_links = Distances(self.spaces, self.bases[0] | self.bases[1]).links
        self.to_exit = self.apart.from_any(self.exits)
        self._reach: dict[tuple[int, bool, Space], list[Space]] = {}

    def reach(self, side: int, centre_closed: bool, start: Space) -> list[Space]:
        """Where a piece could get to in a turn, its own space first."""
        key = side, centre_closed, start
        if key not in self._reach:
            links, barred = self.walk[side].links, self.centres if centre_closed else ()
            steps, queue = {start: 0}, [start]
            for space in queue:
                for link in links[space] if steps[space] < self.speed else ():
                    if link not in steps and link not in barred:
                        steps[link] = steps[space] + 1
                        queue.append(link)
            self._reach[key] = queue
        return self._reach[key]
