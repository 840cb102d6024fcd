"""The track, the cards and the numbers, read from the kit. Nothing goes by a card's name."""

from typing import NamedTuple

from punchboard.rules import Card, Parts, Space

SPACE_TYPES = ("start", "fight", "gate", "lose weapons", "lose 3 weapons", "bullet", "boss", "plain")
CARD_TYPES = ("weapon", "vehicle", "bad guy", "reprimand", "health")
TESTS = ("auto", "reach", "even", "pair")


class Threat(NamedTuple):
    target: int
    damage: int


class Mission(NamedTuple):
    test: str
    dice: int
    target: int

    def __str__(self) -> str:
        dice = "one die" if self.dice == 1 else f"{self.dice} dice"
        needs = {"reach": f"{self.target} or more", "even": "an even total", "pair": "a pair"}
        return f"needs {needs[self.test]} on {dice}" if self.test in needs else "needs no roll"


class ToughestData:
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.health = parts.vars.whole("health", 10)
        self.stakes = list(range(1, parts.vars.whole("stake_limit", 3, least=1, most=100) + 1))
        self.gate_price = parts.vars.whole("gate_price", 3, least=0)
        self.weapons_lost = parts.vars.whole("weapons_lost", 3, least=0)
        self.heroes = parts.cards("heroes")
        parts.cards("health")  # trackers: never played, but they must be in the box
        self._read_track(parts)
        self._read_situations(parts)
        self.missions = parts.cards("missions")
        self.tests = {card: _mission(card) for card in dict.fromkeys(self.missions)}

    def _read_track(self, parts: Parts) -> None:
        self.spaces = list(parts.spaces("track").values())
        types = {space: space.some_of("type", SPACE_TYPES) for space in self.spaces}

        def marked(*words: str) -> list[Space]:
            return [space for space in self.spaces if types[space].intersection(words)]

        self.starts = marked("start") or self.spaces[:1]
        self.gates, self.bullets, self.bosses = marked("gate"), marked("bullet"), marked("boss")
        self.fights = frozenset(marked("fight"))
        self.confiscations = frozenset(marked("lose weapons", "lose 3 weapons"))
        self.halts = frozenset(self.gates + self.bosses)
        self.safe = self.halts.union(self.starts)
        self.before: dict[Space, list[Space]] = {space: [] for space in self.spaces}
        for space in self.spaces:
            for link in () if space in self.bosses else space.links:
                self.before[link].append(space)
        self.joins = frozenset(space for space, earlier in self.before.items() if len(earlier) > 1)

    def _read_situations(self, parts: Parts) -> None:
        self.weapons: dict[Card, int] = {}
        self.vehicles: dict[Card, int] = {}
        self.bad_guys: dict[Card, Threat] = {}
        self.reprimands: dict[Card, int] = {}
        cards = parts.cards("situations")
        for card in dict.fromkeys(cards):
            match card.one_of("type", CARD_TYPES):
                case "weapon":
                    self.weapons[card] = card.whole("value", least=0)
                case "vehicle":
                    self.vehicles[card] = card.whole("value", least=0, most=1000)
                case "bad guy":
                    self.bad_guys[card] = Threat(card.whole("target"), card.whole("damage", least=0))
                case "reprimand":
                    self.reprimands[card] = card.whole("target")
        self.values = self.weapons | self.vehicles
        self.unbeatable = frozenset(card for card in self.weapons if card.flag("unbeatable"))
        # Health cards are trackers, even when they are printed with the deck.
        self.situations = [c for c in cards if c in self.values or c in self.bad_guys or c in self.reprimands]


def _mission(card: Card) -> Mission:
    match test := card.one_of("test", TESTS):
        case "reach":
            return Mission(test, card.whole("dice", 1, least=1, most=20), card.whole("target"))
        case "even":
            return Mission(test, card.whole("dice", 1, least=1, most=20), 0)
        case "pair":
            return Mission(test, card.whole("dice", 2, least=2, most=20), 0)
    return Mission(test, 0, 0)
