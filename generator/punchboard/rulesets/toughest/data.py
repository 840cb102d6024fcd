"""The track, the cards and the numbers, read from the kit. Nothing goes by a card's name."""

from difflib import get_close_matches
from typing import NamedTuple

from punchboard.rules import Card, Parts, Space
from punchboard.rulesets.toughest import house_cards

SPACE_TYPES = ("start", "fight", "gate", "lose weapons", "lose 3 weapons", "bullet", "boss", "plain")
PLAYED_TYPES = ("weapon", "vehicle", "bad guy", "reprimand")
CARD_TYPES = (*PLAYED_TYPES, "health")  # Health cards are trackers, even when they are printed with the deck.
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
        self.open_road = frozenset(self.spaces) - self.halts - self.joins

    def _read_situations(self, parts: Parts) -> None:
        self.weapons: dict[Card, int] = {}
        self.vehicles: dict[Card, int] = {}
        self.bad_guys: dict[Card, Threat] = {}
        self.reprimands: dict[Card, int] = {}
        self.house_cards: dict[Card, list[tuple[str, int]]] = {}
        self.trackers: list[Card] = []
        cards = parts.cards("situations")
        for card in dict.fromkeys(cards):
            match _type_of(card, parts):
                case "weapon":
                    self.weapons[card] = card.whole("value", least=0)
                case "vehicle":
                    self.vehicles[card] = card.whole("value", least=0, most=1000)
                case "bad guy":
                    self.bad_guys[card] = Threat(card.whole("target"), card.whole("damage", least=0))
                case "reprimand":
                    self.reprimands[card] = card.whole("target")
                case "health":
                    self.trackers.append(card)
                case "house":
                    self.house_cards[card] = house_cards.effects_of(card, parts)
        self.values = self.weapons | self.vehicles
        self.unbeatable = frozenset(card for card in self.weapons if card.flag("unbeatable"))
        self.situations = [card for card in cards if card not in self.trackers]


def _type_of(card: Card, parts: Parts) -> str:
    """One of CARD_TYPES, or "house" for any other card with text, or "" after an error."""
    typed = card.text("type", "")
    letters = "".join(typed.replace("_", " ").replace("-", " ").casefold().split())
    for known in CARD_TYPES:
        if letters == known.replace(" ", ""):
            return known
    near = get_close_matches(typed.casefold(), PLAYED_TYPES, n=1, cutoff=0.75)
    is_mistyped = bool(near) and (card.has("value") or card.has("target"))
    if card.has("text") and not is_mistyped:
        return "house"
    what = f"the type '{typed[:40]}'" if typed else "no type"
    hint = f'Use one of: {", ".join(PLAYED_TYPES)}. Or say what it does in a `text` column, as in "Gain 2 health."'
    if near:
        hint = f"Did you mean '{near[0]}'?"
    parts.error(f"The rules cannot play {card.name}, which has {what}.", card.where("type"), hint)
    return ""


def _mission(card: Card) -> Mission:
    test = card.one_of("test", TESTS)
    match test:
        case "reach":
            return Mission(test, card.whole("dice", 1, least=1, most=20), card.whole("target"))
        case "even":
            return Mission(test, card.whole("dice", 1, least=1, most=20), 0)
        case "pair":
            return Mission(test, card.whole("dice", 2, least=2, most=20), 0)
    return Mission(test, 0, 0)
