"""What changes during a game, what a seat may know of it, and what a seat is asked."""

from dataclasses import dataclass, field

from punchboard.rules import Card, Deck, Space

PAY_GATE = "Pay for the easy path?"
PAY_WITH = "Which card do you hand over? You owe {}."
GIVE_UP = "Which weapon do you give up? You owe {}."
DISCARD = "Which card do you discard?"
RIDE = "Play a vehicle before you roll?"
PICK_ON = "Fight someone as you pass?"
BLOCK = "Fight {}, who is passing you?"
OPPONENT = "Whom do you fight?"
STAKE = "How much health is at stake against {}?"
ARM = "Play a weapon against {}?"
ANSWER = "Your opponent's weapon: {}. Play a card?"
ARM_BAD_GUY = "Play a weapon against this Bad Guy, {}?"
ARM_MISSION = "Play a weapon on the mission {}?"
PENALTY = "Miss a turn, or roll and retreat?"
MISS, RETREAT = "miss a turn", "retreat"


@dataclass(slots=True, eq=False)
class Hero:
    seat: int
    name: str
    space: Space
    health: int
    hand: list[Card] = field(default_factory=list)
    turns_to_miss: int = 0
    came_by: dict[Space, Space] = field(default_factory=dict)  # where paths join, the way to retreat


@dataclass(slots=True)
class ToughestState:
    heroes: list[Hero]  # by seat, once it is known who starts
    deck: Deck
    missions: Deck
    rolling_off: list[int]  # those who may still get to start
    mover: int = 0


@dataclass(slots=True)
class ToughestView:
    seat: int
    hand: list[Card]
    heroes: list[tuple[str, Space, int, int]]  # by seat: name, space, health, number of cards
