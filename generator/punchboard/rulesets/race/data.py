"""The track, the dice, and what spaces and cards do, read from the kit."""

import re
from dataclasses import dataclass

from punchboard.rules import Card, Parts, Source, Space
from punchboard.rulesets.common import printed_dice
from punchboard.rulesets.race import house_cards

OPTIONS = ("back_to", "board", "dice", "finish", "goal", "occupied", "openings", "pieces")
EFFECT_COLUMNS = ("goto", "move", "repeat", "draw", "skip", "again", "hold")
LONGEST_MOVE = 1000
MOST_TURNS_MISSED = 100
MOST_CARDS_IN_A_CHAIN = 20
_LONGEST_STRAIGHT = 20


@dataclass(frozen=True)
class Effect:
    goto: Space | None = None
    move: int = 0
    repeat: bool = False
    draw: str = ""
    skip: int = 0
    again: bool = False
    hold: bool = False
    whom: str = ""  # "leader", "last", "any" or "all", for a card that moves other players
    push: int | None = None  # how far back they go; or None, to swap places


NO_EFFECT = Effect()


class RaceData:
    def __init__(self, parts: Parts) -> None:
        self.parts, options = parts, parts.options
        self.finish = options.one_of("finish", ("reach", "exact", "bounce"), "reach")
        self.occupied = options.one_of("occupied", ("share", "return", "swap", "bump"), "share")
        self.back_to = options.one_of("back_to", ("turn", "roll"), "turn")
        self.pieces = parts.cards(options.text("pieces")) if options.has("pieces") else None
        self._read_dice()
        self._read_track()
        effects = {space: self._effect(space) for space in self.spaces.values()}
        self.effects = {space: effect for space, effect in effects.items() if effect != NO_EFFECT}
        self.holds = frozenset(space for space, effect in self.effects.items() if effect.hold)
        self._read_decks()
        self._read_openings()

    def _read_decks(self) -> None:
        """Those that a space draws from, and those that their cards do."""
        self.decks: dict[str, list[Card]] = {}
        self.card_effects: dict[Card, list[Effect]] = {}
        waiting = [effect.draw for effect in self.effects.values()]
        for name in waiting:
            if not name or name in self.decks:
                continue
            cards = self.decks[name] = self.parts.cards(name)
            by_text = {card for card in cards if card.has("text") and not any(map(card.has, EFFECT_COLUMNS))}
            phrases = house_cards.phrases_for(self.spaces.values(), [card.text("text") for card in by_text])
            for card in dict.fromkeys(cards):
                effects = self._effects_of_text(card, phrases) if card in by_text else [self._effect(card)]
                self.card_effects[card] = effects
                waiting += [effect.draw for effect in effects]

    def _effects_of_text(self, card: Card, phrases: dict[str, str]) -> list[Effect]:
        effects = []
        for name, numbers in self.parts.effects(card, phrases):
            number = numbers[0] if numbers else 1
            match name:
                case "on":
                    effects.append(Effect(move=min(number, LONGEST_MOVE)))
                case "back":
                    effects.append(Effect(move=-min(number, LONGEST_MOVE)))
                case "start":
                    effects.append(Effect(goto=self.start))
                case "goal":
                    effects.append(Effect(goto=self.goal))
                case "repeat":
                    effects.append(Effect(repeat=True))
                case "miss":
                    effects.append(Effect(skip=number))
                case "again":
                    effects.append(Effect(again=True))
                case "draw":
                    effects += [Effect(draw=card.component)] * min(number, MOST_CARDS_IN_A_CHAIN)
                case _ if name.startswith(("swap ", "push ")):
                    push = min(number, LONGEST_MOVE) if name.startswith("push ") else None
                    effects.append(Effect(whom=name.split()[1], push=push))
                case _ if name.startswith(house_cards.GO_TO):
                    effects.append(Effect(goto=self.spaces[name.removeprefix(house_cards.GO_TO)]))
        return effects

    def _read_dice(self) -> None:
        printed = set(printed_dice(self.parts).values())
        typed = self.parts.options.text("dice", f"1d{printed.pop() if len(printed) == 1 else 6}")
        match = re.fullmatch(r"([1-9]|10)?\s*d\s*([1-9][0-9]?|100)", typed.lower())
        if not match:
            hint = "Write them like 1d6 or 2d6: up to 10 dice of up to 100 sides."
            self.parts.error(f"'{typed[:40]}' does not name any dice.", self.parts.options.where("dice"), hint)
        self.dice, self.sides = (int(match[1] or 1), int(match[2])) if match else (1, 6)

    def _read_track(self) -> None:
        parts = self.parts
        boards = [name for name in parts.names("board") if parts.spaces(name)]  # a mat may have none
        if len(boards) > 1:
            self.board = parts.options.text("board")
        else:
            self.board = parts.options.text("board", boards[0] if boards else "board")
        self.spaces = parts.spaces(self.board) if self.board else {}
        self._by_id = {id.casefold(): space for id, space in self.spaces.items()}
        main_line = [space for space in self.spaces.values() if not space.branch]
        self.start = main_line[0]
        self.goal = self._space(parts.options.text("goal", ""), parts.options.where("goal")) or main_line[-1]
        self.before: dict[Space, list[Space]] = {space: [] for space in self.spaces.values()}
        for space in sorted(self.spaces.values(), key=lambda space: bool(space.branch)):
            for link in () if space is self.goal else space.links:
                self.before[link].append(space)
        self.way_back = {space: () if space is self.start else tuple(ways[:1]) for space, ways in self.before.items()}
        self.straights = {space: self._straight_from(space) for space in self.spaces.values()}
        if len(self.spaces) > 2 and all(space in link.links for space in main_line for link in space.links):
            message = f"Every link of '{self.board}' goes both ways, so a race has no way forward."
            parts.error(message, parts.where(self.board), "Describe the board with `track`.")

    def _straight_from(self, space: Space) -> list[Space]:
        """It and the spaces ahead, as far as a fork or the goal, so that most moves need not be walked."""
        straight = [space]
        while len(straight) <= _LONGEST_STRAIGHT and len(space.links) == 1 and space is not self.goal:
            space = space.links[0]
            straight.append(space)
        return straight

    def _read_openings(self) -> None:
        self.openings: dict[tuple[int, ...], Space] = {}
        for entry in self.parts.options.entries("openings"):
            faces, space = entry.wholes("roll", least=1, most=self.sides), self._space(entry.text("goto"), entry.source)
            if faces and len(faces) != self.dice:
                message = f"An opening `roll` needs a face for each of the {self.dice} dice."
                self.parts.error(message, entry.source, "Write it like [4, 5].")
            if space:
                self.openings[tuple(sorted(faces))] = space

    def _effect(self, part: Space | Card) -> Effect:
        skip = part.text("skip", "")
        effect = Effect(
            goto=self._space(part.text("goto", ""), part.where("goto")),
            move=part.whole("move", 0, least=-LONGEST_MOVE, most=LONGEST_MOVE),
            repeat=part.flag("repeat"),
            draw=self._deck(part),
            skip=part.flag("skip") if skip.isalpha() else part.whole("skip", 0, least=0, most=MOST_TURNS_MISSED),
            again=part.flag("again"),
            hold=part.flag("hold"),
        )
        if sum(map(bool, (effect.goto, effect.move, effect.repeat))) > 1:
            message = f"The rules cannot tell where {part.name} sends a player."
            self.parts.error(message, part.source, "Fill in only one of goto, move and repeat.")
        return effect

    def _space(self, id: str, at: Source) -> Space | None:
        space = self._by_id.get(id.casefold().removesuffix(".0"))
        if id and not space:
            self.parts.error(f"There is no space '{id[:40]}' on '{self.board}'.", at, "Give a space's number.")
        return space

    def _deck(self, part: Space | Card) -> str:
        decks = self.parts.names("deck")
        word = part.one_of("draw", [*decks, "yes", "x", "1", "true", "no", "0", "false"], "no")
        if word in decks:
            return word
        if word in ("no", "0", "false", ""):
            return ""
        if len(decks) != 1:
            message = f"The kit has {len(decks)} decks, so the rules cannot tell which one {part.name} draws from."
            self.parts.error(message, part.where("draw"), "Put a deck's name in the `draw` column.")
        return decks[0] if decks else ""
